# Encounters in fen, bog and saltmarsh. All are the project's own.
Last Dry Tussock:
  terrains: [marsh]
  foe: Marsh Adder
  number: [1, 1]
  extras: {foe: Marsh Adder, most: 10, sees: "The flood is bringing {extras} the same way."}
  distance: 3
  lurking: foes
  sees: "Floodwater is over your knees and rising. On the only dry hummock in sight sits a dead tax collector, quite upright, and an adder is looking out of his wig."
  wants: "It wants to stay dry, and strikes at any hand laid on the hummock."
  ground: "The hummock is steep and slick. Climb it with Athletics, or haul yourself up by the dead man's leg, in reach of the wig."
  way_out: {text: "Lift the wig off with a long stick, tenant and all, and set it afloat.", skill: Coordination, difficulty: Routine}
  twist: "His ankle is tied to a stake. At dusk the villagers who left him here row out to make it look like an accident."
  loot: "The eel tax, 19 ss in wet pennies, and a roll of who has not paid."
Swapped Back:
  terrains: [marsh]
  foe: Fen Changeling
  number: [1, 1]
  extras: {foe: Fen Changeling, most: 10, sees: "From the sedge it has whistled up {extras}."}
  distance: 6
  lurking: party
  sees: "Something frog-skinned squats by a pool, buttoning a little boy's feast-day coat up to its bonnet. \"Hello, Mother,\" it tells the water, and tries it again with fewer teeth."
  wants: "It means to be at the boy's supper table by dark, with nobody alive who saw it rehearse."
  ground: "The bank is a floating mat of moss. Stamp on it, and everyone else within 6 yards tests Coordination or falls Prone."
  way_out: {text: "Swear you took it for a real boy, and ask if it is not out rather late.", skill: Guile, difficulty: Routine}
  twist: "The boy is a mile off, happily living on frogs. His mother sees the difference at once, and pays 5 ss to keep the one that washes."
  loot: "Six pewter buttons (3 ss) and a list of the family's names, with the dog's underlined."
Pike in the Pews:
  terrains: [marsh]
  foe: Old Pike
  number: [1, 1]
  extras: {foe: Bull Leech, most: 8, sees: "Something has stirred up {extras} in the font."}
  distance: 8
  lurking: foes
  sees: "The causeway runs in at the door of a sunken chapel and out through the vestry, waist deep. A pike as long as a coffin hangs in the aisle. Its jaw jingles with other people's hooks."
  wants: "It takes whatever glints or splashes, and drags it under the altar to soften."
  ground: "The pew backs stand just clear of the water. Run along them with Coordination; fail, and you land Prone in the aisle."
  way_out: {text: "Skim the collection plate down the side aisle and wade through while it gives chase.", skill: Simple Ranged, difficulty: Routine}
  twist: "The fen folk swear their oaths on this fish. If it dies, every debt and marriage for ten miles is void, and word travels fast."
  loot: "Oath tokens wired to its fins, each a silver shilling cut with two names: 22 ss the lot."
A Window in the Fog:
  terrains: [marsh]
  foe: Lantern Hag
  number: [1, 1]
  extras: {foe: Bog Body, most: 6, sees: "For a doorstep she has laid {extras} face up in the moss."}
  distance: 20
  lurking: foes
  sees: "A lit window shows through the fog, with curtains and a pot of marigolds. There is no house round it. A very tall old woman is holding up the frame, and each time you step forward she steps back."
  wants: "She wants you twenty yards further on, where the mire will save her the trouble."
  ground: "Rushes mark firm footing, and Survival finds it. Anyone who Charges without looking sinks to the hips until hauled out."
  way_out: {text: "Turn your coat inside out and walk away backwards, loudly refusing supper.", skill: Folklore, difficulty: Standard}
  twist: "One of you knows those curtains. They hung at home, and she can only have got them from the inside."
  loot: "Her lamp burns under water and needs no oil. Lost people follow it, invited or not."
