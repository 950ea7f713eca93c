Heresy Denied:
  tradition: God-Emperor
  principle: Petty
  distance: "touch, one door"
  duration: "{3+WB} hours"
  reagent: "three bent nails"
  expended: true
  text: "A mutant must pass Resolve to use the door you touch, and takes 1d10+{WB} damage if it does."
  critical_success: "No mutant can pass at all."
  critical_failure: "Onlookers with more Chaos than Order Ranks suffer Stress."
  # In a fight, you stand behind the door.
  critical_instead: true
  on_success: [{effects: [{grant: awe, value: Resolve, when: [foe_mutant, melee]}], on_attacked: [{only: [foe_mutant, melee], once: true, damage: 1d10, plus: willpower}]}]
  on_critical: [{effects: [{immune: damage, when: [foe_mutant, melee]}]}]
  on_backfire: [{who: others, only: [chaos_ascendant], madness: Stress, untested: true}]
Imperial Might:
  tradition: God-Emperor
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "your hammer"
  text: "Your hammer shines white. It strikes and Parries with {Incantation}, for {WB} damage plus a Fury Die."
  critical_success: "It cannot be Dodged or Parried."
  critical_failure: "The hammer breaks, past mending."
  on_success: [{weapon: {name: Shining Hammer}}]
  on_critical: [{effects: [{forbid: foe_defence, when: [conjured]}]}]
  on_backfire: [{inflicts: ruined_weapon}]
Unassailable Bulwark:
  tradition: God-Emperor
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "an iron ring from a holy forge"
  text: "Any Serious or Grievous Injury that you take is Moderate instead."
  critical_success: "Melee weapons also deal you no damage."
  critical_failure: "You suffer 1d10+1 physical Peril, and are Defenseless while it lasts."
  on_success: [{effects: [{set: injury_taken, value: Moderate}]}]
  on_critical: [{effects: [{immune: damage, when: [melee]}]}]
  on_backfire: [{peril: 1d10+1, inflicts: defenseless}]
Chaos Overturned:
  tradition: God-Emperor
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a bronze hammer"
  text: "You have 1 extra AP each turn, and may make one more attack or stunt."
  critical_success: "You also have +20 on Combat tests."
  critical_failure: "The hammer breaks. While it lasts you have 1 AP fewer each turn, and -20 on Combat tests."
  on_success: [{effects: [{add: action_points, amount: 1}, {add: attacks, amount: 1}]}]
  on_critical: [{effects: [{add: test, amount: 20, skills: [combat]}]}]
  on_backfire: [{effects: [{add: action_points, amount: -1}, {add: test, amount: -20, skills: [combat]}]}]
Damnation:
  tradition: God-Emperor
  principle: Lesser
  distance: "touch, one person"
  duration: "{6+WB} minutes"
  reagent: "a mirror, shown to them"
  harmful: true
  text: "The mutant you touch cannot Dodge, Parry or Counterspell, and has -20 to resist your prayers, unless it resists with Coordination."
  critical_success: "It cannot resist."
  critical_failure: "While it lasts you cannot Counterspell, and have -20 to resist Magick."
  resist: Coordination
  only: [foe_mutant]
  on_success: [{effects: [{forbid: defence}, {add: resist_magick, amount: -20}]}]
  on_backfire: [{effects: [{forbid: defence, value: Counterspell}, {add: resist_magick, amount: -20}]}]
Lionheart:
  tradition: God-Emperor
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "your holy symbol"
  text: "As many as {FB} allies who can see and hear you are proof against Stress, Fear and Intimidate."
  critical_success: "They are proof against Terror too."
  critical_failure: "They have -6 Peril Threshold instead, while it lasts."
  as_many_as: fellowship
  on_success: [{effects: [{immune: madness, value: Stress}, {immune: madness, value: Fear}, {immune: intimidation}]}]
  on_critical: [{effects: [{immune: madness, value: Terror}]}]
  on_backfire: [{effects: [{add: peril_threshold, amount: -6}]}]
Celestine Judgement:
  tradition: God-Emperor
  principle: Greater
  distance: "sight, one person"
  duration: "instant"
  reagent: "a gold arrowhead"
  expended: true
  harmful: true
  text: "A foe takes 3d10+{WB} damage, and is pinned prone for 3 turns."
  critical_success: "For those turns, it also cannot Dodge, Parry or Counterspell."
  critical_failure: "You take 3d10+{WB} damage. For 3 turns you lie prone and cannot Dodge, Parry or Counterspell."
  on_success: [{damage: 3d10, plus: willpower, inflicts: prone}, {effects: [{forbid: action_group, value: move}], turns: 3}]
  on_critical: [{effects: [{forbid: defence}], turns: 3}]
  on_backfire: [{damage: 3d10, plus: willpower, inflicts: prone}, {effects: [{forbid: action_group, value: move}, {forbid: defence}], turns: 3}]
Flames of Order:
  tradition: God-Emperor
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "a gold amulet with your god's sign"
  harmful: true
  text: "Every mutant and heretic within 6 yards◊ of you takes 2d10+{WB} damage, ignoring armour."
  critical_success: "They also start Burning."
  critical_failure: "You have -30 on every test for {WB} minutes."
  # Who is a heretic is for the GM to say.
  burst: 6
  only: [foe_mutant]
  on_success: [{damage: 2d10, plus: willpower, ignores_armor: true}]
  on_critical: [{inflicts: burning}]
  on_backfire: [{effects: [{add: test, amount: -30}]}]
Order's Majesty:
  tradition: God-Emperor
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "a prism, held to your eye"
  text: "As many as {FB} allies in sight who have suffered Stress, Fear or Terror clear 3 steps of Peril, and any Disorder that it woke is quiet."
  critical_success: "The party also gains a Fortune Point."
  critical_failure: "All who see your face test Resolve against Terror."
  as_many_as: fellowship
  only: [shaken]
  on_success: [{peril_steps: -3}]
  on_critical: [{who: source, fortune: 1}]
  on_backfire: [{who: others, madness: Terror}]
