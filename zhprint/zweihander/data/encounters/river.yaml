His Worship:
  terrains: [river]
  foe: Old Pike
  number: [1, 1]
  extras: {foe: Bull Leech, most: 8, sees: "In its wake it tows {extras}, there for the leavings."}
  distance: 4
  lurking: foes
  sees: "You are waist deep in the ford when you hear a faint jingling. It comes from a green log lying against the current, with forty years of hooks in its lip. Round its middle it wears a chain of office."
  wants: "It has had a duck, an oar and most of a mayor, and wants to see how far it can go."
  ground: "A gravel bar lies 5 yards upstream. Draw it there with Guile and it strands itself, Defenseless for a turn."
  way_out: {text: "Stand like a heron, on one leg and quite still, until it has finished smelling you.", skill: Coordination, difficulty: Routine}
  twist: "By the town charter, whoever wears the chain is mayor. The town has done well under the fish and wants no change."
  loot: "The chain, silver gilt and worth 2 gc, and enough hooks to fish for life."
A Long Way from the Sea:
  terrains: [river]
  foe: Drowned Sailor
  number: [1, 1]
  extras: {foe: Crow Flock, most: 8, sees: "In place of gulls he has attracted {extras}."}
  distance: 9
  lurking: neither
  sees: "Ninety miles inland, a sailor walks up out of the river with barnacles on his face and a sea chest on his boathook. A crab looks out of his shirt. He knuckles his forehead and bubbles a question."
  wants: "He wants the way to a village now under the millpond, and drowns those who shrug."
  ground: "A lock gate's beam swings across the towpath. Shove it with Athletics to sweep him Prone into the empty chamber."
  way_out: {text: "Give him the way as a course, with bearings and soundings, which is all he can follow.", skill: Navigation, difficulty: Routine}
  twist: "His ship was sunk for the insurance. The chest holds the plank with the auger holes, and the owner has retired nearby."
  loot: "Presents for home: a coral comb (16 ss) and a coconut, which nobody here has ever seen."
Catch of the Day:
  terrains: [river]
  foe: Body Snatcher
  number: [1, 1]
  extras: {foe: Rat Swarm, most: 8, sees: "The smell of his trade has brought {extras} aboard."}
  distance: 3
  lurking: foes
  sees: "Below the footbridge a man sits in a punt with a wooden spade for a paddle, a heap of sacks and his dinner. He calls up that it is safest in the middle. There is sawdust on his sleeve."
  wants: "The surgeons pay 10 ss for the drowned, and it has been a dry month."
  ground: "The middle planks are sawn through. Cross with Coordination, or stamp and drop them on him for 1d10+1 damage."
  way_out: {text: "Describe, in his own trade's terms, what he would fetch after you had finished with him.", skill: Intimidate, difficulty: Routine}
  twist: "He has one offer that he has not dared take up: 5 gc for a particular bishop, who crosses here on Friday with a small escort."
  loot: "A drag net, a saw, and a punt worth 25 ss to anyone with no sense of smell."
Wash Day:
  terrains: [river]
  foe: Weir Mother
  number: [1, 1]
  extras: {foe: Eelkin, most: 6, sees: "To hold the basket she has {extras}."}
  distance: 14
  lurking: foes
  sees: "What you took for the weir is a pair of shoulders. She kneels right across the river with her sleeves rolled, beating a bargeman on the rocks. She wrings him out, and tuts at the state of your neck."
  wants: "She wants everyone on her river clean, and holds them under until they stop making a fuss."
  ground: "The sluice wheel is on the near bank. Two Athletics successes drain her pool, and she has 1 AP fewer each turn."
  way_out: {text: "Strip, get in and scrub yourself in the snowmelt until she is satisfied, ears and all.", skill: Toughness, difficulty: Challenging}
  twist: "She is all that holds back the river. If she dies or leaves, the town below has an hour before the water arrives."
  loot: "What she has turned out of pockets, sorted on a ledge: 4 gc, very clean, and sixty keys."
Halfway Across:
  terrains: [river]
  foe: Ogre Bruiser
  number: [1, 1]
  extras: {foe: River Pirate, most: 6, sees: "Downstream, to net what he drops, he retains {extras}."}
  distance: 1
  lurking: neither
  sees: "The ferry is an ogre with a church pew strapped to his shoulders, a penny a seat. It is a smooth ride as far as midstream. There he stops, with the water at his chin, and explains that the penny was for getting on."
  wants: "He wants 10 ss a head for getting off, and will kneel down if he does not get it."
  ground: "From the pew you have +10 to hit him. When he ducks, test Athletics or be swept 10 yards down to the shallows."
  way_out: {text: "Bet him double that he cannot reach the bank while holding his breath.", skill: Gamble, difficulty: Routine}
  twist: "Masons are surveying for a bridge. He is saving up to have them killed, and would as soon hire you as rob you."
  loot: "His takings, 35 ss, kept dry in his cheek, and a lead tally giving him sole right to the crossing."
