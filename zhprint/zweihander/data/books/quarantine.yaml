# Each pair of suspects shares three signs, all shown when they sign the count. The alderman and the
# matron: aniseed, yellow wool, the left hand. The matron and the recorder: pattens, pink tape, height.
# The recorder and the alderman: a whistle, green wax, spectacles.
# The two true signs in the alley are of one pair, so that no one place gives the answer.
# MUD was left after the rain, and WITNESS saw it all by a moon that was not out.
Quarantine:
  truths: [alderman, matron, recorder]
  aim: "Find which keyholder doses the pumps, prove it, and keep the count from passing a hundred."
  scarce: time
  tracks:
    time: {name: Time, boxes: 10, text: "One day and one night. When it is full, the count is a hundred, and it is too late for a warrant.", runs_out: hundred}
  clues:
    MUD: {fits: &innocents {if alderman: [matron, recorder], if matron: [alderman, recorder], if recorder: [alderman, matron]}, misleads: true, exposed_by: after_rain}
    WITNESS: {fits: *innocents, misleads: true, exposed_by: no_moon}
    LID: {fits: &pump {if alderman: [alderman, recorder], if matron: [alderman, matron], if recorder: [matron, recorder]}}
    WINDOW: {fits: *pump}
    FIST: {fits: &elsewhere {if alderman: [alderman, matron], if matron: [matron, recorder], if recorder: [alderman, recorder]}}
    LETTER: {fits: *elsewhere}
    DOCKET: {fits: {if recorder: [alderman, recorder], else: [alderman, matron]}}
    HATCH: {fits: {if alderman: [alderman, recorder], else: [matron, recorder]}}
  legacy:
    allies:
      - needs: BUCKET
        who: laundress
        was: "the captain of the Fire Company in the town of sleepers"
        again: "A bucket is passed to {you} on the road, and you have passed it on before you think. {ally.full}, captain of the Fire Company, says that you have not lost the knack, and that nothing at home will burn."
      - needs: CHALK
        who: clerk
        was: "the clerk who counted the sleepers"
        again: "There is a chalk stroke on each milestone, and at the fourteenth is {ally.full}, who counted the sleepers. She has worked out your chances, and thought that she had better come."
    enemies:
      - needs: HANDCART
        who: glover
        was: "the glover whose aunt you sent to the pest-house"
        again: "A parcel comes, with one black glove in it, beautifully made. It fits. {enemy.full}, the glover, is keeping the other for the funeral."
      - needs: BOATHOOK
        who: bailiff
        was: "the water bailiff whom you shamed at his own door"
        again: "The ferryman will not take {you}, and nor will the next. {enemy.full}, the water bailiff, has a cousin at every crossing, and is coming up by boat."
    thing: {needs: BELL, name: "the plague bell", skills: [Intimidate, Leadership]}
  passages:
    start:
      at: market
      text: "Getting into town cost a penny. Getting out is suspended. It poured from midnight until four, and you spent that time under a cart. Now the man ahead of {you} in the bread queue turns grey, yawns, and lies down on the cobbles. When his hand falls, it clinks. The queue moves up.\nThey call it the pewter. A woman crosses to the blackboard, rubs out 87 and chalks 88. {hook}"
      to: count
    count:
      at: market
      text: "She is {clerk.full}, Clerk of the Count. “Asleep,” she says. “They all are. When that passes a hundred, the cordon burns the town with us in it. I make it tomorrow. But the captain need only burn a plague. A crime he can report.”\nShe lowers her voice. “Somebody doses one pump a night. Last night it was {alley}, at about two. The lids are padlocked, and there are three keys. Here they come, to sign the count. Look at them properly.” She advances {you} six shillings."
      earns: 6
      to: first_key
    first_key:
      at: market
      text: "{alderman.full} chairs the Board of Health. He is stout and cordial, and has to stand on a step to see over the barrel that serves as her desk. “Sssuch a sssad business,” he whistles, through new teeth, and offers {you} an aniseed comfit. He hooks on his spectacles, tucks his yellow muffler out of the ink, and signs with his left hand. There is a blob of green wax on the cuff."
      to: second_key
    second_key:
      at: market
      text: "You hear {matron.full} before you see her: the iron rings of her pattens, on the cobbles. She runs {ward}. She ducks under the awning, reads the small print from a yard off, and pulls off her left mitten, a yellow one, to sign. Her scissors hang from a length of pink tape. “Nobody has died,” she says, on a gust of aniseed. “Write that down.” She goes back to her rushlights."
      to: third_key
    third_key:
      at: market
      text: "{recorder.full} keeps the town's records, and has been bent at the top by forty years of low ceilings. He clinks up in iron-ringed pattens, tied on with pink tape, and refuses a comfit with a shudder. He is all in black. “Ssseventh line, a comma is missssing,” he whistles, with his spectacles an inch from the page. He puts it in with his right hand, signs, and seals the sheet from a stub of green candle."
      prompt: "Which of the three do you hope that it is, and why?"
      to: queue
    queue:
      at: market
      text: "“Bring me two signs that between them fit only one,” says {clerk}, “and I can write a warrant. Do be sure. People will tell you things, and not everything that is lying about was dropped by a poisoner.”\nShe goes back to her street map, which is stuck full of pins. The bread queue is four hundred long, and knows everything. You have a few minutes before the town is properly open."
      echoes: {ALLY: "{ally} is ninth in the queue, having come in yesterday to buy a bootlace, and is being very good about it."}
      ways:
        - {text: "Help her to put the pins in order.", test: [Navigation, Scrutinize, Awareness], difficulty: Routine, to: pins, fails_to: pins_spilt, hope: "the poisoner's route, and her good opinion", risk: "her good opinion", worth: 2}
        - {text: "Listen to the queue.", to: gossip, hope: "what the town knows about all three"}
        - to: porter
          hope: "a friend at the blackboard"
          costs: time
          own:
            - {archetype: [Academic, Ranger], text: "Look at the colour of the old porter who has just dropped."}
            - {archetype: [Commoner, Socialite], text: "Speak up for the old porter who has just dropped."}
            - {archetype: [Knave, Warrior], text: "Get between the bearers and the old porter who has just dropped."}
    pins:
      at: market
      text: "One pin to a sleeper, one pump to a night. It began at the Eel Stairs, by the bottom gate. Then came the tanneries, Goose Lane, and this market, which is half way up. The pump in Ditch End, the lowest of all, has been missed out. Last night's was in {alley}, the highest there is.\n{clerk} looks at the neat row with something like love. “I have never written a false figure,” she says. “But I have been known to drop the chalk.”"
      ticks: CHALK
      tells: uphill
      to: hub
    pins_spilt:
      at: market
      text: "Your sleeve takes out the whole of Goose Lane. {clerk} puts the pins back from memory, saying each name as she does so, and you stand there for all eleven. One of them was four years old. She suggests that you might be more use at a distance."
      costs: time
      to: hub
    gossip:
      at: market
      text: "The Board of Health has not sent out for more than one chop in three weeks. Matron goes about at night with a basket of hair, and has a son in gaol. Early risers catch it most. The recorder smells of garlic, and where does a man get garlic? The Red Lion's regulars are all in perfect health, not having touched water since the spring, and think that it is a judgement on the others."
      tells: drunks
      to: hub
    porter:
      at: market
      text: "The bearers get fourpence a case, and do not look closely. But the man is white, not grey, and his stomach can be heard from here. You say so until they let go of his feet. Somebody finds a crust.\n{clerk} has already drawn the top of a 9. She rubs it out with her thumb. “I have never written a false figure,” she says. “But for some people I might drop the chalk.”"
      ticks: CHALK
      to: hub
    hub:
      at: market
      text: "The streets go off from {market} like the legs of a spider. {clerk} sits at a barrel under the cross, counting something under her breath. A blank warrant lies beside her, with a stone on it."
      diverts:
        - {shaded: {time: "3+"}, unless: FORM, to: summons}
        - {shaded: {time: "6+"}, unless: SMOKE, to: fire}
      ways:
        - {text: "Go to last night's pump, in {alley}.", to: alley, once: true, costs: [time, time], hope: "what was left there, or who saw", worth: 2}
        - {text: "Go to {ward}.", to: ward, once: true, costs: [time, time], hope: "a watchman who grabbed at the poisoner, and a cure", worth: 2}
        - {text: "Go to {hall}.", to: hall, once: true, costs: [time, time], hope: "the town's complaints, and the Board", worth: 2}
        - {text: "Climb to {cistern}, which feeds the pumps.", to: cistern, once: true, costs: [time, time], hope: "a bailiff who sees every keyholder", worth: 2}
        - {text: "Call at {tower}.", to: tower, once: true, costs: time, hope: "a motive, to argue with", worth: 2}
        - {text: "Parley with the cordon at {gate}.", to: gate, once: true, costs: time, hope: "a deputy's badge, and the captain's papers", worth: 1}
        - {text: "Visit {gaol}.", to: gaol, once: true, costs: time, hope: "the matron's son", worth: 1}
        - {text: "Lie down in the barber's back room.", to: barber, once: true, costs: time, worth: -1}
        - {text: "Give {clerk} a name for the warrant.", to: warrant, right_if: proved, hope: "an arrest, which will take Time; there is no coming back"}
    barber:
      at: market
      text: "The barber sews up whatever needs it, and lends {you} his couch. He ties a card to your foot that says ONLY RESTING, and sits by the door with a razor in case the bearers cannot read. “Never had a case from the Red Lion,” he remarks. “Nor anyone else who takes it neat.”"
      gains: [rest, mend]
      tells: drunks
      to: hub

    alley:
      at: alley
      text: "The gutters are still dripping. The pump has been roped off as a precaution, with a gap left so that people can get to it, and a beadle guards the mud. That is as smooth as a plate, but for one thing."
      to: mud
    mud:
      at: alley
      text:
        if alderman: "A line of rings crosses it, each as wide as a cup, left, right, left, with edges as crisp as pastry.\nThe beadle says that nobody may touch the pump without a permit from the Inspector of Pumps, who is asleep in bed forty."
        if matron: "Three drops of green wax lie on top, perfectly clean, without so much as a splash on them.\nThe beadle says that nobody may touch the pump without a permit from the Inspector of Pumps, who is asleep in bed forty."
        if recorder: "An aniseed comfit lies on top, with its sugar still crisp and white.\nThe beadle says that nobody may touch the pump without a permit from the Inspector of Pumps, who is asleep in bed forty."
      ticks: MUD
      ways:
        - {text: "Claim to be the Acting Inspector.", test: [Guile, Intimidate, Leadership], to: lid, fails_to: beadle, helped_by: THING, hope: "a sign under the lid", risk: "being moved on", worth: 2}
        - {text: "Buy a permit from the beadle.", pays: 4, to: lid, hope: "a sign under the lid", worth: 1}
        - {text: "Get the lid up while he is doing his buttons.", skill: [Skulduggery, Stealth, Coordination, Awareness, Tradecraft, Athletics, Disguise, Counterfeit, Survival, Eavesdrop], difficulty: Routine, to: lid, fails_to: beadle, hope: "a sign under the lid", risk: "being moved on", worth: 2}
        - {text: "Ask the beadle who has been inside the rope.", to: rope, hope: "who else was here"}
    lid:
      at: alley
      text:
        if alderman: "The padlock is unscratched. The lid lifts an inch, and shows a gritty grey sludge that glitters. Beside it, well down inside, where nothing could fall unless the lid stood wide open, a candle has dripped. The wax is green."
        if matron: "The padlock is unscratched. The lid lifts an inch, and shows a grey sludge that smells of churchyards. It was put there with a spoon, and levelled. Whoever locked up again shut something in the hasp: a wisp of yellow wool."
        if recorder: "The padlock is unscratched. The lid lifts an inch, and shows a grey sludge, so cold that it aches. It leans towards your finger. Whoever locked up again shut something in the hasp: a snapped end of pink tape."
      ticks: LID
      to: window
    beadle:
      at: alley
      text: "The beadle has waited all his life for somebody to try that. He takes down your particulars, licking the pencil for each letter, and reads them back. He has been here since five, he adds, an hour after the rain left off, and people have been in and out of his rope ever since as if it were a skipping game."
      costs: time
      tells: after_rain
      to: window
    rope:
      at: alley
      text:
        if alderman: "“Nobody,” he says. “Only the night nurse, at six, to fetch a sleeper. You could hear her feet a street off.” He came on at five, and is proud of the mud. The rain had left it beautiful."
        if matron: "“Nobody,” he says. “Only me, at five, tying it up in the dark.” His pocket bulges with candle ends, and he mentions that his wife cleans at {hall}."
        if recorder: "“Nobody,” he says. “Only me, at five, tying it up.” He is sucking something. The Board tips in kind, and his wife has been meaning to see to that pocket."
      tells: after_rain
      to: window
    window:
      at: alley
      text: "Over the glover's shop, looking straight down on the pump, an old lady in a great deal of rouge is studying a hand of cards. You go up. {glover.full} is small and damp, and stands in front of things. “Nobody here is ill and nobody saw anything,” he says. “I sit up with Auntie every night. She is thinking.” A fly walks across her eyelid."
      ways:
        - {text: "Sit down, and lose a hand to the aunt.", test: [Gamble, Charm], to: aunt, fails_to: aunt_wins, difficulty: Routine, hope: "what he saw, and his thanks", risk: "his silence", worth: 2}
        - {text: "Say the word “handcart”.", to: handcart, hope: "what he saw", risk: "an enemy"}
        - {text: "Offer the lady a throw of the dice, for a change.", carries: Gaming Dice, to: aunt, hope: "what he saw", worth: 1}
        - {text: "Pay for a pair of gloves, and a fresh pot of rouge.", pays: 7, to: aunt, hope: "what he saw", worth: 1}
        - {text: "Wish her good day, and leave.", to: hub}
    aunt:
      at: alley
      text: "It ends in a game. The cards are wired to her fingers, and she has nothing above a nine, so that losing takes real skill. When you say that she is too good for {you}, his chin begins to go. She brought him up. He shuts the door, and tells it."
      ticks: QUEEN
      to: glover_tells
    aunt_wins:
      at: alley
      text: "You try to lose, and take every trick. He insists on a return match, for her sake, and then another. At last you lean over to see what she can be holding, and she topples slowly sideways, with a clang. He does not speak to {you} again."
      costs: time
      to: hub
    handcart:
      at: alley
      text: "You do not even say it loudly. He turns his aunt to the wall, so that she need not hear. But it is a thin wall, and the neighbour gets twopence for an address. The wheels are in the alley before he has found his voice, and he talks without taking his eyes off {you}, learning your face."
      ticks: HANDCART
      costs: [shame, time]
      to: glover_tells
    glover_tells:
      at: alley
      text:
        if alderman: "“Two o'clock, black as a boot, and coming down so hard that the mud was boiling. Somebody in a cloak, with the lid up. Then they stood and counted the roofs. Sixty-six, sixty-seven, and it was like a kettle coming on. The charcoal-burner's lot drank first this morning, and there's nothing wrong with them. They've even got it in their teeth.”"
        if matron: "“Two o'clock, black as a boot, and coming down so hard that the mud was boiling. Somebody in a cloak stood in under this sill, sucking something. Smell the curtains: it's like a cough. They wiped the spout afterwards. The mustard-grinder's lot drank first this morning, and there's nothing wrong with them. They have it on everything.”"
        if recorder: "“Two o'clock, black as a boot, and coming down so hard that the mud was boiling. Somebody in a cloak. Clink, clink, like a very small horse on two legs. They bowed to the pump, and waited, as if for change. The herring-packer's lot drank first this morning, and there's nothing wrong with them. They're crusted white with the job.”"
      ticks: WINDOW
      tells: [after_rain, no_moon, remedy]
      to: hub

    ward:
      at: ward
      text: "Grey people lie in rows, in nightcaps, each with a number on one toe. They are all breathing in time. The fever chart has no fever on it. Forty is the Inspector of Pumps, a little man with a permit still behind his ear. Sixty-two is the watchman, who grabbed at the poisoner as he fell.\n{matron} is going down the ward with a sponge, saying good day to every bed. “No visitors,” she says. “And leave their caps alone.”"
      ways:
        - {text: "Offer to turn a whole row for her.", test: [Toughness, Athletics, Heal], to: fist, fails_to: dropped, hope: "a minute with the watchman", risk: "being shown out", worth: 1}
        - {text: "Come back through the wash-house.", test: [Stealth, Disguise], difficulty: Routine, to: caps, fails_to: porters, hope: "the watchman, and her secret", worth: 1}
        - {text: "Present her with your bandages, for the bedsores.", carries: Bandage, to: fist, hope: "a minute with the watchman", worth: 1}
        - {text: "Lay your hand on the watchman, and draw the poison.", only: [alderman, matron], spell: [Expel Poison, Purification], to: woken, fails_to: dropped, hope: "a sleeper fewer", worth: 2}
        - {text: "Stay, and sponge, until she stops noticing.", to: fist, costs: time, hope: "a minute with the watchman"}
    dropped:
      at: ward
      text: "It is like handling a font. A maltster gets away from {you}, rolls off the bed, and rings on the flags like a dropped tray, with your foot underneath. {matron} examines him for dents. She does not examine {you}, but points to a bench by the dispensary, and sets a porter to watch the watchman."
      costs: knock
      to: dispensary
    caps:
      at: ward
      text: "The wash-house is full of sacks, and the sacks are full of hair. You lift a nightcap, and then another. She has shorn the lot. On a nail hangs the account: so many plaits to the wigmaker, so many soup bones from the butcher, so many spoonfuls to each bed. The town has sent her nothing for three weeks but a jar of sweets. You find bed sixty-two."
      ticks: BROTH
      to: fist
    porters:
      at: ward
      text: "You put your hand in a sack, and it is full of hair. When you turn round, the head porter is in the doorway. He would do anything for Matron, and has been hoping to be asked. “Delirious,” he says sadly."
      fight:
        foe: Press Ganger
        name: the head porter
        danger: easy
        moves: {commits: "He whirls the bed strap, buckle outwards.", fights: "He comes on behind a mattress.", falters: "He stops to say “Hush,” for the patients' sake."}
        habit: sags
        tell: "He is used to people who are asleep."
        ground: {text: "Tip the copper over his feet", test: [Athletics, Coordination]}
        slow: time
        won: caps
        fled: hub
        lost: strapped
    strapped:
      at: ward
      text: "You wake strapped to bed ninety, with a cold head. Somebody has stitched {you} very neatly, and had your hair for it. The night nurse undoes the buckles when she comes on, and asks if you would mind going out by the coal hole."
      gains: mend
      costs: time
      to: hub
    woken:
      only: [alderman, matron]
      at: ward
      text: "The grey drains out of him like bathwater. He sits up, says “Halt,” and asks whether he has missed dinner. He remembers nothing but a cloak. A porter is sent running to tell {clerk} to take one off, and the watchman asks if somebody would help with his hand, which has been shut for so long that it has set."
      gains: time
      to: fist
    fist:
      at: ward
      text:
        if alderman: "The watchman's fist is shut like a walnut. You stand it in a basin of warm water, and talk to it, and the fingers come open one at a time with small creaks. He got a good handful, from about the level of somebody's throat or wrist. It is wool, and yellow."
        if matron: "The watchman's fist is shut like a walnut. You stand it in a basin of warm water, and the fingers come open one at a time with small creaks. He has the paper lid of a jar, grey on the underside. It was tied on, in a neat bow, with pink tape."
        if recorder: "The watchman's fist is shut like a walnut. You stand it in a basin of warm water, and it opens on nothing. But the warmth sets him talking in his sleep, and he does both voices. “Halt,” says one. “So sorry,” says the other, “such a small sum,” and it is like a kettle coming on."
      ticks: FIST
      to: dispensary
    dispensary:
      at: ward
      text: "The dispensary is a cupboard. Bed twelve, a physician, was working here when he dropped, and has left a saucer of grey scrapings, a dozen kitchen jars, and a page of notes that ends, “It is evidently”."
      ways:
        - {text: "Finish his experiment.", test: [Heal, Alchemy, Education], to: saucer, fails_to: tasted, hope: "a cure", worth: 2}
        - {text: "Try a leech on the scrapings, and then on each jar.", carries: Bottle of Leeches, to: saucer, hope: "a cure", worth: 2}
        - {text: "Pocket the smelling salts, and go.", to: salts}
    saucer:
      at: ward
      text:
        if alderman: "You try the jars in turn. Salt does nothing, and mustard makes a smell. You are giving up when the burnt end of your spill drops in the saucer, and all round the black speck, in a widening ring, the grey goes clear."
        if matron: "You try the jars in turn. Salt does nothing, and charcoal makes mud. You are giving up when you sneeze over a yellow one, and wherever the dust settles in the saucer, the grey goes clear."
        if recorder: "You try the jars in turn. Charcoal makes mud, and mustard a smell. Your eyes stream, and a tear drops in the saucer. The grey flinches from it, climbs the far side, and tries to get out."
      ticks: SAUCER
      tells: remedy
      to: hub
    tasted:
      at: ward
      text: "There comes a point at which the only thing left is to taste it. Your tongue goes first, and then one arm. You sit on the floor of the cupboard for a good while, having a lovely think about nothing, and a nurse hangs a towel on {you}."
      costs: [strain, time]
      to: hub
    salts:
      at: ward
      text: "They have been tried on every sleeper in the place, and might as well go to somebody who will appreciate them. On your way out you pass a pie, on a shelf, with a gaol ticket stuck in the crust."
      gains: salts
      to: hub

    hall:
      at: hall
      text: "From the street you count seven hats against the blind: the Board of Health is in session. Inside, the complaints box has overflowed into a room. They are dealt with in order, and the usher has reached the spring before last. This week's are on top of a heap higher than the door."
      ways:
        - {text: "Climb the heap.", test: [Coordination, Athletics], to: letter, fails_to: avalanche, hope: "anything about a pump", risk: "losing it", worth: 1}
        - {text: "Raise a breeze, and read them as they go by.", spell: Gust of Wind, to: letter, fails_to: avalanche, hope: "anything about a pump", worth: 1}
        - to: letter
          hope: "anything about a pump"
          worth: 1
          own:
            - {ancestry: Ogre, text: "Reach up, and take the top one."}
            - {ancestry: [Gnome, Halfling, Elf], text: "Walk up it, being light enough."}
            - {ancestry: Dwarf, text: "Drive a shaft, with props, and bring the top down gently.", costs: time}
            - {ancestry: Human, text: "Ask the usher, as one sufferer to another, for his ladder.", test: [Charm, Bargain, Rumor], difficulty: Routine, fails_to: avalanche}
        - {text: "Pay the fee for urgent business.", pays: 5, to: letter, hope: "anything about a pump"}
    letter:
      at: hall
      text:
        if recorder: "“Sirs. I write again about next door's pear tree. Also, some person was at our pump at two on Tuesday morning, reciting sums to it. I threw a shoe. They had stood their light on my whitened step, and it has left a mess like a trodden caterpillar, the same colour too, which will not come off without a hot knife. I am feeling very tired, and will continue tomorr”"
        if matron: "“Sirs. I write again about next door's pear tree. Also, some person was at our pump at two on Tuesday morning, rattling the lid. They stood on my whitened step, and have left it all over rust, in circles, as if I had had the whole street to tea. I am feeling very tired, and will continue tomorr”"
        if alderman: "“Sirs. I write again about next door's pear tree. Also, some person was at our pump at two on Tuesday morning, rattling the lid. Also we have ants. They come for the little white sweets which that person dropped on my step, and which make the whole passage smell like a cough. I am feeling very tired, and will continue tomorr”"
      ticks: LETTER
      to: lobby
    avalanche:
      at: hall
      text: "Two years of ill feeling come down on {you}. It is dark under there, and surprisingly warm. By the time that the usher has found a leg, this week is thoroughly mixed with the winter of the drains, and nothing will ever be found in it again."
      costs: [strain, time]
      to: lobby
    lobby:
      at: hall
      text: "The store book hangs on a string by the stairs. Its last entry is unsigned: 2 KEGS, EMPTY. 1 BARROW, WITH BRAKE.\nAn old doorkeeper sits across the bottom step, rubbing his knees. From behind a pillar an under-clerk is making a noise like a slow puncture. He saw the poisoner, he says, with his own eyes, and it is yours for nothing if you will mention him for the reward."
      ways:
        - {text: "Hear the under-clerk.", to: witness, hope: "a description", worth: 1}
        - {text: "Ask after the doorkeeper's knees.", to: board, hope: "a sight of the Board", worth: 1}
    witness:
      at: hall
      text:
        if alderman: "“Last night, in {alley}, on the stroke of two. I was as near as I am to that pillar, and there was a lovely moon. Cloak and hood. But it blew open, and there was pink tape hanging out, yards of it.” He spells his name for {you}, twice."
        if matron: "“Last night, in {alley}, on the stroke of two. I was as near as I am to that pillar, and there was a lovely moon. Cloak and hood. But they looked up, and it flashed on a pair of spectacles.” He spells his name for {you}, twice."
        if recorder: "“Last night, in {alley}, on the stroke of two. I was as near as I am to that pillar, and there was a lovely moon. Cloak and hood. But it blew open, and there was something knitted, bright yellow.” He spells his name for {you}, twice."
      ticks: WITNESS
      tells: no_moon
      to: hub
    board:
      at: hall
      text: "Nobody has asked in thirty years. You are Any Other Business, and may go up. Six of the Board are hats on mops. {alderman} is seconding himself, in a bass voice, when he sees {you}.\n“They ran away,” he says. “And without a quorum, the bread ration lapses.” He lays eight shillings on the table, and looks at the ceiling. It would be like your {order} to leave them there, and like your {chaos} not to."
      ways:
        - {text: "Leave the money, and take a mop's place for one vote.", to: vote, hope: "to be thought well of"}
        - {text: "Take the money.", to: hush, hope: "8 shillings", worth: 1}
    vote:
      at: hall
      text: "The bread is carried, six to one: he likes to keep it lifelike. The doorkeeper says that it is a wonderful Board for arguing, and that last night the chairman sang. Word gets about that you were civil, and {clerk} hears it."
      ticks: CHALK
      gains: grace
      to: hub
    hush:
      at: hall
      text: "It is entered in the minutes as a grant for the encouragement of visitors. One of the hats abstains. On the stairs you count it again, and it is still eight shillings, and has still come out of the bread."
      earns: 8
      costs: shame
      to: hub

    cistern:
      at: cistern
      text: "At the top of the town, above the last pump, a stone vault covers the spring. Through the hatch in its door you see one plank walk across a great deal of black water. Then you see {bailiff.full}, the water bailiff, who is mossy, short-sighted and complete in himself. “Keyholders only,” he says. Behind him a chain drags, and something large sighs."
      tells: uphill
      ways:
        - {text: "Admire his valves.", test: [Tradecraft, Charm, Folklore], difficulty: Routine, talk_to: bailiff, to: valves, fails_to: shut_out, hope: "who has been here, and a tour of the works", worth: 2}
        - {text: "Hold up something of your own, very close, and call it a key.", keepsake: true, to: valves, hope: "who has been here", worth: 1}
        - {text: "Give him a reason of your own for opening.", skill: [Guile, Intimidate, Leadership, Bargain, Rumor, Interrogation, Education, Warfare, Scrutinize, Pilot, Navigation, Handle Animal], difficulty: Routine, to: valves, fails_to: shut_out, hope: "who has been here, and a tour of the works", worth: 2}
        - {text: "Pull him against the hatch by his beard.", to: beard, hope: "who has been here", risk: "an enemy"}
    shut_out:
      at: cistern
      text: "The hatch shuts. You go round by the lane, where a drain comes out behind a grating, and find that the hinges have been oiled. You have your head and one shoulder in when the chain runs out, fast. He is twelve stone, and on the payroll."
      fight:
        foe: Mastiff
        name: the Corporation's mastiff
        moves: {commits: "He takes the whole length of the drain at a run.", fights: "He tries for a better mouthful.", falters: "The chain brings him up short."}
        habit: lured
        tell: "When he charges, he never thinks of the chain."
        ground: {text: "Lead him twice round a pillar", test: [Coordination, Awareness]}
        talk: {text: "Ask who is a good officer", test: Handle Animal, to: valves}
        slow: time
        won: beard
        fled: hub
        lost: mauled
    mauled:
      at: cistern
      text: "He buries {you}, in a corner of the lane, not very deep. When you have been quiet for long enough he goes back on duty. You walk down the hill with earth in your ears, and people cross the street."
      costs: time
      to: hub
    valves:
      at: cistern
      text: "He shows {you} everything, and introduces the dog. The big wheel shuts off the whole town. “Made by a contrary man,” he says, and shows {you} the trick of it. Every pipe leaks, and has been patched at the town's expense; he has three centuries of plumbers' bills, on a spike. You ask about visitors."
      ticks: VALVE
      to: hatch
    beard:
      at: cistern
      text: "You end with a fistful of moss and bailiff, and explain what you want. In forty years nobody has laid a hand on him or his dog. Some boys have seen it all from the wall, and will be doing it in the street by supper. He answers, and he will not forget."
      ticks: BOATHOOK
      costs: shame
      to: hatch
    hatch:
      at: cistern
      text:
        if alderman: "“One of them came two days back, with a barrow, and asked how fast the main runs. I don't look at faces. It was a valid key. They had to stop inside the door and wipe something, because of the damp. Both sides, with a handkerchief, and then hook it on again.”"
        else: "“One of them came two days back, with a barrow, and asked how fast the main runs. I don't look at faces. It was a valid key. They caught their head a fearful crack on that, going out.” He points at the lintel. It is a good six feet from the ground."
      ticks: HATCH
      to: hub

    tower:
      at: tower
      text: "A card on the door says Closed for Indexing. Through a hatch you can see a great many shelves, half of them bare, and an inch of water on the floor. There is a smell of garlic. {recorder} pushes out a slip: readers must state the exact document required."
      ways:
        - {text: "Fill in the slip.", test: [Education, Folklore, Counterfeit], to: register, fails_to: slips, hope: "the papers of the past month", worth: 1}
        - {text: "Write a better slip than his, in two inks.", carries: Writing Kit, to: register, hope: "the papers of the past month", worth: 1}
        - {text: "Whisper to the lock.", spell: Open Sesame, to: register, fails_to: slips, hope: "the papers of the past month", worth: 1}
        - {text: "Ask, loudly, where he gets the garlic.", test: [Intimidate, Interrogation, Scrutinize], difficulty: Routine, to: sausage, fails_to: slips, hope: "his secret, and his papers", worth: 1}
    slips:
      at: tower
      text: "The reply is a slip with a correction on it. So are the next fourteen. The last says that the office is now shut, and that the reader has been standing in a puddle which is the property of the town."
      costs: time
      to: hub
    sausage:
      at: tower
      text: "The door opens very quickly. His desk is full of army sausage. He lets old rolls down the wall at night, to be made into cartridges, and learns each by heart before it goes. Most of what comes up is left at the orphanage. He gives {you} a foot of it, shuts his eyes, and says that you may look at what you like."
      gains: rest
      to: register
    register:
      at: tower
      text:
        if alderman: "One register has no mould on it. Four hundred houses have been sold in three weeks, at a shilling each, to “A Friend of the Town”. It is marked with a copy of the margrave's order, which pays twelve crowns for each roof burnt, and with the stub of a pass through the cordon: “Bearer only. Request concerning persons who have been useful withdrawn.”"
        if matron: "One register has no mould on it: the court calendar. An assize was set for the very Monday that the first sleeper fell. It had one case, a killing in a taproom. A note has been misfiled behind it: “I saw the drover draw first, and will gladly say so, once I have done my round of the pumps. Inspector.”"
        if recorder: "One roll has no mould on it, and is not quite parchment. It is a lease of the spring, from That Which Was Here, at one sleeper a year. The Tenant shall not salt the premises. The Landlord shall have quiet, shall keep the pipes in repair, and shall not be looked at. Nothing is owed while either is in breach."
      tells: flaw
      to: control
    control:
      at: tower
      text: "The Board of Health has a table at the foot of the tower. It has tried shouting, feathers and mustard on the sleepers, without result, and now needs to know what they do to a person who is awake. There is a fee for each kind of person, and yours has not been ticked off."
      ways:
        - to: control_tried
          hope: "4 shillings"
          own:
            - {ancestry: Human, text: "Take the stool as the Common Man, and be shouted at."}
            - {ancestry: Dwarf, text: "Bare a dwarf's sole to the feather, and then to the rasp."}
            - {ancestry: Elf, text: "Let them look for an elf's pulse, for as long as they like."}
            - {ancestry: Gnome, text: "Have a trumpet blown into one large gnomish ear."}
            - {ancestry: Halfling, text: "Eat the mustard, and, being a halfling, the bread that it came on."}
            - {ancestry: Ogre, text: "Lie down, so that they can get the steps up to your nose."}
        - {text: "Say that you were just dropping off.", to: hub}
    control_tried:
      at: tower
      text: "They go through the whole list, and then again with a witness. The finding is that you are awake. It is the Board's first definite result, and the secretary is quite overcome."
      earns: 4
      costs: strain
      to: hub

    gate:
      at: gate
      text: "A whitewashed line crosses the road. Beyond it are tents, muskets and barrels of pitch. {captain.full} is young and sleepless, and converses through a speaking trumpet. “I should be delighted to call it poisoning,” he booms. “But my form has a box for the poisoner.” Then, as quietly as the trumpet allows, “I did a village last spring. It turned out to be measles.”"
      ways:
        - {text: "Remind him that he may appoint a deputy.", test: [Warfare, Leadership, Education], talk_to: captain, to: badge, fails_to: warning, hope: "a badge, and his confidence", worth: 1}
        - to: badge
          hope: "a badge, and his confidence"
          worth: 1
          own:
            - {social_class: Aristocrat, text: "Establish that you know his aunt."}
            - {archetype: Warrior, text: "Tell him about a bad order that you once obeyed."}
        - {text: "Leave him, and talk to the sentry under the wall.", to: sentry, hope: "who is about at night"}
    badge:
      at: gate
      text:
        if alderman: "A brass badge comes over on a pike, dripping vinegar. As a colleague, you may as well know that he has issued one pass, for dawn tomorrow, under the Board's stamp, which any officer can borrow. “It is for one. No other person, servant or animal. I thought that rather hard.”"
        if matron: "A brass badge comes over on a pike, dripping vinegar. Behind him an old man in a wig is gargling. That is the judge, who means to try the town's one prisoner tomorrow, by shouting. “Unless we burn you, of course. Then prisoners are pardoned, to dig.”"
        if recorder: "A brass badge comes over on a pike, dripping vinegar. As a colleague, you may as well know that the camp's well has gone dry. A wet slate came up in the bucket, saying “Tenants only.” The cook threw his salt at it, and it screamed."
      ticks: BADGE
      tells: {if alderman: flaw, if recorder: remedy}
      to: hub
    warning:
      at: gate
      text: "In the warmth of your argument you put a toe on the whitewash. Everybody gets one warning. It takes a piece out of the gatepost, and the piece takes a piece out of {you}. “I am most awfully sorry,” says the trumpet."
      costs: knock
      to: sentry
    sentry:
      at: gate
      text:
        if recorder or alderman: "“That you, grandad?” calls the sentry. He swaps the recorder sausages for old paper, most nights, on a string. Last night was so black and wet that he could not see the string, and the old man went off at one. The sentry is sorry about tomorrow, and throws {you} up a heel of something."
        else: "“That you, grandad?” calls the sentry. He swaps the recorder sausages for old paper, on a string. Last night was so black and wet that he could not see the string, but the old man sat there until dawn, sneezing. The sentry is sorry about tomorrow, and throws {you} up a heel of something."
      tells: no_moon
      gains: luck
      to: hub

    gaol:
      at: gaol
      text: "The gaoler is number nine, so visits are made at a grating in the street. {son.full}, the matron's son, looks out of it at the level of your boots. He is huge, slow and apologetic, and killed a drover with a stool. On the kerb sits {nurse}, the night nurse, who means to marry him. She is asleep in the ordinary way. There is a stack of clean pie dishes."
      ways:
        - {text: "Take him through it, slowly.", test: [Interrogation, Charm, Scrutinize], difficulty: Routine, to: stool, fails_to: sorry, hope: "what he has not told his mother", risk: "a wasted visit", worth: 1}
        - {text: "See to the nurse's blisters.", test: [Heal, Survival], difficulty: Routine, to: blisters, fails_to: sorry, hope: "a nurse's thanks", risk: "a wasted visit"}
    stool:
      at: gaol
      text:
        if matron: "“He had the knife out before I had the stool. There was only one man saw, that little one who writes permits for the pumps. I've not told Mam, in case she hopes.” You ask about last night. “She was here from one until three,” he says, and goes red to the ears. “She says I'm to wear gloves for the digging. What digging?”"
        else: "“He had the knife out before I had the stool. There was only one man saw, that little one who writes permits for the pumps. I've not told Mam, in case she hopes.” You ask about last night. “She came at one, in all that wet, with the pie. She's doing me a sock.” He shows {you} the sock."
      ticks: PIE
      tells: {if matron: flaw}
      to: hub
    blisters:
      at: gaol
      text: "She wakes to find somebody being kind to her feet, and cries. “None of us ever catches it,” she says. “We drink from the rain butt, it's nearer than the...” She gives {you} a brown bottle out of her apron, and is asleep again before you have the cork in."
      gains: draught
      tells: drunks
      to: hub
    sorry:
      at: gaol
      text: "It goes badly, and the nurse wakes up and says that you are upsetting him. “They're hanging me already,” says {son}, sorry not to be more help. He offers {you} some crust through the bars."
      to: hub

    summons:
      at: market
      text: "The blackboard says 95, and the ninety-fifth is {clerk}'s sister. She wrote the label herself, and it is perfectly legible.\nYou have been asking questions for hours, and your throat is like a flue. Three people notice. A pedlar has a cordial against the pewter, bottled fresh at sunrise. A kind woman has tea, from the first bucket of the day. A man lying outside the Red Lion has something that he says is gin."
      ticks: FORM
      ways:
        - {text: "Take the cordial.", to: cordial, wrong_if: drunks}
        - {text: "Take the gin.", to: gin, right_if: drunks}
        - {text: "Take the tea.", to: tea, wrong_if: drunks}
        - {text: "Go thirsty.", to: thirsty, wrong_if: drunks}
    cordial:
      at: market
      text: "It tastes of liquorice and iron. You ask where he fills the bottles, and he says that he goes to whichever pump has no queue. You get two fingers down your throat in time, or nearly. The ends of them stay grey."
      costs: ordeal
      to: ambush
    tea:
      at: market
      text: "She has had two cups herself, and is yawning as she pours. You catch her, and the pot. Then your own knees begin to feel a long way off, and you walk round and round the market cross until they come back."
      costs: [strain, time]
      to: ambush
    gin:
      at: market
      text: "It has never been near a pump, or a juniper. When you can hear again he is telling {you} that somebody has been filling in a form about {you}, and that in your place he would look behind him."
      ticks: GIN
      to: ambush
    thirsty:
      at: market
      text: "You thank them all, in a croak, and suck a button. It is no doubt wise. By the corner of the cattle pens there are small lights going round the edges of things, and you are not attending as you should."
      costs: [strain, time]
      to: ambush
    ambush:
      at: market
      text:
        if alderman: "A handbell rings, and the street empties. A handcart pulls across the way. The man between the shafts has a docket in his hatband, a mallet and a pot of grey paint. “You look peaky,” he says, and sets the paint down where it will not get spilt. “Hold still, and it's just a nice lie-down.”"
        if matron: "A child says that you are wanted in the dairy yard. It holds a loaf, some blankets and nobody. Then a handbell rings, and the hammering starts. “You can't come out,” says a man with a docket in his hatband, round a mouthful of nails. “It's forty days. I've put you down as done.”"
        if recorder: "Your way lies through the pens, where the pigs from the last fair are awaiting a ruling. A drover rings a handbell, reads something off a docket, and draws a bolt. Lot Fourteen is prize pork, still in ribbons, and has had three weeks to think about it."
      diverts: [{needs: ENEMY, to: informed}]
      to: brawl
    informed:
      at: market
      text: "Somebody is watching from an upper window, with a cushion on the sill. It is {enemy}, {enemy.was}. Being shut in with everyone else, your old acquaintance has been glad to supply a description. A flowerpot arrives, to make sure."
      costs: knock
      to: brawl
    brawl:
      at: market
      text: "The bread queue turns round to watch, without losing its order. Somebody offers threepence on {you}, and finds a great many takers."
      fight:
        foe: {if alderman: Body Snatcher, if matron: Press Ganger, if recorder: Mastiff}
        name: {if alderman: the bearer, if matron: the nailer, if recorder: Lot Fourteen}
        moves:
          if alderman: {commits: "He takes the mallet back over his shoulder.", fights: "He dabs with the brush, at eye level.", falters: "He looks round to see if the paint is all right."}
          if matron: {commits: "He comes over the planks with the claw end foremost.", fights: "He tries to nail a sleeve to the post.", falters: "He swallows a tack."}
          if recorder: {commits: "He lowers his head, and the rosette trembles.", fights: "He hooks sideways at shin height.", falters: "He finds a turnip."}
        habit: {if alderman: flinches, if matron: drilled, if recorder: rages}
        tell:
          if alderman: "He cannot abide getting anything on his apron."
          if matron: "Set, strike, reach for another: he has done four hundred doors."
          if recorder: "He won the rosette for temper."
        ground:
          if alderman: {text: "Run his own handcart at him", test: [Athletics, Drive]}
          if matron: {text: "Tip a butter tub under his boots", test: [Athletics, Coordination]}
          if recorder: {text: "Lead him into the wallow", test: [Coordination, Survival]}
        talk:
          if alderman: {text: "Ask where he will spend it, at a hundred and one", test: Intimidate, difficulty: Challenging, to: talked}
          if matron: {text: "Persuade him that it is the yard next door", test: Guile, difficulty: Challenging, to: talked}
          if recorder: {text: "Scratch him behind the ear", test: Handle Animal, difficulty: Challenging, to: talked}
        helped_by: [GIN, ALLY]
        slow: time
        won: beaten
        fled: bolted
        lost: counted
    beaten:
      at: market
      text: "The queue pays up, grudgingly, and the man who backed {you} hands over a share. The handbell has rolled into the gutter. Nobody will touch it. Its owner says that he only does what is on the docket."
      earns: 3
      ways:
        - {text: "Pick up the bell.", to: belled, hope: "a way of clearing a street, to keep", worth: 1}
        - {text: "Leave it, and get your breath.", to: breather, worth: 1, hope: "steadier nerves"}
    belled:
      at: market
      text: "The handle is still warm from three weeks of other people's bad news. You give it one small shake, and a space opens round {you} that a duke might envy. Its owner sulkily hands over the docket as well."
      ticks: BELL
      gains: luck
      to: docket
    breather:
      at: market
      text: "You sit on a step, and the woman who lost threepence on {you} shows that there are no hard feelings by holding something under your nose. Then you hold out your hand for the docket."
      gains: rest
      to: docket
    talked:
      at: market
      text: "It ends with no more harm done, to the disgust of the queue. The man with the bell sits down on a step, and says that it is not personal, and that he only does what is on the docket. He holds it out."
      to: docket
    docket:
      at: market
      text:
        if recorder: "It is unsigned, on a form that all three officers use, and was left under his door. It is damp. Somebody has laid a thing down on it while the ink was wet, and picked it up again: two small ovals, joined by a bridge. On the back is a sum, which comes to two kegs, and the words “to the top”."
        else: "It is unsigned, on a form that all three officers use, and was left under his door. Every line is smeared, the same way, by the side of a hand that came along behind the pen. A postscript asks for the steepest lane in town to be kept clear tonight, for a barrow."
      ticks: DOCKET
      to: thatcher
    thatcher:
      at: market
      text: "A thatcher fell asleep on the ridge of the corn hall, nine days ago, and has been coming down ever since at about a foot a day. He has reached the eaves. His wife has put out a mattress, and keeps moving it, and has not been to bed herself."
      ways:
        - to: thatcher_caught
          own:
            - {knack: strong, text: "Stand underneath, with your arms out."}
            - {knack: quick, text: "Go up the drainpipe, and take him by the belt."}
            - {knack: steady, text: "Hold the ladder on your shoulders, for as long as it takes."}
            - {knack: glib, text: "Start an argument under him, until the crowd is thick enough to land on."}
            - {knack: sly, text: "Let yourself into the loft, and draw him in through the thatch."}
            - {knack: sharp, text: "Work out where he will land, and drag a hay cart there."}
            - {knack: uncanny, text: "Speak to him in his dream, and have him turn over."}
        - to: thatcher_pegged
          own:
            - {carries: [Dirk, Shiv, Stiletto, Fire-Hardened Spear], text: "Climb up, and peg his smock to the rafter while you tie him on."}
            - {carries: [Military Attire, Leather], text: "Climb up, and buckle him to the gutter with the belt of it."}
            - {carries: Bullwhip, text: "Get a turn of it round his ankle, and make him fast."}
            - {carries: Neck Ruff, text: "Climb up, and tie him on with a yard or two of it."}
        - {text: "Tell her that it wants to go a little to the left.", to: hub}
    thatcher_caught:
      at: market
      text: "He is a big man, and perfectly relaxed. When he has been laid on the mattress she lies down beside him, and is asleep at once, in the ordinary way. A straw doll has fallen out of his hat, and you are told to keep it."
      gains: luck
      costs: strain
      to: hub
    thatcher_pegged:
      at: market
      text: "He will do there until he wakes. You come down by the way that he was going to, and miss the mattress. She gives {you} what she had bought for him."
      gains: draught
      costs: knock
      to: hub
    bolted:
      at: market
      text: "You go through a shuttered stall, a scullery and somebody's last supper. Nobody follows. You would have liked a look at that docket, and you think about it while you wait in a hen house for the bell to go away."
      costs: strain
      to: hub
    counted:
      at: ward
      text: "You wake on the handcart with a number on your toe. It takes {clerk} an hour to strike {you} out, since there is no column for it. She has {you} walk up and down, and say your name, and initial the correction."
      costs: time
      to: hub

    fire:
      at: gate
      text: "At dusk the cordon practises with unlit torches, and one recruit has misunderstood. The almshouse thatch has caught. The Fire Company has been told that putting out the margrave's fire is treason, and stands before it at attention, in tears.\n“Is it the margrave's?” shouts their captain, {laundress.full}, a laundress in a brass helmet. “Will somebody tell me if it's the margrave's!” She keeps looking at the loft."
      ticks: SMOKE
      ways:
        - {text: "Rule that it is a private fire.", test: [Leadership, Education, Guile], helped_by: [BADGE, ORDER], to: private, fails_to: street_burns, hope: "the street, and the Fire Company's help", worth: 2}
        - {text: "Go up into the loft.", test: [Toughness, Athletics, Resolve], difficulty: Routine, helped_by: ALLY, to: loft, fails_to: rafters, hope: "whoever is up there, and her help", worth: 2}
        - {text: "Get a line on the thatch, and pull.", carries: [Grappling Hook, Climbing Rope, Length of Rope], to: private, hope: "the street, and the Fire Company's help", worth: 2}
        - {text: "Leave it. It is only a day early.", to: walked_off, risk: "the Fire Company, and whoever is in the loft", worth: -1}
    private:
      at: gate
      text: "Once one person has done something, it is plainly not the margrave's. Eleven buckets go in like cavalry. Afterwards three long bundles leave the loft, as laundry, and {laundress} hangs a lead fire mark round your neck. “You are now premises!” she says. “Shout, and we attend!”"
      costs: time
      ticks: BUCKET
      to: hub
    loft:
      at: gate
      text: "There are three of them in the straw, grey, uncounted and getting warm. The last has her nose. You slide them down the ladder like coal, and they leave as laundry.\nAs you turn to follow, the smoke stands up in the corner and takes a shape. Your Dooming spoke of {omen}. It looks {you} over, and seems to decide that it has come on the wrong day."
      echoes: {DOOM: "It holds up some fingers. There are not many."}
      ticks: BUCKET
      gains: grace
      prompt: "Whom would you hide in a loft, whatever it did to the count?"
      to: hub
    rafters:
      at: gate
      text: "You have one grey old man by the armpits when the ridge comes down. You both arrive in the street, he without a mark. He is her father. There were two more, and they will not be counted. {laundress} puts {you} out, thoroughly, and for once says nothing at all."
      costs: [hurt, time]
      ticks: BUCKET
      to: hub
    street_burns:
      at: gate
      text: "They want it in writing. You apply to the captain, but the wind is against {you}, and he is very sorry to hear about your goat. By the time that it is straightened out, the street has gone, and the buckets with it. The homeless go to the market, where they are easier to count."
      costs: time
      to: hub
    walked_off:
      at: market
      text: "It lights your way for several streets. Behind {you} a woman's voice, made for roofs, is calling somebody Dad. It goes on for longer than you had allowed for."
      costs: shame
      to: hub

    hundred:
      at: market
      text: "Somehow it is the last hour of the night. {clerk} finds {you}, wherever you have got to, and she has come out without her hat. “One hundred,” she says. “A baby, in Goose Lane. And there is a man on the Eel Stairs who has begun to yawn. There is no more time for paper. Two kegs have gone from the town store, and if one gets into the water, nothing that we have written will matter.”"
      ticks: LATE
      to: where
    warrant:
      at: market
      text: "{clerk} takes the stone off the warrant and dips her pen. It will open one officer's iron box, and there is only the one sheet. The queue has got to its feet, with its bedding round its shoulders, and some of it has brought rope.\n“Go through your signs,” she says. “Leave out any that you would not like to be asked about. Now.”"
      ways:
        - {text: "Name {alderman}, of the Board.", accuses: alderman, to: name_alderman}
        - {text: "Name {matron}, of the pest-house.", accuses: matron, to: name_matron}
        - {text: "Name {recorder}, of the records.", accuses: recorder, to: name_recorder}
    name_alderman:
      at: hall
      reveals: true
      text:
        if alderman: "You find him in a travelling coat, sitting on his box among six hats on mops. “Sssurely not,” he says, and offers the crowd a comfit. He points out that a warrant must state its grounds, and that he drafted the by-law himself. {clerk} waits, with her pen over the space."
        else: "The crowd finds six hats on mops, and one tired man doing the voices so that the bread ration will not lapse. In his box is his key, in a packet sealed by a mayor ten years dead. By the time that you have read the seal, they have got the window open."
      proof: {only: [alderman], to: box, fails_to: unproved}
      to: {if matron or recorder: mob}
    name_matron:
      at: ward
      reveals: true
      text:
        if matron: "She finishes the bed that she is doing. Then she dries her hands, sits down on her iron box, and looks at the crowd until the front of it takes off its caps. “On what grounds?” she says. “And keep your voice down.” {clerk} waits, with her pen over the space."
        else: "In her box is a pawn ticket. Her key has hung in a shop window for two months, and went on soup. But a nightcap has come off in the crush, and then a row of them, and every head is shorn. Somebody's husband has picked up her shears."
      proof: {only: [matron], to: box, fails_to: unproved}
      to: {if alderman or recorder: mob}
    name_recorder:
      at: tower
      reveals: true
      text:
        if recorder: "He reads the warrant twice, standing on his iron box, for the water is now over the bottom shelf. It turns to look at {you}. “The grounds are left blank,” he says, and he sounds almost sorry. “I cannot accept it without grounds.” {clerk} waits, with her pen over the space."
        else: "His key is rusted to its ring, and has not turned in years. The rest of the box is army sausage, got by selling the town's charters over the wall. The crowd has been on quarter rations for three weeks. It breathes in, all together, and starts up the stairs."
      proof: {only: [recorder], to: box, fails_to: unproved}
      to: {if alderman or matron: mob}
    mob:
      text: "You brought these people here, and they have come a long way to be wrong. {clerk} is saying something about procedure, from underneath. It is only a question of who stands in front."
      ways:
        - {text: "Stand in front, and say that the mistake was yours.", test: [Leadership, Resolve, Intimidate], helped_by: [BELL, BROTH], to: owned_up, fails_to: trampled, hope: "an innocent life", worth: 1}
        - {text: "Let them. The captain's form only wants a name.", to: scapegoat, hope: "a prisoner of some kind"}
    owned_up:
      text: "It is the hardest thing that you have ever said, and it has to be repeated for those at the back. They go home in ones and twos. “That was the only sheet,” says {clerk}. “But there are two kegs gone from the town store, and somebody will be out with them tonight. We might still catch them at it.”"
      costs: [time, time]
      to: where
    trampled:
      text: "They go over {you} like a herd through a gap. It does take the edge off them, and your suspect gets away with a broken wrist. {clerk} peels {you} off the boards. Two kegs have gone from the town store, she says, and somebody will be out with them tonight."
      costs: [hurt, time, time]
      to: where
    scapegoat:
      text: "What is left can still walk, and is locked in the drying room until dawn. {clerk} fills in the form, since it is what happened, and does not look at {you}. Two kegs have gone from the town store, she says, to the inkwell. Somebody will be out with them tonight."
      costs: [shame, shame]
      ticks: ROPE
      to: where
    unproved:
      text: "It sounded better in the market. {clerk} writes it down, reads it over, and shakes her head: it will not open a box. Your suspect asks for a moment alone, to get over the insult, and uses the window. Two kegs have gone from the town store, {clerk} says, and you have just hurried them up."
      costs: [time, time]
      to: where
    box:
      text:
        if alderman: "The box holds a wet key, a bundle of deeds, and a claim on the margrave for four hundred burnt houses, complete but for the weather. He bought them at a shilling each. “Twenty years I have served this town,” he says, “and it's worth more as ash. I had it valued.” His butler, he adds, has already gone ahead with the keg."
        if matron: "The box holds a wet key, and a dose book filled in up to tomorrow. No judge will enter a sick town, and if it burns, the prisoners are pardoned to dig. Her son is the only prisoner. “I've been through it every way,” she says. “I've nothing against the rest of you.” The night nurse, who loves him, has already gone with the keg."
        if recorder: "The box holds a key, and a slate that streams with water: “Of the Tenant, sleepers on account.” The spring is rented, from something underneath it, and nobody has paid for three centuries. “It was this or the children,” he says. “I should be glad to be shown an error.” The balance is due tonight, and the keg has gone on by itself."
      ticks: SEAL
      costs: time
      ways:
        - {text: "Ask, gently, what else there is to know.", test: [Charm, Interrogation, Scrutinize], helped_by: {if matron: [BROTH, PIE], else: [BADGE]}, to: confessed, fails_to: dumb, difficulty: Routine, hope: "a confession, and the cure", worth: 2}
        - {text: "Shut a finger in the box.", needs: CHAOS, to: confessed, hope: "a confession", worth: 1}
        - to: confessed
          hope: "a confession"
          worth: 1
          own:
            - {ability: [Menacing Demeanor, Appalling Mien], text: "Say nothing, and let your face do it."}
            - {ability: [Silver Tongue, Meeting of the Minds], text: "Put their side of it, better than they could."}
        - {text: "Go after the keg at once.", to: head_start, hope: "a head start"}
    confessed:
      text:
        if alderman: "He declares an interest. It is greystone, which miners get; they take a burnt crust for it. His butler has gone off with the trunk and the pass, and six footmen who think that they are all going for a drive. “I did ask about the staff,” he says. “But it was extra.”"
        if matron: "She dictates it, and corrects the spelling. It is tomb lichen, and wants something hot and yellow on the tongue. There was a witness who could have cleared her boy, the nurse says, some little man with a book of permits, but she never found out who. She has been too busy on the ward."
        if recorder: "He confesses in numbered paragraphs, and recites the lease. The Tenant is not to salt the premises, on which the Landlord is very sensitive. The Landlord, for its part, has only to keep up the pipes. As he speaks, a drip falls on his head from the town main, as it has for forty years."
      ticks: INK
      tells: [remedy, flaw]
      to: where
    dumb:
      text: "You strike the wrong note, and the face closes like a shop. You try every other note that you have, while a candle burns down. There is a space on the sheet for remarks, and it stays empty."
      costs: [time, time]
      to: where
    head_start:
      text: "You leave the prisoner to {clerk} and two bakers, and take the stairs three at a time. The cold air does {you} good."
      ticks: BOOTS
      to: where
    where:
      at: market
      text: "The sky is getting grey, like everything else. At first light the whole town goes for water, and there is a keg abroad with three hundred doses in it. You have legs for one place."
      ways:
        - {text: "Run to Ditch End, whose pump has never been dosed.", to: ditch_end, wrong_if: uphill}
        - {text: "Run to {cistern}.", to: door, right_if: uphill}
        - {text: "Stay by the market pump, which has the longest queue.", to: market_pump, wrong_if: uphill}
    ditch_end:
      text: "It has never been dosed because it has no handle. You stand and look at it. Far above {you}, at the very top of the town, a light is moving in a building with no windows, and there are four hundred steps between."
      costs: ordeal
      unticks: BOOTS
      to: door
    market_pump:
      at: market
      text: "Nobody comes. You lay your ear to the pump, for company, and hear down the pipe, from a long way uphill, somebody knocking out a bung. You have never run up anything so steep."
      costs: ordeal
      unticks: BOOTS
      to: door
    door:
      at: cistern
      text: "There is a light in {cistern}. Its keeper, {bailiff}, the water bailiff, has been shown a valid key, and stands across the door with a boathook to see that the holder is not disturbed."
      diverts: [{needs: BOATHOOK, to: hooked}]
      ways:
        - {text: "Show him the margrave's badge.", needs: BADGE, to: vault}
        - {text: "Greet him, and ask after the valves.", needs: VALVE, to: vault}
        - {text: "Show him any paper, very close.", test: [Guile, Counterfeit, Bargain], to: vault, fails_to: hooked, difficulty: Routine, hope: "to go in as a friend", worth: 1}
        - {text: "Pay for a season's fishing.", pays: 3, to: vault, hope: "to go in as a customer"}
        - {text: "Put him in the horse trough.", to: trough, hope: "no delay, and an enemy"}
    hooked:
      at: cistern
      text: "He may not look at faces, but he knows a trespasser by the feel. You get past him at the cost of a long furrow down the back, and he calls after {you} that he will be writing to people."
      costs: knock
      ticks: BOATHOOK
      to: vault
    trough:
      at: cistern
      text: "He goes in with his boathook at the slope. He has given his life to the town's water, and has never before been in it. You hear him behind {you}, quite quietly, asking somebody for your name."
      ticks: BOATHOOK
      to: vault
    vault:
      at: cistern
      reveals: true
      text:
        if alderman: "A keg bobs in the town's water with its bung out, and a grey stain is feeling its way towards the main. Across the plank, someone in a travelling coat is unlocking the drain. The footmen wait in a row, with their luggage, and the largest has brought a carriage pole. “This building,” says the coat, “is closed to the public.”"
        if matron: "One plank crosses the whole town's water. At the far end a woman in a nurse's cloak has tipped a keg off a bed trolley, and a grey stain is feeling its way towards the main. “It is a very gentle dose,” she calls. “They won't feel the fire. It's only so that he gets out.” A ward porter is unrolling a strap."
        if recorder: "A keg has rolled along the plank by itself and drawn its own bung, and a grey stain is feeling its way towards the main. Something very large is listening under the surface. Its legal advice is climbing out of the water, two centuries dead and still dressed for court."
      ways:
        - text: {if alderman: "Tell the footmen that they will hang.", if matron: "Tell her who is in bed forty.", if recorder: "Plead that the debt is too old."}
          to: {if matron: telling, else: wasted}
          right_if: {if matron: flaw}
          wrong_if: {if alderman or recorder: flaw}
        - text: {if alderman: "Tell the footmen that the town is full of children.", if matron: "Tell her that the judge is a merciful man.", if recorder: "Ask who has been paying the plumber."}
          to: {if recorder: telling, if alderman: unheard, else: wasted}
          right_if: {if recorder: flaw}
          wrong_if: {if alderman or matron: flaw}
        - text: {if alderman: "Tell the footmen to ask for a look at the pass.", if matron: "Tell her what fire does to a sleeper.", if recorder: "Offer it the cordon instead."}
          to: {if alderman: telling, else: unheard}
          right_if: {if alderman: flaw}
          wrong_if: {if matron or recorder: flaw}
    telling:
      at: cistern
      text:
        if alderman: "It is handed along the row, and each moves his lips at the same place. No other person, servant or animal. Five of them put down their luggage and sit on the coat. The sixth cannot read, and thinks that it is a trick."
        if matron: "The Inspector of Pumps, you say, who saw the drover draw first, and could clear the boy in a sentence, unless he burns. She has sponged him every day. She sits down on the plank. But the porter has been told that it is medicine, and is slow to change a view."
        if recorder: "The Landlord shall keep the pipes in repair, you say, and nothing is owed while it is in breach. All round the vault, in the silence, three centuries of leaks go on dripping. The water drops a foot. Counsel has lost its place, and most of its jaw, but it is paid by the hour."
      ticks: PLANK
      to: plank
    wasted:
      at: cistern
      text: "It is a good speech, and the vault gives it a fine echo. It has been thought of already, and allowed for. While you are making it the stain gains a yard."
      costs: strain
      to: plank
    unheard:
      at: cistern
      text: "You walk out along the plank to say it, with your hands open. It is not what anybody here is afraid of. You have reached the word “besides” when something catches {you} across the ear."
      costs: knock
      to: plank
    plank:
      at: cistern
      text: "The wheel that shuts the main is on the far side. The plank is a foot wide, the water is twelve feet deep, and there is no room to pass."
      fight:
        foe: {if recorder: Drowned Sailor, else: Press Ganger}
        name: {if alderman: the largest footman, if matron: the ward porter, if recorder: the drowned attorney}
        danger: hard
        moves:
          if alderman: {commits: "He couches the pole like a lance.", fights: "He sweeps it along the plank.", falters: "He looks round for his luggage."}
          if matron: {commits: "He spreads both arms, as if to lift a patient.", fights: "He flicks out the buckle.", falters: "He yawns: he has been splashed."}
          if recorder: {commits: "It raises the filing spike in both hands.", fights: "It serves a wet writ, overarm.", falters: "It stops to take instructions."}
        habit: {if alderman: overreaches, if matron: rushes, if recorder: gathers}
        tell:
          if alderman: "A pole that misses takes its owner with it."
          if matron: "He must finish it before the water works."
          if recorder: "It begins with the preliminaries, and there is no end to it after that."
        ground: {text: "Jump on the plank, in time", test: [Coordination, Athletics]}
        helped_by: [PLANK, BOOTS]
        won: wheel
        lost: overboard
    overboard:
      at: cistern
      text: "You go off the plank backwards, and the cold shuts over {you}. Nobody troubles to follow. But the current is drawing {you} somewhere, along with the stain, and you see where: the mouth of the main, six feet down, and about the width of a person."
      costs: knock
      ways:
        - {text: "Turn your back to it, and spread out.", test: [Toughness, Resolve, Athletics], difficulty: Easy, helped_by: BUCKET, to: plugged, fails_to: sunk, hope: "clean water", risk: "the town", worth: 2}
        - {text: "Kick for the steps, and live.", to: burnt, risk: "the town", worth: -2}
    sunk:
      at: cistern
      text: "The water is very cold, and tastes of pennies. You go down past the mouth of the main, and watch the grey slide into it like a cat into a dairy. Something takes {you} by the collar. It is the Corporation's mastiff, who does not allow things in the cistern, and is not gentle."
      costs: [hurt, hurt]
      to: burnt
    wheel:
      at: cistern
      text: "The wheel is as tall as you are, and has forty years of rust on it. The stain is an arm's length from the main. Down in the town, somebody who cannot sleep has begun to work a pump handle."
      ways:
        - {text: "Shout for the Fire Company, and all heave.", needs: BUCKET, test: [Leadership, Athletics, Resolve], difficulty: Easy, helped_by: VALVE, to: shut, fails_to: stuck, hope: "the town's water", worth: 1}
        - {text: "Throw your weight on it.", test: [Athletics, Tradecraft, Toughness], difficulty: Routine, helped_by: [VALVE, ALLY], to: shut, fails_to: stuck, hope: "the town's water", worth: 1}
        - {text: "Dive, and stop the main with your own back.", to: plugged, hope: "the town's water, for certain"}
    stuck:
      at: cistern
      text: "It gives an inch, the wrong way, and kicks like a mule. The main gulps. There is still the mouth of the pipe, six feet down, and about the width of a person."
      costs: strain
      ways:
        - {text: "Dive, and stop it with your back.", test: [Toughness, Resolve], to: plugged, fails_to: sunk, hope: "clean water", risk: "the town", worth: 2}
        - {text: "Save your strength for the fire.", to: burnt, risk: "the town", worth: -2}
    plugged:
      at: cistern
      text: "The whole town's thirst takes hold of your spine. You stay there, with your cheeks blown out, while several things give way. At last somebody overhead thinks of the sluice, and the cistern goes roaring out into the ditch and through the cordon's tents. It takes two people and a spade to get {you} off the pipe."
      costs: [hurt, hurt]
      to: dawn
    shut:
      at: cistern
      text: "It screams, and turns. Somewhere under your feet an iron gate comes down, a hand's breadth ahead of the worst. Outside, the early risers are lining up with their jugs, and are annoyed to be kept waiting."
      to: dawn
    dawn:
      at: gate
      text: "Dawn comes up dry, with a light breeze. {captain}, who commands the cordon, walks to the white line with his form. Behind him the pitch is bubbling. {clerk} has had the blackboard carried down, and beside it, on a door, her sister."
      prompt: "What do you find that you have put in your pocket, in case the town burns?"
      diverts:
        - {needs: ROPE, to: wrong_name}
        - {unless: SEAL, to: caught}
        - {needs: LATE, to: last_number}
      to: spoon
    caught:
      at: gate
      text: "You have no papers, only a dripping story. But the drain picket has stopped somebody with grey hands and a key, and {clerk} is prepared to swear to the keg. The captain asks whether the sleepers can be woken, or anything shown in writing. They cannot. He decides to have heard that they can."
      to: corner
    last_number:
      at: gate
      text: "The captain has the prisoner's name half written when a bearer comes trotting down the street, with the man from the Eel Stairs on his cart. A hundred and one. {clerk} has seen him. She turns to the blackboard, and lifts her hand."
      ways:
        - {text: "Catch her eye.", needs: CHALK, to: chalk}
        - {text: "Keep the captain writing.", test: [Guile, Charm, Intimidate], helped_by: BELL, to: corner, fails_to: burnt, hope: "his signature", risk: "the town"}
    chalk:
      at: gate
      text: "She drops it. It rolls, and she follows it, at a walk, under a cart, where it proves hard to find. She is still there, with her boots sticking out, when the captain blots the last box."
      to: spoon
    spoon:
      at: gate
      text: "The prisoner is handed over in tongs, so far as possible. “That does for the fire,” says the captain. “I suppose that they can be woken? The surgeon says that after today they will begin to set.” There is time to dose them all with one thing. The almshouse cook has brought out what she has."
      echoes:
        SAUCER: "You think of the physician's saucer."
        INK: "You go over the confession in your head."
      ways:
        - {text: "Try mustard.", to: {if matron: wakes, if alderman: no_use, else: no_better}, right_if: {if matron: remedy}, wrong_if: {if alderman or recorder: remedy}}
        - {text: "Try salt.", to: {if recorder: wakes, if matron: no_use, else: no_better}, right_if: {if recorder: remedy}, wrong_if: {if alderman or matron: remedy}}
        - {text: "Try charcoal.", to: {if alderman: wakes, if recorder: no_use, else: no_better}, right_if: {if alderman: remedy}, wrong_if: {if matron or recorder: remedy}}
    wakes:
      at: gate
      text: "For a long time there is only a grey woman on a door, with a dirty mouth. Then a spot of pink appears on the end of her nose, and spreads. She opens one eye, and asks {clerk} who said that she could borrow that collar."
      to: goose
    no_use:
      at: gate
      text: "It goes down, and so do ninety-odd more spoonfuls, all over town. {clerk} holds her sister's wrist and counts. She gets to four thousand before anybody likes to stop her."
      to: corner
    no_better:
      at: gate
      text: "Her sister sighs, and turns a slightly deeper grey. By the time that somebody thinks of trying the other jars, it is the day after tomorrow."
      to: corner

    goose:
      text:
        if alderman: "The captain has to sit down on a drum. By the third day the sleepers are all up, pink and furious, to find the sales of their houses voided. {clerk} washes the blackboard and enters a nought. The town votes {you} its freedom, which entitles {you} to graze one goose."
        if matron: "Every sleeper is up by market day, without a bedsore among them. The Inspector of Pumps clears the matron's son, who visits her at the salt works with a pie. {clerk} washes the blackboard and enters a nought. The town votes {you} its freedom, which entitles {you} to graze one goose."
        if recorder: "The captain strikes his tents. {clerk} drops a bill for three centuries of plumbing into the cistern, and a small slate floats up, saying “Without prejudice.” The sleepers are all returned by Friday, with wet feet. The town votes {you} its freedom, which entitles {you} to graze one goose."
      echoes:
        QUEEN: "Over a shop in {alley}, an old lady wakes, and plays the nine."
        HANDCART: "The glover's aunt comes home without her hair. He does not thank {you}."
        BUCKET: "The Fire Company sees {you} to the gate, and wets {you} as a mark of respect."
      prompt: "What will you call the goose?"
      ending: triumph
    corner:
      text: "The torches go back in their crates, and the gate is opened. Most of the sleepers come round by themselves, over the winter. Nineteen never do. They are stood in the Guildhall, where it is dry, and their families dust them. {clerk} keeps the number in a corner of the blackboard, and stamps your pass without looking up. Her sister is third from the door."
      echoes:
        QUEEN: "The glover's aunt is one who wakes. He sends {you} a pair of gloves, and they fit."
        PIE: "You remember to mention bed forty to the judge, and the matron's son is not hanged."
      ending: bitter
    wrong_name:
      text: "The form is satisfied, and the pitch goes home. The prisoner is marched off to the margrave with one shoe, still trying to explain. Nobody knows how to wake the sleepers, who lie where they are and are dusted. The other two keyholders come to see {you} off. One of them holds your hand for rather a long time, and cannot think what to say."
      ending: bitter
    burnt:
      text:
        if alderman: "By eight the count is three hundred. The captain reads his orders twice, in case they have changed. You last it out in the cistern, with as many as you could carry. The treasury pays a claim for four hundred roofs within the month. When you write to object, it replies that no such town appears on the current list."
        if matron: "By eight the count is three hundred. One prisoner is marched out and pardoned. His mother watches him cross the line, and goes back to sit with her patients. You last it out in the cistern, with as many as you could carry. Two days later a large young man with a spade lifts the trap, and asks whether you knew her."
        if recorder: "By eight the count is three hundred, and the account is ruled off. You last out the fire in the cistern, with as many as you could carry. Something brushes your legs, and takes no interest. When you climb out, a wet slate lies on the step, advertising a vacant site with good water."
      echoes: {CHALK: "{clerk} is one of them. She counts the rest, over and over, and it is always fourteen."}
      ending: ruin
    death:
      text: "{clerk} comes to look at {you}, and holds a spoon to your lips for longer than is usual. You are not grey, and you are not asleep, so you do not count. There is a column for that. She enters {you} in it, in her best hand, and then stands for a moment with the chalk, wondering whom else she can ask."
      ending: death
