# Prices are in brass pennies.
Buckler: {qualities: [Defensive], encumbrance: 1, price: 240}
Metal Shield: {qualities: [Defensive, Protective], encumbrance: 2, price: 720}
Wooden Shield: {qualities: [Defensive, Light], encumbrance: 1, price: 480}
