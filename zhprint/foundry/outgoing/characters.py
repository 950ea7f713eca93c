"""A character as Foundry's actor. Its Import Data runs no hooks, so the file holds everything."""

import re

from zhprint.core.text import listed
from zhprint.foundry import figures
from zhprint.foundry.outgoing.documents import STATS, Items, Json, actor_document, make_id
from zhprint.foundry.text import in_english, plain_text
from zhprint.zweihander.character import ledger, secondary
from zhprint.zweihander.character.chances import skill_chance, total_chance
from zhprint.zweihander.character.coin import split_coins
from zhprint.zweihander.character.describe import height_text
from zhprint.zweihander.character.grips import dodge_chance, grips, melee_grip, parry_chance
from zhprint.zweihander.character.model import Advance, Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Ability, Profession
from zhprint.zweihander.engine.figures import initiative_dice

_COUNTED = re.compile(r" \((?:already )?counted[^)]*\)")
_LABELS = {attribute.title(): label for label, attribute in figures.BONUSES.items()}
_NO_LINK = {"name": "", "uuid": "", "linkedId": None}


class _Sheet:
    def __init__(self, content: Content, character: Character) -> None:
        self.content, self.pc = content, character
        self.profile = profile_of(content, character)
        self.items = Items(self.profile, self.profile.bonuses)
        self._held = {ability.name: ability for ability in self.profile.abilities}
        self._made: dict[tuple[str, str], Json] = {}
        self.spent = 0
        """As Foundry will add it up."""

    def ability(self, kind: str, ability: Ability, **system: object) -> Json:
        """What two careers both bring is one item."""
        if (kind, ability.name) not in self._made:
            text = self._held.get(ability.name, ability).text
            on_a_test = any(effect.target == "test" for effect in ability.effects)
            if on_a_test or ability.name not in self._held:
                text = _COUNTED.sub("", text)
            self._made[kind, ability.name] = self.items.rule(kind, ability.name, text, **system)
        return self._made[kind, ability.name]

    def link(self, item: Json, source: str, name: str) -> Json:
        item["flags"] = {
            "zweihander": {"source": {"name": source, "label": f"{name} ({source.title()})"}}
        }
        # Ticking a talent whose link has no uuid of its own would delete all three.
        return {"name": item["name"], "uuid": f"Item.{item['_id']}", "linkedId": item["_id"]}

    def ancestry(self) -> None:
        pc, traits = self.pc, self.content.ancestral_traits
        trait = self.ability("trait", traits[pc.ancestral_trait], category="ancestral")
        if pc.bloodline_trait:
            self.ability("trait", traits[pc.bloodline_trait], category="ancestral")
        modifiers = [
            {"key": _LABELS[name.title()], "value": amount}
            for name, amount in self.content.ancestries[pc.ancestry].modifiers.items()
        ]
        system = {
            "ancestralModifiers": {"value": modifiers},
            "ancestralTrait": self.link(trait, "ancestry", pc.ancestry),
        }
        self.items.add("ancestry", pc.ancestry, system)

    def _traits(self, profession: Profession) -> Json:
        content, links = self.content, {}
        for key, kind, catalog, name, system in (
            (
                "professionalTrait",
                "trait",
                content.professional_traits,
                profession.trait,
                {"category": "professional"},
            ),
            (
                "specialTrait",
                "trait",
                content.special_traits,
                profession.special_trait,
                {"category": "special"},
            ),
            ("drawback", "drawback", content.professional_drawbacks, profession.drawback, {}),
        ):
            item = self.ability(kind, catalog[name], **system) if name else None
            links[key] = self.link(item, "profession", profession.name) if item else _NO_LINK
        return links

    def profession(self, tier: int, profession: Profession) -> None:
        content = self.content
        boxes, others = ledger.boxes(content, self.pc, tier)
        lines = [(box.bought or box.offer, bool(box.bought)) for box in boxes]
        lines += [(one, True) for one in others if one.kind in ("skill", "bonus")]
        talents = []
        for advance, bought in (line for line in lines if line[0].kind == "talent"):
            item = self.ability("talent", content.talents[advance.name])
            talents.append(self.link(item, "profession", profession.name) | {"purchased": bought})
        expert = profession.name in content.experts
        system = self._traits(profession) | {
            "description": in_english(profession.advice),
            "tier": figures.TIERS[tier - 1],
            "archetype": self.pc.archetype
            if tier == 1
            else content.archetype_of.get(profession.name, "Expert Profession"),
            "expert": {"value": expert and tier > 1},
            "skillRanks": [
                {"name": one.name, "purchased": bought}
                for one, bought in lines
                if one.kind == "skill"
            ],
            "bonusAdvances": [
                {"name": _LABELS[one.name], "purchased": bought}
                for one, bought in lines
                if one.kind == "bonus"
            ],
            "talents": talents,
        }
        self.items.add("profession", profession.name, system)
        self.spent += figures.ADVANCE_COST * tier * (1 + sum(bought for _, bought in lines))
        for advance in others:
            self._off_the_chart(advance)

    def _off_the_chart(self, advance: Advance) -> None:
        if advance.kind == "talent":
            self.ability("talent", self.content.talents[advance.name])["flags"] = {}
            if advance.cost:
                self._unique("Talent", advance.name, advance.cost)

    def _unique(self, kind: str, name: str, cost: int, skill: str = "") -> None:
        system = {"advanceType": kind, "rewardPointCost": cost, "associatedFocusSkill": skill}
        self.items.add("uniqueAdvance", name, system)
        self.spent += cost

    def studies(self) -> None:
        pc, content = self.pc, self.content
        costs = {study.name: study.cost for study in pc.studies if study.kind == "focus"}
        for focus in pc.focuses:
            skill, _, speciality = focus.partition(": ")
            self._unique("Focus", speciality, costs.get(focus, 0), skill)
        for study in pc.studies:
            if study.name not in pc.focuses:
                self._unique(study.kind.title(), study.name, study.cost)
        self.items.spells(content.spells[name] for name in pc.spells)
        for name in dict.fromkeys((*self.profile.effects.values("grant ritual"), *pc.rituals)):
            self.items.rule("ritual", name, content.rituals[name].text)

    def flaws(self) -> None:
        pc, content = self.pc, self.content
        for name in filter(None, (pc.drawback, *self.profile.effects.values("grant drawback"))):
            self.ability("drawback", content.drawbacks[name])
        for name in pc.disorders:
            self.ability("disorder", content.disorders[name], active=True)
        for name in pc.malignancies:
            self.ability("taint", content.malignancies[name], active=True)
        rows = {
            row.name: (severity, row.text)
            for severity, table in enumerate(content.injuries.values())
            for row in table.each()
        }
        for name in pc.injuries:
            self.items.rule("injury", name, rows[name][1], active=True, severity=rows[name][0])

    def gear(self) -> None:
        pc, content, profile, items = self.pc, self.content, self.profile, self.items
        rebuilt = secondary.rebuilt_weapon(profile)
        for item in pc.weapons:
            for _ in range(item.quantity):
                made = items.weapon(content.weapons[item.name])
                if content.weapons[item.name] is rebuilt:
                    made["system"]["encumbrance"], rebuilt = content.rules.rebuilt_encumbrance, None
        if profile.armor:
            suit = items.protection(profile.armor)
            if profile.effects.has("grant weightless_armor"):
                suit["system"]["encumbrance"] = 0
        if profile.shield:
            items.protection(profile.shield)
        for item in pc.trappings:
            items.trapping(item)
        for item in pc.stowed:
            guard = content.armor.get(item.name) or content.shields.get(item.name)
            weapon = content.weapons.get(item.name)
            if item.name in content.trappings or not (guard or weapon):
                items.trapping(item, carried=False)
                continue
            for _ in range(item.quantity):
                if weapon:
                    items.weapon(weapon, carried=False)
                elif guard:
                    items.protection(guard, carried=False)


