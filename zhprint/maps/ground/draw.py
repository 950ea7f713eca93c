"""The ground of a fight, on a grid of squares."""

import shapely

from zhprint.core.dice import Dice
from zhprint.core.text import counted
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import FULL_WIDTH, Copy, Drawing, Squares
from zhprint.maps.geometry import (
    HEADINGS,
    NoRoom,
    Shape,
    along,
    disc,
    dot,
    line,
    middle,
    oblong,
    roughened,
    scattered,
    smoothed,
    spot,
    union,
    wandering,
)
from zhprint.maps.glyphs import Stamp
from zhprint.maps.ground import features
from zhprint.maps.ground.footing import Footing, towards
from zhprint.maps.ground.starts import starts
from zhprint.maps.ground.terrain import Surround, flood, surround, underfoot
from zhprint.maps.lettering import label_near, name_places
from zhprint.maps.paths import traced
from zhprint.maps.specs.ground import CROSSINGS, SPANS, START_BOX, GroundSpec
from zhprint.maps.specs.places import anchors_first

_COPIES: tuple[Copy, ...] = ("gm", "players")
_RIPPLES = (0.13, 0.32, 0.6, 1, 1.6, 2.4, 3.4)


def _span(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, square: float, axis: complex
) -> dict[str, list[Stamp]]:
    """A stream or a chasm between the sides, and its bridges."""
    found: dict[str, list[Stamp]] = {}
    bridges = [one for one, feature in spec.features.items() if feature.kind in CROSSINGS]
    boats = any(f.stands == "afloat" or f.kind == "ferry" for f in spec.features.values())
    boats = boats or any(side.stands == "afloat" for side in spec.sides)
    width = square * (4.4 if boats else 2.8)
    if spec.apart and not boats:
        # It must fit between the sides.
        width = min(width, square * max(1.2, spec.apart / spec.square - START_BOX - 1))
    for one, feature in spec.features.items():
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
            (features.water if feature.kind == "stream" else features.drop)(dice, area, square)
        ]
        meeting = flow.intersection(around.road)
        first = flow.project(spot(middle(meeting) if meeting else through))
        for bridge, shift in zip(bridges, (0, dice.pick((-4.5, 4.5))), strict=False):
            kind, side = spec.features[bridge].kind, spec.features[bridge].at
            distance = first + shift * square
            if side and side != "centre":
                distance = flow.project(spot(towards(canvas, side, 0.7)))
            at, heading = along(flow, distance)
            found[bridge] = features.crossing(kind, at, heading * 1j, square, width)
        if len(bridges) == 2 and found[bridges[0]][0].extent.dwithin(
            found[bridges[1]][0].extent, 1
        ):
            raise NoRoom
    return found


def _lay_out(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, square: float, axis: complex
) -> tuple[dict[str, list[Stamp]], list[Shape]]:
    """The features and the sides' starts. What keeps to an edge is put first, then the starts, and
    then the rest, largest first."""
    things = _span(dice.at("span"), canvas, spec, around, square, axis)
    spanned = union(stamp.extent for stamps in things.values() for stamp in stamps)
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
        free=union([bounds.difference(spanned)]),
        free_water=union([water.intersection(canvas.frame.buffer(-1))]),
        things=things,
    )
    footing.take(union(crossings).buffer(square / 3))
    loose = {one: feature for one, feature in spec.features.items() if one not in things}
    for one, feature in loose.items():
        if spec.shape == "narrow":
            break  # there are few places for a start, so those come first
        # Sides that start close together would otherwise take the middle.
        central = spec.apart and feature.at == "centre"
        if (feature.stands != "open" or central) and (not feature.near or feature.near in things):
            footing.put(one, feature)
    span = union(things[one][0].extent for one in things if spec.features[one].kind in SPANS)
    zones = starts(spec, footing, span)
    footing.take(union(zones).buffer(square / 3))
    anchors = {feature.near for feature in loose.values()}

    def order(one: str) -> tuple[bool, bool, float]:
        paired = one in anchors or loose[one].near
        return not paired, not loose[one].at, -features.reach_of(loose[one].kind)

    for one in anchors_first(loose, sorted((k for k in loose if k not in things), key=order)):
        footing.put(one, loose[one])
    return things, zones


