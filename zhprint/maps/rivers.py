"""A region's rivers, which find a way between its roads and never cross one."""

import heapq
from collections.abc import Iterable
from itertools import pairwise

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    Shape,
    any_heading,
    holds,
    line,
    noise,
    points_of,
    polygon,
    smoothed,
    union,
    unit,
)

_STEP = 4
_NEIGHBOURS = [complex(x, y) * _STEP for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_SPRING = 0.15


def course(dice: Dice, start: complex, barred: Shape, goal: Shape, page: Shape) -> list[complex]:
    """Along the valleys to `goal`. If that is out of reach, as far as it can get."""
    height = noise(dice, 34)
    queue, before, count = [(0.0, 0, start)], {start: start}, 0
    at = start
    while queue:
        cost, _, at = heapq.heappop(queue)
        if holds(goal, at):
            break
        for step in _NEIGHBOURS:
            to = at + step
            if to not in before and holds(page, to) and not holds(barred, to):
                before[to], count = at, count + 1
                heapq.heappush(queue, (cost + abs(step) * (1.3 + height(to)) ** 2, count, to))
    points = [at]
    while points[-1] != start:
        points.append(before[points[-1]])
    return [start, *(p + any_heading(dice) for p in points[-2::-1])]


def way_out(at: complex, barred: Shape, taken: Iterable[complex]) -> complex | None:
    """A point near a place from which a river can run, well away from the headings `taken`."""
    headings = list(taken)
    options = [at + unit(step) * 1j ** (n / 4) * 10 for step in _NEIGHBOURS for n in (0, 1)]
    free = [complex(round(p.real), round(p.imag)) for p in options if not holds(barred, p)]
    return max(
        free, key=lambda p: min((abs(unit(p - at) - way) for way in headings), default=0), default=None
    )


def banks(points: list[complex], first: float, last: float) -> Shape:
    """The water of a river that is `first` wide at its start and `last` at its end."""
    path = points_of(line(points).simplify(0.04).segmentize(2))
    sides: tuple[list[complex], list[complex]] = ([], [])
    for count, (a, b) in enumerate(pairwise([*path, 2 * path[-1] - path[-2]])):
        half = unit(b - a) * 0.5j * (first + (last - first) * count / len(path))
        sides[0].append(a + half)
        sides[1].append(a - half)
    return shapely.make_valid(polygon([*sides[0], *sides[1][::-1]])).buffer(0.02, 1)


class Rivers:
    def __init__(self, dice: Dice, page: Shape, sea: Shape, obstacles: Iterable[Shape]) -> None:
        self.dice, self.page = dice, page.buffer(3 * _STEP)
        self.beyond = union([self.page.difference(page.buffer(2))])
        self.mouths = self.beyond if sea.is_empty else union([sea.buffer(-1.5)])
        self.obstacles = [shape.buffer(4.2) for shape in obstacles]
        self.sea = sea
        self.water: list[Shape] = []

    def run_from(self, at: complex, taken: list[complex], width: float, down: bool) -> None:
        """Downstream to the sea or off the map, or else upstream to a spring. Its heading is
        added to `taken`."""
        barred = union([*self.obstacles, *([] if down else [self.sea.buffer(5)])])
        if (start := way_out(at, barred, taken)) is None:
            return
        points = [at, *course(self.dice, start, barred, self.mouths if down else self.beyond, self.page)]
        ends = holds(self.mouths, points[-1]) or holds(self.beyond, points[-1])
        path = smoothed(points if ends else points[:12], 2)
        self.water.append(banks(path, width, width * 1.5 if down and ends else _SPRING))
        self.obstacles.append(line(path).buffer(4.2))
        taken.append(unit(start - at))

    def rise_at(self, springs: Iterable[complex]) -> None:
        """One that is only scenery: the longest from any of these springs."""
        barred = union(shape.buffer(2) for shape in self.obstacles)
        starts = [complex(round(p.real), round(p.imag)) for p in springs if not holds(barred, p)]
        courses = [course(self.dice, at, barred, self.mouths, self.page) for at in starts[:4]]
        whole = [one for one in courses if len(one) > 9 and holds(self.mouths.buffer(1), one[-1])]
        if whole:
            self.water.append(banks(smoothed(max(whole, key=len), 2), _SPRING, 1.7))
