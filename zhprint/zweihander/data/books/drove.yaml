# Adrift: the Bank bursts, the reeve draws the pins, and the bell is wanted. Rivals: the lock, the
# granddaughter, the grandmother. Swans: the Moss, the goose boy, the geese.
Seventy Head, Various:
  truths: [adrift, rivals, swans]
  aim: "Have the village standing on its island by quarter day, with what it will need there."
  scarce: days
  tracks:
    days: {name: Days, one: Day, boxes: 8, text: "You have seven to spend. The eighth is the day after quarter day.", runs_out: late}
    households: {name: Households, one: Household, boxes: 6, text: "Those who have dropped out, of twelve. With six gone it is no parish.", runs_out: too_few}
  legacy:
    allies:
      - needs: PINCERS
        who: {if adrift: reeve, if rivals: nurse, if swans: gooseherd}
        was: "the villager whose secret you carried across the fen"
        again: "{ally.full} is sitting on a stile, with a cake. The vestry has voted that somebody should keep an eye on {you}, and it was felt that one person owed it."
      - needs: TILLER
        who: bargee
        was: "the bargee to whom you promised a grave"
        again: "A punt keeps pace with {you} along the ditch, with nobody awake in it. {ally.full}, the bargee, has seen her grave, and liked it, and feels that there is now no hurry."
    enemies:
      - needs: RECKONER
        who: overseer
        was: "the Overseer of the Poor, whose constables you put on the rates"
        again: "At three parishes running, the constable has your description and your cost per week. {enemy.full}, Overseer of the Poor, has been writing to his colleagues."
    thing: {needs: CROOK, name: "the drover's licence", skills: [Handle Animal, Guile]}
  passages:
    # Long Stopping
    start:
      at: village
      text: "According to the paper in your hand you are a licensed drover, in charge of seventy head, various. {hook}\nThey are standing in the street of {village} with their hats on. Paupers may not cross a parish boundary, but cattle may. One of them has brought {you} a cake.\n“His lordship wants us for a view,” says {reeve.full}. “But we've a grant of an island, across the fen. We have only to be on it in seven days.”"
      to: loads
    loads:
      at: village
      text: "“And we're bringing nothing but necessaries.” Behind him they are lowering Loud Alice, the church bell. The churchyard is going into labelled flour sacks. Three hundred geese go by, with {gooseherd}, who is ten and wears a tar pot. Last comes an oak bed, with {gran.full} in it, and her granddaughter {nurse} straightening the bolster.\n“I held the old Queen's horse,” says the bed. “I shall see this island and then I shall die, so don't mind me.”"
      ticks: [BELL, BED, GEESE, BONES]
      to: grant
    grant:
      at: village
      text: "The reeve unlocks the parish chest, which he lets nobody else carry, and shows {you} the grant.\n“WE, being now dry, give to Our parish the holm of OVERMORROW, wheresoever it shall then be; SAVING Our birds, on which no man, woman or child shall lay a hand; PROVIDED that seven households stand there by quarter day, and pay twenty crowns for the wax. IF there be doubt who they are, let the child who held Our horse say what We said.”"
      to: minutes
    minutes:
      at: village
      text:
        if adrift: "Under it are last week's minutes.\n“The Reeve was asked again about his visit to the island, and had nothing to add. Resolved, that the fee be met by selling the geese on arrival, the boy not to be told. The late smith's tools shared out: the hammer under Granny's bolster, the rasp with the tar pot, the pincers in the parish chest, the anvil to be thought about.”"
        if rivals: "Under it are last week's minutes.\n“The Reeve was asked again about his visit to the island, and had nothing to add. Resolved, that the fee be met by selling the geese on arrival, the boy not to be told. The late smith's tools shared out: the hammer in the parish chest, the pincers under Granny's bolster, the rasp with the tar pot, the anvil to be thought about.”"
        if swans: "Under it are last week's minutes.\n“The Reeve was asked again about his visit to the island, and had nothing to add. Resolved, that the fee be met by selling the geese on arrival, the boy not to be told. The late smith's tools shared out: the hammer in the parish chest, the pincers with the tar pot, the rasp under Granny's bolster, the anvil to be thought about.”"
      to: flitting
    flitting:
      at: village
      text: "A gentleman in a pale coat is looking at it all through an empty picture frame, and waving it a little to the left. His purse is in his other coat, on a gatepost. Men with hooks have finished their dinner. One woman will not come out until she has swept, although they have started on her roof."
      echoes:
        ALLY: "{ally} has turned up, and been entered on the licence as a bullock."
      prompt: "What was left behind in the first house that you lived in?"
      ways:
        - {text: "Take the second broom.", to: swept, hope: "a friend among the households, for the whole road", worth: 2}
        - {text: "Brush against the coat.", test: [Skulduggery, Stealth], helped_by: CHAOS, to: purse, fails_to: hooked, hope: "the twenty crowns", worth: 1}
        - to: stipend
          hope: "12 shillings"
          worth: 1
          own:
            - {social_class: Aristocrat, text: "Tell the gentleman that his view wants a ruin, and sell him the privy."}
            - {social_class: Burgher, text: "Present the gentleman with a bill for fixtures."}
            - {social_class: Lowborn, text: "Lean on a gate for the gentleman, and be picturesque."}
    swept:
      at: village
      text: "You sweep where the dresser was. The thatch comes down behind {you} as you go, so that it all has to be done again, and a rafter gets {you} across the neck. Then she locks the door, which is all that is standing, and puts the key under the mat. “There,” she says. “They can't say that we left it dirty.”"
      ticks: BROOM
      costs: strain
      to: first_mile
    purse:
      at: village
      text: "It is twenty crowns exactly, and goes into the parish chest as a gift from a well-wisher. You had thought of yourself as all for {order}; it is surprising how near the top {chaos} lies. As the carts move off, the gentleman is having one of the wreckers' boys held upside down."
      ticks: WAX
      costs: [shame, shame]
      to: first_mile
    hooked:
      at: village
      text: "He has the frame on the gatepost at that very moment, and sees it all, beautifully composed. The foreman of the wreckers takes {you} out of the picture with a thatch hook. A boy is sent ahead on a pony, to tell the next parish what is coming."
      costs: hurt
      ticks: PONY
      to: first_mile
    stipend:
      at: village
      text: "He pays at once, and says that it is so refreshing to meet somebody who understands what he is trying to do. The village watches {you} put it away. Nobody says anything, but you are not offered any more cake."
      earns: 12
      to: first_mile
    first_mile:
      at: village
      text: "Nobody looks back, except all of them. His lordship is having the road turfed behind the last cart. The children have found a piece of bell rope, and skip along in front.\n“Bell for the straying, and goose for the white, and the oldest tongue for who's in the right.”\nThey have always sung it. There is nothing in it about bones, but one can't leave people."
      tells: rhyme
      ways:
        - {text: "Take the road to {minding}.", costs: days, to: turf}
    turf:
      text: "The foreman of the turfers catches {you} up. His lordship wants no sign by Sunday that anyone ever lived here, and there is still the well, which keeps showing. He has five shillings for whoever can tell him how to lose it. The village is just out of earshot."
      ways:
        - to: turf_laid
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Tell him what your own landlord did, with a millstone and a rose bush."}
            - {ancestry: Dwarf, text: "Show him the one stone that a dwarf would draw, to drop the lining."}
            - {ancestry: Elf, text: "Name the willow that elves plant, which will drink it in a year."}
            - {ancestry: Gnome, text: "Sketch a gnomish lid, with a pivot and a nymph."}
            - {ancestry: Halfling, text: "Go down in the bucket, as only a halfling could, and bung the spring."}
            - {ancestry: Ogre, text: "Stroll back, and sit on it until it is level."}
        - {text: "Say that you only do cattle.", to: wheel}
    turf_laid:
      text: "It will never be found. At the next halt the oldest woman is passing round a stone bottle that she filled there this morning. She says that it is a comfort to think of it going on without them, and offers {you} the first sip."
      earns: 5
      costs: shame
      to: wheel
    wheel:
      text: "At noon a wheel comes off the leading cart, and bowls away into a pond. It is the third this week. The reeve puts it down to damp, the granddaughter says that perhaps it is a sign to go slower, and the goose boy says nothing. The cart is settling on its axle, with the bell on top."
      ways:
        - {text: "Crawl under, and find the linchpin.", test: [Awareness, Tradecraft, Drive], difficulty: Routine, to: pin, fails_to: pinned, hope: "the cause", worth: 1}
        - {skill: [Athletics, Toughness, Leadership, Handle Animal, Coordination, Warfare, Survival, Ride, Intimidate, Resolve, Drive], text: "Get the cart propped first, and then look.", difficulty: Easy, to: pin, fails_to: pinned, hope: "the cause", worth: 1}
        - {text: "Whittle a new pin, and get on.", to: boundary}
    pin:
      text: "It is lying in the rut, and it has not broken. It has been drawn, like a tooth. On each side of the head is a small, bright, half-moon bite, where something with two jaws took hold. You put it in your pocket, and say that it was damp."
      tells: culprit
      to: boundary
    pinned:
      text: "You have just seen something glint when the cart comes down. The bell says one word, very loud, a foot above your head. When they have dug {you} out, the rut has been trampled by seventy people who were all trying to help."
      costs: hurt
      to: boundary

    # Much Minding
    boundary:
      at: minding
      text: "A notice forbids anyone to be born, fall ill or die beyond this point without visible means. Beside it stand the constables, and {overseer.full}, Overseer of the Poor, who prices people aloud. “That one will be confined within the week: nine shillings. That one's a funeral.” The Overseer reads your licence. “Cattle,” he says. One of the cattle is knitting."
      echoes:
        PONY: "The boy on the pony has been before {you}, and the constables have had time to cut fresh staves."
      diverts: [{needs: ENEMY, to: informed}, {needs: PONY, to: constable}]
      ways:
        - {text: "Maintain that they are a rare breed.", test: [Guile, Disguise, Counterfeit], difficulty: Hard, helped_by: THING, to: passed, fails_to: constable, hope: "a civil word with him"}
        - {text: "Walk the drove straight at the constables.", to: constable, hope: "the road, no day lost, and their dinner money", worth: 2}
        - {text: "Pay him the price of the funeral.", pays: 15, to: passed, hope: "a civil word with him"}
        - {text: "Go round the parish, by the fields.", costs: days, to: window}
    informed:
      at: minding
      text: "Somebody is sitting on the pump, and has been explaining {you} to the parish for an hour. It is {enemy}, {enemy.was}. “That's the one,” says {enemy}, and the first stone is a good shot."
      costs: knock
      to: constable
    constable:
      at: minding
      text: "The head constable spits on his hands. He has five children on this wage, and is paid by the pauper, for each one that he returns across the line."
      fight:
        foe: Night Watchman
        name: the head constable
        danger: hard
        moves: {commits: "He charges, with the stave held like a gate.", fights: "He prods, and says to move along.", falters: "The gander has got him by the calf."}
        habit: drilled
        tell: "He does it as it is set out in the Constable's Companion."
        ground: {text: "Back him on to the spikes round the green", test: [Intimidate, Athletics]}
        helped_by: ALLY
        slow: days
        won: on_the_rates
        fled: turned_back
        lost: turned_back
    on_the_rates:
      at: minding
      text: "He sits down in the road, and the others look at the Overseer. “A wounded constable,” says {overseer}, “is eleven shillings a week.” He calls them off, and writes your name in his ready reckoner, under Losses. The constable's hat has some money in the band, and rolls your way."
      ticks: RECKONER
      earns: 5
      to: window
    turned_back:
      at: minding
      text: "The village is put back over the line, a head at a time. You bring it round by the fields, in the dark, with the geese's beaks tied. One family is found asleep in a barn, and is sent to the house of correction, where there is at least a roof."
      costs: [days, households]
      to: window
    passed:
      at: minding
      text:
        if adrift: "He endorses the licence, and walks a little way beside {you}. He keeps thirty paupers on a rate meant for ten, and eats with them. “Three of yours have had a word with me,” he says. “Two wanted water. The big grey one asked what we allow for seventy. Why, if he has an island?”"
        if rivals: "He endorses the licence, and walks a little way beside {you}. He keeps thirty paupers on a rate meant for ten, and eats with them. “Three of yours have had a word with me,” he says. “Two wanted water. The one who whispers asked which lane is the slowest.”"
        if swans: "He endorses the licence, and walks a little way beside {you}. He keeps thirty paupers on a rate meant for ten, and eats with them. “Three of yours have had a word with me,” he says. “Two wanted water. The small pecked one asked what a poulterer is. Then he was sick.”"
      tells: culprit
      ticks: CROOK
      to: window
    window:
      at: minding
      text:
        if adrift: "The reading room is for ratepayers, but the Fen Intelligencer can be read through the window.\n“A MARROW of forty pounds has been grown at the lock. A CABBAGE FARMER under the sea wall has found nine new springs, slightly salt. THE TURF-CUTTERS held their annual silence, which was well attended. A CURATE, punting on the mere, reports being overtaken by an orchard. He has been given a rest.”"
        if rivals: "The reading room is for ratepayers, but the Fen Intelligencer can be read through the window.\n“CABBAGES are firm, under the sea wall. THE PEOPLE of Long Stopping took barge last Thursday, and were much pitied. THE TURF-CUTTERS held their annual silence, which was well attended. THE MARROW PRIZE was not awarded, the lock-keeper having failed to appear for the first time in thirty years.”"
        if swans: "The reading room is for ratepayers, but the Fen Intelligencer can be read through the window.\n“A MARROW of forty pounds has been grown at the lock. CABBAGES are firm, under the sea wall. A TURF-CUTTER has shown us a potato, which he dug up baked. THE ROYAL SWAN COUNT on the upper fen was over in a morning, the total being none. It is not known where four thousand birds can have got to.”"
      tells: [lane, load]
      to: pound
    pound:
      at: minding
      text: "At the end of the street is the parish pound, and the sexton's mother is in it. She stopped to look at a bonnet, and was taken up as a stray. The pinder says that she is on the licence as a heifer, and that he will let her out when he has had his tea. She has been given hay."
      ways:
        - to: pound_worked
          hope: "4 shillings"
          own:
            - {skill: [Athletics, Coordination, Drive, Handle Animal, Pilot, Resolve, Ride, Skulduggery, Stealth, Survival, Toughness, Tradecraft], text: "Do the pinder's rounds for him, while he drinks it."}
            - {skill: [Bargain, Charm, Disguise, Gamble, Guile, Interrogation, Intimidate, Leadership, Rumor, Warfare], text: "Go round the ratepayers, and collect his arrears."}
            - {skill: [Alchemy, Awareness, Counterfeit, Eavesdrop, Education, Folklore, Heal, Incantation, Navigation, Scrutinize], text: "Go through his pound book, and find what he is owed."}
        - to: pound_out
          own:
            - {knack: strong, text: "Lift the gate off its hinges, and put it back after her."}
            - {knack: quick, text: "Hand her over the wall while he is blowing on his saucer."}
            - {knack: steady, text: "Get in with her, and low, until he cannot stand it."}
            - {knack: glib, text: "Convince him that she has the murrain."}
            - {knack: sly, text: "Change her for a real heifer."}
            - {knack: sharp, text: "Find the place in his own by-laws where it says “horned”."}
            - {knack: uncanny, text: "Look at his milk until it turns."}
        - to: pound_swapped
          own:
            - {carries: [Shoulder Bag, Rucksack, Backpack, Gaff Bag], text: "Offer to carry his coals in it, for her fine."}
        - {text: "Wait until he has had his tea.", to: signpost}
    pound_worked:
      at: minding
      text: "He has never had such a day. He lets her out, and counts your share into your hand, and asks whether you have thought of parish work. She has finished the hay."
      earns: 4
      costs: strain
      to: signpost
    pound_out:
      at: minding
      text: "It is warm work, and she will not be hurried, and goes back for the hay. “Waste not,” she says. She has found a four-leaved clover in it, and sticks it in your hat."
      gains: luck
      costs: strain
      to: signpost
    pound_swapped:
      at: minding
      text: "There is a ton and a half. He watches from the window, with his cup, and at the end is so refreshed that he throws in a twist of what he uses to get bullocks up."
      gains: [salts, salts]
      costs: strain
      to: signpost
    signpost:
      at: minding
      text: "The signpost has three arms, all saying AWAY. A carrier under it explains. By the almshouse and the peat of the Moss, it is four days more to the island. By the Alum Works and along the sea Bank, the same. By the staithe and the river it is five, but sitting down.\n“You'll not get all that lot through in the time, whichever,” he says. “Something'll have to stop behind. There's good homes, if you look.”"
      ways:
        - {text: "Take the heather track, for the Moss.", costs: days, to: alms, wrong_if: {if swans: lane, else: []}}
        - {text: "Take the stubble road, for the river.", costs: days, to: staithe, wrong_if: {if rivals: lane, else: []}}
        - {text: "Take the white road, for the Bank.", costs: days, to: works, wrong_if: {if adrift: lane, else: []}}

    # The Moss lane
    alms:
      at: alms
      text: "Along the south wall of {alms}, eleven old women are being aired. There is a twelfth chair, with a cushion. “Oh, the poor lamb,” says {matron.full}, and tucks the grandmother in. “You aren't taking that bed over the peat? It will cost you a day.” Then, aside: “Nineteen years on her back, with calves like those? I should look at her feet.”"
      tells: calves
      ways:
        - {text: "Leave the grandmother in the twelfth chair.", to: chair, wrong_if: {if rivals: load, else: []}}
        - {text: "Sit down among the old women, and ask the news.", to: widows}
        - {text: "Turn back the foot of the quilt.", to: feet, right_if: calves}
    chair:
      at: alms
      text: "She says that she would not dream of being a burden, and watches to see who agrees. By teatime she has the seat by the fire and a feud. Her granddaughter says that she will follow on in a day or two, and then picks up her cup and comes after all, looking back. The bed goes for hen-coops, and the oxen step out like colts."
      unticks: BED
      ticks: FEATHER
      costs: households
      to: alms_gate
    feet:
      at: alms
      text: "They are muddy, and there are cake crumbs between the toes. “It's a miracle,” she says, “and you're not to tell.” She went to bed nineteen years ago because of a remark about her pastry. She is willing to get up, but she has waited a long time to be begged, and it will have to be done well."
      ways:
        - {text: "Beg, before the whole village.", test: [Charm, Leadership, Guile], to: afoot, fails_to: dies, hope: "one load fewer, and nobody left behind", risk: "her displeasure", worth: 1}
        - {text: "Buy one of her pies, and eat it where she can see.", pays: 6, test: [Toughness, Resolve], difficulty: Routine, to: afoot, fails_to: dies, hope: "one load fewer, and nobody left behind", risk: "her displeasure", worth: 1}
    afoot:
      at: alms
      text: "She lets it go on for a good while. Then she puts back the quilt, and stands, and is found to be the tallest person in the village. “Since you can't manage,” she says. She leaves the bed to the almshouse, and takes the lead, and the oxen have to hurry."
      ticks: FEATHER
      to: alms_gate
    dies:
      at: alms
      text: "She dies. It lasts about ten minutes, and she does it with her eyes on {you}. When she has been brought round with seed cake she has the curtains of the bed drawn, and one family, who always took her part, says that it will go no further with a person like that."
      costs: households
      to: alms_gate
    widows:
      at: alms
      text:
        if adrift: "It comes after everybody's operations. “You could see Overmorrow from here, till the spring. Then it was over there. Sundays it comes in close.” The matron adds that your reeve wrote months ago, to ask how many old people she could take, in case of a disappointment."
        if rivals: "It comes after everybody's operations. “Your other half went by to the river. Same name, anyhow. Not a grey head among them.” The matron adds that the granddaughter has been asking whether people can really die just by deciding to."
        if swans: "It comes after everybody's operations. “Overmorrow's gone white. We thought snow, but it gets up and turns round.” The matron adds that the little boy has asked if she would take three hundred, if they were very quiet, and widows."
      tells: [culprit, load]
      gains: rest
      to: alms_gate
    alms_gate:
      at: alms
      text:
        if swans: "Beyond the gate the peat begins. The turf-cutters have not brought a load for three weeks. Somebody has left a pair of clogs on the stack, with no bottoms to them, and black round the edges. A sunk lane goes off sideways, towards the river."
        else: "Beyond the gate the peat begins. The turf-cutters brought a load on Friday, as usual, and their tracks go home unhurried. A sunk lane goes off sideways, towards the river, and loses a day in doing it."
      ways:
        - {text: "Go out on the Moss.", costs: days, to: {if swans: burning, else: moss}}
        - {only: [swans], text: "Take the sunk lane, and then the barge.", costs: [days, days], to: lock}
    moss:
      only: [adrift, rivals]
      at: moss
      text: "The ground quakes like a custard. Some small, smoked people come out of a ring of huts, and look at a village going by without surprise. They have never had a visitor, and have been saving things up. In the old cutting lies a brown man, with his eyelashes. Whatever is laid there keeps for ever, and they say that there is room for your sacks."
      ways:
        - {text: "Lay the churchyard in the peat.", to: bones_left, hope: "a lighter drove"}
        - {text: "Greet the brown man in the old way.", test: [Folklore, Incantation, Resolve], difficulty: Routine, to: pointing, fails_to: turned_over, hope: "the line of the last day's wading", worth: 1}
        - {text: "Give them ten years' news.", test: [Rumor, Charm], difficulty: Routine, to: butter, fails_to: turned_over, hope: "the bounty for a stranger", worth: 1}
    pointing:
      only: [adrift, rivals]
      at: moss
      text: "You give him a crust, and your name, and ask after nobody. In the morning his arm is out of the peat to the elbow, pointing across the distant mere, with a kink at the wrist. The turf-cutters say to mind the kink. It is where the eels are."
      ticks: WITHIES
      to: oxen
    butter:
      only: [adrift, rivals]
      at: moss
      text: "They are sorry to hear about the King. In return they dig up a butter that was buried by their ancestors, and a crock that was next to it, which they have no use for, since it is only full of yellow counters. There are twenty."
      ticks: WAX
      to: oxen
    turned_over:
      only: [adrift, rivals]
      at: moss
      text: "It is the wrong thing to have said. The turf-cutters go indoors, eldest first. In the morning the brown man has turned over, and is a good deal nearer to where you slept, and there is a cord in his hand that was round his neck."
      costs: fright
      to: oxen
    burning:
      only: [swans]
      at: moss
      text: "The ground is pleasantly warm. The children take off their shoes, and after a while put them on again. Mist is rising, though it is not the weather for it, and there is not a bird anywhere. Then the leading ox goes in to the shoulders, and the hole is red. The Moss has been alight since August, from underneath."
      to: disaster

    # The river lane
    staithe:
      at: staithe
      text: "Feathers lie in drifts in the doorways of {staithe}, where everyone makes pens, pillows or pies. A pen-maker looks over your geese. She keeps hers on a water meadow until they die of old age, and would give twenty crowns for the flock. The only barge takes three loads, and the fourth would have to be fetched."
      ways:
        - {text: "Ask what she would give for one plucking.", to: plucking}
        - {text: "Sell her the geese.", to: sold_geese, wrong_if: {if swans: load, else: []}, right_if: {if swans: [], else: load}}
        - {text: "Go and drink with the eel-men.", to: eelmen}
    sold_geese:
      at: staithe
      text: "They go into the meadow like a congregation. The goose boy tells the pen-maker all three hundred names, and makes her say them back. His mother's household stays to see that she has got them right, but he comes on with {you}, carrying the tar pot, and keeps counting things."
      unticks: GEESE
      ticks: [WAX, FEATHER]
      costs: households
      to: barge
    plucking:
      at: staithe
      text: "She walks round them, pinching. For the wing quills alone she might go as high as the whole fee, if they are as good as you say, and if somebody else holds the gander. He is called Magistrate. He once killed a fox, and kept the body."
      ways:
        - {text: "Talk up the quills.", test: [Bargain, Guile], to: bald, fails_to: bitten, hope: "the twenty crowns", worth: 1}
        - {text: "Hold the gander.", test: [Handle Animal, Athletics], to: bald, fails_to: bitten, hope: "the twenty crowns", worth: 1}
    bald:
      at: staithe
      text: "It takes all evening, and looks like January. The geese come out of it with arms like old men's, and angrier than anything that you have ever seen. The money goes into the parish chest. Nobody need meet the poulterer now."
      ticks: WAX
      to: barge
    bitten:
      at: staithe
      text: "Magistrate has been following the conversation. He takes {you} by the soft part of the arm, walks {you} to the edge of the quay, and passes sentence. The pen-maker says that she has remembered an appointment."
      costs: knock
      to: barge
    eelmen:
      at: staithe
      text:
        if adrift: "It comes out in the ninth round. “Island went by us in the night. Trees and all. Following a buoy, like a calf.” One of them took your reeve down there in spring. He sat two days looking at the water, and came home without a word."
        if rivals: "It comes out in the ninth round. “There's a village camped on the shore, saying its own name over and over. Buried their old folk on the road.” And your whispering woman has been along the quay, offering a brooch to anyone who will go aground."
        if swans: "It comes out in the ninth round. “Can't get near Overmorrow. Broke Wat's arm, and he'd hang if he hit back.” And your boy has been along the quay, asking how far a goose can swim, if it had to get away from somebody."
      tells: [culprit, load]
      costs: strain
      to: barge
    barge:
      at: staithe
      text: "{bargee.full} is wide, tarry and apparently asleep on the tiller. She will take a note of hand for the fare. Her barge is held together by its cargo, and this is its last trip. “Never owned a bit of ground,” she says, after so long that you have started on something else. “Don't know where they'll put me.”"
      ways:
        - {text: "Promise her six feet of the island.", test: [Charm, Scrutinize, Bargain], helped_by: ORDER, to: dinghy, fails_to: bung, hope: "a fourth load in the dinghy", worth: 1}
        - {text: "Go over her seams, as one sailor for another.", ability: Mariner, to: dinghy, hope: "a fourth load in the dinghy", worth: 1}
    dinghy:
      at: staithe
      text: "She opens both eyes. “With a tree?” You say that there are apples. She gets out a dinghy that she has been hiding from the Excise, and the churchyard goes in that, and is towed behind like a duckling. She is going to stay, she says, to keep an eye on the spot."
      ticks: [TILLER, FEATHER]
      gains: households
      ways:
        - {text: "Cast off.", costs: days, to: {if rivals: weir, else: lock}}
    bung:
      at: staithe
      text: "She has been promised things before. She takes the bung out of her pocket, and looks at it, and then hands {you} the bailer. Seventy people who have never been on water sit perfectly still, holding the sides, and you bail for all of them."
      costs: strain
      ways:
        - {text: "Cast off.", costs: days, to: {if rivals: weir, else: lock}}
    lock:
      only: [adrift, swans]
      at: lock
      text: "The lock-keeper comes out through his marrows, with a list of charges. It is a penny a head for cattle, and he does not look closely. Behind him is a boatmen's chapel, with a chart of the mere on its ceiling, and a dry yard with a view of the traffic, where there is room for your sacks. Below here are two days of bends."
      ways:
        - {text: "Leave the churchyard with the boatmen.", costs: days, to: bones_left, hope: "a lighter drove"}
        - {text: "Lie on the chapel floor, and learn the chart.", test: [Navigation, Education, Awareness], difficulty: Routine, costs: days, to: chart, fails_to: crick, hope: "the line of the last day's wading", worth: 1}
        - {text: "Rig every sheet that the village owns.", test: [Pilot, Tradecraft, Coordination], to: sailing, fails_to: towing, hope: "a day saved", worth: 1}
        - {spell: Gust of Wind, text: "Rig the sheets, and fill them yourself.", to: sailing, fails_to: towing, hope: "a day saved", worth: 1}
    chart:
      only: [adrift, swans]
      at: lock
      text: "It was painted for the use of the drowned, and is very clear about the deep places. You have it by heart before the barge is through the gates. Then come the bends, where the same windmill is passed on the left, the right and the left."
      ticks: WITHIES
      to: oxen
    crick:
      only: [adrift, swans]
      at: lock
      text: "You are still lying there, with your hands folded, when two boatmen come in with a lid. It is soon explained. But they had the size right, and all down the bends you keep thinking about it."
      costs: fright
      to: oxen
    sailing:
      only: [adrift, swans]
      at: lock
      text: "Under twelve pairs of sheets, a christening robe and the sexton's drawers, the barge goes through the bends like a cow through a hedge. Somebody starts a song. It is the first time that any of them has gone faster than a goose."
      gains: luck
      to: oxen
    towing:
      only: [adrift, swans]
      at: lock
      text: "The wind takes the village's whole stock of linen, and lays it over the next county. You tow, up to the waist, past the same windmill three times, while twelve housewives tell {you} what each piece was."
      costs: [days, strain]
      to: oxen
    weir:
      only: [rivals]
      at: lock
      text: "The river divides at a post. To the left is the lock, with its shutters closed, and to the right a long, smooth edge with a noise behind it. A good many of the reeds are wearing caps. They stand up, and are thin young men with poles, and they are crying as they push {you} off towards the weir."
      to: disaster

    # The Bank lane
    works:
      at: works
      text: "Beside the six chimneys of {works} stand twelve white cottages, with glass in the windows and nobody in them. The whole village slows down. “Nobody need decide today,” says {master.full}, feeling a child's arm. “Meat on Sundays.” He calls his shifts with a tray, and would give twenty crowns for that bell. Somewhere behind a shed, a great many people are clearing their throats."
      ways:
        - {text: "Sell him the bell.", to: sold_bell, wrong_if: {if adrift: load, else: []}, right_if: {if adrift: [], else: load}}
        - {text: "Keep the bell, and go and talk to his carters.", to: carters}
    sold_bell:
      at: works
      text: "Loud Alice is hoisted into the cote, and will be rung four times a day, which is more than she got at home. The ringer's family stays with her. You can hear her for nine miles afterwards, and at every stroke somebody's head turns to see about the cows."
      unticks: BELL
      ticks: [WAX, FEATHER]
      costs: households
      to: cottages
    carters:
      at: works
      text:
        if adrift: "They have been going round by the hills since spring, at three times the cost. “She's weeping. Put your stick in her and it don't come back.” They know your reeve. He picked out the end cottage months ago, for the day after quarter day."
        if rivals: "They took four tons along the Bank yesterday. “Didn't we see you lot at the mere? No, they'd no old 'uns.” Your young woman with the cup has been asking whether a bed would go up those cottage stairs."
        if swans: "They took four tons along the Bank yesterday. “Overmorrow? You'll want a hat. It's swans, wall to wall.” Your lad has been asking them how he could earn twenty crowns by Sunday."
      tells: [culprit, load]
      to: cottages
    cottages:
      at: works
      text: "Two families have been shown an oven. They are standing in front of it, not saying anything, and the master has gone to get a pen. You ask who had the cottages before. He says that they were not very satisfactory, and has a little tickle, and turns aside with his handkerchief."
      ways:
        - {text: "Get the shed door open.", test: [Stealth, Skulduggery, Athletics], to: shed, fails_to: signed, hope: "to show them why the cottages are empty", worth: 1}
        - {text: "Pick the shed's padlock.", carries: Lockpicks, to: shed, hope: "to show them why the cottages are empty", worth: 1}
        - {skill: [Heal, Alchemy, Scrutinize, Eavesdrop, Interrogation, Education, Rumor, Charm, Guile, Bargain, Awareness], text: "Get a sight of that handkerchief, and hold it up.", difficulty: Routine, to: shed, fails_to: signed, hope: "to show them why the cottages are empty", worth: 1}
    shed:
      at: works
      text: "In the end the whole village files past the shed. Twelve families are lying in it, as white as the cottages, and none is over forty. One of them asks whether the oven still draws. Nobody in your drove speaks of the Works again, and a couple who can still walk come away with it."
      ticks: COUGH
      gains: households
      to: works_gate
    signed:
      at: works
      text: "The foreman takes {you} by the elbow, and shows {you} the vats until it is all over. Both families have made their marks. They come to the gate to wave, in clean aprons, and one of the children already has a little cough, from the excitement."
      costs: [households, households]
      to: works_gate
    works_gate:
      at: works
      text:
        if adrift: "From the yard the Bank runs out to the edge of the sky. Grass is growing in its ruts. Moles are crossing it, in hundreds, all one way. A towpath goes off sideways, towards the river."
        else: "From the yard the Bank runs out to the edge of the sky, dead straight, on broken flint. The goose boy looks at the flint, and starts walking anyone with webbed feet through tar and then through sand."
      ways:
        - {text: "Go out along the Bank.", costs: days, to: {if adrift: breach, else: dyke}}
        - {only: [adrift], text: "Take the towpath, and then the barge.", costs: [days, days], to: lock}
    dyke:
      only: [rivals, swans]
      at: dyke
      text: "There is water on one hand and cabbages on the other, a long way down. Halfway stands a tower, with a notice: IF IN DOUBT, RUN. Its keeper has had nothing to report for thirty years, and would love to be asked about levels. He mows a railed plot for drowned men, and would be glad of your sacks, to fill it out."
      ways:
        - {text: "Leave the churchyard with the drowned men.", to: bones_left, hope: "a lighter drove"}
        - {text: "Ask about levels, and stay to the end.", test: [Resolve, Navigation, Education], difficulty: Routine, to: levels, fails_to: again, hope: "the line of the last day's wading", worth: 1}
        - {spell: [Candlelight, Haunting, Gust of Wind], text: "Give him a small wonder to report.", to: levels, fails_to: again, hope: "the line of the last day's wading", worth: 1}
    levels:
      only: [rivals, swans]
      at: dyke
      text: "By moonrise he is a happy man. He takes {you} up to the roof, and shows {you} the mere, with a line of withies wandering across it. Every third withy, he says, was put in by a liar. He tells {you} which."
      ticks: WITHIES
      to: oxen
    again:
      only: [rivals, swans]
      at: dyke
      text: "You nod off during the great neap of his second year, and go down forty feet of grass into the cabbages. When you have climbed back he begins again, for anyone who missed it."
      costs: knock
      to: oxen
    breach:
      only: [adrift]
      at: dyke
      text: "The water on the left is a yard higher than the steeples on the right. The keeper's tower is empty, and his book says “Higher” on every page. You are reading it when the road ahead sags, like a lip, and a brown tongue comes over it, and then the whole sea starts to go downstairs."
      to: disaster

    # Where the lanes come together
    disaster:
      text: "Seventy people turn round and look at {you}. There is a way through, for about a minute, and it is one cart wide. The last cart has the churchyard on it, and has already begun to tilt."
      ways:
        - {text: "Take them through, carts and all.", test: [Leadership, Drive, Coordination], difficulty: Challenging, to: through, fails_to: swallowed, hope: "to lose nothing", worth: 1}
        - {text: "Cut the last cart loose.", to: cut_loose}
    through:
      text: "You do not remember much, except a wheel going over {you}, and being glad that it was turning. On the far side the reeve counts everybody, and then counts again, and then goes behind a cart. It is evening before anyone can be got to stand up."
      costs: [hurt, days]
      to: oxen
    swallowed:
      text: "It nearly works. The churchyard goes, with its ox, and you go some of the way with it. When you have been fetched out on a rope, two families have turned round and started walking, and do not answer when they are called."
      costs: [hurt, days, households, households]
      unticks: BONES
      ticks: FEATHER
      to: oxen
    cut_loose:
      text: "It takes one stroke. Four hundred years of the village go down together, in their sacks, with the labels on. The sexton says good night to each, by name, and it takes until dark. His family and another will not go on without their people."
      costs: [days, households, households]
      unticks: BONES
      ticks: FEATHER
      to: oxen
    bones_left:
      text: "They are put down in the old order, so that nobody has new neighbours. The sexton says good night to each sack by name. Then he sits down on the last, and gets out his dinner, and you understand that he and his are not coming."
      unticks: BONES
      ticks: FEATHER
      costs: households
      to: oxen
    oxen:
      text: "That night somebody lets the oxen out. You wake to shouting, and the eldest of them is coming through the camp with a tent on its horns, and a hornet under the tent. It is making for the place where the children sleep."
      ways:
        - {text: "Get in its way.", to: ox, hope: "the children, the stores and the village's thanks", worth: 2}
        - {text: "Let it go by, and drag the children clear.", to: trampled}
        - {spell: [King of Beasts, Sooth the Savage Heart], text: "Speak to it, in the name of your god.", to: ox_stands, fails_to: ox, hope: "the children, the stores and the village's thanks", worth: 2}
        - {carries: [Bullwhip, Animalbane], text: "Turn it with your {own}.", test: [Handle Animal, Drive, Coordination], to: ox_stands, fails_to: ox, hope: "the children, the stores and the village's thanks", worth: 2}
    ox:
      text: "It is called Patience, and has pulled for this village for fourteen years without a word. All of that is coming out now."
      fight:
        foe: Maddened Ox
        name: the eldest ox
        danger: hard
        moves: {commits: "It lowers the tent, and comes on.", fights: "It hooks sideways, with a guy rope whistling.", falters: "It treads on the canvas, and kneels."}
        habit: lured
        tell: "When it charges, it cannot see past the tent."
        ground: {text: "Take a turn of the guy rope round a cartwheel", test: [Handle Animal, Coordination]}
        slow: days
        won: ox_stands
        fled: trampled
        lost: trampled
    ox_stands:
      text: "It stops, and shudders, and the hornet walks out and flies away. You get the tent off. It licks your ear, by way of saying that this has never happened before. The children have slept through it all, and their mothers enter {you} on the licence as one of the herd."
      ticks: CROOK
      to: who
    trampled:
      text: "You get the last child by the heel as it goes by. It takes the cooking pots, the meal sacks and one side of a cart, and goes off across the fen, getting smaller. It was one family's whole fortune, and it is the next night before they have brought it back."
      costs: days
      to: who
    who:
      text: "The hurdle was not broken. Its staple was drawn, and so, you find, is every linchpin on the near side. Three people were out of their blankets: the reeve, who says that he was counting; the granddaughter, who was taking the air; and the goose boy, who will not say. If it goes on you will never get there. You can take one of them for a walk."
      ways:
        - {text: "Take the goose boy.", to: {if swans: owned, else: not_boy}, right_if: {if swans: culprit, else: []}, wrong_if: {if swans: [], else: culprit}}
        - {text: "Take the reeve.", to: {if adrift: owned, else: not_reeve}, right_if: {if adrift: culprit, else: []}, wrong_if: {if adrift: [], else: culprit}}
        - {text: "Take the granddaughter.", to: {if rivals: owned, else: not_nurse}, right_if: {if rivals: culprit, else: []}, wrong_if: {if rivals: [], else: culprit}}
    not_boy:
      only: [adrift, rivals]
      text: "He goes back every night for the lame ones, two at a time, and did not want it known that there were any. In the course of accusing him you mention the poulterer. It is the first that he has heard of it. While you are dealing with that, somebody is busy among the carts."
      costs: shame
      to: sabotage
    not_reeve:
      only: [rivals, swans]
      text: "He breaks down at once. He never saw the island: he was taken with fright at the first inn, and drank the expenses. He goes off at night to practise confessing, and has it by heart, and it takes three hours. Meanwhile somebody is busy among the carts."
      to: sabotage
    not_nurse:
      only: [adrift, swans]
      text: "She goes scarlet, and whistles, and a large young man stands up out of a ditch. He is one of the wreckers. He has been following a mile behind, with honourable intentions, and was with her the whole time. While you are being introduced, somebody is busy among the carts."
      to: sabotage
    sabotage:
      text: "In the morning the carts start all together, and sit down all together, like a congregation. There are wheels in every ditch. Somebody has wept on the axles while doing it."
      costs: days
      to: count
    owned:
      text:
        if adrift: "“There's no island,” says {reeve}. “I went in spring, and there was only water. And I came home, and they'd lit a bonfire.” He takes the smith's pincers out of his coat. “If we're a day late, they need never know. They could go on thinking that it was there.”"
        if rivals: "“She said that she'd see it and die,” whispers {nurse}. “She always does what she says.” She takes the smith's pincers out of her apron. “Nineteen years. I don't know what I'd do with my hands. I only wanted us to be a little bit late.”"
        if swans: "“You were going to have us killed,” says {gooseherd}. “We were under the window.” He takes the smith's pincers out of the tar pot. He has had to stand on a bucket to reach the pins. “We thought, if we never got there.”"
      reveals: true
      prompt: "What have you hoped to be too late for?"
      ways:
        - {text: "Find a reason for going on that will bear weight.", test: [Charm, Scrutinize, Leadership], difficulty: Easy, to: mended, fails_to: unmended, hope: "a willing pair of hands", risk: "the village's hearing of it", worth: 1}
        - {text: "Give your keepsake as a pledge that it will come right.", keepsake: true, to: mended, hope: "a willing pair of hands", worth: 1}
        - {text: "Take the pincers, and tell the vestry.", to: unmended}
    mended:
      text: "You say what you can, and some of it may even be true. The pincers go into a ditch. By dawn every pin is back, and greased, and somebody is working like three. You tell the village that it was damp."
      ticks: PINCERS
      to: count
    unmended:
      text: "It gets out. The vestry meets, in its nightshirts, and by the following evening has voted to be very disappointed. There will be no more accidents. But one household will not travel another mile with that person, and leaves, with its hedge."
      costs: [days, households]
      to: count
    count:
      text: "The reeve counts them on to the road, and gets one too few. A small girl has started back, in the night, to tell the cat where they have gone. She has taken a crust and the wrong direction. Her mother is standing quite still, holding a comb, and the fen goes out flat on every side."
      ways:
        - {text: "Cast about for her tracks.", test: [Survival, Awareness], helped_by: BROOM, to: cat, fails_to: dusk_found, hope: "to have her back within the hour", worth: 1}
        - {text: "Have the bell rung, and listen for an answer.", needs: BELL, test: [Eavesdrop, Awareness], difficulty: Routine, to: cat, fails_to: dusk_found, hope: "to have her back within the hour", worth: 1}
        - {text: "Leave her family to look, and march.", to: marched}
    cat:
      text: "She is a mile off, sitting on a sluice, being firm with the cat. It has been following since the first morning, one field behind, so as not to seem to. She rides back on your shoulders, and it walks."
      ticks: WHISKER
      to: market_day
    dusk_found:
      text: "You find a shoe at noon, beside deep water, and do not tell anyone. At dusk you find the other, with her in it, asleep in an eel-man's punt. You have had the whole village wading in line since breakfast, and nobody says a word about the day."
      costs: [days, strain]
      to: market_day
    marched:
      text: "It is the right decision, and you go on explaining why for some miles. For a long time you can hear them behind {you}, calling, on two notes. Then the wind changes. You never learn whether it was because they had found her."
      costs: [households, households, shame]
      to: market_day
    market_day:
      text: "The road ahead goes through a cattle market, in at one gate and out at the other, and anything on a drover's licence must be shown in the ring. There is a prize. The only other way is the old green drove, which is just as short, and has not been used since the murrain, when nine hundred head lay down on it in one night."
      ways:
        - {text: "Go through the market.", to: show_ring, hope: "a prize", risk: "a household sold"}
        - {text: "Take the green drove.", to: green_drove, hope: "help with the loads", risk: "the dead"}
    show_ring:
      text: "The judge has been at the market since five, and at the inn since six. He goes down the line, looking at teeth. The village stands with its eyes lowered, chewing. He stops at the wheelwright's family, who are all the same shade of red, and a butcher in the front row takes out his pencil."
      ways:
        - {text: "Run them down, as bad doers.", test: [Bargain, Guile], helped_by: CROOK, to: unplaced, fails_to: knocked_down, hope: "to get out unsold", risk: "the butcher"}
        - {text: "Trot them round, and go for the cup.", test: [Handle Animal, Leadership, Charm], helped_by: BROOM, to: rosette, fails_to: knocked_down, hope: "8 shillings, and the village's pride", risk: "the butcher", worth: 1}
    unplaced:
      text: "You say that they are all wind and hair, and that the old one kicks. The butcher puts away his pencil. The wheelwright's wife does not speak to {you} for six miles, and then it is to ask what you meant about her hocks."
      to: haul
    rosette:
      text: "They go round twice, with their knees up. It is Best Pen of Five, and anything with a rosette is too dear for the butcher. Nobody in Long Stopping has ever won anything. It is pinned to the leading cart, and a family that had been thinking of dropping out sends to say that it was only resting."
      earns: 8
      gains: households
      to: haul
    knocked_down:
      text: "The hammer falls. They are in the butcher's cart before the wheelwright can find a way of putting it that does not give away the other sixty-five. The butcher has noticed that they are wearing boots, but says that he has bought them, and can use them in the shop."
      ways:
        - {text: "Buy them back.", pays: 6, to: haul, hope: "to keep them", worth: 1}
        - {text: "Let down the tailboard, at the corner.", to: tailboard_down, hope: "to keep them", worth: 1}
        - {text: "Tell them that it is a steady trade.", to: steady_trade}
    tailboard_down:
      text: "They come out like a load of swedes, and scatter up five alleys. You stay to explain to the butcher that they were always wild. He has a steel in his belt, and is used to being argued with by larger animals."
      costs: knock
      to: haul
    steady_trade:
      text: "The wheelwright says that he supposes that it is. He hands down his spokeshave, for whoever has to do the wheels now. The youngest is still mooing, because nobody has told her that she can stop."
      costs: households
      to: haul
    green_drove:
      text: "The grass is very good. Towards evening the oxen move over to one side, to make room, and you notice that there is more breathing than you have a licence for. Nine hundred head are walking with {you}, with the hedge showing through them. They have been waiting sixty years for a drover."
      ways:
        - {text: "Call them on, and drive them to the end of the road.", test: [Resolve, Handle Animal, Folklore], helped_by: CROOK, to: driven_home, fails_to: stampede, hope: "their strength, as far as the gate", worth: 1}
        - {text: "Have everyone look at their feet, and keep walking.", to: eyes_down}
    driven_home:
      text: "You do not know the call, and then you do. They lean into the carts, all nine hundred, and the wheels hardly touch. Everybody rides. At the last gate you count them through, as is proper, and on the other side there is only a field, with the dew coming down."
      gains: [rest, luck]
      to: haul
    stampede:
      text: "Your voice cracks, on what turns out to be the word for wolves. They go through {you} from behind, one after another, for ten minutes. Each is very cold, and is thinking about the same ditch."
      costs: [fright, strain]
      to: haul
    eyes_down:
      text: "It is four miles. Something keeps putting a wet nose in your hand. At the last gate they stop, all together, and you shut it on them, and one of them lows."
      costs: strain
      to: haul
    haul:
      text: "It rains. The last stretch to the shore is the worst, and nobody sings. A cart from the Alum Works draws alongside, with hot pies and a pen, and keeps pace. The smallest children have begun to call the wagon home."
      diverts: [{unless: FEATHER, to: heavy}, {needs: COUGH, to: halt}]
      to: pies
    heavy:
      text: "You still have all four loads, and the oxen have come to the end. They do not lie down. They just stop, with their eyes shut, and the rain runs off them. The reeve says that the vestry has voted on each load in turn, and kept it, and that this is really why they got {you}."
      ways:
        - {text: "Go on by halves, and send back for the rest.", costs: days, to: pies, hope: "to keep everything", worth: 1}
        - {text: "Put the churchyard down by the road.", to: verge}
        - to: in_harness
          hope: "to keep everything, and the day"
          worth: 1
          own:
            - {archetype: [Warrior, Commoner, Ranger], text: "Put on a yoke yourself.", test: [Toughness, Athletics], fails_to: foundered}
            - {archetype: [Academic, Knave, Socialite], text: "Start a rumour that the next parish thinks they can't do it.", test: [Rumor, Guile, Leadership], fails_to: foundered}
    verge:
      text: "You leave them under a thorn tree, in their sacks, with a note. It is not a place. Two families get down and stand beside them in the wet, since somebody must, and are still standing there when the road bends."
      unticks: BONES
      costs: [households, households]
      to: pies
    in_harness:
      text: "One after another they climb down, and take hold of a spoke or a rope. A mangle that everybody has denied is thrown in a dyke. The oxen walk behind, looking embarrassed, and a baby is born on the move, and is put down as being of Overmorrow."
      costs: strain
      to: pies
    foundered:
      text: "It goes well for a mile, with {you} in front. Then the bell's cart finds a soft place, and everyone else lets go. It is the next morning before you and it are both out."
      costs: [knock, days]
      to: pies
    pies:
      text: "The man on the Works cart has taken the cloth off the pies. He does not say anything. He just drives on the windward side. By afternoon one family is walking with a hand on his tailboard."
      diverts: [{needs: COUGH, to: halt}]
      ways:
        - {text: "Stand on a cart, and describe the island.", test: [Leadership, Charm, Folklore], helped_by: [BROOM, CROOK], to: halt, fails_to: tailboard, hope: "to keep them", worth: 1}
        - {text: "Buy every pie that he has.", pays: 8, to: halt, hope: "to keep them", worth: 1}
    tailboard:
      text: "You give it apple trees, and a spring, and a south slope. Somebody asks whether you have seen it. The pies are mutton. When the cart turns off at the next lane there are five more people on it, sitting with their backs to {you}."
      costs: households
      to: halt
    halt:
      text: "At dusk they lay out the new village on the ground, with spoons. Then they go through the old street aloud, house by house, and stop at each thing that has been left. The shore is a day off, and the island a day beyond. A fen woman who is passing reads your hand for nothing. Your Dooming spoke of {omen}, and she says, “Oh, you know about that.”"
      echoes:
        DOOM: "She looks again, and asks whether you would like to sit down."
      ways:
        - {text: "Push on to the shore.", costs: days, to: strand}
        - {text: "Lie up for a day first, and be poulticed.", shaded: {days: "0-4"}, costs: days, to: poultice}
    poultice:
      text: "Every household has its own remedy, and to save ill feeling you are given them all. You lie under goose grease, cobweb, brown paper and a hot brick, and listen to them arguing about whose is working."
      gains: [mend, mend, rest]
      ways:
        - {text: "Go on to the shore.", costs: days, to: strand}

    # Overmorrow
    strand:
      at: strand
      text: "The road goes into the mere, and does not come out. On the last dry yard is a desk, and behind it {commissioner.full}, the Crown's Commissioner of Lapses. She has two stamps, and one is still in its paper.\n“It is a day's wading,” she says, getting on to a pair of stilts. “No carts. With so many children to carry, you can manage one large thing. I am afraid that it is generally the wrong one.”"
      ways:
        - {text: "Swim the geese across.", needs: GEESE, to: {if swans: chosen, else: wrong_geese}, right_if: {if swans: load, else: []}, wrong_if: {if swans: [], else: load}}
        - {text: "Float the bell across, on barrels.", needs: BELL, to: {if adrift: chosen, else: wrong_bell}, right_if: {if adrift: load, else: []}, wrong_if: {if adrift: [], else: load}}
        - {text: "Take nothing but the children.", to: empty_handed, wrong_if: rhyme}
        - {text: "Carry the grandmother across, in state.", needs: BED, to: {if rivals: chosen, else: wrong_gran}, right_if: {if rivals: load, else: []}, wrong_if: {if rivals: [], else: load}}
    chosen:
      text: "It takes the eight strongest people that you have, and a good deal of language. The Commissioner looks at what you have picked, and then at her papers, and then away at the horizon. One of her stilts has begun to tap."
      ticks: BARREL
      to: wading
    wrong_geese:
      only: [adrift, rivals]
      text: "They take to the water like a fleet, and it is the first time all week that anything has been easy. The Commissioner watches them go by. She says that they are very nice geese."
      to: wading
    wrong_bell:
      only: [rivals, swans]
      text: "Loud Alice goes in on six barrels, mouth upward, like a great brown flower, and hums when the ripples touch her. The Commissioner says that she has always been fond of a bell."
      to: wading
    wrong_gran:
      only: [adrift, swans]
      text: "She goes on the shoulders of four men, and steers them by the ears. The Commissioner asks if she is comfortable, and is told not to mind her, for most of a mile."
      to: wading
    empty_handed:
      text: "It is all left on the shingle, with a tarpaulin over it. People keep feeling about them as they go, like somebody who has come out without a hat. But they go quickly, and they are dry above the waist."
      gains: rest
      to: wading
    wading:
      text: "A line of withies wanders off across the water, and some of them are in the right places. The village takes off its boots, ties them round its neck, and goes in up to the knee, holding hands. Something long turns over, out where it is deeper."
      ways:
        - {text: "Go in front, and feel for the causeway.", test: [Navigation, Survival, Awareness], difficulty: Challenging, helped_by: [WITHIES, TILLER], costs: days, to: holm, fails_to: pike, hope: "firm ground", worth: 1}
        - {text: "Follow exactly in the Commissioner's holes.", test: [Coordination, Scrutinize], difficulty: Challenging, helped_by: WITHIES, costs: days, to: holm, fails_to: pike, hope: "firm ground", worth: 1}
    pike:
      text: "The bottom is suddenly not there. You go down among roots, into brown light, and something that has been lying under that withy since the old Queen's time comes over to see what she has sent it."
      fight:
        foe: Old Pike
        name: the old pike
        danger: hard
        moves: {commits: "It comes out of the murk like a thrown log.", fights: "It circles, with a rusty hook in its lip.", falters: "It is distracted by seventy pairs of ankles."}
        habit: rushes
        tell: "A pike is all first bite."
        ground: {text: "Jam a withy across its jaws", test: [Coordination, Survival]}
        opening: false
        won: holm
        lost: hauled_out
    hauled_out:
      text: "The Commissioner hooks {you} out with a stilt, and says that she is not supposed to. You do the rest of the crossing on somebody's front door, looking at the sky, and leaving a thin red line for the others to follow."
      costs: ordeal
      to: holm
    holm:
      at: holm
      text:
        if adrift: "The withies end, at a post with a broken chain on it. There is nothing else. The sun is a hand above the water, and the village stands in the mere with its boots round its neck. Then the fog thins, and half a mile off some apple trees go slowly by. The floods have floated Overmorrow off its bed, and it has gone wild."
        if rivals: "There it is, with its apple trees, and the sun a hand above them. There are people on it. They are thin, and young, and were pulled down for the other end of his lordship's view. “We're Long Stopping,” their leader calls, not very well. “Who are you?” The Commissioner says that there appears to be doubt."
        if swans: "There it is, with the sun a hand above it, and it is white. Then it stands up. A peat fire has driven every swan in the fen to Overmorrow, four thousand of them, and they are the Crown's, and it is hanging to touch one. The noise is like a red-hot anvil going into a pond."
      reveals: true
      diverts: [{unless: BARREL, to: without}]
      ways:
        - {text: {if adrift: "Ring the bell, as for cows.", if rivals: "Get the grandmother to say it.", if swans: "Form up the geese, and give the word."}, test: {if adrift: [Handle Animal, Athletics, Folklore], if rivals: [Charm, Interrogation, Guile], if swans: [Warfare, Handle Animal, Leadership, Intimidate]}, difficulty: Easy, helped_by: PINCERS, to: answered, fails_to: nearly, hope: "the island", risk: "the last of the light", worth: 1}
    nearly:
      text:
        if adrift: "You ring too fast, like a fire, and the island shies. It comes round in a wide curve, and will pass about ten yards off, trailing its chain, and after that it will be dark."
        if rivals: "She says that nobody has asked her nicely in eighty years, and that it has gone clean out of her head. The other village begins to throw windfalls, and then stones."
        if swans: "The geese go in too soon, and in a column, and are rolled up from the left. Only the gander gets through. He is alone on the beach, with the king of the swans standing over him."
      to: without
    without:
      text: "The sun has touched the water. Whatever might have done this properly has not done it, and there is only {you}. The Commissioner has got out the usual stamp, and is holding it as if it were hot."
      ways:
        - {text: {if adrift: "Swim for the chain.", if rivals: "Walk up the beach through the stones, and offer them half.", if swans: "Walk up the beach with your hands behind your back."}, test: [Toughness, Athletics, Resolve], helped_by: ALLY, to: foothold, fails_to: beaten, hope: "a corner of the island", worth: 1}
        - {text: "Tell them that it is over.", to: sandbank, worth: -2}
    beaten:
      text:
        if adrift: "You get a hand to the chain. Forty acres do not notice, and you are taken through a reed bed, a sunken punt and part of an orchard before you think of letting go."
        if rivals: "They have nowhere else, any more than you have. It is a boy of fourteen who does it, with a spade, and he says that he is sorry both times."
        if swans: "It is quite true about the arm. They go on to show that it is also true of the leg, and all the time you keep your hands where the Commissioner can see them."
      costs: [hurt, hurt]
      to: sandbank
    foothold:
      text:
        if adrift: "You get the chain round the post, and yourself round the chain. It tears in two. The larger part goes off into the fog with the apples, and nine wet acres stay."
        if rivals: "You keep walking until they run out of stones. They take the half with the apples, and the name, and you get the half with the rushes."
        if swans: "They break what they can reach, and you do not lift a finger, until even a swan feels that it is being put in the wrong. They let the village have the wet end."
      costs: hurt
      to: most
    answered:
      text:
        if adrift: "Loud Alice has called the cows in for four hundred years. At the third stroke the apple trees stop. At the ninth they turn, and the island comes in across the sunset, shyly, with a bow wave, and puts its nose against the post. The reeve sits down in the water."
        if rivals: "She has the children sent out of earshot. “Her Majesty said, ‘Never mind the horse, you turnips.’” The Commissioner opens a sealed paper, and bows. The other village starts to pick up its bundles, and the grandmother tells it not to be so soft: there is room for two."
        if swans: "What geese do is between birds. They go up the beach in a wedge, three hundred against four thousand, and every one of them has walked here. It takes eleven minutes. The gander comes back with a gold ring that was round somebody's neck."
      to: fee
    fee:
      at: holm
      text: "Twenty yards short, the village comes over shy, and you have to pick somebody up and carry them. The Commissioner counts the households twice. She sets up her desk on the grass, and lights a taper. “There is only the wax,” she says. “Twenty crowns.” A poulterer has rowed out, on the chance."
      diverts: [{needs: WAX, to: granted}]
      ways:
        - {text: "Find something in the grant that says otherwise.", test: [Education, Bargain, Counterfeit], difficulty: Challenging, helped_by: CROOK, to: granted, fails_to: poulterer, hope: "the seal, for nothing", risk: "the geese", worth: 1}
        - {text: "Ask whether she would accept a private seal, and give up your keepsake.", keepsake: true, test: [Charm, Guile], difficulty: Challenging, to: granted, fails_to: poulterer, hope: "the seal, for nothing", risk: "the geese", worth: 1}
        - {text: "Point out that you have brought your own wax.", carries: Writing Kit, test: [Education, Bargain], difficulty: Routine, to: granted, fails_to: poulterer, hope: "the seal, for nothing", risk: "the geese", worth: 1}
        - {text: "Nod to the poulterer.", to: poulterer, worth: -1}
    poulterer:
      at: holm
      text: "He counts it out on the desk, and does his own counting afterwards, into crates. It goes on for most of the night. The goose boy stands by the boat, and says each name as it goes past, and never speaks to {you} again."
      unticks: GEESE
      to: most
    granted:
      text:
        if adrift: "She takes the other stamp out of its paper, and breathes on it. The island is rung in every evening, and is soon quite tame. {reeve} tells the vestry everything, and is re-elected as a punishment. There is an acre with your name on it, and wherever you are, and wherever it is, it is kept weeded."
        if rivals: "She takes the other stamp out of its paper, and breathes on it. {gran} looks at the island, lies down, folds her hands, and after an hour asks what is for supper. The two villages are happily not speaking by spring. There is an acre with your name on it, and both keep it weeded."
        if swans: "She takes the other stamp out of its paper, and breathes on it. The poulterer rows home empty. {gooseherd} digs a pond, and is heard one day to say “I”. There is an acre with your name on it, which is kept very short, and nobody dares to cross it."
      echoes:
        BONES: "The churchyard is laid out in the old order, and people say that it is beginning to look like somewhere."
        WHISKER: "The cat is understood to have chosen the site."
        BROOM: "One woman has swept her plot before there is a house on it."
        TILLER: "The bargee tries her six feet every Sunday, for size."
      ending: triumph
    most:
      text: "The grant is sealed. They have an island, or enough of one, and are too tired to cheer. Whatever was lost on the way gets a field named after it. {reeve} has a roof on every house by the first frost, and still counts under his breath, and stops short. Your acre is at the wet end."
      echoes:
        BONES: "The churchyard gets the only dry corner, and nobody grudges it."
        PINCERS: "Every quarter day somebody sends {you} a linchpin, polished, with no note."
      ending: bitter
    sandbank:
      text: "The Commissioner uses the usual stamp. Then she remarks, to nobody, that the Crown has never owned the sandbank, and goes away without her stilts. They build on legs, and live on eels, in sight of the apples. {gran} says that she cannot be expected to die until she has been on it, and is still alive."
      ending: ruin
    late:
      text: "Quarter day ends while you are looking at the back of an ox, or of somebody doing an ox's work. It is a very fine sunset. The village stops to watch it, and then somebody asks what there is for supper, and you realise that they have all been counting too. There are cottages at the Alum Works."
      ways:
        - {text: "Take them on to the water anyway.", test: [Leadership, Resolve], helped_by: [COUGH, CROOK], to: sandbank, fails_to: hands, hope: "somewhere of their own", risk: "the Works", worth: 1}
        - {text: "Take them to the Works.", to: hands}
    too_few:
      text: "The reeve counts the cooking fires that night, and gets six. He puts it to the vestry that six is very nearly seven, and it is lost, on his own casting vote. Nobody blames {you}. They come up one at a time to say so."
      to: hands
    hands:
      text: "The cottages at the Alum Works are dry, and there is meat on Sundays. For a year or two they go on holding the vestry, and talk of the island as of a relation who has done well. Then the cough starts. Every quarter day somebody sends {you} a cake, and it gets smaller."
      ending: ruin
    death:
      text: "The vestry meets over {you}, with its hats off. It is pointed out that they are already behind, and overloaded, and that you were not from the village. It is put to the vote.\nYou go in a flour sack, with a label. The sexton says good night to {you}, after the others, for thirty-one years."
      ending: death
