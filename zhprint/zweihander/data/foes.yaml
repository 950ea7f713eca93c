# Foes, all the project's own. `attributes` are Combat, Brawn, Agility, Perception, Intelligence,
# Willpower and Fellowship; `bonuses` add to the tens digit; `breaks_at` is a step of the Damage track.

# People
Cutpurse:
  plural: Cutpurses
  kind: person
  look: "Walks with both hands folded in prayer, and both of them are made of wood."
  attributes: [30, 28, 35, 35, 32, 27, 33]
  skills: {Simple Melee: 1, Skulduggery: 1, Stealth: 1, Guile: 1}
  weapons: [Shiv]
  traits: [Quick to Strike]
  targets: weakest
  stunt: Dirty Tricks
  breaks_at: 1
  routs: true
  breaks: flees
  breaking: "flings three purses in the air and runs"
Angry Villager:
  plural: Angry Villagers
  kind: person
  look: "Red in the face, sleeves rolled, and shouting half a beat behind the others."
  attributes: [28, 35, 28, 30, 27, 30, 30]
  skills: {Simple Melee: 1, Simple Ranged: 1, Intimidate: 1, Folklore: 1}
  weapons: [Threshing Flail, Improvised Throwing Weapon]
  traits: [Pack Hunter]
  targets: strongest
  breaks_at: 1
  routs: true
  breaks: flees
  breaking: "remembers a cow that needs milking"
Cult Acolyte:
  plural: Cult Acolytes
  kind: person
  look: "Wears a hood run up from a bedsheet, with the laundry mark still on the hem."
  attributes: [30, 28, 30, 27, 32, 35, 30]
  skills: {Simple Melee: 1, Guile: 1, Folklore: 1, Stealth: 1}
  weapons: [Stiletto]
  traits: [Zealous]
  targets: weakest
  breaks_at: 2
  routs: true
  breaks: yields
  breaking: "pulls off the hood and claims to be here for the food"
Body Snatcher:
  plural: Body Snatchers
  kind: person
  look: "Clay to the thighs, cloves up the nose, and a way of guessing your height."
  attributes: [30, 35, 28, 35, 30, 32, 25]
  skills: {Simple Melee: 1, Stealth: 1, Drive: 1, Awareness: 1}
  attacks: [{name: Wooden Spade, qualities: [Slow, Weak]}]
  traits: [Dirty Fighter, Mob-Handed]
  targets: weakest
  stunt: Stunning Blow
  breaks_at: 1
  routs: true
  breaks: yields
  breaking: "sits on the sack and offers to go halves"
Poacher:
  plural: Poachers
  kind: person
  look: "Has one cropped ear and a long coat, in the lining of which something still kicks."
  attributes: [48, 38, 44, 48, 36, 36, 35]
  bonuses: {agility: 2, brawn: 1}
  skills: {Simple Ranged: 1, Simple Melee: 1, Stealth: 1, Awareness: 1, Survival: 1}
  weapons: [Hunting Bow, Dirk]
  armor: Fur or Hide
  traits: [Marksman, Ambusher]
  targets: weakest
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "bolts through the thorns, shedding rabbits"
Road Agent:
  plural: Road Agents
  kind: person
  look: "Wears a crape mask, a dead bishop's gloves and four watches that disagree."
  attributes: [47, 40, 43, 42, 38, 37, 44]
  bonuses: {combat: 1, agility: 1}
  skills: {Martial Ranged: 1, Simple Melee: 1, Ride: 1, Stealth: 1, Intimidate: 1}
  weapons: [Flintlock Pistol, Rapier]
  armor: Leather
  traits: [Quick to Strike, One Good Shot]
  cunning: true
  breaks_at: 2
  routs: true
  breaks: flees
  breaking: "bows, says there has been a mistake, and runs"
Deserter:
  plural: Deserters
  kind: person
  look: "The coat has been turned so often that both armies' colours show at the seams."
  attributes: [48, 42, 38, 42, 35, 35, 35]
  bonuses: {combat: 2}
  skills: {Martial Melee: 1, Martial Ranged: 1, Stealth: 1, Survival: 1, Awareness: 1}
  weapons: [Sabre, Arquebus]
  armor: Leather
  traits: [Dirty Fighter]
  targets: weakest
  breaks_at: 2
  routs: true
  breaks: flees
  breaking: "deserts again"
Press Ganger:
  plural: Press Gangers
  kind: person
  look: "Has a tarred pigtail, a coil of cord and a shilling worn smooth with offering."
  attributes: [44, 48, 37, 38, 35, 38, 35]
  skills: {Simple Melee: 2, Simple Ranged: 1, Athletics: 1, Intimidate: 1, Stealth: 1}
  weapons: [Cudgel, Bolas]
  armor: Quilted
  traits: [Mob-Handed]
  targets: strongest
  stunt: Chokehold
  breaks_at: 3
  routs: true
  breaks: yields
  breaking: "declares you unfit for service and sits down"
Night Watchman:
  plural: Night Watchmen
  kind: person
  look: "All moustache and borrowed helmet, with a lantern hung from the pole cleaver."
  attributes: [46, 44, 35, 44, 35, 38, 37]
  bonuses: {combat: 2, brawn: 1}
  skills: {Martial Melee: 1, Awareness: 1, Intimidate: 1, Athletics: 1}
  weapons: [Pole Cleaver]
  armor: Leather
  traits: [Pack Hunter, Holds the Ring]
  stunt: Takedown
  breaks_at: 2
  routs: true
  breaks: flees
  breaking: "backs round a corner, calling that all is well"
