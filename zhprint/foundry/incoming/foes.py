"""One of Foundry's creatures or NPCs as a pack's foe."""

import re

from pydantic import ValidationError

from zhprint.core.text import listed
from zhprint.foundry import figures
from zhprint.foundry.incoming import goods
from zhprint.foundry.incoming.additions import Additions, Body, effect_data
from zhprint.foundry.incoming.names import find
from zhprint.foundry.incoming.numbers import Changes, HouseRules, scores
from zhprint.foundry.incoming.records import Actor, Document, Record
from zhprint.foundry.text import without_slots
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.simulation.foes import GRADES

_HIGHEST_SCORE = 200
_LONGEST_LOOK = 300
_KINDS = {
    "undead": "undead|vampire|restless",
    "mutant": "mutant|chaos|grendel|fomorian",
    "horror": "demon|abyss|spirit|supernatural|hell",
    "person": "humanoid|human",
}
_NOT_TRAITS = ("skill", "weapon", "armor", "trapping", "spell", "ancestry", "profession")
_TACTICS = {"breaks_at": 3, "breaks": "flees", "breaking": "breaks off and runs"}
SECONDARY = "stats.secondaryAttributes"
_RISKS = ("Basic", "Intermediate", "Advanced", "Elite")
_NOTCHES = ("Low", "Medium", "High", "Unique")
_PERSONAL = "age sex ancestry archetype socialClass height build complexion alignment".split()
_TOLD = ("role", "influences", "persona", "motivation", "mannerOfDress", "distinguishingMarks")


def _plural(name: str) -> str:
    if re.search(r"\W$|men$|[^s]s$| of |,", name):
        return name
    for ending, plural in (("man$", "men"), ("(?<=l)f$", "ves"), ("(?<=[^aeiou])y$", "ies")):
        if re.search(ending, name):
            return re.sub(ending, plural, name)
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


