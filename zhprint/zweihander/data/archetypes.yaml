# `kit` is always given. Each of `choices` gives one of its options, and so does `weapon_choice`.
# `emblems` are the project's own: the charges on that archetype's coats of arms.
Academic:
  emblems: [book, candle, eye, hourglass, star, crescent]
  professions:
    source: confirmed
    rows:
      1-8: Adherent
      9-16: Anchorite
      17-25: Antiquarian
      26-33: Apothecary
      34-41: Astrologer
      42-49: Diabolist
      50-58: Engineer
      59-67: Informer
      68-76: Investigator
      77-85: Monk
      86-92: Preacher
      93-100: Scribe
  kit:
    - Black Lotus
    - Bottle of Leeches
    - Coin Purse
    - Dirk
    - Fine Clothing
    - Holy Symbol
    - Loose Robes
    - Quicksilver
    - Royal Water
    - Shoulder Bag
    - {name: Smelling Salts, quantity: 3}
    - Writing Kit
  choices:
    - [Soft Shoes, Leather Sandals]
  weapon_choice:
    - [Cudgel]
    - [Staff]
    - [{name: Throwing Knife, quantity: 3}, Bandolier]
Commoner:
  emblems: [wheel, fish, bell, horseshoe, anchor]
  professions:
    source: confirmed
    rows:
      1-8: Artisan
      9-16: Barber Surgeon
      17-25: Boatman
      26-33: Camp Follower
      34-41: Cheapjack
      42-49: Coachman
      50-58: Doomsayer
      59-67: Jailer
      68-76: Laborer
      77-85: Peasant
      86-92: Rat Catcher
      93-100: Servant
  kit:
    - {name: Bandage, quantity: 3}
    - Bottle Bomb
    - Graveroot
    - Holy Symbol
    - Rucksack
    - Shiv
    - Simple Attire
    - Warm Vest
  choices:
    - [Leather Sandals, Heavy Boots]
  weapon_choice:
    - [Shepherd's Sling, {name: Sling Stone, quantity: 9}]
    - [Splitting Maul]
    - [Threshing Flail]
Knave:
  emblems: [key, die, mask, skull, crescent]
  professions:
    source: confirmed
    rows:
      1-8: Beggar
      9-16: Burglar
      17-25: Charlatan
      26-33: Footpad
      34-41: Gambler
      42-49: Graverobber
      50-58: Guttersnipe
      59-67: Highwayman
      68-76: Prostitute
      77-85: Smuggler
      86-92: Vagabond
      93-100: Vigilante
  kit:
    - Antivenom
    - {name: Folkbane, quantity: 3}
    - Gaff Bag
    - Holy Symbol
    - Lockpicks
    - Mantle
    - Soft Shoes
    - Stiletto
  choices:
    - [Dark Clothing, Tattered Rags]
    - [Garish Attire, Second-Hand Attire]
  weapon_choice:
    - [Blackjack]
    - [Garrote]
    - [Flintlock Pistol, {name: Gunpowder & Shot, quantity: 6}]
Ranger:
  emblems: [fir, leaf, arrowhead, horseshoe, star]
  professions:
    source: confirmed
    rows:
      1-8: Animal Tamer
      9-16: Bailiff
      17-25: Bonepicker
      26-33: Bounty Hunter
      34-41: Gamekeeper
      42-49: Hedgewise
      50-58: Old Believer
      59-67: Outrider
      68-76: Pilgrim
      77-85: Reeve
      86-92: Slayer
      93-100: Trapper
  kit:
    - {name: Animalbane, quantity: 3}
    - Antivenom
    - Backpack
    - Bullwhip
    - Heavy Boots
    - Holy Symbol
    - Fur or Hide
    - Survival Kit
    - {name: Torch, quantity: 3}
    - Sturdy Traveling Clothes
    - Waterskin
    - Wilderness Cloak
    - Wolfsbane
  weapon_choice:
    - [Fire-Hardened Spear]
    - [Hunting Bow, {name: Arrow, quantity: 9}, Quiver]
    - [Woodsman's Axe]
Socialite:
  emblems: [chalice, crown, heart, mask, bell]
  professions:
    source: confirmed
    rows:
      1-8: Anarchist
      9-16: Courtier
      17-25: Cultist
      26-33: Entertainer
      34-41: Envoy
      42-49: Fop
      50-58: Jester
      59-67: Provocateur
      68-76: Racketeer
      77-85: Raconteur
      86-92: Rake
      93-100: Valet
  kit:
    - Coin Purse
    - Fancy Shoes
    - Fashionable Clothing
    - Foppish Hat
    - Holy Symbol
    - Knuckleduster
    - {name: Mandrake Root, quantity: 3}
    - Mantle
    - Neck Ruff
    - Shoulder Bag
    - Writing Kit
  weapon_choice:
    - [{name: Throwing Knife, quantity: 3}, Bandolier]
    - [Rapier]
    - [Walking Cane]
Warrior:
  emblems: [sword, axe, tower, arrowhead, skull]
  professions:
    source: confirmed
    rows:
      1-8: Berserker
      9-16: Bravo
      17-25: Buccaneer
      26-33: Dragoon
      34-41: Hedge Knight
      42-49: Man-At-Arms
      50-58: Militiaman
      59-67: Pit Fighter
      68-76: Pugilist
      77-85: Sellsword
      86-92: Squire
      93-100: Watchman
  kit:
    - Fire-Hardened Spear
    - Heavy Boots
    - Lantern
    - {name: Laudanum, quantity: 3}
    - Military Attire
    - Oil Pot
    - Red Cap Mushroom
    - Rucksack
    - Leather
    - {name: Tincture, quantity: 3}
    - Wooden Shield
  weapon_choice:
    - [Arbalest Crossbow, {name: Bolt, quantity: 9}, Quiver]
    - [Mortuary Sword]
    - [Pike]
