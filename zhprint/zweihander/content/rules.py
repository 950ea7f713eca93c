"""The rule constants of `rules.yaml`."""

from typing import Annotated

from pydantic import Field, field_validator

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, require_between
from zhprint.core.references import refers_to
from zhprint.core.schema import Constants, DiceFormula, Model
from zhprint.zweihander.content.references import (
    AncestryName,
    ArmorName,
    Difficulty,
    SkillName,
    WeaponName,
)

_Die = Annotated[int, Field(ge=2, le=100)]
_Few = Annotated[int, Field(ge=0, le=20)]
_Some = Annotated[int, Field(ge=1, le=20)]
_Positive = Annotated[int, Field(ge=1, le=1000)]


class DamageStep(Model):
    name: str
    chaos_dice: _Few = 0
    injury: Annotated[str, refers_to("Injury table", "injuries")] = ""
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
    skill: SkillName
    shared: bool = False


class Rules(Constants):
    # Creation
    attribute_dice: DiceFormula
    mercy_score: int
    default_ancestry: AncestryName
    human_percent: int
    drawback_percent: int
    peril_base: int
    encumbrance_base: int
    initiative_base: int
    movement_base: int
    fate_points: _Few
    drawback_fate_points: _Few
    reward_points: int
    advance_cost: _Positive
    focus_cost: int
    favored_focus_cost: int
    spell_cost: int
    language_cost: int
    ritual_cost: int
    tiers: Annotated[tuple[str, ...], Field(min_length=3, max_length=3)]
    later_caster_spells: _Few
    veteran_coin: dict[str, int]
    coins: dict[str, _Positive]
    small_items_per_encumbrance: _Positive
    rebuilt_encumbrance: int
    reagent_uses: _Few
    unarmed: WeaponName
    unarmored: ArmorName

    # Skill tests
    rank_value: _Positive
    most_ranks: _Some
    modifier_cap: int
    equal_succeeds: bool
    difficulties: dict[str, int]
    spare_fortune: _Few

    # Harm
    damage_steps: tuple[int, ...]
    damage_track: tuple[DamageStep, ...]
    peril_track: tuple[PerilStep, ...]
    madness: dict[str, Madness]
    corruption_die: _Die
    alignment_ranks: _Some
    corruption_difficulties: dict[int, Difficulty]
    injury_days: dict[str, DiceFormula]
    binding_difficulties: tuple[Difficulty, ...]
    dose_corruption: int

    # Combat
    action_points: _Some
    initiative_die: _Die
    fury_die: _Die
    chaos_die: _Die
    distances: dict[str, tuple[int, int]]
    surprise_fury_dice: _Few
    attacks_a_turn: _Some
    criticals_can_be_defended: bool
    misfire_damage: DiceFormula
    outnumbering_odds: int
    outnumbering_bonus: int
    swamping_odds: int
    prone_fury_dice: _Few
    burning_damage: DiceFormula
    shove_yards: int
    longest_fight: _Positive
    danger_bands: dict[str, int]

    # Magick
    principles: dict[str, Principle]
    channel_step: _Positive
    most_channel_steps: _Some
    hampering_armor: int
    armored_casting: int
    unfettered_duration: int

    # Chases
    chase_die: _Die
    fatigue_difficulty: Difficulty
    fatigue_peril: DiceFormula
    critical_fatigue_peril: DiceFormula
    head_starts: dict[str, int]
    escape_conditions: dict[str, _Some]
    mounts: dict[str, Mount]

    # Intrigue
    intrigue_difficulties: dict[str, tuple[Difficulty, Difficulty]]
    simple_intrigue_peril: DiceFormula
    critical_tactic_fortune: int
    critical_tactic_corruption: int
    reputation: int
    intrigue_rewards: dict[str, int]

    @field_validator("damage_track", "peril_track")
    @classmethod
    def _has_every_step(cls, track: tuple[Model, ...]) -> tuple[Model, ...]:
        if len(track) < 3:
            raise UserError("A track needs at least three steps: unhurt, hurt and its end.")
        return track

    @property
    def starting_advances(self) -> int:
        """What a new character's Reward Points buy once their profession is open."""
        return self.reward_points // self.advance_cost - 1

    @property
    def slain_step(self) -> int:
        """The end of the Damage track."""
        return len(self.damage_track) - 1

    @property
    def worst_wound(self) -> int:
        """The last step of the Damage track at which anyone is alive."""
        return self.slain_step - 1

    def difficulty(self, rating: str | int) -> int:
        """A Difficulty Rating's modifier, from its name or as a number."""
        if isinstance(rating, str):
            return self.difficulties[match_name("difficulty", rating, self.difficulties)]
        ladder = self.difficulties.values()
        return require_between("A difficulty", rating, min(ladder), max(ladder))

    def difficulty_name(self, modifier: int) -> str:
        return min(self.difficulties, key=lambda name: abs(self.difficulties[name] - modifier))
