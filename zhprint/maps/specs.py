"""What an author asks a map to show. A spec that cannot be drawn is refused as it is read."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, model_validator

from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.schema import Model
from zhprint.core.text import listed
from zhprint.maps.planar import Edge, first_crossing, graph_of, reached

MOST_PLACES = 14
OUTSIDE = ""
"""Stands for the world outside a site, among the ids of its rooms."""

Side = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]
Wall = Literal["north", "east", "south", "west"]
TownSize = Literal["hamlet", "village", "town", "city"]
Water = Literal["none", "river", "coast", "lake"]
Landmark = Literal[
    "house", "inn", "shop", "workshop", "warehouse", "hall", "manor", "hospital", "barracks",
    "gaol", "temple", "chapel", "tower", "keep", "mill", "windmill", "farm", "ruin", "well",
    "square", "garden", "graveyard", "gallows", "stones", "camp", "gate", "wall", "bridge", "docks",
    "grove",
]  # fmt: skip
Wish = Literal["anywhere", "square", "water", "gate", "wall", "outside"]
Land = Literal["fields", "forest", "pines", "hills", "mountains", "marsh", "moor", "coast", "lake"]
Symbol = Literal[
    "city", "town", "village", "inn", "farm", "mill", "castle", "tower", "abbey", "shrine", "ruin",
    "camp", "mine", "cave", "stones", "gallows", "graves", "tree", "bridge", "ford", "pass",
    "stair", "jetty",
]  # fmt: skip
WayKind = Literal["road", "track", "river", "pass"]
SiteStyle = Literal["building", "cave", "crypt"]
RoomSize = Literal["small", "medium", "large", "huge"]
RoomShape = Literal["plain", "long", "round", "octagon", "cross", "cave", "yard"]
Furniture = Literal[
    "altar", "barrels", "bed", "beds", "bones", "cages", "cart", "chest", "coffins", "crates",
    "desk", "hearth", "pews", "pillars", "pit", "pool", "rubble", "sacks", "shelves", "statue",
    "table", "throne", "tomb", "vats", "well", "wheel", "bell", "stacks",
]  # fmt: skip
LinkKind = Literal["open", "door", "locked", "barred", "window", "crawl", "stair", "shaft"]
Terrain = Literal["field", "forest", "road", "marsh", "shore", "street", "yard", "hall", "cave"]
Effect = Literal["cover", "obstacle", "hazard", "height", "water"]
Thing = Literal[
    "altar", "barrels", "brambles", "bridge", "cart", "chasm", "crates", "fence", "fire", "graves",
    "hut", "ledge", "log", "mound", "mud", "pillars", "pit", "platform", "pool", "rocks", "rubble",
    "stall", "statue", "stream", "table", "tent", "trees", "vats", "wall", "well", "wheel", "boat",
    "beds", "bell", "coffins", "desk", "door", "ferry", "grating", "guns", "hearth", "pews", "post",
    "reeds", "sacks", "shelves", "steps", "weir", "bonfire", "gallery", "pen", "plank", "tower",
    "trough", "washing",
]  # fmt: skip

Stance = Literal["open", "edge", "shore", "afloat"]
SPANS = ("stream", "chasm")
CROSSINGS = ("bridge", "ferry", "grating", "plank", "weir")

EFFECTS: dict[Effect, tuple[Thing, ...]] = {
    "cover": ("altar", "barrels", "boat", "cart", "crates", "graves", "log", "pillars", "rocks",
              "stall", "statue", "table", "tent", "trees", "vats", "wall", "well", "bell",
              "coffins", "desk", "ferry", "guns", "pews", "post", "sacks", "shelves", "washing"),
    "obstacle": ("brambles", "fence", "hut", "mud", "rubble", "beds", "door", "grating",
                 "reeds", "pen", "tower"),
    "hazard": ("chasm", "fire", "pit", "wheel", "hearth", "weir", "bonfire"),
    "height": ("bridge", "ledge", "mound", "platform", "steps", "gallery", "plank"),
    "water": ("pool", "stream", "trough"),
}  # fmt: skip
"""What each thing does in a fight, unless its spec says otherwise."""

_OWN_PLACES = {
    "gate": ("gate", "wall", "water"),
    "wall": ("wall",),
    "bridge": ("water",),
    "docks": ("water",),
    "mill": ("water", "outside"),
}
T = TypeVar("T")
Name = Annotated[str, Field(min_length=1, max_length=40)]
Id = Annotated[str, Field(min_length=1)]
ById = Annotated[dict[Id, T], Field(min_length=1, max_length=MOST_PLACES)]


class Keyed(Model):
    name: Name
    key: Annotated[str, Field(max_length=2)] = ""
    """What the GM's copy marks it with. By default, its number in the list."""
    secret: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("key"), int):
            return data | {"key": str(data["key"])}
        return {"name": data} if isinstance(data, str) else data


