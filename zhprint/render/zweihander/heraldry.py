"""A coat of arms from its blazon: one hatched ordinary and a few charges, as SVG paths."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from zhprint.core.errors import unknown
from zhprint.files.reading import read_yaml
from zhprint.render.assets import TEMPLATES
from zhprint.zweihander.character.heraldry import Blazon

Point = tuple[float, float]
Place = tuple[float, float, float]
"""Where a charge stands on a shield 100 wide and 120 high, and its scale."""


@dataclass(frozen=True)
class Arms:
    description: str
    ordinary: str
    hatching: str
    charges: Sequence[tuple[str, Place]]


@cache
def _charges() -> dict[str, str]:
    return dict(read_yaml(TEMPLATES / "art" / "charges.yaml"))


def _edge(y: float, line: str) -> list[Point]:
    """A line right across the shield, left to right."""
    if line == "indented":
        return [(x * 8.0 - 6, y + (3 if x % 2 else -3)) for x in range(15)]
    if line == "embattled":
        posts = [x * 11.0 - 10.5 for x in range(12)]
        return [(x, y + (2.5 if i % 2 else -2.5)) for i, p in enumerate(pairwise(posts)) for x in p]
    return [(0, y), (100, y)]


def _layouts(line: str) -> dict[str, tuple[list[list[Point]], list[Place]]]:
    """Each ordinary's outlines, and the places that it leaves for charges."""
    return {
        "a chief": ([[(100, 0), (0, 0), *_edge(32, line)]], [(50, 70, 2.6)]),
        "a base": ([[(100, 120), (0, 120), *_edge(80, line)]], [(50, 41, 2.9)]),
        "a fess": (
            [[*_edge(46, line), *reversed(_edge(69, line))]],
            [(29, 24, 1.4), (71, 24, 1.4), (50, 92, 1.45)],
        ),
        "a chevron": (
            [[(0, 80), (50, 30), (100, 80), (100, 106), (50, 56), (0, 106)]],
            [(24, 25, 1.35), (76, 25, 1.35), (50, 91, 1.45)],
        ),
        "a bend": ([[(0, -12), (100, 88), (100, 120), (0, 20)]], [(73, 26, 1.55), (32, 80, 1.45)]),
        "quarters": (
            [[(50, 0), (100, 0), (100, 54), (50, 54)], [(0, 54), (50, 54), (50, 120), (0, 120)]],
            [(27, 29, 1.7), (69, 76, 1.35)],
        ),
        "flanks": (
            [[(0, 0), (24, 0), (24, 120), (0, 120)], [(76, 0), (100, 0), (100, 120), (76, 120)]],
            [(50, 32, 1.9), (50, 82, 1.7)],
        ),
    }


def _slanting(step: int, mirrored: bool) -> str:
    """Diagonals that stay inside the shield's box, where the masks cover their ends."""
    strokes = []
    for reach in range(10, 212, step):
        ends = [(x, reach - x) for x in (min(97, reach - 3), max(3, reach - 118))]
        strokes.append("M" + "L".join(f"{100 - x if mirrored else x} {y}" for x, y in ends))
    return "".join(strokes)


_HATCHINGS = {
    "upright": "".join(f"M{x} 3V118" for x in range(6, 96, 4)),
    "level": "".join(f"M3 {y}H97" for y in range(6, 118, 4)),
    "slanting": _slanting(6, mirrored=False),
    "crossed": _slanting(9, mirrored=False) + _slanting(9, mirrored=True),
}


def charge(name: str) -> str:
    if name not in _charges():
        raise unknown("emblem", name, _charges())
    return _charges()[name]


def coat_of_arms(blazon: Blazon) -> Arms:
    outlines, places = _layouts(blazon.edge)[blazon.ordinary]
    first, last = blazon.charges
    names = [first] * (len(places) - 1) + [last]
    return Arms(
        f"Arms: {blazon.ordinary}, with {' and '.join(dict.fromkeys(names))}",
        "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in points) + "Z" for points in outlines),
        _HATCHINGS[blazon.hatching],
        [(charge(name), place) for name, place in zip(names, places, strict=True)],
    )