Flagellant:
  plural: Flagellants
  kind: person
  look: "Barefoot and hoarse, with a list of other people's sins pinned to the hair shirt."
  attributes: [50, 44, 37, 35, 35, 50, 35]
  bonuses: {combat: 1, brawn: 2}
  skills: {Simple Melee: 1, Toughness: 1, Resolve: 1, Intimidate: 1}
  attacks: [{name: Knotted Scourge, qualities: [Vicious, Weak]}]
  traits: [Zealous, Cornered Fury]
  targets: strongest
  breaks_at: 3
  breaks: yields
  breaking: "kneels and thanks you, with horrible sincerity"
River Pirate:
  plural: River Pirates
  kind: person
  look: "Tattooed all over with whales and mermaids, and has never seen the sea."
  attributes: [48, 42, 44, 40, 35, 37, 36]
  bonuses: {combat: 2}
  skills: {Martial Melee: 1, Simple Ranged: 1, Pilot: 1, Coordination: 1, Athletics: 1, Stealth: 1}
  weapons: [Battle Axe, Throwing Knife]
  armor: Quilted
  shield: Buckler
  traits: [Headlong, Sure-Footed]
  stunt: Disarm
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "bolts, shouting that it was the captain's idea"
Claim Jumper:
  plural: Claim Jumpers
  kind: person
  look: "Has a candle stuck to the hat, no eyebrows, and a deed on which the ink is wet."
  attributes: [48, 46, 36, 41, 36, 40, 35]
  bonuses: {combat: 2}
  skills: {Simple Melee: 1, Simple Ranged: 1, Awareness: 1, Toughness: 1, Stealth: 1}
  weapons: [Blunderbus]
  attacks: [{name: Pickaxe, qualities: [Slow, Vicious]}]
  armor: Leather
  traits: [Cornered Fury]
  targets: strongest
  breaks_at: 3
  breaks: yields
  breaking: "tears up the deed and offers to dig for wages"
Hill Reiver:
  plural: Hill Reivers
  kind: person
  look: "Wears a steel bonnet and a wet plaid, knotted once for each cousin unavenged."
  attributes: [48, 42, 42, 42, 35, 38, 35]
  bonuses: {combat: 1}
  skills: {Simple Melee: 1, Simple Ranged: 1, Ride: 1, Stealth: 1, Survival: 1}
  weapons: [Fire-Hardened Spear, Javelin]
  armor: Leather
  traits: [Ambusher, Fleet]
  stunt: Takedown
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "makes off, adding your name to the feud"
Mercenary:
  plural: Mercenaries
  kind: person
  look: "All slashed sleeves and ostrich plumes, with the day rate chalked on the blade."
  attributes: [50, 48, 40, 42, 37, 44, 35]
  bonuses: {combat: 2, brawn: 1}
  skills: {Martial Melee: 2, Athletics: 1, Toughness: 1, Ride: 1, Awareness: 1}
  weapons: [Zweihänder]
  armor: Brigandine
  traits: [Smells Blood]
  targets: strongest
  cunning: true
  breaks_at: 3
  routs: true
  breaks: yields
  breaking: "grounds the sword and asks what you pay"
Duellist:
  plural: Duellists
  kind: person
  look: "Has a silver nose, tied on with ribbon, and is waiting for you to look at it."
  attributes: [50, 40, 50, 46, 40, 42, 44]
  bonuses: {agility: 3, brawn: 2}
  skills: {Simple Melee: 3, Martial Ranged: 1, Coordination: 1, Ride: 1, Awareness: 1}
  weapons: [Court Sword, Duelling Pistol]
  armor: Leather
  traits: [Riposte, Quick to Strike]
  targets: strongest
  cunning: true
  stunt: Disarm
  breaks_at: 3
  breaks: yields
  breaking: "salutes and pronounces honour satisfied"
Witch Finder:
  plural: Witch Finders
  kind: person
  look: "Carries a roll of long pins and a book of verdicts with only the names left blank."
  attributes: [50, 44, 40, 50, 42, 50, 38]
  bonuses: {combat: 2, brawn: 1}
  skills: {Martial Melee: 2, Martial Ranged: 1, Awareness: 1, Interrogation: 1, Ride: 1}
  weapons: [Mortuary Sword, Flintlock Pistol]
  armor: Brigandine
  traits: [Zealous, Smells Blood]
  targets: weakest
  cunning: true
  breaks_at: 3
  breaks: flees
  breaking: "retreats, writing down your description"
Hedge Warlock:
  plural: Hedge Warlocks
  kind: person
  look: "Wears a moleskin coat, faces and all, and stands a little aside from its shadow."
  attributes: [42, 42, 42, 44, 46, 50, 36]
  bonuses: {willpower: 3, combat: 2, brawn: 1}
  skills: {Incantation: 2, Simple Melee: 2, Folklore: 1, Awareness: 1, Coordination: 1}
  attacks: [{name: Notched Sickle, qualities: [Fast, Vicious]}]
  armor: Leather
  spells: [Magick Missile, Ægis]
  traits: [Flitting, Numbing Touch]
  targets: weakest
  cunning: true
  breaks_at: 3
  breaks: flees
  breaking: "scuttles off backwards, cursing your hens"
