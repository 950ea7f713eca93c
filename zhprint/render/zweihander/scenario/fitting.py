"""Filling a page: its type size, its even columns, and which sections share it."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from markupsafe import Markup

from zhprint.render.document import PAPERS, Style
from zhprint.render.zweihander.scenario.room import GUTTER, Ruler, Setting, parsed

_SETTINGS = [
    Setting(9.2, 1.09),
    *(Setting(round(9.2 + 0.2 * step, 1), round(1.15 + 0.011 * step, 3)) for step in range(13)),
    Setting(11.6, 1.33),
    Setting(11.6, 1.38),
]
"""From the tightest, whose small type is 8 pt."""
_USUAL = _SETTINGS[6]
_TIGHTEST_SHARED = _SETTINGS[2]
# The page's margins, as document.html has them, and a little for error.
_SIDES = 24
_HEAD_AND_FOOT = {"a4": 25, "letter": 23}
_FILLED = 0.97
_WORTH_A_MOVE = 5
_MOST_MOVED = 6


class Block(NamedTuple):
    markup: str
    height: float
    loose: bool


@dataclass(frozen=True)
class Fitter:
    """What a page's template is given, to fit it to this paper."""

    style: Style

    @property
    def width(self) -> float:
        return self.style.sheet[0] - _SIDES

    @property
    def column(self) -> float:
        return round((self.width - GUTTER) / 2, 1)

    @property
    def room(self) -> float:
        return (self.style.sheet[1] - _HEAD_AND_FOOT[self.style.paper]) * _FILLED

    def setting(self, markup: str) -> Setting:
        """The largest that keeps it on one page."""
        page, known = parsed(markup), Ruler(_USUAL).known
        fitting = bisect(
            _SETTINGS, self.room, lo=1, key=lambda one: Ruler(one, known).height(page, self.width)
        )
        return _SETTINGS[fitting - 1]

    def is_loosest(self, setting: Setting) -> bool:
        return setting == _SETTINGS[-1]

    def left_by(self, markup: str) -> float:
        """The height that remains for a map."""
        return self.room - Ruler(_USUAL).height(parsed(markup), self.width)

    def _blocks(self, markup: str, ruler: Ruler) -> list[Block]:
        """A heading keeps what follows it, and a find what it is found in."""
        boxes, blocks = parsed(markup).elements, list[Block]()
        ends = [box.start for box in boxes[1:]] + [len(markup)]
        for place, (box, end) in enumerate(zip(boxes, ends, strict=False)):
            text, height = str(markup)[box.start : end], ruler.height(box, self.column)
            if blocks and (boxes[place - 1].tag == "h3" or "find" in box.classes):
                last = blocks.pop()
                blocks.append(Block(last.markup + text, last.height + height, last.loose))
            else:
                blocks.append(Block(text, height, "loose" in box.classes))
        return blocks

    def evened(self, markup: Markup, crowded: bool = False) -> tuple[Markup, Markup]:
        """Two columns, in order, but that a block of the class `loose` may move to the foot of
        the first. On a `crowded` page the type will be small beside any map."""
        blocks = self._blocks(markup, Ruler(_TIGHTEST_SHARED if crowded else _USUAL))
        whole = sum(block.height for block in blocks)
        choices = []
        for cut in range(len(blocks) + 1):
            loose = [n for n in range(cut, len(blocks)) if blocks[n].loose][:_MOST_MOVED]
            if loose and blocks[cut].markup.startswith("<p"):  # it would land inside a list
                loose = []
            for moves in product((False, True), repeat=len(loose)):
                left = [*range(cut), *(n for n, moved in zip(loose, moves, strict=True) if moved)]
                height = sum(blocks[n].height for n in left)
                cost = max(height, whole - height) + _WORTH_A_MOVE * moves.count(True)
                choices.append((cost if cut else whole, -cut, left))
        *_, left = min(choices)
        right = [n for n in range(len(blocks)) if n not in left]
        first, second = (Markup("".join(blocks[n].markup for n in side)) for side in (left, right))
        return first, second


def share_of_a_page(markup: str) -> float:
    """On the narrowest and the shortest paper, since pages are the same on all."""
    fitters = [Fitter(Style(paper)) for paper in PAPERS]
    height = Ruler(_TIGHTEST_SHARED).height(parsed(markup), min(one.width for one in fitters))
    return height / min(one.room for one in fitters)


def shared_out(shares: Sequence[float], between: float = 0.02) -> list[range]:
    """Neighbours on as few pages as will hold them, and those as evenly filled as can be."""

    @cache
    def best(start: int) -> tuple[int, float, tuple[int, ...]]:
        if start == len(shares):
            return 0, 0, (start,)
        choices = []
        for end in range(start + 1, len(shares) + 1):
            filled = sum(shares[start:end]) + between * (end - start - 1)
            if filled <= 1 or end == start + 1:
                pages, waste, cuts = best(end)
                choices.append((pages + 1, waste + (1 - filled) ** 2, (start, *cuts)))
        return min(choices)

    return [range(start, end) for start, end in pairwise(best(0)[2])]
