"""What is on each page of a scenario.

Pages are numbered here and not by the layout, so that "page 7" is the same on any paper, in a
browser, and in large print, where it runs to several sheets.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zhprint.core.schema import Model
from zhprint.zweihander.adventure.layout import ends
from zhprint.zweihander.adventure.slots import texts_in
from zhprint.zweihander.content.adventures.parts import Way
from zhprint.zweihander.content.adventures.plot import Facts

# The room that things take, in words of plain text.
ROOM_FOR_A_TEST = 16
ROOM_FOR_A_PERSON = 70
ROOM_FOR_A_PLAN = 190
ROOM_FOR_A_HEADING = 22
_ROOM_ON_A_PAGE = 1000
_ROOM_FOR_A_TITLE = 110

OPENING_PAGES = ("overview", "map", "record", "shape")
CLOSING_PAGES = ("asides", "endings")


class Page(NamedTuple):
    number: int
    kind: str
    keys: tuple[str, ...] = ()
    """Its places, or its scene."""


def room_for(*things: Model | str) -> int:
    """An estimate, by which places share pages and columns are evened."""
    room = 0
    for thing in things:
        if isinstance(thing, str):
            room += len(thing.split()) + 4
            continue
        data = thing.model_dump(exclude_defaults=True, exclude={"plan", "map"})
        room += sum(len(text.split()) + 1 for text in texts_in(data)) + 4
        room += ROOM_FOR_A_TEST * thing.model_dump_json(exclude_defaults=True).count('"test":')
    return room


def ways_from(facts: Facts, place: str) -> list[Way]:
    return [way for way in facts.ways if place in ends(way)]


def _room_for_place(facts: Facts, key: str) -> int:
    place = facts.places[key]
    people = [person for person in facts.people.values() if person.at == key]
    moments = [one for some in facts.moments.values() for one in some if one.at == key]
    room = room_for(place, *people, *moments, *ways_from(facts, key))
    room += ROOM_FOR_A_PERSON * len(people) + 4 * ROOM_FOR_A_HEADING + _ROOM_FOR_A_TITLE
    return room + (ROOM_FOR_A_PLAN if place.plan else 0)


def _places_to_a_page(facts: Facts) -> Iterator[tuple[str, ...]]:
    together: list[str] = []
    for key in facts.places:
        if together and sum(_room_for_place(facts, k) for k in (*together, key)) > _ROOM_ON_A_PAGE:
            yield tuple(together)
            together = []
        together.append(key)
    yield tuple(together)


def scenes_in_order(facts: Facts) -> list[tuple[str, str]]:
    """Each one's kind and key, by its place, with the finale last."""
    kinds: dict[str, Iterable[str]] = {
        "intrigue": facts.intrigues,
        "chase": facts.chases,
        "fight": facts.fights,
        "set_piece": facts.set_pieces,
    }
    finales = [key for key, piece in facts.set_pieces.items() if piece.finale]
    places = list(facts.places)
    return sorted(
        ((kind, key) for kind, scenes in kinds.items() for key in scenes),
        key=lambda one: (one[1] in finales, places.index(facts.scenes[one[1]].at)),
    )


def pages_of(facts: Facts) -> list[Page]:
    held: list[tuple[str, tuple[str, ...]]] = [(kind, ()) for kind in OPENING_PAGES]
    held += [("places", keys) for keys in _places_to_a_page(facts)]
    held += [(kind, (key,)) for kind, key in scenes_in_order(facts)]
    held += [(kind, ()) for kind in CLOSING_PAGES]
    return [Page(number, kind, keys) for number, (kind, keys) in enumerate(held, 1)]
