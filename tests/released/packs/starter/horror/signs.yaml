# What a card says that it does is written from its effects.
Low Tide:
  text: "Every room smells of mud, and the floor has begun to remember your footprints."
  play: "Wipe your feet, wherever you are."
  effects: [{checks: [Dexterity], modifier: -3, when: water}]
