"""A region's rivers, which find a way between its roads and never cross one."""

import cmath
import heapq
from collections.abc import Iterable, Sequence
from itertools import pairwise

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    Shape,
    any_heading,
    disc,
    holds,
    line,
    noise,
    points_of,
    polygon,
    smoothed,
    spot,
    turn,
    union,
    unit,
)

_STEP = 4
_NEIGHBOURS = [complex(x, y) * _STEP for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_SPRING = 0.1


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


def way_out(
    at: complex, barred: Shape, ways: Sequence[complex], river: complex, sides: Sequence[str] = ()
) -> complex | None:
    """A point from which a river can leave a place. `ways` are the headings of its roads, and
    `river` that of the other reach, if there is one: a road should lie between them. `sides` names
    the bank that each road is on."""
    order = sorted(zip(map(cmath.phase, ways), sides, strict=False))

    def parts_banks(heading: complex) -> bool:
        return bool(order) and order[sector(heading) - 1][1] != order[sector(heading)][1]

    def sector(heading: complex) -> int:
        return sum(cmath.phase(way) < cmath.phase(heading) for way in ways) % max(1, len(ways))

    def fitness(point: complex) -> float:
        heading = unit(point - at)
        apart = min(abs(heading - way) for way in (*ways, river or -heading))
        onward = 4 if river and sector(heading) != sector(river) else 0
        return apart - abs(point - at) / 10 + onward + (3 if parts_banks(heading) else 0)

    options = (at + turn(n * 0.26) * reach for n in range(24) for reach in (9, 15))
    whole = (complex(round(p.real), round(p.imag)) for p in options)
    return max((p for p in whole if not holds(barred, p)), key=fitness, default=None)


def _meandering(dice: Dice, points: list[complex]) -> list[complex]:
    across, down = noise(dice, 11), noise(dice, 11)
    path = points_of(line(smoothed(points, 2)).simplify(0.1).segmentize(1.2))
    return [p + complex(across(p), down(p)) * min(0.75, n / 8) for n, p in enumerate(path)]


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
        self.mouths = union([self.beyond, sea.buffer(-1.5)])
        self.obstacles: list[Shape] = [shape.buffer(4.2) for shape in obstacles]
        self.sea = sea
        self.water: list[Shape] = []

    def run_from(
        self,
        at: complex,
        ways: Sequence[complex],
        width: float,
        down: bool,
        river: complex = 0,
        sides: Sequence[str] = (),
    ) -> complex:
        """Downstream to the sea or off the map, or else upstream to a spring. Gives its heading."""
        barred = union([*self.obstacles, *([] if down else [self.sea.buffer(7)])])
        if (start := way_out(at, barred, ways, river, sides)) is None:
            return 0
        ends = self.mouths if down else self.beyond
        if down and self.sea.dwithin(spot(at), 60):
            ends = union([self.sea.buffer(-1.5)])
        for goal in (union([ends.difference(self.beyond.intersection(disc(at, 38)))]), ends):
            inland = union([barred, ends.difference(goal)])
            points = [at, *course(self.dice, start, inland, goal, self.page)]
            if arrives := holds(goal, points[-1]):
                break
        path = _meandering(self.dice, points if arrives else points[:14])
        self.water.append(banks(path, width, width * 1.4 if down and arrives else _SPRING))
        self.obstacles.append(line(path).buffer(4.2).difference(disc(at, 11)))
        return unit(start - at)

    def rise_at(self, springs: Iterable[complex]) -> None:
        """One that is only scenery: the longest from any of these springs."""
        barred = union(shape.buffer(2) for shape in self.obstacles)
        starts = [complex(round(p.real), round(p.imag)) for p in springs if not holds(barred, p)]
        courses = [course(self.dice, at, barred, self.mouths, self.page) for at in starts[:4]]
        mouths = self.mouths.buffer(1)
        whole = [one for one in courses if len(one) > 9 and holds(mouths, one[-1])]
        if whole:
            self.water.append(banks(_meandering(self.dice, max(whole, key=len)), _SPRING, 1.1))