def draw_ground(spec: GroundSpec, dice: Dice, narrowest: float) -> Drawing:
    square = FULL_WIDTH / spec.across
    canvas = Canvas(square * spec.down, narrowest)
    axis = 1j if spec.upright else 1
    around = surround(dice.at("surround"), canvas, spec, square, axis)
    things, zones = _lay_out(dice, canvas, spec, around, square, axis)
    extents = {one: union(stamp.extent for stamp in things[one]) for one in spec.features}
    canvas.solid += [*extents.values(), *(zone.boundary for zone in zones)]
    squared = union([around.open_ground, around.water.intersection(canvas.frame)])
    if around.room and spec.shape != "plain":
        # Labels can use the blank paper beyond the walls.
        canvas.solid += [wall.extent for wall in around.stamps]
    else:
        canvas.solid.append(canvas.frame.difference(squared.buffer(0.01).buffer(-0.3)))
    canvas.solid += [around.water.boundary] if around.water else []
    for side, zone in zip(spec.sides, zones, strict=True):
        label_near(canvas, [side.name], "note", zone, seen_by(side.secret))
    anchors = dict(extents)
    for one, feature in spec.features.items():
        if feature.kind in SPANS:
            stretch = (
                extents[one]
                .intersection(around.open_ground.buffer(-square))
                .intersection(canvas.frame.buffer(-square))
            )
            others = union([*zones, *(shape for k, shape in extents.items() if k != one)])
            spots = scattered(
                dice, stretch.intersection(canvas.frame.buffer(-2 * square)), square / 2
            )
            if not spots:
                raise NoRoom
            quietest = max(spots, key=lambda at: others.distance(spot(at)))
            anchors[one] = stretch.intersection(disc(quietest, 2 * square))
    name_places(
        canvas, spec.features, anchors, {k: f"({v.does})" for k, v in spec.features.items()}
    )

    if around.walls:
        floors = dict.fromkeys(_COPIES, around.open_ground)
        scenery.rock(canvas, dice.at("rock"), floors, dict.fromkeys(_COPIES, union([])), 3.8)
        canvas.paint(around.open_ground, "none", "paper")
    rules = [[(n * square, 0), (n * square, spec.down * square)] for n in range(1, spec.across)]
    rules += [[(0, n * square), (FULL_WIDTH, n * square)] for n in range(1, spec.down)]
    grid = shapely.multilinestrings(rules).intersection(squared)
    if around.water:
        canvas.shade([around.water.boundary], "bold")
        scenery.ripples(canvas, dice, around.water, [square * n for n in _RIPPLES])
    if around.road:
        canvas.shade(scenery.broken(dice, around.road.boundary, 14, 1.6), "line")
        ruts = around.road.buffer(-square * 0.85).boundary
        canvas.shade(scenery.broken(dice, ruts, 7, 5), "hair")
    if spec.flooded:
        scenery.ripples(canvas, dice, around.open_ground, [square * n for n in _RIPPLES[:3]])
        canvas.decorate(flood(dice.at("underfoot"), around, square))
    else:
        canvas.decorate(underfoot(dice.at("underfoot"), spec.terrain, around, square))
    for one, stamps in things.items():
        feature = spec.features[one]
        if feature.does == "cover" and feature.kind not in (
            "cart",
            "ferry",
            "graves",
            "guns",
            "washing",
        ):
            stamps.insert(0, Stamp([scenery.shadow(extents[one], square / 9)], extents[one]))
        canvas.stamp([stamp.for_gm(feature.secret) for stamp in stamps])
    canvas.shade([grid], "squares")
    canvas.stamp(around.stamps)
    canvas.paint(around.walls, "heavy")
    for side, zone in zip(spec.sides, zones, strict=True):
        canvas.paint(zone, "track", seen=seen_by(side.secret))
        canvas.explain(
            "Where a side starts",
            [("track", "none", traced(oblong(0, 7, 4)))],
            seen_by(side.secret),
        )
    canvas.explain(
        f"A square is {counted(spec.square, 'yard')}",
        [("squares", "none", traced(oblong(0, 4, 4)))],
    )
    canvas.paint(canvas.frame.buffer(-0.25, join_style="mitre"), "bold")
    return canvas.finished(
        "ground", squares=Squares(across=spec.across, down=spec.down, yards=spec.square)
    )
