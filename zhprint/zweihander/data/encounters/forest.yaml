Do Not Lift Your Foot:
  terrains: [forest]
  foe: Poacher
  number: [1, 1]
  extras: {foe: Feral Dog, most: 8, sees: "In the bracken she has {extras}, trained never to bark."}
  distance: 15
  lurking: foes
  sees: "Something clicks under the leaves, and under your heel. Up in an oak sits a woman with a pheasant down each trouser leg. She says that is the keeper's mantrap, it shuts when you step off, and she has rates."
  wants: "She wants your purse and boots thrown up to her, and will shoot if you try to free yourself."
  ground: "The trap does 1d10+3 damage unless you leap off with Coordination. Sprung or not, it can be moved and set again."
  way_out: {text: "Slide a knife in beside your heel and jam the catch while she is still quoting prices.", skill: Skulduggery, difficulty: Standard}
  twist: "The keeper is her husband. He sets them, she works them, and he comes by at dusk to fine whoever is left."
  loot: "A brace of pheasants (3 ss), a mantrap key, and five odd boots with 8 ss hidden among them."
Still at His Post:
  terrains: [forest]
  foe: Deserter
  number: [1, 1]
  extras: {foe: Wolf, most: 6, sees: "He has enlisted {extras}, paid in rabbits."}
  distance: 18
  lurking: foes
  sees: "A tiny fortress of sticks bars the path, correct in every bastion. Up pops the garrison, with a beard to his belt and a uniform mended with squirrel. He demands to know whether you have come from the provost."
  wants: "He ran from a battle nineteen years ago, and means to let nobody leave who might report it."
  ground: "His rampart is medium cover, but the ants have had the left bastion. Athletics takes you straight through it."
  way_out: {text: "Inspect his defences like an officer, find them excellent and grant him his discharge.", skill: Warfare, difficulty: Routine}
  twist: "He is listed as having died saving the colours. There is a statue, and a widow whose pension depends on his staying put."
  loot: "The regiment's colours, in use as a hammock. The regiment would give 3 gc and ask how."
The Child They Sent Back:
  terrains: [forest]
  foe: Fen Changeling
  number: [1, 1]
  extras: {foe: Marsh Adder, most: 8, sees: "For toys it has {extras}, tied with ribbon."}
  distance: 5
  lurking: foes
  sees: "A cradle stands on a stump, far from any house. Green knees stick up out of it, and a pipe is going under the bonnet. The occupant takes the pipe out, looks you over and says, without much effort, \"Waah.\""
  wants: "It is sixty years old and wants a new family to keep it. It bites those who decline."
  ground: "A ring of toadstools surrounds the stump. Stamp on one and all within 2 yards test Toughness or are Stunned."
  way_out: {text: "Describe your home life and prospects until it decides that it can do better.", skill: Bargain, difficulty: Routine}
  twist: "It knows where all nine babies it replaced ended up. The eldest is the rightful baron, and keeps pigs a mile from here."
  loot: "Nine silver naming spoons, 4 ss each, engraved for the best families in the valley."
Weather for Sale:
  terrains: [forest]
  foe: Hedge Warlock
  number: [1, 1]
  extras: {foe: Crow Flock, most: 8, sees: "To watch the stock he employs {extras}."}
  distance: 12
  lurking: neither
  sees: "Knotted stockings hang from every bough of a beech, tugging in different directions. You have brushed against one, and a small, bitter shower is getting away through the trees. A man in moleskins runs out."
  wants: "That rain was sold, and he wants 2 gc for it or the breath out of your body to make more."
  ground: "Slash a stocking for 1 AP and roll 1d6. On 1-3 a gale knocks everyone Prone; on 4-6 fog gives everyone low cover."
  way_out: {text: "Track the shower by its puddles and drive it back to him with your coat.", skill: Survival, difficulty: Standard}
  twist: "The fat red stocking holds the whole valley's rain since spring. A corn merchant is paying him to keep it tied."
  loot: "A baby's sock with three knots in it. Each lets out an hour of fair wind; a skipper would pay 1 gc."
Room Beside Him:
  terrains: [forest]
  foe: Root Widow
  number: [1, 1]
  extras: {foe: Shambling Corpse, most: 8, sees: "From earlier marriages she has kept {extras}, on a length of root."}
  distance: 8
  lurking: foes
  sees: "A bed has been dug in the glade and neatly turned down, with a sheet of moss. A yew in a mourning veil bends to plump the pillow. Her skirts go into the ground, and you can feel them under your feet."
  wants: "Her last husband has rotted away, and she wants a warm one in before the frost."
  ground: "A fallen boundary slab lies 4 yards off. No root comes through it: she attacks anyone standing there at -20."
  way_out: {text: "Ask about her first husband, and be so sorry that she feels it is too soon.", skill: Charm, difficulty: Challenging}
  twist: "Her first husband is not dead. He slipped out sixty years ago, leaving a log in the bed, and is the forester who sent you this way."
  loot: "Fourteen wedding rings, 4 gc the lot. Each must be sawn off its root."
