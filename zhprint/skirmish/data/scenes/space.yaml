Deep Clean:
  genre: space
  challenge: 1
  opening: "“Stain detected,” says the docking bay, and a fleet of floor polishers swings round to face you. The deck is already wet. There's a cargo net, a pallet jack and a drum of axle grease."
  reaction: "They lay down wax in a widening ring and close in behind it, chiming, “Mind your step.”"
  goes_on: "You are upgraded to Stubborn Stain. The hull scrubber backs out of its garage."
  resource: Stuff
  cost: "Your communicator is sucked up, washed at ninety degrees and returned in a little bag."
  complication: "You are now perfectly sterile, so the station's doors and lifts no longer recognise you as life."
  ends: "The last polisher props a yellow warning sign beside you and reverses into its cupboard."

Nothing to Declare:
  genre: space
  challenge: 1
  opening: "The customs computer declares you to be fruit, and the belt starts carrying you towards quarantine. In reach are a rubber stamp, a help terminal and volume nine of the regulations."
  reaction: "It notes that fruit would say that, and asks each of you to prove you have no pips."
  goes_on: "You win an appeal, and are reclassified as livestock. The belt changes direction and speeds up."
  resource: Burn
  cost: "You read all of subsection 40(c) at speed, and now every thought arrives with footnotes."
  complication: "The only free category was Visiting Royalty. A band is waiting in Arrivals, and so is an assassin."
  ends: "A green light comes on. Each of you gets a small oval sticker and is wished a pleasant stay."

Noodles in Free Fall:
  genre: space
  challenge: 1
  opening: "The gravity cuts out in the food court, and the pickpockets who arranged it dive from the ceiling. Past you drift a fire extinguisher, a string of lanterns and a ball of hot broth."
  reaction: "They ricochet from stall to stall on elastic lines, passing the loot faster than you can turn."
  goes_on: "The gravity comes back, sideways. The shopfronts are now the floor, and the soup is on its way."
  resource: Energy
  cost: "You end up stranded in mid-air, swimming flat out for a handrail one metre away."
  complication: "In the muddle, a thief has put something into your pocket: an admiral's key card, already reported stolen."
  ends: "Down is down again. The gang lands in the dumpling steamer, followed by a light rain of wallets."

Repossession:
  genre: space
  challenge: 1
  opening: "Bailiffs with a warrant for Berth 16 are bolting a tow rocket to your ship. They raise their glue guns. A fuel hose, a boarding stair and a magnetic crane stand between you."
  reaction: "They spray the deck with glue and read the warrant through a loudhailer, while the junior starts the countdown."
  goes_on: "The rocket lights at low power. Ship, bailiffs and argument are now circling the hangar at a jog."
  resource: Stuff
  cost: "Your toolkit is tagged, shrink-wrapped and posted down a chute as a first instalment."
  complication: "The real debtor leaves in a hurry, without a crate that is asking politely to be let out."
  ends: "The senior bailiff turns the warrant the other way up. “Ah,” he says. “Ninety-one.”"

Cable Grazers:
  genre: space
  challenge: 1
  opening: "You open the service hatch on a warren of six-legged fluffballs, fat with stolen current. They smell your batteries and pour out, past a reel of copper wire and a stack of rubber mats."
  reaction: "They rub together until they crackle, then leap and stick to you by static."
  goes_on: "They find the main cable and start dividing. The lights dim each time the herd doubles."
  resource: Energy
  cost: "One nestles in your collar and drinks, and you are suddenly too drowsy to lift your feet."
  complication: "One has laid eggs in your gear. They will hatch beside the next big power source you pass."
  ends: "Discharged and blissful, they float to the ceiling and stick there, snoring, like party balloons."

Hull Walk:
  genre: space
  challenge: 2
  opening: "You are outside on the hull when scrappers land and start cutting away the plate you stand on. Their skiff bobs on one tether, beside a swivelling dish and a coolant vent."
  reaction: "They kick loose your safety lines and swing in on their own, torches blazing in total silence."
  goes_on: "The plate comes free with everyone on it, and begins a slow tumble away from the ship."
  resource: Stuff
  cost: "Your best tool slips its lanyard and sets off, turning gently, for the next star."
  complication: "They have already sold the outer door of your airlock. The only other way in is through the brig."
  ends: "The scrappers trail away behind their skiff like beads on a string, blaming each other on the open channel."

