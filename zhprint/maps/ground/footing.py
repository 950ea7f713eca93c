"""Where each feature of a ground stands."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    HEADINGS,
    NoRoom,
    Shape,
    all_along,
    areas,
    between,
    middle,
    oblong,
    scattered,
    spot,
    turn,
    union,
    unit,
)
from zhprint.maps.glyphs import Stamp
from zhprint.maps.ground import features
from zhprint.maps.specs.ground import Feature

Pose = tuple[complex, complex]
_NEAR = 1.5
"""The widest gap, in squares, between two features that are near each other."""
_SHRUNK = (1, 0.8, 0.62)
_ON_ROADS = ("cart", "log", "mud", "pit")


def towards(canvas: Canvas, side: str | None, share: float) -> complex:
    heading = HEADINGS.get(side or "centre", 0j)
    offset = complex(
        round(heading.real) * canvas.centre.real, round(heading.imag) * canvas.centre.imag
    )
    return canvas.centre + offset * share


def _backed_on(area: Shape, back: float, step: float) -> Iterator[Pose]:
    """Inside it, facing away from its edge."""
    for part in areas(shapely.orient_polygons(area.simplify(step / 2))):
        for edge in map(shapely.LineString, (part.exterior, *part.interiors)):
            for at, heading in all_along(edge, [n * step for n in range(int(edge.length / step))]):
                yield at + heading * 1j * back, heading


@dataclass
class Footing:
    dice: Dice
    canvas: Canvas
    square: float
    bounds: Shape
    """Within the walls, if there are any."""
    water: Shape
    road: Shape
    askew: bool
    free: Shape
    free_water: Shape
    things: dict[str, list[Stamp]]

    def extent(self, one: str) -> Shape:
        return union(stamp.extent for stamp in self.things[one])

    def take(self, shape: Shape) -> None:
        self.free = union([self.free.difference(shape)])
        self.free_water = union([self.free_water.difference(shape)])

    def _in_the_open(self, feature: Feature, size: float) -> Pose | None:
        """As far from the rest as its wish allows."""
        dice, wanted = self.dice, towards(self.canvas, feature.at, 0.5)
        room = self.free if feature.kind in _ON_ROADS else self.free.difference(self.road)
        inner = room.buffer(-features.reach_of(feature.kind) * size)
        if not (spots := scattered(dice, inner, self.square / 2)):
            return None
        if feature.at:
            at = min(spots, key=lambda p: abs(p - wanted) + between(dice, 0, self.square))
        else:
            some, edge = dice.shuffled(spots)[:20], self.free.boundary
            at = max(some, key=lambda p: edge.distance(spot(p)) - abs(p - wanted) / 6)
        tilt = (
            between(dice, -0.4, 0.4) if self.askew and feature.kind not in ("hut", "tower") else 0
        )
        if feature.kind == "shelves" and feature.at in ("north", "south"):
            return at, 1
        return at, dice.pick((1, 1j)) * turn(tilt)

    def _poses(self, feature: Feature, deep: float) -> Iterator[Pose]:
        step = self.square / 2
        if feature.stands == "open":
            spots = scattered(self.dice, self.free, step)
            yield from ((at, heading) for at in spots for heading in (1, 1j))
            return
        for gap in (0.4, step):
            if feature.stands == "edge":
                yield from _backed_on(self.bounds, deep / 2 + gap, step)
            elif feature.stands == "afloat":
                yield from _backed_on(self.water, deep / 2 + gap + step / 2, step)
            else:
                poses = _backed_on(self.water, -deep / 2 - gap, step)
                yield from ((at, -heading) for at, heading in poses)

    def _against(self, feature: Feature, size: float) -> Pose | None:
        """Square to the wall, the bank or the neighbour that it keeps to."""
        wide, deep = features.footprint(feature.kind, size)
        room = self.free_water if feature.stands == "afloat" else self.free
        wanted = towards(self.canvas, feature.at, 0.9 if feature.stands == "edge" else 0.55)
        neighbour = self.extent(feature.near) if feature.near else None
        least = self.square * _SHRUNK[-1]
        gap = self.square * (_NEAR - (0.6 if feature.kind in features.PATCHES else 0.2))
        for at, heading in sorted(self._poses(feature, deep), key=lambda p: abs(p[0] - wanted)):
            if neighbour and not neighbour.dwithin(spot(at), gap + wide + deep):
                continue
            if (
                feature.kind == "door"
                and not neighbour
                and size > least
                and abs(at - wanted) > 2 * self.square
            ):
                break  # a smaller one may fit the doorway
            box = oblong(at, wide, deep, heading)
            if room.contains(box) and (not neighbour or neighbour.dwithin(box, gap)):
                return at, heading
        return None

    def put_between(self, one: str, feature: Feature, starts: list[Shape]) -> None:
        """Midway between two sides' boxes if it can be made small enough, or else beside them."""
        a, b = map(middle, starts)
        for size in (self.square * share for share in _SHRUNK):
            stamps = features.feature(self.dice, feature.kind, (a + b) / 2, size, unit(b - a) * 1j)
            if self.free.contains(extent := union(stamp.extent for stamp in stamps)):
                self.things[one] = stamps
                self.take(extent.convex_hull.buffer(self.square * 0.55))
                return
        self.put(one, feature)

    def put(self, one: str, feature: Feature) -> None:
        """It is made smaller if it must be."""
        find = self._against if feature.near or feature.stands != "open" else self._in_the_open
        for size in (self.square * share for share in _SHRUNK):
            if pose := find(feature, size):
                self.things[one] = features.feature(self.dice, feature.kind, pose[0], size, pose[1])
                extent = self.extent(one)
                if feature.near and not self.extent(feature.near).dwithin(
                    extent, _NEAR * self.square
                ):
                    break
                self.take(extent.convex_hull.buffer(self.square * 0.55))
                return
        raise NoRoom
