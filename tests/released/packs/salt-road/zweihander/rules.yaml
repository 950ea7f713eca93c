# The house rule: a blow's steps come every 5 points past the threshold, not every 6.
damage_steps: [0, 5, 10, 15]
