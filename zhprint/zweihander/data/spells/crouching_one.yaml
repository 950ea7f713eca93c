Knife in the Dark:
  tradition: Crouching One
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "a scorpion's tail"
  harmful: true
  text: "The foe you touch takes 1d10+{WB} damage and cannot move for a turn, unless it resists with Coordination. It can Injure, as a blade does."
  critical_success: "The foe also starts Bleeding."
  critical_failure: "The tail stings you and dissolves. Pass {Toughness} or suffer 2d10+2 physical Peril◊."
  resist: Coordination
  resists_criticals: true
  on_success: [{damage: 1d10, plus: willpower, effects: [{forbid: action_group, value: move}], turns: 1}]
  on_critical: [{inflicts: bleeding}]
  on_backfire: [{unless: Toughness, peril: 2d10+2}]
Spider's Fang:
  tradition: Crouching One
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a spider's head, in your pocket"
  harmful: true
  text: "When you Injure the foe you name, it is also poisoned: it must pass Toughness or suffer 2d10+2 physical Peril◊."
  critical_success: "It cannot Dodge or Parry your attacks."
  critical_failure: "The head bites you and dissolves. Pass {Toughness} or suffer 2d10+2 physical Peril◊."
  on_success: [{marks_foe: true}, {who: source, on_injure: [{only: [marked_foe], unless: Toughness, peril: 2d10+2}]}]
  on_critical: [{who: source, effects: [{forbid: foe_defence, when: [marked_foe]}]}]
  on_backfire: [{unless: Toughness, peril: 2d10+2}]
Stinging Blows:
  tradition: Crouching One
  principle: Petty
  distance: "sight, one person"
  duration: "{3+WB} minutes"
  reagent: "a blackjack, in your off hand"
  harmful: true
  text: "When your melee weapon wounds the foe you name, it has -10 on every test until this ends, unless it resists with Toughness."
  critical_success: "The foe cannot resist."
  critical_failure: "Your Combat tests flip to fail while it lasts."
  critical_instead: true
  on_success: [{marks_foe: true}, {who: source, on_wound: [{only: [marked_foe, melee], unless: Toughness, effects: [{add: test, amount: -10}]}]}]
  on_critical: [{marks_foe: true}, {who: source, on_wound: [{only: [marked_foe, melee], effects: [{add: test, amount: -10}]}]}]
  on_backfire: [{effects: [{flip: test, value: fail, skills: [combat]}]}]
Eternal Damnation:
  tradition: Crouching One
  principle: Lesser
  distance: "touch, one person"
  duration: "forever"
  reagent: "the victim's blood"
  expended: true
  harmful: true
  text: "Someone Slain, whom you touch, can never be brought back."
  critical_success: "It also works on the living, if they have an Injury."
  critical_failure: "For 3 nights, sleep clears your Peril only as far as Imperiled."
Hand of the Murdered God:
  tradition: Crouching One
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a purse of a murderer's finger bones"
  text: "A foe has -20 on attacks and stunts against you, unless it resists with Resolve."
  critical_success: "No foe can resist."
  critical_failure: "You start Bleeding, until it is treated or the prayer runs out."
  critical_instead: true
  on_success: [{on_attacked: [{unless: Resolve, effects: [{add: attack, amount: -20}], turns: 0}]}]
  on_critical: [{effects: [{add: foe_attack, amount: -20}]}]
  on_backfire: [{inflicts: bleeding}]
Lustful Blade:
  tradition: Crouching One
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a master-forged stiletto"
  text: "Your stiletto drips acid. It strikes and Parries with {Incantation}, for {WB} damage plus a Fury Die. Instead of causing an Injury, it clears a step of your Damage."
  critical_success: "It cannot be Dodged or Parried."
  critical_failure: "It flies loose while this lasts. Roll a Chaos Die each turn: on a 1 it attacks you, and on a 6 a random ally."
  on_success: [{weapon: &stiletto {name: Acid Stiletto}, effects: [{grant: injury_heals, when: [conjured]}]}]
  on_critical: [{effects: [{forbid: foe_defence, when: [conjured]}]}]
  on_backfire: [{each_turn: [{chaos_die: {1: [{strikes: self, weapon: *stiletto}], 6: [{strikes: friend, weapon: *stiletto}]}}]}]
Dance of Death:
  tradition: Crouching One
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "the blood of an honest priest"
  expended: true
  harmful: true
  text: "As many as {WB} foes test Resolve. Who passes suffers Terror. Who fails takes 3d10 damage plus its own Brawn Bonus, then dances on the spot for 3 minutes and cannot Dodge, Parry or Counterspell."
  critical_success: "They all fail."
  critical_failure: "You dance, helpless, for 72 hours, then take a Moderate, a Serious and a Grievous Injury."
  resist: Resolve
  as_many_as: willpower
  on_success: [{damage: 3d10, plus_their: brawn, effects: [{forbid: defence}, {forbid: action_group, value: move}]}]
  on_resisted: [{madness: Terror, untested: true}]
  on_backfire: [{inflicts: helpless}]
Murderous Demand:
  tradition: Crouching One
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "the blood of another priest, a corrupt one"
  expended: true
  text: "A foe is Slain when your melee weapon Injures it, or hits for 12 damage or more. Any that it hits and spares start Bleeding."
  critical_success: "A hit for 9 damage is enough."
  critical_failure: "You start Bleeding and have -9 Damage Threshold. While it lasts, any Injury leaves you Slain."
  on_success: [{effects: [{grant: injury_becomes, value: Slain, when: [melee]}, {grant: slays_at, amount: 12, when: [melee]}], on_wound: [{only: [melee], inflicts: bleeding}]}]
  on_critical: [{effects: [{grant: slays_at, amount: 9, when: [melee]}]}]
  on_backfire: [{inflicts: bleeding, effects: [{add: damage_threshold, amount: -9}, {grant: fatal_injuries}]}]
Terrifying Attacks:
  tradition: Crouching One
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a priest's shrunken head, worn at the neck"
  tags: [gore]
  text: "Each time your melee weapon wounds a foe, it suffers Terror."
  critical_success: "If that costs it a step of Peril, it is also helpless."
  critical_failure: "While it lasts you drop a step of Peril each turn, down to Incapacitated."
  on_success: [{on_wound: [{only: [melee], madness: Terror, untested: true}]}]
  on_critical: [{on_wound: [{only: [melee, imperiled], inflicts: helpless}]}]
  on_backfire: [{each_turn: [{peril_steps: 1}]}]
