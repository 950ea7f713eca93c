"""Where a region's places stand, and the lines that its ways take."""

from itertools import combinations

from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.maps.geometry import (
    HEADINGS,
    NoRoom,
    disc,
    line,
    smoothed,
    union,
    wandering,
)
from zhprint.maps.planar import off_line
from zhprint.maps.specs.region import CROSSINGS, HEIGHT, RegionSpec
from zhprint.maps.spread import Places, Web, astray, spread

COAST = 22
_NEAR = 15
_LAYOUTS = 6


def positions(dice: Dice, spec: RegionSpec, centre: complex, seaward: complex) -> Places:
    if spec.fixed:
        return spec.fixed
    known = [way.length for way in spec.ways if way.length] or [1]
    usual = sum(known) / len(known)
    lengths = {w.between: min(1.8, max(0.6, (w.length or usual) / usual)) * 40 for w in spec.ways}
    headings = {one: 0j for one, p in spec.places.items() if p.symbol in CROSSINGS}
    headings |= {one: seaward for one, place in spec.places.items() if place.land == "coast"}
    headings |= {one: HEADINGS[place.side] for one, place in spec.places.items() if place.side}
    ports = [one for one, place in spec.places.items() if place.land == "coast"]
    size = complex(138 - COAST * abs(seaward.real), HEIGHT - 42 - COAST * abs(seaward.imag))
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
    return {one: point + centre + 1j - seaward * COAST / 2 for one, point in at.items()}


def routes_between(dice: Dice, spec: RegionSpec, at: Places) -> list[LineString]:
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
            if way.kind in ("bank", "causeway", "railway"):
                sway /= 5
            step = 7 if way.kind in ("pass", "river") else 12
            routes.append(line(smoothed(wandering(dice, a, b, sway, step))))
        apart = [route.difference(near_places) for route in routes]
        if not any(a.intersects(b) for a, b in combinations(apart, 2)):
            return routes
    raise NoRoom
