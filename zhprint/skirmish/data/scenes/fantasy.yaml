Goblin Market Day:
  genre: fantasy
  challenge: 1
  opening: "“Touched it, bought it!” The goblin stallholders vault their counters to collect. The lane is all awning ropes, stacked cauldrons and jars of bottled sneezes."
  reaction: "They pelt you with more goods, and add each thing that hits you to the bill."
  goes_on: "The stalls pick up their trestles and shuffle closer, until the lane has no ends."
  resource: Stuff
  cost: "Your purse is swapped for a toad of exactly the same weight."
  complication: "One of you did buy something: a small wet egg. Its mother has been asking at every stall."
  ends: "The market folds itself into a single handcart and trundles off, with “No refunds!” coming faintly from inside."

The Apprentice's Laundry:
  genre: fantasy
  challenge: 1
  opening: "The wizard's washing tears itself off the line and comes at you, sleeves out. You have a mangle, a tub of starch and about two seconds. “Sorry!” calls someone upstairs."
  reaction: "Bedsheets drop over every head they can find, and the stockings work the ankles in pairs."
  goes_on: "The apprentice tries another word. Now the washing is boiling hot, and the curtains have joined in."
  resource: Energy
  cost: "You wrestle a wet eiderdown twice round the yard, and come out gasping."
  complication: "One glove has stowed away in your baggage. Whenever somebody lies, it climbs out and points."
  ends: "The last shirt sags to its cuffs, then folds itself. The apprentice offers you anything not to mention this."

Last Orders:
  genre: fantasy
  challenge: 1
  opening: "The minstrel points at you and says, “They wrote it.” The subjects of his song, the baron's drovers, come over the benches. Above you, a cartwheel of candles; beside you, the stew."
  reaction: "They pick up the long table, dinner and all, and charge with it. The landlady starts chalking up breakages."
  goes_on: "The brawl rolls down the cellar steps into knee-deep cider. The minstrel is adding verses."
  resource: Stuff
  cost: "The landlady takes your cloak against the damage, with everything in its pockets."
  complication: "The song reaches the next town before you do, with your names in the chorus. The baron has heard it."
  ends: "The drovers lie in a row under the taps. One is humming the tune in spite of himself."

Some Assembly Required:
  genre: fantasy
  challenge: 1
  opening: "Bones pour out of the ossuary's niches and snap together in a hurry, mostly wrong. They rattle at you past an iron candlestand, a stone coffin lid and a pyramid of skulls."
  reaction: "Whatever falls off one is snatched up by another. The one with five arms starts bowling skulls."
  goes_on: "They pool their parts into a single long thing with forty shins, and it takes to the ceiling."
  resource: Burn
  cost: "A skull whispers the day of your death as it rolls by. You keep doing the sum."
  complication: "One skull won't lie down. It knows these tunnels well, and gives directions at the top of its voice."
  ends: "They collapse into one heap, and a lone hand crawls about sorting it by size."

The Hedge Riddlers:
  genre: fantasy
  challenge: 1
  opening: "The stone heads on the maze gate all bawl riddles at once, and the hedges creep inward. “Answer or be pruned!” You have a sundial, an echoing well and the gardener's scribbled slate."
  reaction: "They disallow an answer on a point of grammar, and switch to riddles that have to be sung."
  goes_on: "The hedges are at your elbows. The heads, out of material, demand a riddle from you, and no old ones."
  resource: Burn
  cost: "You have thought so hard about what has a bed but never sleeps that plain words slide off you."
  complication: "The gate keeps one of your answers. Until dawn, none of you can say the word “door”."
  ends: "The gate swings open by itself while the heads are still arguing over whose fault it was."

Harvest Guard:
  genre: fantasy
  challenge: 2
  opening: "Every scarecrow in the barley turns its turnip to face you, hops off its post and raises a sickle. A hay wain stands at the top of the slope, and a sluice holds back the millpond."
  reaction: "They duck under the barley and circle, so that all you can see is furrows closing in."
  goes_on: "They restuff each other from the haystack, and come back twice as fat."
  resource: Energy
  cost: "You run and run through barley that grows back taller behind you, until your lungs whistle."
  complication: "With the guard down, every crow in the shire arrives. They consider themselves your army now, and go where you go."
  ends: "Straw drifts over the field. One hat is still hopping towards the farmhouse to report."

