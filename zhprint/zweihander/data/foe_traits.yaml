# What foes can do. All are the project's own, and the engine applies every one.
Worn:
  text: "Hungry, hurt or half-hearted: −10 on tests, −1 damage and threshold (counted)."
  effects: [{add: test, amount: -10}, {add: damage, amount: -1}, {add: damage_threshold, amount: -1}]
Hardened:
  text: "A survivor of many fights: +10 on tests, +1 damage and threshold (counted)."
  effects: [{add: test, amount: 10}, {add: damage, amount: 1}, {add: damage_threshold, amount: 1}]
Formidable:
  text: "The best of its kind for miles: +20 on tests, +2 damage and threshold (counted)."
  effects: [{add: test, amount: 20}, {add: damage, amount: 2}, {add: damage_threshold, amount: 2}]
Infamous:
  text: "Has a ballad and a price: +30 on tests, +5 damage, +4 threshold (counted)."
  effects: [{add: test, amount: 30}, {add: damage, amount: 5}, {add: damage_threshold, amount: 4}]
Large:
  text: "Rolls two Fury Dice (counted)."
  effects: [{dice: fury, amount: 1}]
Huge:
  text: "Rolls three Fury Dice (counted), and cannot be knocked Prone."
  effects: [{dice: fury, amount: 2}, {immune: prone}]
Puny:
  text: "Deals 2 less damage (counted)."
  effects: [{add: damage, amount: -2}]
No Guard:
  text: "Never Parries."
  effects: [{forbid: defence, value: Parry}]
Thick Hide:
  text: "+2 Damage Threshold (counted)."
  effects: [{add: damage_threshold, amount: 2}]
Fleet:
  text: "+4 Movement (counted)."
  effects: [{add: movement, amount: 4}]
Shambling:
  text: "Has 2 AP a round, and −2 Movement (counted)."
  effects: [{add: action_points, amount: -1}, {add: movement, amount: -2}]
Quick to Strike:
  text: "+3 Initiative (counted)."
  effects: [{add: initiative, amount: 3}]
Pack Hunter:
  text: "+10 to hit while an ally is standing."
  effects: [{add: attack, amount: 10, when: [beside_ally]}]
Smells Blood:
  text: "+10 to hit anyone who is wounded."
  effects: [{add: attack, amount: 10, when: [foe_wounded]}]
Ambusher:
  text: "Adds one more Fury Die against the surprised."
  effects: [{dice: fury, amount: 1, when: [foe_surprised]}]
Gore:
  text: "After a Charge, its hit also forces a Coordination test, or the victim falls Prone."
  effects: [{grant: free_stunt, value: Takedown, when: [charging]}]
Drags Down:
  text: "A melee hit forces a Coordination test, or the victim falls Prone."
  effects: [{grant: free_stunt, value: Takedown, when: [melee]}]
Throttles:
  text: "A melee hit forces an Athletics test, or the victim is in a Chokehold."
  effects: [{grant: free_stunt, value: Chokehold, when: [melee]}]
Numbing Touch:
  text: "A melee hit forces a Toughness test, or the victim is Stunned."
  effects: [{grant: free_stunt, value: Stunning Blow, when: [melee]}]
Venomous:
  text: "A wound forces a Toughness test, or the victim suffers 2d10+2 Peril."
  effects: [{grant: venom, value: 2d10+2}]
Filthy:
  text: "A wound forces a Toughness test, or the victim suffers 1d10+3 Peril."
  effects: [{grant: venom, value: 1d10+3}]
Cornered Fury:
  text: "Adds a Fury Die once Seriously Wounded."
  effects: [{dice: fury, amount: 1, when: [seriously_wounded|grievously_wounded]}]
Swarm:
  text: "Blades and missiles deal it 2 less damage, and fire 5 more. Ignores Injuries and stunts."
  effects: [{add: damage_taken, amount: -2, when: [bladed|ranged]}, {add: damage_taken, amount: 5, when: [fire]}, {immune: injury}, {immune: prone}, {immune: stunned}, {immune: choked}]
Flitting:
  text: "Hard to hit: attacks are at −10."
  effects: [{add: foe_attack, amount: -10}]
Dead Flesh:
  text: "Ignores Peril, Injuries, sleep and threats."
  effects: [{immune: peril}, {immune: injury}, {immune: helpless}, {immune: knocked_out}, {immune: intimidation}, {immune: madness}]
Half There:
  text: "Takes 3 less damage from weapons that are not Magickal."
  effects: [{add: damage_taken, amount: -3, when: [mundane]}]
Tinder Dry:
  text: "Takes 5 more damage from fire."
  effects: [{add: damage_taken, amount: 5, when: [fire]}]
Knits Together:
  text: "At the start of its turn, unless burning, it tests Toughness to clear a step of Damage."
  effects: [{grant: regeneration, value: Toughness}]
Unsettling:
  text: "On first sight, everyone tests Resolve against Stress."
  effects: [{grant: dreadful, value: Stress}]
Dreadful:
  text: "On first sight, everyone tests Resolve against Fear."
  effects: [{grant: dreadful, value: Fear}]
Zealous:
  text: "Ignores Peril and threats."
  effects: [{immune: peril}, {immune: intimidation}]
Riposte:
  text: "After a Parry, strikes back at once."
  effects: [{grant: riposte}]
Marksman:
  text: "+10 to hit with a ranged weapon."
  effects: [{add: attack, amount: 10, when: [ranged]}]
Dirty Fighter:
  text: "The first hit on each victim adds 2 damage."
  effects: [{add: damage, amount: 2, when: [first_hit]}]
Terrible:
  text: "On first sight, everyone tests Resolve against Terror."
  effects: [{grant: dreadful, value: Terror}]
Strikes Twice:
  text: "May attack twice in a turn, for the usual AP each."
  effects: [{add: attacks, amount: 1}]
Tireless:
  text: "Has 4 AP a round."
  effects: [{add: action_points, amount: 1}]
Holds the Ring:
  text: "Gives nothing away by being outnumbered."
  effects: [{immune: outnumbering}]
Opens Veins:
  text: "A wound forces a Toughness test, or the victim starts Bleeding."
  effects: [{grant: draws_blood}]
Monstrous:
  text: "+3 Damage Threshold (counted). Ignores Injuries, and cannot be Stunned or choked."
  effects: [{add: damage_threshold, amount: 3}, {immune: injury}, {immune: stunned}, {immune: choked}]
One Good Shot:
  text: "The first shot of a fight adds 2 damage."
  effects: [{add: damage, amount: 2, when: [ranged, first_shot]}]
Mob-Handed:
  text: "+1 damage while an ally is standing."
  effects: [{add: damage, amount: 1, when: [beside_ally]}]
Headlong:
  text: "+2 damage after a Charge."
  effects: [{add: damage, amount: 2, when: [charging]}]
Sure-Footed:
  text: "Cannot be knocked Prone."
  effects: [{immune: prone}]
Goes for the Eyes:
  text: "A melee hit forces an Awareness test, or the victim has no reactions until their turn."
  effects: [{grant: free_stunt, value: Dirty Tricks, when: [melee]}]
Sodden:
  text: "Takes 5 less damage from fire, and never burns."
  effects: [{add: damage_taken, amount: -5, when: [fire]}, {immune: burning}]
Brittle:
  text: "Takes 3 more damage from crushing weapons."
  effects: [{add: damage_taken, amount: 3, when: [crushing]}]
Tanned:
  text: "Takes 2 less damage from missiles."
  effects: [{add: damage_taken, amount: -2, when: [ranged]}]
