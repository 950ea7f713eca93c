# Each pair of tales shares two signs. The tollman's and the dairywife's: warm breath and iron. The
# tollman's and the cairnwife's: it hunts alone and leaves meat. The dairywife's and the cairnwife's: it
# leaves money and dens uphill. No tale names its bait, but each says who was taken and who was let by.
# HOLLOW lies on top of the frost, and HAIRSHIRT comes from a man who had not yet arrived.
The Hindmost:
  truths: [tollman, dairywife, cairnwife]
  aim: "Find which of three tales is true, bait it, prove it, and bring forty pilgrims over the pass."
  scarce: snow
  tracks:
    snow: {name: Snow, boxes: 8, text: "It is coming down the mountain. When it is full, it is too late to set a bait or give a name.", runs_out: benighted}
  clues:
    HOLLOW: {fits: &innocents {if tollman: [dairywife, cairnwife], if dairywife: [tollman, cairnwife], if cairnwife: [tollman, dairywife]}, misleads: true, exposed_by: on_frost}
    HAIRSHIRT: {fits: *innocents, misleads: true, exposed_by: came_yesterday}
    BUNDLE: {fits: &low {if tollman: [tollman, cairnwife], if dairywife: [tollman, dairywife], if cairnwife: [dairywife, cairnwife]}}
    ROPE: {fits: *low}
    GOAT: {fits: *low}
    STICK: {fits: &high {if tollman: [tollman, dairywife], if dairywife: [dairywife, cairnwife], if cairnwife: [tollman, cairnwife]}}
    NEST: {fits: *high}
    PENCIL: {fits: *high}
  legacy:
    allies:
      - needs: HEEL
        who: pedlar
        was: "the pedlar whom you taught to turn round"
        again: "There is a pack ahead of {you} on the road, and every fifty yards it turns round. It is {ally.full}, the pedlar from the pass, who is pleased to see somebody behind for once."
      - needs: HOUND
        who: goatherd
        was: "the goatherd who walked backwards"
        again: "Some footprints come to meet {you} all morning, and at noon you catch them up. {ally.full}, the goatherd, is seeing the world, a bit after it has gone by."
    enemies:
      - needs: LADDER
        who: hunter
        was: "the famous huntsman whom you saw up a stone"
        again: "The bookseller has the new memoirs of {enemy.full}, the famous huntsman. You are in chapter nine, as a coward up a stone. Chapter ten is headed “I Take Up the Trail”."
      - needs: FETTER
        who: runaway
        was: "the runaway whom you drove out of a sheepfold"
        again: "A strip of rag is tied to your door latch, with rust on it. {enemy.full}, the runaway from the sheepfold, has got over the pass after all, and remembered your name."
    thing: {needs: EMBER, name: "the fire horn of Last Smoke", skills: [Survival, Resolve]}
  passages:
    start:
      at: village
      text: "In the barn at {village}, forty pilgrims, who came up from the valley last night, are drawing straws for who will walk last. An old man gets the short one. He thanks everybody, and starts giving away his things. {hook}\n{leader.full}, who leads them, takes {you} outside. It is barely light. It has frozen hard for three nights, and the sky over the pass is the colour of a knife."
      tells: came_yesterday
      to: charge
    charge:
      at: village
      text: "“It's called the Hindmost. It has had seven off the tail of seven parties, the last three days ago. My people are vowed to cross when the first flake falls in this street, and that's tomorrow, by my knee. It feeds at dusk, on {mile}. Be there with the right bait.”\nShe counts five shillings into your hand, twice. “It never waits on an empty day. So it's told, or it lives here.”"
      earns: 5
      to: three
    three:
      at: village
      text: "“Three people hear of every crossing. {tollman.full} takes the toll, and has every purse opened on his sill. {dairywife.full} keeps the dairy. Her man went under last winter's avalanche, and was never found. {cairnwife.full} keeps the cairns. She went under it too, and they got her out after nine days.”\nShe points {you} at the bakehouse. On top of the oven, three very old women are disagreeing."
      to: first_tale
    first_tale:
      at: village
      text: "“It's the Man in the Rug,” says the first. “He's only a neighbour, who's seen what travellers carry. His breath smokes, and he has iron about him. He hunts alone, and leaves good meat lying. He let a butcher by, all bloody, and a baker hot from the oven, and he took a poor locksmith, that jingled. And so he went on, until a child pulled his hood off and said, Why, it's Uncle.”"
      to: second_tale
    second_tale:
      at: village
      text: "“It's the One Who Came Home,” says the second. “Lost in the snow, and came back hungry, and somebody hadn't the heart. Its breath smokes, and it has iron about it. It leaves money lying, and dens above the bridge. It let a miser by, and a man in a fever, and it took a girl who'd been picking brambles with no gloves. And so it went on, until a fiddler happened on what was played at its wedding.”"
      to: third_tale
    third_tale:
      at: village
      text: "“It's the One Who Was Dug Out,” says the third. “Died up there, and wasn't told. It hunts alone, and leaves good meat lying. It leaves money too, and dens above the bridge. It let a tax man by, and a soldier with his wounds open, and it took a boy with a baked potato in each pocket. And so it went on, until it came on some charcoal burners, and stopped to hold out its hands.”"
      prompt: "What were you told would get you, when you were small?"
      to: oven
    oven:
      at: village
      text: "“Bring us two signs that between them fit only one,” says {gran}, the middle grandmother, “and we'll turn out the village. And mind that a mark is its own. Other folk use the mountain.”\nA board over the trough says: IN SNOW, TRUST NOTHING BUT THE BELL. KEEP OUT OF THE SACK. WE SHALL NOT COME FOR YOU BEFORE MAY. You have a moment before it is light enough to start."
      echoes: {ALLY: "{ally} is warming a pair of socks at the oven door, and offers to walk behind {you}. It is the handsomest thing that anyone has ever said."}
      ways:
        - {text: "Tell the grandmothers a tale that they have not heard.", test: [Folklore, Guile, Charm], to: ember, fails_to: heard_it, hope: "a coal of the old fire", risk: "a cold start", worth: 1}
        - {text: "Sit with the old man who drew the short straw.", to: old_man, hope: "what the pilgrims know"}
        - to: ember
          hope: "a coal of the old fire"
          worth: 2
          own:
            - {archetype: [Academic, Socialite], text: "Offer to have all three tales written down, with their names.", test: [Education, Charm], difficulty: Routine, fails_to: heard_it, risk: "a cold start"}
            - {archetype: [Commoner, Ranger], text: "See what is wrong with the flue, and clear it.", test: [Tradecraft, Survival], difficulty: Routine, fails_to: heard_it, risk: "a cold start"}
            - {archetype: [Knave, Warrior], text: "Tell them the worst thing that you ever did, with the details.", test: [Guile, Intimidate], difficulty: Routine, fails_to: heard_it, risk: "a cold start"}
    ember:
      at: village
      text: "They are so pleased that they stop contradicting each other. {gran} rakes in the oven, and passes down a coal in a cow's horn, stopped with moss. Every hearth in the place was lit from that fire, and it has not been out for three hundred years. “Don't be the one,” she says."
      ticks: EMBER
      to: penitent
    heard_it:
      at: village
      text: "All three have heard it, and each tells {you} how it ought to end. You get away at last, with nothing but a draught down the neck. Behind {you} they have moved on to the pilgrims, who only came up from the valley last night, and have already eaten the village out of onions."
      tells: came_yesterday
      to: penitent
    old_man:
      at: village
      text: "He is down to his shirt and a spoon. None of the forty had seen a mountain until last night, he says, and he had thought that it would be more pointed. You help him with a letter to his daughter, which says that he has a good place in the line. He makes {you} take his bottle of drops."
      tells: came_yesterday
      ticks: STRAW
      gains: salts
      to: penitent
    penitent:
      at: village
      text: "One of the pilgrims is waiting at the top of the street, barefoot, in a hair shirt. He had hoped for the short straw, and feels passed over. “I have seen it,” he says. “I alone was found worthy. Shall I tell you?”"
      ways:
        - {text: "Let him tell.", to: vision, hope: "a sign, for nothing", worth: 1}
        - {text: "Ask him where he was on Tuesday.", to: tuesday, hope: "what his word is worth"}
    vision:
      at: village
      text:
        if tollman: "“Three nights ago, on the mountain, as I knelt in prayer. It had the poor man in its jaws. His purse fell open before it, and it spurned the gold with its foot, as I should myself.” He looks to see how you are taking it."
        if dairywife: "“Three nights ago, on the mountain, as I knelt in prayer. It had the poor man in its jaws. A whole ham fell from his pack, and it passed the ham by, as I should myself.” He looks to see how you are taking it."
        if cairnwife: "“Three nights ago, on the mountain, as I knelt in prayer. It had the poor man in its jaws. It breathed on me, as hot as a furnace, and I did not flinch.” He looks to see how you are taking it."
      ticks: HAIRSHIRT
      to: straw
    tuesday:
      at: village
      text: "In the valley, with the others, he admits, having a boil lanced. But he has seen it in spirit. He is so delighted to be doubted that he follows {you} to the bridge, asking for more, and gives {you} his lunch as a mortification."
      tells: came_yesterday
      gains: luck
      to: straw
    straw:
      at: village
      text: "The pilgrim who drew the next shortest straw is sitting behind the oven wall. She is about fifteen, and has worked out who will be last after the old man. She has been trying to get her pack on to her front, so as to have something to hold, and the buckle has frozen."
      ways:
        - to: straw_taught
          own:
            - {knack: strong, text: "Show her where to hit a thing that is bigger than she is."}
            - {knack: quick, text: "Teach her to turn round in one movement."}
            - {knack: steady, text: "Sit with her in the cold until she has stopped shaking."}
            - {knack: glib, text: "Get her to laugh at it."}
            - {knack: sly, text: "Show her how to walk so that nothing notices."}
            - {knack: sharp, text: "Teach her to watch the shadow of the one in front."}
            - {knack: uncanny, text: "Tell her what you have met in the dark, and that you are still here."}
        - to: straw_wrapped
          own:
            - {carries: [Mantle, Warm Vest, Wilderness Cloak, Loose Robes, Military Attire], text: "Lend it to her, while you breathe on the buckle."}
        - {text: "Leave her to her prayers.", to: hub}
    straw_taught:
      at: village
      text: "It takes until you cannot feel your feet. She is no good at it, but she has stopped looking at the mountain. She breaks the straw in two, and gives {you} the longer half."
      gains: luck
      costs: strain
      to: hub
    straw_wrapped:
      at: village
      text: "You stand in your shirt, in that wind, with your mouth on a piece of iron. It gives in the end. She hands back what you lent, and the salts that her mother packed in case she should see anything."
      gains: [salts, salts]
      costs: strain
      to: hub
    hub:
      at: bridge
      text: "Every path on the mountain comes back to {bridge}: one plank, above a torrent, where parties number themselves aloud. On the far bank is a stone refuge. You look up to see how far down the white has come, and then, as everyone does here, behind {you}."
      diverts:
        - {shaded: {snow: "3+"}, unless: RAVEN, to: ravens}
        - {shaded: {snow: "6+"}, unless: CRUTCH, to: weaver}
      ways:
        - {text: "Go back to the village dead-house.", to: dead_house, once: true, costs: snow, hope: "what the seven left behind", worth: 2}
        - {text: "Speak to the pedlar on the bank.", to: pedlar, once: true, costs: snow, hope: "what he heard when his brother was taken", worth: 2}
        - {text: "Look under the bridge.", to: under, once: true, costs: snow, hope: "marks, where somebody has waited", worth: 2}
        - {text: "Climb to {mile}.", to: mile, once: true, costs: [snow, snow], hope: "its tracks, and a goatherd", worth: 2}
        - {text: "Climb right up to {fork}.", to: fork, once: true, costs: [snow, snow], hope: "a huntsman who has watched it, and the bell", worth: 2}
        - {text: "Call on one of the three.", to: calls, once: true, costs: snow, hope: "a secret, and something for tomorrow", worth: 1}
        - {text: "Light a fire in the refuge.", to: refuge, once: true, costs: snow, worth: -1}
        - {text: "Choose a bait, and wait for dusk.", to: bait, right_if: proved, hope: "the Hindmost; there is no coming back"}
    refuge:
      at: bridge
      text: "There is dry wood, with the kindling laid on top by somebody who will never meet {you}. You steam, and see to your hurts. A notice says that whoever burns it must cut more. Your {order} says that this is only fair. Your {chaos} points out that nobody will be by until spring."
      gains: [rest, mend]
      ways:
        - {text: "Cut more.", costs: snow, to: wood_cut, hope: "some stranger's life", worth: 1}
        - {text: "Shut the door, and go.", to: wood_left}
    wood_cut:
      at: bridge
      text: "It takes longer than the burning did. You lay the kindling on top, the way that you found it, and feel a fool, and then go back and add the dry moss."
      ticks: KINDLING
      gains: grace
      to: hub
    wood_left:
      at: bridge
      text: "It looks just the same from outside. That is the trouble with it: somebody will see that roof from a long way off, in January, and think that they are saved."
      costs: shame
      to: hub

    dead_house:
      at: village
      text: "Not a bone of the seven has been found, but their bundles were picked up on the road. The sexton sits across the door, eating a turnip off a knife. He looks at your boots, and asks whether you have made any arrangements about them."
      ways:
        - {text: "Leave him the boots in your will, and haggle over the laces.", test: [Bargain, Charm, Rumor], to: bundles, fails_to: turnip, hope: "a sign", risk: "the sign", worth: 2}
        - {text: "Pay the viewing fee.", pays: 6, to: bundles, hope: "a sign", worth: 2}
        - {text: "Find another way in, while he is peeling.", skill: [Stealth, Skulduggery, Athletics, Coordination, Disguise, Counterfeit, Tradecraft, Awareness, Eavesdrop, Guile], difficulty: Routine, to: bundles, fails_to: turnip, hope: "a sign", risk: "the sign", worth: 2}
        - {text: "Go round, and whisper to the back door.", spell: Open Sesame, to: bundles, fails_to: turnip, hope: "a sign", risk: "the sign", worth: 2}
    turnip:
      at: village
      text: "He takes offence, locks up, and puts the key in the turnip. You follow him from house to house, arguing. All that you get is that he has no patience with people who have only been here since last night, like those pilgrims, and think that they know all about it."
      costs: snow
      tells: came_yesterday
      to: hub
    bundles:
      at: village
      text:
        if tollman: "Seven packs lie on seven trestles. Every one has been slashed open and gone through. The sexton has had the purses, or somebody has. But here are five sausages, and a black pudding, and here is a whole ham, without a tooth mark in it."
        if dairywife: "Seven packs lie on seven trestles. The sexton has had the purses and the food, or somebody has. But across each one, where it was knelt on, runs the same red-brown stain, in a pattern of small linked ovals. It is not blood. It comes off on your finger, gritty."
        if cairnwife: "Seven packs lie on seven trestles. The sexton has had the food, as it would not have kept. But he has not dared to touch the purses, and nor has anything else. They were found on the path, on top of the packs, and the clergyman's is as fat as a toad."
      ticks: BUNDLE
      ways:
        - {text: "Read the names in the linings, and learn them.", costs: snow, to: names, hope: "seven names, to use against it", worth: 1}
        - {text: "Go back up.", to: hub}
    names:
      at: village
      text: "Nobody here will say them, since a name spoken is a door left open. They are “the fat one” and “the one with the goose”. You find them on tapes and in flyleaves, and one worked in hair. You say them over all the way back to the bridge, and they go quite well to walking."
      ticks: NAMES
      to: eighth
    eighth:
      at: village
      text: "The sexton has set up an eighth trestle, and is looking from it to {you}. The parish allows ten shillings for a burial, body or no body. He will go halves, today, if he may put {you} down as eaten. He only needs something to show the vestry."
      ways:
        - to: eighth_booked
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Leave him a stocking, which might be any human's."}
            - {ancestry: Dwarf, text: "Let him have two inches off the end of your braid."}
            - {ancestry: Elf, text: "Prick your thumb on a rag, since elf's blood dries green."}
            - {ancestry: Gnome, text: "Take off one very small boot, and chew it."}
            - {ancestry: Halfling, text: "Comb out your feet, and let him keep what comes."}
            - {ancestry: Ogre, text: "Work loose the back tusk that has been troubling {you}."}
        - {text: "Say that you hope to disappoint him.", to: hub}
    eighth_booked:
      at: village
      text: "He lays it out nicely. On your way up the street you pass two pilgrims, holding each other up, who have just heard that even the hunter has been taken. You go by with your collar up. Nobody will say your name now."
      earns: 5
      costs: shame
      to: hub

    pedlar:
      at: bridge
      text: "{pedlar.full} has a rope's end round his waist. His brother was on the rest of it. He walks ten paces, and tries to look over his shoulder, and his neck will not do it. “We were talking about boots,” he says. “I talked for a mile. I thought he was being a good listener.” There is something else, and he is walking round it."
      ways:
        - {text: "Walk beside him until it comes.", test: [Charm, Scrutinize, Interrogation], talk_to: pedlar, difficulty: Routine, to: rope, fails_to: boots, hope: "a sign", risk: "the sign", worth: 2}
        - {text: "Give him what you carry, and tell him whose it was.", keepsake: true, to: rope, hope: "a sign", worth: 2}
        - {text: "Put into words what he cannot.", ability: [Silver Tongue, Meeting of the Minds], to: rope, hope: "a sign", worth: 2}
    boots:
      at: bridge
      text: "You ask too soon, and he goes back to the boots. He gives {you} the whole conversation, his half, with the pauses where his brother would have spoken. It takes as long as it did then. You do not feel able to leave."
      costs: snow
      to: hub
    rope:
      at: bridge
      text:
        if tollman: "“I heard his steps stop. And then there was another pair, going on where his left off. Just the one pair, in all that quiet, and nothing else on the whole hill. It kept time with me. I knew, and I went on about boots.”"
        if dairywife: "“I had my hand behind me, on the rope. And something came up close and sniffed it. It was like when a cow does. My glove was wet after, and it steamed. I knew, and I went on about boots.”"
        if cairnwife: "“He had the pans. I heard them go, clink, clink, ever so far. We were well above the bridge, and they went up from there, and up, till they stopped, and something shut. I knew, and I went on about boots.”"
      ticks: ROPE
      ways:
        - {text: "Get behind him, and call his brother a dawdler.", test: [Guile, Intimidate, Resolve], to: heel, fails_to: elbow, hope: "to cure his neck, and gain a friend", worth: 1}
        - {text: "Leave him to his ten paces.", to: hub}
    heel:
      at: bridge
      text: "He whips round with his fist up, and calls {you} something from the tinware trade. Then he stands there, facing the way that he came, with the tears running down. There is nothing behind him but {you}. He says that he will come along, if it is all the same, and do the looking round."
      ticks: HEEL
      to: hub
    elbow:
      at: bridge
      text: "It turns out that he can do it with an elbow, without turning round at all. He apologises to the air in front of him, and you pick yourself out of the shallows, and have to wring out everything that you own."
      costs: snow
      to: hub

    under:
      at: bridge
      text: "A thing that wanted to know who came last could do no better than to sit underneath. There is a hollow, behind the spray, down twenty feet of glazed rock. Everything in it is furred with three nights' frost."
      ways:
        - {text: "Climb down.", test: [Athletics, Coordination], difficulty: Routine, to: hollow, fails_to: hip_first, hope: "a sign", worth: 1}
        - {text: "Let yourself down on your own line.", carries: [Grappling Hook, Climbing Rope, Length of Rope], to: hollow, hope: "a sign", worth: 1}
        - to: hollow
          hope: "a sign"
          worth: 1
          own:
            - {ancestry: Ogre, text: "Step down, and stand in the torrent."}
            - {ancestry: [Gnome, Halfling], text: "Go down inside the drain."}
            - {ancestry: [Dwarf, Elf], text: "Read the rock, and find the stair in it."}
            - {ancestry: Human, text: "Look for the way that a lazy person would take.", test: [Awareness, Survival], difficulty: Easy, fails_to: hip_first}
    hip_first:
      at: bridge
      text: "You arrive hip first, and skid through whatever there was to see. It had been made in the top of the frost, so it was fairly fresh. From the ruined sheepfold on the bank comes a laugh, quickly stopped."
      costs: knock
      tells: on_frost
      to: fold
    hollow:
      at: bridge
      text:
        if tollman: "Somebody has waited here. A scuffed trail leaves by the far side, black through the white of the frost, and goes away up the mountain without a pause, like someone going home. As you climb out, something ducks in the ruined sheepfold."
        if dairywife: "Somebody has waited here. There is one seat, melted black in the frost, and one set of blurred prints, coming and going. Whoever it was had no company. As you climb out, something ducks in the ruined sheepfold."
        if cairnwife: "Somebody has waited here. The rock is scored, and a broken link of chain lies on top of the frost, without a crystal on it. As you climb out, something ducks in the ruined sheepfold."
      ticks: HOLLOW
      to: fold
    fold:
      at: bridge
      text: "“There's nobody here,” says the wall. Behind it is {runaway.full}, a bondswoman, with a fetter wrapped in rag and an ankle like a bad pear. She means to cross tomorrow behind the pilgrims, uncounted. She has not thought what that would make her."
      ways:
        - {text: "Dress the ankle.", test: [Heal, Survival, Skulduggery], difficulty: Routine, to: she_saw, fails_to: bolts, hope: "who has been under the bridge", risk: "an enemy", worth: 1}
        - {text: "Give her your bandages.", carries: Bandage, to: she_saw, hope: "who has been under the bridge", worth: 1}
        - {text: "Mention the reward for runaways.", to: sold, hope: "her savings, and what she saw", risk: "an enemy"}
    she_saw:
      at: bridge
      text:
        if tollman: "She bites on a stick, and then talks round it. The only one in that hollow since the killing was the dairywife, yesterday, with oats, waiting for the dead man's mule. You tell her about walking last. She says that she will try to be thirty-ninth."
        if dairywife: "She bites on a stick, and then talks round it. The only one in that hollow since the killing was the toll-keeper, last night, waiting to sell her bread. You tell her about walking last. She says that she will try to be thirty-ninth."
        if cairnwife: "She bites on a stick, and then talks round it. The only one in that hollow since the killing was herself, last night, beating her chain on the rock. You tell her about walking last. She says that she will try to be thirty-ninth."
      tells: on_frost
      ticks: ANKLE
      to: hub
    bolts:
      at: bridge
      text: "You touch the iron, and she thinks that you are feeling for the owner's mark. She goes over the back wall and up the scree, on that ankle, leaving her shawl and all her bread. From a safe height she has a good long look at {you}."
      ticks: FETTER
      to: hub
    sold:
      at: bridge
      text: "She unpicks her hem, and puts seven shillings on the wall. The marks in the hollow were made long after the killing, she says, by living people with troubles of their own. Then she asks your name, and says it over once, to be sure of it."
      earns: 7
      costs: shame
      ticks: FETTER
      tells: on_frost
      to: hub

    mile:
      at: mile
      text: "It is a shelf of scree, one person wide, that bends so that nobody can see who is behind. Seven sticks have been pushed in beside it. Your footsteps have an echo, and when you stop, it takes one more step. At the seventh stick the mud was soft that evening, and has been stone ever since."
      ways:
        - {text: "Read the ground.", test: [Survival, Awareness, Scrutinize], difficulty: Routine, helped_by: THING, to: stick, fails_to: own_tracks, hope: "a sign", worth: 2}
        - {text: "Ask the seventh, one knock for yes, where to look.", spell: Dearly Departed, to: stick, fails_to: own_tracks, hope: "a sign", worth: 2}
        - {text: "Go over it by inches, on your knees.", costs: snow, to: stick, hope: "a sign, for certain", worth: 1}
    own_tracks:
      at: mile
      text: "You find a trail at once, of something heavy, tired and badly shod, and follow it twice round a boulder. On the second time round there is another on top of it. That one is not yours, and it has stopped wherever you stopped."
      costs: [fright, snow]
      to: goatherd
    stick:
      at: mile
      text:
        if tollman: "Here are the brother's boots, and here they are not. Whatever had him slipped, under the weight, and saved itself on the rock. There are four long scratches, all under the frost. In the bottom of each is a bright grey line, such as a nail leaves on a slate."
        if dairywife: "Here are the brother's boots, and here they are not. His purse burst as he went down. Something knelt in the middle of it for a good while, and pressed eleven coins into the mud. They are all there still, under the frost."
        if cairnwife: "Here are the brother's boots, and here they are not. One line of dents comes up behind them, and one line goes away, deeper. You cast about for forty yards, under the frost, in mud that would have taken the print of a wren. Nothing was with it."
      ticks: STICK
      to: goatherd
    goatherd:
      at: mile
      text: "A boy in a coat made of former goats is coming down the scree, backwards, and is very good at it. He is {goatherd.full}. “It can't get you if there's no behind,” he says. He has a grey dog, who goes forwards for both of them, and she has not made up her mind about {you}."
      ways:
        - {text: "Let the dog decide.", test: [Handle Animal, Survival, Charm], to: goat, fails_to: bitten, hope: "a sign, and the loan of a dog", risk: "his story", worth: 2}
        - {text: "Hire them both, out loud, like proper people.", pays: 5, to: goat, hope: "a sign, and the loan of a dog", worth: 2}
        - {text: "Talk to him as one expert to another.", skill: [Navigation, Folklore, Warfare, Education, Leadership, Bargain, Rumor, Toughness, Heal, Gamble, Drive, Ride], to: goat, fails_to: bitten, hope: "a sign, and the loan of a dog", risk: "his story", worth: 2}
    bitten:
      at: mile
      text: "She decides against. The boy is forty feet up the scree by then, still facing {you}. “And it wasn't me moved the top cairns,” he shouts. “They were over to the left like that when I found them.”"
      costs: snow
      tells: bell_moves
      to: hub
    goat:
      at: mile
      text:
        if tollman: "The dog sits on your foot, and is lent. The boy saw it once, far off, against the last of the light, crossing a mile of bare snow. There was nothing before it or after it or beside it. He thought how lonely it looked. He adds that somebody has been moving the top cairns to the left."
        if dairywife: "The dog sits on your foot, and is lent. The boy lay behind a rock once while it went by. He had his eyes shut, but it made a noise like a bucket being let down a well, link by link. He adds that somebody has been moving the top cairns to the left."
        if cairnwife: "The dog sits on your foot, and is lent. The boy sleeps on the bridge itself, across the plank, with her on top of him. Seven times it has fed and gone home, and it has never once had to step over them. He adds that somebody has been moving the top cairns to the left."
      ticks: [GOAT, HOUND]
      tells: bell_moves
      to: hub

    fork:
      at: fork
      text: "Two uprights and an iron hook, where the wind rings a bell. The road goes right, over a lip of rock. To the left is a broad, inviting valley, which is {sack}. The bell's pin should be solid rust, and slides out with one finger.\nOn top of one stone is a sort of nest, with moustaches looking over the edge. “Patience is the whole art,” says {hunter.full}, the famous huntsman. “Have you any bread?”"
      tells: bell_moves
      ways:
        - {text: "Ask his advice on a withdrawal, and let him demonstrate.", test: [Warfare, Charm, Guile], talk_to: hunter, difficulty: Challenging, to: nest, fails_to: warned_off, hope: "a sign", risk: "an enemy", worth: 2}
        - {text: "Take away his ladder until he talks.", to: ladder, hope: "a sign", risk: "an enemy", worth: 2}
        - to: nest
          hope: "a sign"
          worth: 2
          difficulty: Challenging
          fails_to: seen_through
          risk: "an enemy"
          own:
            - {archetype: [Ranger, Warrior], test: [Resolve, Guile], text: "Tell him about a time when you hid, too."}
            - {archetype: [Academic, Socialite], test: [Education, Charm], text: "Say that you have read his book."}
            - {archetype: [Commoner, Knave], test: [Guile, Bargain], text: "Call him “my lord”, and eat your dinner where he can see it."}
    warned_off:
      at: fork
      text: "You use the word “rescue”. He says that he has been wearing the brute down for six weeks, and that you are on his ground, and to show that he is in earnest he drops a bear trap on {you}. It does not bite, but it is a long job getting your coat out."
      ticks: LADDER
      costs: snow
      to: brink
    ladder:
      at: fork
      text: "You hook it down, and lay it in the snow, and sit on it. He holds out for four minutes. He has never shot anything that was not being held, he says, and he tells {you} some things from his childhood. He will never forgive {you} for having heard them."
      ticks: LADDER
      costs: shame
      to: nest
    seen_through:
      at: fork
      text: "It goes well until he leans over to answer, and the nest tips, and you see that he has been knitting. He sees {you} see it. He tells {you} what you want to know in a cold, level voice, and asks for your name and where you can usually be found."
      ticks: LADDER
      to: nest
    nest:
      at: fork
      text:
        if tollman: "“It stood just where you are, two nights ago. I was feigning sleep, all but one eye. I could see nothing of the brute but a sort of hump, and a little white cloud that came and went in the moonlight, rather fast. Then the bell went off to the left, ringing, and came back.”"
        if dairywife: "“Sound carries, up here. I have listened to the brute go home after two killings. It goes down a little way, and there is a door or a stone, and that is that. One would hear that plank on the bridge, and I never have. Two nights ago the bell went off to the left, ringing, and came back.”"
        if cairnwife: "“I put out a live goat and a side of bacon, six weeks ago. The brute has passed within a yard of them, twice.” The goat looks round. It is putting on weight. “And two nights ago the bell went off to the left, ringing, and came back.”"
      ticks: NEST
      to: brink
    brink:
      at: fork
      text: "The cloud lifts a corner. A little way down the left-hand valley, something square and white is lying on a rock, with a stone on it. It is very easy walking, and slightly downhill. It feels much more like the road than the road does."
      ways:
        - {text: "Go down into {sack}.", costs: snow, to: sack, hope: "a sign, from one of the seven", worth: 2}
        - {text: "Keep out, as the board said.", to: hub}
    sack:
      at: sack
      text:
        if tollman: "It is a notebook. One of the seven was a naturalist, and went on taking notes. “It is behind me now. Bipedal. Respiration rapid, and distinctly warm on the nape. Should this be found, I should like it named after”.\nFurther in, the snow has been trodden flat, and paced out into forty places, with a pebble on each."
        if dairywife: "It is a notebook. One of the seven was a naturalist, and went on taking notes. “It is behind me now. Have tried dropping crowns, one at a time. No interest whatever. Should this be found, I should like it named after”.\nFurther in, the snow has been trodden flat, and paced out into forty places, with a pebble on each."
        if cairnwife: "It is a notebook. One of the seven was a naturalist, and went on taking notes. “It is behind me now. Have used the shaving mirror. A single specimen, with no mate or keeper. Should this be found, I should like it named after”.\nFurther in, the snow has been trodden flat, and paced out into forty places, with a pebble on each."
      ticks: PENCIL
      to: old_ice
    old_ice:
      at: sack
      text: "When you turn round, the way that you came looks like three other ways. A man in an antique hat has melted out of the old ice as far as the ankles. “Have they gone on?” he says. “I only stopped to do up my shoe.” He knows the way out. He has been looking at it for two hundred years."
      ways:
        - {text: "Find the words that he is waiting for.", test: [Folklore, Resolve, Charm], helped_by: [EMBER, ORDER], to: kept_place, fails_to: sleeve, hope: "the way out, and his blessing", worth: 1}
        - {text: "Trust to your own sense of direction.", test: [Navigation, Survival], helped_by: HOUND, to: hub, fails_to: sleeve, hope: "the way out", worth: 1}
    kept_place:
      at: sack
      text: "“They are keeping your place,” you say. His whole face comes undone. He points out the true way, hurries three steps along it, and is a heap of wet rags with a hat on. You mark the turning with the hat."
      ticks: HAT
      to: hub
    sleeve:
      at: sack
      text: "You go round three times, and on each he asks if they have gone on. On the last you see something else in the ice, behind him, a long way in. It is {omen}, as your Dooming had it, perfectly preserved. It is melting out at about an inch a year."
      echoes: {DOOM: "There is about an inch to go."}
      costs: [snow, snow]
      to: hub

    calls:
      at: bridge
      text: "Three tracks leave the bridge, besides the road. One goes down to a tower with a striped pole, one up to a smoking byre, and one up among the last pines, where there is no smoke at all. There is daylight for one of them."
      ways:
        - {text: "Go down to the toll-keeper, at {toll}.", to: toll, hope: "his books, and a bottle"}
        - {text: "Go up to the dairywife, at {dairy}.", to: dairy, hope: "a warm hour, and a way to call a herd"}
        - {text: "Go up to the cairn-keeper, at {hut}.", to: hut, hope: "what she knows of the road"}
    toll:
      at: toll
      text: "Business is done through a wicket, so that all you see of {tollman} is a chin, chewing caraway. “The beast is not the property of the road,” it says. “I have written to say that it is affecting receipts.” He has been cold for nine years. His woodshed is stacked to the roof, and he never lights any, because it can be sold."
      ways:
        - {text: "Hear all nine years of his complaints about the roof.", test: [Bargain, Resolve], to: toll_book, fails_to: shut_door, hope: "to be let in", risk: "a wasted walk", worth: 1}
        - {text: "Serve him with a notice of audit.", carries: Writing Kit, to: toll_book, hope: "to be let in", worth: 1}
    toll_book:
      at: toll
      text: "He keeps two books, and the second is runaways, let through by night at half price. He seems relieved that it is all that you have found. The first shows forty pilgrims, up from the valley yesterday at sunset, none of whom has crossed before. He gives {you} a confiscated bottle, and takes a receipt."
      tells: came_yesterday
      gains: draught
      to: hub
    shut_door:
      text: "It was going well until you looked a little too long at the wrong thing. People up here have one secret each, and keep it as they keep a pig. You hear the bar go across, and walk back with the wind in your teeth."
      costs: strain
      to: hub
    dairy:
      at: dairy
      text: "Behind the byre is a cave with a new oak door, barred on the outside. Something heavy shifts against the planks. “That's the cheeses,” says {dairywife}. “They work.” She has forearms like a smith's, and is knitting something yellow, in a man's size. It is two people's work up here, and the churn is standing idle."
      ways:
        - {text: "Take the churn without being asked.", test: [Toughness, Athletics, Handle Animal], to: churned, fails_to: shut_door, hope: "her confidence", worth: 1}
        - {text: "Put an eye to the oak door.", test: [Stealth, Awareness], to: mules, fails_to: shut_door, hope: "what is behind it", worth: 1}
    churned:
      at: dairy
      text: "She sits down, for the first time since winter. After a while she starts to hum, in time with the dasher, and all the cows look round. It is what they are called home with, and it carries a mile. Her man made it up, courting. By the time that the butter comes, you could not forget it if you tried."
      ticks: SONG
      gains: rest
      to: hub
    mules:
      at: dairy
      text: "An eye looks back, with long lashes. There are three mules in there, strayed from the taken, with their brands half altered. Behind them the cheeses go back a long way. She finds {you} there, and without a word counts six shillings into your hand, and shuts it for {you}, hard."
      earns: 6
      to: hub
    hut:
      at: hut
      text: "There is frost on the chimney and moss on the woodpile. {cairnwife} sits just inside the open door, in the dark, with her hands and mouth under a shawl of jackdaw feathers. She looks a little to one side of {you}. Strings run from the bed to the door to the bread crock. “There's a custom,” she says. “A guest brings a stone, or a riddle.”"
      ways:
        - {text: "Ask her a riddle.", test: [Folklore, Education, Guile], to: riddled, fails_to: shut_door, hope: "her confidence", worth: 1}
        - {text: "Bring her a really good stone.", test: [Athletics, Tradecraft], to: riddled, fails_to: shut_door, hope: "her confidence", worth: 1}
    riddled:
      at: hut
      text: "She is pleased, and admits that she has been blind since the avalanche, and hides it to keep her wage. But she hears everything. Two nights ago there was not wind enough to lift a feather, and she woke with the bell in her ears, and it was in the wrong place. She teaches {you} the seven names, which nobody else will say."
      ticks: NAMES
      tells: bell_moves
      to: hub

    ravens:
      at: bridge
      text: "Ravens are coming down the mountain, all going the same way, and they do not stop to talk. The peaks have gone out, one by one. You realise that for some time you have been hearing your own footsteps twice."
      ticks: RAVEN
      diverts: [{needs: ENEMY, to: pointed_out}]
      to: hunted
    pointed_out:
      at: bridge
      text: "A stone the size of a loaf comes bounding down the slope, and then a better aimed one. High on the skyline somebody is dusting their hands. You know that way of standing. It is {enemy}, {enemy.was}, who has come a long way to see {you} walk last."
      costs: knock
      to: hunted
    hunted:
      at: bridge
      text: "It is a big man in a meal bag with eyeholes, pulling a sledge. He is white with flour below the neck. “It never takes two in one week,” he says, getting out a mallet. “So if it had you, the pilgrims would get by. It was put to a vote.” He has put a blanket on the sledge."
      fight:
        foe: Press Ganger
        name: the hooded neighbour
        moves: {commits: "He says “Sorry,” and takes a run.", fights: "He shuffles round, to get behind.", falters: "The bag turns, and he loses the eyeholes."}
        habit: flinches
        tell: "He has never been hit by a stranger before."
        ground: {text: "Kick the sledge at his shins", test: [Athletics, Coordination]}
        talk: {text: "Point out that this week is already paid for", test: Education, to: unbagged}
        helped_by: [HEEL, ALLY]
        slow: snow
        won: unbagged
        fled: gully
        lost: tucked_in
    unbagged:
      at: bridge
      text: "It is the miller. Nobody knows whose idea it was. He has never done such a thing before, apart from shifting five cairns, at the top, which was for a penny each and a note that said “for the road”. They were to go to the left. He gives {you} the fivepence, and whatever else he has."
      earns: 2
      tells: bell_moves
      to: hub
    gully:
      at: bridge
      text: "You take the iced gully, sitting down. It is a long, harmless slide, and very much longer coming back. From the top you can hear him explaining to somebody that he did his best."
      costs: snow
      to: hub
    tucked_in:
      at: mile
      text: "You wake beside the path, a long way up, tucked in. There is a sprig of something on your chest. Nothing has come for {you}, it being daylight, and you are surprised to find that you feel slighted."
      costs: snow
      to: hub
    weaver:
      at: bridge
      text: "The light is yellowing. A lame weaver is coming up the road, with a notch in her crutch for each day that she has walked. She was too late to be one of the forty, so she is going on ahead tonight, by herself. She reasons that one person cannot be last."
      ticks: CRUTCH
      ways:
        - {text: "Talk her into the refuge.", test: [Leadership, Charm, Intimidate], helped_by: [NAMES, ORDER], to: weaver_stays, fails_to: weaver_carried, hope: "her life", worth: 1}
        - {text: "Hire her to mend your coat, indoors, very slowly.", pays: 4, to: weaver_stays, hope: "her life", worth: 1}
        - {text: "Borrow her crutch, and throw it in the torrent.", test: [Skulduggery, Athletics], difficulty: Easy, to: weaver_sits, fails_to: weaver_carried, hope: "her life, without argument"}
    weaver_stays:
      at: bridge
      text: "On the way to the door you put it to her that one person is also the whole of the back. She thinks it through, like a pattern, and sits down. While she waits she will splice the pilgrims' rope, which she saw in the barn and did not care for."
      ticks: SPLICE
      to: hub
    weaver_carried:
      at: bridge
      text: "She sees what you are about, takes a fresh grip, and goes on. In the end you have to carry her down to the village, over your shoulder, while she beats time on your kidneys with the crutch."
      costs: [snow, snow]
      to: hub
    weaver_sits:
      at: bridge
      text: "It goes under the plank and away, with two hundred and six notches in it. She does not shout. She lowers herself on to the bank, and says that she had been going to leave that at the shrine."
      costs: shame
      to: hub

    benighted:
      text: "Something touches your cheek, and it is not a finger. You have stayed out too long. The paths are gone, and the dusk with them, and nobody was on {mile} to meet what walked there. You get down to {village} on your hands and knees, a little before dawn. Nobody will open a door to hear a name."
      costs: ordeal
      to: flake
    bait:
      at: village
      text: "“One bait only,” says {gran}. “They're all shy of a muddle.” The village has laid out what it can spare on the bakehouse step, and stands well back, in a clump, so that nobody is behind. Whatever you take, you will be wearing."
      ways:
        - {text: "Take a brick from the oven, and put it up your coat.", to: {if cairnwife: it_comes, if tollman: it_waits, else: it_passes}, wrong_if: {if tollman or dairywife: proved}}
        - {text: "Hang a bag of horseshoe nails from your belt.", to: {if tollman: it_comes, if dairywife: it_waits, else: it_passes}, wrong_if: {if dairywife or cairnwife: proved}}
        - {text: "Take the bread knife, and nick your thumb.", to: {if dairywife: it_comes, if cairnwife: it_waits, else: it_passes}, wrong_if: {if tollman or cairnwife: proved}}
    it_waits:
      at: mile
      text: "You walk {mile} in cloud, behind a borrowed goat, so as to be last. You walk it four times. On the fifth you have stopped listening, and are thinking about soup, when something that has been there all along gets tired of {you}, and puts {you} over the edge with one shove. You see nothing but scree."
      costs: knock
      to: naming
    it_passes:
      at: mile
      text: "You walk {mile} in cloud, behind a borrowed goat, so as to be last. Steps fall in behind your own. They come up close, and something considers {you}, from the heels to the hair. You have never been so thoroughly not wanted. When you can turn your head, there is only cloud, closing."
      costs: fright
      to: naming
    it_comes:
      at: mile
      text: "You walk {mile} in cloud, behind a borrowed goat, so as to be last. There is the bell, a long way up, and the sound of one pair of boots. Then, taking some care to keep in time, there is something else. It is eager. It is twenty paces back, and ten, and the boulder where the path widens is still a long way off."
      ways:
        - {text: "Keep walking as far as the boulder, without turning.", test: [Resolve, Guile], helped_by: [HEEL, EMBER], to: boulder, fails_to: too_soon, hope: "to meet it on your own ground", worth: 1}
        - {text: "Place it by ear, and turn at the last instant.", test: [Eavesdrop, Awareness], helped_by: HOUND, to: boulder, fails_to: too_soon, hope: "to meet it on your own ground", worth: 1}
    too_soon:
      at: mile
      text: "It touches your hair. You had not known that you could make that noise, and you spin round on a ledge a foot wide, with the drop pulling at one elbow."
      costs: strain
      to: stand
    boulder:
      at: mile
      text: "Eight more steps. You can feel it reaching. Three, two, and you slip round the rock and let it go by, and for the first time in its life it is the one in front."
      ticks: BOULDER
      to: stand
    stand:
      at: mile
      text: "It is a piece of the dusk, shaggy with rime, and higher at the shoulder than you had hoped. You cannot see a face. You do not have to kill it. You have only to make it leave a trail."
      fight:
        foe: Road Agent
        name: the shape in the cloud
        moves: {commits: "It comes all at once, with its arms wide.", fights: "It sidles, to get behind.", falters: "It does not know what to do about being looked at."}
        habit: lured
        tell: "When it rushes, it does not look where it puts its feet."
        ground: {text: "Start the scree under it", test: [Athletics, Survival]}
        helped_by: [BOULDER, HOUND]
        won: spoor
        fled: naming
        lost: dropped
    dropped:
      at: mile
      text: "It carries {you} for a hundred yards, like washing. Then the goat, which has had enough of the whole evening, takes it behind the knees. You are dropped on your head, and it is gone over bare rock, where nothing will show."
      costs: knock
      to: naming
    spoor:
      at: mile
      text: "It makes a sound, and breaks away uphill. Where it stood there is a dark spot on the frost, and another a yard further on. It will go home by some way of its own, but it will be dripping when it gets there, and you will know the place in the house to look."
      ticks: SPOOR
      to: naming
    naming:
      at: village
      text: "It is full dark when you come down. {gran} has the poker ready, to bang the oven door, and nineteen households are standing in the street with hay nets and torches. They will pull one house apart tonight, and they will not be gentle.\n“Well?” say all three grandmothers. “Whose was right?”"
      ways:
        - {text: "Name {tollman}, the toll-keeper.", accuses: tollman, to: name_tollman}
        - {text: "Name {dairywife}, the dairywife.", accuses: dairywife, to: name_dairywife}
        - {text: "Name {cairnwife}, the cairn-keeper.", accuses: cairnwife, to: name_cairnwife}
    name_tollman:
      at: toll
      reveals: true
      text:
        if tollman: "The wicket opens an inch. “The office is closed,” says the chin. It is out of breath. “If this is a complaint, there must be two grounds, and they must be stated.” The village has been walking round him for nine years, and the habit is strong. It looks at {you}."
        else: "They have been walking round him for nine years, and have the door off in no time. Behind his logs are blankets, a file and eleven opened fetters. That is all. But they have brought a rope, and are tying him to his own pole for the night, without his gloves."
      proof: {only: [tollman], to: search, fails_to: unproved}
      to: {if dairywife or cairnwife: mob}
    name_dairywife:
      at: dairy
      reveals: true
      text:
        if dairywife: "She is standing in the door of the cave, knitting. Her skirt is wet to the knee. “I've buried your mothers and I've laid out your children,” she says, “and I'd like to hear two reasons.” The torches droop. Everybody looks at {you}."
        else: "They break in the cave, and out walk three stolen mules. That is all. But the torches are lit now, and it was a long climb, and somebody has noticed her hay. Without it she will spend the winter choosing which cows to kill."
      proof: {only: [dairywife], to: search, fails_to: unproved}
      to: {if tollman or cairnwife: mob}
    name_cairnwife:
      at: hut
      reveals: true
      text:
        if cairnwife: "She is sitting up in bed, with snow on her feet. “I was having such a dream,” she says. “Is that all of you? What have I done?” They dug for nine days to get her out, and they would like two good reasons. Everybody looks at {you}."
        else: "They hold her down, and find a pulse like a wren's. But nothing dead can cross running water, so they carry her down and set her at the bridge, to be sure. She is stone blind. She walks forward with her arms out, a yard to the left of the plank."
      proof: {only: [cairnwife], to: search, fails_to: unproved}
      to: {if tollman or dairywife: mob}
    mob:
      text: "You have the wrong house, and you are the only one who seems to mind. They have been frightened since the thaw, and it is such a relief to them."
      ways:
        - {text: "Get in the way, and say that the mistake was yours.", test: [Leadership, Intimidate, Resolve], to: owned_up, fails_to: netted, hope: "to undo it", worth: 1}
        - {text: "Stand at the back.", to: at_the_back}
    owned_up:
      text: "You have to say it twice. They put things down, and some of them put things back. On the way home they walk in a clump, as always, and it is arranged without a word that you shall be behind it."
      gains: grace
      to: flake
    netted:
      text: "They have brought the nets, and want to use them on something. By the time that you have been rolled down to the village and undone, they have forgotten about the other business, so in a way it has worked."
      costs: hurt
      to: flake
    at_the_back:
      text: "It does not take long. Afterwards people are very polite to one another, and talk about the weather. High above the village, something that has been listening gets up and goes about its preparations."
      costs: [shame, shame]
      ticks: TORCH
      to: flake
    unproved:
      text: "It sounded better on the mountain. “That'd fit either,” says somebody, and somebody else has left a pot on. They go home by twos and threes. When you try the door again by yourself, it swings open, and the house is empty."
      to: flake
    search:
      at: &house {if tollman: toll, if dairywife: dairy, if cairnwife: hut}
      text: "It is enough. They go in like cattle into a garden, and in the crush the householder is suddenly not there. Nineteen families are turning over everything that can be turned, and treading the rest flat. If there is anything here to show a magistrate, it has about a minute."
      ticks: NETS
      ways:
        - {text: "Follow the drips.", needs: SPOOR, to: found, hope: "proof", worth: 2}
        - {text: "Think where you would hide it.", test: [Scrutinize, Awareness, Skulduggery], difficulty: Challenging, helped_by: [HOUND, CHAOS], to: found, fails_to: trodden, hope: "proof", risk: "the proof", worth: 1}
    trodden:
      at: *house
      text: "You are just thinking of the right place when somebody puts a torch down on it. The village stands round the blaze, and agrees that this settles the matter. By spring half of them will be saying that there was never anything in it."
      to: flake
    found:
      at: *house
      text:
        if tollman: "Under a flagstone in the woodshed are a glove with four iron claws, and a sheet of sums. “Price of the post at Nether Lock, where it rains: 90 crowns. Lady with goose, 4, and goose. Pedlar's brother, elevenpence: disappointing. Offering chest, by the sag of the pole, 55. Need not touch them. Weather will do it. Buy umbrella.”"
        if dairywife: "Behind the oldest cheeses hang a spare collar, padded with knitting, and a list. “Porridge, no. Mutton, no. Goat alive, no, and he was upset. Ninth of August, said a word, plain as plain. I believe it was ‘a muff’. Have knitted him one. Five months with nobody on the road. Forty would do it.”"
        if cairnwife: "Under the floor is a crock, with a fist of blue ice in it, which beats once. There is a stick, cut with cairn-marks. “Dug out. All very kind. Not hungry yet. Dreamt of a tinker: feet warm. Dreamt seven, and woke with a bit of rope. Tomorrow I dream forty. If it was so, somebody would have said.”"
      ticks: CROCK
      prompt: "What have you gone on doing, because nobody said?"
      to: flake
    flake:
      at: village
      text: "The first flake comes down the street at dawn, by itself, like an official. Forty pilgrims rope up. They cannot be stopped; they have walked three hundred miles, and will only sing. {leader} counts them, and looks at {you}. By the top it will be so thick that nobody can see their own feet. “Where do you want to be?”"
      ways:
        - {text: "Walk last, in the old man's place.", to: at_tail, wrong_if: bell_moves}
        - {text: "Go ahead alone, and wait at the mouth of {sack}.", to: at_mouth, right_if: bell_moves}
        - {text: "Walk in the middle, by the offering chest.", to: at_chest, wrong_if: bell_moves}
    at_tail:
      at: fork
      text: "You walk for three hours with your neck prickling, and nothing comes. It is not after one, this time. You are just beginning to hope, when you notice that the going has become very easy, and slightly downhill. You have the whole length of the rope to run, in drifts."
      costs: ordeal
      to: white
    at_chest:
      at: fork
      text: "Nothing comes near the chest. It is quite cosy in the middle, with the hymn all round. Then you bark your shin on a cairn that is on the wrong side, and hear the bell, and it is not where it was. You go up the line over people's backs, and some of them hit out."
      costs: knock
      to: white
    at_mouth:
      at: fork
      text: "You find a rock at the narrowest place, and stamp out a floor behind it. You wait until you cannot feel your face. Up at the Stones, the bell stops. Then it begins again, and it is coming towards {you}."
      ticks: DRIFT
      to: white
    white:
      reveals: true
      at: fork
      text:
        if tollman: "The bell is off its hook, and going into {sack} at an easy walk. A bear is carrying it. The bear is wearing mittens, and has a sniff. Forty people shuffle after the sound with their heads down, singing, and in an hour the drifts will have shut behind them until May."
        if dairywife: "The bell is off its hook, and going into {sack}, swung low and easy as if to bring in cows. The dairywife has it. Beyond her, something long and grey runs to and fro on all fours, in a clean nightshirt and a yellow muffler. It has never seen so many who were last."
        if cairnwife: "The bell is off its hook. The cairn-keeper is carrying it into {sack}, barefoot, with her eyes shut, and she is twice as tall as she was. The train counts off as it follows. “Thirty-nine,” you hear. “Forty.” Then, in a slow, contented voice, “Forty-one.”"
      tells: which_tale
      ways:
        - {text: "Sing every tune that you have heard on this mountain.", to: {if dairywife: checked, if tollman: no_notice, else: no_good}, right_if: {if dairywife: which_tale}, wrong_if: {if tollman or cairnwife: which_tale}}
        - {text: "Set light to your pack.", to: {if cairnwife: checked, if dairywife: no_notice, else: no_good}, right_if: {if cairnwife: which_tale}, wrong_if: {if tollman or dairywife: which_tale}}
        - {text: "Go for its head, and pull.", to: {if tollman: checked, if cairnwife: no_notice, else: no_good}, right_if: {if tollman: which_tale}, wrong_if: {if dairywife or cairnwife: which_tale}}
    checked:
      at: fork
      text:
        if tollman: "It comes off with a noise like a boot out of mud. Underneath is the toll-keeper, with a nosebleed, and the first three pilgrims wish him good morning. He looks at them. He had hoped not to have to do them by hand."
        if dairywife: "At the fourth tune, one that the whole village hums, he stops with his head on one side. He made it up himself, courting. “Enough,” he says, quite clearly. But he has not eaten for four days, and the rest of him is still coming."
        if cairnwife: "It burns badly, but it burns. She stops, and turns her shut face to it, and holds out her hands, and a yard of her runs off into the snow. Then the cold that is wearing her notices, and looks at {you}."
      ticks: TALE
      to: hindmost
    no_notice:
      at: fork
      text: "It would have gone well in one of the other tales. You stand there in the snow, having done it, and the Hindmost waits a moment to see if there is any more."
      costs: ordeal
      to: hindmost
    no_good:
      at: fork
      text: "It takes both your hands and all your attention. You are quite pleased with how it is going, until the bell comes out of the white at the height of your face."
      costs: hurt
      to: hindmost
    hindmost:
      at: fork
      text: "It is between {you} and the bell, and the head of the train is twenty yards off. For once it will have to do this from the front."
      fight:
        foe: {if tollman: Road Agent, if dairywife: Eelkin, if cairnwife: Frozen Pilgrim}
        name: the Hindmost
        danger: hard
        moves:
          if tollman: {commits: "He rears up, as he has practised.", fights: "He rakes at the pockets.", falters: "He treads on his own hind paw."}
          if dairywife: {commits: "He comes over the drift, smelling of soap.", fights: "He circles to the end of his chain.", falters: "She calls to him to mind his chest."}
          if cairnwife: {commits: "She opens her arms.", fights: "She breathes, and the air grows edges.", falters: "She mutters, and nearly wakes."}
        habit: {if tollman: sags, if dairywife: rages, if cairnwife: gathers}
        tell:
          if tollman: "Nothing has ever hit back, and he has not practised for that."
          if dairywife: "Pain is the one thing that he still understands."
          if cairnwife: "She is only half awake, so far."
        ground: {text: "Bring the cornice down on it", test: [Athletics, Survival]}
        helped_by: [TALE, DRIFT]
        won: bell
        lost: trampled
    trampled:
      at: sack
      text: "The snow is surprisingly soft. Forty people walk over {you}, singing, and one or two say “Excuse me.” The bell is a long way down the valley. Then something slides across your hand, and it is the tail of the rope. There are about four yards left."
      costs: knock
      ways:
        - {text: "Take a turn round a rock, and round yourself.", test: [Toughness, Athletics], helped_by: [SPLICE, NETS], to: held, fails_to: towed, hope: "all forty", worth: 2}
        - {text: "Cut off the last few, and lead them out.", to: short_count, risk: "the rest", worth: -1}
    held:
      at: sack
      text: "It comes taut, and you hear several of your ribs take the strain. Away in the white, one after another, forty people sit down. The bell goes on by itself for a while, and falters, and comes back to see. By then they have all seen where they are, and they have staffs."
      costs: hurt
      to: top
    towed:
      at: sack
      text: "The rock comes too. You are towed into {sack} on your face, by the power of prayer, over everything that there is. When you can stand, the way back looks like three other ways."
      costs: hurt
      ways:
        - {text: "Make for the antique hat.", needs: HAT, to: short_count, hope: "some of them", worth: 1}
        - {text: "Take those that you can reach, and guess.", test: [Navigation, Survival, Resolve], helped_by: [HOUND, EMBER], to: short_count, fails_to: may, hope: "some of them", risk: "all of them", worth: 1}
    bell:
      at: fork
      text: "It is down, and you have the bell, which is cold enough to skin your palms. But you have come up out of the snow, shaggy with rime, and everybody knows what does that. “Hindmost!” screams the train, and starts to run the way that it is facing."
      ways:
        - {text: "Carry the bell back to the road, ringing steadily.", test: [Toughness, Navigation, Resolve], difficulty: Routine, helped_by: [NETS, HEEL], to: top, fails_to: stampede, hope: "all forty", risk: "most of them", worth: 2}
        - {text: "Call them home, like cows.", needs: SONG, to: top, hope: "all forty", worth: 2}
        - {text: "Call the seven names, which no beast would know.", needs: NAMES, to: top, hope: "all forty", worth: 2}
        - {text: "Make a light, and hold it to your face.", spell: Candlelight, to: top, fails_to: stampede, hope: "all forty", risk: "most of them", worth: 2}
    stampede:
      at: sack
      text: "You put a foot in a hole, and the bell fills with snow. In the silence they all go by {you} at once, roped together, downhill. A loop of it is whipping along the ground towards your ankle."
      ways:
        - {text: "Let it take hold, and get the other leg round a rock.", test: [Toughness, Athletics], helped_by: [SPLICE, ALLY], to: held, fails_to: towed, hope: "all forty", worth: 2}
        - {text: "Jump it, and save whom you can.", to: short_count, risk: "the rest", worth: -1}
    top:
      at: fork
      text: "They come back along the rope, one by one, and over the lip of rock on to the true road. {leader} counts forty, counts again, and sits down in the snow. Then she asks what she is to tell the magistrate on the other side. He is a man who likes to have something on the table."
      prompt: "Who walks last, going down, and how is it decided?"
      diverts: [{needs: CROCK, to: forty}]
      to: oven_tale

    forty:
      text:
        if tollman: "You give her the glove and the sums. The toll-keeper gets to the lowlands after all, on a hurdle, in the skin. It is raining. The pedlar is given his brother's purse, with a label that says “Disappointing.” The old man with the short straw has to ask for his things back, and on the oven one grandmother is unbearable for the rest of her life."
        if dairywife: "You give her the collar and the list. The dairywife asks to do it herself. She combs his hair, and sings until he sleeps, and it is one blow. She walks down to the magistrate ahead of her guards, in a yellow muffler. The old man with the short straw has to ask for his things back."
        if cairnwife: "You put the crock into the cairn-keeper's hands, and somebody says it at last. “Oh,” she says. “Those poor people.” She asks for a fire, and sits close, and by morning there is a wet shawl and some feathers. The village builds her a cairn. The pedlar, after some time, adds a stone."
      echoes:
        KINDLING: "A carrier lives through midwinter in the refuge, on your wood, and has four children."
        ANKLE: "There were forty-one, as it happens. {leader} has never been known to miscount before."
        STRAW: "The letter to the old man's daughter goes by hand, and he is the hand."
      ending: triumph
    oven_tale:
      text:
        if tollman: "You have nothing to put on it, and when you go back there is only a hollow in the snow. The huntsman's book comes out in spring, and in it you carry his luggage. The toll-keeper, who was in bed with a cold that day, puts in for a new bell pin. He is patient, and has only forty-nine crowns to go."
        if dairywife: "You have nothing to put on it, and when you go back there is only a hollow in the snow. The road closes. By midwinter he has started on the village, and by spring it is empty. They say that he comes down to the dairy at milking time, and waits by the door."
        if cairnwife: "You have nothing to put on it, and when you go back there is only a hollow in the snow. But the cold had to go somewhere. The pedlar says that he will stay on, and see to the cairns. When he shakes your hand it aches to the elbow, and his breath does not smoke."
      echoes:
        TORCH: "Nobody mentions the house that you named. It is still there, to be not mentioned."
        KINDLING: "A carrier lives through midwinter in the refuge, on your wood, and has four children."
      ending: bitter
    short_count:
      text: "You bring out eleven. The old man with the short straw is one, because he was last, and nearest, and he cannot get over it. {leader} goes in along the rope again and again, until her feet are past saving. You see her afterwards on a stool by the bridge, counting other people's pilgrims up the road."
      echoes: {ANKLE: "The runaway is another. She takes a dead woman's name, and is free."}
      ending: bitter
    may:
      text:
        if tollman: "You come out alone, by luck, holding a rope's end. The bell rings until about midnight. At the thaw they are found sitting in a ring, unmarked, with every purse cut. Years later you pay a toll in a warm, wet country, and the receipt smells of caraway."
        if dairywife: "You come out alone, by luck, holding a rope's end. The drifts close, and the cold keeps them nicely. At the thaw two figures are seen on the skyline, going over to some other road. She has let out his coat. He has wintered very well."
        if cairnwife: "You come out alone, by luck, holding a rope's end. When the sky clears they are sitting in a ring, with the cairn-keeper in the middle, pink as a girl. “I had such a bad dream,” she says. Then she finds that she can see, and looks. At the bridge you can still hear her."
      ending: ruin
    death:
      text: "Somebody pushes in an eighth stick. The village will not say your name, since a name spoken is a door left open, and you are known as “the one who asked questions”. The sexton has the boots. On the oven, by next winter, there are three accounts of how you died, and in one of them you turned round in time."
      ending: death
