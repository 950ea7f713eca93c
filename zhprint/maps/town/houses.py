"""A town's ordinary houses, from above."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely import LineString, Polygon

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    Shape,
    all_along,
    areas,
    between,
    dot,
    oblong,
    points_of,
    turn,
    unit,
)
from zhprint.maps.glyphs import Coat, Stamp
from zhprint.maps.paths import straight, traced
from zhprint.maps.scenery import SHADOW


def _roof(at: complex, heading: complex, length: float, width: float) -> str:
    """The ridge, and strokes down the slope that is in shadow."""
    if width > length:
        heading, length, width = heading * 1j, width, length
    down = max(heading * 1j, heading * -1j, key=lambda way: dot(way, SHADOW)) * width / 2
    ridge = straight([at - heading * length / 2, at + heading * length / 2])
    if width < 2.5 or length < 4:
        return ridge
    count = int(length / 0.7)
    starts = (at + heading * length * (n / count - 0.5) for n in range(1, count))
    return ridge + "".join(straight([start, start + down]) for start in starts)


def terraces(dice: Dice, block: Polygon, size: float) -> tuple[list[Stamp], Shape]:
    """Houses shoulder to shoulder round a block, and the yard that is left inside it."""
    edges = pairwise(points_of(shapely.orient_polygons(block).exterior))
    houses: list[Stamp] = []
    yard: Shape = block
    for a, b in sorted(edges, key=lambda edge: -abs(edge[1] - edge[0])):
        heading, length, done = unit(b - a), abs(b - a), 0.0
        while length - done > size * 0.5:
            front, depth = size * between(dice, 0.62, 1.15), size * between(dice, 0.9, 1.5)
            front = length - done if length - done - front < size * 0.55 else front
            at = a + heading * complex(done + front / 2, depth / 2)
            done += front
            lot = oblong(at, front, depth, heading)
            whole = yard.contains(oblong(at, front - 0.3, depth - 0.3, heading))
            pieces = [lot] if whole else areas(lot.intersection(yard))
            house = max(pieces, key=lambda part: part.area, default=None)
            if house is None or house.area < front * depth * 0.55 or dice.die(16) == 1:
                continue
            yard = yard.difference(lot)
            ridge = _roof(at, heading, front, depth) if whole else ""
            outline = straight(points_of(house)[:-1], closed=True)
            houses.append(Stamp([("fine", "none", outline), ("hair", "none", ridge)], house))
    return houses, yard


def cottage(dice: Dice, at: complex, heading: complex, size: float) -> Stamp:
    length, width = size * between(dice, 1.1, 1.6), size * between(dice, 0.75, 0.95)
    body = oblong(at, length, width, heading)
    coats: list[Coat] = []
    extent: Shape = body
    if size > 3.2 and dice.die(3) == 1:
        corner = at + heading * complex(length * dice.pick((-0.25, 0.25)), width * 0.6)
        wing = oblong(corner, width * 0.65, width, heading)
        coats += [("line", "paper", traced(wing))]
        coats += [("hair", "none", _roof(corner, heading, width * 0.65, width))]
        extent = body.union(wing)
    coats += [("line" if size > 3.2 else "fine", "paper", traced(body))]
    return Stamp([*coats, ("hair", "none", _roof(at, heading, length, width))], extent)


def roadside(dice: Dice, road: LineString, size: float) -> Iterator[tuple[complex, complex]]:
    """Spots for detached houses, each with a heading that has its back along +y."""
    length = road.length
    for side in (1, -1):
        steps = [size * dice.fraction()]
        while steps[-1] < length:
            steps.append(steps[-1] + size * between(dice, 1.5, 1.8))
        for at, heading in all_along(road, steps[:-1]):
            back = 2 + size * between(dice, 0.5, 0.8)
            yield at + heading * side * 1j * back, heading * side * turn(between(dice, -0.13, 0.13))