class Placed(Keyed):
    near: str | None = None
    """The id of a place that it stands next to."""


def anchors_first(places: Mapping[str, Placed], wanted: Iterable[str]) -> list[str]:
    """In the order given, but each after any of them that it is near."""
    ids = list(wanted)

    def chain(one: str | None) -> list[str]:
        return [*chain(places[one].near), one] if one in ids else []

    return list(dict.fromkeys(link for one in ids for link in chain(one)))


def _check_near(places: Mapping[str, Placed]) -> None:
    for one, place in places.items():
        if place.near is not None and place.near not in places:
            raise unknown("place", place.near, places)
        if place.near and places[place.near].secret and not place.secret:
            raise UserError(f"{quoted(one)} is near a secret, which its place would give away.")
    for one in places:
        chain = [one]
        while near := places[chain[-1]].near:
            if near in chain:
                raise UserError(f"`near` leads from {quoted(near)} back to itself. Drop one.")
            chain.append(near)


def keys_of(places: Mapping[str, Keyed]) -> dict[str, str]:
    return {one: place.key or str(n) for n, (one, place) in enumerate(places.items(), 1)}


def _check_keys(places: Mapping[str, Keyed]) -> None:
    keys = list(keys_of(places).values())
    if twice := [key for key in keys if keys.count(key) > 1]:
        raise UserError(f"Two places have the key {quoted(twice[0])}.")


def _check_ends(what: str, edges: Sequence[Edge], known: Iterable[str]) -> None:
    for count, (a, b) in enumerate(edges):
        if strange := [end for end in (a, b) if end not in known]:
            raise unknown(what, strange[0], known)
        if a == b:
            raise UserError(f"{quoted(a)} is joined to itself.")
        if (a, b) in edges[:count] or (b, a) in edges[:count]:
            raise UserError(f"{quoted(a)} and {quoted(b)} are joined twice. Put a {what} between.")


def _check_reach(edges: Sequence[Edge], start: str, places: Iterable[str]) -> None:
    found = reached(graph_of(edges), [start])
    if cut_off := [quoted(place) for place in places if place not in found]:
        raise UserError(f"Nothing leads from {quoted(start or 'outside')} to {listed(cut_off)}.")


def _check_flat(edges: list[Edge], remedy: str) -> None:
    if edge := first_crossing(edges):
        a, b = (quoted(end or "outside") for end in edge)
        raise UserError(f"The way from {a} to {b} cannot be drawn without a crossing. {remedy}")


class TownPlace(Placed):
    kind: Landmark = "house"
    at: Wish = "anywhere"
    side: Side | None = None
    wooded: bool = False
    """Woods grow round it."""

    @property
    def is_water_gate(self) -> bool:
        return self.kind == "gate" and self.at == "water"


