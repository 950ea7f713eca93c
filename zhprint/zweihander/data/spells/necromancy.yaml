Ashes to Ashes:
  tradition: Necromancy
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a pinch of grave dirt"
  expended: true
  harmful: true
  text: "A foe is Blind, and cannot Dodge, Parry or Counterspell."
  critical_success: "It lasts three times as long."
  critical_failure: "While it lasts, you cannot Dodge, Parry or Counterspell."
  on_success: [{inflicts: blind, effects: [{forbid: defence}]}]
  on_backfire: [{effects: [{forbid: defence}]}]
Death's Visage:
  tradition: Necromancy
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a skull"
  harmful: true
  text: "A foe suffers Stress and cannot Dodge, Parry or Counterspell for a turn, unless it resists with Coordination."
  critical_success: "The foe cannot resist."
  critical_failure: "You test Resolve against Stress."
  resist: Coordination
  on_success: [{madness: Stress, untested: true, effects: [{forbid: defence}], turns: 1}]
  on_backfire: [{madness: Stress}]
Sanguine Restoration:
  tradition: Necromancy
  principle: Petty
  distance: "self"
  duration: "instant"
  reagent: "a pint of your own people's blood, drunk"
  expended: true
  tags: [gore]
  text: "You clear a step of Damage, and gain 3 Corruption."
  critical_success: "You gain no Corruption."
  critical_failure: "Drink such blood again within 24 hours, or drop a step of Damage, with no Injury."
  critical_instead: true
  on_success: [{damage_steps: -1, corruption: 3}]
  on_critical: [{damage_steps: -1}]
Brush With Death:
  tradition: Necromancy
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "a murderer's hand, in a bag"
  harmful: true
  text: "The foe you touch takes 2d10+{WB} damage and falls prone, unless it resists with Coordination."
  critical_success: "The foe cannot resist."
  critical_failure: "Tonight the hand throttles you or an ally, as the GM likes, and leaves. Its victim is Incapacitated for 6 days."
  resist: Coordination
  on_success: [{damage: 2d10, plus: willpower, inflicts: prone}]
Golemskin:
  tradition: Necromancy
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "the skin of a dead strongman"
  tags: [gore]
  text: "You have +6 Damage Threshold, take no Injuries and cannot Bleed."
  critical_success: "The bonus is +9."
  critical_failure: "You suffer 2d10+2 physical Peril."
  on_success: [{effects: [{add: damage_threshold, amount: 6}, {immune: injury}, {immune: bleeding}]}]
  on_critical: [{effects: [{add: damage_threshold, amount: 3}]}]
  on_backfire: [{peril: 2d10+2}]
Spectral Form:
  tradition: Necromancy
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a burial shroud, worn"
  text: "You pass through things like a ghost. Only Magick or a Magickal weapon can hurt you, and you can handle and damage nothing. Turning solid is free; fading again costs 2 AP."
  critical_success: "It lasts three times as long."
  critical_failure: "You gain 6 Corruption and are Incapacitated."
  on_success: [{effects: [{immune: damage, when: [mundane]}, {forbid: action_group, value: attack}, {forbid: action_group, value: stunt}, {forbid: weapons}]}]
  on_backfire: [{corruption: 6, inflicts: incapacitated}]
Banshee's Wail:
  tradition: Necromancy
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "a ghost's bridal veil"
  harmful: true
  text: "Foes in a cone 9 yards◊ long suffer 3d10+{WB} mental Peril, unless they resist with Resolve."
  critical_success: "Nobody can resist."
  critical_failure: "The veil is lost. You test Resolve against Terror, now and each morning for 9 days."
  resist: Resolve
  cone: 9
  spares_allies: true
  on_success: [{peril: 3d10, plus: willpower, mental: true}]
  on_backfire: [{madness: Terror}]
Crippling Stare:
  tradition: Necromancy
  principle: Greater
  distance: "sight, one person"
  duration: "3 turns"
  concentration: true
  reagent: "a priest's leg bone, snapped three times"
  expended: true
  harmful: true
  tags: [torture]
  text: "Over three of your turns, a foe takes a Moderate, a Serious and then a Grievous Injury, but no damage."
  critical_success: "The first Injury is Serious."
  critical_failure: "You take the three Injuries yourself."
  critical_instead: true
  on_success: [{injury: Moderate, turns: 1, each_turn: &worse [{injury: Serious, turns: 1, each_turn: [{injury: Grievous}]}]}]
  on_critical: [{injury: Serious, turns: 1, each_turn: *worse}]
  on_backfire: [{injury: Moderate, turns: 1, each_turn: *worse}]
The Final Surrender:
  tradition: Necromancy
  principle: Greater
  distance: "sight, one person"
  duration: "instant"
  reagent: "a silver bottle that bears the victim's name"
  harmful: true
  text: "A foe is Slain and its spirit bottled, unless it resists with Toughness. The body keeps, and revives if fed the bottle. Destroy the body and the spirit stays corked."
  critical_success: "The foe cannot resist."
  critical_failure: "The bottle breaks, and you gain 9 Corruption."
  resist: Toughness
  on_success: [{inflicts: slain}]
  on_backfire: [{corruption: 9}]
