Vengeful Wrath:
  tradition: Steward
  principle: Petty
  distance: "touch, one weapon"
  duration: "instant"
  reagent: "a whetstone"
  expended: true
  text: "The next hit with the weapon you touch ignores armour, and all else that adds to the foe's Damage Threshold."
  critical_success: "That hit is also Vicious."
  critical_failure: "The next weapon to hit you ignores your armour, and is Vicious."
  on_success: [{effects: [{forbid: foe_threshold_modifiers}, {grant: spent_on_damage}]}]
  on_critical: [{effects: [{grant: quality, value: Vicious}, {grant: spent_on_damage}]}]
  on_backfire: [{who: source, effects: [{forbid: armor_protection}, {grant: spent_when_hit}]}]
Voice of the Legion:
  tradition: Steward
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a trumpet shaped like an eagle"
  text: "Every ally in sight hears you clearly, and you have {Leadership+10}."
  critical_success: "It lasts three times as long."
  critical_failure: "Everyone in earshot suffers 1d10+1 mental Peril."
  on_success: [{effects: [{add: test, amount: 10, skills: [Leadership]}]}]
  on_backfire: [{who: everyone, peril: 1d10+1, mental: true}]
Warrior's Blessing:
  tradition: Steward
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "a pebble carved with an eagle's eye"
  expended: true
  text: "The person you touch goes to the top of the Initiative Ladder, and may take their turn at once. It works on them once a day."
  critical_success: "You keep the pebble."
  critical_failure: "They go to the foot of the ladder, and miss a turn."
  on_backfire: [{effects: [{forbid: turn}], turns: 1}]
Blitzkrieg:
  tradition: Steward
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a charm shaped like a thunderbolt"
  text: "You make a melee Opportunity Attack at once. After that, your one attack a turn costs no AP in melee, even as a Called Shot."
  critical_success: "You may attack twice a turn, both free."
  critical_failure: "You suffer 2d10+2 physical Peril."
  on_success: [{strikes: foe, effects: [{add: action_cost, value: Melee Attack, amount: -1}, {add: action_cost, value: Called Shot, amount: -2, when: [melee]}]}]
  on_critical: [{effects: [{add: attacks, amount: 1}]}]
  on_backfire: [{peril: 2d10+2}]
Commander's Vision:
  tradition: Steward
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  concentration: true
  reagent: "a gold-rimmed monocle, worn"
  text: "You look down on any open place you have been, within {WB} miles, and can cast as if you saw it. You have {Warfare+20}."
  critical_success: "It lasts three times as long."
  critical_failure: "The monocle breaks. You are Blind for 48 hours, and fail every test that needs sight."
  on_success: [{effects: [{add: test, amount: 20, skills: [Warfare]}]}]
  on_backfire: [{inflicts: blind}]
Praise the Light:
  tradition: Steward
  principle: Lesser
  distance: "sight, several people"
  duration: "until the fight ends"
  reagent: "your face to the enemy as allies draw"
  text: "As many as {FB} allies who can see and hear you add their Order Ranks to Initiative, if they have more Order than Chaos Ranks."
  critical_success: "They are also proof against Stress, Fear and Intimidate."
  critical_failure: "Each takes their Chaos Ranks from Initiative instead."
  as_many_as: fellowship
  on_critical: [{effects: [{immune: madness, value: Stress}, {immune: madness, value: Fear}, {immune: intimidation}]}]
Blazing Retribution:
  tradition: Steward
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a written anathema"
  expended: true
  harmful: true
  text: "As many as {WB} foes suffer 3d10+{WB} physical Peril, and have 1 AP fewer next turn unless they resist with Resolve."
  critical_success: "They cannot resist, and they start Burning."
  critical_failure: "You suffer 3d10+{WB} physical Peril, have 1 AP fewer next turn and start Burning."
  resist: Resolve
  as_many_as: willpower
  on_success: [{peril: 3d10, plus: willpower, effects: [{add: action_points, amount: -1}], turns: 1}]
  on_resisted: [{peril: 3d10, plus: willpower}]
  on_critical: [{inflicts: burning}]
  on_backfire: [{peril: 3d10, plus: willpower, effects: [{add: action_points, amount: -1}], turns: 1}, {inflicts: burning}]
His Great Blessing:
  tradition: Steward
  principle: Greater
  distance: "sight, several people"
  duration: "{9+WB} minutes"
  concentration: true
  reagent: "an eagle banner"
  text: "As many as {FB} allies in sight have +9 Damage Threshold."
  critical_success: "It lasts three times as long."
  critical_failure: "The banner is torn to rags. As many as {FB} allies who see it suffer Terror."
  as_many_as: fellowship
  on_success: [{effects: [{add: damage_threshold, amount: 9}]}]
  on_backfire: [{madness: Terror, untested: true}]
Mask of Terror:
  tradition: Steward
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a copper mask, worn"
  text: "Before each attack or stunt against you, the foe tests Resolve against Terror."
  critical_success: "It suffers Terror with no test."
  critical_failure: "You gain 9 Corruption."
  critical_instead: true
  on_success: [{on_attacked: [{madness: Terror}]}]
  on_critical: [{on_attacked: [{madness: Terror, untested: true}]}]
  on_backfire: [{corruption: 9}]
