"""The shapes of a site's rooms and passages, with its floors side by side."""

import contextlib
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TypeVar

from shapely import LineString, box
from shapely.affinity import affine_transform

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    HEADINGS,
    NOTHING,
    NoRoom,
    Shape,
    any_heading,
    areas,
    between,
    blob,
    line,
    oblong,
    points_of,
    polygon,
    roughened,
    smoothed,
    spot,
    turn,
    union,
    unit,
    wandering,
)
from zhprint.maps.planar import Edge, off_line
from zhprint.maps.site.masonry import Run, lay_floor, room_sizes
from zhprint.maps.specs.site import OUTSIDE, Entrance, Link, LinkKind, Room, SiteSpec
from zhprint.maps.spread import Web, spread

S = TypeVar("S", bound=Shape)
_GOOD_LAYOUTS = 3
_TRIES = 10
_WIDEST = 125
"""In squares."""


@dataclass(frozen=True)
class Passage:
    between: tuple[str, str]
    kind: LinkKind
    secret: bool
    path: LineString
    """From inside the first room, or from out of doors, to inside the second."""
    floor: Shape


@dataclass(frozen=True)
class Storey:
    """Measured in squares, until it is moved onto the page."""

    level: int
    rooms: dict[str, Shape]
    passages: list[Passage]
    footprint: Shape = NOTHING
    """Of the ground floor, where it is known how this one lies over it."""

    @property
    def extent(self) -> Shape:
        return union([*self.rooms.values(), *(way.floor for way in self.passages), self.footprint])

    def moved(self, by: complex, scale: float = 1) -> "Storey":
        def move(shape: S) -> S:
            return affine_transform(shape, [scale, 0, 0, scale, by.real * scale, by.imag * scale])

        passages = [replace(p, path=move(p.path), floor=move(p.floor)) for p in self.passages]
        rooms = {one: move(room) for one, room in self.rooms.items()}
        return Storey(self.level, rooms, passages, move(self.footprint))


def _outline(dice: Dice, room: Room, at: complex, wide: float, tall: float) -> Shape:
    if room.shape == "round":
        return spot(at).buffer(wide / 2, quad_segs=14)
    if room.shape == "octagon":
        reach = wide / 2 / math.cos(math.pi / 8)
        return polygon(at + turn((n + 0.5) * math.pi / 4) * reach for n in range(8))
    if room.shape == "cross":
        arm = 3 if wide < 9 else 5
        return oblong(at, wide, arm).union(oblong(at, arm, tall))
    if room.shape == "cave":
        rough = roughened(dice, blob(dice, at, wide * 0.55, tall * 0.55), 0.16, 1.7)
        return rough.intersection(oblong(at, wide, tall))
    return oblong(at, wide, tall)


def _passage(way: Link | Entrance, path: LineString) -> Passage:
    ends = way.between if isinstance(way, Link) else (OUTSIDE, way.room)
    floor = path.buffer(0.5, cap_style="flat", join_style="mitre")
    return Passage(ends, way.kind, way.secret, path, floor)


def _built(
    dice: Dice,
    spec: SiteSpec,
    rooms: Mapping[str, Room],
    links: Sequence[Link],
    doors: Sequence[Entrance],
) -> tuple[dict[str, Shape], list[Passage]]:
    edges, gap, floors = [link.between for link in links], int(spec.style == "crypt"), []
    for attempt in range(_TRIES):
        with contextlib.suppress(NoRoom):
            entered = [door.room for door in doors]
            floors.append(lay_floor(dice.at(attempt), rooms, edges, entered, spec.hidden, gap))
        if len(floors) == _GOOD_LAYOUTS:
            break
    if not floors and spec.style == "building" and any(room.side for room in rooms.values()):
        raise NoRoom
    if not floors:
        return _dug(dice, spec, rooms, links, doors)
    floor = min(floors, key=lambda floor: floor.untidiness)
    shapes = {
        one: _outline(
            dice, rooms[one], complex(left + right, top + bottom) / 2, right - left, bottom - top
        )
        for one, (left, top, right, bottom) in floor.blocks.items()
    }

    def path(run: Run, way: Link | Entrance) -> LineString:
        points = [complex(x + 0.5, y + 0.5) for x, y in run]
        ends = way.between if isinstance(way, Link) else (OUTSIDE, way.room)
        for end, inner, outer in ((ends[0], 0, 1), (ends[1], -1, -2)):
            if end and rooms[end].shape == "cave":
                points[inner] += points[inner] - points[outer]
        return line(points)

    passages = []
    for link in links:
        a, b = link.between
        passages.append(
            _passage(link, path(floor.runs.get((a, b)) or floor.runs[b, a][::-1], link))
        )
    passages += [_passage(d, path(run, d)) for d, run in zip(doors, floor.ways_in, strict=True)]
    return shapes, passages