class TownSpec(Model):
    kind: Literal["town"] = "town"
    size: TownSize = "town"
    walled: bool = False
    water: Water = "none"
    sea_wall: bool = False
    """The wall goes on along the shore."""
    places: ById[TownPlace]

    @model_validator(mode="after")
    def _possible(self) -> Self:
        _check_keys(self.places)
        _check_near(self.places)
        if self.sea_wall and not (self.walled and self.water in ("coast", "lake")):
            raise UserError("A sea wall needs `walled: true`, and `water: coast` or `lake`.")
        for place in self.places.values():
            needs, name = {place.kind, place.at}, quoted(place.name)
            if place.is_water_gate and not self.sea_wall:
                raise UserError(
                    f"{name} is a gate, which needs `sea_wall: true` to be `at: water`."
                )
            if place.near and place.kind in ("gate", "bridge", "square"):
                raise UserError(f"{name} is a {place.kind}. Put the other place `near` it instead.")
            if needs & {"gate", "wall"} and not self.walled:
                raise UserError(f"{name} needs a wall. Add `walled: true`.")
            if needs & {"water", "docks", "mill"} and self.water == "none":
                raise UserError(f"{name} needs water. Add `water: river`, `coast` or `lake`.")
            if place.kind == "bridge" and self.water != "river":
                raise UserError(f"{name} needs `water: river`.")
            if place.at not in ("anywhere", *_OWN_PLACES.get(place.kind, (place.at,))):
                raise UserError(f"{name} is a {place.kind}, which cannot be `at: {place.at}`.")
            if place.secret and place.kind in ("gate", "bridge", "square", "docks"):
                raise UserError(f"{name} is a {place.kind}, which is too big to be secret.")
        kinds = [place.kind for place in self.places.values()]
        for kind, most in (("gate", 4), ("bridge", 2), ("docks", 2)):
            if sum(one == kind for one in kinds) > most:
                raise UserError(f"A town has room for {most} places of the kind {kind}.")
        return self


class RegionPlace(Placed):
    symbol: Symbol = "village"
    island: bool = False
    """It stands in a lake, which its ways cross."""
    land: Land | None = None
    side: Side | None = None


class Way(Model):
    between: tuple[str, str]
    kind: WayKind = "road"
    length: Annotated[float, Field(gt=0, le=999)] | None = None
    """In the region's `unit`."""
    land: Land | None = None
    secret: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"between": data} if isinstance(data, list | tuple) else data


class RegionSpec(Model):
    kind: Literal["region"] = "region"
    land: Annotated[tuple[Land, ...], Field(min_length=1)] = ("fields", "forest", "hills")
    unit: Literal["hours", "days", "miles", "leagues"] = "days"
    places: ById[RegionPlace]
    ways: tuple[Way, ...]

    @model_validator(mode="after")
    def _possible(self) -> Self:
        edges = [way.between for way in self.ways]
        _check_keys(self.places)
        _check_ends("place", edges, self.places)
        _check_reach(edges, next(iter(self.places)), self.places)
        _check_flat(edges, "Leave it out, or make the crossing a place.")
        _check_near(self.places)
        for one, place in self.places.items():
            if place.near and not {(one, place.near), (place.near, one)} & set(edges):
                raise UserError(
                    f"{quoted(one)} is near {quoted(place.near)}, so join them by a way."
                )
            if place.island and place.secret:
                raise UserError(
                    f"{quoted(place.name)} is an island, which is too big to be secret."
                )
        return self

    def is_secret(self, way: Way) -> bool:
        return way.secret or any(self.places[end].secret for end in way.between)


class Room(Keyed):
    size: RoomSize = "medium"
    shape: RoomShape = "plain"
    furniture: Annotated[tuple[Furniture, ...], Field(max_length=3)] = ()
    floor: Annotated[int, Field(ge=-2, le=2)] = 0
    side: Wall | None = None
    """It has an outer wall on that side, and any entrance to it is in that wall."""
    water: Literal["flooded", "dock"] | None = None
    """A dock is a channel that comes in by the room's entrance."""


class _Opening(Model):
    kind: LinkKind = "door"
    secret: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("kind") == "secret":
            return data | {"kind": "door", "secret": True}
        return data


class Link(_Opening):
    between: tuple[str, str]

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, list | tuple) and len(data) in (2, 3):
            data = {"between": data[:2], "kind": data[2] if len(data) == 3 else "door"}
        return super().expand(data)


class Entrance(_Opening):
    room: str

    @classmethod
    def expand(cls, data: Any) -> Any:
        return super().expand({"room": data} if isinstance(data, str) else data)


