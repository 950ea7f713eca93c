"""The fields that reach past creation: careers, points, studies, gear and what play has done."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from zhprint.core.catalog import match_name, name_key
from zhprint.core.errors import Contradiction, UserError, require_between, unknown
from zhprint.core.text import printable
from zhprint.zweihander.advancement.studies import read_focus
from zhprint.zweihander.character.coin import parse_coins
from zhprint.zweihander.character.model import (
    LONGEST_LIST,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_CAREERS,
    Advance,
)
from zhprint.zweihander.character.profile import injury_named
from zhprint.zweihander.content.gear import MOST_OF_AN_ITEM, Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation import pins as creation

MOST_POINTS = 100_000

Pairs = Sequence[tuple[str, str]]

FIELDS = {
    "career": "up to three professions, in order, with commas",
    "tier": "basic, intermediate or advanced",
    "rp": "Reward Points earned in all",
    "focuses": "such as Folklore: Ghosts, with commas",
    "languages": "any, with commas",
    "rituals": "with commas",
    "picks": "an Archmage's three spells, or an Elementalist's two seasons",
    "weapons": "with commas, such as Rapier, 3 Throwing Knife",
    "armor": "none, or one from `zhprint list armor`",
    "shield": "none, or one from `zhprint list armor`",
    "trappings": "anything, with commas, such as 3 Bandages, a stuffed owl",
    "coin": "in the purse, such as 2gc 5ss",
    "fate_points": "a number",
    "order_ranks": "a number",
    "chaos_ranks": "a number",
    "injuries": "none, or names with commas",
    "disorders": "none, or names with commas",
    "malignancies": "none, or names with commas",
    "story": "how they came to their later careers, in your own words",
    "portrait": "none, or a PNG or JPEG file",
}
"""Each, and what it takes."""
_ALIASES = {
    "careers": "career",
    "rewardpoints": "rp",
    "focus": "focuses",
    "language": "languages",
    "ritual": "rituals",
    "armour": "armor",
    "coins": "coin",
    "purse": "coin",
    "fate": "fate_points",
    "injury": "injuries",
    "disorder": "disorders",
    "malignancy": "malignancies",
    "picture": "portrait",
}
_BY_KEY = {name_key(name): name for name in FIELDS} | _ALIASES
_LISTS = "focuses languages rituals picks weapons trappings injuries disorders malignancies".split()
_COUNTED = re.compile(r"([0-9]{1,3})\s*[x×]?\s+(.+)|(.+?)\s+[x×]\s*([0-9]{1,3})")


def later_field(typed: str) -> str | None:
    return _BY_KEY.get(name_key(typed))


def field_named(typed: str) -> str:
    """Any field, of creation or after."""
    try:
        return later_field(typed) or creation.field_named(typed)
    except UserError:
        raise unknown("field", typed, [*creation.FIELDS, *FIELDS]) from None


@dataclass
class Outlook:
    """What is asked of one character."""

    creation: list[tuple[str, str]] = field(default_factory=list)
    """The pins of creation, still as they were typed."""
    latest: str = ""
    advances: tuple[Advance, ...] | None = None
    spells: tuple[str, ...] | None = None
    later: dict[str, Any] = field(default_factory=dict)

    @property
    def career(self) -> tuple[str, ...]:
        return tuple(self.later.get("career", ()))


def _parts(text: str) -> list[str]:
    parts = [part.strip() for part in re.split("[,;]", text) if part.strip()]
    require_between("The length of a list", len(parts), 0, LONGEST_LIST)
    return [] if [part.lower() for part in parts] == ["none"] else parts


def read_item(content: Content, typed: str) -> Item:
    """Such as "3 Bandages" or "Torch x2". What the content lacks is kept as it was typed."""
    typed, quantity = printable("An item", typed, LONGEST_NAME), 1
    if found := _COUNTED.fullmatch(typed):
        typed, quantity = found[2] or found[3], int(found[1] or found[4])
    require_between("The number of an item", quantity, 1, MOST_OF_AN_ITEM)
    plurals = {name_key(t.plural): t.name for t in content.trappings if t.plural}
    bare = re.sub(r"(?i)^(an?|the) | armou?r$", "", typed)
    for name in (typed, bare, bare.removesuffix("s"), re.sub("ves$", "fe", bare)):
        for catalog in (content.trappings, content.weapons, content.armor, content.shields):
            if entry := catalog.get(plurals.get(name_key(name), name)):
                return Item(name=entry.name, quantity=quantity)
    return Item(name=typed, quantity=quantity)


def _weapon(content: Content, typed: str) -> Item:
    item = read_item(content, typed)
    return Item(name=content.weapons[item.name].name, quantity=item.quantity)


def _focus(content: Content, typed: str) -> str:
    if focus := read_focus(content, typed):
        return focus
    raise UserError(f'Say which skill the Focus is in, such as "Folklore: {typed[:60]}".')


def _language(content: Content, typed: str) -> str:
    language = content.languages.get(typed)
    return language.name if language else typed


def _value(content: Content, name: str, text: str) -> Any:
    rules, nothing = content.rules, text.lower() == "none"
    each = {
        "career": lambda part: content.all_professions[part].name,
        "focuses": lambda part: _focus(content, part),
        "languages": lambda part: _language(content, part),
        "rituals": lambda part: content.rituals[part].name,
        "picks": str,
        "weapons": lambda part: _weapon(content, part),
        "trappings": lambda part: read_item(content, part),
        "injuries": lambda part: injury_named(content, part).name,
        "disorders": lambda part: content.disorders[part].name,
        "malignancies": lambda part: content.malignancies[part].name,
    }
    if name in each:
        return tuple(map(each[name], _parts(text.replace(">", ",") if name == "career" else text)))
    match name:
        case "tier":
            numbers = {str(number): tier for number, tier in enumerate(rules.tiers, 1)}
            return 1 + rules.tiers.index(match_name("tier", numbers.get(text, text), rules.tiers))
        case "rp":
            digits = text.replace(",", "")
            return creation.whole_number("Reward Points", digits, rules.reward_points, MOST_POINTS)
        case "armor" | "shield":
            catalog = content.armor if name == "armor" else content.shields
            return None if nothing else catalog[read_item(content, text).name].name
        case "coin":
            return 0 if nothing else parse_coins(rules, text)
        case "story":
            return () if nothing else (text,)
        case "portrait":
            return "" if nothing else text
    most = rules.alignment_ranks - 1 if name.endswith("ranks") else 20
    return creation.whole_number(name.replace("_", " "), text, 0, most)


def read_outlook(content: Content, typed: Iterable[tuple[str, str]]) -> Outlook:
    outlook = Outlook()
    for typed_field, typed_value in typed:
        name = field_named(typed_field)
        # A portrait arrives as the picture itself, which is longer than any text.
        text = typed_value
        if name != "portrait":
            text = printable(f"The value for {name}", typed_value, LONGEST_TEXT)
        if name == "profession":
            latest = content.all_professions[text].name
            if outlook.latest not in ("", latest):
                raise Contradiction(f"profession is {latest} and {outlook.latest}")
            outlook.latest = latest
        elif name == "advances":
            named = (creation.advance_named(content, part) for part in _parts(text))
            outlook.advances = (*(outlook.advances or ()), *named)
        elif name == "spells":
            spells = (content.spells[part].name for part in _parts(text))
            outlook.spells = tuple(dict.fromkeys((*(outlook.spells or ()), *spells)))
        elif name in FIELDS:
            value = _value(content, name, text)
            if name in _LISTS:
                value = (*outlook.later.get(name, ()), *value)
            elif outlook.later.get(name, value) != value:
                raise Contradiction(f"{name} is given twice")
            outlook.later[name] = value
        else:
            outlook.creation.append((typed_field, typed_value))
    if len(outlook.career) > MOST_CAREERS:
        raise UserError(
            f"Nobody has a fourth career, and {', '.join(outlook.career)} is {len(outlook.career)}."
        )
    return outlook
