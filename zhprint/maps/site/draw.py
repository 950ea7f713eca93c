"""A site: a building, a cave or a crypt. Each copy's walls are worked out from what it shows."""

import shapely

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by, type_size
from zhprint.maps.drawing import COPIES, FULL_WIDTH, Copy, Drawing
from zhprint.maps.geometry import (
    Shape,
    areas,
    between,
    holds,
    lines,
    noise,
    oblong,
    points_of,
    polygon,
    ruled,
    scattered,
    shifted,
    spot,
    union,
)
from zhprint.maps.glyphs import Stamp, glyph
from zhprint.maps.lettering import text_size
from zhprint.maps.margins import scale_bar
from zhprint.maps.paths import box_of, traced
from zhprint.maps.site.fittings import Site
from zhprint.maps.site.links import with_links
from zhprint.maps.site.plan import Storey, plan_site
from zhprint.maps.specs.site import SiteSpec

_TALLEST = 150
_LARGEST_SQUARE = 8.5
_MARGIN = 2.6
_FLOORS = {2: "Top floor", 1: "Upper floor", 0: "Ground floor", -1: "Cellar", -2: "Lower cellar"}
_LEVELS = {2: "Top level", 1: "Upper level", 0: "Main level", -1: "Lower level", -2: "Deep level"}


def _grid(floor: Shape, square: float) -> list[Shape]:
    _, _, right, bottom = floor.bounds
    down = [[(n * square, 0), (n * square, bottom)] for n in range(int(right / square) + 1)]
    across = [[(0, n * square), (right, n * square)] for n in range(int(bottom / square) + 1)]
    # Lines that do not cross are cut much faster together than one by one.
    return [shapely.multilinestrings(rules) & floor for rules in (down, across)]


def _garden(
    site: Site, dice: Dice, ground: Storey, floors: dict[Copy, Shape], openings: list[Stamp]
) -> None:
    """Grass and bushes round a building. They are set out by what the players can see of it."""
    canvas, square = site.canvas, site.square
    canvas.keep_clear(
        union(polygon(points_of(a.exterior)) for a in areas(floors["players"])).buffer(0.8)
    )
    canvas.keep_clear(floors["gm"].buffer(0.8), "gm")
    canvas.keep_clear(union(canvas.labels_on("players")).buffer(0.5))
    for stamp in openings:
        canvas.keep_clear(stamp.extent.buffer(square / 2), stamp.seen)
    house = floors["players"].intersection(ground.extent)
    verge, thick = house.envelope.buffer(square * 1.2), noise(dice, square * 7)
    stamps = [scenery.tuft(dice, at) for at in scattered(dice, verge, 4.5, 0.5) if thick(at) < 0.1]
    for at in scattered(dice, verge.buffer(-square / 5), square * 0.8):
        if thick(at) > 0.35:
            stamps.append(scenery.crown(dice, at, square * between(dice, 0.35, 0.6)))
    canvas.decorate(stamps)


def _on_the_page(storeys: list[Storey], heading: float) -> tuple[list[Storey], float]:
    _, _, wide, tall = union(storey.extent for storey in storeys).bounds
    square = min(
        _LARGEST_SQUARE,
        FULL_WIDTH / (wide + 2 * _MARGIN),
        (_TALLEST - heading) / (tall + 2 * _MARGIN),
    )
    shift = complex(round((FULL_WIDTH / square - wide) / 2), 5)
    return [storey.moved(shift, square) for storey in storeys], square


def _view(site: Site, shown: Shape, copy: Copy) -> Shape:
    """Round what one copy shows, with its scale and compass at the foot."""
    canvas, square = site.canvas, site.square
    left, top, right, bottom = shown.envelope.buffer(square * 1.9).bounds
    centre, yards = (left + right) / 2, site.spec.yards
    words = f"{5 * yards} yards"
    bar = scale_bar(
        canvas, complex(centre - FULL_WIDTH / 2 + 2, bottom + 5), 5 * square, words, copy
    )
    rose = glyph("signs/compass", complex(centre + FULL_WIDTH / 2 - 6, bottom + 1.5), 0.75)
    canvas.stamp([bar, Stamp(rose.coats, rose.extent, copy)])
    return shapely.box(centre - FULL_WIDTH / 2, top, centre + FULL_WIDTH / 2, bottom + 7)


