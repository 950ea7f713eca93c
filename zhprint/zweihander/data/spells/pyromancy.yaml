Bolt of Flame:
  tradition: Pyromancy
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a struck match"
  expended: true
  harmful: true
  text: "You burn a foe for 1d10+{WB} fire damage. Instead of an Injury, it starts Burning."
  critical_success: "It starts Burning whatever the damage."
  critical_failure: "You freeze solid, and are helpless for {WB} minutes."
  on_success: [{damage: 1d10, plus: willpower, fire: true, injury_becomes: burning}]
  on_critical: [{inflicts: burning}]
  on_backfire: [{inflicts: helpless}]
Cauterize Wound:
  tradition: Pyromancy
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "a smear of honey"
  expended: true
  text: "The person you touch stops Bleeding, and is rid of any infection."
  critical_success: "They also clear a step of Damage."
  critical_failure: "It works, but you start Burning."
  on_success: [{cures: [bleeding]}]
  on_critical: [{damage_steps: -1}]
  on_backfire: [{cures: [bleeding]}, {inflicts: burning, who: source}]
Shimmering Crown:
  tradition: Pyromancy
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a gold coin"
  expended: true
  text: "A crown of candle flames gives you {Intimidate+10} and {Leadership+10}. Whoever would attack you must pass Resolve or ignore you until it ends."
  critical_success: "It lasts three times as long."
  critical_failure: "You take 1d10+{WB} fire damage. Instead of an Injury, you start Burning."
  on_success: [{effects: [{add: test, amount: 10, skills: [Intimidate, Leadership]}, {grant: awe, value: Resolve}]}]
  on_backfire: [{damage: 1d10, plus: willpower, fire: true, injury_becomes: burning}]
Courage Under Fire:
  tradition: Pyromancy
  principle: Lesser
  distance: "self"
  duration: "{6+WB} hours"
  reagent: "a scrap of a famous banner"
  text: "As many as {FB} allies who can see and hear you have +20 on Resolve."
  critical_success: "They also have +6 Initiative."
  critical_failure: "The banner burns. While it lasts, they have -20 on Resolve and -6 Initiative."
  as_many_as: fellowship
  on_success: [{effects: [{add: test, amount: 20, skills: [Resolve]}]}]
  on_critical: [{effects: [{add: initiative, amount: 6}]}]
  on_backfire: [{effects: [{add: test, amount: -20, skills: [Resolve]}, {add: initiative, amount: -6}]}]
Fireproof:
  tradition: Pyromancy
  principle: Lesser
  distance: "touch, one person"
  duration: "{6+WB} minutes"
  reagent: "an iron amulet, hung on them"
  expended: true
  text: "The person you touch has +{WB} Damage Threshold against fire."
  critical_success: "It lasts three times as long."
  critical_failure: "They start Burning."
  on_success: [{effects: [{add: damage_taken, amount: -1, per: willpower, when: [fire]}]}]
  on_backfire: [{inflicts: burning}]
Flaming Sword:
  tradition: Pyromancy
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "the hilt of a master-forged sword"
  text: "You draw a Punishing one-handed blade, as bright as a torch. It strikes and Parries with {Incantation}, for {WB} damage plus a Fury Die. Instead of an Injury, a victim starts Burning."
  critical_success: "It cannot be Dodged or Parried."
  critical_failure: "It flies loose while this lasts. Roll a Chaos Die each turn: on a 1 it attacks you, and on a 6 a random ally."
  on_success: [{weapon: &sword {name: Flaming Sword, qualities: [Punishing]}, effects: [{grant: injury_becomes, value: Burning, when: [conjured]}]}]
  on_critical: [{effects: [{forbid: foe_defence, when: [conjured]}]}]
  on_backfire: [{each_turn: [{chaos_die: {1: [{strikes: self, weapon: *sword}], 6: [{strikes: friend, weapon: *sword}]}}]}]
Cataclysmic Inferno:
  tradition: Pyromancy
  principle: Greater
  distance: "sight, one place"
  duration: "{9+WB} minutes"
  reagent: "a rod of petrified wood"
  harmful: true
  text: "Everyone within 6 yards◊ of a spot takes 3d10+{WB} fire damage, now and each turn they stay, unless they resist with Coordination each time. Instead of an Injury, a victim starts Burning."
  critical_success: "Nobody can resist."
  critical_failure: "The rod breaks, and the fire falls just out of sight, most likely on a village. You gain 9 Corruption."
  resist: Coordination
  # Nobody stays for a second turn of it.
  burst: 6
  on_success: [{damage: 3d10, plus: willpower, fire: true, injury_becomes: burning}]
  on_backfire: [{corruption: 9}]
Dragon's Breath:
  tradition: Pyromancy
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "the hide of a desert creature"
  harmful: true
  text: "Foes in a cone 9 yards◊ long take 3d10+{WB} fire damage, unless they resist with Coordination. Instead of an Injury, a victim starts Burning."
  critical_success: "Nobody can resist."
  critical_failure: "You and everyone within 6 yards◊ of you take 3d10+{WB} fire damage. Instead of an Injury, a victim starts Burning."
  resist: Coordination
  cone: 9
  spares_allies: true
  on_success: [{damage: 3d10, plus: willpower, fire: true, injury_becomes: burning}]
  on_backfire: [{who: everyone, within: 6, damage: 3d10, plus: willpower, fire: true, injury_becomes: burning}]
Meteors of Doom:
  tradition: Pyromancy
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a rod of meteoric iron"
  harmful: true
  text: "As many as {WB} foes take 3d10+{WB} damage, and fall prone unless they resist with Coordination."
  critical_success: "Nobody can resist."
  critical_failure: "The rod breaks. You take 3d10+{WB} damage and fall prone."
  resist: Coordination
  as_many_as: willpower
  on_success: [{damage: 3d10, plus: willpower, inflicts: prone}]
  on_resisted: [{damage: 3d10, plus: willpower}]
  on_backfire: [{damage: 3d10, plus: willpower, inflicts: prone}]
