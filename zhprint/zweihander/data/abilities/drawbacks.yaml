Bad Ticker:
  text: "When you fail to resist Stress, Fear or Terror, you gain 3 extra Corruption."
  effects:
    - {add: madness_corruption, amount: 3}
Black Cataract:
  text: "When you miss with a ranged weapon, roll the same test again. A success hits a random ally engaged with your target."
  effects:
    - {grant: stray_shots}
Bleeder:
  text: "Heal tests to treat you are at -20 unless the healer uses an extra bandage."
  effects:
    - {add: healer_test, amount: -20}
Branded:
  text: "You always fail Fellowship tests with anyone who knows of your brand and scorns you for it."
Choleric Temperament:
  text: "When you roll to injure a foe and cause no Injury, mark a step of Peril and gain 1 Corruption."
  effects:
    - {grant: thwarted_rage}
Crop Ear:
  text: "You must flip to fail any test that relies on hearing."
  effects:
    - {flip: test, value: fail, skills: [Eavesdrop]}
Cursed:
  text: "Before you spend a Fortune Point, roll 1d6. On a 6, it costs two points instead of one."
  effects:
    - {grant: cursed_fortune}
Deal with the Devil:
  text: "You start with one Chaos Rank, which you can never lose (already counted)."
  effects:
    - {add: chaos_ranks, amount: 1}
Debt-Ridden:
  text: "You must flip to fail any test to haggle, barter or strike a deal over money."
  effects:
    - {flip: test, value: fail, skills: [Bargain]}
Dunderhead:
  text: "Whenever you suffer mental Peril, mark an extra step of Peril and gain 1 Corruption."
  effects:
    - {add: peril_steps, amount: 1, when: [mental]}
    - {add: peril_corruption, amount: 1, when: [mental]}
Eunuch:
  text: "Admirers can never charm or seduce you, but each attempt gives you 1 Corruption. You cannot have children."
  tags: [sexual]
Lily-Livered:
  text: "If you fail to resist Stress, Fear or Terror, your Initiative and Movement drop by 3 (never below 1) until a good night's rest."
  effects:
    - {add: initiative, amount: -3, when: [shaken]}
    - {add: movement, amount: -3, when: [shaken]}
Melancholic Temperament:
  text: "Smelling salts work on you only if you use two doses. The second has no ill effects."
Ne'er Do Well:
  text: "You can never assist with another character's test."
  effects:
    - {forbid: assisting}
Nemesis:
  text: "You cannot spend Fortune or Fate Points while facing your nemesis. The GM decides who that is, with your help."
  effects:
    - {forbid: fortune, when: [facing_nemesis]}
    - {forbid: fate, when: [facing_nemesis]}
Painkiller:
  text: "You are addicted to a drug. ◊ Each day without it, mark a step of Peril that only a dose clears. Nine dry days cure you."
  tags: [drugs]
  effects:
    - {grant: addiction}
    - {grant: trapping, value: Laudanum}
Persecution Complex:
  text: "Resting in a town or city clears none of your Peril unless you first take a dose of laudanum."
  tags: [drugs]
  effects:
    - {grant: trapping, value: Laudanum}
Phlegmatic Temperament:
  text: "Once Stress, Fear or Terror strikes home, a 6 on a Fury Die earns you no extra roll. A sound night's sleep ends this."
  effects:
    - {forbid: exploding, when: [shaken]}
Sanguine Temperament:
  text: "Loading and taking aim each cost you 1 extra AP. If you wait to act later, you lose 1 AP."
  effects:
    - {add: action_cost, value: Load, amount: 1}
    - {add: action_cost, value: Take Aim, amount: 1}
    - {add: action_cost, value: Wait, amount: 1}
Sour Stomach:
  text: "For 24 hours after you take laudanum, a mind-altering drug or anything hard to digest, you cannot clear your last step of Peril."
  tags: [drugs]
Split Face:
  text: "You must flip to fail any test that relies on taste or smell."
Veteran's Boot:
  text: "It costs you 1 extra AP to Charge, Maneuver or Run."
  effects:
    - {add: action_cost, value: Charge, amount: 1}
    - {add: action_cost, value: Maneuver, amount: 1}
    - {add: action_cost, value: Run, amount: 1}
Veteran's Eye:
  text: "Your ranged weapons reach 3 yards less, but always at least 1 (already counted)."
  effects:
    - {add: distance, amount: -3}
Veteran's Hand:
  text: "You cannot use two-handed weapons, and you must flip to fail any test that needs both hands."
  effects:
    - {forbid: two_handed_weapons}
Veteran's Leg:
  text: "You cannot Run, and you have -3 Movement (already counted)."
  effects:
    - {add: movement, amount: -3}
    - {forbid: action, value: Run}
Weak Lungs:
  text: "Whenever you suffer physical Peril, mark an extra step of Peril and gain 1 Corruption."
  effects:
    - {add: peril_steps, amount: 1, when: [physical]}
    - {add: peril_corruption, amount: 1, when: [physical]}
