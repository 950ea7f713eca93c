"""A gamebook's entries, as a journal's save holds them."""

from typing import Literal

from zhprint.core.schema import Model
from zhprint.gamebook.entries import Entry, Link
from zhprint.zweihander.content.plots import Cost
from zhprint.zweihander.engine.chase import Leg
from zhprint.zweihander.simulation.foes import Grade

Ending = Literal["triumph", "bitter", "ruin", "death"]


class Duel(Model):
    foe: str
    name: str
    grade: Grade = ""
    weapon: str = ""
    breaks_at: int
    odds: float = 0


class Pursuit(Model):
    foe: str
    name: str
    pursuing: bool
    head_start: int
    legs: tuple[Leg, ...]
    odds: float = 0


class Way(Link):
    """With a `skill` or a `spell` it is rolled for."""

    skill: str = ""
    difficulty: str = "Standard"
    npc: str = ""
    """One of the cast, whose class and Alignment set the difficulty."""
    spell: str = ""
    keepsake: bool = False
    suspect: str = ""
    """Whom it looks into, or accuses."""
    warns: tuple[Cost, ...] = ()
    """The cost that is printed beside a choice with no roll."""


class JournalEntry(Entry):
    tick: str = ""
    aided_by: str = ""
    """A word that makes the tests here easier, and the foe here weaker."""
    costs: tuple[Cost, ...] = ()
    clears: str = ""
    points_to: str = ""
    """What a careful reader learns of a suspect here."""
    duel: Duel | None = None
    pursuit: Pursuit | None = None
    ways: tuple[Way, ...] = ()
    """A duel or a pursuit has one, with somewhere to fail to."""
