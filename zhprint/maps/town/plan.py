"""The bones of a town: its water, bounds, square, streets and gates."""

import math
from dataclasses import dataclass
from itertools import pairwise

from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    HEADINGS,
    NOTHING,
    NoRoom,
    Shape,
    along,
    any_heading,
    areas,
    between,
    disc,
    dot,
    holds,
    line,
    lines,
    middle,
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
from zhprint.maps.specs.town import TownPlace, TownSpec

Crossing = tuple[complex, complex]
"""Where a gate or a bridge is, and the heading of the way through it."""
_RADII = {"hamlet": 46, "village": 53, "town": 55, "city": 63}
_ROADS = {"hamlet": 2, "village": 3, "town": 3, "city": 4}
_RIVER = 8.5


@dataclass(frozen=True)
class TownPlan:
    centre: complex
    corners: list[complex]
    bounds: Shape
    water: Shape
    square: Shape
    roads: list[LineString]
    """From the square, and on out of the map."""
    lanes: list[LineString]
    gates: list[Crossing]
    bridges: list[Crossing]
    """Those that the spec names come first, here and among the gates."""
    wall: Shape
    """The line that a wall would take."""


def of_kind(spec: TownSpec, *kinds: str) -> dict[str, TownPlace]:
    """But for water gates, which no road uses."""
    return {k: v for k, v in spec.places.items() if v.kind in kinds and not v.is_water_gate}


def _waterward(dice: Dice, spec: TownSpec) -> complex:
    """Towards the places that want water, and away from the gates."""

    def fitness(heading: complex) -> float:
        score = dice.fraction()
        for place in spec.places.values():
            if place.side and (place.at == "water" or place.kind in ("mill", "docks", "bridge")):
                score += 4 * dot(heading, HEADINGS[place.side])
            elif place.side and dot(heading, HEADINGS[place.side]) > 0.8:
                score -= 2
        return score

    return max((any_heading(dice) for _ in range(16)), key=fitness)


def _bridges(
    dice: Dice, spec: TownSpec, river: LineString, centre: complex, radius: float
) -> list[Crossing]:
    count = len(of_kind(spec, "bridge")) or (2 if spec.size == "city" else 1)
    nearest = river.project(spot(centre))
    shifts = [between(dice, -0.2, 0.2)] if count == 1 else dice.shuffled([-0.38, 0.38])
    found = (along(river, nearest + shift * radius) for shift in shifts)
    return [
        (at, max(flow * 1j, flow * -1j, key=lambda h: dot(h, at - centre))) for at, flow in found
    ]


def _headings(dice: Dice, spec: TownSpec, waterward: complex) -> list[complex]:
    gates = list(of_kind(spec, "gate").values())
    roads = 1 if any(p.is_water_gate for p in spec.places.values()) else _ROADS[spec.size]
    sides = [gate.side for gate in gates] or [None] * roads
    chosen = [HEADINGS[side] * turn(between(dice, -0.3, 0.3)) if side else 0 for side in sides]
    for count in (n for n, side in enumerate(sides) if not side):
        options = [any_heading(dice) for _ in range(10)]
        if spec.water == "river":
            options = [h for h in options if dot(h, waterward) > 0.8 or dot(h, waterward) < 0.05]
            options = options if any(chosen) else [waterward]
        elif spec.water != "none":
            options = [h for h in options if dot(h, waterward) < 0.2]
        if not options:
            raise NoRoom
        chosen[count] = max(options, key=lambda h: min(abs(h - other) for other in chosen))
    return chosen


def _street(dice: Dice, start: complex, end: complex, bridge: Crossing | None) -> list[complex]:
    if bridge is None:
        return wandering(dice, start, end, 3.5, 17)
    at, over = bridge
    return [start, *(at + over * reach for reach in (-11, -6, 6, 10)), end]


