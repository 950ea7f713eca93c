"""Knacks: what a career can do only with the right thing in hand."""

from collections.abc import Sequence

from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.effects import WHEN, Effect, circumstances
from zhprint.zweihander.content.library import Content

_IN_HAND = circumstances("melee", "ranged", "fast", "finesse", "gunpowder", "shield")


def knacks_of(content: Content, character: Character) -> list[Effect]:
    """The latest career's first."""
    return [
        effect
        for name in reversed(character.path)
        for ability in content.professional_abilities(content.all_professions[name])
        for effect in ability.effects
        if any(either & _IN_HAND for either in effect.needs)
    ]


def wants_a_shield(knacks: Sequence[Effect]) -> bool:
    return any(WHEN["shield"] in knack.needs for knack in knacks)


def wants_a_shot(knacks: Sequence[Effect]) -> bool:
    shooting = {WHEN["ranged"], WHEN["gunpowder"]}
    return any(shooting & {*knack.needs} and not wants_a_shield([knack]) for knack in knacks)


def knacks_served(held: Grip, knacks: Sequence[Effect]) -> tuple[bool, ...]:
    """Which of the knacks it allows. One that needs a shield needs a hand left for it."""
    return tuple(
        held.weapon.hands != "two" and not held.weapon.ranged
        if wants_a_shield([knack])
        else knack.holds(held.when | ~_IN_HAND)
        for knack in knacks
    )
