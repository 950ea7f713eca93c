"""The spec of a region."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError, quoted
from zhprint.core.schema import Model
from zhprint.maps.specs.places import (
    ById,
    Placed,
    Side,
    check_ends,
    check_flat,
    check_keys,
    check_near,
    check_reach,
)

Land = Literal["fields", "forest", "pines", "hills", "mountains", "marsh", "moor", "coast", "lake"]
Symbol = Literal[
    "city", "town", "village", "inn", "farm", "mill", "castle", "tower", "abbey", "shrine", "ruin",
    "camp", "mine", "cave", "stones", "gallows", "graves", "tree", "bridge", "ford", "pass",
    "stair", "jetty",
]  # fmt: skip
WayKind = Literal["road", "track", "river", "pass"]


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
        check_keys(self.places)
        check_ends("place", edges, self.places)
        check_reach(edges, next(iter(self.places)), self.places)
        check_flat(edges, "Leave it out, or make the crossing a place.")
        check_near(self.places)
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
