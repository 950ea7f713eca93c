"""How tall a piece of a scenario's markup will be, worked out without laying it out.

An HTML file must come out the same where there is no PDF engine, so this wraps the words itself.
`_LOOKS` repeats the measures in styles/scenario.css, and a test compares the two.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from html import unescape
from typing import NamedTuple

from zhprint.render.typefaces import MM_TO_A_POINT, typeface

GUTTER = 5.2
_TOKEN = re.compile(r"<svg\b([^>]*)>.*?</svg>|<(/?)(\w+)([^>]*)>|([^<]+)", re.DOTALL)
_CLASSES = re.compile(r'class="([^"]*)"')
_LENGTH = re.compile(r"(width|height): ([0-9.]+)(mm|em|%)")
_INLINE = {"", "a", "b", "i", "span", "br"}
_EMPTY = {"br", "col"}
_SMALL = 0.87


class Setting(NamedTuple):
    size: float
    """In points."""
    leading: float

    @property
    def em(self) -> float:
        return self.size * MM_TO_A_POINT


class Look(NamedTuple):
    """In ems of the page's type, but for `millimetres`."""

    font: str = ""
    scale: float = 0
    gap: float = 0
    """Above and below, together."""
    inset: float = 0
    """Left and right, together."""
    millimetres: float | None = None
    """Its height, whatever is in it."""


_LOOKS = {
    "b": Look("Text-Bold"),
    "i": Look("Text-Italic"),
    "th": Look("Text-Bold", gap=0.45, inset=0.5),
    "td": Look(gap=0.45, inset=0.5),
    "figcaption": Look("Label-Regular", 0.8, gap=0.8, inset=12),
    "page-head": Look(millimetres=9.6),
    "opening": Look(millimetres=15.5, gap=1.3),
    "below": Look(gap=1.5),
    "rubric": Look("Label-Bold", _SMALL, gap=1.05),
    "read": Look(gap=0.7, inset=0.9),
    "point": Look(gap=0.4),
    "find": Look(gap=0.2, inset=1.4),
    "listed-row": Look(gap=0.45),
    "labelled": Look(gap=0.45),
    "label": Look("Label-Bold", _SMALL),
    "small": Look("Label-Regular", _SMALL),
    "test": Look("Label-Regular", 0.9),
    "folio": Look("Label-Regular", 0.9),
    "word": Look("Label-Bold", _SMALL),
    "tag": Look("Label-Bold", 1.15),  # for its capitals and its frame
    "ticks": Look("Label-Regular", 1.2),
    "lead": Look("", 1.15),
    "framed": Look(gap=1.35, inset=1.3),
    "figures": Look(millimetres=0, gap=2.6),
    "bars": Look(gap=-0.9),
    "chart": Look(gap=0.45),
    "track": Look(gap=0.9),
    "typed": Look("Label-Bold", 1.05, gap=0.5),
    "roomy": Look(gap=0.6),
    "cut-out": Look(gap=1.8),
    "paper": Look(scale=1.15, gap=3.6, inset=10),
    "h2": Look("Text-Bold", 1.5, gap=0.5),
}
_LABEL_WIDTH = {"labelled": 6.0, "said": 4.9}


@dataclass
class Box:
    """An element, or with no `tag` a run of text."""

    tag: str
    start: int = 0
    attributes: str = ""
    text: str = ""
    inside: list["Box"] = field(default_factory=list)

    def __post_init__(self) -> None:
        named = _CLASSES.search(self.attributes)
        self.classes = named[1].split() if named else []
        self.looks = [_LOOKS[name] for name in (self.tag, *self.classes) if name in _LOOKS]

    @property
    def elements(self) -> list["Box"]:
        return [box for box in self.inside if box.tag]

    def length(self, which: str, whole: float, em: float) -> float:
        """Its own width or height, or 0 if it gives none."""
        units = {"mm": 1, "em": em, "%": whole / 100}
        lengths = _LENGTH.findall(self.attributes)
        return next((float(n) * units[unit] for name, n, unit in lengths if name == which), 0)


