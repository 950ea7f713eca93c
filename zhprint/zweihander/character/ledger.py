"""What a character's Reward Points have bought: each career's chart, and what is left on it."""

from typing import NamedTuple

from zhprint.zweihander.character.model import Advance, Character, chart
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Profession
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.content.spells import Spell


class Box(NamedTuple):
    """One line of a chart."""

    offer: Advance
    bought: Advance | None


def advance_price(rules: Rules, tier: int) -> int:
    return rules.advance_cost * tier


def spell_price(rules: Rules, spell: Spell) -> int:
    return rules.spell_cost * (1 + list(rules.principles).index(spell.principle))


def paid(rules: Rules, offer: Advance, tier: int, instead_of: str = "") -> Advance:
    """An offer as the ledger records it."""
    cost = advance_price(rules, tier)
    return offer.model_copy(update={"tier": tier, "cost": cost, "instead_of": instead_of})


def professions_of(content: Content, character: Character) -> list[Profession]:
    return [content.all_professions[name] for name in character.path]


def boxes(content: Content, character: Character, tier: int) -> tuple[list[Box], list[Advance]]:
    """That tier's chart without its trait, and what was bought in the tier but is not on it."""
    profession = content.all_professions[character.path[tier - 1]]
    unplaced: dict[tuple[str, str], list[Advance]] = {}
    for advance in character.advances:
        if (advance.tier or 1) == tier and advance.offer != ("trait", profession.trait):
            unplaced.setdefault(advance.offer, []).append(advance)
    filled = []
    for offer in chart(profession):
        waiting = unplaced.get(offer.offer)
        filled.append(Box(offer, waiting.pop() if waiting else None))
    return filled, [advance for waiting in unplaced.values() for advance in waiting]


def unbought(content: Content, character: Character) -> list[Advance]:
    """What is left on the latest chart. A skill that already has every rank is not."""
    ranks, most = character.bought("skill"), content.rules.most_ranks
    return [
        box.offer
        for box in boxes(content, character, character.tier)[0]
        if not box.bought
        and not (box.offer.kind == "skill" and ranks.count(box.offer.name) >= most)
    ]


def points_spent(rules: Rules, character: Character) -> int:
    costs = (
        advance_price(rules, one.tier or 1) if one.cost is None else one.cost
        for one in character.advances
    )
    return sum(costs) + sum(study.cost for study in character.studies)


def points_earned(rules: Rules, character: Character) -> int:
    return points_spent(rules, character) + character.reward_points
