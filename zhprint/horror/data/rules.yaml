# Every number of the horror game, grouped by where it comes from.
procedure:
  die: 20
  # A Sign of Insanity is drawn the first time that Sanity falls below each.
  marks: [20, 15, 10, 5]
  terror_loss: 1
  terror_round_loss: 1
  hold_loss: 7
  hold_loss_resisted: 3
  effort_cost: 2
  # The least and the most Sanity that each costs.
  stress: [1, 2]
  horror: [3, 5]
  majors_to_go_out: 2
own:
  sanity: 1d4+19
  # Dealt out to Fighting, Willpower, Constitution and Dexterity.
  stats: [14, 12, 11, 9]
  special: 1d3+13
  longest_combat: 60
  # In a journal, what each thing carried adds to one check, after which it is gone.
  kit_bonus: 3
  modifiers: {Easy: 3, Plain: 0, Hard: -3, Desperate: -5}
  # What a card's effect may depend on, and how the card says so.
  circumstances:
    dark: in the dark
    dead: near the dead
    water: in or over water
    confined: in a tight place
    height: high up
    fire: near a fire
    company: with a stranger
    terror: against terror
    combat: in combat
