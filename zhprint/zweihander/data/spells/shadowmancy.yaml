Addle-coved:
  tradition: Shadowmancy
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a smashed mirror"
  expended: true
  harmful: true
  text: "Until a foe resists with Scrutinize, now or on its turn, it rolls a Chaos Die each turn. 1 or 2: loses that many AP. 3: runs off. 4: attacks its nearest ally. 5: only defends. 6: is helpless. Nobody notices you cast."
  critical_success: "A 1 also leaves it helpless."
  critical_failure: "You have 2 AP fewer each turn while it lasts."
  resist: Scrutinize
  resists_criticals: true
  critical_instead: true
  on_success:
    - until: Scrutinize
      each_turn:
        - chaos_die:
            1: [{effects: [{add: action_points, amount: -1}], turns: 0}]
            2: &two [{effects: [{add: action_points, amount: -2}], turns: 0}]
            3: &idle [{effects: [{forbid: turn}], turns: 0}]
            4: &turncoat [{strikes: friend, effects: [{forbid: turn}], turns: 0}]
            5: *idle
            6: &helpless [{effects: [{forbid: turn}, {forbid: defence}], turns: 0}]
  on_critical: [{until: Scrutinize, each_turn: [{chaos_die: {1: *helpless, 2: *two, 3: *idle, 4: *turncoat, 5: *idle, 6: *helpless}}]}]
  on_backfire: [{effects: [{add: action_points, amount: -2}]}]
Imposter:
  tradition: Shadowmancy
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a sketch of someone, burnt"
  expended: true
  text: "You look like the person in the sketch, but keep your own voice and languages. Nobody notices you cast."
  critical_success: "You have their voice and languages too."
  critical_failure: "While it lasts, those you meant to fool see a hideous monster."
Shadow Slip:
  tradition: Shadowmancy
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "charcoal, crushed underfoot"
  expended: true
  text: "You have {Stealth+10}, and can hide with nothing to hide behind. Nobody notices you cast."
  critical_success: "It lasts three times as long."
  critical_failure: "You are lost among shadows while it lasts, and come back with 3 Corruption."
  on_success: [{effects: [{add: test, amount: 10, skills: [Stealth]}]}]
  on_backfire: [{corruption: 3, removes: true}]
Eternal Darkness:
  tradition: Shadowmancy
  principle: Lesser
  distance: "sight, one place"
  duration: "forever"
  reagent: "a salamander's eyes"
  expended: true
  harmful: true
  text: "Darkness that only you can see through falls within 3 yards◊ of a spot. Others in it are Blind and have 1 AP fewer each turn. Nobody notices you cast."
  critical_success: "They have 2 AP fewer."
  critical_failure: "You test Resolve against Fear, now and each morning for 6 days."
  # They grope their way out in a turn.
  burst: 3
  on_success: [{inflicts: blind, effects: [{add: action_points, amount: -1}], turns: 1}]
  on_critical: [{effects: [{add: action_points, amount: -1}], turns: 1}]
  on_backfire: [{madness: Fear}]
Mindwipe:
  tradition: Shadowmancy
  principle: Lesser
  distance: "sight, one person"
  duration: "{6+WB} minutes"
  reagent: "a cup of river water"
  expended: true
  harmful: true
  text: "A foe forgets all it knew of you until now, unless it resists with Scrutinize. Nobody notices you cast."
  critical_success: "You also get its memories of the last 48 hours."
  critical_failure: "Two of your valuables vanish for good."
  resist: Scrutinize
  resists_criticals: true
Two Selves:
  tradition: Shadowmancy
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "your forefingers, held together"
  text: "You turn invisible and steer a phantom twin, which can move nothing. Before you act on someone, they may test Scrutinize to see the trick. Nobody notices you cast."
  critical_success: "It lasts three times as long."
  critical_failure: "The twin is real and has your gear and spells. It tries to kill you until it is destroyed or the spell runs out."
  on_success: [{effects: [{grant: awe, value: Scrutinize}]}]
Death Mask:
  tradition: Shadowmancy
  principle: Greater
  distance: "touch, one person"
  duration: "forever"
  reagent: "an ivory funeral mask"
  harmful: true
  text: "Unless it resists with Coordination, the foe you touch lies as if dead until you relent. It needs no air or food, and can still hear, smell and taste. Nobody notices you cast."
  critical_success: "It senses nothing at all."
  critical_failure: "You lie as if dead for 72 hours."
  resist: Coordination
  resists_criticals: true
  on_success: [{inflicts: helpless}]
  on_backfire: [{inflicts: helpless}]
Mass Hallucination:
  tradition: Shadowmancy
  principle: Greater
  distance: "sight, one place"
  duration: "{9+WB} minutes"
  concentration: true
  reagent: "a crystal diadem"
  text: "You raise any illusion you like, for all five senses, within 6 yards◊ of a spot. Each witness may test Scrutinize to see through it. Nobody notices you cast."
  critical_success: "Nobody can see through it."
  critical_failure: "You are helpless while it lasts, and the diadem turns out to be a pebble."
  on_backfire: [{inflicts: helpless, who: source}]
Umbral Knives:
  tradition: Shadowmancy
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a master-forged dirk"
  harmful: true
  text: "As many as {WB} foes suffer 3d10+{WB} mental Peril. Nobody notices you cast."
  critical_success: "Their Disorders also seize them."
  critical_failure: "The dirk is lost. You suffer 3d10+{WB} mental Peril, and your Disorders seize you."
  as_many_as: willpower
  on_success: [{peril: 3d10, plus: willpower, mental: true}]
  on_backfire: [{peril: 3d10, plus: willpower, mental: true}]
