"""Where a town's keyed places stand."""

from collections.abc import Iterator

import shapely
from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    HEADINGS,
    NoRoom,
    Shape,
    all_along,
    between,
    disc,
    dot,
    holds,
    lines,
    middle,
    oblong,
    points_of,
    spot,
    union,
    unit,
)
from zhprint.maps.glyphs import Coat, Stamp, extent_of, glyph, size_of
from zhprint.maps.paths import straight, traced
from zhprint.maps.specs.places import anchors_first
from zhprint.maps.specs.town import TownPlace, TownSpec, Wish
from zhprint.maps.town.plan import Crossing, TownPlan, of_kind

_USUAL: dict[str, Wish] = {
    **dict.fromkeys(("mill", "docks"), "water"),
    **dict.fromkeys(("windmill", "farm", "gallows", "stones", "camp", "grove", "kiln"), "outside"),
    **dict.fromkeys(("wall", "breach", "battery"), "wall"),
}
_SIZES = {"hamlet": 1.3, "village": 1.2, "town": 1.05, "city": 0.95}
_WET_FEET = {"mill": 1.0, "docks": 1.9}
"""How far from the bank the middle of each stands."""
_INTO_THE_WOODS = 17
_SET_BACK = (0, 3, 7)
Site = tuple[complex, complex]
"""Where a place stands, and its heading and size."""
_NEAR = 9
"""The widest gap between two places that are near each other."""


def bridge(crossing: Crossing, named: bool) -> Stamp:
    at, over = crossing
    deck = oblong(at, 12, 3, over)
    rails = "".join(
        straight(
            at + over * complex(x, y * side)
            for x, y in ((-7, 2.3), (-5.6, 1.5), (5.6, 1.5), (7, 2.3))
        )
        for side in (1, -1)
    )
    piers = traced(*(oblong(at + over * x, 1, 4.6, over) for x in (-1.8, 1.8)))
    coats: list[Coat] = [
        ("line", "accent" if named else "ink", piers),
        ("none", "paper", traced(deck)),
        ("road" if named else "bold", "none", rails),
    ]
    return Stamp(coats, oblong(at, 14, 4.8, over))


def _frontages(plan: TownPlan, wish: Wish, page: Shape) -> tuple[list[LineString], float]:
    """The lines that such a place stands beside, and how far back from them."""
    streets = union([*plan.roads, *plan.lanes])
    fronts, back = {
        "square": (plan.square.boundary, 0.3),
        "water": (plan.water.buffer(0.01).boundary.intersection(plan.bounds.buffer(16)), 0.9),
        "gate": (streets.intersection(union(disc(at, 22) for at, _ in plan.gates)), 1.9),
        "wall": (plan.wall, 2.3),
        "outside": (union([streets, plan.bounds.buffer(11).boundary]).difference(plan.bounds), 2.4),
        "anywhere": (
            union([streets, plan.bounds.buffer(-16).boundary]).intersection(plan.bounds),
            1.9,
        ),
    }[wish]
    return lines(shapely.line_merge(union(lines(fronts.intersection(page))))), back


def _on_the_wall(spec: TownSpec, place: TownPlace) -> bool:
    by_the_sea = spec.sea_wall and place.at == "water" and place.kind in ("gate", "tower")
    built_in = place.kind in ("wall", "breach", "battery")
    return built_in or (place.kind, place.at) == ("tower", "wall") or by_the_sea


def _sites(
    dice: Dice, spec: TownSpec, plan: TownPlan, place: TownPlace, wish: Wish, page: Shape
) -> Iterator[list[Site]]:
    """Those on its frontage, and then, in case that is full, rows further back."""
    size = _SIZES[spec.size]
    fronts, back = _frontages(plan, "water" if place.kind in _WET_FEET else wish, page)
    if place.wooded and wish == "outside":
        edge = plan.bounds.buffer(_INTO_THE_WOODS).boundary.intersection(page)
        fronts = lines(shapely.line_merge(union(lines(edge)))) or fronts
    if spec.sea_wall and wish == "water" and place.kind not in _WET_FEET:
        fronts, back = lines(shapely.line_merge(plan.wall.intersection(plan.water.buffer(3)))), 2
    back += size_of(f"town/{place.kind}")[1] * size / 2
    back = 0 if _on_the_wall(spec, place) else _WET_FEET.get(place.kind, back / size) * size
    marks = []
    for front in fronts:
        steps = [3.5 * step + between(dice, 0, 3.5) for step in range(int(front.length / 3.5))]
        marks += all_along(front, steps)
    for further in (0,) if _on_the_wall(spec, place) or place.kind in _WET_FEET else _SET_BACK:
        yield [
            (at - facing * 1j * (back + further), facing * size)
            for at, heading in marks
            for facing in (heading, -heading)
        ]


