"""A region: its places as little pictures, the ways between them, and the land."""

from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.core.text import measured
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import Drawing, Join, Pen
from zhprint.maps.geometry import (
    HEADINGS,
    NOTHING,
    NoRoom,
    Shape,
    along,
    disc,
    dot,
    line,
    lines,
    union,
)
from zhprint.maps.glyphs import Coat, Stamp, glyph
from zhprint.maps.lettering import label_near, name_places
from zhprint.maps.margins import border, reserve_corners
from zhprint.maps.paths import straight, traced
from zhprint.maps.region.land import scenery_of
from zhprint.maps.region.layout import HEIGHT, positions, routes_between
from zhprint.maps.region.waters import lakes_of, meres_of, rivers_of, sea_of
from zhprint.maps.specs.region import Land, RegionSpec, Way

_SIGNS = {"road": "Road", "track": "Track", "pass": "Pass", "river": "By boat"}


def _lands(spec: RegionSpec) -> list[Land]:
    named = (*(p.land for p in spec.places.values()), *(way.land for way in spec.ways))
    return list(dict.fromkeys([*spec.land, *filter(None, named)]))


def _way(way: Way, route: Shape, secret: bool) -> list[Coat]:
    if secret:
        return [("secret", "none", traced(route.simplify(0.04)))]
    if way.kind == "river":
        sides = (one.offset_curve(side) for one in lines(route) for side in (-1.1, 1.1))
        return [("accent", "none", traced(*(side.simplify(0.04) for side in sides)))]
    pens: dict[str, Pen] = {"road": "road", "track": "track", "pass": "dotted"}
    return [(pens[way.kind], "none", traced(route.simplify(0.04)))]


def _scale(spec: RegionSpec, routes: list[LineString]) -> tuple[float, str]:
    known = [(r.length, w.length) for w, r in zip(spec.ways, routes, strict=True) if w.length]
    if not known:
        return 0, ""
    each = sum(drawn for drawn, _ in known) / sum(length for _, length in known)
    steps = (0.1, 0.5, 1, 2, 3, 5, 10, 20, 50, 100, 200, 500)
    step = min(steps, key=lambda step: abs(step * each - 24))
    return min(60, step * each), f"about {measured(step, spec.unit)}"


def draw_region(spec: RegionSpec, dice: Dice, narrowest: float) -> Drawing:
    canvas, lands = Canvas(HEIGHT, narrowest), _lands(spec)
    ports = [HEADINGS[p.side] for p in spec.places.values() if p.side and p.land == "coast"]
    sides = dice.shuffled([1, -1, 1j, -1j])
    seaward = max(sides, key=lambda side: round(dot(side, sum(ports)))) if "coast" in lands else 0
    at = positions(dice.at("places"), spec, canvas.centre, seaward)
    routes = routes_between(dice, spec, at)
    symbols = {
        one: glyph(f"region/{place.symbol}", at[one] + 1.5j, 1.15).for_gm(place.secret)
        for one, place in spec.places.items()
    }
    extents = {one: symbol.extent for one, symbol in symbols.items()}
    settled = union([*routes, *extents.values()])
    sea = sea_of(dice, canvas, spec, at, seaward, settled) if seaward else NOTHING
    lakes = meres_of(dice.at("meres"), spec, at, routes)
    rivers = rivers_of(dice, canvas, spec, at, routes, sea, lakes)
    if "lake" in lands:
        lakes = lakes_of(dice, canvas, spec, at, union([settled, sea, lakes]), lakes)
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
            label_near(canvas, [measured(way.length, spec.unit)], "note", anchor, seen, others)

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
    canvas.decorate(scenery_of(dice.at("land"), canvas, spec, at, routes))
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
