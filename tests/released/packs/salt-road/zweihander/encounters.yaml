The Night Shift:
  terrains: [road, marsh]
  foe: Pan Walker
  number: [1, 8]
  distance: 12
  sees: "The road has been raked into neat white heaps, and so has a milestone. The raking stops. You are standing on the next part."
  wants: "Everything damp laid out flat to dry, beginning with you."
  ground: "A freshwater ditch runs on the left. They will not go near it."
  way_out: {text: "Ring a bell, and shout that the shift is over.", skill: Leadership, difficulty: Standard}
  twist: "Somebody is still drawing their wages."
  loot: "Nine pounds of good salt (12 ss), if you do not say where it came from."
