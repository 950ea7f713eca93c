"""Small tables and percentages, as every game prints them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Grid:
    """A small table. The first cell of each row heads it."""

    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    own: bool = False


def percent(chance: float | Fraction) -> str:
    rounded = round(100 * chance)
    return {0: "<1%", 100: ">99%"}.get(rounded, f"{rounded}%") if 0 < chance < 1 else f"{rounded}%"
