# The rules of a solo book. All of them are the project's own.

harms:
  strain: {named: Peril, peril: 1}
  ordeal: {named: much Peril, peril: 2}
  fright: {named: a fright, peril: 1, corruption: 2, resolve: true}
  knock: {named: a wound, damage: 1d6+6}
  hurt: {named: a bad wound, damage: 2d6+9}
  shame: {named: Corruption, corruption: 3}
boons:
  rest: {named: rest, peril: 2}
  mend: {named: healing, damage: 1}
  luck: {named: Fortune, fortune: 1}
  grace: {named: a clearer conscience, corruption: 2}
  draught: {named: a dose for wounds, dose: damage}
  salts: {named: a dose for Peril, dose: peril}
# On every number, with each box of Peril marked. Peril with no box to go in is Damage.
peril_penalties: [0, -10, -10, -20]
# For each word that helps a test.
help_bonus: 20
# On the skills that a named thing helps.
thing_bonus: 10
# How many of a hero's skills count as their best.
best_skills: 4
# No printed number is outside these.
least_number: 10
most_number: 90
# On every test, for each tier after the first: the famous are sent harder errands.
tier_penalty: -5

# Fights. On every attack, whoever makes it.
aim: 10
# The chance to hit, and to be hit, as percentages of a plain attack's. Whoever runs, or uses the
# ground, is as open as one who presses.
press: {hits: 135, blows: 150}
guard: {hits: 50, blows: 55}
# What the foe does, for each face of a die.
moves: [commits, commits, fights, fights, fights, falters]
# The boxes that using the ground ticks.
ground_boxes: 2
# A fight that goes past this round may cost a box of a track.
long_fight: 5
# A foe is made stronger or weaker until an ordinary fighter, unhurt and only attacking, has these odds.
dangers:
  easy: {boxes: 2, odds: 92}
  fair: {boxes: 3, odds: 75}
  hard: {boxes: 3, odds: 55}

rewards: {triumph: 200, bitter: 150, ruin: 100}
