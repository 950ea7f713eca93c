"""Foes made ready for the engine."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.core.text import in_words, listed, sentence, with_article
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.foes import Foe, Guise
from zhprint.zweihander.content.gear import Item, Weapon
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.retreat import BADLY_HURT
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.tactics import Sensible

Grade = Literal["Worn", "", "Hardened", "Formidable", "Infamous"]
"""A trait that makes any foe weaker or stronger than usual."""
GRADES: tuple[Grade, ...] = get_args(Grade)

MOST_FOES = 50
_THROWN_WEAPONS = 3
_NATURES = {
    "person": WHEN["foe_humanoid"],
    "mutant": WHEN["foe_humanoid"] | WHEN["foe_mutant"],
    "beast": WHEN["foe_beast"],
    "undead": WHEN["foe_supernatural"],
    "horror": WHEN["foe_supernatural"] | WHEN["foe_horror"],
}


class FoeGroup(Model):
    """Some number of one foe."""

    foe: str
    count: Annotated[int, Field(ge=1, le=MOST_FOES)] = 1
    grade: Grade = ""
    guise: Guise | None = None
    npc: Foe | None = None
    character: Character | None = None
    """Either is somebody from another save, who is in no list of foes."""

    @property
    def is_somebody(self) -> bool:
        return bool(self.npc or self.character or (self.guise and not self.guise.plural))

    def entry(self, content: Content) -> Foe:
        """What it looks like, and how it behaves."""
        if self.character:
            return _as_foe(self.character)
        return self.npc or content.foes[self.foe]

    def stats(self, content: Content) -> Stats:
        if self.character:
            return character_stats(content, self.character, self.grade)
        weapon = self.guise.weapon if self.guise else ""
        return _armed(content, self.entry(content), self.grade, weapon)


Lineup = tuple[FoeGroup, ...]


def _as_foe(character: Character) -> Foe:
    """Only for its tactics, which are the party's own. Their numbers come from their sheet."""
    return Foe.model_construct(
        name=character.name,
        plural=character.name,
        kind="person",
        look=f"{character.ancestry} {character.profession}.",
        attributes=tuple(character.attributes.values()),
        spells=character.spells,
        traits=(),
        targets="weakest",
        cunning=True,
        breaks_at=BADLY_HURT,
        breaks="yields",
        breaking="lowers the weapon and asks for terms",
    )


def character_stats(content: Content, character: Character, grade: Grade = "") -> Stats:
    """The same object for the same sheet, since much of a fight's arithmetic is kept by it."""
    return _sheet_stats(content, character.model_dump_json(exclude={"portrait"}), grade)


@lru_cache(maxsize=128)
def _sheet_stats(content: Content, sheet: str, grade: Grade) -> Stats:
    profile = profile_of(content, Character.model_validate_json(sheet))
    if grade:
        profile = replace(profile, abilities=(*profile.abilities, content.foe_traits[grade]))
    return Stats(profile)


def head_count(groups: Lineup) -> int:
    return sum(group.count for group in groups)


def merged(groups: Lineup) -> Lineup:
    """Like foes as one group."""
    ones = [group.model_copy(update={"count": 1}) for group in groups]
    totals = [
        sum(group.count for group, other in zip(groups, ones, strict=True) if other == one)
        for one in ones
    ]
    return tuple(
        one.model_copy(update={"count": total})
        for place, (one, total) in enumerate(zip(ones, totals, strict=True))
        if one not in ones[:place]
    )


def usual_grade(tier: int, written_for: int = 1) -> Grade:
    """A grade up for each tier that a party has beyond the one that the foe was written for."""
    return GRADES[GRADES.index("") + max(0, tier - written_for)]


def grades_for(tier: int) -> tuple[Grade, ...]:
    """Those that a party may meet, weakest first. Only veterans meet the greatest."""
    return GRADES if tier > 1 else GRADES[: GRADES.index("Hardened") + 1]


