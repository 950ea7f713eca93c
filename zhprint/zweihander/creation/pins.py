"""Reading `FIELD=VALUE`: what each field accepts, and what one pin implies for others."""

import re
from collections.abc import Iterable
from typing import Any

from zhprint.core.catalog import match_name, name_key
from zhprint.core.errors import Contradiction, UserError, quoted, require_between, unknown
from zhprint.core.text import printable
from zhprint.zweihander.character.coin import parse_coins
from zhprint.zweihander.character.model import (
    HEIGHTS,
    LONGEST_NAME,
    LONGEST_TEXT,
    SCORES,
    WEIGHTS,
    Advance,
)
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label, effect_of
from zhprint.zweihander.creation.background import ROLL_A_DRAWBACK
from zhprint.zweihander.creation.draft import Pins
from zhprint.zweihander.creation.steps import STEPS

FIELDS = [step.field for step in STEPS if step.field not in ("swaps", "blazon", "languages")] + [
    "attributes",
    "alignment",
]

_ALIASES = {
    "ancestry": ["race"],
    "ancestral_trait": ["trait", "racial trait", "race trait", "ancestry trait"],
    "bloodline_trait": ["bloodline"],
    "sex": ["gender"],
    "season": ["season of birth"],
    "marks": ["mark", "distinguishing marks", "distinguishing mark"],
    "height_inches": ["height"],
    "weight_pounds": ["weight"],
    "eyes": ["eye color", "eye colour"],
    "hair": ["hair color", "hair colour"],
    "social_class": ["class"],
    "order_alignment": ["order"],
    "chaos_alignment": ["chaos"],
    "spells": ["spell"],
    "advances": ["advance", "talent", "talents", "skills"],
    "iconic_trapping": ["iconic"],
    "equipment": ["kit", "trappings", "armor", "armour", "shield", "weapons"],
}
_FIELD_BY_KEY = {
    name_key(spelling): field for field in FIELDS for spelling in (field, *_ALIASES.get(field, ()))
}
_SEXES = {"m": "Male", "man": "Male", "f": "Female", "woman": "Female"}
_FEET_AND_INCHES = re.compile(r"""([0-9])\s*(?:'|’|ft)\s*(?:([0-9]{1,2})\s*(?:"|”|''|in)?)?""")
_PROSE = ("dooming", "eyes", "hair", "complexion", "iconic_trapping", "opening", "player", "notes")


def field_named(typed: str) -> str:
    key = name_key(typed.lower().removeprefix("attributes."))
    if key not in _FIELD_BY_KEY:
        raise unknown("field", typed, FIELDS)
    return _FIELD_BY_KEY[key]


def choices(content: Content, field: str) -> list[str]:
    """The values that a field is limited to. Empty for a number or free text."""
    tables, pairs = content.tables, list(content.alignments.each())
    options: dict[str, Iterable[str]] = {
        "sex": tables.sex.each(),
        "ancestry": content.ancestries.names,
        "ancestral_trait": content.ancestral_traits.names,
        "bloodline_trait": content.ancestral_traits.names,
        "archetype": content.archetypes.names,
        "profession": content.professions.names,
        "season": tables.season.each(),
        "age": content.ages.names,
        "build": tables.build.each(),
        "upbringing": content.upbringings.names,
        "social_class": content.social_classes.names,
        "drawback": content.drawbacks.names,
        "order_alignment": (pair.order for pair in pairs),
        "chaos_alignment": (pair.chaos for pair in pairs),
        "alignment": (side for pair in pairs for side in (pair.order, pair.chaos)),
        "culture": content.cultures.names,
        "weapon": (o[0].name for a in content.archetypes for o in a.weapon_choice),
    }
    return list(dict.fromkeys(options.get(field, ())))


