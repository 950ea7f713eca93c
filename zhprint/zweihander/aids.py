"""The saves of cheat sheets and trackers."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.saves import Save
from zhprint.core.tags import Tag
from zhprint.zweihander.character import Character
from zhprint.zweihander.party import MOST_IN_A_PARTY

Procedure = Literal["tests", "combat", "magick", "chase", "intrigue", "creation"]
Tracked = Literal["combat", "chase", "intrigue"]


class ForAParty(Save):
    """A save that carries the party it was made for, so that it prints without another file."""

    characters: Annotated[tuple[Character, ...], Field(max_length=MOST_IN_A_PARTY)] = ()


class CheatSheets(ForAParty):
    procedures: tuple[Procedure, ...] = ()
    screen: bool = False
    players: bool = False
    tables: tuple[Procedure, ...] = ()
    exclude: tuple[Tag, ...] = ()
    examples: dict[Procedure, tuple[str, ...]] = Field(default_factory=dict)


class Trackers(ForAParty):
    trackers: Annotated[tuple[Tracked, ...], Field(min_length=1)]