Ogre Bruiser:
  plural: Ogre Bruisers
  kind: person
  look: "Eight feet of hired help in a waistcoat made from two waistcoats."
  attributes: [50, 55, 33, 35, 30, 38, 32]
  bonuses: {combat: 2, brawn: 2}
  skills: {Simple Melee: 2, Athletics: 1, Intimidate: 1, Toughness: 1}
  attacks: [{name: Gatepost, qualities: [Powerful, Slow]}]
  armor: Fur or Hide
  traits: [Large]
  targets: strongest
  stunt: Stunning Blow
  breaks_at: 3
  breaks: yields
  breaking: "sits down hard and says nobody mentioned this"
Robber Knight:
  plural: Robber Knights
  kind: person
  look: "Wears plate from five different gentlemen, with a pawn ticket wired to the helm."
  attributes: [55, 52, 40, 44, 38, 48, 40]
  bonuses: {combat: 3, brawn: 1}
  skills: {Martial Melee: 3, Ride: 1, Athletics: 1, Toughness: 2, Intimidate: 1}
  weapons: [Morgenstern]
  armor: Munitions Plate
  shield: Wooden Shield
  traits: [Riposte, Cornered Fury, Smells Blood]
  targets: strongest
  cunning: true
  breaks_at: 4
  breaks: yields
  breaking: "offers a gauntlet and names a ransom nobody will pay"
Judicial Champion:
  plural: Judicial Champions
  kind: person
  look: "Shaved, greased and bored, and has proved sixty guilty people innocent."
  attributes: [58, 56, 50, 48, 38, 52, 36]
  bonuses: {combat: 5, brawn: 4}
  skills: {Martial Melee: 3, Athletics: 2, Toughness: 2, Coordination: 2, Resolve: 1, Awareness: 1}
  weapons: [Mortuary Sword]
  armor: Brigandine
  traits: [Strikes Twice, Riposte, Holds the Ring]
  targets: strongest
  stunt: Disarm
  breaks_at: 3
  breaks: yields
  breaking: "cries craven, and asks for it in writing"
Crown Assassin:
  plural: Crown Assassins
  kind: person
  look: "Has a face you forget while looking at it, and a pension to think of."
  attributes: [62, 48, 60, 56, 48, 50, 44]
  bonuses: {combat: 3, agility: 1, brawn: 3}
  skills: {Simple Melee: 3, Simple Ranged: 2, Stealth: 3, Coordination: 2, Awareness: 2, Disguise: 2}
  attacks:
    - {name: Hollow Bodkin, qualities: [Fast]}
    - {name: Sleeve Bow, qualities: [Weak], distance: 5}
  armor: Leather
  traits: [Ambusher, Venomous, Flitting]
  targets: weakest
  cunning: true
  stunt: Dirty Tricks
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "turns the coat round and joins the onlookers"

# Beasts
Feral Dog:
  plural: Feral Dogs
  kind: beast
  look: "All ribs and burrs, in the remains of a collar that somebody once embroidered."
  attributes: [28, 27, 35, 35, 25, 27, 25]
  skills: {Simple Melee: 1, Awareness: 1, Survival: 1, Coordination: 1}
  attacks: [{name: Bite, qualities: [Weak]}]
  traits: [No Guard, Pack Hunter]
  targets: weakest
  breaks_at: 1
  routs: true
  breaks: flees
  breaking: "slinks off, looking back in case you whistle"
Rat Swarm:
  plural: Rat Swarms
  kind: beast
  look: "A wet brown carpet, ankle deep, that parts round your boots and closes again."
  attributes: [30, 25, 35, 33, 25, 25, 25]
  skills: {Simple Melee: 1, Stealth: 1, Coordination: 1}
  attacks: [{name: Little Teeth, qualities: [Fast, Weak]}]
  traits: [No Guard, Swarm, Filthy]
  targets: weakest
  breaks_at: 1
  breaks: flees
  breaking: "drains away down a hole no wider than a thumb"
Crow Flock:
  plural: Crow Flocks
  kind: beast
  look: "Gallows birds, too fat to be shy, and a few have picked up some last words."
  attributes: [28, 25, 35, 35, 30, 25, 25]
  skills: {Simple Melee: 1, Awareness: 1, Coordination: 1}
  attacks: [{name: Beaks, qualities: [Fast, Vicious, Weak]}]
  traits: [No Guard, Swarm, Fleet, Goes for the Eyes]
  targets: weakest
  stunt: Disarm
  breaks_at: 1
  breaks: flees
  breaking: "lifts off and settles out of reach, to wait"
Marsh Adder:
  plural: Marsh Adders
  kind: beast
  look: "Could be taken for a dropped belt, and is fat with somebody's breakfast eggs."
  attributes: [32, 25, 35, 33, 25, 27, 25]
  skills: {Simple Melee: 1, Stealth: 1, Coordination: 1}
  attacks: [{name: Fangs, qualities: [Fast, Reach, Weak]}]
  traits: [No Guard, Venomous, Puny, Quick to Strike]
  targets: strongest
  cunning: true
  breaks_at: 1
  breaks: flees
  breaking: "shams dead, tongue out, then pours itself away"
