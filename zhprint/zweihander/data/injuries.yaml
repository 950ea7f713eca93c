# An Injury's effects last until it has healed. The names, order and effects are the game's;
# the ranges above 58 follow its other twelve-row tables, and are unconfirmed, so they are marked as our own.
Moderate:
  source: confirmed
  rows:
    1-8: {name: "Fortune's Mercy", harmless: true, text: "No Injury after all."}
    9-16: {name: Black Eye, text: "Tests of sight flip to fail.", consequences: [{effects: [{flip: test, value: fail, skills: [Awareness, Scrutinize]}]}]}
    17-25: {name: Bruised Ribs, text: "Encumbrance Limit −3.", consequences: [{effects: [{add: encumbrance_limit, amount: -3}]}]}
    26-33: {name: Dislocated Shoulder, text: "1 AP fewer each round.", consequences: [{effects: [{add: action_points, amount: -1}]}]}
    34-41: {name: Hyperextended Elbow, text: "Ranged attacks flip to fail.", consequences: [{effects: [{flip: attack, value: fail, when: [ranged]}]}]}
    42-49: {name: Jammed Finger, text: "Drop your weapon; melee attacks flip to fail.", consequences: [{inflicts: disarmed, effects: [{flip: attack, value: fail, when: [melee]}]}]}
    50-58: {name: Pulled Muscle, text: "Brawn tests flip to fail.", consequences: [{effects: [{flip: test, value: fail, skills: [brawn]}]}]}
    59-67: {name: Rattled Brain, source: own, text: "Initiative −3.", consequences: [{effects: [{add: initiative, amount: -3}]}]}
    68-76: {name: Sprained Wrist, source: own, text: "Your main hand can hold nothing.", consequences: [{effects: [{forbid: main_hand}, {forbid: two_handed_weapons}, {forbid: shields}]}]}
    77-85: {name: Strained Groin, source: own, text: "No Charge, Run or Maneuver.", consequences: [{effects: [{forbid: action, value: Charge}, {forbid: action, value: Run}, {forbid: action, value: Maneuver}]}]}
    86-92: {name: Twisted Ankle, source: own, text: "Movement −3.", consequences: [{effects: [{add: movement, amount: -3}]}]}
    93-100: {name: Worse, source: own, roll_on: Serious, text: "Roll a Serious Injury."}
Serious:
  source: confirmed
  rows:
    1-8: {name: "Fortune's Mercy", harmless: true, text: "No Injury after all."}
    9-16: {name: Broken Rib, text: "Armour Ruined; no ranks in Combat, Brawn or Agility skills.", consequences: [{inflicts: ruined_armor, effects: [{forbid: ranks, skills: [combat, brawn, agility]}]}]}
    17-25: {name: Busted Kneecap, text: "A failed Brawn or Agility test costs 2d10+2 Peril.", consequences: [{effects: [{grant: painful_failure, value: 2d10+2, skills: [brawn, agility]}]}]}
    26-33: {name: Fractured Larynx, text: "It takes a Scrutinize test to speak clearly.", consequences: [{effects: [{forbid: speech, value: Scrutinize}]}]}
    34-41: {name: Head Trauma, text: "No special actions, such as Take Aim or Load.", consequences: [{effects: [{forbid: action_group, value: special}]}]}
    42-49: {name: Minor Concussion, text: "You are Incapacitated.", consequences: [{inflicts: incapacitated}]}
    50-58: {name: Shell Shock, text: "You roll no Fury Dice.", consequences: [{effects: [{forbid: fury}]}]}
    59-67: {name: Skull Fracture, source: own, text: "Every test flips to fail.", consequences: [{effects: [{flip: test, value: fail}]}]}
    68-76: {name: Stress Fracture, source: own, text: "No Dodge, Parry or Counterspell.", consequences: [{effects: [{forbid: defence}]}]}
    77-85: {name: Temporary Paralysis, source: own, text: "You fall Prone and cannot move.", consequences: [{inflicts: prone, effects: [{forbid: action_group, value: move}]}]}
    86-92: {name: Torn Shoulder, source: own, text: "Your weapon is Ruined; 2 AP fewer each round.", consequences: [{inflicts: ruined_weapon, effects: [{add: action_points, amount: -2}]}]}
    93-100: {name: Worse, source: own, roll_on: Grievous, text: "Roll a Grievous Injury."}
Grievous:
  source: confirmed
  rows:
    1-8: {name: "Fortune's Mercy", harmless: true, text: "No Injury after all."}
    9-16: {name: Butchered Leg, text: "You cannot move.", consequences: [{effects: [{forbid: action_group, value: move}]}]}
    17-25: {name: Cerebral Contusion, text: "You fall unconscious.", consequences: [{inflicts: unconscious}]}
    26-33: {name: Detached Ear, text: "You are deaf.", consequences: [{effects: [{flip: test, value: fail, skills: [Eavesdrop]}]}]}
    34-41: {name: Maimed Foot, text: "No weapon of Encumbrance 2 or more.", consequences: [{effects: [{forbid: heavy_weapons, amount: 2}]}]}
    42-49: {name: Mangled Organ, text: "You are Incapacitated.", consequences: [{inflicts: incapacitated}]}
    50-58: {name: Mutilated Hand, text: "Your main hand is useless.", consequences: [{effects: [{forbid: main_hand}, {forbid: two_handed_weapons}, {forbid: shields}]}]}
    59-67: {name: Mutilated Nose, source: own, text: "You cannot smell."}
    68-76: {name: Punctured Lung, source: own, text: "You fall unconscious.", consequences: [{inflicts: unconscious}]}
    77-85: {name: Splintered Elbow, source: own, text: "One arm is useless.", consequences: [{effects: [{forbid: two_handed_weapons}, {forbid: shields}]}]}
    86-92: {name: Vitreous Hemorrhage, source: own, text: "You are blind.", consequences: [{effects: [{flip: attack, value: fail}, {flip: test, value: fail, skills: [perception]}, {forbid: sight}]}]}
    93-100: {name: Severed Artery, source: own, text: "You are Slain.", consequences: [{inflicts: slain}]}
