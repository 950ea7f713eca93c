"""The ways that are one hero's own."""

from typing import NamedTuple

from zhprint.core.text import with_article
from zhprint.zweihander.adventure.solo.hero import Hero
from zhprint.zweihander.content.adventures.passages import Choice, Way, Whose


class Fit(NamedTuple):
    choice: Choice
    label: str = ""
    """Why it is theirs."""
    kind: str = ""
    name: str = ""
    """Of the profession, skill, spell or whatever else made it so."""


def _what_they_have(hero: Hero) -> dict[str, list[str]]:
    pc = hero.character
    gear = [item.name for item in (*pc.trappings, *pc.weapons)]
    return {
        "archetype": [pc.archetype],
        "profession": list(reversed(pc.path)),
        "ancestry": [pc.ancestry],
        "social_class": [pc.social_class],
        "ability": [ability.name for ability in hero.profile.abilities],
        "knack": [ability.name for ability in hero.profile.abilities],
        "skill": hero.best_skills,
        "carries": [*gear, *filter(None, (pc.armor, pc.shield))],
        "spell": list(hero.profile.spells),
    }


def _label(hero: Hero, kind: str, name: str) -> str:
    return {
        "archetype": f"As {with_article(hero.character.path[0])}",
        "profession": f"As {with_article(name)}",
        "ancestry": f"As {with_article(name)}",
        "social_class": "Being lowborn" if name == "Lowborn" else f"As {with_article(name)}",
        "ability": f"With {name}",
        "knack": f"With {name}",
        "skill": f"With your {name}",
        "carries": f"With your {name}",
        "spell": "By magick",
    }[kind]


def is_for_anyone(choice: Choice) -> bool:
    return not any(getattr(choice, kind) for kind in Whose.model_fields)


def _fit(hero: Hero, choice: Choice) -> Fit | None:
    if is_for_anyone(choice):
        return Fit(choice)
    for kind, had in _what_they_have(hero).items():
        wanted = getattr(choice, kind)
        if kind == "knack":
            wanted = [talent for knack in wanted for talent in hero.rules.knacks[knack]]
        for name in had:
            if name in wanted:
                return Fit(choice, _label(hero, kind, name), kind, name)
    return None


def fitted(hero: Hero, way: Way) -> Fit | None:
    """The way as this hero has it, if they do. Of its forms, the first that fits is taken, but
    of those for a skill, the one that they are best at."""
    fits = [fit for choice in way.own or (way,) if (fit := _fit(hero, choice))]
    if fits and fits[0].kind == "skill":
        skilled = (fit for fit in fits if fit.kind == "skill")
        return min(skilled, key=lambda fit: hero.best_skills.index(fit.name))
    return fits[0] if fits else None
