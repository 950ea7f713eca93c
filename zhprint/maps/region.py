"""A region: its places as little pictures, the ways between them, and the land."""

from collections.abc import Iterator
from itertools import accumulate, combinations

import shapely
from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import Drawing, Join, Pen
from zhprint.maps.geometry import (
    HEADINGS,
    NOTHING,
    NoRoom,
    Shape,
    along,
    any_heading,
    areas,
    between,
    blob,
    disc,
    dot,
    holds,
    line,
    lines,
    middle,
    noise,
    oblong,
    points_of,
    roughened,
    scattered,
    smoothed,
    spot,
    union,
    unit,
    wandering,
)
from zhprint.maps.glyphs import Coat, Stamp, glyph
from zhprint.maps.lettering import label_near, name_places
from zhprint.maps.margins import border, reserve_corners
from zhprint.maps.paths import straight, traced
from zhprint.maps.planar import graph_of, reached
from zhprint.maps.rivers import Rivers, banks
from zhprint.maps.specs import Land, RegionSpec, Way
from zhprint.maps.spread import Places, Web, astray, off_line, spread

_HEIGHT = 145
_COAST = 22
_ARMS = ((0, 0.9), (1, 0.55), (-0.9 + 0.4j, 0.6))
"""The pools that make up a lake: where each is, and its size."""
_NEAR = 15
_ISLAND, _MERE = 7.5, 19
"""The radii of an island and of the water round it."""
_LAYOUTS = 6
_WATERS = ("coast", "lake")
_GAPS: dict[Land, float] = {
    "forest": 3.5, "pines": 3.1, "hills": 7.5, "mountains": 8,
    "marsh": 5.8, "moor": 5.2, "fields": 6,
}  # fmt: skip
_INK: dict[Land, int] = {"forest": 120, "pines": 65}
"""About how many bytes of a PDF each tree takes."""
_MOST_INK = 135_000
_FOOT: dict[Land, float] = {"forest": 2.2, "pines": 2.4, "mountains": 2, "hills": 1.3}
"""How far below the middle of its place in the legend each stands."""
_SIGNS = {"road": "Road", "track": "Track", "pass": "Pass", "river": "By boat"}


def _lands(spec: RegionSpec) -> list[Land]:
    named = (*(p.land for p in spec.places.values()), *(way.land for way in spec.ways))
    return list(dict.fromkeys([*spec.land, *filter(None, named)]))


def _positions(dice: Dice, spec: RegionSpec, centre: complex, seaward: complex) -> Places:
    known = [way.length for way in spec.ways if way.length] or [1]
    usual = sum(known) / len(known)
    lengths = {w.between: min(1.8, max(0.6, (w.length or usual) / usual)) * 40 for w in spec.ways}
    headings = {one: 0j for one, p in spec.places.items() if p.symbol in ("bridge", "ford")}
    headings |= {one: seaward for one, place in spec.places.items() if place.land == "coast"}
    headings |= {one: HEADINGS[place.side] for one, place in spec.places.items() if place.side}
    ports = [one for one, place in spec.places.items() if place.land == "coast"]
    size = complex(138 - _COAST * abs(seaward.real), _HEIGHT - 42 - _COAST * abs(seaward.imag))
    nears = {frozenset((one, place.near)) for one, place in spec.places.items()}
    close = {pair: float(_NEAR) for pair in lengths if frozenset(pair) in nears}
    radii = {one: 22 if place.island else 14 for one, place in spec.places.items()}
    web = Web(radii, lengths | close, headings, close=close, ports=ports, seaward=seaward)

    # Sides can be asked for that no layout has, so in the end the best must do.
    layouts = [spread(dice, web, size)]
    while astray(web, layouts[-1]) and len(layouts) < _LAYOUTS:
        layouts.append(spread(dice, web, size))
    at = min(layouts, key=lambda at: astray(web, at))
    if any(abs(at[a] - at[b]) > _NEAR * 1.4 for a, b in close):
        raise NoRoom
    if any(abs(a - b) < 12 for a, b in combinations(at.values(), 2)):
        raise NoRoom
    return {one: point + centre + 1j - seaward * _COAST / 2 for one, point in at.items()}


def _routes(dice: Dice, spec: RegionSpec, at: Places) -> list[LineString]:
    """Each winds as much as it can without meeting another."""
    near_places = union(disc(point, 5) for point in at.values())
    for freedom in (1, 0.5, 0):
        routes = []
        for way in spec.ways:
            a, b = (at[end] for end in way.between)
            room = min((off_line(p, a, b) for p in at.values() if p not in (a, b)), default=30)
            if room < 5.5:
                raise NoRoom
            sway = min(abs(a - b) / 9, (room - 5) / 3, 5) * freedom
            step = 7 if way.kind in ("pass", "river") else 12
            routes.append(line(smoothed(wandering(dice, a, b, sway, step))))
        apart = [route.difference(near_places) for route in routes]
        if not any(a.intersects(b) for a, b in combinations(apart, 2)):
            return routes
    raise NoRoom


