"""Plane geometry in millimetres. A point is a complex number, x + yj, with y running down the
page: multiplying by a heading turns it, and by 1j turns it a quarter."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, pairwise

import shapely
from shapely import LineString, MultiPolygon, Point, Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from zhprint.core.dice import Dice

Shape = BaseGeometry
NOTHING: Shape = Polygon()
_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
HEADINGS = {side: cmath.rect(1, n * math.pi / 4) for n, side in enumerate(_COMPASS)}


class NoRoom(Exception):
    """This try at a layout has failed, and another should be made."""


def between(dice: Dice, low: float, high: float) -> float:
    return low + (high - low) * dice.fraction()


def turn(angle: float) -> complex:
    return cmath.rect(1, angle)


def any_heading(dice: Dice) -> complex:
    return turn(math.tau * dice.fraction())


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def spot(at: complex) -> Point:
    return Point(at.real, at.imag)


def line(points: Iterable[complex]) -> LineString:
    return shapely.linestrings([(p.real, p.imag) for p in points])


def polygon(points: Iterable[complex]) -> Polygon:
    return shapely.polygons([(p.real, p.imag) for p in points])


def disc(at: complex, radius: float) -> Shape:
    return spot(at).buffer(radius, quad_segs=8)


def oblong(at: complex, width: float, height: float, heading: complex = 1) -> Shape:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return polygon(at + heading * complex(x * width, y * height) / 2 for x, y in corners)


def points_of(shape: Shape) -> list[complex]:
    return [complex(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def shifted(shape: Shape, by: complex) -> Shape:
    return translate(shape, by.real, by.imag)


def middle(shape: Shape) -> complex:
    return points_of(shape.centroid)[0]


def parts(shape: Shape) -> list[Shape]:
    if isinstance(shape, BaseMultipartGeometry):
        return [part for one in shapely.get_parts(shape) for part in parts(one)]
    return [] if shape.is_empty else [shape]


def areas(shape: Shape) -> list[Polygon]:
    return [part for part in parts(shape) if isinstance(part, Polygon)]


def lines(shape: Shape) -> list[LineString]:
    return [part for part in parts(shape) if isinstance(part, LineString)]


def union(shapes: Iterable[Shape]) -> Shape:
    """Ready to be tested against many others."""
    some = [shape for shape in shapes if not shape.is_empty] or [NOTHING]
    # One area is its own union, and working that out is slow.
    is_one = len(some) == 1 and isinstance(some[0], Polygon | MultiPolygon)
    whole = some[0] if is_one else shapely.union_all(some)
    shapely.prepare(whole)
    return whole


def holds(shape: Shape, at: complex) -> bool:
    return bool(shapely.contains_xy(shape, at.real, at.imag))


def all_along(path: LineString, distances: Sequence[float]) -> list[tuple[complex, complex]]:
    """Points on a line, and the line's heading at each."""
    near = [step for one in distances for step in (max(0, one - 0.5), one, one + 0.5)]
    if not near:
        return []
    marks = shapely.line_interpolate_point(path, near)
    points = [complex(x, y) for x, y in shapely.get_coordinates(marks).tolist()]
    threes = zip(points[::3], points[1::3], points[2::3], strict=True)
    return [(at, unit(after - before)) for before, at, after in threes]


def along(path: LineString, distance: float) -> tuple[complex, complex]:
    return all_along(path, [distance])[0]


def smoothed(points: Sequence[complex], times: int = 3, closed: bool = False) -> list[complex]:
    """Chaikin's corner cutting."""
    now = list(points)
    for _ in range(times):
        pairs = pairwise([*now, now[0]] if closed else now)
        cut = [a + (b - a) * share for a, b in pairs for share in (0.25, 0.75)]
        now = cut if closed else [now[0], *cut, now[-1]]
    return now


def wandering(dice: Dice, start: complex, end: complex, sway: float, step: float) -> list[complex]:
    count, side = max(2, round(abs(end - start) / step)), unit(end - start) * 1j
    bends = (start + (end - start) * n / count for n in range(1, count))
    return [start, *(bend + side * between(dice, -sway, sway) for bend in bends), end]


