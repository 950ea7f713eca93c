"""Characters to hand to a latecomer, or to a player whose own has died."""

from statistics import median_low

from zhprint.core.dice import Dice
from zhprint.zweihander.advancement.veterans import make_one
from zhprint.zweihander.character.ledger import points_earned
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.content.library import Content


def spares_for(content: Content, seed: str, party: Party) -> tuple[Character, ...]:
    """As experienced as the party's middle member, and unlike any of them."""
    rules, everyone = content.rules, list(party.characters)
    points = median_low(points_earned(rules, member) for member in everyone)
    pins = [("rp", str(points))] if points > rules.reward_points else []
    for place in range(content.adventure_rules.spares):
        spare = make_one(content, Dice(seed, "spare", place), party.options, pins, everyone)
        everyone.append(spare.model_copy(update={"id": max(one.id for one in everyone) + 1}))
    return tuple(everyone[len(party.characters) :])
