# Chases, all the project's own. `foe` and `number` are the other side. `if_caught` and `if_away`
# tell what follows when the quarry, whichever side that is, is caught or escapes.

# Road
The Wrong Coach:
  terrain: road
  scale: miles
  party: quarry
  foe: Road Agent
  number: 2
  foe_mount: Horse
  party_mount: Coach
  head_start: Long gone
  length: A dash
  sees: "You left the inn before dawn in the wrong coach, and two masked riders want it badly. As you whip up the team, somebody under the seat asks whether this is the border yet."
  if_caught: "They want only the passenger, the duke's runaway double. He shouts that he has told you everything."
  if_away: "The duke's double crawls out. He has read Sunday's programme, in which he is assassinated, and wants an escort to the duchess."
Beware of the Dogs:
  terrain: road
  scale: yards
  party: quarry
  foe: Mastiff
  number: 3
  head_start: A stone's throw
  length: A dash
  sees: "You cut through the knacker's yard on foot, and his three mastiffs are coming up the lane after you. They were chained to the privy. They still are, and the knacker is inside."
  if_caught: "The knacker calls them off, at a price: collect a dead horse from the manor tonight, and do not count its legs."
  if_away: "The privy bursts on a milestone. Out of its roof spill twelve sets of brass horse tack, all from missing post riders."
Room for One More:
  terrain: road
  scale: leagues
  party: quarry
  foe: Flagellant
  number: 4
  head_start: Barely in sight
  length: A pursuit
  sees: "One of you sneezed during the sermon, and four flagellants have vowed to walk you down and save you. You are footsore, they are singing, and they have made hair shirts in your sizes."
  if_caught: "You are roped into the procession, which is bound for a plague town and is the only thing the cordon lets through."
  if_away: "They scourge the next village in your stead, and tell it why. Its reeve sends you the surgeon's bill, by bailiff."
Aunt Goes to College:
  terrain: road
  scale: miles
  party: pursuers
  foe: Body Snatcher
  number: 2
  foe_mount: Cart
  party_mount: Cart
  head_start: Barely in sight
  length: A pursuit
  sees: "Two body snatchers have the miller's aunt propped between them on a cart, in a bonnet. You have the miller's cart and his promise of a crown. At the first bad rut, she puts up a hand to hold the bonnet on."
  if_caught: "She is alive, just, and remembers the taste of the miller's soup. She asks you to drive her to a lawyer."
  if_away: "She wakes on the anatomist's table at the college. He has paid for her, and has locked the door while he thinks."
The Pardon:
  terrain: road
  scale: miles
  party: pursuers
  foe: Mercenary
  number: 1
  foe_mount: Horse
  party_mount: Horse
  head_start: A stone's throw
  length: A pursuit
  sees: "The man who shared your breakfast has ridden off with the pardon you were carrying to a noon hanging. You spur after him. He cannot read, so to be safe he has also taken the inn's bill of fare."
  if_caught: "He gives up both papers and his fee, which came in a purse embroidered by the condemned man's wife."
  if_away: "You reach the gallows with nothing. The hangman can lose his rope until dusk, if you get his daughter out of the convent."
Stand and Redeliver:
  terrain: road
  scale: yards
  party: pursuers
  foe: Road Agent
  number: 1
  foe_mount: Horse
  party_mount: Horse
  head_start: At arm's length
  length: A dash
  sees: "A masked rider stops your horses, forces a heavy casket on you at pistol point and gallops off, laughing with relief. You give chase. The casket has begun, very softly, to say your names."
  if_caught: "He weeps: it cannot be given back, only passed on. He robbed an abbess of it, and she helped him strap it to the horse."
  if_away: "The casket is yours. On its base are a convent's seal and the names of nine past owners, eight of them crossed out."

# Town
After the Curfew Bell:
  terrain: town
  scale: yards
  party: quarry
  foe: Night Watchman
  number: 3
  head_start: A stone's throw
  length: A pursuit
  sees: "The watch has found you over a dead alderman, and you are running down Fish Street with three of them behind. A shutter opens ahead. The same alderman looks out and demands less noise."
  if_caught: "The living alderman comes to the cells at three, and offers you the key if you will swear that the corpse is his twin."
  if_away: "By morning there is no corpse and never was. The alderman is signing a great many papers, with the wrong hand."