def blob(dice: Dice, at: complex, wide: float, tall: float, rough: float = 0.2) -> Shape:
    start = dice.fraction()
    rim = (turn(start + n * math.tau / 9) * between(dice, 1 - rough, 1 + rough) for n in range(9))
    return polygon(smoothed([at + complex(p.real * wide, p.imag * tall) for p in rim], 2, True))


def noise(dice: Dice, length: float) -> Callable[[complex], float]:
    """A smooth field, mostly from -1 to 1, whose hills are about `length` apart."""
    waves = [
        (any_heading(dice) * math.tau / length * pitch, math.tau * dice.fraction())
        for pitch in (0.7, 0.9, 1.2, 1.7, 2.6)
    ]
    terms = [(wave.real, wave.imag, phase) for wave, phase in waves]

    def height(at: complex) -> float:
        x, y, total = at.real, at.imag, 0.0
        for across, down, phase in terms:
            total += math.sin(x * across + y * down + phase)
        return total / 2.5

    return height


def roughened(dice: Dice, shape: Shape, depth: float, length: float) -> Shape:
    """Each point of its edge is moved by an amount that depends only on where it is."""
    across, down = noise(dice, length), noise(dice, length)

    def moved(ring: Shape) -> list[tuple[float, float]]:
        points = points_of(ring.segmentize(length / 6))
        return [(p.real + across(p) * depth, p.imag + down(p) * depth) for p in points]

    rough = (
        Polygon(moved(a.exterior), [moved(hole) for hole in a.interiors]) for a in areas(shape)
    )
    return union(area.buffer(0) for area in rough)


def scattered(dice: Dice, area: Shape, gap: float, jitter: float = 0.32) -> list[complex]:
    """Points about `gap` apart, from the top of the page down."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    rows, columns = int((bottom - top) / gap / 0.87) + 2, int((right - left) / gap) + 2
    xs = [left + gap * (n + row % 2 / 2) for row in range(rows) for n in range(columns)]
    ys = [top + gap * 0.87 * row for row in range(rows) for _ in range(columns)]
    if jitter:
        sway, roll = 2 * jitter * gap, dice.fraction
        xs = [x + sway * (roll() - 0.5) for x in xs]
        ys = [y + sway * 0.87 * (roll() - 0.5) for y in ys]
    shapely.prepare(area)
    inside = shapely.contains_xy(area, xs, ys).tolist()
    return sorted(compress(map(complex, xs, ys), inside), key=lambda p: p.imag)


def ruled(area: Shape, heading: complex, gap: float) -> Shape:
    """Parallel lines across an area."""
    left, top, right, bottom = area.bounds
    centre, reach = complex(left + right, top + bottom) / 2, math.hypot(right - left, bottom - top)
    count = int(reach / gap / 2)
    mids = (centre + heading * 1j * gap * n for n in range(-count, count + 1))
    ends = [(mid - heading * reach, mid + heading * reach) for mid in mids]
    rules = shapely.multilinestrings([[(a.real, a.imag), (b.real, b.imag)] for a, b in ends])
    return rules.intersection(area)


def long_axis(area: Shape) -> tuple[complex, float]:
    """The heading and length of the longer side of the least box round it."""
    a, b, c, *_ = points_of(shapely.oriented_envelope(area))
    side = max(b - a, c - b, key=abs)
    return unit(side), abs(side)


def divided(dice: Dice, area: Shape, most: float, gap: float, skew: float) -> Iterator[Polygon]:
    """Cut across and across again, until no piece has much more than `most` square millimetres."""
    for piece in areas(area):
        if piece.area < most * between(dice, 0.7, 1.3):
            yield piece
            continue
        heading, length = long_axis(piece)
        at = middle(piece) + heading * length * between(dice, -0.13, 0.13)
        cut = oblong(at, gap, 4 * length, heading * turn(between(dice, -skew, skew)))
        yield from divided(dice, piece.difference(cut), most, gap, skew)
