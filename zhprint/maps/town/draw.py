"""A town: streets, houses, walls and water, in its fields."""

from collections.abc import Iterator

import shapely

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas
from zhprint.maps.drawing import Drawing
from zhprint.maps.geometry import (
    NOTHING,
    NoRoom,
    Shape,
    any_heading,
    areas,
    between,
    disc,
    divided,
    holds,
    lines,
    long_axis,
    middle,
    noise,
    oblong,
    points_of,
    ruled,
    scattered,
    spot,
    union,
    unit,
)
from zhprint.maps.glyphs import Stamp, glyph
from zhprint.maps.lettering import name_places
from zhprint.maps.margins import border, reserve_corners
from zhprint.maps.paths import ring, straight, traced
from zhprint.maps.specs.town import TownSpec
from zhprint.maps.town.houses import cottage, roadside, terraces
from zhprint.maps.town.landmarks import bridge, place_landmarks, towers
from zhprint.maps.town.outskirts import SIEGE_DEPTH, besiegers, footpaths
from zhprint.maps.town.plan import TownPlan, of_kind, plan_town

_HEIGHT = 150
_HOUSES = {"hamlet": 4.2, "village": 3.4, "town": 3, "city": 2.6}
"""How wide a house of about seven yards is drawn."""
_HOUSE_YARDS = 7
_MOST_WOODS = 2400
"""In square millimetres. Trees cost more ink than anything else."""
_GROVE = 21
"""How far the woods reach round a place that is `wooded`."""


def _wards(canvas: Canvas, dice: Dice, spec: TownSpec, plan: TownPlan, taken: Shape) -> None:
    """Streets are what is left between the blocks."""
    size, city = _HOUSES[spec.size], spec.size == "city"
    built = plan.bounds.buffer(-2.6, join_style="mitre")
    ring_roads = [
        plan.bounds.buffer(-depth).simplify(1.5) for depth in ((17, 36) if city else (21,))
    ]
    cuts = [road.boundary.buffer(0.9, join_style="mitre") for road in ring_roads]
    cuts += [road.simplify(0.5).buffer(1.55, join_style="mitre") for road in plan.roads]
    cuts += [lane.simplify(0.5).buffer(1.15, join_style="mitre") for lane in plan.lanes]
    cuts += [plan.square, plan.water.buffer(1.7).simplify(0.5)]
    houses, trees, kerbs = [], [], []
    for block in divided(dice, built.difference(union(cuts)), size * size * 34, 1.25, 0.16):
        for piece in areas(
            block.buffer(-0.7, join_style="mitre").buffer(0.7, join_style="mitre", mitre_limit=1.5)
        ):
            rest = piece.difference(taken).simplify(0.3)
            for plot in areas(rest):
                row, yard = terraces(dice, plot, size)
                kerbs += lines(
                    shapely.line_merge(piece.exterior.intersection(yard.buffer(0.02, 1)))
                )
                houses += row
                spots = scattered(dice, yard.buffer(-1.1, quad_segs=1), 2.6, 0.4)
                trees += [scenery.crown(dice, at, 1.05) for at in spots if dice.die(3) > 1]
    canvas.shade(kerbs, "hair")
    canvas.decorate([*houses, *trees])


def _cottages(
    dice: Dice, spec: TownSpec, plan: TownPlan, free: Shape
) -> Iterator[tuple[Stamp, Shape]]:
    """Each with its garden. They thin out away from the middle."""
    size, built = _HOUSES[spec.size], list[Shape]()
    fronts = [*plan.roads, *plan.lanes, *lines(plan.square.buffer(-1.6).boundary)]
    for front in fronts:
        for at, heading in roadside(dice, front, size):
            if not holds(free, at) or plan.bounds.distance(spot(at)) > between(dice, 0, 22):
                continue
            if spec.size == "hamlet" and abs(at - plan.centre) > between(dice, 25, 80):
                continue
            house = cottage(dice, at, heading, size)
            if free.contains(house.extent) and not shapely.dwithin(house.extent, built, 0.5).any():
                built.append(house.extent)
                depth = size * between(dice, 1.4, 2.6)
                yield (
                    house,
                    oblong(at + heading * 1j * depth / 2, size * 1.75, depth + size, heading),
                )