def _dug(
    dice: Dice,
    spec: SiteSpec,
    rooms: Mapping[str, Room],
    links: Sequence[Link],
    doors: Sequence[Entrance],
) -> tuple[dict[str, Shape], list[Passage]]:
    """Passages at any angle: for a cave, or a plan too tangled for squares."""
    natural = spec.style == "cave"
    sizes = {one: dice.pick(room_sizes(room)) for one, room in rooms.items()}
    sway = between(dice, 0.3, 0.9)
    radii = {one: math.hypot(*size) / 2 * (0.9 if natural else 1) for one, size in sizes.items()}
    mouths = {f"\0{count}": door for count, door in enumerate(doors)}
    radii |= dict.fromkeys(mouths, 1.6)
    edges = [*(link.between for link in links), *((one, door.room) for one, door in mouths.items())]
    lengths = {(a, b): radii[a] + radii[b] + 2 for a, b in edges}
    side = math.sqrt(sum((2 * radius + 1) ** 2 for radius in radii.values()))
    headings = {one: HEADINGS[room.side] for one, room in rooms.items() if room.side}
    headings |= {one: headings[door.room] for one, door in mouths.items() if door.room in headings}
    web = Web({one: radius + 0.8 for one, radius in radii.items()}, lengths, headings, list(mouths))
    at = spread(dice, web, complex(side * 1.15, side * 0.85))
    for hub, (a, b) in (fork for one in rooms for fork in web.forks.get(one, ()) if fork[0] == one):
        # Passages that leave at a narrow angle need a room wide enough for them to part in.
        least = math.ceil(3.4 / (abs(unit(at[a] - at[hub]) - unit(at[b] - at[hub])) + 1e-6))
        sizes[hub] = max(sizes[hub][0], least), max(sizes[hub][1], least)
        radii[hub] = max(radii[hub], math.hypot(*sizes[hub]) / 2 * (0.9 if natural else 1))
    needs = [(radii[a] + radii[b] + 1.2) / abs(at[a] - at[b]) for a, b in combinations(at, 2)]
    needs += [
        (radii[one] + 1.3) / (off_line(at[one], at[a], at[b]) + 1e-6)
        for a, b in edges
        for one in at
        if one not in (a, b)
    ]
    if max(needs, default=1) * side > _WIDEST:
        raise NoRoom
    scale = max(needs, default=1)
    ways: dict[Edge, Link | Entrance] = dict(zip(edges, [*links, *doors], strict=True))
    # Digging again is far quicker than spreading the rooms again.
    for slack in (1, 1, 1.06, 1.12):
        apart = {one: point * scale * slack for one, point in at.items()}
        with contextlib.suppress(NoRoom):
            return _hollowed(dice, rooms, ways, apart, sizes, radii, sway if natural else 0)
    raise NoRoom


