"""A region's sea, lakes and rivers."""

import shapely
from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    NoRoom,
    Shape,
    any_heading,
    areas,
    blob,
    disc,
    dot,
    line,
    oblong,
    points_of,
    roughened,
    scattered,
    spot,
    union,
    unit,
)
from zhprint.maps.planar import graph_of, reached
from zhprint.maps.region.layout import COAST
from zhprint.maps.region.rivers import Rivers, banks
from zhprint.maps.specs.region import CROSSINGS, RegionSpec
from zhprint.maps.spread import Places

_ARMS = ((0, 0.9), (1, 0.55), (-0.9 + 0.4j, 0.6))
"""The pools that make up a lake: where each is, and its size."""
_ISLAND, _MERE = 7.5, 19
"""The radii of an island and of the water round it."""


def sea_of(
    dice: Dice, canvas: Canvas, spec: RegionSpec, at: Places, seaward: complex, land: Shape
) -> Shape:
    reach = abs(dot(canvas.centre, seaward))
    sea = oblong(canvas.centre + seaward * (reach + 50 - COAST - 6), 100, 300, seaward)
    sea = roughened(dice, sea, 7, 75)
    for one, place in spec.places.items():
        if place.land == "coast":
            sea = sea.union(line([at[one] + seaward * 10, at[one] + seaward * 150]).buffer(11))
    open_sea: Shape = sea.buffer(6).buffer(-6).difference(land.buffer(3.5)).buffer(-2.5).buffer(2.5)
    open_sea = union(part for part in areas(open_sea) if not canvas.frame.contains(part))
    return roughened(dice, open_sea.intersection(canvas.frame.buffer(14)), 0.9, 12)


def meres_of(dice: Dice, spec: RegionSpec, at: Places, routes: list[LineString]) -> Shape:
    """The water round each island. It reaches to any neighbour whose land is a lake."""
    islands = [one for one, place in spec.places.items() if place.island]
    pools: list[Shape] = []
    dry = [disc(at[one] - 1j, 6.5) for one in at if one not in islands]
    for way, route in zip(spec.ways, routes, strict=True):
        if not set(way.between) & set(islands):
            dry.append(route.buffer(2.5))
        elif all(end in islands or spec.places[end].land == "lake" for end in way.between):
            pools.append(route.buffer(_ISLAND + 2))
    pools += [blob(dice, at[one], _MERE * 1.1, _MERE * 0.95, 0.15) for one in islands]
    water: Shape = union(pools).buffer(5).buffer(-5).difference(union(dry)).buffer(-1.5).buffer(1.5)
    shores = [blob(dice, at[one] - 1.5j, _ISLAND * 1.15, _ISLAND, 0.1) for one in islands]
    water = union(part for part in areas(water) if any(map(part.intersects, shores)))
    if not all(water.contains(shore.buffer(1.5)) for shore in shores):
        raise NoRoom
    return roughened(dice, water.difference(union(shores)), 0.5, 9)


def lakes_of(
    dice: Dice, canvas: Canvas, spec: RegionSpec, at: Places, dry: Shape, meres: Shape
) -> Shape:
    free = canvas.frame.buffer(-9).difference(dry.buffer(3))
    wanted = [at[one] for one, place in spec.places.items() if place.land == "lake"]
    wanted += [(at[w.between[0]] + at[w.between[1]]) / 2 for w in spec.ways if w.land == "lake"]
    lakes = []
    unserved = [near for near in wanted if not meres.dwithin(spot(near), 12)]
    for near in unserved if wanted or meres else [canvas.centre]:
        room = free.intersection(disc(near, 24 if wanted else 90))
        if room.area < 40:
            raise NoRoom
        centre, rim = points_of(
            shapely.maximum_inscribed_circle(max(areas(room), key=lambda a: a.area), 1)
        )
        size = min(13, abs(rim - centre) + 2)
        reach = any_heading(dice) * size * 0.8
        arms = (blob(dice, centre + reach * n, size * s, size * s * 0.8, 0.35) for n, s in _ARMS)
        lakes.append(union(arms).intersection(free))
    return union([meres, roughened(dice, union(lakes).buffer(-1.5).buffer(1.5), 0.6, 9)])


def rivers_of(
    dice: Dice,
    canvas: Canvas,
    spec: RegionSpec,
    at: Places,
    routes: list[LineString],
    sea: Shape,
    meres: Shape,
) -> Shape:
    obstacles = [*routes, *(disc(p - 2j, 4.5) for p in at.values())]
    by_boat = (way for way in spec.ways if way.kind == "river" and not spec.is_secret(way))
    if any(spec.places[end].island for way in by_boat for end in way.between):
        # One end of the river is in the mere, so the other must go elsewhere.
        obstacles.append(meres)
    elif meres:
        sea = union([sea, meres])
    rivers = Rivers(dice, canvas.frame, sea, obstacles)
    taken: dict[str, list[complex]] = {one: [] for one in at}
    afloat = dict.fromkeys(at, 0)
    for way, route in zip(spec.ways, routes, strict=True):
        for end, other in (way.between, way.between[::-1]):
            taken[end].append(unit(at[other] - at[end]))
            afloat[end] += way.kind == "river" and not spec.is_secret(way)
        if way.kind == "river" and not spec.is_secret(way):
            rivers.water.append(banks(points_of(route), 1.1, 1.1))
    downstream = True
    for one in sorted(at, key=lambda one: 0 if sea.is_empty else sea.distance(spot(at[one]))):
        place = spec.places[one]
        if place.island:
            continue
        if afloat[one] == 1:
            rivers.run_from(at[one], taken[one], 1.1, downstream)
            downstream = False
        elif place.symbol in (*CROSSINGS, "mill") and not afloat[one] and not place.secret:
            # Places that can be reached from each other without this crossing share a bank.
            graph = graph_of(way.between for way in spec.ways if not spec.is_secret(way))
            others = (end for way in spec.ways if one in way.between for end in way.between)
            sides = [min(reached(graph, [end], [one])) for end in others if end != one]
            lower = rivers.run_from(at[one], taken[one], 0.75, True, sides=sides)
            rivers.run_from(at[one], taken[one], 0.75, False, lower, sides)
    if not rivers.water:
        rivers.rise_at(dice.shuffled(scattered(dice, canvas.frame.buffer(-22), 16)))
    return union(rivers.water)
