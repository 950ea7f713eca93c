# Signs of Insanity. All are the project's own, and are gothic fiction, not illnesses.
The Extra Guest:
  text: "However often you count the company, it comes to one more than it should."
  play: "Count everyone aloud. Stop, and count again."
  effects: [{checks: [Willpower], modifier: -2}]
Lamp Hunger:
  text: "The dark has a grain to it, like fur, and you have felt it lie the other way."
  play: "Ask who has the matches, and how many."
  effects: [{modifier: -2, when: dark}]
Good Manners to the Dead:
  text: "They have been lying there all this time, and nobody has introduced you."
  play: "Greet any corpse by name, and wait for its answer."
  effects: [{loss: 1}, {checks: [Willpower], modifier: 2, when: dead}]
