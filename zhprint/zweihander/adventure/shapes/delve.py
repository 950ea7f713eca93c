"""One more room, or out? Light and wounds are scarce, and something moves."""

from collections.abc import Iterator
from itertools import cycle

from zhprint.zweihander.adventure.layout import ends
from zhprint.zweihander.content.adventures.parts import Step
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.library import Content


def prowler_by_step(facts: Facts) -> list[tuple[Step, str]]:
    """Where it is at each step of the clock."""
    assert facts.delve
    return list(zip(facts.clock.steps, cycle(facts.delve.prowl)))


def faults(content: Content, facts: Facts) -> Iterator[str]:
    assert facts.delve
    if facts.map.get("kind") != "site":
        yield "A delve's map is a site."
    if not facts.tracks:
        yield "A delve needs one of its `tracks` for light."
    rooms = [key for key, place in facts.places.items() if place.map is not None]
    links = [way for way in facts.ways if len(way.between) == 2]
    if len(links) < len(rooms) + 1:
        yield "Its ways must make at least two loops."
    if not any(way.lock for way in facts.ways) or not any(way.secret for way in facts.ways):
        yield "It needs a way with a `lock`, and a secret one."
    joined, prowl = {frozenset(ends(way)) for way in links}, facts.delve.prowl
    for here, there in zip(prowl, (*prowl[1:], prowl[0]), strict=True):
        if here != there and frozenset((here, there)) not in joined:
            yield f"No way lets the prowler go from {here} to {there}."
