"""Which way, and what is left behind? The days and the stores run out."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from zhprint.zweihander.adventure.layout import ends
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.adventures.shapes import Road
from zhprint.zweihander.content.library import Content

_LEAST_ROUTES = 3
_LEAST_STOPS = 4


class Route(NamedTuple):
    places: tuple[str, ...]
    length: float


def routes(facts: Facts) -> list[Route]:
    """Every way to the goal that passes nowhere twice, the shortest first."""
    assert facts.journey
    found, waiting = [], [Route((facts.start,), 0)]
    while waiting:
        route = waiting.pop()
        if route.places[-1] == facts.journey.goal:
            found.append(route)
            continue
        for way in facts.ways:
            a, b = ends(way)
            onward = {a: b, b: a}.get(route.places[-1])
            if onward and onward not in route.places:
                waiting.append(Route((*route.places, onward), route.length + (way.length or 0)))
    return sorted(found, key=lambda route: route.length)


def least_by(facts: Facts, road: Road) -> float | None:
    """The whole journey's length at best, for those who take this road. None if nobody can."""
    legs = set(pairwise(road.by))
    return next((one.length for one in routes(facts) if legs <= set(pairwise(one.places))), None)


def faults(content: Content, facts: Facts) -> Iterator[str]:
    assert facts.journey
    if facts.map.get("kind") != "region":
        yield "A journey's map is a region."
    if len(facts.tracks) < 2:
        yield "A journey needs two `tracks`, such as food and the cargo's health."
    for way in facts.ways:
        if not (way.length and way.heard and way.text):
            yield f"The way between {' and '.join(way.between)} needs `length`, `heard` and `text`."
    found = routes(facts)
    timely = [route for route in found if route.length <= facts.journey.allowed]
    if len(timely) < _LEAST_ROUTES:
        yield f"It needs {_LEAST_ROUTES} routes that reach the goal in the time allowed."
    taken = {leg for route in timely for leg in pairwise(route.places)}
    for way in facts.ways:
        if way.between[::-1] in taken and not way.back:
            yield f"A route in time goes from {' to '.join(way.between[::-1])}, so it needs `back`."
    if len(facts.journey.roads) < _LEAST_ROUTES:
        yield f"It needs {_LEAST_ROUTES} `roads`, each with its name and what it costs."
    for road in facts.journey.roads:
        if least_by(facts, road) is None:
            yield f'No route to the goal follows the road "{road.name}".'
    if short := [route for route in found if len(route.places) < _LEAST_STOPS + 1]:
        yield f"The route by {', '.join(short[0].places)} skips too much of the adventure."
