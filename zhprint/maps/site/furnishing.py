"""What stands in a room, clear of its doors and of everything else."""

from collections.abc import Iterator

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.geometry import NoRoom, Shape, all_along, areas, holds, middle, scattered, union
from zhprint.maps.glyphs import Stamp, extent_of, glyph, size_of

_CENTRAL = (
    "cart", "pit", "pool", "table", "tomb", "well", "wheel", "statue", "bell", "bath", "book",
    "scales", "sledge", "washing", "rails", "counter",
)  # fmt: skip
_LOOSE = ("bones", "rubble", "chain")
_MOST = {
    "beds": 8, "coffins": 8, "cages": 4, "shelves": 4, "vats": 3, "barrels": 2, "crates": 2,
    "sacks": 2, "bones": 3, "rubble": 3, "pews": 12, "pillars": 8, "stacks": 20, "jars": 4,
    "chain": 6, "logs": 3, "pen": 3,
}  # fmt: skip
_ROWS: dict[str, tuple[float, complex]] = {
    "pillars": (2, 1),
    "pews": (0.8, 1j),
    "stacks": (1.3, 1j),
}
"""How many squares apart they stand, and which way they face."""
Pose = tuple[complex, complex]
"""Where a thing is, and its heading."""


def _thing(name: str) -> str:
    return name.split("/")[1].removeprefix("cave ")


class Furnisher:
    def __init__(self, dice: Dice, room: Shape, square: float, doorways: Shape) -> None:
        self.dice, self.room, self.square = dice, room, square
        self.inside = union([room.buffer(-0.08 * square)])
        self.taken = union([doorways.intersection(room)])
        self.stamps: list[Stamp] = []
        left, top, right, bottom = room.bounds
        self.axis: complex = 1 if right - left >= bottom - top else 1j
        self.length, self.width = sorted((right - left, bottom - top), reverse=True)

    def _by_walls(self, name: str, size: float, in_a_row: bool) -> Iterator[Pose]:
        wide, deep = (side * size for side in size_of(name))
        wall = areas(shapely.orient_polygons(self.room.simplify(0.15 * size)))[0].exterior
        step = wide + 0.3 * self.square if in_a_row else self.square / 2
        poses = []
        steps = [(count + 0.6) * step for count in range(int(wall.length / step))]
        for at, heading in all_along(wall, steps):
            poses.append((at + heading * 1j * (deep / 2 + 0.2 * self.square), heading))
        start = self.dice.die(len(poses)) if poses else 0
        if in_a_row:
            # The long walls first, so that a row is a row.
            yield from sorted(poses, key=lambda pose: round(abs((pose[1] / self.axis).imag)))
        elif name in ("plan/altar", "plan/throne", "plan/hearth"):
            centre = middle(self.room)
            yield from sorted(
                poses,
                key=lambda p: (
                    round(abs(((p[0] - centre) / p[1]).real), 1) - 0.01 * abs(p[0] - centre)
                ),
            )
        else:
            yield from poses[start:] + poses[:start]

    def _in_the_open(self, shuffled: bool) -> Iterator[Pose]:
        centre = middle(self.room)
        spots = [centre, *scattered(self.dice, self.inside, self.square / 3, 0)]
        spots = (
            self.dice.shuffled(spots) if shuffled else sorted(spots, key=lambda p: abs(p - centre))
        )
        yield from ((at, self.axis) for at in spots)

    def _in_two_rows(self, gap: float, heading: complex) -> Iterator[Pose]:
        count, centre = max(2, int(self.length / self.square / gap - 0.5)), middle(self.room)
        aside = max(0.9 * self.square, self.width / 4)
        for step in range(count):
            forward = (step - (count - 1) / 2) * gap * self.square
            yield from (
                (centre + self.axis * complex(forward, side * aside), self.axis * heading)
                for side in (1, -1)
            )

    def _poses(self, name: str, size: float, wherever: bool) -> Iterator[Pose]:
        thing = _thing(name)
        loose = thing in _LOOSE or name == "plan/cave pillars"
        if wherever or loose or thing in _CENTRAL:
            return self._in_the_open(loose)
        if thing in _ROWS:
            return self._in_two_rows(*_ROWS[thing])
        return self._by_walls(
            name, size, thing in ("beds", "coffins", "cages", "shelves", "vats", "jars", "pen")
        )

    def put(self, name: str, secret: bool = False) -> Shape:
        """As many as suit it, and at least one, which is made smaller if it must be."""
        most, found = _MOST.get(_thing(name), 1), list[Shape]()
        most = max(1, min(most, int(self.room.area / self.square**2 / (3 if most > 3 else 9))))
        for scale, wherever in ((1, False), (0.8, False), (0.8, True), (0.55, True), (0.4, True)):
            for at, heading in self._poses(name, self.square * scale, wherever):
                if holds(self.taken, at):
                    continue
                by = heading * self.square * scale
                extent = extent_of(name, at, by)
                if self.fits(extent):
                    self.stamps.append(glyph(name, at, by).for_gm(secret))
                    self.take(
                        extent.buffer((0.5 if "cave" in name else 0.1) * self.square, quad_segs=1)
                    )
                    found.append(extent)
                if len(found) == most:
                    break
            if found:
                return found[0]
        raise NoRoom

    def fits(self, extent: Shape) -> bool:
        return self.inside.contains(extent) and not self.taken.intersects(extent)

    def stand(self, stamp: Stamp) -> None:
        self.stamps.append(stamp)
        self.take(stamp.extent.buffer(0.1 * self.square, quad_segs=1))

    def take(self, shape: Shape) -> None:
        self.taken = union([self.taken, shape])
