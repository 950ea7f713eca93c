Caught by the Cuff:
  terrains: [town]
  foe: Cutpurse
  number: [1, 1]
  extras: {foe: Angry Villager, most: 8, sees: "Her noise has already won over {extras}, in town for the market."}
  distance: 1
  lurking: foes
  sees: "In the crush of the cheese market you find that you have a third hand. It is in your purse, caught by a bracelet, and it belongs to a neat old lady who seems to be praying. She fills her lungs and screams that you are robbing her."
  wants: "She wants her hand back with your purse on it, and will cut whatever is in the way."
  ground: "Hard cheeses are stacked on a ramp. Pull the chock and everyone below tests Coordination or falls Prone."
  way_out: {text: "Twitch her shawl so that the morning's other purses drop out in front of their owners.", skill: Skulduggery, difficulty: Routine}
  twist: "This was her yearly guild examination. The man eating a pear is the examiner, and he would like you to apply."
  loot: "A horn thimble with a razor edge, 7 ss, and a love letter addressed to the mayor's confessor."
The Sole Heir:
  terrains: [town]
  foe: Mastiff
  number: [1, 1]
  extras: {foe: Night Watchman, most: 6, sees: "As a man of property, the dog has the support of {extras}."}
  distance: 6
  lurking: neither
  sees: "A sedan chair is set down in the lane and the bearers run. Out climbs a mastiff in a mourning ruff. From a safe window, a notary informs you that this is the owner of the street and that you are in it."
  wants: "He wants you off his inheritance, which he has marked at every corner."
  ground: "The sedan chair has a door on each side. Dive through with Coordination and you can shut him in it."
  way_out: {text: "Crouch, look away and let him find that you smell no worse than his other tenants.", skill: Handle Animal, difficulty: Routine}
  twist: "The nephew inherits if the dog dies by a stranger's hand. It was the nephew who told you about this short cut."
  loot: "A jet-studded collar (18 ss), hung with the seal that signs for the rent of eleven houses."
A Friend of the Deceased:
  terrains: [town]
  foe: Charnel Feeder
  number: [1, 1]
  extras: {foe: Rat Swarm, most: 8, sees: "Under the trestles it has {extras} waiting for crumbs."}
  distance: 4
  lurking: party
  sees: "You shelter from the rain at a wake, where the family has wept itself to sleep. One veiled mourner is still bent over the coffin, shoulders heaving. It has tucked a napkin into its collar."
  wants: "It wants to finish the alderman, and to leave no witness who could get it barred from funerals."
  ground: "The coffin lid leans on the wall, with the nails ready in it. It is medium cover, or a club for 1d10+2 damage."
  way_out: {text: "Mention a much fatter funeral across town, with the street and the hour.", skill: Rumor, difficulty: Standard}
  twist: "It spits, and says in a rusty voice, \"Arsenic. Third this month.\" The widow is only pretending to be asleep."
  loot: "A reticule of rings that it picked out like fish bones, worth 25 ss and all recognisable."
  tags: [gore]
The Ten O'Clock:
  terrains: [town]
  foe: Duellist
  number: [1, 1]
  extras: {foe: Cutpurse, most: 8, sees: "By way of seconds she has hired {extras} off the street."}
  distance: 5
  lurking: neither
  sees: "Behind the corn hall a silver-nosed woman is flexing a court sword. A surgeon has laid out his tools and a joiner has brought a coffin. They all say that you are late, and the joiner apologises if it is a little snug."
  wants: "She is paid to wound whoever comes through that arch at ten, and has another at half past."
  ground: "Wet sheets hang across half the yard. They are low cover, and a thrust that misses there leaves her Disarmed."
  way_out: {text: "Cite the code: you have had no written insult, and are owed three days to feel it.", skill: Education, difficulty: Standard}
  twist: "The man she was meant to meet paid a boy to put the clock on. He is watching from the tower, and will be taking your name."
  loot: "Her fee of 2 gc, and an appointment book with the magistrate down for next week."
Burning at Both Ends:
  terrains: [town]
  foe: Tallow Man
  number: [1, 1]
  extras: {foe: Rat Swarm, most: 8, sees: "Its drippings have brought {extras} up from the drains."}
  distance: 10
  lurking: foes
  sees: "Every candle in Chandlers' Row has been bitten off at the socket. The only light is a flame at head height, with a head under it. The face has run, but someone has pressed the smile back in with a thumb."
  wants: "It has an hour left to burn and needs fat. It has run out of the kind sold in shops."
  ground: "A pump stands mid-street. A bucketful (2 AP to fill, Simple Ranged to throw) sets it hard and leaves it Stunned."
  way_out: {text: "Put out your lights and edge along the shutters; it sees nothing beyond its own glow.", skill: Stealth, difficulty: Standard}
  twist: "The chandler's widow made it, and has its supper on the table. If it is not home by midnight she will start on another."
  loot: "A wedding ring (1 gc) from deep in the wax, and a yard of wick that no wind can put out."