def group_text(content: Content, group: FoeGroup, graded: bool = True) -> str:
    """Such as "a Wolf" or "three Hardened Wolves"."""
    foe = group.entry(content)
    if group.npc or group.character:
        name = f"{foe.name} ({group.grade})" if group.grade and graded else foe.name
        return name if group.count == 1 else f"{name} ×{group.count}"
    if group.guise and not group.guise.plural:
        return group.guise.name
    called, grade = group.guise or foe, group.grade if graded and not group.guise else ""
    name = f"{grade} {called.name if group.count == 1 else called.plural}".strip()
    return with_article(name) if group.count == 1 else f"{in_words(group.count)} {name}"


def groups_text(content: Content, groups: Lineup) -> str:
    return listed(group_text(content, group) for group in merged(groups))


def foe_stats(content: Content, name: str, grade: Grade = "", weapon: str = "") -> Stats:
    """`weapon` renames its best melee weapon, and takes away the rest."""
    return _armed(content, content.foes[name], grade, weapon)


@cache
def _armed(content: Content, foe: Foe, grade: Grade, weapon: str) -> Stats:
    if weapon:
        usual = _armed(content, foe, grade, "")
        held = (usual.melee or [usual.fists])[0].weapon.model_copy(update={"name": weapon})
        traits = [
            t for t in usual.profile.abilities if not any("ranged" in e.when for e in t.effects)
        ]
        return Stats(
            replace(usual.profile, weapons=(), natural_weapons=(held,), abilities=tuple(traits))
        )
    return stats_of(content, foe, grade)


def stats_of(content: Content, foe: Foe, grade: Grade = "") -> Stats:
    """Of any foe, whether or not the content lists it."""
    scores = dict(zip(ATTRIBUTES, foe.attributes, strict=True))
    arms = [content.weapons[weapon] for weapon in foe.weapons]
    profile = Profile(
        content=content,
        name=foe.name,
        attributes=scores,
        bonuses={key: score // 10 + foe.bonuses.get(key, 0) for key, score in scores.items()},
        ranks={content.skills[skill].name: ranks for skill, ranks in foe.skills.items()},
        abilities=tuple(content.foe_traits[trait] for trait in (*foe.traits, grade) if trait),
        weapons=tuple(
            Item(
                name=arm.name,
                quantity=_THROWN_WEAPONS
                if "Throwing" in arm.qualities and not arm.ammunition
                else 1,
            )
            for arm in arms
        ),
        natural_weapons=tuple(
            Weapon(
                skill="Simple Ranged" if a.distance else "Simple Melee",
                load=int(bool(a.distance)),
                **dict(a),
            )
            for a in foe.attacks
        ),
        armor=content.armor[foe.armor] if foe.armor else None,
        shield=content.shields[foe.shield] if foe.shield else None,
        spells=tuple(content.spells[spell].name for spell in foe.spells),
        ancestry=content.rules.default_ancestry if foe.kind == "person" else "",
        nature=_NATURES[foe.kind],
    )
    return Stats(profile)


def foe_tactics(foe: Foe) -> Sensible:
    return Sensible(
        foe.targets,
        foe.cunning,
        foe.stunt,
        foe.breaks_at,
        foe.routs,
        foe.breaks,
        routs_by_kind=True,
    )


def roll_call(content: Content, groups: Lineup) -> list[tuple[str, Stats, Sensible]]:
    """Each foe's name, numbers and tactics. Those who share a name are numbered through."""
    names = [sentence((group.guise or group.entry(content)).name) for group in groups]
    everyone = Counter[str]()
    for name, group in zip(names, groups, strict=True):
        everyone[name] += group.count
    called, roll = Counter[str](), []
    for name, group in zip(names, groups, strict=True):
        stats, tactics = group.stats(content), foe_tactics(group.entry(content))
        for _ in range(group.count):
            called[name] += 1
            roll.append((f"{name} {called[name]}" if everyone[name] > 1 else name, stats, tactics))
    return roll


def muster(content: Content, groups: Lineup) -> list[Actor]:
    """A fresh actor for each foe."""
    return [
        Actor(stats, tactics, npc=True, name=name)
        for name, stats, tactics in roll_call(content, groups)
    ]
