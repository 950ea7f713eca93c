"""The line that a reader on paper types, to say how their book ended.

It is the ending's password, some numbers, their total, and some words. The total catches a slip.
"""

import re
from typing import NamedTuple

from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.text import listed
from zhprint.zweihander.adventure.solo.book import SoloBook, Standing
from zhprint.zweihander.adventure.solo.hero import Dose
from zhprint.zweihander.content.library import Content

GAVE_KEEPSAKE = "GIVEN"
DOSE_NAMES: dict[Dose, str] = {"damage": "Doses for wounds", "peril": "Doses for Peril"}
_MOST_CORRUPTION = 99


class Blank(NamedTuple):
    """One of its numbers."""

    key: str
    name: str
    most: int


def most_doses(content: Content, book: SoloBook, kind: Dose) -> int:
    boons = content.book_rules.boons
    gains = (boons.get(key) for entry in book.entries for key in entry.gains)
    return book.sheet.doses[kind] + sum(bool(boon and boon.dose == kind) for boon in gains)


def blanks_of(content: Content, book: SoloBook) -> list[Blank]:
    """Those that could only be 0 are not asked for."""
    blanks = [
        Blank("damage", "Damage steps", content.rules.worst_wound),
        Blank("fate", "Fate left", book.sheet.fate),
        Blank("shillings", "Shillings", book.sheet.shillings + sum(e.earns for e in book.entries)),
        Blank("corruption", "Corruption", _MOST_CORRUPTION),
        *(
            Blank(f"{k} doses", name, most_doses(content, book, k))
            for k, name in DOSE_NAMES.items()
        ),
    ]
    return [blank for blank in blanks if blank.most]


def words_of(book: SoloBook) -> list[str]:
    """Those that the next book needs to know of."""
    legacy = book.legacy
    words = sorted({*legacy.allies, *legacy.enemies, *legacy.things})
    may_give = any(way.keepsake for entry in book.entries for way in entry.ways)
    return [*words, GAVE_KEEPSAKE] if may_give else words


def _numbers(blanks: list[Blank], typed: list[int]) -> dict[str, int]:
    if len(typed) != len(blanks) + 1:
        names = listed([*(blank.name for blank in blanks), "their total"])
        raise UserError(
            f"--ending needs {len(blanks) + 1} numbers, and has {len(typed)}. They are {names}."
        )
    *numbers, total = typed
    if sum(numbers) != total:
        raise UserError(
            f"The numbers in --ending add up to {sum(numbers)}, and the last says {total}. "
            "One of them is mistyped."
        )
    for blank, number in zip(blanks, numbers, strict=True):
        if number > blank.most:
            raise UserError(
                f"--ending gives {number} for {blank.name}, and this book allows at most "
                f"{blank.most}. Are the numbers in the order of the last page?"
            )
    return {blank.key: number for blank, number in zip(blanks, numbers, strict=True)}


def read_line(content: Content, book: SoloBook, line: str) -> Standing:
    """After a death, the password is enough."""
    password, *rest = re.findall(r"[^\W_]+", line.lower())[:200] or [""]
    ending = next((e for e in book.entries if e.ending and e.password == password), None)
    if ending is None:
        # No nearest match is offered: it would give away another ending's.
        raise UserError(
            f"{quoted(password)} is not the password of any ending of {book.adventure.title}. "
            "Check its spelling, and that this is the save of the book that you played."
        )
    typed = [int(one[:9]) for one in rest if one.isdecimal()]
    words = [one.upper() for one in rest if not one.isdecimal()]
    known = [*book.words, *book.clues, GAVE_KEEPSAKE]
    if strays := [word for word in words if word not in known]:
        raise unknown("word in --ending", strays[0], words_of(book))
    numbers = _numbers(blanks_of(content, book), typed) if typed or ending.kind != "death" else {}
    return Standing(
        ending=ending.number,
        words=tuple(sorted({*words, *ending.ticks} - {GAVE_KEEPSAKE})),
        doses={kind: numbers.pop(f"{kind} doses", 0) for kind in DOSE_NAMES},
        keepsake=bool(book.sheet.keepsake) and GAVE_KEEPSAKE not in words,
        **numbers,
    )
