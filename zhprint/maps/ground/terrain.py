"""What surrounds a fight, and what is underfoot."""

from collections.abc import Iterator
from dataclasses import dataclass

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    HEADINGS,
    NOTHING,
    Shape,
    between,
    blob,
    dot,
    holds,
    line,
    noise,
    oblong,
    points_of,
    polygon,
    roughened,
    ruled,
    scattered,
    smoothed,
    spot,
    union,
    wandering,
)
from zhprint.maps.glyphs import Coat, Stamp
from zhprint.maps.paths import straight, traced
from zhprint.maps.specs.ground import GroundSpec, Terrain

_NARROW = 5
"""The width of a passage or a causeway in squares, or one more to keep to the grid."""


@dataclass(frozen=True)
class Surround:
    stamps: list[Stamp]
    open_ground: Shape
    road: Shape = NOTHING
    walls: Shape = NOTHING
    """Of a cave."""
    water: Shape = NOTHING
    room: Shape = NOTHING
    """Of a hall or a yard, without its doorways."""


def _house(at: complex, wide: float, deep: float, heading: complex) -> Stamp:
    body, hip = oblong(at, wide, deep, heading), min(wide, deep) * 0.45
    ends = [at + heading * side * (wide / 2 - hip) for side in (-1, 1)]
    corners = points_of(body)
    ridges = straight(ends) + straight([corners[0], ends[0], corners[3]])
    ridges += straight([corners[1], ends[1], corners[2]])
    shady = ruled(polygon([*ends, corners[2], corners[3]]), heading * 1j, 1.1)
    shady_end = ruled(polygon([corners[1], ends[1], corners[2]]), heading, 1.1)
    coats: list[Coat] = [
        scenery.shadow(body, 1.6),
        ("bold", "paper", traced(body)),
        ("line", "none", ridges),
        ("hair", "none", traced(shady, shady_end)),
        ("line", "paper", traced(oblong(ends[0] + heading * 2.5, 3.4, 3.4))),
        ("none", "ink", traced(oblong(ends[0] + heading * 2.5, 1.8, 1.8))),
    ]
    return Stamp(coats, body)


def _street(
    dice: Dice, canvas: Canvas, square: float, axis: complex, length: float, width: float
) -> Iterator[Stamp]:
    for side in (1j, -1j):
        done = -length / 2 - square
        while done < length / 2:
            wide, shown = square * (3 + dice.die(2)), square * dice.pick((2, 2, 3))
            at = canvas.centre + axis * (
                done + wide / 2 + side * (width / 2 - shown + 1.6 * square)
            )
            yield _house(at, wide, 3.2 * square, axis)
            done += wide + square * dice.pick((0, 0, 1))