Bull Leech:
  plural: Bull Leeches
  kind: beast
  look: "Long as a bolster, it stands on one end and sways towards whoever is warmest."
  attributes: [32, 33, 25, 28, 25, 30, 25]
  skills: {Simple Melee: 1, Stealth: 1, Toughness: 1}
  attacks: [{name: Sucker, qualities: [Slow, Weak]}]
  traits: [No Guard, Shambling, Numbing Touch]
  targets: weakest
  breaks_at: 2
  breaks: yields
  breaking: "shrinks to the size of a loaf and lies there"
Wolf:
  plural: Wolves
  kind: beast
  look: "Grey and leggy, it grew up following armies and still comes to the sound of a drum."
  attributes: [50, 40, 45, 48, 30, 36, 25]
  bonuses: {combat: 1, brawn: 2}
  skills: {Simple Melee: 1, Awareness: 1, Stealth: 1, Survival: 1, Coordination: 1}
  attacks: [{name: Bite, qualities: [Vicious]}]
  traits: [No Guard, Pack Hunter, Fleet]
  targets: weakest
  stunt: Takedown
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "lopes out of bowshot and sits down to watch"
Mastiff:
  plural: Mastiffs
  kind: beast
  look: "Twelve stone of brindle and slobber, with a bald ring where the chain goes."
  attributes: [50, 46, 38, 44, 28, 42, 28]
  bonuses: {combat: 1, brawn: 2}
  skills: {Simple Melee: 1, Awareness: 1, Athletics: 1, Toughness: 1}
  attacks: [{name: Jaws}]
  traits: [No Guard, Drags Down]
  targets: strongest
  breaks_at: 3
  breaks: yields
  breaking: "rolls over and shows a scarred belly"
Cave Spider:
  plural: Cave Spiders
  kind: beast
  look: "Wide as a cartwheel and so pale that you can see its last meal."
  attributes: [50, 36, 48, 44, 25, 35, 25]
  bonuses: {combat: 1, brawn: 3}
  skills: {Simple Melee: 1, Simple Ranged: 1, Stealth: 1, Coordination: 1}
  attacks:
    - {name: Fangs, qualities: [Fast, Weak]}
    - {name: Cast Web, qualities: [Entangling, Ineffective], distance: 2}
  traits: [No Guard, Venomous, Ambusher]
  targets: weakest
  breaks_at: 3
  breaks: flees
  breaking: "folds up like a stool and backs into a crevice"
Old Pike:
  plural: Old Pike
  kind: beast
  look: "Seven feet of green malice, with forty years of hooks hanging from its lip."
  attributes: [50, 42, 44, 40, 28, 38, 25]
  bonuses: {combat: 1, brawn: 2}
  skills: {Simple Melee: 1, Stealth: 1, Athletics: 1, Coordination: 1}
  attacks: [{name: Hooked Jaws, qualities: [Vicious]}]
  traits: [No Guard, Ambusher, Smells Blood]
  targets: weakest
  stunt: Chokehold
  breaks_at: 3
  breaks: flees
  breaking: "sinks without a ripple, one eye on you"
Wild Boar:
  plural: Wild Boars
  kind: beast
  look: "Has a spearhead healed into its shoulder and a huntsman's sleeve on one tusk."
  attributes: [50, 50, 40, 38, 25, 46, 25]
  bonuses: {combat: 2, brawn: 4}
  skills: {Simple Melee: 2, Athletics: 1, Toughness: 1, Awareness: 1}
  attacks: [{name: Tusks, qualities: [Vicious]}]
  traits: [No Guard, Gore, Large]
  breaks_at: 4
  breaks: flees
  breaking: "leaves by the thickest hedge, taking some of it along"
Crag Cat:
  plural: Crag Cats
  kind: beast
  look: "Grey as lichen, it has swallowed a goat bell and learnt to walk without ringing."
  attributes: [50, 46, 52, 50, 30, 38, 25]
  bonuses: {combat: 4, brawn: 4}
  skills: {Simple Melee: 3, Stealth: 2, Coordination: 1, Awareness: 1}
  attacks: [{name: Claws, qualities: [Fast, Vicious]}]
  traits: [No Guard, Ambusher, Flitting]
  targets: weakest
  breaks_at: 4
  breaks: flees
  breaking: "leaps clear and washes, as though it had won"
Maddened Ox:
  plural: Maddened Oxen
  kind: beast
  look: "Foaming and red-eyed, it drags a snapped halter and most of somebody's gate."
  attributes: [50, 55, 33, 30, 25, 44, 25]
  bonuses: {combat: 2, brawn: 4}
  skills: {Simple Melee: 2, Athletics: 1, Toughness: 1}
  attacks: [{name: Horns, qualities: [Powerful, Slow]}]
  traits: [No Guard, Large, Headlong, Sure-Footed]
  targets: strongest
  stunt: Takedown
  breaks_at: 4
  breaks: yields
  breaking: "stops dead, shudders and begins to graze"
