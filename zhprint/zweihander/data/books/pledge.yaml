# Each truth moves the prize and leaves one way in unwatched. What a careful reader can learn by day:
# `weak` (the way in), `twist` (where the swimming is), `round` (the warder's habit), `deaf` (the
# Keeper's) and `foundling` (the Governor's ticket). No preparation teaches more than three.
Mount of Piety:
  truths: [purser, governor, informer]
  aim: "Get the divers' swimming out of the pawnshop and into the river, for good, before dawn."
  scarce: alarm
  tracks:
    day: {name: Daylight, boxes: 3, text: "One box for each preparation. Then it is night.", runs_out: dusk, expected: true}
    alarm: {name: Alarm, boxes: 5, text: "Rats, then lanterns, then rattles. When it is full, they ring the bell.", runs_out: bell}
  legacy:
    allies:
      - needs: PENNY
        who: governor
        was: "the oldest pledge in the pawnshop that you robbed"
        again: "{ally.full}, lately the oldest pledge in the pawnshop, is standing in a field, being rained on, with every sign of enjoyment. There is still a ticket on one cuff. It is agreed that you are going the same way."
      - needs: RIVER
        who: eelwife
        was: "the old diver whose swimming you stole back"
        again: "At the ford, a head comes up. {ally.full}, the old diver, has not been out of the water since she got it back, and says that most places can be reached by river."
    enemies:
      - needs: HARNESS
        who: bookkeeper
        was: "the Keeper whom you left hanging over her own Book"
        again: "You have begun to feel a slight pull between the shoulders, as of a line of writing. {enemy.full}, Keeper of the Great Book, has been got down, and has opened a page for {you}."
      - needs: CORK
        who: purser
        was: "the Navy's buyer, whom you left out of pocket"
        again: "There is a bill on the toll-house, offering a guinea for {you}, sound, delivered to any port. It is signed by {enemy.full}, the Navy's buyer, who is making up a loss."
    thing: {needs: FORK, name: "the appraiser's tuning fork", skills: [Eavesdrop, Bargain]}
  passages:
    start:
      at: stilts
      text: "The old woman asks {you} to watch. She ties a rope round her son, who has dived for eels in this river for thirty years, and he steps off the landing into five feet of water. He goes down like a flatiron. It takes four neighbours to haul him out.\n“We pawned our swimming,” says {eelwife.full}. “All of us. There was no river in the summer, and it seemed a thing we could spare.” {hook}"
      to: job
    job:
      at: stilts
      text: "She points upstream, at a tall stone house with its feet in the water. “Two hundred and twelve jars, in the cellar of the Mount of Piety, and they sell it at dawn.” She nods at the hills, which are black. “That gets here about the same time. You needn't carry it home. Only get it to the river. It knows the way.”\nThe divers have got up a purse: six shillings and a comb. To refuse would shame them."
      earns: 6
      prompt: "Who taught you to swim, or failed to? Where did they put their hands?"
      to: ticket
    ticket:
      at: stilts
      text:
        if informer: "Her son, {ferryman}, shows {you} his daughter's ticket, and does not let go of it. “No. 140. SWIMMING, one, small. Taught by the mother (deceased). The pledge follows the Great Book, and not the jar. Pledges that stray will be back.”\nSo there is a book to be altered first, upstairs. “Go by the water gate,” he says, to your boots. “Or the yard. Never the front.” He has been up all night, and has a gilt-edged catalogue in his pocket."
        else: "Her son, {ferryman}, shows {you} his daughter's ticket, and does not let go of it. “No. 140. SWIMMING, one, small. Taught by the mother (deceased). The pledge follows the Great Book, and not the jar. Pledges that stray will be back.”\nSo there is a book to be altered first, upstairs. “I'd go by the yard,” he says, dripping. “But then I thought the eels would come back.”"
      to: overboard
    overboard:
      at: stilts
      text: "There is a plop. A child of four has walked off the end of the landing, as she has every morning of her life, and has gone down like a flat-iron, looking surprised. Forty of the finest divers in the country stand at the edge. One of them has gone for a rake."
      ways:
        - to: overboard_waded
          own:
            - {ancestry: Human, text: "Remember the mill pond at home, and jump."}
            - {ancestry: Dwarf, text: "Sink to her, as only a dwarf can, and hand her up."}
            - {ancestry: Elf, text: "Reach in with the whole length of an elf."}
            - {ancestry: Gnome, text: "Go down the well bucket's rope, being about the bucket's size."}
            - {ancestry: Halfling, text: "Jump in, and bob, as halflings do, with her on top."}
            - {ancestry: Ogre, text: "Step off the landing, and stand there, up to the waist."}
        - to: overboard_netted
          own:
            - {carries: [Shoulder Bag, Rucksack, Backpack, Gaff Bag], text: "Lean out, and scoop."}
        - {text: "Hold the ferryman back, and wait for the rake.", to: plan}
    overboard_waded:
      at: stilts
      text: "It is very cold, and she holds on by your ears. Her grandmother gives {you} the twist that the divers used to take for the deep beds. “It's no use to us,” she says."
      gains: [salts, salts]
      costs: strain
      to: plan
    overboard_netted:
      at: stilts
      text: "You land her like a bream, and the edge of the planks takes the skin off your ribs. Her father pours {you} something that is meant for eel bites, and tells {you} to keep the bottle."
      gains: draught
      costs: knock
      to: plan
    plan:
      at: stilts
      text: "The Mount has a front door, a yard, a hoist high over the lane, and a water gate underneath. It has a warder who never sleeps, a Keeper for the Book, and a Governor who has never been known to make an exception. {eelwife} has laid it all out on the landing, in eel bones. Every preparation will take a third of the day."
      echoes: {ALLY: "{ally} has turned up, and is holding a child's rope."}
      ways:
        - {text: "Caulk the last punt.", to: punt, once: true, hope: "a dry way in, and out", worth: 1}
        - {text: "Go door to door, and learn the divers' names.", to: doors, once: true, hope: "help with the Book, and with the dogs", worth: 1}
        - {text: "Call on the warder's wife, at the inn.", to: inn, once: true, hope: "a way past the warder", worth: 1}
        - {text: "Play cards with the Navy's buyer.", to: cards, once: true, hope: "an invitation to the private view", worth: 1}
        - {text: "Learn from the appraiser who was dismissed.", to: basin, once: true, hope: "a way to call the swimming", worth: 1}
        - {text: "Rig a line to the hoist, from the roofs.", to: roofs, once: true, hope: "an easy climb, and a view of the watches", worth: 1}
        - {text: "Find something large to be pawned in.", to: pawn, once: true, hope: "to be inside before they lock up", worth: 1}
        - {text: "Sleep until dark.", to: nap, worth: -2}
    nap:
      at: stilts
      text: "They give {you} the best hammock, and go about on tiptoe, on their hands and knees. You hear a child ask whether that is the thief, and whether this is how it is done."
      gains: [rest, luck]
      to: dusk
    hours:
      text: "The church clock strikes, across the water. Everybody on the river stops to count, and then looks at the hills."
      diverts:
        - {shaded: {day: [0]}, to: two}
        - {shaded: {day: [1]}, to: four}
      to: six
    two:
      at: stilts
      text: "Two o'clock. The river has turned brown. A hen coop goes by, with the hen on top. The schoolmistress has worked out the height of the flood, and asks {you} to check her sum. It is right, and a yard above the roofs."
      costs: day
      to: plan
    four:
      at: stilts
      text: "Four o'clock, and the rain arrives. The town shuts its gate to anyone from the river, as it does every year. It has never mattered before. They used to swim for it, with the babies on their backs."
      costs: day
      to: stool
    stool:
      at: stilts
      text: "{ferryman} has decided to learn again from the beginning, in case you fail. He is lying across a stool on the landing, in the rain, doing the arms from his daughter's description. He would like to try it once in the river, if somebody will see to his not dying."
      ways:
        - to: stool_swum
          own:
            - {knack: strong, text: "Dangle him from the landing by his belt, at arm's length."}
            - {knack: quick, text: "Run along the piles, and fish him up each time that he passes."}
            - {knack: steady, text: "Stand to your neck in the flood, with a hand under his chin."}
            - {knack: glib, text: "Ask after his eel traps, so that he forgets to sink."}
            - {knack: sly, text: "Slip two bladders down his breeches, unbeknown."}
            - {knack: sharp, text: "Watch his feet, and call out which one is lying."}
            - {knack: uncanny, text: "Borrow a stroke or two from a passing otter, and put them on him."}
        - {text: "Advise him to keep to the stool.", to: plan}
    stool_swum:
      at: stilts
      text: "He goes a yard and a half, most of it forwards, and kicks {you} in the mouth. It is the record for the village. He hangs his own father's eel stone round your neck, and goes to tell the child."
      gains: luck
      costs: strain
      to: plan
    six:
      text: "Six o'clock. Up at the Mount the shutters go across, one after another, like somebody being told a secret."
      costs: day
      to: dusk

    punt:
      at: stilts
      text: "The other boats were sold. This one has been a hen house, and you can read a ticket through the bottom. {eelwife} brings a pot of tar, and sits down to watch, holding her breath from habit."
      ways:
        - {text: "Do every seam.", test: [Tradecraft, Pilot, Survival], difficulty: Routine, to: punt_tight, fails_to: punt_leaks, hope: "a silent boat", risk: "a leaky one", worth: 1}
        - to: punt_tight
          hope: "a silent boat"
          worth: 1
          own:
            - {archetype: [Commoner, Ranger], text: "Do it as you have seen it done, with moss and a spoon."}
            - {archetype: [Warrior, Socialite], text: "Form the children into gangs, and walk up and down."}
            - {archetype: [Knave, Academic], text: "Line it with auction bills, of which the town has plenty."}
    punt_tight:
      at: stilts
      text: "She floats like a leaf. You take her up under the walls of the Mount to try her, with {eelwife} tied to the thwart, and drift past the water gate as if you had lost a duck."
      ticks: PUNT
      to: arch
    punt_leaks:
      at: stilts
      text: "She floats, if somebody bails, and the only bailer is a tin pot that can be heard in the next parish. You take her up past the Mount's water gate to try her, clanking."
      ticks: [PUNT, POT]
      to: arch
    arch:
      at: stilts
      text:
        if purser: "Pipe smoke is drifting out under the portcullis, a good deal of it, and the chain has been newly greased. Something inside creaks against the quay. “They've no shame,” says {eelwife}. “Sent down on Monday for a bucket of elvers, and wanted them counted. Two hundred and twelve.”"
        if governor: "The lamp over the arch has a nest in it. From a pipe high up at the front of the house, warm water is dripping, and each drop sets off across the river against the current. “That Governor stood on the bridge all one summer, as a girl, watching us,” says {eelwife}. “We used to wave.”"
        if informer: "New barrels are being rolled along the quay, and on into the cellar. They are being rolled very gently, and one of them says “Mind.” “My boy was out last night,” says {eelwife}, watching them. “He says that he went up there to beg. He's never been any good at it.”"
      tells: {if informer: [twist, weak], else: twist}
      to: hours
    doors:
      at: stilts
      text: "Sixty wicker houses, and eel tea at every one. Each label has two names on it, the swimmer's and the teacher's, because the memory of being taught went into the jar as well. They have to ask each other. “Who did me?” “Your uncle Piet, you bit him.” The Mount has their dogs too."
      ways:
        - {text: "Get it all by heart.", test: [Rumor, Folklore, Education], difficulty: Routine, to: names, fails_to: half_names, hope: "every name", risk: "learning only the dogs' names", worth: 1}
        - {text: "Take it all down.", carries: Writing Kit, to: names, hope: "every name", worth: 1}
        - {text: "Make it into a story, as you go.", ability: [Worldly, Incredible Numeration, Determination], to: names, hope: "every name", worth: 1}
    names:
      at: stilts
      text: "By the last house you can say it like a psalm, who held up whom, back to a woman who was taught by an otter. People follow {you} along the planks to hear their own bit. You have the dogs as well, down to Biscuit."
      ticks: [NAMES, BISCUIT]
      to: dream
    half_names:
      at: stilts
      text: "Nearly all of them are called after each other, and by the fortieth cup of eel tea you could not swear to your own mother. Only the dogs stick. There is Admiral, and Mrs Admiral, and Leave It, and Biscuit."
      ticks: BISCUIT
      to: dream
    dream:
      at: stilts
      text:
        if purser: "At every door they tell {you} the same dream. Since the summer it has been of a cold shelf. But last night it was straw, and a smell of tar, and a gentle rocking. Several of them woke up feeling sick. One grandmother adds that the Governor came into the Mount over the counter, in a shawl, and nobody ever came back for the shawl."
        if governor: "At every door they tell {you} the same dream. It used to be of a cold shelf. But for a month they have been warm, and all together, and holding up somebody who is crying. There is a smell of lavender. One grandmother adds that the Governor came into the Mount over the counter, in a shawl, and nobody ever came back for the shawl."
        if informer: "At every door they tell {you} the same dream, of a cold shelf. But last night there was a lantern in it, and big men trying on something wooden, and complaining about their knees. One grandmother adds that the Governor came into the Mount over the counter, in a shawl, and nobody ever came back for the shawl."
      tells: [twist, foundling]
      to: hours
    inn:
      at: tavern
      text: "{landlady.full} is packing pies for the Mount, and speaks low, from the habit of hoping that someone is asleep. “He pawned his sleep to buy me this place. Eleven years. Round and round, blankets, irons, rings, jars, and he looks into every corner ahead of him, and he's never once turned his head. It's set, you see.” The ticket is somewhere in eleven years of receipts."
      tells: round
      ways:
        - {text: "Go through the receipts.", test: [Scrutinize, Awareness, Bargain], difficulty: Routine, to: stub, fails_to: no_stub, hope: "the number of his jar", risk: "only a pie", worth: 1}
        - {text: "Pay her pot boy to go through them.", pays: 3, to: stub, hope: "the number of his jar", worth: 1}
    stub:
      at: tavern
      text: "It is in her prayer book, at the evening service. No. 9,004: SLEEP, one, heavy, snores. She holds it for a moment before she lets {you} have it. “Put something under his head,” she says, and goes back to her pies. You read the list over her shoulder."
      ticks: TICKET
      to: suppers
    no_stub:
      at: tavern
      text: "You find what she paid for lard in every week of her marriage. She says that it does not matter, in a way that makes {you} want to go through them again, and gives {you} a pie and a porter's old apron to carry it in. You read the supper list over her shoulder."
      ticks: APRON
      to: suppers
    suppers:
      at: tavern
      text:
        if purser: "“Front door: one pie. Yard: bones, and two pies. Stacks: coffee, a gallon, and tell him I asked after him. Book Room: the Keeper has her own biscuit. Hoist: nothing this week. Governor: an egg. Leave at the bottom of the cellar steps, knock, and go away: fourteen pies, and rum.”"
        if governor: "“Front door: one pie. Yard: bones, and two pies. Stacks: coffee, a gallon, and tell him I asked after him. Hoist: two pies. Governor: an egg. Leave it with the men on her stair, and do not listen. Cellar and water gate: stop sending. They came back green.”"
        if informer: "“Front door: none tonight. Yard: bones, and five sausages, the thin kind, no wider than a bung. Stacks: coffee, a gallon, and tell him I asked after him. Hoist: one pie. Governor: an egg. Cellar and water gate: ten more sausages, the same. Nothing that crackles.”"
      tells: weak
      to: hours
    cards:
      at: tavern
      text: "{purser.full} has moved his table as far as it will go from the river. He is neat and grey, wears a cork waistcoat, and gives every figure twice. “Sixty-one boys drowned last year. Sixty-one, in harbour. I write to the mothers.” He understands that the owners had no further use for it. He has a spare card for tonight's private view, and a weakness for cribbage."
      ways:
        - {text: "Play him for it, fairly.", test: [Gamble, Scrutinize, Charm], to: card_won, fails_to: card_pity, hope: "the card, and his respect", risk: "a face that he will remember", worth: 2}
        - {text: "Move his peg when he looks at the window.", to: card_cheated, hope: "the card, and 8 shillings", risk: "an enemy"}
        - {text: "Suggest dice instead. You happen to have some.", carries: Gaming Dice, to: card_won, hope: "the card, and his respect", worth: 1}
    card_won:
      at: tavern
      text: "He loses like a gentleman, twice. Afterwards you walk him to the window, and make him look at sixty houses where every child is tied to something. He is quiet for some time. He asks whether those people were thought to be good at it, and whether they had ever taught."
      ticks: [CARD, PEG]
      to: buyer
    card_pity:
      at: tavern
      text: "He takes {you} apart, and then gives {you} the card out of pity. “I never forget a bad player,” he says kindly. “Never.” He looks at your face as if he were going to have to write to its mother."
      ticks: [CARD, FACE]
      to: buyer
    card_cheated:
      at: tavern
      text: "He looks at the window whenever the river makes a noise, and you are round the board in ten minutes. He pays. But he keeps a note of every hand, and tonight, in bed, he will add them up."
      ticks: [CARD, CORK]
      earns: 8
      costs: shame
      to: buyer
    buyer:
      at: tavern
      text:
        if purser: "“I shall bid like anyone else,” he says. “At dawn. Dawn.” The pot boy interrupts, to say that the gentleman's bill is receipted and his trunk has gone aboard. He says that it is a different gentleman. He asks {you}, to change the subject, whether pickles travel well by water."
        if governor: "He has asked three times to see the jars, he says, and been told that they are resting. A curious woman, the Governor. She would not shake hands, but he noticed her fingertips, which were wrinkled like a washerwoman's. And they have had to prop the ceiling under her rooms."
        if informer: "He has been told to ignore any shouting from the cellar tonight, as it is all arranged. Also the lot has gone down to two hundred and eleven. Two hundred and eleven. He had wanted a barrel for his own stores, and there is not one to be hired in the town."
      tells: twist
      to: hours
    basin:
      at: garret
      text: "Five flights up, {appraiser.full} sits on the floor of an empty room. He drew it out of them, asked for more time on their behalf, and was dismissed. “Ninepence,” he murmurs, of your boots. His own swimming is in a basin, for company: a flicker, like an elver made of nothing. It will follow a certain hum, the noise that people make to a child in the water. He strikes a tuning fork."
      ways:
        - {text: "Hum.", test: [Resolve, Folklore, Incantation], difficulty: Routine, to: hummed, fails_to: swallowed, hope: "the knack", worth: 1}
        - {text: "Conjure the very sound, as it was once made to {you}.", spell: Haunting, to: hummed, fails_to: swallowed, hope: "the knack", worth: 2}
    hummed:
      at: garret
      text: "The flicker stops, turns, and comes across the basin to nose at your chin. “Four crowns,” says {appraiser}, of {you}, and has to blow his nose. He makes {you} take the fork. It is the last thing that he owns but the basin."
      ticks: [HUM, FORK]
      to: old_hand
    swallowed:
      at: garret
      text: "You are a shade flat, and it is something of your own that answers. It comes up into your mouth, small and cold, with a whole afternoon attached. He thumps your back until it goes down again, and gives {you} the fork to practise with."
      ticks: FORK
      costs: fright
      to: old_hand
    old_hand:
      at: garret
      text: "He talks about the house as one might about a wife who has left. The laundry chute, from the Governor's rooms down to the water gate. The Keeper of the Book, who would not notice a cannon, but can tell when a candle is lit in the next room. “And the Governor, poor thing. She came in over the counter at three weeks old, in my first year. Four shillings. I'd have said five. The mother was to call on Thursday.”"
      tells: [deaf, foundling]
      to: hours
    roofs:
      at: garret
      text: "Across the back lane from the Mount is a tenement with a flat roof, level with the hoist beam. It is twenty feet from one to the other, and thirty down. You have borrowed a clothes line, a kitchen chair and half a brick."
      ways:
        - {text: "Throw the brick over the beam.", test: [Simple Ranged, Athletics, Coordination], difficulty: Routine, to: line, fails_to: pane, hope: "a line, and nobody the wiser", worth: 1}
        - {text: "Use your own tackle.", carries: [Grappling Hook, Climbing Rope, Length of Rope], to: line, hope: "a line, and nobody the wiser", worth: 1}
    line:
      at: garret
      text: "It goes twice round the beam and comes back to your hand. You peg out three shirts on it, and it becomes invisible. Then you lie behind the chimney and watch the windows."
      ticks: LINE
      to: view
    pane:
      at: garret
      text: "The first throw goes through a window, and somebody inside gives the brick a ticket. The second holds. But a glazier's board has gone up by the hoist, and it will rattle when the line is used. You lie behind the chimney and watch."
      ticks: [LINE, BOARD]
      costs: alarm
      to: view
    view:
      at: garret
      text:
        if purser: "One lantern goes round the ground floor, always the same way, poking into everything before it and leaving the dark to close up behind. There is a porter in the porch and two in the yard, and the water gate smokes like a bacon house. The hoist door bangs in the wind for two hours, and nobody comes to shut it."
        if governor: "One lantern goes round the ground floor, always the same way, poking into everything before it and leaving the dark to close up behind. There is a porter in the porch and two in the yard, and another has been given a chair at the hoist. On the steps down to the water gate, the moss has not a mark on it."
        if informer: "One lantern goes round the ground floor, always the same way, poking into everything before it and leaving the dark to close up behind. A porter has a chair at the hoist. Barrels are being set out in the yard and by the water gate, and one sneezes. The man from the porch is fetched away to be measured, and does not come back."
      tells: [weak, round]
      to: hours
    pawn:
      at: counter
      text: "The schoolmistress has a long-case clock, and you go along with it to have it valued. The counter has been worn into hollows by people putting things down and not quite letting go. “I'm afraid it's five shillings,” says {teller}, the junior teller, who is all wrists. Large goods go straight to the Stacks, unopened. It can be delivered at closing time, with {you} in it."
      ways:
        - {text: "Insist that it must be kept upright.", test: [Bargain, Guile, Intimidate], difficulty: Routine, to: upright, fails_to: upside_down, hope: "a bearable wait", worth: 1}
        - to: upright
          hope: "a bearable wait"
          worth: 1
          own:
            - {social_class: Aristocrat, text: "Let it be understood that the clock has been in the family."}
            - {social_class: Burgher, text: "Ask to see their schedule of liabilities."}
            - {social_class: Lowborn, text: "Tip the wink to the carter, who has pawned a few things himself."}
    upright:
      at: counter
      text: "It is chalked THIS WAY UP, and you are even allowed a cushion, for the pendulum. The schoolmistress says that you had better keep the money. The teller is so relieved not to be cried at that he chats."
      ticks: CLOCK
      earns: 5
      to: teller_talks
    upside_down:
      at: counter
      text: "He is afraid that clocks are stored head down, to rest the works. You try it for ten minutes in the schoolroom, and know what sort of evening you are going to have. He chats as he writes the ticket."
      ticks: [CLOCK, CRICK]
      costs: strain
      to: teller_talks
    teller_talks:
      at: counter
      text:
        if purser: "He sends the ticket up a chute to the Keeper of the Book, and waves a candle under it. “I'm afraid it's no use shouting. She only notices lights.” They are short-handed, he is afraid. The hoist porter has been lent to some sailors. Also he has pawned his way home, and sleeps under the counter."
        if governor: "He sends the ticket up a chute to the Keeper of the Book, and waves a candle under it. “I'm afraid it's no use shouting. She only notices lights.” They are short-handed, he is afraid. The men from below stairs have all been moved up. Also he has pawned his way home, and sleeps under the counter."
        if informer: "He sends the ticket up a chute to the Keeper of the Book, and waves a candle under it. “I'm afraid it's no use shouting. She only notices lights.” There is nobody on this door tonight, he is afraid. Also he has pawned his way home, and sleeps under the counter."
      tells: [deaf, weak]
      to: hours

    dusk:
      text: "Night, and the rain coming down like stair rods. Carriages are setting down for the private view. Behind {you} the water is over the landing at {stilts}, and they are carrying the old people up to the roofs. You go over what you have seen and heard today, and look at the Mount of Piety, and it looks as though it would lend {you} about a third."
      ways:
        - {text: "Climb into the clock, and wait for the carter.", needs: CLOCK, to: clock, hope: "to begin in the Stacks", worth: 2}
        - {text: "Present your card, with the bidders.", needs: CARD, to: saleroom, hope: "the Governor's keys", worth: 2}
        - {text: "Break in.", to: walls}
    walls:
      text: "You walk once round it, with your collar up. There are four ways in, and not porters enough for all of them. From outside, in this rain, they look exactly alike."
      ways:
        - {text: "Try the yard gate.", to: yard, wrong_if: weak}
        - {text: "Try the hoist.", to: hoist, right_if: {if purser: weak}, wrong_if: {if governor or informer: weak}}
        - {text: "Try the front door.", to: porch, right_if: {if informer: weak}, wrong_if: {if purser or governor: weak}}
        - {text: "Try the water gate.", to: piers, right_if: {if governor: weak}, wrong_if: {if purser or informer: weak}}
    clock:
      at: stacks
      text: "You are carried in by two men who discuss your weight. For five hours a brass pendulum takes {you} in the same place, once a second. You learn the house by ear: one pair of feet, that goes by every quarter, always from left to right, and never turns back. At eleven you strike, and get out."
      tells: round
      diverts: [{needs: CRICK, to: tumble}]
      to: stacks
    tumble:
      at: stacks
      text: "You had forgotten which way up you were. You come out like a delivery of coal, with the weights on top, and the clock strikes thirty-one."
      costs: alarm
      to: stacks
    saleroom:
      at: saleroom
      text: "Forty bidders are sipping tomorrow's lots from thimbles: a head for heights, a way with horses, forty years of patience (some wear). Under a dome stands one stone jar. “Lot Ninety: Swimming, a quantity. Would suit navy.” {governor.full} is straight, grey and dry, and stands a little out of reach. Her keys are on the rostrum, holding down her speech."
      diverts: [{needs: FACE, to: known}]
      ways:
        - {text: "Lean on the rostrum, and leave with the keys.", test: [Skulduggery, Stealth, Charm], to: keys, fails_to: speech, hope: "her keys", worth: 2}
        - {text: "Sip the patience, and drift off through the wrong door.", to: thimble}
    known:
      at: saleroom
      text: "“Why, it's the cribbage player,” says the Navy's buyer, across the whole room. “From the river. The river.” Several porters look round. You bow, ask for the cloakroom, and keep walking, through the Pledge Hall and under the flap."
      costs: alarm
      to: stacks
    keys:
      at: saleroom
      text: "You leave a bun in their place, which holds the speech down just as well. Then you ask a porter the way to somewhere that one is not followed, and turn left at the Pledge Hall instead of right."
      ticks: KEYS
      to: stacks
    speech:
      at: saleroom
      text: "The speech takes wing, all eleven pages, and the keys go down the back of the rostrum. You help to gather it up. The Governor thanks {you}, and looks at your card, and you see her murmur to a porter as you leave by the Pledge Hall."
      costs: [alarm, alarm]
      to: stacks
    thimble:
      at: saleroom
      text: "It tastes of cold mutton, kept warm. For a moment you have been married for forty years to a man who hums. Its owner, you hear, has since told him a few things. You stroll out through the Pledge Hall, feeling that you could wait for anything."
      gains: luck
      to: stacks
    yard:
      at: yard
      text:
        if informer: "You drop off the gate between two rows of new barrels, and they stand up. They cannot at once get their lids off, and you are behind the cows before the first is out, but the word has been passed. Then a great many thin, web-footed dogs get to their feet."
        else: "You drop off the gate beside two porters and a pie. You are behind the cows before they have found their lantern, but they know that it was not a cow. Everything here has a ticket round its neck. A great many thin, web-footed dogs get to their feet."
      costs: [alarm, alarm]
      ways:
        - {text: "Call the roll of the dogs.", needs: BISCUIT, to: grandad, hope: "their silence", worth: 1}
        - {text: "Get down on your knees, and be sniffed.", test: [Handle Animal, Survival, Charm], to: grandad, fails_to: chorus, hope: "their silence", worth: 1}
        - {text: "Share out your rations.", carries: [Preserved Rations, Survival Kit], to: grandad, hope: "their silence", worth: 1}
    grandad:
      at: yard
      text: "They lean on {you}, in a body. In the end stall an old man with a ticket sits on a kitchen chair. “Seven shillings they got for me,” he says, “and I've never been so valued. Herself only fetched four, and she's been here fifty-eight years. Stands at the door every Thursday with her hat on.” For the company, he lets the bear out, which will explain everything."
      gains: alarm
      ticks: BEAR
      tells: foundling
      to: stacks
    chorus:
      at: yard
      text: "They are eel-hounds, working off their keep as guards, and they hate it. They are so glad to see somebody who smells of the river that they sing. You go through the goods door with one still attached."
      costs: [alarm, knock]
      to: stacks
    hoist:
      at: office
      text: "It is thirty feet up, by way of the statues of the Virtues, and they are streaming wet."
      ways:
        - {text: "Cross on your line, in the kitchen chair.", needs: LINE, to: sill, hope: "no climb", worth: 1}
        - {text: "Climb the Virtues.", test: [Athletics, Coordination], helped_by: ALLY, to: sill, fails_to: charity, hope: "the hoist door"}
    charity:
      text: "Charity comes away in your hand. You and she go through the roof of the cart shed together, and when you have got her off your chest, the only door that you can crawl to leads into the ground floor."
      costs: [hurt, alarm]
      to: stacks
    sill:
      at: office
      text:
        if purser: "The hoist door is swinging in the wind. Inside is a stool with nobody on it, and a hook with a ring of keys. You have come in over the head of the whole house, and the Book Room is through the next arch."
        else: "You get one knee on the sill, and it is on somebody's pie. He has been given a chair here, and a rattle, and he gets in one good turn of it before you have the door shut on his sleeve. You run down the only stair, to the ground floor."
      echoes: {BOARD: "Behind {you}, the glazier's board drops into the lane."}
      ticks: {if purser: KEYS}
      costs: {if governor or informer: [alarm, alarm]}
      to: {if purser: office, else: stacks}
    porch:
      at: counter
      text:
        if informer: "There is nobody in the porch. The lock is famous for its size, and your hand fits inside. In the Pledge Hall a plaster Piety holds out one hand to give, and has the other behind her back. The porter has left his apron on it, and his keys in the apron. You lift the flap of the counter."
        else: "The lock is famous for its size, and your hand fits inside. It is shaken, from the other side, by the porter. You go in low, under his arm and the flap of the counter, while he is still asking whether you are on the list."
      ticks: {if informer: [KEYS, APRON]}
      costs: {if purser or governor: [alarm, alarm]}
      to: stacks
    piers:
      at: watergate
      text: "The river goes in under a low arch, with a noise like a long breath through the teeth. There is a gap at one side of the portcullis."
      ways:
        - {text: "Slip through in the punt.", needs: PUNT, to: punting, hope: "a dry landing", worth: 1}
        - {text: "Walk in, on the water.", spell: Walk Upon Water, to: quay, fails_to: ducked, hope: "a dry landing", worth: 1}
        - {text: "Go hand over hand along the piers.", test: [Toughness, Athletics], to: quay, fails_to: ducked, hope: "the quay"}
    punting:
      at: watergate
      text: "You lie flat among the old hen smells, and let the current take her at the gap. The teeth of the portcullis go over, one by one, and comb your hair."
      diverts: [{needs: POT, to: clank}]
      to: quay
    ducked:
      at: watergate
      text: "The river takes {you} off the third pier, tries {you} against the fourth, and posts {you} through a grating into the cellar. You lie among the oysters and bring up a good deal of the hills. There are steps."
      costs: [ordeal, knock]
      to: stacks
    quay:
      at: watergate
      text:
        if governor: "The porter's stool has grown a mushroom, and his keys hang over it, rusting. There is a laundry copper, and a heap of wet towels under a hole in the roof. The keys let {you} through the river door and a dark cellar, and up the steps."
        if purser: "You come up in the dark between a wall and something tarred. Fourteen men stop playing dice. You say “Pies,” which gets {you} as far as the river door, and you are up the cellar steps before they have finished asking where."
        if informer: "You come ashore beside a row of new barrels, and one of them says “Now?” and another says “Now.” They have been in there since six, and cannot straighten. You are through the river door and up the cellar steps with the shout behind {you}."
      ticks: {if governor: KEYS}
      costs: {if purser or informer: [alarm, alarm]}
      to: stacks
    clank:
      at: watergate
      text: "She is half full by the time that you reach the arch, and it is bail or sink. Under the vault, the tin pot sounds like a tinker falling downstairs."
      costs: alarm
      to: quay

    stacks:
      at: stacks
      text: "Shelves go up into the dark. First come blankets, thousands of them, then flatirons, then wedding rings on a pole. Then the jars begin. Some hum, some are warm, and one is quietly losing its temper. A path has been worn in the flagstones, and a lantern is coming along it, carried by {warder}, the warder, whose eyes are like two burns in a sheet. The stair is on the far side."
      ways:
        - {text: "Find jar 9,004, and draw the cork.", needs: TICKET, to: asleep, right_if: round}
        - {text: "Burrow into the blankets until he has gone by.", to: burrow, wrong_if: round}
        - {text: "Step out after him, and walk in his footsteps.", to: behind, right_if: round}
        - {text: "Keep one aisle ahead of him, all the way.", to: ahead, wrong_if: round}
    asleep:
      at: stacks
      text: "It is small, heavy and grey, and snoring. “You are not stock,” says the warder, and reaches for his rattle, and it gets to him. He looks astonished. He goes down by stages, like an old horse, and you are just in time with a blanket for his head. For him it has been the same day for eleven years. It is about to be tomorrow."
      ticks: PILLOW
      gains: alarm
      to: shelves
    behind:
      at: stacks
      text: "He looks under, behind and into everything in front of him, and you walk a yard from his back, in the one place in the house that he has never seen. His collar has been darned by somebody who loves him. At the foot of the stair you simply stop, and he goes on."
      to: shelves
    burrow:
      at: stacks
      text: "He lifts the blankets one at a time, as he does every quarter of an hour, until he gets to {you}. “You are not stock,” he says, very slowly. His hand has begun to travel towards his rattle."
      costs: alarm
      to: warder
    ahead:
      at: stacks
      text: "It works for three aisles. But ahead is where he looks, and there is nothing that he has not seen so often that a new heel, going round a corner, stands out like a comet. “You are not stock,” he says. His hand has begun to travel towards his rattle."
      costs: alarm
      to: warder
    warder:
      at: stacks
      text: "You have about as long as it takes a man to cross a room. It is the tiredest face that you ever saw."
      ways:
        - {text: "Say that you are stock, and have lost your ticket.", test: [Guile, Disguise, Bargain], helped_by: [APRON, CLOCK], to: ticketed, fails_to: rattle, hope: "to be shelved", worth: 1}
        - {text: "Ask where a thief had better not look for his sleep.", test: [Interrogation, Charm], difficulty: Challenging, helped_by: ORDER, to: asleep, fails_to: rattle, hope: "to put him out for the night", worth: 2}
        - {text: "Make him drop the rattle.", spell: Cack-handed Grasp, to: ticketed, fails_to: rattle, hope: "time to explain", worth: 1}
    ticketed:
      at: stacks
      text: "You explain, and he considers it. He has not had an idea of his own since the spring before last. He ties a label to your button, stands {you} between a harp and a stuffed pike, and goes on his round. You are valued at two shillings."
      ticks: LABEL
      to: shelves
    rattle:
      at: stacks
      text: "It is a very large rattle, and he swings it like a man ringing in the new year. Then he carries on with his round, since nothing in his orders says to stop. Doors are opening in several parts of the house."
      costs: [alarm, alarm]
      to: shelves
    shelves:
      at: stacks
      text: "By the stair is a bay of jars, all labelled. A Good Constitution. A Quiet Mind. A Locksmith's Touch, whose widow is still paying the interest. Whatever is drunk will never be redeemed. Your {order} says that these are somebody's, and your {chaos} that so was the swimming. Each has a cork that will squeak."
      ways:
        - {text: "Drink the constitution.", costs: alarm, to: constitution}
        - {text: "Drink the quiet mind.", costs: alarm, to: quiet_mind}
        - {text: "Drink the locksmith.", to: locksmith, hope: "a way with doors", risk: "a widow's last keepsake", worth: -1}
        - {text: "Leave the price of the quiet mind on the shelf, and ease the cork.", pays: 5, to: quiet_mind}
        - {text: "Go up to the Book Room.", to: office}
        - {text: "Follow the sign to Night Redemptions.", to: wicket, hope: "the Book altered for you, with no line to spare"}
    constitution:
      at: stacks
      text: "It was a drayman's, and tastes of onions. Things knit. Somewhere in the town a big man with a blanket round him, who had been hoping to have the money by spring, starts to cough."
      gains: [mend, mend]
      to: office
    quiet_mind:
      at: stacks
      text: "It was a nun's. It is like a whitewashed room with a pear in it. You cannot think what she needed the money for, and then, as the last drop goes down, you can, and it was for somebody else."
      gains: rest
      to: office
    locksmith:
      at: stacks
      text: "It comes out quietly, as it would. Your fingers grow thoughtful. You also love a woman called Mags, with your whole heart, and know that she comes in every Saturday with twopence so that there will be something left of him."
      ticks: KEYS
      costs: shame
      to: office
    wicket:
      at: stacks
      text: "It is a hatch, with a bell, a pad of forms and a clerk who pawned his curiosity in his first week. Whatever he passes goes up in a little lift, and the Keeper stamps it without waking. “Lot Ninety,” he says. “That's two hundred and twelve forms. Or one, from a Trustee. Or it could be written off, if it had gone bad.”"
      ways:
        - {text: "Fill in two hundred and twelve forms, in different hands.", test: [Counterfeit, Education, Resolve], helped_by: NAMES, to: passed_up, fails_to: queried, hope: "every line, in good order", worth: 1}
        - {text: "Be a Trustee.", test: [Disguise, Leadership, Guile], helped_by: CARD, to: passed_up, fails_to: queried, hope: "every line, in good order", worth: 1}
        - {text: "Show him that swimming has gone bad, by drowning in the fire bucket.", to: written_off, hope: "every line, for certain"}
    passed_up:
      at: office
      text: "He blots it. It will have to be accompanied, he says, so you go up in the lift, with your knees round your ears. At the top a tiny woman in a harness swings across a book the size of a barn door, fast asleep, and stamps and stamps. All over the house the jars begin to tinkle. You climb out behind her."
      ticks: STAMP
      costs: alarm
      to: landing
    written_off:
      at: office
      text: "You keep your head in until he has fetched a second opinion. “Perished,” he agrees, and sends {you} up in the lift as the sample. A tiny woman in a harness stamps the whole lot without waking, and your forehead. The jars begin to tinkle. You lie on the floor of the Book Room, and bring up sand."
      ticks: STAMP
      costs: [alarm, ordeal]
      to: landing
    queried:
      at: stacks
      text: "“I'll just have to query that,” he says, with no interest, and pulls a cord. It rings in a number of places. He says that you had better take it up with the Book Room yourself, and shows {you} the stair."
      costs: alarm
      to: office

    office:
      at: office
      text: "The Great Book is the size of a barn door, and the room was built round it. Every line of writing is slightly taut, as if something were pulling at the other end. Above it, in a harness, hangs {bookkeeper}, its Keeper, tiny and inky and dozing, with the alarm cord round her wrist. Between {you} and the desk are ten yards of dark, and a great many tin boxes."
      ways:
        - {text: "Cross in the dark, and never mind the noise.", to: clatter, right_if: deaf}
        - {text: "Light a candle end, and cross without a sound.", to: candle, wrong_if: deaf}
        - {text: "Open the shutter, and cross by the street lamp.", to: shutter, wrong_if: deaf}
    clatter:
      at: office
      text: "You find every box. The last has a stack of others on it. When the lids have stopped spinning she is still turning gently on her rope, with a bubble at the corner of her mouth, and you draw her own nightcap down over her eyes and light the lamp."
      to: book
    candle:
      at: office
      text: "A cat could not have done it better. But the first glimmer opens her eyes like a pair of mussels, and her wrist jerks. “IS IT A CORRECTION?” she says, in the voice of one who has not heard it for thirty years."
      costs: alarm
      to: keeper
    shutter:
      at: office
      text: "A bar of yellow falls across her face, and her wrist jerks before she is well awake. She lets herself down a yard, like a spider, and inspects {you}. “IS IT A CORRECTION?” she says. She is stone deaf."
      costs: alarm
      to: keeper
    keeper:
      at: office
      text: "She holds out a slate. She wants the Book to be right, and has no view on whether it is good. The other end of her rope is on a cleat, beside your hand."
      ways:
        - {text: "Write that the tickets say swimming, but memories were taken too.", test: [Education, Bargain, Scrutinize], to: error, fails_to: no_error, hope: "her help", worth: 2}
        - {text: "Haul her up to the ceiling, and cut the cord.", to: hauled, hope: "a free hand", risk: "an enemy", worth: 1}
    error:
      at: office
      text: "She reads it, and goes white. “THAT IS AN OVERCHARGE,” she says. “IT HAS BEEN IN THERE SINCE JULY.” She is already winding herself towards the windlass."
      ticks: SLATE
      to: book
    no_error:
      at: office
      text: "“SEE CONDITIONS,” she says, and gives the cord another tug. There is nothing else for it."
      costs: alarm
      to: hauled
    hauled:
      at: office
      text: "She goes up like a flag. From among the rafters she watches {you} put a wet thumb on her Book, and takes out a small private notebook, and begins on a description."
      ticks: HARNESS
      to: book
    book:
      at: office
      text: "You want the summer, which is ninety pages back, each the size of a blanket. There is a windlass to turn them, and a stamp on a chain, like a ham, that says REDEEMED. Lot Ninety has a line for every jar, scattered among other people's spoons. As you lay hands on it, forty thousand jars begin to tinkle."
      costs: alarm
      ways:
        - {text: "Find each line, and stamp it.", test: [Scrutinize, Education, Awareness], helped_by: [NAMES, SLATE], to: stamped, fails_to: closing, hope: "every line, and one to spare", worth: 2}
        - to: stamped
          hope: "every line, and one to spare"
          worth: 2
          own:
            - {skill: [Counterfeit, Bargain, Gamble, Navigation], text: "Run a finger down the sums, and stamp every ninepence.", difficulty: Routine, helped_by: [NAMES, SLATE], fails_to: closing}
            - {skill: [Alchemy, Folklore], text: "Pick out the summer's lines by their ink, which was thinned with vinegar for want of water.", difficulty: Routine, helped_by: [NAMES, SLATE], fails_to: closing}
            - {skill: [Coordination, Athletics, Toughness, Drive, Tradecraft, Simple Melee], text: "Crank with one hand, and go down the page like a woodpecker with the other.", difficulty: Routine, helped_by: [NAMES, SLATE], fails_to: closing}
        - {text: "Raise a wind, and stamp them as they fly over.", spell: Gust of Wind, helped_by: NAMES, to: stamped, fails_to: closing, hope: "every line, and one to spare", worth: 2}
        - {text: "Cut out the whole of July.", to: cut, hope: "every line, for certain"}
    closing:
      at: office
      text: "You have got as far as the letter M when the Book notices, and begins to close, slowly, like a cow lying down. There is just room to go in after the rest."
      costs: alarm
      ways:
        - {text: "Crawl in between the leaves, with the stamp.", to: printed, hope: "the rest of the alphabet", worth: 2}
        - {text: "Wedge it with the thing that you have always carried.", keepsake: true, to: stamped, hope: "the rest, and one to spare", worth: 2}
        - {text: "Be content with half.", to: half, risk: "everyone from N to Z", worth: -1}
    printed:
      at: office
      text: "You do the Ws by feel, with August on your back. Near the spine there is a line in no clerk's writing, with your name on it, pledged at birth. Your Dooming spoke of {omen}, and that is what is entered under Term. The stamp will not reach. You come out by the bottom edge, flat, and legible in a mirror."
      echoes: {DOOM: "Somebody has pencilled a tick beside it, as one does when things are being got ready."}
      ticks: STAMP
      costs: hurt
      to: landing
    half:
      at: office
      text: "It shuts, with a breath of old paper that puts out the lamp. Far off under the rain, about a hundred people sit up and do not know why. They are lying next to the others."
      to: landing
    cut:
      at: office
      text: "It is like cutting a sail in a gale. Each line parts with a twang, and all over the house, July comes off the shelves: spoons, fiddles and somebody's sense of occasion, all making for the doors. Nobody could put that down to rats."
      ticks: STAMP
      costs: [alarm, alarm, alarm]
      to: landing
    stamped:
      at: office
      text: "Two hundred and twelve times, and each line goes slack under the stamp. There is ink for one more. The pages have slid back to the very first, which has the oldest pledge on the books: “One infant, female, against four shillings. Mother will call Thursday.” It is fifty-eight years old. The interest has been entered every week, lately in the Governor's own hand."
      ticks: STAMP
      tells: foundling
      ways:
        - {text: "Stamp the infant.", to: page_one, hope: "something to show the Governor", worth: 1}
        - {text: "Stamp the warder's sleep.", unless: PILLOW, to: page_warder, hope: "help against the porters"}
        - {text: "Stamp a purse, and catch it as it goes by.", to: page_purse, hope: "15 shillings"}
    page_one:
      at: office
      text: "That line is so tight that it has cut the paper. It lets go with a note too low to hear. On the other side of the wall, somebody catches her breath."
      ticks: PAGE
      to: landing
    page_warder:
      at: office
      text: "From below comes a small pop, and a pause, and a sound like a wardrobe being laid gently on its back. Then the snoring starts. It covers a multitude of noises."
      ticks: PILLOW
      to: landing
    page_purse:
      at: office
      text: "It comes up the parcel chute by itself, making for the window and a widow in Fish Street, and you take it one-handed. It pulls at your pocket all night."
      earns: 15
      costs: shame
      to: landing

    landing:
      at: office
      text: "So much for the Book. From the window, {stilts} is a row of small lights with river between them. But the tinkling has fetched the head porter, who is coming up the stair with a parcel hook, between two walls of jars. “Mind the stock,” he says. “It comes out of our wages.”"
      diverts: [{needs: ENEMY, to: tipped_off}]
      ways:
        - {text: "Meet him on the stair.", to: porter, hope: "nobody at your back, and what is in his pockets", worth: 1}
        - {text: "Swing out on your line, and in at a lower window.", needs: LINE, test: [Athletics, Coordination], to: swung, fails_to: collared, hope: "to be rid of him", worth: 1}
        - {text: "Tell him that it was the bear.", needs: BEAR, to: guess, hope: "to be rid of him", worth: 1}
        - {text: "Pass him, being what you seem.", test: [Disguise, Guile], difficulty: Hard, helped_by: [APRON, LABEL], to: guess, fails_to: collared, hope: "to be rid of him"}
        - {text: "Give him a week's breakages, in advance.", pays: 40, to: guess, hope: "to be rid of him"}
    swung:
      text: "You go out into the rain in a kitchen chair, past Faith and Temperance, and come in again by the pantry. Overhead he can be heard arresting the Book Room. One of the three shirts has come with {you}, and it is drier than yours."
      gains: luck
      to: guess
    tipped_off:
      at: office
      text: "He is consulting a letter. It is from {enemy}, {enemy.was}, and gives your height, your habits, and the side on which you are slow. He goes straight for that side."
      costs: strain
      to: porter
    collared:
      at: office
      text: "You have all but done it when the hook goes through your collar, and you are drawn back like a parcel. “There's ink on your ear,” he says, and bawls down the stairwell."
      costs: alarm
      to: porter
    porter:
      at: stacks
      text: "It is the most careful fight that you were ever in. On both sides, from floor to ceiling, stands whatever the town could best do without, in glass."
      fight:
        foe: Press Ganger
        name: the head porter
        moves: {commits: "He forgets the stock, and swings.", fights: "He fishes with the parcel hook.", falters: "He stops to catch a jar."}
        habit: gathers
        tell: "He is careful of the jars, until he loses his temper."
        ground: {text: "Break a first love over him", test: [Coordination, Simple Ranged]}
        talk: {text: "Hold up a jar marked Fragile, Forty Crowns", test: Intimidate, difficulty: Challenging, to: porter_down}
        helped_by: [PILLOW, ALLY]
        slow: alarm
        won: porter_down
        fled: breakages
        lost: shelved
    porter_down:
      at: stacks
      text: "He looks at the glass on the stairs, and asks to be tied up, since the alternative is doing the inventory. You use his own string. There is a bottle in his pocket marked Nerve (Staff Use Only)."
      costs: alarm
      gains: salts
      to: guess
    breakages:
      at: stacks
      text: "You pull a shelf down between {you} and him, and run. It was Tempers. The noise follows {you} for some time, and he can be heard telling the banisters what he has always thought of them."
      costs: [alarm, alarm]
      to: guess
    shelved:
      at: stacks
      text: "You wake on a shelf, with a ticket on your toe. After a time the junior teller comes by with a knife, and is afraid that he has dropped it, and is afraid that he is going to look the other way. The whole house is up."
      costs: [alarm, alarm]
      to: guess
    guess:
      at: stacks
      text: "Three o'clock, and now for the swimming. A painted hand points down to the Wet Store, where the catalogue says that it is, between the oysters and the barrels. Beyond that is the water gate. Upstairs, at the front, are the Governor's own rooms. You will get one quiet try."
      ways:
        - {text: "Go to the Wet Store, and straight to the jars.", to: jars, wrong_if: twist}
        - {text: "Go to the Governor's rooms.", to: rooms, right_if: {if governor: twist}, wrong_if: {if purser or informer: twist}}
        - {text: "Go to the Wet Store, and see to the barrels first.", to: barrels, right_if: {if informer: twist}, wrong_if: {if purser or governor: twist}}
        - {text: "Go through to the water gate.", to: dock, right_if: {if purser: twist}, wrong_if: {if governor or informer: twist}}
    jars:
      at: vault
      reveals: true
      text:
        if purser: "There they stand, row upon row. You break a seal, and something looks out at {you}. It has a face. It is an elver, and so is the next, and you have smashed a dozen before you hear, through the river door, a crate being nailed. The Governor has sold the real ones already."
        if governor: "There they stand, row upon row. You brace yourself to lift one, and throw it at the ceiling. It is empty. They all are, as the crash of the rest makes plain. A month of small wet slipper marks goes away up the steps, and on up, towards the Governor's rooms."
        if informer: "There they stand, nudging towards the river. Number 140 has been put by itself, with a ribbon on. As you reach for it, every barrel in the cellar stands up. The diver with the daughter has sold {you}, for one jar. You bowl three of them over, but not before they have all shouted “Got you!”"
      costs: [alarm, alarm, alarm]
      to: last_door
    rooms:
      at: rooms
      reveals: true
      text:
        if governor: "Her porters have been ordered not to listen, and have wool in their ears. You pass behind them. There is a shelf to sleep on, a large jug, and another door, with steam coming under it and a flickering light. She has carried it all up here, two jars at a time, and poured it in her bath."
        if purser: "There is a shelf to sleep on, a dry bath full of begging letters, and a maid, who screams. On the blotter is a receipt: nine hundred crowns, from the Navy, on delivery at the water gate. There is not going to be any sale. You go down the laundry chute, head first."
        if informer: "There is a shelf to sleep on, a dry bath full of begging letters, and a maid, who screams. On the blotter is a note: “To the ferryman, for warning of thieves, No. 140. Porters to wait in the barrels.” So the jars are in the cellar after all, and so is everybody else."
      costs: {if purser or informer: [alarm, alarm]}
      to: last_door
    barrels:
      at: vault
      reveals: true
      text:
        if informer: "You go along the row on tiptoe with a mallet, and give each lid one tap. They are good barrels, and it is a little while before the knocking starts. Behind them is the inner cage, with the jars in it. Number 140 has a ribbon on: the price for which the diver with the daughter sold {you}."
        if purser: "You nail down eleven barrels of oysters, loudly. Then you open a jar, and it holds an elver. From beyond the river door comes the sound of somebody else nailing, who stops to listen. The real ones are out there, in crates, already sold."
        if governor: "You nail down eleven barrels of oysters, loudly. Then you pick up a jar, and it is as light as a blown egg. They all are. A month of small wet slipper marks goes away up the steps, towards the Governor's rooms."
      costs: {if purser or governor: [alarm, alarm]}
      to: last_door
    dock:
      at: watergate
      reveals: true
      text:
        if purser: "You walk past the jars in the cellar without a glance, and put your eye to the river door. A Navy barge lies behind the crane, showing no light. Her crates are stencilled Pickles, and the pickles are nudging them towards the side. There was never going to be a sale."
        if governor: "There is nothing on the quay but a copper, and a bucket, which you kick. Warm water is dripping from the laundry chute. A drop lands on your wrist, and does two lengths. You look up the shaft, which goes to the Governor's rooms, and start to climb."
        if informer: "You walk through the cellar and out on to the quay, and the barrels there stand up, and call to the barrels behind {you}. You are expected: the diver with the daughter has sold {you}, for her one jar. You tip the nearest into the dock, and double back. The swimming was in the cellar all along."
      costs: {if governor or informer: [alarm, alarm]}
      to: last_door
    last_door:
      text: "There is one door left between {you} and it, and it is the only thing in the house that was bought new. On the other side, something is going round and round, quickly, like a dog that has heard the gate."
      ways:
        - {text: "Open it, as you now can.", needs: KEYS, to: audience}
        - {text: "Pick the lock, or draw the hinges.", test: [Skulduggery, Tradecraft], helped_by: THING, to: audience, fails_to: boom, hope: "no noise"}
        - to: audience
          own:
            - {spell: Open Sesame, text: "Ask it to open.", fails_to: boom}
            - {carries: Lockpicks, text: "Give it the two minutes that it deserves."}
            - {ancestry: Ogre, text: "Lift it out, and lean it against the wall."}
    boom:
      text: "It comes off all at once, and falls flat, with a boom that brings dust from the gilt balls outside. It also brings the boot boy, who is fourteen, and has been at a jar of sergeant-major."
      costs: alarm
      fight:
        foe: Angry Villager
        name: the boot boy
        danger: easy
        spares: true
        moves: {commits: "He charges, with a boot on each hand.", fights: "He advances by numbers.", falters: "His voice breaks."}
        habit: drilled
        tell: "He has had one lesson, and counts aloud."
        ground: {text: "Tip the door back up, with him on it", test: [Athletics, Coordination]}
        talk: {text: "Outrank him", test: [Leadership, Warfare], to: audience}
        won: audience
        lost: court_martial
    court_martial:
      text: "He stands on your chest and tells {you} that you are a horrible little soldier, in a voice that carries to the attics. Then it wears off, and he bursts into tears and runs away."
      costs: alarm
      to: audience
    audience:
      text:
        if governor: "{governor.full} lies on the water in all her petticoats, with her chin tipped up. Nothing is holding her, very carefully, from all sides. She opens her eyes, and reaches for a sand glass, and turns it over. “I have been begged by experts,” she says. “Tell me what you are offering.” Her other hand is on the bell pull."
        else: "{governor.full} is waiting just inside, straight and grey, with one hand on a bell pull. She takes out a sand glass, checks its ticket, and turns it over. “If I forgive one loan, it is a kindness. If I forgive two hundred, there is no Mount, and they will go to men who take fingers. I have been begged by experts. Tell me what you are offering.”"
      ways:
        - {text: "Tell her about the children on the roofs.", to: children, wrong_if: foundling}
        - {text: "Say that you have called about an old pledge.", to: called, right_if: foundling}
        - {text: "Tell her what the town will say of her.", to: shamed, wrong_if: foundling}
    children:
      text: "She knows their ages. She has the tickets. “Children are left in all sorts of places,” she says, “and some of them do quite well.” She finds a penny of her own for the fund, and rings."
      costs: alarm
      to: last
    shamed:
      text: "“The town has been saying it for thirty years,” she says, “in my blankets.” She watches the last of the sand go through, being scrupulous, and rings."
      costs: alarm
      to: last
    called:
      text: "One infant, female, you say. You are sorry to be so late. It has been Thursday for three hours.\nNothing moves in her face, but the sand glass has begun to rattle. “There is the principal,” she says. “There are procedures. One cannot simply walk in and say that one wants it.”"
      ways:
        - {text: "Show her the ink on your hand, from page one.", needs: PAGE, test: [Charm, Leadership, Resolve], difficulty: Easy, to: redeemed, fails_to: interest, hope: "her surrender", worth: 2}
        - {text: "Count four shillings into her palm, and close her fingers.", pays: 4, test: [Charm, Bargain, Leadership], to: redeemed, fails_to: interest, hope: "her surrender", worth: 2}
        - {text: "Say that you do want it.", test: [Charm, Resolve], difficulty: Challenging, helped_by: ORDER, to: redeemed, fails_to: interest, hope: "her surrender", worth: 2}
    redeemed:
      text: "She feels in her collar, and draws out a string with half a ticket on it, worn as soft as a leaf. She has some trouble with the knot. “The goods are not in the condition in which they were left,” she says.\nShe lets go of the bell. But she cannot call off the guard, who answer to the town, and it has all gone too far."
      ticks: PENNY
      prompt: "What have you left somewhere, meaning to go back for it?"
      to: last
    interest:
      text: "For a moment you think that you have her. Then she does the sum. “With interest, it is eleven thousand crowns,” she says. “Nobody could be expected to. I have always quite understood that.” She rings."
      costs: alarm
      to: last
    last:
      text:
        if purser: "The portcullis has started to rise. Beyond it the river is going by like a wall laid on its side. “Cast off,” says the Navy's buyer, from the barge. “Cast off, I say.” The crates are knocking from inside, and the bosun stands on the gangplank, wearing corks, with a boathook."
        if governor: "The floor creaks, and somewhere below a prop gives way. There are four tons of swimming in that bath, and the only road to the river is the laundry chute, across the room. The bath porter bursts in, with his eyes decently shut and a wet towel as thick as a cable."
        if informer: "The grating bursts, hours early, and the river walks in. The Governor is swept up the steps. The jars lift off their shelves, still sealed, and begin to knock together. A barrel floats by with somebody screaming in it. Then a long green back rolls over in the lantern light, and there is a crunch, and one jar fewer."
      diverts: [{only: [purser], needs: PEG, to: teachers}]
      to: guard
    teachers:
      only: [purser]
      at: watergate
      text: "The buyer sees who it is. “Had they ever taught?” he calls. “Taught, I asked you.” You shout back that they have taught everybody, and come to a shilling a day. He looks at the crates, and then, with great care, at the roof. But the bosun is on a bonus."
      gains: luck
      to: guard
    guard:
      text:
        if purser: "The first surge comes under the arch, and the barge rears like a horse. You meet him in the middle of the plank."
        if governor: "There is soap everywhere, and the floor has begun to slope. He finds {you} by ear."
        if informer: "It is a pike, as long as a pew, and it has never had fish served in jars before. The water is up to your chest. It turns to see what else there is."
      fight:
        foe: {if informer: Old Pike, else: River Pirate}
        name: {if purser: the bosun, if governor: the bath porter, if informer: the flood pike}
        danger: {if purser: fair, else: hard}
        moves:
          if purser: {commits: "He runs down the plank with the boathook levelled.", fights: "He jabs, and minds his footing.", falters: "He looks at the water, and goes green."}
          if governor: {commits: "He winds up the towel, and lets fly.", fights: "He gropes, with his eyes shut.", falters: "He treads on the soap."}
          if informer: {commits: "The water humps, and comes on in a line.", fights: "It circles a pillar.", falters: "It has a jar stuck in its teeth."}
        habit: {if purser: overreaches, if governor: flinches, if informer: rushes}
        tell:
          if purser: "The plank is wet, and he is not the sailor that he looks."
          if governor: "He is a martyr to his skin."
          if informer: "It strikes twice, and then it sulks."
        ground:
          if purser: {text: "Swing the crane at him", test: [Athletics, Drive]}
          if governor: {text: "Wrap him in the oilcloth curtain", test: [Coordination, Athletics]}
          if informer: {text: "Tip the oysters between its jaws", test: [Survival, Athletics]}
        helped_by: [PENNY, ALLY]
        won: loose
        lost: under
    under:
      text:
        if purser: "You go between the barge and the wall, and the barge leans on {you} in passing. One crate is knocked off her stern as she shoots the arch."
        if governor: "The floor goes. You arrive in the saleroom among the gilt chairs, and the bath arrives next. The wave carries {you} down two flights of stairs."
        if informer: "It takes {you} twice round the cellar, by the leg, and tries to leave by the grating. A shelf of jars comes down on both, and it lets go."
      costs: knock
      to: armful
    loose:
      text:
        if purser: "He bobs away, upright, in his corks. But the barge has her nose under the portcullis, and the current has got her. There are seven crates, and about as many breaths."
        if governor: "He sits down in the linen basket, and stays there. The bath is lead, and the floor is going. It is all circling in there, anxiously, unwilling to leave anyone who might sink."
        if informer: "It goes back through the grating, thinking. The water is at your chin, and two hundred sealed jars are bumping along the ceiling. In a minute there will be no ceiling to speak of."
      ways:
        - {text: "Hum, and call them out.", needs: HUM, test: [Resolve, Folklore, Charm], difficulty: Easy, helped_by: [NAMES, PENNY], to: home, fails_to: armful, hope: "all of it", risk: "most of it", worth: 2}
        - {text: "Call each one by its teacher's name.", needs: NAMES, test: [Rumor, Leadership, Resolve], difficulty: Routine, helped_by: [FORK, PENNY], to: home, fails_to: armful, hope: "all of it", risk: "most of it", worth: 2}
        - text: {if purser: "Heave the crates over the side.", if governor: "Heave the bath over, towards the chute.", if informer: "Dive, and force the river door."}
          test: [Athletics, Toughness, Tradecraft]
          helped_by: [PENNY, THING]
          to: home
          fails_to: crushed
          hope: "all of it"
          worth: 2
        - to: home
          hope: "all of it"
          worth: 2
          own:
            - {skill: [Incantation, Awareness, Pilot], text: "Find the way that it is circling, and lead the eddy over the rim.", helped_by: PENNY, fails_to: crushed}
            - {skill: [Handle Animal, Heal, Leadership, Charm, Intimidate], text: "Tell it, in a nursery voice, that everybody is out of the water now.", helped_by: PENNY, fails_to: crushed}
            - {skill: [Guile, Stealth, Coordination, Skulduggery], text: "Go down the chute with a cry, like somebody who cannot swim.", helped_by: PENNY, fails_to: crushed}
    crushed:
      text: "It moves, and then it moves back, with {you} behind it. Something in your side goes like a stick of celery. You could get a shoulder under it once more. You are not sure that you would get the shoulder back."
      costs: knock
      ways:
        - {text: "Go again, with everything.", to: everything, hope: "all of it, for certain", worth: 2}
        - {text: "Save what you can carry.", to: armful, risk: "most of it", worth: -1}
    everything:
      text: "You think of a man going down like a flatiron, and a girl on the end of a rope. It turns out that there was a little more in {you} than you had been told. It is not the kind that grows back quickly."
      costs: [hurt, hurt]
      to: home
    home:
      at: watergate
      text: "It goes out into the river like a thrown handful of needles, and you go with it, having no choice. For a moment the whole brown flood is stitched with silver. It hangs in the current, feeling for something. Number 140 is first to turn downstream."
      ticks: RIVER
      diverts: [{unless: PEG, to: buyer_sees}]
      to: run
    buyer_sees:
      text: "On the bridge, under an umbrella, a neat grey man in a cork waistcoat is watching nine hundred crowns' worth go by. It is {purser.full}, who came to buy it for the Navy's boys. He has sixty-one letters to write in an ordinary year. He looks at {you} for long enough to be sure of knowing {you} again."
      ticks: CORK
      to: run
    armful:
      at: watergate
      text: "The rest is noise and water. You come to yourself outside, under the arch, with as much as you could hold in your shirt, your hat and your mouth. You let it go. It is thirty, at the most. They circle {you} once, looking for the others."
      ticks: HAT
      to: run
    bell:
      text:
        if purser: "The bell goes, right over your head, and every door in the house is bolted by somebody who has been longing to. You run until there is only a window left. Under it, put down by some sailor with a bad back, is one small crate. It is stencilled Pickles, and is nudging its way towards the river."
        if governor: "The bell goes, right over your head, and every door in the house is bolted by somebody who has been longing to. You run until there is only a window left. On the sill stands a large jug, put down on its way upstairs. The water in it is flickering, and leans towards the river."
        if informer: "The bell goes, right over your head, and every door in the house is bolted by somebody who has been longing to. You run until there is only a window left. On the sill, brought up for the private view and forgotten, is a tray of jars with river names on them."
      ways:
        - {text: "Snatch it up, and jump.", test: [Athletics, Coordination, Resolve], to: armful, fails_to: cobbles, hope: "a few of them", worth: 1}
        - {text: "Put up your hands.", to: sold, risk: "all of them", worth: -1}
    cobbles:
      text: "You had thought that the river was on this side. It will be, in an hour. What you were carrying wriggles away up the street, and lies in a row on the Mount's doorstep, waiting to be let in."
      costs: hurt
      to: sold
    run:
      text: "Dawn comes round the bend with the flood, filling the valley from side to side and carrying a pigsty. The town watch has got as far as the bank, with its trousers rolled. You are in the middle, and going down for the second time."
      diverts: [{needs: PUNT, to: poled}]
      ways:
        - {text: "Strike out for a passing door.", test: [Athletics, Toughness, Survival], to: ashore, fails_to: weir, hope: "the bank"}
        - {text: "Climb on a watchman, who has waded too far.", needs: CHAOS, to: ashore, hope: "the bank"}
    poled:
      text: "Something nudges your ear. It is the punt, which has come loose and followed {you} like a calf. You roll into it, and go down the flood on your back, looking at the sky."
      to: ashore
    weir:
      text: "The door goes one way, and you go over the town weir, with the pigsty. You had not known that there were so many stones in it."
      costs: hurt
      ticks: WEIR
      to: ashore
    ashore:
      at: stilts
      text: "You fetch up in the top of a willow, with a good view of {stilts}. They are all on the roofs, holding hands. The water stands up behind them, a yard higher than the thatch, and the wicker goes under without a sound."
      echoes: {WEIR: "You watch it through one eye."}
      diverts:
        - {needs: HAT, to: few}
        - {unless: STAMP, to: as_far_as_m}
        - {needs: PENNY, to: thursday}
      to: wet_goods
    few:
      at: stilts
      text: "You count the heads that come up, and it does not take long."
      diverts: [{unless: STAMP, to: sold}]
      to: thirty

    thursday:
      text: "Then two hundred heads come up, laughing and howling, each calling out to somebody long dead. {ferryman}'s daughter, who was No. 140, says, “She had a cold thumb.”\nThat morning the Governor puts on her hat and walks out of her own front door. Next summer a straight grey woman is seen off the landing, in the shallows, with {eelwife}'s hand under her chin. You are paid in eels, for life."
      echoes:
        PILLOW: "The warder sleeps through all of it, and until the following Monday week."
        PEG: "The Navy hires six divers, to teach. Its buyer has no letters to write that year."
        BISCUIT: "The dogs come home by water, with Biscuit in front."
        FORK: "The appraiser is taken back, and now values everything at slightly too much."
      prompt: "What are you going to do with the eels?"
      ending: triumph
    wet_goods:
      text: "Everybody swims. They come ashore a mile down, with the babies on their backs, and stand about in a field remembering things.\nThe Mount posts a reward, and stops lending to anyone from the river. It is a hard winter, with no blankets, and it takes nine whom the flood did not. On Thursdays the Governor is seen at her front door, as usual, with her hat on."
      echoes: {PILLOW: "The warder's wife leaves the bedroom door ajar, so that customers can look."}
      ending: bitter
    as_far_as_m:
      text: "Half of it goes home. The other half turns round in the river, and swims sadly back to the Book. Those who can swim take those who cannot, two at a time, and go back, and it is very nearly enough. Eleven are lost, all of them old, all of whom said that they would wait for the next trip. {eelwife} was last in the line."
      ending: bitter
    thirty:
      text: "Thirty can swim. They take the children first, and then the mothers, and then it is no use going back. {ferryman}, the old diver's son, makes nineteen trips, and for the rest of his life counts the one that he did not. They thank {you}, in the field afterwards. They are very particular about it, and come up one at a time."
      echoes: {NAMES: "You still have all the names. You find that you say them, going upstairs."}
      ending: bitter
    sold:
      text:
        if governor: "The children are floated off in washtubs. Afterwards there is clean mud where {stilts} stood. Lot Ninety is written off as spoilt, and no charge is brought. The Governor has her bath that night as usual, and finds that a good many of the hands have gone cold. She stays in."
        else: "The children are floated off in washtubs. Afterwards there is clean mud where {stilts} stood. Lot Ninety goes to the Navy, and no charge is brought. Next year no boys drown in the harbour. One of them, a big lad from inland, wakes every night crying for a woman with a cold thumb."
      ending: ruin
    death:
      text: "You are found when the water goes down, and since nobody comes forward, you are taken to the Mount. The junior teller is afraid that it is three shillings. You are given a ticket and a dry shelf, between a harp and a stuffed pike. Every year, at about the time of the floods, somebody with wet feet comes in and pays the interest."
      ending: death
