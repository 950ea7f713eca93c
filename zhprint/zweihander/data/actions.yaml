# What Action Points buy. In `text`, {amount} prints the action's own number,
# and {distance} that many times the mover's Movement.
# A stunt's attacker tests the best of `skills`; the foe resists with `resist`.
Hustle: {group: move, ap: 1, amount: 1, basic: true, text: "Move {distance}."}
Charge: {group: move, ap: 2, amount: 2, most: 1, basic: true, text: "Move {distance}; +{most} Fury Die."}
Run: {group: move, ap: 3, amount: 3, guard: 3, basic: true, text: "Move {distance}; threshold +{guard}."}
Maneuver: {group: move, ap: 2, amount: 1, basic: true, text: "Step clear without being struck."}
Get Up: {group: move, ap: 2, text: "Stand, mount or board."}
Take Cover: {group: move, ap: 1, guard: 3, most: 3, text: "Threshold +{guard} a grade: low, medium, high."}
Melee Attack: {group: attack, ap: 1, text: "One attack a turn. Can be Parried."}
Ranged Attack: {group: attack, ap: 1, text: "Loaded, and not engaged. Can be Dodged."}
Cast Magick: {group: attack, ap: 0, cost: "1–3", text: "Petty, Lesser or Greater."}
Called Shot: {group: attack, ap: 2, basic: true, text: "An attack with no Dodge or Parry."}
Chokehold: {group: stunt, ap: 1, skills: [Athletics], resist: Athletics, inflicts: choked, dice: 1d10, text: "{dice}+{BB} Peril each turn held."}
Dirty Tricks: {group: stunt, ap: 1, skills: [Guile], resist: Awareness, inflicts: tricked, basic: true, text: "no reactions until their turn."}
Disarm: {group: stunt, ap: 1, skills: [Coordination], resist: Coordination, inflicts: disarmed, basic: true, text: "they drop their weapon."}
Knockout!: {group: stunt, ap: 1, skills: [Athletics], inflicts: knocked_out, dice: 2d10, text: "a Defenseless foe is out for {BB} turns; {dice}+{BB} Peril."}
Splinter Shield: {group: stunt, ap: 1, resist: Toughness, inflicts: splintered, text: "their shield is Ruined."}
Stunning Blow: {group: stunt, ap: 1, amount: 1, skills: [Athletics], resist: Toughness, inflicts: stunned, basic: true, text: "{amount} AP fewer until they resist."}
Takedown: {group: stunt, ap: 1, skills: [Athletics, Coordination], resist: Coordination, inflicts: prone, basic: true, text: "they fall, and are hit harder until they Get Up."}
Take Aim: {group: special, ap: 1, cost: "1–2", amount: 10, most: 2, basic: true, text: "+{amount} to hit for each AP. Not for spells."}
Load: {group: special, ap: 0, cost: "1–4", text: "The weapon's Load."}
Channel Power: {group: special, ap: 1, text: "Ease a spell, and risk Chaos."}
Inspiring Words: {group: special, ap: 1, amount: 1, skills: [Leadership], basic: true, text: "+{amount} to both thresholds for up to {FB} of your allies. Once a fight."}
Litany of Hatred: {group: special, ap: 1, amount: 1, skills: [Intimidate], basic: true, text: "−{amount} to both thresholds for up to {FB} of your foes. Once a fight."}
Subdue: {group: special, ap: 1, text: "Your melee hit neither injures nor kills."}
Pick Up: {group: special, ap: 1, source: own, text: "Recover a dropped weapon. Drawing one is free."}
Wait: {group: special, ap: 0, text: "Act lower on the ladder."}
Parry: {group: reaction, ap: 1, text: "Melee skill: stop a melee hit."}
Dodge: {group: reaction, ap: 1, text: "Coordination: stop a ranged hit."}
Counterspell: {group: reaction, ap: 1, text: "Incantation: stop a spell, if you know Dispel Magick."}
Opportunity Attack: {group: reaction, ap: 0, text: "Strike a foe who leaves you, unless by Maneuver."}
Resist: {group: reaction, ap: 0, text: "Test against a stunt or spell."}
