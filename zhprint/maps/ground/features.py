"""The things that stand on the ground of a fight."""

import math

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.drawing import Pen
from zhprint.maps.geometry import (
    Shape,
    any_heading,
    between,
    blob,
    disc,
    oblong,
    polygon,
    roughened,
    ruled,
    scattered,
    turn,
    union,
)
from zhprint.maps.glyphs import Coat, Stamp, glyph, size_of
from zhprint.maps.paths import ring, straight, traced
from zhprint.maps.specs.ground import Thing

_DRAWN_LARGER = 1.5
"""Than in a room, whose squares are often bigger."""
PATCHES = (
    "brambles", "drift", "embers", "ice", "ledge", "mound", "mud", "pool", "reeds", "rocks",
    "rubble", "trees",
)  # fmt: skip
ON_THE_BANKS = {"bridge": 2.2, "plank": 2.2, "ferry": 1.6, "weir": 0.2, "grating": 0.8}
"""How many squares longer each crossing is than what it crosses is wide."""
_SETS: dict[Thing, tuple[complex, ...]] = {
    "pillars": (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j),
    "vats": (-0.85, 0.85),
    "beds": (-1.2, 0, 1.2),
    "guns": (-1.3, 0, 1.3),
    "pews": (-1.35j, -0.45j, 0.45j, 1.35j),
    "shelves": (-1.2, 1.2),
    "jars": (-1.2, 1.2),
    "cairns": (-1.1, 1.1),
}


def reach_of(thing: Thing) -> float:
    """About how many squares it extends from its middle."""
    if thing in PATCHES or thing in _SETS:
        return 2.3 if thing in ("trees", "pool", "mound", "ledge", "shelves") else 1.7
    return math.hypot(*size_of(f"plan/{thing}")) * _DRAWN_LARGER * 0.45


def footprint(thing: Thing, square: float) -> tuple[float, float]:
    """Its width and depth."""
    if thing in PATCHES:
        return 2 * reach_of(thing) * square, 1.7 * reach_of(thing) * square
    wide, deep = size_of(f"plan/{thing}")
    apart = 2 * _SETS.get(thing, (0,))[-1]
    return (wide * _DRAWN_LARGER + apart.real) * square, (
        deep * _DRAWN_LARGER + apart.imag
    ) * square


def drop(dice: Dice, area: Shape, square: float) -> Stamp:
    depths = roughened(dice, area.buffer(-0.7 * square), square / 11, 7) or area
    dark = traced(ruled(depths, turn(0.8), 1.2), ruled(depths, turn(-0.8), 1.2))
    cliffs = scenery.hachures(dice, area, 0.75 * square, 0.8)
    return Stamp(
        [
            ("heavy", "paper", traced(area.simplify(0.04))),
            ("fine", "none", cliffs),
            ("hair", "none", dark),
        ],
        area,
    )


def crossing(thing: Thing, at: complex, over: complex, square: float, length: float) -> list[Stamp]:
    if thing == "bridge":
        return [_bridge(at, over, square, length)]
    if thing == "plank":
        plank = oblong(at, length, square * 0.7, over)
        grain = traced(ruled(plank, over, square / 5))
        return [Stamp([("bold", "paper", traced(plank)), ("hair", "none", grain)], plank)]
    if thing == "ferry":
        return _ferry(at, over, square, length)
    bar = oblong(at, length, square * {"weir": 0.9, "grating": 0.25}[thing], over)
    posts = [disc(at + over * side * length / 2, square / 5) for side in (1, -1)]
    coats: list[Coat] = [
        ("line", "paper", traced(bar)),
        ("fine", "none", traced(ruled(bar, over * 1j, square / 7))),
        ("line", "ink", traced(*posts)),
    ]
    return [Stamp(coats, union([bar, *posts]))]