Seconds and Offcuts:
  terrains: [town]
  foe: Tannery Thing
  number: [1, 1]
  extras: {foe: Feral Dog, most: 8, sees: "Its stink has earned it the devotion of {extras}."}
  distance: 8
  lurking: foes
  sees: "Among the hides on the drying racks, one is breathing. It is brown, seamed and larger than a door, and it bears the guild's stamp for second quality. It looks at your skin the way a tailor would."
  wants: "It has split along the back and wants a patch, about two feet square and still supple."
  ground: "Planks cross the lime pits. Tip one with Athletics and whoever is on it takes 1d10+1 damage and is Blind for a turn."
  way_out: {text: "Take an awl and a hide from the rack, and mend it properly while it holds your head.", skill: Tradecraft, difficulty: Standard}
  twist: "The master tanner has been shaving leather off it for years. The duke's new gloves have begun to move by themselves."
  loot: "A shed flap that makes a waterproof cape (30 ss). It has gooseflesh in cold weather."
  tags: [gore]
All's Well:
  terrains: [town]
  foe: Night Watchman
  number: [2, 10]
  distance: 12
  lurking: party
  sees: "Round the corner, the watch is passing a harpsichord out of an upstairs window. The sergeant, with his arms full of it, pauses to cry that it is two o'clock and all is well."
  wants: "They want someone in the cells for this by morning, so that they can have the reward as well."
  ground: "The harpsichord hangs from a rope tied to a railing. Cut it: 2d10 damage to whoever is beneath, and the street wakes."
  way_out: {text: "Take the other end, say the captain sent you, and keep walking when they stop.", skill: Guile, difficulty: Routine}
  twist: "Somebody is inside the harpsichord. She is eloping, and has no idea that these are not the men her sweetheart hired."
  loot: "A watch rattle that brings help in five minutes, and a list of which houses are away, worth 15 ss."
Paid on Account:
  terrains: [town]
  foe: Body Snatcher
  number: [2, 8]
  distance: 4
  lurking: foes
  sees: "People with clay on their knees step out of your lodging's porch with a barrow. They check your teeth, from a distance, against a paper. It says that you died on Tuesday, and they seem put out."
  wants: "They have been paid for your body and spent the money, and the lecture is at eight."
  ground: "The steps to the fish dock start here. Ride the barrow down with Drive: 20 yards clear, or Prone at the bottom."
  way_out: {text: "Offer to be delivered, get up once they have the receipt, and take a third of the fee.", skill: Bargain, difficulty: Routine}
  twist: "Your landlady sold you, and was very sure about Tuesday. She keeps asking why you did not touch the soup."
  loot: "A wooden spade that digs without noise, and a token for the back door of the anatomy school."
One Short of a Quorum:
  terrains: [town]
  foe: Cult Acolyte
  number: [2, 12]
  distance: 3
  lurking: party
  sees: "The door you took for the privy opens on a back room, hooded figures and a chalk circle. The minutes of the last meeting are being read. Under apologies for absence comes the name of tonight's sacrifice."
  wants: "They have the room only until ten, and need someone in the circle by then."
  ground: "Their robes are borrowed and far too long. Tread on a hem for 1 AP and the wearer tests Coordination or falls Prone."
  way_out: {text: "Raise a point of order, move to adjourn and call the vote before anyone thinks.", skill: Leadership, difficulty: Routine}
  twist: "In nine years they have raised nothing. Tonight the chalk is right by accident, and a drop of blood on it will be answered."
  loot: "The subscription box (13 ss) and the minute book, which gives full names and addresses."
Free Beer:
  terrains: [town]
  foe: Press Ganger
  number: [2, 10]
  distance: 2
  lurking: foes
  sees: "The tavern was not here yesterday, and the first pot is free. The fireplace is painted on canvas. Your hosts have tarred pigtails under their bonnets, and something clinks at the bottom of your beer."
  wants: "You have touched the navy's shilling, and they want you aboard before the tide turns."
  ground: "The walls are sailcloth on battens. Go through one with Athletics and the roof drops on everyone still inside."
  way_out: {text: "Drink the pot off, shilling and all, and invite them to show that it was ever there.", skill: Toughness, difficulty: Standard}
  twist: "This is the third crew they have found for the same ship this month. She has not left her mooring."
  loot: "Nine wet shillings, and a blank certificate that exempts the bearer from the press."
A Second Opinion:
  terrains: [town]
  foe: Witch Finder
  number: [2, 4]
  distance: 9
  lurking: neither
  sees: "Rival witch finders have been booked for the same market day, and every method on show has been proved unsound. A goose sits in the weighing scales, acquitted. What is needed, they agree, is a fresh subject."
  wants: "Each wants to convict you first, since the town will pay only one fee."
  ground: "The great scales have a pan each side. Jump on one with Athletics and whoever is on the other is thrown Prone."
  way_out: {text: "Ask each, with great respect, whether they have noticed a rival's mole.", skill: Charm, difficulty: Standard}
  twist: "The goose follows you out of town. At the first milestone it thanks you, and asks if you could help it get its hands back."
  loot: "A lead weight made to look like cork, and a signed warrant with no name in it (2 gc)."