Eel Ferry:
  genre: fantasy
  challenge: 2
  opening: "Midstream, river pirates stand up out of the water on stilts and hook the ferry. The tow rope hums, the barrels of live eels slide, and the ferryman climbs into an empty one."
  reaction: "They stride to the upstream side and lean on the rail together, until the deck tips like a tray."
  goes_on: "The rope parts. The ferry spins towards the weir with the pirates wading after it."
  resource: Stuff
  cost: "A boathook lifts the pack neatly off your shoulder, and it stalks away into the reeds."
  complication: "You come ashore a mile downstream, inside the walls of an abbey where speaking is punished with a year's gardening."
  ends: "The pirates are left stuck upright in the mud, ten feet up, with the tide coming in."

Fairy Reel:
  genre: fantasy
  challenge: 2
  opening: "One step inside the toadstools and the fiddles have your feet. “Outdance us or stay a century,” says a lady in a moth-wing gown. There's a maypole, a banquet table and an iron kettle."
  reaction: "The fair folk copy your best step, backwards, a yard above the grass. The fiddler doubles the time."
  goes_on: "Partners change. You are now dancing against your own shadows, and they know your moves."
  resource: Energy
  cost: "Your feet go on jigging for an hour after the music, however much you beg to sit down."
  complication: "You were in the ring for ten minutes. Outside it has been three days, and you have been given a lovely funeral."
  ends: "A fiddle string snaps. The court bows, very coldly, and is a drift of dandelion seed."

Cathedral Gutters:
  genre: fantasy
  challenge: 3
  opening: "Halfway along the cathedral roof, the gargoyles spit out their rainwater and unfold by the dozen. Between them and you are a mason's hoist, a pot of hot lead and the great bell."
  reaction: "They rip up the slates ahead of you and skim them at your heads, while the fat ones simply drop."
  goes_on: "The roof gives way. The fight goes on along the rafters, above a choir that dares not stop."
  resource: Burn
  cost: "You hang by your fingertips over the square for far too long. Your hands won't close properly."
  complication: "The gargoyles were there to keep something in. A slow knocking starts inside the spire."
  ends: "They scramble back to the wrong perches and freeze. One will be making that gesture at the palace for ever."

Small Change:
  genre: fantasy
  challenge: 3
  opening: "The hoard stands up. Ten thousand coins, each with a tiny furious king on it, roll at you edge first. The vault has giant scales, a heap of sacks and a grating in the floor."
  reaction: "The coppers swarm up your legs to weigh you down, while the gold hangs back and shouts orders."
  goes_on: "They stack themselves into a wave as high as the vault, with a jewelled throne riding the crest."
  resource: Stuff
  cost: "Your own money hears the call and deserts, taking your belt buckle with it."
  complication: "A deposed queen on a silver penny begs asylum in your pocket. She says the present king is a fake, and can prove it."
  ends: "The kings fall out over who is the rightful one. The last coin spins, wobbles and lands face down."

Ladders at Dawn:
  genre: fantasy
  challenge: 4
  opening: "You are only crossing the battlements when ladders thump against the whole length of the wall. The garrison is at breakfast. You have their porridge cauldron, a catapult and a flag."
  reaction: "The levy climbs under a roof of barn doors, while a siege tower creaks up on your left."
  goes_on: "The tower drops its ramp. You hold the gatehouse stair, and the second wave is climbing over the first."
  resource: Energy
  cost: "You heave off ladder after ladder, until you catch yourself asleep against the next one."
  complication: "Both armies now believe that you command the castle. A herald arrives with terms, and the cook with a list of complaints."
  ends: "Horns call the levy back across the ditch. The garrison arrives, wiping its mouth, and asks what the noise was."

The Forest Marches:
  genre: fantasy
  challenge: 5
  opening: "The whole forest has pulled up its roots and is marching on the town, with you in the way. Oaks blot out the sun. You have a charcoal kiln, a log flume and one narrow gorge."
  reaction: "Willows lash in from the flanks, brambles knit shut the way back, and the chestnuts open fire."
  goes_on: "You are up in the moving canopy, going from tree to tree towards the ancient yew that gives the orders."
  resource: Burn
  cost: "You hold back a bough as thick as a cow while it leans on you. Your strength is quite wrung out."
  complication: "The trees take root where they stop: across the king's highway, round the king's coach, with the king in it."
  ends: "The yew groans and sinks its roots. Rank by rank the rest follow, and a bewildered bird starts to sing."
