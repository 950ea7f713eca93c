"""Where everything on a ground is: what has squares, what spans it, the starts, and the rest."""

from typing import NamedTuple

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas
from zhprint.maps.geometry import (
    HEADINGS,
    NoRoom,
    Shape,
    along,
    dot,
    line,
    middle,
    roughened,
    smoothed,
    spot,
    union,
    wandering,
)
from zhprint.maps.glyphs import Stamp
from zhprint.maps.ground import features
from zhprint.maps.ground.blocks import area_of, on_squares
from zhprint.maps.ground.footing import Footing, towards
from zhprint.maps.ground.starts import starts
from zhprint.maps.ground.terrain import Surround
from zhprint.maps.specs.ground import CROSSINGS, SPANS, START_BOX, GroundSpec, Thing
from zhprint.maps.specs.places import anchors_first


def _span(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, square: float, axis: complex
) -> dict[str, list[Stamp]]:
    """A stream or a chasm between the sides, and its bridges."""
    found: dict[str, list[Stamp]] = {}
    bridges = [one for one, feature in spec.loose.items() if feature.kind in CROSSINGS]
    boats = any(f.stands == "afloat" or f.kind == "ferry" for f in spec.features.values())
    boats = boats or any(side.stands == "afloat" for side in spec.sides)
    width = square * (4.4 if boats else 2.8)
    if spec.apart and not boats:
        # It must fit between the sides.
        width = min(width, square * max(1.2, spec.apart / spec.square - START_BOX - 1))
    for one, feature in spec.loose.items():
        if feature.kind not in SPANS:
            continue
        through = towards(canvas, feature.at or "centre", 0.4)
        if any(side.at == "centre" for side in spec.sides) and not feature.at:
            through += axis * square * 4
        if feature.at in HEADINGS and abs(dot(HEADINGS[feature.at], axis)) < 0.1 and not bridges:
            # It runs along that side, and does not part the two who fight.
            through, axis = towards(canvas, feature.at, 0.72), axis * 1j
        sway = square * (0.2 if spec.terrain == "hall" else 1)
        flow = line(
            smoothed(
                wandering(dice, through - axis * 170j, through + axis * 170j, sway, 5 * square)
            )
        )
        area = roughened(dice, flow.buffer(width / 2), square / 8, square * 2)
        area = area.intersection(
            around.open_ground
            if spec.terrain in ("cave", "hall")
            else canvas.frame.buffer(3 * square)
        )
        area = area.difference(around.water.buffer(-0.3))
        found[one] = [
            (scenery.pool if feature.kind == "stream" else features.drop)(dice, area, square)
        ]
        meeting = flow.intersection(around.road)
        first = flow.project(spot(middle(meeting) if meeting else through))
        for bridge, shift in zip(bridges, (0, dice.pick((-4.5, 4.5))), strict=False):
            kind, side = spec.features[bridge].kind, spec.features[bridge].at
            distance = first + shift * square
            if side and side != "centre":
                distance = flow.project(spot(towards(canvas, side, 0.7)))
            at, heading = along(flow, distance)
            length = width + features.ON_THE_BANKS[kind] * square
            found[bridge] = features.crossing(kind, at, heading * 1j, square, length)
        if len(bridges) == 2 and found[bridges[0]][0].extent.dwithin(
            found[bridges[1]][0].extent, 1
        ):
            raise NoRoom
    return found


def _given(
    dice: Dice, spec: GroundSpec, around: Surround, square: float, thing: Thing, squares: str
) -> list[Stamp]:
    if thing == "stream":
        # The surround has painted it.
        return [Stamp([], around.water & area_of(spec, squares, square))]
    return on_squares(dice, spec, thing, squares, square, around.outside)


class Layout(NamedTuple):
    scenery: list[tuple[Thing, list[Stamp]]]
    features: dict[str, list[Stamp]]
    starts: list[Shape]


def lay_out(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, square: float, axis: complex
) -> Layout:
    """What has squares or keeps to an edge is put first, then the starts, and then the rest,
    largest first."""
    unnamed = [
        (thing, _given(dice.at("scenery", thing), spec, around, square, thing, squares))
        for thing, squares in spec.scenery.items()
        if squares
    ]
    things = _span(dice.at("span"), canvas, spec, around, square, axis)
    for one, feature in spec.features.items():
        if feature.squares:
            things[one] = _given(dice.at(one), spec, around, square, feature.kind, feature.squares)
    placed = [*things.values(), *(stamps for _, stamps in unnamed)]
    taken = union(stamp.extent for stamps in placed for stamp in stamps)
    streams = [things[one][0].extent for one in things if spec.features[one].kind == "stream"]
    crossings = [s.extent for k in things if spec.features[k].kind in CROSSINGS for s in things[k]]
    water, bounds = union([around.water, *streams]), around.open_ground.intersection(canvas.frame)
    bounds = around.room or bounds
    footing = Footing(
        dice.at("features"),
        canvas,
        square,
        bounds,
        water,
        around.road,
        askew=spec.terrain != "hall",
        free=union([bounds.difference(taken)]),
        free_water=union([water.intersection(canvas.frame.buffer(-1))]),
        things=things,
    )
    footing.take(union(crossings).buffer(square / 3))
    loose = {one: feature for one, feature in spec.features.items() if one not in things}
    for one, feature in loose.items():
        if spec.shape == "narrow":
            break  # there are few places for a start, so those come first
        if feature.stands != "open" and (not feature.near or feature.near in things):
            footing.put(one, feature)
    span = union(things[one][0].extent for one in things if spec.features[one].kind in SPANS)
    zones = starts(spec, footing, span)
    footing.take(union(zones))
    for one, feature in loose.items():
        if spec.apart and feature.at == "centre" and not feature.near and one not in things:
            footing.put_between(one, feature, zones[:2])
    footing.take(union(zones).buffer(square / 3))
    anchors = {feature.near for feature in loose.values()}

    def order(one: str) -> tuple[bool, bool, float]:
        paired = one in anchors or loose[one].near
        return not paired, not loose[one].at, -features.reach_of(loose[one].kind)

    for one in anchors_first(loose, sorted((k for k in loose if k not in things), key=order)):
        footing.put(one, loose[one])
    return Layout(unnamed, things, zones)
