# Encounters in mines, caves, crypts and drains. All are the project's own.
Somebody Left a Line:
  terrains: [underground]
  foe: Cave Spider
  number: [1, 1]
  extras: {foe: Cave Spider, most: 6, sees: "Other threads lead off to {extras} in the roof."}
  distance: 4
  lurking: foes
  sees: "For an hour you have followed a guide string, with a chalk arrow at every turn. It has been getting stickier. It ends at a pale spider as wide as a cartwheel, which has a piece of chalk."
  wants: "It wants one of you wrapped and hung, and the rest to run off and fetch a search party."
  ground: "Old web curtains the cave. A flame clears it in one flash, dealing 1d10+1 damage to anything on the walls or roof."
  way_out: {text: "Pluck a side thread like something fat and struggling, and leave when it goes to look.", skill: Skulduggery, difficulty: Routine}
  twist: "It has been round behind you and redrawn the arrows. The only true map is in the head of a live caver, bundled up overhead."
  loot: "Two hundred yards of silk line that will bear a man and fits in a pocket, worth 1 gc."
Trade Entrance:
  terrains: [underground]
  foe: Body Snatcher
  number: [1, 1]
  extras: {foe: Body Snatcher, most: 8, sees: "Further along, he has {extras} working the paupers' row."}
  distance: 5
  lurking: party
  sees: "Coffin bottoms stud the tunnel roof, each with a small hinged door. A man in an apron stands under one with a barrow, checking his watch. Overhead, faintly, the funeral is still going on."
  wants: "He owes the surgeons two bodies by tonight, and only one is being buried."
  ground: "Every door has a pull cord. Tug one, and whoever stands beneath tests Coordination or is knocked Prone by the occupant."
  way_out: {text: "Cough wetly and describe your symptoms until he sees that no surgeon would take you.", skill: Heal, difficulty: Easy}
  twist: "In the second round today's delivery drops into the barrow and sits up. She paid well for a false death, and expected someone else."
  loot: "A watch engraved to a beloved husband (2 gc), and an order book with one living name in it."
Turning the Pump:
  terrains: [underground]
  foe: Shambling Corpse
  number: [1, 1]
  extras: {foe: Shambling Corpse, most: 10, sees: "In a pen marked SPARES the owners keep {extras}."}
  distance: 6
  lurking: party
  sees: "A dead man trudges in the treadwheel of a mine pump, reaching for a ham that hangs just ahead of him. As you come in, the string breaks. He steps down, walks past the ham and starts to sniff the air."
  wants: "He has walked nine years towards meat, and would like it fresh."
  ground: "The wheel spins freely without him. Shove anyone into it with Athletics, and they fall Prone each round until it is braked."
  way_out: {text: "Dangle in front of the wheel as bait, without flinching, until he treads himself back into a daze.", skill: Resolve, difficulty: Routine}
  twist: "With the pump stopped, the level below floods in half an hour. Twenty living miners are down there, and somebody has to walk."
  loot: "The ham (3 ss), and a brass tag with the address of the firm that hires him out."
The King's Cheese Cellar:
  terrains: [underground]
  foe: Barrow Warden
  number: [1, 1]
  extras: {foe: Shambling Corpse, most: 8, sees: "He has woken {extras} of the royal household."}
  distance: 8
  lurking: neither
  sees: "Someone has been using this ancient tomb to ripen cheese. A dead warrior in green mail is going along the shelves, counting. On the stone bed where a king should be lies a very large blue-veined truckle."
  wants: "He wants his king put back. Until then nobody leaves, and he has started with the dairyman."
  ground: "The racks are top-heavy. Topple one with Athletics: 1d10+1 damage to whoever is beyond, and low cover afterwards."
  way_out: {text: "Kneel to the cheese with the old rites, and remark how little His Majesty has changed.", skill: Folklore, difficulty: Challenging}
  twist: "The king is in the dairyman's bean patch, keeping off birds. He has had a summer of fresh air and does not wish to come back."
  loot: "A thin gold crown, in use as a cheese mould, worth 6 gc once scraped."
Echo Gets There First:
  terrains: [underground]
  foe: Choir of Mouths
  number: [1, 1]
  extras: {foe: Blind Delver, most: 8, sees: "It has an audience of {extras}, rapt and easily offended."}
  distance: 12
  lurking: foes
  sees: "The cavern has a fine echo, which has begun to arrive slightly before you speak. Your light finds a heap of old surplices. Every fold of it is a mouth, and there is a gap among the tenors."
  wants: "It wants the best voice among you. The mouth comes with it, and the rest may go."
  ground: "Stone needles hang thick above it. Hit one with a missile, and its next high note brings them down for 2d10+2 damage."
  way_out: {text: "Audition, and sing so doggedly flat that it shrinks into a crack to get away.", skill: Toughness, difficulty: Standard}
  twist: "One mouth is not singing. It belongs to a missing royal envoy, and gasps out a few words of her message each round."
  loot: "A silver pitch pipe, worth 4 gc. Whoever blows it is answered from below, wherever they are."
