"""How the floors of a building with given squares lie over each other."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import shapely

from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.geometry import Shape, all_along, disc, lines, oblong, ruled, union
from zhprint.maps.glyphs import Coat
from zhprint.maps.paths import traced
from zhprint.maps.specs.site import SiteSpec
from zhprint.maps.specs.squares import Block

_STAIR = (1.9, 1.2)
"""The squares that one end of a stair or a shaft needs."""


@dataclass(frozen=True)
class Stack:
    spec: SiteSpec
    square: float
    rooms: Mapping[str, Shape]

    def origin(self, room: str) -> complex:
        """Where the corner of A1 is on the page, for that room's floor."""
        block, (left, top, _, _) = self.spec.rooms[room].block, self.rooms[room].bounds
        return complex(left, top) - complex(block.left, block.top) * self.square

    def on_floor_of(self, room: str, block: Block) -> Shape:
        at = self.origin(room)
        left, top, right, bottom = (edge * self.square for edge in block)
        return shapely.box(at.real + left, at.imag + top, at.real + right, at.imag + bottom)

    def landings(self, a: str, b: str) -> list[tuple[complex, complex]]:
        """Each spot, from A1, and heading at which a stair could join two rooms. Corners come
        first, and last whatever would go through a room on a floor between."""
        first, second = self.spec.rooms[a], self.spec.rooms[b]
        left, top, right, bottom = first.block.shared_with(second.block)
        low, high = sorted((first.floor, second.floor))
        between = union(
            shapely.box(*one.block) for one in self.spec.rooms.values() if low < one.floor < high
        )
        found = []
        for heading, (wide, tall) in ((1j, _STAIR), (1 + 0j, _STAIR[::-1])):
            xs, ys = _steps(left, right, wide), _steps(top, bottom, tall)
            for x, y in ((x, y) for x in xs for y in ys):
                off = sorted((min(x - xs[0], xs[-1] - x), min(y - ys[0], ys[-1] - y)))
                pierces = between.intersects(shapely.Point(x, y))
                found.append(((pierces, off), (complex(x, y) * self.square, heading)))
        return [pose for _, pose in sorted(found, key=lambda one: one[0])]

    def _voids(self) -> Iterator[tuple[str, Shape]]:
        """Each room that overlooks another, and the open space that it looks into."""
        for one, room in self.spec.rooms.items():
            if room.overlooks:
                floor = (v for k, v in self.rooms.items() if self.spec.rooms[k].floor == room.floor)
                below = self.on_floor_of(one, self.spec.rooms[room.overlooks].block)
                yield one, below.difference(union(floor).buffer(0.01, join_style="mitre"))

    def rails(self) -> Shape:
        """Where there is no wall."""
        return union(void.buffer(0.1, join_style="mitre") for _, void in self._voids())

    def paint_voids(self, canvas: Canvas) -> None:
        for one, void in self._voids():
            seen = seen_by(one in self.spec.hidden)
            canvas.paint(ruled(void, 1 + 1j, 1.6), "hair", seen=seen)
            canvas.paint(void, "bold", seen=seen)
            for rail in lines(self.rooms[one].boundary.intersection(void.buffer(0.05))):
                steps = [n * self.square / 2 for n in range(int(2 * rail.length / self.square) + 1)]
                posts = union(disc(at, self.square / 9) for at, _ in all_along(rail, steps))
                canvas.paint(posts, "fine", "paper", seen)
            sample = oblong(0, 7, 4)
            hatched = traced(ruled(sample, 1 + 1j, 1.6))
            coats: list[Coat] = [("hair", "none", hatched), ("line", "none", traced(sample))]
            canvas.explain("Open to the room below", coats, seen)


def _steps(start: int, end: int, size: float) -> list[float]:
    """Where the middle of a thing of that size can be. A stair can be a little squeezed."""
    if end - start < size:
        return [(start + end) / 2] if end - start >= int(size + 0.5) else []
    count = max(1, round(2 * (end - start - size)))
    return [start + size / 2 + (end - start - size) * n / count for n in range(count + 1)]