The Navy Wants You:
  terrain: town
  scale: yards
  party: quarry
  foe: Press Ganger
  number: 4
  head_start: A stone's throw
  length: A dash
  sees: "You tied up a parcel with a very good knot, and a press gang saw you do it. Now you are pelting along the quay from four of them, and one keeps calling out that the food is much improved."
  if_caught: "You wake aboard the Constancy, which sails in two tides. Her captain begs you, in a whisper, to start a mutiny."
  if_away: "They take a passing clerk to make up the number. His mother runs the town's poisons, and gives you until the ship sails."
Closing Night:
  terrain: town
  scale: yards
  party: quarry
  foe: Cult Acolyte
  number: 4
  head_start: A stone's throw
  length: A pursuit
  sees: "You took it for a play, and clapped. Now you are running through the cloth market from four hooded figures with real knives, while the sacrifice, still in his garland, yells to them which way you went."
  if_caught: "Applause is a binding response. You are initiates now, with a password, a subscription and a duty on Thursday."
  if_away: "A dropped hood bears the laundry mark of the mayor's house. The laundress will talk, if you get her out of it tonight."
Stop, Thief:
  terrain: town
  scale: yards
  party: pursuers
  foe: Cutpurse
  number: 2
  head_start: Barely in sight
  length: A dash
  sees: "Two cutpurses are off through the goose fair with your money, tossing it between them, and you are shoving after on foot. One looks into the purse, stops, drops in a coin of her own and runs on."
  if_caught: "They were paid to plant that coin on you. It is a bad forgery, and the watch has been told where you lodge."
  if_away: "The purse turns up on your pillow, full, with a card from the Guild of Beggars. You are enrolled, and owe it a day's work."
The Runaway Hearse:
  terrain: town
  scale: yards
  party: pursuers
  foe: Body Snatcher
  number: 1
  foe_mount: Coach
  party_mount: Coach
  head_start: Barely in sight
  length: A pursuit
  sees: "A body snatcher has saved himself the digging and driven off with the hearse. The widow orders you onto the box of her coach. The hired mourners, who are paid by the mile, run wailing alongside."
  if_caught: "The coffin splits on the cobbles, and is full of bricks. The widow does not look surprised, and asks your price."
  if_away: "A ransom note arrives. The thief has opened the coffin, and wants fifty crowns to keep quiet about whose body it is."
A Light for the Powder:
  terrain: town
  scale: yards
  party: pursuers
  foe: Tallow Man
  number: 1
  head_start: Barely in sight
  length: A pursuit
  sees: "The chandler's shop sign has climbed down, lit itself and set off at a trot for the powder magazine. You run after it, skidding in the drips. It is carrying the chandler's hat, and raises it to ladies."
  if_caught: "Snuffed, it sets hard. In its chest is a curl of paper with the orders, written on the back of a garrison pay slip."
  if_away: "The magazine only fizzes: the barrels hold sand. The quartermaster would like a word with everyone who saw that."

# Forest
Lightening the Load:
  terrain: forest
  scale: miles
  party: quarry
  foe: Wolf
  number: 4
  party_mount: Cart
  head_start: Long gone
  length: A dash
  sees: "Four wolves are loping after your cart through the snow, and the pony knows it. You are carrying a wedding feast. You have thrown them the ham and the goose, and they jumped over both."
  if_caught: "They tear open the linen chest and leave you be. Inside is a wolf cub in a christening gown, labelled for the bride."
  if_away: "You make the hall, and the gates are barred. The wolves sit down outside. The bride goes white, and counts them."
Out of Season:
  terrain: forest
  scale: yards
  party: quarry
  foe: Poacher
  number: 2
  head_start: Barely in sight
  length: A dash
  sees: "You have blundered on two poachers tying their kill to a pole, and now you are running through the bracken from their arrows. It had antlers, certainly. It also had boots."
  if_caught: "They make you carry the pole, so that all are guilty. It is going to the baron's kitchen door, where it was ordered."
  if_away: "At the forest's edge a woman is nailing up a reward for news of her husband. She asks if you have been in the woods."
  tags: [gore]
