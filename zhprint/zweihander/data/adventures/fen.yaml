# The night of the flood is the same under every truth, and all four suspects had a share in it.
# What the water says of the caller fits a pair of them. Letters: warden and master. No letters:
# midwife and eelman. A boat: warden and eelman. A key: warden and midwife. Sallowby talk: midwife and
# master. A dead hand's grip: master and eelman. The puddle on the stair always misleads.
The Drowned of Sallowby:
  shape: mystery
  blurb: "A village that drowned forty years ago is walking home across the fen, hand in hand, and opens every gate that it comes to. The last gate keeps out the sea."
  known_as: [fen]
  titles: ["Sallowby Comes Home", "The Gap in the Line", "They Open Every Gate"]
  truths: [warden, midwife, master]
  terrain: marsh

  what:
    if warden: >-
      Sallowby did reach the dyke, and drowned at a locked gate. Four living people had a share in
      that, and each believes it was theirs alone. The caller is *{warden.full}*, who stood above
      with the key. Every night he rows out and reads their names into the water. He wants the night
      over again, so that he can open the gate, and will not think past that. Silencing him is not
      enough now. They will go home only if *the gate is carried out to them*.
    if midwife: >-
      Sallowby did reach the dyke, and drowned at a locked gate. Four living people had a share in
      that, and each believes it was theirs alone. The caller is *{midwife.full}*. She is dying, and
      cannot bear to be buried dry, so every night she calls her husband and sons in to supper. The
      rest come because nobody will let go. She tells herself that they will stop at her door.
      Silencing her is not enough now. They will go home only if *she sends them to bed*.
    if master: >-
      Sallowby did reach the dyke, and drowned at a locked gate. Four living people had a share in
      that, and each believes it was theirs alone. The caller is *{master.full}*. He never let go of
      his mother's hand, and now it walks him to the water and calls with his mouth. They swore that
      all would get there or none, and they are one short. No lock holds him. They will go home only
      if they are made to understand that *the boy got through*.
  so_far:
    - "Forty years ago the river bank broke. {eelman} had gone off in Sallowby's one punt, in a sulk. The rest ran for the dyke, holding hands, and found the gate of {@stair} locked."
    - "One key was with the old sluice-keeper, whom {midwife} kept holding a lamp at a birth. {warden} had the other, and was afraid. {master}, aged nine, was put between the bars to fetch help, and would not let go."
    - "The inquest found that they never reached the dyke. There was no funeral."
    - if warden: "At the new moon {warden} came on Sallowby's hearth-roll, and took it out to the belfry."
      if midwife: "At the new moon {midwife} found a lump in her side, and walked out to the belfry with her supper horn."
      if master: "At the new moon {master} said aloud that he could no longer remember his mother's face. The hand tightened, and walked him to the belfry."
    - "They have been called every midnight since, never twice from one place."
  running: >-
    Hand over {@notice}, and let them plan by the tide. Most clues are *heard in water*, which keeps
    the words and loses the voice: whisper them, and tick the Ear, which counts what listening does to
    the party. Each tells one thing about the caller that is true of two or three suspects, and {keeper} knows who can read, row or unlock. The puddle
    at {@stair} is the wrong person. Everyone has something to confess, and it is never the calling.
    A name is tested at {@trying}. However that goes, end with {@last}, where the caller is plain to see.
  short_game: >-
    At step 2 they watch the walking from the dyke, and nobody snatches a second place. If the right suspect
    is made to speak to the water, the dead reply: tick {ANSWERED}, and {HUSHED} too if two of the
    others have confessed.
  opening: >-
    {keeper.full}, who keeps {sluice}, takes you up the dyke at noon and points inland. You take them
    for fence posts. They are sixty-three people, standing hand in hand in the fen, with one gap in
    the line.


    “That's Sallowby,” she says. “Drowned forty years. Somebody's calling them. They've been nearer
    every morning since the new moon, and they open every gate they come to. Tomorrow midnight
    they'll be at mine, with the spring tide behind it and ninety roofs below. I've asked my
    neighbours, and had the doors shut on me. They might talk to someone who's leaving.”


    Yesterday, she says, it was too far to see their faces.

  hooks:
    Academic:
      - "You have read that peat will keep a body for ever. None of the books said that it would keep the expression."
      - "{keeper} has chalked up each night's advance, and wants someone to find the mistake in her sum. You have been through it twice, and there is none."
    Commoner:
      - "Your grandmother had a sister in Sallowby. Ninth from the left stands a woman with your chin."
      - "{keeper} found you a bed when nobody else would. It is nine feet below the tide."
    Knave:
      - "You found a ring in the mud last week, and sold it. One of the dead has a pale band on her finger, and seems to be facing you."
      - "{keeper} knows what you are wanted for, three parishes back. She says that she has a shocking memory for anyone who does her a good turn."
    Ranger:
      - "You notice when the beasts leave a place. You met the otters on the road, going inland by daylight."
      - "You camped in the fen two nights ago, and slept well. In the morning a row of bare footprints came up to your blanket, parted, and went on."
    Socialite:
      - "People tell you things. {keeper} needs someone like that, in a village where nobody has finished a sentence for forty years."
      - "You have told the drowning of Sallowby at a dozen tables, with voices, and it always went well. You had not thought of them as having aprons on."
    Warrior:
      - "{keeper} has offered her savings for someone to stand between the dead and her sluice. You were never hired so apologetically."
      - "You once left a friend in a river, because otherwise there would have been two drowned. The gap in the line is about your width."
  moments:
    Academic:
      - {at: sluice, text: "{keeper} asks {hero}, privately, how deep it will be in the village. It comes to eleven feet, in a quarter of an hour. She will repeat whatever she is told."}
      - {at: hall, text: "{hero} sees that the flood mark on the doorpost has been recut, a foot lower. The true one is level with the top of the gate. The porter begs that it be left: his father cut both."}
    Commoner:
      - {at: stair, text: "A neighbour gives {hero} a pie dish, borrowed in Sallowby the week before. It belongs to the twelfth from the right. Returned, it makes the whole line stand easier: rub out a box of the Ear."}
      - {at: cottage, text: "{midwife} asks who used to call {hero} in at dusk, and with what words. Have the player say them. They will be heard again, in the next water."}
    Knave:
      - {at: stair, text: "{hero} can see that this lock would open to a bent nail, in a count of ten. It always would have. {girl} asks what the matter is. Does anyone ever get told?"}
      - {at: line, text: "The miller's purse hangs open, with nine old crowns in it, and he has no hand free. Only {hero} has noticed. If it is taken, he will be facing that way from now on."}
    Ranger:
      - {at: stair, text: "{hero} reads the weed at a glance: every tide scours this step, so no puddle here is older than the last ebb. What did {hero} once learn about tides, and who paid for the lesson?"}
      - {at: landing, text: "One old otter has stayed, with a cub in a sunken trap. {hero} can reach it only by going under, ears and all. Tick the Ear, and she will show them a dry path: +20 on every hazard of {@race}."}
    Socialite:
      - {at: sluice, text: "A deputation asks {hero} to compose a few words of welcome, in case the dead can be got round. Have the player give them. Said at {@last}, kind ones earn +20, once."}
      - {at: hall, text: "The people on the stairs have decided that {hero} is from the government. They will do one thing that they are told, all together, and will remember who told them."}
    Warrior:
      - {at: stair, text: "{hero} sees that one person could hold this stair against hundreds, and that from the top they would have heard every word. What door has {hero} kept shut, and who was outside?"}
      - {at: line, text: "{farmhand} asks {hero}, as one who has cut people, whether they feel it. He will believe the answer, and act on it."}
  newcomer: {at: sluice, text: "{visitor} is filling sandbags, having been promised a cart out, and has begun to suspect that there is no cart."}

  map:
    kind: region
    land: [marsh]
    unit: miles
    scenery:
      - {kind: sea, points: [[86, -20], [86, -10], [85, 25], sluice, stair, [82, 82], [86, 110], [87, 120], [120, 120], [120, -20]], name: The sea}
      - {kind: dyke, points: [[86, -10], [85, 25], sluice, stair, [82, 82], [86, 110]], name: The dyke}
      - {kind: river, points: [[30, -5], [40, 16], landing, [59, 46], [71, 53], sluice, [88, 54]]}
      - {kind: houses, points: [[62, 17], [74, 13], [82, 17], [82, 34], [79, 48], [70, 48], [61, 40], [59, 28]]}
      - {kind: dyke, points: [[85, 11], [72, 9], [60, 12], [55, 21], [55, 28]]}
      - {kind: road, points: [school, [66, 12], [60, -5]]}
  ways:
    - {between: [sluice, stair], kind: track}
    - {between: [sluice, hall], kind: road}
    - {between: [sluice, cottage], kind: road}
    - {between: [hall, school], kind: road}
    - {between: [cottage, school], kind: road}
    - {between: [cottage, landing], kind: road}
    - {between: [stair, line], kind: causeway, length: 1, land: marsh, heard: "Low water only: knee deep, from post to post.", back: "Low water only."}
    - {between: [stair, farm], kind: bank, length: 0.5, land: marsh, heard: "A sheep bank, dry at any tide. While the gate is covered, {keeper} lets down a ladder to it.", back: "The sheep bank, dry at any tide."}
    - {between: [line, steeple], kind: causeway, length: 2, land: marsh, heard: "Low water only, and through the gap.", back: "Low water only, with the dead ahead."}
    - {between: [landing, line], kind: river, length: 1, heard: "High water only, by punt.", back: "High water only, by punt."}
    - {between: [landing, steeple], kind: river, length: 3, heard: "High water only, by punt.", back: "High water only, by punt."}

  clock:
    name: "The Tides"
    public: "High water is at noon and midnight. The spring tide is the second midnight."
    ticks: "It starts at high water, noon. A step passes when they finish at a place, and are back from it: groups that split up share it. Passing through is free, and so are {sluice} and {stair}. They may snatch a second place at low water, if one of the two is in the fen, by risking {@race}."
    steps:
      - {label: "Low water, dusk", text: "The fen drains, with a long sucking. Every well tastes of peat. A thin voice carries from {@farm}, which was thought to be empty."}
      - {label: "High water, midnight", text: "The frogs stop. Every puddle shivers into rings, and sixty-three right legs come up out of the mud, with one long kiss: {@walking}. All four suspects are out of sight until one."}
      - label: "Low water, dawn"
        text:
          if warden: "Before light there is knocking on every door at once, low down, with the flat of the hand. Opened, the door goes on knocking."
          if midwife: "There is a smell of dumplings. The dead have their mouths open, and all down the line they are slowly, steadily swallowing."
          if master: "Everyone wakes with one arm out of the blanket. Something tries their fingers, as a woman tries keys, and puts the hand back and pats it."
      - {label: "High water, noon", text: "Two carts try the inland road, and come back wet to the seats. Something else has overheard the calling: {@overheard}."}
      - {label: "Low water, dusk again", text: "The lowest ebb of the year. You can make out their buttons. It is the last chance for {@trying}."}
      - {label: "The spring tide", text: "Midnight, and a full moon. The sea stands level with the top of the doors. Go to {@last}."}
  tracks:
    - name: "The Ear"
      boxes: 5
      text: "Tick one whenever they *listen* to a new water, and say what the listener notices. One: an ear that will not drain. Two: wet footprints, indoors. Three: a wish to hold hands. Four: they have not breathed for a while. Ordinary water only says what was last said over it. {midwife} can draw some off."
      empty: "Whoever has listened most now belongs in the gap, and walks towards it whenever nobody is holding them. They lose the first round of {@last}. Each further listening needs Resolve against Fear."

  words:
    PUNT: "{eelman} has told them that he took the boat."
    LAMP: "{midwife} has told them what she said the knocking was."
    ORDERS: "{warden} has told them where he stood."
    BARS: "{master} has told them what he was sent to do."
    TAR: "{keeper} has slept, and will be fit to help."
    TOLL: "Sallowby has had its funeral, and the bell will be rung."
    SPADE: "Nobody is going to cut the line."
    HURDLE: "The blind man is on high ground."
    ANSWERED: "The dead have answered the caller, before witnesses."
    HUSHED: "The caller wants it stopped, and will help."
    READY:
      if warden: "The gate's hinge pins are loose."
      if midwife: "There is a boat promised, to take a coffin to Sallowby."
      if master: "They have it in writing, sealed, that one of Sallowby arrived."

  conclusions:
    who:
      if warden: "{warden} is the caller."
      if midwife: "{midwife} is the caller."
      if master: "{master} is the caller."
    night: "Sallowby reached the gate, and no one person kept it shut."
    rest:
      if warden: "They are called by name, and the gate must be carried out to them."
      if midwife: "They are called to table, and the caller must send them to bed."
      if master: "They are one short, and must be told that he got through."
  clues:
    midnight: {text: "The calling is done at high water, when the stair's foot is covered.", proves: [who]}
    ebb:
      if warden: {text: "In the ebb: the caller is in a boat.", fits: [warden, eelman], proves: [who]}
      if midwife: {text: "In the ebb: the caller has a key to the gate.", fits: [warden, midwife], proves: [who]}
      if master: {text: "In the ebb: the caller says “slub”, as Sallowby did.", fits: [midwife, master], proves: [who]}
    puddle:
      if warden: {text: "In the puddle: someone who cannot read.", fits: [midwife, eelman], misleads: true}
      if midwife: {text: "In the puddle: someone reading aloud.", fits: [warden, master], misleads: true}
      if master: {text: "In the puddle: someone with a key to the gate.", fits: [warden, midwife], misleads: true}
    heard:
      if warden: {text: "From the dead: the caller reads from a list.", fits: [warden, master], proves: [who]}
      if midwife: {text: "From the dead: the caller says “slub”, as Sallowby did.", fits: [midwife, master], proves: [who]}
      if master: {text: "From the dead: one of them has gripped the caller's hand.", fits: [master, eelman], proves: [who]}
    bell:
      if warden: {text: "In the bell: the caller has a key to the gate.", fits: [warden, midwife], proves: [who]}
      if midwife: {text: "In the bell: the caller cannot read.", fits: [midwife, eelman], proves: [who]}
      if master: {text: "In the bell: the caller can spell.", fits: [warden, master], proves: [who]}
    floor:
      if warden: {text: "Through the floor: the caller was grown, that night.", fits: [warden, midwife, eelman], proves: [who]}
      else: {text: "Through the floor: the caller has family in the line.", fits: [midwife, master, eelman], proves: [who]}
    alibi:
      if warden: {text: "The eel-catcher is with his wife when the call comes.", fits: [warden, midwife, master], proves: [who]}
      if midwife: {text: "The warden is digging when the call comes.", fits: [midwife, master, eelman], proves: [who]}
      if master: {text: "The midwife is at the butcher's when the call comes.", fits: [warden, master, eelman], proves: [who]}
    rust: {text: "The dead have rust in their palms.", proves: [night]}
    ring: {text: "A Sallowby wedding ring is jammed in the gate.", proves: [night]}
    stripes: {text: "The inquest: the boy was striped with rust, and no boat was found.", proves: [night]}
    pint: {text: "The flood water remembers three voices at the gate.", proves: [night]}
    rhyme: {text: "A skipping rhyme gives three ways to lay the dead.", proves: [rest]}
    wish:
      proves: [rest]
      text:
        if warden: "The dead want one gate, and no other will do."
        if midwife: "The dead are tired, and have not been told that they may go."
        if master: "The dead keep counting, and are one short."
    traces:
      proves: [rest]
      text:
        if warden: "They walked over a fallen gate, and nearly turned back."
        if midwife: "Four of them are digging in their heels."
        if master: "They stop to feel in every child's bed."
    fare:
      proves: [rest]
      text:
        if warden: "The ferryman: they were called by name."
        if midwife: "The ferryman: they were called to table."
        if master: "The ferryman: they were called by one of their own."

  mystery:
    suspects: [warden, midwife, master, eelman]
    culprit: {if warden: warden, if midwife: midwife, if master: master}
    proof: >-
      The village will bring anyone whom they name to {@stair}, and make them speak into the water.
      For the caller, all sixty-three reply: tick {ANSWERED}, and play {@trying}. That costs no
      time. But any other voice that they knew only hurries them. Each wrong name takes a round
      from {@last}, down to three.
    early:
      - "The dead still come. What lays them is at {@line} and {@farm}, and is easier with {READY}."
      - "Four people have yet to confess, and all but the caller make {@last} easier. Start them with the bottle at {@hall}."
      - "A blind man lies in the road of {@walking}."
    wrong:
      warden:
        if midwife or master: "Nothing answers. But he says, “I had the key,” and people have paid his dyke rate for years. Unless someone stands in front of the handcart, he is left in the path of the dead, and never speaks a whole sentence again."
      midwife:
        if warden or master: "“Forty years I've wanted to,” she says, “every night, and I never have.” Now they have made her. Unless the crowd is reminded who brought it into the world, it burns the box with her sons' hair in it."
      master:
        if warden or midwife: "“Yes,” he says. “I expect it is my fault.” Unless somebody wades in after him he is pushed into the gap, beside his mother, and she does not know him. He comes back with his hair white."
      eelman: "He calls with all his heart, and she does not so much as turn her head. Everybody sees. Unless one of them goes home with him, he stoves in his punts."

  places:
    sluice:
      name: "the Great Sluice"
      note: "the start; coming back is free"
      minutes: 15
      map: {symbol: sluice, at: [81, 54]}
      read: >-
        Two oak sea doors stand in the dyke, with a windlass above them. On one side the sea mutters,
        higher than the chimneys. On the other lie ninety roofs, with a chair wedged under every
        latch, and then the fen. You keep your back to it as long as you can, and when you look, you
        count them again.
      features:
        - name: "The keeper's table"
          text: "She lays out four corks. *{warden.full}*, at {@hall}, had the watch that night. *{midwife.full}*, the midwife at {@cottage}, lost a husband and three sons. *{master.full}*, at {@school}, is the one who lived. *{eelman.full}*, the eel-catcher at {@landing}, has a wife in the line."
          finds:
            - {text: "“It has to be a voice they knew, and that's all there are left.” She has a stack of notices.", handout: notice}
        - name: "The sea doors"
          text: "At high water they are shut, and the fen backs up. *At low water* it drains through a hatch, with last night's calling in it."
          finds:
            - text:
                if warden: "*Listen,* hanging from the ladder: “Come up. Come up. It's open.” Under the words are a creak and a drip, a creak and a drip, and something hollow bumping a post."
                if midwife: "*Listen,* hanging from the ladder: a long hoot, and “Come in, now. It's getting dark.” Afterwards, very near, a key turns in a lock under water. There is only one lock in the fen."
                if master: "*Listen,* hanging from the ladder: “This way. Keep together. Not far now. Mind the slub, it's deep by the post.” Then somebody is sick."
              clue: ebb
        - name: "The room over the stair"
          text: "The keeper's bedroom, and her mother's before her. There is an old *lamp* on a hook. The window looks straight down on the gate, and has never had a shutter."
        - name: "The windlass"
          text: "It was built so that a child could open the doors against any tide. An iron *pin* will jam it, but the dead draw pins. It has to be driven while they are turning."
      magick:
        - {text: "The whole fen is one held breath. A caster can hear a water by wetting a finger, and the first time does not tick the Ear."}
      later:
        5: "{keeper} is greasing a lock that she knows will not matter. “You'll have to be the one to say it.”"
      leads:
        last: "Where it ends."

    stair:
      name: "the Fen Stair"
      note: "under the sluice; it is free"
      minutes: 8
      map: {symbol: stair, at: [80, 60]}
      read: >-
        The dyke is faced with timber, sheer as a ship, and this is the only way up it. Thirty green
        steps go down between two walls to a tall iron gate. Beyond that, a row of posts walks off
        into the water. Halfway down, a small girl is skipping.
      features:
        - name: "The gate"
          text: "It is kept locked, against sheep, and {keeper} will let them through. A thin child could pass between the *bars*. At high water the lock is covered."
          finds:
            - {text: "At low water, on the fen side: a wedding ring, driven into the hinge so hard that it has flattened. The inquest said that they never got here.", clue: ring}
            - {only: [warden], test: Tradecraft, text: "At low water, if they think of it, the hinge pins can be started.", failing: "They come loose all at once, on a thumb.", harm: knock, gains: READY}
        - name: "The bottom step"
          text: "It is worn hollow. *At low water* it holds a puddle, with the marks of two knees beside it."
          finds:
            - text:
                if warden: "*Listen:* “Come a bit nearer, my dear. They've put up a notice about you. I had it read to me.” It was {eelman}, who admits it if asked."
                if midwife: "*Listen:* a page turns. “‘Chapter nine. I did very little with it.’ I wish you would come, and get it over.” It was {master}, who admits it if asked."
                if master: "*Listen:* a key turns, and turns back. “There. That's all it needed. I could let you in now, any time.” It was {midwife}, who admits it if asked."
              clue: puddle
            - {test: Navigation, difficulty: Routine, text: "The calling is at high water, when this step is a yard under. Whoever knelt here came at the ebb, and is someone else.", failing: "They can still work it out from the notice."}
        - name: "The water's edge"
          text: "This is where a name is put to the proof. {keeper} rings a handbell, and the village brings whoever it is, by the elbows."
          finds:
            - {text: "For a wrong name the dead only take a step, out of hours, all together. For the caller, they reply: {@trying}.", gains: ANSWERED}
      leads:
        trying: "The right name."
        race: "Staying out too long."

    line:
      name: "the Long Wade"
      note: "wherever on it the dead have got to"
      minutes: 15
      map: {symbol: crowd, at: [53, 67]}
      read: >-
        The peat has kept everything: eyelashes, darns, a pencil behind an ear. They stand across
        the causeway, leaning a little forward. Nothing moves but the water running out of their
        hair, and it never stops running. On one side of the gap a hand is closed round nothing. On
        the other, one is held out, palm up, by a young woman who has been recently combed.
      features:
        - name: "At low water"
          text: "They are bare to the knees. The end man still holds a halter. To speak with one, take the combed woman's *hand*. That is a listening, and her words come out of the holder's mouth. No other will talk. The closed hand is the schoolmaster's mother's."
          finds:
            - {text: "Their knuckles are broken, and the open palm is barred with *rust*. There is no iron between Sallowby and the dyke.", clue: rust}
            - {test: Resolve, difficulty: Routine, text: "Whoever took her hand lets go again.", failing: "It feels wonderful. They have to be pulled off, making a noise.", harm: strain}
        - name: "At high water"
          text: "It is up to their lips, and the short ones are only hats. An ear over the side of the punt hears her with no test. That is a listening too."
      magick:
        - {text: "No spell holds them up. They are only doing as they are asked, and every face is turned the way that it was last asked from."}
        - {spells: [Last Rites, Turn Undead, Final Rest], text: "One goes slack, and the neighbours carry him. It is worth a box of any one job at {@last}."}
      later:
        3: "Unless they have {SPADE}, a wrist has been cut. It has not parted, and all sixty-three are making a small noise. They have swung back on to the Wade from {farm}, and stand a stone's throw from the gate."
      leads:
        overheard: "Sallowby was not the first to go into this fen."

    landing:
      name: "Tench Landing"
      note: "where the punts are"
      minutes: 10
      map: {symbol: jetty, at: [48, 34]}
      read: >-
        A rotten jetty, a smokehouse and some punts. The traps along the bank are packed solid with
        eels, all trying to get out of the fen. One punt has been loaded with a stool, a comb and a
        clean apron.
      features:
        - name: "The punts"
          text: "Anyone may borrow one at high water, in passing. All are chained at night but two: the eel-catcher's own, and the Water Court's *skiff*, which only the warden uses."
          finds:
            - text: {if midwife: "His has been out every night. So has the skiff, which is full of clay.", else: "His has been out every night. So has the skiff, which has been carefully washed."}
              test: Pilot
              difficulty: Routine
              failing: "They find that both are wet, by falling between them."
              harm: strain
        - name: "The smokehouse"
          text: "Behind the sawdust is a much older *punt*, on trestles, tarred every year and never used. It would hold twenty."
          finds:
            - "The name on the stern has been planed off. With a candle held low, it is SALLOWBY. Shown this, {eelman} is won over."
        - name: "The eel-wives"
          text: "They are gutting a glut that nobody will buy, and know who goes where. Give each questioner a rumour."
          finds:
            - {test: Rumor, difficulty: Routine, text: "“Every year, on the night, those four go to the stair, one at a time. Each thinks the others don't. If they ever met, something would burst.”", failing: "Each has a confinement to describe first, hour by hour, while the listener holds the basin.", harm: strain}
        - name: "The bucket"
          text: "It hangs on a nail by itself, mended, with a lid tied on."
          finds:
            - "*Listen:* “Well, go, then.” “I will.” “Well, go.” It is all that he has of her voice. He would rather they had asked."
      leads:
        line: "His wife."
        steeple: "The weed all lies combed away from the belfry. It began there."

    hall:
      name: "the Dyke Hall"
      note: "in the village, on piles"
      minutes: 12
      map: {symbol: hall, at: [78, 38]}
      read: >-
        Damp brick, full of ledgers, with the height of every flood cut in the doorpost. Half the
        village is sitting on the stairs, for the sake of the upper floor. Nobody speaks. The one
        window that looks towards the fen has been boarded up from inside.
      features:
        - name: "The record room"
          text: "The porter admits anyone who has come about the damp. The box for Sallowby holds a *paper* and a sealed *bottle*: Exhibit C, a pint of the flood, taken at the stair."
          finds:
            - {text: "The paper is one side long.", handout: inquest}
            - {text: "*Listen:* knocking, for a long time. “Let go, lamb, and run for the key.” Higher up, through a window: “It's only a shutter. Hold the lamp still.” And from the top of the steps, not loudly: “The bank will not bear you.”", clue: pint}
            - {only: [master], test: Counterfeit, difficulty: Routine, text: "The finding says that none arrived. If they think of it, that can be amended to “one”, and sealed. {warden} will do it himself, given {ORDERS}.", failing: "It passes, but they have had to scrape out a name to make room.", harm: shame, gains: READY}
        - name: "The night gang"
          text: "Six diggers are asleep under the Court's table, stiff with *clay*."
          finds:
            - if midwife: {text: "The warden pays them to mend the north bank in secret. “Carries clay beside us, dusk to dawn. Never stops, not even when the puddles go funny.”", clue: alibi}
              if warden: "The warden pays them to mend the north bank in secret. He goes off alone about midnight, to take soundings, he says."
              if master: "The warden pays them to mend the north bank in secret. He goes off alone about midnight. It is to sleep in the skiff, the only place where he can."
        - name: "The people on the stairs"
          text: "Sallowby never had a *funeral*, because there were no bodies and it was a busy year. There is a passing bell in the roof, and a bare table."
          finds:
            - {test: Folklore, difficulty: Routine, text: "Salt, a lit rush, and a door left ajar. An old man starts crying, and it spreads. Afterwards there is ham.", failing: "They get the responses backwards. From under the floor, someone patiently gives the right ones.", harm: fright, gains: TOLL}
            - {text: "Or somebody lays a keepsake on the table. A woman adds a thimble, and soon it is covered.", gains: TOLL}
      later:
        4: "The stairs are let by the step."
      leads:
        school: "The boy with the stripes."
        cottage: "Who was holding a lamp, that night?"

    cottage:
      name: "Tansy Cottage"
      note: "in the village, at the lowest end"
      minutes: 12
      map: {symbol: cottage, at: [65, 39]}
      read: >-
        Every door in the village is barricaded but this one. There is a fire, and broth, and a row
        of keys over the hearth, one for every house where a child might come at night. A chair has
        been put against the door of the back room. From behind it comes a slow drip.
      features:
        - name: "The back room"
          text: "She leaves it unguarded to fetch herbs for anyone who seems ill."
          finds:
            - {test: Guile, difficulty: Routine, text: "Sheep's bladders hang dripping in rows. She sells them as birth cauls, proof against drowning. “It lets them sleep.”", failing: "She has the remedy to hand, and it is a purge. They blunder in while looking for the yard.", harm: strain}
        - name: "The butcher's wife"
          text: "She calls with a covered basin, sees company, and says that it is the wrong house."
          finds:
            - if master: {text: "She takes a third, and scrapes cauls beside the midwife from dusk to cockcrow. “When the tubs start shivering, she sings, so as not to hear.”", clue: alibi}
              if midwife: "She takes a third, and they scrape cauls together all night. The midwife goes out for an hour or two. “To a confinement, she says.” Nobody is due."
              if warden: "She takes a third, and they scrape cauls together all night. The midwife goes out for an hour or two, and will not say where. It is to sit outside the keeper's window."
        - name: "The hearth"
          text: "One of the keys fits the gate. She had it cut the week after the flood, for calls to the fen farms. Four *jerseys* are airing. She reknits them every winter."
          finds:
            - text: {if midwife: "She holds her side when she lifts the pot. It is a growth, and she will not see the harvest.", else: "She holds her side when she lifts the pot. It is a rib, cracked by a breech calf."}
              test: Heal
              failing: "She catches them looking, and looks at their tongues."
      later:
        5: {if midwife: "The pot is gone from the fire, and five bowls from the shelf.", else: "She is carrying other people's babies up to the Hall, two at a time."}
      leads:
        landing: "The lane goes on to the punts."

    school:
      name: "the Schoolhouse"
      note: "in the village, next to the lock-up"
      minutes: 12
      map: {symbol: school, at: [70, 25]}
      read: >-
        Nobody has sent a pupil for a week, but someone is hearing the tables anyway, leaving pauses
        for the answers. The bookshelves are bare. The desk has been moved to the corner farthest
        from the fen, and a strip of lead is nailed along the bottom of the door.
      features:
        - name: "The desk"
          text: "The left side of the lid has rotted black. Inside are *pawn tickets* for all the school's books, and a manuscript."
          finds:
            - {test: Education, difficulty: Routine, text: "It is his life, set out as one accounts for money. Chapter one has a page cut out, after “I was the thinnest.”", failing: "They read all nine chapters. Nothing happens in them, and it is very hard to bear.", harm: strain}
        - name: "The lock-up"
          text: "The money has gone to the *turnkey*, who locks him in from dusk to dawn, where nothing can fetch him. He receives callers through the grating."
          finds:
            - test: Interrogation
              difficulty: Routine
              text:
                if master: "The turnkey does not actually stay. In the mornings the cell is unlocked and the gentleman's boots are wet. He has put it down to the damp."
                if warden: "The turnkey does not actually stay, and has lost the key. The gentleman has not been told. He says that he can hear somebody calling the register."
                if midwife: "The turnkey does not actually stay, and has lost the key. The gentleman has not been told. He wakes up hungry."
              failing: "He swears that he sits up all night. He has pillow marks on his face."
        - name: "The copybooks"
          text: "Every child has been set to write out the same *rhyme*. He had it from his mother."
          finds:
            - {text: "The best copy has a star on it.", handout: skipping}
      magick:
        - {text: "Something has hold of his left hand, four fingers and a thumb, and has had for forty years. It is not unkind."}
      leads:
        hall: "He gave evidence at the inquest."

    farm:
      name: "Eleven Gates"
      note: "a sheep farm, in their road"
      minutes: 10
      optional: true
      map: {symbol: farm, at: [67, 76]}
      read: >-
        A turf house on a hump, among sheep pens. The family has gone, and taken the clock. From a
        box bed, set right down on the wet floor, a hopeful voice asks whether that is the cart.
      features:
        - name: "The far pastures"
          text: "The dead have been through the outlying pens and the shepherd's hut, opened everything, and left the sheep alone. The *tracks* are plain."
          finds:
            - test: Survival
              difficulty: Routine
              text:
                if warden: "One gate was off its hinges, and lying flat. All sixty-three went out of their way to walk over it. Then they turned for home, and took three steps before they were called again."
                if midwife: "Four sets of prints, side by side, are all heel. Those four have been leaning backwards for three miles, like boys who know that they will track mud in."
                if master: "The line bent nearly double to let one woman reach into the hut. She felt all through the shepherd boy's bed, and under it, and tucked it in again."
              failing: "They see it only after standing in the prints, which fit."
              harm: fright
              clue: traces
        - name: "The bed"
          text: "He weighs no more than a hurdle, but cannot be bent. The mud is deep."
          finds:
            - {text: "Carrying him to the dyke beforehand takes a whole tide. He asks at every halt whether they can see the cart.", gains: HURDLE}
      later:
        3: "Every gate stands open. Unless the line was steered clear, so does every door and drawer, and the lid is off the teapot. If he was left to that, he lies unhurt in the yard, sixty-three times stepped over, and has stopped asking."
      leads:
        walking: "They will be here on the first midnight."

    steeple:
      name: "Sallowby"
      note: "three miles out"
      minutes: 15
      optional: true
      map: {symbol: belfry, island: true, at: [15, 63]}
      read: >-
        A belfry and a few gables stand in a mere. No bird nests here. You go up the village street
        among the tops of the gates, and every one is open. By the church a flat boat is waiting,
        with a man in a sacking hood. It has no bottom boards.
      features:
        - name: "The belfry"
          text: "The stair has fallen. At high water a punt floats level with the loft. There the *bell* has stuck mouth upwards, full of rain. The first calling was done into it."
          finds:
            - {test: Athletics, text: "At low water it is a climb, from stump to stump.", failing: "They snatch at the rope, and land hard. Far down the fen, sixty-three voices give the response.", harm: knock}
            - text:
                if warden: "*Listen:* “I have it with me. I have always had it on me, it has worn through eleven pockets. It only wants one turn. Will you not come and see me do it?”"
                if midwife: "*Listen:* “They've put you all up on a board, in gold. I'm told it's very nice. I have to take their word for which is you. Oh, get up, do.”"
                if master: "*Listen:* the squeak of chalk, and sobbing. “Very well. I will say it. But there is only one M in ‘coming’.” Then, quite differently: “Up you get, all. We're not there yet.”"
              clue: bell
        - name: "The houses"
          text: "*At low water* they can be waded into. There is a jug on a sill, a shirt on a line, and an empty kennel. The pews have all been turned to face the sea."
          finds:
            - {text: "On the green is a mooring ring, and a notice: PARISH PUNT, IN CASE OF FLOOD, NOT TO BE TAKEN AWAY. The rope was untied, and thrown down in a temper."}
            - {test: Awareness, text: "Under the alehouse hearth is the burial club's box, with eleven crowns. It would just pay for ham at a funeral.", failing: "They find a harrow, with a shin, and then the box.", harm: strain}
      magick:
        - {text: "Sixty-three hollows lie in the mud of the churchyard, in a row, still faintly warm. They were comfortable."}
      leads:
        race: "It is a long way back."
        landing: "Who had the punt?"

  people:
    keeper:
      role: "the sluice-keeper"
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Helpful
      at: sluice
      look: "Forty, tarred to the elbows, and always half listening to the sea."
      wants: "to hand on the sluice as she was handed it, shut."
      says: "“Fen water keeps what's said into it. Loses the voice, keeps the words. Put your ear in and you'll hear, only don't make a habit. I daren't: I've the doors to mind.”"
      hides: "She has not slept since the new moon. “I was born the hour they drowned, in that room over the stair. People used to tell me I was what we got instead.”"
      of_others: "“All four have empty beds at night. And none of them can look at me on my birthday.”"
      asked:
        - {about: "Who can do what", text: "Answer only what is asked. The warden and the master *read*. The warden and the eel-catcher have *boats*; the others will not set foot in one. The warden and the midwife have *keys* to the gate, like herself. The midwife and the master were *born in Sallowby*, where mud was “slub”."}
        - {about: "That night", text: "“They never reached the dyke. It's in the inquest. Father wouldn't have it mentioned, and he's dead.”"}
        - {about: "Making sure", text: "“Give me a name, and we'll put their mouth to the water and see who answers. Be sure, mind. Any of those voices will fetch them on.”"}
        - {about: "Pay", text: "“Five crowns each, if there's a village to collect it from.”"}
      won_over: {test: Leadership, difficulty: Routine, text: "Ordered to bed, she is asleep before she has finished refusing.", gains: TAR}
      threatened: "“Mind your own gate,” she says, and hands them a sandbag."
      with_proof: "“I've known them my whole life,” she says, and goes to look at the sea for a bit."

    girl:
      role: "a child who is not allowed on the stair"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: stair
      look: "Eight, with one wet plait. Talks in time with the rope."
      wants: "to get to a hundred without being called in."
      says: {text: "“You're standing where the dead people go.” She skips to the same rhyme, over and over, and will say it slowly for a penny.", handout: skipping}
      hides: "She listens at every puddle, and has begun to leave wet footprints. She can get between the bars, and means to stand in the gap, so that they will be even."
      of_others: "“They all come here. They wait till the others have gone. Then they look at the gate.”"
      won_over: {test: Coordination, difficulty: Routine, text: "Someone skips to twenty. She tells them her plan, and can be made to swear off it. Otherwise she is in the gap at {@last}, and unless she is handed out she is never warm again."}
      threatened: "She goes through the bars, and makes a face."
      with_proof: "“Then it's that verse,” she says, and will tell them which, if they say what the caller wanted."

    wife:
      role: "the eel-catcher's wife, drowned"
      kin: eelman
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: line
      look: "Twenty-four, and brown as a saddle. Chatty. She talks as if it were still that night."
      wants: "to get in out of the wet, and have it out with her husband."
      says:
        text:
          if warden: "“It's someone I know, only gone all old. It says our names, same order every time, like rent day. It calls the miller's wife *Ditto*.”"
          if midwife: "“It's someone I know, only gone all old. It talks like home. ‘Wipe that *slub* off before you come in,’ it says. It's not me it wants, but you can't let go, can you?”"
          if master: "“It's someone I know, only gone all odd. And one of us has had *hold* of them, for you could feel it right down the line. A warm hand. It was lovely.”"
        clue: heard
      hides: "She knows quite well how long it has been, and who the old man with the comb is. She would rather that he thought she did not."
      of_others:
        if warden: {text: "“There's an old man does my hair. He's doing it when the voice comes, and he jumps so, he pulls.”", clue: alibi}
        else: "“There's an old man does my hair. He goes off before the voice comes. I don't think he likes to see me walk.”"
      asked:
        - about: "What they want"
          text:
            if warden: "“Only to get through the gate. We keep opening them, and it's never the one.”"
            if midwife: "“My bed. But we've been called in, and nobody's said we may go up.”"
            if master: "“We said all of us or none, and we keep counting. Did anybody see where that boy went?”"
          clue: wish
        - {about: "That night", text: "“We're just coming up to it. There's a light in the window, so they can't be long.” She will get no further."}
      won_over: {test: Charm, difficulty: Routine, text: "“Tell him it was only a bucket.” The message wins {eelman} over."}
      threatened: "Her hand closes. So do all the others."
      with_proof: "“Well, the poor soul. Has nobody been round?”"

    farmhand:
      role: "a young man with a peat spade"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Unfriendly
      at: line
      look: "Perched on a marker post. Tries the edge on his thumb between sentences."
      wants: "somebody to tell him that they cannot feel it."
      says: "“Cut them at the wrists, and it's just a lot of people. Stands to reason.”"
      hides: "The one with the halter is his grandfather. His other grandfather is at {farm}, because {farmhand} said that there was no room on the cart."
      of_others: "“Put the schoolmaster back in his place, my dad says.”"
      won_over: {test: Scrutinize, difficulty: Routine, text: "Someone sees whose ears he has, and says so. He shouts, argues, and hands it over.", gains: SPADE}
      threatened: "He backs off, and comes again at night."
      with_proof: "He would like to know where they live."

    eelman:
      role: "the eel-catcher"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: landing
      look: "Small, smoked brown and newly shaved, in the coat he was married in. Two of his fingers are splinted."
      wants: "his wife left in peace, and a little longer to look at her."
      says: "“She's twenty-four. I don't know what she must think.” He holds up the fingers. “She squeezed my hand. She didn't know it was me, it was just a hand.”"
      hides: "“I was away at my traps, that night.” *A lie:* they had quarrelled about a bucket, and he went off to his mother's in the parish punt. It was Sallowby's only boat. He thinks that he drowned them all."
      of_others: "“Warden sends me a goose every winter, and I don't know what for. The schoolmaster's got a hand like mine, only his never let up.”"
      asked:
        - about: "His nights"
          text:
            if warden: "“With her, till it's light.” It is true. “I've heard oars, in the fog. I thought it was my own, coming back off something.”"
            else: "“With her, till they start. Then I go in the reeds with my coat over my head.” It is true, and nobody can vouch for it."
        - {about: "Calling", text: "“You put your mouth to the water, and want it enough. I tried, the first year. I've wondered since what I lacked. I'm a dyke man, of course, and no scholar. Can't read my own name.”"}
        - {only: [midwife], about: "A burial at Sallowby", text: "“It's against the by-laws. I'd take anyone who asked me, though. I've a boat that owes the trip.”", gains: READY}
      won_over: {test: Heal, difficulty: Routine, text: "They set his fingers properly, and he tells them about the punt, to the top of their heads. He will say it aloud, if he is asked.", gains: PUNT}
      threatened: "“If it stops, she'll go,” he says. “Would you tell?” But he does not know."
      with_proof: "“So it can be done,” he says. He is jealous, and ashamed of it."
      fights_as: Poacher

    warden:
      role: "the dyke warden"
      title: Warden
      sex: Male
      social_class: Aristocrat
      alignment: order
      disposition: Unfriendly
      at: hall
      look: "Long and stooped, in a chain of silver cockles. Keeps his head turned seaward, like a man with a stiff neck."
      wants: "one night's sleep, and nobody going through his papers."
      says: "“There is nothing in the fen but mud. The Court has not been notified of anything in the fen.”"
      hides: "“They never reached the gate.” *A lie:* he stood above it with the key for an hour, afraid that their weight would break the bank. He thinks that he drowned them all. He has also spent the dyke rate, on their relations."
      of_others: "“I paid for that boy's schooling. It is not to be mentioned.”"
      asked:
        - about: "His nights"
          text: {if warden: "“Inspecting the north bank, by skiff.” *A lie,* from eleven until one.", else: "“Inspecting the north bank, by skiff.” He is mending it."}
        - {about: "The inquest", text: "“The boy swam.” And the rust? “He swam past something.” The key is in his waistcoat, and he does not lend it."}
        - {about: "Sallowby's hearth-roll", text: {if warden: "“Mislaid.” *A lie:* it is in his coat.", else: "“Pulped, in error. I have been meaning to regret it.”"}}
      won_over: {test: Intimidate, text: "Made to look inland, he looks. His knees go, and he tells them where he stood. Hearing another's confession does it with no test.", gains: ORDERS}
      threatened: "He says that it will be minuted, and seems to hope so."
      with_proof: {needs: ANSWERED, text: {if warden: "“I only want to open it. Surely I may open it?”", else: "“But it was I,” he says. “What can they have to be sorry for?”"}}
      fights_as: Night Watchman

    midwife:
      role: "the midwife"
      title: Goody
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: cottage
      look: "Past eighty and brisk, with mud-boards strapped to her shoes. Feeds people instead of answering."
      wants: "everybody indoors and fed."
      says: "“Wipe that slub off your boots. No, I've not been out to see them. I know what they look like. One sang, one sulked, and one was going to be married.”"
      hides: "“I heard nothing, that night.” *A lie:* she was delivering {keeper}, and the father, who had a key, asked what that knocking was. She needed him for the lamp, and said that it was a shutter. She thinks that she drowned them all."
      of_others: "“The schoolmaster bought two cauls, one for his hand. The warden sends me letters. I light the fire with them, never having learnt.”"
      asked:
        - about: "The calling"
          text: {if midwife: "“Call my boys? Looking like that? I'd sooner they thought I'd forgotten.” *A lie.* She asks whether the churchyard here is very dry.", else: "“Call my boys? Looking like that? I'd sooner they thought I'd forgotten.”"}
        - {about: "Wet ears", text: "Warm goose grease and a straw. It comes out still talking. Rub out two boxes of the Ear, once."}
        - {about: "Her nights", text: {if midwife: "“Out on a call.” Nobody in the village is due, and she will not say whose.", if warden: "“Out on a call.” Nobody in the village is due. She only goes to be near {keeper}.", if master: "“Out on a call.” Nobody in the village is due. She is at the butcher's, making cauls."}}
      won_over: {test: Charm, text: "Asked about her sons, she gets as far as the banns, and then tells them about the shutter. Hearing another's confession does it with no test. “Don't tell the girl.”", gains: LAMP}
      threatened: "She tells them exactly how long drowning takes, and in what order. She has asked everyone who might know."
      with_proof: {needs: ANSWERED, text: {if midwife: "“I only called my four. I can't help it if they won't let go of the others.”", else: "She puts some broth in a can, and asks them to carry it round."}}

    master:
      role: "the schoolmaster"
      title: Master
      sex: Male
      social_class: Burgher
      alignment: order
      at: school
      look: "Grey and courteous. He pockets his left hand, and the pocket is always wet."
      wants: "never again to be asked what it was like."
      says: "“Do mind the slub. The mud, I should say. You will want to know what it was like. It was dark, and then I was on the bank.”"
      hides: "*A lie:* he remembers all of it. He was pushed between the bars to run for the key, and would not let go of his mother's hand. He held it until morning. He thinks that he drowned them all."
      of_others: "“They have all been so kind to me. It is very nearly unendurable.”"
      asked:
        - about: "His nights"
          text: {if master: "“Under lock and key, I am thankful to say. I sleep like the dead.” *A lie:* he is awake for every step, and too ashamed to tell.", else: "“Under lock and key, I am thankful to say.” He believes it."}
        - {about: "The hand", text: "He takes it out. The flesh is dented by four fingers and a thumb. “It has always been so. One learns to write with the other.”"}
        - {about: "The stripes of rust", text: "“I am told that I swam.” He has never learnt. He turns sideways to go through doors."}
        - {about: "The gap", text: "“That is my place. They have kept it very nicely.”"}
      won_over: {test: Interrogation, text: "At the fifth asking he says, “They were singing, to keep together,” and then the rest. Hearing another's confession does it with no test.", gains: BARS}
      threatened: "He agrees with all of it, and offers to put it in writing."
      with_proof: {needs: ANSWERED, text: {if master: "“Everyone thinks that I let go. I never did. She has been so patient.”", else: "“Not me?” he says. “Are you quite sure?”"}}
      fights_as: {if master: Drowned Sailor, else: ""}

    blind:
      role: "a blind man, left behind"
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: farm
      look: "Ninety, bedridden and very polite. He came from upriver, and lies with one ear on the floor."
      wants: "not to be any trouble."
      says: "“Is that my daughter? She's only gone for the cart.” That was four days ago."
      hides: "He heard them decide. He keeps asking so that nobody will have to tell him."
      of_others: "“My grandson has been by twice, and stood outside. I know his breathing.”"
      asked:
        - about: "What he hears"
          text:
            if warden: "“It comes up through the floor. Mutter, mutter, and always the same to finish: ‘I was grown. I was old enough to know better.’” This does not tick the Ear."
            if midwife: "“It comes up through the floor. ‘My own,’ it says. ‘My own flesh, out in this.’ I pretend it's for me.” This does not tick the Ear."
            if master: "“It comes up through the floor. ‘My own,’ it says. ‘My own flesh and blood.’ Sometimes it seems to be arguing.” This does not tick the Ear."
          clue: floor
      won_over: {test: Eavesdrop, difficulty: Routine, text: "Someone lies down and listens with him. He shows them how to do it through a cup: the next water does not tick the Ear."}
      threatened: "He asks them to leave the door on the latch, so that she can get in."
      with_proof: "“Fancy being wanted that much,” he says."

    ferryman:
      role: "the ferryman, drowned long before the rest"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: steeple
      look: "Speaks thickly, and drains between words. He is standing on the water."
      wants: "a fare. Everyone has left."
      says: "“Sallowby. All ashore.” He offers to take them back for nothing. Anyone who boards unpaid, or *thanks* him, goes through the boat: tick the Ear."
      hides: "He was down here with his boat on the night, and it never crossed his mind."
      of_others: "“Came at the new moon. Living. I can't tell you apart.”"
      asked:
        - about: "How to lay them"
          text:
            if warden: "“Depends how they're got up. These were got up *by name*. Ask any child.”"
            if midwife: "“Depends how they're got up. These were got up *for supper*. Ask any child.”"
            if master: "“Depends how they're got up. These were got up by *one of their own*. Ask any child.”"
          clue: fare
        - {only: [midwife], about: "A burial here", text: "“Room beside her four. Whoever she is. I'll fetch.” He gives them a wet ticket of bark.", gains: READY}
      won_over: {test: Bargain, text: "They haggle him down from nothing to a penny, and pay it. Now it is safe to be polite, and he will fetch them from anywhere in the fen, once, with no need for {@race}."}
      threatened: "He pushes back the hood, and they wish that he had not."
      with_proof: "“Tell them it's a return.”"
      fights_as: Drowned Sailor

  fights:
    overheard:
      if warden:
        name: "Item, One Dog"
        at: line
        when: "At step 4, on whatever bank they are crossing. Or sooner, as they leave the dead."
        minutes: 15
        likely: true
        read: >-
          You hear a chain dragging. Somebody in Sallowby forgot to loose the dog. It has been
          straining after its people ever since, and the straining has drawn it out: its head is on
          the path while its haunches are still in the reeds. Behind it comes its flock, streaming,
          with cress growing in the wool.
        leader: {foe: Long Dog, name: "the Sallowby dog", weapon: "Long Jaws", gives_up: "when its collar is off."}
        foes: {foe: Shambling Corpse, name: "drowned sheep", plural: "drowned sheep", weapon: "Horns", gives_up: "when the dog's collar is off."}
        wants: "To fold them with the rest of the flock, in nine feet of water."
        ground: &bank
          terrain: marsh
          across: 21
          down: 16
          features:
            lode: {name: "The lode", kind: stream, squares: J1-L16}
            plank: {name: "Plank", kind: plank, squares: I8-M8}
            stack: {name: "Peat stack", kind: mound, squares: C2-G5}
            wreck: {name: "Rotten punt", kind: boat, squares: H11-I14}
            soft: {name: "Duckweed", kind: mud, squares: N11-R14}
          scenery: {reeds: M1-O4 A13-C16 S3-U6, pool: B8-D9}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        features: &bank_features
          lode: "Knee deep at low water, and over the head at high. Whoever is knocked down in it has listened: tick the Ear, once."
          plank: "One at a time. It can be tipped."
          stack: "High ground, and the only dry footing."
          wreck: "Cover. Its pole reaches across the lode."
          soft: "It looks like a lawn. Whatever steps on it loses a turn."
        way_out: {text: "Someone walks up the length of it, saying good dog, and unbuckles the collar.", test: Handle Animal, failing: "It opens its mouth, and a bucketful of fen falls out, and then it bites."}
        twist: "In round two the rest of the dog arrives, from behind, and its chain sweeps the bank at shin height."
        won: {text: "All that length runs together into one small wet sheepdog, which trots off over the water. Nobody would raise a dog on purpose. It must have been on a list.", clue: heard}
        lost: "They are herded into the lode, counted, and left. They crawl out with their heads full of water: tick the Ear twice."
      if midwife:
        name: "The Ones Nobody Called"
        at: line
        when: "At step 4, on whatever bank they are crossing. Or sooner, as they leave the dead."
        minutes: 15
        likely: true
        read: >-
          What you took for a lost saddle unfolds beside the path. It is pressed flat, and has a
          plaited cord round its neck. This fen was given somebody every bad harvest, and the bank
          is peeling back in leaves. It has waited a thousand years for somebody to want it, and it
          thinks that was you.
        foes: {foe: Bog Body, name: "peat sleeper", plural: "peat sleepers", weapon: "Plaited Cord", gives_up: "when fed.", beaten: "It creases."}
        wants: "To be taken home. It holds out its cord like a present, and then puts it on you."
        ground: *bank
        features: *bank_features
        way_out: {text: "They remember what such people were given last, and set out bread and a little salt.", test: Folklore, failing: "That was the meal before the cord. It is remembered."}
        twist: "In round two they turn edge on, and are lost among the reeds until they strike."
        won: {text: "As the water closes over the last, it tries the only new words that it has heard in a thousand years. “Wipe,” it says. “That. Slub.”", clue: heard}
        lost: "It holds each face close to its own. They are the wrong people. They are left in the lode: tick the Ear twice."
      if master:
        name: "Making Up the Number"
        at: line
        when: "At step 4, on whatever bank they are crossing. Or sooner, as they leave the dead."
        minutes: 15
        likely: true
        read: >-
          Fog swallows the path, and there is wading in it. The fen has taken others, one at a time:
          fowlers, drunks, a pedlar with his tray. They died alone, and have heard that there is a
          place going. Each has a hand held out, and none of them means to be second.
        foes: {foe: Drowned Sailor, name: "drowned stranger", plural: "drowned strangers", weapon: "Cold Hands", gives_up: "on getting a hand to hold, even another's of its own kind."}
        wants: "A warm hand each. The line has turned them down for want of one."
        ground: *bank
        features: *bank_features
        way_out: {text: "They introduce the strangers to one another, and join their hands.", test: Leadership, failing: "One of the hands that gets joined is the speaker's."}
        twist: "In round two, whoever was last hit is held by the wrist, and is towed a yard towards the lode each turn."
        won: {text: "The pedlar goes under, complaining. “Not fair. That one's got a warm one. The one that does the calling. Been *held*.”", clue: heard}
        lost: "They are held under until they are quiet, and their hair is tidied. They come up retching: tick the Ear twice."

  chases:
    race:
      name: "The Making Tide"
      at: stair
      when: "When they snatch a second place at one low water. They are caught out on the causeway, going or coming."
      minutes: 15
      optional: true
      read: >-
        A long way off, the sea doors shut with a thud that you feel in your knees. The ditches stop,
        think, and begin to run the other way. Behind you something as thick as a thigh rolls over
        in the new water. It has been eating what the dead stir up.
      foes: {foe: Old Pike, name: "great eel", plural: "great eels", weapon: "Teeth", gives_up: "at the foot of the stair."}
      party: quarry
      hazards:
        - {text: "The causeway goes under, and there are two rows of posts.", test: Navigation, failing: "One row is herons.", harm: strain}
        - {text: "A creek has opened across the road, and is widening.", test: Athletics, failing: "There is a harrow in it.", harm: knock}
        - {text: "The water is at your chin, and is saying your name as it was said when you were small.", test: Resolve, failing: "You stop to answer.", harm: fright}
        - {text: "The gate is shut, and {keeper} cannot hear you over the sea.", test: Skulduggery, failing: "You knock. You knock for what seems a long time.", harm: strain}
      won: "They have had both places for the one tide. They also know how the stair looks from below."
      lost: "They spend the flood on top of the marker posts, with their feet drawn up. They have had both places, and a step passes that they cannot use."

  intrigues:
    trying:
      name: "The Trying"
      at: stair
      when: "When the true caller is made to speak to the water. It costs no time."
      minutes: 20
      optional: true
      person: {if warden: warden, if midwife: midwife, if master: master}
      read: >-
        The village lines the dyke, with its hats off. The one you named kneels at the bottom of
        the stair, and says something very short. Rings go out across the fen, to the edge of sight.
        Then they come back, and every ditch, puddle and bucket says, in sixty-three voices,
        “Coming.”
      stakes:
        if warden: "Whether he will let it be anyone else's night. The hearth-roll is in his coat, with every name ticked. “They knocked for an hour. I have heard it ever since, and it stops when I read. I do not ask to be forgiven. I ask to be given the same question again.”"
        if midwife: "Whether she will send them back. The supper horn is in her basket. “There's a lump in my side, and they'll put me in dry ground, miles from my boys. I kept them out once. They'll stop at my door. They always did.”"
        if master: "Whether he dares to speak to his mother in his own voice. A slate is in his pocket, and chalks itself: NOT FAR NOW MY LAMB. “If I tell her that I got through, she will ask why I did not bring the key.”"
      favorable: {if warden: [Interrogation, Leadership], if midwife: [Bargain, Charm], if master: [Charm, Guile]}
      unfavorable: {if warden: [Charm, Bargain], if midwife: [Intimidate, Guile], if master: [Intimidate, Interrogation]}
      easier:
        - {word: PUNT, text: "{eelman} calls down from the dyke: “I had the boat.”"}
        - {only: [warden, master], word: LAMP, text: "{midwife} says, not looking at {keeper}: “I said it was a shutter.”"}
        - {only: [midwife, master], word: ORDERS, text: "{warden} takes off his chain: “I was standing here.”"}
        - {only: [warden, midwife], word: BARS, text: "{master} puts up his hand: “I was sent for the key.”"}
      swayed:
        if warden: "He turns his head from the sea, and it creaks. He loses his place in the roll."
        if midwife: "She puts the basket down, and for once answers the question."
        if master: "He gets out a word or two in his own voice, and the chalk waits."
      stung:
        if warden: "He thanks you, as he would a deputation, and reads out another name."
        if midwife: "She puts a dumpling in your hand, and closes your fingers on it. “Eat that.”"
        if master: "His pocket runs with water. The slate says DON'T TALK TO STRANGERS."
      won:
        text:
          if warden: "He puts the key in the nearest hand. But they are too close now to need calling. “It is this gate that they want,” he says. “They will go through it, and straight on.”"
          if midwife: "“They'd only have tracked mud in,” she says. But they are too close now to need calling. She must tell them to their faces, and cannot get down the stair alone."
          if master: "He will try. But they are too close now to need calling, and she has his mouth whenever she likes. Someone will have to hold it open for him."
        gains: HUSHED
      drawn: "The caller is shut in the keeper's kitchen, with everything wet taken away. It makes no difference now. They will be brought out for {@last}."
      lost: "Something under the water takes hold of everybody's ankles, and the caller goes off into the fog until {@last}."

  set_pieces:
    walking:
      name: "The House in Their Road"
      at: farm
      when: "At step 2. It can be seen from the dyke, and the sheep bank gets them there first. They may search the farm in the same tide."
      minutes: 25
      optional: true
      read: >-
        They come out of the fog a hundred yards wide, one step to each shiver of the water. The
        first gate lifts its own latch. They are not going round the pens, or the house. The sheep
        have packed against the last hurdle. Far off, low
        down, there is one small light.
      rounds: 4
      need: 2
      goal: "the line passes with nothing living under it"
      ground:
        terrain: marsh
        across: 21
        down: 16
        features:
          house: {name: "Turf house", kind: hut, squares: J7-M10}
          pens: {name: "Pens", kind: pen, squares: G1-J4 K1-N4}
          gates: {name: "Gates", kind: gate, squares: F13-F14 F8-F9 J13-J14 N13-N14}
          dip: {name: "Sheep dip", kind: pool, squares: A1-C3}
          bank: {name: "Sheep bank", kind: mound, squares: S1-U11}
          reeds: {name: "Reed bed", kind: reeds, squares: P14-U16}
        scenery: {fence: F5-F7 F10-F12 F15-F16 J15-J16 N15-N16}
        sides: [{name: The party, middle: P9}, {name: Sallowby, middle: B9}]
      jobs:
        - name: "Get the bed out"
          skills: [Athletics, Tradecraft]
          size: large
          failing: "The house was built round it."
          harm: strain
          easier: [{word: HURDLE, text: "It is empty, but he has asked after it."}]
          done: "It floats. If he is in it, he says that it is a very smooth cart. Tick {HURDLE}."
        - name: "Shift the flock"
          skills: [Handle Animal, Intimidate]
          failing: "Two hundred sheep go over you, the wrong way."
          harm: knock
          easier: [{word: SPADE, text: "{farmhand} has both hands free, and knows the bellwether."}]
          done: "They pour along the bank. {farmhand} is too busy counting them to cut anybody. Tick {SPADE}."
        - name: "Steer the line"
          required: true
          skills: [Coordination, Scrutinize, Folklore]
          failing: "You are still holding the gate when a hand is laid over yours."
          harm: fright
          done: "They must open every shut gate. Shutting one after another, off to the side, draws them clear of the house."
        - name: "Stalk the light"
          skills: [Stealth, Survival]
          size: small
          failing: "What you took for a bank is duckweed."
          harm: strain
          done: "The caller is gone, but the water there is fresh, and can be heard from arm's length. Give clue {#ebb} or clue {#bell}, whichever they lack, with no tick."
      turn: {round: 3, text: "The dead begin to sing, to keep together. It is a haymaking song, and everybody's feet take it up.", remedy: "Sing something else, loudly and badly."}
      magick:
        - {spells: [Haunting, "Will o' the Wisp", "Robber's Misery"], text: "A voice, a light or a gate that will not open fills a box of steering the line."}
      won: "The water goes still, and they stop, each with one foot raised. The nearest has a lamb caught in her apron, quite unhurt."
      lost: "They walk through the house, and take care not to tread. The sheep are less careful. Whoever was nearest is carried along in the line for a quarter of a mile: tick the Ear."

    last:
      if warden:
        name: "It's Open"
        at: stair
        when: "At step 6. Each wrong name has cost a round, down to three."
        rounds_vary: [-1, -2]
        minutes: 25
        finale: true
        read: >-
          The doors are groaning. A long, stooped figure is saying names
          into the water. Sallowby has arrived. It leans on the gate,
          quite gently, and the bolt draws back.
        rounds: 5
        need: 2
        goal: "the sea doors hold until the ebb"
        ground: &doors
          terrain: marsh
          across: 24
          down: 18
          features:
            sea: {name: "The sea", kind: stream, squares: A1-X3}
            drain: {name: "The sluice channel", kind: stream, squares: P8-R15 P3-R8 A16-X18}
            walk: {name: "Top of the sea doors", kind: bridge, squares: O5-S6}
            windlass: {name: "Windlass", kind: winch, squares: T5-V6}
            steps: {name: "The stair", kind: steps, squares: G8-I12}
            gate: {name: "The gate", kind: gate, squares: G13-I13}
            bags: {name: "Sandbags", kind: sacks, squares: A7-D7}
          scenery: {wall: F8-F13 J8-J13 A8-E8 K8-O8 S8-X8 A4-O4 S4-X4, post: D17 B18}
          sides: [{name: The party, middle: H6}, {name: Sallowby, middle: H17, secret: true}]
        jobs:
          - name: "Carry out the gate"
            skills: [Athletics, Tradecraft, Pilot]
            size: large
            failing: "It is nine feet of iron, and they are all leaning on it."
            harm: knock
            easier: [{word: READY, text: "The pins slide out.", gives: a box}, {word: PUNT, text: "{eelman} has launched the old punt."}]
            done: "It is laid flat behind them. They turn, and go over it. *They are laid for good.*"
          - name: "Take the roll from him"
            ends_the_fight: true
            skills: [Charm, Interrogation, Skulduggery]
            size: small
            failing: "“You have left out the titles,” he says. He has it by heart."
            easier: [{word: HUSHED, text: "He is trying to stop.", gives: a box}, {word: TOLL, text: "He cannot help counting the bell."}]
            done: "He says instead what he did. The dead stop to hear."
          - &pin
            name: "Pin the windlass"
            skills: [Coordination, Awareness]
            failing: "The hole is beyond all those arms, and a bar comes round."
            harm: knock
            easier: [{word: TAR, text: "{keeper} holds the lamp."}, {word: SPADE, text: "{farmhand} wedges it with his spade.", gives: a box}]
            done: "It bends, and holds."
          - name: "Hold the line back"
            skills: [Resolve, Toughness]
            failing: "You forget which of them you are."
            harm: fright
            easier: [{word: BARS, text: "{master} takes his mother's hand, and pulls.", gives: a box}, {word: LAMP, text: "{midwife} tells four of them to stand still."}]
            done: "You feel how near the lights looked. They stop. Any child in the gap is handed out."
        foes: {foe: Press Ganger, name: "dyke bailiff", plural: "dyke bailiffs", weapon: "Clay Spade", gives_up: "on hearing what he did. They are sworn to guard the gate."}
        turn: {round: 3, text: "The knocking starts, in every plank and tooth.", remedy: "Ask who is there, and hear them out."}
        magick:
          - {spells: [Corrosion, Reshape Metal, Open Sesame, Walk Upon Water], text: "It fills a box of carrying out the gate."}
        won: "The note of the sea changes. An inch of wet timber shows above it."
        lost: "“There,” says {warden}. “I should have done that the first time.” They file past him, and a thin bright line appears between the doors."
      if midwife:
        name: "Supper Time"
        at: stair
        when: "At step 6. Each wrong name has cost a round, down to three."
        rounds_vary: [-1, -2]
        minutes: 25
        finale: true
        read: >-
          The stair has been laid with five bowls. “Boys!” calls an old
          woman. “It's going cold!” The dead come on,
          through the supper, in water that boils with eels.
        rounds: 5
        need: 2
        goal: "the sea doors hold until the ebb"
        ground: *doors
        jobs:
          - name: "Have her send them to bed"
            skills: [Bargain, Charm, Scrutinize]
            size: large
            failing: "“When they've eaten,” she says."
            easier: [{word: READY, text: "They can promise her a grave in Sallowby."}, {word: HUSHED, text: "She only laid the table to say goodbye.", gives: a box}]
            done: "“Go back to bed,” she says. “I'll be up directly.” *They are laid for good.*"
          - name: "Serve all sixty-three"
            ends_the_fight: true
            skills: [Survival, Leadership, Alchemy]
            failing: "You have to look at the ones who get none."
            harm: fright
            easier: [{word: TOLL, text: "There is ham left from the funeral.", gives: a box}, {word: PUNT, text: "{eelman} empties the smokehouse."}]
            done: "Nobody has a hand free, so each must be fed. That stops the line."
          - *pin
          - name: "Pull with her sons"
            skills: [Athletics, Resolve]
            failing: "You take hold, and are on the bottom with the youngest, for forty years, awake."
            harm: fright
            easier: [{word: BARS, text: "{master} steps into the gap, and digs in.", gives: a box}, {word: ORDERS, text: "{warden} brings his diggers, and a rope."}]
            done: "The four have been leaning back for miles. The line sags. Any child in the gap is handed out."
        foes: {foe: Feral Dog, name: "fat eel", plural: "fat eels", weapon: "Teeth", gives_up: "when supper is served, for the scraps."}
        turn: {round: 3, text: "Her side gives way, and she slides down the steps among their feet.", remedy: "Go in, and hold her head up."}
        magick:
          - {spells: [Lay on Hands, Bereavement, Vow of Fealty], text: "It fills a box of sending them to bed."}
        won: "The note of the sea changes. One bowl is still on its step, empty."
        lost: "She holds out her arms. They cannot stop, with so many hands pulling. A thin bright line appears between the doors."
      if master:
        name: "All of Us or None"
        at: stair
        when: "At step 6. Each wrong name has cost a round, down to three."
        rounds_vary: [-1, -2]
        minutes: 25
        finale: true
        read: >-
          A grey man is being led down the stair by his left arm.
          “This way,” he calls, in a woman's voice. “I've got him.” The line
          bends as it climbs, so that the gap comes first.
        rounds: 5
        need: 2
        goal: "the sea doors hold until the ebb"
        ground: *doors
        jobs:
          - name: "Tell her that he got through"
            skills: [Charm, Education, Incantation]
            size: large
            failing: "“That's an old man,” she says. “Mine's nine.”"
            harm: fright
            easier: [{word: READY, text: "She respects a seal.", gives: a box}, {word: HUSHED, text: "He gets a word in, between hers."}]
            done: "“Did he?” she says. “Oh, did he?” The two sides of the gap reach across, and join. *They are laid for good.*"
          - name: "Prise off the hand"
            skills: [Athletics, Heal]
            failing: "You get one finger up, and she takes hold of you too."
            harm: knock
            easier: [{word: LAMP, text: "{midwife} knows where to press."}, {word: ORDERS, text: "{warden} has him round the waist.", gives: a box}]
            done: "The fingers are there, cold as a pump. At the thumb he drops, and the line has nobody to follow."
          - *pin
          - name: "Spoil the count"
            ends_the_fight: true
            skills: [Guile, Resolve, Gamble]
            size: small
            failing: "You slip in as an extra, and it comes out right."
            harm: fright
            easier: [{word: TOLL, text: "The passing bell puts them off."}, {word: PUNT, text: "{eelman} strikes up the haymaking song."}]
            done: "They make it sixty-five, and start again. Any child in the gap is handed out."
        foes: {foe: Drowned Sailor, name: "drowned neighbour", plural: "drowned neighbours", weapon: "Iron-Shod Clogs", gives_up: "when the count is spoilt."}
        turn: {round: 3, text: "Everyone's left hand is taken, by something that is trying to be helpful.", remedy: "Say whose child you are, and that you are expected home."}
        magick:
          - {spells: [Banishment, Dispel Magick, Cack-handed Grasp, Hush], text: "It fills a box of prising off the hand."}
        won: "The note of the sea changes. All along the dyke, people are holding hands."
        lost: "The gap comes up the stair and closes on him. Sixty-four of them walk to the windlass, and a thin bright line appears between the doors."

  handouts:
    notice:
      title: "To All Householders Below the Dyke"
      hand: print
      text: >-
        The persons in the fen are not to be touched, fed or dressed. Those who know them are asked
        not to wave. Locks have been tried, also chains, also a wall.


        HIGH WATER, noon and midnight. Punts only. The Wade and the foot of the Stair are covered.


        LOW WATER, dawn and dusk. The Wade may be walked. The fen drains at the Sluice.


        They move at the top of the night tide, while the calling lasts, and at no other time.


        Whoever has been speaking to the water: you are not in trouble. I only ask you to look at the
        mark on the dyke where the spring tide comes, and then at the height of your neighbours'
        windows.
      signed: "{keeper.full}, Keeper of the Sluice"
      clue: midnight
    inquest:
      title: "Inquest on the Parish of Sallowby"
      hand: ledger
      text: >-
        The Warden, sworn: had the watch, and one key. Saw nothing. They cannot have come within a
        mile of the dyke. Asked why he is hoarse, says a cold.


        The Sluice-Keeper, sworn: had the other key. Was holding a lamp for his wife. Thought once
        that he heard something, and was told not.


        The Midwife: too busy to attend.


        An eel-catcher, sworn: cannot say why they did not use the parish punt. Was sick.


        A boy, nine, not sworn: found on the Stair at dawn. Must have swum. Clothes dry, but for one
        sleeve. A stripe of rust down his chest and another down his back.


        FINDING: that none of Sallowby arrived, and nobody is to blame.
      signed: "By Order of the Water Court"
      clue: stripes
    skipping:
      title: "Who Got the Dead Up?"
      text: >-
        Who got the dead up, out of the wet? Stopping your mouth won't stop them yet.


        Called by name, they want the door. Carry it out, and they'll walk no more.


        Called to table, they'll stand till it's said, by the one that called them, Go to bed.


        Called by their own, they're one too few. Somebody tell them he got through.


        Salt, rush, candle, comb. How many steps till they get home? One, two, three, four . . .
      clue: rhyme

  rumours:
    - {text: "“Warden's boat goes out every night, and he comes home with blisters.”", truth: "True. He is mending the north bank, which he let rot."}
    - {text: "“There's something dripping in the midwife's back room, and it's got skin on.”", truth: "True. It is sheep's bladders."}
    - {text: "“Schoolmaster sleeps in the lock-up. Now what's he done?”", truth: "He pays to. He feels safer."}
    - {text: "“The eel man's had a shave. At his age, that's a woman.”", truth: "True. She is beside the gap."}
    - {text: "“It's the keeper. Born that very hour, and what's she made of, if not them?”", truth: "False. They never heard her voice, except for the first cry."}
    - {text: "“My mother said that gate was bent outward, the morning after, and the smith was paid to forget it.”", truth: "True, except that it was bent inward."}
  encounters:
    - {text: "A woman is scolding her water butt. She said something into it in her first year of marriage, and it has started coming out in the tea."}
    - {text: "A man is bricking up his garden gate, so that there will be nothing to open. He is on the wrong side, and has not yet noticed.", test: Tradecraft, difficulty: Easy, failing: "They help him to finish."}
    - {text: "A pedlar sells Genuine Sallowby Voices, a penny a bottle. He fills them himself, behind a shed, in falsetto.", test: Scrutinize, difficulty: Routine, failing: "They buy one. It says “Woe,” and then, “That'll do.”"}
    - {text: "A carter is loading a harpsichord, and has no room for his servant. She is holding the horse.", test: Intimidate, failing: "He drives off. She goes in, and starts on the grates."}
    - {text: "Wet footprints cross a kitchen, climb the stairs and stop beside a bed. They do not come out. The owner has been sleeping round the edge, so as not to crowd anybody."}
  walk_ons:
    - "A porter, who can show you the damp in the cellar, the pantry and both lungs."
    - "A turnkey with one customer, known as the gentleman."
    - "A thatcher, who has moved on to the roof with a week's food."
    - "A digger, asleep whenever not being spoken to."
    - "A gutter of eels, with an operation to describe first."
    - "A reed-cutter who waves to the dead every morning, in spite of the notice."
  what_if:
    - they: "follow a suspect at midnight"
      then:
        if warden: "It uses the tide, and in that fog takes Hard Stealth. The innocent go where their pages say. {warden} rows out of sight, and the puddles begin to shiver."
        if midwife: "It uses the tide, and in that fog takes Hard Stealth. The innocent go where their pages say. {midwife} locks the gate behind her, and the puddles begin to shiver."
        if master: "It uses the tide, and in that fog takes Hard Stealth. The innocent go where their pages say. {master} leaves his cell arm first, and the puddles begin to shiver."
    - {they: "lock up all four, or kill the caller", then: "The fen has a fortnight of calling in it, and says it over by itself. The dead keep coming. With the caller dead, that voice comes from the water at {@last}, and can still be talked to."}
    - {they: "burn, chain or cut down the dead", then: "They are too wet to burn, and chains come undone. A felled one is carried by its neighbours. All sixty-three feel it: rub out {SPADE}, and whoever did it gains 2 Corruption."}
    - {they: "wreck the windlass, or wall it up", then: "{keeper} will fight them. With no windlass the fen cannot drain, and the village drowns in a week instead. A wall is taken down, and stacked: it is worth one box of pinning."}
    - {they: "take the gate off early", then: {if warden: "It takes a low water, and is worth {READY}. The dead must be there to see it laid down, on the tide that they died on.", else: "The dead are obliged, and come on. It is not what they were called for."}}
    - {they: "empty the village", then: "The inland road is under water, and the Hall holds half. Challenging Leadership and a tide get the rest on to the dyke. If the doors open then, only the houses drown."}
    - {they: "have an innocent call them back", then: "The dead go to whoever wants it most, and nobody wants them gone as much as one person wants them here. It only hurries them, like a wrong name."}
    - {they: "get all four into one room", then: "Nobody speaks for some time. If the party tells any one's secret, the other three say, “No, it was me.” Tick {PUNT}, {LAMP}, {ORDERS} and {BARS}. It takes a tide to arrange, and the caller still says nothing of the calling."}
    - {they: "search or rob a suspect", then: {if warden: "Hard Skulduggery gets the hearth-roll out of {warden}'s coat, damp, with every name ticked. He has it by heart, and soon a copy. The others carry only keepsakes.", else: "They get keepsakes, and perhaps a key. The caller needs nothing but a mouth."}}
    - {they: "try the rhyme's remedies early", then: "Nothing lays the dead until they reach the gate, on the spring tide. To any verse, {wife} says, “That's nice. Tell us when we get there.”"}
    - {they: "stand in the gap", then: "Both hands take hold, feel the fingers over, and let go. Tick the Ear."}
    - {they: "go to the water at step 2 to catch the caller", then: "The rings come from a different place each night, a mile off in fog. The way to get near is to stalk the light at {@walking}, or to follow one suspect from the door."}
    - {they: "send for help, or leave", then: "The law here is {warden}, and the nearest priest is three days off. The dyke top is dry to the next parish: let them hear ending 3 from there."}

  endings:
    - name: "Sallowby Goes Home"
      when: "The doors hold, and the dead are laid for good."
      text:
        if warden: "In the morning there are sixty-three sets of footprints across the gate, all going home. Everyone sleeps until noon, and nobody knocks. The stair is left open, and the sheep get everywhere. With {PUNT}, the eel-catcher is found to have said goodbye. With {HURDLE}, the blind man lives two more years, and tells everyone that his daughter carried him."
        if midwife: "By morning the fen is empty. She lasts until harvest, and {keeper} nurses her, knowing everything. When the coffin is tipped over the side at Sallowby it does not drop. It is taken, level, by the four corners. With {HURDLE}, the blind man lives two more years, and tells everyone that his daughter carried him."
        if master: "“I got here, Mam,” he says. “It counts.” The line goes down like tired people into bed. Somebody lends him a sleeve, and for the first time in forty years his hand dries. With {PUNT}, the eel-catcher is found to have said goodbye. With {HURDLE}, the blind man lives two more years, and tells everyone that his daughter carried him."
      points: 150
      returns: {who: keeper, news: "{keeper} handed on her sluice, shut, and has gone to see what hills are like.", does: "Once, she gets them across any water, or through any lock that has to do with it."}
    - name: "Until the Next Spring Tide"
      when: "The doors hold, but the dead are not laid."
      text:
        if warden: "{warden} has a stroke before dawn, and the village burns his papers. So the dead are never answered. They stay where they stopped, and every spring tide they knock. Within a year half the houses are empty. The party will always ask people to call out when they come to the door."
        if midwife: "The rest sink back. Four do not. She is dead within the week, and the village buries her in dry ground, out of spite. The four stand at the graveyard wall. When the party next passes they are still there, cracking in the sun, and the tallest is holding his cap."
        if master: "The dead draw off with the ebb. He asks the party to sit up with him, and they shut their eyes only once. The bolts are drawn, the bed is wet, and out on the fen a line is going away with no gap in it. Ask whose left hand has not been warm since."
      points: 100
      returns: {who: eelman, news: "{eelman} gave up eels, and goes about with a comb in his pocket and a mended bucket.", does: "Once, he listens to a pond or a well for them, and tells them what was last said over it."}
    - name: "Sallowby and Dykefoot"
      when: "The sea doors open."
      text:
        if warden: "It takes a quarter of an hour. Ask each player whom they get on to the dyke. They spend the night there, hearing whoever is left beat on the undersides of the roofs. {warden} goes up and down with his key, asking if there is anything that he can open."
        if midwife: "It takes a quarter of an hour. Ask each player whom they get on to the dyke. Nearly everyone under that flat bright water was brought into the world by one woman. She is a little way along the bank, quite dry, asking if anyone has seen her boys."
        if master: "It takes a quarter of an hour. Ask each player whom they get on to the dyke. At low water the rest are standing in their street, hand in hand, in their nightshirts. They are facing inland. They have left a gap."
      points: 50
      returns: {who: girl, news: "{girl} was the thinnest in her village, and got out through a skylight. She keeps one hand in her pocket.", does: "Once, she tells them what the dead nearby are saying, whether or not they wish to know."}
