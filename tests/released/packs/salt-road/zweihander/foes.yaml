Pan Walker:
  plural: Pan Walkers
  kind: undead
  look: "A salt raker who fell in some years ago, white, glittering and still at work."
  attributes: [38, 46, 22, 28, 15, 50, 10]
  skills: {Simple Melee: 1, Toughness: 1}
  attacks: [{name: Salt Rake, qualities: [Reach]}]
  traits: [No Guard]
  breaks_at: 3
  breaks: yields
  breaking: "cracks across, and goes on raking with the half that has the rake"
