The Water Gate:
  truths: [list, orchard, roll]
  aim: "Hold the fortress for three nights, and find which door has been sold."
  scarce: posts
  tracks:
    posts: {name: Losses, one: Loss, boxes: 3, text: "Posts that the enemy has taken. The breach counts as two.", runs_out: wrong_flag}
    work: {name: Work, boxes: 6, text: "There is time for two pieces of work each day.", expected: true}
    bread: {name: Bread, boxes: 6, text: "What has been eaten. With three or fewer shaded at the last dusk, there will be a supper.", short: strain}
  legacy:
    allies:
      - needs: WHISTLE
        who: corporal
        was: "the veteran who ranks his sieges"
        again: "{ally.full}, the old corporal, has placed the last siege fourth, for food. He has come along in case you should get into another."
      - needs: COLOURS
        who: sergeant
        was: "the head of the seven whom you got to stand up"
        again: "{ally.full} salutes {you} from a haystack, and reports ninety present. The other six have gone home, but it has not been thought necessary to alter the figure."
    enemies:
      - needs: GRAVY
        who: boatman
        was: "the prisoner whom you threatened to eat"
        again: "Somebody has left a turnip on your pillow, with an onion and a bay leaf. {enemy.full}, the prisoner whom you threatened to eat, has been exchanged."
    thing: {needs: PLUME, name: "the colonel's hat", skills: [Leadership, Warfare]}
  passages:
    start:
      at: keep
      text: "On the hundred and eleventh day of the siege they serve the colonel's saddle. {hook}\nYou are still chewing when an arrow drops into the yard with something tied to it, and nine soldiers fight for it, hoping for sausage. It is a note. {captain.full}, who commands because everyone above her is dead, shows it to {you} behind a shut door.\nYOUR LAMP READ. WATER GATE, DARK OF MOON, AS AGREED."
      to: orders
    orders:
      at: keep
      text: "“That's the third night. The relief comes the morning after, so the Margrave will try us on all three. I have five posts, people for three, and a traitor. You are now my officer.” She pays {you}, there being nothing to buy.\n“One key fits the gate, the battery's sally port and the chapel slipway. Three people have it. The chaplain, {chaplain}, buries at dusk. The quartermaster, {quartermaster}, weighs the bread at midnight. The gunner, {gunner}, fires at dawn. They've never missed.”"
      earns: 8
      to: notes
    notes:
      at: keep
      text: "The late colonel's notes are in the lining of his hat.\n“I was at school with the Margrave. He has never had a second idea. Ladders are for the breach, pitch for the tower, oxen for the gate. Only punts will float at the chapel. The battery must be swum to, and he greases his swimmers. Each barrel of beer is one of strength. He is not musical: ask yourself why he keeps a band. He never breaks what he has paid for. Shall go up and have a look at him.”"
      echoes:
        ALLY: "{ally} was going your way, and is now shut in with {you}, and has not once mentioned whose idea it was."
      to: rat
    rat:
      at: keep
      text: "There is a hush in the passage. The last rat in the fortress has been seen to go behind the powder scales, and eleven soldiers are standing round with forks. He is known as the Burgomaster. The quartermaster has offered a prize."
      ways:
        - to: rat_carved
          own:
            - {ancestry: Human, text: "Tell them how your mother did rabbit, until they have to sit down."}
            - {ancestry: Dwarf, text: "Tell them what dwarfs eat in a siege, until they are not hungry."}
            - {ancestry: Elf, text: "Tell them that you knew his great-grandmother."}
            - {ancestry: Gnome, text: "Work out what an eleventh of him would weigh, and show them."}
            - {ancestry: Halfling, text: "Go in after him, and come out shaking your head."}
            - {ancestry: Ogre, text: "Claim him, as an ogre's portion, and let him out round the corner."}
        - to: rat_taken
          own:
            - {knack: strong, text: "Pick up the scales, weights and all."}
            - {knack: quick, text: "Take him as he breaks for the stairs."}
            - {knack: steady, text: "Lie by the hole with your sleeve open, and let him come up it."}
            - {knack: glib, text: "Offer him the honours of war, until he comes out to hear the terms."}
            - {knack: sly, text: "Go round to the hole that nobody knows about."}
            - {knack: sharp, text: "Watch the dust, and see which weight is breathing."}
            - {knack: uncanny, text: "Call him by his true name."}
        - to: rat_baited
          hope: "5 shillings"
          own:
            - {carries: [Black Lotus, Graveroot, Folkbane, Wolfsbane, Mandrake Root, Red Cap Mushroom], text: "Put down a crumb of it, on a piece of bootlace."}
        - {text: "Wish him luck.", to: day_one}
    rat_carved:
      at: keep
      text: "The forks go down, one by one. It has made {you} hungrier than any of them. The cook, who has been feeding him on the quiet, follows {you} out with a twist of mustard that she was saving for the end."
      gains: [salts, salts]
      costs: strain
      to: day_one
    rat_taken:
      at: keep
      text: "It is a long campaign. At the end you have him by the tail, and he looks at {you}, and he is as thin as anyone. You find that your hand has opened. The soldiers say that it is luck to have been bitten by him, and nobody seems very sorry."
      gains: luck
      costs: strain
      to: day_one
    rat_baited:
      at: keep
      text: "He knows what it is. He is too hungry to care. The quartermaster pays, and then, since nobody can eat him now, the eleven put away their forks and look at {you}."
      earns: 5
      costs: shame
      to: day_one

    # The days
    day_one:
      at: keep
      text: "The fortress is drawn in chalk on the floor, with musket balls for companies, and there are not enough balls. “The Ninth won't stand up,” says the captain. “The washerwomen would fight, but there's a bomb. The gun crews are excused. And there's a prisoner at the gate whom nobody has had the strength to...” She loses the ends of her sentences."
      ways:
        - &ninth {text: "Go and see the Ninth Company.", unless: PIANO, costs: work, to: ninth, hope: "a company worth 2", worth: 1}
        - &bomb {text: "Go and see about the bomb.", unless: STARCH, costs: work, to: bomb, hope: "a company worth 2", worth: 1}
        - &crews {text: "Go and see the gun crews.", unless: MITTEN, costs: work, to: crews, hope: "a company worth 1, and a look at a door", worth: 1}
        - &cage {text: "Go down to the gate, and the prisoner.", unless: HOOK, costs: work, to: cage, hope: "something about the traitor", worth: 1}
        - &ramp {text: "See about a second wall behind the breach.", unless: HOD, costs: work, to: ramp, hope: "2 more there, every night", worth: 1}
        - &sleep {text: "Sleep.", costs: work, to: sleep, worth: -1}
    done:
      text: "The keep clock strikes. It lost its hands in the fourth week, and its bell rope has been eaten, so a man goes up and hits it. You stand a moment with one palm against a wall, as everybody does now, until the black spots have gone by."
      diverts:
        - {shaded: {work: [1]}, to: day_one}
        - {shaded: {work: [2]}, to: dusk_one}
        - {shaded: {work: [3]}, to: day_two}
        - {shaded: {work: [4]}, to: dusk_two}
        - {shaded: {work: [5]}, to: day_three}
      to: warrant
    day_two:
      at: keep
      text: "Fog lies on the river, thick enough to hide a barge. The captain keeps looking towards {eyot}, where sixty useless mouths were put out in the sixth week, and the Margrave would not let them pass. “I signed it,” she says. “Anyone would have...” Somewhere beyond the breach the enemy is baking, and the whole garrison is facing that way."
      ways:
        - {text: "Take the barge out to the useless mouths.", unless: GRATING, once: true, costs: work, to: eyot, hope: "a company worth 2, who have watched both sides", worth: 1}
        - {text: "Climb {tower}, where the lamp was shown.", unless: STUMP, once: true, costs: work, to: tower, hope: "the traitor's hour, and a view of every door", worth: 2}
        - {text: "Go up the drain to the Margrave's bakehouse.", once: true, costs: work, to: bakehouse, hope: "bread"}
        - *ninth
        - *bomb
        - *cage
        - *ramp
        - *sleep
    day_three:
      at: keep
      text: "The relief's guns can be heard, a long way down, like someone moving furniture. The wire that cuts the bread has been changed for a finer one. The masons report that there is stone enough to wall up one river door, and strength enough to do it once. The captain asks which, and then asks what day it is."
      ways:
        - {text: "Have a door walled up.", once: true, costs: work, to: masons, hope: "2 more there, if it is the one that was sold", worth: 2}
        - {text: "Go after the great pike in the flooded cellar.", unless: STUMP, once: true, costs: work, to: pike, hope: "soup for everyone, and bread saved for a last supper", worth: 2}
        - {text: "Have your wounds dressed at the chapel.", unless: HASSOCK, once: true, costs: work, to: ward}
        - {text: "Go round the queue, and hear what it knows.", once: true, costs: work, to: queue, hope: "gossip about the three"}
        - *ninth
        - *cage
        - *sleep
    sleep:
      at: keep
      text: "You lie down on the chalk plan, with your head in the river. You dream of a boiled onion. It is not a dream in which anything happens: there is the onion, on a plate, and you are with it."
      gains: [rest, luck]
      to: done

    # Companies
    ninth:
      at: breach
      text: "Thirty feet of wall have lain down in the ditch, and the gap is stopped with doors, a pulpit and a harpsichord. Seven men are sitting behind it in a row.\n“There were ninety of us,” says {sergeant.full}, with terrible patience. “The colours were cut up for bandages. Without colours we're only some people. You can't order some people anywhere.”"
      ticks: PIANO
      ways:
        - {text: "Ask him for the ninety names, and uncover.", test: [Charm, Leadership], helped_by: ORDER, to: colours, fails_to: seated, hope: "the Ninth", risk: "their staying down", worth: 1}
        - {text: "Tie what you hold dearest to a pike.", keepsake: true, to: colours, hope: "the Ninth", worth: 1}
        - to: colours
          hope: "the Ninth"
          worth: 1
          own:
            - {archetype: Warrior, text: "Sit down, and tell them what became of your own.", test: [Warfare, Resolve, Leadership], difficulty: Routine, fails_to: seated, risk: "their staying down"}
            - {archetype: Academic, text: "Prove that a bandage is still a colour, in law.", test: [Education, Folklore], difficulty: Routine, fails_to: seated, risk: "their staying down"}
            - {archetype: Commoner, text: "Beg back the bandages, and sew them together.", test: [Tradecraft, Resolve], difficulty: Routine, fails_to: seated, risk: "their staying down"}
            - {archetype: Knave, text: "Steal the altar cloth, and swear that it was found.", test: [Skulduggery, Guile], difficulty: Routine, fails_to: seated, risk: "their staying down"}
            - {archetype: Ranger, text: "Crawl out, and fetch them one of the enemy's.", test: [Stealth, Survival], difficulty: Routine, fails_to: seated, risk: "their staying down"}
            - {archetype: Socialite, text: "Tell them what the Musketeers are saying.", test: [Rumor, Guile, Charm], difficulty: Routine, fails_to: seated, risk: "their staying down"}
    colours:
      at: breach
      text: "The sergeant is quiet for a time. It was he who cut them up, he says, for his brother, and it did no good. He looks at what you have given them to go on with. “We've followed stupider,” he says.\nThe seven get up, by stages, and dress by the right, leaving gaps for the others."
      ticks: COLOURS
      prompt: "Whose name would you want read out?"
      to: done
    seated:
      at: breach
      text: "They hear {you} out, and the sergeant says that it was nicely put. Since you are there, he shows {you} the one place in the breach where a person can stand and not be shot. It is behind the harpsichord's bass end. He was saving it for his brother."
      ticks: CORNER
      to: done
    bomb:
      at: chapel
      text: "In the vestry, women are boiling bandages and skimming the pot for supper. A mortar bomb lies in the linen basket, with its fuse gone out, or nearly.\n“There's a week's wash under that,” says {laundress.full}, who has three wars behind her and forearms like a bargee. “Shift it, and tell us who you want hit.”"
      ticks: STARCH
      ways:
        - {text: "Walk it to the river, like a full basin.", test: [Coordination, Athletics], helped_by: ALLY, to: paddles, fails_to: bowled, hope: "the washerwomen", worth: 1}
        - {text: "Pay a sapper to do it, and stand well back.", pays: 20, to: paddles, hope: "the washerwomen", worth: 1}
        - to: paddles
          hope: "the washerwomen"
          worth: 1
          own:
            - {skill: [Alchemy, Warfare, Education, Martial Ranged], text: "Sniff the fuse, and drown it with the right thing from the wash-house shelf.", difficulty: Routine, fails_to: bowled}
            - {skill: [Tradecraft, Skulduggery, Heal, Survival], text: "Draw the fuse like a splinter, with a pair of laundry tongs.", difficulty: Routine, fails_to: bowled}
            - {skill: [Awareness, Scrutinize, Resolve, Gamble], text: "Put your ear to it, and pick it up when it stops fizzing.", difficulty: Routine, fails_to: bowled}
        - {text: "Drown the fuse from your {own}.", carries: [Waterskin, Holy Water, Rotgut], test: [Awareness, Coordination], difficulty: Routine, to: paddles, fails_to: bowled, hope: "the washerwomen", worth: 1}
    paddles:
      at: chapel
      text:
        if list: "It goes into the river with a gulp. The washerwomen take down their paddles, and try the balance.\n“You're the one that's looking for somebody,” says the eldest. “Well, somebody's cuffs are all tallow. A pound of it, that they could have eaten. What wants that much greasing, bar a windlass?”"
        if orchard: "It goes into the river with a gulp. The washerwomen take down their paddles, and try the balance.\n“You're the one that's looking for somebody,” says the eldest. “Well, somebody's pockets have crumbs in. White ones. I can't say whose, they all go in together.”"
        if roll: "It goes into the river with a gulp. The washerwomen take down their paddles, and try the balance.\n“You're the one that's looking for somebody,” says the eldest. “Well, somebody's sleeves are wet to the shoulder, every morning. I can't say whose, they all go in together.”"
      ticks: PADDLES
      to: done
    bowled:
      at: chapel
      text: "It clears its throat. You bowl it underarm through the vestry door, and it bursts a little early, in the drying yard. For some time it snows shirt. The washerwomen pick the larger pieces out of {you}, and say that they will be much too busy now to fight anybody."
      costs: knock
      to: done
    crews:
      at: battery
      text: "Six bronze guns stand over the water, with their names chalked on: Aunt Maud, Aunt Win, and so on. Their crews lie about like dropped washing. They are excused the walls, being craftsmen, and will bet on anything.\n“HAUL OR GO AWAY,” says the master gunner, {gunner.full}, who is broad and a little deaf. From the magazine behind her comes a distinct bleat."
      ticks: MITTEN
      ways:
        - {text: "Play the crews for their nights.", test: [Gamble, Guile, Skulduggery], helped_by: CHAOS, to: rammers, fails_to: cleaned_out, hope: "the gun crews", worth: 1}
        - {text: "Pay them something on their arrears.", pays: 12, to: rammers, hope: "the gun crews", worth: 1}
        - {text: "Go in after that bleat, with a knife.", to: goat, hope: "meat"}
    rammers:
      at: battery
      text:
        if orchard: "They get up, grumbling, and choose rammers. One takes {you} down to see the sally port, of which they are proud. Its bolts look as rusty as any in the fortress. You lean on one, and it slides like butter, and the rust comes off on your sleeve. It is brick dust."
        else: "They get up, grumbling, and choose rammers. One takes {you} down to see the sally port, of which they are proud. Its bolts have rusted into one piece with the door, and a swallow has built across the hinge, two summers running."
      ticks: RAMMERS
      tells: {if orchard: [door], else: []}
      to: done
    cleaned_out:
      at: battery
      text: "The game is called Aunt's Elbow, and has a rule that they did not think worth mentioning. By noon you have lost the bread ration of the entire staff. They are sorry for {you}, and let {you} stay and watch them eat it."
      costs: bread
      to: done
    goat:
      at: battery
      text: "He is the regimental goat, posted as eaten in the ninth week. What they ate was a rug. He holds the rank of sergeant, has a little embroidered coat, and comes to attention as you go in. You have always thought of yourself as a person of {order}. He makes two days' stew, and the gunner sends back her bowl."
      gains: [bread, bread]
      costs: shame
      ticks: COAT
      to: done
    ramp:
      at: breach
      text: "The rubble makes a slope that a cow could climb. There is any amount of stone, and nobody who can lift it. Twelve cooks are lent to {you}, and stand holding their own elbows. The enemy's trench is so near that you can hear a bandsman telling a friend that it is a soft life: if he is playing, nobody is dying."
      ticks: HOD
      ways:
        - {text: "Lay it out where his guns cannot see.", test: [Warfare, Tradecraft, Education], to: rubble, fails_to: twice, hope: "a wall", worth: 1}
        - {text: "Give the cooks a day's bread, and let them at it.", costs: [bread, bread], to: rubble, hope: "a wall", worth: 1}
        - to: rubble
          hope: "a wall"
          worth: 1
          own:
            - {ability: Siegecraft, text: "Build the one that you would hate to meet."}
            - {ancestry: [Dwarf, Ogre], text: "Send the cooks away, and carry it yourself.", test: [Athletics, Toughness], difficulty: Routine, fails_to: twice}
            - {ancestry: [Gnome, Halfling], text: "Burrow under the big stones, and walk them down.", test: [Coordination, Tradecraft], difficulty: Routine, fails_to: twice}
            - {ancestry: [Human, Elf], text: "Start a hauling song, about dumplings.", test: [Leadership, Charm], difficulty: Routine, fails_to: twice}
    rubble:
      at: breach
      text: "It is five feet high, and includes a font. Anyone who comes over the harpsichord in triumph will now find himself in a small yard, being looked at. The cooks keep going back to pat it."
      ticks: RUBBLE
      to: done
    twice:
      at: breach
      text: "It is a good wall, and the Margrave's gunners let {you} finish it. Then they take it down with one ball, and you hear money change hands. You lie among the pieces, with your heart going like a mill."
      costs: strain
      to: done

    # The gate, the tower and the eyot
    cage:
      at: gate
      text: "{corporal.full}, who keeps the gate, has one ear and a fishing line. This is his fourth siege, and he ranks them. He has not had a bite since harvest.\nIn the toll cage sits {boatman.full}, who ran aground on Sunday, collecting somebody's letters with a pole. He is plump, and has noticed how the guards look at him. He keeps straightening his hat."
      ticks: HOOK
      ways:
        - {text: "Ask the prisoner what he weighs.", to: weighed, hope: "whatever he has", risk: "an enemy", worth: 1}
        - {text: "Tip the guards to stop looking at him.", pays: 25, to: drill, hope: "all that he has, and all that he knows", worth: 1}
        - {text: "Question him properly.", test: [Interrogation, Scrutinize, Charm], difficulty: Routine, to: drill, fails_to: weighed, hope: "all that he has, and all that he knows", risk: "an enemy", worth: 2}
        - {text: "Show the corporal where the eels lie, first.", test: [Survival, Awareness, Pilot], to: eel, fails_to: weighed, hope: "a friend who knows every drain", risk: "an enemy", worth: 2}
    eel:
      at: gate
      text: "You move his hook a yard. The eel is as long as a belt, and he holds it like a christening. “Whistle,” he says, when he can, “and I'll come.” He skins it in front of the cage, slowly, out of pure happiness, and the prisoner misunderstands and begins to talk."
      ticks: WHISTLE
      gains: bread
      to: drill
    drill:
      at: gate
      text:
        if list: "“We've been drilled for it, forty boats. Rowing between two poles with our heads down, all day long. I don't know why. Something low.” He takes off his hat, and hands it through the bars."
        if orchard: "“We've been drilled for it, forty boats. Out and up a flight of steps, in our stockings. No iron, and no pipes lit, on pain of death.” He takes off his hat, and hands it through the bars."
        if roll: "“We've been drilled for it, forty boats. We're to go second, up a slope, and not look at what's first. There's hymn books to be stepped over. I've asked for a transfer.” He hands his hat through the bars."
      tells: door
      to: letter
    weighed:
      at: gate
      text: "In the end you simply look at him, and say a number of pounds. One of the guards says that he would have put it higher. The prisoner goes the colour of lard, and pushes his hat through the bars. He says that he will remember your face, and you can see that he will, nightly."
      ticks: GRAVY
      to: letter
    letter:
      at: gate
      text:
        if list: "There is a letter in it, unsigned.\n“It will open quietly. Keep your guns off it, as you have done. No answer came on Friday, though I had the lamp up there from sunset until it was full dark. You know what you have promised me. The nights are very cold. Burn this.”"
        if orchard: "There is a letter in it, unsigned.\n“It will open quietly. Keep your guns off it, as you have done. You were slow to answer on Friday. I had the lamp up there while the clock struck twelve. You know what you have promised me. The nights are very cold. Burn this.”"
        if roll: "There is a letter in it, unsigned.\n“It will open quietly. Keep your guns off it, as you have done. You were slow to answer on Friday. I had the lamp up there until the sun was on your tents. You know what you have promised me. The nights are very cold. Burn this.”"
      tells: first_hour
      to: done
    tower:
      at: tower
      text: "The tower stands on a crutch of ships' timbers, with half its stair hanging over nothing. That is where the colonel had his look. The fog comes and goes, and on the far bank a man with a long musket has had breakfast. There are thirty-eight steps."
      ways:
        - {text: "Go up five at a time, as the fog serves.", test: [Stealth, Athletics], to: view, fails_to: musket, hope: "the top", worth: 1}
        - to: view
          hope: "the top"
          worth: 1
          own:
            - {skill: [Guile, Disguise, Intimidate, Bargain], text: "Go up as an enemy officer, shaking your fist at him for firing.", difficulty: Routine, fails_to: musket}
            - {skill: [Folklore, Rumor, Incantation], text: "Go up in a sheet. Both armies know that the Widow walks.", difficulty: Routine, fails_to: musket}
            - {skill: [Eavesdrop, Navigation, Simple Ranged], text: "Let him fire once, and climb while you can hear the ramrod.", difficulty: Routine, fails_to: musket}
            - {skill: [Coordination, Athletics, Toughness], text: "Go up the underside of the stair.", difficulty: Routine, fails_to: musket}
        - {text: "Hire the drummer to show a hat at the other window.", pays: 14, to: view, hope: "the top", worth: 1}
        - {text: "Make a cough somewhere else, with {own}.", spell: Haunting, difficulty: Easy, to: view, fails_to: musket, hope: "the top", worth: 1}
    musket:
      at: tower
      text: "He has two muskets. The second takes {you} off the twentieth step, and as you lie at the bottom the fog rolls itself into a shape that you were promised as a child: {omen}. Your Dooming looks {you} over, and seems to think that you want another day or two. The sentry drags {you} in by the collar."
      costs: knock
      echoes: {DOOM: "It does not go far."}
      to: sentry
    view:
      at: tower
      text:
        if list: "There is a ring of lamp soot on the river sill. The fog tears, and the whole siege lies below like a model. The battery is white with fresh shot marks, and so is the chapel, and the breach is mostly shot. Moss is growing nicely on the water gate."
        if orchard: "There is a ring of lamp soot on the river sill. The fog tears, and the whole siege lies below like a model. The water gate is white with fresh shot marks, and so is the chapel, and the breach is mostly shot. Moss is growing nicely on the battery."
        if roll: "There is a ring of lamp soot on the river sill. The fog tears, and the whole siege lies below like a model. The water gate is white with fresh shot marks, and so is the battery, and the breach is mostly shot. Moss is growing nicely on the chapel."
      tells: door
      ticks: SOOT
      to: sentry
    sentry:
      at: tower
      text:
        if list: "The sentry is a grey-headed carter, who says “steady” to himself, as to a horse. He sleeps on watch, which is a hanging matter. You promise not to have heard that.\n“I woke once, and the lamp was going, and I lay still while they stepped over me. It was just getting light.”"
        if orchard: "The sentry is a grey-headed carter, who says “steady” to himself, as to a horse. He sleeps on watch, which is a hanging matter. You promise not to have heard that.\n“I woke once, and the lamp was going, and I lay still while they stepped over me. It was just getting dark.”"
        if roll: "The sentry is a grey-headed carter, who says “steady” to himself, as to a horse. He sleeps on watch, which is a hanging matter. You promise not to have heard that.\n“I woke once, and the lamp was going, and I lay still while they stepped over me. Dead of night, it was. Struck twelve.”"
      tells: second_hour
      to: done
    eyot:
      at: eyot
      text: "The willows have been peeled as high as a person can reach. Forty-one are alive, and they form a line in the order of the list. A grey, lame woman is in charge: {wife.full}, the quartermaster's wife, who came fifty-ninth.\n“Is he wearing his vest? He will have been fair, you know. It's a great fault. All of us or none, please.” In the fog, in a guard boat, someone is eating an apple."
      ways:
        - {text: "Carry them over the mud, and drift home.", test: [Athletics, Stealth, Pilot], helped_by: WHISTLE, to: mouths, fails_to: apple, hope: "all forty-one", worth: 1}
        - {text: "Hail the guard boat, and ask for a tow.", test: [Guile, Disguise], to: mouths, fails_to: apple, hope: "all forty-one", worth: 1}
        - {text: "Wade up behind the apple-eater, and touch his neck with {own}.", spell: Shut-eye, difficulty: Routine, to: mouths, fails_to: apple, hope: "all forty-one", worth: 1}
    mouths:
      at: gate
      text:
        if list: "Nobody cheers. The garrison cannot look at them. They ask where they should stand, and whether there are any stones.\n“We had a good view,” says the quartermaster's wife. “Forty boats, practising rowing under a bar. And an officer came and asked my name, and gave me a blanket. Only me.”"
        if orchard: "Nobody cheers. The garrison cannot look at them. They ask where they should stand, and whether there are any stones.\n“We had a good view,” says the quartermaster's wife. “Forty boats, practising landing at gun steps in their stockings. And your lamp, of course, at dusk.”"
        if roll: "Nobody cheers. The garrison cannot look at them. They ask where they should stand, and whether there are any stones.\n“We had a good view,” says the quartermaster's wife. “Forty boats, practising on a slipway. And your lamp, at midnight. The answer came from under the water.”"
      ticks: MOUTHS
      tells: [door, second_hour]
      to: done
    apple:
      at: eyot
      text: "The apple stops. Then the fog is full of orange flashes, and the barge is backing off with {you} in the bottom of it, and nobody else. They have not broken their line. The lame woman lifts a hand, as one does to a caller who has had to rush."
      costs: knock
      prompt: "Whom have you left standing on a bank?"
      to: done

    # Bread, and the third day
    bakehouse:
      at: breach
      text: "The drain comes up in the baker's yard. The loaves are hot through the sacking, and you have filled two sacks when a man comes in backwards with a tray, turns round, and looks at {you}. You see what you must look like. He fills his lungs. The drain is too tight for the sacks."
      ways:
        - {text: "Run for it across the open, on these legs.", test: [Athletics, Toughness], to: loaves, fails_to: one_loaf, hope: "both sacks", worth: 1}
        - {text: "Stop his mouth, with {own}.", spell: Hush, difficulty: Routine, to: loaves, fails_to: one_loaf, hope: "both sacks", worth: 1}
        - {text: "Ask him how much.", pays: 10, to: loaves, hope: "both sacks", worth: 1}
    loaves:
      at: stores
      text: "The whole garrison whispers {you} up the ramp. The sacks are carried to the granary under guard, with hats off, and people come and stand in the lane where they went by. The baker's takings are in the bottom of one."
      gains: [bread, bread, bread]
      earns: 4
      ticks: CRUST
      to: done
    one_loaf:
      at: breach
      text: "At harvest the front trench would have been nothing. You catch the far side with your ribs, and the sacks go on without {you} into the ditch, in full view of both armies, where the rats have them. You get home with the one that was down your shirt."
      costs: knock
      gains: bread
      to: done
    pike:
      at: tower
      text: "The water is chest deep, and so cold that it rings. One family has done well out of this siege, and has lost all fear of people. A ripple starts from the far wall. There is a uniform button grown into its lip. You are about to be eaten, and your mouth is watering."
      fight:
        foe: Old Pike
        name: the cellar pike
        danger: easy
        moves: {commits: "It comes like a thrown plank.", fights: "It noses round your knees.", falters: "It turns over, which takes some time."}
        habit: lured
        tell: "When it rushes, it will follow a foot anywhere."
        ground: {text: "Lure it on to the steps with a bare foot", test: [Survival, Coordination]}
        won: soup
        fled: done
        lost: done
    soup:
      at: tower
      text: "It takes four cooks to carry it. The garrison knows very well what it fattened on, and asks for more. The old corporal from the gate, who has fished for sixteen weeks, is allowed to hold it, and is yours for life. “Whistle,” he says."
      gains: [bread, bread, bread]
      ticks: WHISTLE
      to: done
    ward:
      at: chapel
      text: "The chaplain is long and hoarse, and folds any scrap of paper into a boat. He stitches {you} beautifully. “I tell them all that they'll have a grave,” he says. “Three hundred and four. Then at dusk I tip them down the slipway like slops. There is no earth here. I have looked.”"
      gains: [mend, mend, rest]
      to: done
    queue:
      at: stores
      text:
        if list: "The queue knows everything. The gunner talks to her magazine, the chaplain draws bread for six bolsters, and the quartermaster gave up looking across at the island, where his wife was sent, a week ago. The gate's windlass, which has screamed for forty years, has got better.\nBy the kerb a blind sapper has set his broth down to cool. There is one whole bean in it. Nobody is looking."
        if orchard: "The queue knows everything. The quartermaster's reserve is sand, the chaplain draws bread for six bolsters, and the gunner's belt is on the same hole as at harvest. Somebody has been pounding up brick, down at the sally port.\nBy the kerb a blind sapper has set his broth down to cool. There is one whole bean in it. Nobody is looking."
        if roll: "The queue knows everything. The gunner talks to her magazine, the quartermaster's reserve is sand, and the chaplain has been telling people that their dead brothers were asking after them. There was hammering at the slipway, under water.\nBy the kerb a blind sapper has set his broth down to cool. There is one whole bean in it. Nobody is looking."
      tells: [door, second_hour]
      ways:
        - {text: "Drink it, and call it {chaos}.", to: broth}
        - {text: "Offer him a price for half.", pays: 3, to: halves}
        - {text: "Nudge it against his hand, and call it {order}.", to: bean}
    broth:
      at: stores
      text: "It is the best thing that has ever happened to {you}. You put the bowl back exactly in its ring. As you go, you hear him pick it up, and blow on it."
      gains: [rest, mend]
      costs: shame
      to: done
    halves:
      at: stores
      text: "He bites the coins, at some length, and seems to get something from it. You take alternate sips. The bean is cut with a thread, and he chooses, by feel, and chooses the smaller on purpose."
      gains: rest
      to: done
    bean:
      at: stores
      text: "His fingers close round it. He does not thank {you}, since he does not know that you are there. He saves the bean for last, and you stay to see it go."
      ticks: BEAN
      gains: [grace, luck]
      to: done
    masons:
      at: keep
      text: "There are five masons, and they have brought one trowel. The arrow said the water gate, as they remind {you}, and everyone has been saying so since. But they will go where they are sent, and they will not be getting up again afterwards."
      ways:
        - {text: "Send them to the chapel's slipway.", to: {if roll: wedged, else: walled}, wrong_if: {if roll: [], else: [door]}}
        - {text: "Send them to the water gate.", to: {if list: wedged, if orchard: walled_too, if roll: walled}, wrong_if: {if list: [], else: [door]}}
        - {text: "Send them to the battery's sally port.", to: {if orchard: wedged, else: walled_too}, wrong_if: {if orchard: [], else: [door]}}
    wedged:
      text: "They get it breast high before the stone runs out. One of them remarks that it is a pleasure to work on a door that has been so well looked after. Across the river, somebody who has been watching through a glass shuts it with a snap."
      ticks: WEDGED
      to: done
    walled:
      text: "They make a lovely job of it, with a date. It has to be cleared of cobwebs first, and of a family of wrens. Across the river, somebody who has been watching through a glass hands it to a friend, so that he can see too."
      to: done
    walled_too:
      text: "It takes them until the light goes, and they lie down beside it in a row. While they were at it, a round shot came in and took off the corner, as one does most days at about that time."
      to: done

    # The nights
    dusk_one:
      at: keep
      text:
        if list: "The moon is a rind. From the wall you can see ladders lying in the trenches, by five barrels. On the far bank men are rubbing each other with something out of a crock, by five more. A great fleet of punts is being rowed up and down, with flags, to a march."
        if orchard: "The moon is a rind. From the wall you can see ladders lying in the trenches, by five barrels. Some flat boats are drawn up in the reeds, by four more. Forty oxen in chains are being paraded along the far bank, with flags, to a march."
        if roll: "The moon is a rind. From the wall you can see ladders lying in the trenches, by five barrels. A smith is shoeing something with horns, by five more. Rows of greased men are diving off the far landing, with flags, to a march."
      tells: first_signs
      costs: [bread, bread]
      deploy: 1
      ways: &stand
        - {text: "Stand in {breach}.", stands: breach, unless: PULPIT, to: at_breach, hope: "2 more there if you win, and a stormer's haversack", worth: 1}
        - {text: "Stand at {tower}.", stands: tower, unless: STUMP, to: at_tower, hope: "2 more there, if he comes and you win"}
        - {text: "Stand at {gate}.", stands: gate, unless: GRATING, to: at_gate, hope: "2 more there, if he comes and you win"}
        - {text: "Stand at {battery}.", stands: battery, unless: AUNTS, to: at_battery, hope: "2 more there, if he comes and you win"}
        - {text: "Stand at {chapel}.", stands: chapel, unless: HASSOCK, to: at_chapel, hope: "2 more there, if he comes and you win"}
        - {text: "Stay at the keep, and let the runners come.", to: quiet, worth: -1}
    dusk_two:
      at: keep
      text:
        if list: "Tonight you must do it by ear and nose. Upstream something is being boiled that smells like a shipyard, and five barrels roll that way. Five more rumble down to the reeds, where poles knock on flat boards. Four go to the trenches. Oxen are lowing, in waltz time, with a cornet."
        if orchard: "Tonight you must do it by ear and nose. Upstream something is being boiled that smells like a shipyard, and five barrels roll that way. Six more go where chain clinks and something lows. Four go to the trenches. Poles are splashing in the reeds, in waltz time, with a cornet."
        if roll: "Tonight you must do it by ear and nose. Upstream something is being boiled that smells like a shipyard, and five barrels roll that way. Six more go to a place that reeks of goose. Four go to the trenches. Oxen are lowing, in waltz time, with a cornet."
      tells: second_signs
      costs: [bread, bread]
      deploy: 2
      ways: *stand
    dusk_three:
      at: keep
      text:
        if list: "There is no moon. The last light shows ladders, and five barrels, and pitch, and five. There is a crock of grease, and five. And behind the point forty boats are waiting beside nine barrels, with no gear in them at all. They look like people who expect to be let in."
        if orchard: "There is no moon. The last light shows ladders, and five barrels, and pitch, and five. There are punts, and four. Oxen are parading, to a polka. And behind the point forty boats are waiting beside eight barrels, with no gear in them at all. They look like people who expect to be let in."
        if roll: "There is no moon. The last light shows ladders, and five barrels, and pitch, and five. There are oxen, and five. And behind the point forty boats are waiting, with no gear in them at all. They look like people who expect to be let in. Their seven barrels are being poured into the river."
      echoes:
        LAMP: "An hour later, the smaller party by the river is seen packing up."
      tells: third_signs
      deploy: 3
      ways:
        - {text: "Stand in {breach}.", stands: breach, unless: PULPIT, to: last_breach, hope: "2 more there, if he comes and you win"}
        - {text: "Stand at {tower}.", stands: tower, unless: STUMP, to: last_tower, hope: "2 more there, if he comes and you win"}
        - {text: "Stand at {gate}.", stands: gate, unless: GRATING, to: {if list: vigil, if orchard: last_quiet, if roll: last_door}, hope: "to be there before him"}
        - {text: "Stand at {battery}.", stands: battery, unless: AUNTS, to: {if list: last_door, if orchard: vigil, if roll: last_quiet}, hope: "to be there before him"}
        - {text: "Stand at {chapel}.", stands: chapel, unless: HASSOCK, to: {if list: last_quiet, if orchard: last_door, if roll: vigil}, hope: "to be there before him"}
        - {text: "Stay at the keep, and let the runners come.", to: three_breach, worth: -1}
    last_breach:
      at: breach
      text: "A pikeman of sixteen asks {you} where one should stand so as not to be killed. You are still thinking when a tall man in a clean collar steps over the doors, as over a stile, and salutes {you} both with a halberd."
      fight:
        foe: Mercenary
        name: the guardsman
        helped_by: [CORNER, RUBBLE]
        moves: {commits: "He reaps, with the whole shaft.", fights: "He goes through the drill.", falters: "He has got something on his cuff."}
        habit: drilled
        tell: "It is the drill of the Guard, and it has not changed in ninety years."
        ground: {text: "Bring the pulpit down on him", test: [Athletics, Tradecraft]}
        won: last_won
        fled: three_breach
        lost: three_breach
    last_won:
      at: breach
      text: "He goes down the ramp on his back, with his collar coming undone, through the ranks of his friends. The boy is alive. He asks whether that was the place, then, and you say that it was."
      ticks: FLAG
      to: three_breach
    last_tower:
      at: tower
      text: "This time it is rafts, by the dozen, each with its little bonfire, like a festival for a drowned god. There is one boat hook, and it has been partly eaten."
      ways:
        - {text: "Wade out, and turn them by hand.", test: [Toughness, Pilot], to: last_doused, fails_to: last_worsted, hope: "2 more here", worth: 1}
        - {text: "Shoot the man who is letting them go.", test: [Simple Ranged, Martial Ranged], to: last_doused, fails_to: last_worsted, hope: "2 more here", worth: 1}
    last_doused:
      at: tower
      text: "They bunch, and set light to one another, and go by well out in the stream. By their glare you see the forty boats, much nearer than they were, and all pointing the same way."
      ticks: SCORCH
      to: three_breach
    last_door:
      text: "This is where he tried the river on the first night, and his people know which of yours flinch. You put your hand on the door. It is shut, and rusty, and nobody has been near it with a key. If it is to be opened tonight, it will be with hammers."
      diverts: [{needs: LAMP, to: last_quiet}]
      ways:
        - {text: "Slip out, and spoil their arrangements.", test: [Stealth, Warfare, Athletics], to: last_spoilt, fails_to: last_worsted, hope: "2 more here", worth: 1}
        - {text: "Leave them to it, and get back to the keep.", to: three_breach}
    last_spoilt:
      text: "You are among them for a minute and a half, up to your chin in the river, untying things. When the whistle blows, half of them set off without the other half."
      ticks: SPLASH
      to: three_breach
    last_worsted:
      text: "The river takes your legs away, and something hits {you} on the way down. You are fished out by the belt, by somebody who had hoped that you were a sheep."
      costs: knock
      to: three_breach
    last_quiet:
      text: "The frogs are in good voice. A moorhen goes by. You have been listening to them for an hour, with your weapon wet in your hand, before it comes to {you} that no moorhen would be so easy in her mind within a furlong of forty boats."
      to: three_breach
    at_breach:
      at: breach
      text: "The drums stop. A fire-pot sails over and bursts, and by its light the ditch is full of hats. They come up the ramp pink, stout and smelling of gravy. “Give over,” calls the one with the flag. “There's soup for prisoners.” It is the foulest blow that anyone has aimed at {you} yet."
      echoes:
        ENEMY: "You know the voice that is telling him which one you are. {enemy.full} has taken the Margrave's shilling."
      diverts: [{needs: ENEMY, to: marked}]
      to: stormer
    marked:
      at: breach
      text: "Six muskets go off together, all at one person. Five hit the pulpit."
      costs: knock
      to: stormer
    stormer:
      at: breach
      text: "He has been promised a farm if he can plant that flag on the pulpit, and the rest are waiting in the ditch to see whether he does. He comes over the doors with his half-pike in one hand, already looking about for where the barn will go."
      fight:
        foe: Deserter
        name: the ensign
        helped_by: [CORNER, RUBBLE]
        moves: {commits: "He lowers the flag, and charges with it.", fights: "He prods, and breathes onions.", falters: "His haversack bursts, and there is a ham."}
        habit: rushes
        tell: "He is nineteen, and has planned only as far as the top of the ramp."
        ground: {text: "Send the harpsichord down the ramp", test: [Athletics, Warfare]}
        talk: {text: "Cry that the mine is lit", test: [Guile, Intimidate], difficulty: Challenging, to: flag_down}
        won: flag_down
        fled: runners
        lost: runners
    flag_down:
      at: breach
      text: "The flag goes down the ramp end over end, and he goes after it. A groan comes out of the ditch. All round {you}, people who could not lift a bucket this morning are throwing masonry. He has left his haversack, and it is passed back over their heads like a baby."
      ticks: FLAG
      gains: bread
      to: runners
    at_tower:
      at: tower
      text: "You stand among the timbers that hold the tower up, with the river going by your boots. They creak whenever the sentry turns over. Everything that comes down the stream has to pass this corner, and you get to know the look of a drowned sheep."
      diverts: [{shaded: {work: [4]}, to: fireship}]
      to: quiet
    at_gate:
      at: gate
      text: "You stand on the walk over the barge tunnel, with the river sliding through the teeth of the grating below. Two tons of stone hang at your shoulder, on one pin. The corporal says that at his second siege it was just about now."
      diverts:
        if list: []
        if orchard: [{shaded: {work: [4]}, to: oxen}]
        if roll: [{shaded: {work: [2]}, to: oxen}]
      to: quiet
    at_battery:
      at: battery
      text: "You stand between Aunt Maud and Aunt Win, who are still a little warm from the day. Nineteen steps go down to the water, and you can see eleven. Behind {you} is the magazine passage, where one spark would do."
      diverts:
        if list: [{shaded: {work: [2]}, to: swimmers}]
        if orchard: []
        if roll: [{shaded: {work: [4]}, to: swimmers}]
      to: quiet
    at_chapel:
      at: chapel
      text: "You stand behind the altar, by the hatch where the dead are given to the river. The sick lie in rows, the pews having gone for firewood. One of them takes {you} for somebody from home, and asks how the plums did."
      diverts:
        if list: [{shaded: {work: [4]}, to: punts}]
        if orchard: [{shaded: {work: [2]}, to: punts}]
        if roll: []
      to: quiet
    quiet:
      text: "Nothing comes your way but a moth. You hear it all begin somewhere else, like a party to which you have not been asked, and by the time that you could get there it will be over. You sit down. It is shameful how good it is to sit down."
      gains: rest
      to: runners
    vigil:
      text: "Nothing comes. The shouting begins elsewhere, and people look at {you}, and you stay where you are. Then you notice that the frogs have stopped, all along this one stretch of wall. You have everyone lie down, with their weapons under them, and make a noise like an empty post."
      ticks: FROGS
      to: three_breach
    fireship:
      at: tower
      text: "The fog turns orange. Out of it, quite slowly, comes a hay barge, alight from end to end, with her tiller lashed. She noses in under the tower and lodges among the timbers. It is the first time that you have been warm since autumn."
      ways:
        - {text: "Pole her off.", test: [Athletics, Pilot], helped_by: COLOURS, to: doused, fails_to: worsted, hope: "2 more here", worth: 1}
        - {text: "Get wet sheets on the timbers.", test: [Leadership, Toughness], helped_by: PADDLES, to: doused, fails_to: worsted, hope: "2 more here", worth: 1}
    doused:
      at: tower
      text: "The timbers char, and hold. She swings off at last and goes down on the Margrave's own boom, lighting up a number of men in boats who had been told that it would be dark. Somebody has toasted a piece of harness, and hands it round."
      ticks: SCORCH
      to: runners
    oxen:
      only: [orchard, roll]
      at: gate
      text: "Grapnels come out of the dark and bite the grating. A chain rises from the river, dripping, and on the far bank forty oxen begin to walk away with the other end. The whole gatehouse leans a little, to see them go."
      ways:
        - {text: "Climb down, and knock out the shackle.", test: [Coordination, Tradecraft, Athletics], helped_by: WHISTLE, to: beaten_off, fails_to: worsted, hope: "2 more here", worth: 1}
        - {text: "Shout what ploughmen shout at dinner time.", test: [Handle Animal, Drive, Guile], to: beaten_off, fails_to: worsted, hope: "2 more here", worth: 1}
    swimmers:
      only: [list, roll]
      at: battery
      text: "The twelfth step has a head on it. They come up out of the river naked and shining, with knives in their teeth, smelling so strongly of goose that somebody sobs. The first man to grab one is left holding nothing but a flavour."
      ways:
        - {text: "Empty the sand buckets over them, and lay hold.", test: [Athletics, Simple Melee], helped_by: RAMMERS, to: beaten_off, fails_to: worsted, hope: "2 more here", worth: 1}
        - {text: "Lay the swivel gun on the steps.", test: [Warfare, Simple Ranged, Martial Ranged], to: beaten_off, fails_to: worsted, hope: "2 more here", worth: 1}
    punts:
      only: [list, orchard]
      at: chapel
      text: "Some corpses are drifting in towards the slipway, which is the wrong way for corpses. They are lying in punts. The nearest has a boat hook under him, and a fine colour, and is trying not to sneeze."
      ways:
        - {text: "Let them get halfway up, and tip the coppers.", test: [Resolve, Athletics], helped_by: PADDLES, to: beaten_off, fails_to: worsted, hope: "2 more here", worth: 1}
        - {text: "Call out that this is the plague ward.", test: [Guile, Heal, Intimidate], to: beaten_off, fails_to: worsted, hope: "2 more here", worth: 1}
    beaten_off:
      text: "It works so well that you look round to see who did it. Out on the water an officer is asking, in a carrying voice, whether anybody has another idea, and is being reminded whose army this is. They will come on anyway. But they will come on wet, late and thoughtful."
      ticks: SPLASH
      to: runners
    worsted:
      text: "It was the right thing to do, and a month ago you could have done it. Your arms simply decline. Something comes out of the dark and lays {you} along the foot of the wall, where people are careful not to tread on {you}. It is up to them now."
      costs: knock
      to: runners
    runners:
      at: keep
      text: "The captain sits on the floor by the chalk plan, with her boots off, and the runners come in to her one by one. None of them can run. You get there in time to hear what all your arithmetic came to."
      diverts:
        - {shaded: {work: [2]}, to: one_breach}
      to: two_tower

    one_breach:
      at: breach
      text: "The first runner is from the breach. They are volunteers, he says, and have each been promised a farm, and there are a great many more of them than there can be farms."
      assault: {night: 1, post: breach, strength: 5, plus: {FLAG: 2, RUBBLE: 2}, foreseen_by: first_signs, held: one_door, lost: one_breach_lost}
    one_breach_lost:
      at: breach
      text: &breach_lost "Somebody is playing the harpsichord, quite well. The lanes behind the breach are barricaded with what is left of the doors, and a third of the granary is on the wrong side. There will be no more assaults there. There is no more there."
      ticks: [PULPIT, HOD, PIANO]
      costs: [bread, posts, posts]
      to: one_door
    one_door:
      text: &door_a
        if list: "A runner comes from the battery, with a handprint on him in goose grease. Swimmers are coming up the steps, and there is nowhere on them to take hold."
        if orchard: "A runner comes from the chapel, in a nightshirt. Punts have nosed in at the slipway, and the sick are throwing their crutches."
        if roll: "A runner comes from the water gate, with rust in his hair. There are forty oxen on the grating, and it is coming out like a tooth."
      assault: {night: 1, post: &post_a {if list: battery, if orchard: chapel, if roll: gate}, strength: &strength_a {if orchard: 4, else: 5}, plus: {SPLASH: 2}, foreseen_by: first_signs, held: morning_two, lost: one_door_lost}
    one_door_lost:
      text: &lost_a
        if list: &battery_lost "Six splashes, one after another, are the aunts going into the river. The gunner is carried out backwards, still shouting their names, with something under her coat that kicks. The magazine passage is blown in behind her."
        if orchard: &chapel_lost "The chaplain gets out with those who can walk, and the vestry door is nailed up behind him. The rest are prisoners. You can hear them through the wall, being given soup, and calling out to their friends that they are sorry. Nobody's wounds will be dressed again."
        if roll: &gate_lost "The grating goes across the river and up the far bank, behind the oxen, ploughing. The tunnel is stopped with a house. The barge has gone with the gate, and with it any way of reaching the island in midstream."
      ticks: {if list: [AUNTS], if orchard: [HASSOCK, STARCH], if roll: [GRATING, HOOK]}
      costs: posts
      to: morning_two
    morning_two:
      at: keep
      text: "At dawn you find the captain writing. She covers it with her arm, and then takes the arm away. It is the surrender, in her best hand, with only the date to go in.\n“How does one know when?” she says. “I've never seen it done.” The colonel's hat is looking at her from the back of the door."
      unticks: [FLAG, SPLASH]
      ways:
        - {text: "Tell her when, and that it is not yet.", test: [Leadership, Resolve, Warfare], helped_by: THING, to: plume, fails_to: day_two, hope: "a captain who will take a pike", risk: "her keeping it", worth: 1}
        - to: plume
          hope: "a captain who will take a pike"
          worth: 1
          own:
            - {social_class: Aristocrat, text: "Ask what her grandmother would say.", test: [Charm, Leadership], fails_to: day_two, risk: "her keeping it"}
            - {social_class: Burgher, text: "Go through it, and query every clause.", test: [Bargain, Education], fails_to: day_two, risk: "her keeping it"}
            - {social_class: Lowborn, text: "Tell her what happens to those who are not officers.", test: [Folklore, Resolve], fails_to: day_two, risk: "her keeping it"}
    plume:
      at: keep
      text: "She reads it over once more, and then tears it in two and gives {you} the larger half. It is good rag paper, and not unlike chicken. Then she takes down the colonel's hat, and puts it on your head. “It's been on at me for weeks,” she says. “Let it look at you.”"
      ticks: PLUME
      to: day_two

    two_tower:
      at: tower
      text: "The runner from the tower has no eyebrows. It is a burning barge, he says, right in among the timbers, with boats behind it. The sentry has been told, and has turned over."
      assault: {night: 2, post: tower, strength: 5, plus: {SCORCH: 2}, foreseen_by: second_signs, held: two_breach, lost: two_tower_lost}
    two_tower_lost:
      at: tower
      text: "The tower kneels down in the river, with great dignity, and leaves a ramp. The flooded cellar goes with it, and whatever lived there. The sentry is found on the quay, still in his blanket, saying “steady”."
      ticks: STUMP
      costs: posts
      to: two_breach
    two_breach:
      at: breach
      text: "From the landward side come the drums again. It is last night's survivors, who have now been promised two farms, and who come on like men who have begun to wonder where these farms are."
      diverts: [{needs: PULPIT, to: two_door}]
      assault: {night: 2, post: breach, strength: 4, plus: {FLAG: 2, RUBBLE: 2}, foreseen_by: second_signs, held: two_door, lost: two_breach_lost}
    two_breach_lost:
      at: breach
      text: *breach_lost
      ticks: [PULPIT, HOD, PIANO]
      costs: [bread, posts, posts]
      to: two_door
    two_door:
      text:
        if list: "The last runner is from the chapel, and is one of the patients. There are punts at the slipway, he says, pretending to be corpses, and he would like to lie down."
        if orchard: "The last runner is from the water gate, and need not have come. You can hear the chain from here, and the oxen, and the grating saying that it cannot go on."
        if roll: "The last runner is from the battery, and keeps licking his fingers. There are swimmers on the steps, he says, done in goose."
      assault: {night: 2, post: {if list: chapel, if orchard: gate, if roll: battery}, strength: {if list: 5, else: 6}, plus: {SPLASH: 2}, foreseen_by: second_signs, held: morning_three, lost: two_door_lost}
    two_door_lost:
      text: {if list: *chapel_lost, if orchard: *gate_lost, if roll: *battery_lost}
      ticks: {if list: [HASSOCK, STARCH], if orchard: [GRATING, HOOK], if roll: [AUNTS]}
      costs: posts
      to: morning_three
    morning_three:
      at: keep
      text: "The Margrave's herald comes at breakfast time, and brings his own. He offers the officers their lives, and soup, and eats a chicken while he waits. Nine hundred people watch it go. You tell him that you could not possibly, having only just dined, and he drops the carcass in the moat, where it is fought for."
      unticks: [FLAG, SPLASH, SCORCH]
      prompt: "What will you eat first, if there is an afterwards?"
      to: day_three

    # The last night
    warrant:
      at: keep
      text: "The captain has a warrant written out, all but one line. “The lamp's been shown at all hours,” she says, “and nobody can be up a tower and in front of the whole garrison at once. Burial at dusk, bread at midnight, gun at dawn. All three were kind to me when I was an ensign. Say it quickly.”"
      echoes: {SOOT: "There is still soot from that sill on your cuff."}
      ways:
        - {text: "Name the master gunner, {gunner}.", to: {if orchard: traitor, else: innocent}, wrong_if: {if list: [second_hour], if orchard: [], if roll: [first_hour]}}
        - {text: "Name the quartermaster, {quartermaster}.", to: {if list: traitor, if orchard: innocent, if roll: innocent_too}, wrong_if: {if list: [], if orchard: [first_hour], if roll: [second_hour]}}
        - {text: "Name the chaplain, {chaplain}.", to: {if roll: traitor, else: innocent_too}, wrong_if: {if list: [first_hour], if orchard: [second_hour], if roll: []}}
    innocent:
      reveals: true
      text:
        if orchard: "The guard breaks open the quartermaster's cellar, in front of the queue. He has been hiding something: the forty barrels of reserve flour are an inch of flour, on sand. It has kept nine hundred people going for a month. The riot is slow, and quiet, and eats everything."
        else: "The guard breaks open the magazine, in front of everybody. The gunner has been hiding something, and it is only a bed of moss, where she kept the regimental goat when he was posted as eaten. Her crews come for the guard, and in the confusion somebody gets at the bread."
      costs: [bread, bread]
      to: last_dusk
    innocent_too:
      reveals: true
      text:
        if roll: "The guard breaks open the quartermaster's cellar, in front of the queue. He has been hiding something: the forty barrels of reserve flour are an inch of flour, on sand. It has kept nine hundred people going for a month. The riot is slow, and quiet, and eats everything."
        else: "The guard tears down the chaplain's curtain, in front of everybody. He has been hiding something: his six worst cases are bolsters, and he draws their bread for the living. Now that it is known, everyone has a bolster. The granary door lasts four minutes."
      costs: [bread, bread]
      to: last_dusk
    traitor:
      reveals: true
      text:
        if list: "The quartermaster takes a cherry stone out of his mouth, and sets it square on the table. “I drew up the list of useless mouths. My wife came fifty-ninth. I checked it twice. She used to wave. He said that I could have her back.” The price is one safe-conduct. A copy of his key went over the river a week ago."
        if orchard: "The gunner takes off her mittens, and it turns out that she need not shout. “Thirty years I've been deafened for people who pay in speeches. He's giving four thousand. I've picked the house. There's an orchard.” A copy of her key went over the river a week ago."
        if roll: "The chaplain goes on folding a paper boat. “I promised them graves. The Margrave's conjuror was only the first to ask how they were. They're our own people, and they're so cold. What else is a door for?” A copy of his key went over the river a week ago."
      echoes:
        MOUTHS:
          if list: "She is out in the yard now, sorting stones by size. It was done with a barge, for nothing, and he has not been able to go down."
          else: "Out in the yard the useless mouths are sorting stones by size. They have asked to be told the name."
      ticks: IRONS
      ways:
        - text: {if list: "Ask what she will say about the other fifty-nine.", if orchard: "Offer her her neck, for one more message.", if roll: "Promise three hundred graves, and to dig."}
          test: {if list: [Interrogation, Scrutinize, Charm], if orchard: [Bargain, Intimidate], if roll: [Leadership, Folklore]}
          helped_by: {if list: MOUTHS, if orchard: WHISTLE, if roll: COLOURS}
          difficulty: Challenging
          to: lamp
          fails_to: drains
          hope: "a false signal, and one assault fewer"
          risk: "an escape"
          worth: 2
        - {text: "Turn the key, and leave it at that.", to: last_dusk, hope: "1 more at the door that was sold"}
    lamp:
      text: "You stand behind, with a hand in the traitor's belt, while the shutter clacks. It says that the other river post has been mined, and is not worth the beer. There is a long wait. Then a spark on the far bank says THANK YOU, and, after some thought, KIND REGARDS."
      ticks: LAMP
      to: last_dusk
    drains:
      text: "You are heard with great attention, and asked for a moment alone to think it over. It seems little enough. But anyone who has been sixteen weeks in charge of anything here knows the drains better than the guard does, and when you look in again there is only a flagstone, leaning on the wall."
      unticks: IRONS
      to: last_dusk
    last_dusk:
      at: stores
      text: "The granary floor is swept with a feather, and the sweepings are put on the scale. There is no sense in keeping anything for tomorrow. Nine hundred people watch the needle make up its mind."
      diverts: [{shaded: {bread: "0-3"}, to: supper}]
      to: dusk_three
    supper:
      at: stores
      text: "It comes to a slice each, with a thickness. People carry theirs off to corners. Afterwards there is a sound that you cannot place, and it is conversation, and a pikeman is seen to go up some steps without resting."
      ticks: CRUMBS
      gains: rest
      to: dusk_three
    three_breach:
      at: breach
      text: "On the landward side he has sent his own guard, in clean collars. They have farms already. They come up the slope in step, without a word, like bailiffs."
      diverts: [{needs: PULPIT, to: three_tower}]
      assault: {night: 3, post: breach, strength: 5, plus: {FLAG: 2, RUBBLE: 2, CRUMBS: 1}, foreseen_by: third_signs, held: three_tower, lost: three_breach_lost}
    three_breach_lost:
      at: breach
      text: *breach_lost
      ticks: PULPIT
      costs: [posts, posts]
      to: three_tower
    three_tower:
      at: tower
      text: "Upstream the sky has gone the colour of a ham. He has pitch left over, and does not like waste, and has put it on every raft and hen-coop for ten miles."
      diverts: [{needs: STUMP, to: three_door}]
      assault: {night: 3, post: tower, strength: 5, plus: {SCORCH: 2, CRUMBS: 1}, foreseen_by: third_signs, held: three_door, lost: three_tower_lost}
    three_tower_lost:
      at: tower
      text: "The timbers have been burnt once already. The tower stands for a moment on nothing, out of habit, and then there is a wave that wets the keep steps."
      ticks: STUMP
      costs: posts
      to: three_door
    three_door:
      text:
        if list: "The captain moves a musket ball with her toe, and looks towards the battery, where the swimmers came before. If they come again, they will have brought hammers."
        if orchard: "The captain moves a musket ball with her toe, and looks towards the chapel, where the punts came before. If they come again, they will not trouble to be dead."
        if roll: "The captain moves a musket ball with her toe, and looks towards the gate, where the oxen came before. If they come again, it will be with better chain."
      diverts: [{needs: LAMP, to: sold_door}, {needs: &word_a {if list: AUNTS, if orchard: HASSOCK, if roll: GRATING}, to: sold_door}]
      assault: {night: 3, post: *post_a, strength: *strength_a, plus: {SPLASH: 2, CRUMBS: 1}, foreseen_by: third_signs, held: sold_door, lost: three_door_lost}
    three_door_lost:
      text: *lost_a
      ticks: *word_a
      costs: posts
      to: sold_door
    sold_door:
      reveals: true
      text:
        if list: "Then you hear the windlass not scream. The arrow meant just what it said. At the water gate two tons of stone are sinking down the wall, in silence, and the grating is coming up, streaming weed. The tunnel is full of boats. A boatswain with a hook is first on the quay, and you are what there is."
        if orchard: "Then a match is put to Aunt Maud, and nothing happens. The arrow was meant to be found. Under the battery the sally port stands open, and up the magazine passage comes the sound of a great many stockings. A sergeant of marines is first round the corner, and you are what there is."
        if roll: "Then somebody in the chapel begins calling a roll. The arrow was meant to be found. The hatch is open, and they come up the slipway in column of fours, still sewn in sacking to the waist, with the boats behind them. Nobody will fire. The first is the colonel, and you are what there is."
      fight:
        foe: {if list: River Pirate, if orchard: Deserter, if roll: Drowned Sailor}
        name: {if list: the boatswain, if orchard: the marine, if roll: the late colonel}
        danger: hard
        helped_by: [FROGS, WHISTLE]
        moves:
          if list: {commits: "He hooks for your neck.", fights: "He fends off, as from a quay.", falters: "His boat drifts, with one foot in it."}
          if orchard: {commits: "He rushes in on silent feet.", fights: "He cudgels low, for fear of sparks.", falters: "He has trodden on a tack."}
          if roll: {commits: "He gives the old regimental lunge.", fights: "He advances, dripping, by the book.", falters: "He feels about for his hat."}
        habit: {if list: overreaches, if orchard: flinches, if roll: rages}
        tell:
          if list: "He has one foot in the boat, and every lunge widens the gap."
          if orchard: "He dare not cry out, and it takes all his attention."
          if roll: "He has been killed once, and does not mean to have it happen again."
        ground:
          text: {if list: "Swing the counterweight at him", if orchard: "Roll a keg down the passage", if roll: "Put the altar on the slipway"}
          test: [Athletics, Coordination, Warfare]
        won: stopped
        lost: trodden
    stopped:
      text:
        if list: "He goes backwards into the first boat, and it slews across the tunnel, and the next runs into it. They cannot look up to see why. You have bought about a minute, and you turn round to find out who is there to spend it."
        if orchard: "He goes backwards down nineteen steps, through everyone who is on them, and none of them dares to swear aloud. You have bought about a minute, and you turn round to find out who is there to spend it."
        if roll: "He sits down on the slipway, and the column marks time, for want of orders. Behind it the boats back water. You have bought about a minute, and you turn round to find out who is there to spend it."
      ticks: MINUTE
      to: last_sum
    trodden:
      text: "You are on the floor, and it is being used. From here you have a good view of the enemy's feet, which are in excellent repair. Somebody gets {you} by the collar and drags {you} behind whoever is left."
      to: last_sum
    last_sum:
      text: "It comes down to this door, and to who was sent here at dusk, and to what was done on three afternoons when you would rather have lain down. Forty boats are emptying. A cook beside {you} goes to spit on his hands, and has nothing to spit."
      assault: {night: 3, post: {if list: gate, if orchard: battery, if roll: chapel}, strength: {if list: 9, if orchard: 8, if roll: 7}, plus: {MINUTE: 2, WEDGED: 2, FROGS: 1, IRONS: 1, CRUMBS: 1, PLUME: 1}, foreseen_by: door, held: door_held, lost: door_lost}
    door_held:
      text: "They come on three times, and the third is mostly people being pushed. Then a voice out on the water says that it was distinctly told that this would be open. Forty boats try to leave at once, in the dark, and nine get home.\nIt is very quiet. Somebody asks whether the enemy has dropped anything that could be eaten."
      to: first_of_four
    door_lost:
      text: "There are not enough. The line goes back across the yard a step at a time, and then all at once, and the keep door is still open, with the sick being handed up the stair. It is two hours until dawn. The passage is a yard wide, and somebody might stand in it."
      ticks: {if list: GRATING, if orchard: AUNTS, if roll: HASSOCK}
      ways:
        - {text: "Stand in it.", test: [Toughness, Resolve, Martial Melee], difficulty: Easy, to: keep_stairs, fails_to: death, hope: "everyone who is still alive", risk: "your life, whatever your Fate", worth: 2}
        - {text: "Get inside, and shut the door on the rest.", to: shut_out, hope: "your own life"}

    # Endings
    first_of_four:
      text:
        if list: "Eight barges come round the bend, look to see whose flag it is, and throw onions. The quartermaster dictates his confession in columns, and will have twenty years. A general steps ashore, and is given a medal.\nThe old corporal of the gate, with his mouth full, ranks this siege first of the four. You have an onion, and {are} sitting on a step, and do not want anything."
        if orchard: "Eight barges come round the bend, look to see whose flag it is, and throw onions. The gunner goes downriver in irons, still presenting her claim for arrears. A general steps ashore, and is given a medal.\nThe old corporal of the gate, with his mouth full, ranks this siege first of the four. You have an onion, and {are} sitting on a step, and do not want anything."
        if roll: "Eight barges come round the bend, look to see whose flag it is, and throw onions. The captain goes down to the water with the roll, and thanks three hundred people. The spring is spent digging, on full rations, beside a chaplain in leg irons.\nThe old corporal of the gate ranks this siege first of the four. You have an onion, and do not want anything."
      echoes: &mercies
        MOUTHS: "A lame woman from the island stops {you}, and tells {you} that you should be wearing a vest."
        BEAN: "A blind sapper knows your step. “You moved my bowl,” he says. “I heard you think about it.”"
        COAT: "Somebody leaves a little embroidered coat on your bed, folded."
        CRUST: "A bill follows {you} for years, from the Margrave's baker, for two sacks."
        COLOURS: "The Ninth puts {you} on its roll, as the ninety-first."
      ending: triumph
    keep_stairs:
      text: "You remember very little of it. At dawn the relief has to fight its way in by the door that was opened for the enemy, and finds {you} still in the passage, wedged upright, being addressed from behind by the sick. It is in time for about half of the garrison.\nThere is white bread that day, and nobody can get it down."
      echoes: *mercies
      ending: bitter
    shut_out:
      text: "It is a good door. You can hardly hear anything through it. At dawn the relief retakes the yard, and the flag on the keep has never come down, so that it counts as a victory and is in the histories.\nThe captain signs your discharge without looking up. There were sixty on the stair, she says. It seems to be always sixty."
      echoes: *mercies
      ending: bitter
    wrong_flag:
      text:
        if list: "The captain writes out the surrender, in her best hand. The relief sees the wrong flag, and rows home. From the prisoners' pen you watch the quartermaster come for his wife, with the Margrave's safe-conduct. She looks at the smoke, and asks him what he paid. He has never given a false figure. She hears it, and walks over to sit in the pen."
        if orchard: "The captain writes out the surrender, in her best hand. The relief sees the wrong flag, and rows home. The master gunner counts four thousand crowns on the quay, finds it two short, and makes them fetch it. Years afterwards you pass a stone house with an orchard. She is up a ladder, looking very well, and asks whether you would like a pear."
        if roll: "The captain writes out the surrender, in her best hand. The chaplain opens his hatch and stands with his arms out, and three hundred dead march over him. You get away on a floating door. When you look back the sentries are at their old posts, very straight, dripping down the stones."
      ending: ruin
    death:
      text: "You notice that you are not hungry. It is so long since that happened that you lie quite still, so as not to disturb it.\nThey take your boots, and apologise, and somebody promises {you} a grave. Your bread is drawn for two days more by a person who needs it, and so you are of use to the end of the siege."
      ending: death
