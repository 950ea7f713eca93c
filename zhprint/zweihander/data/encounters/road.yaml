Stand and Whisper:
  terrains: [road]
  foe: Road Agent
  number: [1, 1]
  extras: {foe: Cutpurse, most: 8, sees: "To hold the sack and do the searching he has brought {extras}."}
  distance: 8
  lurking: foes
  sees: "A masked man steps from behind the milestone with a streaming cold and no voice left. Round his neck hangs a slate, on which he has chalked YOUR MONEY OR. The rain has had the rest."
  wants: "He wants your purses and your driest cloak, and then he wants to go to bed."
  ground: "The rut in front of him looks like a puddle and is thigh deep. Lure him across it with Guile and he falls Prone."
  way_out: {text: "Listen to his chest, look grave and sell him the cure for the price of your passage.", skill: Heal, difficulty: Routine}
  twist: "He caught it from the coach he robbed three days ago. That coach has since been burned, with its luggage, by order."
  loot: "A lady's fox muff (14 ss), still damp from his nose, and 5 ss in a lozenge tin."
The Late Post:
  terrains: [road]
  foe: Shambling Corpse
  number: [1, 1]
  extras: {foe: Feral Dog, most: 8, sees: "Somewhere along his round he has picked up {extras}, following for the smell."}
  distance: 4
  lurking: neither
  sees: "A post runner plods towards you in a livery twenty years out of date, with grass growing from his hat. He stops, sorts through his bag with green fingers, and holds out a letter."
  wants: "He wants fourpence postage, in the old king's coin, and will throttle you for it."
  ground: "His feet have worn a slot in the verge, and he hates to leave it. Block it with a pack and he loses a turn."
  way_out: {text: "Scratch the old king's beard on to four new pennies and pay the man.", skill: Counterfeit, difficulty: Easy}
  twist: "The letter is a pardon. The woman it names is still in the county gaol, and the man who waylaid the post now governs it."
  loot: "A silver post horn (12 ss). Old toll keepers still lift the bar at the sound of it."
Hired for the Harvest:
  terrains: [road]
  foe: Scarecrow
  number: [1, 1]
  extras: {foe: Crow Flock, most: 8, sees: "Far from scaring birds, it has gathered {extras} overhead."}
  distance: 10
  lurking: foes
  sees: "You passed a scarecrow in the barley a mile back, and another in the beans. Here is the same hat again, at the crossroads. It has climbed off its stake, and carries a bundle on a hay hook."
  wants: "It is leaving the farm, and wants a pair of boots and a face that will pass in town."
  ground: "Stubble is smouldering over the hedge. Spend 2 AP to twist a wisp of it into a torch that lasts three turns."
  way_out: {text: "Put on a farmer's voice and order it back to work before it is missed.", skill: Leadership, difficulty: Standard}
  twist: "The farmer has been tied up in the barley in its place since yesterday. He is alive, and he has made six more like it."
  loot: "Its bundle: a heel of bread carved from wood, and eleven years' wages in buttons, one gold (1 gc)."
The Ancestral Mile:
  terrains: [road]
  foe: Robber Knight
  number: [1, 1]
  extras: {foe: Deserter, most: 6, sees: "For a household he has {extras}, in livery cut from curtains."}
  distance: 15
  lurking: neither
  sees: "The highway runs in at one end of a roofless great hall and out at the other. In the middle of it a knight in full armour sits at dinner. He lays down his turnip and asks who let you in."
  wants: "They built the road through his house, and he will have a crown or blood from each trespasser."
  ground: "A stair climbs to what is left of the gallery: medium cover, and loose stones to drop on him for 1d10+2 damage."
  way_out: {text: "Read the arms over the hearth, claim to be cousins and sit through the turnip.", skill: Education, difficulty: Standard}
  twist: "The mail coach comes through on the third round and has never once slowed. Test Coordination or take 2d10 damage."
  loot: "The last family spoon (15 ss), and a survey showing that the road was meant to go through the mill."
Best in Show:
  terrains: [road]
  foe: Maddened Ox
  number: [1, 1]
  extras: {foe: Mastiff, most: 6, sees: "The drover has loosed {extras}, now past caring who gets bitten."}
  distance: 25
  lurking: neither
  sees: "An ox the size of a hayrick fills the sunken lane, wearing a prize garland and, on one horn, the judge's wig. A drover calls down from a tree that you should not, whatever you do, sneeze. The garland reeks of pepper."
  wants: "It wants to flatten whatever is burning its nose, and has narrowed that down to you."
  ground: "A stone stile pierces the bank. Vault it with Athletics as the ox charges, and the ox hits it and is Stunned."
  way_out: {text: "Walk up on its blind side, talking low, and lift the garland off.", skill: Handle Animal, difficulty: Standard}
  twist: "The runner-up's owner peppered the flowers. She is following with a butcher's cart and will offer 10 ss to see it finished."
  loot: "The wig, with a 1 gc bribe pinned in the lining. The drover pays 2 gc for the ox alive."
