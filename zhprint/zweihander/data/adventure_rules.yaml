# The rules for running a plot. All of them are the project's own.

# What a failure can cost, besides a step of the clock or of an alarm.
harms:
  strain: {peril: 1d10+1}
  ordeal: {peril: 2d10+2}
  fright: {madness: Stress}
  knock: {damage: 1d10+1}
  hurt: {damage: 2d10+2}
  shame: {corruption: 2}

# Set pieces. A word or a clue that gives a bonus gives this.
help_bonus: 20
# On every job, from the turn for the worse until it is remedied.
turn_penalty: -10
# On the job of anyone whom a foe attacks.
harried_penalty: -20
# How many foes one character can hold off.
foes_held: 2
# The jobs' boxes keep these proportions, and are raised until the party's chance, with no help
# from words or clues, is nearest to this percentage.
job_sizes: {small: 2, medium: 3, large: 4}
set_piece_odds: 65
finale_odds: 50
# A set piece's foes are of the best grade that puts someone down no more often than this.
most_downed: 15

# In a chase, what failing a hazard takes from a runner's total.
hazard_setback: 4

# Characters to hand to a latecomer, or to a player whose own has died.
spares: 2
# In a siege, what the characters add to one post, or share between several.
party_strength: 3
