"""Where a document is cut into chunks, which are laid out apart.

No cut changes a page. The cuts show in the bytes, so they depend only on what is printed: never
on the number of workers, nor on what has been laid out before.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from zhprint.render.document import Document

PARTS_TO_A_CHUNK = 13
"""The largest party and its roster. Memory grows with it."""
MOST_PARTS_APART = 60
"""More than a kit has. Beyond it, sheets are quicker together, since they share their styles."""
_MINDS_ITS_SIDE = "next-leaf"
"""The class of whatever starts a leaf within a part."""


def _at_leaves(document: Document) -> list[int]:
    count = len(document.parts)
    # Chunks of equal size finish together.
    size = math.ceil(count / math.ceil(count / PARTS_TO_A_CHUNK))
    starts = [0]
    for place, part in enumerate(document.parts):
        if part.front and place - starts[-1] >= size:
            starts.append(place)
    return starts


def _at_parts(document: Document, parts: Sequence[str]) -> Iterator[int]:
    leaves = [place for place, part in enumerate(document.parts) if part.front or place == 0]
    for start, end in pairwise([*leaves, len(parts)]):
        # A chunk takes its first page for a front.
        together = any(_MINDS_ITS_SIDE in part for part in parts[start + 1 : end])
        yield from [start] if together else range(start, end)


def cuts(document: Document, parts: Sequence[str], restyled: bool) -> list[range]:
    """Each chunk's parts. One to a chunk keeps every core busy, and keeps an edit to its own pages.

    `parts` is the markup of the first MOST_PARTS_APART. A pack that has `restyled` the pages may
    number them, or run one part on from another.
    """
    count = len(document.parts)
    if document.half_size or count == 0:  # half-size pages are numbered
        starts = [0]
    elif restyled or count > MOST_PARTS_APART:
        starts = _at_leaves(document)
    else:
        starts = list(_at_parts(document, parts))
    return [range(start, end) for start, end in pairwise([*starts, count])]
