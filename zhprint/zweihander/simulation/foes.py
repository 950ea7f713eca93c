"""Foes made ready for the engine."""

from dataclasses import replace
from functools import cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.core.text import in_words, listed, sentence, with_article
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.foes import Foe, Guise
from zhprint.zweihander.content.gear import Item, Weapon
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.tactics import Sensible

Grade = Literal["Worn", "", "Hardened", "Formidable", "Infamous"]
"""A trait that makes any foe weaker or stronger than usual."""
GRADES: tuple[Grade, ...] = get_args(Grade)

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
    count: Annotated[int, Field(ge=1, le=50)] = 1
    grade: Grade = ""
    guise: Guise | None = None

    def stats(self, content: Content) -> Stats:
        weapon = self.guise.weapon if self.guise else ""
        return foe_stats(content, content.foes[self.foe].name, self.grade, weapon)


def usual_grade(tier: int, written_for: int = 1) -> Grade:
    """A grade up for each tier that a party has beyond the one that the foe was written for."""
    return GRADES[GRADES.index("") + max(0, tier - written_for)]


def grades_for(tier: int) -> tuple[Grade, ...]:
    """Those that a party may meet, weakest first. Only veterans meet the greatest."""
    return GRADES if tier > 1 else GRADES[: GRADES.index("Hardened") + 1]


def group_text(content: Content, group: FoeGroup, graded: bool = True) -> str:
    """Such as "a Wolf" or "three Hardened Wolves"."""
    foe = content.foes[group.foe]
    if group.guise and not group.guise.plural:
        return group.guise.name
    called, grade = group.guise or foe, group.grade if graded and not group.guise else ""
    name = f"{grade} {called.name if group.count == 1 else called.plural}".strip()
    return with_article(name) if group.count == 1 else f"{in_words(group.count)} {name}"


def groups_text(content: Content, groups: tuple[FoeGroup, ...]) -> str:
    return listed(group_text(content, group) for group in groups)


@cache
def foe_stats(content: Content, name: str, grade: Grade = "", weapon: str = "") -> Stats:
    """`weapon` renames its best melee weapon, and takes away the rest."""
    if weapon:
        usual = foe_stats(content, name, grade)
        held = (usual.melee or [usual.fists])[0].weapon.model_copy(update={"name": weapon})
        traits = [
            t for t in usual.profile.abilities if not any("ranged" in e.when for e in t.effects)
        ]
        return Stats(
            replace(usual.profile, weapons=(), natural_weapons=(held,), abilities=tuple(traits))
        )
    return stats_of(content, content.foes[name], grade)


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
    return Sensible(foe.targets, foe.cunning, foe.stunt, foe.breaks_at, foe.routs, foe.breaks)


def muster(content: Content, groups: tuple[FoeGroup, ...]) -> list[Actor]:
    """A fresh actor for each foe, numbered where there are several."""
    actors = []
    for group in groups:
        foe = content.foes[group.foe]
        stats, tactics = group.stats(content), foe_tactics(foe)
        name = sentence((group.guise or foe).name)
        names = [f"{name} {n + 1}" for n in range(group.count)] if group.count > 1 else [name]
        actors += [Actor(stats, tactics, npc=True, name=name) for name in names]
    return actors
