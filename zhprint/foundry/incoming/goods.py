"""Weapons, armour and spells: ours where they agree with Foundry's, and otherwise added."""

import re
from dataclasses import dataclass

from zhprint.core.text import listed
from zhprint.foundry.figures import BONUSES, usual_damage_bonus
from zhprint.foundry.incoming.additions import NO_TEXT, Additions, Body
from zhprint.foundry.incoming.names import find, find_name
from zhprint.foundry.incoming.numbers import HouseRules
from zhprint.foundry.incoming.records import Document
from zhprint.foundry.qualities import quality_name
from zhprint.foundry.text import without_slots
from zhprint.zweihander.character.grips import grip
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.gear import Gear, Weapon
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.figures import fury_dice

_FAMILIES = ("bladed", "brawling", "crushing", "gunpowder", "missile")
_BONUS = r"\[[CBAPIWF]B\]"
_DICE = re.compile(r"\(?([0-9]{1,2})?(?:\+\[#\]\))?d([0-9]{1,3})(?:x[0-9&,]*)?")
_MOST_PENNIES = 99_999


def qualities_of(content: Content, item: Document) -> list[str]:
    names = [quality_name(one.name) for one in item.each("qualities")]
    found = {name: find(content.qualities, name) for name in names}
    if unknown := [name for name, quality in found.items() if not quality]:
        item.say(f"zhprint has no rule for {listed(unknown)}.")
    return list(dict.fromkeys(quality.name for quality in found.values() if quality))


def pennies_in(content: Content, record: Document, *paths: str) -> int:
    purse, total = record.part(*paths), 0
    for key in purse.data:
        coin = {"gold": "gc", "silver": "ss", "brass": "bp"}.get(key, key)
        amount = purse.number(key, high=10_000_000)
        if coin in content.rules.coins:
            total += amount * content.rules.coins[coin]
        elif amount:
            record.say(f"Not carried: {amount:,} {key}, which is no coin of this game.")
    return total


def _gear(content: Content, item: Document) -> Body:
    return {
        "qualities": qualities_of(content, item),
        "encumbrance": item.number("encumbrance"),
        "price": min(_MOST_PENNIES, pennies_in(content, item, "price")),
        "source": "pack",
    }


@dataclass(frozen=True)
class Damage:
    attribute: Attribute | None
    bonus: int
    dice: int
    faces: int
    explodes_on: frozenset[int]

    def total(self, bonuses: dict[Attribute, int]) -> int:
        return self.bonus + (bonuses[self.attribute] if self.attribute else 0)

    def is_usual(self, weapon: Weapon) -> bool:
        return not self.bonus and self.attribute == usual_damage_bonus(weapon.qualities)


def damage_of(item: Document) -> Damage:
    """Older versions have only a formula, such as "[CB] + 1 + (1+[#])d6x6"."""
    formula = item.text("damage.formula").replace(" ", "")
    if not formula or (
        item.raw("damage.attributeBonus") and not item.is_set("damage.formula.override")
    ):
        faces = [one.number("name") for one in item.each("damage.fury.explodesOn")]
        return Damage(
            BONUSES.get(item.text("damage.attributeBonus") or "[CB]"),
            item.number("damage.bonus", low=-99),
            item.number("damage.number", default=1, high=9),
            int(die[2]) if (die := _DICE.fullmatch(item.text("damage.die"))) else 6,
            frozenset(faces),
        )
    dice, label = _DICE.search(formula), re.search(_BONUS, formula)
    rest = re.sub(_BONUS, "", _DICE.sub("", formula, count=1), count=1)
    if re.search(r"[^0-9+-]", rest) and rest.lower() != "none":
        item.say(f"only part of its damage, {formula}, could be read.")
    return Damage(
        BONUSES[label[0]] if label else None,
        sum(map(int, re.findall(r"[+-]?[0-9]{1,2}", rest))),
        int(dice[1] or 1) if dice else 0,
        int(dice[2]) if dice else 6,
        frozenset(map(int, re.findall(r"[0-9]", dice[0].partition("x")[2] if dice else ""))),
    )


def _yards(item: Document) -> int:
    if item.raw("distance.bonus") is not None:
        return item.number("distance.bonus", low=-99, high=999)
    found = re.search(r"[0-9]{1,3}", item.text("distance"))
    return int(found[0]) if found else 0


def weapon_body(content: Content, item: Document, further: int = 0) -> Body:
    """`further` is how much of its Distance is not the weapon's, in Foundry."""
    typed = item.text("associatedSkill") or "Simple Melee"
    if not (skill := find(content.skills, typed)):
        skill = content.skills[content.weapons[content.rules.unarmed].skill]
        item.say(f"there is no skill {typed}, so it uses {skill.name}.")
    ranged = item.is_set("ranged", default="Ranged" in skill.name)
    if not ranged and _yards(item) > content.qualities["Reach"].amount:
        item.say(f"its reach of {_yards(item)} yards is not carried.")
    elif ranged and (base := item.text("distance.base")) not in ("", "[PB]"):
        item.say(f"its Distance adds [PB] here, not {base}.")
    handling, family = item.text("handling").lower(), item.text("weaponType", "type").lower()
    return (
        _gear(content, item)
        | {
            "skill": skill.name,
            "hands": "one" if "two" not in handling else "either" if "one" in handling else "two",
            "family": family if family in _FAMILIES else "",
        }
        | (
            {
                "distance": _yards(item) - further,
                "load": item.number("ranged.load", "load", high=20),
            }
            if ranged
            else {}
        )
    )