Dog All the Way:
  terrains: [road]
  foe: Long Dog
  number: [1, 1]
  extras: {foe: Feral Dog, most: 8, sees: "Its smell has drawn {extras} out of the farms, cringing and eager."}
  distance: 9
  lurking: foes
  sees: "Since dusk you have seen a black flank through every gap in the hedge, and taken it for cattle. Now the head comes round the gatepost in front of you. Well behind you, a tail thumps."
  wants: "It wants one of you to take home and bury, and always picks whoever walks last."
  ground: "A kissing gate leads to the churchyard. Slip through with Coordination and it loses a turn bending round after you."
  way_out: {text: "Recall the carters' rule and walk on abreast, backwards, so that nobody is last.", skill: Folklore, difficulty: Standard}
  twist: "It lay on its master's grave until the roadmen dug him up and spread him over six miles. It is trying to lie on all of him."
  loot: "A collar that goes five times round your waist, with nine silver studs at 4 ss each."
Sins Carried Cheaply:
  terrains: [road]
  foe: Flagellant
  number: [2, 10]
  distance: 14
  lurking: neither
  sees: "Barefoot penitents come up the road, beating time on their own backs and reading the sins off an invoice. They reach the bottom of the page, look at the hours of daylight left, and look at you."
  wants: "They do penance for hire, and will have your custom or beat the sins out of you direct."
  ground: "Menders have spread new flint over half the road. Stand on it, and barefoot foes test Toughness to reach you."
  way_out: {text: "Confess to something small and haggle them down to six strokes at a penny each.", skill: Bargain, difficulty: Routine}
  twist: "The last line of the invoice is a murder, paid for by the landlord of tonight's inn. It is dated tomorrow."
  loot: "The day's takings, 16 ss, and a price list that tells you who in the district has done what."
The Colonel's Gun:
  terrains: [road]
  foe: Deserter
  number: [2, 10]
  distance: 20
  lurking: party
  sees: "Soldiers with their badges cut off are trying to get a bronze cannon up the hill. It is wearing a tablecloth and a wreath. The word they have agreed on, loudly and more than once, is grandmother."
  wants: "They took the gun in place of back pay, and want your backs on the ropes and your silence after."
  ground: "One wedge holds the wheels. Kick it out for 1 AP and everyone downhill tests Coordination or takes 2d10 damage."
  way_out: {text: "Show them how gunners rig a tackle to a tree, and part friends at the top.", skill: Warfare, difficulty: Routine}
  twist: "The gun is so heavy because the colonel hid the regiment's pay down the barrel. He is an hour behind, with cavalry."
  loot: "A stocking of 3 gc within arm's reach of the muzzle. The rest is rammed too deep to get at here."
Not in Our Parish:
  terrains: [road]
  foe: Angry Villager
  number: [2, 12]
  distance: 10
  lurking: party
  sees: "At the boundary stone, villagers are rolling a dead pedlar over the line with their flails. From the state of the grass he has been across several times. They have been saying that what they need is a stranger."
  wants: "A corpse costs the parish a fine unless a killer is produced, so they mean to produce you."
  ground: "Their right of arrest ends at the stone. Get past it and each must pass a Resolve test to follow."
  way_out: {text: "Pace out the bounds and prove that the stone is sixty yards out and this is the abbey's land.", skill: Navigation, difficulty: Routine}
  twist: "Each of them privately believes that he did it, having hit somebody in the dark on Tuesday. The pedlar choked on a plum."
  loot: "His tray: ribbons, pins and spectacles worth 9 ss, and half a bag of plums."
Assize Day:
  terrains: [road]
  foe: Gibbet Walker
  number: [2, 8]
  distance: 12
  lurking: neither
  sees: "The posts on Gallows Hill stand bare. Their tenants sit along a fallen beam in their cages, black with tar, and one wears a dock leaf for a wig. He points you to a spot in front of the bench."
  wants: "They want to give someone the same trial they had, which took four minutes."
  ground: "A spare iron cage swings at chest height. Heave it with Athletics for 1d10+2 damage, and the target falls Prone."
  way_out: {text: "Call the judge as a witness and press him on his own record until the court collapses.", skill: Interrogation, difficulty: Standard}
  twist: "The bench rises for anyone who swears to bring the real judge here. His circuit passes in nine days, and they will count them."
  loot: "Six feet of used hanging rope. Gamblers pay 3 bp an inch for the luck."
