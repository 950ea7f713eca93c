# The Generalist spells, which any caster may learn. They are cast as Petty spells.
# `favoured_by` is the project's own view of whether a spell suits a wizard or a priest.
# The `on_` keys are what the engine carries out; the rest of a spell is reported as text.
Anoint Weapon:
  favoured_by: divine
  distance: "touch, one weapon"
  duration: "{3+WB} hours"
  reagent: "three drops of holy water"
  expended: true
  text: "The weapon you touch can hurt foes that only Magickal weapons can harm."
  critical_success: "You may anoint as many as three weapons."
  critical_failure: "For 24 hours, you roll an extra Chaos Die whenever you cast."
  on_success: [{effects: [{grant: magickal_weapons}]}]
  on_backfire: [{effects: [{dice: casting, amount: 1}], who: source}]
Bewitched:
  favoured_by: arcane
  distance: "touch, one object"
  duration: "forever"
  reagent: "a hand-sized object"
  harmful: true
  text: "You curse an object. Anyone else who carries it has -10 on Fellowship tests while they keep it. A victim can bear only one such curse."
  critical_success: "The penalty is -20."
  critical_failure: "An item of yours, known only by Magick, gives you -20 on Fellowship tests while kept."
  on_success: [{effects: [{add: test, amount: -10, skills: [fellowship]}]}]
  on_critical: [{effects: [{add: test, amount: -10, skills: [fellowship]}]}]
  on_backfire: [{effects: [{add: test, amount: -20, skills: [fellowship]}], who: source}]
Cack-handed Grasp:
  favoured_by: arcane
  distance: "sight, one person"
  duration: "instant"
  reagent: "a dab of animal fat"
  expended: true
  harmful: true
  text: "You make a foe drop whatever it holds, which lands just out of its reach."
  critical_success: "The foe also falls prone."
  critical_failure: "For 24 hours, you drop anything you try to hold."
  on_success: [{inflicts: disarmed}]
  on_critical: [{inflicts: prone}]
  on_backfire: [{inflicts: disarmed, effects: [{forbid: heavy_weapons, amount: 1}, {forbid: shields}], who: source}]
Candlelight:
  favoured_by: divine
  distance: "sight, one object"
  duration: "instant"
  reagent: "a little lantern oil"
  expended: true
  text: "You light something small, such as a candle or torch, with a candle-sized flame. Or you carry the flame safely until you need that hand."
  critical_success: "You may light as many as three things."
  critical_failure: "You take 1d10+1 fire damage. If it would cause an Injury, you catch fire instead."
  on_backfire: [{damage: 1d10+1, fire: true, injury_becomes: burning, who: source}]
Dispel Magick:
  distance: "sight, one object or person"
  duration: "instant"
  reagent: "a silver tuning fork"
  text: "You end one spell for good, even a ward, but not a ritual, a summoned creature or an instant spell. Knowing this lets you Counterspell."
  critical_success: "Your target also suffers 1d10+1 physical Peril."
  critical_failure: "You suffer 1d10+1 physical Peril and are deaf for 24 hours."
  on_success: [{dispels: true}]
  on_critical: [{peril: 1d10+1}]
  on_backfire: [{peril: 1d10+1, inflicts: deaf, who: source}]
Gust of Wind:
  favoured_by: arcane
  distance: "sight, one object"
  duration: "instant"
  reagent: "a jarred breath"
  expended: true
  text: "You raise a breeze that snuffs candles and scatters light things, such as papers or blankets."
  critical_success: "Instead, you blow open an unlocked door or shift anything up to a carriage in size."
  critical_failure: "You fall prone."
  on_backfire: [{inflicts: prone, who: source}]
Hasten Speed:
  favoured_by: arcane
  distance: "touch, one person"
  duration: "{3+WB} minutes"
  reagent: "a weary traveller's boot"
  text: "The person you touch has +3 Initiative, and +3 Movement in a fight."
  critical_success: "They also have 1 extra AP each turn."
  critical_failure: "They grow three years older."
  on_success: [{effects: [{add: initiative, amount: 3}, {add: movement, amount: 3}]}]
  on_critical: [{effects: [{add: action_points, amount: 1}]}]