def whole_number(field: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise UserError(f"{field} must be a whole number from {low} to {high}, not {quoted(text)}.")
    return require_between(field, int(text), low, high)


def advance_named(content: Content, typed: str) -> Advance:
    labels = {bonus_label(attribute): attribute.title() for attribute in ATTRIBUTES}
    labels |= {f"{name} Bonus": name for name in labels.values()}
    names = [*content.skills.names, *content.talents.names, *labels, *map(str.title, ATTRIBUTES)]
    if typed in content.talents:
        typed = content.talents[typed].name
    name = match_name("skill, talent or attribute", typed, names)
    if name in content.skills:
        return Advance(kind="skill", name=name)
    if name in content.talents:
        return Advance(kind="talent", name=name)
    return Advance(kind="bonus", name=labels.get(name, name))


def _value(content: Content, field: str, text: str) -> Any:
    parts = [part.strip() for part in re.split("[,;]", text) if part.strip()]
    folded = text.lower()
    match field:
        case "name":
            return printable("The name", text, LONGEST_NAME)
        case "drawback" if folded in ("none", "no", "null", "false"):
            return None
        case "drawback" if folded in ("yes", "any", "true", ROLL_A_DRAWBACK):
            return ROLL_A_DRAWBACK
        case "sex" if folded in _SEXES:
            return _SEXES[folded]
        case "player" | "notes" if folded == "none":
            return ""
        case "marks":
            return () if folded == "none" else tuple(filter(None, map(str.strip, text.split(";"))))
        case "height_inches":
            feet = _FEET_AND_INCHES.fullmatch(text)
            inches = str(int(feet[1]) * 12 + int(feet[2] or 0)) if feet else text
            return whole_number("height, in inches,", inches, *HEIGHTS)
        case "weight_pounds":
            return whole_number("weight, in pounds,", text, *WEIGHTS)
        case "arms":
            return whole_number(field, text, 1, 999_999)
        case "cash":
            return parse_coins(content.rules, text)
        case "spells":
            return tuple(dict.fromkeys(content.spells[part].name for part in parts))
        case "advances":
            picks = content.rules.starting_advances
            require_between("The number of pinned advances", len(parts), 1, picks)
            return tuple(advance_named(content, part) for part in parts)
        case "equipment" | "clothing":
            raise UserError("To choose gear, set weapons, armor, shield or trappings.")
    if field in ATTRIBUTES:
        return whole_number(field, text.removesuffix("%"), *SCORES)
    if field in _PROSE:
        return text
    if field == "profession" and text in content.professions:
        return content.professions[text].name
    if field == "weapon" and text in content.weapons:
        text = content.weapons[text].name
        if text not in choices(content, field):
            raise UserError(
                f"No archetype's kit offers the {text}. To carry it all "
                "the same, set weapons= and list everything."
            )
    return match_name(field.replace("_", " "), text, choices(content, field))


def _pin(pins: Pins, field: str, value: Any, because: str = "") -> None:
    if pins.setdefault(field, value) != value:
        what = field.replace("_", " ")
        why = f"{because} needs the {what} {value}, not" if because else f"{what} is {value} and"
        raise Contradiction(f"{why} {pins[field]}")


def _add_implied(content: Content, pins: Pins) -> None:
    if blood := pins.get("bloodline_trait"):
        if content.ancestry_of[blood] == content.rules.default_ancestry:
            raise UserError(f"A bloodline trait comes from another ancestry, and {blood} does not.")
        mixed = next(t for t in content.ancestral_traits if effect_of([t], "grant bloodline"))
        _pin(pins, "ancestral_trait", mixed.name, "a bloodline trait")
    if trait := pins.get("ancestral_trait"):
        _pin(pins, "ancestry", content.ancestry_of[trait], trait)
    if culture := pins.get("culture"):
        _pin(pins, "ancestry", content.cultures[culture].ancestry, culture)
    if profession := pins.get("profession"):
        _pin(pins, "archetype", content.archetype_of[profession], profession)
    for pair in content.alignments.each():
        if pair.chaos == pins.get("chaos_alignment"):
            pins.setdefault("order_alignment", pair.order)
    if dooming := pins.get("dooming"):
        for season, table in content.doomings.items():
            if any(row.text == dooming for row in table.each()):
                pins.setdefault("season", season)


def read_pins(content: Content, typed: Iterable[tuple[str, str]]) -> Pins:
    """Pins by field, from pairs of field and value as a user types them."""
    pins: Pins = {}
    for typed_field, typed_value in typed:
        field = field_named(typed_field)
        text = printable(f"The value for {field}", typed_value, LONGEST_TEXT)
        if field == "attributes":
            scores = re.split(r"[\s,;/]+", text)
            if len(scores) != len(ATTRIBUTES):
                raise UserError(f"attributes takes seven numbers: {', '.join(ATTRIBUTES)}.")
            for attribute, score in zip(ATTRIBUTES, scores, strict=True):
                _pin(pins, attribute, _value(content, attribute, score))
            continue
        value = _value(content, field, text)
        if field == "alignment":
            is_order = value in choices(content, "order_alignment")
            field = "order_alignment" if is_order else "chaos_alignment"
        if field in ("spells", "advances", "marks") and field in pins:
            value = pins.pop(field) + tuple(value)
        _pin(pins, field, value)
    _add_implied(content, pins)
    return pins
