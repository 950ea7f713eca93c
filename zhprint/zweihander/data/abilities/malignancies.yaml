# What black Magick does to a body. These are the project's own. Each is as likely as the next.
Tallow Flesh:
  source: own
  text: "You are turning to candle wax, and keep thumbprints. You have -1 Damage Threshold (already counted), but never suffer Bleeding."
  effects:
    - {add: damage_threshold, amount: -1}
    - {immune: bleeding}
Elm Bark:
  source: own
  text: "Bark has closed over your back and knees. You have -2 Movement, but +1 Damage Threshold (already counted)."
  effects:
    - {add: movement, amount: -2}
    - {add: damage_threshold, amount: 1}
The Spare Mouth:
  source: own
  text: "A mouth under your collarbone mutters what you really think. You must flip to fail {Guile}, but have +10 to Counterspell, as it joins in."
  effects:
    - {flip: test, value: fail, skills: [Guile]}
    - {add: counterspell, amount: 10}
Goat's Eyes:
  source: own
  text: "Your pupils have turned sideways. You have -10 to Charm (already counted), but foes gain nothing by outnumbering you."
  effects:
    - {add: test, amount: -10, skills: [Charm]}
    - {immune: outnumbering}
Heron's Knees:
  source: own
  text: "Your knees bend the other way. It costs you 1 extra AP to Maneuver and you must flip to fail {Ride}, but you have +1 Movement (already counted)."
  effects:
    - {add: action_cost, value: Maneuver, amount: 1}
    - {flip: test, value: fail, skills: [Ride]}
    - {add: movement, amount: 1}
Ink for Blood:
  source: own
  text: "You bleed good black ink, and no healer was trained for it. Heal tests to treat you are at -20, but no poison affects you."
  effects:
    - {add: healer_test, amount: -20}
    - {immune: poison}
A Court of Flies:
  source: own
  text: "Flies attend you in all weathers. You must flip to fail {Stealth}, but ranged attacks against you are at -5."
  effects:
    - {flip: test, value: fail, skills: [Stealth]}
    - {add: foe_attack, amount: -5, when: [ranged]}
Hollow Bones:
  source: own
  text: "You weigh as much as a goose, and whistle in a wind. You can carry 3 less load (already counted), but no fall of under ten yards hurts you."
  effects:
    - {add: encumbrance_limit, amount: -3}
The Crab's Hand:
  source: own
  text: "Your off hand has hardened into a claw. You cannot use two-handed weapons, but your Chokehold deals an extra 1d10 Peril."
  effects:
    - {forbid: two_handed_weapons}
    - {dice: choke, amount: 1}
Gills:
  source: own
  text: "You breathe water through slits in your neck, and air with less and less pleasure. Whenever you suffer physical Peril, mark an extra step."
  effects:
    - {add: peril_steps, amount: 1, when: [physical]}
The Unfinished Twin:
  source: own
  text: "A small face is coming through between your shoulders. It cries at night, so you have -2 Peril Threshold, and shrieks at danger, so you have +2 Initiative (already counted)."
  tags: [gore]
  effects:
    - {add: peril_threshold, amount: -2}
    - {add: initiative, amount: 2}
Window Skin:
  source: own
  text: "Your skin has gone clear, and people can watch your supper. Your Fellowship tests are at -10 (already counted), but Heal tests to treat you are at +20."
  tags: [gore]
  effects:
    - {add: test, amount: -10, skills: [fellowship]}
    - {add: healer_test, amount: 20}
The Slow Heart:
  source: own
  text: "Your heart beats on the hour. You have -3 Initiative (already counted), but can pass for a corpse whenever you lie still."
  effects:
    - {add: initiative, amount: -3}
Antlers:
  source: own
  text: "You grow a new pair each spring, and no hood will hide them. You must flip to fail {Disguise}, but deal +2 damage in melee when you Charge."
  effects:
    - {flip: test, value: fail, skills: [Disguise]}
    - {add: damage, amount: 2, when: [melee, charging]}
Wolf's Reek:
  source: own
  text: "Every animal knows what you smell of. You must flip to fail {Handle Animal}, {Ride} and {Drive}, but have +10 to Intimidate (already counted)."
  effects:
    - {flip: test, value: fail, skills: [Handle Animal, Ride, Drive]}
    - {add: test, amount: 10, skills: [Intimidate]}
The Leak:
  source: own
  text: "There is a hole in your side, and a draught blows out of it. Roll an extra Chaos Die whenever you cast. You have +5 to Incantation (already counted)."
  effects:
    - {dice: casting, amount: 1}
    - {add: test, amount: 5, skills: [Incantation]}
Rootbound:
  source: own
  text: "White roots grope out of your boots whenever you stand still. You cannot Run, but nothing can knock you off your feet."
  effects:
    - {forbid: action, value: Run}
    - {immune: prone}
Moth's Feelers:
  source: own
  text: "Your eyes have clouded and your brows have feathered. Your ranged weapons reach 3 yards less, but you have +10 to Eavesdrop (already counted)."
  effects:
    - {add: distance, amount: -3}
    - {add: test, amount: 10, skills: [Eavesdrop]}
Teeth in the Wound:
  source: own
  text: "Your cuts grow teeth before they close. Your Injuries take 5 days longer to mend, but you never suffer Bleeding: they clench."
  tags: [gore]
  effects:
    - {add: recuperation, amount: 5}
    - {immune: bleeding}
A Shadow Given Notice:
  source: own
  text: "Your shadow has left you for someone else. Anyone who notices in good light treats you as a witch, and your Fellowship tests with them flip to fail. In poor light, you have {Stealth+10}."
