Basilisk's Spittle:
  tradition: Sorcery
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a sip of your own people's blood"
  expended: true
  harmful: true
  text: "You spit acid. A foe's armour gives 3 less Damage Threshold until it is mended, unless the foe resists with Coordination."
  critical_success: "Its armour and clothes are destroyed."
  critical_failure: "You catch the flux: -10 on Brawn tests until a week has been spent in bed◊."
  resist: Coordination
  resists_criticals: true
  on_success: [{effects: [{add: armor, amount: -3}]}]
  on_critical: [{inflicts: ruined_armor}]
  on_backfire: [{effects: [{add: test, amount: -10, skills: [brawn]}]}]
His Dark Gift:
  tradition: Sorcery
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} minutes"
  reagent: "a small animal, sacrificed"
  expended: true
  tags: [animal-harm]
  text: "The person you touch has +5 on Combat, Willpower and Fellowship tests. They gain 3 Corruption when it ends."
  critical_success: "The bonus is +10."
  critical_failure: "They have -10 on those tests instead, and still gain 3 Corruption."
  on_success: [{corruption: 3, effects: [{add: test, amount: 5, skills: [combat, willpower, fellowship]}]}]
  on_critical: [{effects: [{add: test, amount: 5, skills: [combat, willpower, fellowship]}]}]
  on_backfire: [{corruption: 3, effects: [{add: test, amount: -10, skills: [combat, willpower, fellowship]}]}]
Nightmare Visions:
  tradition: Sorcery
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a lit candle of your own people's fat"
  harmful: true
  tags: [gore]
  text: "A foe has 1 AP fewer each turn, unless it resists with Resolve."
  critical_success: "It lasts three times as long."
  critical_failure: "You have 1 AP fewer each turn while it lasts."
  resist: Resolve
  resists_criticals: true
  on_success: [{effects: [{add: action_points, amount: -1}]}]
  on_backfire: [{effects: [{add: action_points, amount: -1}]}]
Mark of Chaos:
  tradition: Sorcery
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "a demon's horn"
  harmful: true
  text: "The foe you touch is helpless for a turn while it grows a mutation of the GM's choosing, unless it resists with Coordination."
  critical_success: "The foe cannot resist."
  critical_failure: "Your main hand is useless for 48 hours."
  resist: Coordination
  on_success: [{effects: [{forbid: turn}, {forbid: defence}], turns: 1}]
  on_backfire: [{effects: [{forbid: main_hand}, {forbid: two_handed_weapons}]}]
Skin Guest:
  tradition: Sorcery
  principle: Lesser
  distance: "sight, one person"
  duration: "{6+WB} minutes"
  concentration: true
  reagent: "a cat's cradle of sinew from the victim's people"
  harmful: true
  tags: [abuse]
  text: "A foe obeys your every order, unless it resists with Resolve. It can still say what it thinks of you."
  critical_success: "The foe cannot resist."
  critical_failure: "A fiend works you like a puppet, against your allies, while it lasts."
  resist: Resolve
  on_success: [&puppet {effects: [{forbid: turn}, {forbid: defence}], each_turn: [{strikes: friend}]}]
  on_backfire: [*puppet]
Withering Touch:
  tradition: Sorcery
  principle: Lesser
  distance: "touch, one object or person"
  duration: "instant"
  reagent: "a maggoty apple"
  expended: true
  harmful: true
  text: "The foe you touch ages 1d10+1 years and loses as much Agility and Brawn, unless it resists with Coordination. Or you spoil food, or ruin a thing of stone or metal smaller than a sword."
  critical_success: "Stone or metal crumbles to dust."
  critical_failure: "You age 1d10+1 years and lose as much Agility and Brawn. Two random trappings rot away."
  resist: Coordination
  resists_criticals: true
  on_success: [{ages: 1d10+1}]
  on_backfire: [{ages: 1d10+1}]
Condemnation:
  tradition: Sorcery
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "a demon's blood"
  expended: true
  harmful: true
  text: "Everyone else within 3 yards◊ of you takes 3d10+{WB} damage, and is helpless for a turn unless they resist with Resolve."
  critical_success: "Nobody can resist."
  critical_failure: "You take 3d10+{WB} damage and are helpless for a turn."
  resist: Resolve
  burst: 3
  on_success: [{damage: 3d10, plus: willpower, effects: [{forbid: turn}, {forbid: defence}], turns: 1}]
  on_resisted: [{damage: 3d10, plus: willpower}]
  on_backfire: [{damage: 3d10, plus: willpower, effects: [{forbid: turn}, {forbid: defence}], turns: 1}]
Grotesque Miasma:
  tradition: Sorcery
  principle: Greater
  distance: "sight, one place"
  duration: "until resisted"
  concentration: true
  reagent: "the powdered bones of plague victims"
  expended: true
  harmful: true
  text: "Everyone within 6 yards◊ of a spot grows a mutation and drops a step of Damage, then another each turn until they resist with Toughness. It stops at Grievously Wounded."
  critical_success: "Each victim's first three tries to resist fail."
  critical_failure: "You gain 9 Corruption. If this game ends in a Chaos Rank for you, a mutation comes with it."
  resist: Toughness
  burst: 6
  critical_instead: true
  on_success: [{damage_steps: 1, never_kills: true, until: Toughness, each_turn: &rot [{damage_steps: 1, never_kills: true}]}]
  on_critical: [{damage_steps: 1, never_kills: true, turns: 1, each_turn: [{damage_steps: 1, never_kills: true, turns: 1, each_turn: [{damage_steps: 1, never_kills: true, until: Toughness, each_turn: *rot}]}]}]
  on_backfire: [{corruption: 9}]
Metamorphosis:
  tradition: Sorcery
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a jar of flies, smashed"
  expended: true
  text: "Your gear drops and you become a swarm of flies, a yard off the ground. You slip through any gap, and only Magick can hurt you. Changing back or forth costs 2 AP."
  critical_success: "Your gear changes with you."
  critical_failure: "You scatter while it lasts, and gather again {WB} miles away."
  on_success: [{effects: [{immune: damage, when: [mundane]}, {forbid: action_group, value: attack}, {forbid: action_group, value: stunt}, {forbid: weapons}]}]
  on_backfire: [{removes: true}]
