# The rooms of a site that is drawn alone. A `first` room is the way in; one `below` is a cellar.
Porch: {style: building, first: true, size: small, text: "Nine pairs of boots, in order of size. The smallest are wet."}
Entrance hall: {style: building, first: true, furniture: [statue], text: "The founder's bust has been turned to the wall. Its back is hollow, and holds this week's letters."}
Porter's lodge: {style: building, first: true, size: small, furniture: [desk], text: "The porter sleeps with his eyes open. The visitors' book already has your names in it."}
Waiting room: {style: building, first: true, furniture: [pews], text: "A petitioner has been here since the thaw, and knows the habits of the whole house."}
Courtyard: {style: building, first: true, size: large, shape: yard, furniture: [well, cart], text: "Geese, which are better than dogs. They can be bought with bread, but do not stay bought."}
Great hall: {style: building, size: huge, furniture: [table, hearth, pillars], text: "Laid for twenty, under dust. One place has been used every night."}
Dining room: {style: building, size: large, furniture: [table, hearth], text: "The host's chair has a pistol strapped beneath it. So has the one opposite."}
Kitchen: {style: building, size: large, furniture: [hearth, table, sacks], text: "The cook sends up five dinners for a household of four, and has been told not to count."}
Pantry: {style: building, size: small, furniture: [shelves], text: "The jars are labelled by year. One is labelled with a name."}
Scullery: {style: building, size: small, furniture: [vats], text: "A maid sleeps under the sink. She saw everything, and nobody has ever asked her anything."}
Wash-house: {style: building, furniture: [vats, sacks], text: "Six liveries are drying here, and would fit most people. One shirt has been boiled three times."}
Library: {style: building, size: large, furniture: [shelves, desk], text: "Bought by the yard, and uncut, but for a book on poisons that falls open by itself."}
Counting room: {style: building, furniture: [desk, chest], text: "Two sets of books. The false one shows a loss, and the true one a worse."}
Study: {style: building, furniture: [desk, hearth], text: "A letter in the grate has burnt as far as \"before she finds\"."}
Best bedroom: {style: building, furniture: [bed, chest, hearth], text: "The bed is made up with a bolster in a nightcap. Its owner sleeps underneath, armed."}
Sickroom: {style: building, furniture: [bed, table], text: "The patient gets better whenever the nurse has a day off."}
Nursery: {style: building, furniture: [bed, chest], text: "The doll's house is this house, exactly. A doll has been put in every room where there is someone now."}
Servants' room: {style: building, shape: long, furniture: [beds], text: "Seven beds and eight candle-ends. They have a rota for listening at doors."}
Guardroom: {style: building, furniture: [table, barrels], text: "Three guards at cards. One is losing badly enough to listen to offers."}
Chapel: {style: building, size: large, furniture: [altar, pews], text: "The plate is painted wood. The chaplain will do anything to keep that quiet."}
Long gallery: {style: building, size: large, shape: long, furniture: [statue], text: "Twelve ancestors, all with the same nose. The present heir has had it added to his portrait."}
Tower room: {style: building, size: small, shape: round, furniture: [desk], text: "A spyglass on a stand, trained on a neighbour's bed. The notes go back years."}
Music room: {style: building, shape: octagon, furniture: [table], text: "The floor is sprung, and squeaks in tune. A person who knows the air can cross in silence."}
Stable yard: {style: building, size: large, shape: yard, furniture: [cart, sacks], text: "A horse is kept saddled day and night, with a bag of money on it."}
Herb court: {style: building, shape: yard, furniture: [well], text: "Everything is thriving, above all in one bed six feet by two."}
Kennel: {style: building, size: small, furniture: [cages, bones], text: "Two mastiffs, fed on Fridays. It is Thursday."}
Armoury: {style: building, size: small, furniture: [shelves, crates], text: "Twenty muskets, well oiled. Someone has been through and taken every flint."}
Still-room: {style: building, furniture: [vats, shelves], text: "Cordials for sleep, for love and for rats. The labels have come off in the steam."}
Lumber room: {style: building, furniture: [crates, chest], text: "Furniture under sheets. One of the sheets is breathing."}
Wine cellar: {style: building, below: true, furniture: [barrels, shelves], text: "The butler has been topping up with water for years, and dreads a celebration."}
Ice pit: {style: building, below: true, size: small, shape: round, furniture: [pit], text: "Venison, butter and Grandfather, whose pension is paid for as long as he is not buried."}
Coal hole: {style: building, below: true, size: small, furniture: [sacks, rubble], text: "A burglar has been stuck here since Sunday. He has a good plan of the house."}
Undercroft: {style: building, below: true, size: large, furniture: [pillars, crates], text: "One pillar has been sawn nearly through, and the sawdust swept up."}
Priest's hole: {style: building, secret: true, size: small, furniture: [bed], text: "Its tenant has not been told that the persecution ended. The family likes the rent."}
Strongroom: {style: building, secret: true, size: small, furniture: [chest, shelves], text: "Forty crowns on top, and gravel beneath. The deeds are real, and are other people's."}
Listening room: {style: building, secret: true, size: small, furniture: [desk], text: "Tin pipes run here from every bedhead. The stool is warm."}
The first wife's room: {style: building, secret: true, furniture: [bed, desk], text: "She is perfectly well, runs the business from here, and does not want rescuing."}
Mourners' porch: {style: crypt, first: true, furniture: [statue], text: "A bell hangs here, with a wire for the wrongly buried. Someone has stuffed it with wool."}
Lych room: {style: crypt, first: true, furniture: [table], text: "Where coffins wait. This one has waited so long that it has been used for sandwiches."}
Sexton's lobby: {style: crypt, first: true, size: small, furniture: [desk, barrels], text: "Six lanterns on seven hooks. The slate says \"back by noon\", and gives no year."}
Robbers' breach: {style: crypt, first: true, furniture: [rubble, sacks], text: "Picks, a packed lunch and a full sack. They left with less than they brought."}
Hall of names: {style: crypt, first: true, shape: long, furniture: [pillars], text: "Every tenant is carved here, with dates. The last three have only one date each, so far."}
Ossuary: {style: crypt, size: large, furniture: [bones, shelves], text: "Sorted by kind, not by owner. Something has been picking out a matching set."}
Founder's tomb: {style: crypt, size: large, shape: octagon, furniture: [tomb], text: "The effigy holds a real sword. Its fingers have been broken and mended several times."}
Chantry: {style: crypt, size: large, shape: cross, furniture: [altar, pews], text: "A priest was paid to pray here for ever. He is very thin now, and would like to be relieved."}
Plague vault: {style: crypt, size: large, furniture: [pit, bones], text: "Filled in a hurry, with their rings on. The lime has kept more than the rings."}
Embalming room: {style: crypt, furniture: [table, vats], text: "The tools are clean and the brine is fresh. The order book has tomorrow's date."}
Brides' gallery: {style: crypt, shape: long, furniture: [coffins], text: "One lord's six wives, and a seventh coffin, lined and aired."}
Cistern: {style: crypt, size: large, shape: round, furniture: [pool], text: "Coins glint a yard down. It is four yards, and the coins are on something's back."}
Well of echoes: {style: crypt, shape: round, furniture: [well], text: "Repeats what you say, a little before you say it."}
Bishops' row: {style: crypt, size: large, shape: long, furniture: [coffins], text: "Buried sitting up, in order of rank. They have changed places since the plan was made."}
Lamp room: {style: crypt, size: small, furniture: [barrels, shelves], text: "Oil for a year. The floor is slick with it, and slopes towards whoever comes in."}
Feast hall: {style: crypt, size: large, furniture: [table, pillars], text: "The family dined here with its dead each winter. Both sides of the table have crumbs."}
Reliquary: {style: crypt, size: small, shape: octagon, furniture: [altar, chest], text: "Three skulls of one saint, at different ages. The smallest works."}
Penitents' cells: {style: crypt, shape: long, furniture: [cages], text: "The bolts are all on the inside. One is still shot."}
Fallen vault: {style: crypt, shape: cave, furniture: [rubble, bones], text: "A shout will bring down the rest. A hand sticks out, holding a better map than yours."}
Masons' lodge: {style: crypt, furniture: [crates, rubble], text: "They were walled in to keep the secret, and left a full account of it on the plaster."}
Judges' court: {style: crypt, size: large, furniture: [throne, pillars], text: "A dead judge in a live wig. Whoever lies in this room gets a nosebleed."}
Winding room: {style: crypt, furniture: [wheel], text: "A wheel, a chain and a notice: ONE TURN DAILY OR IT WAKES. The grease is dry."}
Paupers' shelf: {style: crypt, shape: long, furniture: [shelves, bones], text: "A living family has moved in. It is drier than their last place, and they know what walks when."}
Knights' round: {style: crypt, size: large, shape: round, furniture: [statue, coffins], text: "Eight lie with their feet to the centre. Their swords have all been drawn an inch."}
Vestry: {style: crypt, size: small, furniture: [chest, desk], text: "Robes for nine, still warm. Whatever passes here does not trouble anyone who wears one."}
Weeping room: {style: crypt, furniture: [statue, pool], text: "The drip has given the angel a second face. It is someone whom one of you owes money."}
Heretic's corner: {style: crypt, size: small, furniture: [tomb], text: "Buried face down, under chains. The chains have been polished by admirers."}
Candle store: {style: crypt, size: small, furniture: [crates], text: "Rats have eaten the tallow and left the wicks, laid out in what is nearly writing."}
Hounds' vault: {style: crypt, furniture: [tomb, bones], text: "The old lord's pack lies here. Do not whistle."}
Registry: {style: crypt, furniture: [shelves, desk], text: "Being struck out of this book is said to reverse the event. The ink is kept elsewhere."}
The true tomb: {style: crypt, secret: true, furniture: [tomb, chest], text: "The great man was five feet tall and a woman. Her heirs would pay more for silence than the gold is worth."}
Treasury: {style: crypt, secret: true, size: small, furniture: [chest], text: "Two hundred pennies, each from a dead eye. Their owners can see whoever carries them."}
Older shrine: {style: crypt, secret: true, shape: round, furniture: [altar, pit], text: "The crypt was built to keep this shut. The offerings are from last week."}
Resurrection shop: {style: crypt, secret: true, furniture: [table, crates], text: "Crates addressed to three universities. One has air holes."}
The Mouth: {style: cave, first: true, furniture: [bones], text: "Sheep come in out of the rain. The wool on the roof is harder to explain."}
Shepherds' shelter: {style: cave, first: true, furniture: [hearth, sacks], text: "A tally on the wall counts those who went further. A shorter one counts something else."}
The Doorstep: {style: cave, first: true, size: small, furniture: [rubble], text: "A string is tied to a spike, and leads inward. It is being gently pulled."}
Old adit: {style: cave, first: true, shape: long, furniture: [cart, rubble], text: "The props have been gnawed. The cart is loaded with good ore, and facing in."}
Offering ledge: {style: cave, first: true, furniture: [altar], text: "The village leaves a cheese here weekly. The last three have been sent back."}
Bat hall: {style: cave, size: huge, furniture: [rubble], text: "Knee deep in droppings, which a powder-maker would pay for. A naked flame would show why."}
The Organ: {style: cave, size: large, furniture: [pillars], text: "Each column sounds a note. Somebody further in answers, and is the better player."}
Black mere: {style: cave, size: large, furniture: [pool], text: "Blind fish come to a light. So does what eats them."}
The Sump: {style: cave, size: small, furniture: [pool], text: "Fills to the roof when it rains outside. The tidemark is wet, and it looked like rain."}
Bear's bed: {style: cave, furniture: [bones], text: "She is asleep until spring, on top of a man in a very good coat."}
Painted chamber: {style: cave, size: large, text: "Red hunters flee something that has been chipped out. The chips are fresh."}
Brandy store: {style: cave, furniture: [barrels, crates], text: "One keg in five is gunpowder. Only the smuggler's dog can tell which."}
Outlaws' kitchen: {style: cave, size: large, furniture: [hearth, table], text: "The stew is hot and the dice are mid-throw. Nine people are holding their breath nearby."}
Sleeping shelf: {style: cave, shape: long, furniture: [beds], text: "Six bedrolls. The sleepers have roped themselves to the wall, and one rope is cut."}
The Throat: {style: cave, furniture: [pit], text: "A dropped stone makes no sound. A minute later it is tossed back."}
Mushroom beds: {style: cave, size: large, furniture: [sacks], text: "Grown in rows, on mounds with boots. They are delicious."}
Dripping gallery: {style: cave, shape: long, furniture: [statue], text: "Turns things to stone in a year: a hat, a cat, and a bailiff who can still move his eyes."}
Bad air: {style: cave, furniture: [bones], text: "Candles burn blue, then not at all. Whoever is shortest falls first."}
Fool's gallery: {style: cave, shape: long, furniture: [rubble, cart], text: "Glitters like a crown. A prospector will kill to protect it, and it is worth nothing."}
Hermit's cell: {style: cave, size: small, furniture: [bed, shelves], text: "He came here to escape talk, thirty years ago, and now cannot be stopped."}
Cheese cave: {style: cave, furniture: [shelves], text: "Two hundred wheels, and worth more than any hoard. Something has had one bite of each."}
Pump chamber: {style: cave, furniture: [wheel], text: "A blind pony still walks the wheel. Somebody is still feeding it."}
The Squeeze: {style: cave, size: small, furniture: [bones], text: "The last man through left his armour here, neatly. The one before did not, and is still in it."}
Root hall: {style: cave, size: large, furniture: [pillars], text: "An oak's roots hang through the roof. They have been through somebody's pockets, and hold the things out."}
Hot spring: {style: cave, furniture: [pool], text: "The only comfort for miles, and under truce. Whatever else lives here bathes at dusk."}
Larder: {style: cave, furniture: [cages, bones], text: "A pedlar is being kept for later. He would like to be let out, and to show you some ribbon."}
The Parliament: {style: cave, size: huge, furniture: [throne], text: "Beggars elect a king here each midwinter. Whoever sits down is standing."}
Ice gallery: {style: cave, shape: long, furniture: [rubble], text: "A whole patrol stands in the ice, in the colours of a war that your side lost."}
Moonshine hole: {style: cave, furniture: [vats, barrels], text: "The still has been left running. The air alone is worth two drinks."}
Cairn field: {style: cave, size: large, furniture: [tomb], text: "Forty small cairns and one large. The small ones are arranged as if to keep it in."}
The true seam: {style: cave, secret: true, size: small, furniture: [rubble, chest], text: "Silver as thick as a wrist. It is also what holds up the roof."}
Captain's cache: {style: cave, secret: true, size: small, furniture: [chest], text: "His share, and a list of what he told each of the others that theirs was."}
The Nest: {style: cave, secret: true, furniture: [bones], text: "Three eggs, as big as loaves. Any college would give fifty crowns for one, and one is rocking."}
First chapel: {style: cave, secret: true, shape: round, furniture: [altar], text: "Cut before there were tools. The kneeling-marks are the wrong distance apart."}