Farrowing Time:
  terrain: forest
  scale: yards
  party: quarry
  foe: Wild Boar
  number: 2
  head_start: A stone's throw
  length: A dash
  sees: "Two wild boars burst from the oaks and you take to your heels. It is probably the striped piglet they want. It has decided that one of you is its mother, and is keeping up beautifully."
  if_caught: "They bowl you into a saw pit and trot off. The tax collector has been down here for two days, with his strongbox."
  if_away: "The piglet stays, and has a nose for things buried. Its first find, that evening, is wearing a forester's badge."
Asking the Way:
  terrain: forest
  scale: yards
  party: pursuers
  foe: Antlered Hermit
  number: 1
  head_start: A stone's throw
  length: A pursuit
  sees: "The only man who knows the way out of this wood has seen you and bolted, antlers clattering on the boughs. You run after him. Your map is spiked on one tine, where you tried to show it to him."
  if_caught: "He will lead you out if you saw the antlers off. Something deep in the wood gave him them, and feels the saw."
  if_away: "You find his hut at dusk. Nine maps are pinned to the wall, all of this wood, no two alike. Yours is the tenth."
The Shadow Pedlar:
  terrain: forest
  scale: leagues
  party: pursuers
  foe: Hedge Warlock
  number: 1
  head_start: A stone's throw
  length: A hunt
  sees: "A warlock has walked off into the forest with every shadow in the village rolled under his arm, and yours too. You follow on foot. Now and then you pass one he has dropped, caught on a bramble and waving."
  if_caught: "He hands them over unsorted. One is left when all are claimed, crowned and very tall, and it follows you home."
  if_away: "The shadows go to a buyer at the midwinter fair. Until you bid for yours, dogs howl at you and no inn will have you."
Famous Last Words:
  terrain: forest
  scale: yards
  party: pursuers
  foe: Crow Flock
  number: 1
  party_mount: Cart
  head_start: At arm's length
  length: A dash
  sees: "A flock of crows has lifted the key to the pay chest off the tailboard, and you are jolting down the ride after them in the cart. They pass it from beak to beak. One keeps saying \"I am innocent\" in a tenor."
  if_caught: "They drop the key, and the tenor adds, \"It was the steward.\" The man it learnt that from was hanged on Monday."
  if_away: "They drop it into a gibbet, and the tenant closes his hand. He wants a retrial. The garrison wants paying tomorrow."

# Marsh
Cut Too Deep:
  terrain: marsh
  scale: yards
  party: quarry
  foe: Bog Body
  number: 3
  head_start: A stone's throw
  length: A pursuit
  sees: "You pulled a gold collar out of the peat, and three flat brown people came up after it like a string of onions. You run along the duckboards. They slither after you, in and out between the slats."
  if_caught: "They lock the collar on one of you, and kneel. Their kings reign for a year and a day, and then go into the peat."
  if_away: "The collar is worth nine crowns. Wherever it spends the night, the floor is soft and brown by morning."
The Eel Tithe:
  terrain: marsh
  scale: miles
  party: quarry
  foe: Eelkin
  number: 3
  foe_mount: Boat
  party_mount: Boat
  head_start: Barely in sight
  length: A dash
  sees: "You ate from the wrong trap, and three eelkin are poling after your punt through the reeds. Their leader has put on a black armband. In your bucket, the rest of supper is calling out directions."
  if_caught: "You ate an uncle. By fen law you inherit his debts, his feud with the miller and his four thousand children."
  if_away: "The eel in the bucket offers terms: carry it to the sea by the new moon, and learn where the old church sank."
Fair Exchange:
  terrain: marsh
  scale: yards
  party: quarry
  foe: Fen Changeling
  number: 4
  head_start: A stone's throw
  length: A dash
  sees: "You have stolen back the reed cutter's baby, and are floundering on foot over the tussocks with four changelings hopping behind. They are shouting that it has not been winded, and likes the blue blanket."
  if_caught: "They show you the receipt. The reed cutter put it out to nurse with them, being cheaper, and has not told his wife."
  if_away: "The baby is home, and now there are two in the cradle. The mother will not give up either, and the fen is rising."