The Last Performance:
  terrains: [forest]
  foe: Brown Bear
  number: [1, 1]
  extras: {foe: Feral Dog, most: 8, sees: "The rest of the act consists of {extras} in paper ruffs."}
  distance: 10
  lurking: neither
  sees: "A bear in the rags of a spangled waistcoat rears up in the clearing. It turns round twice, stamps, and bows. Then it picks up a hat, with part of its late owner's wig still in it, and brings it over."
  wants: "It has danced and expects buns. It knows what coins are, and that they are not buns."
  ground: "Four yards of chain trail from its collar. Hook it round a stump with Coordination and it loses a turn wrenching free."
  way_out: {text: "Clap the beat of a country jig and back away; it cannot stop before the tune does.", skill: Handle Animal, difficulty: Standard}
  twist: "Its keeper played every fort on the border. The waistcoat is lined with plans of them, and his buyer is in the wood."
  loot: "The hat, holding 17 ss, a garnet earring (1 gc) and other things people tried."
Somebody Is Calling:
  terrains: [forest]
  foe: Wolf
  number: [2, 10]
  distance: 14
  lurking: foes
  sees: "You have followed a sheep bell through the mist for half an hour, expecting a farm. It stops in a dell with steep sides. The bell is round the neck of a grey wolf, and there is another behind you."
  wants: "They want whoever is slowest up the bank. The bell has fed them all winter."
  ground: "A windthrown pine leans to the rim. Climb it with Coordination and they must follow in single file."
  way_out: {text: "Put a stone or a shot squarely on the bell; the din sends its wearer off, and the rest follow.", skill: Simple Ranged, difficulty: Challenging}
  twist: "The strap is buckled and newly greased. A charcoal burner calls here each week to go through the pockets."
  loot: "The bell (2 ss), which any flock will follow, and a pilgrim's staff with 19 ss in the hollow."
Windfalls:
  terrains: [forest]
  foe: Wild Boar
  number: [2, 4]
  distance: 11
  lurking: party
  sees: "The wood smells like a pie. A smuggler's still has burst its vat, and wild boar have eaten apple mash until they fell over. One groans in its sleep and opens half an eye at every sound."
  wants: "They want absolute quiet, and will gut anything that jingles."
  ground: "The slope is slick with apple mash. Anyone who Charges across it, boar included, tests Coordination or falls Prone."
  way_out: {text: "Muffle every buckle and tiptoe through between the snores.", skill: Stealth, difficulty: Routine}
  twist: "The distiller is hiding inside the copper, and the fire beneath it has not quite gone out. In three rounds he starts to bang."
  loot: "A keg of apple spirit (24 ss) that burns as well as lamp oil and tastes much the same."
A Point of Doctrine:
  terrains: [forest]
  foe: Antlered Hermit
  number: [2, 4]
  distance: 16
  lurking: party
  sees: "A crack rings through the beeches, and then a quotation. Old men in sacking are backing off and running at each other, antlers down. The matter in dispute is which of them is the more withdrawn from the world."
  wants: "They want you to judge between them for humility, and whoever loses will gore you."
  ground: "A hazel coppice grows close and springy. Antlers that follow you in are stuck until their owner passes Athletics."
  way_out: {text: "Prove from the authorities that the prize for humility goes to whoever leaves first.", skill: Education, difficulty: Routine}
  twist: "The antlers come of drinking at their spring, where you filled your flask an hour ago. They know the cure, but disagree."
  loot: "A cast antler carved with a lifetime of meditations, mostly on the faults of the neighbours (2 gc)."
Open Season:
  terrains: [forest]
  foe: Goat-Headed Outcast
  number: [2, 10]
  distance: 20
  lurking: neither
  sees: "A horn sounds, badly, as if the lips were the wrong shape. Goat-headed figures stand along the ride in hunting coats with holes in the back. Their leader turns over an egg glass and nods towards the trees."
  wants: "The gentry hunted them for years. They want a turn, and you have until the sand runs out."
  ground: "The old shooting stand has a ladder and a hatch too narrow for horns. Inside is medium cover and a hamper of bottles to throw."
  way_out: {text: "Double back down the brook and go to ground until they blow for home.", skill: Survival, difficulty: Standard}
  twist: "The leader's coat fits because it was made for him. He is the squire's eldest, and the squire knew what he was shooting at."
  loot: "A silver stirrup cup (20 ss), and a game book with names entered between the hares and snipe."
