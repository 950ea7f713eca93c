"""What surrounds a fight, and what is underfoot."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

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
from zhprint.maps.ground.blocks import area_of, boxes, natural_area
from zhprint.maps.paths import straight, traced
from zhprint.maps.specs.ground import IN_WALLS, GroundSpec

_NARROW = 5
"""The width of a passage or a causeway, in squares."""
_WALL = 0.45
"""How thick a room's walls are, in squares."""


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
    outside: Shape = NOTHING
    """The same, with its walls."""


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
    dice: Dice, canvas: Canvas, square: float, axis: complex, given: Shape
) -> Iterator[Stamp]:
    """Its houses keep off the squares that are `given` to other things."""
    length, width = _length_and_width(canvas, axis)
    for side in (1j, -1j):
        done = -length / 2 - square
        while done < length / 2:
            wide, shown = square * (3 + dice.die(2)), square * dice.pick((2, 2, 3))
            for depth in (shown, 2 * square):
                out = side * (width / 2 - depth + 1.6 * square)
                at = canvas.centre + axis * (done + wide / 2 + out)
                if not given.intersects(oblong(at, wide - 1, 3.2 * square - 1, axis)):
                    yield _house(at, wide, 3.2 * square, axis)
                    break
            done += wide + square * dice.pick((0, 0, 1))


def _length_and_width(canvas: Canvas, axis: complex) -> tuple[float, float]:
    _, _, across, down = canvas.frame.bounds
    return (across, down) if axis == 1 else (down, across)


def _strip(canvas: Canvas, square: float, axis: complex, squares: int) -> Shape:
    """From end to end: that many squares wide, or one more to keep to the grid."""
    length, width = _length_and_width(canvas, axis)
    odd = (round(width / square) - squares) % 2
    return oblong(canvas.centre, 3 * length, square * (squares + odd), axis)


def _lane(dice: Dice, canvas: Canvas, square: float, axis: complex) -> Shape:
    reach = axis * (_length_and_width(canvas, axis)[0] / 2 + 3 * square)
    ends = canvas.centre - reach, canvas.centre + reach
    return line(smoothed(wandering(dice, *ends, square * 1.3, square * 6)))


def _room(canvas: Canvas, spec: GroundSpec, square: float, axis: complex) -> Shape:
    room: Shape = canvas.frame.buffer(-square, join_style="mitre")
    if spec.shape == "round":
        radius = (min(spec.across, spec.down) / 2 - 1) * square
        room = spot(canvas.centre).buffer(radius, quad_segs=24)
    elif spec.shape == "narrow":
        room = room.intersection(_strip(canvas, square, axis, _NARROW))
    return room.difference(area_of(spec, spec.solid, square))


def _openings(spec: GroundSpec, square: float) -> Shape:
    """The squares of a wall that something goes through."""
    listed = "" if isinstance(spec.doorways, bool) else spec.doorways
    return area_of(spec, f"{listed} {spec.squares_of(*IN_WALLS, 'stream')}", square)


def _cave(dice: Dice, canvas: Canvas, spec: GroundSpec, square: float, axis: complex) -> Surround:
    lane = _lane(dice, canvas, square, axis)
    hollow: Shape = _room(canvas, spec, square, axis).buffer(-square).buffer(square)
    if not spec.squares_of():
        reach = canvas.centre * 1.08
        hollow = hollow.intersection(blob(dice, canvas.centre, reach.real, reach.imag, 0.14))
    ways = [
        _openings(spec, square),
        lane.buffer(square * 1.2) if spec.doorways is True else NOTHING,
    ]
    floor: Shape = union([hollow, *ways]) & canvas.frame.buffer(square)
    floor = union([roughened(dice, floor, square / 7, square * 1.8) & canvas.frame.buffer(4)])
    return Surround([], floor, walls=floor.boundary)


def _hall(canvas: Canvas, spec: GroundSpec, square: float, axis: complex) -> Surround:
    room = _room(canvas, spec, square, axis)
    ends = _strip(canvas, square, axis, 2) if spec.doorways is True else NOTHING
    floor = union([room, ends, _openings(spec, square)]) & canvas.frame.buffer(4)
    # Growing it and shrinking it again leaves no slit down a wall that is one square thick.
    outside = room.buffer(square * 0.55, join_style="mitre")
    outside = outside.buffer(square * (_WALL - 0.55), join_style="mitre")
    wall = outside.difference(floor)
    coats: list[Coat] = [
        scenery.shadow(wall, 1.4),
        ("bold", "paper", traced(wall)),
        ("fine", "none", traced(ruled(wall, scenery.SHADOW, 1.1))),
    ]
    floor = floor & outside if spec.shape == "round" else floor
    return Surround([Stamp(coats, wall)], union([floor]), room=room, outside=outside)


