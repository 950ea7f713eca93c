The Drowned of Sallowby:
  titles: ["Sallowby Comes Home", "The Gap in the Line", "They Open Every Gate"]
  terrain: marsh
  land: [marsh, lake, fields]
  clock: "The spring tide draws nearer."
  timeline:
    - "The dead pass the second milestone. Every well in {town} tastes of peat."
    - "The birds leave the fen. Two carts try the inland road, find it under water and come back."
    - "The dead reach the sheep pens, open all eleven gates and leave the sheep alone."
    - "Wet footprints are found indoors, beside the beds. They go in and do not come out."
    - "The full moon rises. {culprit} goes down to the water below {sluice} for the last calling."
    - "At the top of the tide the dead open the sea doors, and {town} goes under."
  cast:
    keeper:
      role: "the sluice-keeper"
      sex: Female
      social_class: Lowborn
      look: "Forty, tarred to the elbows, and always half listening to the sea."
      wants: "To hand on the sluice as she was handed it, shut."
    warden:
      role: "the dyke warden"
      sex: Male
      social_class: Aristocrat
      look: "A long, stooped man with a sounding staff. He spills snuff, and never takes off his chain of office, which is made of silver cockles."
      wants: "One night's sleep, and nobody going through his papers."
    midwife:
      role: "the midwife"
      sex: Female
      social_class: Lowborn
      look: "Past eighty and brisk, with mud-boards strapped to her shoes and a bunch of tansy in her apron."
      wants: "To have everybody indoors and fed."
    master:
      role: "the schoolmaster"
      sex: Male
      social_class: Burgher
      look: "Grey and courteous. He pockets his left hand, which is always wet, and owns a lantern pierced with stars."
      wants: "Never again to be asked what it was like."
    eelman:
      role: "the eel-catcher"
      sex: Male
      social_class: Lowborn
      look: "Small, smoked brown and newly shaved, in the coat he was married in."
      wants: "His wife left in peace, and a little longer to look at her."
  places:
    town:
      names: ["Underbank", "Dykefoot"]
      icon: village
      look: "Ninety roofs huddled below the level of the sea, with a chair wedged under every latch."
    sluice:
      names: ["the Great Sluice", "the Ebb Sluice"]
      icon: tower
      look: "Two oak sea doors in the dyke, a windlass above them, and a stair going down to the fen."
    causeway:
      names: ["the Long Wade", "the Sunk Road"]
      icon: stones
      look: "Three miles of causeway, knee deep in brown water and marked with posts."
    steeple:
      names: ["Sallowby Steeple", "the Drowned Chapel"]
      icon: chapel
      look: "A belfry and a few gables standing in a mere. No bird nests there."
    hall:
      names: ["the Dyke Hall", "the Water Court"]
      icon: hall
      look: "Damp brick on piles, full of ledgers, with the height of every flood cut in the doorpost."
    landing:
      names: ["Tench Landing", "Wicker Staithe"]
      icon: boat
      look: "A rotten jetty at the fen's edge, with punts, eel traps and a smokehouse."
  openings:
    - |-
      {keeper.full}, keeper of {sluice}, takes {you} up the dyke above {town} and points inland. You take them for fence posts. They are sixty-three people, standing hand in hand in the fen, with one gap in the line.

      “That's Sallowby,” she says. “Drowned forty years. They've been nearer every morning since the new moon, and they open every gate they come to. Three nights more and they'll be at mine, with the spring tide behind it.”

      Yesterday, she says, it was too far to see their faces.
    - |-
      A fen farm outside {town} has every door open and a wet track through the kitchen. In the flooded paddock stand sixty-three brown, dripping people, hand in hand, with one gap in the line.

      “Sallowby folk,” whispers {keeper.full}, who keeps {sluice}. “Forty years drowned. Every night since the new moon they've come on a bit, opening every gate. They'll reach mine in three nights, on the spring tide, and let the sea in on us.”

      You ask why she is whispering. The nearest has tilted its head.
  hooks:
    Academic:
      - "You have read that peat will keep a body for ever. None of the books said that it would keep the expression."
      - "{keeper} has chalked up each night's advance, and wants someone with learning to find the mistake in her sum. You have been through it twice, and there is none."
    Commoner:
      - "Your grandmother had a sister in Sallowby. Ninth from the left stands a woman with your chin."
      - "You came for a season's work as a plain {profession}, and {keeper} found {you} a bed when nobody else would. It is nine feet below the tide."
    Knave:
      - "You found a ring in the mud last week and sold it, as any {profession} would. One of the dead has a pale band on her finger, and seems to be facing {you}."
      - "{keeper} knows what you are wanted for, three parishes back. She says that she has a shocking memory for anyone who does her a good turn."
    Ranger:
      - "Your years as a wandering {profession} have taught {you} to notice when the beasts leave a place. You met the otters on the road, going inland by daylight."
      - "You camped in the fen two nights ago, and slept well. In the morning a row of bare footprints came up to your blanket, parted, and went on."
    Socialite:
      - "People tell {you} things, which is half the living of any {profession}. {keeper} needs someone like that, for she has asked her own neighbours and had the doors shut on her."
      - "You have told the drowning of Sallowby at a dozen tables, with voices, and it always went well. You had not thought of them as having aprons on."
    Warrior:
      - "{keeper} has offered her savings for someone to stand between the dead and her sluice. No {profession} was ever hired so apologetically."
      - "You once left a friend in a river, because otherwise there would have been two drowned. The gap in the line is about your width."
  briefings:
    - |-
      {eelman.full}, the eel-catcher, has a wife in the line. “They ran for the dyke that night, along {causeway}, holding hands. Never got there. They'd have lain quiet, only somebody kneels down after dark and calls them, through the water. It'd have to be a voice they knew.”

      {keeper} knows of three such whose beds are empty at night. {warden.full}, the dyke warden, had the watch when Sallowby drowned. {midwife.full}, the midwife, was away at a birth, and lost a husband and three grown sons. {master.full}, the schoolmaster, was in the line as a boy, and is the only one who lived.
    - |-
      {keeper} lays three corks on her table. “{warden.full}, dyke warden. He had the watch that night, and swore they never reached the dyke. {midwife.full}, midwife. She was here delivering me while her man and three grown sons drowned. {master.full}, schoolmaster. He ran down {causeway} with them, a boy, and only he came out. All three go somewhere at night.”

      “One of them's calling,” says {eelman.full}, the eel-catcher. “You put your mouth to the water. They'll come for a voice they knew, if you want it enough.” His wife is in the line. “I tried, the first year. I've wondered since what I lacked.”
  crossroads:
    - "Water ticks in the ditches of {town}. You keep your back to the fen as long as you can, and when you look, you count them again."
    - "The sea mutters behind the dyke, higher than the chimneys. Warden, midwife, schoolmaster: one of them has wet knees, and will be kneeling again after dark."
  reckonings:
    - "The last afternoon goes down yellow behind the fen. You can make out their buttons now. {keeper} is greasing a lock that she knows will not matter. “I've known all three my whole life,” she says. “You'll have to be the one to say it.”"
    - "The moon will be full tonight, and the tide has begun to make. {eelman} dips a finger in the ditch and holds it there. “They're listening already,” he says. “Whose door do we knock on?”"
  accusations:
    warden: "Name {warden}, the dyke warden, as the caller."
    midwife: "Name {midwife}, the midwife, as the caller."
    master: "Name {master}, the schoolmaster, as the caller."
  deaths:
    - "Your Dooming spoke of {omen}, and you are still trying to see how that comes into it when the cold reaches your chest. It is quieter than you expected. Someone takes your left hand, and someone takes your right, and they help {you} up. In the morning {keeper} counts the line from the dyke, and can find no gap in it."
    - "They lay {you} out in {town}, behind a bolted door. You had time to think of {omen}, and to feel cheated. Now there is only the drip from the table, and the dark, and a long rest. Then, far off, through a great deal of water, somebody begins calling. It is not even your name. You sit up."
  handout:
    title: "To All Householders Below the Dyke"
    text: "The persons in the fen are not to be touched, fed or dressed. Those who know them are asked not to wave. Locks have been tried, also chains, also a wall. If your house lies in their road, leave it open and sleep elsewhere, and do not go back for anything you hear. Whoever has been speaking to the water after dark: you are not in trouble. I only ask you to look at the mark on the dyke where the spring tide comes, and then at the height of your neighbours' windows."
    signed: "{keeper.full}, Keeper of the Sluice"
  truths:
    warden:
      what: "Sallowby did reach the dyke, and {warden} kept the gate on the sluice stair locked against them. Each night he reads their names into the water from the old hearth-roll."
      why: "He feared that their weight would break the bank. After forty years of hearing them knock, he wants the night over again so that he can open the gate, and he will not think past that."
      turn: "That night the knocking starts. It is on every door in {town} at once, low down, with the flat of the hand, the way people knock who have been at it for hours. You open yours on an empty street, and the sound goes on in the wood under your palm. At dawn the dead have gained a quarter of a mile. For the first time, you notice the state of their knuckles."
      late: "The tide will not wait for {you}. The moon is up and full when {keeper} screams from the dyke, and you run to {sluice}. The gate on the stair has been unlocked and tied back. Below it kneels {warden}, the dyke warden, in his chain of office, saying names into the water. After each one he says, “Come up. It's open.”"
      endings:
        triumph: |-
          At slack water {warden} stands on the dyke before all {town} and says it. Sallowby did reach the stair. He kept the gate locked, for fear their weight would break the bank, and he has been calling them back so that he could open it.

          {keeper} lifts that little gate off its hinges, carries it out and lays it in the fen. In the morning there are sixty-three sets of footprints across it, all going home. You sleep until noon, and nobody knocks.
        bitter: |-
          The sea doors hold. {warden} has a stroke before dawn, and leaves only a paper: he locked Sallowby off the dyke forty years ago, and called them back to let them in. The town is in no mood to hear it, and the paper is burned.

          So the dead are never answered. They stay where they stopped, and every spring tide they knock. Within a year half the houses are empty. You have moved a long way inland, and still ask people to call out when they come to your door.
        ruin: |-
          “There,” says {warden}. “I should have done that the first time.” He locked them off the dyke forty years ago, and he has called them all this way to be let through. They file past him without a glance, and open the sea doors.

          It takes a quarter of an hour. You spend the night on the broken bank with {keeper}, {eelman} and thirty others, hearing the rest of {town} beat on the undersides of their roofs. Towards morning it stops. The next night it starts again.
    midwife:
      what: "{midwife} is calling her husband and sons in to supper, under the water, with her old supper horn or her bare hands. The rest come because none of them will let go."
      why: "She is dying, and cannot bear to be buried dry, three miles from them. She tells herself that they will stop at her door."
      turn: "You wake before light to a smell of dumplings, and follow it out to the fen's edge, where there is nobody and no fire. The dead are a quarter of a mile nearer. Until now they have all worn the look they drowned with. This morning, as the mist thins, you see that the look is slipping. Their mouths have come open, and all down the line they are slowly, steadily swallowing."
      late: "You have run out of days. Under a full moon, with the sea booming, {eelman} drags {you} by the sleeve to {sluice}. A cloth has been spread on the stair and laid with five bowls. {midwife}, the midwife, kneels beside it, hooting into the water through her hands. She lifts her head. “Boys!” she calls. “It's going cold!”"
      endings:
        triumph: |-
          {midwife} tells the town herself. She is dying, and she called her men in to supper because she could not face a dry grave without them. Then she puts her mouth to the water once more. “Go back to bed,” she says. “I'll be up directly.”

          By morning the fen is empty. She lasts until harvest. You come back to help {eelman} pole the coffin out to Sallowby, and when you tip it over the side it does not drop. It is taken, level, by the four corners.
        bitter: |-
          The sea stays out. But {midwife}, who was dying and only wanted her men home for supper, has called too long for them to turn round. The rest sink back. Four do not.

          She is dead within the week, and {town}, which has had its fill of pity and blame, buries her in the dry ground out of spite. The four stand at the graveyard wall. When you last pass that way they are still there, cracking in the sun, and the tallest is holding his cap.
        ruin: |-
          {midwife} holds out her arms. She is dying, and she has called her husband and sons three miles to have them at table once more. They cannot stop, with so many hands pulling. They walk through the supper she has brought, and open the sea doors.

          At dawn you sit on what is left of the dyke with {keeper} and {eelman}. Nearly everyone under that flat bright water was brought into the world by one woman. She is a little way along the bank, quite dry, asking if anyone has seen her boys.
    master:
      what: "{master} never let go of his mother's hand. Something has held his left hand ever since, and now it walks him to the water each night and calls with his mouth."
      why: "The line swore that all would reach the dyke or none. It cannot finish the journey one short, and he is too tired, and too ashamed of living, to tell anyone."
      turn: "In the dead of night everyone in {town} wakes at once, yourself included. Your left arm is out of the blanket, stretched towards the fen, and the fingers are curled round nothing. Something tries them, one by one, as a woman tries keys. Then it puts your hand back and pats it. At dawn the dead are a quarter of a mile nearer, and the gap in the line has widened to make room."
      late: "The full moon catches {you} still asking questions. You hear the tide hit the dyke, and run for {sluice}. {master}, the schoolmaster, is on his knees on the stair with his left arm hauled straight out towards the fen. His face is in the water. When he raises it he is weeping, and he calls, in a woman's voice, “This way. I've got him.”"
      endings:
        triumph: |-
          {master} tells it on the dyke, with the town listening. They swore that all would get there or none. He never let go of his mother's hand, and she has been calling the rest with his mouth, to come and make up the number.

          “I got here, Mam,” he says. “It counts.” Far out, the two sides of the gap reach across and join, and the line goes down like tired people into bed. You lend him your sleeve. It is the first time in forty years that his hand has dried.
        bitter: |-
          The doors hold, and the dead draw off with the ebb. {master} tells {you} all of it: how he never let go of his mother's hand, and how she used his mouth to call the rest. He asks {you} to sit up with him, since nobody in {town} trusts anybody now.

          You shut your eyes only once. The bolts are drawn, the bed is wet, and out on the fen a line is going away with no gap in it. Your own left hand has not been warm since.
        ruin: |-
          The gap comes up the stair and closes on {master}. He never let go of his mother's hand, and she has called the others with his mouth, so that all might get there together. Sixty-four of them open the sea doors.

          You are dragged on to the bank by {keeper} and {eelman}, and there is no {town} to go back to. At low water you see its people standing in their street, hand in hand, in their nightshirts. They are facing inland. They have left a gap.
  scenes:
    - name: Along the Line
      kind: first
      place: causeway
      lead: "Wade out and look at the dead while it is light."
      text: "The peat has kept everything: eyelashes, darns, a pencil behind an ear. They stand thigh deep across {causeway}, leaning a little forward. Nothing moves but the water running out of their sleeves, and it never stops running. Whoever calls them has been round behind, where a mudbank holds the marks. The line ends in deep water on both sides. The only other way through is the gap."
      prompt: "One of them looks like someone you have lost. Who, and what is wrong with the likeness?"
      approaches:
        - choice: "Walk through the gap with your arms folded."
          test: Resolve
          difficulty: Routine
          success: {text: "The hands on either side are held out, palm up. You pass between them without breathing. When you look back from the mudbank, both have closed."}
          failure: {text: "Halfway through, you find that you have unfolded your arms and taken hold. It feels wonderful. You tear loose and reach the mudbank on all fours, making a noise.", costs: [fright]}
        - choice: "Swim round the end of the line."
          test: Athletics
          success: {text: "You swim wide, with your chin up. The last in the line is an old man, whose free hand still holds a halter. You climb out on the mudbank behind him."}
          failure: {text: "There is a harrow down there, forty years rusting, and you kick it. You haul yourself on to the mudbank with your shin laid open. Several nostrils have widened.", costs: [hurt]}
        - choice: "Cast a spell over yourself, and go through the gap."
          spells: [Sanctuary, Ægis, Indomitable Spirit]
          success: {text: "The spell closes round {you} like a dry coat. Fingers brush it on both sides, feeling for a way in, and then you are through and standing on the mudbank."}
      word: HALTER
      finds:
        warden:
          text: "Someone has walked the whole length of the line, stopping behind each of the dead in turn, and never once daring to go round in front. Then they lay down with their face to the water, and something round their neck printed the mud with a curve of little cockle shells, all the same size. A brown dust has been spilt there. It makes {you} sneeze."
          note: "The caller wears a string of cockle shapes, and spills snuff."
        midwife:
          text: "The mud is stamped all over with flat squares, each as wide as a trencher, going left and right like footsteps. Whoever made them takes short, busy strides. Where they cluster thickest lies a sprig of tansy, which does not grow in the fen."
          note: "The caller leaves flat, square footprints, and tansy."
        master:
          text: "Someone has knelt here, and gripped a marker post to get up again. The print is of a left hand. The sun has been on it all morning and the wood around is pale and dry, but the print is wet. You wipe it off. It comes back."
          note: "The caller leaves a left handprint that never dries."
    - name: Where They Lay
      kind: first
      place: steeple
      lead: "Take a punt to Sallowby, where the calling began."
      text: "You pole up the village street, over the tops of the gates. Every one is open. The first calling was done from {steeple}, by the look of the weed, which all lies combed away from it. Inside, the stair has fallen. There is a ringers' loft just above the water, black as a boot, and a bell rope hanging beside it that is swaying very slightly."
      approaches:
        - choice: "Climb the stumps of the fallen stair."
          test: Coordination
          success: {text: "You go up from stump to stump like a spider, and swing into the loft. Below, in the flooded nave, the pews have all been turned to face the sea."}
          failure: {text: "One snaps, and you snatch at the rope. The bell speaks once. From far down the fen, sixty-three voices give the response. You let go, break a rib on the edge of the loft, and crawl on to it.", costs: [hurt]}
        - choice: "Search the walls for the way the caller got in."
          test: Awareness
          difficulty: Routine
          success: {text: "A louvre on the north side has a fresh scrape where a punt was tied. It lifts out. You step through into the loft with dry feet."}
          failure: {text: "You go round and round the tower, and the same drowned doorway keeps coming up on your left. The sun has moved a long way before you spot a loose louvre, and reach the loft.", costs: [time]}
        - choice: "Cast a spell to show what the dark is hiding."
          spells: [Candlelight, Will o' the Wisp, Wytchsight]
          success: {text: "By the glimmer of the spell you make out a ladder, lately used, in the angle of the wall. You climb to the loft, and take care not to look down into the nave."}
      word: BELFRY
      finds:
        warden:
          text: "A board has been prised up to get at the water. Somebody knelt here for hours, long enough to brown the floor with spilt snuff. Caught in the gap is a silver link, shaped like a cockle. Scratched on the beam above, over and over, is the word SORRY."
          note: "The caller takes snuff, has lost a silver cockle, and is sorry."
        midwife:
          text: "Somebody has swept the loft. A hatch in the floor gives on the water, and beside it are two flat squares of dried mud, side by side, as if someone had taken off a pair of trays at the door. Whoever it was disliked the smell, and has hung up a bunch of tansy."
          note: "The caller goes on square boards, and carries tansy."
        master:
          text: "A lantern stood on this floor all night, close to the wall, and its smoke has printed the plaster with small stars. Beside it is the mark of a left hand, sopping wet, with drag marks from the fingers. Everything else up here is as dry as biscuit."
          note: "The caller has a lantern pierced with stars, and a wet left hand."
    - name: The Eel-Catcher's Wife
      kind: first
      place: landing
      lead: "Ask {eelman} what he has seen on the fen at night."
      text: "{eelman} is at {landing}, loading his punt with a stool, a comb and a clean apron. He goes out every day to sit with her. “She's twenty-four,” he says. “I don't know what she must think.” He has been out at night too, by the state of his eyes, and there is something that he is keeping back. If the calling stops, she will go."
      prompt: "If you could have one of your own dead back, in that condition, for three days, would you?"
      approaches:
        - choice: "Ask him gently what she would want."
          talk: Charm
          to: eelman
          difficulty: Routine
          success: {text: "He runs his thumb along the comb. “She never could abide being looked at with her hair wet,” he says, and sits down on the jetty, and tells {you}."}
          failure: {text: "“Ask her yourself.” He poles {you} out and has {you} hold the hair while he combs. It tightens round your wrist, a little at a time. Only then will he talk.", costs: [fright]}
        - choice: "Haul his neglected traps for him, and let him come to it."
          test: Toughness
          success: {text: "You lift thirty traps from the freezing water, and every one is empty. He watches {you} work. Somewhere about the twentieth he starts speaking, to the back of your neck."}
          failure: {text: "The traps are packed solid with eels, all trying to get out of the fen. Your back gives at the ninth. He rubs it with goose grease and, feeling that he owes {you} something, talks.", costs: [strain]}
      word: COMB
      finds:
        warden:
          text: "“I came near them once, in the fog. Never saw a face. Just a mutter going on and on, like a list being read. And a chinking, like a chain, each time they bent to the water.” He thinks. “And they kept stopping to sniff. Two sniffs and a sneeze. That's snuff, that is. Nobody I drink with can run to it.”"
          note: "The caller mutters a list, wears a chain, and takes snuff."
        midwife:
          text: "“I lay under this jetty one night, and they walked right over me. Clap, clap, clap, little quick steps. Somebody in mud-boards. Then the whole fen hummed.” He shows {you} what fell through the planks on to his face. It is a sprig of tansy."
          note: "The caller takes quick steps in mud-boards, and drops tansy."
        master:
          text: "“I saw the light, a long way off. It threw little stars all over the reeds. Pretty. And whoever had it was walking all crooked, with one arm stuck out in front.” He wets his lips. “Like when you're leading a calf. Only they were the calf.”"
          note: "The caller's lantern throws stars, and the caller seems to be led."
    - name: A Night on the Dyke
      kind: first
      place: sluice
      lead: "Keep watch from the sluice tonight, and see them move."
      text: "You lie on the dyke by {sluice}, under a tarpaulin. Some time after midnight the frogs stop. A shiver crosses every pool and ditch at once, and out in the fog sixty-three right legs come up out of the mud, with one long kiss, and go down again. Then the left. Somewhere below {you}, among the reeds, a living person is kneeling."
      approaches:
        - choice: "Creep down through the reeds towards the caller."
          test: Stealth
          success: {text: "You move when the dead move, and their noise covers yours. You are twenty feet off when a shape rises and goes away into the fog. Its place is still warm."}
          failure: {text: "You put your foot on a bank that turns out to be duckweed, and run an old stake into your thigh. By the time you have limped to the flattened place, the caller has gone.", costs: [hurt]}
        - choice: "Read the ripples, and work out where they start."
          test: Survival
          difficulty: Routine
          success: {text: "The rings in three ditches all spread from one stunted alder. You mark it, wait for the last wet footfall, and go down. The reeds there are only just springing back."}
          failure: {text: "The ripples lead {you} up one ditch and down another, always with that slow tread off to the side. It is broad day before you stumble on the place where the caller knelt.", costs: [time]}
      word: FOG
      finds:
        warden:
          text: "There are two deep knee prints at the water's edge. Between them, where a chest would press, the clay has taken a row of little cockle shells, linked together. The reeds are dusted with something brown. You put your nose to it, and sneeze until your eyes run."
          note: "The caller wears a chain of cockle shapes, and spills snuff."
        midwife:
          text: "A sack has been folded to kneel on, by someone sensible about damp. A sprig of tansy has been crushed in its folds. Leading away is a line of flat, square prints, close together, which you follow as far as the cobbles."
          note: "The caller leaves flat, square footprints, and tansy."
        master:
          text: "On a flat stone at the brink is the print of a left hand, so wet that it stands up in a bead. You hold your sleeve on it until the cloth is soaked, and it is no drier. Small eels have gathered below the stone, all pointing at it."
          note: "The caller's left hand leaves a print that cannot be dried."
    - name: Someone Older
      kind: danger
      place: causeway
      text: "At dusk you go out along {causeway}, pacing the distance that is left. Sallowby's people were not the first to go into this fen, and others have overheard the calling. What you took for a lost saddle unfolds beside the road. It is pressed flat, and has a plaited cord round its neck. It has waited a thousand years for somebody to want it, and it thinks that was {you}."
      prompt: "Your Dooming spoke of {omen}. What do you suppose this one was told?"
      approaches:
        - choice: "Stand, and put it back in the peat."
          fight: Bog Body
          foe_name: "The one nobody called"
          weapon: Plaited Cord
          text: "It comes edge on, so that you keep losing it among the posts. It has taken the cord from its own neck and is holding it out, like a present."
          allies:
            foe: Bog Body
            name: peat sleeper
            plural: peat sleepers
            weapon: Leathery Hands
            text: "This fen was given somebody every bad harvest. The bank peels back from {allies}, just as flat and just as hopeful."
          success: {text: "It creases, and goes down. As the water closes over it, it asks something in a language that nobody has left. You say no, as kindly as you can."}
          failure: {text: "It holds your face close to its own, and looks for a long while. You are the wrong person. It leaves {you} lying in the road and goes on, peering at each post."}
        - choice: "Run for the dyke, from post to post."
          chase: Bog Body
          foe_name: "The one nobody called"
          text: "The water drags at your knees. It does not trouble the thing behind, which has lain down on the surface and is coming along like a leaf."
          success: {text: "You reach dry ground and fall on it. The thing stops where the peat stops, and stays there with one arm up, in case you should change your mind."}
          failure: {text: "You miss a post and go in to the waist. Something cold and supple lays itself along your back, and you throw it off and turn round.", then_fight: true}
        - choice: "Cast a spell, and strike before it has quite unfolded."
          spells: [Magick Missile, Invoke Fury, Anoint Weapon]
          success: {text: "With the spell behind it, one blow is enough. The thing splits along an old fold and slides off the road in two halves, each feeling about for the other."}
    - name: The Dog That Was Left
      kind: danger
      place: landing
      text: "You start back by way of {landing}, and hear a chain dragging over the planks. Somebody in Sallowby forgot to loose the dog. It has been straining after its people ever since, and the straining has drawn it out: its head is at the smokehouse while its haunches are still in the fen. It still thinks that it is on guard. You were always told that your death would have to do with {omen}, but nobody has told the dog."
      approaches:
        - choice: "Put your back to the smokehouse and fight."
          fight: Long Dog
          foe_name: "The Sallowby dog"
          weapon: Long Jaws
          text: "It does not bark. It opens its mouth, and a bucketful of fen falls out, and then the neck pours towards {you} along the jetty."
          allies:
            foe: Shambling Corpse
            name: drowned sheep
            plural: drowned sheep
            weapon: Horns
            text: "It has not lost one of its flock in forty years. A look over its shoulder fetches {allies} up the bank, streaming, with cress growing in the wool."
          success: {text: "Your last blow goes wide and parts the collar. All that length runs together into one small wet sheepdog, which trots off over the water to find its people."}
          failure: {text: "It drives {you} off the jetty and stands over the place until it is satisfied. Then it is reeled slowly backwards into the reeds, and you crawl away through the mud."}
        - choice: "Run inland, and hope that the chain has an end."
          chase: Long Dog
          foe_name: "The Sallowby dog"
          text: "You go over traps and upturned punts. Behind {you} the links rattle out of the water, yard after yard, with no sign of slowing."
          success: {text: "A twang runs back across three miles of fen. The jaws shut an inch from your heel. It begins to whine, and you can hear it all the way to {town}."}
          failure: {text: "The teeth meet in your calf just as the chain runs out. You are pulled one way and it the other, and you get free by leaving it a mouthful.", costs: [hurt]}
        - choice: "Cast a spell to put it off your trail."
          spells: [Trackless Step, Haunting, Hat-trick, Will o' the Wisp]
          success: {text: "The spell puzzles it. The head casts about, loses {you}, and goes questing off along the bank. You have to wait some time for the rest to pass."}
    - name: The Ferry
      kind: danger
      place: steeple
      text: "You are trudging back along the fen's edge when fog swallows the path. A flat boat noses out of it, and a man in a sacking hood hands {you} aboard. You are well out before you notice {steeple} looming ahead, and that the boat has no bottom boards. You are standing on the water. “Sallowby,” he says, thickly. “All ashore.” This cannot be right, you tell him: your Dooming spoke of {omen}. He shrugs, and your ankles begin to sink."
      approaches:
        - choice: "Fight the ferryman for his pole."
          fight: Drowned Sailor
          foe_name: "The Sallowby ferryman"
          weapon: Punt Pole
          text: "You get a foot on each gunwale. He pushes back the hood, and you wish that he had not. “Everybody,” he says, “gets off here.”"
          allies:
            foe: Drowned Sailor
            name: drowned passenger
            plural: drowned passengers
            weapon: Cold Hands
            text: "He has had other fares, in other fogs. He raps the gunwale, and brings {allies} up through the bottom of the boat to see {you} ashore."
          success: {text: "He goes over the side and stands on the bottom, looking up, with his hand out for the fare. You straddle the wreck and pole it all the way back to land."}
          failure: {text: "You go down past a window with a jug on the sill. You remember nothing more until the reeds, where you wake coughing, with a wet ticket of bark in your fist."}
        - choice: "Recall what must be said to a dead ferryman."
          test: Folklore
          success: {text: "“I have not paid,” you say, “so you cannot have carried me.” He thinks it through. Then he turns the boat, takes {you} back to the bank, and spits."}
          failure: {text: "You thank him, which is the one thing that must never be done. He smiles, lays down the pole, and comes along the boat to help {you} off.", then_fight: true}
    - name: The Warden's Papers
      kind: suspect
      suspect: warden
      place: hall
      lead: "Search the rooms of {warden}, the dyke warden."
      text: "{warden} lives over his ledgers at {hall}, and is out. His porter, a great talker, sits at the foot of the stairs with a handbell. From the yard you can see the study window, and you can see that it has been boarded up from inside. It is the only window in the building that looks towards the fen."
      prompt: "What view have you arranged your own life so as not to see?"
      approaches:
        - choice: "Tell the porter that you have come about the damp."
          test: Guile
          difficulty: Routine
          success: {text: "“At last,” says the porter, and gives {you} the study key. He would come up too, he says, only he does not care for the way the stairs drip."}
          failure: {text: "He believes every word. You are shown the damp in the cellar, the damp in the pantry and the damp in his own chest. It is hours before he leaves {you} in the study.", costs: [time]}
        - choice: "Climb the piles and force the boarded window."
          test: Athletics
          success: {text: "The piles are slimy but well supplied with bolts. You set your shoulder to the boards, and they come away in one soft piece and let {you} into the study."}
          failure: {text: "He has used a great many nails, and you meet most of them. You fall into the study with your forearm torn, and bind it up in a by-law.", costs: [hurt]}
        - choice: "Cast a spell to keep the porter from raising the house."
          spells: [Shut-eye, Vow of Fealty, Haunting]
          success: {text: "It takes a little talk and then the spell, and the porter is no more trouble to anyone. You move the handbell out of his reach and go up to the study."}
      word: LEDGER
      finds:
        warden:
          text: "The desk is brown with snuff, and a silver cockle from his chain of office lies waiting to be mended, packed with fen mud. Under the blotter is the hearth-roll of Sallowby, forty years old and wringing wet. Each name has a row of fresh ticks, one for every night since the new moon. You pocket it."
          note: "Snuff, a muddy chain of cockles, and the proof: Sallowby's hearth-roll, ticked nightly."
        midwife:
          text: "There are two sets of accounts. He has pocketed the dyke rate for years, and the north bank is rotten. Now he is secretly mending it. Here are the wage slips of six diggers, dusk to dawn since the new moon, each noting sourly that his honour never left them."
          note: "He stole the dyke rate. Six diggers watch him mend the bank all night."
        master:
          text: "You find a blackmailer's letter. “I know you spent the dyke money on your roof. I have watched you at the north bank, patching, every hour of every night this moon, and never once seen you go near the fen. Ten crowns.” The warden has corrected the spelling."
          note: "He stole the dyke rate. A blackmailer has watched him every night."
    - name: Walking the Bank
      kind: suspect
      suspect: warden
      place: sluice
      lead: "Join {warden}, the dyke warden, on his inspection."
      text: "You find {warden} on the dyke near {sluice}, with the sea slapping on one side and the roofs far down on the other. He walks with his head turned seaward, like a man with a stiff neck. “There is nothing in the fen,” he says. “The Court has not been notified of anything in the fen.” He sets off along the crest at a punishing pace."
      approaches:
        - choice: "Block his way, and make him look inland."
          talk: Intimidate
          to: warden
          success: {text: "He looks. His lips move. Then his knees go, and you have to lower him on to the grass and loosen his coat, and he is past pretending."}
          failure: {text: "He lays your scalp open with one swipe of his staff, and is so appalled that he sits down on the grass. He throws off his coat and hunts for something to stop the blood.", costs: [hurt]}
        - choice: "Keep up with him, and watch for what he avoids."
          test: Scrutinize
          difficulty: Routine
          success: {text: "Twice he quickens his step, and each time his hand goes to his breast. You mention it. He stops dead, drags off his coat as if it were stifling him, and sits."}
          failure: {text: "He marches {you} five miles out and five back, into the wind, discussing clay. You can barely stand by the time he drops his coat and sits down to get his breath.", costs: [strain]}
      word: CLAY
      finds:
        warden:
          text: "He takes snuff, and spills most of it. His chain of office has swung into view, with fen mud in every silver cockle. “They never reached the gate,” he says, though you had not asked. A wet parchment has slid from his coat: the hearth-roll of Sallowby, with every name freshly ticked. You keep it."
          note: "Snuff, a muddy chain of cockles, and the proof: Sallowby's hearth-roll."
        midwife:
          text: "His shirt is stiff with clay. “I spent the repair money,” he says. “I have been putting it back with a spade.” The diggers at the north bank bear him out: all night, every night. One adds that the fen hums, about supper time and again at midnight."
          note: "He spent the repair money, and digs all night before witnesses."
        master:
          text: "A pawn ticket falls from the coat, and he tells {you} the rest. He embezzled the dyke rate, and has pawned his plate to hire a night gang. Their foreman swears that the old thief has carried clay beside him till dawn, ever since the new moon."
          note: "He embezzled the rate. His foreman has had him in sight every night."
    - name: The Midwife's Kitchen
      kind: suspect
      suspect: midwife
      place: town
      lead: "Call on {midwife}, the midwife, at her cottage."
      text: "Every door in {town} is barricaded but one. {midwife} sits {you} by her fire, looks at your tongue and gives {you} broth. “I've not been out to see them,” she says. “I know what they look like.” She has put her own chair against the door of the back room. From behind it comes a slow drip, and a smell of something soaking."
      prompt: "She asks who used to call you in at dusk. What do you tell her?"
      approaches:
        - choice: "Ask her to tell {you} about her sons."
          talk: Charm
          to: midwife
          success: {text: "One sang, one sulked, and one was going to be married. She gets as far as the banns, then goes out to the yard rather quickly. You move the chair."}
          failure: {text: "She tells {you} instead exactly how long drowning takes, and in what order, for she has asked everyone who might know. When she goes for peat, you move the chair with shaking hands.", costs: [fright]}
        - choice: "Feign a fever, so that she must go for herbs."
          test: Guile
          success: {text: "You shiver so well that she clicks her tongue and goes off down the garden with a knife. It gives {you} a few minutes with the back room."}
          failure: {text: "She has the remedy to hand, and holds your nose. It is a purge. Much later, hollow and trembling, you blunder into the back room while looking for the yard.", costs: [strain]}
        - choice: "Cast a spell to draw her out of the kitchen."
          spells: [Gust of Wind, Haunting, Hat-trick]
          success: {text: "The spell sets up a commotion among the washing. She is out of the door with a broom before you have lowered your hand, and the back room is yours."}
      word: BROTH
      finds:
        warden:
          text: "Sheep's bladders hang dripping in rows. She is selling them as birth cauls, proof against drowning. “It lets them sleep,” she says behind {you}. She makes them all night at the butcher's, and the butcher and his wife, who take a third, sullenly confirm every hour."
          note: "She sells false cauls, made all night at the butcher's before witnesses."
        midwife:
          text: "The table is laid for five. Four new jerseys hang over the chairs, with tansy in the folds against the moth, and her square mud-boards stand by the door, caked with peat. The drip comes from a cow's horn on a nail, the kind that calls men to supper. You take it."
          note: "Tansy, square mud-boards, and the proof: a supper horn, wet from the fen."
        master:
          text: "It is a tub of tripe skins, cut to pass for the cauls that save folk from drowning. She has sold forty. Her order book is marked by the butcher's wife, who scrapes beside her from dusk to cockcrow. One entry says, “Wanted a second, to wrap his hand in.”"
          note: "She sells false cauls, and works all night beside the butcher's wife."
    - name: The Midwife's Round
      kind: suspect
      suspect: midwife
      place: landing
      lead: "Follow {midwife}, the midwife, when she goes out with her basket."
      text: "{midwife} goes from back door to back door with a covered basket, and at each one a hand comes out. Then she leaves the houses and takes the path to {landing}. She stops twice to hold her side. At the smokehouse she looks all round, hides the basket within, and goes to stand on the jetty with her eyes shut and her face to the fen."
      approaches:
        - choice: "Slip into the smokehouse while her eyes are shut."
          test: Stealth
          difficulty: Routine
          success: {text: "You ease in among the hanging eels, and not one of them swings. The basket is behind the sawdust bin, under a very clean cloth."}
          failure: {text: "You back into the fire pit, and have to stand in the embers, silently roasting, until she stops looking round. Then you crawl to the basket and lift the cloth.", costs: [hurt]}
        - choice: "Ask the eel-wives on the bank what she is up to."
          test: Rumor
          success: {text: "She delivered every one of them, and they will hear nothing against her. But the youngest goes over to admire the view with her, and jerks her head towards the basket."}
          failure: {text: "Each of them has a confinement to describe first, hour by hour. The afternoon is gone before the midwife nods off on a bollard and you can get at the basket.", costs: [time]}
      word: WICKER
      finds:
        warden:
          text: "It is full of coins and scraps of sheep's gut, labelled “True Caul, Against Drowning.” The eel-wives on the bank know that it is a cheat. They also know that she has spent every night since the new moon cutting them out in the butcher's shed, for two of them hold the candles."
          note: "Her charms are sheep's gut. Two eel-wives are with her every night."
        midwife:
          text: "On top is a bunch of tansy, to keep the flies off. Beneath are four dumplings and an old supper horn, its wide end slimed with weed. You put the horn inside your coat. Outside, her square mud-boards go clapping away along the jetty."
          note: "Tansy, square mud-boards, and the proof: a supper horn slimed with weed."
        master:
          text: "“Cauls,” she says from the doorway. “Sheep, really. A shilling each, and I'm ashamed.” The butcher's whole household sits up making them with her, every night, and says so when you ask. “Call my boys? Looking like that? I'd sooner they thought I'd forgotten.”"
          note: "She sells sheep's gut as cauls. The butcher's household vouches for her nights."
    - name: The Empty School
      kind: suspect
      suspect: master
      place: town
      lead: "Visit {master}, the schoolmaster, in his schoolroom."
      text: "Nobody in {town} has sent a pupil for a week, but {master} is hearing the tables anyway, leaving pauses for the answers. The bookshelves are bare. He has moved his desk to the corner farthest from the fen, and nailed a strip of lead along the bottom of the door. “You will want to know what it was like,” he says. “It was dark, and then I was on the bank.”"
      prompt: "What have you come through that others did not, and what do you say when people ask?"
      approaches:
        - choice: "Ask him, again and again, what came in between."
          talk: Interrogation
          to: master
          difficulty: Routine
          success: {text: "At the fifth asking he says, “They were singing, to keep together.” Then he begs your pardon and goes out to be sick, leaving his desk unlocked."}
          failure: {text: "He tells {you}, in a level voice, how the singing went out from the far end, one mouth at a time. You can hear it. He leaves {you} sitting at his desk, to recover.", costs: [fright]}
        - choice: "Offer to proof his door, in return for a look round."
          talk: Bargain
          to: master
          success: {text: "He agrees before you have finished. You drive six nails, he tries each one, and then he turns his face to the wall while you open the desk."}
          failure: {text: "He accepts, and then wants the shutters done, and the chimney, and a mousehole. You have caulked the entire school before he lets {you} near the desk.", costs: [time]}
        - choice: "Cast a spell to make him feel safer."
          spells: [Warding, Robber's Misery, Indomitable Spirit]
          success: {text: "You explain what the spell will do, and he has {you} explain it again. A minute after it is cast he is asleep on a bench, and you open the desk."}
      word: CHALK
      finds:
        warden:
          text: "The desk holds a bookseller's receipts, for he has sold the school's whole library. The money has gone to the turnkey, who locks him in the town gaol from dusk to dawn, where nothing can fetch him. The turnkey has signed for every night since the new moon."
          note: "He sold the school's books to be locked in the gaol each night."
        midwife:
          text: "He has pawned the school's books, and the globe. Folded in the tickets is a bill from the gaol: “To use of upper cell, nightly, new moon to date, gentleman locked in at own request. To straw. To being woken by gentleman's screaming, twopence.” It is stamped and sworn."
          note: "He pawned the school's books. A sworn bill puts him in a cell every night."
        master:
          text: "In the desk is a tin lantern pierced with stars, still smelling of oil. The left side of the lid has rotted black where his hand rests, and his last print lies there, brimming. Under the lantern is a slate, in a countrywoman's clumsy letters: HOLD TIGHT, WE ARE COMING. You take the slate."
          note: "A star lantern, a wet left hand, and the proof: a slate in another's writing."
    - name: The Survivor's Walk
      kind: suspect
      suspect: master
      place: causeway
      lead: "Trail {master}, the schoolmaster, on his afternoon walk."
      text: "Every afternoon {master} walks to the place where {causeway} goes under the water, sets down his satchel, and stands with his toes an inch from the edge. Today the dead are near enough to show the gap plainly. He has lined himself up with it. He is talking, low and quickly, and the reeds would hide a listener who did not mind lying in the fen."
      approaches:
        - choice: "Lie in the reeds and listen."
          test: Eavesdrop
          difficulty: Routine
          success: {text: "He is telling them his life, as one accounts for money. It does not take long. “So you see, it was not much use,” he says, and walks off without the satchel."}
          failure: {text: "You catch nothing but the cold, which gets into your bones and stays. By the time he wanders off, forgetting his satchel, you can hardly work the buckle.", costs: [strain]}
        - choice: "Hook the satchel from behind him with a reed-cutter's rake."
          test: Coordination
          success: {text: "It comes through the grass an inch at a time. He never turns. Out in the line, the woman beside the gap has lowered her eyes to follow it."}
          failure: {text: "You overreach, and come down on the rake. He runs at the noise, without once looking to see what made it, and leaves {you} the satchel and a row of punctures.", costs: [hurt]}
        - choice: "Cast a spell to startle him away from his satchel."
          spells: [Hush, Pinprick, Haunting, Gust of Wind]
          success: {text: "The spell takes him in the middle of a word. He thinks that it is their doing, and flees with his coat flying. You pick up the satchel, not very proud."}
      word: SATCHEL
      finds:
        warden:
          text: "The satchel holds the school's last two books, priced for sale, a nightshirt, and a pass for the gaol. The turnkey, when you ask, is glad to talk. “Pays me to lock him in. Every night this moon, poor soul. Says he can hear somebody calling the register.”"
          note: "He sells the school's books to sleep in gaol, as the turnkey confirms."
        midwife:
          text: "You find the school's silver prize cup, wrapped for the pawnshop, and a tin cell token. The turnkey explains. The schoolmaster has been robbing the school to rent the one room in town with a door that he trusts, and has been behind it every night since the dead rose."
          note: "He robs the school to rent a cell, and has been locked in every night."
        master:
          text: "The satchel's strap is sodden where his left hand held it, and will not wring dry. Within are a lantern punched all over with stars, and a slate. The chalk says NOT FAR NOW MY LAMB, in writing nothing like a schoolmaster's. As you pocket it, you hear it squeak."
          note: "A wet left hand, a star lantern, and the proof: a slate in another's writing."
    - name: The Keeper's Bed
      kind: aid
      place: sluice
      text: "You find {keeper} at {sluice} that morning, trying to splice a rope that is not broken. She has not slept since the new moon. “I was born the hour they drowned,” she says. “People used to tell me I was what the town got instead.” She has a strong arm and a bull's-eye lamp, and will not leave the windlass for anyone."
      prompt: "What were you told about the night you were born?"
      approaches:
        - choice: "Order her to bed, and take turns at the watch."
          talk: Leadership
          to: keeper
          difficulty: Easy
          success:
            text: "She is asleep before she has finished refusing. At noon she orders {you} under the same blanket, which smells of tar. “Whistle when you need me,” she says."
            costs: [rest]
            word: TAR
            payoff: "A beam of light swings over your shoulder and steadies. {keeper} has left her windlass after all. “Go on,” she says. “I've got the dark behind you.”"
          failure: {text: "“Mind your own gate,” she says, and sets {you} to carrying sandbags, since you are so fresh. There are two hundred. She is still splicing when you stagger away.", costs: [strain]}
        - choice: "Leave your keepsake with her, as a pledge that you will stay."
          keepsake: true
          success:
            text: "She turns your keepsake over, and sees what it is to {you}. “Everyone else has been asking about carts,” she says. She buttons it into her coat and lets the rope fall."
            word: TAR
            payoff: "A beam of light swings over your shoulder and steadies. {keeper} has left her windlass after all. “Go on,” she says. “I've got the dark behind you.”"
    - name: Saying Goodbye
      kind: aid
      place: landing
      text: "{eelman} is sitting in his punt at {landing}, still tied up. “She squeezed my hand this morning,” he says. “Broke two fingers. She didn't know it was me, it was just a hand.” He holds them up, crooked. “I want it stopped now. But I never said goodbye the first time, I was cross about a bucket, and I don't know how it's done.”"
      approaches:
        - choice: "Set his fingers, and help him find the words."
          test: Heal
          difficulty: Easy
          success:
            text: "You splint them with withies while he tries out speeches. He settles on, “It was only a bucket.” Then he gets out his eel-fat salve and, having no other way to thank {you}, rubs it well in."
            costs: [mend]
            word: WITHY
            payoff: "Somewhere close by, {eelman} begins singing the song that Sallowby sang at haymaking. The water goes slack to listen, and for a moment the caller is quite alone."
          failure: {text: "You pull the wrong way, and he faints into the bilge. It takes half the morning to bring him round and dry him. He thanks {you}, and asks to be left alone.", costs: [time]}
        - choice: "Give him your keepsake, to take to her as a parting gift."
          keepsake: true
          success:
            text: "“She never had anything from foreign,” he says. He poles out, and you watch him tuck your keepsake into her apron and stand a while. He comes back with his jaw set."
            word: WITHY
            payoff: "Somewhere close by, {eelman} begins singing the song that Sallowby sang at haymaking. The water goes slack to listen, and for a moment the caller is quite alone."
    - name: The Unburied
      kind: aid
      place: hall
      text: "By breakfast half the town has crowded into {hall}, for the sake of the upper floor. Nobody speaks. It comes out, when you ask, that Sallowby never had a funeral, because there were no bodies and it was a busy year. There is a passing bell in the roof, and a bare table where offerings should go. Everyone is waiting for someone else to begin."
      prompt: "Whose funeral did you miss, and what was your excuse?"
      approaches:
        - choice: "Piece together the old fen burial rite, and lead it."
          test: Folklore
          difficulty: Routine
          success:
            text: "Salt, a lit rush, and a door left ajar. An old man starts crying, and it spreads. Afterwards there is ham, and you are given the chair by the stove. They will toll at moonrise."
            costs: [rest]
            word: RUSHLIGHT
            payoff: "Over the roofs the passing bell begins, forty years late. It is going to be sixty-three strokes. The caller flinches at the first, and cannot help counting."
          failure: {text: "You get the responses backwards. In the silence, from under the floor, someone patiently gives the right ones. The room empties, and you are left there holding the salt.", costs: [fright]}
        - choice: "Lay your keepsake on the table, as the first offering."
          keepsake: true
          success:
            text: "Your keepsake looks very small there. Then a woman adds a thimble that she borrowed in Sallowby, and soon the table is covered. Someone goes up to see about a rope for the bell."
            word: RUSHLIGHT
            payoff: "Over the roofs the passing bell begins, forty years late. It is going to be sixty-three strokes. The caller flinches at the first, and cannot help counting."
    - name: The House in Their Road
      kind: temptation
      place: causeway
      text: "Hurrying by the end of {causeway}, you hear a voice from a turf hut. A blind old man lies there, bedridden, square in the path of the dead. His family have left. “Is that my daughter?” he says. “She's only gone for the cart.” It would take hours to carry him to high ground. He knows nothing of your {order}, or of the days when it sours into {chaos}. He could not even describe {you}."
      prompt: "Who once told you they would be straight back?"
      approaches:
        - choice: "Carry him to the high ground, however long it takes."
          success:
            text: "He weighs no more than a hurdle, but the mud is deep and he has to be set down often. He asks at every halt whether you can see the cart."
            costs: [time]
            word: HURDLE
            payoff: "The blind man lives two more years, in an almshouse on a hill. He tells everyone that his daughter carried him out on her back, and you never correct it."
        - choice: "Tell him that the cart is coming, and hurry on."
          success:
            text: "“I knew it was,” he says, and thanks {you}. He asks {you} to leave the door on the latch, so that she can get in. You save a good deal of time."
            costs: [shame]
            word: LATCH
            payoff: "Nobody finds the blind man. But on wet nights, in whatever bed you have hired, a hopeful voice asks from the floor whether that is the cart."
    - name: The Boy with the Spade
      kind: temptation
      place: landing
      text: "At {landing} a young farmhand is sharpening a peat spade. He means to go out and cut the line at the wrists, to slow them, and he offers {you} his horse for the day if you will only say that they cannot feel it. You have seen their faces. Talking him down would use up the morning, and you could do with that horse. You like to be remembered for your {order}, and to forget the times when the word was {chaos}. He tries the edge on his thumb."
      approaches:
        - choice: "Sit down with him, and tell him the truth."
          success:
            text: "You say that you think they feel everything. He shouts, then argues, then admits that one of them is his grandfather. It is past noon when he gives {you} the spade."
            costs: [time]
            word: SPADE
            payoff: "The farmhand turns up at a fair, years on, with both arms full of daughters. He tells them that you once stopped him doing something, and will not say what."
        - choice: "Say that they feel nothing, and take the horse."
          success:
            text: "It is a good horse. You are some way off when the spade falls, once, and a sound goes up from all sixty-three. It does not slow them. You ride faster."
            costs: [shame]
            word: BRIDLE
            payoff: "The farmhand lives, but he never opens his right hand again. He follows {you} from town to town for a while, at a distance, wanting to ask if you knew."
    - name: The Warden Accused
      kind: wrong
      suspect: warden
      place: hall
      text: "You say it on the steps of {hall}, and the crowd has {warden} out of his chair in a moment. They have paid his dyke rate for years. They are roping him to a handcart, to be left in the path of the dead, when every puddle in the yard shivers into rings. The calling has begun, somewhere else, and there is a neckcloth stuffed in his mouth."
      approaches:
        - choice: "Stand in front of the cart and shout that you were wrong."
          test: Intimidate
          success: {text: "You roar at them to look at the puddles, and they look. The ropes come off. {warden} straightens his chain and informs {you}, shaking all over, that this will be minuted."}
          failure: {text: "They wheel him over your foot and away. He is fetched back within the hour, untouched, having spent it face to face with Sallowby. He never speaks a whole sentence again.", costs: [shame]}
    - name: The Midwife Accused
      kind: wrong
      suspect: midwife
      place: town
      text: "Half of {town} follows {you} to the midwife's door. {midwife} hears {you} out. “Forty years I've wanted to,” she says, “every night, and I never have.” Beside her the water butt begins to tremble, ring within ring. Somebody is calling at this moment, and her lips are shut. But the people at the back cannot see that, and they have started throwing her things into the street."
      approaches:
        - choice: "Go through the crowd, reminding each of what they owe her."
          test: Charm
          success: {text: "You ask who brought them into the world, one face after another, and the hands go down. She lets them carry everything back in. She does not ask {you} to sit."}
          failure: {text: "Someone finds the box with her sons' hair in it, and takes it for witchcraft. It burns in a moment. She stands looking at the place, and then asks {you} if that will be all.", costs: [shame]}
    - name: The Schoolmaster Accused
      kind: wrong
      suspect: master
      place: causeway
      text: "“Yes,” says {master}, when you name him. “I expect it is my fault.” The neighbours have always felt that the gap was his to fill, and they march him down to {causeway} to fill it. He is knee deep when the water starts to quiver. The rings come from a long way off, behind him, and the dead are looking over his head. He has no idea how the calling is done."
      approaches:
        - choice: "Wade in under the eyes of the dead and bring him back."
          test: Resolve
          success: {text: "You go out until you can smell them, and take him by the collar. “It was never your fault,” you say, loudly, for the bank. He asks if you would mind putting that in writing."}
          failure: {text: "Your legs will not do it. He is pushed into the gap, and stands beside his mother, and she does not know him. He wades back alone, with his hair gone white.", costs: [shame]}
    - name: The Roll Is Called
      kind: confrontation
      suspect: warden
      place: hall
      text: "Wet tracks lead {you} under {hall}, among the piles, where {warden} kneels at the water in his chain of office. He has the names by heart. “They did reach the dyke,” he says. “I had the key to the stair gate. I thought the weight would break the bank. They knocked for an hour.” Out in the dusk, the wading has begun. “I only want to open it. Surely I may open it?”"
      prompt: "What door did you keep shut, and who was on the other side?"
      approaches:
        - choice: "Show him the hearth-roll, and ask who will read this town's."
          talk: Charm
          to: warden
          needs_proof: true
          difficulty: Easy
          success: {text: "You unroll it, and start adding the living from memory, street by street. He lasts as far as the baker's twins. Then he puts the key in your hand, and the wading stops."}
          failure: {text: "“You have left out the titles,” he says, and snatches it. Something under the water takes hold of your ankle until he is well away along the dyke, making for {sluice}.", costs: [fright]}
        - choice: "Answer for the dead, out of the dark, and dismiss him."
          test: Guile
          difficulty: Challenging
          success: {text: "You back among the piles and say, with your mouth half in the water, “Tell the town. Then we can sleep.” He stops in the middle of a name, and nods, and goes on nodding."}
          failure: {text: "You open your mouth, and the real ones answer first. It comes up through the piles and through your teeth. When you can stand again, he is a small figure hurrying towards {sluice}.", costs: [fright]}
        - choice: "Drag him from the water by force."
          fight: Night Watchman
          to: warden
          weapon: Sounding Staff
          text: "He comes up with his sounding staff levelled, and you see the young man who held that stair. “Nobody,” he says, “is going to be kept out.”"
          allies:
            foe: Press Ganger
            name: dyke bailiff
            plural: dyke bailiffs
            weapon: Clay Spade
            text: "He thumps the floor overhead, and fetches {allies} down through a trap, sworn to the Court and just in time to see a stranger laying hands on it."
          success: {text: "The staff goes spinning into the dark. You haul him above the tide mark and sit on him, with three names still unsaid. Out on the fen, sixty-three feet hang in the air."}
          failure: {text: "He leaves {you} in the slime, with an apology. You hear the key jingling away along the bank, and you pull yourself up by the piles and follow it to {sluice}."}
    - name: Supper Time
      kind: confrontation
      suspect: midwife
      place: landing
      text: "Her cottage is empty and the pot is gone from the fire. You find {midwife} at {landing}, lying on the planks with her lips to the fen, hooting softly through her hands. “There's a lump in my side,” she says, “and they'll put me in dry ground, miles from my boys. I only called my four. I can't help it if they won't let go of the others.” The reeds are parting."
      approaches:
        - choice: "Hold up the supper horn, and promise her a grave in Sallowby."
          talk: Bargain
          to: midwife
          needs_proof: true
          difficulty: Easy
          success: {text: "You swear it on the horn. She searches your face as she would a newborn's, for anything amiss. “They'd only have tracked mud in,” she says, and takes her mouth from the water."}
          failure: {text: "“That's mine,” she says, and has it out of your hand, and empties the boiling pot over your legs. By the time you can stand, her punt is halfway to {sluice}.", costs: [hurt]}
        - choice: "Look hard at her menfolk, and tell her what you see."
          test: Scrutinize
          difficulty: Challenging
          success: {text: "They are leaning backwards. All four have dug in their heels, and have been trying for three miles not to come. You tell her. She looks at last, and claps both hands over her mouth."}
          failure: {text: "You look too long, and the youngest looks back. You are on the bottom with him, for forty years, awake. When it lets {you} go she has taken a punt and is making for {sluice}.", costs: [fright]}
        - choice: "Pull her from the edge, and fight what comes to stop {you}."
          fight: Bog Body
          foe_name: "The midwife's eldest"
          weapon: Drowned Hands
          text: "You have barely touched her shawl when an arm comes up between the planks. He has let go of the line for this. He was always protective of his mother."
          allies:
            foe: Old Pike
            name: great eel
            plural: great eels
            weapon: Teeth
            text: "Other mouths have learnt that call. The rotten planks burst and let up {allies}, grown thick as a thigh on her dumplings."
          success: {text: "“Don't hurt him!” she cries, and then, to him, “Leave it, now. Leave it.” He slides back to his place. She has no breath left for calling, and lets {you} lift her."}
          failure: {text: "He puts {you} through the jetty and goes back to his brothers. You surface to see her poling away towards {sluice} with the pot between her feet, and you flounder after."}
    - name: Hold Tight
      kind: confrontation
      suspect: master
      place: causeway
      text: "You catch up with {master} on {causeway}, being led. His left arm stands straight out before him, and the flesh of the hand is dented by four fingers and a thumb. “Everyone thinks that I let go,” he says. “I never did. She has been so patient.” Then his knees fold, his face goes down to the water, and a woman's voice comes out of him: “All of us or none. Keep together.”"
      prompt: "What did you promise as a child that somebody might still hold you to?"
      approaches:
        - choice: "Write on her slate that the boy is safe, and show her."
          talk: Charm
          to: master
          needs_proof: true
          difficulty: Easy
          success: {text: "You chalk HE GOT THERE and hold it before his eyes, and someone else reads it through them, slowly, with moving lips. “Did he?” she says. “Oh, did he?” The arm drops."}
          failure: {text: "The chalk twists in your fingers and writes “WHO ARE YOU?” The slate bursts, and drives its splinters through your hand. He is jerked upright and run away along the bank towards {sluice}, his toes barely touching.", costs: [hurt]}
        - choice: "Find the fingers that hold him, and prise them open."
          test: Athletics
          difficulty: Challenging
          success: {text: "They are there, in the empty air, thin and work-roughened and cold as a pump. You bend them back one at a time. At the thumb, the voice stops, and he falls against {you}."}
          failure: {text: "You get one finger up, and she takes hold of {you} too. You are towed through the reeds until your shoulder cracks, then dropped. He goes on ahead, towards {sluice}.", costs: [hurt]}
        - choice: "Fight him, and whatever is wearing him."
          fight: Drowned Sailor
          to: master
          weapon: Wet Left Hand
          text: "He rises without using his legs. Fen water pours from his mouth. “Do be careful,” he manages, in his own voice, and then the left hand comes for your throat."
          allies:
            foe: Drowned Sailor
            name: drowned neighbour
            plural: drowned neighbours
            weapon: Iron-Shod Clogs
            text: "“Somebody see to this,” says the woman's voice. The line bends in out of the dusk, and brings {allies} within reach of {you}. Nobody lets go, so it will be done with the feet."
          success: {text: "You knock him flat on the one dry hummock, and turn him on his side, and he brings up forty years of water. When he next tries to speak, it is only him."}
          failure: {text: "The hand holds {you} under until you are quiet, then tidies your hair. You come up retching in time to see him dragged away towards {sluice}, and go after him."}
    - name: The Windlass
      kind: last chance
      place: sluice
      text: "The sea stands level with the top of {sluice}, and the doors are groaning. {culprit} is still calling. The dead come up the stair in a string, quite gently, and the first of them lays a hand on the windlass. The chain starts to come in. There is an iron pin that would jam it until the ebb, but the hole is on the far side, through all those arms."
      approaches:
        - choice: "Crawl through the dead and drive the pin home."
          test: Coordination
          success: {text: "You go between their legs, through wet skirts, and ram it in. They lean on the bars until the tide turns. Then {keeper} gets a hand over {culprit}'s mouth, and they stop."}
          failure: {text: "The pin is in the lip of the hole when a bar comes round and breaks your wrist. You hear the pin ring on each step, going down. The windlass turns and turns.", costs: [hurt]}
        - choice: "Fight the foremost of them for the windlass."
          fight: Bog Body
          foe_name: "The Sallowby smith"
          weapon: Smith's Fist
          text: "It is the smith, who went first that night because he was tallest. One hand still holds on to everyone else. He takes the other from the bar, and closes it."
          allies:
            foe: Drowned Sailor
            name: drowned villager
            plural: drowned villagers
            weapon: Brown Teeth
            text: "The string winds round with the windlass, and presses {allies} up against {you}. There is not a hand free, but the peat has kept every tooth."
          success: {text: "He topples, and takes the whole string down the stair with him. By the time they have found their feet the tide is falling, and {culprit} has no voice left."}
          failure: {text: "He sets {you} to one side, as he might a gate, and bends to the bar again. A thin bright line of sea appears between the doors."}
    - name: The Gap
      kind: last chance
      place: sluice
      text: "High water. Spray is coming over {sluice} in sheets, and {culprit} crouches on the stair, hoarse, past hearing. Sallowby has arrived. The line bends as it climbs, so that the gap comes first, with a hand held out on either side. It strikes {you} that they go where the line goes, and that anyone in the line might pull the other way. The ebb is a few minutes off."
      prompt: "If you take those hands, what will you think of to remember that you are alive?"
      approaches:
        - choice: "Step into the gap, take their hands, and hold them back."
          test: Resolve
          success: {text: "It all comes through your palms: the dark, the cold, how near the lights looked. You dig in your heels and bear it until the tide turns. The calling has stopped. They let {you} go."}
          failure: {text: "You forget which of them you are. You climb with the rest, gladly, until they find that you are warm and throw {you} down on the stones. The gap goes on up without {you}.", costs: [hurt]}
        - choice: "Hold the head of the stair with your weapon."
          fight: Drowned Sailor
          foe_name: "The Sallowby sexton"
          weapon: Rusted Keys
          text: "The stair is only wide enough for one to fight. The line shuffles, and sends up its sexton, swinging his keys, which have rusted into one lump. He seems sorry about it."
          allies:
            foe: Drowned Sailor
            name: drowned haymaker
            plural: drowned haymakers
            weapon: Hobnailed Boots
            text: "The rest do not wait for the stair. One end of the line swings up the bare bank like a wet rope, and lands {allies} on the dyke behind {you}."
          success: {text: "You are still on the top step when the note of the sea changes. The sexton hears it too, and lowers his arms. Below him {keeper} has thrown a sack over {culprit}."}
          failure: {text: "You go down, and they step over {you}, each in turn, taking care not to tread. You have counted all sixty-three when you hear the bar lifted from the doors."}
