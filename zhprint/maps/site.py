"""A site: a building, a cave or a crypt. Each copy's walls are worked out from what it shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

import shapely

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by, type_size
from zhprint.maps.drawing import FULL_WIDTH, Copy, Drawing, Join
from zhprint.maps.furnishing import Furnisher
from zhprint.maps.geometry import (
    NoRoom,
    Shape,
    along,
    areas,
    between,
    disc,
    holds,
    lines,
    middle,
    noise,
    oblong,
    points_of,
    polygon,
    roughened,
    ruled,
    scattered,
    shifted,
    spot,
    union,
)
from zhprint.maps.glyphs import Stamp, glyph, size_of
from zhprint.maps.lettering import key_size, label_near, text_size
from zhprint.maps.links import with_links
from zhprint.maps.margins import scale_bar
from zhprint.maps.paths import box_of, traced
from zhprint.maps.site_plan import Passage, Storey, plan_site
from zhprint.maps.specs import OUTSIDE, SiteSpec, keys_of

_TALLEST = 150
_LARGEST_SQUARE = 8.5
_MARGIN = 2.6
_YARDS = {"building": 1, "crypt": 2, "cave": 2}
_COPIES: tuple[Copy, ...] = ("gm", "players")
_SIGNS = {
    "door": "Door", "locked": "Locked", "barred": "Bars", "window": "Window", "crawl": "Crawlway",
    "stair": "Steps", "secret": "Secret way", "arrow": "Way in", "shaft": "Shaft",
    "flight": "Stair, to the same letter",
}  # fmt: skip
_FLOORS = {2: "Top floor", 1: "Upper floor", 0: "Ground floor", -1: "Cellar", -2: "Lower cellar"}
_LEVELS = {2: "Top level", 1: "Upper level", 0: "Main level", -1: "Lower level", -2: "Deep level"}


@dataclass(frozen=True)
class _Site:
    spec: SiteSpec
    canvas: Canvas
    square: float
    rooms: dict[str, Shape]
    passages: list[Passage]

    def is_hidden(self, passage: Passage) -> bool:
        return passage.secret or any(end in self.spec.hidden for end in passage.between)

    def sign(self, name: str, secret: bool) -> None:
        coats = glyph(f"signs/{name}", 0, 3.2 if name == "flight" else 5).coats
        self.canvas.explain(_SIGNS[name], coats, seen_by(secret))

    def doorway(self, passage: Passage, end: int) -> tuple[complex, complex]:
        """Where it meets the wall of the room at one end, and its heading there."""
        room = self.rooms[passage.between[end]]
        meetings = points_of(passage.path.intersection(room.boundary))
        if not meetings:
            raise NoRoom
        distances = [passage.path.project(spot(at)) for at in meetings]
        distance = min(distances) if end else max(distances)
        if self.spec.style != "building":
            distance += (
                self.square * (0.6 if self.spec.style == "cave" else 0.45) * (-1 if end else 1)
            )
        return along(passage.path, distance)

    def shell(self, dice: Dice, copy: Copy) -> tuple[Shape, Shape]:
        """The floor and the walls."""
        rooms = {k: v for k, v in self.rooms.items() if copy == "gm" or k not in self.spec.hidden}
        shown = [one for one in self.passages if copy == "gm" or not self.is_hidden(one)]
        indoors = [p for p in shown if p.between[0] or self.spec.style != "building"]
        floor = union([*rooms.values(), *(passage.floor for passage in indoors)])
        mouths = union(
            oblong(at, self.square * 1.1, self.square * 2.6, heading)
            for at, heading in (along(p.path, 0) for p in indoors if not p.between[0])
        )
        if self.spec.style == "cave":
            hewn = union(
                v
                for k, v in rooms.items()
                if self.spec.rooms[k].shape not in ("plain", "long", "cave")
            )
            worn = (
                floor.difference(hewn.buffer(-self.square / 3))
                .buffer(self.square / 6)
                .buffer(-self.square / 6)
            )
            floor = union(
                [roughened(dice.at("rock"), worn, self.square / 11, self.square * 1.3), hewn]
            )
        if self.spec.style != "building":
            return floor, floor.boundary.difference(mouths)
        chambers = union(rooms.values())
        passages = (p.floor.difference(chambers) for p in indoors)
        walls = union(
            [
                *(r.boundary for r in rooms.values()),
                *(p.boundary for p in passages if p.area > 0.01),
            ]
        )
        gaps = (p.path.buffer(self.square * 0.4, cap_style="flat") for p in shown if not p.secret)
        return floor, walls.difference(union(gaps))

    def openings(self) -> Iterator[Stamp]:
        for passage in self.passages:
            hidden = self.is_hidden(passage)
            self.canvas.joins.append(
                Join(between=passage.between, kind=passage.kind, secret=hidden)
            )
            ends = [
                n for n, end in enumerate(passage.between) if end and end not in self.spec.hidden
            ]
            at, heading = self.doorway(passage, 1)
            by = heading * -1j * self.square * (1 if self.spec.style == "building" else 1.25)
            if passage.secret:
                self.sign("secret", True)
                spots = [self.doorway(passage, end)[0] for end in ends or [1]]
                for point in spots[:1] if abs(spots[0] - spots[-1]) < 2 * self.square else spots:
                    yield glyph("signs/secret", point, max(4.6, self.square * 1.1)).for_gm(True)
                at -= heading * self.square
            if passage.kind != "open" and not (passage.secret and passage.kind == "door"):
                if passage.kind == "stair" and self.spec.style != "building":
                    at -= heading * self.square * 0.4
                self.sign(passage.kind, hidden or passage.kind == "locked")
                stamp = glyph(f"signs/{passage.kind}", at, by).for_gm(hidden)
                if passage.kind == "locked" and not hidden:
                    self.sign("door", False)
                    yield glyph("signs/door", at, by)
                yield stamp.for_gm(passage.kind == "locked")
            if passage.between[0] == OUTSIDE:
                start, heading = along(passage.path, 0)
                self.sign("arrow", hidden)
                yield glyph(
                    "signs/arrow", start - heading * self.square * 0.5, heading * -1j * self.square
                ).for_gm(hidden)

    def climbs(self) -> Iterator[tuple[str, str, str, bool]]:
        """Each end of a stair or shaft that no line joins: its room, sign, letter and secrecy."""
        links = [
            (k.between, k.kind, k.secret) for k in self.spec.links if not self.spec.is_level(k)
        ]
        links += [
            ((OUTSIDE, w.room), w.kind, w.secret) for w in self.spec.ways_in if w.kind == "shaft"
        ]
        joins = [
            Join(
                between=ends,
                kind=kind,
                secret=secret or any(end in self.spec.hidden for end in ends),
            )
            for ends, kind, secret in links
        ]
        letters = iter([*ascii_uppercase, *(a + b for a in "ABC" for b in ascii_uppercase)])
        for join in sorted(joins, key=lambda join: join.secret):
            self.canvas.joins.append(join)
            name, mark = (
                "shaft" if join.kind == "shaft" else "flight",
                next(letters) if join.between[0] else "out",
            )
            self.sign(name, join.secret)
            yield from ((end, name, mark, join.secret) for end in join.between if end)

    def furnish(self, dice: Dice, openings: list[Stamp]) -> Iterator[Stamp]:
        """Furniture may stand before a secret door, since a gap there would give it away."""
        doors = union(
            disc(self.doorway(passage, end)[0], self.square * 0.85)
            for passage in self.passages
            for end, room in enumerate(passage.between)
            if room and (room in self.spec.hidden or not self.is_hidden(passage))
        )
        signs = union(stamp.extent.buffer(0.3) for stamp in openings)
        keys, climbs, canvas = keys_of(self.spec.rooms), list(self.climbs()), self.canvas
        for one, room in self.spec.rooms.items():
            shape, hidden = self.rooms[one], one in self.spec.hidden
            inner = shape.buffer(-self.square * 0.16) if self.spec.style == "cave" else shape
            furnisher = Furnisher(dice.at(one), inner, self.square, doors)
            wanted = [
                (f"signs/{name}", mark, secret) for end, name, mark, secret in climbs if end == one
            ]
            natural = ("pool", "pillars") if self.spec.style == "cave" else ()
            for piece in room.furniture:
                wanted.append((f"plan/{'cave ' if piece in natural else ''}{piece}", "", hidden))

            for name, mark, secret in sorted(wanted, key=lambda item: item[2]):
                if secret:
                    furnisher.take(signs)
                extent = furnisher.put(name, secret)
                if mark:
                    self._letter(furnisher, signs, mark, middle(extent), secret=secret)
                else:
                    thing = name.removeprefix("plan/").replace("beds", "bed")
                    canvas.explain(
                        thing.capitalize(),
                        glyph(
                            name, 0, min(4.6 / max(size_of(name)) * 1.3, 4.6 / size_of(name)[1])
                        ).coats,
                        seen_by(secret),
                    )
            self._letter(furnisher, signs, keys[one], middle(shape), key=True)
            canvas.note_place(one, keys[one], room.name, shape, hidden)
            yield from furnisher.stamps

    def _letter(
        self,
        room: Furnisher,
        signs: Shape,
        text: str,
        near: complex,
        key: bool = False,
        secret: bool = True,
    ) -> None:
        size = key_size(self.canvas) if key else text_size(text, self.canvas.type)
        spots = [near, *scattered(room.dice, room.inside, self.square / 4, 0)]
        for at in sorted(spots, key=lambda at: abs(at - near)):
            box = oblong(at, *size)
            if room.inside.contains(box.buffer(0.4, quad_segs=1)) and not (
                room.taken.intersects(box) or signs.intersects(box)
            ):
                self.canvas.write(text, "key" if key else "mark", box, seen_by(secret))
                room.take(box.buffer(0.3, quad_segs=1))
                return
        others = [other for other in self.rooms.values() if not other.intersects(room.inside)]
        anchor = room.room if key else disc(near, self.square / 2)
        label_near(self.canvas, [text], "key" if key else "mark", anchor, seen_by(secret), others)


def _grid(floor: Shape, square: float) -> list[Shape]:
    _, _, right, bottom = floor.bounds
    rules = [[(n * square, 0), (n * square, bottom)] for n in range(int(right / square) + 1)]
    rules += [[(0, n * square), (right, n * square)] for n in range(int(bottom / square) + 1)]
    return [*shapely.intersection(shapely.linestrings(rules), floor)]


def _garden(
    site: _Site, dice: Dice, ground: Storey, floors: dict[Copy, Shape], openings: list[Stamp]
) -> None:
    """Grass and bushes round a building. They are set out by what the players can see of it."""
    canvas, square = site.canvas, site.square
    canvas.keep_clear(
        union(polygon(points_of(a.exterior)) for a in areas(floors["players"])).buffer(0.8)
    )
    canvas.keep_clear(floors["gm"].buffer(0.8), "gm")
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


def _view(site: _Site, shown: Shape, copy: Copy) -> Shape:
    """Round what one copy shows, with its scale and compass at the foot."""
    canvas, square = site.canvas, site.square
    left, top, right, bottom = shown.buffer(square * 1.9).bounds
    centre, yards = (left + right) / 2, _YARDS[site.spec.style]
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
    site = _Site(spec, canvas, square, rooms, [p for storey in storeys for p in storey.passages])
    shells = {copy: site.shell(dice, copy) for copy in _COPIES}
    openings = list(site.openings())
    canvas.solid += [shells["gm"][0].buffer(0.4), *(stamp.extent for stamp in openings)]
    furniture = list(site.furnish(dice.at("furniture"), openings))
    seen_levels = {room.floor for one, room in spec.rooms.items() if one not in spec.hidden}

    for storey in storeys if len(storeys) > 1 else ():
        solid = list(canvas.solid)
        text = (_FLOORS if spec.style == "building" else _LEVELS)[storey.level]
        wide, tall = text_size(text, canvas.type)
        for copy in _COPIES:
            part = shells[copy][0].intersection(storey.extent.envelope)
            if copy == "gm" or (len(seen_levels) > 1 and storey.level in seen_levels):
                left, top, _, _ = part.bounds
                box = oblong(complex(left + wide / 2, top - tall / 2 - square * 0.6), wide, tall)
                while any(box.dwithin(other, 0.4) for other in solid):
                    box = shifted(box, -1j)
                canvas.write(text, "name", box, copy)

    floors = {copy: floor for copy, (floor, _) in shells.items()}
    arrows = {copy: [o.extent for o in openings if o.seen in ("both", copy)] for copy in _COPIES}
    if spec.style != "building":
        bare = {
            copy: union(shape.buffer(0.6) for shape in (*canvas.labels_on(copy), *arrows[copy]))
            for copy in _COPIES
        }
        scenery.rock(canvas, dice.at("hatching"), floors, bare, min(3.4, square * 0.75))
    else:
        outdoors = next((storey for storey in storeys if storey.level == 0), None)
        if outdoors and floors["players"].intersects(outdoors.extent):
            _garden(site, dice.at("garden"), outdoors, floors, openings)
    yards = union(rooms[one] for one, room in spec.rooms.items() if room.shape == "yard")
    for copy, (floor, walls) in shells.items():
        canvas.paint(floor, "none", "paper", copy)
        lit = shifted(floor, scenery.SHADOW * (0.5 + square / 6))
        canvas.paint(
            floor.difference(union([lit, yards, *canvas.labels_on(copy)])), "none", "shadow", copy
        )
        lettered = canvas.labels_on(copy)
        paved = floor.buffer(-0.1).difference(
            union([yards, *(box.buffer(0.3) for box in lettered)])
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
    litter = []
    for one, shape in rooms.items():
        for at in scattered(dice, shape.buffer(-square * 0.45), square * 1.1, 0.5):
            if holds(yards, at):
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
            site, union([floors[copy], *(box.centroid for box in canvas.labels_on(copy))]), copy
        )
        for copy in _COPIES
    }
    return canvas.finished("site", view=box_of(views["gm"]), players_view=box_of(views["players"]))