A Light for the Midwife:
  terrain: marsh
  scale: yards
  party: pursuers
  foe: Lantern Hag
  number: 1
  head_start: A stone's throw
  length: A pursuit
  sees: "The midwife is following a lantern out into the fen, sure that it is the farm, and you are wading after the thing that carries it. It has heron's legs. It slows down for her at the deep parts."
  if_caught: "The hag drops the light and begs. Her daughter is in labour under the alders, and nobody would have come if asked."
  if_away: "The midwife is back at dawn, paid in wet gold and unable to speak. She keeps drawing a cradle, and pointing at the town."
Fever Bottles:
  terrain: marsh
  scale: miles
  party: pursuers
  foe: River Pirate
  number: 2
  foe_mount: Boat
  party_mount: Boat
  head_start: A stone's throw
  length: A pursuit
  sees: "Two pirates have made off with the fever village's medicine, and you are after them in the priest's punt. They know every channel. To go faster, they have just put their grandmother off on a tussock."
  if_caught: "The bottles hold ditchwater and liquorice, under unbroken seals. The apothecary has sold the real stuff to the garrison."
  if_away: "The grandmother is waiting on her tussock, knitting. She will show you the hideout if she can have five minutes with them first."
A Crown a Head:
  terrain: marsh
  scale: leagues
  party: pursuers
  foe: Deserter
  number: 2
  head_start: Barely in sight
  length: A pursuit
  sees: "Two deserters have taken to the fen with the regiment's colours, and you are trudging after at a crown a head. They keep leaving notes on the reeds, apologising for the state of the path."
  if_caught: "The colours are wrapped round the true muster roll. The colonel draws pay for three hundred men whom he left in this fen."
  if_away: "The trail ends at an island where three hundred men, all listed as dead, are growing beans. They cannot let you go home."

# River
The Toll Chain:
  terrain: river
  scale: yards
  party: quarry
  foe: River Pirate
  number: 4
  foe_mount: Boat
  party_mount: Boat
  head_start: Barely in sight
  length: A dash
  sees: "The toll keepers turn out to be pirates, and you are rowing for the bridge with four of them astern. The real keeper is tied to their prow as a figurehead, and still calling out the rates."
  if_caught: "They take your boat and leave you the toll house and the hats. The river inspector is due at noon, with a rope."
  if_away: "They ram the bridge and the keeper floats free. He knows where they sink their takings, but first you owe him fourpence."
Room on the Benches:
  terrain: river
  scale: miles
  party: quarry
  foe: Drowned Sailor
  number: 4
  foe_mount: Boat
  party_mount: Boat
  head_start: Barely in sight
  length: A pursuit
  sees: "A barge that sank last spring has surfaced astern of your boat, streaming weed, with four of her crew at the sweeps. You row. They have left exactly as many places on the benches as there are of you."
  if_caught: "They only want a pilot. They have been hitting the same bridge every night for a year, and will pay in salvage."
  if_away: "They sink at the parish boundary. Every well you draw from afterwards brings up a page of the barge's log."
Swum for a Witch:
  terrain: river
  scale: miles
  party: quarry
  foe: Witch Finder
  number: 2
  foe_mount: Horse
  party_mount: Coach
  head_start: Long gone
  length: A dash
  sees: "One of you fell off the ferry and floated, in front of two witch finders. You are thundering down the towpath in their coach, with them riding behind. The evidence in the boot is miaowing."
  if_caught: "You burn on Friday, unless you can name a better witch. They suggest the ferrywoman, whose land they have had valued."
  if_away: "The boot holds eleven cats and a book of next month's verdicts. The first village in it is a day's drive away."
The Mill Is Leaving:
  terrain: river
  scale: yards
  party: pursuers
  foe: River Pirate
  number: 2
  foe_mount: Boat
  party_mount: Boat
  head_start: A stone's throw
  length: A pursuit
  sees: "Two pirates have cut the floating mill from its moorings and are steering it downstream. You row after in the miller's skiff. The miller, who is deaf, is still inside and has just hung out his washing."
  if_caught: "They were hired by the abbey, which has built a mill of its own. The contract says nothing about getting the miller off first."
  if_away: "The mill grounds in the next lordship, whose lord claims it as wreck, miller and all. Both banks are calling out the militia."
