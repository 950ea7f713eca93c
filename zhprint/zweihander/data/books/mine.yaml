Eleven Tallies:
  truths: [silver, soldier, relief]
  aim: "Find a way to the eleven, and bring enough with you to get them out."
  scarce: light
  tracks:
    light: {name: Light, boxes: 6, text: "Your candles. The air is too poor for much else.", runs_out: dark}
    water: {name: Water, boxes: 8, text: "Each box is a notch on the pump-keeper's lath. Reach the men with four or more shaded, and the shortest will have drowned.", runs_out: drowned}
  legacy:
    allies:
      - needs: PUMP
        who: pumper
        was: "the pump-keeper whom you got out from under her own rod"
        again: "{ally.full}, the pump-keeper, has a Sunday off, and has walked thirty miles with half a pie. She has got as far as M, and would like to be heard."
      - needs: HAMMER
        who: brother
        was: "the miner whom you kept awake through a pipe"
        again: "Somebody is knocking on the inn's water pipe: 8, 5, 12, 12, 15. It is {ally.full}, the miner, in the next room, who has taken against ceilings and wants outdoor work."
    enemies:
      - needs: SPANNER
        who: thief
        was: "the brass thief whose winter you spoilt"
        again: "The inn has no door handles, and the landlord cannot account for it. Your name is scratched on the wall, correctly spelt. {enemy.full}, the brass thief, is wintering on the road."
    thing: {needs: HARNESS, name: "the pit ferret", skills: [Awareness, Navigation]}
  passages:
    # The surface
    start:
      at: pithead
      text: "You are sheltering from the rain at {pithead} when a woman takes {you} by the collar, and puts your ear to an iron pipe. Far down, someone knocks eleven times.\n“That's my brother, counting heads,” says {pumper.full}, the pump-keeper. “Roof came in behind them at six. Props were sawn. Three days' digging, and they drown at dawn. Whoever did it got out by the old workings, where no miner may go. I need a stranger.” {hook}"
      to: reeve
    reeve:
      at: pithead
      text: "{reeve.full}, of the mine court, hangs a brass tally round your neck and pays {you} in advance. “Three go below without one of these,” she says, and points with her chin.\n{steward.full}, the steward, leans on a stick, his bad tooth packed with cloves. {chandler.full}, the chandler, chews cloves in a blue wool shawl. {timberman.full}, the old timberman, has blue wool round his knees, a stick, and eight fingers. When you look again, all three have gone."
      earns: 6
      to: board
    board:
      at: pithead
      text: "The women stand facing a board with eleven bare nails. The Customs are pasted beside it.\n“By his tally a man is known to be of the shift. None shall leave his place until relieved, or rung off by name. If shut in, knock once for A and twice for B, and be brief.”\n“Six-hour candles used to last six hours,” one woman is telling another, so as to be saying something. “And they never used to weigh so.”"
      tells: [clay, customs]
      echoes:
        ALLY: "{ally} has joined the bucket chain, and is already soaked to the armpits."
      to: trestle
    trestle:
      at: pithead
      text: "On a trestle are broth, bandages and eleven folded sheets: the women prepare for both outcomes. The eldest bars your way with a ladle. “You've nobody down there. Why should we stand behind you?”\nBeyond her is {row}, where the steward's chimney has begun throwing sparks. There is time for her or for that, while they rig the ladders."
      ways:
        - {text: "Give her a plain answer.", test: [Charm, Leadership], difficulty: Routine, helped_by: ORDER, to: ladle, fails_to: speech, hope: "the women behind you", worth: 1}
        - {text: "Hang what you hold dearest on a twelfth nail.", keepsake: true, to: ladle, hope: "the women behind you", worth: 1}
        - {text: "Go and listen at doors.", test: [Eavesdrop, Rumor, Stealth], difficulty: Routine, to: row, fails_to: row_dog, hope: "where somebody was at six", worth: 1}
        - to: ladle
          hope: "the women behind you"
          worth: 1
          own:
            - {social_class: Lowborn, text: "Tell her what gate your own mother waited at."}
            - {social_class: Burgher, text: "Put it in writing that you will be back.", test: [Bargain, Education], difficulty: Easy, fails_to: speech}
            - {social_class: Aristocrat, text: "Take off your good coat, and put it round her.", test: [Charm, Leadership], difficulty: Easy, fails_to: speech}
    ladle:
      at: pithead
      text: "She looks at {you} for as long as it takes to boil an egg. She has lost a father and two husbands down this shaft. Then the ladle comes down, and the women close in and load {you} with messages. Tom is to keep his chest covered. Somebody called Wick is forgiven."
      ticks: LADLE
      prompt: "Who would stand in the rain all night for you?"
      to: candles
    speech:
      at: pithead
      text: "It comes out as a speech. You hear yourself say “these brave fellows”. She lets {you} get to the end, and then hands {you} two full buckets, and you have carried them across the yard before you understand that they did not need to go there."
      costs: strain
      to: candles
    row:
      at: row
      text:
        if silver: "Behind the candle shop, the midwife is rinsing her apron and telling a neighbour what is nobody's business. An unwed girl was brought to bed today. “Four o'clock till past seven, and the widow held her hand through all of it. She'll not be dipping candles with that hand for a week.”"
        else: "The counting house shutter is ajar. The steward is feeding nine years of inspections to the stove, and his housekeeper is telling him that it is no good. “They'll find out you copied them from a book. They'll find out you've never once been down. You fainted on the stepladder, sir, hanging the holly.”"
      tells: alibi
      ticks: SHUTTER
      to: candles
    row_dog:
      at: row
      text: "Every door in the Row stands open but two, and every dog has been left at home with its feelings. One of them finds {you} under a window. You learn only that somebody is pushing candles out through the chandler's cat hole, and taking no money, and you learn that from the top of a water butt."
      costs: strain
      to: candles
    candles:
      at: pithead
      text: "The storeman is crying steadily. His son-in-law is one of the eleven, and he has also lost a saw. He says that you may fill your pockets from one box. There are the chandler's new pit candles, long, white and satisfyingly heavy. Or there is last year's stock, which is yellow, light and somewhat shorter, and has been at by mice."
      ways:
        - {text: "Take the long white ones.", to: clay, wrong_if: clay}
        - {text: "Take the short yellow ones.", to: tallow, right_if: clay}
    clay:
      at: wheel
      text: "There are sixteen ladders. On the eleventh your candle, which has four good inches left, goes out. You bite it. From halfway down it is pipeclay, with a skin of tallow, and so is the next. You climb the last five ladders doing sums."
      costs: [light, light]
      to: wheel
    tallow:
      at: wheel
      text: "There are sixteen ladders. Your candle stinks of mutton, and burns right down to the thumb. At the bottom the mud is littered with the stubs of white ones, thrown away half used, and you tread on one. It is pipeclay inside. The mice knew."
      to: snap_tin
    snap_tin:
      at: wheel
      text: "Somebody's dinner tin is wedged behind the last ladder, an arm and a half down a crack, where the rock has shifted. A ribbon is tied to the handle. The crack ticks now and then, and a little dust runs out."
      ways:
        - to: tin_wedged
          own:
            - {skill: [Athletics, Coordination, Drive, Handle Animal, Pilot, Resolve, Ride, Skulduggery, Stealth, Survival, Toughness, Tradecraft], text: "Drive in a rung, to hold the crack open."}
            - {skill: [Bargain, Charm, Disguise, Gamble, Guile, Interrogation, Intimidate, Leadership, Rumor, Warfare], text: "Have the diggers behind lever it open, with you on the end."}
            - {skill: [Alchemy, Awareness, Counterfeit, Eavesdrop, Education, Folklore, Heal, Incantation, Navigation, Scrutinize], text: "Look along the crack for where it comes out."}
        - to: tin_drawn
          own:
            - {knack: strong, text: "Put your back to the ladder, and make the crack wider."}
            - {knack: quick, text: "Go in and out between two ticks."}
            - {knack: steady, text: "Put your arm in to the shoulder, and keep it there."}
            - {knack: glib, text: "Talk the smallest digger into being held by the ankles, and hold them."}
            - {knack: sly, text: "Walk it up with two fingers, as out of a pocket."}
            - {knack: sharp, text: "Count the ticks, and wait for the long gap."}
            - {knack: uncanny, text: "Knock as the dead miners do, and have it passed up."}
        - to: tin_hooked
          own:
            - {carries: [Shoulder Bag, Rucksack, Backpack, Gaff Bag], text: "Fish for it with the strap."}
        - {text: "Leave it for him to fetch.", to: wheel}
    tin_wedged:
      at: wheel
      text: "You get the tin, and a yard of rock gets your shoulder. Under the pasty is a flat bottle, labelled EMBROCATION in a hand that was not fooling anybody."
      gains: draught
      costs: knock
      to: wheel
    tin_drawn:
      at: wheel
      text: "The crack shuts behind it like a purse. Inside are a pasty, with one end marked for jam, and a note: “Bring the tin back.” You put it in your coat. It is hard to see how anything can happen to somebody who has to bring a tin back."
      gains: luck
      costs: strain
      to: wheel
    tin_hooked:
      at: wheel
      text: "You lie in the wet, with your cheek on the rock, and get it at the thirtieth cast. His wife has put in a twist of something for bad air."
      gains: [salts, salts]
      costs: strain
      to: wheel

    # The foot of the shaft
    wheel:
      at: wheel
      text: "A waterwheel thirty feet high turns a yard from your face, like a wall falling for ever. The pump-keeper has got here first, and shouts.\n“Iron gate's the Horse Road. Straight to them, and I could send you sixty people. No key. So it's the arch, or the slot. Find something they can climb, their hands'll be dead. And get the water down, or the four short ones go first.”\nThere is a crack like a cannon. When the spray clears, she is lying under a parted rod."
      ways:
        - {text: "Get your shoulder under it.", test: [Athletics, Toughness], helped_by: [LADLE, ALLY], to: pump, fails_to: rod, hope: "the pump, and its keeper", worth: 1}
        - {text: "Go through the spokes, and shut the sluice.", test: [Coordination, Awareness], helped_by: ALLY, to: pump, fails_to: tailrace, hope: "the pump, and its keeper", worth: 1}
        - {text: "Run for the diggers, and do it properly.", costs: [water, light], to: pump, hope: "the pump, and its keeper"}
        - to: pump
          hope: "the pump, and its keeper"
          worth: 1
          own:
            - {archetype: Academic, text: "Point out where a lever should go.", test: [Education, Alchemy, Folklore], difficulty: Easy, fails_to: rod}
            - {archetype: Commoner, text: "Jack it up as you would a cart.", test: [Tradecraft, Athletics, Drive], difficulty: Easy, fails_to: rod}
            - {archetype: Knave, text: "Find the one pin that holds it all together.", test: [Skulduggery, Awareness], difficulty: Easy, fails_to: rod}
            - {archetype: Ranger, text: "Rig a sling, as for a fallen horse.", test: [Survival, Handle Animal], difficulty: Easy, fails_to: rod}
            - {archetype: Socialite, text: "Tell six gaping men, by their hats, where to lift.", test: [Leadership, Charm], difficulty: Easy, fails_to: rod}
            - {archetype: Warrior, text: "Lift it as you would a gun off a friend.", test: [Athletics, Warfare], difficulty: Easy, fails_to: rod}
    pump:
      at: wheel
      text: "She crawls out, counts her ribs, and drives a new pin with the back of an axe. The first stroke groans, and the second lifts water. She gives {you} half a pie.\n“He swapped on to that shift. So I could have Sunday.” She cuts a notch in a wet lath. Then she pulls a book from under the bellows. “Father's. I never had my letters. Anything in it?”"
      ticks: PUMP
      to: pump_book
    rod:
      at: wheel
      text: "It rises an inch, thinks, and comes down across your collarbone. She gets herself out by the inch. The pump will run on a whittled pick handle now, and she must stand over it all night with a grease pot. A digger with a crushed foot has been lying by the bucket all this while, too polite to mention it."
      costs: knock
      to: digger
    tailrace:
      at: wheel
      text: "A spoke picks {you} up and posts {you} into the tailrace, with your pockets open. By the time that you climb out she has freed herself, and is nursing the pump along on a pick handle. You have come ashore next to a digger with a crushed foot, who moves it to make room."
      costs: light
      to: digger
    digger:
      at: wheel
      text: "He has been waiting an hour for somebody to wind him up the shaft, and nobody can be spared. “You get on,” he says. “It's only the left.” The boot is a shape that you do not care to look at. His head is on an old pump book, for a pillow."
      ways:
        - {text: "Wind him up yourself.", costs: water, to: wound_up, hope: "his foot, and his pillow", worth: 1}
        - {text: "Cut off the boot, and see to it here.", test: [Heal, Survival], to: wound_up, fails_to: level, hope: "his foot, and his pillow", risk: "the foot", worth: 1}
        - {text: "Pay two boys to wind him up.", pays: 4, to: wound_up, hope: "his foot, and his pillow", worth: 1}
        - {text: "Get on.", to: level}
    wound_up:
      at: wheel
      text: "He will keep the foot. He asks your name twice, so as to get it right, and says that his wife pickles. As the bucket takes him up he calls down that you may as well have the book. It belonged to the pump-keeper's father, and nobody has opened it since."
      ticks: RUNGS
      gains: luck
      to: pump_book
    pump_book:
      at: wheel
      text:
        if silver: "“Year 1. Water broke into the Deep Level. Door shut on eleven men. One got out. Its drain is choked, so there the water stays.\nYear 31. Bank slipped below the bridge. A hole there ran black for three weeks, brought down a clog, and stopped.\nYear 33. All our water stands against the old door, and I lift it ninety feet.\nYear 38. Wind blows in at the hole by the bridge. Chest bad.”"
        if soldier: "“Year 1. Water broke into the Deep Level. Door shut on eleven men. One got out.\nYear 31. Bank slipped below the bridge. A hole there ran black for three weeks, brought down a clog, and stopped.\nYear 33. All our water stands against the old door, and I lift it ninety feet.\nYear 38. Soapsuds at the hole by the bridge. Mondays. Chest bad.”"
        if relief: "“Year 1. Water broke into the Deep Level, ten minutes before the bell. Door shut on eleven men. One got out. Bell not rung.\nYear 20. Dry summer, wet mine. It does not come from the sky.\nYear 31. It drops a foot whenever our bell goes, as if it had looked up.\nYear 38. Tried ringing twice. Two feet. Wrong bell, I think. Chest bad.”"
      tells: sough
      to: level
    level:
      at: level
      text: "{level} ends in broken rock and a stub of pipe. A lad with split knuckles shows {you} his slate. “That's {brother}, her brother. He came too fast at the end, so I just put the knocks.”\nSOMETHING GOES ROUND UP THERE. ONE ROOM EVERY NOTCH. THREE ROOMS.\nAlong one wall the candles all lean towards a slot under a hanging slab, with sawdust at its lip."
      ways:
        - {text: "Turn the slate over, for the knocks.", to: slate, hope: "what he was in a hurry to say", worth: 1}
        - {text: "Put your head in the slot, where the sawyer hid.", test: [Awareness, Scrutinize, Survival], difficulty: Routine, to: slot, fails_to: slab, hope: "a trace of who did it", worth: 1}
        - to: both
          hope: "time for the slate and the slot"
          worth: 2
          own:
            - {ability: Mine Craft, text: "Chock the slab, as anyone would who knew rock."}
            - {ancestry: [Dwarf, Gnome, Halfling], text: "Walk into the slot upright, reading as you go.", test: [Awareness, Navigation], fails_to: slab}
            - {ancestry: Ogre, text: "Hold the slab up, and have the lad read to {you}.", test: [Athletics, Toughness], fails_to: slab}
            - {ancestry: [Human, Elf], text: "Lie flat, and let a long arm do the looking.", test: [Coordination, Awareness], fails_to: slab}
    slate:
      at: level
      text:
        if silver: &slate_silver "On the back of the slate the lad has written LANTERN PASSES OVERHEAD. WE SHOUT AND SHOUT. FIRST NOTCH IN BIG CAVE. SECOND AT HORSE. After that there are only the knocks, in groups:\n20 8 5 25 / 1 18 5 / 4 5 1 6"
        if soldier: &slate_soldier "On the back of the slate the lad has written SOMETHING WHITE CAME TO THE HOLE. FIRST NOTCH AT HORSE. SECOND IN BIG CAVE. After that there are only the knocks, in groups:\n9 20 / 8 21 14 20 19 / 14 15 9 19 5"
        if relief: &slate_relief "On the back of the slate the lad has written WE HAVE BEEN COUNTED. NOT BY US. FIRST NOTCH IN BIG CAVE. SECOND AT HORSE. After that there are only the knocks, in groups:\n8 9 4 5 / 20 1 12 12 9 5 19"
      tells: rule
      to: pipe
    both:
      at: level
      text: {if silver: *slate_silver, if soldier: *slate_soldier, if relief: *slate_relief}
      tells: rule
      to: slot
    slot:
      at: level
      text:
        if silver: "Inside the slot is a ledge, where somebody sat for three nights between the watchman's rounds, with a saw across their knees. The clay in front of it is pricked all over with small round holes, each about as wide as a thumb. You back out, and the slab sighs."
        if soldier: "Inside the slot is a ledge, where somebody sat for three nights between the watchman's rounds, with a saw across their knees. Everything else down here smells of wet stone and men. This corner smells like a baked apple, or a toothache. You back out, and the slab sighs."
        if relief: "Inside the slot is a ledge, where somebody sat for three nights between the watchman's rounds, with a saw across their knees. The rock has combed something out of them in passing: a soft tuft, the colour of a fine day. You back out, and the slab sighs."
      tells: slot
      ticks: SAWDUST
      to: pipe
    slab:
      at: level
      text: "The slab has been hanging for forty years, waiting for somebody to come and be under it. Two diggers draw {you} out by the ankles. Whatever was in there is now part of a smear, and the lad, in his fright, has wiped the slate with his sleeve."
      costs: knock
      to: pipe
    pipe:
      at: level
      text: "The pipe has begun to slur. The lad spells it out: COLD. SOME SLEEPY. WHO ARE YOU.\nIt is as wide as a wrist, with a cord through it, and it runs on through every working in the hill. The lad offers {you} the hammer. If they sleep, he says, they slide under."
      ways:
        - {text: "Knock them something worth staying awake for.", test: [Leadership, Charm, Folklore], helped_by: LADLE, to: awake, fails_to: misspelt, hope: "men who can help themselves", risk: "their spirits", worth: 1}
        - {text: "Buy a digger's brandy, and send it along the cord.", pays: 7, to: awake, hope: "men who can help themselves", worth: 1}
        - {text: "Send your own bottle along the cord.", carries: [Rotgut, Smelling Salts, Tincture], to: awake, hope: "men who can help themselves", worth: 1}
        - {text: "Start a quarrel among them, with your {own}.", skill: [Guile, Rumor, Gamble, Bargain, Intimidate, Interrogation, Education, Warfare, Scrutinize, Eavesdrop, Resolve, Incantation], difficulty: Routine, to: awake, fails_to: misspelt, hope: "men who can help themselves", risk: "their spirits", worth: 1}
    awake:
      at: level
      text: "There is a long pause. Then the pipe goes off like a smithy, with several people trying to get at the hammer. The lad catches only part of it. One of the cousins, who have not spoken for six years, has called the other a name.\nAWAKE NOW, says {brother}. MIND MY FERRET. SENT HER FOR HELP."
      ticks: HAMMER
      to: rats
    misspelt:
      at: level
      text: "You mean to send HOLD ON. What with the cold, and losing count, you send HOLD NO. There is a silence, and then the pipe begins dictating a will. It chiefly concerns a ferret, who was sent out through a crack at seven o'clock to get help."
      to: rats
    rats:
      at: level
      text: "The diggers lift their feet, all together, like men in a dance. Rats are coming out of the slot, flooded from below, and there is no end to them. They go over the diggers as over so much furniture. Then the leaders smell tallow, and the whole brown carpet wheels towards your pockets."
      fight:
        foe: Rat Swarm
        name: the tide of rats
        danger: easy
        spares: true
        moves: {commits: "They come up both legs at once.", fights: "They boil round your boots.", falters: "They stop to fight over a stub."}
        habit: rushes
        tell: "The boldest are in front, and there are not many of those."
        ground: {text: "Send an ore tub through them", test: [Athletics, Drive]}
        slow: light
        won: ferret
        fled: gnawed
        lost: gnawed
    gnawed:
      at: level
      text: "They go on up the level, with a candle travelling in the midst of them like a saint in a procession. Something long and pale, in a small harness, goes after them without a glance at {you}. You count what is left in your pocket, and find that one of them is a tail."
      costs: light
      to: fork
    ferret:
      at: level
      text: "The last rat is being shaken by a ferret in a small harness. A note is tucked under the strap, and says HELP. She has been all evening delivering it, having met with distractions. She drops the rat, and considers {you} with eyes like red-currants."
      ways:
        - {text: "Offer her a sleeve.", test: [Handle Animal, Survival, Charm], difficulty: Routine, to: sleeve, fails_to: bitten, hope: "a guide in the dark", risk: "a thumb", worth: 1}
        - {text: "Offer her your supper.", carries: [Preserved Rations, Survival Kit], to: sleeve, hope: "a guide in the dark", worth: 1}
        - {text: "Leave her to her work.", to: fork}
    sleeve:
      at: level
      text: "She takes it, goes up one sleeve, round the back of your neck, and down the other, inspecting the premises. Then she settles under your chin with her nose out. She smells like a fox's boot. Whenever there is a draught, she points at it."
      ticks: HARNESS
      to: fork
    bitten:
      at: level
      text: "She takes your thumb, and you learn that the only way to make a ferret let go is to bite its foot. The diggers are full of advice. Afterwards she goes up the level towards her supper, with the note still on her."
      to: fork
    fork:
      at: level
      text: "The lad draws it for {you} in the mud. The boarded arch, back by the wheel, leads to {gin}, and the slot to {cabin}, and a barrow run joins those two. Above the gin is {stope}. Below the cabin is {door}. From either of those there was once a way to {thorn}, which is over the men's heads.\n“That's as far as anyone's granddad went,” he says."
      ways:
        - {text: "Go through the arch, to {gin}.", costs: [light, water], to: to_gin, hope: "whoever is clinking in there", worth: 1}
        - {text: "Crawl through the slot, to {cabin}.", costs: [light, water], to: to_cabin, hope: "the way that the sawyer came"}

    # What goes round
    meeting:
      text:
        if silver: "Round the corner ahead comes a swinging lantern, and a smell of wet leather. There are three big men, bent under panniers, with something yellow smeared about their ears. “MIND THE STEP,” one remarks to another, who does not. In a moment they will look up."
        if soldier: "What comes round the corner is white, and has skin where its eyes should be. It wears the rags of a belt. There are others behind it, with young on their backs. It clicks its tongue, and waits, and its long ears begin to come round."
        if relief: "Your flame turns green. Out of the wall, in file, come caps of an old pattern, streaming water. The first man has his hand out in front of him at the height of a collar, and is rubbing finger and thumb together, like someone about to check a ticket."
      ways:
        - {text: "Pinch out the candle, and scramble for the wall.", to: meet_dark, right_if: {if silver: [rule], else: []}, wrong_if: {if silver: [], else: [rule]}}
        - {text: "Pull off your tally, and kick mud over it.", to: meet_tally, right_if: {if relief: [rule], else: []}, wrong_if: {if relief: [], else: [rule]}}
        - {text: "Stand just as you are, and do not breathe.", to: meet_still, right_if: {if soldier: [rule], else: []}, wrong_if: {if soldier: [], else: [rule]}}
    meet_dark:
      text:
        if silver: "You knock over a stack of buckets, and tread in one. Nobody turns his head. They go by in their own little room of light, near enough to touch, and one is saying that he CAN STILL FEEL THEM KNOCKING, THROUGH HIS FEET."
        if soldier: "It makes no difference to them whether you have a candle. But there is a bucket by the wall, and you find it with your foot. All the clicking stops."
        if relief: "They have brought their own light. The finger and thumb find {you} against the wall, lift the tally off your chest, and turn it over. “Here's one, lads,” says a voice full of bubbles. “You're late.”"
      to: {if silver: gone, else: prowler}
    meet_tally:
      text:
        if silver: "You are standing on one leg with a candle in your hand when the first man looks up. “THAT'S A LIGHT,” he says. A pannier is lowered to the floor, carefully, and steel comes out."
        if soldier: "It is good brass, and rings on the stone like a little bell. It goes on ringing for some time, as it settles. Every ear in the passage is pointing at {you}."
        if relief: "The finger and thumb feel along your collar, find nothing, and lose interest. Then eleven men walk through {you}, one at a time, like a line of wet sheets. The last is thinking about dumplings. Afterwards you dig the tally up, since it is company property."
      to: {if relief: gone, else: prowler}
    meet_still:
      text:
        if silver: "You stand like a statue holding a candle, which is what the first man takes {you} for, until it runs on your thumb. “THAT'S A LIGHT,” he says. A pannier is lowered to the floor, carefully, and steel comes out."
        if soldier: "The flame is a foot from its face, and it does not know. It walks over your boot. They all do, and the smallest, going by on its mother's back, puts out a hand and thoughtfully feels your knee."
        if relief: "They do not breathe either, and think nothing of it. A cold finger lifts the tally on your chest, and turns it to the light. “Here's one, lads,” says a voice full of bubbles. “You're late.”"
      to: {if soldier: gone, else: prowler}
    prowler:
      text:
        if silver: "The passage is only wide enough for one of them, and they send the largest. He was hired to keep off claim jumpers, and has been given no other word for {you}. At your feet is an open winze, with the flood winking at the bottom."
        if soldier: "The big one hands its child to another, and comes on with its digging claws spread. It wants to get its family above the water, and you are in the way, making a noise. At your feet is an open winze, with the flood winking at the bottom."
        if relief: "One of them steps out of the file to show {you} to your place, which is under water. He has brought a spare pick, and when you do not take it he turns it round. At your feet is an open winze, with the flood winking at the bottom."
      fight:
        foe: {if silver: Deserter, if soldier: Blind Delver, if relief: Dead Miner}
        name: {if silver: the carrier, if soldier: the burrower, if relief: the drowned miner}
        moves:
          if silver: {commits: "He roars what he means to do, and does it.", fights: "He cuts at your candle hand.", falters: "His tallow has come loose."}
          if soldier: {commits: "It digs at your ribs as at a bank.", fights: "It clicks, and sidles.", falters: "Its child cries, and it turns an ear."}
          if relief: {commits: "He swings as at a seam.", fights: "He works away steadily, at knee height.", falters: "He stops to spit on his hands."}
        habit: {if silver: overreaches, if soldier: rages, if relief: drilled}
        tell:
          if silver: "He carries too much to stop once he has started."
          if soldier: "It has a child behind it, and will be worst at the last."
          if relief: "He keeps the stroke that he was taught: cut, heave, breathe."
        ground: {text: "Back off round the winze, and let it do the work", test: [Coordination, Guile]}
        slow: light
        won: routed
        fled: trampled
        lost: trampled
    routed:
      text:
        if silver: "The other two look at him, and at {you}, and at half their pay. Then they put down the panniers and make for the border. They have left the lantern, and there is oil in it."
        if soldier: "It backs away, clicking, and they all go upwards through a crack that you had taken for a shadow. They leave a nest of stolen things, lined with candle ends."
        if relief: "He runs away into the floor, apologising. The rest draw off to discuss it, and will be all night about it. A green candle is left standing in the puddle, and burns as well in air."
      ticks: QUIET
      gains: light
      to: gone
    trampled:
      text: "You finish up in a crack, on your side, with your knees in your ears. You stay there until there has been nothing to hear for some time. Then you feel about in the wet for what fell out of your pockets, and find most of it."
      costs: light
      to: gone
    gone:
      text: "The drips start again. You had not noticed that they had stopped, and perhaps they had not. You lay two fingers on the air pipe, where it runs along the wall, and somebody is still counting to eleven. Then you look to see where you are."
      diverts:
        - {shaded: {water: {if soldier: [1, 4, 7], else: [2, 5, 8]}}, to: gin}
        - {shaded: {water: {if soldier: [2, 5, 8], else: [1, 4, 7]}}, to: stope}
      to: cabin

    # The Horse Gin
    to_gin:
      at: gin
      text: "The floor is worn into two ruts, and the ruts are running. You go along with a foot in each. White mould hangs from the timbers in swags, as if for a wedding, and shrinks from the candle as you pass. There is a smell of very old horse."
      diverts:
        - {unless: QUIET, shaded: {water: {if soldier: [1, 4, 7], else: [2, 5, 8]}}, to: meeting}
      to: gin
    gin:
      at: gin
      text: "A great wooden drum stands on end in a round chamber. The horse that turned it is still in the traces, in order, on the floor. Every bolt and bearing has left a bright new scar."
      diverts: [{needs: HORSE, to: gin_ways}, {needs: ENEMY, to: warned}]
      to: thief
    warned:
      at: gin
      text: "A long, damp man looks out of the drum, with a sack. “You'll be {name},” he says. “I had a drink with {enemy.full}. I was told what you do to people.” He has had a spanner ready on a string ever since, and does not wait to hear your side."
      to: thief_fight
    thief:
      at: gin
      text: "Somebody inside the drum is trying not to clink. He comes out by stages: {thief.full}, long, damp and reasonable, with a spanner on a string and forty pounds of brass in a sack. He has been living here for a week.\n“Pit's finished,” he says. “It'd only go to waste.” There is something on top of the sack that is not brass, and he moves in front of it."
      ways:
        - {text: "Promise to call him a rescuer.", test: [Bargain, Guile, Charm], talk_to: thief, helped_by: CHAOS, to: thief_talks, fails_to: thief_bolts, hope: "the sack, and what he has seen", risk: "his bolting", worth: 1}
        - {text: "Put money in his hand, and ask about the sack.", pays: 15, test: [Bargain, Guile, Charm], difficulty: Trivial, to: thief_talks, fails_to: thief_bolts, hope: "the sack, and what he has seen", risk: "his bolting", worth: 1}
        - {text: "Take it off him.", to: thief_fight, hope: "the sack, and what he has seen", worth: 1}
        - to: thief_robbed
          hope: "the sack, and what he has seen"
          worth: 1
          own:
            - {archetype: Knave, text: "Agree to halves, as one of the trade.", to: thief_talks, test: [Skulduggery, Guile], difficulty: Easy, fails_to: thief_bolts, risk: "his bolting"}
            - {archetype: Warrior, text: "Put one foot on the sack, and wait.", to: thief_talks, test: [Intimidate, Athletics], difficulty: Routine, fails_to: thief_bolts, risk: "his bolting"}
            - {archetype: Academic, text: "Explain that in law it is salvage.", to: thief_talks, test: [Education, Folklore], difficulty: Routine, fails_to: thief_bolts, risk: "his bolting"}
            - {archetype: Socialite, text: "Offer to speak for him to sixty miners' wives.", to: thief_talks, test: [Rumor, Charm, Intimidate], difficulty: Routine, fails_to: thief_bolts, risk: "his bolting"}
            - {archetype: Ranger, text: "Stroll round, and stop his other hole.", to: thief_talks, test: [Survival, Awareness], difficulty: Routine, fails_to: thief_bolts, risk: "his bolting"}
            - {archetype: Commoner, text: "Shoulder the sack, as if told to.", to: thief_talks, test: [Athletics, Toughness, Resolve], difficulty: Routine, fails_to: thief_bolts, risk: "his bolting"}
    thief_fight:
      at: gin
      text: "“Look, there's no need for that,” he says, and the spanner comes round on its string with a noise like a hornet. He has the drum at his back, and keeps the horse in front of him. It is plain that he has had to explain himself in this way before."
      fight:
        foe: Claim Jumper
        name: the brass thief
        danger: easy
        spares: true
        moves: {commits: "He lets out all the string.", fights: "He jabs, and asks where the sense is in it.", falters: "The string has wound round his arm."}
        habit: flinches
        tell: "He stops to look at every bruise."
        ground: {text: "Put your weight on the gin's arm, and bring it round", test: [Athletics, Tradecraft]}
        talk: {text: "Tell him what the sawing was", test: [Leadership, Charm], to: thief_talks}
        slow: light
        won: thief_robbed
        fled: thief_bolts
        lost: thief_bolts
    thief_robbed:
      at: gin
      text: "He sits down among the horse. That was his winter, he says. That was a room with a stove. He asks how you spell your name, and says it over, and you can see him putting it somewhere dry. There are some shillings in the sack too, which he does not think worth mentioning now."
      ticks: SPANNER
      earns: 5
      to: thief_talks
    thief_bolts:
      at: gin
      text: "He throws his lamp at {you}. By the time it lands he is through a hole behind the drum, and going away into the hill with a noise like a kitchen falling downstairs. A long way off he meets a low roof, and loses the sack, and you hear him say whose fault that is."
      ticks: SPANNER
      to: gin_ways
    thief_talks:
      at: gin
      text:
        if silver: "On top of the sack is a chain ladder, which was dumped here this evening. You take it.\n“Somebody came through, nights, with a saw. I kept my head in. Smelt like a baked ham. Then there's the big lads: stope, here, cabin, and round again. I sneezed once, in the dark, a yard off. Never turned round.”"
        if soldier: "On top of the sack is a chain ladder, which he found folded in three like a sheet. You take it.\n“Somebody came through, nights, with a saw. I'd only a knothole. Something knitted. Then there's the white things: here, stope, cabin, and round again. I'd my lamp lit once, too scared to stir. One walked over my foot.”"
        if relief: "On top of the sack is a chain ladder, which he found lashed across a door. You take it.\n“Somebody came through, nights, with a saw. I kept my head in. Step, step, tap. Then there's the other shift: stope, here, cabin, and round again. They felt round my neck once, and there's nothing there, so they went through me.”"
      ticks: LADDER
      tells: [passer, rule]
      to: gin_ways
    gin_ways:
      at: gin
      text: "Three ways leave the gin. A ramp goes up, and sounds come back from it late. The barrow run goes along, towards a smell of old candles. And there is the arch, with the wheel thudding beyond it, and then sixteen ladders, and then rain on your face."
      ticks: HORSE
      ways:
        - {text: "Take the barrow run, to {cabin}.", unless: SAINT, costs: [light, water], to: to_cabin, hope: "candles, and the way to the flood door", worth: 1}
        - {text: "Go back along the barrow run, to {cabin}.", needs: SAINT, costs: [light, water], to: to_cabin, worth: -1}
        - {text: "Climb the ramp, to {stope}.", costs: [light, water], to: to_stope, hope: "the high road to the men"}
        - {text: "Sit in the drum for a notch, with the candle out.", once: true, costs: water, to: drum}
        - {text: "Go out by the arch, and up.", to: turned_back, hope: "your own life", worth: -2}
    drum:
      at: gin
      text: "It is dry, and somebody has lined it with moss. You sit with your knees up in the kind of dark that has colours in it. The pipe is dictating a recipe for brawn. You do not exactly sleep, but for a while you are not anywhere, and it does {you} good."
      gains: rest
      to: gin_ways

    # The Bait Cabin
    to_cabin:
      at: cabin
      text: "The roof comes down until you are walking like an ape, and then like a dog. Men have rested here and there, and each has cut his mark while he got his breath. The dates stop forty years ago. Ahead is a doorway, cut square, with a boot scraper."
      diverts:
        - {unless: QUIET, shaded: {water: [3, 6]}, to: meeting}
      to: cabin
    cabin:
      at: cabin
      text: "Eleven dinner tins stand along a table, and a twelfth lies on the floor. A game of draughts is waiting for black to move. In a niche stands a little saint made of lead, and one place on the benches has been wiped clean."
      diverts: [{needs: SAINT, to: cabin_ways}]
      to: saint
    saint:
      at: cabin
      text: "The lead saint is up to her waist in candle ends. They are good old tallow, and each was left for a man's safe return, and some of those men have sons behind the fall. Nobody would ever know. You can feel {order} and {chaos} sit down on either side of {you}, like two aunts. Your own flame will last for one thing here, and no more."
      ways:
        - {text: "Ask her for a loan, in the proper words.", test: [Folklore, Incantation, Bargain], to: lent, fails_to: unlent, hope: "candles", worth: 0}
        - {text: "Fill your pockets.", to: robbed}
        - {text: "Put the price of wax in her lap, and help yourself.", pays: 30, to: lent, hope: "candles"}
        - {text: "Leave her be, and look at the wiped bench.", to: bench, hope: "who sat there", worth: 0}
        - {text: "Leave her a light of your own making, with {own}.", spell: [Candlelight, "Will o' the Wisp"], to: lent, fails_to: unlent, hope: "candles", worth: 1}
        - {text: "Leave her your {own}, which will not burn in this air.", carries: [Lantern, Lamp, Torch], to: lent, hope: "candles", worth: 0}
    lent:
      at: cabin
      text: "You promise her double, on your way back, and take only from behind, where it will not show. She has had forty years to think about one prayer. As your knuckle brushes the lead you hear it, quite small and level: “Somebody see to that door.”"
      ticks: VOW
      gains: light
      to: bench
    unlent:
      at: cabin
      text: "You get as far as “O blessed”, and cannot think who she is. The lead face waits. When you put out your hand anyway, a draughtsman clicks on the board behind {you}, and you find that you have crossed the room and are standing by the door with your hat off and your candle broken."
      costs: [fright, light]
      to: cabin_ways
    robbed:
      at: cabin
      text: "They come away in a lump. Some have names scratched on them with a pin, and one says DAD. Without them she turns out to have no legs, only a spike, and she leans slowly forward until her face is against the side of the niche."
      gains: light
      costs: shame
      ticks: SPIKE
      prompt: "What else have you taken because its owner could not object?"
      to: cabin_ways
    bench:
      at: cabin
      text:
        if silver: "The sawyer rested here, and wiped the bench first. Under it lies a bitten plug of rag, and you need not put it very near your nose. It is like opening a spice box. The tins have all been gone through, by someone in foreign boots."
        if soldier: "The sawyer rested here, and wiped the bench first. A splinter has drawn a long, crinkled blue thread. The tins have been unrolled like pastry, by claws, and one has been lined with moss for a cradle."
        if relief: "The sawyer rested here, and wiped the bench first. Whoever it was needed help to get up again, and has left a row of small round dents in the floor. The tins are wet, and have been put down on fresh rings. Black is losing."
      tells: passer
      to: cabin_ways
    cabin_ways:
      at: cabin
      text: "Forty steps go down from the cabin, and you can hear that the last few are under water. The barrow run goes along towards the gin. The slot goes back to the diggers, and breathes on your ankles. On the wall hangs a box marked ACCIDENTS."
      ticks: SAINT
      ways:
        - {text: "Go down the steps, to {door}.", unless: OAK, costs: [light, water], to: door, hope: "to get the water down", worth: 1}
        - {text: "Go down the steps again, to {door}.", needs: OAK, costs: [light, water], to: door_ways, worth: -1}
        - {text: "Take the barrow run, to {gin}.", costs: [light, water], to: to_gin, hope: "the way to the stope"}
        - {text: "Open the box, and see to your wounds.", once: true, costs: light, to: accidents, worth: -1}
        - {text: "Crawl out by the slot, and go up.", to: turned_back, hope: "your own life", worth: -2}
    accidents:
      at: cabin
      text: "It holds lint, a bottle of something brown, a leather strap with tooth marks in it, and a saw. You stop short of the strap. It takes most of a candle to do the job with one hand, and you sign the little book, under a man who lost an ear."
      gains: [mend, mend]
      to: cabin_ways

    # The Flood Door
    door:
      at: door
      text: "You wade in to the waist. Ahead is a door of black oak, with a bar across it and a little shutter at the top. A bell hangs beside it, green as a pear. Between the door and its post, at about the height of a latch, are two small bones. They were not caught by accident. He kept pushing after they were in the way."
      ways:
        - {text: "Put your ear to it, and rap.", test: [Eavesdrop, Awareness, Tradecraft], to: sounding, fails_to: ducked, hope: "what is behind it", worth: 1}
        - {text: "Make up your mind without that.", to: the_bar}
    ducked:
      at: door
      text: "The floor is not where you left it. You go in over the head, and come up holding the candle aloft like a fool with a torch on a monument, and it is out. With both ears full of the flood, you could not hear a brass band through that door."
      costs: light
      ticks: SOAKED
      to: the_bar
    sounding:
      at: door
      text:
        if silver: "It rings like an empty cask. The water is all on this side, leaning. When you hold your candle to the shutter the flame is sucked flat, and a long way down, on a dry floor, something shines back. Nothing stirs."
        if soldier: "It rings like an empty cask. The water is all on this side, leaning. You keep your ear there, and after a while somebody behind it, low down, stops trying not to cough."
        if relief: "It is as dull as a full cask, and it bulges. All the water in the mine is coming from under it. You are about to take your ear away when it raps back, in the pipe's code, close to your head: WHAT TIME IS IT."
      tells: sough
      to: the_bar
    the_bar:
      at: door
      text: "The bar has swollen into its brackets, but there is a lump of rock that would do for a hammer. The bell's clapper is tied up with a neckerchief, and eleven names are cut in its post. The shutter would pass a loaf. To one side a drain goes up towards the men, with its mouth under water. Whatever you do here, you will hardly get to do it twice."
      ticks: OAK
      ways:
        - {text: "Untie the bell, ring it, and read out the names.", to: bell, right_if: {if relief: [sough], else: []}, wrong_if: {if relief: [], else: [sough]}}
        - {text: "Drive up the bar.", to: bar, right_if: {if silver: [sough], else: []}, wrong_if: {if silver: [], else: [sough]}}
        - {text: "Open the shutter, and call a warning through it.", to: shutter, right_if: {if soldier: [sough], else: []}, wrong_if: {if soldier: [], else: [sough]}}
        - {text: "Leave it all alone.", to: door_ways, worth: -1}
    bell:
      at: door
      text:
        if silver: "It is like being inside a struck anvil. The roof thinks so too, and a slab the size of a bed comes down across the bar, and settles there for good. You read the names anyway, since you have begun. WHO RANG, asks the pipe."
        if soldier: "It is like being inside a struck anvil. All over the hill, claws begin digging towards it, and the roof comes down across the bar in a slab the size of a bed. You have got as far as the third name."
        if relief: "All through the hill, picks stop that you had taken for your own pulse. You read the first name, and someone close behind the oak says, “Here.” Each sounds younger than the last. But the eleventh will not answer. He has not finished his place, he says, and the water climbs to your chin."
      costs: {if relief: [], else: [knock]}
      ways:
        if relief:
          - {text: "Promise to see to it for him.", test: [Leadership, Charm, Resolve], difficulty: Easy, helped_by: VOW, to: ebb, fails_to: jammed, hope: "the end of the shift", worth: 1}
          - {text: "Stand there until he has finished.", costs: [light, light], to: ebb, hope: "the end of the shift", worth: 1}
        else: [door_ways]
    bar:
      at: door
      text:
        if relief: "At the first blow the bar jumps an inch, and a blade of water comes round the door and throws {you} across the room. There is a whole drowned level behind it, and green light, and people getting to their feet. You hammer the bar back down, screaming."
        else: "You hook one arm through the stair rail, and start on the bar with the other. The whole flood is leaning on this door. When it goes, everything in the room will go too, and you are in the room."
      costs: {if relief: [knock, water], else: []}
      ways:
        if relief: [door_ways]
        else:
          - {text: "Knock it out, and hang on.", test: [Athletics, Toughness, Coordination], helped_by: [LADDER, VOW], to: ebb, fails_to: jammed, hope: "the flood let away", worth: 1}
          - {text: "Worry it up by inches, from the stair.", costs: [light, light], to: ebb, hope: "the flood let away", worth: 1}
          - {text: "Trip it from the stair, with your {own}.", carries: [Climbing Rope, Length of Rope, Grappling Hook], to: ebb, hope: "the flood let away", worth: 1}
    shutter:
      at: door
      text:
        if silver: "You call that you are going to open the door, and wait, and call again. Nobody is there but the echo. The draught through the shutter eats your candle down like a carrot while you are being considerate."
        if soldier: "“Is that about the knocking?” somebody whispers. “Mother says it's the pump.” You tell him what it is. There is a long quiet. Then you hear a sick man get out of bed, and drag a quilt up a slope, a foot at a time. “I'm on the shelf,” he says. “Go on.”"
        if relief: "The water stands upright in the opening, like a pane. A face like soap comes and puts itself to the other side, under a cap forty years out of fashion. “Are you the relief?” it asks, in bubbles. “We were promised one.” Your candle has burnt down a good way before you can shut the shutter."
      ticks: {if soldier: [BURDEN], else: []}
      costs: {if silver: [light, light], if soldier: [], if relief: [light, light, fright]}
      to: {if relief: door_ways, else: bar}
    jammed:
      at: door
      text:
        if relief: "He does not believe {you}. He has been promised things. “False alarm, lads,” says somebody, and the picks begin again, slower. The water drops {you} against the stair like a cat bringing something in."
        else: "The door opens a hand's breadth, and sticks on forty years of silt. The whole mine tries to go through the gap, and takes {you} as far as it can. Then a plank, a bucket and part of a coat stop it up for good."
      costs: [knock, light]
      to: door_ways
    ebb:
      at: door
      text:
        if relief: "“Here,” he says at last. The bar lifts by itself. Wet footprints go by {you} and up the stair, in no hurry, and the flood follows them like a dog. You are left standing in mud, by an open door.\nGOING DOWN, says the pipe. WHAT DID YOU DO."
        else: "The flood goes through the door like a cart down a stair, and you stream out from the rail like a flag. It takes a long time. Then you are lying in mud, and far below something is arriving in the river.\nGOING DOWN, says the pipe. WHAT DID YOU DO."
      ticks: EBB
      gains: [water, water, water]
      diverts:
        if soldier: [{unless: BURDEN, to: quilt}]
        else: []
      to: door_ways
    quilt:
      only: [soldier]
      at: door
      text: "Something has caught on the sill. It is a quilt, beautifully made. Through the doorway you can see a bed built of ore tubs, on its side, and a wall with a thousand days scratched on it. Whoever it was did not call out. He had been told never to."
      ticks: PATCH
      costs: shame
      to: door_ways
    door_ways:
      at: door
      text: "The drain goes up at a slant, as wide as a coffin, and the men's voices come down it. They are singing, for warmth. The forty steps go back to the cabin. On the bottom one somebody long ago has left a pair of clogs, side by side."
      ways:
        - {text: "Go through the door, into {deep}.", needs: EBB, unless: CLOGS, costs: light, to: deep, hope: "the reason for all this"}
        - {text: "Walk up the drain on your elbows.", needs: EBB, costs: [light, water], to: thorn, hope: "the men", worth: 0}
        - {text: "Take a breath, and swim up the drain.", unless: EBB, costs: [light, water], test: [Toughness, Athletics], helped_by: HARNESS, to: thorn, fails_to: drain, hope: "the men", worth: 1}
        - {text: "Climb the steps, to {cabin}.", costs: [light, water], to: to_cabin, worth: -1}
    drain:
      at: door
      text: "It is six yards to the air, and you have breath for five. In the sixth you see it quite plainly, drawn in sparks on the inside of your eyes: {omen}, just as your Dooming said. You think, not here, it is not even the right place. Then your head comes up under a rock, and there is an inch of air, and then a foot."
      costs: [ordeal, light]
      echoes:
        DOOM: "It does not fade when you open your eyes. It only moves off a little way, and waits."
      to: thorn

    # The Bright Stope, and the Deep Level
    to_stope:
      at: stope
      text: "The way climbs, and the walls draw off on both hands until the candle cannot find them. Your footsteps start coming back to {you} late, and from the wrong side. There is a draught, with rain in it and a smell of leaves."
      diverts:
        - {unless: QUIET, shaded: {water: {if soldier: [2, 5, 8], else: [1, 4, 7]}}, to: meeting}
      to: stope
    stope:
      at: stope
      text: "The roof goes up out of reach of your light, and comes back as sparks: the whole cavern is crusted with spar. Waste rock is stacked along one side, as neatly as a library. On the other, the floor stops."
      diverts: [{needs: SPAR, to: stope_ways}]
      to: stope_find
    stope_find:
      at: stope
      text:
        if silver: "Behind a pillar a furnace is glowing, and a woman as white as a root lies against it. “Is it Tuesday?” she asks. She is {refiner.full}, and has been refining silver here for two years, for a master who comes in a sack with eyeholes. She rakes the coals with a big iron key."
        if soldier: "A washing line runs between two pillars. On it are a man's stockings, with the darns darned, and a soldier's coat with the badges picked off. Somebody has laid a path of rags to walk on. A big iron key hangs from the line, as a weight, out over the edge of the gulf."
        if relief: "A vein has been followed for sixty yards beyond where any plan ends. The ore is stacked ready, forty years of it, running with water. At the far end, under a roof that nobody living would trust, the ganger's coat hangs on a nail. There is a big iron key on the belt."
      ways:
        - text: {if silver: "Talk her into parting with it.", if soldier: "Lean out, and hook it in.", if relief: "Walk in there, and take it."}
          test: {if silver: [Charm, Bargain], if soldier: [Coordination, Athletics], if relief: [Resolve, Stealth]}
          difficulty: Routine
          to: key
          fails_to: no_key
          hope: "the Horse Road"
          worth: 1
        - {text: "Get hold of it by means of your {own}.", skill: [Skulduggery, Stealth, Tradecraft, Survival, Simple Ranged, Martial Ranged, Coordination, Athletics, Awareness, Alchemy, Simple Melee, Martial Melee], difficulty: Easy, to: key, fails_to: no_key, hope: "the Horse Road", worth: 1}
        - {text: "Leave it, and save your light.", to: stope_ways}
    key:
      at: stope
      text: "It is as long as your forearm, and has a horseshoe stamped on the bow. The reeve has it minuted as lost. Stepping back with it, you put your elbow through a column of the stacked waste, which proves to be a wicker hurdle plastered with stones. Behind it a crawl goes down."
      ticks: KEY
      to: stope_ways
    no_key:
      at: stope
      text: "It gets away from {you}, skates across the clay, and goes over the edge. You have counted four before it lands. You sit down hard against the stacked waste, and go through it backwards, candle and all, for one column is only a wicker hurdle plastered with stones. Behind it a crawl goes down."
      costs: [strain, light]
      to: stope_ways
    stope_ways:
      at: stope
      text: "The gulf is five yards wide, and the men's voices come from beyond it. One beam goes across, as green as a frog. Behind the stacked waste a crawl drops towards {deep}. The ramp goes back down to the gin. You hold your candles in your fist, and count them with your thumb."
      ticks: SPAR
      ways:
        - {text: "Walk the beam.", costs: [light, water], test: [Coordination, Athletics], difficulty: Routine, helped_by: [LADDER, THING], to: thorn, fails_to: gulf, hope: "the men", worth: 1}
        - {text: "Sit astride it, and inch over.", costs: [light, light, water], to: thorn, hope: "the men", worth: 1}
        - {text: "Go down the crawl, to {deep}.", unless: CLOGS, costs: light, to: deep, hope: "the reason for all this"}
        - {text: "Go down the ramp, to {gin}.", unless: HORSE, costs: [light, water], to: to_gin, hope: "whoever is clinking in there"}
        - {text: "Go back down the ramp, to {gin}.", needs: HORSE, costs: [light, water], to: to_gin, worth: -1}
    gulf:
      at: stope
      text: "The beam turns over in its sleep. You get to the far side by way of a ledge, twenty feet down, and lie there beside somebody's hat. In the spar overhead a crack has drawn, as neatly as a signwriter, {omen}. Your Dooming never mentioned a hat. You climb."
      costs: hurt
      to: thorn
    deep:
      at: deep
      text:
        if silver: "Old clogs lie along one wall of a long gallery, in pairs, with what was in them. Wedged on a shelf above are the last cakes of somebody's silver, none of it stamped for the Crown. The newest is wrapped in today's shift list, in a clerkly hand. All eleven names have been struck through, with a ruler. You pocket the list."
        if soldier: "Old clogs lie along one wall of a long gallery, in pairs, with what was in them. Somebody has been keeping house among them for years. On a high shelf are a crock, an army paybook, and a company saw, rolled up in a shirt. The shirt is spotted with tallow, and has a name tape. You take it."
        if relief: "A ledge runs along under the roof of a long gallery, and has been worn into a seat. Someone has come here often, and brought eleven pipes of tobacco. Eleven green tallies are laid out in a row, each with an old name. On the back of each, one of tonight's has been cut with a timber scribe. You gather them up."
      ticks: [PROOF, CLOGS]
      tells: [slot, passer]
      ways:
        - {text: "Climb the crawl, to {stope}.", costs: water, to: to_stope, hope: "the high road to the men", worth: 1}
        - {text: "Go out by the open door.", needs: EBB, to: door_ways, hope: "the low road to the men"}
        - {text: "Stay, and go through the dead men's pockets.", to: pockets, costs: water, hope: "money, and perhaps a candle"}
    pockets:
      at: deep
      text: "It was pay day. Each has his ninepence a shift, knotted in a rag, and one has a candle that he was saving, and a wooden horse with three legs carved. You put back the horse. Then you take the crawl, rather fast."
      earns: 12
      gains: light
      costs: shame
      to: to_stope

    # The dark
    dark:
      text: "The last wick lies down in its grease, turns blue, and is a smell. You have never seen dark before. You have only seen night.\nAfter some time you find the air pipe, with your forehead. It runs two ways. One way it thuds with the wheel, and that is an easy road, and nobody would say a word. The other way it is counting to eleven."
      ticks: WICK
      prompt: "What do you see, when there is nothing to see?"
      ways:
        - {text: "Follow it towards the knocking.", test: [Navigation, Resolve, Awareness], helped_by: HARNESS, to: groping, fails_to: astray, hope: "the men", worth: 1}
        - {text: "Make a light, with {own}.", spell: [Candlelight, "Will o' the Wisp"], to: groping, fails_to: astray, hope: "the men", worth: 1}
        - {text: "Follow it towards the wheel.", to: turned_back, hope: "your own life", worth: -1}
    groping:
      text: "You go hand over hand, through places that you are glad not to have seen. Once the pipe crosses something on brackets, and your feet do not. Once it passes through a thing like a wet curtain, which moves aside. Then there is a grey thread hanging in front of {you}, and it is rain."
      costs: [water, water, strain]
      to: thorn
    astray:
      text: "The pipe forks, which nobody had mentioned, and you follow the wrong one to where it ends, over a shaft. You find this out in the usual way. At the bottom there is water, and a ladder with every third rung, and by the time that you have climbed it the knocking has grown very slow."
      costs: [hurt, water, water]
      ways:
        - {text: "Go on towards it.", to: groping, hope: "whoever is left", worth: 0}
        - {text: "Crawl towards the wheel.", to: turned_back, hope: "your own life", worth: 0}

    # The Thorn Shaft
    thorn:
      at: thorn
      text: "Rain falls here in a thin column, from a long way up, and a lantern hangs on a peg. Forty tons of waste are stacked over a crawl, on one prop. At the end of the crawl is a hole, and out of the hole come voices.\nSomebody is behind the prop. You can see only the head of a maul, drawn back, and trembling. You will have time for one word, and it had better be a name."
      echoes:
        SAWDUST: "There is sawdust on the maul, as there was in the slot."
        SHUTTER: "You think of what you overheard in the Row."
      ways:
        - {text: "Call to the steward, {steward}.", to: {if silver: named, else: misnamed}, wrong_if: {if silver: [], if soldier: [passer, alibi], if relief: [slot, alibi]}}
        - {text: "Call to the chandler, {chandler}.", to: {if soldier: named, if silver: misnamed, if relief: misnamed_too}, wrong_if: {if silver: [slot, alibi], if soldier: [], if relief: [passer]}}
        - {text: "Call to the timberman, {timberman}.", to: {if relief: named, else: misnamed_too}, wrong_if: {if silver: [passer], if soldier: [slot], if relief: []}}
    misnamed:
      at: thorn
      reveals: true
      text: "The maul stops trembling. You have just told its owner that nobody knows, and that somebody else will hang for it. There is a small, thankful sigh."
      to: struck
    misnamed_too:
      at: thorn
      reveals: true
      text: "“No,” says a voice, quite gently, as one does to a child who has nearly got it. You are already running, and it is five yards, and the maul has only one to go."
      to: struck
    named:
      at: thorn
      reveals: true
      text:
        if silver: "The steward steps out, and rests the maul against the prop like a man addressing a ball. “They found my silver,” he says thickly. “It is the Crown's, strictly, and a hanging matter. Do you know what a miner clears in his life? Ninety crowns. I could pay every widow double. I have been over the figures, and I cannot find a column in which I am alive and so are they.”"
        if soldier: "The chandler looks round the prop, with rust on her hands. “They saw my boy. He ran from the wars, and there's thirty crowns on him, and they joked about it. I only wanted a night to get him away. I never thought of the water. Did you ever know eleven men keep a secret? It's one more prop. What would you do?”"
        if relief: "The timberman has chalked a cross where the blow should go. “I shut the door on them,” he says. “Forty years they've knocked under my bed, asking when the relief's coming, and I gave my word. They're so tired. These lads are young. They'll stand it better. I've never owed anybody anything else.”"
      tells: motive
      diverts:
        if soldier: [{needs: PATCH, to: struck}]
        else: []
      ways:
        - text: {if silver: "Speak of the widows and their children.", if soldier: "Have the men swear to silence, up the hole.", if relief: "Tell him that the dead have no claim on him."}
          to: {if soldier: plea, else: deaf_ear}
          wrong_if: {if soldier: [], else: [motive]}
        - text: {if silver: "Offer him a night's start for the border.", if soldier: "Tell her what the reeve will do to them both.", if relief: "Ask who is to relieve the relief."}
          to: {if soldier: deaf_ear, else: plea}
          wrong_if: {if soldier: [motive], else: []}
    deaf_ear:
      at: thorn
      text: "It is perfectly true, and it has been thought of already, every night, at about four in the morning. You see the face close like a shop. You have only put it into words, and now there is nothing left to wait for."
      to: struck
    plea:
      at: thorn
      text:
        if silver: "His lips move. He is working out how far it is to the pass, on a pony, with gout. The maul has sunk an inch. “And what is to stop you sending after me?”"
        if soldier: "“What soldier?” says the hole, after a moment, in eleven voices. “It was very dark.” The maul has sunk an inch. “They say that now,” she whispers. “What about when they've had a drink?”"
        if relief: "He opens his mouth, and it stays open. “I never thought past the bell,” he says. The maul has sunk an inch. “But I can't go back to them with nothing. What would I say?”"
      ways:
        - {text: "Answer, and hold out your hand for it.", test: [Charm, Bargain, Leadership], difficulty: Challenging, helped_by: [PROOF, EBB], to: laid_down, fails_to: struck, hope: "a sound prop", risk: "the blow", worth: 1}
        - {text: "Keep talking, and jump.", test: [Athletics, Coordination, Guile], difficulty: Challenging, helped_by: HARNESS, to: laid_down, fails_to: struck, hope: "a sound prop", risk: "the blow", worth: 1}
        - {text: "Loosen those fingers, with {own}.", spell: Cack-handed Grasp, difficulty: Easy, to: laid_down, fails_to: struck, hope: "a sound prop", risk: "the blow", worth: 1}
    laid_down:
      at: thorn
      text: "The maul is on the floor, and then your foot is on the maul. Its owner stands looking at two empty hands, and at last asks, in a small voice, to be given something to hold. You hand over the lantern.\n“Is anyone there?” says the hole, politely. “Only we heard talking.”"
      ticks: MAUL
      to: last_comer
    struck:
      at: thorn
      text:
        if silver: "It is one good blow, for a man with gout. The steward drops the maul and goes up the pegs in the shaft, with his pockets clinking. The prop has jumped to the very edge of its stone, and is ticking like a cooling stove. Grit runs out of the stack in threads."
        if soldier: "It is one good blow, from a woman who has dipped candles for thirty years. Then the chandler sits down in the rain, with her shawl over her head, and says her son's name. The prop has jumped to the very edge of its stone, and is ticking like a cooling stove."
        if relief: "It is one good blow, exactly on a chalk cross. The old timberman has never missed in his life. “There's your relief, lads,” he says to the floor. The prop has jumped to the very edge of its stone, and is ticking like a cooling stove. Grit runs out of the stack in threads."
      to: last_comer
    last_comer:
      at: thorn
      text:
        if silver: "Boots are coming down the pegs. It is the foreman of the men who carry the silver, come for the last load and the other half of his pay. He has tallow in his ears, so as not to hear the miners, and he was told that there would be no witnesses. He gets between {you} and the crawl."
        if soldier: "Down the hole somebody starts a hymn, to keep the chins up. It has been heard. The stack bulges, and something white and eyeless digs itself out, as big as a calf, half mad with the flood and the noise. It makes for the crawl, and the singing, and the prop is in its way."
        if relief: "The lantern turns green. A man in an old cap is climbing out of the hole, streaming water: one who was never on any roll, who came in to help on the day of the old flood, forty years ago. He has been promised a relief, and he means to have it. He spits on his hands, and measures the prop."
      fight:
        foe: {if silver: Deserter, if soldier: Blind Delver, if relief: Dead Miner}
        name: {if silver: the foreman, if soldier: the old burrower, if relief: the twelfth man}
        danger: fair
        helped_by: MAUL
        moves:
          if silver: {commits: "He swings a pannier of silver.", fights: "He shoves, with the stack in mind.", falters: "He feels the knocking through his boots."}
          if soldier: {commits: "It rears, with both claws.", fights: "It shovels rock at your shins.", falters: "The hymn changes key, and it listens."}
          if relief: {commits: "He brings the pick over from the heels.", fights: "He undercuts, by the book.", falters: "He cocks his head for a bell."}
        habit: {if silver: sags, if soldier: lured, if relief: gathers}
        tell:
          if silver: "He has always had other men to be hurt for him."
          if soldier: "When it rears, it is right under the stack."
          if relief: "He starts slowly, like a man with a whole shift before him."
        ground: {text: "Pull a corner of the stack down", test: [Tradecraft, Awareness, Athletics]}
        won: hole
        lost: left_for_dead
    left_for_dead:
      at: thorn
      text: "You are left for dead, and it is a near enough thing. When you can lift your head you are alone with the rain. In the struggle somebody has fallen against the prop, and there is a split in it that you could post a letter in. The hole is asking whether that was you."
      unticks: MAUL
      to: hole
    hole:
      at: stall
      text: "You put your head through. Twenty feet down are black water and a row of faces, tipped back like plates on a dresser. The men have tied themselves together by their belts. One has a hammer.\n“Evening,” says {brother}. “We can't feel our hands. What have you brought?”"
      ways:
        - {text: "Unlock the Horse Road, and let the town in.", needs: KEY, to: town, hope: "sixty pairs of arms", worth: 2}
        - {text: "Hang the chain ladder on its hooks.", needs: LADDER, to: seven, hope: "something to hook an elbow in", worth: 1}
        - {text: "Open the Horse Road from this side, with {own}.", spell: [Open Sesame, Corrosion], to: town, fails_to: rope_burn, hope: "sixty pairs of arms", worth: 2}
        - {text: "Let down the lantern rope, and haul.", test: [Athletics, Toughness], helped_by: [HAMMER, ALLY], to: seven, fails_to: rope_burn, hope: "one man at a time"}
    town:
      at: thorn
      text: "It is two hundred yards, dry and level, and the key turns as if it had been oiled yesterday. They are all standing on the other side. They come down the Horse Road with ladders, timber and blankets, and nobody says anything, and they have begun shoring the crawl before you have got your breath."
      echoes:
        LADLE: "The women are in front."
        PUMP: "The pump-keeper has brought a jack, on her shoulder, at a run."
      ticks: TIMBER
      to: seven
    rope_burn:
      at: stall
      text: "It comes down to a rope, and a loop, and dead fingers. The first man falls back twice. You get five up, in the time that should have done for all, and by then the rope is red and the prop has begun to sing. The others have stopped asking who is next. One of them tells {you} to get along, now, and mind your head."
      costs: strain
      to: tall_ones
    seven:
      at: stall
      text: "They come up like wet washing: the grandfather, the preacher, two cousins, a youth on his first week, a man who asks after the ferret. The seventh is {brother}, who meant to be last and has been thrown up by the rest. He points back down the hole.\nThe four short brothers have been standing on the others' feet."
      diverts:
        - {shaded: {water: "4+"}, to: too_deep}
      ways:
        - {text: "Go down for them.", needs: MAUL, test: [Toughness, Athletics, Coordination], difficulty: Arduous, helped_by: [EBB, TIMBER], to: all_up, fails_to: under, hope: "all eleven", worth: 2}
        - {text: "Go down for them, with the prop going.", unless: MAUL, test: [Toughness, Athletics, Coordination], difficulty: Arduous, helped_by: TIMBER, to: all_up, fails_to: prop_goes, hope: "all eleven", worth: 2}
        - {text: "Get seven men out from under that stack.", to: tall_ones, hope: "seven, and four left to drown", worth: -1}
    prop_goes:
      at: stall
      text: "You have one brother by the belt when the prop goes, at the place where it was hurt. The first stone to come through the hole is meant for {you}. Somebody hauls, and you go up, and you keep hold of the belt the whole way. It is only when they bring the lantern that you see that it has come unbuckled."
      costs: hurt
      to: tall_ones
    too_deep:
      at: stall
      text: "You hold the lantern down. There are four caps on the water, close together, turning slowly round. “We held them up as long as we'd arms,” says the grandfather. “It was about a notch ago.” Nobody asks what kept {you}, and you go over it anyway, room by room."
      to: tall_ones
    under:
      at: stall
      text: "The cold shuts on your skull like a door. You find one brother by the hair, and pass him up, and then a second. Overhead the prop lets go a crack like a whip, and stones begin dropping through the hole. Somebody is screaming at {you} to come up. Something brushes your knee, and it has fingers."
      costs: strain
      ways:
        - {text: "Dive once more.", test: [Resolve, Toughness], difficulty: Arduous, helped_by: HAMMER, to: all_up, fails_to: death, hope: "all eleven", risk: "your life, whatever your Fate", worth: 1}
        - {text: "Come up.", to: tall_ones, hope: "your own life, and not theirs", worth: -1}
    all_up:
      at: thorn
      text: "Eight, nine, ten. The last brother is the shortest, and you bring him up on your shoulders, with your own head under. Hands take him, and then your collar. You are dragged down the crawl like a sack, and your boots are hardly clear when the prop bursts and the hill sits down behind {you}.\nSomebody counts. Then somebody else counts."
      prompt: "What is the first thing that you say, when you can?"
      diverts:
        if soldier: [{needs: PATCH, to: twelve}]
        else: []
      to: eleven

    # Endings
    eleven:
      text:
        if silver: "{brother} comes up the shaft last, after all. His sister looks him over as she would a valve, and then her legs go. The steward goes to the assize in an ore cart. A woman as white as a root is found behind a furnace, and stands in the yard with her mouth open, being rained on.\nYou are asked to hang the last tally. It takes {you} two tries to find the nail."
        if soldier: "The court asks each of the eleven about a soldier, and each says that it was very dark. The chandler goes with the reeve quietly. All that spring {pumper} is seen carrying broth up the hill, and tells people to mind their business.\nYou are asked to hang the last tally. It takes {you} two tries to find the nail."
        if relief: "Eleven men come up, none of them looking down. The timberman tells it all to the reeve, and sleeps for two days on her floor. There are wet footprints in the yard that morning, going to doors where nobody of that name has lived for years, and by breakfast the pump is sucking air.\nYou are asked to hang the last tally. It takes {you} two tries to find the nail."
      echoes: &mercies
        RUNGS: "Weeks later a digger walks nine miles, on two feet, to bring {you} pickled eggs."
        HARNESS: "The ferret is asked to come out of your coat, and declines. It is agreed that she has given notice."
        VOW: "You send the lead saint two dozen of the best wax."
        SPIKE: "Somebody finds the lead saint on her face, and wonders aloud what sort of person."
        SOAKED: "It is a month before your left ear stops gurgling."
        WICK: "You sleep with a candle burning now, and snap it first to see."
      ending: triumph
    twelve:
      only: [soldier]
      text: "Eleven tallies go back on the board, and the town carries {you} round the yard. You are still up there when a boy comes running from the bridge, to say that there is a man in the river, in a very clean shirt.\nThe chandler asks the reeve whether she may go and see to him first. She passes close by {you}. “Did you knock?” she says. She only wants to know."
      echoes: *mercies
      ending: bitter
    tall_ones:
      text:
        if silver: "The roof comes down in one piece, behind the last man out. At the board they hang up what tallies there are, and a woman who had four sons stands looking at the nails. The steward is taken by noon, explaining that the shift need never have dug that way. The Crown seizes the mine, and shuts it. {pumper} greases a stopped pump every morning."
        if soldier: "The roof comes down in one piece, behind the last man out. At the board they hang up what tallies there are, and a woman who had four sons stands looking at the nails. That morning nobody is in a mood to keep secrets. The chandler goes to the assize in an open cart, asking everyone whether her boy has been fed."
        if relief: "The roof comes down in one piece, behind the last man out. At the board they hang up what tallies there are, and a woman who had four sons stands looking at the nails. The timberman sits in the lock-up, apologising to the floor. No shift here is ever again made up to eleven."
      echoes:
        RUNGS: "Weeks later a digger walks nine miles, on two feet, to bring {you} pickled eggs."
        HARNESS: "The ferret is asked to come out of your coat, and declines. It is agreed that she has given notice."
        VOW: "You send the lead saint two dozen of the best wax."
        SPIKE: "Somebody finds the lead saint on her face, and wonders aloud what sort of person."
        SOAKED: "It is a month before your left ear stops gurgling."
        WICK: "You sleep with a candle burning now, and snap it first to see."
        LADLE: "The women give {you} one of the sheets that was not needed."
      ending: bitter
    turned_back:
      text: "There are sixteen ladders, and you are slower on each. At the top you are given broth and a blanket. Nobody blames {you}, and nobody speaks. You tell the reeve what you saw, and she writes it down, and thanks {you}.\nIt is a mild morning. You are a mile along the road before you find that you are walking in time to something, and that it goes in elevens."
      echoes:
        LADLE: "You still have all their messages."
        HARNESS: "The ferret comes with {you}. She keeps looking back."
      ending: ruin
    drowned:
      text: "You have your hand on the pipe when it happens. It gives four knocks, quite steadily, the start of some word. Then it gurgles, and grows cold, and begins to run.\nYou find your way up by noon. The mason is already capping the shaft, with the small trowel, so as not to look eager. {pumper} keeps the pump going until the following night, and nobody likes to tell her. The company stops the cost of eleven tallies from the widows."
      ending: ruin
    death:
      text: "It is not so cold, after a while. Somewhere an iron pipe is knocking, and you follow it out of habit: W, H, E, R, E. You would answer if you could find the hammer.\nThe reeve has a twelfth nail put in the board, and nothing hung on it. Visitors ask, and are told that it was somebody who came in out of the rain."
      ending: death
