"""What can be chosen."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from zhprint.core.catalog import name_key
from zhprint.core.errors import unknown
from zhprint.core.schema import Constants, Tagged
from zhprint.core.tags import TAGS
from zhprint.core.text import signed
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.pins import FIELDS as LATER_FIELDS
from zhprint.zweihander.adventure.choosing import billings
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.careers import Expert
from zhprint.zweihander.content.effects import CIRCUMSTANCES, TARGETS
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Ability, bonus_label
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.creation.pins import FIELDS, choices

Listing = tuple[Sequence[str], Callable[[], Iterable[Sequence[object]]]]

_FEW_CHOICES = 8
_FREE_FIELDS = {
    "attributes": "seven numbers, Combat first",
    "marks": "your own words, with ; between marks",
    "height_inches": "inches, or 5'8",
    "weight_pounds": "pounds",
    "cash": "such as 2gc 5ss",
    "advances": "skills, talents or attributes from the chart, with commas",
    "spells": "with commas",
    "arms": "a number",
    "drawback": "none, yes, or one from `zhprint list drawbacks`",
    "clothing": "re-roll only",
    "equipment": "re-roll only",
}


def _fields(content: Content) -> Iterable[Sequence[str]]:

    for field in FIELDS:
        options = choices(content, field)
        shown = ", ".join(
            [*options[:_FEW_CHOICES], "..."] if len(options) > _FEW_CHOICES else options
        )
        free = "1 to 99" if field in ATTRIBUTES else "your own words"
        yield field, _FREE_FIELDS.get(field) or shown or free
    yield "ties", "re-roll only"
    yield from LATER_FIELDS.items()


def _needs(expert: Expert) -> str:
    needs = expert.requires
    ranks = [f"{skill} {ranks}" for skill, ranks in needs.ranks.items()]
    fate = f"{needs.fate_points} Fate" if needs.fate_points else ""
    return ", ".join(filter(None, (*ranks, needs.special_trait, fate)))


def _rules(rules: Constants) -> Iterable[Sequence[object]]:
    values = rules.model_dump(mode="json", exclude={"sources"}, exclude_defaults=True)
    return (
        (key, json.dumps(value, ensure_ascii=False), rules.sources[key])
        for key, value in values.items()
    )


def _tags(entry: Tagged) -> str:
    return ", ".join(sorted(entry.tags))


def _price(content: Content, pennies: int) -> str:
    return coin_text(content.rules, pennies) if pennies else ""


def _ruled(content: Content, *catalogs: Iterable[Ability | Spell]) -> Listing:
    return ("Name", "Rule", "Tags"), lambda: (
        (entry.name, plain_rule_text(content, entry.text), _tags(entry))
        for catalog in catalogs
        for entry in catalog
    )


def _backgrounds(content: Content) -> dict[str, Listing]:
    return {
        "ancestries": (
            ("Ancestry", "Bonuses"),
            lambda: (
                (a.name, ", ".join(f"{bonus_label(k)} {signed(n)}" for k, n in a.modifiers.items()))
                for a in content.ancestries
            ),
        ),
        "cultures": (
            ("Culture", "Ancestry"),
            lambda: ((k.name, k.ancestry) for k in content.cultures),
        ),
        "alignments": (
            ("Order", "Chaos"),
            lambda: ((a.order, a.chaos) for a in content.alignments.each()),
        ),
        "doomings": (
            ("Season", "Dooming", "Tags"),
            lambda: (
                (s, d.text, _tags(d)) for s, table in content.doomings.items() for d in table.each()
            ),
        ),
        "marks": (("Mark", "Tags"), lambda: ((m.text, _tags(m)) for m in content.marks.each())),
        "ties": (
            ("Tie", "Summary", "Tags"),
            lambda: ((t.name, t.summary, _tags(t)) for t in content.ties),
        ),
        "languages": (
            ("Language", ""),
            lambda: ((one.name, one.text) for one in content.languages),
        ),
    }


def _careers(content: Content) -> dict[str, Listing]:
    return {
        "archetypes": (
            ("Archetype", "Professions"),
            lambda: ((a.name, ", ".join(a.professions.each())) for a in content.archetypes),
        ),
        "professions": (
            ("Profession", "Archetype", "Trait", "Role", "Tags"),
            lambda: (
                (p.name, content.archetype_of[p.name], p.trait, p.role, _tags(p))
                for p in content.professions
            ),
        ),
        "experts": (
            ("Profession", "Needs", "Trait", "Role", "Tags"),
            lambda: ((e.name, _needs(e), e.trait, e.role, _tags(e)) for e in content.experts),
        ),
        "skills": (
            ("Skill", "Attribute", "Kind"),
            lambda: (
                (s.name, s.attribute.title(), "special" if s.special else "common")
                for s in content.skills
            ),
        ),
        "focuses": (
            ("Skill", "Focuses"),
            lambda: ((s, ", ".join(f)) for s, f in content.focuses.items()),
        ),
    }


def _abilities(content: Content) -> dict[str, Listing]:
    return {
        "traits": (
            ("Name", "Ancestry", "Rule", "Tags"),
            lambda: (
                (t.name, content.ancestry_of[t.name], plain_rule_text(content, t.text), _tags(t))
                for t in content.ancestral_traits
            ),
        ),
        "professional-traits": _ruled(
            content,
            content.professional_traits,
            content.special_traits,
            content.professional_drawbacks,
        ),
        "talents": _ruled(content, content.talents),
        "drawbacks": _ruled(content, content.drawbacks),
        "traditions": (
            ("Tradition", "Magick", "Spells"),
            lambda: (
                (t.name, t.kind, ", ".join(s.name for s in content.spells if s.tradition == t.name))
                for t in content.traditions
            ),
        ),
        "spells": _ruled(content, content.spells, content.rituals),
        "rituals": _ruled(content, content.rituals),
    }


def _gear(content: Content) -> dict[str, Listing]:
    return {
        "weapons": (
            ("Weapon", "Skill", "Qualities", "Price"),
            lambda: (
                (w.name, w.skill, ", ".join(w.qualities), _price(content, w.price))
                for w in content.weapons
            ),
        ),
        "armor": (
            ("Armour", "Threshold", "Qualities", "Price"),
            lambda: (
                [
                    (a.name, signed(a.threshold), ", ".join(a.qualities), _price(content, a.price))
                    for a in content.armor
                ]
                + [
                    (s.name, "", ", ".join(s.qualities), _price(content, s.price))
                    for s in content.shields
                ]
            ),
        ),
        "trappings": (
            ("Trapping", "Use", "Price", "Tags"),
            lambda: (
                (t.name, t.use, _price(content, t.price), _tags(t)) for t in content.trappings
            ),
        ),
    }


def _dangers(content: Content) -> dict[str, Listing]:
    return {
        "injuries": (
            ("Injury", "Severity", "Rule"),
            lambda: (
                (row.name, severity, row.text)
                for severity, table in content.injuries.items()
                for row in table.each()
                if not row.harmless and not row.roll_on
            ),
        ),
        "disorders": _ruled(content, content.disorders),
        "malignancies": _ruled(content, content.malignancies),
        "foes": (
            ("Foe", "Kind", "Traits", "Look"),
            lambda: ((f.name, f.kind, ", ".join(f.traits), f.look) for f in content.foes),
        ),
        "foe traits": (("Name", "Rule"), lambda: ((t.name, t.text) for t in content.foe_traits)),
        "terrains": (
            ("Terrain", "Encounters", "Chases"),
            lambda: (
                (
                    t,
                    sum(t in e.terrains for e in content.encounters),
                    sum(t == e.terrain for e in content.chases),
                )
                for t in content.complications
            ),
        ),
        "plots": (("Plot", "Shape", "What the players know"), lambda: billings(content)),
    }


def _other_games(session: Session) -> dict[str, Listing]:
    return {
        "special stats": (
            ("Stat", "For"),
            lambda: ((s.name, s.text) for s in session.horror.specials),
        ),
        "gatherings": (
            ("Gathering", ""),
            lambda: ((g.name, g.text) for g in session.horror.gatherings),
        ),
        "horror plots": (
            ("Plot", "Titles"),
            lambda: ((p.name, ", ".join(p.titles)) for p in session.horror.plots),
        ),
        "genres": (("Genre",), lambda: ((genre,) for genre in session.skirmish.genres)),
    }


def _reference(content: Content) -> dict[str, Listing]:
    return {
        "rules": (("Key", "Value", "From"), lambda: _rules(content.rules)),
        "effects": (
            ("Kind", "Targets"),
            lambda: ((k, ", ".join(t)) for k, t in (TARGETS | {"when": CIRCUMSTANCES}).items()),
        ),
        "fields": (("Field", "Values for --set"), lambda: _fields(content)),
        "tags": (("Tag",), lambda: ((tag,) for tag in TAGS)),
    }


def _listings(session: Session) -> dict[str, Listing]:
    listings: dict[str, Listing] = {}
    for group in (_backgrounds, _careers, _abilities, _gear, _dangers, _reference):
        listings |= group(session.zweihander)
    return listings | _other_games(session)


_OTHER_NAMES = {
    "race": "ancestries",
    "races": "ancestries",
    "ancestry": "ancestries",
    "armour": "armor",
    "ancestraltraits": "traits",
    "racialtraits": "traits",
}


class Listed(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]


@operation
def things_to_list(session: Session) -> list[str]:
    return list(_listings(session))


@operation
def list_of(session: Session, thing: str) -> Listed:
    """One of `things_to_list`, or the values of a field."""
    content, listings = session.zweihander, _listings(session)
    key = _OTHER_NAMES.get(name_key(thing), name_key(thing))
    for name, (headers, rows) in listings.items():
        if name_key(name) in (key, key + "s"):
            return Listed(headers, list(rows()))
    for field in FIELDS:
        if key in (name_key(field + end) for end in ("", "s", "es")) and choices(content, field):
            return Listed((field,), [(value,) for value in choices(content, field)])
    raise unknown("list", thing, listings)
