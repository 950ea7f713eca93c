"""The rule constants of `rules.yaml`."""

from zhprint.core.catalog import match_name
from zhprint.core.errors import require_between
from zhprint.core.schema import Constants, DiceFormula, Model


class DamageStep(Model):
    name: str
    chaos_dice: int = 0
    injury: str = ""
    corruption: int = 0


class PerilStep(Model):
    name: str
    ignored_ranks: int = 0


class Madness(Model):
    peril: DiceFormula
    corruption: int


class Principle(Model):
    difficulty: int
    ap: int
    ranks: int
    unfetter_steps: int


class Mount(Model):
    movement: int
    skill: str
    shared: bool = False


class Rules(Constants):
    # Creation
    attribute_dice: DiceFormula
    mercy_score: int
    default_ancestry: str
    human_percent: int
    drawback_percent: int
    peril_base: int
    encumbrance_base: int
    initiative_base: int
    movement_base: int
    fate_points: int
    drawback_fate_points: int
    reward_points: int
    advance_cost: int
    focus_cost: int
    favored_focus_cost: int
    spell_cost: int
    coins: dict[str, int]
    small_items_per_encumbrance: int
    rebuilt_encumbrance: int
    reagent_uses: int
    unarmed: str
    unarmored: str

    # Skill tests
    rank_value: int
    most_ranks: int
    modifier_cap: int
    equal_succeeds: bool
    difficulties: dict[str, int]
    spare_fortune: int

    # Harm
    damage_steps: tuple[int, ...]
    damage_track: tuple[DamageStep, ...]
    peril_track: tuple[PerilStep, ...]
    madness: dict[str, Madness]
    corruption_die: int
    alignment_ranks: int
    corruption_difficulties: dict[int, str]
    injury_days: dict[str, DiceFormula]
    binding_difficulties: tuple[str, ...]
    dose_corruption: int

    # Combat
    action_points: int
    initiative_die: int
    fury_die: int
    chaos_die: int
    distances: dict[str, tuple[int, int]]
    surprise_fury_dice: int
    attacks_a_turn: int
    criticals_can_be_defended: bool
    misfire_damage: DiceFormula
    outnumbering_odds: int
    outnumbering_bonus: int
    swamping_odds: int
    prone_fury_dice: int
    burning_damage: DiceFormula
    shove_yards: int
    longest_fight: int
    danger_bands: dict[str, int]

    # Magick
    principles: dict[str, Principle]
    channel_step: int
    most_channel_steps: int
    hampering_armor: int
    armored_casting: int
    unfettered_duration: int

    # Chases
    chase_die: int
    fatigue_difficulty: str
    fatigue_peril: DiceFormula
    critical_fatigue_peril: DiceFormula
    head_starts: dict[str, int]
    escape_conditions: dict[str, int]
    mounts: dict[str, Mount]

    # Intrigue
    intrigue_difficulties: dict[str, tuple[str, str]]
    simple_intrigue_peril: DiceFormula
    critical_tactic_fortune: int
    critical_tactic_corruption: int
    reputation: int
    intrigue_rewards: dict[str, int]

    def difficulty(self, rating: str | int) -> int:
        """A Difficulty Rating's modifier, from its name or as a number."""
        if isinstance(rating, str):
            return self.difficulties[match_name("difficulty", rating, self.difficulties)]
        ladder = self.difficulties.values()
        return require_between("A difficulty", rating, min(ladder), max(ladder))

    def difficulty_name(self, modifier: int) -> str:
        return min(self.difficulties, key=lambda name: abs(self.difficulties[name] - modifier))
