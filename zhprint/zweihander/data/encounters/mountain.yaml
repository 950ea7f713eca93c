# Encounters on passes, crags and high pasture. All are the project's own.
Head of the Herd:
  terrains: [mountain]
  foe: Goat-Headed Outcast
  number: [1, 1]
  extras: {foe: Goat-Headed Outcast, most: 6, sees: "He has brought {extras} to see fair play."}
  distance: 10
  lurking: neither
  sees: "The ledge is two feet wide, and someone is coming the other way. He has a goat's head and the remains of a lawyer's gown. He takes off his spectacles, folds them, and lowers his horns."
  wants: "He wants you to back up half a mile, because his nannies are watching."
  ground: "An iron chain runs along the cliff. Hold it with one hand, or test Coordination when hit and end up dangling from the edge."
  way_out: {text: "Argue that in law the party climbing has right of way. He cannot resist a precedent.", skill: Education, difficulty: Routine}
  twist: "Whoever beats him is head of the herd. Thirty goats follow the winner from now on, into inns, temples and ambushes."
  loot: "Gold spectacles (1 gc) and a half-eaten will that leaves this mountain to the wrong brother."
Rescued to Death:
  terrains: [mountain]
  foe: Mastiff
  number: [1, 1]
  extras: {foe: Frozen Pilgrim, most: 6, sees: "Its barking has roused {extras} from an earlier rescue."}
  distance: 12
  lurking: foes
  sees: "A huge dog with a keg at its throat bursts from a drift and ploughs towards you, wagging. Behind it, laid in a tidy row outside a roofless hospice, are all the other people it has saved."
  wants: "It means to drag you to the hospice by the neck and lie on you until the brothers come."
  ground: "The wind has left a crust that bears a dog but not a man. Test Coordination to move off the marked path, or fall Prone."
  way_out: {text: "Pull up a hood like one of the brothers, and tell it at last that it is a good dog.", skill: Handle Animal, difficulty: Easy}
  twist: "The last in the row is still breathing. She has a crossbow bolt in her back, and asks how far behind her husband is."
  loot: "The keg holds plum brandy, nine years in the wood and worth 12 ss."
Beacon Duty:
  terrains: [mountain]
  foe: Deserter
  number: [1, 1]
  extras: {foe: Deserter, most: 6, sees: "He shares the hut and the blame with {extras}."}
  distance: 15
  lurking: party
  sees: "On the summit a soldier is toasting cheese over the last stick of the border beacon. Far behind him, the next peak's beacon is blazing. He has moved his stool so as not to see it."
  wants: "He wants your clothes to run away in, and no one left to say who burnt the wood."
  ground: "The beacon's iron basket swings on a post. Heave it with Athletics to deal 1d10+1 damage to anyone on the far side."
  way_out: {text: "Show him that his hut, fired from the windward side, will pass for a beacon at ten miles.", skill: Warfare, difficulty: Easy}
  twist: "The alarm is real. Raiders reach the valley at dawn, and it sleeps on unless something large is burning here within the hour."
  loot: "An army spyglass worth 2 gc, with cheese on the lens."
Add a Stone for Luck:
  terrains: [mountain]
  foe: Scree Troll
  number: [1, 1]
  extras: {foe: Crow Flock, most: 6, sees: "The noise brings {extras} down to wait for scraps."}
  distance: 5
  lurking: foes
  sees: "A sign at the top of the pass asks each traveller to add a stone to the cairn. The cairn is twelve feet high. It is holding the sign."
  wants: "It wants to be bigger. It takes a good stone from each of you, or else your bones for infill."
  ground: "The slope below is loose shale. Ride it down 30 yards with Coordination; fail, and arrive Prone with 1d10+1 damage."
  way_out: {text: "Sell it a pebble as a rare imported stone, easily worth the toll for all of you.", skill: Bargain, difficulty: Standard}
  twist: "Its left knee is the stone that marks the border. It has been edging south for years, and two counts are arming over it."
  loot: "Among the rubble of its chest, a lump of amethyst like a cabbage, worth 5 gc."
Wintering in the Hut:
  terrains: [mountain]
  foe: Brown Bear
  number: [1, 1]
  extras: {foe: Wolf, most: 6, sees: "Your scent has drawn {extras} to the door."}
  distance: 2
  lurking: party
  sees: "You get the door of the refuge shut against the blizzard and strike a light. The visitors' book lies open at an unfinished sentence. In the bottom bunk, the heap of furs turns over."
  wants: "It wants to sleep until spring. Woken, it wants breakfast."
  ground: "The cheese loft is out of its reach, and Athletics gets you up there. The posts stand three blows of its paw."
  way_out: {text: "Bed down on the floor without fire, supper or a word, and be gone at first light.", skill: Stealth, difficulty: Standard}
  twist: "At midnight a lost wedding party starts hammering on the door. They are half dead of cold, and have brought the piper."
  loot: "The winter pelt is worth 3 gc. The last guest's pack, under the bunk, holds 16 ss and a rope."