Hat-trick:
  favoured_by: arcane
  distance: "self"
  duration: "instant"
  reagent: "a hat, bag or pocket"
  text: "You pull out a small live animal of any kind you choose. It is slightly mutated."
  critical_success: "You pull out three animals."
  critical_failure: "No animal comes. You start Bleeding, and your main hand is useless for 24 hours."
  on_backfire: [{inflicts: bleeding, effects: [{forbid: main_hand}, {forbid: two_handed_weapons}]}]
Haunting:
  favoured_by: arcane
  distance: "sight, one place"
  duration: "{3+WB} minutes"
  reagent: "a shroud"
  harmful: true
  text: "You conjure any natural noise or voice you know, from a whisper to a muffled roar. The GM may ask you to act it out."
  critical_success: "Those who hear it suffer Stress."
  critical_failure: "You gain 3 Corruption and learn a dire secret from your past."
  on_critical: [{madness: Stress}]
  on_backfire: [{corruption: 3, who: source}]
Hush:
  favoured_by: divine
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a silver thimble"
  harmful: true
  text: "You leave a foe unable to speak, unless it resists with Awareness."
  critical_success: "The foe cannot resist."
  critical_failure: "You cannot speak for 24 hours."
  resist: Awareness
  on_success: [{inflicts: mute}]
  on_backfire: [{inflicts: mute, who: source}]
Indomitable Spirit:
  favoured_by: divine
  distance: "touch, one person"
  duration: "{3+WB} hours"
  reagent: "a tortoise shell"
  expended: true
  text: "The person you touch has +3 Peril Threshold."
  critical_success: "They also clear a step of Peril."
  critical_failure: "They have -3 Peril Threshold instead, for as long as the spell would last."
  on_success: [{effects: [{add: peril_threshold, amount: 3}]}]
  on_critical: [{peril_steps: -1}]
  on_backfire: [{effects: [{add: peril_threshold, amount: -3}]}]
Invoke Fury:
  distance: "touch, one person"
  duration: "instant"
  reagent: "some ink or dye"
  expended: true
  text: "The person you touch may add a Fury Die the next time they roll damage with a melee or ranged weapon."
  critical_success: "They may also spend 1 more AP on the attack to add another Fury Die."
  critical_failure: "The next weapon to hit you adds a Fury Die, and another if its user spends 1 more AP."
  on_success: [{effects: [{dice: fury, amount: 1}, {grant: spent_on_damage}]}]
  on_critical: [{effects: [{grant: quality, value: Punishing}, {grant: spent_on_damage}]}]
  on_backfire: [{effects: [{dice: fury_taken, amount: 1}, {grant: spent_when_hit}], who: source}]
Magick Missile:
  favoured_by: arcane
  distance: "sight, one person"
  duration: "instant"
  reagent: "a silver dart"
  expended: true
  harmful: true
  text: "You strike a foe for 1d10+{WB} damage."
  critical_success: "The foe also drops whatever it holds, just out of its reach."
  critical_failure: "You take 1d10+{WB} damage and drop whatever you hold, just out of reach."
  on_success: [{damage: 1d10, plus: willpower}]
  on_critical: [{inflicts: disarmed}]
  on_backfire: [{damage: 1d10, plus: willpower, inflicts: disarmed, who: source}]
Pinprick:
  favoured_by: arcane
  distance: "touch, one person"
  duration: "instant"
  reagent: "a needle"
  expended: true
  harmful: true
  text: "The foe you touch suffers 1d10+{WB} physical Peril."
  critical_success: "Next turn, the foe also cannot Dodge, Parry or Counterspell."
  critical_failure: "You suffer 1d10+{WB} physical Peril."
  on_success: [{peril: 1d10, plus: willpower}]
  on_critical: [{inflicts: tricked}]
  on_backfire: [{peril: 1d10, plus: willpower, who: source}]
