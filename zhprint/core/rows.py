"""Pre-rolled tables: choosing a die for some rows, and the keys that their saves share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from zhprint.core.errors import UserError, require_between
from zhprint.core.schema import Model
from zhprint.core.text import counted

USUAL_ROWS = 12
_DICE = (4, 6, 8, 10, 12, 20, 100)


class Row(Model):
    roll: tuple[int, int] = (1, 1)
    title: Annotated[str, Field(min_length=1)]


def die_for(rows: int) -> tuple[int, list[tuple[int, int]]]:
    """The smallest die that divides evenly, or else a d100, and a range for each row."""
    die = next((die for die in _DICE if die % rows == 0), _DICE[-1])
    edges = [die * place // rows for place in range(rows + 1)]
    return die, [(low + 1, high) for low, high in pairwise(edges)]


def rows_wanted(count: int | None, situations: Sequence[object], what: str) -> int:
    """No two rows repeat a situation, so the default shrinks and a larger count is refused."""
    if not situations:
        raise UserError(f"No {what} situation fits those filters. Loosen one.")
    if count is None:
        return min(USUAL_ROWS, len(situations))
    if require_between("--count", count, 1, _DICE[-1]) > len(situations):
        fits = counted(len(situations), f"distinct {what} situation")
        raise UserError(f"Those filters leave {fits}, which cannot fill {count} rows.")
    return count