Under the Orchard:
  terrains: [underground]
  foe: Root Widow
  number: [1, 1]
  extras: {foe: Shambling Corpse, most: 8, sees: "She has {extras} on long roots, to pass things."}
  distance: 7
  lurking: foes
  sees: "A veiled yew has let herself down through the roof. Before her a long table is laid, with a bridegroom in every chair but one, each drier than the last. The whole cave smells of apples."
  wants: "She wants the last chair filled by blossom time, and anyone warm will do for a husband."
  ground: "Her taproot comes down behind the top chair. Any blade that hits it makes her drop whoever she holds and turn on the wielder."
  way_out: {text: "Accept with joy, but insist on going home first to ask your father's blessing.", skill: Charm, difficulty: Challenging}
  twist: "The village above is famous for its cider and sends down a picker each year. If she dies, every tree is bare by morning, and they know."
  loot: "Her dowry of twelve silver spoons (3 gc), and a cutting that will fruit overnight on any grave."
End of the Shift:
  terrains: [underground]
  foe: Dead Miner
  number: [2, 10]
  distance: 5
  lurking: foes
  sees: "The knocking stops and a brick wall falls into the gallery. Grey men climb through, their picks worn down to stubs, and queue at an empty pay table. After a moment their heads turn to whoever has the purse."
  wants: "They want thirty-one years of overtime, and take anyone with clean hands for management."
  ground: "An ore tub stands on the incline. Knock off the brake, and anyone on the rails tests Coordination or takes 1d10+1 damage."
  way_out: {text: "Sit at the table and write each man a draft on the owner, with a convincing seal.", skill: Counterfeit, difficulty: Routine}
  twist: "The wall was built to smother a fire, the same day, with the shift still calling. The overseer who ordered it is now the mayor."
  loot: "They struck silver on the way out. A dinner pail holds 3 gc of it, and their tunnel leads to more."
Hands in the Squeeze:
  terrains: [underground]
  foe: Blind Delver
  number: [2, 12]
  distance: 1
  lurking: foes
  sees: "You wriggle out of the crawl into a cave hung with hundreds of cold lanterns. Eyeless people are waiting at the hole. They pat their way politely along your arm, and sigh when they find the warm thing."
  wants: "They want your light. They think it is an animal, and cannot see why theirs keep dying."
  ground: "They hunt by ear. Set the hanging lanterns clashing, and their attacks are at -20 until the end of the next round."
  way_out: {text: "Guide their hands through flint, wick and oil, and show them how the creature is fed.", skill: Tradecraft, difficulty: Easy}
  twist: "One lantern in the heap has never gone out, and nobody has ever filled it. They keep it under a bucket, because it talks."
  loot: "Any number of lanterns at 2 ss each. One is stamped with the name of a famous lost expedition."
Salting the Seam:
  terrains: [underground]
  foe: Claim Jumper
  number: [2, 10]
  distance: 10
  lurking: party
  sees: "A bang rolls down the gallery. Round the bend, men are loading a blunderbuss with chopped-up earrings and firing it into the rock. The mine's owner hangs from a peg by his belt, criticising their aim."
  wants: "They have a buyer coming at noon, and want everyone who saw this down the sump by then."
  ground: "One cracked prop holds the roof. Break it with Athletics: 2d10+2 damage to all within 3 yards, and the gallery is shut."
  way_out: {text: "Point out that one nugget still has a clasp on it, and offer your services as assayer.", skill: Alchemy, difficulty: Easy}
  twist: "The last shot has knocked a slab off a real vein. Only the man on the peg has noticed, and he is winking at you frantically."
  loot: "Gold scraps worth 2 gc, an hour's work with a knife point. The deed is in the owner's sock."
The Siege Granary:
  terrains: [underground]
  foe: Rat Swarm
  number: [2, 10]
  distance: 6
  lurking: neither
  sees: "The tunnel opens on the vault where the town keeps its grain against a siege. ALL CORRECT is chalked on the door, and the heaps reach the roof, smooth and brown. Then the heaps open their eyes."
  wants: "They ate the last of the grain on market day, and have been eating each other since."
  ground: "A sack hoist hangs from the vault. Ride it out of reach with Athletics; they gnaw through the rope in three rounds."
  way_out: {text: "Pick the lock on the chute to the brewery next door, and stand well to one side.", skill: Skulduggery, difficulty: Standard}
  twist: "The clerk has only ever counted from the doorway. On the strength of his report, the council defies the duke's army tomorrow."
  loot: "A ratcatcher's skeleton, still warm, with 11 ss and a full tin of arsenic."