def _sea(
    dice: Dice, canvas: Canvas, spec: RegionSpec, at: Places, seaward: complex, land: Shape
) -> Shape:
    reach = abs(dot(canvas.centre, seaward))
    sea = oblong(canvas.centre + seaward * (reach + 50 - _COAST - 6), 100, 300, seaward)
    sea = roughened(dice, sea, 7, 75)
    for one, place in spec.places.items():
        if place.land == "coast":
            sea = sea.union(line([at[one] + seaward * 10, at[one] + seaward * 150]).buffer(11))
    open_sea: Shape = sea.buffer(6).buffer(-6).difference(land.buffer(3.5)).buffer(-2.5).buffer(2.5)
    open_sea = union(part for part in areas(open_sea) if not canvas.frame.contains(part))
    return roughened(dice, open_sea.intersection(canvas.frame.buffer(14)), 0.9, 12)


def _meres(dice: Dice, spec: RegionSpec, at: Places, routes: list[LineString]) -> Shape:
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


def _lakes(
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


def _rivers(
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
        elif place.symbol in ("bridge", "ford", "mill") and not afloat[one] and not place.secret:
            # Places that can be reached from each other without this crossing share a bank.
            graph = graph_of(way.between for way in spec.ways if not spec.is_secret(way))
            others = (end for way in spec.ways if one in way.between for end in way.between)
            sides = [min(reached(graph, [end], [one])) for end in others if end != one]
            lower = rivers.run_from(at[one], taken[one], 0.75, True, sides=sides)
            rivers.run_from(at[one], taken[one], 0.75, False, lower, sides)
    if not rivers.water:
        rivers.rise_at(dice.shuffled(scattered(dice, canvas.frame.buffer(-22), 16)))
    return union(rivers.water)


def _way(way: Way, route: Shape, secret: bool) -> list[Coat]:
    if secret:
        return [("secret", "none", traced(route.simplify(0.04)))]
    if way.kind == "river":
        sides = (one.offset_curve(side) for one in lines(route) for side in (-1.1, 1.1))
        return [("accent", "none", traced(*(side.simplify(0.04) for side in sides)))]
    pens: dict[str, Pen] = {"road": "road", "track": "track", "pass": "dotted"}
    return [(pens[way.kind], "none", traced(route.simplify(0.04)))]


def _length(spec: RegionSpec, length: float) -> str:
    whole, part = divmod(length, 1)
    figure = f"{whole:g}½".removeprefix("0") if part == 0.5 else f"{length:g}"
    return f"{figure} {spec.unit.removesuffix('s') if length in (0.5, 1) else spec.unit}"


def _scale(spec: RegionSpec, routes: list[LineString]) -> tuple[float, str]:
    measured = [(r.length, w.length) for w, r in zip(spec.ways, routes, strict=True) if w.length]
    if not measured:
        return 0, ""
    each = sum(drawn for drawn, _ in measured) / sum(length for _, length in measured)
    steps = (0.1, 0.5, 1, 2, 3, 5, 10, 20, 50, 100, 200, 500)
    step = min(steps, key=lambda step: abs(step * each - 24))
    return min(60, step * each), f"about {_length(spec, step)}"


def _growth(dice: Dice, land: Land, at: complex, taller: float, typical: bool = False) -> Stamp:
    if land == "mountains":
        return scenery.mountain(dice, at, 3.4 if typical else between(dice, 4.2, 6.6) + taller)
    if land in ("marsh", "moor"):
        return scenery.tuft(dice, at, 0.9, wet=land == "marsh")
    if land == "fields" and (typical or dice.die(7) > 1):
        return scenery.furrows(dice, at)
    return {"pines": scenery.pine, "hills": scenery.hill}.get(land, scenery.tree)(dice, at)


def _land(
    dice: Dice, canvas: Canvas, spec: RegionSpec, at: Places, routes: list[LineString]
) -> Iterator[Stamp]:
    """Each point takes its kind from the nearest seed: a place, a way or a spot of wilderness."""
    seeds = [(at[one], place.land) for one, place in spec.places.items() if place.land]
    for way, route in zip(spec.ways, routes, strict=True):
        if land := way.land or ("mountains" if way.kind == "pass" else None):
            seeds.append((middle(route), land))
    seeds = [(point, land) for point, land in seeds if land not in _WATERS]
    kinds: list[Land] = dice.shuffled(land for land in spec.land if land not in _WATERS)
    kinds = kinds or ["fields"]
    wild = dice.shuffled(scattered(dice, canvas.frame, 36))
    wild = [point for point in wild if all(abs(point - seed) > 22 for seed, _ in seeds)]
    missing = [kind for kind in kinds if all(kind != land for _, land in seeds)]
    if len(wild) < len(missing):
        wild += scattered(dice, canvas.frame.difference(canvas.frame.buffer(-10)), 20)
    seeds += zip(wild, [*missing, *kinds * len(wild)], strict=False)
    across, down, thick = noise(dice, 45), noise(dice, 45), noise(dice, 38)
    found: list[tuple[complex, Land]] = []
    for land in dict.fromkeys(land for _, land in seeds):
        for point in scattered(dice, canvas.frame.buffer(1), _GAPS[land]):
            warped = point + complex(across(point), down(point)) * 5
            far, nearest = min((abs(warped - seed), kind) for seed, kind in seeds)
            if nearest == land and far < 20 + 12 * thick(point) + (8 if land == "mountains" else 0):
                found.append((point, land))
    # Too many trees make a heavy page, so the thinnest parts become clearings.
    found.sort(key=lambda one: -thick(one[0]))
    inks = accumulate(_INK.get(land, 0) for _, land in found)
    found = [
        one for one, ink in zip(found, inks, strict=True) if ink < _MOST_INK or one[1] not in _INK
    ]
    grown = union(disc(point, 4.5) for point, _ in found[::2])
    found += [(p, "moor") for p in scattered(dice, canvas.frame, 13, 0.5) if not holds(grown, p)]
    for point, land in sorted(found, key=lambda one: one[0].imag):
        yield _growth(dice, land, point, thick(point))
    for land in dict.fromkeys(land for _, land in seeds):
        sample = _growth(dice.at("legend"), land, _FOOT.get(land, 0.5) * 1j, 0, typical=True)
        canvas.explain(land.capitalize(), sample.coats)


def draw_region(spec: RegionSpec, dice: Dice, narrowest: float) -> Drawing:
    canvas, lands = Canvas(_HEIGHT, narrowest), _lands(spec)
    ports = [HEADINGS[p.side] for p in spec.places.values() if p.side and p.land == "coast"]
    sides = dice.shuffled([1, -1, 1j, -1j])
    seaward = max(sides, key=lambda side: round(dot(side, sum(ports)))) if "coast" in lands else 0
    at = _positions(dice.at("places"), spec, canvas.centre, seaward)
    routes = _routes(dice, spec, at)
    symbols = {
        one: glyph(f"region/{place.symbol}", at[one] + 1.5j, 1.15).for_gm(place.secret)
        for one, place in spec.places.items()
    }
    extents = {one: symbol.extent for one, symbol in symbols.items()}
    settled = union([*routes, *extents.values()])
    sea = _sea(dice, canvas, spec, at, seaward, settled) if seaward else NOTHING
    lakes = _meres(dice.at("meres"), spec, at, routes)
    rivers = _rivers(dice, canvas, spec, at, routes, sea, lakes)
    if "lake" in lands:
        lakes = _lakes(dice, canvas, spec, at, union([settled, sea, lakes]), lakes)
    water = union([sea, rivers, lakes])
    corners = reserve_corners(
        canvas,
        *_scale(spec, routes),
        union([settled.buffer(5), water.boundary.buffer(1)]) if water else settled,
    )
    if any(corner.extent.intersects(settled) for corner in corners):
        raise NoRoom

    canvas.solid += [*(route.buffer(1.2) for route in routes), *extents.values()]
    canvas.solid += [
        rivers.difference(union([sea, lakes])),
        *(w.boundary for w in (sea, lakes) if w),
    ]
    name_places(canvas, spec.places, extents)
    for way, route in zip(spec.ways, routes, strict=True):
        seen = seen_by(spec.is_secret(way))
        if way.length:
            anchor = disc(along(route, route.length / 2)[0], 1.6)
            others = [other for other in routes if other is not route]
            label_near(canvas, [_length(spec, way.length)], "note", anchor, seen, others)

    still = union([sea, lakes])
    canvas.shade([still.boundary] if still else [], "bold")
    canvas.paint(
        rivers.difference(still).difference(union(c.extent for c in corners)), "none", "ink"
    )
    scenery.ripples(canvas, dice, union([sea, lakes]), (0.9, 2, 3.5, 5.6, 8.5, 12.5))
    canvas.keep_clear(water.buffer(0.5, quad_segs=2))
    for way, route in zip(spec.ways, routes, strict=True):
        canvas.keep_clear(route.buffer(0.9, quad_segs=2), seen_by(spec.is_secret(way)))
    for symbol in symbols.values():
        canvas.keep_clear(symbol.extent.buffer(1.2, quad_segs=2), symbol.seen)
    canvas.decorate(_land(dice.at("land"), canvas, spec, at, routes))
    for way, route in zip(spec.ways, routes, strict=True):
        secret = spec.is_secret(way)
        ends = union(extents[end].buffer(0.9) for end in way.between)
        canvas.stamp([Stamp(_way(way, route.difference(ends), secret), route).for_gm(secret)])
        sign = _way(way, line([-4, 4]), secret)
        if way.kind == "river" and not secret:
            sign.append(("heavy", "none", straight([-4, 4])))
        canvas.explain("Secret way" if secret else _SIGNS[way.kind], sign, seen_by(secret))
        canvas.joins.append(Join(between=way.between, kind=way.kind, secret=secret))
    canvas.stamp([*symbols.values(), *corners])
    border(canvas)
    return canvas.finished("region")
