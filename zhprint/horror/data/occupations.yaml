Stand-in 0:
  special: Perception
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 1:
  special: Crack Shot
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 2:
  special: Natural Philosophy
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 3:
  special: Charmer
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 4:
  special: Doctor
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 5:
  special: Faith
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 6:
  special: Occultism
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
Stand-in 7:
  special: Lockpicking
  best: Willpower
  text: "You have seen things."
  carries: [a lamp]
