"""A character's coat of arms, in words. The page draws it."""

from collections.abc import Sequence
from typing import Literal, get_args

from zhprint.core.dice import Dice
from zhprint.core.schema import Model

Edge = Literal["plain", "indented", "embattled"]
Ordinary = Literal["a chief", "a base", "a fess", "a chevron", "a bend", "quarters", "flanks"]
Hatching = Literal["upright", "level", "slanting", "crossed"]


class Blazon(Model):
    edge: Edge
    ordinary: Ordinary
    charges: tuple[str, str]
    """The second stands in the last of the ordinary's places, and the first in any others."""
    hatching: Hatching


def roll_blazon(number: int, emblems: Sequence[str]) -> Blazon:
    dice = Dice("arms", number)
    return Blazon(
        edge=dice.pick(get_args(Edge)),
        ordinary=dice.pick(get_args(Ordinary)),
        charges=(dice.pick(emblems), dice.pick(emblems)),
        hatching=dice.pick(get_args(Hatching)),
    )