def _effects(profile: Profile) -> list[Json]:
    """Foundry applies no trait, so one effect makes up the difference."""
    changes = []
    for key, figure in figures.FIGURES.items():
        plain = figure.base + profile.bonuses[figure.attribute]
        plain += max(0, profile.suit.threshold) if key == "damageThreshold" else 0
        if more := figure.ours(profile) - plain:
            path = f"system.stats.secondaryAttributes.{key}.value"
            changes.append({"key": path, "type": "add", "value": more})
    effect = {"_id": make_id("effect"), "name": "Traits and talents", "type": "base"}
    return [effect | {"system": {"changes": changes}, "_stats": STATS}] if changes else []


def _other_chances(profile: Profile) -> str:
    """Those that differ from the attribute and ranks, which is all that Foundry counts."""
    found = []
    for name in profile.content.skills.names:
        plain = profile.attributes[figures.tested_attribute(profile, name)]
        plain += profile.ranks.get(name, 0) * figures.rank_value(profile, name)
        if (ours := skill_chance(profile, name).total()) != total_chance(plain):
            found.append(f"{name} {ours}")
    return listed(found)


def _stats(sheet: _Sheet) -> Json:
    pc, profile = sheet.pc, sheet.profile
    parry, dodge = parry_chance(profile, melee_grip(grips(profile))), dodge_chance(profile)
    return {
        "primaryAttributes": {name: {"value": pc.attributes[name]} for name in ATTRIBUTES},
        "secondaryAttributes": {
            "damageCurrent": {"value": 0 if pc.slain else figures.UNHURT},
            "perilCurrent": {"value": figures.UNHURT},
            "parry": {"associatedSkill": parry.skill.name},
            "dodge": {"associatedSkill": dodge.skill.name if dodge else "Coordination"},
        },
        "fate": profile.fate_points,
        "rewardPoints": {
            "total": sheet.spent + pc.reward_points,
            "spent": sheet.spent,
            "current": pc.reward_points,
        },
    }