Brown Bear:
  plural: Brown Bears
  kind: beast
  look: "Tall as a hayrick, with a worn place on its neck where a showman's collar rubbed."
  attributes: [55, 60, 38, 42, 30, 46, 25]
  bonuses: {combat: 4, brawn: 4}
  skills: {Simple Melee: 3, Athletics: 1, Toughness: 2, Awareness: 1}
  attacks: [{name: Claws and Teeth, qualities: [Vicious]}]
  traits: [No Guard, Large, Thick Hide]
  targets: strongest
  stunt: Stunning Blow
  breaks_at: 4
  breaks: flees
  breaking: "dances a few steps, as it was taught, and limps off"
Lindworm:
  plural: Lindworms
  kind: beast
  look: "Forty feet of wet muscle on two short arms, with a saint's lance healed into its neck."
  attributes: [56, 72, 36, 44, 25, 50, 25]
  bonuses: {combat: 3, brawn: 5}
  skills: {Simple Melee: 2, Athletics: 2, Toughness: 3, Awareness: 1, Stealth: 1}
  attacks: [{name: Coils and Fangs, qualities: [Reach, Slow]}]
  traits: [No Guard, Huge, Monstrous, Throttles, Dreadful]
  targets: strongest
  breaks_at: 4
  breaks: flees
  breaking: "brings up a whole ram and pours itself down a hole"
Carrion Griffin:
  plural: Carrion Griffins
  kind: beast
  look: "Bald to the shoulders and stinking, it is nothing like the one on the duke's flag."
  attributes: [58, 58, 54, 60, 28, 44, 25]
  bonuses: {combat: 2, brawn: 4}
  skills: {Simple Melee: 2, Awareness: 3, Coordination: 2, Athletics: 1, Toughness: 1}
  attacks: [{name: Beak and Talons, qualities: [Vicious]}]
  traits: [No Guard, Large, Thick Hide, Flitting, Gore]
  targets: weakest
  stunt: Disarm
  breaks_at: 4
  breaks: flees
  breaking: "needs a long run to get off the ground, and takes it"

# The dead
Shambling Corpse:
  plural: Shambling Corpses
  kind: undead
  look: "Grey, slack and patient, it keeps on at whatever it was doing, in short steps."
  attributes: [27, 32, 25, 25, 25, 30, 25]
  skills: {Simple Melee: 1, Athletics: 1, Toughness: 1}
  attacks: [{name: Cold Hands, qualities: [Slow, Pummeling]}]
  traits: [Dead Flesh, Shambling, No Guard]
  breaks_at: 3
  breaks: yields
  breaking: "lies down and pulls some earth over itself"
Gibbet Walker:
  plural: Gibbet Walkers
  kind: undead
  look: "Tarred bones walking in an iron cage, under a placard that misspells the crime."
  attributes: [46, 38, 35, 35, 25, 38, 25]
  bonuses: {combat: 2, brawn: 3}
  skills: {Simple Melee: 1, Intimidate: 1, Athletics: 1}
  attacks: [{name: Gibbet Chain, qualities: [Reach, Slow]}]
  traits: [Dead Flesh, Unsettling, Tinder Dry]
  targets: strongest
  breaks_at: 3
  breaks: yields
  breaking: "rattles down into a heap at the bottom of its cage"
Bog Body:
  plural: Bog Bodies
  kind: undead
  look: "Tanned like a saddle and pressed nearly flat, with every red eyelash in place."
  attributes: [42, 42, 30, 35, 25, 40, 25]
  bonuses: {brawn: 1}
  skills: {Simple Melee: 1, Stealth: 1, Athletics: 1}
  attacks: [{name: Plaited Cord, qualities: [Weak]}]
  traits: [Dead Flesh, Unsettling, Throttles, Tanned]
  stunt: Takedown
  breaks_at: 3
  breaks: yields
  breaking: "folds at the creases and settles like an old coat"
Drowned Sailor:
  plural: Drowned Sailors
  kind: undead
  look: "Swollen tight in its jersey, it tries to sing and brings up water and elvers."
  attributes: [46, 42, 33, 35, 25, 38, 25]
  bonuses: {combat: 2, brawn: 1}
  skills: {Simple Melee: 1, Athletics: 1, Pilot: 1, Stealth: 1}
  attacks: [{name: Boathook, qualities: [Reach, Weak]}]
  traits: [Dead Flesh, Unsettling, Pack Hunter, Sodden]
  stunt: Takedown
  breaks_at: 3
  routs: true
  breaks: yields
  breaking: "runs out through its own boots, leaving weed"
Frozen Pilgrim:
  plural: Frozen Pilgrims
  kind: undead
  look: "Blue, smiling and furred with rime, it holds out its hands to you as to a stove."
  attributes: [44, 46, 28, 35, 25, 48, 25]
  bonuses: {combat: 1, brawn: 2}
  skills: {Simple Melee: 1, Toughness: 1, Resolve: 1, Stealth: 1}
  attacks: [{name: Icy Grasp, qualities: [Slow]}]
  traits: [Dead Flesh, Unsettling, Numbing Touch, Brittle]
  breaks_at: 3
  breaks: flees
  breaking: "turns towards the shrine and creaks on its way"
