The Water Gate:
  shape: siege
  blurb: "A starving river fortress must hold for three more nights, with five posts and people enough for three. Somebody inside has sold a door."
  known_as: [siege]
  titles: ["The Dark of the Moon", "Three Doors on the River", "A Lamp for the Margrave"]
  terrain: river
  truths: [list, orchard, roll]

  what:
    if list: >-
      The Margrave has three nights before the relief comes, and will attack on each. The first two
      are to wear the garrison out. On the third, {quartermaster.full}, the quartermaster, will raise
      {@gate} for him. {quartermaster} drew up the list of sixty useless mouths who were put out to
      starve on {@eyot}. He did it honestly, and his wife came fifty-ninth. The price is one
      safe-conduct. The arrow says just what it means: hunger has spoilt his eyes for reading a far
      lamp, so his answers come that way, and this one fell short.
    if orchard: >-
      The Margrave has three nights before the relief comes, and will attack on each. The first two
      are to wear the garrison out. On the third, {gunner.full}, the master gunner, will spike her
      guns and open the sally port under {@battery}, for four thousand crowns. She is fifty-five,
      is owed fourteen months' pay, and wants a house with an orchard. She has sold two fortresses
      before. The arrow was her idea: it was meant to be found, and to draw every spare pike to
      {@gate}.
    if roll: >-
      The Margrave has three nights before the relief comes, and will attack on each. The first two
      are to wear the garrison out. On the third, {chaplain.full}, the chaplain, will open the
      slipway of {@chapel}. He promised three hundred dying soldiers a grave, and gave them the
      river. The Margrave's conjuror has mustered them, they call to him that they are cold, and he
      means to let them come home. The boats will follow them in. The arrow was meant to be found,
      and to draw every spare pike to {@gate}.
  so_far:
    - "At harvest the Margrave sat down round the fortress. Nine hundred are left inside, and every officer above {captain} is dead."
    - "In the sixth week sixty useless mouths were put out. He would not let them pass, and they have been on {eyot} ever since."
    - if list: "A fortnight ago {quartermaster} saw that his wife had stopped standing up to wave. He took a lamp up {tower}."
      if orchard: "A fortnight ago {gunner} asked once more about her pay, and was thanked for her loyalty. She took a lamp up {tower}."
      if roll: "A fortnight ago the dead began answering {chaplain}'s prayers, by name. He took a lamp up {tower}."
    - "On Sunday the boatman who collects the traitor's letters ran aground. Today came the arrow, and the lamp will not be risked again."
  running: >-
    Each day, let them go anywhere and talk to anyone, but do only two things marked *Work*: there
    are far more than six. At dusk read the signs, and have them place everyone. Then tell the
    assaults, weakest first, and play the one where they stand. If walls and companies would have
    held without them, a lost scene does not lose the post. An assault on a post already lost is
    not made. Give the first day an hour, and the others less.
  short_game: "{captain} asks them to stand in {@breach} on the first night. Settle the second by numbers alone. The pike, the bakehouse and {@eyot} are each one Work and one Standard test of a skill that suits. A traitor shown the proof gives in."
  opening: >-
    On the hundred and eleventh day of the siege they serve the colonel's saddle. You are still
    chewing when an arrow drops into the yard with something tied to it, and nine soldiers fight
    for it, hoping for sausage. It is a note. {captain.full}, who commands because everyone above
    her is dead, shows it to you behind a shut door. YOUR LAMP READ. WATER GATE, DARK OF MOON, AS
    AGREED. “That's the third night from now,” she says. “The relief barges come the morning after,
    and he knows it, so he'll try us every night. I have five posts, people for three, a traitor
    and no officers. You are now my officers.” Her stomach growls.

  hooks:
    Academic:
      - "You worked out for {captain} the day on which the bread would end, to take your mind off food. She now believes that you can work out anything."
      - "You came to consult one book, and have since eaten its binding. The Margrave burns people of your opinions, and he has a list."
    Commoner:
      - "Nobody lowers their voice for you. {captain} has noticed this, and has offered you an extra ounce of bread a day."
      - "You were in a town that the Margrave took, six years ago, under a floor. You heard all three days of it."
    Knave:
      - "You were caught eating a garrison candle, which is a hanging matter. {captain} would sooner have the use of you."
      - "You have tried every way out of this fortress, and there is none. If it falls, it falls with you inside."
    Ranger:
      - "You brought word of the relief through the Margrave's pickets. You told these people to hold on, and they have lost forty since."
      - "You guided twelve families in here ahead of the army, and told them that it was the safe place. They still nod to you in the bread queue."
    Socialite:
      - "You know a false face, {captain} says. Besides, the Margrave has heard what you said about his chin."
      - "You came for one dinner, and the gates shut during the fish. Fourteen sat down to it. Twelve are dead, and the thirteenth is {captain}."
    Warrior:
      - "You have held the breach twice, and will not have it sold behind your back."
      - "Your friend died on the river wall in the ninth week and left you a crust, saved for the day of the relief. You mean to eat it then."
  moments:
    Academic:
      - {at: stores, text: "{quartermaster} asks {hero} to check his ranking of the useless mouths. There is one slip in it, and without the slip his wife would have been sixty-first. Is he told?"}
      - {at: tower, text: "From here {hero} can see that the Margrave's biggest gun is laid by the book, and knows the book. One Work, moving a flag, has it shelling a dunghill: take 1 off every assault on {@breach}."}
    Commoner:
      - {at: breach, text: "An enemy sapper calls across in the accent of {hero}'s own parish, asks after people, and throws over a sausage. It is one bread, or one very good evening. Who else saw?"}
      - {at: stores, text: "The queue has chosen {hero} to ask whether the forty barrels are real. They will believe the answer."}
    Knave:
      - {at: gate, text: "{boatman} murmurs to {hero} that his boat would carry two, and that he knows the password. The offer stands until the last dusk. Ask for the answer then, in front of everyone."}
      - {at: battery, text: "{hero} knows the look of someone standing on a hiding place, and {gunner} has it. She knows that look too, and offers a cup of real milk. What does it buy?"}
    Ranger:
      - {at: tower, text: "Duck get up from the reeds, and {hero} knows what put them up. Once, after everyone is placed, {hero} may move one company. What taught {hero} to watch the birds?"}
      - {at: gate, text: "{hero} can see where the eels lie, a yard from where {corporal} has fished for sixteen weeks. Is he told, or is the hook moved while he sleeps? Either way he is won over."}
    Socialite:
      - {at: keep, text: "The Margrave's herald, who has dined with {hero}, comes to offer terms and eats a chicken while he waits. {captain} asks {hero} to answer. If the table laughs or cheers, every company fights as if fed tonight."}
      - {at: chapel, text: "A dying musketeer takes {hero} for someone from home, and asks how the plums did."}
    Warrior:
      - {at: breach, text: "A pikeman of sixteen asks {hero} where one should stand so as not to be killed. There is such a place, and somebody else is in it. What is he told? Bring him back on the last night."}
      - {at: keep, text: "{captain} asks {hero}, with the door shut, how one knows when to surrender. She has never seen it done."}
  newcomer: {at: stores, text: "{visitor} is in the bread queue, two stone lighter, and has been meaning to say hello since harvest."}

  clock:
    name: The moon
    public: "Three days and three nights. There is time for two pieces of work each day."
    ticks: "A morning or an afternoon passes with each Work, however many share it. Looking and talking take no time. One spent asleep instead clears all Peril. A night passes when its assaults are settled."
    steps:
      - {label: First morning, text: "Bread is four ounces. {captain} walks them round the five posts."}
      - {label: First afternoon, text: "A herald offers terms: the officers' lives, and soup."}
      - {label: First night, text: "The moon is a rind. Drums, from the landward side."}
      - {label: Second morning, text: "Word of a traitor is out. A lamp-trimmer is nearly hanged by his own company. Fog lies on the river all day, thick enough to reach {@eyot}."}
      - label: Second afternoon
        text:
          if list: "Through a gap in the fog, an officer is seen on {eyot}, asking names. He gives one woman a blanket, and lifts his hat to the wall."
          if orchard: "Through a gap in the fog, an iron-bound chest is seen on the far landing. {corporal} saw it outside his second siege, the day before it fell."
          if roll: "Through a gap in the fog they see the Margrave's boom, where the garrison's dead have lain heaped since autumn. It is clean."
      - {label: Second night, text: "The moon is a nail paring. Something upstream smells of pitch."}
      - {label: Third morning, text: "The relief's guns can be heard, a long way down. Fog again, until noon."}
      - {label: Third afternoon, text: "{captain} has a warrant written out, all but one line. “All three were kind to me when I was an ensign. Say it quickly.”"}
      - {label: Third night, text: "No moon. With {LAMP}, one assault does not come. Settle the other posts first, and then play {@sold_door}, wherever they stand."}
      - {label: Dawn, text: "Eight barges come round the bend, and look to see whose flag it is."}
  tracks:
    - name: Bread
      boxes: 9
      text: "Each night, tick one for every company that is fed. One that is not is worth 1 less. Food that is found rubs ticks out, or adds boxes."
      empty: "Nobody is fed, and each character takes 1d10+1 Peril at dawn."
    - name: Powder
      boxes: 3
      text: "Once they have heard an assault, they may spend powder. Each box adds 1 to that post, for that night."
      empty: "The guns are loaded with noise."
  words:
    COLOURS: "The Ninth Company has stood up."
    PADDLES: "The washerwomen will fight."
    RAMMERS: "The gun crews will leave their guns."
    MOUTHS: "The useless mouths are back inside."
    RUBBLE: "The walls of {breach} are worth 2."
    WEDGED: "They have walled up the door that was sold."
    WHISTLE: "{corporal} will come when he is called."
    PROOF: "They hold the traitor's price."
    IRONS: "The traitor is locked up, or has given in."
    LAMP: "A false signal has gone. The players strike out one assault of the last night, but not the strongest."
    BEAN: "They left a blind man his broth."

  conclusions:
    traitor:
      if list: "{quartermaster} is the traitor."
      if orchard: "{gunner} is the traitor."
      if roll: "{chaplain} is the traitor."
    door:
      if list: "The door that is sold really is {gate}."
      if orchard: "The door that is sold is the sally port, under {battery}."
      if roll: "The door that is sold is the slipway, in {chapel}."
    signs: "The Margrave's gear shows where he will come, and his beer how hard."
  clues:
    duties: {text: "Of the three with keys, {chaplain} is in public at dusk, {quartermaster} at midnight and {gunner} at dawn.", proves: [traitor]}
    first_hour:
      proves: [traitor]
      text:
        if list: "The lamp has shown at dusk, which clears {chaplain}."
        if orchard: "The lamp has shown at midnight, which clears {quartermaster}."
        if roll: "The lamp has shown at dawn, which clears {gunner}."
    second_hour:
      proves: [traitor]
      text:
        if list: "The lamp has shown at dawn, which clears {gunner}."
        if orchard: "The lamp has shown at dusk, which clears {chaplain}."
        if roll: "The lamp has shown at midnight, which clears {quartermaster}."
    price:
      proves: [traitor]
      text:
        if list: "The price is a safe-conduct for one lame woman."
        if orchard: "The price is four thousand crowns."
        if roll: "The price is three hundred dead, let in from the cold."
    oiled:
      proves: [door]
      text:
        if list: "The gate's windlass has been greased."
        if orchard: "The sally port's bolts have been greased."
        if roll: "The slipway has been fitted with footholds."
    spared:
      proves: [door]
      text:
        if list: "No shot has touched {gate} for a fortnight."
        if orchard: "No shot has touched {battery} for a fortnight."
        if roll: "No shot has touched {chapel} for a fortnight."
    drill:
      proves: [door]
      text:
        if list: "The enemy's boatmen practise rowing with their heads down."
        if orchard: "The enemy practises climbing steps in stockinged feet."
        if roll: "The enemy's boats practise following something slow."
    arrow:
      if list: {text: "The arrow was aimed at a private corner, and fell short.", proves: [door]}
      else: {text: "The arrow was aimed to be found.", proves: [door]}
    notes: {text: "The colonel's notes say what each kind of gear is for.", proves: [signs]}
    beer: {text: "A barrel of beer is 1 of strength. No beer, no assault.", proves: [signs]}
    band: {text: "Whatever is done to music is a feint.", proves: [signs]}

  # A `river` would be drawn through the fortress, and this one is too wide for that.
  map: {kind: town, size: village, walled: true, water: coast, sea_wall: true, besieged: trenches}

  siege:
    falls: 3
    posts:
      breach: {strength: 0, lost: "The lanes are barricaded, with part of the granary on the wrong side. Tick three bread."}
      tower: {strength: 1, lost: "Nobody can see into his lines. Leave the barrels out of the signs."}
      gate: {strength: 2, lost: "The barge is gone, and with it any way to {eyot}."}
      battery: {strength: 2, lost: "So is the powder."}
      chapel: {strength: 1, lost: "The sick are prisoners, and nobody's wounds are treated again."}
    companies:
      - {name: the Pikes, strength: 3, text: "They lean on them."}
      - {name: the Musketeers, strength: 2, text: "They have eaten their slings."}
      - {name: the Cooks and Clerks, strength: 1, text: "Neither has had work for some time."}
      - {name: the Ninth Company, strength: 2, needs: COLOURS, text: "Seven, who count themselves as ninety."}
      - {name: the Washerwomen, strength: 2, needs: PADDLES, text: "They bring the coppers, boiling."}
      - {name: the Gun Crews, strength: 1, needs: RAMMERS, text: "Too deaf to hear a retreat."}
      - {name: the Useless Mouths, strength: 2, needs: MOUTHS, text: "They need no bread. They have got out of the way of it."}
    nights:
      - name: The first night
        signs:
          if list: "Ladders lie in the trenches, by five barrels. On the far bank men are rubbing each other with grease, by five more. Punts are rowed up and down, to a band."
          if orchard: "Ladders lie in the trenches, by five barrels. Punts are drawn up in the reeds, by four more. Oxen and chains are paraded along the far bank, to a band."
          if roll: "Ladders lie in the trenches, by five barrels. Oxen are being shod, by a heap of chain and five more. Greased men dive off the far landing, to a band."
        assaults:
          - {post: breach, strength: 5, text: "Volunteers, each promised a farm.", scene: forlorn_hope}
          - {only: [list], post: battery, strength: 5, text: "Swimmers come up the steps, with nowhere on them to take hold."}
          - {only: [orchard], post: chapel, strength: 4, text: "Punts nose in at the slipway, pretending to be corpses."}
          - {only: [roll], post: gate, strength: 5, text: "Grapnels bite the grating, and forty oxen walk away with the other end."}
      - name: The second night
        signs:
          if list: "Fog. Upstream there is a stink of pitch, and five barrels are heard rolling. Five more rumble down to the reeds, where poles knock on flat boards. Four go to the trenches. Oxen low, to a band."
          if orchard: "Fog. Upstream there is a stink of pitch, and five barrels are heard rolling. Six more go where chain clinks and something lows. Four go to the trenches. Poles splash in the reeds, to a band."
          if roll: "Fog. Upstream there is a stink of pitch, and five barrels are heard rolling. Six more go to a place that smells of goose. Four go to the trenches. Oxen low, to a band."
        assaults:
          - {post: tower, strength: 5, text: "A burning barge, steered for the timber shoring.", scene: fireship}
          - {post: breach, strength: 4, text: "Last night's survivors, promised two farms.", scene: forlorn_hope}
          - {only: [list], post: chapel, strength: 5, text: "Punts nose in at the slipway, pretending to be corpses."}
          - {only: [orchard], post: gate, strength: 6, text: "Grapnels bite the grating, and forty oxen walk away with the other end."}
          - {only: [roll], post: battery, strength: 6, text: "Swimmers come up the steps, with nowhere on them to take hold."}
      - name: The dark of the moon
        signs:
          if list: "Ladders, and five barrels. Pitch, and four. Grease, and five. Forty boats wait by eight barrels, with no gear in them at all."
          if orchard: "Ladders, and five barrels. Pitch, and four. Punts, and four. Forty boats wait by eight barrels, with no gear in them at all. Oxen parade, to a band."
          if roll: "Ladders, and five barrels. Pitch, and four. Oxen, and five. Forty boats wait, with no gear in them at all. Their seven barrels are poured into the river."
        assaults:
          - {post: breach, strength: 5, text: "His own guard, in clean collars.", scene: forlorn_hope}
          - {post: tower, strength: 4, text: "Fire rafts, by the dozen."}
          - {only: [list], post: battery, strength: 5, text: "The swimmers again, with hammers."}
          - {only: [orchard], post: chapel, strength: 4, text: "The punts again, making no pretence."}
          - {only: [roll], post: gate, strength: 5, text: "The oxen again, and better chain."}
          - {only: [list], post: gate, strength: 8, text: "The grating rises. Lost, this counts as two posts.", scene: sold_door}
          - {only: [orchard], post: battery, strength: 8, text: "The sally port opens. Lost, this counts as two posts.", scene: sold_door}
          - {only: [roll], post: chapel, strength: 7, text: "The dead come home. Lost, this counts as two posts.", scene: sold_door}

  places:
    keep:
      name: the Toll Keep
      note: where each night is planned
      minutes: 15
      map: {kind: keep, at: square}
      read: >-
        A square tower and a parade yard. The furniture has been burnt and the ivy eaten. Upstairs,
        the fortress is drawn in chalk on the floor, with musket balls for companies, and there are
        not enough balls. A dead colonel's hat hangs on the door.
      features:
        - name: the door
          text: "The day's *orders* are nailed to it, since somebody ate the paste."
          finds:
            - {text: "There are spare copies.", handout: orders}
        - name: the hat
          text: "Nobody has liked to move it."
          finds:
            - {text: "The colonel's *notes* are in the lining. {captain} mentions them at dusk, if nobody has looked.", handout: notebook}
        - name: the arrow
          text: "It is still in the yard, less its feathers."
          finds:
            - test: Simple Ranged
              difficulty: Routine
              clue: arrow
              text:
                if list: "A wet string. It was meant for the lane behind, where nobody goes."
                else: "A fine shot, into the one place where it was sure to be seen."
              failing: "They learn as much by trying the shot until their arms shake."
              harm: strain
        - name: the chalk plan
          text: "There are three *doors* on the river: the grating of {gate}, the sally port of {battery}, and the slipway of {chapel}. One key fits them all."
          finds:
            - {text: "*Work:* wall one up, and add 1 to that post's walls. There is mortar for only one. If it is the door that was sold:", gains: WEDGED}
      leads:
        one_name: "When they face the traitor with what they know."

    breach:
      name: the Breach
      note: a post, on the landward side
      minutes: 6
      map: {kind: breach, side: north}
      read: >-
        Thirty feet of wall have lain down in the ditch, and make a ramp that a cow could climb. It
        is stopped with doors, a pulpit and a harpsichord. The enemy's trenches are so near that you
        know his sentries' names. Behind them a chimney is smoking, and you can smell what it is
        baking.
      features:
        - name: the ramp
          text: "There is plenty of *stone*, and nobody who can lift it."
          finds:
            - {test: Warfare, text: "*Work:* a second wall, behind the first and out of his sight.", gains: RUBBLE, failing: "It is built, twice, the first time in the wrong place.", harm: ordeal}
        - name: the trenches
          text: "They talk all day over there."
          finds:
            - {test: Eavesdrop, difficulty: Routine, text: "The bandsmen are pleased with life. “If we're playing, nobody's dying.”", clue: band, failing: "They hear it, and then an hour on the subject of dumplings.", harm: strain}
        - name: the chimney
          text: "It is the Margrave's *bakehouse*, two hundred yards off. A drain comes up in its yard."
          finds:
            - "*Work:* go and fetch some. Getting in is easy. Getting back is {@bakehouse}."
        - name: the seven
          text: "The *Ninth Company* is sitting in a row behind the harpsichord. Their colours were cut up for bandages, and they have declined to get up since."
          finds:
            - {text: "*Work:* anything that a character truly values, tied to a pike for good. “We've followed stupider.”", gains: COLOURS}
      leads:
        forlorn_hope: "On any night that they stand here."
        bakehouse: "If they go for the bread."

    gate:
      name: the Water Gate
      note: a post, and a river door
      minutes: 8
      map: {kind: gate, at: water, side: south}
      read: >-
        An iron grating stands across a barge tunnel, with the river sliding through its teeth. Two
        tons of stone hang beside it, from a windlass. An old soldier is fishing off the ration
        barge, and a plump man in the toll cage is trying to look thinner.
      features:
        - name: the windlass
          text: "One *pin*, under a padlock, holds the weight. Draw it, and the gate goes up."
          finds:
            - if list: {text: "It has screamed like a pig for forty years. Today it does not even sigh. Someone has used a pound of *tallow* that they could have eaten.", clue: oiled}
              else: "Leant on, it screams like a pig. Nobody could raise this gate quietly, and nobody has tried to cure it."
        - name: the barge
          text: "It is exactly as wide as the arch, and would hold sixty. If the gate is to be walled up, it is moored outside first."
      leads:
        eyot: "One swimmer can get there and back after dusk, for 1d10+1 Peril and no Work. The barge needs fog."

    tower:
      name: the Widow Tower
      note: a post, at the upstream corner
      minutes: 8
      map: {kind: tower, at: water, side: south-west}
      read: >-
        The Margrave's gunners use this tower for practice. It stands on a crutch of ships' timbers,
        with its feet in the river and half its stair hanging over nothing. Every step can be seen
        from the far bank, where a man with a long musket has had breakfast.
      features:
        - name: the stair
          text: "Thirty-eight steps. After dark they are safe."
          finds:
            - {test: Stealth, difficulty: Routine, text: "By day, each puff of gun smoke is good for five.", failing: "They get up. He has two muskets.", harm: knock}
        - name: the top room
          text: "There is a ring of lamp *soot* on the river sill, where nobody inside the walls could see it. The whole siege lies below like a model."
          finds:
            - clue: spared
              text:
                if list: "Every post is white with fresh shot marks, but for {gate}. Moss is growing in its old ones."
                if orchard: "Every post is white with fresh shot marks, but for {battery}. Moss is growing in its old ones."
                if roll: "Every post is white with fresh shot marks, but for {chapel}. Moss is growing in its old ones."
            - {test: Scrutinize, text: "His draymen set down one barrel for each fifty men who are to attack, and none for the rest.", clue: beer, failing: "They see it, by staring until the far bank swims.", harm: strain}
        - name: the cellar
          text: "It is flooded. By the far wall a *pike* turns over, and goes on turning over for some time."
          finds:
            - "*Work:* go in after it."
      magick:
        - text:
            if roll: "A caster feels a spell lying along the river bed, as wide as a parade ground, and something dressing its ranks."
            else: "A caster can feel that the Margrave's conjuror is a fraud. One spell shown from here makes his men thoughtful: take 1 off one assault tonight. It works once."
      leads:
        cellar_pike: "If they go fishing."
        fireship: "If they stand here on the second night."

    battery:
      name: the Otter Battery
      note: a post, and a river door
      minutes: 10
      map: {kind: battery, at: water}
      read: >-
        Six bronze guns stand behind baskets of earth, each with a name chalked on it: Aunt Maud,
        Aunt Win, and so on. Their crews lie about like dropped washing. Nineteen steps go down
        outside to the water, and a brick passage goes down inside, to the magazine.
      features:
        - name: the sally port
          text: "An iron door at the foot of the steps. It opens on the *magazine* passage, where one spark would do."
          finds:
            - if orchard: {text: "Its bolts look rusty, and slide like butter. The rust is *brick dust*, stuck on with grease.", clue: oiled}
              else: "Its bolts are rusted into one piece with the door."
        - name: the magazine
          text: "{gunner} takes a sack in there daily, and is heard saying, “Not long now, my handsome.”"
          finds:
            - "*Work:* search it. Her handsome is the regimental *goat*, posted as eaten. It would make two bread, and lose them the gun crews for good."
            - {only: [orchard], text: "The same search turns up a trunk, packed and corded. In it are six iron spikes, and half a banker's *bill* for four thousand crowns.", gains: PROOF, clue: price}
        - name: the crews
          text: "They are excused the walls, being craftsmen, and will bet on anything."
          finds:
            - {test: Gamble, text: "*Work:* play them for their nights.", gains: RAMMERS, failing: "They come, but have won the party's bread: tick one."}
        - name: the sweepings
          text: "Sixteen weeks of spilt powder lie between the bricks."
          finds:
            - {test: Alchemy, text: "*Work:* sifted and dried, it makes three more boxes of powder.", failing: "It makes two, and takes their eyebrows.", harm: knock}
      later:
        8: {if orchard: "Unless she is in irons, {gunner} has given her crews the night off, and each a small present."}

    chapel:
      name: the Ferry Chapel
      note: a post, and a river door
      minutes: 10
      map: {kind: chapel, at: water, side: south-east}
      read: >-
        The sick lie in rows on the floor, the pews having gone for firewood. The last six beds are
        curtained off. Behind the altar is a hatch, where the dead are given to the river. In the
        vestry, women are boiling bandages and skimming the pot for supper.
      features:
        - name: the slipway
          text: "Its boards have been polished by three hundred passengers, all going one way."
          finds:
            - if roll: {text: "Somebody has nailed *battens* across it, below the waterline, like a hen's ladder.", clue: oiled}
              else: "It is as slick as glass. Nobody could come up it without hooks."
        - name: the curtain
          text: "“Catching,” says {chaplain}. He sleeps behind it."
          finds:
            - "*Work:* search. The six are *bolsters*, and draw bread for the living. Stopping it makes one bread, and costs 2 Corruption."
            - {only: [roll], text: "The same search finds a *muster roll* of the dead, under the Margrave's seal. It drips, and will not stop.", gains: PROOF, clue: price}
        - name: the linen basket
          text: "A mortar *bomb* lies in it, with its fuse gone out, or nearly."
          finds:
            - {test: Coordination, text: "*Work:* walk it to the river, like a full basin.", gains: PADDLES, failing: "It fizzes, and is bowled. It bursts a little early.", harm: hurt}
      magick:
        - {text: "Any spell that eases the ward gets twelve of the sick on their feet. They add 1 to this post's walls."}

    stores:
      name: the Long Granary
      note: in the middle of the fortress
      minutes: 10
      map: {kind: warehouse, at: square}
      read: >-
        Three floors of swept boards, a pair of scales and a queue. The bread is cut with a wire,
        into nine hundred pieces, and the crumbs are swept on to the scale with a feather. Everyone
        who reaches the hatch looks past it, at a padlocked cellar door, and seems to feel better.
      features:
        - name: the cellar and the desk
          text: "The *reserve* is forty barrels of flour. {quartermaster} flutters in front of it like a hen."
          finds:
            - "*Work:* search. Each barrel is an inch of flour, on *sand*. Skimmed, they make two bread. If the queue finds out, every company is worth 1 less that night."
            - {only: [list], text: "The same search finds that the seven-pound weight is hollow. In it is a *safe-conduct* for one woman, lame, under the Margrave's seal.", gains: PROOF, clue: price}
        - name: the queue
          text: "It knows everything, and has nothing else to do."
          finds:
            - {test: Rumor, difficulty: Routine, text: "Nobody has missed a burial, a weighing or a morning gun. Those three could be used as clocks.", clue: duties, failing: "They learn it, and it gets about that they are paid in cheese."}
        - name: the kerb
          text: "A *sapper* with bandaged eyes has set his broth down to cool. There is one whole bean in it. Nobody is looking."
          finds:
            - "Whoever drinks it clears all their Peril, and takes 3 Corruption."
            - {text: "Or they can nudge it against his hand.", gains: BEAN}
      later:
        7: "The wire has been changed for a finer one."

    eyot:
      name: the Eyot
      note: in midstream, off the map
      minutes: 8
      optional: true
      read: >-
        A strip of mud and willow, halfway between the armies. The willows have been peeled as high
        as a person can reach. People are sitting in holes, under roofs of plaited twig, and they
        look at you without reproach, which is hard to bear. One of them asks whether you have eaten.
      features:
        - name: the holes
          text: "Forty-one are alive: the old, the lame, a fiddler, a midwife. They have a *rota* for the dry one."
          finds:
            - "*Work:* bring them in, on a day of fog. It is {@ferrying}."
        - name: the view
          text: "They have had nothing to do for ten weeks but watch both sides."
          finds:
            - clue: drill
              text:
                if list: "Behind the point, forty boats practise rowing between two poles, with everyone's *head down*."
                if orchard: "Behind the point, men practise getting out of boats and up a flight of steps, in their *stockings*."
                if roll: "Behind the point, forty boats practise following a line of *bubbles*, at a walking pace."
            - {text: "“It's the barrels you want to count. We do it to pass the time.”", clue: beer}
        - name: the eel traps
          text: "They are made of hair, and badly."
          finds:
            - {test: Survival, text: "Set properly, they have made one bread by the time the party leaves.", failing: "The cold gets into their bones, for one eel like a bootlace.", harm: strain}
      leads:
        ferrying: "If they come with the barge."

  people:
    captain:
      role: who commands
      title: Captain
      sex: Female
      social_class: Aristocrat
      alignment: order
      disposition: Friendly
      at: keep
      look: "Twenty-six, in a dead colonel's breastplate padded out with a tablecloth. Loses the ends of her sentences."
      wants: "to hand the fortress to somebody senior, and then to sleep."
      says: "“Three people have a river key. If I lock up all three I lose bread, guns and hospital, and have a mutiny by... One name, please.”"
      hides: "She has the surrender written out. She will send it when two posts are lost, unless someone asks her not to."
      of_others: "“{quartermaster} won't be audited. {gunner} whispers in her magazine. {chaplain} can't look at me.”"
      asked:
        - {about: what needs doing, text: "“The Ninth won't stand up, and {breach} wants a wall. The washerwomen would fight, but there's a bomb. The gun crews are excused. We need bread, and powder, and there are those people on the... Two a day, if you don't sleep.”"}
        - {about: the eyot, text: "“I signed it. I thought he would let them through. Anyone would have...”"}
        - {about: the traitor's writing, text: "“I'd know all three hands. But anybody with sense would use capitals, and the other...”"}
        - {about: herself, text: "“I've no river key. And if I'd wanted to give the place away, I need only have...”"}
      won_over: {test: Leadership, text: "She burns the surrender, and takes a pike herself. She adds 1 to any post, each night."}
      threatened: "“Oh, would you? It's the big key, and the seal is in the hat.”"
      with_proof: {text: "For {PROOF}, or sightings of the lamp that clear the other two, she signs the warrant. If the name is right:", gains: IRONS}
    sergeant:
      role: of the Ninth Company
      title: Sergeant
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Unfriendly
      at: breach
      look: "Seated. Explains things with terrible patience."
      wants: "somebody to have noticed that there were ninety of them."
      says: "“Without colours we're only some people. You can't order some people anywhere.”"
      hides: "He cut the colours up himself, to bandage his brother, who died."
      of_others:
        if list: "“Gunner's belt is on the same hole as at harvest. Quartermaster's stopped going up to look at the island. Chaplain says my brother's asking after me.” The gunner has goat's milk, and the chaplain is being kind."
        if orchard: "“Gunner's belt is on the same hole as at harvest. Quartermaster's stopped going up to look at the island. Chaplain says my brother's asking after me.” The quartermaster is ashamed, and the chaplain is being kind."
        if roll: "“Gunner's belt is on the same hole as at harvest. Quartermaster's stopped going up to look at the island. Chaplain says my brother's asking after me.” The gunner has goat's milk, and the quartermaster is ashamed."
      asked:
        - {about: tonight, text: "“They'll come here. They always come here. It's where the hole is.”"}
        - {about: the drain, text: "“It'd pass you, now. It won't pass anyone who's had dinner.”"}
      won_over: {test: Charm, text: "*Work:* fetch {captain}, to name all ninety with her helmet off. The seven get up, by stages.", gains: COLOURS}
      threatened: "“You'd have to stand us against a wall. We shan't stand.”"
      with_proof: "“Sold? After what we paid for it?” He offers a firing party, seated."
    corporal:
      role: who keeps the gate
      title: Corporal
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: gate
      look: "Sixty, and one-eared. This is his fourth siege, and he ranks them."
      wants: "to catch one fish."
      says: {text: "“Count his beer. Barrel for every fifty men, and nobody storms sober. We lost my second siege by a door. Nice place.”", clue: beer}
      hides: "He leaves his post most days. There was a rumour of a nettle."
      of_others: "“It's never the one who complains. Mind, they all do.”"
      asked:
        - {about: the arrow, text: "“Might be true. Might be meant for us. Go up the tower, and see what he's being careful of.”"}
      won_over: {test: Survival, text: "Shown where the eels lie, he lands one. “Whistle, and I'll come.” He knows every drain.", gains: WHISTLE}
      threatened: "“I had that done to me in my third.”"
      with_proof: "“Don't hang them till they've sent one more message.”"
    boatman:
      role: the only prisoner
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: gate
      look: "Plump, and has noticed how the guards look at him. Keeps straightening his *hat*."
      wants: "not to be eaten."
      says: "“I was fishing.” *A lie:* he collects letters from a ledge, with a pole."
      hides: {text: "The last one is in his hat.", handout: letter}
      of_others: "“Never saw a face. Only a hand, and you've all got the same hands now.”"
      asked:
        - {about: the ledge, text: "“Foot of the tower. I only fetch. They don't tell the boat which door.”"}
      won_over:
        test: Interrogation
        clue: drill
        text:
          if list: "“We've been drilled to row with our heads down. Something low.”"
          if orchard: "“We've been drilled on steps. No boots, no iron, no pipes lit.”"
          if roll: "“We're to go second. Nobody'll say who's first. I've asked for a transfer.”"
      threatened: {text: "Asked what he weighs, he hands over the hat.", handout: letter}
      with_proof: "He knows the lamp code, a little: enough for NOT TONIGHT, misspelt. Nobody would be fooled."
    carter:
      role: the tower's sentry
      sex: Male
      social_class: Lowborn
      alignment: order
      at: tower
      look: "A grey-headed carter, who gives half his bread away. Says “steady” to himself, as to a horse."
      wants: "not to be asked what he saw."
      says: "“Nobody's been up. I'd have seen. Steady.”"
      hides: "*A lie:* he sleeps on watch, which is a hanging matter. Once he woke with the lamp going overhead, and lay still while its owner stepped over him."
      of_others: "“They've all three been good to me. I'd sooner it was nobody.”"
      asked:
        - {about: who comes here, text: "“Chaplain, to pray. Gunner, for the range. Quartermaster did, for the view. All by day, mind.”"}
        - {about: whose feet they were, text: "Once he has owned up: “Done up in sacking, like everybody's. I'd my eyes shut.”"}
      won_over:
        test: Charm
        clue: second_hour
        text:
          if list: "Promised silence, he tells. “It was just getting light. The morning gun woke me.”"
          if orchard: "Promised silence, he tells. “It was just getting dark. They were singing for the burial.”"
          if roll: "Promised silence, he tells. “Dead of night. They were ringing for the weighing.”"
      threatened: {text: "He asks someone to hold his bread, and tells the same in front of the provost. He hangs, unless they beg him off.", clue: second_hour}
      with_proof: {text: "Shown the soot, he sits down, and tells it.", clue: second_hour}
    gunner:
      role: the master gunner
      sex: Female
      social_class: Burgher
      alignment: chaos
      at: battery
      look: "Broad, and a little deaf, in unravelling green mittens. Lowers her voice to a shout."
      wants: "fourteen months' pay, and nobody in her magazine."
      says: "“WHAT? ONE ROUND A DAY, AT DAWN, AND I LAY IT MYSELF. HAUL OR GO AWAY.”"
      hides:
        if orchard: "The goat, which she will own to if pressed, so that they stop looking. Only proof gets the rest: she has sold the door, and has been eating the Margrave's biscuit for a fortnight."
        else: "The goat. He holds the rank of sergeant, and has a little embroidered coat."
      of_others:
        if orchard: "“IT SAYS THE WATER GATE, DOESN'T IT? PUT EVERYBODY THERE.”"
        else: "“ASK THE QUARTERMASTER WHAT HE WANTS WITH SO MUCH SAND.”"
      asked:
        - {about: her key, text: "“ROUND MY NECK. COME AND GET IT.” It has never been lent."}
        - {about: the lamp, text: "“THIRTY-EIGHT STEPS? WITH MY KNEES?” Her knees are excellent."}
        - about: the sally port
          text:
            if orchard: "“RUSTED SOLID. DON'T TOUCH IT, YOU'LL HAVE IT OFF.” *A lie*, and shown the grease she blames the crews."
            else: "“OPEN IT, AND YOU CAN KEEP IT.”"
        - about: the enemy's guns
          text:
            if orchard: "“CAN'T HIT ME. TOO WELL SITED.” *A lie:* they have not tried."
            else: "“THERE'S ONE PLACE HE KEEPS MISSING, AND HE'S NOT THAT BAD. GO UP THE TOWER.”"
      won_over: {test: Handle Animal, text: "She shows them the goat, and he takes to them. For his sake she lends her crews, with no Work.", gains: RAMMERS}
      threatened: "“I'VE BEEN SHOT AT BY EXPERTS.”"
      with_proof:
        if orchard: "She stops shouting. It turns out that she need not. Go to {@one_name}."
        else: "She asks for the traitor to be stood in front of Aunt Maud."
      fights_as: Mercenary
    chaplain:
      role: the chaplain
      sex: Male
      social_class: Lowborn
      alignment: order
      at: chapel
      look: "Long and hoarse. Folds any scrap of paper into a boat."
      wants: "to have kept one promise."
      says: "“I tell them all that they'll have a grave. Then at dusk I tip them out like slops.”"
      hides:
        if roll: "After midnight he calls names at the hatch, and something says, “Here.”"
        else: "He draws six dead men's bread for the sick, and expects to hang."
      of_others: "“{quartermaster} can see his wife from the wall. I don't know what to say to him.”"
      asked:
        - {about: his key, text: "“It hangs by my cot. I sleep so little that nobody could take it.”"}
        - about: the lamp
          text:
            if roll: "“I go up to pray.” Shown the battens, he says that the bearers kept slipping."
            else: "“I had one. We ate the oil.”"
        - about: the dead
          text:
            if roll: "“Three hundred and four. They don't complain.” He corrects himself. “Didn't.”"
            else: "“Three hundred and four. There is no earth here. I have looked.”"
      won_over:
        if roll: {test: Heal, text: "He treats all their wounds, and asks them to keep away on the last night."}
        else: {test: Heal, text: "He treats all their wounds, and owns to the bolsters."}
      threatened: "He confesses at once, to the bread."
      with_proof:
        if roll: "“They only want to come in.” Go to {@one_name}."
        else: "He asks to sit with the traitor."
      fights_as: Flagellant
    laundress:
      role: the eldest washerwoman
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: chapel
      look: "Three wars, and forearms like a bargee."
      wants: "that thing out of her basket."
      says: "“There's a week's wash under that. Shift it, and tell us who you want hit.”"
      hides: "She has been eating the starch."
      of_others:
        if list: "“Somebody's cuffs are all tallow. I don't say whose, they go in together.”"
        if orchard: "“Somebody's pockets have crumbs in. White ones. Couldn't say whose, the officers' go in together.”"
        if roll: "“Somebody's sleeves are wet to the shoulder, every morning. Couldn't say whose, the officers' go in together.”"
      won_over: {test: Bargain, text: "For sixteen weeks' washing money, in writing, they come with no Work.", gains: PADDLES}
      threatened: "“I did your shirts.”"
      with_proof: "She spits, carefully, away from the pot."
    quartermaster:
      role: the quartermaster
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: stores
      look: "Stooped and exact. Sucks a cherry stone, and has boiled his boots. Gives a figure in every sentence."
      wants: "the bread to come out even."
      says: "“The reserve is forty barrels. I weigh at midnight, before six witnesses.” They had not asked."
      hides:
        if list: "The sand; and that he has stopped being able to bear it. He has been saving his strength for one night, an ounce at a time."
        else: "The sand; and a letter from the Margrave, offering him his wife. He has not answered it, or burnt it."
      of_others: "“The chaplain's six worst cases have not varied by an ounce in five weeks. The gunner draws moss.” It is for her goat."
      asked:
        - {about: the list, text: "“I ranked everyone fairly. My wife came fifty-ninth. I checked it twice.”"}
        - {about: his key, text: "“One, iron, five ounces. It has not left me in a hundred and eleven days.”"}
        - about: the lamp
          text:
            if list: "“Lamps issued, nine. Returned, nine.” Asked about tallow, he blames rats, and gives no figure."
            else: "“Lamps issued, nine. Returned, eight. I have sent a memorandum.”"
      won_over: {test: Education, text: "Someone else can do long division. Between them they find one more bread."}
      threatened: "“There are nine hundred and four people here, and one who can make it come out.”"
      with_proof:
        if list: "He rules off the ledger. Go to {@one_name}."
        else: "He asks what the price was, and is quiet for some time."
      fights_as: Night Watchman
    wife:
      role: the fifty-ninth useless mouth
      kin: quartermaster
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: eyot
      look: "Grey and lame, and in charge. Speaks as though they had called at a bad time."
      wants: "all forty-one taken off, or none."
      says: "“Is he wearing his vest? He will have been fair, you know. It's a great fault.”"
      hides:
        if list: "An officer has told her that she will be fetched. She has not asked why, because she can guess."
        else: "She could have hidden her limp from the list, and did not. The next name down had children."
      of_others:
        clue: second_hour
        text:
          if list: "“We see your lamp very well from here. Last time was at *dawn*.”"
          if orchard: "“We see your lamp very well from here. Last time was at *dusk*.”"
          if roll: "“We see your lamp very well from here. Last time was at *midnight*, and the answer came from under the water.”"
      won_over: {test: Resolve, text: "They meet her eye, and do not make excuses. She will have everyone ready: fill a box of each job in {@ferrying}."}
      threatened: "“With what, dear?”"
      with_proof:
        if list: "“Take me to him.” She has never raised her voice to him, and will not need to."
        else: "“I am so glad,” she says, and is ashamed to have wondered."

  fights:
    forlorn_hope:
      name: The Forlorn Hope
      at: breach
      when: "They stand in the breach, on any night. If they have fought it already, use the numbers."
      minutes: 25
      likely: true
      distance: 12
      read: "The drums stop. A fire-pot sails over and bursts, and by its light the ditch is full of hats. They come up the ramp pink, stout and smelling of gravy. “Give over,” one calls. “There's soup for prisoners.” It is the foulest blow that anyone has aimed at you yet."
      foes: {foe: Deserter, name: stormer, plural: stormers, weapon: Half-pike, gives_up: "when the flag goes down.", beaten: "No farm is worth it."}
      wants: "To plant a flag on the pulpit, and keep it there for two rounds. The rest are waiting in the ditch to see it."
      ground:
        terrain: yard
        across: 22
        down: 16
        doorways: V5-V12 A8-A9
        features:
          ramp: {name: "The ramp", kind: rubble, squares: P5-V12}
          pulpit: {name: "The pulpit", kind: platform, squares: J7-L9}
          harpsichord: {name: "The harpsichord", kind: harpsichord, squares: K3-M4}
          doors: {name: "Barricade of doors", kind: door, effect: cover, squares: N10-N12 N5-N6}
          pot: {name: "Fire-pot", kind: fire, squares: J12-K13}
        scenery: {barrels: B2-D2, sacks: C15-F15}
        sides: [{name: The party, middle: G8}, {name: The foe, middle: S8, secret: true}]
      features:
        ramp: "Half speed. With {RUBBLE} it ends in a wall, and the party has a free round of shooting."
        pulpit: "Room for one, who has +10 to hit those below."
        harpsichord: "Cover, on castors. Sent down the ramp, it flattens all in a line who fail Coordination, with a great chord."
        doors: "Cover. One still opens, and they do not know which."
        pot: "Whoever is pushed into it catches fire."
      way_out: {test: Guile, text: "Cry that the mine is lit, and all run. So do they, and nothing will get them back up tonight.", failing: "The garrison believes it too, and the party is alone for a round."}
      twist: "In the second round a haversack bursts, and there is a ham on the ground. Every defender in sight stops fighting to look at it, until somebody sits on it or throws it back."
      won: "The post holds. They leave their haversacks: one bread, the first time."
      lost: "The flag goes up. The party is dragged clear by the heels, and wakes in {@keep}."
    cellar_pike:
      name: The Cellar Pike
      at: tower
      when: "They go into the cellar after it."
      minutes: 15
      optional: true
      danger: easy
      distance: 5
      read: "The water is chest deep, and so cold that it rings. One family has done well out of this siege, and has lost all fear of people. A ripple starts from the far wall. There is a uniform button grown into its lip. You are about to be eaten, and your mouth is watering."
      foes: {foe: Old Pike, name: cellar pike, plural: cellar pike, weapon: Jaws, beaten: "It makes for the grating."}
      wants: "A leg."
      ground:
        terrain: hall
        across: 16
        down: 12
        flooded: true
        doorways: false
        features:
          water: {name: "Deep water", kind: pool, squares: K9-O11}
          steps: {name: "The steps", kind: steps, squares: B6-D7}
          pillars: {name: "Pillars", kind: pillars, squares: F3 K3 F10 I9}
          grating: {name: "Broken grating", kind: grating, squares: P5-P7}
        sides: [{name: The party, middle: G6}, {name: The foe, middle: L6, secret: true}]
      features:
        water: "Here it is over their heads. The rest of the floor is flooded too: people move at half speed, and pike do not."
        steps: "A pike dragged here is helpless."
        pillars: "With a back to one, nobody is taken by surprise."
        grating: "The way to the river. An action blocks it."
      way_out: {test: Survival, text: "A noose, a pole, and somebody's bare foot for bait. It is won without a blow.", failing: "The bait is taken.", harm: knock}
      twist: "A shot hits the tower, and the lantern falls in. Go by the ripples: −10 to hit."
      won: {text: "Three bread, as soup. The garrison knows very well what it fattened on, and asks for more. {corporal}, allowed to hold it, is theirs for life.", gains: WHISTLE}
      lost: "It lets go to get a better grip, and the surge washes them on to the steps. The Work is wasted."

  chases:
    bakehouse:
      name: The Margrave's Bakehouse
      at: breach
      when: "They have come up the drain, and filled their sacks."
      minutes: 15
      optional: true
      read: "The loaves are hot through the sacking. A baker comes in backwards with a tray, turns round, and looks at you, and you see what you must look like. Then he fills his lungs. The drain is too tight for the sacks. It will have to be the open, on these legs."
      foes: {foe: Night Watchman, name: picket, plural: pickets, weapon: Halberd, gives_up: "within musket shot of the wall."}
      party: quarry
      hazards:
        - {test: Resolve, text: "The smell. It is right beside their heads.", failing: "They stop, and eat, and cannot help it."}
        - {test: Disguise, text: "A lane of tents, where they might pass for a fatigue party.", failing: "Nobody in this army is that shape."}
        - {test: Athletics, text: "The front trench, five feet wide. At harvest it would have been nothing.", failing: "They catch the far side with their ribs.", harm: knock}
        - {test: Toughness, text: "The ramp, with the whole garrison whispering them on.", failing: "Black spots swarm, and they finish on all fours.", harm: strain}
      won: "Five bread. It is carried to {@stores} under guard, with hats off."
      lost: "They get home by dropping the sacks. What is inside their shirts makes one bread. Anyone caught is fed a large dinner in view of the wall, and sent back to describe it."

  intrigues:
    one_name:
      name: One Name
      at: {if list: stores, if orchard: battery, if roll: chapel}
      when: "They face the traitor, at large or in a cell. It is not a Work."
      minutes: 15
      optional: true
      person: {if list: quartermaster, if orchard: gunner, if roll: chaplain}
      read:
        if list: "{quartermaster} takes the cherry stone out of his mouth, and sets it square on the table. “I put my wife out of that gate to starve. It was correct. I can see her from the wall, you know. She used to wave. He says that I can have her back.”"
        if orchard: "{gunner} takes off her mittens. “Thirty years I've been deafened for people who pay in speeches. He's giving four thousand. It'd be quick, there'd be soup, and there's two hundred in it for you, and a dinner.” She means the dinner kindly. “It'd be goose.”"
        if roll: "{chaplain} goes on folding a boat. “I promised them graves. The Margrave's conjuror was only the first to ask how they were. They're our own people, and they're so cold. I'm going to let them in. What else is a door for?”"
      stakes:
        if list: "Whether he will lie to the Margrave by lamp. He must be shown that she would not go, or that the Margrave's word does not add up."
        if orchard: "Whether she will lie to the Margrave by lamp. She wants her neck, her arrears and the goat, in that order."
        if roll: "Whether he will lie to the Margrave by lamp. He must be promised three hundred graves, by somebody who will dig."
      favorable: {if list: [Interrogation], if orchard: [Bargain], if roll: [Leadership]}
      unfavorable: {if list: [Guile], if orchard: [Charm], if roll: [Intimidate]}
      easier:
        - word: PROOF
          text:
            if list: "It says one woman. What will she say about the other forty?"
            if orchard: "Her half of the bill, held over a candle."
            if roll: "He has never read the heading: STORMING PARTY, NO QUARTER."
        - if list: {word: MOUTHS, text: "She is standing behind them."}
          if orchard: {word: WHISTLE, text: "{corporal} remembers her other names."}
          if roll: {word: COLOURS, text: "The Ninth will dig for their own."}
      swayed:
        if list: "He checks your figure, and it is right. The cherry stone goes back in his mouth."
        if orchard: "She has you say it again, into the good ear, and asks if that includes the goat."
        if roll: "He unfolds the boat, smooths it flat, and asks how many spades there are."
      stung:
        if list: "“She has had eleven ounces since Sunday,” he says. “Proceed.”"
        if orchard: "“Speeches,” she confides, at the top of her voice, and starts on the stuffing."
        if roll: "He finishes the boat, gives it somebody's name, and begins another."
      won: {text: "The traitor gives up the key, names the door, and climbs the tower once more, to say that one post is too strong to try. The door cannot be unsold: a copy of the key went over the river a week ago. Tick {IRONS} too.", gains: LAMP}
      drawn: "The traitor goes quietly, and says nothing more. Tick {IRONS}."
      lost: "The traitor asks for a moment alone, and knows the drains better than the guard does. Rub out {IRONS}. They will meet at the door."

  set_pieces:
    fireship:
      name: The Fireship
      at: tower
      when: "They stand at the tower on the second night."
      minutes: 20
      optional: true
      read: "The fog turns orange. Out of it, quite slowly, comes a hay barge, alight from end to end, with her tiller lashed. She noses in under the tower and lodges among the timbers that hold it up. It is the first time that you have been warm since autumn."
      rounds: 4
      need: 2
      goal: "the tower stands"
      ground:
        terrain: yard
        across: 20
        down: 14
        doorways: A11-A12
        features:
          barge: {name: "The barge", kind: boat, squares: N4-P10}
          fire: {name: "Burning hay", kind: bonfire, squares: N6-P8}
          shoring: {name: "The shoring", kind: pillars, squares: M5 M7 M9}
          walk: {name: "The wall walk", kind: gallery, squares: I9-J13}
        scenery: {stream: L1-T14, tower: H4-L8, barrels: B2-D2}
        sides: [{name: The party, middle: E11}]
      jobs:
        - name: Pole her off
          required: true
          skills: [Athletics, Pilot]
          size: large
          failing: "The pole burns through."
          harm: strain
          easier: [{word: COLOURS, text: "The Ninth lend their pikes."}]
          done: "She drifts down on the Margrave's boom. Take 1 off an assault tomorrow."
        - name: Wet the timbers
          skills: [Leadership, Toughness]
          size: large
          failing: "The bucket chain stops to warm its hands."
          easier: [{word: PADDLES, text: "Wet sheets, by the dozen.", gives: a box}]
          done: "They char, and hold. Undone, the tower has walls of 0 from now on."
        - {name: Board her and find the fuse, skills: [Coordination, Awareness, Alchemy], size: large, difficulty: Challenging, failing: "The deck gives.", harm: knock, done: "There are kegs under the hay. Add two powder. She drifts slowly enough to be boarded even once poled off."}
        - {name: Silence the long musket, skills: [Simple Ranged, Martial Ranged], size: large, failing: "He answers, and has the light.", harm: knock, done: "The men who were to land behind her think again."}
      turn: {round: 2, text: "The sentry is asleep in the top room, and the stair has caught.", remedy: "Go up and fetch him."}
      magick:
        - {text: "A spell of wind, water or frost fills two boxes. Any other fills one, if the player can say how."}
      won: "The post holds. Somebody has toasted a piece of harness, and hands it round."
      lost: "The tower kneels down in the river, with great dignity, and leaves a ramp."
    ferrying:
      name: Forty-One Passengers
      at: eyot
      when: "They take the barge out in fog: on the second day, or the third morning. It is a Work."
      minutes: 20
      optional: true
      read: "The barge grounds ten yards out, in mud. You cannot see the Margrave's guard boat, but you can hear someone in it eating an apple. On the bank people are getting to their feet, which takes them some time, and forming a line in the order of the list."
      rounds: 4
      need: 3
      goal: "everyone is brought in"
      ground:
        terrain: marsh
        across: 20
        down: 14
        features:
          barge: {name: "The barge", kind: boat, squares: B5-C10}
          mud: {name: "The mud", kind: mud, squares: D4-L11}
          willows: {name: "Peeled willows", kind: trees, squares: R6-T14}
          holes: {name: "The holes", kind: pit, squares: O2-P3 R2-S3 N12-O13}
        scenery: {stream: A1-E14}
        sides: [{name: The party, middle: N8}]
      jobs:
        - {name: Carry them over the mud, required: true, skills: [Athletics, Toughness], failing: "They weigh nothing, and it is too much.", harm: strain, done: "The twenty who cannot walk are aboard, come what may."}
        - name: Keep the barge afloat and quiet
          required: true
          skills: [Pilot, Stealth, Navigation]
          failing: "An oar knocks. The apple stops."
          easier: [{word: WHISTLE, text: "{corporal} knows the channel.", gives: a box}]
          done: "The barge comes home, whoever is in it."
        - {name: Coax those who will not come, skills: [Charm, Heal], size: small, failing: "“You'll only put us out again.”", done: "The fiddler leaves his wife's grave. Undone, he is carried from it, and does not play again."}
        - {name: Leave the island looking lived on, skills: [Disguise, Tradecraft, Guile], size: small, failing: "The dummy's head rolls off.", done: "He goes on guarding it. Take 1 off an assault tonight."}
      turn: {round: 3, text: "The fog thins, and the guard boat hails them.", remedy: "Answer, with a full mouth."}
      magick:
        - {text: "A spell that hides, hushes or makes a noise elsewhere fills two boxes."}
      won: {text: "Nobody cheers. The garrison cannot look at them. They ask where they should stand, and whether there are any stones to throw.", gains: MOUTHS}
      lost: "Muskets, and the barge backs off with whoever is in it: too few to hold a post. {wife} has stayed with the rest. There will be no second try."
    sold_door:
      name: {if list: The Counterweight, if orchard: Six Spikes, if roll: The Roll Call}
      at: {if list: gate, if orchard: battery, if roll: chapel}
      when: "The last night. The traitor opens the door, or else a swimmer with a copied key. If they stood elsewhere, they come running, and have one round fewer."
      minutes: 30
      finale: true
      read:
        if list: "There is no scream from the windlass. Two tons of stone are sinking down the wall, in silence, and the grating is coming up, streaming weed. The tunnel beyond it is full of boats. Everyone in them has his head down."
        if orchard: "Boats are coming straight in under the battery, as carelessly as ducks. A match is put to Aunt Maud, and nothing happens. Then a cold draught comes up the magazine passage, and with it the sound of a great many stockings."
        if roll: "The hatch is open, and the river is full of helmets. They come up the slipway in column of fours, still sewn in sacking to the waist, and you know some of them. Nobody will fire. Behind them, oars are dipping."
      rounds: 5
      rounds_vary: [-1]
      need: 3
      goal: {if list: "the tunnel is stopped", if orchard: "the boats are beaten off", if roll: "the dead turn round"}
      ground:
        if list:
          terrain: hall
          across: 20
          down: 14
          doorways: A7-A8 T7-T8
          features:
            channel: {name: "The channel", kind: stream, squares: I1-L14}
            beam: {name: "The chain beam", kind: plank, squares: H7-M7}
            grating: {name: "The grating", kind: grating, squares: H3-M3}
            windlass: {name: "The windlass", kind: winch, squares: E2-G3}
            barge: {name: "The barge", kind: boat, squares: J9-K13}
          scenery: {pen: Q11-S13, rocks: N2-O3}
          sides: [{name: The party, middle: C8}, {name: The foe, middle: P6, secret: true}]
        if orchard:
          terrain: yard
          across: 20
          down: 14
          doorways: A7-A8
          features:
            guns: {name: "The aunts", kind: guns, squares: C3-N4}
            kegs: {name: "The magazine", kind: barrels, squares: J12-M13}
            port: {name: "The sally port", kind: door, squares: T9-T10}
            parapet: {name: "The parapet", kind: wall, squares: O2-S2 B2-N2}
          scenery: {wall: N10-N13 J10-M10, stream: A1-T1}
          sides: [{name: The party, middle: D8}, {name: The foe, middle: R12, secret: true}]
        if roll:
          terrain: hall
          across: 20
          down: 14
          doorways: A7-A8 T6-T9
          features:
            altar: {name: "The altar", kind: altar, squares: M6-M9}
            slip: {name: "The slipway", kind: stream, squares: R6-T9}
            beds: {name: "The sick", kind: beds, squares: B2-G3 B12-G13 J2-M3}
            coppers: {name: "The coppers", kind: vats, squares: P12-S13}
          scenery: {screen: N2-N4 I2-I4}
          sides: [{name: The party, middle: D8}, {name: The foe, middle: P7, secret: true}]
      foes:
        if list: {foe: River Pirate, name: boarder, plural: boarders, weapon: Boat Hook, gives_up: "when the way back is shut."}
        if orchard: {foe: Deserter, name: marine, plural: marines, weapon: Cudgel, gives_up: "when the port is shut behind them."}
        if roll: {foe: Drowned Sailor, name: drowned soldier, plural: drowned soldiers, weapon: Rusted Pike, gives_up: "when called by name."}
      jobs:
        if list:
          - name: Ride the weight, and unshackle it
            ends_the_fight: true
            skills: [Coordination, Skulduggery]
            failing: "A month ago they would have made the jump."
            harm: knock
            easier: [{clue: oiled, text: "They know the works."}]
            done: "The grating falls like the end of the world."
          - name: Sink the barge in the arch
            ends_the_fight: true
            skills: [Athletics, Pilot]
            size: large
            failing: "She swings back."
            harm: strain
            easier: [{word: WEDGED, text: "The gap is half filled.", gives: a box}, {word: WHISTLE, text: "He has the bung out.", gives: a box}]
            done: "It stops them like a cork."
          - name: Get the pin back
            skills: [Charm, Awareness]
            size: small
            failing: "It is not where it should be."
            easier: [{word: IRONS, text: "Nobody has hidden it.", gives: a box}, {word: MOUTHS, text: "His wife asks for it."}]
            done: "The gate goes no higher."
          - {name: Call the boats on to the pier, skills: [Guile, Warfare], failing: "Wrong accent.", easier: [{clue: drill, text: "They cannot look up."}], done: "Six sink, and block the rest."}
        if orchard:
          - name: Draw the spikes
            skills: [Tradecraft, Skulduggery]
            failing: "The drill snaps."
            easier: [{word: IRONS, text: "A stranger drove them, badly.", gives: a box}, {word: RAMMERS, text: "The crews come back."}]
            done: "The relief will have guns to cover it."
          - name: Force the port shut
            ends_the_fight: true
            skills: [Athletics, Toughness]
            size: large
            failing: "It opens on a shoulder."
            harm: knock
            easier: [{word: WEDGED, text: "They come one at a time.", gives: a box}]
            done: "Those inside are prisoners."
          - {name: Get the powder out, skills: [Coordination, Handle Animal], size: small, failing: "A long blue spark.", harm: fright, easier: [{word: WHISTLE, text: "He knows a drain.", gives: a box}], done: "And the goat."}
          - {name: Lay the swivel on the steps, skills: [Warfare, Martial Ranged], failing: "“Damp.”", easier: [{clue: drill, text: "They know where he lands."}], done: "It is loaded with nails."}
        if roll:
          - name: Discharge them, by name
            ends_the_fight: true
            required: true
            skills: [Leadership, Folklore, Incantation]
            size: large
            failing: "One answers from under the floor."
            harm: fright
            easier: [{word: PROOF, text: "They have the roll.", gives: a box}, {word: COLOURS, text: "They know the Ninth."}]
            done: "They will lie still, if buried."
          - name: Break up the slipway
            skills: [Athletics, Simple Melee]
            failing: "A hand takes an ankle."
            harm: strain
            easier: [{word: WEDGED, text: "The hatch is half stone.", gives: a box}]
            done: "The boats cannot land."
          - {name: Carry out the sick, skills: [Heal, Toughness], size: small, failing: "One wants to go with his friend.", easier: [{word: WHISTLE, text: "He knows a drain.", gives: a box}], done: "They live, whatever happens."}
          - {name: Put out the conjuror's lamp, skills: [Simple Ranged, Coordination], failing: "It is a yard under water.", easier: [{word: IRONS, text: "Nobody calls them on."}], done: "The column loses step."}
      turn:
        if list: {round: 3, text: "A boat jams under the grating, and holds it up.", remedy: "Jump in, and stave it."}
        if orchard: {round: 3, text: "A lantern is rolling down the magazine passage.", remedy: "Fall on it."}
        if roll: {round: 3, text: "The defenders start shaking hands with them.", remedy: "Give an order that the living obey."}
      magick:
        - {text: "A spell that suits a job fills a box."}
      won:
        if list: "Forty boats back out of a tunnel, in the dark, all at once. Nine get home."
        if orchard: "Forty boats are left under a wall, in a heap, with no boots on. Nine get home."
        if roll: "The helmets turn round. After a while they are heard reaching the boats."
      lost: "The post is lost, and counts as two. If that is not three, they hold the keep stairs until dawn."

  handouts:
    orders:
      title: Orders of the Day
      hand: print
      clue: duties
      text: |
        Bread is four ounces. Harness, drumskins and candles are rations. Rats belong to the company on whose ground they fall.
        The dead go to the river at dusk, without their boots, the Chaplain attending. The bread is weighed at midnight by the Quartermaster, before witnesses. The Master Gunner will fire one round at dawn, to show that we can.
        Those three officers, and no others, hold keys to the river doors.
        A sentry found sleeping will be hanged. The sixty persons put out on the eyot are not to be waved to.
        Relief is certain. Anyone heard saying otherwise will be made to say why.
      signed: "{captain.full}"
    notebook:
      title: The colonel's notes
      clue: notes
      text: |
        I was at school with the Margrave. He has never had a second idea about anything.
        Ladders are for the breach. Pitch is for the tower, which stands on wood. Oxen and chain, to pull out the water gate. Only punts will float at the chapel. The battery steps must be swum to, and he greases his swimmers with goose.
        He is mean with beer, and has never wasted a barrel on a man who was not going in.
        He is not musical. Ask yourself why he keeps a band.
        He never breaks what he has paid for.
        Shall go up and have a look at him from the tower.
    letter:
      title: From the boatman's hat
      clue: first_hour
      text:
        if list: |
          It will open quietly. I have seen to that. Keep your guns off it, as you have done.
          No arrow came on Friday, though I had the lamp up there from sunset until it was full dark, and could hear them singing the whole time.
          You know what you have promised me. It has been a long while, and the nights are very cold. Burn this.
        if orchard: |
          It will open quietly. I have seen to that. Keep your guns off it, as you have done.
          You were slow to answer on Friday. I had the lamp up there in the pitch dark while the clock struck twelve, and I cannot be missed for long.
          You know what you have promised me. It has been a long while, and the nights are very cold. Burn this.
        if roll: |
          It will open quietly. I have seen to that. Keep your guns off it, as you have done.
          You were slow to answer on Friday. I had the lamp up there until the sun was on your tents, and was nearly seen.
          You know what you have promised me. It has been a long while, and the nights are very cold. Burn this.

  rumours:
    - {text: "“There's forty barrels of flour in reserve. We can go on till spring.”", truth: "False. It is sand."}
    - {text: "“I heard the goat. I ate my share of that goat, and I heard him.”", truth: "True. What they ate was a rug."}
    - {text: "“The Margrave spares any place that opens to him.”", truth: "False. Five have, and he spared the one who opened."}
    - text: "“The dead don't float past the boom any more.”"
      truth: {if roll: "True. They have been given something to do.", else: "True. He has moved the boom, because of the smell."}
    - text: "“The gunner's been in two places that fell, and walked out of both.”"
      truth: {if orchard: "True, and with luggage.", else: "True. Nobody hangs a good gunner."}
    - text: "“Somebody on the eyot is being fed.”"
      truth: {if list: "True. She shares it out.", else: "False. They have found a way to cook willow."}
  encounters:
    - {text: "Their likenesses have been chalked on a wall, over PAID IN CHEESE. A pikeman with a knife only wants to look. He can be stared down.", test: Intimidate, difficulty: Routine, failing: "Thirty people go through their clothes, seam by seam. One says sorry.", harm: strain}
    - {text: "A rat has fallen dead exactly between two companies, and both have stood to arms. A fair ruling has them singing.", test: Bargain, failing: "The Pikes and the Musketeers will not share a post tonight."}
    - {text: "A ball comes bounding down the lane at the pace of a dog, and a clerk puts out his foot to stop it. He can be snatched back.", test: Coordination, difficulty: Routine, failing: "It takes the two of them through a door.", harm: knock}
    - {text: "The Margrave has shot a loaf over the wall, with a pardon baked in it, and a crowd is reading it. A pardon can be made to look forged.", test: Counterfeit, failing: "Nine go over the wall at dusk. The Cooks and Clerks are worth nothing tonight."}
    - {text: "Somebody has found a horse. It is in an attic, and is a rocking horse, but it proves to be stuffed with bran: one bread."}
  walk_ons:
    - {sex: Male, text: "The provost, who has worn out his rope and is ashamed to ask for another."}
    - {sex: Male, text: "The Margrave's herald, who always comes at mealtimes, and brings his own."}
    - {sex: Male, text: "A lamp-trimmer, who has begun to wish that he had any other trade."}
    - {sex: Male, text: "The regimental drummer, who has handed in his drumskin, and now says the beats."}
    - "The cook, who reads the old menus aloud on request."
    - {sex: Female, text: "A bride, who came in to buy ribbon on the day that the gates shut."}
  what_if:
    - they: lock up all three
      then: "Tick {IRONS}. But with bread, guns and hospital all stopped, every company is worth 1 less until two are let out."
    - they: arrest the wrong one
      then: "The guard's search finds the sand, the goat or the bolsters, in front of everybody. Tick two bread in the riot. {captain} will sign once more."
    - they: take the keys, or follow the three
      then: "The keys are handed over, and there are copies. Following one for a day is a Work, and shows what a search would."
    - they: lie in wait for the lamp
      then: "It is not shown again. They find {carter} asleep, and he has something to trade for their silence."
    - they: send a signal of their own
      then: "Without the traitor's hand on the shutter, the far bank answers WHO IS THIS."
    - they: go over and kill the Margrave
      then: "He directs the siege from a spa, eleven miles off. A Work and {@bakehouse} will get them his beer instead: stave it, and take 2 off one assault."
    - they: surrender, or sell a door themselves
      then: "He is delighted, and keeps his word to them and to nobody else. It is the last ending, seen from a good seat, and 6 Corruption."
    - they: share themselves out among the posts
      then: "They divide their 3 as they like. A scene is played only where most of them stand. Let the others roll for that post's defenders."
    - they: stand at a post with no scene
      then: "The numbers decide. Each tells how they meet it, and passes a suitable test or takes 1d10+1 Peril."
    - they: kill the traitor, or outbid the Margrave
      then: "Dead, tick {IRONS}. An offer is {@one_name}. The Margrave has a copied key, and comes anyway."
    - they: run, or go to hurry the relief
      then: "A boom closes the river. They are fished out, fed, and returned, a Work later."
    - they: put everyone on the door that is sold
      then: "If walls and companies match the assault, the post is safe however {@sold_door} goes, and each company there fills a box. Then see what was left bare."
    - they: worry about the land gates
      then: "Those were filled with earth at harvest, to the arch. The rest of the waterside is sheer quay, twenty feet high. There are five ways in, and both sides know it."
    - they: retake a lost post
      then: "It has been blown up, or walled off, or is full of fed men. Its people got away, and are found at {@keep}."

  endings:
    - name: First of the Four
      when: "The fortress stands, and the sold door was held."
      points: 150
      text:
        if list: "The relief lands at dawn, and throws onions. {quartermaster} dictates his confession in columns, and will have twenty years. With {MOUTHS}, his wife visits on the first day, and they weigh out her bread together. Without, the Margrave opens the weir as he goes, and the eyot is not there in the morning. {corporal} ranks this siege first. With {BEAN}, a blind sapper knows their step: “I heard you think about it.”"
        if orchard: "The relief lands at dawn, and throws onions. {gunner} goes downriver in irons, still presenting her claim for arrears. If the goat lives, he is promoted. {corporal}, with his mouth full, ranks this siege first. With {BEAN}, a blind sapper knows their step. “You moved my bowl,” he says. “I heard you think about it.”"
        if roll: "The relief finds nobody to fight. {captain} goes down to the water with the roll, and thanks three hundred people. The spring is spent digging, on full rations, beside a chaplain in leg irons. {corporal} ranks this siege first. With {BEAN}, a blind sapper knows their step. “You moved my bowl,” he says. “I heard you think about it.”"
      returns: {who: corporal, news: "He has been pensioned, and is travelling about in search of a fifth siege. He has still only had the one good bite.", does: "He knows a drain that leads into any one place, and comes up out of it when whistled for."}
    - name: The Keep Stairs
      when: "The fortress stands, but the sold door was lost."
      points: 100
      text:
        if list: "The relief has to fight its way in by the gate that was opened for the enemy, and is in time for about half of the garrison. {quartermaster} asks for his ledger, and rules a line through a great many names. They hang him on Friday. There is white bread that day, and nobody can get it down."
        if orchard: "The relief runs the Margrave's batteries with nothing to cover it, and five barges of the eight go down. Three are enough. {gunner} is shot in the yard, criticising the firing party's dressing. For a week the river runs white with flour."
        if roll: "The living enemy leaves at dawn. The dead do not. {chaplain} is hanged before he can say what would quiet them, and three hundred stand about the chapel, asking for friends by name. The town dwindles. Some of them have learnt the party's names, too."
      returns: {who: captain, news: "A general arrived with the relief, and was given a medal. She is on half pay, and carries bread in every pocket.", does: "She takes command of any frightened crowd, once, and it does as she says."}
    - name: The Wrong Flag
      when: "Three posts are lost, or the fortress is given up."
      points: 50
      text:
        if list: "The relief sees the wrong flag, and rows home. From the prisoners' pen they watch {quartermaster} collect his wife. She looks at the smoke, and asks him what he paid. He has never given a false figure. She hears it, hands back the blanket, and walks over to sit in the pen."
        if orchard: "The relief sees the wrong flag, and rows home. {gunner} counts her four thousand on the quay, finds it two short, and makes them fetch it. Years afterwards they pass a stone house with an orchard. She is up a ladder, looking very well, and asks whether they would like a pear."
        if roll: "{chaplain} stands with his arms out, and they march over him. The party gets away on a floating door. When they look back the sentries are at their old posts, very straight, dripping down the stones."
      returns: {who: boatman, news: "He was found in his cage, and decorated for enduring it. He has a ferry now, and tells people that he was nearly eaten, and by whom.", does: "He knows them at a crossing, and raises the fare or the alarm."}