Something Borrowed:
  terrains: [road]
  foe: Hill Reiver
  number: [2, 10]
  distance: 8
  lurking: foes
  sees: "Hill folk in steel caps rise from the ditch with a stolen feather bed, a stolen cake and a young man rolled in a carpet. They have sprigs of heather in their armour. They ask which of you can read."
  wants: "The chief's daughter weds tonight and they forgot to steal a priest. One of you will have to do."
  ground: "The feather bed is low cover. Slit it upwind and everyone within 3 yards is Blind for a turn."
  way_out: {text: "Look holy, and regret that your order may only do funerals.", skill: Disguise, difficulty: Routine}
  twist: "The man in the carpet whispers that he is delighted, but that they have taken the wrong twin."
  loot: "The cake, four days' food, with a gold ring (2 gc) baked somewhere inside."
An Escort Is Advised:
  terrains: [road]
  foe: Mercenary
  number: [2, 5]
  distance: 3
  lurking: neither
  sees: "Armed strangers in slashed sleeves have walked behind you since breakfast without a word. At the ninth milestone they overtake, turn round and present a bill. It includes lunch."
  wants: "They want 2 ss a mile for having escorted you, and point out that you were not attacked."
  ground: "A sheep creep runs under the roadside wall. Crawl through for 2 AP and high cover; their sleeves will not fit."
  way_out: {text: "Go through the bill line by line until you find the error that leaves them owing you.", skill: Scrutinize, difficulty: Challenging}
  twist: "They did earn it. Back at the fourth milestone lies a man with a crossbow and a good drawing of one of you."
  loot: "A receipt book, 22 ss, and a safe conduct signed by both sides in the present war."
The Show Goes On:
  terrains: [road]
  foe: Goat-Headed Outcast
  number: [2, 8]
  distance: 7
  lurking: neither
  sees: "A players' wagon stands across the way with its stage let down. The actors wear the finest goat masks you ever saw. Then the heroine, waiting for her cue, starts to eat the scenery, and her ears move."
  wants: "They pass as mummers, and cannot let anyone who has guessed reach the next town first."
  ground: "A rope at the wagon's corner holds up the painted sky. Cut it and those on stage are Blind until they spend 2 AP."
  way_out: {text: "Applaud, ask warmly who makes their masks, and do not look at the ears.", skill: Guile, difficulty: Routine}
  twist: "They are booked to play before a witch finder tomorrow, and he always asks to meet the cast. They would pay for stand-ins."
  loot: "A tin crown, a sheet of iron for making thunder, and 11 ss in the hat."
The Inn Is Open:
  terrains: [road]
  foe: Feral Dog
  number: [2, 12]
  distance: 2
  lurking: foes
  sees: "The coaching inn's door hangs open and its chimney is cold. In the yard, thin dogs rise from behind the trough. One takes your sleeve very gently in its teeth and tries to lead you down to the cellar."
  wants: "They want you at the foot of the broken cellar stair, where guests turn into dinner."
  ground: "A coach stands in the yard without its horses. Athletics gets you on the roof, where only one dog can reach at a time."
  way_out: {text: "Find the kitchen bell and ring it, and leave while they sit drooling at the back door.", skill: Awareness, difficulty: Routine}
  twist: "A tax assessor has been alive on top of the wine racks for six days. He is hoarse, grateful and has valued everything."
  loot: "Four good bottles (5 ss each, he says), and the key to every room of an inn nobody owns."
A Matter of State:
  terrains: [road, town]
  tier: 2
  foe: Crown Assassin
  number: [1, 6]
  distance: 5
  lurking: foes
  sees: "A coach lies on its side with a wheel still turning, and a mild voice asks you to help lift. The luggage is roped neatly on the verge. Behind it are some new sacks, one for each of you, in your sizes."
  wants: "Someone at court has noticed you. It is to look like a road accident, and the report is already written."
  ground: "The coach is propped on a single pole. Kick that away with Athletics, and all beside it take 2d10+2 damage."
  way_out: {text: "Point out that the report is all the palace will read, and offer to be dead for a year.", skill: Bargain, difficulty: Challenging}
  twist: "The report went off this morning. Whoever wins, your wills are being read on Friday."
  loot: "Expenses of 8 gc, with receipts, and a signed warrant that has room for one more name."
For Whom:
  terrains: [road, marsh]
  tier: 2
  foe: Passing Bell
  number: [1, 1]
  extras: {foe: Flagellant, most: 6, sees: "Behind it you can see {extras}, deaf and happy."}
  distance: 20
  sees: "A church bell is coming along the way on eight bare legs, and the birds drop out of the air as it swings. It stops in front of you and tolls, slowly. One of you has been counting, and it is their age."
  wants: "It has rung for a death, and it has never yet been wrong."
  ground: "Four ropes trail behind it. Haul on one with Athletics, and it cannot use its Knell while you hold on."
  way_out: {text: "Ring the wedding changes on a cooking pot until it loses its place and joins in.", skill: Folklore, difficulty: Challenging}
  twist: "In its own parish nobody has been able to die since it left. Eleven people there badly need to, and a cart has been sent to fetch it."
  loot: "Bell metal worth 14 gc, if you have oxen. Anything cast from it hums near the dying."