Forty Years of Silence:
  terrains: [mountain]
  foe: Antlered Hermit
  number: [1, 1]
  extras: {foe: Cult Acolyte, most: 8, sees: "He has been unable to get rid of {extras}."}
  distance: 6
  lurking: neither
  sees: "A gaunt man is wedged in the mouth of a cliff cell by his own antlers, which are hung with pilgrims' ribbons. Your boot dislodges a pebble. He says a short word, looks appalled, and tears himself free."
  wants: "He was one day short of finishing a forty-year vow of silence. He wants the witnesses dead."
  ground: "His cell is narrower than his antlers. From inside you have high cover, and he can only come at you sideways."
  way_out: {text: "Act stone deaf, all of you, and ask him by signs for the way to the pass.", skill: Guile, difficulty: Standard}
  twist: "If he gives up the vow he cannot stop talking. Pilgrims have confessed everything to him, the present chancellor included."
  loot: "A stack of shed antlers, worth 2 gc to a cutler who does not ask about the hair."
Stolen Back Again:
  terrains: [mountain]
  foe: Hill Reiver
  number: [2, 10]
  distance: 20
  lurking: neither
  sees: "Men in steel bonnets come down the gully driving one elderly cow. She has been branded so many times that she looks quilted. She walks ahead of them, knowing the way."
  wants: "They want you to swear to their side of the feud and hold the gully against the pursuit."
  ground: "Neither clan would risk a scratch on the cow. She is high cover, and can be led anywhere with a handful of salt."
  way_out: {text: "Trace a cousinship to both clans, which by custom bars you from helping either.", skill: Rumor, difficulty: Standard}
  twist: "Sixty men have died over this cow, and tonight she will die of old age. Whoever is nearest will be blamed by both sides."
  loot: "Her silver bell, worth 30 ss, or a night's lodging from whichever clan you bring it to."
Roped Together:
  terrains: [mountain]
  foe: Frozen Pilgrim
  number: [2, 10]
  distance: 6
  lurking: foes
  sees: "The snow heaves, and pilgrims climb out of a crevasse on one rope, white with rime, in hats your grandmother would have thought old. The front of the rope has been cut. The leader holds the end out to you."
  wants: "They want a guide to tie on and take them to the summit shrine. They will not be left twice."
  ground: "They are still tied to each other. Tip one into the crevasse with a Takedown, and the next on the rope falls Prone."
  way_out: {text: "Build a shrine of snow on the nearest hump and announce that they have arrived.", skill: Leadership, difficulty: Standard}
  twist: "The guide who cut the rope is ninety now, and keeps the inn below. He has a fire in every room and asks all comers about the ice."
  loot: "Their offering, a silver foot worth 2 gc, and the guide's knife with his name on it."
Wolves Without a Sound:
  terrains: [mountain]
  foe: Wolf
  number: [2, 10]
  distance: 25
  lurking: neither
  sees: "Wolves are crossing the snowfield towards you, setting each paw down with great care. They do not howl or even growl. They keep glancing up at the enormous lip of snow that overhangs you all."
  wants: "They want whoever is slowest, and they want it done quietly."
  ground: "A shot or a shout brings the snow down next round. All who are not behind the one big boulder take 2d10+2 damage."
  way_out: {text: "Look at the snow, look at the lead wolf, and draw a very deep breath.", skill: Intimidate, difficulty: Routine}
  twist: "A muleteer has just come over the rise, 200 yards off. He is delighted to see company, and in three rounds he will yodel."
  loot: "Winter pelts at 8 ss each. If the snow falls it bares last year's post sledge, with 2 gc aboard."
The Surveyor's Ledge:
  terrains: [mountain]
  foe: Crag Cat
  number: [2, 4]
  distance: 8
  lurking: foes
  sees: "A plumb line dangles over the path from a cleft where a surveyor has jammed himself. Big grey paws reach from the rocks to bat the weight to and fro. \"Two days,\" he whispers, and lets go."
  wants: "They want something new to play with, and go for whoever moved last."
  ground: "An overhang roofs ten feet of the path. Under it they cannot pounce from above, and you have medium cover."
  way_out: {text: "Catch the sun in his signal mirror and send the spot skittering away down the cliff.", skill: Coordination, difficulty: Routine}
  twist: "His survey shows a way to get cannon over the range. He has a foreign accent when he is tired, and wants an escort to the border."
  loot: "Brass instruments worth 3 gc, and a map that saves two days on the crossing."
Dropped from a Height:
  terrains: [mountain]
  foe: Crow Flock
  number: [2, 10]
  distance: 10
  lurking: foes
  sees: "The rocks under the rope bridge are littered with cracked snail shells, then cracked casks, then a pedlar's hat. You are halfway over. Flocks of crows settle at each end and start picking at the knots."
  wants: "They have learned that anything opens if it falls far enough."
  ground: "The bridge bucks. Jump on it to throw the crows off the ropes for a round; all aboard test Coordination or fall Prone."
  way_out: {text: "Crack your own rations on the planks and lob them into the gorge, one piece at a time.", skill: Survival, difficulty: Routine}
  twist: "A handrope parts in the fourth round. It was half cut already, with a knife, by someone who knew that you would cross today."
  loot: "The pedlar's pack, caught on a thorn below: needles, ribbon and one unbroken mirror, 18 ss in all."
