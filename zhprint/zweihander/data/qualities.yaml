# What weapons, shields and armour do. A quality with no text is already in the printed numbers.
# {amount} prints the quality's own number; other slots name rule constants.
Adaptable: {amount: 1, text: "+{amount} damage in two hands."}
Dangerous: {}
Defensive: {amount: 10}
Entangling: {text: "Foe resists a Takedown, flipping to fail."}
Fast: {amount: 10, text: "Foe's defence −{amount}."}
Fiery: {text: "Foe and a neighbour test Coordination, or burn for {burning_damage} a turn."}
Finesse: {}
Gunpowder: {amount: 1, text: "No Dodge or Parry. Explodes on {amount} too."}
Heavy: {}
Immolate: {text: "Foe tests Coordination, or burns for {burning_damage} a turn."}
Ineffective: {}
Light: {amount: 1}
Natural: {amount: 10}
Powerful: {text: "Foe tests Toughness, or is shoved away."}
Protective: {}
Pummeling: {text: "Moderate Injuries at worst."}
Punishing: {amount: 1, text: "+{amount} AP adds a Fury Die."}
Reach: {amount: 1, text: "Free strike at a charging foe."}
Repeating: {amount: 3, text: "{amount} shots a load."}
Shrapnel: {text: "Hits all in a cone."}
Slow: {amount: 10, text: "Foe's defence +{amount}."}
Throwing: {text: "No long shots."}
Vicious: {amount: 1, text: "+{amount} Chaos Die to Injure."}
Volatile: {text: "A Critical Failure jams it, or worse."}
Weak: {text: "No Grievous Injuries."}
