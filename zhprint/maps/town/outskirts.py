"""What lies round a town because of its story: a besieger's lines, and paths into the woods."""

from collections.abc import Iterable

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    Shape,
    all_along,
    between,
    line,
    points_of,
    smoothed,
    union,
    wandering,
)
from zhprint.maps.glyphs import Stamp, glyph
from zhprint.maps.paths import straight
from zhprint.maps.town.plan import TownPlan

SIEGE_DEPTH = 17
"""How far from the wall the fields are trampled."""


def _round(plan: TownPlan, out: float, gap: float) -> list[tuple[complex, complex]]:
    ring = plan.bounds.buffer(out).exterior
    return all_along(ring, [gap * n for n in range(int(ring.length / gap))])


def besiegers(canvas: Canvas, dice: Dice, kind: str, plan: TownPlan, streets: Shape) -> None:
    barred = union([plan.water.buffer(2), streets.buffer(0.5)])
    if kind == "trenches":
        marks = enumerate(_round(plan, 8.5, 4.5))
        zigzag = [at + heading * (1.1j if n % 2 else -1.1j) for n, (at, heading) in marks]
        dug = line([*zigzag, zigzag[0]]).buffer(0.45, join_style="mitre").difference(barred)
        canvas.shade([dug.boundary] if dug else [], "line")
        sample = line([-4 + 1j, -1.3 - 1j, 1.3 + 1j, 4 - 1j]).buffer(0.45, join_style="mitre")
        canvas.explain("Trenches", [("line", "none", straight(points_of(sample)))])
    tents = (
        glyph("town/tent", at + heading * 1j * between(dice, -0.8, 0.8))
        for out in ((14,) if kind == "trenches" else (9, 13.5))
        for at, heading in _round(plan, out, 5)
        if dice.die(4) > 1
    )
    canvas.decorate(tent for tent in tents if not barred.intersects(tent.extent))
    canvas.explain("Tents", glyph("town/tent").coats)


def footpaths(dice: Dice, plan: TownPlan, places: Iterable[Stamp], barred: Shape) -> list[Shape]:
    """From the nearest street to each place that everyone knows of, if nothing is in the way."""
    streets = union([*plan.roads, *plan.lanes])
    ends = (points_of(shapely.shortest_line(streets, p.extent)) for p in places if p.seen == "both")
    paths = (line(smoothed(wandering(dice, a, b, 1.2, 8))) for a, b in ends if abs(a - b) > 4)
    return [path for path in paths if not barred.intersects(path)]
