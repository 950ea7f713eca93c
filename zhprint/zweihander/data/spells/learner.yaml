All-seeing Eye:
  tradition: Learner
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a tiny clay pyramid"
  expended: true
  text: "You learn both Alignments of someone you can see and hear."
  critical_success: "You also learn their Disorders or Drawbacks."
  critical_failure: "You gain 3 Corruption."
  on_backfire: [{corruption: 3, who: source}]
Bonds of Justice:
  tradition: Learner
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a link of chain"
  expended: true
  harmful: true
  text: "A foe who can see and hear you is shackled and helpless, unless it resists with Resolve. Each turn◊ it may test Athletics, without its ranks, to break free."
  critical_success: "It cannot break free."
  critical_failure: "You are shackled and helpless while it lasts, and cannot break free."
  resist: Resolve
  resists_criticals: true
  critical_instead: true
  on_success: [{effects: [{forbid: turn}, {forbid: defence}, {forbid: ranks, skills: [Athletics]}], until: Athletics}]
  on_critical: [{inflicts: helpless}]
  on_backfire: [{inflicts: helpless}]
Criminal's Remorse:
  tradition: Learner
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} hours"
  reagent: "a burnt dog's hair"
  expended: true
  harmful: true
  text: "The person you touch suffers 1d10+1 mental Peril for each crime they commit, unless they resist with Coordination."
  critical_success: "It lasts three times as long."
  critical_failure: "You suffer 1d10+1 mental Peril if you try three times to uphold the law while it lasts."
  resist: Coordination
  # Each turn of a fight against you is an assault.
  only: [foe_humanoid]
  resists_criticals: true
  on_success: [{each_turn: [{peril: 1d10+1, mental: true}]}]
Eye for an Eye:
  tradition: Learner
  principle: Lesser
  distance: "self"
  duration: "until triggered"
  reagent: "two weights from a scale, one in each pocket"
  text: "The next wrong done to you on purpose, be it theft, damage, Peril or a stunt, also befalls whoever did it."
  critical_success: "It befalls them three times over."
  critical_failure: "Within 48 hours, what you do to others comes back on you three times over."
  critical_instead: true
  on_success: [{effects: [{grant: retribution, amount: 1}], uses: 1}]
  on_critical: [{effects: [{grant: retribution, amount: 3}], uses: 1}]
Justiciar's Blade:
  tradition: Learner
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "any sword, in one hand"
  text: "Your sword is a Fast one-handed weapon. It strikes and Parries with {Incantation}, for {WB} damage plus a Fury Die."
  critical_success: "It cannot be Dodged or Parried."
  critical_failure: "It flies loose while this lasts. Roll a Chaos Die each turn: on a 1 it attacks you, and on a 6 a random ally."
  on_success: [{weapon: &blade {name: Justiciar's Blade, qualities: [Fast]}}]
  on_critical: [{effects: [{forbid: foe_defence, when: [conjured]}]}]
  on_backfire: [{each_turn: [{chaos_die: {1: [{strikes: self, weapon: *blade}], 6: [{strikes: friend, weapon: *blade}]}}]}]
See Through Lies:
  tradition: Learner
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a silk blindfold, worn throughout"
  text: "You know every lie you hear. Meanwhile you are Blind, and fail every test that needs sight."
  critical_success: "You can see through the blindfold."
  critical_failure: "You are Blind while it lasts, and none the wiser."
  critical_instead: true
  on_success: [{inflicts: blind}]
  on_backfire: [{inflicts: blind}]
Gods as Your Witness:
  tradition: Learner
  principle: Greater
  distance: "touch, one person"
  duration: "until they have answered"
  reagent: "a spoken appeal to the gods"
  text: "The person you touch must answer as many as {WB} questions, as truly as they can."
  critical_success: "You may ask {3*WB} questions."
  critical_failure: "You cannot tell truth from lies, and suffer 3d10+3 mental Peril."
  on_backfire: [{peril: 3d10+3, mental: true, who: source}]
Tooth for a Tooth:
  tradition: Learner
  principle: Greater
  distance: "sight, one person"
  duration: "{9+WB} minutes"
  reagent: "the blood of someone wronged"
  expended: true
  harmful: true
  text: "A foe who can see and hear you has 3 AP fewer each turn, unless it resists with Resolve. It may try again as each of its turns starts."
  critical_success: "The foe cannot resist."
  critical_failure: "You cannot cast for 72 hours."
  resist: Resolve
  critical_instead: true
  on_success: [{effects: [{add: action_points, amount: -3}], until: Resolve}]
  on_critical: [{effects: [{add: action_points, amount: -3}]}]
  on_backfire: [{effects: [{forbid: casting}]}]
Trial By Fire:
  tradition: Learner
  principle: Greater
  distance: "sight, one person you have met and can name"
  duration: "{9+WB} minutes"
  reagent: "a costly fire opal"
  harmful: true
  text: "Now and each turn, accuse a foe who can hear you of a new crime under local law. If guilty, it takes 3d10+{WB} fire damage. Instead of an Injury, it starts Burning."
  critical_success: "It lasts three times as long."
  critical_failure: "The opal shatters. For 72 hours, each lie or offence of yours, however small, brings 9 Corruption."
  # Whoever fights you is guilty of that. Any further crime is for the GM to say.
  only: [foe_humanoid]
  on_success: [{damage: 3d10, plus: willpower, fire: true, injury_becomes: burning}]
