"""Finished pages, as layout makes them and the store keeps them.

Lengths are in points, from the bottom left corner of the upright sheet.
"""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

Point = tuple[float, float]

_MISSING_GLYPH = re.compile(r'\.notdef glyph rendered .*?"(.+?)"')
_MOST_LETTERS_SHOWN = 20


class Bookmark(NamedTuple):
    level: int
    title: str
    point: Point


class Link(NamedTuple):
    """A link to another place in the same document."""

    anchor: str
    corners: tuple[Point, Point]


class Page(NamedTuple):
    width: float
    height: float
    landscape: bool
    """It is drawn on its side, and a viewer turns it back."""
    blank: bool
    """It is there only so that the next part starts a leaf."""
    bookmarks: list[Bookmark]
    anchors: dict[str, Point]
    links: list[Link]


class LaidOut(NamedTuple):
    data: bytes
    """A PDF. Unless it is tagged, its bookmarks and links are in `pages` alone."""
    pages: list[Page]
    complaints: list[str]
    """What WeasyPrint logged, which it otherwise keeps to itself."""
    own_fonts: bool = True
    """It has no letter from one of the machine's fonts, which may come and go."""


@contextmanager
def complaints_heard() -> Iterator[list[str]]:
    """What WeasyPrint logs meanwhile."""
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            heard.append(record.getMessage())

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield heard
    finally:
        logger.removeHandler(listener)


def missing_letters(complaints: Iterable[str]) -> list[str]:
    """Those that no font could draw."""
    matches = map(_MISSING_GLYPH.search, complaints)
    return list(dict.fromkeys(match[1] for match in matches if match))


def as_warnings(complaints: list[str]) -> list[str]:
    """Each complaint once, and all the missing letters in one."""
    warnings = [line for line in complaints if not _MISSING_GLYPH.search(line)]
    if missing := missing_letters(complaints):
        letters = " ".join(missing[:_MOST_LETTERS_SHOWN])
        warnings.append(
            f"No font on this machine can draw {letters}, so the PDF shows boxes there. "
            "Install one that can (the Noto fonts cover most scripts) and print again."
        )
    return list(dict.fromkeys(warnings))
