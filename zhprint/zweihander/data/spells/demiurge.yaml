Hare's Speed:
  tradition: Demiurge
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a rabbit's foot on a chain"
  text: "You have +3 Movement in a fight. Run, Charge, Maneuver and Get Up each cost you 1 AP less."
  critical_success: "It lasts three times as long."
  critical_failure: "You leap 1d10+{WB} feet straight up and land prone. You have long ears and a twitch for 24 hours."
  on_success: [{effects: [{add: movement, amount: 3}, {add: action_cost, value: Run, amount: -1}, {add: action_cost, value: Charge, amount: -1}, {add: action_cost, value: Maneuver, amount: -1}, {add: action_cost, value: Get Up, amount: -1}]}]
  on_backfire: [{inflicts: prone}]
King of Beasts:
  tradition: Demiurge
  principle: Petty
  distance: "touch, one creature"
  duration: "1 minute"
  reagent: "a tooth from a beast of the same kind"
  expended: true
  harmful: true
  text: "The beast you touch obeys you. Harming it ends the prayer."
  critical_success: "It lasts three times as long."
  critical_failure: "It hunts you for 3 minutes, and adds a Fury Die when it hits you."
  only: [foe_beast]
  on_success: [{removes: true}]
  on_backfire: [{effects: [{dice: fury_taken, amount: 1, when: [foe_beast]}]}]
Primordial Tongue:
  tradition: Demiurge
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a crushed crab apple"
  expended: true
  text: "You can talk with beasts, and have +10 on tests to question or befriend them."
  critical_success: "The bonus is +20."
  critical_failure: "For 24 hours you can only grunt, bleat and bark."
  on_success: [{effects: [{add: test, amount: 10, skills: [Handle Animal]}]}]
  on_critical: [{effects: [{add: test, amount: 10, skills: [Handle Animal]}]}]
  on_backfire: [{inflicts: mute}]
Part the Ways:
  tradition: Demiurge
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a minnow, swallowed"
  expended: true
  text: "In water your gear weighs nothing, you have +6 Movement, and your Athletics flips to succeed."
  critical_success: "It lasts three times as long."
  critical_failure: "You suffer 2d10+2 physical Peril, and lie prone, bringing up pond, while it lasts."
  on_backfire: [{peril: 2d10+2, inflicts: prone, effects: [{forbid: action_group, value: move}]}]
Suffocating Growth:
  tradition: Demiurge
  principle: Lesser
  distance: "sight, one place"
  duration: "{6+WB} minutes"
  reagent: "solid ground"
  harmful: true
  text: "Vines throttle everyone within 3 yards◊ of a spot, for 1d10+1 physical Peril a turn◊ until they resist with Athletics. Moving there costs 1 AP more, and covers half the ground◊."
  critical_success: "Moving costs 2 AP more."
  critical_failure: "Now and each turn while it lasts, pass {Athletics} or suffer 1d10+1 physical Peril◊."
  burst: 3
  critical_instead: true
  on_success: [{peril: 1d10+1, effects: [{add: action_cost, value: Hustle, amount: 1}, {add: action_cost, value: Charge, amount: 1}, {add: action_cost, value: Run, amount: 1}, {add: action_cost, value: Maneuver, amount: 1}], until: Athletics, each_turn: [{peril: 1d10+1}]}]
  on_critical: [{peril: 1d10+1, effects: [{add: action_cost, value: Hustle, amount: 2}, {add: action_cost, value: Charge, amount: 2}, {add: action_cost, value: Run, amount: 2}, {add: action_cost, value: Maneuver, amount: 2}], until: Athletics, each_turn: [{peril: 1d10+1}]}]
  on_backfire: [{unless: Athletics, peril: 1d10+1}, {each_turn: [{unless: Athletics, peril: 1d10+1}]}]
Thunderclap:
  tradition: Demiurge
  principle: Lesser
  distance: "self"
  duration: "instant"
  reagent: "a clap of your hands"
  harmful: true
  text: "Foes in a cone 9 yards◊ long take 1d10+{WB} damage and 1d10+{WB} physical Peril, and have 1 AP fewer each turn for 48 hours, unless they resist with Coordination."
  critical_success: "Nobody can resist."
  critical_failure: "You take 1d10+{WB} damage and 1d10+{WB} physical Peril, and are deaf for 48 hours."
  resist: Coordination
  cone: 9
  spares_allies: true
  on_success: [{damage: 1d10, peril: 1d10, plus: willpower, effects: [{add: action_points, amount: -1}]}]
  on_backfire: [{damage: 1d10, peril: 1d10, plus: willpower, inflicts: deaf}]
Fury of the Wildlands:
  tradition: Demiurge
  principle: Greater
  distance: "sight, one person"
  duration: "instant"
  reagent: "a petrified piece of a troll"
  harmful: true
  text: "A foe takes 3d10+{WB} damage now, and again each turn until it is Slain."
  critical_success: "It also suffers 3d10+{WB} physical Peril each time."
  critical_failure: "You turn to stone, and are helpless for 72 hours."
  on_success: [{damage: 3d10, plus: willpower, each_turn: [{damage: 3d10, plus: willpower}]}]
  on_critical: [{peril: 3d10, plus: willpower, each_turn: [{peril: 3d10, plus: willpower}]}]
  on_backfire: [{inflicts: helpless}]
Mother's Cradle:
  tradition: Demiurge
  principle: Greater
  distance: "touch, several people"
  duration: "instant"
  reagent: "a wood nymph's milk, shared"
  expended: true
  text: "As many as {WB} allies whom you touch clear all their Peril, as after a safe night's sleep."
  critical_success: "They also clear 2 steps of Damage."
  critical_failure: "All who drank suffer 3d10+3 physical Peril and catch the flux: -10 on Brawn tests until a week has been spent in bed◊."
  as_many_as: willpower
  on_success: [{peril_steps: -5}]
  on_critical: [{damage_steps: -2}]
  on_backfire: [{peril: 3d10+3, effects: [{add: test, amount: -10, skills: [brawn]}]}]
Rage of the Primal Lord:
  tradition: Demiurge
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a mask made from a beast, worn"
  text: "Foes who see you test Resolve against Terror. All your damage adds a Fury Die, even a prayer's, and you may attack twice a turn for 2 AP. You cannot Dodge, Parry or Counterspell."
  critical_success: "It lasts three times as long."
  critical_failure: "The mask rots, and you must make another. You gain 9 Corruption."
  on_success: [{effects: [{dice: fury, amount: 1}, {dice: spell_fury, amount: 1}, {add: attacks, amount: 1}, {forbid: defence}]}, {who: foes, madness: Terror}]
  on_backfire: [{corruption: 9}]
