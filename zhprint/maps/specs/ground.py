"""The spec of the ground of a fight."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError, quoted
from zhprint.core.schema import Model
from zhprint.maps.specs.places import (
    Id,
    Name,
    Placed,
    Side,
    Wall,
    check_keys,
    check_near,
)
from zhprint.maps.specs.squares import Blocks, blocks_in, square_name

Terrain = Literal["field", "forest", "road", "marsh", "shore", "street", "yard", "hall", "cave"]
Effect = Literal["cover", "obstacle", "hazard", "height", "water"]
Thing = Literal[
    "altar", "barrels", "brambles", "bridge", "cart", "chasm", "crates", "fence", "fire", "graves",
    "hut", "ledge", "log", "mound", "mud", "pillars", "pit", "platform", "pool", "rocks", "rubble",
    "stall", "statue", "stream", "table", "tent", "trees", "vats", "wall", "well", "wheel", "boat",
    "beds", "bell", "coffins", "desk", "door", "ferry", "grating", "guns", "hearth", "pews", "post",
    "reeds", "sacks", "shelves", "steps", "weir", "bonfire", "gallery", "pen", "plank", "tower",
    "trough", "washing", "basket", "bath", "bench", "book", "cairns", "chain", "crane", "drift",
    "embers", "harpsichord", "hatch", "house", "ice", "jars", "ladder", "lamp", "logs", "pump",
    "pyre", "rails", "scales", "screen", "sledge", "winch", "gate", "window", "counter",
]  # fmt: skip

Stance = Literal["open", "edge", "shore", "afloat"]
SPANS = ("stream", "chasm")
CROSSINGS = ("bridge", "ferry", "grating", "plank", "weir")
IN_WALLS: tuple[Thing, ...] = ("door", "gate", "grating", "window")

EFFECTS: dict[Effect, tuple[Thing, ...]] = {
    "cover": ("altar", "barrels", "boat", "cart", "crates", "graves", "log", "pillars", "rocks",
              "stall", "statue", "table", "tent", "trees", "vats", "wall", "well", "bell",
              "coffins", "desk", "ferry", "guns", "pews", "post", "sacks", "shelves", "washing",
              "bench", "cairns", "harpsichord", "jars", "logs", "pump", "screen", "sledge",
              "counter"),
    "obstacle": ("brambles", "fence", "hut", "mud", "rubble", "beds", "door", "grating",
                 "reeds", "pen", "tower", "basket", "chain", "crane", "drift", "house", "rails",
                 "scales", "winch", "gate", "window"),
    "hazard": ("chasm", "fire", "pit", "wheel", "hearth", "weir", "bonfire", "embers", "hatch",
               "ice", "lamp"),
    "height": ("bridge", "ledge", "mound", "platform", "steps", "gallery", "plank", "book",
               "ladder", "pyre"),
    "water": ("pool", "stream", "trough", "bath"),
}  # fmt: skip
"""What each thing does in a fight, unless its spec says otherwise."""


class Feature(Placed):
    kind: Thing
    effect: Effect | None = None
    at: Side | Literal["centre"] | None = None
    stands: Stance = "open"
    """Against the edge of the ground, at the water's edge, or in the water."""
    squares: Blocks = ""
    """Exactly where it is. With none, a place is found for it."""

    @property
    def does(self) -> Effect:
        return self.effect or next(one for one, things in EFFECTS.items() if self.kind in things)


START_BOX = 3
"""The width, in squares, of the box in which a side starts."""
_ROUND_THE_STARTS = 6
"""The squares that a ground needs beyond the distance between its sides."""


class Start(Model):
    name: Name
    at: Side | Literal["centre"] = "centre"
    middle: Blocks = ""
    """The square in the middle of its box, which then need not be clear."""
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
    underfoot: Literal["snow", "stone"] | None = None
    """In place of the terrain's grass or paving."""
    apart: Annotated[int, Field(ge=1, le=100)] | None = None
    """The yards between the middles of the first two sides' boxes."""
    doorways: bool | Blocks = True
    """Whether a hall, a yard or a cave is open at each end, or else the squares where it is."""
    solid: Blocks = ""
    """Squares of a hall, a yard or a cave that are wall or rock."""
    scenery: dict[Thing, Blocks] = Field(default_factory=dict)
    """Things that have no name or key, and their squares."""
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
    def is_walled(self) -> bool:
        return self.terrain in ("hall", "yard", "cave")

    @property
    def loose(self) -> dict[str, Feature]:
        """The features for which a place must be found."""
        return {one: feature for one, feature in self.features.items() if not feature.squares}

    def squares_of(self, *things: Thing) -> str:
        """Those given to these kinds of feature or scenery, or to any if none is named."""
        given = [*self.scenery.items(), *((f.kind, f.squares) for f in self.features.values())]
        return " ".join(at for thing, at in given if at and (thing in things or not things))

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

    def _check_squares(self) -> None:
        openings = "" if isinstance(self.doorways, bool) else self.doorways
        if (self.solid or openings) and not self.is_walled:
            raise UserError("Only a hall, a yard or a cave has squares for `solid` or `doorways`.")
        for block in blocks_in(f"{self.squares_of()} {self.solid} {openings}"):
            if block.right > self.across or block.bottom > self.down:
                far, last = square_name(*block[2:]), square_name(self.across, self.down)
                raise UserError(f"{far} is off this ground, whose last square is {last}.")
        for one in self.features.values():
            if one.squares and (one.at or one.near or one.stands != "open"):
                raise UserError(
                    f"{quoted(one.name)} has `squares`, so drop its `at`, `near` and `stands`."
                )
        for side in (side for side in self.sides if side.middle):
            (left, top, right, bottom), *more = blocks_in(side.middle)
            is_one = not more and right - left == bottom - top == 1
            if not (is_one and 0 < left < self.across - 1 and 0 < top < self.down - 1):
                raise UserError(
                    f"The `middle` of {quoted(side.name)} must be one square, not at the edge."
                )

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_keys(self.features)
        spans = [one for one in self.loose.values() if one.kind in SPANS]
        bridges = [one for one in self.loose.values() if one.kind in CROSSINGS]
        check_near(self.features)
        if self.water and self.terrain != "shore":
            raise UserError("Only `terrain: shore` has its water on one side.")
        self._check_shape()
        self._check_squares()
        streams = [span for span in spans if span.kind == "stream"]
        wet = self.terrain == "shore" or self.is_causeway or streams or self.squares_of("stream")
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
            raise UserError(
                "A bridge needs a stream or a chasm, which can take two. If that has `squares`, "
                "so must the bridge."
            )
        for one in self.features.values():
            if one.secret and one.kind in SPANS:
                raise UserError(f"{quoted(one.name)} is too big to be secret.")
        if len({side.middle or side.at for side in self.sides}) < len(self.sides):
            raise UserError("Two sides start in the same place.")
        if len(self.loose) > (most := self.across * self.down // 36):
            raise UserError(f"{self.across} by {self.down} squares have room for {most} features.")
        return self
