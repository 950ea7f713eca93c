# `distance` is in yards, before the Perception Bonus is added. Prices are in brass pennies.
Arbalest Crossbow:
  skill: Martial Ranged
  hands: two
  family: missile
  qualities: [Fast, Punishing]
  load: 2
  distance: 9
  ammunition: Bolt
  encumbrance: 3
  price: 1200
Arquebus:
  skill: Martial Ranged
  hands: two
  family: gunpowder
  qualities: [Gunpowder, Volatile]
  load: 4
  distance: 6
  ammunition: Gunpowder & Shot
  encumbrance: 3
  price: 7920
Bare-Handed:
  skill: Simple Melee
  hands: one
  family: brawling
  qualities: [Pummeling, Slow]
  encumbrance: 0
  price: 0
Battle Axe:
  skill: Martial Melee
  hands: either
  family: bladed
  qualities: [Adaptable, Slow]
  encumbrance: 2
  price: 480
Blackjack:
  skill: Simple Melee
  hands: one
  family: brawling
  qualities: [Powerful, Pummeling]
  strangling: true
  encumbrance: 1
  price: 24
Blunderbus:
  skill: Simple Ranged
  hands: two
  family: gunpowder
  qualities: [Gunpowder, Shrapnel, Volatile, Weak]
  load: 4
  distance: 3
  ammunition: Gunpowder & Shot
  encumbrance: 3
  price: 3120
Bolas:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Entangling, Ineffective, Throwing]
  load: 1
  distance: 1
  encumbrance: 1
  price: 24
Bottle Bomb:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Fiery, Ineffective, Throwing, Volatile]
  load: 1
  distance: 1
  encumbrance: 1
  price: 144
Bullwhip:
  skill: Simple Melee
  hands: one
  family: crushing
  qualities: [Entangling, Ineffective, Reach]
  strangling: true
  encumbrance: 1
  price: 60
Composite Bow:
  skill: Martial Ranged
  hands: two
  family: missile
  qualities: [Fast, Finesse]
  load: 2
  distance: 12
  ammunition: Arrow
  encumbrance: 3
  price: 1680
Court Sword:
  skill: Simple Melee
  hands: one
  family: bladed
  qualities: [Fast, Finesse]
  encumbrance: 1
  price: 1680
Cudgel:
  skill: Simple Melee
  hands: one
  family: crushing
  qualities: [Light, Powerful, Weak]
  encumbrance: 1
  price: 60
Dirk:
  skill: Simple Melee
  hands: one
  family: bladed
  qualities: [Fast, Finesse, Light, Weak]
  encumbrance: 1
  price: 60
Dragon Pistol:
  skill: Martial Ranged
  hands: one
  family: gunpowder
  qualities: [Gunpowder, Shrapnel, Volatile, Weak]
  load: 4
  distance: 1
  ammunition: Gunpowder & Shot
  encumbrance: 2
  price: 9600
Duelling Pistol:
  skill: Martial Ranged
  hands: one
  family: gunpowder
  qualities: [Gunpowder]
  load: 3
  distance: 3
  ammunition: Gunpowder & Shot
  encumbrance: 2
  price: 12000
Estoc:
  skill: Martial Melee
  hands: either
  family: bladed
  qualities: [Adaptable, Finesse]
  encumbrance: 2
  price: 1680
Fire-Hardened Spear:
  skill: Simple Melee
  hands: either
  family: bladed
  qualities: [Adaptable, Reach, Weak]
  encumbrance: 2
  price: 84
Flanged Mace:
  skill: Martial Melee
  hands: one
  family: crushing
  qualities: [Powerful]
  encumbrance: 1
  price: 1200
Flintlock Pistol:
  skill: Martial Ranged
  hands: one
  family: gunpowder
  qualities: [Gunpowder, Volatile]
  load: 3
  distance: 3
  ammunition: Gunpowder & Shot
  encumbrance: 2
  price: 4800
Francisca:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Throwing, Weak]
  load: 1
  distance: 1
  encumbrance: 1
  price: 480
Garrote:
  skill: Simple Melee
  hands: two
  family: brawling
  qualities: [Entangling, Fast, Ineffective]
  strangling: true
  encumbrance: 1
  price: 24
Hunting Bow:
  skill: Simple Ranged
  hands: two
  family: missile
  qualities: [Finesse, Weak]
  load: 1
  distance: 9
  ammunition: Arrow
  encumbrance: 3
  price: 960
Improvised Hand Weapon:
  skill: Simple Melee
  hands: one
  qualities: [Pummeling]
  encumbrance: 1
  price: 0
Improvised Throwing Weapon:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Pummeling, Slow, Throwing]
  load: 1
  distance: 1
  encumbrance: 1
  price: 0