Goods and Chattels:
  terrains: [town]
  foe: Ogre Bruiser
  number: [2, 4]
  distance: 2
  lurking: neither
  sees: "Ogres in bailiffs' sashes are carrying a house away, a wall at a time. The debtor is still in bed on what remains of the first floor. In passing, a huge thumb sticks a label on you: LOT 40."
  wants: "They want everything with a label on it in the cart by noon. They cannot read, but they can count."
  ground: "One prop holds up the chimney. Knock it out with Athletics: 2d10+2 damage to all within 3 yards of the hearth."
  way_out: {text: "Get the label off unseen and on to something else of about your weight.", skill: Skulduggery, difficulty: Routine}
  twist: "The creditor wants only the cellar door, which is lot 1. It is on the cart now, still bolted, and something is knocking on it."
  loot: "Lot 12, a brass clock worth 2 gc, and a pad of labels that any ogre in town will honour."
The Catcher's Pension:
  terrains: [town]
  foe: Rat Swarm
  number: [2, 10]
  distance: 6
  lurking: foes
  sees: "The ratcatcher's coat and hat are coming down Pudding Stairs with his pole held upright. He walks badly. At the bottom step a sleeve comes off and runs under a cart, and the rest of him pours after it."
  wants: "They have drawn his meat allowance for a month, and will eat whoever might spoil it."
  ground: "A fritter stall has a pan of fat on the boil. Tip it over to make 3 yards of fire that lasts three turns."
  way_out: {text: "Look hard at the sky until the coat has filled again, then wish it good morning.", skill: Resolve, difficulty: Routine}
  twist: "The ratcatcher is alive, and living by the sea. He lets them the coat for half the wages, and is due on Friday to collect."
  loot: "His brass badge, good for entry to any cellar in town, and 30 ss in wages they could not spend."
Forty Days:
  terrains: [town]
  foe: Plague Wraith
  number: [2, 4]
  distance: 7
  lurking: foes
  sees: "In a bricked-up court a basket comes down on a string, with a coin and a shopping list. Empty nightshirts lean from the window, coughing. Behind them a tally of days covers every wall."
  wants: "They want to be told their quarantine is over, and will come down and breathe on whoever says no."
  ground: "The old vinegar trough by the gate is still full. Whoever is soaked in it has +10 to Toughness tests against them."
  way_out: {text: "Examine each at the window, find no pulse and therefore no fever, and sign them off.", skill: Heal, difficulty: Standard}
  twist: "Once released they mean to go to the market, the baths and a wedding. They are as catching as ever."
  loot: "Thirty years of coins that fell from the basket, 2 gc in all. Boil them first."
Appeal to Heaven:
  terrains: [town, road]
  tier: 2
  foe: Judicial Champion
  number: [1, 1]
  extras: {foe: Mercenary, most: 5, sees: "The plaintiff has also called {extras} as witnesses."}
  distance: 6
  sees: "Ushers rope off the way before and behind you, and start spreading sand. A clerk reads out something you did two years ago, fairly accurately. Beside him a greased man is eating an egg."
  wants: "He is paid for a verdict by sundown, and the law lets all of you answer at once."
  ground: "Whoever is shoved over the rope is guilty, and four ushers sit on them. The sand is deep enough to throw."
  way_out: {text: "Measure the ring aloud. It is a yard short of the statute, and the case must be heard again.", skill: Education, difficulty: Challenging}
  twist: "The plaintiff died last spring. His lawyers have not mentioned it, as the estate pays by the day."
  loot: "Costs of 9 gc, lodged with the clerk, and a sealed finding that you have never done anything."
At Home on Thursdays:
  terrains: [town]
  tier: 3
  foe: Dowager Undying
  number: [1, 1]
  extras: {foe: Duellist, most: 6, sees: "She has {extras} in attendance, pale and high-collared."}
  distance: 4
  lurking: foes
  sees: "The card said supper, and the table is laid for one. Your hostess has followed your careers with such interest. She asks the footman to lock the doors and to let the tallest of you breathe."
  wants: "She is tired of housemaids, and wants somebody who has travelled."
  ground: "The chandelier holds sixty candles and its rope is by the door. Cut it: all beneath test Coordination or start Burning."
  way_out: {text: "Let slip what you caught in the marshes, and how many physicians it has baffled.", skill: Guile, difficulty: Hard}
  twist: "Half the town holds its leases for the term of her life. At her death four hundred families are on the street, and know whom to thank."
  loot: "A rope of pearls worth 20 gc, one for each guest, with the clasp left open for more."