def _country(
    canvas: Canvas, dice: Dice, land: Shape, plan: TownPlan, size: float, groves: Shape
) -> None:
    """Ploughland and pasture near the houses, and woods further off."""
    wooded, hedges, furrows, stamps = noise(dice, 110), [], [], []
    planted = groves.buffer(_GROVE).intersection(land).difference(plan.bounds.buffer(-4))
    woods = [planted]
    tilled, cover = noise(dice, 70), planted.area / 2
    for piece in divided(dice, land.difference(planted), 85 * size, 0.9, 0.12):
        centre = middle(piece)
        field = piece.buffer(-1.1, quad_segs=1).buffer(0.7, quad_segs=2).simplify(0.15)
        away = plan.bounds.distance(spot(centre))
        if field.area < 30:
            continue
        wild = away > 8 and wooded(centre) + away / 90 > 0.8 and cover < _MOST_WOODS
        if wild:
            woods.append(field.buffer(1.2, quad_segs=1))
            cover += field.area
        elif away and tilled(centre) + dice.fraction() > 0.55:
            furrows.append(ruled(field, long_axis(field)[0], between(dice, 1.1, 1.6)))
            hedges += [field.boundary] if dice.die(3) == 1 else []
        else:
            stamps += [scenery.tuft(dice, at, 0.7) for at in scattered(dice, field, 8, 0.5)]
            copse = scattered(dice, field.intersection(disc(centre + any_heading(dice) * 4, 3)), 3)
            stamps += [scenery.crown(dice, at, between(dice, 1.2, 1.8)) for at in copse]
    canvas.shade(hedges, "hair")
    canvas.shade(furrows, "furrow")
    radius = 1.35 + size / 4
    for at in scattered(
        dice, union(woods).buffer(-1).intersection(land.buffer(-1.2)), radius * 1.75
    ):
        stamps.append(scenery.crown(dice, at, radius * between(dice, 0.8, 1.2)))
    canvas.decorate(stamps)


def _defences(spec: TownSpec, plan: TownPlan) -> list[Stamp]:
    wall = plan.wall
    found = [Stamp([("line", "ink", traced(wall.buffer(0.4, quad_segs=1)))], wall.buffer(0.7))]
    found += [Stamp([("bold", "paper", ring(at, 1.4))], disc(at, 1.7)) for at in towers(plan)]
    unnamed = plan.gates[len(of_kind(spec, "gate")) :]
    return found + [glyph("town/gate", at, out * 1j) for at, out in unnamed]


def _afloat(dice: Dice, plan: TownPlan, solid: Shape) -> list[Stamp]:
    moorings = (
        plan.water.buffer(-3).intersection(plan.bounds.buffer(14)).difference(solid.buffer(3))
    )
    spots = dice.shuffled(scattered(dice, moorings, 7))[:4]
    shore = plan.water.boundary
    aways = (unit(points_of(shapely.shortest_line(shore, spot(at)))[0] - at) for at in spots)
    return [glyph("town/boat", at, away * 1j) for at, away in zip(spots, aways, strict=True)]


def _legend(canvas: Canvas, spec: TownSpec) -> None:
    canvas.explain("Named place", glyph("town/house").coats)
    rows = "".join(straight([complex(-3.5, y), complex(3.5, y)]) for y in (-1, 0, 1))
    canvas.explain("Fields", [("hair", "none", traced(oblong(0, 8, 4))), ("furrow", "none", rows)])
    if spec.walled:
        wall = straight([-4, 4])
        canvas.explain("Wall and tower", [("heavy", "none", wall), ("bold", "paper", ring(0, 1.4))])
    if spec.walled and (spec.has_land_gate or not spec.besieged):
        canvas.explain("Gate", glyph("town/gate").coats)


