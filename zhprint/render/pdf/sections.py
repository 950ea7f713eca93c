"""Which stored pages a file is to have. It is apart from `collation`, which is slow to load."""

from collections.abc import Sequence
from dataclasses import dataclass

from zhprint.render.pdf.printer import Sides, sides_for
from zhprint.render.pdf.store import PageStore

EVERY_LEVEL = 6


@dataclass(frozen=True)
class Section:
    """A run of stored pages."""

    key: str
    numbers: range
    """Which of that entry's pages, counted from 0."""
    headings: tuple[str, ...] = ()
    """Bookmarks to file it under, outermost first. Neighbours share those that they agree on."""
    deepest: int = EVERY_LEVEL
    """The last level of its own bookmarks that is kept."""
    front: bool = True
    """It starts a leaf. Otherwise it follows on, whichever side that is."""


def sides_of(store: PageStore, sections: Sequence[Section], single_sided: bool = False) -> Sides:
    pages = (store.index(section.key).pages[n] for section in sections for n in section.numbers)
    return sides_for((page.landscape for page in pages if not page.blank), single_sided)
