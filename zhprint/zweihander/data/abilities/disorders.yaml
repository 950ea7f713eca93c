# What ten Chaos Ranks do to a mind. These are the project's own, and are fiction: none is a real
# illness. Each is as likely as the next.
The Tally:
  source: own
  text: "You must count things: stairs, spoons, the men running at you. You have -3 Initiative, but +10 to Scrutinize (already counted)."
  effects:
    - {add: initiative, amount: -3}
    - {add: test, amount: 10, skills: [Scrutinize]}
Dead Man's Manners:
  source: own
  text: "You died some time ago, and everyone is too polite to mention it. You will not lie still for a healer, who treats you at -20, but you resist Stress without rolling."
  effects:
    - {add: healer_test, amount: -20}
    - {immune: madness, value: Stress}
The Brimming Cup:
  source: own
  text: "Your soul is filled to the brim, and must not be spilt. You cannot Charge or Run, but have +10 to resist stunts."
  effects:
    - {forbid: action, value: Charge}
    - {forbid: action, value: Run}
    - {add: resist, amount: 10}
The Dead Tutor:
  source: own
  text: "Your old schoolmaster stands at your elbow, correcting your grip. Taking aim costs you 1 extra AP, but you may reroll a failed {Folklore} test."
  effects:
    - {add: action_cost, value: Take Aim, amount: 1}
    - {grant: reroll, skills: [Folklore]}
Red Harvest:
  source: own
  text: "The sight of your own blood is a dinner bell. While Seriously or Grievously Wounded, you cannot Dodge or Parry, but deal +2 damage in melee."
  effects:
    - {forbid: defence, value: Dodge, when: [seriously_wounded|grievously_wounded]}
    - {forbid: defence, value: Parry, when: [seriously_wounded|grievously_wounded]}
    - {add: damage, amount: 2, when: [melee, seriously_wounded|grievously_wounded]}
The Unrelieved Watch:
  source: own
  text: "You were told to keep watch until relieved, and nobody has come. You have -2 Peril Threshold, but +10 to Awareness (already counted)."
  effects:
    - {add: peril_threshold, amount: -2}
    - {add: test, amount: 10, skills: [Awareness]}
Gallows Giggle:
  source: own
  text: "You have seen the joke, and it comes back to you in every silence. You must flip to fail {Stealth}, but have +1 Peril Threshold (already counted)."
  effects:
    - {flip: test, value: fail, skills: [Stealth]}
    - {add: peril_threshold, amount: 1}
Provision for the Flood:
  source: own
  text: "The waters are coming, and you will need every cork. You can carry 2 less load (already counted). Once a game, you turn out to have any one thing worth a penny."
  effects:
    - {add: encumbrance_limit, amount: -2}
The Recording Angel:
  source: own
  text: "Someone just behind you is writing it all down. You must flip to fail {Guile}. Whenever you gain Corruption, you gain 1 less, but always at least 1."
  effects:
    - {flip: test, value: fail, skills: [Guile]}
    - {add: corruption_gained, amount: -1}
Your Brother's Face:
  source: own
  text: "Everyone you kill turns out to have the same face. Whenever you kill a person or other humanoid, gain 2 Corruption."
  effects:
    - {add: kill_corruption, amount: 2, when: [foe_humanoid]}
The Trees Are Closer:
  source: own
  text: "They move when you blink. In the countryside, your Willpower tests are at -20, but you have {Navigation+10}, since you know where every trunk stood."
  effects:
    - {add: test, amount: -20, skills: [willpower], when: [in_country]}
    - {add: test, amount: 10, skills: [Navigation], when: [in_country]}
The Sexton's Claim:
  source: own
  text: "The earth has been promised you, and is tired of waiting. Underground, all your tests are at -10, but you always know the shortest way out."
  effects:
    - {add: test, amount: -10, when: [underground]}
The Company of Players:
  source: own
  text: "Every town is the same forty actors in different hats. In a town, your Fellowship tests are at -10. You have +10 to Disguise, having studied their methods (already counted)."
  effects:
    - {add: test, amount: -10, skills: [fellowship], when: [in_town]}
    - {add: test, amount: 10, skills: [Disguise]}
The Rightful Heir:
  source: own
  text: "You were swapped in the cradle, and the throne is yours. You can never stoop to assist with a test, but have +10 to Leadership (already counted)."
  effects:
    - {forbid: assisting}
    - {add: test, amount: 10, skills: [Leadership]}
Drinking for Two:
  source: own
  text: "Something in your belly wants gin. Each day that you do not buy it a shilling's worth, mark two steps of Peril. It takes any poison that you swallow as a treat, leaving you unharmed."
  tags: [drugs]
Paying in Advance:
  source: own
  text: "You do penance nightly for the sins that you expect to commit. You cannot clear your last step of Damage, but have +10 to Resolve (already counted)."
  tags: [torture]
  effects:
    - {set: least_damage, amount: 1}
    - {add: test, amount: 10, skills: [Resolve]}
The Butcher's Eye:
  source: own
  text: "You see everyone marked out in joints, and it shows. You must flip to fail {Charm}, but your bladed weapons deal +1 damage to people and other humanoids."
  tags: [gore]
  effects:
    - {flip: test, value: fail, skills: [Charm]}
    - {add: damage, amount: 1, when: [bladed, foe_humanoid]}
Luck's Bailiff:
  source: own
  text: "All good luck is a loan, and you can hear him on the stairs. Before you spend a Fortune Point, roll 1d6. On a 6, it costs two."
  effects:
    - {grant: cursed_fortune}
Hare's Heart:
  source: own
  text: "You were a hare once, and the hounds have not forgotten. You have -10 to Resolve (already counted), but 3 more yards of Movement when you Charge or Run."
  effects:
    - {add: test, amount: -10, skills: [Resolve]}
    - {add: dash, amount: 3}
The Voice in the Grate:
  source: own
  text: "Fires talk to you, and they are so hungry. To leave one unfed, pass {Resolve} or mark a step of Peril. Once a game, a hearth repeats something that was said beside it."