Draining the Great Mere:
  terrains: [marsh]
  foe: Weir Mother
  number: [1, 1]
  extras: {foe: Eelkin, most: 6, sees: "She has set {extras} to bailing water over her back."}
  distance: 15
  lurking: party
  sees: "A wind pump has sucked the mere down to mud and gasping bream. In the last puddle lies a vast woman in an apron of weed, dragging herself at the pump by the elbows. The engineer is on its roof, taking notes."
  wants: "She wants her water back, and will wring it out of anyone who stands in the way."
  ground: "The pump's sails sweep the dyke at head height. Whoever is shoved into them takes 1d10+1 damage and falls Prone."
  way_out: {text: "Reverse the pump's gearing where she can see you do it, and ignore the engineer.", skill: Tradecraft, difficulty: Standard}
  twist: "Thirty families have paid their savings for farms on this mud. Their carts are on the dyke road now, an hour away."
  loot: "Three centuries of bent pins and wishing pennies, packed in her ribs: 4 gc by the bucket."
Ague by Subscription:
  terrains: [marsh]
  foe: Hedge Warlock
  number: [1, 1]
  extras: {foe: Angry Villager, most: 8, sees: "He has {extras} below, working off arrears."}
  distance: 10
  lurking: neither
  sees: "A man in moleskins and a veil sits on the porch of a stilt hut, among hundreds of whining jars. Each has a name on it. He asks how you spell yours, and holds a jar of gnats up to hear the answer."
  wants: "He wants 2 ss a head, each quarter, for not giving you the shaking fever."
  ground: "The hut's front stilt is rotten. Kick it out with Athletics: all on the porch fall Prone, and the jars start rolling."
  way_out: {text: "Note his yellow eyes and the tremor in his hand, and trade him a treatment for free passage.", skill: Heal, difficulty: Routine}
  twist: "Each jar that breaks sends a fever to the name on it. The biggest is labelled for the duchess, and someone has paid for it in advance."
  loot: "Subscriptions of 31 ss, and a gauze veil that no biting thing will come near."
Physician's Stock:
  terrains: [marsh]
  foe: Bull Leech
  number: [2, 12]
  distance: 4
  lurking: foes
  sees: "A leech-gatherer stands in the ford with her skirts tucked up, white as lard, and asks you faintly not to splash. What you took for sunken logs are fastened to her shins. They let go and turn your way."
  wants: "They have nearly finished her, and make for whoever is warmest or already bleeding."
  ground: "Her salt crock stands on the bank, with three handfuls left. A handful thrown with Simple Ranged does a leech 1d10+1 damage."
  way_out: {text: "Plaster your legs with cold blue clay and cross at a heron's pace, carrying her.", skill: Survival, difficulty: Routine}
  twist: "She faints in the third round and starts to drown. Saved, she presents a bill of 2 ss for every leech you spoiled."
  loot: "A live bull leech fetches 4 ss from a physician, who will keep it for patients who argue."
Next Winter's Fuel:
  terrains: [marsh]
  foe: Bog Body
  number: [2, 10]
  distance: 10
  lurking: party
  sees: "Flat brown men with cords round their necks are going through a peat stack, turf by turf. One finds a foot, tries it against his ankle, and passes it along. It is just about your size."
  wants: "They want back the parts that the spades took off, or others of about the same size."
  ground: "The dry stacks give medium cover and catch at a touch. Anyone pushed into a lit one starts Burning."
  way_out: {text: "Read the spade marks and pick out the turves that hold the missing pieces.", skill: Scrutinize, difficulty: Standard}
  twist: "A cartload went to the inn at the marsh's edge this morning, with a head in it. It wakes as it warms, and it calls the rest."
  loot: "A twisted gold neck ring worth 3 gc. It has no clasp, and the neck is still in it."
  tags: [gore]
Traps for the Dry Folk:
  terrains: [marsh]
  foe: Eelkin
  number: [2, 10]
  distance: 6
  lurking: foes
  sees: "The hurdles beside the path have been narrowing for some time, and now they meet overhead. At the far end hangs a pork pie. Slick grey people peer in through the wicker, hugging each other with pride."
  wants: "They want to land you alive and keep you in a barrel until the autumn run."
  ground: "The wicker gives both sides low cover. Burst out with Athletics; backing out past the stakes costs 1d10+1 damage."
  way_out: {text: "Convince them you are undersized and out of season, and must by law be thrown back.", skill: Charm, difficulty: Standard}
  twist: "The pie is still warm and has a baker's stamp. He supplies one a week, and tells travellers about this short cut."
  loot: "Nine pairs of boots, for which they have found no use, worth 2 ss a pair. Also the pie."