Javelin:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Throwing, Weak]
  load: 1
  distance: 3
  encumbrance: 1
  price: 72
Knuckleduster:
  skill: Simple Melee
  hands: one
  family: brawling
  qualities: [Fast, Pummeling]
  encumbrance: 1
  price: 84
Light Crossbow:
  skill: Simple Ranged
  hands: two
  family: missile
  qualities: [Fast, Punishing, Weak]
  load: 1
  distance: 6
  ammunition: Bolt
  encumbrance: 3
  price: 720
Longbow:
  skill: Martial Ranged
  hands: two
  family: missile
  qualities: [Finesse]
  load: 1
  distance: 12
  ammunition: Arrow
  encumbrance: 3
  price: 1200
Main Gauche:
  skill: Martial Melee
  hands: one
  family: bladed
  qualities: [Defensive, Finesse, Weak]
  encumbrance: 1
  price: 240
Military Lance:
  skill: Martial Melee
  hands: either
  family: bladed
  qualities: [Powerful, Reach, Vicious]
  encumbrance: 3
  price: 240
Misericorde:
  skill: Martial Melee
  hands: one
  family: bladed
  qualities: [Fast, Finesse]
  encumbrance: 1
  price: 480
Morgenstern:
  skill: Martial Melee
  hands: either
  family: crushing
  qualities: [Adaptable, Powerful, Vicious]
  encumbrance: 2
  price: 1200
Mortuary Sword:
  skill: Martial Melee
  hands: one
  family: bladed
  qualities: [Vicious]
  encumbrance: 1
  price: 2400
Musket:
  skill: Martial Ranged
  hands: two
  family: gunpowder
  qualities: [Gunpowder]
  load: 4
  distance: 9
  ammunition: Gunpowder & Shot
  encumbrance: 3
  price: 16080
Pike:
  skill: Martial Melee
  hands: two
  family: bladed
  qualities: [Finesse, Reach]
  encumbrance: 3
  price: 240
Pole Cleaver:
  skill: Martial Melee
  hands: two
  family: bladed
  qualities: [Reach]
  encumbrance: 3
  price: 960
Rapier:
  skill: Simple Melee
  hands: one
  family: bladed
  qualities: [Fast, Finesse, Weak]
  encumbrance: 1
  price: 1200
Sabre:
  skill: Martial Melee
  hands: one
  family: bladed
  qualities: [Defensive]
  encumbrance: 1
  price: 1440
Shepherd's Sling:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Fast, Throwing, Weak]
  load: 1
  distance: 3
  ammunition: Sling Stone
  encumbrance: 1
  price: 24
Shiv:
  skill: Simple Melee
  hands: one
  family: bladed
  qualities: [Fast, Weak]
  encumbrance: 1
  price: 24
Splitting Maul:
  skill: Simple Melee
  hands: two
  family: bladed
  qualities: [Slow, Weak]
  encumbrance: 3
  price: 60
  source: own  # no source gives its weight or price
Staff:
  skill: Simple Melee
  hands: either
  family: crushing
  qualities: [Adaptable, Defensive, Pummeling]
  encumbrance: 2
  price: 240
Stiletto:
  skill: Simple Melee
  hands: one
  family: bladed
  qualities: [Fast, Vicious, Weak]
  encumbrance: 1
  price: 240
Three-Barrel Pistol:
  skill: Martial Ranged
  hands: one
  family: gunpowder
  qualities: [Gunpowder, Repeating, Volatile]
  load: 4
  distance: 3
  ammunition: Gunpowder & Shot
  encumbrance: 2
  price: 19920
Threshing Flail:
  skill: Simple Melee
  hands: one
  family: crushing
  qualities: [Adaptable, Weak]
  encumbrance: 2
  price: 12
Throwing Knife:
  skill: Simple Ranged
  hands: one
  family: missile
  qualities: [Fast, Finesse, Throwing, Weak]
  load: 1
  distance: 1
  encumbrance: 1
  price: 240
Torch:
  skill: Simple Melee
  hands: one
  qualities: [Immolate, Ineffective, Slow]
  encumbrance: 1
  price: 3
Walking Cane:
  skill: Simple Melee
  hands: one
  qualities: [Pummeling]
  encumbrance: 1
  price: 720
War Hammer:
  skill: Martial Melee
  hands: two
  family: crushing
  qualities: [Powerful, Slow]
  encumbrance: 3
  price: 1200
Woodsman's Axe:
  skill: Simple Melee
  hands: either
  family: bladed
  qualities: [Adaptable, Slow, Weak]
  encumbrance: 2
  price: 48
Zweihänder:
  skill: Martial Melee
  hands: two
  family: bladed
  qualities: [Punishing, Reach, Slow]
  encumbrance: 3
  price: 2880