def _shore(dice: Dice, canvas: Canvas, spec: GroundSpec, square: float, axis: complex) -> Surround:
    seaward = HEADINGS[spec.water] if spec.water else axis * dice.pick((1j, -1j))
    shown = 5 if any(one.stands == "afloat" for one in spec.features.values()) else 3
    if any(side.stands == "afloat" for side in spec.sides):
        shown = 6
    out = abs(dot(canvas.centre, seaward)) + (6 - shown) * square
    length = (max(spec.across, spec.down) + 14) * square
    sea = oblong(canvas.centre + seaward * out, 12 * square, length, seaward)
    sea = roughened(dice, sea, square * 0.6, square * 8)
    return Surround([], union([canvas.frame.difference(sea)]), water=sea)


def _outdoors(
    dice: Dice, canvas: Canvas, spec: GroundSpec, square: float, axis: complex
) -> Surround:
    frame, lane = canvas.frame, _lane(dice, canvas, square, axis)
    if spec.is_causeway:
        bank = roughened(dice, _strip(canvas, square, axis, _NARROW), square / 5, square * 4)
        sea = union([frame.buffer(6 * square).difference(bank)])
        return Surround([], union([frame.intersection(bank)]), water=sea)
    given, stamps = union(boxes(spec.squares_of(), square)), []
    if spec.terrain == "street":
        stamps = list(_street(dice, canvas, square, axis, given))
    elif spec.terrain == "forest":
        verge = frame.buffer(square / 2).difference(frame.buffer(-1.3 * square))
        verge = verge.difference(union([lane.buffer(4 * square), given.buffer(1.2 * square)]))
        stamps = [
            scenery.crown(dice, at, square * between(dice, 1.1, 1.6))
            for at in scattered(dice, verge, square * 1.8)
        ]
    road = NOTHING
    if spec.terrain == "road":
        # Things on given squares could not follow its bends.
        road = _strip(canvas, square, axis, 3) if given else lane.buffer(square * 1.4)
        road = roughened(dice, road, 0.5, 14)
    return Surround(stamps, union([frame.difference(union(one.extent for one in stamps))]), road)


def surround(
    dice: Dice, canvas: Canvas, spec: GroundSpec, square: float, axis: complex
) -> Surround:
    """`axis` is the line along which the sides face each other."""
    if spec.terrain in ("hall", "yard"):
        around = _hall(canvas, spec, square, axis)
    else:
        make = {"cave": _cave, "shore": _shore}.get(spec.terrain, _outdoors)
        around = make(dice, canvas, spec, square, axis)
    if not (squares := spec.squares_of("stream")):
        return around
    if around.room:
        streams = area_of(spec, squares, square)
    else:
        streams = natural_area(dice, spec, squares, square)
    water = union([around.water, streams])
    return replace(around, water=water, open_ground=union([around.open_ground - water]))


def waves(dice: Dice, water: Shape, square: float) -> Iterator[Stamp]:
    for at in scattered(dice, water.buffer(-square * 0.9), square * 1.2):
        yield scenery.wavelet(at, square * 0.3)


def _wind_ridge(dice: Dice, at: complex, square: float) -> Stamp:
    """Two strokes in snow, which all lie the same way."""
    reach = square * between(dice, 0.35, 0.6)
    ridge = [at + reach * p for p in (-1 + 0.15j, -0.4 - 0.1j, 0.3 - 0.12j, 1 + 0.05j)]
    lee = [at + reach * p for p in (-0.3 + 0.2j, 0.5 + 0.17j)]
    return Stamp([("hair", "none", straight(ridge) + straight(lee))], oblong(at, 2 * reach, reach))


def underfoot(dice: Dice, spec: GroundSpec, around: Surround, square: float) -> Iterator[Stamp]:
    thick, ground = noise(dice, square * 8), union([around.open_ground.buffer(-2)])
    if spec.underfoot == "snow":
        spots = scattered(dice, ground, square * 1.7, 0.5)
        yield from (_wind_ridge(dice, at, square) for at in spots if thick(at) > 0.1)
        return
    terrain = "cave" if spec.underfoot == "stone" else spec.terrain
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