Nine Thousand Steps:
  terrains: [mountain]
  foe: Flagellant
  number: [2, 10]
  distance: 5
  lurking: neither
  sees: "Penitents are climbing the shrine stair on their knees, rolling a millstone ahead of them. Their tallyman has reached eight thousand and something when he sees you, nods good day, and loses count."
  wants: "They must now start again from the bottom, and you are going to do it with them."
  ground: "One wedge holds the millstone. Kick it out, and everyone lower on the stair tests Coordination or takes 2d10+2 damage."
  way_out: {text: "Name the exact step with total confidence, and offer to stake your soul on it.", skill: Gamble, difficulty: Routine}
  twist: "The tallyman loses count on purpose, every time. He has been to the top, and does not want them to see what is living there."
  loot: "A bag of other people's sins on paper slips, carried up at 1 ss each. The 23 ss is in it too."
Chair over the Pass:
  terrains: [mountain]
  foe: Ogre Bruiser
  number: [2, 4]
  distance: 7
  lurking: neither
  sees: "Ogres in porters' caps are holding a sedan chair out over the precipice, and discussing the fare with the dowager inside. She has not gone up a penny. One of them turns and asks if you need carrying."
  wants: "They want 10 ss a head for porterage. People who walk are stealing work, and go over the side."
  ground: "They hang the chair on a crag to fight. Lure an ogre beside it and a hatpin from within deals him 1d10+1 damage, once."
  way_out: {text: "Broker a fare between the ogres and the dowager, with your own passage as commission.", skill: Bargain, difficulty: Challenging}
  twist: "She has been dead since the second bend, of natural causes. Her maid, under the rug, is doing the voice to keep the fare down."
  loot: "The day's fares, 34 ss, kept in a passenger's boot."
Holding the Pass:
  terrains: [mountain]
  foe: Mercenary
  number: [2, 5]
  distance: 18
  lurking: party
  sees: "Soldiers in slashed velvet have walled off the pass from cliff to cliff. They stand with their backs to you, glaring down the far side. The wall has window boxes, and the beans in them are doing well."
  wants: "They are paid by the day to let nobody through, and mean to go on earning it."
  ground: "Their cistern is propped above the path. Knock out the bung for 1 AP, and next round anyone who moves on the ice falls Prone."
  way_out: {text: "Let slip that their employer is bankrupt, and name a lord who is hiring.", skill: Rumor, difficulty: Routine}
  twist: "The war ended two years ago. A clerk keeps it going on paper, sends up their wages and pockets those of ninety more."
  loot: "A pay warrant for 4 gc, made out to whoever holds the pass."
Supporters Rampant:
  terrains: [mountain, road]
  tier: 2
  foe: Carrion Griffin
  number: [1, 4]
  distance: 25
  lurking: foes
  sees: "A saddle falls out of the sky and bursts on the rocks, followed by most of the horse. Under an overhang a herald with a sketchbook waves you to keep still. A shadow goes over you, comes back, and gets larger."
  wants: "It drops things until they open, and has learnt that armour has the most inside."
  ground: "The overhang has room for three, counting the herald. Nothing can Charge those beneath it."
  way_out: {text: "Drag the horse out to the cliff edge, and back off with your head bobbing like a lesser bird.", skill: Handle Animal, difficulty: Challenging}
  twist: "It is the duke's own beast, and killing it is treason. The herald has an excellent likeness of each of you."
  loot: "The nest holds six dented breastplates and an egg, worth 12 gc to anyone who has not met the parent."
Big for His Age:
  terrains: [mountain, forest]
  tier: 2
  foe: Unfinished Giant
  number: [1, 1]
  extras: {foe: Hill Reiver, most: 6, sees: "He is being egged on by {extras}, with a sack of honey cakes."}
  distance: 16
  lurking: party
  sees: "Someone has stood a flock of sheep in rows, and put a roof on them from a nearby farm. He lies on his stomach across the path, doing their voices. Then he sees you, and you have real little swords."
  wants: "He is six, and wants soldiers. The last ones stopped working."
  ground: "His bootlaces are ship's cable, and undone. Hitch one to a tree with Skulduggery, and he cannot move for a round."
  way_out: {text: "Ask, in the voice that every child knows, whether he has any idea what time it is.", skill: Intimidate, difficulty: Challenging}
  twist: "His mother is toiling up the path with his dinner on a mule. She is five feet tall, and expecting again."
  loot: "His toy box is a hay wain. It holds a tax coach with 10 gc aboard, and a knight who asks what month it is."
