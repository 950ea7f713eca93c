"""One character as a front end shows them for changing: fields, chart and gear."""

from collections.abc import Sequence
from typing import NamedTuple

from zhprint.operations.session import Session, operation
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.character.describe import advance_text, height_text, item_text
from zhprint.zweihander.character.ledger import boxes
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.pins import choices

_PLAIN = """
    name player sex ancestry culture ancestral_trait archetype profession social_class upbringing
    age season dooming build weight_pounds eyes hair complexion order_alignment chaos_alignment
    iconic_trapping opening notes arms
""".split()


class Fact(NamedTuple):
    value: str
    """As `--set` takes it."""
    choices: Sequence[str]
    """Empty where any words will do."""


class Ware(NamedTuple):
    kind: str
    name: str
    pennies: int
    price: str


class Belongings(NamedTuple):
    carried: Sequence[tuple[str, str]]
    """Each as it is shown, and its name."""
    stowed: Sequence[tuple[str, str]]
    load: int
    limit: int


def _choices(content: Content, member: Character, field: str) -> list[str]:
    every = choices(content, field)
    match field:
        case "ancestral_trait":
            return [name for name in every if content.ancestry_of[name] == member.ancestry]
        case "culture":
            return [name for name in every if content.cultures[name].ancestry == member.ancestry]
        case "profession":
            return sorted(content.all_professions.names if member.tier > 1 else every)
        case "drawback":
            return ["none", *every]
        case "tier":
            return list(content.rules.tiers)
    return every


@operation
def facts_of(session: Session, member: Character) -> dict[str, Fact]:
    content = session.zweihander
    values = {field: str(getattr(member, field)) for field in _PLAIN}
    values |= {name: str(score) for name, score in member.attributes.items()}
    values |= {
        "drawback": member.drawback or "none",
        "marks": "; ".join(member.marks) or "none",
        "height_inches": height_text(member.height_inches),
        "tier": content.rules.tiers[member.tier - 1],
        "coin": coin_text(content.rules, member.pennies) if member.pennies else "none",
        "spells": ", ".join(member.spells),
        "languages": ", ".join(member.languages),
        "story": " ".join(member.story),
    }
    facts = {}
    for field, value in values.items():
        known = _choices(content, member, field)
        facts[field] = Fact(value, [*known, value] if known and value not in known else known)
    return facts


@operation
def bought(session: Session, member: Character) -> list[str]:
    """What can be refunded: the latest chart's advances, and all that was studied off it."""
    chart, others = boxes(session.zweihander, member, member.tier)
    advances = (*(box.bought for box in chart if box.bought), *others)
    return [*map(advance_text, advances), *(study.name for study in member.studies)]


@operation
def belongings(session: Session, member: Character) -> Belongings:
    content = session.zweihander
    worn = [Item(name=name) for name in (member.armor, member.shield) if name]
    carried, stowed = (
        [(item_text(content, item), item.name) for item in items]
        for items in ((*member.weapons, *worn, *member.trappings), member.stowed)
    )
    profile = profile_of(content, member)
    limit = secondary.encumbrance_limit(profile)
    return Belongings(carried, stowed, secondary.load(profile), limit)


@operation
def wares(session: Session) -> list[Ware]:
    """Everything that has a price."""
    content = session.zweihander
    priced = {
        "Weapons": [(one.name, one.price) for one in content.weapons],
        "Armour": [(one.name, one.price) for one in content.armor],
        "Shields": [(one.name, one.price) for one in content.shields],
        "Trappings": [(one.name, one.price) for one in content.trappings],
    }
    return [
        Ware(kind, name, pennies, coin_text(content.rules, pennies))
        for kind, goods in priced.items()
        for name, pennies in sorted(goods)
        if pennies
    ]


@operation
def choices_for(session: Session, field: str) -> list[str]:
    """For someone who has not been rolled yet."""
    return sorted(choices(session.zweihander, field))
