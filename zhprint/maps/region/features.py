"""The scenery that a spec lays out itself: its water, dykes, roofs and roads off the map."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import shapely

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    Shape,
    areas,
    between,
    disc,
    holds,
    line,
    noise,
    points_of,
    polygon,
    roughened,
    scattered,
    spot,
    union,
    unit,
)
from zhprint.maps.glyphs import Stamp, glyph
from zhprint.maps.lettering import label_near, wrappings
from zhprint.maps.paths import straight
from zhprint.maps.region.rivers import banks
from zhprint.maps.region.ways import half_width, inked
from zhprint.maps.specs.region import RegionSpec, Scenery

_FLOWS = {"river": (0.8, 1.4), "brook": (0.2, 0.7)}
"""How wide each is at its first point and at its last."""


def _curve(points: Sequence[complex], closed: bool) -> list[complex]:
    """Smoothly through every point."""
    some = [*dict.fromkeys(points)] if closed else [point for point, _ in groupby(points)]
    ring = [some[-1], *some, *some[:2]] if closed else [some[0], *some, some[-1]]
    found = []
    for before, a, b, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        span = abs(b - a)
        out = a + unit(b - before) * min(span, abs(a - before)) / 3
        back = b - unit(after - a) * min(span, abs(after - b)) / 3
        steps = int(span / 1.5) + 1
        for t in (n / steps for n in range(steps)):
            found.append(
                (1 - t) ** 2 * (a + t * (3 * out - a)) + t**2 * (3 * back * (1 - t) + b * t)
            )
    return found if closed else [*found, some[-1]]


def _shape(dice: Dice, one: Scenery) -> Shape:
    points = _curve(one.course, not one.is_line)
    if one.kind in _FLOWS:
        # It winds between its points, and not at them.
        across, down, pins = noise(dice, 16), noise(dice, 16), one.course
        slack = (min(1.4, min(abs(p - pin) for pin in pins) / 5) for p in points)
        points = [p + complex(across(p), down(p)) * s for p, s in zip(points, slack, strict=True)]
    if one.is_line:
        return line(points)
    return roughened(dice, shapely.make_valid(polygon(points)).simplify(0.2), 0.8, 17)


class Features:
    def __init__(self, dice: Dice, spec: RegionSpec) -> None:
        self.dice = dice
        self.shapes = [(one, _shape(dice.at(n), one)) for n, one in enumerate(spec.scenery)]
        self.built = [
            (one.kind, shape)
            for one, shape in self.shapes
            if one.is_line and one.kind not in _FLOWS
        ]

    def of(self, *kinds: str) -> Shape:
        return union(shape for one, shape in self.shapes if one.kind in kinds)

    def still_water(self, dry: Shape) -> Shape:
        land = union([self.of("island", "sands"), dry, self.of("dyke").buffer(half_width("dyke"))])
        water = self.of("sea", "lake").difference(land).buffer(-0.8, 3).buffer(0.8, 3)
        return union(part.simplify(0.04) for part in areas(water))

    def rivers(self) -> list[Shape]:
        flowing = ((one.kind, shape) for one, shape in self.shapes if one.kind in _FLOWS)
        return [banks(points_of(shape), *_FLOWS[kind]) for kind, shape in flowing]

    def sands(self) -> Shape:
        return self.of("sands").difference(self.of("island"))

    def solid(self, places: Sequence[complex]) -> list[Shape]:
        """Roofs give way to the labels of the places that stand among them."""
        roofs = [
            area for area in areas(self.of("houses")) if not any(holds(area, at) for at in places)
        ]
        built = [shape.buffer(half_width(kind), 2) for kind, shape in self.built]
        return [*roofs, *built, self.of("reef"), *(a.boundary for a in areas(self.sands()))]

    def name(self, canvas: Canvas, settled: Shape) -> None:
        """Each name goes in the part of its feature that is furthest from anything else."""
        page = canvas.frame.buffer(-12)
        for one, shape in self.shapes:
            if not one.name:
                continue
            shown = shape.intersection(page) or shape.intersection(canvas.frame) or shape
            spots = points_of(shown) if one.is_line else scattered(self.dice, shown.buffer(-3), 5)
            busy = union([settled, *canvas.label_boxes, page.buffer(8).boundary])
            at = max(spots or points_of(shown), key=lambda p: busy.distance(spot(p)))
            reach = half_width(one.kind) if one.is_line else 0.5
            label_near(canvas, wrappings(one.name), "note", disc(at, reach))

    def stamps(self, canvas: Canvas, symbols: Shape) -> Iterator[Stamp]:
        for kind, shape in self.built:
            canvas.explain(kind.capitalize(), inked(kind, line([-4, 4])))
            yield Stamp(inked(kind, shape.intersection(canvas.frame).difference(symbols)), shape)

    def decorate(self, canvas: Canvas) -> None:
        """Then nothing else may grow there."""
        dice, sands = self.dice.at("decor"), self.sands().intersection(canvas.frame)
        grains = [line([at, at + 0.35]) for at in scattered(dice, sands, 2.3, 0.5)]
        canvas.shade([*grains, *(area.boundary for area in areas(sands))], "fine")
        if sands:
            dots = (complex(x * 2 + y / 1.3, y) for x in range(-2, 2) for y in (-1.3, 0, 1.3))
            canvas.explain(
                "Sands", [("fine", "none", "".join(straight([p, p + 0.35]) for p in dots))]
            )
        canvas.decorate(
            glyph(dice.pick(["region/roof", "region/end"]), at, between(dice, 0.6, 0.72))
            for at in scattered(dice, self.of("houses"), 3.1, 0.2)
        )
        grass = self.of("grass").intersection(canvas.frame)
        canvas.decorate(scenery.tuft(dice, at, 0.7) for at in scattered(dice, grass, 7, 0.5))
        canvas.keep_clear(union([sands, grass, self.of("houses")]))

    def rocks(self) -> list[Stamp]:
        dice = self.dice.at("reef")
        spots = scattered(dice, self.of("reef").buffer(-1), 2.8, 0.45)
        return [scenery.stone(dice, at, between(dice, 0.7, 1.6)) for at in spots]