class SiteSpec(Model):
    kind: Literal["site"] = "site"
    style: SiteStyle = "building"
    rooms: ById[Room]
    links: tuple[Link, ...] = ()
    """With none, they are invented."""
    entrances: Annotated[tuple[Entrance, ...], Field(max_length=5)] = ()
    """With none, the first room has a way in."""

    @property
    def ways_in(self) -> tuple[Entrance, ...]:
        kind: LinkKind = "open" if self.style == "cave" else "door"
        return self.entrances or (Entrance(room=next(iter(self.rooms)), kind=kind),)

    @property
    def hidden(self) -> list[str]:
        """The rooms that only a secret way leads to."""
        edges = [link.between for link in self.links if not link.secret]
        known = reached(graph_of(edges), [way.room for way in self.ways_in if not way.secret])
        return [room for room in self.rooms if room not in known]

    def is_level(self, link: Link) -> bool:
        """Whether it is drawn as a line on one floor. Any other is a mark at each end."""
        a, b = (self.rooms[end].floor for end in link.between)
        return a == b and link.kind != "shaft"

    @model_validator(mode="after")
    def _possible(self) -> Self:
        edges = [link.between for link in self.links]
        _check_keys(self.rooms)
        _check_ends("room", edges, self.rooms)
        for way in self.ways_in:
            if way.room not in self.rooms:
                raise unknown("room", way.room, self.rooms)
            if self.rooms[way.room].secret and not way.secret:
                raise UserError(f"{quoted(way.room)} is secret, and has an entrance that is not.")
        doors_to = [way.room for way in self.ways_in if way.kind != "shaft" and not way.secret]
        for one, room in self.rooms.items():
            if room.water == "dock" and one not in doors_to:
                raise UserError(f"{quoted(one)} has a dock, so it needs an entrance in plain view.")
        if all(way.secret for way in self.ways_in):
            raise UserError("Every entrance is secret, so the players' copy would be blank.")
        if not self.links:
            return self
        _check_reach([*edges, *((OUTSIDE, way.room) for way in self.ways_in)], OUTSIDE, self.rooms)
        for link in self.links:
            if not self.is_level(link) and link.kind not in ("stair", "shaft"):
                a, b = map(quoted, link.between)
                raise UserError(f"{a} and {b} are on different floors. Use a stair or a shaft.")
        if seen := [
            one for one, room in self.rooms.items() if room.secret and one not in self.hidden
        ]:
            raise UserError(f"{quoted(seen[0])} is secret, but a way that is not leads to it.")
        doors = [(OUTSIDE, way.room) for way in self.ways_in if way.kind != "shaft"]
        level = [link.between for link in self.links if self.is_level(link)]
        _check_flat([*doors, *level], "Leave it out, or make it a shaft.")
        return self


class Feature(Placed):
    kind: Thing
    effect: Effect | None = None
    at: Side | Literal["centre"] | None = None
    stands: Stance = "open"
    """Against the edge of the ground, at the water's edge, or in the water."""

    @property
    def does(self) -> Effect:
        return self.effect or next(one for one, things in EFFECTS.items() if self.kind in things)


START_BOX = 3
"""The width, in squares, of the box in which a side starts."""
_ROUND_THE_STARTS = 6
"""The squares that a ground needs beyond the distance between its sides."""


class Start(Model):
    name: Name
    at: Side | Literal["centre"]
    secret: bool = False
    stands: Literal["open", "afloat"] = "open"
    """`afloat` is in the water, or on the ferry if there is one."""


