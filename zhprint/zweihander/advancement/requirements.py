"""Which profession can follow which."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from zhprint.core.text import counted, listed
from zhprint.zweihander.character.ledger import advance_price, unbought
from zhprint.zweihander.character.model import MOST_CAREERS, Character
from zhprint.zweihander.character.profile import fate_points
from zhprint.zweihander.content.careers import Expert
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Profession


class Calling(NamedTuple):
    """What some careers have to do with Magick."""

    kind: str = ""
    """Arcane or divine, in small letters."""
    tradition: str = ""
    mastery: bool = False


@lru_cache(maxsize=4096)
def calling(content: Content, careers: tuple[str, ...]) -> Calling:
    effects = {
        effect.key: effect.value
        for name in careers
        for ability in content.professional_abilities(content.all_professions[name])
        for effect in ability.effects
    }
    tradition = effects.get("grant tradition", "")
    kind = content.traditions[tradition].kind if tradition else effects.get("grant spells", "")
    return Calling(kind, tradition, "grant mastery" in effects)


def _barred(content: Content, careers: tuple[str, ...], profession: Profession) -> str:
    """What no Reward Points can mend."""
    held, offered = calling(content, careers), calling(content, (profession.name,))
    if profession.name in careers:
        return "a profession is held only once"
    if len(careers) >= MOST_CAREERS:
        return "nobody has a fourth career"
    needed = profession.requires.special_trait if isinstance(profession, Expert) else ""
    kind = offered.kind or next((k for k in ("arcane", "divine") if k in needed.lower()), "")
    if held.kind and kind and held.kind != kind:
        return "Arcane and Divine Magick exclude each other"
    if held.tradition and offered.tradition:
        return f"a caster follows one tradition for life, and theirs is {held.tradition}"
    return ""


def _unmet(
    content: Content, careers: tuple[str, ...], ranks: Mapping[str, int], expert: Expert
) -> Iterator[str]:
    for skill, needed in expert.requires.ranks.items():
        if (held := ranks.get(skill, 0)) < needed:
            yield f"{counted(needed, 'rank')} of {skill} (they have {held or 'none'})"
    trait = expert.requires.special_trait
    if trait and all(content.all_professions[name].special_trait != trait for name in careers):
        yield f"{trait}, from an earlier profession"
    if calling(content, (expert.name,)).mastery and not calling(content, careers).tradition:
        yield "a tradition, from an earlier expert profession"


def why_not_after(content: Content, careers: tuple[str, ...], profession: Profession) -> str:
    """Why it cannot follow these careers once their charts are full, or nothing if it can."""
    if why := _barred(content, careers, profession):
        return why
    if not isinstance(profession, Expert):
        return ""
    ranks = Counter(skill for name in careers for skill in content.all_professions[name].skills)
    unmet = list(_unmet(content, careers, ranks, profession))
    return f"it needs {listed(unmet)}" if unmet else ""


@lru_cache(maxsize=4096)
def can_follow(content: Content, careers: tuple[str, ...]) -> Sequence[Profession]:
    return [p for p in content.all_professions if not why_not_after(content, careers, p)]


def why_not_now(content: Content, character: Character, profession: Profession) -> str:
    """Everything that keeps them from entering it today, or nothing."""
    if why := _barred(content, character.path, profession):
        return why
    lacks: list[str] = []
    left = unbought(content, character)
    if isinstance(profession, Expert):
        # What the chart still offers is asked for below, so it is not asked for twice.
        ranks = Counter(character.bought("skill") + [a.name for a in left if a.kind == "skill"])
        lacks += _unmet(content, character.path, ranks, profession)
        if fate_points(content.rules, character) < profession.requires.fate_points:
            lacks.append(f"{counted(profession.requires.fate_points, 'Fate Point')} to give up")
    price = advance_price(content.rules, character.tier + 1)
    if left:
        cost = len(left) * advance_price(content.rules, character.tier)
        lacks.append(
            f"the last {counted(len(left), 'advance')} of the {character.profession} chart "
            f"({cost:,} Reward Points, and then {price:,} to enter)"
        )
    elif character.reward_points < price:
        lacks.append(f"{price:,} Reward Points (they have {character.reward_points:,})")
    return f"it needs {listed(lacks)}" if lacks else ""