def draw_site(spec: SiteSpec, dice: Dice, narrowest: float) -> Drawing:
    spec = with_links(spec, dice.at("links"))
    storeys, square = _on_the_page(plan_site(dice.at("plan"), spec), type_size(narrowest))
    canvas = Canvas(_TALLEST + 80, narrowest)
    rooms = {one: shape for storey in storeys for one, shape in storey.rooms.items()}
    site = Site(spec, canvas, square, rooms, [p for storey in storeys for p in storey.passages])
    shells = {copy: site.shell(dice, copy) for copy in COPIES}
    openings = list(site.openings())
    canvas.solid += [
        shells["gm"][0].simplify(0.05).buffer(0.45, quad_segs=2),
        *(stamp.extent for stamp in openings),
    ]
    seen_levels = {room.floor for one, room in spec.rooms.items() if one not in spec.hidden}
    footprints = {
        copy: union(one.footprint for one in storeys if copy == "gm" or one.level in seen_levels)
        for copy in COPIES
    }
    canvas.solid += [one.footprint.boundary.buffer(0.2) for one in storeys if one.footprint]
    canvas.solid += [site.stack.rails()] if site.stack.rails() else []
    furniture = list(site.furnish(dice.at("furniture"), openings))

    for storey in storeys if len(storeys) > 1 else ():
        solid = list(canvas.solid)
        text = (_FLOORS if spec.style == "building" else _LEVELS)[storey.level]
        wide, tall = text_size(text, canvas.type)
        for copy in COPIES:
            part = shells[copy][0].intersection(storey.extent.envelope)
            if copy == "gm" or (len(seen_levels) > 1 and storey.level in seen_levels):
                left, top, _, _ = union([part, storey.footprint]).bounds
                box = oblong(complex(left + wide / 2, top - tall / 2 - square * 0.6), wide, tall)
                while any(box.dwithin(other, 0.4) for other in solid):
                    box = shifted(box, -1j)
                canvas.write(text, "name", box, copy)

    floors = {copy: floor for copy, (floor, _) in shells.items()}
    arrows = {copy: [o.extent for o in openings if o.seen in ("both", copy)] for copy in COPIES}
    if spec.style != "building":
        bare = {
            copy: union(shape.buffer(0.6) for shape in (*canvas.labels_on(copy), *arrows[copy]))
            for copy in COPIES
        }
        scenery.rock(canvas, dice.at("hatching"), floors, bare, min(3.4, square * 0.75))
    else:
        outdoors = next((storey for storey in storeys if storey.level == 0), None)
        if spec.garden and outdoors and floors["players"].intersects(outdoors.extent):
            _garden(site, dice.at("garden"), outdoors, floors, openings)
    yards = union(rooms[one] for one, room in spec.rooms.items() if room.shape == "yard")
    for copy, (floor, walls) in shells.items():
        if footprints[copy]:
            canvas.paint(footprints[copy], "dashed", seen=copy)
            outline = traced(oblong(0, 7, 4))
            canvas.explain("Outline of the ground floor", [("dashed", "none", outline)], copy)
        if rails := site.stack.rails():
            walls = walls.difference(rails)
        canvas.paint(floor, "none", "paper", copy)
        lit = shifted(floor, scenery.SHADOW * (0.5 + square / 6))
        canvas.paint(
            floor.difference(union([lit, yards, *canvas.labels_on(copy)])), "none", "shadow", copy
        )
        lettered = canvas.labels_on(copy)
        paved = (
            floor.simplify(0.1)
            .buffer(-0.15, quad_segs=1)
            .difference(union([yards, *(box.buffer(0.3) for box in lettered)]))
        )
        canvas.put(traced(*_grid(paved, square)), "grid", seen=copy)
        roofed = floor.difference(yards).buffer(-0.05).buffer(0.05, join_style="mitre")
        if spec.style == "building" and roofed:
            holes = (hole for area in areas(floor) for hole in area.interiors)
            voids = union(polygon(points_of(hole)) for hole in holes)
            if masonry := union(void for void in areas(voids) if void.area < 7 * square**2):
                canvas.paint(masonry, "none", "paper", copy)
                canvas.paint(ruled(masonry, scenery.SHADOW, 0.7), "fine", seen=copy)
            canvas.paint(walls, "bold", seen=copy)
            walls = walls.intersection(roofed.boundary.buffer(0.1, cap_style="flat"))
        canvas.paint(shapely.line_merge(union(lines(walls))), "heavy", seen=copy)
    site.stack.paint_voids(canvas)
    litter = []
    for one, shape in rooms.items():
        if spec.rooms[one].water == "flooded":
            hidden = one in spec.hidden
            canvas.explain("Flooded", scenery.wavelet(0, 3).coats, seen_by(hidden))
            waves = scattered(dice, shape.buffer(-1.5), 2.5, 0.15)
            litter += [scenery.wavelet(at, 1).for_gm(hidden) for at in waves]
            continue
        for at in scattered(dice, shape.buffer(-square * 0.45), square * 1.1, 0.5):
            if holds(yards, at) and spec.garden:
                litter.append(scenery.tuft(dice, at, 0.8).for_gm(one in spec.hidden))
            elif spec.style != "building" and shape.boundary.distance(spot(at)) < square * between(
                dice, 0, 1.1
            ):
                litter.append(
                    scenery.stone(dice, at, between(dice, 0.3, 0.7)).for_gm(one in spec.hidden)
                )
    lettered_over = union(canvas.label_boxes)
    canvas.stamp(
        [
            *(one for one in litter if not lettered_over.intersects(one.extent)),
            *furniture,
            *openings,
        ]
    )
    views = {
        copy: _view(
            site,
            union(
                [
                    floors[copy].envelope,
                    footprints[copy],
                    *(box.centroid for box in canvas.labels_on(copy)),
                ]
            ),
            copy,
        )
        for copy in COPIES
    }
    return canvas.finished("site", view=box_of(views["gm"]), players_view=box_of(views["players"]))
