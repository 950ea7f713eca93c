Blinding Gaze:
  tradition: Luminescence
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a monocle"
  expended: true
  harmful: true
  text: "A foe suffers 1d10+{WB} physical Peril and cannot Dodge, Parry or Counterspell for a turn, unless it resists with Awareness."
  critical_success: "It is also Defenseless for that turn."
  critical_failure: "The glare catches an ally instead. The GM decides which."
  resist: Awareness
  resists_criticals: true
  on_success: [{peril: 1d10, plus: willpower, effects: [{forbid: defence}], turns: 1}]
  on_critical: [{inflicts: defenseless, turns: 1}]
  on_backfire: [{who: friends, most: 1, peril: 1d10, plus: willpower, effects: [{forbid: defence}], turns: 1}]
Cleansing Light:
  tradition: Luminescence
  principle: Petty
  distance: "touch, one object or person"
  duration: "instant"
  reagent: "a piece of soapstone"
  expended: true
  text: "What you touch is left spotless and sweet-smelling. Spoiled food and water taste fresh."
  critical_success: "You may clean as many as {WB} things or people."
  critical_failure: "It is left filthy and reeking, and you suffer 1d10+1 physical Peril."
  on_backfire: [{peril: 1d10+1, who: source}]
Coruscating Mantle:
  tradition: Luminescence
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a costly velvet mantle, worn"
  text: "Ranged weapons roll no Fury Dice against you, unless they are Magickal. You shine too brightly to use Stealth."
  critical_success: "Ranged weapons always miss you."
  critical_failure: "The mantle blows away, and is never found."
  on_success: [{effects: [{forbid: foe_fury, when: [ranged, mundane]}]}]
  on_critical: [{effects: [{immune: ranged_attacks}]}]
Medicament of the Mind:
  tradition: Luminescence
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "a bead of clear glass"
  expended: true
  text: "The person you touch clears 2 steps of Peril. It works on them once a day."
  critical_success: "They clear 3 steps."
  critical_failure: "They suffer 2d10+2 physical Peril."
  once_a_day: true
  on_success: [{peril_steps: -2}]
  on_critical: [{peril_steps: -1}]
  on_backfire: [{peril: 2d10+2}]
Purification:
  tradition: Luminescence
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "a poultice of aloe"
  expended: true
  text: "The person you touch is rid of poison and drink, and any disease of theirs is held off for the day. It works on them once a day."
  critical_success: "The disease is held off for 6 days."
  critical_failure: "They suffer 2d10+2 physical Peril."
  on_backfire: [{peril: 2d10+2}]
Radiant Shield:
  tradition: Luminescence
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a glass globe"
  text: "You have 2 extra AP each turn, only to Dodge, Parry or Counterspell. You Dodge and Parry with {Incantation}."
  critical_success: "An attack that you stop also rebounds, and hits the attacker without a roll."
  critical_failure: "The globe bursts. Everyone within 3 yards◊ of you is Defenseless while it lasts, unless they resist with Awareness."
  on_success: [{effects: [{add: reaction_ap, amount: 2}, {use: parry_skill, value: Incantation}, {use: dodge_skill, value: Incantation}]}]
  on_critical: [{effects: [{grant: rebound}]}]
  on_backfire: [{who: everyone, within: 3, unless: Awareness, inflicts: defenseless}]
Banishment:
  tradition: Luminescence
  principle: Greater
  distance: "sight, one person"
  duration: "instant"
  reagent: "the creature's true name, spoken"
  harmful: true
  text: "You drive a demon out of the world, unless it resists with Resolve. Or you drive a spirit out of its host, and it can take no other for 9 days."
  critical_success: "It cannot resist."
  critical_failure: "It stays, and a lesser one arrives at your elbow."
  resist: Resolve
  only: [foe_horror]
  on_success: [{removes: true}]
Pillar of Brilliance:
  tradition: Luminescence
  principle: Greater
  distance: "sight, one place"
  duration: "instant"
  reagent: "a diamond"
  harmful: true
  text: "Everyone within 6 yards◊ of a spot suffers 3d10+{WB} physical Peril and cannot Dodge, Parry or Counterspell for a turn, unless they resist with Awareness."
  critical_success: "Your foes are also Defenseless for that turn."
  critical_failure: "Every light within 6 yards◊ of you goes out. Anyone there with more Chaos than Order Ranks gains 9 Corruption."
  resist: Awareness
  burst: 6
  resists_criticals: true
  on_success: [{peril: 3d10, plus: willpower, effects: [{forbid: defence}], turns: 1}]
  on_critical: [{inflicts: defenseless, turns: 1}]
  on_backfire: [{who: everyone, within: 6, only: [chaos_ascendant], corruption: 9}]
Scintillating Explosion:
  tradition: Luminescence
  principle: Greater
  distance: "sight, one place"
  duration: "{9+WB} minutes"
  reagent: "a costly mirror"
  harmful: true
  text: "All within 6 yards◊ of a spot test Awareness each turn. Who fails has -30 on Agility and Combat tests and -9 Movement (1 at least). Who passes suffers 3d10+{WB} physical Peril and cannot Dodge, Parry or Counterspell."
  critical_success: "Nobody tests, and all suffer both."
  critical_failure: "The mirror breaks, and you cannot cast for 72 hours."
  resist: Awareness
  burst: 6
  on_success: [{effects: [{add: test, amount: -30, skills: [agility, combat]}, {add: movement, amount: -9}], until: Awareness}]
  on_resisted: [{peril: 3d10, plus: willpower, effects: [{forbid: defence}], turns: 1}]
  on_critical: [{peril: 3d10, plus: willpower, effects: [{forbid: defence}], turns: 1}]
  on_backfire: [{effects: [{forbid: casting}]}]
