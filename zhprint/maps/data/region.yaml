# The keyed places of a region that is drawn alone.
Ashby: {symbol: town, text: "Shuts its gates at the first cough. Travellers are made to sing a verse, and listened to closely."}
Market Harrow: {symbol: town, land: fields, text: "Has two mayors, each with a gallows. A pass from one is evidence to the other."}
Kingsrest: {symbol: city, text: "A king slept here once and died of it. They have been paying the fine for ninety years."}
Saltby: {symbol: town, land: coast, text: "No ship has been wrecked since the new light was built, and the town is starving."}
Tolland: {symbol: town, text: "Everything is taxed on the way in, and again on the way out if it has grown."}
Nether Sallow: {symbol: village, land: marsh, text: "Built on stilts. Guests get the ground floor."}
Thrupp: {symbol: village, land: fields, text: "Everyone is very kind, and asks how long you could stay without being missed."}
Little Mercy: {symbol: village, text: "The men went to the war in one company. The women have just heard that they are coming back, and are holding a meeting."}
Cold Ember: {symbol: village, land: hills, text: "One fire has been kept in since the founding. It went out on Tuesday, and only the priest knows."}
Herring Hythe: {symbol: village, land: coast, text: "The boats came home last night, well stowed and neatly moored, with nobody in them."}
Mereside: {symbol: village, land: lake, text: "In a dry summer you can see the old village's roofs. This year there is smoke from one."}
Wether Cote: {symbol: village, land: moor, text: "Four hundred sheep and nine people. The count of each changes at the full moon."}
The Halfway House: {symbol: inn, text: "It is a good deal less than halfway. The landlord moves the milestones."}
The Packhorse: {symbol: inn, land: hills, text: "The stable is full of fine horses, and you are the only guests."}
The Lantern: {symbol: inn, land: moor, text: "Shows a light all night for a son lost in the snow. Something comes as far as the yard."}
The Green Man: {symbol: inn, land: forest, text: "Outlaws drink in the back and foresters in the front. The potboy carries terms."}
Hob's Farm: {symbol: farm, land: fields, text: "The work gets done at night, for a dish of cream. The cow has gone dry, and the family is frightened."}
Starveacre: {symbol: farm, land: moor, text: "Will feed anyone who helps to dig. They do not say what for, but it is six feet long."}
The Bee Garth: {symbol: farm, text: "The bees are told of every death. The widow has caught them knowing first."}
Blackwater Mill: {symbol: mill, text: "Grinds all night, though nobody has brought it corn since harvest."}
The Powder Mill: {symbol: mill, text: "On its fourth roof. The miller is deaf, cheerful and careless with his pipe."}
Castle Dour: {symbol: castle, land: hills, text: "Besieged for so long that the two sides share a laundry. Both will hire anyone who can prevent a result."}
Ravensgarth: {symbol: castle, land: mountains, text: "The baron is nine. His regent has arranged a boar hunt for him."}
Fort Patience: {symbol: castle, text: "Unpaid for two years. The garrison will sell you anything, including the fort."}
The Beacon: {symbol: tower, land: hills, text: "The keeper saw the invasion signal a week ago, and could not get the wood to light. He has told nobody."}
Gull Light: {symbol: tower, land: coast, text: "Somebody has offered the keeper ten crowns to oversleep on Friday."}
The Folly: {symbol: tower, text: "An astronomer has worked out the date of something, and is giving away her furniture."}
Saint Orla's: {symbol: abbey, land: mountains, text: "The sisters' dogs bring in travellers from the snow, whether or not they were lost."}
Whitefriars: {symbol: abbey, land: fields, text: "A silent order. One brother has been trying for a month to tell visitors something with his eyebrows."}
Eel Priory: {symbol: abbey, land: marsh, text: "Sinks an inch a year. The monks now pray in what was the belfry, and hear the responses from below."}
The Rag Well: {symbol: shrine, text: "Tie on a rag and leave your sickness. Someone has been collecting the rags, and selling them as bandages."}
Our Lady of Carts: {symbol: shrine, text: "The offering box is unlocked and overflowing. Beside it is a neat row of boots."}
The Hermitage: {symbol: shrine, land: forest, text: "The post is salaried. The hermit will pay anyone to wear the beard for a week."}
Old Sarn: {symbol: ruin, land: moor, text: "Has no people and two seats in the assembly. Whoever sleeps here on polling night is the electorate."}
The Plague Village: {symbol: ruin, text: "Coins still lie in the vinegar trough at the bounds. Someone inside is still putting them there."}
Burnt Hall: {symbol: ruin, land: forest, text: "The cellar survived, and so did the butler. He will ask whom he should announce."}
Charcoal Camp: {symbol: camp, land: forest, text: "The burners never sleep, and see all who pass. One stack is longer than the others, and smells of dinner."}
The Free Company: {symbol: camp, text: "Between wars, and charging for protection from itself. The receipts are honoured."}
Peat Cuttings: {symbol: camp, land: marsh, text: "They have dug up a man with a cord round his neck. He is a thousand years old, and the image of the foreman."}
The Loggers' Camp: {symbol: camp, land: pines, text: "Each morning the trees that they marked are further off, and the others nearer."}
Wheal Sorrow: {symbol: mine, land: hills, text: "Forty go down each shift and forty-one come up. The owners are pleased with the output."}
The Lead Works: {symbol: mine, land: mountains, text: "The convicts took it over in spring. They keep up the deliveries, so that nobody will come."}
The Bellows: {symbol: cave, land: mountains, text: "Breathes out by day and in by night. Shepherds camp well back, and tie down the dog."}
Bear Hole: {symbol: cave, land: pines, text: "Dry, warm and stocked with firewood by someone who hopes that you will stay until the bear comes home."}
The Long Jury: {symbol: stones, land: moor, text: "Twelve stones. An accused who is left here overnight is found acquitted, or not found."}
The Grey Wethers: {symbol: stones, land: hills, text: "Mark a boundary, and two parishes move them by night. Both gangs are due this evening."}
Gibbet Cross: {symbol: gallows, text: "The man in the cage is alive, and gives good directions in return for water."}
Hangman's Rest: {symbol: gallows, land: moor, text: "Three nooses, with names on. One is a name that somebody in the party used to go by."}
The Barley Field: {symbol: graves, land: fields, text: "Six thousand died here in an afternoon. Gleaners pay a shilling a hatful for teeth."}
The Kings' Humps: {symbol: graves, land: hills, text: "One barrow has been dug open. The spoil is on the inside."}
The Bargain Oak: {symbol: tree, land: forest, text: "Ransoms are left in the hollow. There are two in it now, and a note of apology."}
The Shoe Tree: {symbol: tree, text: "Hung with one shoe from everyone who never arrived. The newest is still warm."}
Widow's Ford: {symbol: ford, text: "Knee deep by the white posts. Her sons move the posts, and she sells what washes up."}
Drover's Wade: {symbol: ford, text: "The cattle have refused to cross for three days, and six hundred are backed up behind them."}
Devil's Bridge: {symbol: bridge, text: "The first across each year is owed to the builder. The locals are all waiting, and wave you on."}
Farthing Bridge: {symbol: bridge, text: "A knight holds it against all comers, because of a vow. He is seventy, and longs to lose."}
Crow Pass: {symbol: pass, land: mountains, text: "Each traveller adds a stone to the cairn. The one underneath has nearly worked a hand free."}
The Needle: {symbol: pass, land: mountains, text: "One mule wide. Two caravans met in it on Monday, and neither will back."}
Smugglers' Hole: {symbol: cave, secret: true, text: "Sixty kegs of brandy, and a customs officer who has gone over to them entirely."}
The Lost Parish: {symbol: village, secret: true, text: "Left off the tax roll by a blot. They will do a great deal to stay off it."}
The Pretender's Camp: {symbol: camp, secret: true, text: "The rightful king has thirty men and a bad cold. He is handing out dukedoms for food."}
The Quiet Diggings: {symbol: mine, secret: true, text: "Silver, on another man's land. It leaves in coffins, with hired mourners."}
The Unlisted House: {symbol: abbey, secret: true, text: "Where great families keep the relations whom they have reported dead."}
