# A foe appears in the tables once it has a situation. Its number is chosen to suit the party.
The Short Way Over:
  terrains: [river, marsh]
  foe: Weir Pike
  number: [1, 8]
  distance: 4
  lurking: foes
  sees: "The ford is waist deep. A sign asks you not to feed the fish, and has a bite out of it."
  wants: "Anything that trails: a hem, a rein, a hand."
  ground: "Stepping stones run upstream, a long stride apart."
  way_out: {text: "Throw your dinner downstream, and cross behind the splash.", skill: Survival, difficulty: Routine}
  twist: "The ferryman, a mile on, has been feeding them here for years."
  loot: "A spur, a thimble and 6 ss, all slightly digested."
