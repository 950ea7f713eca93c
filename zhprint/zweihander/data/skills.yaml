# A special skill flips to fail until it has a rank.
Alchemy: {attribute: intelligence, special: true}
Athletics: {attribute: brawn}
Awareness: {attribute: perception}
Bargain: {attribute: fellowship}
Charm: {attribute: fellowship}
Coordination: {attribute: agility}
Counterfeit: {attribute: intelligence, special: true}
Disguise: {attribute: fellowship, special: true}
Drive: {attribute: brawn, special: true}
Eavesdrop: {attribute: perception}
Education: {attribute: intelligence, special: true}
Folklore: {attribute: intelligence}
Gamble: {attribute: intelligence}
Guile: {attribute: fellowship}
Handle Animal: {attribute: fellowship, special: true}
Heal: {attribute: intelligence, special: true}
Incantation: {attribute: willpower, special: true}
Interrogation: {attribute: willpower, special: true}
Intimidate: {attribute: brawn}
Leadership: {attribute: fellowship, special: true}
Martial Melee: {attribute: combat, special: true}
Martial Ranged: {attribute: combat, special: true}
Navigation: {attribute: intelligence, special: true}
Pilot: {attribute: agility, special: true}
Resolve: {attribute: willpower}
Ride: {attribute: agility, special: true}
Rumor: {attribute: fellowship}
Scrutinize: {attribute: perception}
Simple Melee: {attribute: combat}
Simple Ranged: {attribute: combat}
Skulduggery: {attribute: agility, special: true}
Stealth: {attribute: agility}
Survival: {attribute: perception}
Toughness: {attribute: brawn}
Tradecraft: {attribute: willpower, special: true}
Warfare: {attribute: intelligence, special: true}
