# Every number of a Skirmish, grouped by where it comes from.
procedure:
  # The Challenge for each character.
  usual_challenge: 1
  most_challenge: 5
  range_bands: [Immediate, Near, Far, Distant, Tactical]
  # In yards or metres.
  square: 2
  # The size of a square on paper, in millimetres.
  cells: {1in: 25.4, 2cm: 20}
own:
  # The dice in a character's pool, and what each face gives, from 1 up.
  pool: 3
  effort: [0, 0, 0, 1, 1, 2]
  quirks: [1, 0, 0, 0, 0, 0]
  # A roll has a complication at this many Quirks for each character, and never fewer than the least.
  quirks_each: 1
  least_quirks: 2
  # The dice that a Burned Characteristic takes from a pool, which always keeps one.
  burn: 1