def place_landmarks(dice: Dice, spec: TownSpec, plan: TownPlan, page: Shape) -> dict[str, Stamp]:
    placed: dict[str, Stamp] = {}
    for one, (at, out) in zip(of_kind(spec, "gate"), plan.gates, strict=False):
        placed[one] = glyph("town/named gate", at, out * 1j)
    for one, crossing in zip(of_kind(spec, "bridge"), plan.bridges, strict=False):
        placed[one] = bridge(crossing, named=True)
    squares = [
        one
        for one, p in of_kind(spec, "square", "green").items()
        if p.at == "anywhere" and not p.side
    ]
    if squares:
        name = "town/green" if spec.places[squares[0]].kind == "green" else "town/cross"
        placed[squares[0]] = glyph(name, middle(plan.square) - 5.5j)
    ways = union(way.buffer(1.4, quad_segs=2) for way in (*plan.roads, *plan.lanes))
    crossings = [disc(at, 4) for at, _ in plan.gates if spec.walled]
    crossings += [bridge(one, False).extent for one in plan.bridges]
    fixed, wall = union([ways, plan.square, *crossings]), union([plan.wall.buffer(1.6)])
    inside, outside = union([plan.bounds]), union([page.difference(plan.bounds.buffer(3))])
    water, gates = union([plan.water]), union(spot(at) for at, _ in plan.gates)

    corners = towers(plan)

    def wish_of(place: TownPlace) -> Wish:
        return _USUAL.get(place.kind, "anywhere") if place.at == "anywhere" else place.at

    def fits(place: TownPlace, at: complex, by: complex, extent: Shape) -> bool:
        wish = wish_of(place)
        if fixed.intersects(extent) or not page.contains(extent):
            return False
        if place.kind in ("breach", "battery"):
            # Guns point outwards, and rubble falls that way.
            ahead = at + unit(by) * 5j
            if holds(inside, ahead) and not holds(water, ahead):
                return False
            if any(extent.dwithin(spot(tower), 2) for tower in corners):
                return False
        if _on_the_wall(spec, place):
            return wish == "water" or not water.intersects(extent)
        if water.intersects(spot(at) if place.kind in _WET_FEET else extent):
            return False
        if spec.walled and wall.intersects(extent):
            return spec.sea_wall and place.kind in _WET_FEET
        if wish == "gate" and not gates.dwithin(extent, 14):
            return False
        if wish == "outside":
            return outside.contains(extent)
        if wish == "water" and spec.sea_wall and place.kind not in _WET_FEET:
            return inside.contains(extent)
        return wish == "water" or inside.contains(spot(at))

    waiting = [one for one in spec.places if one not in placed]
    waiting.sort(
        key=lambda one: (wish_of(spec.places[one]) == "anywhere", not spec.places[one].side)
    )
    for one in anchors_first(spec.places, waiting):
        place = spec.places[one]
        name = "town/named gate" if place.is_water_gate else f"town/{place.kind}"
        others = union(stamp.extent for stamp in placed.values())
        neighbour = placed[place.near].extent if place.near else None
        within = page.intersection(neighbour.buffer(_NEAR + 12)) if neighbour else page
        rows = _sites(dice, spec, plan, place, wish_of(place), within)
        side = HEADINGS[place.side] if place.side else 0

        def lean(at: complex, side: complex = side) -> float:
            return dot(unit(at - plan.centre), side)

        def reach(at: complex, side: complex = side) -> float:
            return min(34, abs(at - plan.centre)) * dot(unit(at - plan.centre), side)

        scored: list[tuple[float, complex, complex]] = []
        for row in rows:
            for at, by in sorted(dice.shuffled(row), key=lambda site: -round(reach(site[0]) / 12)):
                extent = extent_of(name, at, by)
                if neighbour and not 4 < neighbour.distance(extent) < _NEAR:
                    continue
                if fits(place, at, by, extent) and not others.dwithin(extent, 1.5):
                    room = min(26, others.distance(extent)) if placed else 0
                    room -= 0 if wish_of(place) == "outside" else 3 * plan.bounds.distance(spot(at))
                    scored.append((room + 60 * lean(at) - abs(at - plan.centre) / 6, at, by))
                if len(scored) == 14:
                    break
            if scored:
                break
        if not scored:
            raise NoRoom
        _, at, by = max(scored, key=lambda site: site[0])
        # A side may clash with the other wishes, so now and then it is let go.
        if side and lean(at) < 0.5 and dice.die(6) > 1:
            raise NoRoom
        placed[one] = glyph(name, at, by).for_gm(place.secret)
    return placed


def towers(plan: TownPlan) -> list[complex]:
    """At each corner of the wall, and wherever it meets the water."""
    wet = plan.water.buffer(1.2)
    ends = points_of(plan.bounds.boundary.intersection(wet.boundary)) if plan.water else []
    dry = (at for at in plan.corners if not wet.intersects(spot(at)))
    return [*ends, *(at for at in dry if all(abs(at - end) > 5 for end in ends))]