The Ring in the Pike:
  terrain: river
  scale: yards
  party: pursuers
  foe: Old Pike
  number: 1
  head_start: A stone's throw
  length: A dash
  sees: "A pike has taken the bride's ring, with the cushion, and is making off up the shallows. You splash after it on foot. The best man had tied the cushion to his wrist, and is marking its position."
  if_caught: "It coughs up the ring and another just like it, engraved for the groom's first wife, who is said to have gone abroad."
  if_away: "The best man is found at the weir. The bride's family hold that she is now promised to the river, and so does the river."
Quarantine:
  terrain: river
  scale: leagues
  party: pursuers
  foe: Plague Wraith
  number: 1
  foe_mount: Boat
  party_mount: Boat
  head_start: A stone's throw
  length: A hunt
  sees: "An empty ferry is going down to the city with a nightshirt standing in the stern, and each village it passes starts to cough. You follow in a borrowed boat. At every lock it has left the correct toll."
  if_caught: "It holds out a letter to its mother, never sent. Deliver that, smoked and unopened, and it will lie down."
  if_away: "It ties up at the city on the eve of the fair. The council will not shut the gates, and arrests anyone who says plague."

# Mountain
One Cow Too Many:
  terrain: mountain
  scale: miles
  party: quarry
  foe: Hill Reiver
  number: 4
  foe_mount: Horse
  party_mount: Horse
  head_start: Long gone
  length: A pursuit
  sees: "You have stolen back a widow's cow, and four reivers are riding down the pass after your ponies. She is tied across the biggest, in a shawl, and was meant to pass as somebody's sick aunt."
  if_caught: "The headman laughs and offers you the cow, if you will lift the sheriff's prize bull by Sunday."
  if_away: "The widow is furious. The cow was her excuse to visit the headman each spring, and now you must put it back."
Spare a Little Warmth:
  terrain: mountain
  scale: yards
  party: quarry
  foe: Frozen Pilgrim
  number: 3
  head_start: At arm's length
  length: A pursuit
  sees: "You lit a fire at the wayside shrine, and three of the statues turned out not to be. Now you are ploughing downhill through the drifts. They creak along behind, each holding out a tin mug."
  if_caught: "They take the heat from your hands and leave you their badges. You will not be warm until those reach the summit shrine."
  if_away: "They stop at the snow line, then take a careful step over it. That night the frost is a mile nearer the vineyards."
Downhill All the Way:
  terrain: mountain
  scale: yards
  party: quarry
  foe: Claim Jumper
  number: 3
  foe_mount: Cart
  party_mount: Cart
  head_start: A stone's throw
  length: A dash
  sees: "You saw who is buried under the new owners' tent, and have left the diggings in an ore cart behind a bolting mule. Three claim jumpers follow in another. Your load is labelled \"Do Not Jolt\"."
  if_caught: "They need a live man to be the old owner at the assay office tomorrow. They have kept his hat, and most of his beard."
  if_away: "The crates hold blasting powder, and under it the true deed. The heir is nine, and scrubs pots at the inn below."
The Bridge Walks Off:
  terrain: mountain
  scale: miles
  party: pursuers
  foe: Scree Troll
  number: 1
  head_start: Barely in sight
  length: A pursuit
  sees: "The middle of the only bridge has stood up and is walking away up the gorge. You scramble after it on foot, because your baggage mule is still standing on its back, eating a bush."
  if_caught: "It was promised a sheep a year to lie there, and is owed ninety. The toll keeper has been drawing the sheep."
  if_away: "It lies down across another gorge, where no road goes. There are steps on the far side, and your mule is climbing them."
Every Left Boot:
  terrain: mountain
  scale: leagues
  party: pursuers
  foe: Hill Reiver
  number: 1
  foe_mount: Horse
  party_mount: Horse
  head_start: Barely in sight
  length: A hunt
  sees: "Your guide has ridden off with the food and every left boot. You follow on the ponies he thought too poor to steal. He is a man of his word, and is still marking the route for you with little cairns."
  if_caught: "He was paid to make you late, not dead. Whoever crosses the pass on the day you meant to will meet a dozen muskets."
  if_away: "The last cairn holds your boots and a bill. Below is the wrong valley, where an army is waiting for somebody to guide it."
