# How a good player chooses where the rules leave it open. All of it is the project's own.

# What each attribute is worth to anyone, before their profession has its say.
attribute_worth: {combat: 1.3, brawn: 1.4, agility: 1.0, perception: 1.1, intelligence: 0.7, willpower: 1.1, fellowship: 0.8}

# Skills that come up in nearly every game.
staple_skills: [Awareness, Athletics, Charm, Coordination, Guile, Heal, Resolve, Stealth, Toughness]

# These archetypes are trained in every weapon they carry, where their chart allows it.
fighters: [Ranger, Warrior]

# Talents that are wasted without the right gear, or the right standing.
talent_needs:
  Arbalest's Speed: [ranged]
  Eagle Eyes: [ranged]
  Take 'em Down: [ranged]
  Shoot From the Hip: [gunpowder]
  Second Skin: [heavy_armor]
  Ambidexterity: [paired_weapons]

# Talents that seldom come up in one evening.
narrow_talents: [Siegecraft, Mine Craft, Mariner, Blood Magick, Æthereal Alignment]

# A caster takes one spell from each group: to hinder, to help, and to be cunning with.
spell_groups:
  - [Magick Missile, Pinprick, Shut-eye, Cack-handed Grasp, Hush]
  - [Ægis, Hasten Speed, Indomitable Spirit, Invoke Fury, Sanctuary, Anoint Weapon, Dispel Magick]
  - [Bewitched, Candlelight, Gust of Wind, Hat-trick, Haunting, Rainshade, Robber's Misery, Trackless Step, Vow of Fealty, Warding, Will o' the Wisp, Wytchsight]

# Weapons worth buying when they beat the kit's, or add a shot to a character who has none.
weapons_for_sale: [Battle Axe, Court Sword, Cudgel, Fire-Hardened Spear, Flanged Mace, Javelin, Knuckleduster, Misericorde, Sabre, Shepherd's Sling, Throwing Knife]

# What a made veteran chooses among, and the stock that they keep up.
veteran_weapons: [Battle Axe, Court Sword, Estoc, Flanged Mace, Morgenstern, Mortuary Sword, Pole Cleaver, Rapier, Sabre, Staff, Fire-Hardened Spear, War Hammer, Woodsman's Axe, Zweihänder, Arquebus, Composite Bow, Duelling Pistol, Flintlock Pistol, Hunting Bow, Light Crossbow, Longbow, Francisca, Shepherd's Sling, Throwing Knife]
veteran_stock:
  - {name: Bandage, quantity: 3}
  - {name: Laudanum, quantity: 2}
  - {name: Smelling Salts, quantity: 2}

# What a veteran leaves at their lodgings, first to last, to make room for better arms and armour.
clutter: [Animalbane, Wolfsbane, Graveroot, Folkbane, Mandrake Root, Black Lotus, Red Cap Mushroom, Epsom Salt, Cooking Pot, Hammer & Nails, Candle, Preserved Rations, Length of Rope, Neck Ruff, Mantle, Warm Vest, Gaff Bag, Coin Purse, Signal Whistle, Gaming Dice, Grappling Hook, Bottle of Leeches, Quicksilver, Royal Water, Holy Water, Antivenom, Tincture]

# Bought in this order while the money lasts. `skills` needs a rank in one of those skills;
# `unless` skips it when one of those is already carried; `alongside` needs that one.
most_purchases: 4
shopping:
  - {name: Lockpicks, skills: [Skulduggery]}
  - {name: Bandage, quantity: 3, skills: [Heal]}
  - {name: Bandage}
  - {name: Smelling Salts}
  - {name: Lamp, unless: [Lantern, Torch]}
  - {name: Oil Pot, alongside: Lamp}
  - {name: Torch, quantity: 2, unless: [Lantern, Lamp]}
  - {name: Climbing Rope, skills: [Athletics]}
  - {name: Gaming Dice, skills: [Gamble]}
  - {name: Provincial Map, skills: [Navigation]}
  - {name: Iron Manacles, skills: [Interrogation]}
  - {name: Length of Rope, unless: [Climbing Rope]}
  - {name: Box of Matches, unless: [Survival Kit]}
  - {name: Preserved Rations}
