"""The ground of a fight, on a grid of squares."""

from collections.abc import Iterator

import shapely

from zhprint.core.dice import Dice
from zhprint.core.text import counted
from zhprint.maps import features, scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import FULL_WIDTH, Copy, Drawing, Squares
from zhprint.maps.geometry import (
    HEADINGS,
    NoRoom,
    Shape,
    along,
    between,
    disc,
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
from zhprint.maps.lettering import label_near, name_places
from zhprint.maps.paths import traced
from zhprint.maps.specs import GroundSpec
from zhprint.maps.terrain import Surround, surround, underfoot

_COPIES: tuple[Copy, ...] = ("gm", "players")


def _towards(canvas: Canvas, side: str, share: float) -> complex:
    heading = HEADINGS.get(side, 0j)
    offset = complex(
        round(heading.real) * canvas.centre.real, round(heading.imag) * canvas.centre.imag
    )
    return canvas.centre + offset * share


def _span(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, square: float, axis: complex
) -> dict[str, list[Stamp]]:
    """A stream or a chasm between the sides, and its bridges."""
    found: dict[str, list[Stamp]] = {}
    bridges = [one for one, feature in spec.features.items() if feature.kind == "bridge"]
    for one, feature in spec.features.items():
        if feature.kind not in ("stream", "chasm"):
            continue
        through = _towards(canvas, feature.at or "centre", 0.4)
        if any(side.at == "centre" for side in spec.sides) and not feature.at:
            through += axis * square * 4
        flow = line(
            smoothed(
                wandering(dice, through - axis * 170j, through + axis * 170j, square, 5 * square)
            )
        )
        area = roughened(dice, flow.buffer(1.4 * square), square / 8, square * 2)
        area = area.intersection(
            around.open_ground
            if spec.terrain in ("cave", "hall")
            else canvas.frame.buffer(3 * square)
        )
        found[one] = [
            (features.water if feature.kind == "stream" else features.drop)(dice, area, square)
        ]
        meeting = flow.intersection(around.road)
        first = flow.project(spot(middle(meeting) if meeting else through))
        for bridge, shift in zip(bridges, (0, dice.pick((-4.5, 4.5))), strict=False):
            at, heading = along(flow, first + shift * square)
            found[bridge] = [features.bridge(at, heading * 1j, square)]
    return found


def _starts(canvas: Canvas, spec: GroundSpec, free: Shape, square: float) -> Iterator[Shape]:
    """Three squares by three for each side."""
    corners = [complex(x, y) for x in range(spec.across - 2) for y in range(spec.down - 2)]
    for side in spec.sides:
        wanted = _towards(canvas, side.at, 0.72)
        centres = sorted(
            ((c + 1.5 + 1.5j) * square for c in corners), key=lambda c: abs(c - wanted)
        )
        zones = (oblong(centre, 3 * square - 1, 3 * square - 1) for centre in centres)
        if (zone := next(filter(free.contains, zones), None)) is None:
            raise NoRoom
        free = union([free.difference(zone.buffer(square))])
        yield zone


def _scatter(
    dice: Dice, canvas: Canvas, spec: GroundSpec, free: Shape, road: Shape, square: float
) -> Iterator[tuple[str, list[Stamp]]]:
    """The largest first, each as far from the rest as its wish allows."""
    loose = {k: v for k, v in spec.features.items() if v.kind not in ("stream", "chasm", "bridge")}
    for one in sorted(
        loose, key=lambda one: (not loose[one].at, -features.reach_of(loose[one].kind))
    ):
        feature = loose[one]
        for size in (square, square * 0.8, square * 0.62):
            room = free if feature.kind in ("cart", "log", "mud", "pit") else free.difference(road)
            if spots := scattered(
                dice, room.buffer(-features.reach_of(feature.kind) * size), square / 2
            ):
                break
        else:
            raise NoRoom
        wanted, edge = _towards(canvas, feature.at or "centre", 0.5), free.boundary
        if feature.at:
            at = min(spots, key=lambda p: abs(p - wanted) + between(dice, 0, square))
        else:
            some = dice.shuffled(spots)[:20]
            at = max(some, key=lambda p: edge.distance(spot(p)) - abs(p - wanted) / 6)
        stamps = features.feature(dice, feature.kind, at, size, spec.terrain != "hall")
        free = free.difference(
            union(stamp.extent for stamp in stamps).convex_hull.buffer(square * 0.7)
        )
        yield one, stamps


def draw_ground(spec: GroundSpec, dice: Dice, narrowest: float) -> Drawing:
    square = FULL_WIDTH / spec.across
    canvas = Canvas(square * spec.down, narrowest)
    facing = [HEADINGS.get(side.at, 0j) for side in spec.sides]
    axis = 1j if sum(abs(h.imag) - abs(h.real) for h in facing) > 0.1 else 1
    around = surround(dice.at("surround"), canvas, spec.terrain, square, axis)
    things = _span(dice.at("span"), canvas, spec, around, square, axis)
    spanned = union(stamp.extent for stamps in things.values() for stamp in stamps)
    free = union([around.open_ground.intersection(canvas.frame).difference(spanned)])
    zones = list(_starts(canvas, spec, free, square))
    free = free.difference(union([spanned, *zones]).buffer(square / 3))
    things |= _scatter(dice.at("features"), canvas, spec, free, around.road, square)
    extents = {one: union(stamp.extent for stamp in things[one]) for one in spec.features}
    canvas.solid += [*extents.values(), *(zone.boundary for zone in zones)]
    canvas.solid.append(canvas.frame.difference(around.open_ground.buffer(-0.3)))
    for side, zone in zip(spec.sides, zones, strict=True):
        label_near(canvas, [side.name], "note", zone, seen_by(side.secret))
    anchors = dict(extents)
    for one, feature in spec.features.items():
        if feature.kind in ("stream", "chasm"):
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
    grid = shapely.multilinestrings(rules).intersection(around.open_ground)
    if around.road:
        canvas.shade(scenery.broken(dice, around.road.boundary, 14, 1.6), "line")
        ruts = around.road.buffer(-square * 0.85).boundary
        canvas.shade(scenery.broken(dice, ruts, 7, 5), "hair")
    canvas.decorate(underfoot(dice.at("underfoot"), spec.terrain, around, square))
    for one, stamps in things.items():
        feature = spec.features[one]
        if feature.does == "cover" and feature.kind not in ("cart", "fence", "graves"):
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