def surround(
    dice: Dice, canvas: Canvas, spec: GroundSpec, square: float, axis: complex
) -> Surround:
    """`axis` is the line along which the sides face each other. Its ends are always open."""
    frame, centre, terrain = canvas.frame, canvas.centre, spec.terrain
    _, _, across, down = frame.bounds
    length, width = (across, down) if axis == 1 else (down, across)
    reach = axis * (length / 2 + 3 * square)
    lane = line(smoothed(wandering(dice, centre - reach, centre + reach, square * 1.3, square * 6)))
    strip = oblong(centre, 3 * length, square * (_NARROW + 1 - round(width / square) % 2), axis)
    if spec.is_causeway:
        bank = roughened(dice, strip, square / 5, square * 4)
        sea = union([frame.buffer(6 * square).difference(bank)])
        return Surround([], union([frame.intersection(bank)]), water=sea)
    if terrain in ("hall", "yard", "cave"):
        room: Shape = frame.buffer(-square, join_style="mitre")
        if spec.shape == "round":
            room = spot(centre).buffer(min(across, down) / 2 - square, quad_segs=24)
        elif spec.shape == "narrow":
            room = room.intersection(strip)
        floor = room
        doors = oblong(centre, 3 * length, square * (2 + round(width / square) % 2), axis)
        if not spec.doorways:
            doors, lane = NOTHING, line([centre, centre + 1])
        if terrain == "cave":
            hollow = blob(dice, centre, across * 0.54, down * 0.54, 0.14).intersection(
                floor.buffer(-square).buffer(square)
            )
            floor = roughened(
                dice, hollow.union(lane.buffer(square * 1.2)), square / 7, square * 1.8
            )
        else:
            floor = floor.union(doors)
        floor = union([floor.intersection(frame.buffer(4))])
        if terrain == "cave":
            return Surround([], floor, walls=floor.boundary)
        wall = room.buffer(square * 0.45, join_style="mitre").difference(floor)
        if spec.shape == "round":
            floor = union([floor.intersection(room.buffer(square * 0.45))])
        coats: list[Coat] = [
            scenery.shadow(wall, 1.4),
            ("bold", "paper", traced(wall)),
            ("fine", "none", traced(ruled(wall, scenery.SHADOW, 1.1))),
        ]
        return Surround([Stamp(coats, wall)], floor, room=room)
    stamps: list[Stamp] = []
    if terrain == "street":
        stamps = list(_street(dice, canvas, square, axis, length, width))
    elif terrain == "shore":
        seaward = HEADINGS[spec.water] if spec.water else axis * dice.pick((1j, -1j))
        shown = 5 if any(one.stands == "afloat" for one in spec.features.values()) else 3
        if any(side.stands == "afloat" for side in spec.sides):
            shown = 6
        out = abs(dot(centre, seaward)) + (6 - shown) * square
        sea = oblong(centre + seaward * out, 12 * square, max(across, down) + 14 * square, seaward)
        sea = roughened(dice, sea, square * 0.6, square * 8)
        return Surround([], union([frame.difference(sea)]), water=sea)
    elif terrain == "forest":
        verge = (
            frame.buffer(square / 2)
            .difference(frame.buffer(-1.3 * square))
            .difference(lane.buffer(4 * square))
        )
        stamps = [
            scenery.crown(dice, at, square * between(dice, 1.1, 1.6))
            for at in scattered(dice, verge, square * 1.8)
        ]
    road = roughened(dice, lane.buffer(square * 1.4), 0.5, 14) if terrain == "road" else NOTHING
    return Surround(stamps, union([frame.difference(union(one.extent for one in stamps))]), road)


def _wavelet(at: complex, length: float) -> Stamp:
    crests = [at + length * complex(n / 6 - 0.5, 0.08 * (-1) ** n) for n in range(7)]
    return Stamp([("fine", "none", straight(smoothed(crests, 2)))], oblong(at, length, length / 5))


def flood(dice: Dice, around: Surround, square: float) -> Iterator[Stamp]:
    for at in scattered(dice, around.open_ground.buffer(-square * 0.9), square * 1.2):
        yield _wavelet(at, square * 0.65)


def underfoot(dice: Dice, terrain: Terrain, around: Surround, square: float) -> Iterator[Stamp]:
    thick, ground = noise(dice, square * 8), union([around.open_ground.buffer(-2)])
    if terrain in ("street", "yard", "hall"):
        # Paving shows through in patches.
        size = square / 2 if terrain == "hall" else 2.7
        for at in scattered(dice, ground, size, 0.04):
            if thick(at) > between(dice, 0.5, 1.4):
                sett = oblong(at, size - 1.3, size * 0.87 - 1.3).buffer(0.45, quad_segs=1)
                yield Stamp([("paving", "none", traced(sett))], sett)
        return
    for at in scattered(dice, ground, square * (1.1 if terrain == "marsh" else 0.8), 0.5):
        if thick(at) < between(dice, -0.6, 1.1):
            continue
        if terrain in ("cave", "shore") or holds(around.road, at) or dice.die(9) == 1:
            yield scenery.stone(dice, at, between(dice, 0.35, 0.95))
        else:
            yield scenery.tuft(dice, at, 1.25, wet=terrain == "marsh")
