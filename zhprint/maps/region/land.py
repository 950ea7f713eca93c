"""What grows and rises between a region's places."""

from collections.abc import Iterator
from itertools import accumulate

from shapely import LineString

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    between,
    holds,
    middle,
    noise,
    scattered,
)
from zhprint.maps.glyphs import Stamp
from zhprint.maps.region.features import Features
from zhprint.maps.specs.region import Land, RegionSpec
from zhprint.maps.spread import Places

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


def _growth(dice: Dice, land: Land, at: complex, taller: float, typical: bool = False) -> Stamp:
    if land == "mountains":
        return scenery.mountain(dice, at, 3.4 if typical else between(dice, 4.2, 6.6) + taller)
    if land in ("marsh", "moor"):
        return scenery.tuft(dice, at, 0.9, wet=land == "marsh")
    if land == "fields" and (typical or dice.die(7) > 1):
        return scenery.furrows(dice, at)
    return {"pines": scenery.pine, "hills": scenery.hill}.get(land, scenery.tree)(dice, at)


def scenery_of(
    dice: Dice,
    canvas: Canvas,
    spec: RegionSpec,
    at: Places,
    routes: list[LineString],
    features: Features,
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
        own = [seed for seed, kind in seeds if kind == land]
        rivals = [seed for seed, kind in seeds if kind != land]
        for point in scattered(dice, canvas.frame.buffer(1), _GAPS[land]):
            warped = point + complex(across(point), down(point)) * 5
            far = min([abs(warped - seed) for seed in own])
            reach = 20 + 12 * thick(point) + (8 if land == "mountains" else 0)
            if far < reach and all(abs(warped - seed) >= far for seed in rivals):
                found.append((point, land))
    outlined = [land for land in _GAPS if features.of(land)]
    taken = features.of(*outlined)
    found = [one for one in found if not holds(taken, one[0])]
    for land in outlined:
        area = features.of(land).intersection(canvas.frame.buffer(1))
        found += [(point, land) for point in scattered(dice, area, _GAPS[land])]
    # Too many trees make a heavy page, so the thinnest parts become clearings.
    found.sort(key=lambda one: -thick(one[0]))
    inks = accumulate(_INK.get(land, 0) for _, land in found)
    found = [
        one for one, ink in zip(found, inks, strict=True) if ink < _MOST_INK or one[1] not in _INK
    ]
    wastes = scattered(dice, canvas.frame, 13, 0.5)
    grown = [point for point, _ in found[::2]]
    found += [(p, "moor") for p in wastes if all(abs(p - point) > 4.5 for point in grown)]
    for point, land in sorted(found, key=lambda one: one[0].imag):
        yield _growth(dice, land, point, thick(point))
    for land in dict.fromkeys([*(land for _, land in seeds), *outlined]):
        sample = _growth(dice.at("legend"), land, _FOOT.get(land, 0.5) * 1j, 0, typical=True)
        canvas.explain(land.capitalize(), sample.coats)
