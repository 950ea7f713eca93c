# Letters: warden and master. A boat: warden and eelman. A key: warden and midwife. Sallowby talk: midwife
# and master. A dead hand's grip: master and eelman. The puddle was made at the ebb, and the bottle has a voice.
The Drowned of Sallowby:
  truths: [warden, midwife, master]
  aim: "Find who is calling the drowned, and what will send them home, before the spring tide."
  scarce: tide
  tracks:
    tide: {name: Tide, boxes: 6, text: "It is high water with 0, 2 or 4 shaded, and low with 1, 3 or 5. The last is the spring tide: name the caller before it.", runs_out: spring}
    ear: {name: Ear, boxes: 4, text: "The fen gets into whoever listens. With three shaded, the dead will take you for one of their own."}
  clues:
    HATCH: {fits: {if warden: [warden, eelman], if midwife: [warden, midwife], if master: [midwife, master]}}
    COMB: {fits: {if warden: [warden, master], if midwife: [midwife, master], if master: [master, eelman]}}
    BELL: {fits: {if warden: [warden, midwife], if midwife: [midwife, eelman], if master: [warden, master]}}
    FLOOR: {fits: {if warden: [warden, midwife, eelman], else: [midwife, master, eelman]}}
    FOG: {fits: {if warden: [warden, midwife], if midwife: [midwife, eelman], if master: [master, eelman]}}
    REED: {fits: {if warden: [warden, eelman], if midwife: [midwife, master], if master: [warden, master]}}
    PUDDLE:
      fits: {if warden: [midwife, eelman], if midwife: [warden, master], if master: [warden, midwife]}
      misleads: true
      exposed_by: tides
    CORK:
      fits: {if warden: [midwife, master], if midwife: [warden, eelman], if master: [midwife, eelman]}
      misleads: true
      exposed_by: voiceless
  legacy:
    allies:
      - needs: TAR
        who: keeper
        was: "the sluice-keeper whom you sent to bed"
        again: "{ally.full}, the sluice-keeper, has slept for nine days, and woken with nothing to watch. She falls in beside {you}, and tells {you} what is wrong with each ditch."
      - needs: TRESTLE
        who: eelman
        was: "the eel-catcher whose fingers you set"
        again: "A basket is put down on your table, and goes on moving. {ally.full}, the eel-catcher, shows {you} all ten fingers, and says that the house is too quiet."
    enemies:
      - needs: EDGE
        who: farmhand
        was: "the fen lad whom you parted from his spade"
        again: "Outside the inn, somebody has cut one neat turf, six feet by two, and put it back. {enemy.full}, the lad from the fen, has bought a new spade."
    thing: {needs: CUP, name: "the blind man's listening cup", skills: [Eavesdrop, Awareness]}
  passages:
    # Noon
    start:
      at: sluice
      text: "The sluice-keeper takes {you} up the dyke at noon, and points inland. You take them for fence posts. They are sixty-three people, standing hand in hand in the fen, with one gap in the line.\n“That's Sallowby,” she says. “Drowned forty years. Somebody's calling them, and they open every gate they come to. Tomorrow midnight they'll be at mine, with the sea behind it and ninety roofs below.” {hook}"
      to: keeper
    keeper:
      at: sluice
      text: "She is {keeper.full}, tarred to the elbows, and she has not slept since the new moon. She counts her savings into your hand.\n“Fen water keeps what's said into it. Loses the voice, so you can't tell man from woman, but keeps the words. Put your ear in and you'll hear, only don't make a habit. It has to be somebody they knew, and there's four left.” She lays out four corks."
      earns: 8
      tells: voiceless
      to: corks
    corks:
      at: sluice
      text: "“{warden.full}, dyke warden. Had the watch that night, and he's had the gate key ever since. Rows himself about in the Court's skiff, writing things down. Came from town, and has no kin out there.\n“{midwife.full}, midwife. Born in Sallowby, and lost a man and three sons there. She's the other key, for the fen farms. Signs with a cross, and wouldn't get in a boat to save her soul.”"
      to: more_corks
    more_corks:
      at: sluice
      text: "“{master.full}, schoolmaster. The one who lived. He was nine, and you can still see his mother's fingers in his hand. No boats for him either. You'll hear Sallowby in him when he's tired: they said slub for mud.\n“{eelman.full}, eel-catcher. Dyke born, and can't read his name. His wife's out there. He punted over last week, and she broke two of his fingers, saying hello.”"
      to: notice
    notice:
      at: sluice
      text: "She has had a notice printed.\n“The persons in the fen are not to be touched, fed or dressed. They move at the top of the night tide, while the calling lasts, and at no other time. HIGH WATER, noon and midnight: punts only, and the foot of the Stair is a yard under. LOW WATER, dawn and dusk: the Wade may be walked, with the posts on your right going out.”"
      tells: [tides, posts]
      to: rhyme
    rhyme:
      at: stair
      text: "Thirty green steps go down the dyke to a tall iron gate. Half way, a girl with one wet plait is skipping.\n“Called by name, they want the door. Carry it out, and they'll walk no more. Called to table, they'll stand till it's said, by the one that called them, Go to bed. Called by their own, they're one too few. Somebody tell them he got through.”"
      ways:
        - {text: "Ask for a turn with the rope.", test: [Coordination, Athletics], difficulty: Routine, to: skipped, fails_to: tripped, hope: "why her feet are wet", worth: 1}
        - to: skipped
          hope: "why her feet are wet"
          worth: 1
          difficulty: Routine
          fails_to: tripped
          own:
            - {archetype: [Academic, Socialite], test: [Folklore, Charm], text: "Ask her to say it again slowly, as it is important."}
            - {archetype: [Knave, Ranger], test: [Guile, Awareness], text: "Remark that she has been through those bars, and offer not to tell."}
            - {archetype: [Commoner, Warrior], test: [Resolve, Leadership], text: "Use the voice that you were called in with."}
        - {text: "Leave her to it.", to: dyke}
    skipped:
      at: stair
      text: "Her name is {girl}, and she listens at every puddle. She explains that it is untidy, the gap, and that she is going to stand in it tomorrow so that they will be even. You make her swear not to, on the rope, with spit. She is rather relieved. She had not liked the look of the hands."
      ticks: ROPE
      to: dyke
    tripped:
      at: stair
      text: "She turns the rope a little faster, on purpose, and you go down six steps and into the fen to the neck. It says something in your ear about a goat. When you come up she has slipped between the bars, and is gazing at the gap in the line."
      costs: ear
      to: dyke

    # The two states of the tide
    dyke:
      at: sluice
      text: "You climb to the windlass, which was built so that a child could open the sea doors against any tide. On one side the sea mutters, higher than the chimneys. You keep your back to the other side for as long as you can, and when you look, you count them again."
      diverts:
        - {shaded: {tide: "2+"}, unless: LATCH, to: walking}
        - {shaded: {tide: [4]}, unless: PLANK, to: overheard}
        - {shaded: {tide: [1, 3, 5]}, to: low}
      to: high
    high:
      at: sluice
      text: "The sea doors are shut, and the fen has backed up until it is one sheet of tin. The dead are in it to the lips, and the short ones are only hats. Down in the village there is a chair under every latch. The keeper will want a name, and two things that between them can mean nobody else."
      ways:
        - {text: "Take a punt from {landing} to Sallowby.", once: true, costs: tide, to: landing, hope: "the eel-catcher, and the first calling", worth: 2}
        - {text: "Call on the warden, at {hall}.", once: true, costs: tide, to: hall, hope: "what happened that night", worth: 1}
        - {text: "Call on the midwife, at {cottage}.", once: true, costs: tide, to: cottage, hope: "her story, and nursing", worth: 1}
        - {text: "Call on the master, at {school}.", once: true, costs: tide, to: school, hope: "his story", worth: 1}
        - {text: "Ring the handbell, and name the caller.", to: eve, right_if: proved}
    low:
      at: sluice
      text: "The fen drains, with a long sucking, and every well tastes of peat. The Wade comes up out of the water like a spine. The dead are bare to the knees, and you can make out their buttons. The keeper will want a name, and two things that between them can mean nobody else."
      ways:
        - {text: "Look at the foot of the stair.", once: true, to: puddle, hope: "who has been kneeling there", worth: 2}
        - {text: "Walk out along {line}, to the dead.", once: true, costs: tide, to: line, hope: "what they have heard", worth: 2}
        - {text: "Climb down to where the fen drains.", once: true, costs: tide, to: hatch, hope: "last night's calling", worth: 1}
        - {text: "Take the sheep bank to {farm}.", once: true, costs: tide, to: farm, hope: "their tracks, and what the ground has heard", worth: 1}
        - {text: "Sleep in the keeper's bed, since she does not.", once: true, costs: tide, to: bed, worth: -1}
        - {text: "Ring the handbell, and name the caller.", to: eve, right_if: proved}
    bed:
      at: sluice
      text: "It is the room where she was born, in the hour that they drowned. People used to tell her that she was what they got instead. There is an old lamp on a hook, and the window looks straight down on the gate. It has never had a shutter. You sleep like a stone in a pond."
      gains: [rest, mend]
      to: dyke
    puddle:
      at: stair
      text:
        if warden: "The bottom step is worn hollow, and holds a puddle, with the marks of two knees in the weed beside it. You lie down, and put your ear in.\n“Come a bit nearer, my dear,” says the puddle. “They've put up a notice about you. I had it read to me.”"
        if midwife: "The bottom step is worn hollow, and holds a puddle, with the marks of two knees in the weed beside it. You lie down, and put your ear in.\nA page turns. “‘Chapter nine. I did very little with it,’” says the puddle. “I wish you would come, and get it over.”"
        if master: "The bottom step is worn hollow, and holds a puddle, with the marks of two knees in the weed beside it. You lie down, and put your ear in.\nA key turns, and turns back. “There,” says the puddle. “That's all it needed. I could let you in now, any time.”"
      ticks: PUDDLE
      to: ring
    ring:
      at: stair
      text: "With your cheek on the stone, you can see the fen side of the gate. There is a wedding ring in the hinge, driven in so hard that it has flattened. The memorial on the dyke says that Sallowby drowned a mile out, and never got here."
      prompt: "What door have you kept shut, and who was outside?"
      to: goat
    goat:
      at: stair
      text: "A goat is tethered at the top of the stair, and has been drinking from the puddle. “I never liked your mother,” it says, in no voice at all. “The spoons are under the third flag.” It has got its rope round the rail, and one hind leg over the water. Its owner is pretending not to know it."
      ways:
        - to: goat_sold
          hope: "4 shillings"
          own:
            - {skill: [Athletics, Coordination, Drive, Handle Animal, Pilot, Resolve, Ride, Skulduggery, Stealth, Survival, Toughness, Tradecraft], text: "Haul it up, and hold it until it has run dry."}
            - {skill: [Bargain, Charm, Disguise, Gamble, Guile, Interrogation, Intimidate, Leadership, Rumor, Warfare], text: "Haul it up, and find the owner a buyer who likes gossip."}
            - {skill: [Alchemy, Awareness, Counterfeit, Eavesdrop, Education, Folklore, Heal, Incantation, Navigation, Scrutinize], text: "Haul it up, and take down what it says about the spoons."}
        - to: goat_up
          own:
            - {knack: strong, text: "Lift it back by the horns."}
            - {knack: quick, text: "Catch it as the rope parts."}
            - {knack: steady, text: "Hold it up, and hear it out."}
            - {knack: glib, text: "Keep it talking, and walk backwards."}
            - {knack: sly, text: "Come up on its blind side, and slip the knot."}
            - {knack: sharp, text: "See which turn of the rope is holding, and undo the rest."}
            - {knack: uncanny, text: "Answer the dead woman in it, until she backs away from the drop."}
        - to: goat_bagged
          own:
            - {carries: [Shoulder Bag, Rucksack, Backpack, Gaff Bag], text: "Put it over the goat's head."}
        - {text: "Leave it to finish.", to: low}
    goat_sold:
      at: stair
      text: "It takes an hour, and you learn more about one marriage than you wished to. The owner pays, without meeting your eye. The goat says “Baa,” and looks as if it had forgotten something."
      earns: 4
      costs: strain
      to: low
    goat_up:
      at: stair
      text: "It weighs as much as a wardrobe, and confesses all the way up. On the top step it looks {you} in the eye. “You'll be all right, my lamb,” it says. It was meant for somebody else, but you take it."
      gains: luck
      costs: strain
      to: low
    goat_bagged:
      at: stair
      text: "It goes quiet, and lets itself be lifted, and then kicks {you} in the stomach. The owner is so glad of the silence that he gives {you} what he takes for the ague."
      gains: draught
      costs: knock
      to: low

    # The hatch
    hatch:
      at: sluice
      text: "The whole fen goes out to sea through a hatch the size of a tea tray, with everything that was said into it last night. It is at the bottom of twenty feet of green ladder. The last three rungs have gone, and it will have to be done upside down."
      ways:
        - {text: "Hang by your knees.", test: [Athletics, Coordination, Toughness], to: ebb, fails_to: flushed, hope: "the caller's words", worth: 1}
        - {text: "Hire two thatchers to hold your ankles.", pays: 5, to: ebb, hope: "the caller's words", worth: 1}
        - {carries: [Grappling Hook, Climbing Rope, Length of Rope], text: "Rig a sling.", to: ebb, hope: "the caller's words", worth: 1}
        - {text: "Let down a cup on a string.", needs: CUP, to: ebb, hope: "the caller's words", worth: 1}
    ebb:
      at: sluice
      text:
        if warden: "Frogs, rain, a heron's opinion. Then: “Come up. Come up. It's open.” Under the words there is a creak and a drip, a creak and a drip, and something hollow bumping against a post. Your ear will not drain afterwards, however you hop."
        if midwife: "Frogs, rain, a heron's opinion. Then a long hoot, and: “Come in, now. It's getting dark.” Afterwards, very near, something grates and goes over with a clunk, and a hinge squeals. Your ear will not drain, however you hop."
        if master: "Frogs, rain, a heron's opinion. Then: “This way. Keep together. Not far now. Mind the slub, it's deep by the post.” After that somebody is sick. Your ear will not drain, however you hop."
      ticks: HATCH
      costs: ear
      to: dyke
    flushed:
      at: sluice
      text: "You go through the hatch like a letter. It puts {you} out on the sea side, on a mile of shining mud, with the words going by on either hand too fast to catch. They are pooling in a creek, a long way out."
      costs: knock
      ways:
        - {text: "Go after them, and be cut off for a tide.", costs: tide, to: ebb, hope: "the caller's words", worth: 2}
        - {spell: Walk Upon Water, text: "Go after them, and stroll home over the tide.", to: ebb, fails_to: perched, hope: "the caller's words", worth: 2}
        - {text: "Crawl back to the dyke.", to: dyke}

    # The Long Wade
    line:
      at: line
      text: "The peat has kept everything: eyelashes, darns, a pencil behind an ear. Their knuckles are broken, and barred with rust. Beside the gap a young woman holds out her hand. She has been recently combed.\nA living lad is perched on a post, trying the edge of a peat spade. “Cut them at the wrists,” he says, “and it's just a lot of people.” He has the same ears as the end man."
      ways:
        - {text: "Ask him which one is his grandfather.", test: [Scrutinize, Charm], difficulty: Hard, talk_to: farmhand, helped_by: ORDER, to: spade, fails_to: lad, hope: "the spade, and his help", worth: 1}
        - {text: "Take the spade off him.", to: lad, hope: "the spade", worth: 1}
        - {text: "Buy the spade, for far more than it is worth.", pays: 10, to: spade, hope: "the spade, and his help"}
        - {text: "Let him get on with it.", to: cut, worth: -1}
    spade:
      at: line
      text: "He shouts that it makes no difference. He shouts that they cannot feel it. Then he asks whether you think that they can, and you say yes, and he gives {you} the spade, handle first. His name is {farmhand}. He will be on the dyke tomorrow, if anything needs holding."
      ticks: SPADE
      to: hand
    lad:
      at: line
      text: "“I'm {farmhand},” he says, “and there's ninety roofs, and I'm the only one doing anything.” He comes off the post with the spade over his shoulder. Sixty-three faces watch, with the water running out of their hair."
      fight:
        foe: Angry Villager
        name: the lad with the spade
        danger: easy
        moves: {commits: "He stamps it down, as if cutting turf.", fights: "He scythes at shin height.", falters: "He has caught the end man's eye."}
        habit: overreaches
        tell: "He is used to peat, which stays where it is."
        ground: {text: "Back him on to the duckweed", test: [Survival, Guile]}
        slow: tide
        won: lad_down
        lost: cut
    lad_down:
      at: line
      text: "He is on his back in the mud, and you have the spade. He is about seventeen. He has shut his eyes, and is waiting for what he would have done."
      ways:
        - {text: "Sit down by him, and ask which of the ninety roofs is his.", test: [Charm, Scrutinize, Leadership], helped_by: ORDER, to: lad_home, fails_to: ducked, hope: "no grudge", risk: "an enemy"}
        - {text: "Make sure of the spade.", to: ducked, risk: "an enemy", worth: -1}
    lad_home:
      at: line
      text: "It is the lowest. There are five in it younger than he is, and he has been sleeping across the door. You say that somebody else is doing something now. He thinks about that, and takes the spade, and goes home by the posts to dig the garden."
      to: hand
    ducked:
      at: line
      text: "You throw the spade a long way, and it goes in without a splash. He sits in the mud, in front of his ancestors, with his nose running. “I'll know you,” he says, and goes home by the posts."
      ticks: EDGE
      to: hand
    cut:
      at: line
      text: "He picks a thin wrist, and does it with his eyes shut. It does not part. All sixty-three begin to make a small noise, like a kettle a long way off, and he drops the spade and runs. They are still making it when you go up to the gap."
      costs: shame
      ticks: WRIST
      to: hand
    hand:
      at: line
      text:
        if warden: "You take the combed woman's hand, and her words come out of your mouth. She is the eel-catcher's wife, and chatty.\n“It's someone I know, only gone all old. It says us in the same order every time, like rent day, and calls the miller's wife Ditto. We only want to get through the gate. We keep opening them, and it's never the one.”"
        if midwife: "You take the combed woman's hand, and her words come out of your mouth. She is the eel-catcher's wife, and chatty.\n“It's someone I know, only gone all old. ‘Wipe that slub off,’ it says, ‘it's on the table.’ It's not me it wants, but you can't let go, can you? I'm that tired. Only nobody's said we may go up.”"
        if master: "You take the combed woman's hand, and her words come out of your mouth. She is the eel-catcher's wife, and chatty.\n“It's someone I know, only gone all odd. One of us has had hold of them, you could feel it right down the line. We said all of us or none, and we keep counting. Did anybody see where that boy went?”"
      ticks: COMB
      tells: rest
      costs: ear
      ways:
        - {text: "Let go.", test: [Resolve, Toughness], difficulty: Routine, helped_by: ALLY, to: bucket, fails_to: held, hope: "a message for her husband", worth: 1}
        - {text: "Give her what you carry for luck to hold instead.", keepsake: true, to: bucket, hope: "a message for her husband", worth: 1}
    bucket:
      at: line
      text: "It is like getting out of a warm bed. At the last fingertip she says, with your mouth, “There's an old man does my hair. I know who he is, but don't let on. Tell him it was only a bucket.”"
      ticks: BUCKET
      to: making
    held:
      at: line
      text: "It feels wonderful. You have been wanting all your life to be somewhere in the middle of something, with nothing to decide. A whole tide goes over {you}. You only come to because a crab is trying your boot, and you have to undo your own fingers with your teeth."
      costs: [ear, fright, tide]
      to: making
    making:
      at: line
      text: "A long way off, the sea doors shut with a thud that you feel in your knees. The ditches stop, think, and begin to run the other way. By the time that you have turned for home the Wade is under, and there is nothing to go by but one row of posts, with flat water on both sides of it."
      ways:
        - {text: "Keep the posts on your right.", to: eel, wrong_if: posts}
        - {text: "Keep the posts on your left.", to: knocking, right_if: posts}
    knocking:
      at: stair
      text: "There is stone under your feet all the way, and the water no higher than your ribs. At the end is the gate, and it is shut, and the keeper cannot hear {you} over the sea. You knock. It is only a minute or two. You will always know, now, how the stair looks from below."
      to: dyke
    eel:
      text: "The third step has nothing under it. You come up in the lode, among eels as close as noodles, and something as thick as a thigh rolls over beside {you}. It has been eating what the dead stir up."
      fight:
        foe: Old Pike
        name: the great eel
        danger: fair
        opening: false
        moves: {commits: "It throws a loop, and hauls.", fights: "It worries at a mouthful of coat.", falters: "It has tied itself in a knot."}
        habit: rages
        tell: "A cut eel does not know when to stop."
        ground: {text: "Swarm up a post, and stamp", test: [Athletics, Coordination]}
        slow: tide
        won: dyke
        lost: perched
    perched:
      text: "You spend the flood on top of a marker post, with your feet drawn up, bleeding into the fen. A heron has the next one. Neither refers to it."
      costs: tide
      to: dyke

    # Eleven Gates
    farm:
      at: farm
      text: "It is a sheep farm on a hump, and the family has gone, and taken the clock. The dead have been through the far pens, opened everything, and left the sheep alone. In the kitchen is a long hollow, where the dresser stood, and the fen has risen into it. It is muttering."
      ways:
        - {text: "Read their tracks first.", test: [Survival, Awareness, Navigation], difficulty: Routine, to: traces, fails_to: prints, hope: "what they are looking for", worth: 1}
        - {text: "Go straight to the hollow.", to: floor}
    traces:
      at: farm
      text:
        if warden: "One gate was off its hinges already, and lying flat. All sixty-three went out of their way to walk over it. Then they turned for home, and took three steps before they were called again."
        if midwife: "Four sets of prints, side by side, are all heel. Those four have been leaning backwards for three miles, like boys who know that they will track mud into a kitchen."
        if master: "The line bent nearly double to let one woman reach into the shepherd's hut. She felt all through the boy's bed, and under it, and tucked it in again."
      tells: rest
      ticks: HEEL
      to: floor
    prints:
      at: farm
      text: "You can make nothing of them until you step into a pair, to get the angle. They fit. So do the next, and you have gone eleven paces towards the sea, with one hand held out to the side, before you can stop."
      costs: fright
      to: floor
    floor:
      at: farm
      text:
        if warden: "It comes up through the floor so gently that you need not wet your ear. Mutter, mutter, like somebody going down a list, and always the same to finish: “I was grown. I was old enough to know better.”"
        if midwife: "It comes up through the floor so gently that you need not wet your ear. “My own,” it says. “My own family, out in this.” It says so all night, by the sound of it, with a spoon going round."
        if master: "It comes up through the floor so gently that you need not wet your ear. “My own,” it says. “My own family.” Sometimes it seems to be arguing with itself, and losing."
      ticks: FLOOR
      to: dyke

    # The landing, and Sallowby
    landing:
      at: landing
      text: "The traps are packed solid with eels, all trying to leave. {eelman} is small, smoked and newly shaved, in the coat that he was married in. “She's twenty-four,” he says. “I don't know what she must think. Take any punt. If you meet the ferryman, pay him, and whatever you do don't be civil.”\nHis splint is on crooked. Behind him, under sacks, is a much older boat that would hold twenty."
      tells: ferry
      ways:
        - {text: "Tell him that it was only a bucket.", needs: BUCKET, to: punt, hope: "his secret", worth: 2}
        - {text: "Set his fingers properly.", test: [Heal, Tradecraft, Charm], to: punt, fails_to: leaky, hope: "his secret", worth: 1}
        - {carries: Bandage, text: "Do the splint again, with clean linen.", to: punt, hope: "his secret", worth: 1}
        - {text: "Take a punt, and go.", to: steeple}
    punt:
      at: landing
      text: "He tells it to the top of your head. They had quarrelled about a bucket, and he went off to his mother's in a temper, in the parish punt. It was the only boat that Sallowby had. He has tarred it every year since.\n“So it was me drowned them,” he says. “Just me. Nobody else did anything wrong.”"
      ticks: [TRESTLE, WEIGHT]
      tells: shares
      to: steeple
    leaky:
      at: landing
      text: "You pull the wrong way. When he can speak he says that it is quite all right, and picks out a punt for {you} himself. You bail it for three miles with your hat."
      costs: strain
      to: steeple
    steeple:
      at: steeple
      text: "You go up the village street among the tops of the gates, and every one is open. All the weed lies combed away from the belfry. The bell has stuck mouth upwards in the loft, full of rain, some way above your pole. A board has floated against the wall, with a picture of {omen} on it. It was the alehouse sign. It was also your Dooming."
      echoes:
        DOOM: "The paint is wet."
      ways:
        - {text: "Climb the stumps of the stair.", test: [Athletics, Coordination], to: bell, fails_to: tolled, hope: "the first calling", worth: 1}
        - to: bell
          hope: "the first calling"
          worth: 1
          difficulty: Routine
          fails_to: tolled
          own:
            - {skill: [Pilot, Navigation, Survival, Awareness, Stealth], text: "Wait for the top of the tide, and slip in at the louvres."}
            - {skill: [Tradecraft, Education, Alchemy, Skulduggery, Simple Ranged, Warfare], text: "Knock out the bung, and catch what comes."}
    tolled:
      at: steeple
      text: "You snatch at the rope. The bell goes half over, and speaks once, and far down the fen sixty-three voices give the response. You land across the punt. Most of the water is still up there, but the tide is dropping away from it."
      costs: knock
      ways:
        - {text: "Sit out the ebb, and build a ladder of pews.", costs: tide, to: bell, hope: "the first calling", worth: 2}
        - {text: "Leave it.", to: ferryman}
    bell:
      at: steeple
      text:
        if warden: "It is very cold, and tastes of bronze. “I have it with me,” it says. “I have always had it on me. It has worn through eleven pockets. It only wants one turn. Will you not come and see me do it?”"
        if midwife: "It is very cold, and tastes of bronze. “They've put you all up on a board, in gold,” it says. “I'm told it's very nice. I have to take their word for which is you. Oh, get up, do.”"
        if master: "It is very cold, and tastes of bronze. There is a squeak of chalk, and sobbing. “Very well, I will say it. But there is only one M in ‘coming’.” Then, quite differently: “Up you get, all. We're not there yet.”"
      ticks: BELL
      costs: ear
      to: ferryman
    ferryman:
      at: steeple
      text: "Your punt has drifted off. In its place is a flat boat with no bottom boards, and a man in a sacking hood, who drains between words. He drowned long before the rest. “Dyke,” he says. “Take you. For nothing.” He holds the boat steady for {you}, and has even put down a sack."
      ways:
        - {text: "Thank him, and offer a penny.", to: thanked, wrong_if: ferry}
        - {text: "Throw him a penny, and complain of the sack.", to: fare, right_if: ferry}
        - {text: "Get in without a word.", to: unpaid, wrong_if: ferry}
    fare:
      text:
        if warden: "He bites it, and is a new man. The boat bears {you} like a floor. You ask how the dead are laid. “Depends. How they're got up,” he says. “These were got up. Off a list. Ask any child.”"
        if midwife: "He bites it, and is a new man. The boat bears {you} like a floor. You ask how the dead are laid. “Depends. How they're got up,” he says. “These were got up. For dumplings. Ask any child.”"
        if master: "He bites it, and is a new man. The boat bears {you} like a floor. You ask how the dead are laid. “Depends. How they're got up,” he says. “These were got up. From inside the family. Ask any child.”"
      tells: rest
      to: bottler
    bottler:
      at: sluice
      text: "Under the dyke a man from town is filling scent bottles at a ditch. Last Words of Sallowby go for a crown apiece, but most of the water only says things about hens. He wants somebody with an interesting voice to die into two dozen."
      ways:
        - to: bottled
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Call for your mother, which is the same in any human village."}
            - {ancestry: Dwarf, text: "Give him the dwarfish for “The props are going”."}
            - {ancestry: Elf, text: "Sing the first hour of an elvish farewell, abridged."}
            - {ancestry: Gnome, text: "Gasp out, in a gnome's treble, that you have had an idea."}
            - {ancestry: Halfling, text: "Be a drowning child, for which a halfling has the chest."}
            - {ancestry: Ogre, text: "Do the church bell going under, from the bottom of an ogre's stomach."}
        - {text: "Tread on his funnel, in passing.", to: dyke}
    bottled:
      at: sluice
      text: "He corks the last, and pays. His first customer is a woman who had a sister in Sallowby. She holds the bottle to her ear for a long time, and says that she would have known her anywhere."
      earns: 5
      costs: shame
      to: dyke
    thanked:
      text: "“Don't. Mention it,” he says, but you have. A favour is not a fare, and you go through the bottom of the boat like a foot through a puddle. It is a long swim after the punt, with the whole parish talking."
      costs: [ear, tide]
      to: dyke
    unpaid:
      text: "The boat only carries passengers. You stand for a moment on what you had taken for granted, and then you are in the churchyard, nine feet down, among sixty-three hollows that are still faintly warm."
      costs: [ear, tide]
      to: dyke

    # The village
    hall:
      at: hall
      text: "Half the village is sitting on the stairs, for the sake of the upper floor. A pedlar is going among them with Genuine Sallowby Voices, and uncorks a sample at your ear."
      to: sample
    sample:
      at: hall
      text:
        if warden: "“Come home,” quavers the bottle, in a high, cracked voice. “Come out of the slub.” The pedlar says that it was drawn at midnight, at great personal risk. He has a bad throat, and is sucking a lozenge."
        if midwife: "“Come home,” booms the bottle, in a deep, gruff voice. “Follow my boat.” The pedlar says that it was drawn at midnight, at great personal risk. He has a bad throat, and is sucking a lozenge."
        if master: "“Come home,” quavers the bottle, in a high, cracked voice. “I'd have written, but I never learnt.” The pedlar says that it was drawn at midnight, at great personal risk. He has a bad throat, and is sucking a lozenge."
      ticks: CORK
      to: warden
    warden:
      at: hall
      text: "{warden} is long and stooped, in a chain of silver cockles, and has had his one fenward window boarded up. “There is nothing in the fen but mud,” he says. “The inquest found that they never reached the gate.” He has moved to stand in front of a box marked SALLOWBY, with a sealed pint bottle on top."
      ways:
        - {text: "Pull a board off the window, and make him look.", test: [Intimidate, Interrogation, Athletics], helped_by: [WEIGHT, CHAOS], to: orders, fails_to: minuted, hope: "his secret", worth: 1}
        - {text: "Tip the porter for five minutes with the bottle.", pays: 4, to: pint, hope: "the night itself", worth: 1}
        - to: pint
          hope: "the night itself"
          worth: 1
          difficulty: Routine
          fails_to: minuted
          own:
            - {social_class: Lowborn, test: [Guile, Tradecraft], text: "Say that you have come about the damp."}
            - {social_class: Burgher, test: [Bargain, Education], text: "Ask to see how the dyke rate has been spent."}
            - {social_class: Aristocrat, test: [Leadership, Charm], text: "Be from the government."}
    orders:
      at: hall
      text: "He looks. His knees go. He was at the top of the stair for an hour that night, he says, with the key in his hand, afraid that their weight would break the bank. He has spent the dyke rate on their relations ever since.\n“It was I alone,” he says. “Nobody else had the least share in it. It is not to be minuted.”"
      ticks: {if warden: COCKLE, else: [COCKLE, WEIGHT]}
      tells: shares
      to: dyke
    pint:
      at: hall
      text: "It is Exhibit C, a pint of the flood, taken at the stair. You pour it in your ear. There is knocking, for a long time. “Let go, lamb, and run for the key.” Higher up, through a window: “It's only a shutter. Hold the lamp still.” And from the top of the steps, not loudly: “The bank will not bear you.”"
      ticks: WEIGHT
      tells: shares
      costs: ear
      to: dyke
    minuted:
      at: hall
      text: "He rings a little bell. Six diggers crawl out from under the table, stiff with clay, and put {you} down the stairs without properly waking. There are forty people sitting on those stairs, and you meet them all."
      costs: knock
      to: dyke
    cottage:
      at: cottage
      text: "Hers is the one door that is not barricaded. {midwife} is past eighty, and feeds people instead of answering. “Wipe that slub off. No, I've not been to look, I know what they look like. One sang, one sulked, and one was going to be married.” Four jerseys are airing. She has seen to your cuts, and is coming at your ear with goose grease and a straw."
      gains: [mend, ear]
      ways:
        - {text: "Ask about the one who was going to be married.", test: [Charm, Scrutinize, Rumor], talk_to: midwife, helped_by: WEIGHT, to: lamp, fails_to: purge, hope: "her secret", worth: 1}
        - {text: "Eat up, and go.", to: dyke}
    lamp:
      at: cottage
      text: "She gets as far as the banns. She was delivering the sluice-keeper's wife that night, over the stair, and the father, who had a key, asked what that knocking was. She needed him for the lamp. She said that it was a shutter.\n“So there's nobody to blame but me. Don't tell the girl.”"
      ticks: {if midwife: LAMP, else: [LAMP, WEIGHT]}
      tells: shares
      to: dyke
    purge:
      at: cottage
      text: "She says that you look peaky, and has the remedy to hand. Hunting for the yard, you blunder into a back room hung with dripping skins. They are sheep's bladders, which she sells as charms against drowning. You have leisure to think about it."
      costs: ordeal
      to: dyke
    school:
      at: school
      text: "Nobody has sent a pupil for a week, but {master} is hearing the tables anyway, leaving pauses for the answers. He keeps his left hand in his pocket, and the pocket is wet. “You will want to know what it was like,” he says. “It was dark, and then I was on the bank.” His life lies on the desk, in nine chapters. The first stops at “I was the thinnest.”"
      ways:
        - {text: "Ask him again, and go on asking.", test: [Interrogation, Education, Resolve], helped_by: WEIGHT, to: bars, fails_to: chapters, hope: "his secret", worth: 1}
        - {text: "Get the school's books out of pawn for him.", pays: 6, to: bars, hope: "his secret", worth: 1}
        - {spell: Wytchsight, text: "Look at what has hold of his hand, and wish it good day.", to: bars, fails_to: chapters, hope: "his secret", worth: 1}
        - {ability: [Silver Tongue, Worldly], text: "Tell him something worse about yourself.", to: bars, hope: "his secret", worth: 1}
    bars:
      at: school
      text: "“They were singing,” he says, “to keep together.” They reached the gate, and it was locked, and he was pushed between the bars to run for the key. He would not let go of his mother's hand. He held it until morning.\n“Everyone has been so kind. They do not know that it was entirely my doing.”"
      ticks: {if master: SLEEVE, else: [SLEEVE, WEIGHT]}
      tells: shares
      to: dyke
    chapters:
      at: school
      text: "He says that it is all in the book, and reads {you} the other eight chapters. Nothing happens in them, and it is very hard to bear. There is no point at which one could decently leave."
      costs: tide
      to: dyke

    # The first midnight
    walking:
      text: "At midnight the frogs stop. Every puddle shivers into rings, and sixty-three right legs come up out of the mud, with one long kiss. They are making for a turf house, where a thin voice is asking whether that is the cart. Somebody has been left behind.\nFar off the other way, low down in the fog, is one small light. Your {order} and your {chaos} each know which way you should run."
      ticks: LATCH
      ways:
        - {text: "Run for the house, and get him out.", test: [Athletics, Tradecraft, Toughness], difficulty: Routine, to: blind, fails_to: trodden, hope: "a life, and his thanks", worth: 1}
        - {text: "Leave him, and stalk the light.", test: [Stealth, Survival, Navigation], helped_by: THING, to: light, fails_to: duckweed, hope: "a sight of the caller", worth: 1}
        - to: blind
          hope: "a life, and his thanks"
          worth: 1
          fails_to: trodden
          own:
            - {skill: [Scrutinize, Folklore, Guile, Gamble, Eavesdrop], text: "Draw them off, by shutting one gate after another to the side."}
            - {skill: [Handle Animal, Intimidate, Leadership, Ride, Drive, Charm], text: "Turn two hundred sheep into their road."}
        - {spell: "Will o' the Wisp", text: "Show them nine other lights, off to the side.", to: blind, fails_to: trodden, hope: "a life, and his thanks", worth: 1}
    blind:
      text: "The bed floats. He is ninety, and blind, and says that it is a very smooth cart. His daughter went to fetch it four days ago. He heard them decide, you realise, and has kept asking so that nobody will have to tell him.\nOn the dyke he gives {you} the tin cup through which he listens to the floor. It will bring up anything, he says, on a string."
      ticks: CUP
      prompt: "What do you tell him about the cart?"
      to: dyke
    trodden:
      text: "The house was built round the bed. You are still pulling when the latch lifts, and all that you can do is lie on top of him. The dead take care not to tread. The sheep are less careful. Afterwards every drawer is open, and the lid is off the teapot, and it takes until morning to dig him out."
      costs: [tide, ear]
      to: dyke
    light:
      text:
        if warden: "You get within ten yards. It is only a hump in the fog, with its mouth to the water. As it bends, something on a string swings out of its coat and chinks against the lantern: iron, as long as a hand, with teeth. Then the light is blown out. Behind {you} the thin voice has stopped asking."
        if midwife: "You get within ten yards. It is only a hump in the fog, with its mouth to the water. It has made a shade for its lantern out of the keeper's notice, and has been puzzling at it, upside down. Then the light is blown out. Behind {you} the thin voice has stopped asking."
        if master: "You get within ten yards. It is only a hump in the fog, with its mouth to the water. It has to put the lantern down to wipe its eyes, since it nurses the other hand as if that had been in a vice. Then the light is blown out. Behind {you} the thin voice has stopped asking."
      ticks: FOG
      costs: shame
      to: dyke
    duckweed:
      text: "What you took for a lawn is duckweed. By the time that you have found the edge the light is out, and the turf house is standing open, and there is nothing to do but wait on a tussock until you can see the way home."
      costs: [tide, shame]
      to: dyke

    # What else has heard
    overheard:
      text:
        if warden: "On the bank you hear a chain dragging. Somebody in Sallowby forgot to loose the dog. It has been straining after its people ever since, and the straining has drawn it out: its head is on the path, while its haunches are still in the reeds. It has something in its mouth."
        if midwife: "What you took for a lost saddle unfolds beside the bank. It is pressed flat, and has a plaited cord round its neck. This fen was given somebody every bad harvest. It has waited a thousand years to be called in, and it thinks that was {you}."
        if master: "Fog swallows the bank, and there is wading in it. The fen has taken others, one at a time. This was a tinker, and he died alone, and has heard that there is a place going. He only lacks a warm hand to bring with him."
      ticks: PLANK
      diverts: [{needs: ENEMY, to: plank}]
      to: bank
    plank:
      text: "There is a plank over the lode behind {you}, and you step back for it. It has been pulled across to the other side. {enemy} is sitting on it, {enemy.was}, with a packet of sandwiches. You go in to the armpits."
      costs: [strain, ear]
      to: bank
    bank:
      text: "There is a peat stack, a rotten punt, and ten feet of firm ground. The lode runs by, talking to itself. The thing is between {you} and the village, and you dodge it from tussock to tussock until the tide has turned. Then there are no more tussocks."
      costs: tide
      fight:
        foe: {if warden: Long Dog, if midwife: Bog Body, if master: Drowned Sailor}
        name: {if warden: the Sallowby dog, if midwife: the peat sleeper, if master: the drowned tinker}
        danger: hard
        moves:
          if warden: {commits: "The rest of the dog arrives.", fights: "It herds, low and wide.", falters: "It comes to the end of its chain."}
          if midwife: {commits: "It holds out the cord, like a present.", fights: "It turns edge on, and is hard to see.", falters: "It has creased."}
          if master: {commits: "He grabs with both hands.", fights: "He paws for a wrist.", falters: "His pans fill, and pull him down."}
        habit: {if warden: lured, if midwife: gathers, if master: sags}
        tell:
          if warden: "When it springs, it forgets the stack."
          if midwife: "It has lain a thousand years, and is stiff at first."
          if master: "He is full of water, and one hole would let it out."
        ground: {text: "Topple the peat stack", test: [Athletics, Survival]}
        slow: tide
        won: reed
        fled: dyke
        lost: lode
    reed:
      text:
        if warden: "The collar parts, and all that length runs together into one small wet sheepdog. It drops its prize at your feet. It has been out to meet the caller every night, wagging, and last time it brought away a rowlock, still warm with grease."
        if midwife: "As the water closes over it, it tries the only new words that it has heard in a thousand years. It has them very exactly. “Wipe,” it says. “That. Slub.”"
        if master: "He goes under, complaining. “Not fair. I asked the one that calls. Showed my licence and everything. Read it right through, and said there was two mistakes in it.”"
      ticks: REED
      to: dyke
    lode:
      text: "You are put in the lode, and held there until you are quiet, and then it turns out that you are the wrong person. You go over the weir on your back, with your head full of other people's evenings."
      costs: [ear, tide]
      to: dyke

    # The trying
    eve:
      at: sluice
      text: "The keeper takes down the handbell, and misses the handle twice. She is greasing a lock that she knows will not matter, and has begun to answer things that nobody has said. It will take some hours to get the village out from behind its chairs."
      ways:
        - {text: "Order her to bed, and ring it yourself.", test: [Leadership, Charm, Heal], difficulty: Routine, to: slept, fails_to: sandbags, hope: "a steady hand tonight", worth: 1}
        - {text: "Put a drop of gin in her tea.", pays: 2, to: slept, hope: "a steady hand tonight", worth: 1}
    slept:
      at: sluice
      text: "She is asleep before she has finished refusing. You sit on her doorstep with the bell in your lap, holding the clapper, and give her until moonrise. She comes down with the print of a blanket on her face, and looks at {you} as if you had built her a house."
      ticks: TAR
      to: naming
    sandbags:
      at: sluice
      text: "“Mind your own gate,” she says, and hands {you} a sandbag. You carry two hundred of them, to a place where they will make no difference, and she carries three."
      costs: strain
      to: naming
    naming:
      at: stair
      text: "The village lines the dyke, with its hats off. The four are standing well apart, and each is looking at the gate.\n“We'll put their mouth to the water, and see who answers,” says the keeper. “Be sure, mind. Any of those voices will fetch them on.”"
      ways:
        - {text: "Name {eelman}, the eel-catcher.", accuses: eelman, to: not_eelman}
        - {text: "Name {master}, the schoolmaster.", accuses: master, to: {if master: named, else: not_master}}
        - {text: "Name {midwife}, the midwife.", accuses: midwife, to: {if midwife: named, else: not_midwife}}
        - {text: "Name {warden}, the warden.", accuses: warden, to: {if warden: named, else: not_warden}}
    not_eelman:
      reveals: true
      text: "He does not need holding. He kneels down in his wedding coat and calls her, with all his heart, and she does not so much as turn her head. Everybody sees. Later you hear him going along the landing with a mallet, stoving in his punts."
      costs: shame
      to: arrive
    not_master:
      only: [warden, midwife]
      reveals: true
      text: "“Yes,” he says. “I expect it is my fault.” Nothing answers him. Some men wade out and push him into the gap anyway, beside his mother, and she does not know him. He comes back with his hair white."
      costs: shame
      to: arrive
    not_midwife:
      only: [warden, master]
      reveals: true
      text: "“Forty years I've wanted to,” she says, “every night, and I never have.” Now you have made her. She says three names into the water, and nothing answers, and she asks if somebody would help her up."
      costs: shame
      to: arrive
    not_warden:
      only: [midwife, master]
      reveals: true
      text: "Nothing answers. But he says, on his knees, “I had the key,” and people have been paying his dyke rate for years. They take him away in a handcart. He has been mending the north bank every night, it turns out, with his own hands."
      costs: shame
      to: arrive
    named:
      at: stair
      reveals: true
      text:
        if warden: "“The Court has not been notified of any such charge,” says {warden}. Nobody moves. It is a great thing to lay hands on a chain of office.\n“Give them two reasons,” says the keeper, “that won't do for anyone else.”"
        if midwife: "“Don't be silly, dear,” says {midwife}. Nobody moves. She has held every one of them up by the heels.\n“Give them two reasons,” says the keeper, not looking at her, “that won't do for anyone else.”"
        if master: "“But I am locked up at night,” says {master}. “I pay to be.” Nobody moves. They have all been kind to him for forty years.\n“Give them two reasons,” says the keeper, “that won't do for anyone else.”"
      proof: {to: trying, fails_to: unproved}
    unproved:
      text: "Somebody at the back says that that might be anybody, and somebody else that you are not from here. The hats go on again. When you look round, there are only three on the dyke, and a set of footprints going down the stair."
      to: arrive
    trying:
      at: stair
      text:
        if warden: "He kneels, and says one name. Every ditch and bucket answers, in sixty-three voices, “Coming.”\nSallowby's hearth-roll is in his coat, with every line ticked. “They knocked for an hour,” he says, “and I stood here with the key. It was I, and I alone. I do not ask to be forgiven. I ask to be given the same question again.”"
        if midwife: "She kneels, and says, “Boys.” Every ditch and bucket answers, in sixty-three voices, “Coming.”\n“There's a lump in my side,” she says, “and you'll put me in dry ground, miles from them. They knocked, and I said it was a shutter. It was me kept them out, and nobody else. I'll not do it twice.”"
        if master: "His left arm pulls him down, and he says, “This way.” Every ditch and bucket answers, in sixty-three voices, “Coming.”\n“It is my mother,” he says. “She borrows my mouth. I was sent for the key, and would not let go of her. They all drowned for that, and nothing else. How can I refuse her?”"
      ways:
        - {text: "Say that nobody was to blame.", to: nobody, wrong_if: shares}
        - {text: "Turn to the other three, and wait.", to: wait, right_if: shares}
        - {text: "Point to the ninety roofs.", to: roofs, wrong_if: shares}
    nobody:
      text: "It is what the inquest said, and what everybody has said since, kindly, for forty years. You see the face shut like a door. Something under the water takes hold of everyone's ankles, and when it lets go, the caller has gone off into the fog."
      costs: fright
      to: arrive
    roofs:
      text: "The caller looks at them, and agrees that it is dreadful, and that it will be one more thing to have done. You have only made the load heavier. A moment later there is nobody on the step, and you are holding a wet coat."
      costs: strain
      to: arrive
    wait:
      at: stair
      text: "They have each come to this stair every year, on the night, taking care not to meet. Now they stand with their mouths a little open, like people on the edge of a cold bath. It needs one of them to go first."
      ways:
        - {text: "Nod to the one whose story you know.", needs: WEIGHT, to: shared, hope: "the caller's help", worth: 2}
        - {text: "Let the silence do it.", test: [Resolve, Scrutinize, Interrogation], to: shared, fails_to: nobody_speaks, risk: "the caller goes on", hope: "the caller's help", worth: 1}
    nobody_speaks:
      text: "You hold out for as long as you can. Then you cough, and the warden says that it is turning chilly, and it is gone for another forty years. The caller gets up unhindered, and walks down into the fog."
      to: arrive
    shared:
      at: stair
      text: "“I had the boat,” says the eel-catcher. “No,” says the warden, “I had the key,” and the midwife says, “I said it was a shutter,” and the master puts up his hand. They are quite angry. Each has been the only murderer for so long.\nThen the caller says, slowly, “A quarter,” like someone trying the weight of a basket. But the dead are too close now to need calling."
      ticks: QUARTER
      prompt: "What have you been carrying whole, that might be a quarter?"
      to: arrive

    # The spring tide
    spring:
      text: "You have left it too long. The moon is up, and full, and there is a noise from the dyke like a cow in labour, which is the sea doors. There will be no naming anybody now. You run, and every latch in the village is rattling as you pass."
      costs: strain
      to: arrive
    arrive:
      at: stair
      reveals: true
      text:
        if warden: "At midnight the sea stands level with the top of the doors, and Sallowby arrives. {warden} is on the bottom step, with the roll in his hand. They lean on the gate, quite gently, and the bolt draws back, and the knocking starts, in every plank and tooth."
        if midwife: "At midnight the sea stands level with the top of the doors, and Sallowby arrives. {midwife} is on the bottom step, among five bowls. They lean on the gate, quite gently, and the bolt draws back, and they come on through the supper."
        if master: "At midnight the sea stands level with the top of the doors, and Sallowby arrives. {master} is on the bottom step, with his left arm out straight. They lean on the gate, quite gently, and the bolt draws back. The line bends as it climbs, so that the gap comes first."
      echoes:
        WRIST: "They are still making that small noise."
      diverts: [{shaded: {ear: "3+"}, to: gap}]
      to: end_man
    gap:
      at: stair
      text: "You notice that you have not breathed for some time, and have not missed it. Your feet are leaving wet prints ahead of {you}. The gap is just your width, and on each side of it a hand is opening."
      ways:
        - {text: "Say whose child you are, and that you are expected home.", test: [Resolve, Folklore], helped_by: [ROPE, ALLY], to: end_man, fails_to: in_line, hope: "to stay yourself", worth: 1}
        - {text: "Drive a thumbnail into your ear until it drains.", to: drained}
    drained:
      text: "About a pint comes out, still talking, and some of it is blood. You take a breath. It is like swallowing a rope, and you would not have missed it for anything."
      costs: ordeal
      to: end_man
    in_line:
      text: "They close. You are on the bottom of the fen for forty years, awake, and then somebody has {you} by the hair and is hauling {you} up the steps, one at a time. The line has gone past. It is at the windlass."
      costs: [knock, fright]
      to: windlass
    end_man:
      at: stair
      text: "The end man has a hand free. He has held a halter in it all this time, and now he lets it drop, and reaches past {you} for the windlass. He means no harm. There is a gate, and he is going to open it, and you are a kind of gate too."
      fight:
        foe: Drowned Sailor
        name: the end man
        danger: fair
        moves: {commits: "All sixty-three lean.", fights: "He feels along each rib for the latch.", falters: "Somebody down the line has stumbled."}
        habit: drilled
        tell: "The pull comes down the line in waves, and you can count them."
        ground: {text: "Get the halter round a bollard", test: [Handle Animal, Coordination]}
        helped_by: [SPADE, TAR]
        won: last
        lost: underfoot
    underfoot:
      text: "You go down on the steps, and Sallowby goes up them. They are sorry, and try to put their feet in the same places, so as to spoil as little of {you} as they can."
      costs: strain
      to: windlass
    last:
      at: stair
      text: "He sits down, and that pulls the next, and for the space of a few breaths the whole line stands swaying on the stair, with one foot raised. They are looking at {you}. Somewhere above, a child is saying a skipping rhyme, very fast, like a prayer. There is time to do one thing."
      ways:
        - {text: "Have them sent to bed.", to: {if midwife: laying, else: no_bed}, right_if: {if midwife: rest}, wrong_if: {if warden or master: rest}}
        - {text: "Tell them that the boy got through.", to: {if master: laying, else: no_boy}, right_if: {if master: rest}, wrong_if: {if warden or midwife: rest}}
        - {text: "Lift off the gate, and carry it out.", to: {if warden: laying, else: no_gate}, right_if: {if warden: rest}, wrong_if: {if midwife or master: rest}}
    no_bed:
      only: [warden, master]
      text: "It is said, and said well. Several of the smaller ones yawn. But nobody asked them to supper, and they have not come three miles to lie down. The raised feet descend."
      costs: strain
      to: windlass
    no_boy:
      only: [warden, midwife]
      text: "They are glad to hear it. It goes down the line from hand to hand, and one woman nods. It is not what they were got up for, however, and they step round {you}, as one does round a bore at a fair."
      costs: strain
      to: windlass
    no_gate:
      only: [midwife, master]
      text: "It is nine feet of iron, and you get it off at the cost of something in your back. The dead are obliged to {you}. It was in the way."
      costs: knock
      to: windlass
    laying:
      at: stair
      text:
        if warden: "The hinge pins have not moved in forty years, and the warden is standing against the gate with his arms out. It is all that he has. It must go down the steps, through the gap, and be laid flat on the side towards home."
        if midwife: "It has to be the one who called them. She has got hold of the tallest by his jersey, and is looking at how it has been let go at the elbows. “When they've eaten,” she says. “Only when they've eaten.”"
        if master: "You say it to the woman with the closed hand, and point. She looks him up and down. “That's an old man,” she says, out of his mouth. “Mine's nine.” He will have to tell her himself."
      ways:
        - {text: {if warden: "Ask him to take the other end.", if midwife: "Promise her a grave at Sallowby.", if master: "Hold his jaw steady, and let him speak."}, needs: QUARTER, test: {if warden: [Athletics, Leadership, Tradecraft], if midwife: [Charm, Bargain, Resolve], if master: [Resolve, Charm, Heal]}, difficulty: Routine, helped_by: [HEEL, BUCKET], to: home, fails_to: windlass, risk: "they go on", hope: "to lay them for good", worth: 2}
        - {text: {if warden: "Do it in spite of him.", if midwife: "Shout her down.", if master: "Prise her fingers off him."}, test: [Intimidate, Athletics], difficulty: Arduous, to: home, fails_to: windlass, risk: "they go on", hope: "to lay them for good", worth: 1}
    windlass:
      at: sluice
      text: "They have reached the windlass, and are walking it round, hand in hand, like a dance. A thin bright line has appeared between the sea doors. There is an iron pin that will jam it, but the dead draw pins. It has to be driven while they are turning, through all those arms."
      ways:
        - {text: "Watch for the hole, and drive it.", test: [Coordination, Awareness, Tradecraft], helped_by: [TAR, SPADE], to: pinned, fails_to: doors, risk: "ninety roofs", hope: "the doors hold, and you keep both arms", worth: 2}
        - {text: "Put your arm in instead.", to: arm, hope: "the doors hold, at the price of it", worth: -1}
    arm:
      text: "It goes in to the elbow, and the pawl comes down. It is a surprisingly good fit. You have six hours to wait for the ebb, and the keeper holds your other hand, and talks about tar."
      costs: hurt
      to: pinned
    pinned:
      text: "It bends, and holds. They lean on the bars all night, patiently, until the note of the sea changes and an inch of wet timber shows above it. Then they go back down the stair, and shut the gate behind them."
      diverts: [{needs: QUARTER, to: kept}]
      to: next_tide

    # Endings
    home:
      text:
        if warden: "It goes down in the mud with a slap. They turn, and go over it, one by one, wiping their feet. In the morning there are sixty-three sets of prints across the gate, all going home. Everyone sleeps until noon, and nobody knocks. The stair is left open, and the sheep get everywhere."
        if midwife: "“Go back to bed,” she says. “I'll be up directly.” By morning the fen is empty. She lasts until harvest, and the keeper nurses her, knowing everything. When the coffin is tipped over the side at Sallowby it does not drop. It is taken, level, by the four corners."
        if master: "“I got here, Mam,” he says. “It counts.” The two sides of the gap reach across, and join, and the line goes down like tired people into bed. Somebody lends him a sleeve, and for the first time in forty years his hand dries."
      echoes:
        TRESTLE: "The eel-catcher is found to have said goodbye. He gives away the comb."
        CUP: "The blind man lives two more years, and tells everyone that his daughter carried him."
        ALLY: "{ally} has been holding a sandbag since midnight, and asks if it may be put down."
        ROPE: "The girl gets to a hundred, and is called in."
        COCKLE: "The warden has the inquest amended, in his own hand."
      ending: triumph
    kept:
      text: "The dead stand a furlong out, and nobody calls them, and they do not go. Every spring tide they come and knock. So every spring tide four old people go down and sit on the stair with a lamp, and answer that they are very sorry, and take it in turns to bring the tea. It is not peace, but it is a rota."
      echoes:
        LAMP: "The midwife brings broth for sixty-seven."
        SLEEVE: "The schoolmaster has begun a tenth chapter."
      ending: bitter
    next_tide:
      text:
        if warden: "The warden has a stroke before dawn, and the village burns his papers. So the dead are never answered. They stay where they stopped, and every spring tide they knock, and within a year half the houses are empty. You will always ask people to call out when they come to the door."
        if midwife: "The rest sink back. Four do not. The midwife is dead within the week, and the village buries her in dry ground, out of spite. When you next pass, the four are standing at the graveyard wall, cracking in the sun, and the tallest is holding his cap."
        if master: "The schoolmaster asks {you} to sit up with him, and you shut your eyes only once. The bolts are drawn, the bed is wet, and out on the fen a line is going away with no gap in it. Your left hand has not been warm since."
      echoes:
        ROPE: "The girl kept her oath, at least, and mentions it often."
      ending: bitter
    doors:
      text: "A bar comes round, and the pin goes into the sea. It takes a quarter of an hour. You get eleven people on to the dyke, and a goat. At low water the rest are standing in their street, hand in hand, in their nightshirts. They are facing inland. They have left a gap."
      echoes:
        ROPE: "One of the eleven has a wet plait. She keeps her hands in her pockets."
        CUP: "Another is blind, and asks if everyone is all right."
      ending: ruin
    death:
      text: "The water closes over your ears, and for the first time you can hear all of it: every word that was ever said into the fen, and yours going in among them. It is not cold. After a while somebody takes your left hand, and somebody takes your right, and there is a general feeling that it has come out even."
      ending: death
