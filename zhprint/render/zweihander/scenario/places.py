"""A place's page: what is there, in two even columns."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from zhprint.core.text import listed, with_article
from zhprint.render.zweihander.scenario import contents
from zhprint.render.zweihander.scenario.contents import room_for, ways_from
from zhprint.render.zweihander.scenario.guide import Guide, given_name
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.adventure.layout import OUTSIDE, ends
from zhprint.zweihander.adventure.table.kit import spotlights
from zhprint.zweihander.content.adventures.parts import Magick, Way
from zhprint.zweihander.simulation.foes import FoeGroup

_OPENINGS = {
    "open": "an opening",
    "locked": "a locked door",
    "barred": "a barred door",
    "crawl": "a crawlway",
}


class Block(NamedTuple):
    """Something that is not split between columns."""

    kind: str
    room: int
    values: dict[str, Any]


def spells_for(guide: Guide, options: Sequence[Magick]) -> list[tuple[str, Magick]]:
    """Who can use each, and with what. Those that nobody can are left out."""
    if not guide.party:
        return [(listed(one.spells, "or") or "Any caster", one) for one in options]
    casters = [pc for pc in (*guide.kit.characters, *guide.kit.spares) if pc.spells]
    found = []
    for one in options:
        able = [pc for pc in casters if not one.spells or {*one.spells} & {*pc.spells}]
        known = [spell for spell in one.spells if any(spell in pc.spells for pc in able)]
        if able:
            who = listed((given_name(pc.name) for pc in able), "or")
            found.append((f"{who}, with {listed(known, 'or')}" if known else who, one))
    return found


def _moments(guide: Guide, key: str) -> list[tuple[str, str]]:
    """Whose each is, and its text."""
    moments = guide.facts.moments
    if not guide.party:
        here = ((archetype, some[0]) for archetype, some in moments.items() if some[0].at == key)
        return [(with_article(archetype), one.text) for archetype, one in here]
    found, characters = [], guide.kit.characters
    for pc, spotlight in zip(characters, spotlights(guide.kit.seed, characters), strict=True):
        options = moments.get(pc.archetype) or next(iter(moments.values()))
        moment = options[spotlight.moment % len(options)]
        if moment.at == key:
            found.append((given_name(pc.name), moment.text))
    return found


def way_text(guide: Guide, way: Way) -> str:
    """Such as "a secret stair" or "track, 2 days"."""
    if way.length:
        unit = guide.facts.map.get("unit", "days")
        length = f"{way.length:g} {unit.removesuffix('s') if way.length == 1 else unit}"
        return f"{'secret ' if way.secret else ''}{way.kind}, {length}"
    if way.secret or way.kind == "secret":
        return f"a secret {'door' if way.kind in ('secret', 'open', 'locked') else way.kind}"
    return _OPENINGS.get(way.kind) or with_article(way.kind)


def _ways(guide: Guide, key: str) -> Iterator[Block]:
    """A way is told in full at its first end."""
    for place, way in enumerate(ways_from(guide.facts, key)):
        first, second = ends(way)
        to = second if first == key else first
        values = {
            "way": way,
            "first": place == 0,
            "to": None if to == OUTSIDE else to,
            "how": way_text(guide, way),
            "told_here": first == key,
        }
        room = room_for(way) if first == key else room_for(way.heard) + 8
        yield Block("way", room, values)


def _blocks(guide: Guide, key: str) -> Iterator[Block]:
    facts, heading = guide.facts, contents.ROOM_FOR_A_HEADING
    place = facts.places[key]
    yield Block("read", room_for(place.read), {"text": place.read})
    if place.plan:
        yield Block("plan", contents.ROOM_FOR_A_PLAN, {"drawing": guide.kit.maps[key]})
    for feature in place.features:
        letter = guide.kit.maps[key].places[feature.room].key if feature.room else ""
        values = {"feature": feature, "letter": letter}
        yield Block("feature", room_for(feature), values)
    if spells := spells_for(guide, place.magick):
        yield Block("magick", heading + room_for(*(one for _, one in spells)), {"spells": spells})
    for who, person in facts.people.items():
        if person.at == key:
            foe = person.fights_as and stat_block(guide.content, FoeGroup(foe=person.fights_as))
            room = room_for(person) + contents.ROOM_FOR_A_PERSON
            yield Block("person", room, {"key": who, "person": person, "foe": foe})
    if moments := _moments(guide, key):
        room = heading + room_for(*(text for _, text in moments))
        yield Block("moments", room, {"moments": moments})
    if guide.adventure.visitors and facts.newcomer.at == key:
        yield Block("visitor", heading + room_for(facts.newcomer), {})
    if place.later:
        later = [(facts.clock.steps[n - 1].label, text) for n, text in sorted(place.later.items())]
        yield Block("later", heading + room_for(*place.later.values()), {"later": later})
    yield from _ways(guide, key)
    if place.leads:
        yield Block("leads", heading + room_for(*place.leads.values()), {"leads": place.leads})


def _in_two_columns(blocks: list[Block]) -> tuple[list[Block], list[Block]]:
    """In order, but for a person, who moves to the right if that evens them."""
    rooms = [block.room for block in blocks]
    half = min(range(1, len(blocks) + 1), key=lambda n: abs(sum(rooms[:n]) - sum(rooms[n:])))
    left, right = blocks[:half], blocks[half:]

    def gap() -> int:
        return sum(block.room for block in right) - sum(block.room for block in left)

    for block in [one for one in right if one.kind in ("later", "moments", "leads")]:
        if block.room < gap():
            right.remove(block)
            left.append(block)
    return left, right


def place_view(guide: Guide, key: str) -> dict[str, Any]:
    return {
        "key": key,
        "place": guide.facts.places[key],
        "mark": list(guide.facts.places).index(key) + 1,
        "columns": _in_two_columns(list(_blocks(guide, key))),
    }