class GroundSpec(Model):
    kind: Literal["ground"] = "ground"
    terrain: Terrain = "field"
    across: Annotated[int, Field(ge=14, le=36)] = 21
    down: Annotated[int, Field(ge=12, le=30)] = 18
    """Both in squares."""
    square: Annotated[int, Field(ge=1, le=5)] = 1
    """In yards."""
    shape: Literal["plain", "round", "narrow"] = "plain"
    """A hall or a yard can be round. A narrow ground is a passage, or in the open a causeway."""
    flooded: bool = False
    """Everything on it stands in water."""
    apart: Annotated[int, Field(ge=1, le=100)] | None = None
    """The yards between the middles of the first two sides' boxes."""
    doorways: bool = True
    """Whether a hall, a yard or a cave is open at each end."""
    water: Wall | None = None
    """The side on which a shore has its water."""
    features: dict[Id, Feature] = Field(default_factory=dict, max_length=10)
    sides: Annotated[tuple[Start, ...], Field(max_length=4)] = (
        Start(name="The party", at="west"),
        Start(name="The foe", at="east", secret=True),
    )

    @property
    def upright(self) -> bool:
        """Whether the sides face each other down the page, and not across it."""
        down = sum(side.at in ("north", "south") for side in self.sides)
        return down > sum(side.at in ("east", "west") for side in self.sides)

    @property
    def is_causeway(self) -> bool:
        return self.shape == "narrow" and self.terrain in ("field", "road", "marsh")

    @property
    def _furthest(self) -> int:
        """In squares, between two sides."""
        length = self.down if self.upright else self.across
        return (
            min(self.across, self.down) if self.shape == "round" else length
        ) - _ROUND_THE_STARTS

    def fought_at(self, yards: int) -> Self:
        """With its sides that far apart, on squares large enough to allow it."""
        if len(self.sides) < 2:
            return self
        square = math.ceil(yards / self._furthest)
        if yards >= START_BOX * self.square:
            square = max(square, self.square)
        if yards < START_BOX * square:
            both = self.sides[0].model_copy(update={"name": "Both sides", "at": "centre"})
            return self.model_copy(update={"sides": (both, *self.sides[2:]), "apart": None})
        return self.model_copy(update={"square": square, "apart": yards})

    def _check_shape(self) -> None:
        if self.shape == "round" and self.terrain not in ("hall", "yard"):
            raise UserError("Only a hall or a yard can be round.")
        if self.shape == "narrow" and self.terrain in ("forest", "shore", "street"):
            raise UserError(f"A {self.terrain} cannot be narrow. Try a hall, a cave or a road.")
        if self.apart is None:
            return
        if len(self.sides) < 2:
            raise UserError("`apart` needs two sides.")
        least, most = START_BOX * self.square, self._furthest * self.square
        if not least <= self.apart <= most:
            raise UserError(f"On this ground the sides can be {least} to {most} yards apart.")

    @model_validator(mode="after")
    def _possible(self) -> Self:
        _check_keys(self.features)
        spans = [one for one in self.features.values() if one.kind in SPANS]
        bridges = [one for one in self.features.values() if one.kind in CROSSINGS]
        _check_near(self.features)
        if self.water and self.terrain != "shore":
            raise UserError("Only `terrain: shore` has its water on one side.")
        self._check_shape()
        streams = [span for span in spans if span.kind == "stream"]
        wet = self.terrain == "shore" or self.is_causeway or streams
        for side in self.sides:
            if side.stands == "afloat" and not wet:
                raise UserError(f"{quoted(side.name)} needs water: a stream, or `terrain: shore`.")
        for one in self.features.values():
            if one.kind in (*SPANS, *CROSSINGS) and (one.near or one.stands != "open"):
                raise UserError(f"{quoted(one.name)} is a {one.kind}, which only `at` can move.")
            if one.stands in ("shore", "afloat") and not wet:
                raise UserError(f"{quoted(one.name)} needs water: a stream, or `terrain: shore`.")
        if len(spans) > 1:
            raise UserError("A ground has room for one stream or chasm.")
        if len(bridges) > 2 * len(spans):
            raise UserError("A bridge needs a stream or a chasm, which can take two.")
        if any(span.secret for span in spans):
            raise UserError(f"{quoted(spans[0].name)} is too big to be secret.")
        if len({side.at for side in self.sides}) < len(self.sides):
            raise UserError("Two sides start in the same place.")
        if len(self.features) > (most := self.across * self.down // 36):
            raise UserError(f"{self.across} by {self.down} squares have room for {most} features.")
        return self


MapSpec = Annotated[TownSpec | RegionSpec | SiteSpec | GroundSpec, Field(discriminator="kind")]