Free Trial:
  genre: space
  challenge: 2
  opening: "Sales holograms lock on to you across the concourse, beaming. One nod is a binding contract. The exit lies beyond a fountain, a shop full of mirrors and their humming projector mast."
  reaction: "They scan your faces, turn into your mothers, and say they aren't angry, only surprised that you're uninsured."
  goes_on: "You are transferred to Customer Retention, which is nine metres tall and weeping."
  resource: Burn
  cost: "The jingle gets in. Whenever you try to concentrate, there it is, with the key change."
  complication: "Somebody nodded. A cheerful hologram now follows you about, announcing your location to nearby businesses."
  ends: "They shrink to a single dot, which asks in a tiny voice how you would rate the experience."

The Wrong Alarm Clock:
  genre: space
  challenge: 2
  opening: "Cryopods hiss open all down the hold. Out stumble marines, in their underwear, from a war that ended centuries ago. Between you lie their lockers, a thawing hose and a slick of frost."
  reaction: "They form a shivering wall of pod lids and advance, shouting the name of a planet that is now a car park."
  goes_on: "The coffee dispenser has come on. They are waking up properly, and starting to remember their training."
  resource: Energy
  cost: "You are shut in a pod for ten seconds, and come out with the vigour of a frozen pea."
  complication: "Their beacon has sent the wake-up call onward. Somewhere close by, a battleship answers."
  ends: "The sergeant finally sees the date on a ration bar, sits down on the deck, and asks who won."

Glass Weather:
  genre: space
  challenge: 3
  opening: "The horizon glitters: a storm of glass needles, and the shelter is a kilometre off. The first ones tinkle down around a stalled ore crawler, a rack of solar panels and a dry pipeline."
  reaction: "The wind veers to meet you head on, and lightning fuses the drifts into walls across your path."
  goes_on: "In the eye of the storm you find the shelter buried. The far side is coming, and you can hear it chime."
  resource: Stuff
  cost: "Your scanner is scoured to a smooth, beautiful pebble."
  complication: "The storm has stripped the hill behind the shelter down to bare metal. It has portholes, and one is lit."
  ends: "The shelter door seals. Outside, the whole plain rings like a wine glass, then slowly goes quiet."

Print Run:
  genre: space
  challenge: 3
  opening: "The medical printer has scanned you and jammed on Copy. Smudged duplicates of you slide off the tray and charge. The lab has a tank of solvent, wheeled beds and one very long power lead."
  reaction: "They use your own favourite moves, a second late, and each shouts, “Not me, get that one!”"
  goes_on: "The printer runs out of everything but magenta. The new batch is thinner, faster and very pink."
  resource: Burn
  cost: "You meet a copy who is slightly more charming than you, and your confidence does not recover."
  complication: "The counter says one more was printed than you can account for. Your best coat is gone from its hook."
  ends: "The copies slump into warm jelly. The printer thinks for a moment, then produces a test page."

Ring Runners:
  genre: space
  challenge: 4
  opening: "Pirate fighters boil out of the planet's rings, forty at least, and your shuttle is hauling ice. You have a mining laser, a tow cable and tumbling bergs the size of towns. Stations!"
  reaction: "They split into three packs and herd you towards a gap that two bergs are about to close."
  goes_on: "You are inside a hollow berg, flying its tunnels by headlamp, with engines echoing from every side."
  resource: Energy
  cost: "You hand-crank the coolant pump through a nine-gravity turn, and lie where it leaves you."
  complication: "A pirate has ejected into your cargo scoop. She is the commodore's daughter, and delighted to be kidnapped."
  ends: "You burst into sunlight trailing a mile of snow. Behind you, the rings are dotted with little distress flares."

Scheduled for Recycling:
  genre: space
  challenge: 5
  opening: "The shipbreaker's jaws close on the liner you are crossing, and a thousand cutting arms start on the stern. Run! Ahead are a ballroom, a luggage monorail and a swimming pool in free fall."
  reaction: "It peels off the deck in front of you, and sends sorting claws to grade you by material."
  goes_on: "The liner is gone. You are on the belts inside, leaping between scraps, with the off switch beyond the furnace."
  resource: Burn
  cost: "You stare into the furnace to time your jump, and a green blot now sits on whatever you look at."
  complication: "Stopped, the breaker coughs up its last meal: a warship that officially never existed, with its log intact."
  ends: "The jaws grind to a halt. Out of the silence floats the liner's grand piano, without a scratch."