Keep the Light to Port:
  terrains: [river]
  foe: Lantern Hag
  number: [1, 1]
  extras: {foe: Drowned Sailor, most: 6, sees: "From her last wreck she has saved {extras} to do the lifting."}
  distance: 20
  lurking: foes
  sees: "You are poling a borrowed skiff through fog, and there is the channel light. Then it scratches itself. The post beneath it is an old woman on legs like a heron's, and she is edging sideways towards the rocks."
  wants: "She wants a boat broken and a last breath to burn, for her lamp is getting low."
  ground: "A wrecked wine barge lies on the rocks: medium cover, dry footing, and casks to roll at her shins for a Takedown."
  way_out: {text: "Shut your eyes to the light and steer by the sound of the water alone.", skill: Pilot, difficulty: Standard}
  twist: "The flame speaks with the real lightkeeper's voice. He says the passenger boat is due in ten minutes and begs to be put back."
  loot: "Her horn lantern (2 gc), which always seems to be ten yards from where it is."
The Dread Turnip Barge:
  terrains: [river]
  foe: River Pirate
  number: [2, 10]
  distance: 25
  lurking: neither
  sees: "A barge runs up a black flag and gives chase. It is drawn by one elderly horse. The crew stand at the rail with knives in their teeth, and have time to take them out, eat something and put them back."
  wants: "They want your goods, and above all they want you to look frightened."
  ground: "Their tow rope sweeps the path at knee height. Cut it for 1 AP and all aboard test Coordination or fall Prone."
  way_out: {text: "Show the horse an apple and lead it, and them, up the wrong arm of the river.", skill: Handle Animal, difficulty: Easy}
  twist: "Under the turnips are thirty kegs of powder. The pirates stole the barge this morning, have not looked, and are smoking."
  loot: "The captain's hat (8 ss), a lock windlass, and a bill of lading made out to the cathedral crypt."
Colour in the Pan:
  terrains: [river]
  foe: Claim Jumper
  number: [2, 10]
  distance: 12
  lurking: party
  sees: "Prospectors are panning a gravel bend, their boots too good for them and their claim stake freshly renamed. Something glints in the pan. It is gold, and like all the rest it is the shape of a tooth."
  wants: "They put the last owner under the gravel for this bend, and have room there for witnesses."
  ground: "Their flume runs overhead on stilts. Kick out a leg with Athletics and those beneath are washed Prone."
  way_out: {text: "Bite a nugget, declare it tooth-drawer's brass and ask who sold them the claim.", skill: Alchemy, difficulty: Routine}
  twist: "The river is eating a bishops' burial ground upstream. Each night the owners come a little further down, feeling in the gravel."
  loot: "A mustard pot of gold teeth, worth 2 gc. They chatter in the hour before dawn."
Going Down to Spawn:
  terrains: [river]
  foe: Eelkin
  number: [2, 10]
  distance: 8
  lurking: foes
  sees: "On a moonless night, long wet people are crossing the water meadow on their bellies to get round the mill. The nearest still wears a baker's cap. They have brought a spare halter of plaited weed."
  wants: "The sea is calling them, and they want someone with shoulders to come along and work the locks."
  ground: "The miller's ash heap is by the path. A flung shovelful dries their slime: they test Toughness or are Stunned."
  way_out: {text: "Pick the padlock on the mill sluice so that they can go through by water.", skill: Skulduggery, difficulty: Routine}
  twist: "They ate the whelks at the same regatta seven years ago. The stall is still trading, and you had lunch there."
  loot: "The baker's door key on a string. His shop is empty, with 26 ss under the kneading trough."
The Leech Farm:
  terrains: [river]
  foe: Bull Leech
  number: [2, 12]
  distance: 3
  lurking: foes
  sees: "The towpath dips under a flooded backwater, past a sign reading MEDICINAL, KEEP OUT. The farmer sits on the roof of his hut. Things like wet bolsters are humping up the ladder, and turn at your warmth."
  wants: "They were bred for appetite, and have had nothing since the donkey."
  ground: "His stove is still alight in the porch, 6 yards off. Fling out a hot brick, and the nearest leech spends a turn on that."
  way_out: {text: "Beat on the trough as he does at feeding time, and leave while they queue.", skill: Handle Animal, difficulty: Routine}
  twist: "The one with a ribbon was used on the old duke the night he died, and came back full. Two parties want to know what is in it."
  loot: "A jar of the ordinary size (6 ss to any barber), and the farmer's oiled thigh boots."
Short of a Crew:
  terrains: [river]
  foe: Press Ganger
  number: [2, 8]
  distance: 2
  lurking: foes
  sees: "A long, thin boat lies under the willows with gaps on its benches. Bruisers in striped caps step out of the leaves with cudgels and a measuring string. They try it round your arm, and exchange a hopeful look."
  wants: "The guild boat race starts in an hour, and they will fill those benches conscious or not."
  ground: "Their boat is eggshell thin. Stand over it with something heavy and each must pass Resolve to come nearer."
  way_out: {text: "Pull one trial stroke so fine that they turn pale and put you ashore.", skill: Athletics, difficulty: Routine}
  twist: "Every year the river takes the winning boat. Each guild is secretly trying to lose, and you were picked for looking useless."
  loot: "Cork waistcoats from under their shirts (6 ss each), and a bucket to trail as a brake."
