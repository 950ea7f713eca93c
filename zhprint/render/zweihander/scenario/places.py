"""A place's page: who and what is there, and the ways on."""

from collections.abc import Iterator, Sequence
from typing import Any

from zhprint.core.text import listed, with_article
from zhprint.render.zweihander.scenario.guide import Guide
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.adventure.layout import OUTSIDE, ends
from zhprint.zweihander.adventure.table.kit import moments_for
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.adventures.parts import Magick, Moment, Way
from zhprint.zweihander.content.foes import Guise
from zhprint.zweihander.simulation.foes import FoeGroup

_OPENINGS = {
    "open": "an opening",
    "locked": "a locked door",
    "barred": "a barred door",
    "crawl": "a crawlway",
}


def spells_for(guide: Guide, options: Sequence[Magick]) -> list[tuple[str, Magick]]:
    """Who can use each, and with what. Those that nobody can are left out."""
    if not guide.party:
        return [(listed(one.spells, "or") or "Any caster", one) for one in options]
    casters = [pc for pc in (*guide.kit.characters, *guide.kit.spares) if pc.spells]

    def called(pc: Character) -> str:
        return guide.called(pc.name) + (" (a spare)" if pc in guide.kit.spares else "")

    found = []
    for one in options:
        able = [pc for pc in casters if not one.spells or {*one.spells} & {*pc.spells}]
        known = [spell for spell in one.spells if any(spell in pc.spells for pc in able)]
        if able:
            who = listed((called(pc) for pc in able), "or")
            found.append((f"{who}, with {listed(known, 'or')}" if known else who, one))
    return found


def moments_of(guide: Guide) -> list[tuple[str, Moment]]:
    """Whose each is. Where the party is not known, one for each archetype."""
    moments = guide.facts.moments
    if not guide.party:
        return [(with_article(archetype), some[0]) for archetype, some in moments.items()]
    characters = guide.kit.characters
    return [
        (guide.called(pc.name), moment)
        for pc, moment in zip(characters, moments_for(guide.facts, characters), strict=True)
    ]


def way_text(guide: Guide, way: Way) -> str:
    """Such as "a secret stair" or "track, 2 days"."""
    if way.length:
        length = guide.length(way.length)
        return f"{'secret ' if way.secret else ''}{way.kind}, {length}"
    if way.secret or way.kind == "secret":
        return f"a secret {'door' if way.kind in ('secret', 'open', 'locked') else way.kind}"
    return _OPENINGS.get(way.kind) or with_article(way.kind)


def way_lines(way: Way, here: str) -> list[tuple[str, str]]:
    """What one end's page says of a way, each line with its label, which may be blank. The way is
    told in full at its first end, where the last line leads into its finds."""
    first, second = ends(way)
    before, during = ("They hear:", "On the way:") if way.length else ("From here:", "Through it:")
    if second == OUTSIDE:
        lines = [("From outside:", way.heard), ("", way.text), ("From here:", way.back)]
    elif here == first:
        label = "Coming from there:" if way.towards == here else during if way.heard else ""
        lines = [(before, way.heard), (label, way.text)]
    else:
        label = during if way.length and way.text and not way.heard else before
        lines = [(label, way.back), ("", _from_the_second_end(way))]
    lines = [(label, text) for label, text in lines if text]
    if here == first and way.finds and second == OUTSIDE:
        lines.append(("Coming in:", ""))
    elif here == first and way.finds and way.towards == here and not way.text:
        lines.append(("Coming from there:", ""))
    return lines


def _from_the_second_end(way: Way) -> str:
    if way.towards == way.between[1]:
        return ""
    if way.finds:
        return (
            "That end has the test for getting there." if way.towards else "That end has its test."
        )
    if way.text and (way.heard or way.back):
        return "That end tells the rest." if way.back else "That end tells of it."
    return way.text


def _ways(guide: Guide, key: str) -> Iterator[dict[str, Any]]:
    for way in guide.facts.ways:
        first, second = ends(way)
        if key in (first, second):
            to = second if first == key else first
            yield {
                "way": way,
                "to": None if to == OUTSIDE else to,
                "how": way_text(guide, way),
                "told_here": first == key,
                "lines": way_lines(way, key),
            }


def _blows(guide: Guide, who: str) -> dict[str, Any] | None:
    """Someone who is fought in a scene has the numbers that were fitted for it."""
    kit, name = guide.kit, guide.adventure.names[who].full
    groups = [group for row in kit.fights.values() for group in row.foes]
    groups += [piece.foes for piece in kit.set_pieces.values() if piece.foes]
    groups += [row.foes for row in kit.chases.values()]
    own = [group for group in groups if group.guise and group.guise.name == name]
    if stock := guide.facts.people[who].fights_as:
        # A pistol's numbers would be wrong for a scuffle.
        own.append(FoeGroup(foe=stock, guise=Guise(name=name, weapon="Blows")))
    return stat_block(guide.content, own[0]) if own else None


def place_section(guide: Guide, key: str) -> dict[str, Any]:
    facts, place = guide.facts, guide.facts.places[key]
    plan = guide.kit.maps.get(key)
    return {
        "place": place,
        "mark": list(facts.places).index(key) + 1,
        "plan": plan,
        "features": [
            (plan.places[one.room].key if plan and one.room else "", one) for one in place.features
        ],
        "spells": spells_for(guide, place.magick),
        "people": [
            (who, one, _blows(guide, who)) for who, one in facts.people.items() if one.at == key
        ],
        "moments": [(hero, one.text) for hero, one in moments_of(guide) if one.at == key],
        "later": sorted(place.later.items()),
        "ways": list(_ways(guide, key)),
    }
