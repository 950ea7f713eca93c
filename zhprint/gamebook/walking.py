"""Reading a book from its start to an ending, whatever its rules."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from zhprint.core.errors import UserError
from zhprint.gamebook.entries import Entry

E = TypeVar("E", bound=Entry)

MOST_VISITS = 2000


def walk(entries: Mapping[int, E], start: int, step: Callable[[E], int | None]) -> E:
    """`step` plays an entry, and says which comes next. Returns the one at which it says none."""
    entry = entries[start]
    for _ in range(MOST_VISITS):
        if (onward := step(entry)) is None:
            return entry
        entry = entries[onward]
    raise UserError(f"This book goes round in circles, through entry {entry.number}.")
