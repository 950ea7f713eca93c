"""What a campaign carries from one book into the next."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import Model


class Acquaintance(Model):
    name: str
    short: str
    was: str
    was_in_diary: str = ""
    again: str = ""
    """How they come back, if they have not yet. Its slots are still to be filled."""


class Thing(Model):
    name: str
    skills: tuple[str, ...]


class Memory(Model):
    ally: Acquaintance | None = None
    enemy: Acquaintance | None = None
    old_allies: tuple[Acquaintance, ...] = ()
    old_enemies: tuple[Acquaintance, ...] = ()
    """Those whose place has been taken, the earliest first."""
    parting: tuple[Literal["ally", "enemy"], ...] = ()
    """Whether the last of each has still to be taken leave of."""
    things: tuple[Thing, ...] = ()
    damage: Annotated[int, Field(ge=0, le=4)] = 0
    """The steps that have not healed."""
    book: Annotated[int, Field(ge=1)] = 1
    """Which of this hero's it is."""
    doom_is_near: bool = False
    last_ending: str = ""
    """Its rank. Empty before a campaign's first book."""
    forebear: str = ""
    """Whose story this hero has just taken up."""