The Avalanche Bell:
  terrain: mountain
  scale: yards
  party: pursuers
  foe: Goat-Headed Outcast
  number: 1
  head_start: A stone's throw
  length: A dash
  sees: "A goat-headed man is bounding up the crags with the clapper of the avalanche bell, and the snow is groaning. You climb after him. On the hour he stops, from habit, and strikes it on his horns."
  if_caught: "He rang that bell for twenty years before they stoned him out. He will give it back if his wife comes up and asks."
  if_away: "The snow comes down unannounced on the lower street. He is first there, digging, and the village is fetching a rope."

# Underground
Knocking Off:
  terrain: underground
  scale: yards
  party: quarry
  foe: Dead Miner
  number: 4
  head_start: A stone's throw
  length: A pursuit
  sees: "You blew a whistle you found on a nail, and four men who have waited thirty years for it are running for the ladders behind you. The gallery is one person wide. The foremost has brought his dead canary."
  if_caught: "They go over you, up and home to their wives, who have remarried. The village knows who blew the whistle."
  if_away: "You drop the hatch on them. They knock in pit code: the name of the owner, then the number of props he sold."
Not a Sound:
  terrain: underground
  scale: yards
  party: quarry
  foe: Blind Delver
  number: 4
  head_start: A stone's throw
  length: A pursuit
  sees: "Four eyeless things are hunting you through the galleries by ear, and you are running in your stockings. It was going well until the silver box you took from their shrine began to play a jig."
  if_caught: "They want the tune, which they have danced to for six generations. The spring is failing; mend it, or stay and hum."
  if_away: "The lid is engraved to a countess's daughter, lost in these caves a century ago. Her heirs, by law, are down there."
The Wine Cellar:
  terrain: underground
  scale: yards
  party: quarry
  foe: Cave Spider
  number: 3
  head_start: Barely in sight
  length: A dash
  sees: "You cut a man down from the cellar roof, and are running through the vaults with him on your shoulders and three spiders in pursuit. He is still wrapped to the chin, and calls out the good vintages as you pass."
  if_caught: "You wake hung up beside last year's butler, who has a corkscrew, one free hand and a plan that needs somebody to swing."
  if_away: "Unwrapped, he is a burglar, and grateful. His tunnel is two yards short of the mint, and the spiders are nesting in it."
The Other End of the Rope:
  terrain: underground
  scale: yards
  party: pursuers
  foe: Blind Delver
  number: 2
  head_start: Barely in sight
  length: A dash
  sees: "Two pale diggers are scampering off with the twine that marks your way out, winding it neatly as they go. You run after them, bent double. They already have a ball of it as high as a man."
  if_caught: "The ball unwinds into thirty explorers' lines, each with a name tag. One is still being tugged, feebly, from the far end."
  if_away: "They come back and sell you the way out, a yard at a time. They do not take money. They want to feel your eyes."
Hide and Seek:
  terrain: underground
  scale: yards
  party: pursuers
  foe: Tannery Thing
  number: 1
  foe_mount: Boat
  party_mount: Boat
  head_start: A stone's throw
  length: A pursuit
  sees: "Something made of hides is sculling off down the great sewer with the tanner's ledger, and you follow in the rat catcher's boat. It keeps to the left, and rings a little bell at the corners."
  if_caught: "It shows you its own indenture, with two years to run, and six more like it. The other six are waiting round the bend."
  if_away: "The ledger is nailed to the guildhall door, open at the page of accidents. The tanner blames you, and is draining the other vats."
The Saint's Shin:
  terrain: underground
  scale: miles
  party: pursuers
  foe: Charnel Feeder
  number: 1
  head_start: A stone's throw
  length: A pursuit
  sees: "A grey thing has snatched the saint's shin on the eve of her feast, and you are chasing it on foot through miles of catacomb. Its sores are healing as it runs. It has begun to grow curls."
  if_caught: "By now it is a bewildered young man, dead these eighty years and heir to the bishop's palace. He has eaten the shin."
  if_away: "The sexton says any shin will do, and hands you a spade. The one you pick works miracles too, of a nastier kind."