Rainshade:
  distance: "self"
  duration: "{3+WB} hours"
  reagent: "a leafy branch"
  expended: true
  text: "You and your gear stay dry in rain or snow, and your torch stays lit. You still suffer any Peril and penalties from the weather."
  critical_success: "Foul weather also clears in a small circle around you, sheltering others."
  critical_failure: "The weather worsens. You are soaked and suffer 1d10+1 physical Peril."
  on_backfire: [{peril: 1d10+1}]
Robber's Misery:
  distance: "touch, one key"
  duration: "forever"
  reagent: "a skeleton key"
  text: "You enchant a key to seal one lock or door. It cannot be picked and opens only to that key, but force can still break it."
  critical_success: "The key seals three locks or doors."
  critical_failure: "You will be robbed within 24 hours. The GM decides how."
Sanctuary:
  favoured_by: divine
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a bone of a saint or revered priest"
  text: "A humanoid foe who tries to attack you must pass Resolve or ignore you until the spell ends. It ends if you try to harm anyone it affects."
  critical_success: "The spell lasts three times as long."
  critical_failure: "Every foe turns on you, out to kill, for as long as the spell would last."
  on_success: [{effects: [{grant: sanctuary}]}]
  on_backfire: [{effects: [{grant: draws_attacks}]}]
Shut-eye:
  favoured_by: divine
  distance: "touch, one person"
  duration: "{3+WB} minutes"
  reagent: "a pinch of sand"
  expended: true
  harmful: true
  text: "The foe you touch falls prone and lies helpless, unless it resists with Awareness."
  critical_success: "The foe cannot resist."
  critical_failure: "For 24 hours, you suffer as if you had gone without sleep."
  resist: Awareness
  on_success: [{inflicts: helpless}]
Trackless Step:
  distance: "self"
  duration: "{3+WB} hours"
  reagent: "a jar of epsom salt"
  expended: true
  text: "You and as many as {WB} of your allies leave no trail and cannot be tracked, so long as you walk or run rather than ride or drive."
  critical_success: "The spell lasts three times as long."
  critical_failure: "While it lasts, each hour of travel deals you and your allies 1d10+1 physical Peril."
  on_backfire: [{peril: 1d10+1, who: allies}]
Vow of Fealty:
  favoured_by: divine
  distance: "touch, one person"
  duration: "forever"
  reagent: "a willing person"
  harmful: true
  text: "A willing person vows to do or avoid a deed you name. If they break the vow, they have -10 Brawn until they fulfil it or ask you for release."
  critical_success: "The penalty is -20 Brawn."
  critical_failure: "Instead, demons bind you to a vow. You must fulfil it or have -20 Brawn."
Warding:
  distance: "touch, one object or door"
  duration: "until triggered"
  reagent: "a tiny bell"
  text: "You set a watch on a thing or a door. The first time anyone steals or forces it, a bell rings in your head. No distance muffles it, and it will wake you."
  critical_success: "It rings every time, until someone dispels it."
  critical_failure: "You suffer 1d10+1 physical Peril."
  on_backfire: [{peril: 1d10+1, who: source}]
Will o' the Wisp:
  favoured_by: arcane
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a firefly"
  expended: true
  text: "You create nine floating lights, each as dim as a candle, and steer them slowly by thought. Any that leave your sight go out."
  critical_success: "You may bottle one wisp, which glows like a candle forever."
  critical_failure: "For 24 hours, you suffer as if you had gone without sleep."
Wytchsight:
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a blindfold"
  text: "You see which people and objects carry Magick or are affected by it, and which creatures are supernatural."
  critical_success: "You also learn what kind of spell is at work."
  critical_failure: "You are blind for 24 hours and fail every test that needs sight."
  on_backfire: [{inflicts: blind}]
Ægis:
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a splinter of a wooden shield"
  text: "You have +3 Damage Threshold. You stop Bleeding and cannot start again while the spell lasts."
  critical_success: "Ranged weapons also deal you no damage."
  critical_failure: "You suffer 1d10+1 physical Peril and cannot defend yourself while it lasts."
  on_success: [{effects: [{add: damage_threshold, amount: 3}, {immune: bleeding}]}]
  on_critical: [{effects: [{immune: ranged_attacks}]}]
  on_backfire: [{peril: 1d10+1, effects: [{forbid: defence}]}]