def _details(pc: Character) -> Json:
    return {
        "sex": pc.sex,
        "age": pc.age,
        "height": height_text(pc.height_inches),
        "weight": f"{pc.weight_pounds} lb",
        "buildType": pc.build,
        "hairColor": pc.hair,
        "eyeColor": pc.eyes,
        "complexion": pc.complexion,
        "distinguishingMarks": "; ".join(pc.marks),
        "socialClass": pc.social_class,
        "upbringing": pc.upbringing,
        "seasonOfBirth": pc.season,
        "dooming": pc.dooming,
    }


def character_actor(content: Content, party: Party, pc: Character) -> Json:
    sheet = _Sheet(content, pc)
    profile = sheet.profile
    sheet.ancestry()
    for tier, profession in enumerate(ledger.professions_of(content, pc), 1):
        sheet.profession(tier, profession)
    sheet.studies()
    sheet.flaws()
    sheet.gear()
    for skill in content.skills:
        attribute = figures.tested_attribute(profile, skill.name)
        sheet.items.skill(skill, attribute, figures.rank_value(profile, skill.name))
    description = in_english(
        pc.opening,
        *pc.story,
        ("Never without", pc.iconic_trapping),
        *party.ties_of(pc),
        ("With traits counted", _other_chances(profile)),
    )
    reads = "Education" in profile.ranks
    dice = initiative_dice(profile)
    system = {
        "stats": _stats(sheet),
        "details": _details(pc),
        "alignment": {
            "corruption": 0,
            "order": {"name": pc.order_alignment, "rank": pc.order_ranks},
            "chaos": {"name": pc.chaos_alignment, "rank": pc.chaos_ranks},
        },
        "currency": split_coins(content.rules, pc.pennies),
        "languages": [{"name": name, "isLiterate": reads} for name in pc.languages],
        "settings": {
            "isMagickUser": bool(pc.spells or pc.rituals or profile.effects.has("grant ritual")),
            "permanentChaosRanks": max(0, profile.chaos_ranks - pc.chaos_ranks),
            "initiativeOverride": dice if dice > 1 else 0,
            "apModifier": profile.effects.total("add action_points"),
        },
        "description": description,
        "notes": in_english(pc.notes),
    }
    own = {
        "facts": pc.model_dump(mode="json", include=set(figures.FLAGGED_FACTS)),
        "party": party.seed,
        "ties": [tie.model_dump(mode="json") for tie in party.ties if pc.id in tie.between],
        "description": plain_text(description["@en"]),
    }
    flags = {figures.OWN_FLAGS: own}
    return actor_document(
        pc.name, "character", system, sheet.items, effects=_effects(profile), flags=flags
    )
