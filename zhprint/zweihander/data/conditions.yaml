# States that someone can be put in. One with effects lasts for the scene; the engine ends the rest.
Bleeding: {text: "After an Injury without armour. It costs a bandage; the GM says how soon."}
Blind: {source: own, text: "Attacks and Perception tests flip to fail. No casting.", effects: [{flip: attack, value: fail}, {flip: test, value: fail, skills: [perception]}, {forbid: sight}]}
Burning: {source: own, text: "Takes {burning_damage} damage each turn, then tests Coordination to put it out."}
Choked: {source: own, text: "Cannot act until they resist, at the start of a turn."}
Cowed: {text: "Both thresholds are lower, after a Litany of Hatred."}
Deaf: {source: own, text: "Eavesdrop flips to fail.", effects: [{flip: test, value: fail, skills: [Eavesdrop]}]}
Defenseless: {text: "No Dodge, Parry, Counterspell or Opportunity Attack."}
Disarmed: {text: "The weapon in hand is dropped."}
Helpless: {source: own, text: "Out of the fight, and at anyone's mercy."}
Incapacitated: {source: own, text: "Awake, but fails every test."}
Inspired: {text: "Both thresholds are higher, after Inspiring Words."}
Knocked out: {text: "Helpless until they come round."}
Mute: {text: "No speech, so no casting.", effects: [{forbid: speech}]}
Prone: {source: own, text: "Melee hits on them add {prone_fury_dice} Fury Die. They must Get Up to move."}
Ruined armor: {text: "It adds nothing to the threshold.", effects: [{forbid: armor_protection}]}
Ruined weapon: {text: "It deals 3 less damage.", effects: [{add: damage, amount: -3}]}
Slain: {text: "Dead, unless a Fate Point is spent."}
Splintered: {text: "The shield is Ruined, and cannot Parry.", effects: [{forbid: shields}]}
Stunned: {text: "1 AP fewer, until they pass Toughness as a turn ends."}
Tricked: {text: "Defenseless until their turn."}
Unconscious: {text: "Out of the fight."}
