"""What every document of Foundry's has, and the items that any actor may hold."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from typing import Any

from zhprint.foundry.figures import usual_damage_bonus
from zhprint.foundry.qualities import quality_link
from zhprint.foundry.text import in_english
from zhprint.zweihander.character.coin import split_coins
from zhprint.zweihander.character.grips import grip
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.gear import Armor, Gear, Item, Weapon
from zhprint.zweihander.content.people import Skill, bonus_label
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.figures import fury_dice

Json = dict[str, Any]

STATS = {"coreVersion": "14.363", "systemId": "zweihander", "systemVersion": "5.8.3"}
_HANDLING = {"one": "One-handed", "two": "Two-handed", "either": "One or Two-handed"}


def make_id(*parts: object) -> str:
    """The same for the same thing, so that a save always gives the same files."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def actor_document(name: str, kind: str, system: Json, items: "Items", **more: Any) -> Json:
    return {
        "name": name,
        "type": kind,
        "img": "icons/svg/mystery-man.svg",
        "system": system,
        "items": items.made,
        "effects": [],
        "flags": {},
        "prototypeToken": {"name": name, "actorLink": kind == "character", "lockRotation": True},
        "_stats": STATS,
    } | more


class Items:
    """One actor's, worded with their numbers."""

    def __init__(self, profile: Profile, bonuses: Mapping[Attribute, int]) -> None:
        """`bonuses` are those that Foundry will work out."""
        self.profile, self.content, self.bonuses = profile, profile.content, bonuses
        self.made: list[Json] = []

    def add(self, kind: str, name: str, system: Json) -> Json:
        key = make_id(kind, name, len(self.made))
        item = {"_id": key, "name": name, "type": kind, "system": system}
        self.made.append(item | {"effects": [], "flags": {}, "_stats": STATS})
        return self.made[-1]

    def worded(self, text: str) -> str:
        return plain_rule_text(self.content, text, self.profile)

    def rule(self, kind: str, name: str, text: str, **system: Any) -> Json:
        return self.add(kind, name, {"rules": {"effect": in_english(self.worded(text))}} | system)

    def skill(self, skill: Skill, attribute: Attribute, per_rank: int) -> None:
        common = self.profile.effects.has("grant common_skills", self.profile.standing, skill)
        system = {
            "associatedPrimaryAttribute": attribute.title(),
            "requiresTraining": skill.special and not common,
            "bonusPerRank": max(0, per_rank),
        }
        self.add("skill", skill.name, system)

    def _gear(self, gear: Gear, carried: bool) -> Json:
        qualities = [self.content.qualities[name] for name in gear.qualities]
        rules = [
            (one.name, text.replace("{amount}", str(one.amount)))
            for one in qualities
            for text in [one.summary or one.text]
            if "{" not in text.replace("{amount}", "")
        ]
        return {
            "description": in_english(*rules),
            "price": split_coins(self.content.rules, gear.price),
            "encumbrance": max(0, gear.encumbrance),
            "carried": carried,
            "equipped": carried,
            "qualities": [link for one in qualities if (link := quality_link(one.name))],
        }

    def weapon(self, weapon: Weapon, carried: bool = True, size_dice: int = 0) -> Json:
        """With the damage that it does in their hands."""
        held = grip(self.profile, weapon)
        attribute = usual_damage_bonus(weapon.qualities)
        harmless = held.damage is None
        damage = {
            "attributeBonus": f"[{bonus_label(attribute)}]",
            "number": 0 if harmless else max(0, fury_dice(self.profile, held.when) - size_dice),
            "die": f"d{self.content.rules.fury_die}",
            "bonus": (held.damage or 0) - self.bonuses[attribute],
            "fury": {"value": not harmless, "explodesOn": [*map(str, sorted(held.explodes_on))]},
        }
        yards = held.reach - self.bonuses["perception"] if weapon.ranged else held.reach
        system = self._gear(weapon, carried) | {
            "associatedSkill": weapon.skill,
            "handling": _HANDLING[weapon.hands],
            "weaponType": weapon.family.title(),
            "ranged": {"value": weapon.ranged, "load": max(0, weapon.load)},
            "distance": {"base": "[PB]", "bonus": yards},
            "damage": damage,
        }
        return self.add("weapon", weapon.name, system)

    def protection(self, gear: Gear, carried: bool = True) -> Json:
        """To Foundry, a shield is armour that adds nothing."""
        threshold = max(0, gear.threshold) if isinstance(gear, Armor) else 0
        system = self._gear(gear, carried) | {"damageThresholdModifier": threshold}
        return self.add("armor", gear.name, system)

    def trapping(self, item: Item, carried: bool = True) -> None:
        known = self.content.trappings.get(item.name)
        system = {
            "quantity": item.quantity,
            "encumbrance": 0,
            "carried": carried,
            "price": split_coins(self.content.rules, known.price if known else 0),
            "rules": {"effect": in_english(known.use if known else "")},
        }
        self.add("trapping", item.name, system)

    def spells(self, spells: Iterable[Spell]) -> None:
        for spell in spells:
            school = self.content.traditions[spell.tradition] if spell.tradition else None
            lasts = self.worded(spell.duration)
            system = {
                "description": in_english(("Lasts", lasts)),
                "principle": spell.principle,
                "tradition": f"{school.kind.title()} ({school.name})" if school else "Generalist",
                "distance": spell.distance,
                "duration": _duration(spell.duration),
                "rules": {
                    "effect": in_english(self.worded(spell.text)),
                    "reagents": in_english(spell.reagent),
                    "criticalSuccess": in_english(self.worded(spell.critical_success)),
                    "criticalFailure": in_english(self.worded(spell.critical_failure)),
                },
            }
            self.add("spell", spell.name, system)


def _duration(text: str) -> Json:
    if found := re.fullmatch(r"\{(?:([0-9]+)\+)?([CBAPIWF]B)\} (\w+)", text):
        formula = {"base": f"[{found[2]}]", "bonus": int(found[1] or 0), "unit": found[3]}
        return {"formula": {"override": True}} | formula
    word = {"instant": "instantaneous", "forever": "forever"}.get(text, "special")
    return {"formula": {"override": False}, "value": word}
