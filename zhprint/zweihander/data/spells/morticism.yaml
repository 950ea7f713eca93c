Bereavement:
  tradition: Morticism
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "a flower from a grave"
  expended: true
  text: "You lift the Stress, Fear or Terror of a mourner's loss, and its Corruption. A Disorder that it caused is quiet for a week. It works on them once a week."
  critical_success: "They also get a Fortune Point of their own."
  critical_failure: "The party loses a Fortune Point. If there is none, you gain 3 Corruption."
Harvester of Souls:
  tradition: Morticism
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a farm scythe, in both hands"
  text: "Your scythe is a Powerful two-handed weapon. It strikes and Parries with {Incantation}, for {WB} damage plus a Fury Die. Its Injuries become Bleeding."
  critical_success: "It cannot be Dodged or Parried."
  critical_failure: "It flies loose while this lasts. Roll a Chaos Die each turn: on a 1 it attacks you, and on a 6 a random ally."
  on_success: [{weapon: &scythe {name: Scythe, hands: two, qualities: [Powerful]}, effects: [{grant: injury_becomes, value: Bleeding, when: [conjured]}]}]
  on_critical: [{effects: [{forbid: foe_defence, when: [conjured]}]}]
  on_backfire: [{each_turn: [{chaos_die: {1: [{strikes: self, weapon: *scythe}], 6: [{strikes: friend, weapon: *scythe}]}}]}]
Swift Passage:
  tradition: Morticism
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "two brass pennies"
  expended: true
  harmful: true
  text: "Someone you touch who has a Grievous Injury is Slain, unless they resist with Coordination."
  critical_success: "They cannot resist."
  critical_failure: "You start Burning."
  resist: Coordination
  only: [grievously_injured]
  on_success: [{inflicts: slain}]
  on_backfire: [{inflicts: burning}]
Dearly Departed:
  tradition: Morticism
  principle: Lesser
  distance: "self, at a haunt or grave or beside its kin"
  duration: "until it has answered"
  reagent: "a spirit board, two sitters and the spirit's true name"
  text: "You ask a restless spirit as many as {WB} questions. It knocks once for yes and twice for no, and does not lie."
  critical_success: "You may ask {3*WB} questions."
  critical_failure: "The board splits, and every sitter suffers Fear."
  on_backfire: [{madness: Fear, untested: true}]
Grave Ward:
  tradition: Morticism
  principle: Lesser
  distance: "touch, one grave"
  duration: "forever"
  reagent: "a vial of holy water"
  expended: true
  harmful: true
  text: "Whoever robs or defiles this grave has -20 on Brawn, Agility and Perception tests, until they put everything back and mend it."
  critical_success: "The penalty is -30."
  critical_failure: "You test Resolve against Fear, now and each morning for 6 days."
  on_backfire: [{madness: Fear}]
Wither Limb:
  tradition: Morticism
  principle: Lesser
  distance: "sight, one person"
  duration: "{6+WB} minutes"
  reagent: "a splinter from a ghost's coffin"
  expended: true
  harmful: true
  text: "You wither one of a foe's limbs, without damage. An arm can hold nothing; a leg leaves it prone and unable to rise◊."
  critical_success: "All its limbs wither, and it is helpless."
  critical_failure: "You lie stiff and helpless while it lasts."
  # The engine takes a leg.
  on_success: [{inflicts: prone, effects: [{forbid: action_group, value: move}]}]
  on_critical: [{inflicts: helpless}]
  on_backfire: [{inflicts: helpless}]
At the Threshold:
  tradition: Morticism
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a sip of embalming fluid for each ally"
  expended: true
  text: "As many as {WB} allies may ignore any damage that would leave them Slain, and the Injuries that come with it."
  critical_success: "It lasts three times as long."
  critical_failure: "Each of them suffers 3d10+3 mental Peril and gains 9 Corruption."
  as_many_as: willpower
  on_success: [{effects: [{immune: fatal_damage}]}]
  on_backfire: [{peril: 3d10+3, mental: true, corruption: 9}]
Banish Undead:
  tradition: Morticism
  principle: Greater
  distance: "sight, one place"
  duration: "instant"
  reagent: "the bottled breath of another who is holy"
  expended: true
  harmful: true
  text: "Every undead or unearthly creature within 6 yards◊ of a spot takes 3d10+{WB} damage and falls prone."
  critical_success: "They are Slain outright."
  critical_failure: "They are Unharmed again, and free of every hostile spell and stunt."
  burst: 6
  only: [foe_supernatural]
  critical_instead: true
  on_success: [{damage: 3d10, plus: willpower, inflicts: prone}]
  on_critical: [{inflicts: slain}]
  backfires_on_foes: true
  on_backfire: [{damage_steps: -4, dispels: true, cures: [prone, stunned, choked, tricked]}]
Death's Embrace:
  tradition: Morticism
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "a costly ruby, at your lips"
  harmful: true
  text: "Foes in a cone 9 yards◊ long take 3d10+{WB} damage, ignoring armour, unless they resist with Coordination. If it causes an Injury, they are Slain."
  critical_success: "Nobody can resist."
  critical_failure: "The ruby shatters, and you take a Grievous Injury."
  resist: Coordination
  cone: 9
  spares_allies: true
  on_success: [{damage: 3d10, plus: willpower, ignores_armor: true, injury_becomes: slain}]
  on_backfire: [{injury: Grievous}]
