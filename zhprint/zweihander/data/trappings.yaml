# What kits hold and shoppers buy. Prices are in brass pennies.
# `source: own` marks a use that is the project's own. With its tag excluded, a trapping gives
# way to its `instead`, or is left out.
Animalbane: {price: 720, source: own, use: "in bait, kills one animal", tags: [animal-harm]}
Antivenom: {price: 4320, source: own, use: "ends one venom"}
Arrow: {plural: Arrows}
Backpack: {price: 192}
Bandage: {price: 12, plural: Bandages, use: "one per try at Heal, or to stop Bleeding"}
Bandolier: {price: 12}
Black Lotus: {price: 480, source: own, use: "a night of visions", tags: [drugs]}
Bolt: {plural: Bolts}
Bottle of Leeches: {price: 36, use: "for bloodletting", kept: true}
Box of Matches: {price: 1}
Candle: {price: 12, plural: Candles}
Climbing Rope: {price: 60}
Coin Purse: {price: 2}
Cooking Pot: {}
Dark Clothing: {price: 240}
Epsom Salt: {price: 24}
Fancy Shoes: {price: 1920}
Fashionable Clothing: {price: 1200}
Fine Clothing: {price: 4800}
Folkbane: {price: 720, source: own, use: "poison: Toughness, or a step of Peril"}
Foppish Hat: {price: 480}
Gaff Bag: {price: 48}
Gaming Dice: {price: 72}
Garish Attire: {price: 720}
Grappling Hook: {price: 240}
Graveroot: {price: 720, source: own, use: "poison to the restless dead"}
Gunpowder & Shot: {}
Hammer & Nails: {price: 12}
Healing Draught: {heals: damage, price: 960, plural: Healing Draughts, source: own, use: "clears a Damage step, for 1 Corruption"}
Heavy Boots: {price: 1200}
Holy Symbol: {price: 36}
Holy Water: {price: 48}
Iron Manacles: {price: 240}
Lamp: {price: 24}
Lantern: {price: 480}
Laudanum: {heals: damage, price: 960, source: own, use: "clears a Damage step, for 1 Corruption", tags: [drugs], instead: Healing Draught}
Leather Sandals: {price: 240}
Length of Rope: {price: 24}
Lockpicks: {price: 960}
Loose Robes: {price: 480}
Mandrake Root: {price: 84, use: "a drug that treats Filth Fever", tags: [drugs]}
Mantle: {price: 720}
Memento: {}
Military Attire: {price: 960}
Neck Ruff: {}
Oil Pot: {price: 12}
Preserved Rations: {price: 4}
Provincial Map: {price: 84}
Quicksilver: {price: 240, use: "quiets a Disorder"}
Quiver: {price: 12}
Red Cap Mushroom: {price: 156, source: own, use: "no Fear for one fight, for 1 Corruption", tags: [drugs]}
Religious Scripture: {price: 1440}
Rotgut: {price: 48, source: own, use: "drunk an hour: -10 Agility, Perception", tags: [drugs]}
Royal Water: {price: 4320, use: "a healer's acid"}
Rucksack: {price: 24}
Second-Hand Attire: {price: 84}
Shoulder Bag: {price: 12}
Signal Whistle: {price: 60}
Simple Attire: {price: 240}
Sling Stone: {plural: Sling Stones}
Smelling Salts: {heals: peril, price: 84, source: own, use: "clears a Peril step, for 1 Corruption"}
Soft Shoes: {price: 480}
Sturdy Traveling Clothes: {price: 180}
Survival Kit: {price: 960, use: "bedroll, compass, tinder, tackle", kept: true}
Tattered Rags: {price: 36}
Tincture: {price: 240, plural: Tinctures, use: "ignore one Injury for a while"}
Torch: {price: 3, plural: Torches}
Trade Tools: {price: 4080}
Warm Vest: {price: 36}
Waterskin: {price: 8}
Wilderness Cloak: {price: 480}
Wolf Pelt: {}
Wolfsbane: {price: 24, use: "treats Tomb Rot"}
Writing Kit: {price: 720}