def parsed(markup: str) -> Box:
    opened = [Box("div")]
    for token in _TOKEN.finditer(markup):
        picture, closing, tag, attributes, text = token.groups()
        if closing:
            opened = opened[:-1] or opened
        elif text:
            opened[-1].inside.append(Box("", token.start(), text=unescape(text)))
        else:
            box = Box(tag or "svg", token.start(), attributes or picture or "")
            opened[-1].inside.append(box)
            if tag and tag not in _EMPTY:
                opened.append(box)
    return opened[0]


@cache
def _letter_width(font: str, letter: str) -> float:
    return typeface(font, 1000).getlength(letter) / 1000


@lru_cache(maxsize=20_000)
def _word_width(font: str, word: str) -> float:
    return sum(_letter_width(font, letter) for letter in word)


def _restyled(box: Box, look: Look) -> Look:
    for own in box.looks:
        look = Look(own.font or look.font, own.scale or look.scale)
    return look


def _word_widths(boxes: Sequence[Box], look: Look) -> Iterator[tuple[float, str]]:
    """In ems, each with what ends it: a space, a new line, or nothing if it runs on."""
    for box in boxes:
        if box.tag == "br":
            yield 0, "\n"
        yield from _word_widths(box.inside, _restyled(box, look))
        for word, space in re.findall(r"([^ \n]*)([ \n]*)", box.text):
            yield _word_width(look.font, word) * look.scale, " " if space else ""


@dataclass(frozen=True)
class Ruler:
    setting: Setting
    known: dict[int, list[tuple[float, str]]] = field(default_factory=dict)
    """Each paragraph's words, which can be shared by rulers that measure the same boxes."""

    def _lines(self, box: Box, look: Look, ems: float) -> int:
        if id(box) not in self.known:
            self.known[id(box)] = list(_word_widths(box.inside, look))
        space = _letter_width(look.font, " ") * look.scale
        lines, filled, word = 0, ems, 0.0
        for width, end in (*self.known[id(box)], (0, " ")):
            word += width
            if end and word:
                lines, filled = (lines + 1, word) if filled + word > ems else (lines, filled + word)
                filled, word = filled + space, 0
            if end == "\n":
                if filled == ems:  # a blank line
                    lines += 1
                filled = ems
        return lines

    def _row(self, cells: Sequence[Box], widths: Sequence[float], look: Look) -> float:
        pairs = zip(cells, widths, strict=False)
        return max((self.height(cell, width, look) for cell, width in pairs), default=0)

    def _table(self, table: Box, width: float, look: Look) -> float:
        parts = [row for one in table.elements for row in (one, *one.elements)]
        given = [one.length("width", width, self.setting.em) for one in parts if one.tag == "col"]
        height = 0.0
        for cells in (one.elements for one in parts if one.tag == "tr"):
            widths = given + [0] * (len(cells) - len(given))
            rest = (width - sum(widths)) / max(1, widths.count(0))
            height += self._row(cells, [one or rest for one in widths], look)
        return height

    def _inner_height(self, box: Box, width: float, look: Look) -> float:
        em = self.setting.em
        if box.tag == "svg":
            return box.length("height", 0, em)
        if box.tag == "table":
            return self._table(box, width, look)
        if "columns" in box.classes:
            return self._row(box.elements, [(width - GUTTER) / 2] * 2, look)
        if "labelled" in box.classes:
            label = _LABEL_WIDTH["said" if "said" in box.classes else "labelled"] * em
            return self._row(box.elements, [label, width - label], look)
        if all(one.tag in _INLINE for one in box.inside):
            return self._lines(box, look, width / em) * look.scale * self.setting.leading * em
        return sum(self.height(one, width, look) for one in box.elements)

    def height(self, box: Box, width: float, look: Look = Look("Text-Regular", 1)) -> float:  # noqa: B008
        """In millimetres, as `width` is."""
        em = self.setting.em
        gap = sum(own.gap for own in box.looks) * em
        for own in box.looks:
            if own.millimetres is not None:
                return gap + own.millimetres
        width -= sum(own.inset for own in box.looks) * em
        inner = self._inner_height(box, width, _restyled(box, look))
        return gap + max(inner, box.length("height", 0, em))
