"""What is built into a site: its walls, doors, stairs and furniture."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from string import ascii_uppercase

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, quoted
from zhprint.maps import scenery
from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import Copy, Join
from zhprint.maps.geometry import (
    NoRoom,
    Shape,
    along,
    disc,
    holds,
    middle,
    oblong,
    points_of,
    roughened,
    scattered,
    spot,
    union,
)
from zhprint.maps.glyphs import Stamp, extent_of, glyph, size_of
from zhprint.maps.ground.blocks import filling
from zhprint.maps.lettering import key_size, label_near, text_size
from zhprint.maps.site.furnishing import Furnisher
from zhprint.maps.site.plan import Passage
from zhprint.maps.site.stacking import Stack
from zhprint.maps.specs.places import keys_of
from zhprint.maps.specs.site import OUTSIDE, SiteSpec
from zhprint.maps.specs.squares import blocks_in

_SIGNS = {
    "door": "Door", "locked": "Locked", "barred": "Barred", "window": "Window", "crawl": "Crawlway",
    "stair": "Steps", "secret": "Secret way", "arrow": "Way in", "shaft": "Shaft",
    "gulf": "Gulf", "flight": "Stair, to the same letter",
}  # fmt: skip


@dataclass(frozen=True)
class Site:
    spec: SiteSpec
    canvas: Canvas
    square: float
    rooms: dict[str, Shape]
    passages: list[Passage]

    @property
    def stack(self) -> Stack:
        return Stack(self.spec, self.square, self.rooms)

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
                .buffer(self.square / 6, quad_segs=3)
                .buffer(-self.square / 6, quad_segs=3)
            )
            rough = roughened(
                dice.at("rock"), worn.simplify(0.05), self.square / 11, self.square * 1.3
            )
            floor = union([rough, hewn])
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
            # A gate at one end of a long passage is at the end from which it is described.
            at_first = bool(passage.between[0]) and not passage.secret
            at, heading = self.doorway(passage, 0 if at_first else 1)
            by = heading * -1j * self.square * (1 if self.spec.style == "building" else 1.25)
            if passage.secret:
                self.sign("secret", True)
                spots = [self.doorway(passage, end)[0] for end in ends or [1]]
                for point in spots[:1] if abs(spots[0] - spots[-1]) < 2 * self.square else spots:
                    yield glyph("signs/secret", point, max(4.6, self.square * 1.1)).for_gm(True)
                at -= heading * self.square
            if passage.kind != "open" and not (passage.secret and passage.kind == "door"):
                if passage.kind == "stair" and self.spec.style != "building":
                    at += heading * self.square * (0.4 if at_first else -0.4)
                self.sign(passage.kind, hidden or passage.kind == "locked")
                stamp = glyph(f"signs/{passage.kind}", at, by).for_gm(hidden)
                if passage.kind == "locked" and not hidden:
                    self.sign("door", False)
                    yield glyph("signs/door", at, by)
                yield stamp.for_gm(passage.kind == "locked")
            if passage.between[0] == OUTSIDE:
                start, heading = along(passage.path, 0)
                if passage.secret and passage.kind not in ("open", "door"):
                    start -= heading * self.square * 0.7  # past the sign of its kind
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

    def _dock(self, dice: Dice, room: str, furnisher: Furnisher) -> list[Stamp]:
        """A channel from the entrance, as long as leaves a quay before every other door."""
        ways = [(p, p.between.index(room)) for p in self.passages if room in p.between]
        mouth = next(p for p, _ in ways if p.between[0] == OUTSIDE and not p.secret)
        at, heading = self.doorway(mouth, 1)
        quays = union(
            disc(self.doorway(p, end)[0], self.square * 0.85) for p, end in ways if p is not mouth
        )
        for length in (n * self.square for n in (6, 5, 4, 3, 2)):
            channel = oblong(at + heading * length / 2, length, 1.8 * self.square, heading)
            water = channel.intersection(self.rooms[room].buffer(-0.45))
            beyond = at + heading * (length + 0.9 * self.square)
            if holds(self.rooms[room], beyond) and not quays.intersects(water):
                furnisher.take(water)
                self.canvas.explain("Water", scenery.pool(dice, oblong(0, 8, 4), 4).coats)
                size = min(self.square * 0.9, length / 3.4)
                boat = glyph("plan/boat", at + heading * length * 0.58, heading * size)
                return [scenery.pool(dice, water, self.square), boat]
        raise NoRoom

    def furnish(self, dice: Dice, openings: list[Stamp]) -> Iterator[Stamp]:
        """Furniture may stand before a secret door, since a gap there would give it away."""
        doors = union(
            disc(self.doorway(passage, end)[0], self.square * 0.85)
            for passage in self.passages
            for end, room in enumerate(passage.between)
            if room and (room in self.spec.hidden or not self.is_hidden(passage))
        )
        signs = union(stamp.extent.buffer(0.3) for stamp in openings)
        keys, climbs = keys_of(self.spec.rooms), list(self.climbs())
        furnishers = {}
        for one, room in self.spec.rooms.items():
            shape = self.rooms[one]
            inner = shape.buffer(-self.square * 0.16) if self.spec.style == "cave" else shape
            furnishers[one] = Furnisher(dice.at(one), inner, self.square, doors)
            if room.water == "dock":
                yield from self._dock(dice.at(one, "dock"), one, furnishers[one])
            self._set_out(one, furnishers[one])
        landings = self._landings(climbs, furnishers) if self.spec.has_squares else {}
        for one, room in self.spec.rooms.items():
            shape, hidden, furnisher = self.rooms[one], one in self.spec.hidden, furnishers[one]
            wanted = [
                (f"signs/{name}", mark, secret) for end, name, mark, secret in climbs if end == one
            ]
            natural = ("pool", "pillars") if self.spec.style == "cave" else ()
            for pieces, secret in ((room.furniture, hidden), (room.secret_furniture, True)):
                names = (f"cave {piece}" if piece in natural else piece for piece in pieces)
                wanted += [(f"plan/{name}", "", secret) for name in names]

            for name, mark, secret in sorted(wanted, key=lambda item: item[2]):
                if secret:
                    furnisher.take(signs)
                extent = landings.get((one, mark)) or furnisher.put(name, secret)
                if mark:
                    self._letter(furnisher, signs, mark, middle(extent), secret=secret)
                else:
                    self._explain(name, secret)
            self._letter(furnisher, signs, keys[one], middle(shape), key=True)
            self.canvas.note_place(one, keys[one], room.name, shape, hidden)
            yield from furnisher.stamps

    def _explain(self, name: str, secret: bool) -> None:
        thing = name.removeprefix("plan/").replace("beds", "bed")
        size = min(4.6 / max(size_of(name)) * 1.3, 4.6 / size_of(name)[1])
        self.canvas.explain(thing.capitalize(), glyph(name, 0, size).coats, seen_by(secret))

    def _set_out(self, room: str, furnisher: Furnisher) -> None:
        """The furniture that has squares of its own."""
        hidden, centre = room in self.spec.hidden, middle(self.rooms[room])
        for thing, squares in self.spec.rooms[room].scenery.items():
            for block in blocks_in(squares):
                box = self.stack.on_floor_of(room, block)
                box = box.intersection(self.rooms[room].buffer(-0.15 * self.square))
                for stamp in filling(furnisher.dice, thing, box, self.square, centre):
                    furnisher.stand(stamp.for_gm(hidden))
                self._explain(f"plan/{thing}", hidden)

    def _landings(
        self, climbs: Sequence[tuple[str, str, str, bool]], furnishers: Mapping[str, Furnisher]
    ) -> dict[tuple[str, str], Shape]:
        """Both ends of a stair or a shaft, one over the other, by room and letter."""
        found = {}
        for (a, name, mark, secret), (b, _, other, _) in pairwise(climbs):
            if (
                mark != other
                or mark == "out"
                or self.spec.rooms[a].floor == self.spec.rooms[b].floor
            ):
                continue
            poses = product((1, 0.8), self.stack.landings(a, b))
            for scale, (at, heading) in poses:
                by = heading * self.square * scale
                spots = {end: self.stack.origin(end) + at for end in (a, b)}
                extents = {end: extent_of(f"signs/{name}", spots[end], by) for end in (a, b)}
                if all(furnishers[end].fits(extent) for end, extent in extents.items()):
                    break
            else:
                raise UserError(
                    f"There is no room for the way between {quoted(a)} and {quoted(b)}."
                )
            for end, extent in extents.items():
                furnishers[end].stand(glyph(f"signs/{name}", spots[end], by).for_gm(secret))
                found[end, mark] = extent
        return found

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
        inner = room.inside.buffer(-min(size) / 2, quad_segs=2)
        free = inner.difference(room.taken.buffer(min(size) / 2.5, quad_segs=1))
        spots = [near, *scattered(room.dice, free, self.square / 4, 0)]
        for at in sorted(spots, key=lambda at: abs(at - near)):
            box = oblong(at, *size)
            if room.inside.contains(oblong(at, size[0] + 0.8, size[1] + 0.8)) and not (
                room.taken.intersects(box) or signs.intersects(box)
            ):
                self.canvas.write(text, "key" if key else "mark", box, seen_by(secret))
                room.take(box.buffer(0.3, quad_segs=1))
                return
        others = [other for other in self.rooms.values() if not other.intersects(room.inside)]
        anchor = room.room if key else disc(near, self.square / 2)
        label_near(self.canvas, [text], "key" if key else "mark", anchor, seen_by(secret), others)
