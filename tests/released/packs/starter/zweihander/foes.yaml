Weir Pike:
  plural: Weir Pike
  kind: beast   # or person, undead, mutant, horror
  look: "As long as a door, with other people's hooks in its lip like medals."
  # Combat, Brawn, Agility, Perception, Intelligence, Willpower, Fellowship
  attributes: [45, 42, 44, 40, 15, 35, 10]
  skills: {Simple Melee: 1, Stealth: 1}
  attacks: [{name: Bite, qualities: [Vicious]}]
  traits: [No Guard, Quick to Strike]
  breaks_at: 2   # it gives up at this step of the Damage track
  breaks: flees
  breaking: "sinks backwards, still looking at you"