Dead Miner:
  plural: Dead Miners
  kind: undead
  look: "Narrower on the side where the roof came down, with a candle that burns green."
  attributes: [45, 46, 30, 38, 25, 38, 25]
  bonuses: {combat: 2, brawn: 1}
  skills: {Simple Melee: 1, Athletics: 1, Toughness: 1, Awareness: 1}
  attacks: [{name: Rusted Pick, qualities: [Slow, Vicious]}]
  traits: [Dead Flesh, Unsettling]
  targets: strongest
  stunt: Stunning Blow
  breaks_at: 3
  breaks: flees
  breaking: "shoulders its pick and goes off shift"
Charnel Feeder:
  plural: Charnel Feeders
  kind: undead
  look: "Goes on its knuckles, grey and pot-bellied, with a coffin lining for a bib."
  attributes: [45, 37, 45, 44, 30, 35, 25]
  bonuses: {combat: 1, brawn: 1}
  skills: {Simple Melee: 1, Stealth: 1, Awareness: 1, Coordination: 1}
  attacks: [{name: Black Nails, qualities: [Fast, Weak]}]
  traits: [Dead Flesh, Unsettling, Filthy]
  targets: weakest
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "snatches up a bone for later and scurries off"
Plague Wraith:
  plural: Plague Wraiths
  kind: undead
  look: "A stained nightshirt with a cough inside it, chalking a cross on each door."
  attributes: [50, 36, 46, 42, 35, 50, 25]
  bonuses: {combat: 3, brawn: 2}
  skills: {Simple Melee: 2, Stealth: 1, Awareness: 1, Intimidate: 1}
  attacks: [{name: Fevered Touch, qualities: [Fast, Weak]}]
  traits: [Dead Flesh, Half There, Unsettling]
  targets: weakest
  stunt: Dirty Tricks
  breaks_at: 4
  breaks: flees
  breaking: "thins to a smell of vinegar and burnt bedding"
Barrow Warden:
  plural: Barrow Wardens
  kind: undead
  look: "Roots have sewn it into its green mail, and it has counted every coin it guards."
  attributes: [55, 54, 36, 44, 35, 52, 28]
  bonuses: {combat: 4, brawn: 1}
  skills: {Martial Melee: 3, Awareness: 1, Athletics: 1, Intimidate: 1}
  weapons: [Mortuary Sword]
  armor: Mail
  shield: Wooden Shield
  traits: [Dead Flesh, Dreadful, Numbing Touch]
  targets: strongest
  cunning: true
  breaks_at: 4
  breaks: flees
  breaking: "stalks back to its bier and folds its hands"
Dowager Undying:
  plural: Dowagers Undying
  kind: undead
  look: "White lead an inch thick, no breath on the glass, and nine heirs buried waiting."
  attributes: [60, 54, 58, 55, 54, 62, 58]
  bonuses: {combat: 5, brawn: 8}
  skills: {Simple Melee: 3, Coordination: 2, Toughness: 1, Charm: 2, Awareness: 2, Resolve: 2, Stealth: 1}
  attacks: [{name: Her Own Teeth, qualities: [Fast]}]
  traits: [Dead Flesh, Dreadful, Strikes Twice, Opens Veins, Tinder Dry]
  targets: weakest
  breaks_at: 4
  breaks: flees
  breaking: "declares that she is not at home, and is not"
Drowned Regiment:
  plural: Drowned Regiments
  kind: undead
  look: "Three hundred men who went through the ice in close order, and have kept it."
  attributes: [58, 66, 28, 38, 25, 55, 25]
  bonuses: {combat: 3, brawn: 8}
  skills: {Simple Melee: 2, Toughness: 2, Athletics: 2, Warfare: 1}
  attacks: [{name: Hedge of Pikes, qualities: [Reach, Slow]}]
  traits: [Dead Flesh, Dreadful, Large, Strikes Twice, Holds the Ring]
  breaks_at: 4
  breaks: yields
  breaking: "hears a drum that you cannot, and falls out"

# Mutants
Fen Changeling:
  plural: Fen Changelings
  kind: mutant
  look: "Knee-high and frog-skinned, with an old man's face in a christening bonnet."
  attributes: [28, 25, 35, 35, 33, 28, 33]
  skills: {Simple Melee: 1, Stealth: 1, Guile: 1, Coordination: 1}
  attacks: [{name: Needle Teeth, qualities: [Fast, Weak]}]
  traits: [Flitting]
  targets: weakest
  stunt: Disarm
  breaks_at: 1
  routs: true
  breaks: flees
  breaking: "wails like a baby and hops off while you hesitate"
Blind Delver:
  plural: Blind Delvers
  kind: mutant
  look: "White as a cellar shoot, with skin where the eyes were and ears like cabbage leaves."
  attributes: [30, 32, 32, 35, 27, 28, 25]
  skills: {Simple Melee: 1, Stealth: 1, Awareness: 1, Eavesdrop: 1}
  attacks: [{name: Digging Claws, qualities: [Weak]}]
  traits: [Ambusher]
  stunt: Takedown
  breaks_at: 1
  routs: true
  breaks: flees
  breaking: "claps its claws over its ears and blunders away"
