"""Small pictures, which are kept in art/ and can be put anywhere, at any size and heading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import cast

import shapely

from zhprint.files.reading import read_yaml
from zhprint.maps.drawing import Fill, Pen, Seen
from zhprint.maps.geometry import Shape, points_of, polygon, turn
from zhprint.maps.paths import ring, straight

Coat = tuple[Pen, Fill, str]
_Figure = tuple[str, list[complex]]
_Part = tuple[Pen, Fill, list[_Figure]]


@dataclass(frozen=True)
class Stamp:
    """Coats of paint that hide whatever was stamped before them."""

    coats: Sequence[Coat]
    extent: Shape
    seen: Seen = "both"

    def for_gm(self, secret: bool) -> "Stamp":
        return replace(self, seen="gm") if secret else self


def _figures(letter: str, n: list[float]) -> Iterator[_Figure]:
    if letter in "LP":
        yield letter, [complex(x, y) for x, y in zip(n[::2], n[1::2], strict=True)]
        return
    at = complex(n[0], n[1])
    if letter == "O":
        yield "O", [at, at + n[2]]
    elif letter == "S":
        spokes = (turn(6.2832 * count / n[4]) for count in range(int(n[4])))
        yield from (("L", [at + spoke * n[2], at + spoke * n[3]]) for spoke in spokes)
    elif letter == "R":
        yield "P", [at, at + n[2], at + complex(n[2], n[3]), at + n[3] * 1j]
    else:
        step, length = (n[3] * 1j, n[2]) if letter == "H" else (n[2], n[3] * 1j)
        starts = (at + step * count / (n[4] + 1) for count in range(1, int(n[4]) + 1))
        yield from (("L", [start, start + length]) for start in starts)


@cache
def _sheet(name: str) -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).parent / "art" / f"{name}.yaml"))


@cache
def _parts(name: str) -> list[_Part]:
    sheet, entry = name.split("/")
    found: list[_Part] = []
    for text in _sheet(sheet)[entry]:
        first, second, rest = text.split(maxsplit=2)
        if first == "use":
            x, y, size = map(float, rest.split())
            found += [
                (pen, fill, [(k, [complex(x, y) + p * size for p in ps]) for k, ps in figures])
                for pen, fill, figures in _parts(f"{sheet}/{second}")
            ]
        else:
            words = (figure.split() for figure in rest.split(";"))
            drawn = [one for w in words for one in _figures(w[0], [*map(float, w[1:])])]
            found.append((cast(Pen, first), cast(Fill, second), drawn))
    return found


@cache
def _hull(name: str) -> list[complex]:
    points: list[complex] = []
    for kind, ps in (figure for _, _, figures in _parts(name) for figure in figures):
        rim = (ps[0] + abs(ps[1] - ps[0]) * turn(n * 0.5236) for n in range(12))
        points += rim if kind == "O" else ps
    hull = shapely.multipoints([(p.real, p.imag) for p in points]).convex_hull.buffer(0.01, 1)
    return points_of(hull.simplify(0.02))


def size_of(name: str) -> tuple[float, float]:
    """Its width and height, as if it were even about its origin."""
    return 2 * max(abs(p.real) for p in _hull(name)), 2 * max(abs(p.imag) for p in _hull(name))


def extent_of(name: str, at: complex, by: complex) -> Shape:
    return polygon(at + point * by for point in _hull(name))


def glyph(name: str, at: complex = 0, by: complex = 1, deeper: float = 1) -> Stamp:
    """`name` is a file and an entry, such as "plan/bed". `by` scales and turns it, after its depth
    has been multiplied by `deeper`."""

    def moved(point: complex) -> complex:
        return at + complex(point.real, point.imag * deeper) * by

    def path(kind: str, points: list[complex]) -> str:
        if kind == "O":
            return ring(moved(points[0]), abs((points[1] - points[0]) * by) * min(1, deeper))
        return straight(map(moved, points), kind == "P")

    coats = [(pen, fill, "".join(path(*one) for one in ones)) for pen, fill, ones in _parts(name)]
    return Stamp(coats, polygon(map(moved, _hull(name))))


def fitted(
    name: str, at: complex, wide: float, deep: float, heading: complex, stretch: bool
) -> Stamp:
    """As large as fits a box whose middle is `at`. If it may stretch, it fills the box."""
    xs, ys = [p.real for p in _hull(name)], [p.imag for p in _hull(name)]
    across, down = wide / (max(xs) - min(xs)), deep / (max(ys) - min(ys))
    if not stretch:
        across = down = min(across, down)
    centre = complex((max(xs) + min(xs)) * across, (max(ys) + min(ys)) * down) / 2
    return glyph(name, at - centre * heading, heading * across, down / across)
