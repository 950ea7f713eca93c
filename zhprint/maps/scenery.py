"""Trees, hills, grass, water and rock, each a little different from the last."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.canvas import Canvas
from zhprint.maps.drawing import Copy, Seen
from zhprint.maps.geometry import (
    Shape,
    any_heading,
    between,
    dot,
    line,
    lines,
    oblong,
    points_of,
    polygon,
    scattered,
    shifted,
    turn,
    unit,
)
from zhprint.maps.glyphs import Coat, Stamp
from zhprint.maps.paths import curved, straight, traced

SHADOW = turn(0.8)
"""The light is from the north-west."""


def _lobes(dice: Dice, at: complex, radius: float, count: int) -> list[complex]:
    start, step = dice.fraction() * math.tau, math.tau / count
    angles = [start + step * (n + between(dice, -0.22, 0.22)) for n in range(count)]
    points = []
    for a, b in pairwise([*angles, angles[0] + math.tau]):
        points.append(at + turn(a) * radius * between(dice, 0.78, 0.9))
        points.append(at + turn((a + b) / 2) * radius * (0.9 + 2.6 / count))
    return [*points, points[0]]


def _strokes(at: complex, size: float, *ends: tuple[complex, complex]) -> str:
    return "".join(straight([at + a * size, at + b * size]) for a, b in ends)


def crown(dice: Dice, at: complex, radius: float) -> Stamp:
    """A tree from above."""
    rim = _lobes(dice, at, radius, int(5.5 + radius * 1.1))
    shade = ""
    for depth in (0.55,) if radius < 4 else (0.78, 0.55, 0.3):
        inner = _lobes(dice, at, radius * depth, int(5 + radius * depth))
        for n in range(0, len(inner) - 2, 2):
            if dot(inner[n + 1] - at, SHADOW) > radius * depth * between(dice, -0.3, 0.7):
                shade += curved(inner[n : n + 3])
    outline: Coat = ("fine" if radius < 4 else "line", "paper", curved(rim))
    return Stamp(
        [outline, ("hair", "none", shade)], polygon(p + unit(p - at) * 0.2 for p in rim[1::2])
    )


def tree(dice: Dice, at: complex) -> Stamp:
    size = between(dice, 1.35, 1.75)
    top = at - 1.5j * size
    rim = _lobes(dice, top, size * 0.92, 7)
    rim[1::2] = [top + (bend - top) * 1.1 for bend in rim[1::2]]
    shade = curved([top + size * p for p in (0.62, 0.6 + 0.5j, 0.05 + 0.58j)])
    coats: list[Coat] = [
        ("line", "none", straight([at, at - 0.8j * size])),
        ("fine", "paper", curved(rim)),
        ("fine", "none", shade),
    ]
    return Stamp(coats, oblong(at - 1.25j * size, 2.1 * size, 2.6 * size))


def pine(dice: Dice, at: complex) -> Stamp:
    size = between(dice, 0.85, 1.2)
    half = [0.62 - 2.8j, 0.3 - 2.85j, 0.95 - 1.7j, 0.5 - 1.75j, 1.25 - 0.6j]
    edge = [-4.2j, *half, *(-p.conjugate() for p in reversed(half))]
    detail = _strokes(at, size, (0, -0.6j), (0.2 - 1.4j, 0.6 - 0.7j), (0.1 - 2.4j, 0.4 - 1.85j))
    outline = straight((at + p * size for p in edge), True)
    return Stamp(
        [("fine", "paper", outline), ("fine", "none", detail)],
        polygon(at + p * size for p in (-4.4j, 1.4 - 0.5j, 0.2j, -1.4 - 0.5j)),
    )


def mountain(dice: Dice, at: complex, size: float) -> Stamp:
    peak = at + complex(between(dice, -0.15, 0.15), -between(dice, 0.95, 1.3)) * size

    def slope(foot: complex, rough: float) -> list[complex]:
        steps = (
            peak + (foot - peak) * share + size * between(dice, -rough, rough)
            for share in (0.25, 0.45, 0.7)
        )
        return [peak, *steps, foot]

    left, right = slope(at - size, 0.09), slope(at + size, 0.09)
    ridge = slope(at + size * complex(between(dice, -0.1, 0.25), 0.1), 0.15)
    hatching = ""
    for n in range(1, count := int(size * 1.7)):
        step, share = divmod(4 * n / count, 1)
        start = ridge[int(step)] + (ridge[int(step) + 1] - ridge[int(step)]) * share
        end = right[int(step)] + (right[int(step) + 1] - right[int(step)]) * share
        reach = (end - start) * between(dice, 0.6, 0.9)
        hatching += straight([start, start + reach + 0.35j * abs(reach)])
    coats: list[Coat] = [
        ("line", "paper", straight([*left[::-1], *right[1:]])),
        ("fine", "none", straight(ridge)),
        ("hair", "none", hatching),
    ]
    return Stamp(coats, polygon([*left, at + 0.3j * size, *right[::-1]]).convex_hull)


def hill(dice: Dice, at: complex) -> Stamp:
    size, tall = between(dice, 3.2, 5), between(dice, 0.45, 0.62)
    edge = [-1, -0.75 - 0.1j, -0.5 - tall * 0.7j, -tall * 1.4j, 0.5 - tall * 0.7j, 0.75 - 0.1j, 1]
    marks = [
        (x - tall * y * 1j, x - 0.12 - tall * y * 0.3j)
        for x, y in ((0.25, 0.8), (0.42, 0.62), (0.58, 0.4))
    ]
    coats: list[Coat] = [
        ("line", "paper", curved([at + p * size for p in edge])),
        ("hair", "none", _strokes(at, size, *marks)),
    ]
    return Stamp(coats, oblong(at - 0.55j * tall * size, 2 * size, 1.15 * tall * size))


def tuft(dice: Dice, at: complex, size: float = 1, wet: bool = False) -> Stamp:
    leans = (-2, -1, 0, 1, 2) if wet else (-1, 0, 1)
    blades = [(n * 0.25, n * 0.5 - (between(dice, 0.9, 1.4) - abs(n) * 0.25) * 1j) for n in leans]
    water = [(-1.7 + 0.2j, 1.7 + 0.2j), (-0.6 + 0.75j, 1.1 + 0.75j)] if wet else []
    extent = oblong(at - 0.3j * size, (3.6 if wet else 1.4) * size, 2.4 * size)
    return Stamp([("fine" if wet else "hair", "none", _strokes(at, size, *blades, *water))], extent)


def wavelet(at: complex, size: float) -> Stamp:
    crests = curved([at + p * size for p in (-1, -0.5 + 0.6j, -0.1j, 0.5 + 0.6j, 1)])
    return Stamp([("fine", "none", crests)], oblong(at, 2.2 * size, size))


def furrows(dice: Dice, at: complex) -> Stamp:
    """A patch of ploughland, seen from a height."""
    run, step = dice.pick([(3.6 + 0.25j, -0.4 + 0.55j), (-1.5 + 2j, 0.8 + 0.05j)])
    rows = [(step * n - run / 2, step * n + run / 2) for n in range(-2, 3)]
    return Stamp([("hair", "none", _strokes(at, 1, *rows))], oblong(at, 5.4, 2.8))


def stone(dice: Dice, at: complex, size: float) -> Stamp:
    start = any_heading(dice)
    rim = [at + start * turn(n * 1.047) * size * between(dice, 0.7, 1.1) for n in range(6)]
    coats: list[Coat] = [("line" if size > 1.2 else "hair", "paper", straight(rim, True))]
    if size > 2.4:
        top = [at + (p - at) * 0.55 - SHADOW * size * 0.18 for p in rim]
        facets = straight(top, True) + "".join(map(straight, zip(rim, top, strict=True)))
        for (a, b), (c, d) in zip(pairwise([*rim, rim[0]]), pairwise([*top, top[0]]), strict=True):
            if dot(a + b - 2 * at, SHADOW) > 0.4 * size:
                facets += "".join(
                    straight([a + (b - a) * n / 5, c + (d - c) * n / 5]) for n in range(1, 5)
                )
        coats.append(("hair", "none", facets))
    return Stamp(coats, polygon(rim))


def shadow(shape: Shape, depth: float) -> Coat:
    return "none", "shadow", traced(shifted(shape, SHADOW * depth).simplify(0.1))


def broken(dice: Dice, shape: Shape, dash: float, gap: float) -> Iterator[Shape]:
    """Its lines, in strokes of uneven length."""
    for one in lines(shape):
        points, step = points_of(one.segmentize(1)), 0
        pace = one.length / len(points)
        while step < len(points) - 2:
            end = step + 2 + int(dash * between(dice, 0.4, 1.6) / pace)
            yield line(points[step:end]).simplify(0.05)
            step = end + int(gap * between(dice, 0.3, 1.3) / pace)


def ripples(canvas: Canvas, dice: Dice, water: Shape, depths: Sequence[float]) -> None:
    """Lines that follow the shore, and thin out away from it."""
    for count, depth in enumerate(depths):
        edge = water.buffer(-depth, quad_segs=4).simplify(0.06)
        if not edge.is_empty:
            inside = edge.boundary.intersection(canvas.frame)
            strokes = broken(dice, inside, 16 / (count + 1), 0.7 + count * 0.9)
            canvas.shade(strokes, "hair")


def pool(dice: Dice, area: Shape, square: float) -> Stamp:
    ripples = ""
    for count, depth in enumerate((0.13, 0.32, 0.6, 1, 1.6, 2.4)):
        if inner := area.buffer(-depth * square):
            ripples += traced(*broken(dice, inner.boundary, 16 / (count + 1), 1.5 + count))
    return Stamp([("bold", "paper", traced(area.simplify(0.04))), ("hair", "none", ripples)], area)


def hachures(dice: Dice, area: Shape, length: float, gap: float) -> str:
    """Strokes inwards from its edge, for a slope or a drop."""
    found = ""
    for edge in lines(shapely.orient_polygons(area).boundary):
        marks = shapely.line_interpolate_point(
            edge, [n * gap for n in range(int(edge.length / gap))]
        )
        points = [complex(x, y) for x, y in shapely.get_coordinates(marks).tolist()]
        for count, (at, ahead) in enumerate(zip(points, points[2:], strict=False)):
            reach = length * between(dice, 0.7, 1) * (1 if count % 2 else 0.55)
            found += straight([at, at + (ahead - at) * 0.5j / gap * reach])
    return found


def _hatching(rim: Sequence[complex], slant: complex, gap: float) -> str:
    """Parallel strokes across a convex patch. Shapely takes ten times as long to clip them."""
    turned = [point / slant for point in rim]
    heights = [point.imag for point in turned]
    found = ""
    for row in range(math.ceil(min(heights) / gap), math.ceil(max(heights) / gap)):
        y = row * gap
        cuts = (
            a + (b - a) * (y - a.imag) / (b.imag - a.imag)
            for a, b in pairwise(turned)
            if (a.imag < y) != (b.imag < y)
        )
        found += straight([cut * slant for cut in cuts])
    return found


def rock(
    canvas: Canvas,
    dice: Dice,
    floors: Mapping[Copy, Shape],
    bare: Mapping[Copy, Shape],
    size: float,
) -> None:
    """Hatching round each copy's floor, in patches that each have their own slant. The floor is
    painted over it afterwards."""
    whole = floors["gm"].simplify(0.3)
    seeds = scattered(dice, whole.buffer(size * 2.7, 2).difference(whole.buffer(-size * 1.5)), size)
    sites = shapely.multipoints([(seed.real, seed.imag) for seed in seeds])
    patches = shapely.get_parts(shapely.voronoi_polygons(sites, ordered=True))
    reaches = [size * between(dice, 0.95, 1.4) for _ in seeds]
    hatched = {
        copy: (shapely.distance(floor.simplify(0.3), shapely.get_parts(sites)) < reaches)
        & ~shapely.contains(floor, patches)
        & ~shapely.intersects(bare[copy], patches)
        & (shapely.area(patches) < 1.7 * size**2)
        for copy, floor in floors.items()
    }
    paths: dict[Seen, list[str]] = {"both": [], "gm": [], "players": []}
    for count, patch in enumerate(patches):
        slant = any_heading(dice)
        if copies := [copy for copy in floors if hatched[copy][count]]:
            strokes = _hatching(points_of(patch), slant, 0.8)
            paths["both" if len(copies) > 1 else copies[0]].append(strokes)
    for seen, found in paths.items():
        canvas.put("".join(found), "fine", seen=seen)
