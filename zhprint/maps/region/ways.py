"""How each kind of way is inked, and the dykes and walls that look like them."""

from collections.abc import Iterator

from zhprint.maps.drawing import Pen
from zhprint.maps.geometry import Shape, all_along, lines
from zhprint.maps.glyphs import Coat
from zhprint.maps.paths import ring, straight, traced

_HALF_WIDTHS = {"dyke": 2.4, "bank": 1.8, "causeway": 1.6}


def half_width(kind: str) -> float:
    return _HALF_WIDTHS.get(kind, 0.9)


def _marks(route: Shape, gap: float) -> Iterator[tuple[complex, complex]]:
    """Points along it, each with the heading across it."""
    for one in lines(route):
        steps = [gap * (n + 0.5) for n in range(int(one.length / gap))]
        yield from ((at, heading * 1j) for at, heading in all_along(one, steps))


def _sides(route: Shape, apart: float) -> str:
    sides = (one.offset_curve(side) for one in lines(route) for side in (-apart, apart))
    return traced(*(side.simplify(0.04) for side in sides))


def _slopes(route: Shape, top: float, foot: float) -> str:
    return "".join(
        straight([at + side * top, at + side * (foot if n % 2 else (top + foot) / 2)])
        for n, (at, across) in enumerate(_marks(route, 0.7))
        for side in (across, -across)
    )


def inked(kind: str, route: Shape) -> list[Coat]:
    middle = traced(route.simplify(0.04))
    if kind == "river":
        return [("accent", "none", _sides(route, 1.1))]
    if kind == "dyke":
        return [("bold", "none", _sides(route, 0.6)), ("fine", "none", _slopes(route, 0.6, 2.3))]
    if kind == "bank":
        return [("fine", "none", _slopes(route, 0.55, 1.8)), ("road", "none", middle)]
    if kind == "causeway":
        posts = "".join(ring(at + across * 1.2, 0.4) for at, across in _marks(route, 2.9))
        return [("track", "none", middle), ("none", "ink", posts)]
    if kind == "railway":
        ties = (straight([at - across, at + across]) for at, across in _marks(route, 1.5))
        return [("fine", "none", "".join(ties)), ("accent", "none", _sides(route, 0.45))]
    if kind == "wall":
        piers = "".join(ring(at, 0.5) for at, _ in _marks(route, 6))
        return [("bold", "none", middle), ("none", "ink", piers)]
    pens: dict[str, Pen] = {"road": "road", "track": "track", "pass": "dotted", "secret": "secret"}
    return [(pens[kind], "none", middle)]