def _ferry(at: complex, over: complex, square: float, length: float) -> list[Stamp]:
    """A rope from bank to bank, and then the flat boat that is slung from it."""
    ends = [at + over * (side * length / 2 - 1.15j * square) for side in (1, -1)]
    posts = [disc(end, square / 5) for end in ends]
    slings = [[at + over * square * complex(x, y) for y in (-1.15, -0.6)] for x in (-0.6, 0.6)]
    rope: list[Coat] = [
        ("bold", "none", "".join(map(straight, [ends, *slings]))),
        ("line", "ink", traced(*posts)),
    ]
    half = (1.35 + 0.4j, 0.85 + 0.7j, -0.85 + 0.7j, -1.35 + 0.4j)
    hull = polygon(at + over * square * side * p for side in (1, -1) for p in half)
    deck = oblong(at, 1.7 * square, 1.1 * square, over)
    boat: list[Coat] = [
        ("heavy", "paper", traced(hull)),
        ("line", "none", traced(deck)),
        ("fine", "none", traced(ruled(deck, over * 1j, square / 4))),
    ]
    return [Stamp(rope, union(posts).convex_hull), Stamp(boat, hull)]


def _bridge(at: complex, over: complex, square: float, length: float) -> Stamp:
    deck = oblong(at, length, 2 * square, over)
    rails = [
        oblong(at + over * side * square, length + 0.3 * square, 0.16 * square, over)
        for side in (1j, -1j)
    ]
    planks = traced(ruled(deck, over * 1j, square / 3))
    coats: list[Coat] = [
        ("line", "paper", traced(deck)),
        ("hair", "none", planks),
        ("line", "paper", traced(*rails)),
    ]
    return Stamp(coats, union([deck, *rails]).convex_hull)


def _clump(dice: Dice, thing: Thing, at: complex, square: float) -> list[Stamp]:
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
    return patch(dice, thing, area, square)


def _speckled(dice: Dice, thing: Thing, area: Shape) -> Stamp:
    """Mud, ice or embers."""
    spots = scattered(dice, area.buffer(-1.5), 3.2 if thing == "mud" else 5, 0.5)
    if thing == "mud":
        marks = (ring(p, 0.35) if dice.die(5) == 1 else straight([p - 0.7, p + 0.7]) for p in spots)
    elif thing == "ice":
        marks = (straight([p - 1 + 1j, p + 1 - 1j]) + straight([p + 1j, p + 1]) for p in spots)
    else:
        marks = (straight([p + any_heading(dice) * 1.5, p, p + 1.2]) for p in spots)
    pen: Pen = "road" if thing == "embers" else "fine"
    return Stamp([("dashed", "paper", traced(area)), (pen, "none", "".join(marks))], area)


def patch(dice: Dice, thing: Thing, area: Shape, square: float) -> list[Stamp]:
    if thing == "drift":
        folds = scenery.broken(dice, area.buffer(-square / 3).boundary, 7, 3)
        return [Stamp([("fine", "paper", traced(area)), ("hair", "none", traced(*folds))], area)]
    if thing == "rubble":
        spots = scattered(dice, area, square * 0.5, 0.5)
        return [scenery.stone(dice, p, square * between(dice, 0.1, 0.3)) for p in spots]
    if thing == "reeds":
        spots = scattered(dice, area.buffer(-square / 4), square * 0.6)
        tufts = (scenery.tuft(dice, p, square / 4, wet=True) for p in spots)
        return [Stamp([coat for tuft in tufts for coat in tuft.coats], area)]
    if thing == "pool":
        return [scenery.pool(dice, roughened(dice, area, 0.5, 9), square)]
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
    if thing in ("mud", "ice", "embers"):
        return [_speckled(dice, thing, area)]
    if thing == "ledge":
        area = roughened(dice, area, 0.9, 10)
    top = area.buffer(-square * (0.4 if thing == "ledge" else 0.8))
    slope = scenery.hachures(dice, area, square * (0.45 if thing == "ledge" else 0.85), 0.9)
    edge: Coat = ("bold" if thing == "ledge" else "fine", "paper", traced(top))
    return [Stamp([("none", "paper", traced(area)), ("fine", "none", slope), edge], area)]


def feature(dice: Dice, thing: Thing, at: complex, square: float, heading: complex) -> list[Stamp]:
    if thing in PATCHES:
        return _clump(dice, thing, at, square)
    spots = (at + offset * heading * square for offset in _SETS.get(thing, (0,)))
    return [glyph(f"plan/{thing}", point, heading * square * _DRAWN_LARGER) for point in spots]