class ImportedFoe:
    def __init__(self, additions: Additions, actor: Actor, house: HouseRules | None = None) -> None:
        """It is read twice: the first reading gives the house rules for the second."""
        self.additions, self.content, self.actor = additions, additions.content, actor
        self.changes = Changes(actor)
        self.scores = scores(actor, self.changes, _HIGHEST_SCORE)
        advances = {
            name: actor.number(f"stats.primaryAttributes.{name}.bonusAdvances", low=-20)
            for name in ATTRIBUTES
        }
        self.bonuses = {name: self.scores[name] // 10 + advances[name] for name in ATTRIBUTES}
        """As Foundry shows them. It has no way to hold one below the tens digit."""
        lower = actor.top.part(f"flags.{figures.OWN_FLAGS}.lower")
        self._lower = {
            name: 0 if advances[name] else lower.number(name, low=-20) for name in ATTRIBUTES
        }
        self.manual = actor.is_set("stats.manualMode")
        self.weapons: dict[str, Document] = {}
        self.armour = 0
        body = self._tactics() | {
            "look": self._look(),
            "attributes": list(self.scores.values()),
            "bonuses": {key: n for key in ATTRIBUTES if (n := advances[key] + self._lower[key])},
            "skills": self.skills(),
            "spells": [
                *dict.fromkeys(goods.spell_name(additions, one) for one in actor.of("spell"))
            ],
            **self._arms(),
            **self._protection(),
            "traits": self._traits(house or HouseRules()),
        }
        self.name = self._added(body)

    def _look(self) -> str:
        text = without_slots(self.actor.prose("description", "flavor.description"))
        if len(text) <= _LONGEST_LOOK:
            return text
        self.actor.say("Its stat block has only the start of its description.")
        start = text[:_LONGEST_LOOK]
        return start[: start.rfind(". ") + 1] or start + "…"

    def _added(self, body: Body) -> str:
        additions, name = self.additions, without_slots(self.actor.name)
        if ours := Content.built_in().foes.get(name):
            # A pack's keys are laid over ours, so those that it lacks must be set to nothing.
            body["skills"] = dict.fromkeys(ours.skills, 0) | body["skills"]
            body["bonuses"] = dict.fromkeys(ours.bonuses, 0) | body["bonuses"]
            body["look"] = body["look"] or ours.look
            if additions.is_built_in("foes", name):
                self.actor.say(f"With this pack, it takes the place of zhprint's own {ours.name}.")
                return additions.put("foes", ours.name, body)
        added = additions.add("foes", name, body)
        if added.casefold() != name.casefold():
            self.actor.say(f'Another foe has that name, so this one is "{added}".')
        return added

    def _tactics(self) -> Body:
        actor = self.actor
        typed = actor.text("details.classification").lower()
        usual = "person" if actor.kind == "npc" else "beast"
        kind = next((kind for kind, words in _KINDS.items() if re.search(words, typed)), usual)
        plain: Body = {"plural": _plural(without_slots(actor.name)), "kind": kind, **_TACTICS}
        if ours := Content.built_in().foes.get(actor.name):
            plain = ours.model_dump(mode="json", include=set(figures.FLAGGED_TACTICS))
        flagged = actor.top.part(f"flags.{figures.OWN_FLAGS}.facts").data
        facts = plain | {
            key: value for key, value in flagged.items() if key in figures.FLAGGED_TACTICS
        }
        try:
            rest = {"name": actor.name, "look": "", "attributes": [1] * 7, "traits": [""]}
            foe = Foe.model_validate(facts | rest)
        except ValidationError:
            foe = None
        if foe is None or (foe.stunt and foe.stunt not in self.content.actions):
            actor.say("Not carried: the tactics in its zhprint flag, which is damaged.")
            return plain
        return foe.model_dump(mode="json", include=set(facts))

    def skills(self) -> dict[str, int]:
        ranks = self.actor.part("skillRanks")
        found: dict[str, int] = {}
        for name, typed in ranks.data.items():
            rank = Record({"rank": typed}, ranks.remarks, name).number("rank", high=20)
            if skill := find(self.content.skills, name):
                found |= {skill.name: rank} if rank else {}
            elif rank:
                self.actor.say(f"Not carried: the skill {name}, at rank {rank}.")
        return found

    def _arms(self) -> Body:
        """A plain attack stays with its foe, so that one creature's Bite is not another's."""
        content, weapons, attacks = self.content, [], []
        for item in self.actor.of("weapon"):
            body = goods.weapon_body(content, item, self._lower["perception"])
            known = goods.known_weapon(content, item.name, body)
            ranged = "distance" in body
            simple = body["skill"] == ("Simple Ranged" if ranged else "Simple Melee")
            if known:
                name = known.name
                weapons += [name] if name != content.rules.unarmed else []
            elif simple and (not ranged or (body["load"] == 1 and body["distance"] > 0)):
                name = without_slots(item.name)
                name += " (again)" if name in self.weapons else ""
                attack = {key: body[key] for key in ("qualities", "distance") if key in body}
                attacks.append({"name": name} | attack)
            else:
                name = self.additions.add("weapons", item.name, body | {"encumbrance": 0})
                weapons.append(name)
            self.weapons.setdefault(name, item)
        return {"weapons": [*dict.fromkeys(weapons)], "attacks": attacks}

    def _protection(self) -> Body:
        actor, additions, content = self.actor, self.additions, self.content
        shields = [one for one in actor.of("armor") if goods.is_shield(content, one)]
        suits = [one for one in actor.of("armor") if one not in shields]
        suit = max(suits, key=goods.threshold_of, default=None)
        for spare in (*shields[1:], *(one for one in suits if one is not suit)):
            spare.say("a spare is not carried.")
        armour = goods.protection(additions, suit) if suit else ""
        if suit and actor.kind == "npc":
            self.armour = goods.threshold_of(suit)
        unhelped = self.scores["agility"] + figures.RANK_VALUE * self.skills().get(
            "Coordination", 0
        )
        if not suit and self.manual and actor.number(f"{SECONDARY}.dodge", high=999) == unhelped:
            # Without any, ours wear clothing, which adds to their Dodge.
            armour = additions.add(
                "armor", "No armour", {"threshold": 0, "qualities": ["Dangerous"], "source": "pack"}
            )
        return {
            "armor": armour,
            "shield": goods.protection(additions, shields[0]) if shields else "",
        }

    def _trait(self, item: Document) -> str:
        additions, content = self.additions, self.content
        same = content.foe_traits.get(item.name)
        # A grade's bonus is in the attributes already.
        if same and same.name not in GRADES and same.text == item.rule:
            return same.name
        known = additions.ours(item.name) if item.text("category") != "creature" else None
        if known and not known.picks:
            text = plain_rule_text(content, known.text)
            return additions.ability(
                "foe_traits", known.name, text, map(effect_data, known.effects)
            )
        return additions.ability("foe_traits", item.name, item.rule)

    def _traits(self, house: HouseRules) -> list[str]:
        actor = self.actor
        traits = [self._trait(item) for item in actor.items if item.kind not in _NOT_TRAITS]
        flight = actor.number(f"{SECONDARY}.movement.fly") if self.manual else 0
        carried = [one.name for one in actor.of("trapping")]
        tongues = [one.name for one in actor.each("languages")]
        footer = actor.top.text(f"flags.{figures.OWN_FLAGS}.footer")
        notes = actor.prose("notes", "flavor.notes").replace(footer, "").strip()
        details = [actor.text(f"details.{key}") for key in _TOLD]
        details.insert(0, ", ".join(filter(None, (actor.text(f"details.{k}") for k in _PERSONAL))))
        if (risk := actor.part("details.riskFactor")).data:
            factor, notch = risk.number("value", high=3), risk.number("notch", high=3)
            details.append(f"Risk Factor: {_RISKS[factor]} ({_NOTCHES[notch]})")
        told = [
            house.text,
            f"Flying Movement {flight}, if it can fly." if flight else "",
            f"Carries {listed(carried)}." if carried else "",
            f"Speaks {listed(tongues)}." if tongues else "",
            *(text.rstrip(".") + "." for text in details if text not in notes),
            notes,
        ]
        for item in actor.of("ancestry", "profession"):
            item.say(f"an NPC's {item.kind} changes no number, and is not carried.")
        if any(told) or not traits:
            text = " ".join(filter(None, told)) or "Has no special rule."
            traits.append(self.additions.ability("foe_traits", actor.name, text, house.effects))
        return [*dict.fromkeys(traits)]