Shore Leave:
  terrains: [river]
  foe: Drowned Sailor
  number: [2, 10]
  distance: 8
  lurking: neither
  sees: "The ferry inn's customers are all up on its roof. Inside, swollen men in jerseys sit round the table with water running out under the door. One hooks a stool out for you, and bubbles the first line of a song."
  wants: "They have one night ashore in seven years, and whoever sings badly goes back down with them."
  ground: "The floor is awash and the cellar hatch lies open under it. Spot it with Awareness; anyone shoved there is gone for two turns."
  way_out: {text: "Catch the words through the gurgling and come in on the chorus until cockcrow.", skill: Eavesdrop, difficulty: Standard}
  twist: "The landlady is married to one of them, and also to the landlord. Each believes that the other is her brother."
  loot: "Their reckoning, laid on the table in advance: 3 gc in coins with barnacles on."
The Ducking Stool:
  terrains: [river]
  foe: Angry Villager
  number: [2, 12]
  distance: 10
  lurking: neither
  sees: "On the bank, villagers haul up their ducking stool and stare at it. The straps are still buckled, and in the seat is a large, calm salmon. They look round for whoever did this, just as you come by."
  wants: "They want the schoolmistress turned back so that they can finish drowning her."
  ground: "The stool's beam pivots. Swing it with Athletics and a foe tests Coordination or goes in the river for two turns."
  way_out: {text: "Make passes over the fish and announce that it must be kept in a bath for a year and a day.", skill: Incantation, difficulty: Easy}
  twist: "She is under the bank, breathing through a reed. It is her fourth village, and she will want the salmon back."
  loot: "Her shoes, left on the bank, with a buckle pick in one heel and 12 ss in the other."
  tags: [torture]
Downstream of the Works:
  terrains: [river]
  foe: Tannery Thing
  number: [2, 4]
  distance: 10
  lurking: foes
  sees: "Below the tanyard outfall the river runs brown and the fish float by already cured. Bundles of hides are drifting up it, against the current. They find their feet in the shallows, and each has a knife."
  wants: "They got out through the drain, and want human skins to go home to their mothers in."
  ground: "A clear spring enters by the left bank. Clean water stings them: they test Resolve to follow you into it."
  way_out: {text: "Stuff your spare clothes with reeds and float the dummy out to them.", skill: Disguise, difficulty: Standard}
  twist: "One got away last week and found a good fit. It has been seen at the toll house, in a hat, paying its way."
  loot: "Brass tags from the tanyard. The owner will pay 15 ss apiece to keep them from the magistrate."
The Crossing Resumed:
  terrains: [river, marsh]
  tier: 3
  foe: Drowned Regiment
  number: [1, 1]
  extras: {foe: Drowned Sailor, most: 7, sees: "It has {extras} out ahead, sounding the bottom."}
  distance: 18
  lurking: party
  sees: "Pike heads rise out of the water in rows, then a flag, then the hats. The men beneath are pressed into one block, like figs. An ensign somewhere in the middle asks if this bank is held."
  wants: "Its orders are to take the far bank and burn the village there, for a king whose grandson now owns it."
  ground: "The bank is steep clay, and it wheels badly. Whoever gets round its flank with Athletics is safe from it for a round."
  way_out: {text: "Ride up as a staff officer, damn them for being late, and countermand the order.", skill: Warfare, difficulty: Hard}
  twist: "They are owed sixty years' pay. Stood down, they ask the way to the treasury, and set off along the high road."
  loot: "The colours, for which the regiment that replaced them will give 18 gc and a very long dinner."
Seven Times Round the Pier:
  terrains: [river, forest]
  tier: 3
  foe: Lindworm
  number: [1, 2]
  extras: {foe: Angry Villager, most: 6, sees: "You are being watched by {extras}, who sell the pilgrims badges."}
  distance: 10
  lurking: foes
  sees: "The bridge has a carving of the saint killing the worm, and a trough into which a girl is pouring the ninth pail of milk. She says the cows are going dry. What you took for the pier's stonework shifts its grip."
  wants: "It has had milk for a century in place of people, and today's is watered."
  ground: "The saint's lance still stands in its neck. Reach it with Coordination and lean, and it takes 2d10+2 damage, once."
  way_out: {text: "Climb up while it drinks, and draw the lance that has kept it in this temper.", skill: Heal, difficulty: Hard}
  twist: "The mortar went years ago, and the worm is all that holds the bridge up. A wedding party is starting across."
  loot: "The lance head, which a cathedral will buy for 25 gc in order to lose it. They already have one."
