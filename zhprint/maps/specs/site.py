"""The spec of a building, a cave or a crypt."""

from itertools import combinations
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.schema import Model
from zhprint.maps.planar import graph_of, reached
from zhprint.maps.specs.places import (
    ById,
    Keyed,
    Wall,
    check_ends,
    check_flat,
    check_keys,
    check_reach,
)
from zhprint.maps.specs.squares import Block, Blocks, blocks_in

OUTSIDE = ""
"""Stands for the world outside a site, among the ids of its rooms."""
SiteStyle = Literal["building", "cave", "crypt"]
RoomSize = Literal["small", "medium", "large", "huge"]
RoomShape = Literal["plain", "long", "round", "octagon", "cross", "cave", "yard", "hewn"]
Furniture = Literal[
    "altar", "barrels", "bed", "beds", "bones", "cages", "cart", "chest", "coffins", "crates",
    "desk", "hearth", "pews", "pillars", "pit", "pool", "rubble", "sacks", "shelves", "statue",
    "table", "throne", "tomb", "vats", "well", "wheel", "bell", "stacks", "basket", "bath",
    "bench", "book", "chain", "counter", "crane", "jars", "ladder", "logs", "pen", "rails",
    "scales", "screen", "sledge", "washing", "winch",
]  # fmt: skip
LinkKind = Literal["open", "door", "locked", "barred", "window", "crawl", "gulf", "stair", "shaft"]


class Room(Keyed):
    size: RoomSize = "medium"
    shape: RoomShape = "plain"
    furniture: Annotated[tuple[Furniture, ...], Field(max_length=4)] = ()
    secret_furniture: Annotated[tuple[Furniture, ...], Field(max_length=3)] = ()
    """On the GM's copy only."""
    floor: Annotated[int, Field(ge=-2, le=2)] = 0
    side: Wall | None = None
    """It has an outer wall on that side, and any entrance to it is in that wall."""
    water: Literal["flooded", "dock"] | None = None
    """A dock is a channel that comes in by the room's entrance."""
    squares: Blocks = ""
    """Exactly where it is, as one block. Every floor has the same A1."""
    scenery: dict[Furniture, Blocks] = Field(default_factory=dict)
    """In a room with `squares`: furniture, and the squares that it fills."""
    overlooks: str | None = None
    """The id of a room on the floor below, to which it is open."""

    @property
    def block(self) -> Block:
        return blocks_in(self.squares)[0]

    @property
    def is_square_cornered(self) -> bool:
        return self.shape in ("plain", "long", "yard", "hewn")

    @model_validator(mode="after")
    def _fits_its_squares(self) -> Self:
        name = quoted(self.name)
        if not self.squares:
            if self.scenery or self.overlooks:
                raise UserError(f"{name} needs `squares` for its `scenery` or `overlooks`.")
            return self
        if len(blocks_in(self.squares)) > 1 or min(self.block.size) < 2:
            raise UserError(f"The `squares` of {name} must be one block, at least two by two.")
        if not self.is_square_cornered:
            raise UserError(f"{name} has `squares`, so its shape cannot be {self.shape}.")
        for thing, squares in self.scenery.items():
            if any(block.shared_with(self.block) != block for block in blocks_in(squares)):
                raise UserError(f"The {thing} of {name} must be within {self.squares}.")
        return self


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
    square: Annotated[int, Field(ge=1, le=5)] | None = None
    """In yards. By default, one in a building and two underground."""
    garden: bool = True
    """Whether grass and bushes grow round a building."""

    @property
    def yards(self) -> int:
        return self.square or (1 if self.style == "building" else 2)

    @property
    def has_squares(self) -> bool:
        return any(room.squares for room in self.rooms.values())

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

    def _check_squares(self) -> None:
        if self.style != "building":
            raise UserError("Only a building's rooms can have `squares`.")
        if loose := [one for one, room in self.rooms.items() if not room.squares]:
            raise UserError(f"{quoted(loose[0])} needs `squares`, since another room has them.")
        if len(self.rooms) > 1 and not self.links:
            raise UserError("Rooms with `squares` need their `links`.")

        def shared(a: str, b: str) -> list[int]:
            return sorted(self.rooms[a].block.shared_with(self.rooms[b].block).size)

        for a, b in combinations(self.rooms, 2):
            if self.rooms[a].floor == self.rooms[b].floor and shared(a, b)[0] > 0:
                raise UserError(f"{quoted(a)} and {quoted(b)} are on the same squares.")
        for link in self.links:
            (least, most), both = shared(*link.between), " and ".join(map(quoted, link.between))
            if self.is_level(link) and (least < 0 or most < 1):
                raise UserError(f"{both} are joined, so they must share a wall.")
            floors = {self.rooms[end].floor for end in link.between}
            if len(floors) > 1 and (least < 1 or most < 2):
                raise UserError(f"{both} are joined, so one must be over two squares of the other.")
        for one, room in self.rooms.items():
            if (below := room.overlooks) is None:
                continue
            if below not in self.rooms:
                raise unknown("room", below, self.rooms)
            least, most = shared(one, below)
            if self.rooms[below].floor != room.floor - 1 or least < 0 or most < 1:
                raise UserError(f"{quoted(one)} must be just above {quoted(below)} to overlook it.")
            if below in self.hidden and one not in self.hidden:
                raise UserError(f"{quoted(one)} overlooks a secret, which would give it away.")

    @model_validator(mode="after")
    def _possible(self) -> Self:
        edges = [link.between for link in self.links]
        check_keys(self.rooms)
        check_ends("room", edges, self.rooms)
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
        if self.has_squares:
            self._check_squares()
        if not self.links:
            return self
        check_reach([*edges, *((OUTSIDE, way.room) for way in self.ways_in)], OUTSIDE, self.rooms)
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
        check_flat([*doors, *level], "Leave it out, or make it a shaft.")
        return self
