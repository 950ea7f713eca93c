# Injury cards. All are the project's own.
Skinned Palms:
  severity: minor
  text: "You left a good deal of both hands on whatever it was that you caught hold of."
  play: "Open doors with your elbow."
  effects: [{checks: [Dexterity], modifier: -1}]
Broken Collarbone:
  severity: major
  text: "It went with the noise of a stick of celery. One shoulder now hangs lower than its fellow."
  play: "Tuck that hand into your coat, and keep it there."
  effects: [{checks: [Fighting, Crack Shot], modifier: -3}]
