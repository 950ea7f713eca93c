"""One of Foundry's characters as one of ours."""

import zlib
from collections import Counter
from typing import Any

from pydantic import ValidationError

from zhprint.core.text import listed, short_name
from zhprint.foundry import figures
from zhprint.foundry.incoming import goods, origins
from zhprint.foundry.incoming.additions import Additions
from zhprint.foundry.incoming.careers import Careers
from zhprint.foundry.incoming.names import find, find_name, loose_key
from zhprint.foundry.incoming.numbers import Changes, HouseRules, character_figures, scores
from zhprint.foundry.incoming.records import Actor, Document
from zhprint.zweihander.character.model import LONGEST_TEXT, MOST_PENNIES, SCORES, Character
from zhprint.zweihander.content.effects import Attribute, Effect
from zhprint.zweihander.content.gear import MOST_OF_AN_ITEM
from zhprint.zweihander.content.people import ATTRIBUTES

_READ = """
    ancestry profession trait talent drawback skill uniqueAdvance weapon armor trapping spell ritual
    disorder taint injury
""".split()


class ImportedCharacter:
    def __init__(self, additions: Additions, actor: Actor, house: HouseRules | None = None) -> None:
        """It is read twice: the first reading gives the house rules for the second."""
        self.additions, self.content, self.actor = additions, additions.content, actor
        self.changes = Changes(actor)
        self.careers = Careers(additions, actor)
        self.scores = scores(actor, self.changes, SCORES[1])
        self.bonuses: dict[Attribute, int] = {}
        self.weapons: dict[str, Document] = {}
        self._armour = 0
        self._notes = [self._description(), actor.prose("notes", "flavor.notes")]
        facts = origins.details(self.content, actor) | self._ancestry() | self._flaws()
        self._other_abilities()
        facts |= self._gear() | self._learning()
        self.figures = character_figures(actor, self.changes, self.bonuses, self._armour)
        if house and house.effects:
            name = f"House rules for {short_name(actor.name)}"
            talent = additions.ability("abilities/talents", name, house.text, house.effects)
            self.careers.buy("talent", talent)
            actor.say(f"Kept as house rules: {listed(house.words)}.")
        self._name_the_rest()
        self.character = self._with_flags(facts | self._standing(bool(facts["drawback"])))

    def _description(self) -> str:
        text = self.actor.prose("description", "flavor.description")
        ours = self.actor.top.text(f"flags.{figures.OWN_FLAGS}.description")
        return "" if text == ours else text

    def _ancestry(self) -> dict[str, Any]:
        actor, additions, careers = self.actor, self.additions, self.careers
        item = next(iter(actor.of("ancestry")), None)
        for other in actor.of("ancestry")[1:]:
            other.say("a second ancestry is not carried.")
        modifiers = origins.modifiers_of(item)
        bought = Counter(one.name.lower() for one in careers.advances if one.kind == "bonus")
        for name in ATTRIBUTES:
            plain = self.scores[name] // 10 + modifiers[name] + bought[name]
            changed = self.changes.applied(f"stats.primaryAttributes.{name}.bonus", plain)
            self.bonuses[name] = actor.within(f"The {name.title()} Bonus", changed, 0, 30)
            modifiers[name] += self.bonuses[name] - max(0, plain)
        linked = item.part("ancestralTrait").name if item else ""
        loose = [
            one.name
            for one in actor.of("trait")
            if one.text("category") == "ancestral" or find(self.content.ancestral_traits, one.name)
            if loose_key(one.name) not in (*careers.placed, loose_key(linked))
        ]
        names = [*filter(None, [linked]), *loose][:2]
        careers.placed |= {*map(loose_key, names)}
        traits = [origins.ancestral_trait(additions, name, careers.item(name)) for name in names]
        traits = traits or [origins.no_trait(additions)]
        known = find(self.content.ancestries, item.name) if item else None
        if known and all(modifiers[key] >= known.modifiers.get(key, 0) for key in ATTRIBUTES):
            ancestry = known.name
            more = Counter(
                {str(key): modifiers[key] - known.modifiers.get(key, 0) for key in ATTRIBUTES}
            )
            careers.raise_bonuses(more)
        else:
            typed = item.name if item else "No ancestry"
            ancestry = origins.added_ancestry(
                additions, typed, modifiers, origins.no_trait(additions)
            )
            if known:
                actor.say(
                    f'The bonuses are not a usual {known.name}\'s, and are kept as "{ancestry}".'
                )
        return {
            "ancestry": ancestry,
            "ancestral_trait": traits[0],
            "bloodline_trait": traits[1] if len(traits) > 1 else None,
        }

    def _active(self, kind: str) -> list[Document]:
        for item in self.actor.of(kind):
            if not item.is_set("active", default=True):
                self._in_the_notes(item)
        return [item for item in self.actor.of(kind) if item.is_set("active", default=True)]

    def _in_the_notes(self, item: Document) -> None:
        self._notes.append(f"{item.name} ({item.kind}). {item.rule}".strip())
        item.say(f"the {item.kind} is in the notes, and changes no number.")

    def _flaws(self) -> dict[str, Any]:
        content, placed = self.content, self.careers.placed
        found = (find(content.drawbacks, one.name) for one in self.actor.of("drawback"))
        drawback = next(
            (one.name for one in found if one and loose_key(one.name) not in placed), None
        )
        placed.add(loose_key(drawback or ""))
        facts: dict[str, Any] = {"drawback": drawback, "injuries": []}
        for key, kind, catalog in (
            ("disorders", "disorder", content.disorders),
            ("malignancies", "taint", content.malignancies),
        ):
            facts[key] = [
                known.name
                if (known := find(catalog, item.name))
                else self.additions.ability(f"abilities/{key}", item.name, item.rule)
                for item in self._active(kind)
            ]
        injuries = [row.name for table in content.injuries.values() for row in table.each()]
        for item in self._active("injury"):
            if injury := find_name(injuries, item.name):
                facts["injuries"].append(injury)
            else:
                self._in_the_notes(item)
        return facts

    def _other_abilities(self) -> None:
        """Whatever was dragged onto the sheet becomes a talent that cost nothing."""
        careers = self.careers
        for item in self.actor.of("trait", "talent", "drawback"):
            key = loose_key(item.name)
            held = key in (loose_key(one.name) for one in careers.advances if one.kind == "talent")
            given = item.kind == "talent" and not item.top.raw("flags.zweihander.source")
            unticked = item.kind == "talent" and not given
            if not held and (given or not (unticked or key in careers.placed)):
                careers.buy("talent", careers.talent(item.name))

    def _granted(self, key: str) -> list[Effect]:
        """By the abilities that are ours."""
        abilities = filter(None, map(self.additions.ours, sorted(self.careers.placed)))
        return [effect for one in abilities for effect in one.effects if effect.key == key]

    def _weapon(self, item: Document) -> str:
        content = self.content
        further = sum(effect.amount for effect in self._granted("add distance"))
        bodies = [goods.weapon_body(content, item, yards) for yards in (0, further)]
        known = next(
            filter(None, (goods.known_weapon(content, item.name, b) for b in bodies)), None
        )
        name = known.name if known else goods.added_weapon(self.additions, item, bodies[0])
        self.weapons.setdefault(name, item)
        return name

    def _trapping_name(self, item: Document) -> str:
        plurals = {loose_key(one.plural or f"{one.name}s"): one for one in self.content.trappings}
        known = find(self.content.trappings, item.name) or plurals.get(loose_key(item.name))
        if not known and item.prose("rules.effect"):
            self._notes.append(f"{item.name}: {item.rule}")
        ours = (self.content.weapons, self.content.armor, self.content.shields)
        if item.kind != "trapping" and not any(item.name in one for one in ours):
            item.say("it is not in use, so only its name is carried.")
        return known.name if known else item.name

    def _gear(self) -> dict[str, Any]:
        content, actor = self.content, self.actor
        worn = [one for one in actor.of("armor") if one.is_set("equipped", default=True)]
        shields = [one for one in actor.of("armor") if goods.is_shield(content, one)]
        suits = [one for one in worn if one not in shields]
        suit = max(suits, key=goods.threshold_of, default=None)
        at_hand = [one for one in shields if one.is_set("carried", default=True)]
        shield = max(at_hand, key=lambda one: one in worn, default=None)
        self._armour = goods.threshold_of(suit) if suit else 0
        held: dict[str, Counter[str]] = {
            key: Counter() for key in ("weapons", "trappings", "stowed")
        }
        for item in actor.of("weapon", "armor", "trapping"):
            if item in (suit, shield):
                continue
            quantity = item.number("quantity", default=1, high=MOST_OF_AN_ITEM)
            if not quantity:
                item.say("there are none left.")
            elif not item.is_set("carried", default=True):
                held["stowed"][self._trapping_name(item)] += quantity
            elif item.kind == "weapon":
                held["weapons"][self._weapon(item)] += quantity
            else:
                held["trappings"][self._trapping_name(item)] += quantity
        pennies = goods.pennies_in(content, actor, "currency", "coinage")
        return {
            key: [
                {"name": name, "quantity": actor.within(name, n, 1, MOST_OF_AN_ITEM)}
                for name, n in counts.items()
            ]
            for key, counts in held.items()
        } | {
            "armor": goods.protection(self.additions, suit) if suit else None,
            "shield": goods.protection(self.additions, shield) if shield else None,
            "pennies": actor.within("The purse, in pennies,", pennies, 0, MOST_PENNIES),
        }

    def _learning(self) -> dict[str, Any]:
        actor, additions = self.actor, self.additions
        rituals = [
            known.name
            if (known := find(self.content.rituals, item.name))
            else additions.ability("abilities/rituals", item.name, item.rule)
            for item in actor.of("ritual")
        ]
        granted = [effect.value for effect in self._granted("grant ritual")]
        tongues = [one.name for one in actor.each("languages") if one.name]
        reads = [one.name for one in actor.each("languages") if one.is_set("isLiterate")]
        if reads and "Education" not in (one.name for one in self.careers.advances):
            self._notes.append(f"Reads {listed(reads)}.")
        bought = [study.name for study in self.careers.studies if study.kind == "language"]
        return {
            "spells": [
                *dict.fromkeys(goods.spell_name(additions, one) for one in actor.of("spell"))
            ],
            "rituals": [name for name in dict.fromkeys(rituals) if name not in granted],
            "languages": tongues or bought,
        }

    def _name_the_rest(self) -> None:
        actor, left = self.actor, []
        for item in actor.items:
            if item.kind not in _READ:
                self._in_the_notes(item)
            elif item.kind == "skill" and not find(self.content.skills, item.name):
                left.append(f"the skill {item.name}")
        for label, key in (("Damage", "damageCurrent"), ("Peril", "perilCurrent")):
            step = actor.number(f"stats.secondaryAttributes.{key}", default=figures.UNHURT)
            if step < figures.UNHURT and (step or label == "Peril"):
                left.append(f"{figures.UNHURT - step} down the {label} track")
        for label, *paths in (
            ("Corruption", "alignment.corruption", "corruption"),
            ("Reputation", "stats.reputation", "reputation"),
            ("permanent Order Ranks", "settings.permanentOrderRanks"),
        ):
            if amount := actor.number(*paths, high=9999):
                left.append(f"{amount} {label}")
        if actor.settings.each("isIgnoredPerilLadderValue"):
            left.append("the steps of Peril that are ignored")
        if pronoun := actor.text("details.pronoun"):
            self._notes.append(f"Pronouns: {pronoun}.")
        if not actor.top.text("img").startswith(("icons/", "systems/")) and actor.top.text("img"):
            left.append("the portrait")
        if left:
            actor.say(f"Not carried: {listed(left)}.")

    def _standing(self, has_drawback: bool) -> dict[str, Any]:
        actor, careers, rules = self.actor, self.careers, self.content.rules
        total = actor.number("stats.rewardPoints.total", "rewardPoints.total", high=MOST_PENNIES)
        if total < careers.spent:
            actor.say(
                f"{careers.spent:,} Reward Points are spent of {total:,}, so none are in hand."
            )
        usual_fate = rules.fate_points + (rules.drawback_fate_points if has_drawback else 0)
        track = "stats.secondaryAttributes.damageCurrent"
        return {
            "name": actor.name,
            "arms": zlib.crc32(actor.name.encode()),
            "archetype": careers.archetype,
            "profession": careers.names[-1],
            "careers": careers.names,
            "attributes": self.scores,
            "advances": careers.advances,
            "studies": careers.studies,
            "focuses": careers.focuses,
            "reward_points": max(0, total - careers.spent),
            "fate_change": actor.number("stats.fate", "fate") - usual_fate,
            "slain": not actor.number(track, default=figures.UNHURT),
            "notes": actor.cut("The notes", " ".join(filter(None, self._notes)), LONGEST_TEXT),
        }

    def _with_flags(self, facts: dict[str, Any]) -> Character:
        character = Character.model_validate(facts)
        flagged = self.actor.top.part(f"flags.{figures.OWN_FLAGS}.facts").data
        try:
            return Character.model_validate(
                facts | {key: flagged[key] for key in figures.FLAGGED_FACTS & flagged.keys()}
            )
        except ValidationError:
            self.actor.say("Not carried: the story and arms in its zhprint flag, which is damaged.")
            return character
