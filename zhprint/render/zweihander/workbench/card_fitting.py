"""Choosing a card's type size, and running a long text on to further cards.

An HTML file must come out the same where there is no PDF engine, so this wraps the words itself.
The measures repeat those in styles/cards.css. tests/render/test_card_fitting.py compares them.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from markupsafe import Markup

from zhprint.render.typefaces import MM_TO_A_POINT, typeface
from zhprint.render.zweihander.heraldry import Arms

_LEADING = 1.14
_WORD = re.compile(r"(?:<[bi]>.*?</[bi]>|\S)+")


@dataclass(frozen=True)
class Card:
    name: str
    kind: str
    paragraphs: Sequence[Markup]
    figures: Sequence[tuple[str, str]] = ()
    note: str = ""
    """In small type, under the figures."""
    owner: str = ""
    arms: Arms | None = None
    emblem: str = ""
    """The path of its picture, where it has no owner's arms."""
    grave: bool = False
    own: bool = False
    size: float = 0
    picture: float = 0
    """The millimetres that are left for one."""


@dataclass(frozen=True)
class Face:
    """In millimetres, but for the type's sizes."""

    width: float
    height: float
    """Between the top of the name and the owner's line."""
    head: float
    """The name's size."""
    label: float
    """The height of the line under the name."""
    figures: float
    note: float
    """Its size."""
    gap: float
    sizes: tuple[float, ...]
    least_picture: float
    most_picture: float


POKER = Face(53, 73.5, 14.5, 5.3, 9.2, 8.3, 1, (12.5, 11.5, 10.5, 10, 9.5), 13, 28)
LARGE = Face(84.5, 115, 21, 8.8, 16.2, 16, 1.5, (18, 16), 20, 40)


@cache
def _ems(word: str, font: str) -> float:
    font = "Text-Bold" if "<b>" in word else "Text-Italic" if "<i>" in word else font
    return typeface(font, 100).getlength(Markup(word).striptags()) / 100


def _lines(text: str, font: str, size: float, width: float) -> list[list[str]]:
    """A word that is wider than the card has empty lines after it, for the rest of itself."""
    room, space = width / (size * MM_TO_A_POINT), typeface(font, 100).getlength(" ") / 100
    lines: list[list[str]] = []
    left = 0.0
    for word in _WORD.findall(text):
        wide = _ems(word, font)
        if lines and wide + space <= left:
            lines[-1].append(word)
            left -= wide + space
        else:
            lines += [[word], *([] for _ in range(int(wide // room)))]
            left = room - wide % room
    return lines


def _room(card: Card, face: Face) -> float:
    name = _lines(str(Markup.escape(card.name)), "Display-Regular", face.head, face.width)
    taken = len(name) * face.head * MM_TO_A_POINT + face.label
    if note := _lines(str(Markup.escape(card.note)), "Label-Regular", face.note, face.width):
        taken += len(note) * face.note * _LEADING * MM_TO_A_POINT + face.gap
    return face.height - taken - (face.figures if card.figures else 0)


def _height(card: Card, face: Face, size: float) -> float:
    lines = sum(len(_lines(text, "Text-Regular", size, face.width)) for text in card.paragraphs)
    return lines * size * _LEADING * MM_TO_A_POINT + face.gap * len(card.paragraphs)


def _run_on(card: Card, face: Face) -> Iterator[Card]:
    size = face.sizes[-1]
    line, card = size * _LEADING * MM_TO_A_POINT, replace(card, size=size)
    room, paragraphs = _room(card, face), list[Markup]()
    for text in card.paragraphs:
        lines = _lines(text, "Text-Regular", size, face.width)
        while lines:
            fits = int((room - face.gap) // line)
            if fits < len(lines) and paragraphs:
                yield replace(card, paragraphs=paragraphs)
                card = replace(card, kind="continued", figures=(), note="")
                room, paragraphs = _room(card, face), []
                continue
            taken, lines = lines[: max(1, fits)], lines[max(1, fits) :]
            paragraphs.append(Markup(" ".join(word for words in taken for word in words)))
            room -= face.gap + line * len(taken)
    yield replace(card, paragraphs=paragraphs)


def fitted(card: Card, face: Face) -> list[Card]:
    """In the largest type that fits, with a picture if there is room."""
    for size in face.sizes:
        if (spare := _room(card, face) - _height(card, face, size)) >= 0:
            picture = min(spare - 3 * face.gap, face.most_picture)
            return [
                replace(card, size=size, picture=picture if picture >= face.least_picture else 0)
            ]
    return list(_run_on(card, face))
