Blinding Gaze:
  tradition: Luminescence
  principle: Petty
  distance: "sight, one person"
  duration: "instant"
  reagent: "a monocle"
  expended: true
  harmful: true
  text: "A foe suffers 1d10+{WB} physical Peril and cannot Dodge, Parry or Counterspell for a turn, unless it resists with Awareness."
  critical_success: "It is also Defenseless for that turn."
  critical_failure: "The glare catches an ally instead. The GM decides which."
  resist: Awareness
Cleansing Light:
  tradition: Luminescence
  principle: Petty
  distance: "touch, one object or person"
  duration: "instant"
  reagent: "a piece of soapstone"
  expended: true
  text: "What you touch is left spotless and sweet-smelling. Spoiled food and water taste fresh."
  critical_success: "You may clean as many as {WB} things or people."
  critical_failure: "It is left filthy and reeking, and you suffer 1d10+1 physical Peril."
Coruscating Mantle:
  tradition: Luminescence
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a costly velvet mantle, worn"
  text: "Ranged weapons roll no Fury Dice against you, unless they are Magickal. You shine too brightly to use Stealth."
  critical_success: "Ranged weapons always miss you."
  critical_failure: "The mantle blows away, and is never found."
Medicament of the Mind:
  tradition: Luminescence
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "a bead of clear glass"
  expended: true
  text: "The person you touch clears 2 steps of Peril. It works on them once a day."
  critical_success: "They clear 3 steps."
  critical_failure: "They suffer 2d10+2 physical Peril."
Purification:
  tradition: Luminescence
  principle: Lesser
  distance: "touch, one person"
  duration: "instant"
  reagent: "a poultice of aloe"
  expended: true
  text: "The person you touch is rid of poison and drink, and any disease of theirs is held off for the day. It works on them once a day."
  critical_success: "The disease is held off for 6 days."
  critical_failure: "They suffer 2d10+2 physical Peril."
Radiant Shield:
  tradition: Luminescence
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a glass globe"
  text: "You have 2 extra AP each turn, only to Dodge, Parry or Counterspell. You Dodge and Parry with {Incantation}."
  critical_success: "An attack that you stop also rebounds, and hits the attacker without a roll."
  critical_failure: "The globe bursts. Everyone within 3 yards◊ of you is Defenseless while it lasts, unless they resist with Awareness."
Banishment:
  tradition: Luminescence
  principle: Greater
  distance: "sight, one person"
  duration: "instant"
  reagent: "the creature's true name, spoken"
  harmful: true
  text: "You drive a demon out of the world, unless it resists with Resolve. Or you drive a spirit out of its host, and it can take no other for 9 days."
  critical_success: "It cannot resist."
  critical_failure: "It stays, and a lesser one arrives at your elbow."
  resist: Resolve
Pillar of Brilliance:
  tradition: Luminescence
  principle: Greater
  distance: "sight, one place"
  duration: "instant"
  reagent: "a diamond"
  harmful: true
  text: "Everyone within 6 yards◊ of a spot suffers 3d10+{WB} physical Peril and cannot Dodge, Parry or Counterspell for a turn, unless they resist with Awareness."
  critical_success: "Your foes are also Defenseless for that turn."
  critical_failure: "Every light within 6 yards◊ of you goes out. Anyone there with more Chaos than Order Ranks gains 9 Corruption."
  resist: Awareness
Scintillating Explosion:
  tradition: Luminescence
  principle: Greater
  distance: "sight, one place"
  duration: "{9+WB} minutes"
  reagent: "a costly mirror"
  harmful: true
  text: "All within 6 yards◊ of a spot test Awareness each turn. Who fails has -30 on Agility and Combat tests and -9 Movement (1 at least). Who passes suffers 3d10+{WB} physical Peril and cannot Dodge, Parry or Counterspell."
  critical_success: "Nobody tests, and all suffer both."
  critical_failure: "The mirror breaks, and you cannot cast for 72 hours."
  resist: Awareness