def known_weapon(content: Content, name: str, body: Body) -> Weapon | None:
    """Ours of that name, if it fights alike."""
    weapon = find(content.weapons, name)
    if weapon is None or (weapon.skill, {*weapon.qualities}) != (
        body["skill"],
        {*body["qualities"]},
    ):
        return None
    alike = weapon.distance == body.get("distance") and weapon.load == body.get("load", weapon.load)
    return weapon if alike else None


def added_weapon(additions: Additions, item: Document, body: Body) -> str:
    usual = find(additions.content.weapons, item.name)
    kept = usual.model_dump(include={"ammunition", "strangling"}) if usual else {}
    name = additions.add("weapons", item.name, body | kept)
    if usual:
        item.say(f'its numbers differ from zhprint\'s, and are kept as "{name}".')
    return name


def follow_damage(
    rules: HouseRules,
    profile: Profile,
    weapon: Weapon,
    item: Document,
    total: int | None,
    size_dice: int = 0,
) -> int | None:
    """Brings what is added to its dice to `total`. Gives how many more dice it has in Foundry."""
    theirs, held = damage_of(item), grip(profile, weapon)
    if held.damage is None:
        return None
    if total is not None:
        rules.add(f"damage with {weapon.name}", "damage", total - held.damage, value=weapon.name)
    if theirs.faces != profile.content.rules.fury_die:
        item.say(f"it rolls the usual Fury Die here, not a d{theirs.faces}.")
    elif faces := theirs.explodes_on - held.explodes_on:
        item.say(f"its Fury Dice do not explode on {listed(map(str, sorted(faces)))} here.")
    return max(1, theirs.dice + size_dice) - fury_dice(profile, held.when)


def threshold_of(item: Document) -> int:
    return item.number("damageThresholdModifier")


def is_shield(content: Content, item: Document) -> bool:
    if find(content.armor, item.name) or threshold_of(item):
        return False
    guards = {"Defensive", "Protective"} & {*qualities_of(content, item)}
    return bool(guards or find(content.shields, item.name) or "shield" in item.name.lower())


def protection(additions: Additions, item: Document) -> str:
    """The name of a shield or a suit."""
    content = additions.content
    body = _gear(content, item)
    usual: Gear | None
    if is_shield(content, item):
        file, usual, alike = "shields", find(content.shields, item.name), True
    else:
        body["threshold"] = threshold_of(item)
        suit = find(content.armor, item.name)
        file, usual, alike = "armor", suit, bool(suit and suit.threshold == body["threshold"])
    if usual and alike and {*usual.qualities} == {*body["qualities"]}:
        return usual.name
    name = additions.add(file, item.name, body)
    if usual:
        item.say(f'its numbers differ from zhprint\'s, and are kept as "{name}".')
    return name


def _tradition(additions: Additions, typed: str) -> str:
    name = re.sub(r"^(Arcane|Divine) ?\((.*)\)$", r"\2", typed)
    if name.lower() in ("", "generalist"):
        return ""
    if known := find(additions.content.traditions, name):
        return known.name
    kind = "divine" if typed.startswith("Divine") else "arcane"
    return additions.add("traditions", name, {"kind": kind, "title": name, "text": NO_TEXT})


def spell_name(additions: Additions, item: Document) -> str:
    content = additions.content
    if known := find(content.spells, item.name):
        return known.name
    lasts = without_slots(item.text("duration")) or "special"
    if item.is_set("duration.formula.override") and item.text("duration.base") in BONUSES:
        slot = f"{item.number('duration.bonus')}+{item.text('duration.base').strip('[]')}"
        lasts = f"{{{slot}}} {without_slots(item.text('duration.unit'))}"
    typed, principles = item.text("principle"), list(content.rules.principles)
    principle = find_name(principles, re.sub(r" Magick?$", "", typed))
    if not principle and typed.lower() != "generalist":
        item.say(f"its principle was taken as {principles[0]}.")
    body = {
        "tradition": _tradition(additions, item.text("tradition")),
        "principle": principle or principles[0],
        "distance": without_slots(item.text("distance")) or "special",
        "duration": lasts,
        "reagent": without_slots(item.prose("rules.reagents", "reagents")) or "none",
        "text": without_slots(item.rule) or NO_TEXT,
    }
    for key, theirs in (
        ("critical_success", "criticalSuccess"),
        ("critical_failure", "criticalFailure"),
    ):
        body[key] = (
            without_slots(item.prose(f"rules.{theirs}", f"effect.{theirs}")) or "Nothing more."
        )
    item.say("the spell is printed, but not cast in simulated fights.")
    return additions.add("spells", item.name, body)
