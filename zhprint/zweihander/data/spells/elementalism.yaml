Blood of the Earth:
  tradition: Elementalism
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a ritual knife, driven into the soil"
  text: "You clear a step of Peril for each minute you stand on bare earth or rock. It works once a day."
  critical_success: "You also clear a step of Damage each minute."
  critical_failure: "While it lasts, each minute on bare ground costs you a step of Damage and of Peril, but no Injury."
  # A fight is over within the first minute.
  once_a_day: true
  on_success: [{peril_steps: -1}]
  on_critical: [{damage_steps: -1}]
  on_backfire: [{damage_steps: 1, peril_steps: 1}]
Crown of Thorns:
  tradition: Elementalism
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a rose"
  expended: true
  harmful: true
  text: "A foe takes 1d10+{WB} damage and has -10 on every test, unless it resists with Resolve. It may try again as each of its turns starts."
  critical_success: "The penalty is -20."
  critical_failure: "Briars pin you down, prone and helpless, while it lasts."
  resist: Resolve
  resists_criticals: true
  critical_instead: true
  on_success: [{damage: 1d10, plus: willpower, effects: [{add: test, amount: -10}], until: Resolve}]
  on_critical: [{damage: 1d10, plus: willpower, effects: [{add: test, amount: -20}], until: Resolve}]
  on_backfire: [{inflicts: helpless}]
Through Thick and Thin:
  tradition: Elementalism
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} days"
  reagent: "a handful of oats, eaten"
  expended: true
  text: "The person you touch needs neither food nor water."
  critical_success: "It lasts three times as long."
  critical_failure: "While it lasts they need three times the rations, and are still hungry."
Ephemeral Whisper:
  tradition: Elementalism
  principle: Lesser
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a river, up to your waist"
  text: "The river answers your questions: where it runs, what it is used for, and roughly who or what has passed in 48 hours."
  critical_success: "It lasts three times as long."
  critical_failure: "Pass {Coordination}, or be swept downstream while it lasts, fighting for air."
Pillars of the Earth:
  tradition: Elementalism
  principle: Lesser
  distance: "self"
  duration: "instant"
  reagent: "an iron key, dropped on the soil"
  expended: true
  text: "You sink into bare earth or rock, and rise out of any other that you can see."
  critical_success: "You also get a free turn, with your foes surprised."
  critical_failure: "You walk six paces that way, purposefully, and suffer 2d10+2 mental Peril."
  on_backfire: [{peril: 2d10+2, mental: true}]
Spring's Bounty:
  tradition: Elementalism
  principle: Lesser
  distance: "sight, one place or person"
  duration: "instant"
  reagent: "a forkful of manure"
  expended: true
  tags: [sexual]
  text: "A field, however ruined, bears a crop by autumn. Or a person or beast is sure to conceive at their next mating."
  critical_success: "The harvest or the birth comes in half the time."
  critical_failure: "The land is barren for ever, or what is born is a demon. You gain 6 Corruption, as does the mother when she learns."
  on_backfire: [{corruption: 6, who: source}]
Bubbling Geyser:
  tradition: Elementalism
  principle: Greater
  distance: "sight, one place"
  duration: "{9+WB} hours"
  reagent: "a dowsing rod of rare oak"
  harmful: true
  text: "A geyser hurls everyone within 6 yards◊ of a spot 3d10+{WB} yards up. They land prone, taking that much damage◊. The spring runs hot and sweet until the spell ends."
  critical_success: "It lasts three times as long."
  critical_failure: "The rod snaps and the ground opens. Suffer 3d10+3 physical Peril, and pass {Athletics} or fall {2+WB} yards."
  burst: 6
  on_success: [{damage: 3d10, plus: willpower, inflicts: prone}]
  on_backfire: [{peril: 3d10+3}, {unless: Athletics, inflicts: prone}]
Earthen Strength:
  tradition: Elementalism
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a clay figure of yourself"
  text: "You have +30 Brawn, and so +3 Damage Threshold. Your melee weapons are Powerful."
  critical_success: "It lasts three times as long."
  critical_failure: "The figure breaks. While it lasts you have -30 Agility, and your melee weapons are Slow."
  on_success: [{effects: [{add: attribute, value: brawn, amount: 30}, {grant: quality, value: Powerful, when: [melee]}]}]
  on_backfire: [{effects: [{add: attribute, value: agility, amount: -30}, {grant: quality, value: Slow, when: [melee]}]}]
Hoarfrost:
  tradition: Elementalism
  principle: Greater
  distance: "sight, one place"
  duration: "{9+WB} minutes"
  reagent: "snowmelt from a mountain"
  expended: true
  harmful: true
  text: "Everyone within 6 yards◊ of a spot suffers 3d10+{WB} physical Peril. Movement on the ice is halved◊, and whoever tries must resist with Coordination or sprawl helpless for that turn."
  critical_success: "Nobody can keep their feet."
  critical_failure: "You suffer Stress and 3d10+3 physical Peril, and have -9 Movement (1 at least) while it lasts."
  burst: 6
  critical_instead: true
  on_success: [{peril: 3d10, plus: willpower, turns: 1, each_turn: [{unless: Coordination, effects: [{forbid: action_group, value: move}], turns: 0}]}]
  on_critical: [{peril: 3d10, plus: willpower, effects: [{forbid: action_group, value: move}]}]
  on_backfire: [{madness: Stress, untested: true}, {peril: 3d10+3, effects: [{add: movement, amount: -9}]}]