def _hollowed(
    dice: Dice,
    rooms: Mapping[str, Room],
    ways: Mapping[Edge, Link | Entrance],
    centres: Mapping[str, complex],
    sizes: Mapping[str, tuple[int, int]],
    radii: Mapping[str, float],
    sway: float,
) -> tuple[dict[str, Shape], list[Passage]]:
    """Only a natural cave has any sway."""
    natural = sway > 0
    at = {one: complex(round(point.real), round(point.imag)) for one, point in centres.items()}
    shapes: dict[str, Shape] = {}
    for one, room in rooms.items():
        wide, tall = sizes[one]
        if natural and room.shape in ("plain", "long", "cave"):
            start = any_heading(dice)
            lobes = (start * turn(n * 2.1 + dice.fraction()) for n in range(3))
            nooks = (at[one] + complex(p.real * wide, p.imag * tall) * 0.42 for p in lobes)
            main = blob(dice, at[one], wide * 0.56, tall * 0.56, 0.25)
            whole = union([main, *(blob(dice, p, wide * 0.27, tall * 0.27, 0.3) for p in nooks)])
            shapes[one] = polygon(points_of(max(areas(whole), key=lambda a: a.area).exterior))
        else:
            at[one] += complex(wide % 2, tall % 2) / 2
            shapes[one] = _outline(dice, room, at[one], wide, tall)
    passages = []
    for (a, b), way in ways.items():
        out = HEADINGS[side] if (side := rooms[b].side) else unit(at[a] - at[b])
        start = at[b] + out * (radii[b] + 3) if isinstance(way, Entrance) else at[a]
        path = line(smoothed(wandering(dice, start, at[b], sway, 3)) if natural else [start, at[b]])
        passage = _passage(way, path)
        if natural and way.kind == "open":
            passage = replace(
                passage, floor=path.buffer(0.5 + sway * dice.fraction() / 2, cap_style="flat")
            )
        passages.append(passage)
    chambers = union(shapes.values())
    for first, second in combinations(passages, 2):
        if first.floor.difference(chambers).dwithin(second.floor.difference(chambers), 0.35):
            raise NoRoom
    for passage in passages:
        if any(
            one not in passage.between and shape.dwithin(passage.floor, 0.45)
            for one, shape in shapes.items()
        ):
            raise NoRoom
    if any(a.dwithin(b, 1) for a, b in combinations(shapes.values(), 2)):
        raise NoRoom
    return shapes, passages


def _storeys(dice: Dice, spec: SiteSpec) -> Iterator[Storey]:
    """From the ground floor out, and any that is wholly hidden last."""

    def order(level: int) -> tuple[bool, int, int]:
        unseen = all(one in spec.hidden for one, room in spec.rooms.items() if room.floor == level)
        return unseen, abs(level), -level

    known = (room for one, room in spec.rooms.items() if room.squares and one not in spec.hidden)
    footprint = union(box(*room.block) for room in known if room.floor == 0)
    for level in sorted({room.floor for room in spec.rooms.values()}, key=order):
        rooms = {one: room for one, room in spec.rooms.items() if room.floor == level}
        links = [link for link in spec.links if link.between[0] in rooms and spec.is_level(link)]
        doors = [way for way in spec.ways_in if way.room in rooms and way.kind != "shaft"]
        lay_out = _dug if spec.style == "cave" else _built
        yield Storey(
            level,
            *lay_out(dice.at(level), spec, rooms, links, doors),
            footprint if level else NOTHING,
        )


def plan_site(dice: Dice, spec: SiteSpec) -> list[Storey]:
    """In however many rows let the squares be largest."""
    storeys = list(_storeys(dice, spec))

    def in_rows(each: int) -> list[Storey]:
        placed, top = [], 0
        for first in range(0, len(storeys), each):
            left = tallest = 0
            for storey in storeys[first : first + each]:
                x, y, right, bottom = storey.extent.bounds
                placed.append(storey.moved(complex(left - math.floor(x), top - math.floor(y))))
                left += math.ceil(right) - math.floor(x) + 4
                tallest = max(tallest, math.ceil(bottom) - math.floor(y))
            top += tallest + 4
        return placed

    def reach(placed: list[Storey]) -> float:
        _, _, right, bottom = union(storey.extent for storey in placed).bounds
        return max(right, (bottom + 2) * 1.35)

    return min((in_rows(each + 1) for each in range(len(storeys))), key=reach)
