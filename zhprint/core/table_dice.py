"""What a table is rolled on: one die, several added together (2d6), or tens and units (d66)."""

import re
from collections import Counter
from functools import cache
from itertools import product

from zhprint.core.dice import MOST_FACES, Dice, Formula
from zhprint.core.errors import UserError, quoted

D66 = "d66"
MOST_THROWS = 10_000
"""Rules roll again until a row suits, so no row may be rarer than one in this many."""

TableDie = int | str
"""A number of faces, or a name such as 2d6 or d66."""

_TYPED = re.compile(r"(?:([0-9]{0,2})d)?([0-9]{1,5}|%)(?:\.0)?")


def read_die(typed: object) -> TableDie:
    text = str(typed).replace(" ", "").lower()
    if text == D66:
        return D66
    if not (found := _TYPED.fullmatch(text)):
        raise UserError(f"{quoted(typed)} is not a table's die, such as d20, 2d6 or d66.")
    count, faces = int(found[1] or 1), int(found[2].replace("%", "100"))
    if not count or not 1 <= faces <= MOST_FACES:
        raise UserError(f"A die has from 1 to {MOST_FACES:,} faces, and {quoted(typed)} does not.")
    if faces**count > MOST_THROWS:
        raise UserError(f"{quoted(typed)} can fall more than {MOST_THROWS:,} ways, the limit.")
    return faces if count == 1 else f"{count}d{faces}"


def die_name(die: TableDie) -> str:
    return die if isinstance(die, str) else f"d{die}"


@cache
def ways(die: TableDie) -> Counter[int]:
    """How many ways there are to get each roll, from the lowest."""
    if die == D66:
        return Counter(10 * tens + units for tens, units in product(range(1, 7), repeat=2))
    dice = Formula.parse(die_name(die))
    return Counter(map(sum, product(range(1, dice.faces + 1), repeat=dice.count)))


def throw(die: TableDie, dice: Dice) -> int:
    if isinstance(die, int):
        return dice.die(die)
    return 10 * dice.die(6) + dice.die(6) if die == D66 else dice.roll(Formula.parse(die))
