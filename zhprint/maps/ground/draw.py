"""The ground of a fight, on a grid of squares."""

import shapely

from zhprint.core.dice import Dice
from zhprint.core.text import counted
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import COPIES, FULL_WIDTH, Drawing, Squares
from zhprint.maps.geometry import (
    NoRoom,
    Shape,
    disc,
    oblong,
    scattered,
    spot,
    union,
)
from zhprint.maps.glyphs import Stamp
from zhprint.maps.ground.blocks import boxes
from zhprint.maps.ground.layout import Layout, lay_out
from zhprint.maps.ground.terrain import Surround, surround, underfoot, waves
from zhprint.maps.lettering import all_but, label_near, text_size, wrappings
from zhprint.maps.paths import traced
from zhprint.maps.specs.ground import EFFECTS, SPANS, START_BOX, GroundSpec, Thing
from zhprint.maps.specs.places import keys_of

_RIPPLES = (0.13, 0.32, 0.6, 1, 1.6, 2.4, 3.4)
_SHADOWLESS = ("cart", "ferry", "graves", "guns", "washing", "screen", "sledge", "pump")
"""Cover that is too open or too low to be given one."""
_UNDERNEATH = (*SPANS, "drift", "embers", "ice", "ledge", "mound", "mud", "pool", "rails")


def _extent(stamps: list[Stamp]) -> Shape:
    """A stream that the surround paints has no coats, and can be written on."""
    return union(stamp.extent for stamp in stamps if stamp.coats)


def _anchor(
    dice: Dice, spec: GroundSpec, layout: Layout, one: str, squared: Shape, square: float
) -> Shape:
    """What a feature's label stands by: its first block, or a quiet stretch of a stream."""
    feature, whole = spec.features[one], union(stamp.extent for stamp in layout.features[one])
    if feature.squares:
        whole = whole & boxes(feature.squares, square)[0]
    if feature.kind not in SPANS:
        return whole
    stretch = whole & squared.buffer(-square / 2)
    rest = [stamps for other, stamps in layout.features.items() if other != one]
    others = union([*layout.starts, *map(_extent, rest), squared.boundary])
    if not (spots := scattered(dice, stretch, square / 2)):
        raise NoRoom
    quietest = max(spots, key=lambda at: others.distance(spot(at)))
    return stretch & disc(quietest, 2 * square)


def _label(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, layout: Layout, square: float
) -> None:
    placed = [*layout.features.values(), *(stamps for _, stamps in layout.scenery)]
    canvas.solid += [*map(_extent, placed), *(zone.boundary for zone in layout.starts)]
    squared = _squared(canvas, around)
    if around.room and (spec.shape != "plain" or spec.solid):
        # Labels can use the blank paper beyond the walls.
        canvas.solid += [wall.extent for wall in around.stamps]
    else:
        canvas.solid.append(canvas.frame.difference(squared.buffer(0.01).buffer(-0.3)))
    canvas.solid += [around.water.boundary] if around.water else []
    for side, zone in zip(spec.sides, layout.starts, strict=True):
        texts = wrappings(side.name)
        inside = [t for t in texts if max(text_size(t, canvas.type)) < START_BOX * square - 2]
        label_near(canvas, inside or texts, "note", zone, seen_by(side.secret))
    canvas.solid += layout.starts
    anchors = {one: _anchor(dice, spec, layout, one, squared, square) for one in spec.features}
    keys, names = keys_of(spec.features), {}
    for one, feature in sorted(spec.features.items(), key=lambda pair: pair[1].secret):
        texts = [f"{text}\n({feature.does})" for text in wrappings(feature.name)]
        rivals, seen = all_but(one, anchors), seen_by(feature.secret)
        names[one] = label_near(canvas, texts, "name", anchors[one], seen, rivals)
        rivals += all_but(one, names)
        try:
            # A feature can be long, so its key keeps to its name if there is room.
            label_near(canvas, [keys[one]], "key", names[one], "gm", rivals, anchors[one])
        except NoRoom:
            label_near(canvas, [keys[one]], "key", anchors[one], "gm", rivals, names[one])
        canvas.note_place(one, keys[one], feature.name, anchors[one], feature.secret)


def _squared(canvas: Canvas, around: Surround) -> Shape:
    return union([around.open_ground, around.water.intersection(canvas.frame)])


def _paint_floor(
    dice: Dice, canvas: Canvas, spec: GroundSpec, around: Surround, square: float
) -> None:
    if around.walls:
        floor = _squared(canvas, around)
        floors, bare = dict.fromkeys(COPIES, floor), dict.fromkeys(COPIES, union([]))
        scenery.rock(canvas, dice.at("rock"), floors, bare, 3.8)
        canvas.paint(floor, "none", "paper")
    if around.water:
        canvas.shade([around.water.boundary], "bold")
        scenery.ripples(canvas, dice, around.water, [square * n for n in _RIPPLES])
        open_water = around.water.buffer(-_RIPPLES[-1] * square) & canvas.frame
        canvas.decorate(waves(dice.at("waves"), open_water, square))
    if around.road:
        canvas.shade(scenery.broken(dice, around.road.boundary - around.water, 14, 1.6), "line")
        ruts = around.road.buffer(-square * 0.85).boundary - around.water
        canvas.shade(scenery.broken(dice, ruts, 7, 5), "hair")
    if spec.flooded:
        scenery.ripples(canvas, dice, around.open_ground, [square * n for n in _RIPPLES[:3]])
        canvas.decorate(waves(dice.at("underfoot"), around.open_ground, square))
    else:
        canvas.decorate(underfoot(dice.at("underfoot"), spec, around, square))


def _paint_things(canvas: Canvas, spec: GroundSpec, layout: Layout, square: float) -> None:
    things: list[tuple[Thing, list[Stamp], bool]] = [(*one, False) for one in layout.scenery]
    for one, stamps in layout.features.items():
        things.append((spec.features[one].kind, stamps, spec.features[one].secret))
    for thing, stamps, secret in sorted(things, key=lambda one: one[0] not in _UNDERNEATH):
        if thing in EFFECTS["cover"] and thing not in _SHADOWLESS:
            extent = _extent(stamps)
            stamps = [Stamp([scenery.shadow(extent, square / 9)], extent), *stamps]
        canvas.stamp([stamp.for_gm(secret) for stamp in stamps])


def draw_ground(spec: GroundSpec, dice: Dice, narrowest: float) -> Drawing:
    square = FULL_WIDTH / spec.across
    canvas = Canvas(square * spec.down, narrowest)
    axis = 1j if spec.upright else 1
    around = surround(dice.at("surround"), canvas, spec, square, axis)
    layout = lay_out(dice, canvas, spec, around, square, axis)
    _label(dice, canvas, spec, around, layout, square)
    _paint_floor(dice, canvas, spec, around, square)
    _paint_things(canvas, spec, layout, square)
    rules = [[(n * square, 0), (n * square, spec.down * square)] for n in range(1, spec.across)]
    rules += [[(0, n * square), (FULL_WIDTH, n * square)] for n in range(1, spec.down)]
    canvas.shade(
        shapely.intersection(shapely.linestrings(rules), _squared(canvas, around)), "squares"
    )
    canvas.stamp(around.stamps)
    canvas.paint(around.walls, "heavy")
    rough = (one for one, feature in spec.features.items() if feature.kind == "rubble")
    rubble = union(_extent(layout.features[one]) for one in rough)
    for side, zone in zip(spec.sides, layout.starts, strict=True):
        if rubble.intersects(zone.buffer(-square)):
            canvas.paint(zone.boundary.buffer(0.8), "none", "paper", seen_by(side.secret))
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
