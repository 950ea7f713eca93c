"""What the specs of every kind of map have in common."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.schema import Model
from zhprint.core.text import listed
from zhprint.maps.planar import Edge, first_crossing, graph_of, reached

MOST_PLACES = 14

Side = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]
Wall = Literal["north", "east", "south", "west"]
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


def check_near(places: Mapping[str, Placed]) -> None:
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


def check_keys(places: Mapping[str, Keyed]) -> None:
    keys = list(keys_of(places).values())
    if twice := [key for key in keys if keys.count(key) > 1]:
        raise UserError(f"Two places have the key {quoted(twice[0])}.")


def check_ends(what: str, edges: Sequence[Edge], known: Iterable[str]) -> None:
    for count, (a, b) in enumerate(edges):
        if strange := [end for end in (a, b) if end not in known]:
            raise unknown(what, strange[0], known)
        if a == b:
            raise UserError(f"{quoted(a)} is joined to itself.")
        if (a, b) in edges[:count] or (b, a) in edges[:count]:
            raise UserError(f"{quoted(a)} and {quoted(b)} are joined twice. Put a {what} between.")


def check_reach(edges: Sequence[Edge], start: str, places: Iterable[str]) -> None:
    found = reached(graph_of(edges), [start])
    if cut_off := [quoted(place) for place in places if place not in found]:
        raise UserError(f"Nothing leads from {quoted(start or 'outside')} to {listed(cut_off)}.")


def check_flat(edges: list[Edge], remedy: str) -> None:
    if edge := first_crossing(edges):
        a, b = (quoted(end or "outside") for end in edge)
        raise UserError(f"The way from {a} to {b} cannot be drawn without a crossing. {remedy}")
