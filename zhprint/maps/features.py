"""The things that stand on the ground of a fight."""

import math

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.geometry import (
    Shape,
    any_heading,
    between,
    blob,
    oblong,
    roughened,
    ruled,
    scattered,
    turn,
    union,
)
from zhprint.maps.glyphs import Coat, Stamp, glyph, size_of
from zhprint.maps.paths import ring, straight, traced
from zhprint.maps.specs import Thing

_DRAWN_LARGER = 1.5
"""Than in a room, whose squares are often bigger."""
_PATCHES = ("brambles", "ledge", "mound", "mud", "pool", "rocks", "rubble", "trees")
_SETS = {"pillars": (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j), "vats": (-0.85, 0.85)}


def reach_of(thing: Thing) -> float:
    """About how many squares it extends from its middle."""
    if thing in _PATCHES or thing in _SETS:
        return 2.3 if thing in ("trees", "pool", "mound", "ledge") else 1.7
    return math.hypot(*size_of(f"plan/{thing}")) * _DRAWN_LARGER * 0.45


def water(dice: Dice, area: Shape, square: float) -> Stamp:
    ripples = ""
    for count, depth in enumerate((0.13, 0.32, 0.6, 1, 1.6, 2.4)):
        if inner := area.buffer(-depth * square):
            ripples += traced(*scenery.broken(dice, inner.boundary, 16 / (count + 1), 1.5 + count))
    return Stamp([("bold", "paper", traced(area.simplify(0.04))), ("hair", "none", ripples)], area)


def drop(dice: Dice, area: Shape, square: float) -> Stamp:
    depths = roughened(dice, area.buffer(-0.7 * square), 0.8, 7)
    dark = traced(ruled(depths, turn(0.8), 0.75), ruled(depths, turn(-0.8), 0.75))
    cliffs = scenery.hachures(dice, area, 0.75 * square, 0.8)
    return Stamp(
        [
            ("heavy", "paper", traced(area.simplify(0.04))),
            ("fine", "none", cliffs),
            ("hair", "none", dark),
        ],
        area,
    )


def bridge(at: complex, over: complex, square: float) -> Stamp:
    deck = oblong(at, 5 * square, 2 * square, over)
    rails = [
        oblong(at + over * side * square, 5.3 * square, 0.16 * square, over) for side in (1j, -1j)
    ]
    planks = traced(ruled(deck, over * 1j, square / 3))
    coats: list[Coat] = [
        ("line", "paper", traced(deck)),
        ("hair", "none", planks),
        ("line", "paper", traced(*rails)),
    ]
    return Stamp(coats, union([deck, *rails]).convex_hull)


def _patch(dice: Dice, thing: Thing, at: complex, square: float) -> list[Stamp]:
    reach, start = reach_of(thing) * square, any_heading(dice)
    area = blob(dice, at, reach * 0.98, reach * 0.8)
    three = [at + start * turn(n * 2.1) * reach * between(dice, 0.4, 0.5) for n in range(3)]
    if thing == "trees":
        return [scenery.crown(dice, point, reach * between(dice, 0.45, 0.58)) for point in three]
    if thing == "rocks":
        return [
            scenery.stone(dice, p, reach * size)
            for p, size in zip(three, (0.3, 0.42, 0.6), strict=True)
        ]
    if thing == "rubble":
        spots = scattered(dice, area, square * 0.42, 0.5)
        return [scenery.stone(dice, p, square * between(dice, 0.08, 0.27)) for p in spots]
    if thing == "pool":
        return [water(dice, roughened(dice, area, 0.5, 9), square)]
    if thing == "brambles":
        spots = scattered(dice, area.buffer(-square / 4), square / 2)
        thorns = (
            straight(
                (
                    p + turn(n * 0.57) * square * (0.42, 0.24)[n % 2] * between(dice, 0.8, 1.1)
                    for n in range(11)
                ),
                True,
            )
            for p in spots
        )
        return [
            Stamp([("fine", "paper", path)], oblong(p, square, square))
            for p, path in zip(spots, thorns, strict=True)
        ]
    if thing == "mud":
        spots = scattered(dice, area.buffer(-1.5), 2.2, 0.5)
        marks = "".join(
            ring(p, 0.35) if dice.die(5) == 1 else straight([p - 0.7, p + 0.7]) for p in spots
        )
        return [Stamp([("dashed", "paper", traced(area)), ("fine", "none", marks)], area)]
    if thing == "ledge":
        area = roughened(dice, area, 0.9, 10)
    top = area.buffer(-square * (0.4 if thing == "ledge" else 0.8))
    slope = scenery.hachures(dice, area, square * (0.45 if thing == "ledge" else 0.85), 0.9)
    edge: Coat = ("bold" if thing == "ledge" else "fine", "paper", traced(top))
    return [Stamp([("fine", "none", slope), edge], area)]


def feature(dice: Dice, thing: Thing, at: complex, square: float, askew: bool) -> list[Stamp]:
    if thing in _PATCHES:
        return _patch(dice, thing, at, square)
    heading = dice.pick((1, 1j)) * (
        turn(between(dice, -0.4, 0.4)) if askew and thing != "hut" else 1
    )
    spots = (at + offset * heading * square for offset in _SETS.get(thing, (0,)))
    return [glyph(f"plan/{thing}", point, heading * square * _DRAWN_LARGER) for point in spots]
