# Prices are in brass pennies.
Clothing: {threshold: 0, qualities: [Dangerous, Natural], encumbrance: 0, price: 0}
Fur or Hide: {threshold: 1, qualities: [], encumbrance: 1, price: 1440}
Quilted: {threshold: 1, qualities: [], encumbrance: 2, price: 2640}
Leather: {threshold: 2, qualities: [], encumbrance: 3, price: 4800}
Brigandine: {threshold: 3, qualities: [], encumbrance: 4, price: 7920}
Mail: {threshold: 4, qualities: [Heavy], encumbrance: 5, price: 15600}
Munitions Plate: {threshold: 5, qualities: [Heavy], encumbrance: 6, price: 21120}
Full Plate: {threshold: 6, qualities: [Heavy], encumbrance: 7, price: 42960}
