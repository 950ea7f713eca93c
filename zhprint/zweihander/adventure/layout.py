"""How a plot's places lie: the spec of its map, and what can be reached from where."""

from collections.abc import Collection
from typing import Any

from pydantic import TypeAdapter

from zhprint.core.text import sentence
from zhprint.maps.specs import MapSpec
from zhprint.zweihander.content.adventures.parts import Way
from zhprint.zweihander.content.adventures.plot import Facts

OUTSIDE = ""
"""Whatever lies off a site's map."""


def map_spec(facts: Facts) -> MapSpec:
    """Places keep the numbers that they have in the text."""
    drawn = {
        key: {"name": sentence(place.name), "key": str(number)} | place.map
        for number, (key, place) in enumerate(facts.places.items(), 1)
        if place.map is not None
    }
    spec: dict[str, Any] = dict(facts.map)
    if spec.get("kind") == "site":
        spec["rooms"] = drawn
        spec["links"] = [
            way.model_dump(include={"between", "kind", "secret"})
            for way in facts.ways
            if len(way.between) == 2
        ]
        spec["entrances"] = [
            {"room": way.between[0], "kind": way.kind, "secret": way.secret}
            for way in facts.ways
            if len(way.between) == 1
        ]
    else:
        spec["places"] = drawn
    if spec.get("kind") == "region":
        drawn_keys = {"between", "kind", "length", "land", "secret"}
        spec["ways"] = [way.model_dump(include=drawn_keys) for way in facts.ways]
    return TypeAdapter(MapSpec).validate_python(spec)


def ends(way: Way) -> tuple[str, str]:
    return (way.between[0], way.between[1] if len(way.between) == 2 else OUTSIDE)


def _next_to(facts: Facts, here: str, words: Collection[str]) -> set[str]:
    """In a town every street is open, and a secret place is found by a lead."""
    off_map = {key for key, place in facts.places.items() if place.map is None}
    leads = set(facts.places[here].leads) & facts.places.keys() if here else set()
    if facts.map.get("kind") == "town":
        secret = {key for key, place in facts.places.items() if (place.map or {}).get("secret")}
        return (facts.places.keys() - secret - off_map) | leads
    pairs = (ends(way) for way in facts.ways if way.lock is None or way.lock in words)
    onward = {b if a == here else a for a, b in pairs if here in (a, b)}
    if here in off_map:
        onward.add(OUTSIDE)
    return onward | (leads & off_map) | (off_map if here == OUTSIDE else set())


def within_reach(facts: Facts, without: str | None = None) -> tuple[set[str], set[str]]:
    """The places that a party can come to, and the words that it can tick, if it never sets foot
    in `without`."""
    places, words = {facts.start}, set[str]()
    while True:
        found = {
            find.gains
            for at, find in facts.finds()
            if at in places and find.gains and (find.needs is None or find.needs in words)
        }
        onward = {
            key
            for here in places
            for key in _next_to(facts, here, words)
            if key != without and (key == OUTSIDE or facts.places[key].needs in (None, *words))
        }
        if found <= words and onward <= places:
            return places - {OUTSIDE}, words
        places, words = places | onward, words | found


def sure_places(facts: Facts, goal: str) -> set[str]:
    """Those that every party passes through on its way to the goal."""
    others = (key for key in facts.places if key not in (facts.start, goal))
    return {facts.start, goal, *(key for key in others if goal not in within_reach(facts, key)[0])}
