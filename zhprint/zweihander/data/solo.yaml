# The rules and oracles of solo play. All of it is the project's own.
clock: 7
aid_bonus: 10
# A culprit who is cornered is this much harder to talk down.
cornered: -10
# Ticked for wronging an innocent. It turns a triumph bitter.
stain: STAIN
# Steps of Peril that pass once an entry is over, for someone who is Incapacitated.
second_wind: 2
rewards: {triumph: 200, bitter: 150, ruin: 100}
costs:
  strain: {peril: 2d10+2}
  fright: {madness: Stress}
  hurt: {damage: 2d10+3}
  shame: {corruption: 2}
  rest: {peril_steps: -1}
  mend: {damage_steps: -1}
# Who backs up a lone foe against a whole party, where a plot names nobody.
hirelings:
  foe: Press Ganger
  name: hireling
  plural: hirelings
  text: "The noise brings {allies}, paid in advance and not told much."

# The answer is yes on a d100 at or under this.
likelihoods: {Almost certain: 90, Likely: 70, Even: 50, Unlikely: 30, Hardly: 10}
events:
  - "Someone you trusted is seen in bad company."
  - "A debt is called in, by a stranger who bought it."
  - "The way back is shut."
  - "You are taken for somebody else."
  - "The weather turns, and drives everyone under one roof."
  - "A thing that you carry is recognised."
  - "An official arrives, with a list."
  - "A witness changes their story."
  - "Your Dooming shows itself, in a small way."
  - "An enemy asks for help, and means it."
  - "There is a fire, and not enough buckets."
  - "Somebody has been here first."
  - "A kindness you did comes back at the wrong moment."
  - "The price has doubled since morning."
  - "A bell rings that has no business to."
  - "The dead leave a message."
  - "A crowd gathers, and wants someone to blame."
  - "An animal refuses to go on."
  - "You find what you wanted, broken."
  - "Nothing happens, and it was meant to."
deeds: [hide, betray, bury, borrow, inherit, mend, follow, confess, hoard, accuse, ransom, forge, guard, abandon, summon, mourn, smuggle, pardon, measure, wake]
themes: [a debt, a door, an heir, the harvest, an oath, a letter, the river, a grave, hunger, a feast, the law, a relic, a fever, a boundary, a name, the old road, a rival, silver, winter, a stranger]
