Frostbite:
  tradition: Winter King
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a frozen drop of blood"
  expended: true
  harmful: true
  text: "A foe drops a step of Peril, and cannot Dodge, Parry or Counterspell."
  critical_success: "It drops 2 steps."
  critical_failure: "You drop 2 steps of Peril, and while it lasts you cannot Dodge, Parry or Counterspell."
  on_success: [{peril_steps: 1, effects: [{forbid: defence}]}]
  on_critical: [{peril_steps: 1}]
  on_backfire: [{peril_steps: 2, effects: [{forbid: defence}]}]
Winter's Bone:
  tradition: Winter King
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a wolf's pelt, worn"
  text: "Foes engaged with you have -10 on every test. Once one attacks you, the chill stays with it until this ends, whoever it fights."
  critical_success: "It lasts three times as long."
  critical_failure: "You have -10 on attacks and stunts while it lasts."
  on_success: [{on_attacked: [{only: [melee], effects: [{add: test, amount: -10}]}]}]
  on_backfire: [{effects: [{add: attack, amount: -10}]}]
Wolvenheart:
  tradition: Winter King
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} minutes"
  reagent: "three drops of wolf's blood"
  expended: true
  text: "The person you touch needs no Chaos Dice to Injure: every blow that leaves a foe Moderately Wounded or worse does so."
  critical_success: "You may touch as many as three allies."
  critical_failure: "Three random allies can cause no Injuries while it lasts."
  critical_instead: true
  on_success: [{effects: [{grant: sure_injury}]}]
  on_critical: [{who: allies, within: 1, most: 3, effects: [{grant: sure_injury}]}]
  on_backfire: [{who: allies, most: 3, effects: [{add: injuries_dealt, amount: -9}]}]
Battle Rage:
  tradition: Winter King
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "fresh blood, as face paint"
  expended: true
  text: "You may make as many attacks and stunts a turn as you have AP for, but you cannot Dodge, Parry or Counterspell."
  critical_success: "You may still Dodge, Parry and Counterspell."
  critical_failure: "You are Defenseless and cannot attack while it lasts."
  critical_instead: true
  on_success: [{effects: [{add: attacks, amount: 9}, {forbid: defence}]}]
  on_critical: [{effects: [{add: attacks, amount: 9}]}]
  on_backfire: [{inflicts: defenseless, effects: [{forbid: action_group, value: attack}]}]
The Wolfpack:
  tradition: Winter King
  principle: Lesser
  distance: "sight, several people"
  duration: "{6+WB} minutes"
  reagent: "a horn of wolf bone"
  harmful: true
  text: "As many as {FB} allies who can see and hear you look like wolves to their foes, who test Resolve against Fear."
  critical_success: "The foes test against Terror."
  critical_failure: "You suffer Terror, and lie prone while it lasts."
  critical_instead: true
  on_success: [{who: foes, madness: Fear}]
  on_critical: [{who: foes, madness: Terror}]
  on_backfire: [{madness: Terror, untested: true, inflicts: prone, effects: [{forbid: action, value: Get Up}]}]
To Crush Your Enemies:
  tradition: Winter King
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a wolf's paw, worn at the neck"
  text: "You may re-roll each failed attack or stunt, and the new roll stands. Your hits add a Fury Die."
  critical_success: "You may re-roll a second time."
  critical_failure: "While it lasts you must re-roll each attack or stunt that succeeds, and the new roll stands."
  on_success: [{effects: [{add: attack_rerolls, amount: 1}, {dice: fury, amount: 1}]}]
  on_critical: [{effects: [{add: attack_rerolls, amount: 1}]}]
  on_backfire: [{effects: [{add: attack_rerolls, amount: -1}]}]
Dictum of the Winter King:
  tradition: Winter King
  principle: Greater
  distance: "sight, one person"
  duration: "{9+WB} minutes"
  reagent: "a master-forged axe"
  harmful: true
  text: "A foe who is without honour, or has more Chaos than Order Ranks, takes 1d10+{WB} damage now and as each of its turns starts."
  critical_success: "It also has 1 AP fewer each turn."
  critical_failure: "You gain 9 Corruption."
  # Mutants and the unearthly are taken to be without honour. The GM may add to them.
  only: [chaos_ascendant|foe_mutant|foe_supernatural]
  on_success: [{damage: 1d10, plus: willpower, each_turn: [{damage: 1d10, plus: willpower}]}]
  on_critical: [{effects: [{add: action_points, amount: -1}]}]
  on_backfire: [{corruption: 9}]
Ice Storm:
  tradition: Winter King
  principle: Greater
  distance: "sight, one place"
  duration: "instant"
  reagent: "an icicle"
  expended: true
  harmful: true
  text: "Everyone within 6 yards◊ of a spot takes 1d10+{WB} damage and 2d10+{WB} physical Peril, and has 1 AP fewer for 3 turns unless they resist with Coordination."
  critical_success: "Nobody can resist."
  critical_failure: "The storm breaks over you instead, and nobody in it can resist."
  resist: Coordination
  burst: 6
  on_success: [&hail {damage: 1d10, plus: willpower}, &cold {peril: 2d10, plus: willpower}, {effects: [{add: action_points, amount: -1}], turns: 3}]
  on_resisted: [*hail, *cold]
  on_backfire: [{who: everyone, within: 6, damage: 1d10, plus: willpower}, {who: everyone, within: 6, peril: 2d10, plus: willpower, effects: [{add: action_points, amount: -1}], turns: 3}]
Roar of Winter:
  tradition: Winter King
  principle: Greater
  distance: "sight, several people"
  duration: "{9+WB} minutes"
  reagent: "a wolf's tail, burnt"
  expended: true
  text: "Each turn, as many as {FB} allies may each pay 1 AP for two attacks or two stunts."
  critical_success: "They also have 2 extra AP each turn◊."
  critical_failure: "You take a Moderate, a Serious and a Grievous Injury."
  as_many_as: fellowship
  on_success: [{effects: [{add: attacks, amount: 1}, {add: action_cost, value: Melee Attack, amount: -1, when: [after_melee]}]}]
  on_critical: [{effects: [{add: action_points, amount: 2}]}]
  on_backfire: [{who: source, injury: Moderate}, {who: source, injury: Serious}, {who: source, injury: Grievous}]