def draw_town(spec: TownSpec, dice: Dice, narrowest: float) -> Drawing:
    canvas, size = Canvas(_HEIGHT, narrowest), _HOUSES[spec.size]
    plan = plan_town(dice.at("plan"), spec, canvas.frame)
    dense = spec.size in ("town", "city")
    streets = union(
        [
            *(r.buffer(1.3, quad_segs=2) for r in plan.roads),
            *(r.buffer(0.9, quad_segs=2) for r in plan.lanes),
            plan.square,
        ]
    )
    yards = 100 if dense else 50
    corners = reserve_corners(
        canvas,
        yards / _HOUSE_YARDS * size,
        f"{yards} yards",
        union(
            [
                plan.bounds.buffer(3),
                streets.buffer(2),
                plan.water.boundary.buffer(1) if plan.water else NOTHING,
            ]
        ),
    )
    margins = union(corner.extent for corner in corners)
    page = union([canvas.frame.buffer(-6).difference(margins.buffer(2))])
    landmarks = place_landmarks(dice.at("landmarks"), spec, plan, page)
    works = _defences(spec, plan) if spec.walled else []
    works += [bridge(one, False) for one in plan.bridges[len(of_kind(spec, "bridge")) :]]
    if any(margins.intersects(work.extent) for work in works):
        raise NoRoom
    extents = {one: stamp.extent for one, stamp in landmarks.items()}
    shore = plan.water.boundary if plan.water else NOTHING
    canvas.solid += [*extents.values(), *(work.extent for work in works)]
    canvas.solid += [
        streets.difference(plan.square.buffer(0.1)),
        plan.square.boundary.difference(streets.buffer(-0.1)),
    ]
    canvas.solid += [plan.water if spec.water == "river" else shore]
    wooded = [one for one, place in spec.places.items() if place.wooded]
    others = [
        extent
        for one, extent in extents.items()
        if not spec.places[one].secret and one not in wooded
    ]
    barred = union([plan.water, *others, *(work.extent for work in works)])
    paths = footpaths(dice.at("paths"), plan, (landmarks[one] for one in wooded), barred)
    canvas.solid += paths
    name_places(canvas, spec.places, extents)

    canvas.shade([shore], "line")
    scenery.ripples(canvas, dice, plan.water, (0.9, 2, 3.4, 5.5, 8.5, 12.5, 18))
    canvas.decorate(
        _afloat(dice, plan, union([*extents.values(), *(w.extent for w in works)]))
        if plan.water and not spec.besieged
        else []
    )
    for stamp in landmarks.values():
        canvas.keep_clear(stamp.extent.buffer(0.3, quad_segs=1), stamp.seen)
    shown = [stamp.extent for stamp in landmarks.values() if stamp.seen == "both"]
    taken = union(
        shape.buffer(0.7, join_style="mitre") for shape in (*shown, *canvas.labels_on("players"))
    )
    verges = streets.buffer(1.2).buffer(-1.2).boundary.difference(plan.water)
    canvas.shade([verges.difference(plan.bounds.buffer(-2.6)) if dense else verges], "fine")
    blocked = [streets, plan.water.buffer(1), taken, *(work.extent.buffer(1) for work in works)]
    canvas.shade(paths, "dashed")
    blocked += [path.buffer(0.6) for path in paths]
    if spec.besieged:
        besiegers(canvas, dice.at("siege"), spec.besieged, plan, streets)
        blocked.append(plan.bounds.buffer(SIEGE_DEPTH).difference(plan.bounds))
    if dense:
        _wards(canvas, dice.at("wards"), spec, plan, taken)
        blocked.append(plan.bounds.buffer(3 if spec.walled else -2))
    groves = union(extents[one] for one in wooded)
    free = union([canvas.frame.difference(union([*blocked, groves.buffer(_GROVE - 5)]))])
    homes = list(_cottages(dice.at("cottages"), spec, plan, free))
    crofts: Shape = union(home.extent for home, _ in homes)
    fences, beds, orchard = [], [], []
    for _, garden in homes:
        plot = garden.intersection(free).difference(crofts)
        crofts = crofts.union(garden)
        fences.append(plot.boundary if plot else NOTHING)
        if (bed := plot.buffer(-0.9)) and dice.die(2) == 1:
            beds.append(ruled(bed, long_axis(garden)[0], 0.8))
        elif bed:
            orchard += [
                scenery.crown(dice, at, 0.5 + size / 4) for at in scattered(dice, bed, size)
            ]
    canvas.shade(fences, "hair")
    canvas.shade(beds, "furrow")
    canvas.decorate([*orchard, *(home for home, _ in homes)])
    stalls = scattered(dice, plan.square.buffer(-2.2), 3.4)
    facing = any_heading(dice)
    canvas.decorate(glyph("town/stall", at, facing) for at in stalls if dense and dice.die(2) == 1)
    open_land = canvas.frame.difference(
        union([*blocked[:2], *blocked[3:], crofts]).buffer(0.9, quad_segs=2).simplify(0.2)
    )
    _country(canvas, dice.at("country"), union([open_land]), plan, size, groves)
    canvas.stamp([*works, *landmarks.values(), *corners])
    border(canvas)
    _legend(canvas, spec)
    return canvas.finished("town")
