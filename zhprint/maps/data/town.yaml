# The keyed places of a town that is drawn alone. One that is `urban` needs a town or a city.
The Drowned Rat: {kind: inn, at: water, text: "The cellar floods at night, and the landlady sells whatever it brings in. Last week it brought a mace of office."}
The Two Widows: {kind: inn, text: "They were married to the same man, and found out at the funeral. Each will pay to hear what the other was left."}
The Last Chance: {kind: inn, at: gate, text: "Beds are let in shifts. The man in yours has missed three, and his board is paid to spring."}
The Bishop's Thumb: {kind: inn, at: square, text: "The relic is kept in the pickle jar. Oaths sworn on it hold in court, so the pot-boy knows everyone's business."}
The Quiet Woman: {kind: inn, text: "Talk costs a penny a minute, by the glass. Spies find it restful."}
Pask's Candles: {kind: shop, text: "Cheap, bright and smelling faintly of pork. Pask buys from the gaol, and asks you not to."}
The Pawnshop: {kind: shop, urban: true, text: "Holds the watch's halberds until Friday. Three people know that, and one is selling it."}
Mother Orrin's: {kind: shop, text: "Cures on the left shelf, causes on the right. She writes down who buys which."}
The Letter-Writer: {kind: shop, at: square, text: "Improves what she is told to write. Two feuds and a marriage are her own work."}
The Bakehouse: {kind: shop, text: "Everyone's dinner goes in its one oven. The baker knows which house is cooking for an extra mouth."}
The Tannery: {kind: workshop, at: water, text: "Nobody comes within fifty yards by choice, so the council meets here when it has something to hide."}
The Smithy: {kind: workshop, text: "The smith has an order for forty leg-irons, paid in advance. Nobody has been arrested yet."}
The Bell-Founder: {kind: workshop, urban: true, text: "Three castings have cracked. The old recipe calls for something that he has begun to consider."}
The Dye Yard: {kind: workshop, at: water, text: "The dyers are blue to the elbow, and so is the throat of the man found on Sunday."}
The Coffin Shop: {kind: workshop, text: "He works a week ahead, from his own guesses, and is seldom out. There is one in your size."}
The Tithe Barn: {kind: warehouse, text: "Full to the rafters, seen from the door. The sacks are one deep."}
The Salt Store: {kind: warehouse, at: water, text: "Things keep here. The last excise man is behind the third bay, as good as new."}
The Wool Staple: {kind: warehouse, urban: true, text: "Insured twice over. The watchman has been given Thursday off, and a bottle."}
The Guildhall: {kind: hall, at: square, urban: true, text: "The masters have been locked in until they elect a warden. It is day nineteen, and food goes up in a basket."}
The Moot Hall: {kind: hall, at: square, text: "A pig is on trial, and has the better lawyer. Somebody needs it to be the pig."}
The Weigh-House: {kind: hall, urban: true, text: "Has one pound for buying and one for selling. The true one is missing, and a ransom has been asked."}
The Playhouse: {kind: hall, urban: true, text: "Tonight's murder is copied from life, with one detail that the watch never gave out."}
The Reeve's House: {kind: manor, text: "The reeve is seen daily at an upper window. His wife signs everything, and buys a lot of lavender."}
Harbottle Court: {kind: manor, text: "Eleven servants keep it for an heir who is lost at sea. They will swear to anyone who promises not to sack them."}
The Dower House: {kind: manor, text: "The old lady changes her will on Mondays. Her nephews are at their most dangerous on Sunday nights."}
The Pest-House: {kind: hospital, at: outside, text: "Paid by the head. Half the patients are well, and hiding from something worse."}
The Almshouse: {kind: hospital, text: "Twelve places, for life. The thirteenth on the list has started bringing round soup."}
The Foundling Wheel: {kind: hospital, urban: true, text: "Put in a baby, turn it, and no questions. Last night it took in a bag of crowns and a set of teeth."}
The Watch House: {kind: barracks, urban: true, text: "Draws pay for thirty and has nine. There is an inspection tomorrow: a shilling to anyone who can stand still."}
The Billets: {kind: barracks, text: "A company was told to wait here for orders, six years ago. The orders have come, and the captain has hidden them."}
The Lock-Up: {kind: gaol, text: "Its one prisoner has the key, and will not come out while a certain person is alive."}
The Debtors' Yard: {kind: gaol, urban: true, text: "The best lawyer, surgeon and forger in the place all live here, and see clients from ten."}
Saint Odo's: {kind: temple, urban: true, text: "The saint weeps on feast days. The sexton who worked the pump died in spring, and she has not stopped."}
The New Minster: {kind: temple, urban: true, text: "Ninety years in the building. The mason says that it will fall on the day it is full, and that is Sunday."}
The Bone Chapel: {kind: chapel, text: "Walled with skulls, all numbered. The verger has counted again, and is two over."}
The Low Church: {kind: chapel, text: "A thief has claimed sanctuary, and has three of his forty days left. He will trade the loot for a way out."}
The Anchorhold: {kind: chapel, text: "She was bricked in at twenty, with a slot on the street. Nobody has passed it unheard in forty years."}
The Rolls Tower: {kind: tower, urban: true, text: "Every deed and debt in the place, under a roof that leaks. For a crown the clerk will move a bucket."}
The Dovecote: {kind: tower, text: "One bird in ten carries a message. The keeper reads them, and has lately packed a bag."}
The Clock Tower: {kind: tower, at: square, text: "Hangings are at noon. It has been ten to twelve since the clock-keeper's son was sentenced."}
The Old Keep: {kind: keep, urban: true, text: "Its guns all point inward. The castellan has powder for one, and lets people wonder which."}
The Soke Mill: {kind: mill, text: "All must grind here, by law. Something stops the wheel each midnight, and the miller will not look."}
The Fulling Mill: {kind: mill, text: "The hammers drown any noise. It can be hired by the hour, with or without cloth."}
Gaunt's Mill: {kind: windmill, text: "Its sails are stopped at a different angle each dusk. Someone in the hills takes notes."}
Cold Comfort: {kind: farm, text: "The only farm that the murrain missed. The neighbours have been collecting firewood."}
The Glebe: {kind: farm, text: "The plough turned up a helmet, with the head in. It was not an old helmet."}
The Burnt House: {kind: ruin, text: "Nobody will build here, or say who barred the door. Fresh flowers come from eleven different hands."}
The Old Mint: {kind: ruin, urban: true, text: "Children sieve the dirt for silver. One has found a die for next year's shilling."}
Sweet Well: {kind: well, text: "It has tasted of cloves since the spice merchant left town without his horse."}
The Gossips' Pump: {kind: well, text: "Any rumour left here at dawn is round the place by noon. Starting one costs twopence; stopping one, a crown."}
Goose Market: {kind: square, text: "Anything sold here before the bell is the buyer's, stolen or not. Your own boots are on the third stall."}
The Hiring Fair: {kind: square, text: "Hands stand in rows with the tools of their trade. One holds a noose, and has had offers."}
The Butter Cross: {kind: square, text: "A man has been in the stocks for a week. He was paid to take somebody's place for an hour."}
The Physic Garden: {kind: garden, text: "One bed is caged and padlocked. It has been cut to the root, from the inside."}
Paupers' Acre: {kind: graveyard, at: outside, text: "Graves are let for seven years. This year's are coming up empty."}
The Kirkyard: {kind: graveyard, text: "Families sit up with the newly buried, against the surgeons. They would pay for a night's sleep."}
The Three-Legged Mare: {kind: gallows, text: "The hangman sells the rope by the inch, and last words by the line. He is holding one line back."}
The Nine Aunts: {kind: stones, text: "Bargains are struck here, with a hand on the tallest. People who break them are found here too."}
The Tinkers' Camp: {kind: camp, text: "Blamed for everything, so they keep careful track of who really did it."}
The Pilgrims' Field: {kind: camp, text: "Two hundred await the end of the world on Saturday, and are selling good horses very cheaply."}
Toll Gate: {kind: gate, text: "A penny a leg. The keeper remembers everyone who came in, and has noticed who never left."}
Beggars' Gate: {kind: gate, text: "Pitches are inherited. The blind man on the left is the best witness in the county."}
Penny Bridge: {kind: bridge, text: "Each bank says that the other must mend it. Bodies found in the middle are pushed to and fro for days."}
The Coal Stairs: {kind: docks, text: "A barge has lain here a week under a yellow flag. At night it rides a little higher."}
Eel Quay: {kind: docks, text: "The eels are fat this year, and the eel-wives have started wearing rings."}
The Coiners' Cellar: {kind: house, secret: true, text: "Their shillings have more silver in them than the real ones, which is how they will be caught."}
The Night School: {kind: house, secret: true, text: "Six servants are learning to read, from their masters' letters."}
The Other Chapel: {kind: house, secret: true, text: "Behind a wardrobe, with nine cushions. The most worn has the magistrate's crest."}
The Safe House: {kind: house, secret: true, text: "Three people who were publicly hanged live here, and are getting on each other's nerves."}
The Anatomy Room: {kind: house, secret: true, text: "The surgeon's latest subject sat up. He is eating well, and knows who poisoned him."}
The Fence's Loft: {kind: house, secret: true, text: "Everything stolen here in ten years, neatly labelled. She cannot bear to sell any of it."}
