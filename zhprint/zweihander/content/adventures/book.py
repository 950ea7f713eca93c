"""A plot told for a lone reader. docs/books.md is the guide."""

from typing import Annotated, Any, Literal

from pydantic import Field

from zhprint.core.errors import UserError
from zhprint.core.schema import DiceFormula, Model, Named
from zhprint.zweihander.content.adventures.parts import Key, Word
from zhprint.zweihander.content.adventures.passages import MOST_BOXES, Move, Moves, Passage, Some
from zhprint.zweihander.content.adventures.rules import Percent
from zhprint.zweihander.content.adventures.shapes import Shape
from zhprint.zweihander.content.adventures.truths import under
from zhprint.zweihander.content.references import SkillName

START, DEATH = "start", "death"
REMEMBERED = ("ALLY", "ENEMY", "THING", "ORDER", "CHAOS", "DOOM")
"""Words that a campaign ticks before a book begins."""


class Track(Model):
    name: Annotated[str, Field(max_length=16)]
    one: Annotated[str, Field(max_length=16)] = ""
    """What a single box is called, if the name is a plural."""
    boxes: Annotated[int, Field(ge=2, le=MOST_BOXES)]
    text: str
    runs_out: Key | None = None
    """The passage to turn to when its last box is shaded."""
    expected: bool = False
    """Its running out is only the next part of the story."""
    short: Key | None = None
    """The harm for each box that cannot be shaded."""


class Clue(Model):
    fits: Annotated[tuple[Key, ...], Field(min_length=2)]
    misleads: bool = False
    exposed_by: Some[Key] = ()
    """The things told that let a careful reader see that it misleads."""


class Acquaintance(Model):
    needs: Word
    who: Key
    was: str
    """How a later book recalls them, such as "the night nurse from the town of sleepers"."""
    again: str = ""
    """How they first come back, on the road to the next book."""


class Thing(Model):
    needs: Word
    name: str
    skills: Annotated[Some[SkillName], Field(min_length=1, max_length=3)]


class Legacy(Model):
    """What goes on to the next book. Of each list, the first whose word is ticked."""

    allies: Annotated[tuple[Acquaintance, ...], Field(min_length=1, max_length=2)]
    enemies: Annotated[tuple[Acquaintance, ...], Field(min_length=1, max_length=2)]
    thing: Thing


class Telling(Model):
    """The book under one truth."""

    aim: str
    """What the reader is trying to do, for their record page."""
    scarce: Key
    tracks: Annotated[dict[Key, Track], Field(min_length=1, max_length=4)]
    clues: dict[Word, Clue] = Field(default_factory=dict)
    legacy: Legacy
    passages: Annotated[dict[Key, Passage], Field(max_length=250)]


class Book(Named):
    """It has its plot's name, and its truths."""

    truths: Annotated[dict[str, Telling], Field(min_length=1, max_length=4)]

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict) or isinstance(data.get("truths"), dict):
            return data
        if not isinstance(truths := data.get("truths"), list):
            raise UserError("`truths` should list its plot's, such as [matron, clerk].")
        own = {key: value for key, value in data.items() if key in ("name", "key")}
        told = {key: value for key, value in data.items() if key not in (*own, "truths")}
        return own | {"truths": {truth: under(truth, told, truths) for truth in truths}}


class Harm(Model):
    named: str
    """As a stake, such as "a wound"."""
    peril: int = 0
    damage: DiceFormula | None = None
    corruption: int = 0
    resolve: bool = False
    """A Resolve test avoids it."""


class Boon(Model):
    named: str
    peril: int = 0
    damage: int = 0
    fortune: int = 0
    corruption: int = 0
    dose: Literal["damage", "peril"] | None = None


class Danger(Model):
    boxes: Annotated[int, Field(ge=1, le=3)]
    odds: Percent


class Stance(Model):
    hits: Annotated[int, Field(ge=1, le=300)]
    blows: Annotated[int, Field(ge=1, le=300)]


Die = Annotated[tuple[Move, ...], Field(min_length=6, max_length=6)]
"""A move for each face."""


class Habit(Model):
    """What sets one foe's fighting apart."""

    moves: Die | None = None
    rounds: Annotated[tuple[Move, ...], Field(max_length=4)] = ()
    """Its first moves, for which no die is rolled."""
    repeats: bool = False
    """It goes through `rounds` over and over."""
    hurt: Die | None = None
    hurt_at: Annotated[int, Field(ge=1)] = 1
    """The boxes that must be ticked before `hurt` is its die."""
    flinches: bool = False
    """It does not strike in a round when an attack ticks a box."""
    overreaches: bool = False
    """Avoiding a blow that it commits to ticks a box."""
    lure: Annotated[int, Field(ge=0)] = 0
    """Added to using the ground, when it commits."""


class Fame(Model):
    advances: Annotated[int, Field(ge=1)]
    penalty: int
    penalty_by_shape: dict[Shape, int] = Field(default_factory=dict)
    odds: int
    damage: Annotated[int, Field(ge=0)]


class BookRules(Model):
    harms: dict[Key, Harm]
    boons: dict[Key, Boon]
    peril_penalties: tuple[int, ...]
    help_bonus: int
    thing_bonus: int
    knacks: dict[Key, tuple[str, ...]]
    best_skills: Annotated[int, Field(ge=1, le=9)]
    least_number: Percent
    most_number: Percent
    fame: Fame
    purse: Annotated[int, Field(ge=0)]
    aim: int
    press: Stance
    guard: Stance
    moves: Die
    habits: dict[Key, Habit]
    ground_boxes: int
    long_fight: int
    dangers: dict[str, Danger]
    rewards: dict[str, int]


Lines = Annotated[tuple[str, ...], Field(min_length=1)]
"""They are used in turn, a book at a time."""


class Campaign(Model):
    heals: Annotated[int, Field(ge=0)]
    doom_is_near: Annotated[int, Field(ge=2)]
    last_book: Annotated[int, Field(ge=2)]
    after: dict[str, Lines]
    inherited: Lines
    dooming: Lines
    ally_stays: Lines
    enemy_stays: Lines
    thing_stays: Lines
    advice: dict[str, Lines]
    before: dict[Key, Passage]
    roads: Annotated[tuple[dict[Key, Passage], ...], Field(min_length=1)]
    closing: dict[Key, Passage]


class Tension(Model):
    start: Annotated[int, Field(ge=1, le=9)]
    most: Annotated[int, Field(ge=1, le=10)]


Oracle = Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]


class FreePlayTables(Model):
    tension: Tension
    undertakings: dict[str, Annotated[int, Field(ge=1, le=12)]]
    points_for_a_box: int
    outnumbered: int
    hooks: Oracle
    actions: Oracle
    themes: Oracle
    places: Oracle
    travel: Oracle
    moves: Moves
    tells: dict[Key, str] = Field(default_factory=dict)
    """By habit, how a foe shows it."""
