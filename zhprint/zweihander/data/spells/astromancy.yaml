Augury:
  tradition: Astromancy
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} hours"
  reagent: "a bird's liver, read under the sky"
  expended: true
  tags: [animal-harm]
  text: "The person you touch may make one test a Critical Success, without rolling."
  critical_success: "They may do so three times."
  critical_failure: "While it lasts, the GM turns three of their tests into Critical Failures."
  critical_instead: true
  on_success: [{effects: [{grant: sure_critical}], uses: 1}]
  on_critical: [{effects: [{grant: sure_critical}], uses: 3}]
  on_backfire: [{effects: [{grant: sure_fumble}], uses: 3}]
Call Lightning:
  tradition: Astromancy
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a vial of rainwater"
  expended: true
  harmful: true
  text: "Lightning strikes a foe for 1d10+{WB} damage and knocks it prone, unless it resists with Coordination."
  critical_success: "The foe cannot resist."
  critical_failure: "You take 1d10+{WB} damage and fall prone."
  resist: Coordination
  on_success: [{damage: 1d10, plus: willpower, inflicts: prone}]
  on_backfire: [{damage: 1d10, plus: willpower, inflicts: prone}]
Terrestrial Refraction:
  tradition: Astromancy
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "the lens of a monocle"
  text: "You see three times as far, and straight through smoke, fog and undergrowth."
  critical_success: "It lasts three times as long."
  critical_failure: "You test Resolve against Stress."
  on_backfire: [{madness: Stress}]
Heavenly Wings:
  tradition: Astromancy
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a dove's feather"
  expended: true
  text: "You fly {9+AB} yards a minute. If you take an Injury, pass {Coordination} or fall. Fly too high and there is no air."
  critical_success: "It lasts three times as long."
  critical_failure: "You are hauled 2d10+2 yards into the air, and dropped."
  # A fall deals a point of damage a yard, as for Bubbling Geyser.
  on_backfire: [{damage: 2d10+2, inflicts: prone}]
Night's Secrets:
  tradition: Astromancy
  principle: Lesser
  distance: "sight, one place"
  duration: "{6+WB} minutes"
  reagent: "an astrolabe, held up to the sky"
  text: "Daylight falls within 3 yards◊ of a spot. It ends illusions, and shows up spirits, disguises, lurkers, traps and hidden doors."
  critical_success: "It lasts three times as long."
  critical_failure: "Darkness falls there instead, with things in it. Onlookers test Resolve against Fear."
  on_backfire: [{madness: Fear, who: everyone}]
Zephyric Squall:
  tradition: Astromancy
  principle: Lesser
  distance: "sight, one place"
  duration: "{6+WB} minutes"
  reagent: "bark from a lightning-struck tree"
  harmful: true
  text: "A gale blows within 3 yards◊ of a spot. Those in it have 1 AP fewer and -20 to hit in melee, and cannot move unless they resist with Athletics. No shot gets in or out."
  critical_success: "Nobody can resist."
  critical_failure: "A whirlwind strips all you hold. Two things, of the GM's choosing, never come down."
  resist: Athletics
  burst: 3
  on_success: [{effects: [{add: action_points, amount: -1}, {add: attack, amount: -20, when: [melee]}, {immune: ranged_attacks}, {forbid: ranged_weapons}, {forbid: action_group, value: move}], until: Athletics}]
  on_resisted: [{effects: [{add: action_points, amount: -1}, {add: attack, amount: -20, when: [melee]}, {immune: ranged_attacks}, {forbid: ranged_weapons}], turns: 1}]
  on_backfire: [{inflicts: disarmed}]
Astral Bridge:
  tradition: Astromancy
  principle: Greater
  distance: "self, to any place you have been"
  duration: "instant"
  reagent: "a sapphire, crushed on a threshold"
  expended: true
  text: "You send as many as {WB} people to any place you have been, however far."
  critical_success: "You keep the sapphire."
  critical_failure: "Nobody goes anywhere. You and all your allies gain 9 Corruption."
  on_backfire: [{corruption: 9, who: allies}]
Dooming:
  tradition: Astromancy
  principle: Greater
  distance: "sight, or anyone you have met and can name"
  duration: "{9+WB} hours"
  reagent: "the victim's name and hair"
  harmful: true
  text: "A foe loses a Fate Point, cannot spend Fortune or Misfortune, and takes every Injury as Grievous, unless it resists with Resolve, unaided by luck."
  critical_success: "Any Injury it takes while this lasts leaves it Slain."
  critical_failure: "The foe's double appears, and tries to kill you until it is destroyed or the spell runs out."
  resist: Resolve
  resists_criticals: true
  on_success: [{fate: -1, effects: [{forbid: fortune}, {set: injury_taken, value: Grievous}]}]
  on_critical: [{effects: [{grant: fatal_injuries}]}]
Lightning Storm:
  tradition: Astromancy
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a copper rod"
  harmful: true
  text: "As many as {WB} foes take 3d10+{WB} damage, and fall prone unless they resist with Athletics. Instead of an Injury, a victim is Incapacitated."
  critical_success: "They cannot resist, and they start Burning."
  critical_failure: "The rod melts. You take 3d10+{WB} damage, fall prone and are Incapacitated."
  resist: Athletics
  as_many_as: willpower
  on_success: [{damage: 3d10, plus: willpower, injury_becomes: incapacitated, inflicts: prone}]
  on_resisted: [{damage: 3d10, plus: willpower, injury_becomes: incapacitated}]
  on_critical: [{inflicts: burning}]
  on_backfire: [{damage: 3d10, plus: willpower, inflicts: prone}, {inflicts: incapacitated}]
