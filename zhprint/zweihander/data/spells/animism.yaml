Inhuman Fury:
  tradition: Animism
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a bear's claws or a hawk's talons"
  text: "Both your hands become Vicious claws or Fast talons. They strike and Parry with {Incantation}, for {WB} damage plus a Fury Die. Their Injuries become Bleeding."
  critical_success: "Your claws cannot be Dodged or Parried."
  critical_failure: "You cannot use your hands for 24 hours."
  on_success: [{weapon: {name: Claws, hands: two, qualities: [Vicious]}, effects: [{grant: injury_becomes, value: Bleeding, when: [conjured]}]}]
  on_critical: [{effects: [{forbid: foe_defence, when: [conjured]}]}]
  on_backfire: [{effects: [{forbid: weapons}, {forbid: shields}, {forbid: casting}]}]
Quoth the Raven:
  tradition: Animism
  principle: Petty
  distance: "self"
  duration: "{3+WB} hours"
  reagent: "three crow feathers"
  expended: true
  text: "You become a crow, gear and all. You keep your wits, senses and Damage Threshold, but cannot speak or cast. An Injury ends it."
  critical_success: "It lasts three times as long."
  critical_failure: "You are half crow while it lasts, and cannot speak or cast. Onlookers test Resolve against Stress."
  on_success: [{effects: [{forbid: speech}, {forbid: weapons}, {forbid: shields}, {grant: spent_on_injury}]}]
  on_backfire: [{inflicts: mute}, {madness: Stress, who: others}]
Sooth the Savage Heart:
  tradition: Animism
  principle: Petty
  distance: "touch, one creature"
  duration: "{3+WB} hours"
  reagent: "your thumb and little finger, held over its nose"
  harmful: true
  text: "An animal stops attacking and befriends you, unless it resists with Coordination. You can ride it with {Handle Animal}. Harming it ends the spell."
  critical_success: "The animal cannot resist."
  critical_failure: "It hunts you while the spell would last, and adds a Fury Die when it hits you."
  resist: Coordination
  only: [foe_beast]
  on_success: [{removes: true}]
  on_backfire: [{effects: [{dice: fury_taken, amount: 1, when: [foe_beast]}]}]
Feast for Crows:
  tradition: Animism
  principle: Lesser
  distance: "sight, one place"
  duration: "instant"
  reagent: "a sacrificed crow"
  expended: true
  harmful: true
  tags: [animal-harm]
  text: "Crows mob everyone within 3 yards◊ of a spot, for 2d10+{WB} damage."
  critical_success: "The victims also start Bleeding."
  critical_failure: "You take 2d10+{WB} damage and start Bleeding."
  burst: 3
  on_success: [{damage: 2d10, plus: willpower}]
  on_critical: [{inflicts: bleeding}]
  on_backfire: [{damage: 2d10, plus: willpower, inflicts: bleeding}]
Savage Transformation:
  tradition: Animism
  principle: Lesser
  distance: "self"
  duration: "{6+WB} hours"
  reagent: "a great wolf's pelt, worn"
  text: "You become a great wolf, gear and all: a Vicious bite, +10 on Combat, Brawn and Agility tests and +4 Movement◊. You cannot speak or cast. An Injury ends it."
  critical_success: "It lasts three times as long."
  critical_failure: "You are half wolf while it lasts, and cannot speak or cast. Onlookers test Resolve against Fear."
  on_success: [{weapon: {name: Bite, skill: Simple Melee, qualities: [Vicious]}, effects: [{add: test, amount: 10, skills: [combat, brawn, agility]}, {add: movement, amount: 4}, {forbid: speech}, {forbid: weapons}, {forbid: shields}, {grant: spent_on_injury}]}]
  on_backfire: [{inflicts: mute}, {madness: Fear, who: others}]
Tongue of Beasts:
  tradition: Animism
  principle: Lesser
  distance: "self"
  duration: "as long as the shape"
  reagent: "the tongue of the beast you will become"
  expended: true
  tags: [animal-harm]
  text: "When you next take a beast's shape by Animism, you can still speak, handle reagents and cast."
  critical_success: "It lasts three times as long."
  critical_failure: "You cannot speak for 48 hours."
  on_backfire: [{inflicts: mute}]
Lemurian Polymorph:
  tradition: Animism
  principle: Greater
  distance: "touch, one person"
  duration: "forever"
  reagent: "the skin of a rare frog"
  expended: true
  harmful: true
  text: "The foe you touch slides back into the witless thing its ancestors were, and is helpless for good, unless it resists with Coordination."
  critical_success: "The foe cannot resist."
  critical_failure: "You gain 9 Corruption."
  resist: Coordination
  on_success: [{inflicts: helpless}]
  on_backfire: [{corruption: 9}]
Primeval Form:
  tradition: Animism
  principle: Greater
  distance: "self"
  duration: "{9+WB} hours"
  reagent: "the pelt of a man-eater, worn"
  text: "You become a bear, tiger or crocodile, gear and all: Vicious jaws, an extra Fury Die and +20 on Combat and Brawn tests◊. You cannot speak or cast. An Injury ends it."
  critical_success: "It lasts three times as long."
  critical_failure: "You are half bear while it lasts, and cannot speak or cast. Onlookers test Resolve against Terror."
  on_success: [{weapon: {name: Jaws, skill: Simple Melee, qualities: [Vicious]}, effects: [{add: test, amount: 20, skills: [combat, brawn]}, {dice: fury, amount: 1}, {forbid: speech}, {forbid: weapons}, {forbid: shields}, {grant: spent_on_injury}]}]
  on_backfire: [{inflicts: mute}, {madness: Terror, who: others}]
The Beast Within:
  tradition: Animism
  principle: Greater
  distance: "sight, several people"
  duration: "{9+WB} minutes"
  reagent: "a mouthful of a great wolf's heart"
  expended: true
  tags: [animal-harm]
  text: "As many as {WB} allies add a Fury Die to the damage of every weapon."
  critical_success: "They may also spend 1 more AP on an attack to add another Fury Die."
  critical_failure: "A man-eater, or something worse, has your scent. The GM decides when it arrives."
  as_many_as: willpower
  on_success: [{effects: [{dice: fury, amount: 1}]}]
  on_critical: [{effects: [{grant: quality, value: Punishing}]}]