def plan_town(dice: Dice, spec: TownSpec, frame: Shape) -> TownPlan:
    radius, waterward = _RADII[spec.size], _waterward(dice, spec)
    centre, water, bridges, far_bank = middle(frame), NOTHING, [], NOTHING
    hub = centre + any_heading(dice) * 4
    if spec.water == "river":
        through = centre + waterward * radius * between(dice, 0.2, 0.42)
        hub -= waterward * 10
        flow = smoothed(
            wandering(dice, through - 140j * waterward, through + 140j * waterward, 13, 40)
        )
        water = roughened(dice, line(flow).buffer(_RIVER / 2), 0.7, 30)
        far_bank = polygon([*flow, flow[-1] + waterward * 200, flow[0] + waterward * 200])
        bridges = _bridges(dice, spec, line(flow), hub, radius)
    elif spec.water != "none":
        size = between(dice, 60, 130) if spec.water == "coast" else between(dice, 30, 42)
        if spec.sea_wall and spec.water == "coast":
            size += 300  # a straight shore leaves room for a wall and what stands on it
        shore = centre + waterward * (radius * between(dice, 0.45, 0.65) + size)
        water = roughened(dice, disc(shore, size), 4.5, 60).intersection(frame.buffer(20))
        hub -= waterward * 4
    count, start = 11 + radius // 14, dice.fraction()
    swell = [between(dice, 0.7, 1.24) for _ in range(count)]
    rim = (
        turn(start + math.tau * n / count)
        * radius
        * (swell[n - 2] + 3 * swell[n - 1] + swell[n])
        / 5
        for n in range(count)
    )
    corners = [centre + complex(p.real * 1.18, p.imag * 0.98) for p in rim]
    bounds = polygon(corners)
    crowd = sum(place.at == "square" for place in spec.places.values())
    reach = (11.5 if of_kind(spec, "square", "green") else 7.5) + max(0, crowd - 3) * 1.6
    facing = any_heading(dice)
    square = polygon(
        hub + facing * turn(n * 1.257) * reach * between(dice, 1, 1.3) for n in range(5)
    )
    if water.dwithin(square, 3) or not frame.buffer(-4).contains(bounds):
        raise NoRoom

    roads, gates, used = [], [], []
    shut = spec.besieged and not spec.has_land_gate
    walls = [((a + b) / 2, unit(b - a) * -1j) for a, b in pairwise([*corners, corners[0]])]
    for heading in _headings(dice, spec, waterward):
        dry = [wall for wall in walls if not water.dwithin(spot(wall[0]), 6) and wall not in gates]
        at, out = max(dry, key=lambda wall: dot(unit(wall[0] - centre), heading))
        bridge = min(bridges, key=lambda b: abs(b[0] - at)) if holds(far_bank, at) else None
        inner = _street(dice, hub, at - out * 5, bridge)
        away = unit(out - waterward * (0 if bridge or not water else 0.5))
        outer = wandering(dice, at + out * 7, at + away * 110, 7, 24)
        road = line(smoothed([*inner, at, *outer]))
        wet = road.intersection(water.buffer(1.5)).intersection(frame)
        if dot(unit(at - centre), heading) < 0.8 or wet.length > (_RIVER + 6 if bridge else 0):
            raise NoRoom
        if road.intersection(bounds.boundary).geom_type != "Point" and spec.walled:
            raise NoRoom
        roads.append(line(smoothed(inner)) if shut else road)
        gates += [] if shut else [(at, out)]
        used.append(bridge)
    lanes = [
        line(smoothed(_street(dice, hub, at + over * 13, (at, over))))
        for at, over in bridges
        if (at, over) not in used
    ]
    if not all(holds(bounds, at + over * 13) for at, over in bridges if spec.walled):
        raise NoRoom
    inside = union(
        area
        for area in areas(bounds.buffer(-6).difference(water.buffer(3)))
        if area.intersects(square)
    )
    for _ in range(5):
        taken = [unit(p - hub) for way in (*roads, *lanes) for p in [along(way, 22)[0]]]
        heading = max(
            (any_heading(dice) for _ in range(12)), key=lambda h: min(abs(h - t) for t in taken)
        )
        lane = line(smoothed(wandering(dice, hub, hub + heading * radius * 1.3, 4, 16)))
        points = points_of(lane)
        kept = next((n for n, p in enumerate(points) if not holds(inside, p)), len(points))
        if (
            kept > 1
            and line(points[:kept]).length > 20
            and min(abs(heading - t) for t in taken) > 0.75
        ):
            lanes.append(line(points[:kept]))
    if spec.size == "village":
        back_lane = line(smoothed(points_of(bounds.buffer(-17).simplify(3))[:-1], 2))
        arcs = lines(back_lane.difference(water.buffer(4)).difference(square))
        lanes += [arc for arc in arcs if arc.intersects(union([*roads, *lanes]))]
    wall = bounds.boundary.difference(water.buffer(1.2))
    if spec.sea_wall:
        dry_land = max(areas(bounds.difference(water.buffer(1.2))), key=lambda area: area.area)
        wall = dry_land.exterior.simplify(0.8)
    return TownPlan(hub, corners, bounds, water, square, roads, lanes, gates, bridges, wall)
