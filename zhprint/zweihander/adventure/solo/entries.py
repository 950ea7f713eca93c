"""A book's entries, bound for one hero. Every number in them is final."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import DiceFormula, Model
from zhprint.gamebook import entries
from zhprint.zweihander.content.adventures.book import Habit
from zhprint.zweihander.content.adventures.passages import Move, Moves

Number = Annotated[int, Field(ge=1, le=99)]
Role = Literal[
    "choice", "divert", "won", "talked", "fled", "lost", "held", "fallen", "proved", "unproved"
]


class Roll(Model):
    skill: str
    """Or "Cast" and a spell."""
    number: Number
    thanks_to: tuple[str, ...] = ()
    """The abilities and things that are counted in it."""


class Stakes(Model):
    """Each harm, track or boon is named by its key, once for each time that it counts."""

    price: tuple[str, ...] = ()
    risks: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()
    hope: str = ""
    risk: str = ""
    fight: Literal["", "sure", "risked"] = ""


class Reading(Model):
    """What a careful reader makes of a way. It is never printed."""

    worth: int = 0
    right_if: tuple[str, ...] = ()
    wrong_if: tuple[str, ...] = ()
    accuses: str = ""
    stands: str = ""


class Way(entries.Link):
    role: Role = "choice"
    shaded: dict[str, tuple[int, ...]] = Field(default_factory=dict)
    own: str = ""
    """Why it is this hero's, such as "As a Dwarf"."""
    own_kind: str = ""
    """Such as "ancestry"."""
    roll: Roll | None = None
    helped_by: tuple[str, ...] = ()
    costs: tuple[str, ...] = ()
    pays: int = 0
    keepsake: bool = False
    once: bool = False
    totals: tuple[int, ...] = ()
    """The sums of two clues that prove a case."""
    stakes: Stakes = Stakes()
    reading: Reading = Reading()

    def holds(self, words: Collection[str], shaded: Mapping[str, int]) -> bool:
        return self.is_open(words) and all(shaded[k] in n for k, n in self.shaded.items())

    @property
    def is_always_open(self) -> bool:
        gated = self.needs or self.unless or self.shaded or self.once or self.pays or self.keepsake
        return not gated


class Attack(Model):
    name: str
    hit: Number
    damage: DiceFormula


class Tactic(Model):
    """One line of a fight's table."""

    kind: Literal["attack", "press", "guard", "ground", "talk", "run"]
    text: str
    number: Number | None = None
    damage: DiceFormula | None = None
    avoid: Number
    once: bool = False


class Fight(Model):
    name: str
    thresholds: tuple[int, ...]
    """It has a box for each. Damage ticks one for each that it exceeds."""
    damage: DiceFormula
    moves: Moves
    habit: Habit = Habit()
    tell: str = ""
    opening: Attack | None = None
    tactics: Annotated[tuple[Tactic, ...], Field(min_length=1)]
    """The first is the plain attack that the odds are for."""
    helped_by: tuple[str, ...] = ()
    slow: str = ""
    spares: bool = False
    odds: Annotated[float, Field(ge=0, le=1)] = 0

    def faces(self, usual: tuple[Move, ...], past: int, ticked: int) -> tuple[Move, ...]:
        """What it may do after `past` rounds: one move, or one for each face of the die."""
        habit = self.habit
        if habit.rounds and (habit.repeats or past < len(habit.rounds)):
            return (habit.rounds[past % len(habit.rounds)],)
        return habit.hurt if habit.hurt and ticked >= habit.hurt_at else habit.moves or usual


class Assault(Model):
    night: int
    post: str
    strength: int
    plus: dict[str, int] = Field(default_factory=dict)
    foreseen_by: tuple[str, ...] = ()


class Entry(entries.Entry):
    """Its `kind` is "entry", or the rank of an ending."""

    key: str = ""
    """Of its passage."""
    at: str = ""
    """The key of its place."""
    section: int = 0
    """Each section begins a new spread."""
    ticks: tuple[str, ...] = ()
    unticks: tuple[str, ...] = ()
    costs: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()
    earns: int = 0
    tells: tuple[str, ...] = ()
    deploy: int | None = None
    riddle: tuple[str, ...] = ()
    """What a wrong choice may cost, where printing it beside each way would give the answer."""
    fight: Fight | None = None
    assault: Assault | None = None
    ways: tuple[Way, ...] = ()
    password: str = ""
    """Of an ending: what its reader types to go on."""

    def way(self, role: Role) -> Way | None:
        return next((way for way in self.ways if way.role == role), None)

    @property
    def choices(self) -> list[Way]:
        return [way for way in self.ways if way.role == "choice"]
