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
  chase_die: 10
  surprise_fury_dice: 1
  attacks_a_turn: 1
  criticals_can_be_defended: true
  simple_intrigue_peril: 2d10+2
  critical_tactic_fortune: 1
  critical_tactic_corruption: 1

# Not in the procedures, but confirmed from the game.
confirmed:
  default_ancestry: Human
  rank_value: 10
  most_ranks: 3
  small_items_per_encumbrance: 9
  focus_cost: 100
  favored_focus_cost: 50
  # An advance costs `advance_cost` times its tier, and a spell this times its principle's place.
  spell_cost: 100
  tiers: [Basic, Intermediate, Advanced]
  # Generalist spells for entering another profession with the same kind of Magick.
  later_caster_spells: 1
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
  injury_days: {Moderate: 1d10+1, Serious: 2d10+2, Grievous: 3d10+3}
  misfire_damage: 2d10+2
  fatigue_difficulty: Challenging
  fatigue_peril: 2d10+2
  critical_fatigue_peril: 3d10+3
  # By how the character's ranks stand to the NPC's Alignment: same Social Class, then different.
  intrigue_difficulties: {alike: [Easy, Routine], balanced: [Routine, Standard], opposed: [Standard, Hard]}

# The project's own, where no source decides.
own:
  corruption_die: 10
  reagent_uses: 3
  language_cost: 100
  ritual_cost: 100
  # Brass pennies that a made veteran has earned for every 100 Reward Points, by Social Class.
  veteran_coin: {Lowborn: 330, Burgher: 400, Aristocrat: 500}
  rebuilt_encumbrance: 1
  # Multiples of a weapon's distance, and the difficulty out to each.
  distances: {Short: [1, 0], Medium: [2, -10], Long: [3, -20]}
  outnumbering_odds: 3
  outnumbering_bonus: 10
  swamping_odds: 6
  prone_fury_dice: 1
  burning_damage: 1d10+1
  shove_yards: 2
  longest_fight: 30
  # Armour of this modifier or more makes casting harder.
  hampering_armor: 2
  armored_casting: -10
  unfettered_duration: 3
  # Heal, to bind wounds at each step of the Damage track.
  binding_difficulties: [Easy, Routine, Standard, Challenging, Hard]
  # Resolve, to shrug off up to this much Corruption, for those who can.
  corruption_difficulties: {3: Routine, 6: Standard, 9: Challenging}
  dose_corruption: 1
  head_starts: {"At arm's length": 0, "A stone's throw": 5, "Barely in sight": 10, "Long gone": 15}
  escape_conditions: {A dash: 3, A pursuit: 5, A hunt: 8}
  mounts:
    On foot: {movement: 0, skill: Coordination}
    Cart: {movement: 2, skill: Drive, shared: true}
    Boat: {movement: 3, skill: Pilot, shared: true}
    Coach: {movement: 4, skill: Drive, shared: true}
    Horse: {movement: 6, skill: Ride}
  # What a good or a bad name adds to a Social Tactic.
  reputation: 10
  # An exchange is won, drawn or lost as its sway is above, at or below 0.
  intrigue_rewards: {won: 25, drawn: 15, lost: 5}
  # The most that the chance of anyone going down may be, in each band.
  danger_bands: {easy: 10, fair: 30, hard: 60, deadly: 90}
