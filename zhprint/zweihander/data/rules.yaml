# Every rule number, once, under where it comes from.

# Stated by the six procedures, or decided by a ruling in docs/rulings.md.
procedure:
  attribute_dice: 3d10+25
  mercy_score: 42
  peril_base: 3
  encumbrance_base: 3
  initiative_base: 3
  movement_base: 3
  fate_points: 1
  drawback_fate_points: 1
  reward_points: 1000
  advance_cost: 100
  human_percent: 50
  drawback_percent: 50
  # A step for each of these by which harm exceeds a threshold; past the last, the track ends.
  damage_steps: [0, 6, 12, 18]
  modifier_cap: 30
  equal_succeeds: true
  action_points: 3
  initiative_die: 10
  fury_die: 6
  chaos_die: 6

# Not in the procedures, but confirmed from the game.
confirmed:
  default_ancestry: Human
  rank_value: 10
  most_ranks: 3
  small_items_per_encumbrance: 9
  focus_cost: 100
  favored_focus_cost: 50
  spell_cost: 100
  coins: {gc: 240, ss: 12, bp: 1}
  unarmed: Bare-Handed
  unarmored: Clothing
  difficulties: {Trivial: 30, Easy: 20, Routine: 10, Standard: 0, Challenging: -10, Hard: -20, Arduous: -30}
  damage_track:
    - {name: Unharmed}
    - {name: Lightly Wounded}
    - {name: Moderately Wounded, chaos_dice: 1, injury: Moderate, corruption: 3}
    - {name: Seriously Wounded, chaos_dice: 2, injury: Serious, corruption: 6}
    - {name: Grievously Wounded, chaos_dice: 3, injury: Grievous, corruption: 9}
    - {name: Slain!}
  peril_track:
    - {name: Unhindered}
    - {name: Imperiled}
    - {name: Ignore 1 Skill Rank, ignored_ranks: 1}
    - {name: Ignore 2 Skill Ranks, ignored_ranks: 2}
    - {name: Ignore 3 Skill Ranks, ignored_ranks: 3}
    - {name: Incapacitated!, ignored_ranks: 3}
  madness:
    Stress: {peril: 1d10+1, corruption: 3}
    Fear: {peril: 2d10+2, corruption: 6}
    Terror: {peril: 3d10+3, corruption: 9}
  spare_fortune: 1
  alignment_ranks: 10
  principles:
    Petty: {difficulty: 10, ap: 1, ranks: 0, unfetter_steps: 1}
    Lesser: {difficulty: 0, ap: 2, ranks: 2, unfetter_steps: 2}
    Greater: {difficulty: -10, ap: 3, ranks: 3, unfetter_steps: 3}
  channel_step: 10
  most_channel_steps: 3

# The project's own, where no source decides.
own:
  corruption_die: 10
  reagent_uses: 3
  rebuilt_encumbrance: 1
  # Multiples of a weapon's distance, and the difficulty out to each.
  distances: {Short: [1, 0], Medium: [2, -10], Long: [3, -20]}
