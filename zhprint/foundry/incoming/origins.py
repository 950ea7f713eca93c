"""A character's ancestry, and the facts of their life and looks."""

import re
from collections import Counter
from typing import Any

from zhprint.core.errors import quoted
from zhprint.core.text import listed
from zhprint.foundry.figures import BONUSES
from zhprint.foundry.incoming.additions import Additions
from zhprint.foundry.incoming.names import find, find_name
from zhprint.foundry.incoming.records import Actor, Document
from zhprint.zweihander.character.model import HEIGHTS, WEIGHTS
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES

_TRAITS = "abilities/ancestral_traits"
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,3})?)"
_INCHES = {"ft|feet|foot|'|’|′": 12, "cm": 1 / 2.54, "m": 100 / 2.54, "in|inches|\"|”|″|''|": 1}
_POUNDS = {"st|stone": 14, "kgs?|kilos?": 2.2046, "lbs?|pounds|": 1}
_WORDS = {
    "sex": "sex",
    "age": "age",
    "build": "buildType",
    "hair": "hairColor",
    "eyes": "eyeColor",
    "complexion": "complexion",
    "season": "seasonOfBirth",
    "dooming": "dooming",
}
_UNLESS_GIVEN = {
    "build": "unrecorded",
    "season": "an unrecorded season",
    "dooming": "Not yet told.",
}


def modifiers_of(item: Document | None) -> Counter[Attribute]:
    found: Counter[Attribute] = Counter()
    if item is None:
        return found
    pairs = [
        (one.text("key"), one.number("value", low=-9, high=9))
        for one in item.each("ancestralModifiers.value")
    ]
    for side, amount in (("positive", 1), ("negative", -1)) if not pairs else ():
        pairs += [(one.name, amount) for one in item.each(f"ancestralModifiers.{side}")]
    for label, amount in pairs:
        if label.upper() in BONUSES:
            found[BONUSES[label.upper()]] += amount
        else:
            item.say(f"the modifier {quoted(label)} names no bonus, and was not carried.")
    return found


def added_ancestry(
    additions: Additions, name: str, modifiers: Counter[Attribute], trait: str
) -> str:
    """A pack's ancestry needs looks and names to roll, so it borrows those of one of ours."""
    content = additions.content
    like = find(content.ancestries, name) or content.ancestries[content.rules.default_ancestry]
    body = like.model_dump(mode="json", include={"eyes", "hair", "frames"}) | {
        "modifiers": {key: modifiers[key] for key in ATTRIBUTES if modifiers[key]},
        "traits": {"die": 1, "rows": {"1": trait}},
    }
    added = additions.add("ancestries", name, body)
    culture = content.cultures_of(like.name)[0]
    names = {key: list(getattr(culture, key)[:12]) for key in ("male", "female", "family")}
    additions.add("cultures", f"{added} folk", {"ancestry": added} | names)
    return added


def no_trait(additions: Additions) -> str:
    return _on_a_table(
        additions, additions.ability(_TRAITS, "No ancestral trait", "None is chosen yet.")
    )


def _on_a_table(additions: Additions, trait: str) -> str:
    """A trait is in the game only if some ancestry has it. Nobody rolls this one."""
    added_ancestry(additions, f"Heirs of {trait}", Counter(), trait)
    return trait


def ancestral_trait(additions: Additions, name: str, item: Document | None) -> str:
    if known := find(additions.content.ancestral_traits, name):
        return known.name
    return _on_a_table(additions, additions.carried(_TRAITS, name, item))


def _measure(text: str, units: dict[str, float]) -> int | None:
    """Such as `5 ft 8`, `1.72 m` or `11 st 4 lb`."""
    total, rest = 0.0, text.lower()
    for names, size in units.items():
        if found := re.match(rf"[\s,]*{_NUMBER}\s*(?:{names})(?![a-z'])\.?", rest):
            total += float(found[1].replace(",", ".")) * size
            rest = rest[found.end() :]
    return None if rest.strip() or not total else round(total)


def _detail(actor: Actor, key: str) -> str:
    return actor.text(f"details.{key}", f"physical.{key}", key)


def details(content: Content, actor: Actor) -> dict[str, Any]:
    facts: dict[str, Any] = {
        ours: _detail(actor, theirs) or _UNLESS_GIVEN.get(ours, "")
        for ours, theirs in _WORDS.items()
    }
    taken = []
    for ours, theirs, units, (low, high), usual, shown in (
        ("height_inches", "height", _INCHES, HEIGHTS, 66, "5 ft 6 in"),
        ("weight_pounds", "weight", _POUNDS, WEIGHTS, 150, "150 lb"),
    ):
        typed = _detail(actor, theirs)
        facts[ours] = _measure(typed, units) or 0
        if theirs == "height" and typed.isdecimal() and facts[ours] > 100:
            facts[ours] = 0  # centimetres, or a giant
        if not low <= facts[ours] <= high:
            facts[ours] = usual
            taken.append(f"{theirs} ({quoted(typed) if typed else 'blank'}) as {shown}")
    for ours, theirs, names in (
        ("upbringing", "upbringing", content.upbringings.names),
        ("social_class", "socialClass", content.social_classes.names),
    ):
        typed = _detail(actor, theirs)
        known = find_name(names, typed) or find_name(names, re.split(r"[\s(,]", typed)[0])
        facts[ours] = known or names[0]
        if not known:
            shown = quoted(typed) if typed else "blank"
            taken.append(f"{ours.replace('_', ' ')} ({shown}) as {names[0]}")
    if taken:
        actor.say(f"A sheet needs them, so zhprint took {listed(taken)}.")
    marks = [mark.strip() for mark in _detail(actor, "distinguishingMarks").split(";")]
    return facts | {
        "marks": [*filter(None, marks)],
        "order_alignment": actor.text("alignment.order.name", "orderAlignment"),
        "chaos_alignment": actor.text("alignment.chaos.name", "chaosAlignment"),
        "order_ranks": actor.number("alignment.order.rank", "orderRanks"),
        "chaos_ranks": actor.number("alignment.chaos.rank", "chaosRanks"),
    }