The Beaters:
  terrains: [forest]
  foe: Shambling Corpse
  number: [2, 12]
  distance: 15
  lurking: neither
  sees: "Dead villagers are working through the undergrowth an arm's length apart, parting the ferns with sticks. Their lanterns rusted out long ago. Every few steps they call, in dry little voices, for Annis."
  wants: "They swore not to rest until she was found, and will drag anyone they find home to be her."
  ground: "They search every hiding place in turn. Throw something into a hollow log and the nearest spends a turn looking."
  way_out: {text: "Take charge of the search and send them off to try the far side of the ridge.", skill: Leadership, difficulty: Routine}
  twist: "Annis ran off with a tinker. She is eighty, keeps the next alehouse, and has always been too embarrassed to say."
  loot: "The reward, 15 ss of old coin, knotted in a small red shawl brought along in case she was cold."
The Tree's Share:
  terrains: [forest]
  foe: Cult Acolyte
  number: [2, 12]
  distance: 9
  lurking: party
  sees: "People in leafy hoods kneel round an oak with a splint on one bough and a blanket round its trunk. They are feeding broth into a knothole. None has yet seen the holy twig under your foot."
  wants: "Their god is poorly, and they want a finger from you for the twig."
  ground: "They dare not risk cutting the oak. With your back to its trunk, attacks on you are at -20."
  way_out: {text: "Look the patient over, find the beetle under the bark and prescribe for it.", skill: Scrutinize, difficulty: Routine}
  twist: "The voice in the oak is a thief who hid there in spring. After so much broth he cannot get out, and he whispers an offer."
  loot: "Offerings pushed into the bark: 14 ss in bent coins, and a good pewter ladle."
From the Rich:
  terrains: [forest]
  foe: Road Agent
  number: [2, 10]
  distance: 10
  lurking: foes
  sees: "Masked outlaws in matching green spring out along a bough, hands on hips, laughing for no reason. They have brought a pair of scales and a form. They need to establish whether you are the rich or the poor."
  wants: "They will take everything from anyone with over 5 ss. So far only they have qualified as poor."
  ground: "Their swinging ropes are tied off within reach. Use one with Athletics to move 10 yards and knock a foe Prone."
  way_out: {text: "Plead such debts that by their own rules they must give you a shilling.", skill: Guile, difficulty: Standard}
  twist: "They keep a ballad maker chained in camp. He has been hiding directions to it in the choruses, and you have heard one."
  loot: "The poor box, holding 28 ss and a tailor's bill for green cloth."
The Silk Wood:
  terrains: [forest]
  foe: Cave Spider
  number: [2, 8]
  distance: 6
  lurking: foes
  sees: "Grey thread runs from a crack in the rocks to a spinning wheel among the birches. The spinner sits very upright, wrapped to the eyes. Pale legs reach down from the leaves to work her foot on the treadle."
  wants: "She always fed them when the wheel turned. It is turning, and here you are."
  ground: "Finished skeins hang from tree to tree. A flame runs along them at once: 1d10+1 fire damage to anything overhead."
  way_out: {text: "Take her stool and spin. They line up to be wound, and are drowsy afterwards.", skill: Tradecraft, difficulty: Routine}
  twist: "Her last order was a veil for next week's wedding at the castle. The seed pearls that everyone admires are eggs."
  loot: "Three skeins of spider silk at 12 ss each. One will bear a grown man down twenty yards of cliff."
Arrears:
  terrains: [forest, mountain, underground]
  tier: 3
  foe: Tithe Angel
  number: [1, 1]
  extras: {foe: Frozen Pilgrim, most: 6, sees: "It has {extras} to carry the baskets."}
  distance: 12
  sees: "Every tenth stone of the old shrine has been taken, and the hermit at its door has nine fingers. Something tall unfolds behind him with a noise of pages. It reads out all that you have ever been spared, with dates."
  wants: "Each of you has prayed in a tight corner and promised anything. It has come for a tenth, by weight."
  ground: "The shrine's lamp is full of oil. Thrown with Simple Ranged, it sets whoever it hits Burning."
  way_out: {text: "Go through the account line by line, and claim for every prayer that was not answered.", skill: Bargain, difficulty: Hard}
  twist: "One entry is for a night when nothing happened to any of you. It will not say what was in the room."
  loot: "A leaf from its wing, with gold initials worth 16 gc. It lists what a living bishop promised, and for what."
