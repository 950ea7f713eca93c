# What weapons, shields and armour do. A quality with no text is already in the printed numbers.
# {amount} prints the quality's own number.
Adaptable: {amount: 1, text: "+{amount} damage in two hands."}
Dangerous: {}
Defensive: {amount: 10}
Entangling: {text: "Foe resists a Takedown, flipping to fail."}
Fast: {amount: 10, text: "Foe's defence −{amount}."}
Fiery: {text: "Foe and one beside them: Coordination, or burn."}
Finesse: {}
Gunpowder: {amount: 1, text: "No Dodge or Parry. Explodes on {amount} too."}
Heavy: {}
Immolate: {text: "Foe: Coordination, or burn."}
Ineffective: {}
Light: {amount: 1}
Natural: {amount: 10}
Powerful: {text: "Foe: Toughness, or shoved clear."}
Protective: {}
Pummeling: {text: "Moderate Injuries at worst."}
Punishing: {amount: 1, text: "+{amount} AP adds a Fury Die."}
Reach: {amount: 1, text: "Free strike at a charging foe."}
Repeating: {amount: 3, text: "{amount} shots a load."}
Shrapnel: {text: "Hits all in a cone."}
Slow: {amount: 10, text: "Foe's defence +{amount}."}
Throwing: {text: "No long shots."}
Vicious: {amount: 1, text: "+{amount} Chaos Die to Injure."}
Volatile: {text: "May misfire on a Critical Failure."}
Weak: {text: "No Grievous Injuries."}
