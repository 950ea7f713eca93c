Vengeful Wrath:
  tradition: Steward
  principle: Petty
  distance: "touch, one weapon"
  duration: "instant"
  reagent: "a whetstone"
  expended: true
  text: "The next hit with the weapon you touch ignores armour, and all else that adds to the foe's Damage Threshold."
  critical_success: "That hit is also Vicious."
  critical_failure: "The next weapon to hit you ignores your armour, and is Vicious."
Voice of the Legion:
  tradition: Steward
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a trumpet shaped like an eagle"
  text: "Every ally in sight hears you clearly, and you have {Leadership+10}."
  critical_success: "It lasts three times as long."
  critical_failure: "Everyone in earshot suffers 1d10+1 mental Peril."
Warrior's Blessing:
  tradition: Steward
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "a pebble carved with an eagle's eye"
  expended: true
  text: "The person you touch goes to the top of the Initiative Ladder, and may take their turn at once. It works on them once a day."
  critical_success: "You keep the pebble."
  critical_failure: "They go to the foot of the ladder, and miss a turn."
Blitzkrieg:
  tradition: Steward
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a charm shaped like a thunderbolt"
  text: "You make a melee Opportunity Attack at once. After that, your one attack a turn costs no AP in melee, even as a Called Shot."
  critical_success: "You may attack twice a turn, both free."
  critical_failure: "You suffer 2d10+2 physical Peril."
Commander's Vision:
  tradition: Steward
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  concentration: true
  reagent: "a gold-rimmed monocle, worn"
  text: "You look down on any open place you have been, within {WB} miles, and can cast as if you saw it. You have {Warfare+20}."
  critical_success: "It lasts three times as long."
  critical_failure: "The monocle breaks. You are Blind for 48 hours, and fail every test that needs sight."
Praise the Light:
  tradition: Steward
  principle: Lesser
  distance: "sight, several people"
  duration: "until the fight ends"
  reagent: "your face to the enemy as allies draw"
  text: "As many as {FB} allies who can see and hear you add their Order Ranks to Initiative, if they have more Order than Chaos Ranks."
  critical_success: "They are also proof against Stress, Fear and Intimidate."
  critical_failure: "Each takes their Chaos Ranks from Initiative instead."
Blazing Retribution:
  tradition: Steward
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a written anathema"
  expended: true
  harmful: true
  text: "As many as {WB} foes suffer 3d10+{WB} physical Peril, and have 1 AP fewer next turn unless they resist with Resolve."
  critical_success: "They cannot resist, and they start Burning."
  critical_failure: "You suffer 3d10+{WB} physical Peril, have 1 AP fewer next turn and start Burning."
  resist: Resolve
His Great Blessing:
  tradition: Steward
  principle: Greater
  distance: "sight, several people"
  duration: "{9+WB} minutes"
  concentration: true
  reagent: "an eagle banner"
  text: "As many as {FB} allies in sight have +9 Damage Threshold."
  critical_success: "It lasts three times as long."
  critical_failure: "The banner is torn to rags. As many as {FB} allies who see it suffer Terror."
Mask of Terror:
  tradition: Steward
  principle: Greater
  distance: "self"
  duration: "{9+WB} minutes"
  reagent: "a copper mask, worn"
  text: "Before each attack or stunt against you, the foe tests Resolve against Terror."
  critical_success: "It suffers Terror with no test."
  critical_failure: "You gain 9 Corruption."
