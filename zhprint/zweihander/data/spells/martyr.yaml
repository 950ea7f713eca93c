Expel Poison:
  tradition: Martyr
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "an adder's blood, for them to drink"
  expended: true
  text: "The person you touch is rid of poison or drink. It works on them once a day."
  critical_success: "They also shed any Corruption that the poison caused."
  critical_failure: "They suffer a second dose of the poison."
Lay on Hands:
  tradition: Martyr
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "your bare hand on their chest"
  text: "The person you touch clears a step of Damage and a step of Peril. It works on them once a day."
  critical_success: "They clear 3 steps of each."
  critical_failure: "They catch a fever: -10 on Brawn and Agility tests until they have had a week in bed◊."
  once_a_day: true
  on_success: [{damage_steps: -1, peril_steps: -1}]
  on_critical: [{damage_steps: -2, peril_steps: -2}]
  on_backfire: [{effects: [{add: test, amount: -10, skills: [brawn, agility]}]}]
Sooth Corruption:
  tradition: Martyr
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} hours"
  reagent: "your own tears"
  text: "The person you touch may spend a Fortune Point to shed 1 Corruption, and be free of any disease, Disorder or poison while this lasts."
  critical_success: "It lasts three times as long."
  critical_failure: "You cannot cast until you do penance, which costs a step of Damage and a step of Peril."
  on_backfire: [{effects: [{forbid: casting}], who: source}]
Compassionate Words:
  tradition: Martyr
  principle: Lesser
  distance: "sight, several people"
  duration: "{6+WB} minutes"
  reagent: "a vial of holy water"
  text: "As many as {FB} allies who can see and hear you have +20 to resist Magick and stunts."
  critical_success: "They are also proof against Stress and Fear, but not Terror."
  critical_failure: "While it lasts they have -20 to resist those, and cannot resist Stress or Fear."
  as_many_as: fellowship
  on_success: [{effects: [{add: resist, amount: 20}, {add: resist_magick, amount: 20}]}]
  on_critical: [{effects: [{immune: madness, value: Stress}, {immune: madness, value: Fear}]}]
  on_backfire: [{effects: [{add: resist, amount: -20}, {add: resist_magick, amount: -20}]}]
Cure Malady:
  tradition: Martyr
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "the usual remedies for the disease"
  expended: true
  text: "The person you touch is cured of a disease. It works on them once a day."
  critical_success: "They also regain any attribute points that it took."
  critical_failure: "They catch a second disease, of the GM's choosing."
Martyrdom:
  tradition: Martyr
  principle: Lesser
  distance: "touch, one person"
  duration: "{6+WB} days"
  reagent: "a lock of their hair"
  expended: true
  text: "However far apart you are, you take the damage and Peril meant for the person you touch."
  critical_success: "You take their Bleeding, infections and Injuries too."
  critical_failure: "While it lasts, you both suffer their damage, Bleeding, infections and Injuries."
  on_success: [{effects: [{grant: harm_passed_on}]}]
  on_backfire: [{effects: [{grant: harm_shared}]}]
Purifying Halo:
  tradition: Martyr
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "an unbroken ring of gold leaf"
  text: "You are proof against Injuries, infection, poison and disease. Undead and unearthly foes have -30 on attacks and stunts against you."
  critical_success: "Such a foe starts Burning when it tries to harm you."
  critical_failure: "You have -30 on every test for {WB} minutes."
  on_success: [{effects: [{immune: injury}, {immune: poison}, {add: foe_attack, amount: -30, when: [foe_supernatural]}]}]
  on_critical: [{on_attacked: [{only: [foe_supernatural], inflicts: burning}]}]
  on_backfire: [{effects: [{add: test, amount: -30}]}]
Resolve Injury:
  tradition: Martyr
  principle: Greater
  distance: "touch, one person"
  duration: "instant"
  reagent: "a honeycomb, for them to eat"
  expended: true
  text: "One Injury of the person you touch is wholly healed. It works on them once a day."
  critical_success: "They also regain any attribute points that it took."
  critical_failure: "They cannot speak for 48 hours."
  once_a_day: true
  on_success: [{heals_injuries: 1}]
  on_backfire: [{inflicts: mute}]
Suppress Affliction:
  tradition: Martyr
  principle: Greater
  distance: "touch, one person"
  duration: "instant"
  reagent: "three vials of holy water, for them to drink"
  expended: true
  text: "The person you touch is cured of one Disorder. It works on them once a day."
  critical_success: "They also regain any attribute points that it took."
  critical_failure: "There is no cure, and the Disorder seizes them at once."
