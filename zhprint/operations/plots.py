"""Which plot an adventure is to have, and what it follows."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, require_between
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.content.adventures.parts import Ending
from zhprint.zweihander.content.adventures.shapes import SHAPES, Shape


@dataclass(frozen=True)
class PlotWish:
    """As a user types it. With nothing, any plot will do."""

    plot: str | None = None
    shape: str | None = None
    after: Path | None = None
    """The save of the adventure before."""
    ending: str | None = None
    """How that one ended."""

    @property
    def wanted_shape(self) -> Shape | None:
        if self.shape is None:
            return None
        return cast(Shape, match_name("shape", self.shape, SHAPES))

    def check(self) -> None:
        if self.ending is not None and self.after is None:
            raise UserError("--ending says how the last adventure ended, so it needs --after.")


def ending_named(adventure: Adventure, typed: str) -> Ending:
    """By its number or its name."""
    endings = adventure.facts.endings
    if typed.strip().isdecimal() and len(typed) < 9:
        return endings[require_between("--ending", int(typed), 1, len(endings)) - 1]
    name = match_name("ending", typed, [ending.name for ending in endings])
    return next(ending for ending in endings if ending.name == name)


def refuse_level(save: Path | None, level: Pairs) -> None:
    if save and level:
        raise UserError(
            f"--{level[0][0]} is for new characters, and those in {save} have their own. "
            "To raise them, use `zhprint advance`."
        )