Between Gun and Geese:
  terrains: [marsh]
  foe: Poacher
  number: [2, 10]
  distance: 18
  lurking: foes
  sees: "To your left, a thousand of the duke's geese are asleep on the water. To your right, a clump of reeds whispers at you to get down. It has men in it, and a gun nine feet long."
  wants: "They have lain two nights for this shot, and will take it through you if a goose stirs."
  ground: "The gun is lashed to a punt and fires once: 2d10+2 damage to all standing in line. Swing the punt round with Athletics."
  way_out: {text: "Crawl out of the line of fire on your belly without waking a single goose.", skill: Stealth, difficulty: Standard}
  twist: "Any shot brings the duke's keepers by boat in five rounds. They are paid by the head, and count everyone who is muddy."
  loot: "A keg of powder worth 15 ss, and a cook's order for sixty geese, on the duke's own notepaper."
Where the Sea Used to Be:
  terrains: [marsh]
  foe: Drowned Sailor
  number: [2, 10]
  distance: 25
  lurking: party
  sees: "Six miles from the sea, a black ship stands in the saltings with sheep grazing under her bows. Swollen men lean into a tow rope, streaming water. The furrow behind the keel goes back to the horizon."
  wants: "They signed on until the ship makes port, and they need more hands on the rope."
  ground: "The tow rope is taut as a bar. Cut it, and it whips back: all beside it test Coordination or take 1d10+1 damage."
  way_out: {text: "Take a sighting and show them that they have been hauling two points off course.", skill: Navigation, difficulty: Routine}
  twist: "The tide follows the ship, a yard behind the rudder. Their home port silted up long ago, and is now a market town in a hollow."
  loot: "The pay chest holds 5 gc in a dead king's coin, always wet. It is in the cabin, under the eels."
Something for the Dyke:
  terrains: [marsh]
  foe: Angry Villager
  number: [2, 12]
  distance: 8
  lurking: neither
  sees: "Muddy people with flails and trowels stand at a leak in the dyke, where they have cut a neat, upright slot. They have been drawing straws, and someone is crying. When they see you, the straws are quietly dropped."
  wants: "They want someone living walled into the bank before the spring tide, as was always done."
  ground: "The dyke top is one yard wide, so only one can come at you from each side. Anyone knocked Prone rolls down into the drain."
  way_out: {text: "Show them the mole runs behind the leak, and get them digging clay while there is still light.", skill: Leadership, difficulty: Routine}
  twist: "The leak has opened the last slot, cut twenty years ago. It is empty, and a tunnel leads from it towards the village."
  loot: "The loser's purse, 14 ss, collected door to door. All the straws in the headman's hat are long."
Stilt Country:
  terrains: [marsh]
  foe: Wild Boar
  number: [2, 4]
  distance: 14
  lurking: party
  sees: "A letter carrier stands over the reed bed on ten-foot stilts, very still, and wishes you good morning. Below him, boars caked in grey mud are scratching themselves on the poles. One pole has begun to split."
  wants: "They want the truffles in his satchel, and will rip up anything that looks like a rival."
  ground: "A wallow of bottomless slop lies to one side. Stand behind it, and a boar that Charges you sticks fast for a round."
  way_out: {text: "Have him drop you the truffles, then outrun the boars to the creek and fling the parcel over.", skill: Athletics, difficulty: Standard}
  twist: "The stilt snaps in the third round. He has not touched the ground in six years, because of a promise to something that lives in it."
  loot: "A pound of truffles addressed to a judge, worth 25 ss, with a note suggesting a verdict."
Both Ends of the Causeway:
  terrains: [marsh]
  foe: Long Dog
  number: [2, 4]
  distance: 12
  lurking: foes
  sees: "A black dog crosses the plank road ahead of you, out of the reeds and into the reeds. It goes on crossing for some time. When you look back, a different dog is doing the same behind you."
  wants: "They herd whoever is on this road towards the burial island, and bite those who lag or turn."
  ground: "The planks lift off their piles. Pull one up with Athletics: the dogs hate open water, and lose a turn going round the gap."
  way_out: {text: "Carry one of your number flat, with pennies on their eyes, and pass as a funeral.", skill: Disguise, difficulty: Routine}
  twist: "On the island is a fresh grave, dug with paws, that exactly fits the tallest of you. The dogs are seldom more than a month early."
  loot: "A sexton's bone whistle, tangled in their fur. It brings one long dog to heel, once."