Laid Down for Later:
  terrains: [underground]
  foe: Charnel Feeder
  number: [2, 10]
  distance: 9
  lurking: party
  sees: "The dead of this catacomb have been racked by year and parish. Stooped grey figures pass a shin bone between them, sniffing it with their eyes shut. One holds it to the candle, and murmurs that it was a wet summer."
  wants: "They want to kill you without bruising and lay you down for eight to ten years."
  ground: "The top rack holds their oldest abbot. Hold him in front of you for medium cover, since none of them dares chip him."
  way_out: {text: "Tell them of an untouched battlefield on a south-facing slope, and give directions.", skill: Guile, difficulty: Routine}
  twist: "One rack is labelled for this year, and is still empty. They have cleared room for the whole town, and they are never far out."
  loot: "A spittoon full of coffin plates, buttons and glass eyes, worth 35 ss."
  tags: [gore]
Digging for God:
  terrains: [underground]
  foe: Cult Acolyte
  number: [2, 12]
  distance: 12
  lurking: party
  sees: "Robed diggers kneel at the bottom of a shaft, ears pressed to a patch of warm, leathery floor. One is taking down the rumbles as scripture. A single hair grows out of the patch, as thick as a mast."
  wants: "They want something dropped down the nearest pore, to see whether it is pleased."
  ground: "Strike the hair and the floor twitches. Everyone who is not holding the ladder tests Coordination or falls Prone."
  way_out: {text: "Put your ear to the floor and report, with awe, that it wants them all to go home.", skill: Eavesdrop, difficulty: Standard}
  twist: "The scribe has timed its pulse for six years. It was once a month. Since they began digging it has risen to twice a day."
  loot: "A silver ear trumpet (28 ss), and a book of rumbles that gives the date of the next earthquake."
Candles by the Pound:
  terrains: [underground]
  foe: Tallow Man
  number: [2, 4]
  distance: 3
  lurking: neither
  sees: "The old salt workings are brightly lit, and the lights are walking about. Soft yellow men, burnt down to the eyebrows, stand aside to let you in. One measures you against a length of wick, and nods to the vat."
  wants: "They are short-handed, and want to dip you until you are fit to join the shift."
  ground: "Haul open the ventilation door with Athletics. The draught blows their wicks flat, and they lose a turn shielding them."
  way_out: {text: "Trim their wicks properly, which triples their time, and leave while they admire it.", skill: Tradecraft, difficulty: Standard}
  twist: "They were made to keep one side passage lit, always. As each goes out, something in there comes a few yards closer."
  loot: "Thirty pounds of candles, worth 15 ss. They sweat when a knife is drawn nearby."
Business as Usual:
  terrains: [underground]
  foe: Plague Wraith
  number: [2, 4]
  distance: 8
  lurking: foes
  sees: "You come out in a street that was vaulted over with its shop signs still up. Every door is daubed red. A shop bell rings by itself, and stained nightshirts drift out, coughing, with trays of dusty goods."
  wants: "They have had no custom since the plague year, and will not let you leave without buying."
  ground: "A vinegar trough for washing coins crosses the street. Splash a weapon in it, and its next hit counts as Magickal."
  way_out: {text: "Beat them down on something small, and pay through the vinegar without touching it.", skill: Bargain, difficulty: Standard}
  twist: "Picks can be heard overhead. An innkeeper is enlarging his cellar, and will break through on the morning of the fair."
  loot: "In the trough lie 42 ss, put there for bread that was never sent down."
The Lower House:
  terrains: [underground, town]
  tier: 2
  foe: Rat King
  number: [1, 1]
  extras: {foe: Rat Swarm, most: 7, sees: "The public gallery holds {extras}."}
  distance: 7
  lurking: foes
  sees: "The drain opens into a vault with benches of gnawed hymn books. In the middle turns a wheel of enormous rats, one of them wearing a mayor's chain. It has been moved and seconded that you are food."
  wants: "They want the motion carried before the recess. Five are for it, three against, and one is dead."
  ground: "A sluice chain hangs by the wall. Haul it with Athletics, and everyone on the floor tests Coordination or falls Prone."
  way_out: {text: "Spot the waverer, and promise it the cheesemonger's cellar for its vote.", skill: Scrutinize, difficulty: Challenging}
  twist: "They have a treaty with the aldermen, and have kept the plague rats out for thirty years. It lapses with them."
  loot: "The chain is worth 11 gc. The mayor has been wearing a copy, and would pay more for silence."
