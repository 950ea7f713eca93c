Beyond the Pale:
  tradition: Custodian
  principle: Petty
  distance: "self"
  duration: "{3+WB} hours"
  reagent: "a jar of epsom salt"
  expended: true
  text: "You pour a line 3 yards long. An undead or unearthly creature must pass Resolve to cross it, and takes 1d10+{WB} damage if it does."
  critical_success: "It lasts three times as long."
  critical_failure: "Onlookers with more Chaos than Order Ranks suffer Stress."
  # In a fight, you stand behind the line.
  on_success: [{effects: [{grant: awe, value: Resolve, when: [foe_supernatural, melee]}], on_attacked: [{only: [foe_supernatural, melee], once: true, damage: 1d10, plus: willpower}]}]
  on_backfire: [{who: others, only: [chaos_ascendant], madness: Stress, untested: true}]
Dreamweaver:
  tradition: Custodian
  principle: Petty
  distance: "self, to anyone you have met"
  duration: "instant"
  reagent: "a tuft of wool"
  expended: true
  text: "Someone you have met dreams your message, of a minute at most, when they next sleep."
  critical_success: "It may run to 3 minutes."
  critical_failure: "It arrives garbled, and they wake with 1d10+1 mental Peril."
Last Rites:
  tradition: Custodian
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} years"
  reagent: "a brick, in the corpse's mouth"
  expended: true
  text: "No power can raise the corpse you touch. You get one try for each corpse."
  critical_success: "It lasts three times as long."
  critical_failure: "For 3 nights, sleep clears your Peril only as far as Imperiled."
Déjà Vu:
  tradition: Custodian
  principle: Lesser
  distance: "self"
  duration: "{6+WB} hours"
  reagent: "three sticks of frankincense"
  expended: true
  text: "You have an extra Fate Point until this ends. If you spend it, you gain 6 Corruption."
  critical_success: "Spending it costs no Corruption."
  critical_failure: "You gain 6 Corruption, and cannot pray this while it would last. When the GM likes, a fit leaves you helpless for 6 minutes."
  critical_instead: true
  on_success: [{fate: 1, effects: [{add: fate_corruption, amount: 6}]}]
  on_critical: [{fate: 1}]
  on_backfire: [{corruption: 6}]
The Invitation:
  tradition: Custodian
  principle: Lesser
  distance: "touch, one person"
  duration: "{6+WB} minutes"
  reagent: "a mirror, held to the corpse's face"
  text: "The corpse you touch answers your questions truthfully. It knows only what it knew in life."
  critical_success: "It lasts three times as long."
  critical_failure: "The mirror breaks, and you suffer Fear."
  on_backfire: [{madness: Fear, untested: true, who: source}]
Turn Undead:
  tradition: Custodian
  principle: Lesser
  distance: "sight, one person"
  duration: "instant"
  reagent: "your holy symbol"
  harmful: true
  text: "One undead or unearthly foe takes 2d10+{WB} damage."
  critical_success: "It also starts Burning."
  critical_failure: "You suffer 2d10+2 mental Peril and fall prone."
  only: [foe_supernatural]
  on_success: [{damage: 2d10, plus: willpower}]
  on_critical: [{inflicts: burning}]
  on_backfire: [{peril: 2d10+2, mental: true, inflicts: prone}]
Final Rest:
  tradition: Custodian
  principle: Greater
  distance: "touch, one person"
  duration: "instant"
  reagent: "a stake of rare ironwood"
  expended: true
  harmful: true
  text: "The undead or unearthly foe you touch is Slain, and falls to dust past all raising, unless it resists with Coordination."
  critical_success: "The foe cannot resist."
  critical_failure: "It is Unharmed and Unhindered again, and its Injuries are gone."
  resist: Coordination
  only: [foe_supernatural]
  on_success: [{inflicts: slain}]
  backfires_on_foes: true
  on_backfire: [{damage_steps: -4, peril_steps: -5, heals_injuries: 9}]
Omen of Death:
  tradition: Custodian
  principle: Greater
  distance: "sight, several people"
  duration: "{9+WB} minutes"
  reagent: "a slaughtered raven"
  expended: true
  tags: [animal-harm]
  text: "The Fury Dice of as many as {FB} allies who can see and hear you explode on a 4, 5 or 6."
  critical_success: "They explode on a 3 as well."
  critical_failure: "While it lasts you cannot cast, and each turn you must pass {Coordination} or fall prone."
  as_many_as: fellowship
  on_success: [{effects: [{grant: explode_on, amount: 4}, {grant: explode_on, amount: 5}]}]
  on_critical: [{effects: [{grant: explode_on, amount: 3}]}]
  on_backfire: [{who: source, effects: [{forbid: casting}], each_turn: [{unless: Coordination, inflicts: prone}]}]
Sleepwalker:
  tradition: Custodian
  principle: Greater
  distance: "sight, several people"
  duration: "{9+WB} minutes"
  reagent: "a pinch of gold dust"
  expended: true
  harmful: true
  text: "As many as {FB} foes who can see and hear you have -30 on Resolve, and must resist with it or stand dreaming and helpless."
  critical_success: "Nobody can resist."
  critical_failure: "You stand dreaming instead, helpless while it lasts."
  resist: Resolve
  resist_modifier: -30
  as_many_as: fellowship
  on_success: [{inflicts: helpless}]
  on_resisted: [{effects: [{add: test, amount: -30, skills: [Resolve]}]}]
  on_backfire: [{inflicts: helpless}]
