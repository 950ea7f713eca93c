"""Shapes as the text of SVG paths, in whole units."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import shapely
from shapely import Polygon

from zhprint.maps.drawing import GRAIN, Box
from zhprint.maps.geometry import Shape, parts, points_of


def _whole(at: complex) -> tuple[int, int]:
    return round(at.real * GRAIN), round(at.imag * GRAIN)


def _numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers)).replace(" -", "-")


def straight(points: Iterable[complex], closed: bool = False) -> str:
    whole = [(round(point.real * GRAIN), round(point.imag * GRAIN)) for point in points]
    steps = [f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(whole) if a != b]
    if not steps:
        return ""
    x, y = whole[0]
    return f"M{x} {y}l{' '.join(steps)}{'z' if closed else ''}".replace(" -", "-")


def curved(points: Sequence[complex]) -> str:
    """After the first, the points are in pairs: one to bend towards, and one to reach."""
    whole = [_whole(point) for point in points]
    steps = (
        n
        for (x, y), bend, end in zip(whole[::2], whole[1::2], whole[2::2], strict=False)
        for n in (bend[0] - x, bend[1] - y, end[0] - x, end[1] - y)
    )
    return f"M{_numbers(whole[0])}q{_numbers(steps)}"


def ring(at: complex, radius: float) -> str:
    r = max(1, round(radius * GRAIN))
    x, y = _whole(at)
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


def traced(*shapes: Shape) -> str:
    found = []
    for part in (part for shape in shapes for part in parts(shape)):
        if isinstance(part, Polygon):
            # A hole is left unfilled only if it winds the other way.
            area = shapely.orient_polygons(part)
            found += [straight(points_of(e)[:-1], True) for e in (area.exterior, *area.interiors)]
        else:
            found.append(straight(points_of(part)))
    return "".join(found)


def box_of(shape: Shape) -> Box:
    left, top, right, bottom = (round(edge * GRAIN) for edge in shape.bounds)
    return left, top, right - left, bottom - top
