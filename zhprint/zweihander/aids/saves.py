"""The saves of cheat sheets and trackers."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.tags import Tag
from zhprint.zweihander.character.party import PartySave

Procedure = Literal["tests", "combat", "magick", "chase", "intrigue", "creation", "advancement"]
Tracked = Literal["combat", "chase", "intrigue"]


class CheatSheets(PartySave):
    procedures: tuple[Procedure, ...] = ()
    screen: bool = False
    players: bool = False
    tables: tuple[Procedure, ...] = ()
    exclude: tuple[Tag, ...] = ()
    examples: dict[Procedure, tuple[str, ...]] = Field(default_factory=dict)


class Trackers(PartySave):
    trackers: Annotated[tuple[Tracked, ...], Field(min_length=1)]
