"""The spec of a region."""

from itertools import combinations
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.schema import Model
from zhprint.maps.drawing import FULL_WIDTH
from zhprint.maps.planar import cross, off_line
from zhprint.maps.specs.places import (
    ById,
    Id,
    Name,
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
    "stair", "jetty", "cottage", "hut", "huts", "shed", "hall", "school", "manor", "almshouse",
    "works", "belfry", "vault", "pillar", "bell", "posts", "crowd", "orchard", "scree", "valley",
    "plank", "viaduct", "ferry", "lock", "sluice", "lighthouse", "train", "halt", "tunnel",
    "signals",
]  # fmt: skip
CROSSINGS: tuple[Symbol, ...] = ("bridge", "ford", "ferry", "plank", "viaduct", "lock")
WayKind = Literal["road", "track", "river", "pass", "causeway", "bank", "railway"]
Line = Literal["river", "brook", "dyke", "wall", "road", "track", "causeway", "railway"]
Area = Literal[
    "sea", "lake", "island", "sands", "reef", "houses", "grass",
    "fields", "forest", "pines", "hills", "mountains", "marsh", "moor",
]  # fmt: skip
_Inside = Annotated[float, Field(ge=5, le=95)]
_Anywhere = Annotated[float, Field(ge=-20, le=120)]
Point = tuple[_Anywhere, _Anywhere]
"""Across and down, in hundredths of the map."""
HEIGHT = 145
_CLOSEST, _CLEAR_OF_WAYS = 8, 7
"""In millimetres."""


def on_page(point: Point) -> complex:
    return complex(point[0] * FULL_WIDTH, point[1] * HEIGHT) / 100


class RegionPlace(Placed):
    symbol: Symbol = "village"
    island: bool = False
    """It stands in a lake, which its ways cross."""
    land: Land | None = None
    side: Side | None = None
    at: tuple[_Inside, _Inside] | None = None
    """Across and down, in hundredths of the map. Give it for every place, or for none."""


class Scenery(Model):
    kind: Line | Area
    points: Annotated[tuple[Point | Id, ...], Field(min_length=2, max_length=24)]
    """What a line goes through, or an area's outline. A place's id will do for a point."""
    name: Name | None = None

    @property
    def is_line(self) -> bool:
        return self.kind in get_args(Line)

    @property
    def course(self) -> list[complex]:
        """A region has put points in place of the ids."""
        return [on_page(point) for point in self.points if not isinstance(point, str)]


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
    scenery: Annotated[tuple[Scenery, ...], Field(max_length=20)] = ()

    @field_validator("scenery")
    @classmethod
    def _located(cls, scenery: tuple[Scenery, ...], info: ValidationInfo) -> tuple[Scenery, ...]:
        """Scenery stays as it is on a map that leaves some of the places out."""
        if "places" not in info.data:
            return scenery
        return tuple(_with_points(one, info.data["places"]) for one in scenery)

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
        if any(place.at for place in self.places.values()):
            _check_wishes(self)
            _check_room(self)
        return self

    @property
    def fixed(self) -> dict[str, complex]:
        """Where its places are on the page, if it says."""
        return {one: on_page(place.at) for one, place in self.places.items() if place.at}

    def is_secret(self, way: Way) -> bool:
        return way.secret or any(self.places[end].secret for end in way.between)


def _with_points(one: Scenery, places: dict[str, RegionPlace]) -> Scenery:
    if not any(place.at for place in places.values()):
        raise UserError("To have `scenery`, give every place an `at`.")
    if strange := [p for p in one.points if isinstance(p, str) and p not in places]:
        raise unknown("place", strange[0], places)
    points = [places[p].at if isinstance(p, str) else p for p in one.points]
    if len(set(points)) < (least := 2 if one.is_line else 3):
        raise UserError(f"Scenery of the kind {one.kind} needs {least} different points.")
    located = one.model_copy(update={"points": tuple(filter(None, points))})
    first, *rest = dict.fromkeys(located.course)
    if not one.is_line and all(abs(((p - first) / (rest[0] - first)).imag) < 1e-6 for p in rest):
        raise UserError(f"The points of the {one.kind} are in a straight line, so enclose nothing.")
    return located


def _check_wishes(spec: RegionSpec) -> None:
    for one, place in spec.places.items():
        if not place.at:
            raise UserError(f"Give {quoted(one)} an `at`, as other places have.")
        if place.side or place.near:
            raise UserError(f"{quoted(one)} has an `at`, so it needs no `side` or `near`.")
    lands = {*spec.land, *(p.land for p in spec.places.values()), *(w.land for w in spec.ways)}
    if lands & {"coast", "lake"}:
        raise UserError("Where places have an `at`, a sea or a lake is `scenery`, and not `land`.")


def _check_room(spec: RegionSpec) -> None:
    at, edges = spec.fixed, [way.between for way in spec.ways]
    for a, b in combinations(at, 2):
        if abs(at[a] - at[b]) < _CLOSEST:
            raise UserError(f"{quoted(a)} and {quoted(b)} are on top of each other. Move one.")
    for a, b in edges:
        way = f"The way from {quoted(a)} to {quoted(b)}"
        for one in at:
            if one not in (a, b) and off_line(at[one], at[a], at[b]) < _CLEAR_OF_WAYS:
                raise UserError(f"{way} runs into {quoted(one)}. Move one of them.")
        for c, d in edges:
            if not {a, b} & {c, d} and cross(at[a], at[b], at[c], at[d]):
                raise UserError(f"{way} crosses that from {quoted(c)} to {quoted(d)}.")
