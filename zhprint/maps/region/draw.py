"""A region: its places as little pictures, the ways between them, and the land."""

from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.core.text import measured
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import Drawing, Join
from zhprint.maps.geometry import (
    HEADINGS,
    NOTHING,
    NoRoom,
    along,
    disc,
    dot,
    line,
    points_of,
    union,
)
from zhprint.maps.glyphs import Stamp, glyph
from zhprint.maps.lettering import label_near, name_places
from zhprint.maps.margins import border, reserve_corners
from zhprint.maps.paths import straight
from zhprint.maps.region.features import Features
from zhprint.maps.region.land import scenery_of
from zhprint.maps.region.layout import positions, routes_between
from zhprint.maps.region.rivers import banks
from zhprint.maps.region.waters import lakes_of, meres_of, rivers_of, sea_of
from zhprint.maps.region.ways import half_width, inked
from zhprint.maps.specs.region import HEIGHT, Land, RegionSpec

_SIGNS = {"river": "By boat", "secret": "Secret way"}


def _lands(spec: RegionSpec) -> list[Land]:
    named = (*(p.land for p in spec.places.values()), *(way.land for way in spec.ways))
    return list(dict.fromkeys([*spec.land, *filter(None, named)]))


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
    features = Features(dice.at("scenery"), spec)
    shown = union(symbol.extent for symbol in symbols.values() if symbol.seen == "both")
    if spec.fixed:
        sea = features.still_water(shown.buffer(0.6, quad_segs=2))
        by_boat = (
            banks(points_of(route), 1.1, 1.1)
            for way, route in zip(spec.ways, routes, strict=True)
            if way.kind == "river" and not spec.is_secret(way)
        )
        rivers = union([*features.rivers(), *by_boat])
    else:
        rivers = rivers_of(dice, canvas, spec, at, routes, sea, lakes)
    if "lake" in lands:
        lakes = lakes_of(dice, canvas, spec, at, union([settled, sea, lakes]), lakes)
    water, still = union([sea, rivers, lakes]), union([sea, lakes])
    built = union(shape for _, shape in features.built)
    corners = reserve_corners(
        canvas,
        *_scale(spec, routes),
        union([settled.buffer(5), built.buffer(3), water.boundary.buffer(1) if water else NOTHING]),
    )
    if any(corner.extent.intersects(settled) for corner in corners):
        raise NoRoom

    widths = [half_width("secret" if spec.is_secret(way) else way.kind) for way in spec.ways]
    canvas.solid += [route.buffer(wide + 0.3) for route, wide in zip(routes, widths, strict=True)]
    canvas.solid += [*extents.values(), *features.solid([*at.values()]), rivers.difference(still)]
    canvas.solid += [one.boundary for one in (sea, lakes) if one]
    name_places(canvas, spec.places, extents)
    for way, route in zip(spec.ways, routes, strict=True):
        seen = seen_by(spec.is_secret(way))
        if way.length:
            anchor = disc(along(route, route.length / 2)[0], 1.6)
            others = [other for other in routes if other is not route]
            label_near(canvas, [measured(way.length, spec.unit)], "note", anchor, seen, others)
    features.name(canvas, settled)

    canvas.shade([still.boundary] if still else [], "bold")
    canvas.paint(
        rivers.difference(still).difference(union(c.extent for c in corners)), "none", "ink"
    )
    scenery.ripples(canvas, dice, still, (0.9, 2, 3.5, 5.6, 8.5, 12.5))
    canvas.keep_clear(water.buffer(0.5, quad_segs=2))
    for made, shape in features.built:
        canvas.keep_clear(shape.buffer(half_width(made), quad_segs=2))
    for way, route, wide in zip(spec.ways, routes, widths, strict=True):
        canvas.keep_clear(route.buffer(wide, quad_segs=2), seen_by(spec.is_secret(way)))
    for symbol in symbols.values():
        canvas.keep_clear(symbol.extent.buffer(1.2, quad_segs=2), symbol.seen)
    features.decorate(canvas)
    canvas.decorate(scenery_of(dice.at("land"), canvas, spec, at, routes, features))
    covered = union([shown.buffer(0.3), *(corner.extent for corner in corners)])
    canvas.stamp([*features.rocks(), *features.stamps(canvas, covered)])
    for way, route in zip(spec.ways, routes, strict=True):
        secret = spec.is_secret(way)
        ends = union(extents[end].buffer(0.9) for end in way.between)
        kind = "secret" if secret else way.kind
        canvas.stamp([Stamp(inked(kind, route.difference(ends)), route).for_gm(secret)])
        sign = inked(kind, line([-4, 4]))
        if kind == "river":
            sign.append(("heavy", "none", straight([-4, 4])))
        canvas.explain(_SIGNS.get(kind, kind.capitalize()), sign, seen_by(secret))
        canvas.joins.append(Join(between=way.between, kind=way.kind, secret=secret))
    canvas.stamp([*symbols.values(), *corners])
    border(canvas)
    return canvas.finished("region")
