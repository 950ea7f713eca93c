"""Squares of a ground, named as a spreadsheet's cells are: A1 is the north-west corner."""

import re
from string import ascii_uppercase
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from zhprint.core.errors import UserError, quoted

_COLUMNS = [*ascii_uppercase, *("A" + letter for letter in ascii_uppercase)]
_SQUARE = re.compile(r"(A?[A-Z])([1-9][0-9]?)")


class Block(NamedTuple):
    """Its edges, in squares from the north-west corner of the ground."""

    left: int
    top: int
    right: int
    bottom: int

    def shared_with(self, other: "Block") -> "Block":
        """Where they do not meet, its size is less than nothing."""
        return Block(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


def _block(word: str) -> Block:
    corners = [_SQUARE.fullmatch(corner) for corner in word.upper().split("-", 1)]
    if not all(corners):
        raise UserError(f"{quoted(word)} is not a square, such as C4, or a block, such as C4-F5.")
    columns = [_COLUMNS.index(corner[1]) for corner in corners if corner]
    rows = [int(corner[2]) - 1 for corner in corners if corner]
    return Block(min(columns), min(rows), max(columns) + 1, max(rows) + 1)


def blocks_in(text: str) -> list[Block]:
    return [_block(word) for word in text.replace(",", " ").split()]


def square_name(column: int, row: int) -> str:
    """Both are counted from 1."""
    return f"{_COLUMNS[column - 1]}{row}"


def _readable(text: str) -> str:
    return text if blocks_in(text) else ""


Blocks = Annotated[str, AfterValidator(_readable)]
"""Such as "C4-F5 H2"."""