Goat-Headed Outcast:
  plural: Goat-Headed Outcasts
  kind: mutant
  look: "A goat from the collar up, and still wears the spectacles it needed before."
  attributes: [48, 45, 42, 40, 35, 36, 28]
  bonuses: {combat: 2, brawn: 1}
  skills: {Simple Melee: 1, Simple Ranged: 1, Athletics: 1, Survival: 1, Stealth: 1}
  weapons: [Shepherd's Sling]
  attacks: [{name: Horns, qualities: [Powerful]}]
  armor: Fur or Hide
  traits: [Gore]
  breaks_at: 3
  routs: true
  breaks: yields
  breaking: "kneels and bleats most of a prayer"
Eelkin:
  plural: Eelkin
  kind: mutant
  look: "Has a yard of slick neck, no shoulders, and the chin of a well-known local family."
  attributes: [45, 40, 48, 40, 33, 35, 27]
  bonuses: {combat: 1}
  skills: {Simple Melee: 1, Stealth: 1, Coordination: 1, Athletics: 1, Pilot: 1}
  attacks: [{name: Eel Spear, qualities: [Reach, Weak]}]
  traits: [Flitting, Smells Blood]
  targets: weakest
  stunt: Takedown
  breaks_at: 3
  routs: true
  breaks: flees
  breaking: "slips out of its smock and wriggles off"
Tannery Thing:
  plural: Tannery Things
  kind: mutant
  look: "Went into the lime pit an apprentice and came out with nine hides grown on."
  attributes: [50, 52, 32, 35, 25, 42, 25]
  bonuses: {combat: 3, brawn: 1}
  skills: {Simple Melee: 2, Athletics: 1, Toughness: 1, Stealth: 1}
  attacks: [{name: Fleshing Knife, qualities: [Vicious]}]
  traits: [Thick Hide, Filthy, Unsettling]
  stunt: Chokehold
  breaks_at: 4
  breaks: flees
  breaking: "sheds a hide and slops away, a size smaller"
Antlered Hermit:
  plural: Antlered Hermits
  kind: mutant
  look: "Came out here to be alone, and at fourteen points can no longer get into the hut."
  attributes: [50, 50, 42, 48, 38, 48, 28]
  bonuses: {combat: 3, brawn: 2}
  skills: {Simple Melee: 2, Athletics: 1, Survival: 1, Awareness: 1, Stealth: 1}
  attacks: [{name: Antlers, qualities: [Reach, Vicious]}]
  armor: Fur or Hide
  traits: [Gore, Cornered Fury]
  targets: strongest
  breaks_at: 4
  breaks: flees
  breaking: "casts an antler and lurches off, lopsided"
Unfinished Giant:
  plural: Unfinished Giants
  kind: mutant
  look: "Nineteen feet tall and still growing, in a smock let out with sailcloth."
  attributes: [52, 75, 28, 34, 25, 40, 30]
  bonuses: {combat: 2, brawn: 4}
  skills: {Simple Melee: 1, Simple Ranged: 1, Athletics: 2, Toughness: 2}
  attacks:
    - {name: Roof Beam, qualities: [Powerful, Reach, Slow]}
    - {name: Millstone, qualities: [Slow, Throwing], distance: 5}
  traits: [Huge, No Guard, Monstrous, Unsettling]
  targets: strongest
  breaks_at: 4
  breaks: yields
  breaking: "sits down on a wall and howls for its mother"
Rat King:
  plural: Rat Kings
  kind: mutant
  look: "Nine rats the size of hogs, knotted at the tail, who say \"we\" and mean it."
  attributes: [56, 56, 46, 58, 48, 50, 34]
  bonuses: {combat: 4, brawn: 7}
  skills: {Simple Melee: 2, Awareness: 3, Toughness: 2, Stealth: 1, Bargain: 1, Coordination: 1}
  attacks: [{name: Nine Sets of Teeth, qualities: [Fast, Vicious]}]
  traits: [Strikes Twice, Holds the Ring, Filthy, Unsettling]
  targets: weakest
  stunt: Takedown
  breaks_at: 4
  breaks: flees
  breaking: "bolts in nine directions, then puts it to a vote"

# Horrors
Scarecrow:
  plural: Scarecrows
  kind: horror
  look: "Sacking, straw and a parson's coat, but nobody recalls giving it real teeth."
  attributes: [46, 36, 40, 42, 25, 40, 25]
  bonuses: {combat: 2, brawn: 1}
  skills: {Simple Melee: 1, Stealth: 1, Awareness: 1, Guile: 2}
  attacks: [{name: Hay Hook, qualities: [Vicious, Weak]}]
  traits: [Unsettling, Dead Flesh, Tinder Dry, Ambusher]
  stunt: Dirty Tricks
  breaks_at: 3
  breaks: yields
  breaking: "sticks out its arms and is only a scarecrow"
Tallow Man:
  plural: Tallow Men
  kind: horror
  look: "A stout yellow figure with a lit wick in its crown, thumbing its face back on."
  attributes: [50, 50, 33, 36, 28, 44, 25]
  bonuses: {combat: 3, brawn: 1}
  skills: {Simple Melee: 2, Toughness: 1, Athletics: 1, Stealth: 1}
  attacks: [{name: Scalding Hands, qualities: [Slow]}]
  traits: [Unsettling, Knits Together, Tinder Dry]
  stunt: Chokehold
  breaks_at: 4
  breaks: yields
  breaking: "gutters, and spreads slowly over the ground"
Lantern Hag:
  plural: Lantern Hags
  kind: horror
  look: "Wades on heron's legs behind a light just like your own kitchen window."
  attributes: [46, 44, 46, 48, 44, 50, 42]
  bonuses: {combat: 3, brawn: 2}
  skills: {Simple Melee: 2, Guile: 2, Stealth: 1, Awareness: 1, Coordination: 1}
  attacks: [{name: Long Fingers, qualities: [Fast]}]
  traits: [Unsettling, Flitting, Throttles]
  targets: weakest
  cunning: true
  breaks_at: 3
  breaks: flees
  breaking: "swallows the lantern and stalks off, glowing faintly"
Long Dog:
  plural: Long Dogs
  kind: horror
  look: "A black hound whose head arrives a good while before the rest has left the dark."
  attributes: [50, 48, 48, 50, 33, 44, 25]
  bonuses: {combat: 4, brawn: 4}
  skills: {Simple Melee: 3, Awareness: 1, Stealth: 1, Coordination: 1, Toughness: 1}
  attacks: [{name: Long Jaws, qualities: [Reach, Vicious]}]
  traits: [Dreadful, No Guard, Fleet]
  targets: weakest
  stunt: Takedown
  breaks_at: 4
  breaks: flees
  breaking: "withdraws, a yard at a time, for some minutes"
Root Widow:
  plural: Root Widows
  kind: horror
  look: "A yew in a mourning veil, with a wedding ring grown into every root."
  attributes: [52, 58, 30, 44, 38, 50, 30]
  bonuses: {combat: 3, brawn: 5}
  skills: {Simple Melee: 3, Athletics: 1, Toughness: 1, Stealth: 1}
  attacks: [{name: Grave Roots, qualities: [Reach]}]
  traits: [Dreadful, Large, Throttles, Sure-Footed]
  targets: strongest
  breaks_at: 4
  breaks: yields
  breaking: "draws down the veil and stiffens into timber"
Weir Mother:
  plural: Weir Mothers
  kind: horror
  look: "Broad as a barge, aproned in drowned washing, and sure that it is your bath night."
  attributes: [52, 58, 38, 44, 36, 48, 34]
  bonuses: {combat: 3, brawn: 6}
  skills: {Simple Melee: 3, Athletics: 1, Stealth: 1, Toughness: 1}
  attacks: [{name: Sodden Arms, qualities: [Reach]}]
  traits: [Dreadful, Large, Drags Down, Sodden]
  targets: weakest
  breaks_at: 4
  breaks: flees
  breaking: "sinks into the mud, humming, to wait for the floods"
Scree Troll:
  plural: Scree Trolls
  kind: horror
  look: "A rockslide that has stood up, with a waymark and half a mule pack in its back."
  attributes: [50, 62, 30, 35, 25, 42, 25]
  bonuses: {combat: 3, brawn: 3}
  skills: {Simple Melee: 2, Simple Ranged: 1, Toughness: 1, Athletics: 1, Stealth: 1}
  attacks:
    - {name: Stone Fists, qualities: [Powerful, Slow]}
    - {name: Hurled Boulder, qualities: [Slow, Throwing], distance: 4}
  traits: [Unsettling, Large, Knits Together]
  stunt: Takedown
  breaks_at: 4
  breaks: flees
  breaking: "comes apart and rattles away downhill"
Choir of Mouths:
  plural: Choirs of Mouths
  kind: horror
  look: "A heap of surplices with forty mouths in it, all in tune, and room for a tenor."
  attributes: [52, 56, 30, 46, 38, 55, 35]
  bonuses: {combat: 3, brawn: 6}
  skills: {Simple Melee: 3, Simple Ranged: 2, Awareness: 1, Toughness: 1}
  attacks:
    - {name: Forty Bites, qualities: [Fast]}
    - {name: High Note, qualities: [Weak], distance: 6}
  traits: [Dreadful, Large, Numbing Touch]
  breaks_at: 4
  breaks: flees
  breaking: "loses its place and crawls off, quarrelling"
Passing Bell:
  plural: Passing Bells
  kind: horror
  look: "Two tons of green bronze on the legs of its ringers, with a tongue that is a tongue."
  attributes: [56, 70, 26, 42, 34, 60, 25]
  bonuses: {combat: 4, brawn: 3}
  skills: {Simple Melee: 2, Simple Ranged: 2, Toughness: 3, Awareness: 1, Athletics: 1}
  attacks:
    - {name: Bronze Lip, qualities: [Powerful, Slow]}
    - {name: Knell, qualities: [Weak], distance: 8}
  traits: [Dreadful, Large, Monstrous, Numbing Touch]
  breaks_at: 4
  breaks: yields
  breaking: "cracks from lip to crown, and can only clank"
Tithe Angel:
  plural: Tithe Angels
  kind: horror
  look: "Six wings of ledger vellum, an eye in every margin, and shears for taking a tenth."
  attributes: [64, 58, 56, 66, 60, 66, 30]
  bonuses: {combat: 3, brawn: 8}
  skills: {Simple Melee: 3, Awareness: 3, Scrutinize: 3, Coordination: 2, Toughness: 2, Resolve: 2}
  attacks: [{name: Long Shears, qualities: [Reach, Vicious]}]
  traits: [Terrible, Large, Strikes Twice, Tireless, Tinder Dry]
  targets: strongest
  breaks_at: 4
  breaks: flees
  breaking: "carries you forward to next year, and shuts"
