# What weapons, shields and armour do. A quality with no text is already in the printed numbers.
# {amount} prints the quality's own number; other slots name rule constants.
Adaptable: {amount: 1, text: "+{amount} damage in two hands."}
Dangerous: {summary: "Injuries bleed."}
Defensive: {amount: 10, summary: "+{amount} to Parry."}
Entangling: {source: own, text: "Foe resists a Takedown (two-handed: a Chokehold), flipping to fail."}
Fast: {amount: 10, text: "Foe's defence −{amount}."}
Fiery: {text: "Foe and a neighbour test Coordination, or burn for {burning_damage} a turn."}
Finesse: {summary: "Damage uses [AB]."}
Gunpowder: {amount: 1, text: "No Dodge or Parry. Explodes on {amount} too.", summary: "Usable engaged; no Dodge or Parry; also explodes on {amount}."}
Heavy: {summary: "No casting or Dodge."}
Immolate: {text: "Foe tests Coordination, or burns for {burning_damage} a turn."}
Ineffective: {summary: "No damage."}
Light: {amount: 1, summary: "In the off hand, +{amount} melee damage."}
Natural: {amount: 10, summary: "+{amount} to Dodge."}
Powerful: {text: "Foe tests Toughness, or is shoved away."}
Protective: {summary: "Can Parry shots."}
Pummeling: {text: "Moderate Injuries at worst.", summary: "Damage uses [BB]; Moderate Injuries at worst; no Bleeding."}
Punishing: {amount: 1, text: "+{amount} AP adds a Fury Die."}
Reach: {amount: 1, text: "Free strike at a charging foe.", summary: "Strikes at {amount} yd, and at a foe who charges in."}
Repeating: {amount: 3, text: "{amount} shots a load."}
Shrapnel: {text: "Hits all in a cone."}
Slow: {amount: 10, text: "Foe's defence +{amount}."}
Throwing: {text: "No long shots.", summary: "Short Distance only."}
Vicious: {amount: 1, text: "+{amount} Chaos Die to Injure."}
Volatile: {text: "A Critical Failure jams it, or worse.", summary: "A Critical Failure jams it; on a Chaos Die {chaos_die}, it bursts for {misfire_damage}."}
Weak: {text: "No Grievous Injuries."}
