"""What is different about a character, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from zhprint.core.text import counted, listed
from zhprint.zweihander.advancement.entering import SET_ON_ENTRY
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.character.describe import advance_text, item_text
from zhprint.zweihander.character.ledger import points_earned, points_spent, unbought
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content

_NAMED = {
    "spells": ("Learns", "Forgets"),
    "rituals": ("Learns the ritual", "Forgets the ritual"),
    "focuses": ("Gains the Focus", "Loses the Focus"),
    "languages": ("Learns to speak", "Forgets how to speak"),
    "injuries": ("Is injured:", "Has healed:"),
    "disorders": ("Gains the Disorder", "Is free of"),
    "malignancies": ("Gains the Malignancy", "Is free of"),
}
LEDGER_FIELDS = {"advances", "studies", "careers", "reward_points", *_NAMED}
"""Those that `ledger_changes` speaks of."""


def _tallied(names: Iterable[str]) -> str:
    return listed(name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items())


def _goods(character: Character) -> Counter[str]:
    worn = (Item(name=name) for name in (character.armor, character.shield) if name)
    items = (*character.weapons, *character.trappings, *character.stowed, *worn)
    return Counter(item.name for item in items for _ in range(item.quantity))


def gear_changes(content: Content, before: Character, after: Character) -> Iterator[str]:
    old, new = _goods(before), _goods(after)
    for verb, goods in (("Gains", new - old), ("Loses", old - new)):
        if goods:
            items = (item_text(content, Item(name=name, quantity=n)) for name, n in goods.items())
            yield f"{verb} {listed(items)}."
    if before.pennies != after.pennies:
        was, now = (coin_text(content.rules, one.pennies) for one in (before, after))
        yield f"Purse: {now}, from {was}."


def ledger_changes(content: Content, before: Character, after: Character) -> Iterator[str]:
    rules = content.rules
    if earned := points_earned(rules, after) - points_earned(rules, before):
        yield f"Reward Points earned: {earned:+,}, to {points_earned(rules, after):,}."
    if left := [name for name in before.path if name not in after.path]:
        yield f"Is no longer {listed(left)}."
    old, new = (
        Counter((a.tier, a.kind, advance_text(a)) for a in one.advances) for one in (before, after)
    )
    if dropped := [
        name
        for tier, kind, name in (old - new).elements()
        if before.path[(tier or 1) - 1] not in left
    ]:
        yield f"Gives up {_tallied(dropped)}."
    for tier, profession in enumerate(after.path, 1):
        bought = [
            name for at, kind, name in (new - old).elements() if at == tier and kind != "trait"
        ]
        if profession not in before.path:
            gained = content.professional_abilities(content.all_professions[profession])
            names = listed(ability.name for ability in gained)
            yield f"Enters the {profession} profession ({rules.tiers[tier - 1]} tier): {names}."
        if bought:
            yield f"Buys {_tallied(bought)}."
    for key, (gains, loses) in _NAMED.items():
        had, has = getattr(before, key), getattr(after, key)
        for verb, which in (
            (gains, [n for n in has if n not in had]),
            (loses, [n for n in had if n not in has]),
        ):
            if which:
                yield f"{verb} {listed(which)}."


def _figures(profile: Profile) -> dict[str, Any]:
    return {
        **{name.title(): score for name, score in profile.attributes.items()},
        "Damage Threshold": secondary.damage_threshold(profile),
        "Peril Threshold": secondary.peril_threshold(profile),
        "Initiative": secondary.initiative(profile),
        "Movement": secondary.movement(profile),
        "Overage": secondary.overage(profile),
        "Fate Points": profile.fate_points,
        "Order Ranks": profile.order_ranks,
        "Chaos Ranks": profile.chaos_ranks,
    }


def changes(content: Content, before: Character, after: Character) -> list[str]:
    lines = [*ledger_changes(content, before, after), *gear_changes(content, before, after)]
    old, new = (_figures(profile_of(content, one)) for one in (before, after))
    old |= {key.replace("_", " ").title(): getattr(before, key) for key in SET_ON_ENTRY}
    new |= {key.replace("_", " ").title(): getattr(after, key) for key in SET_ON_ENTRY}
    if moved := [f"{name} {old[name]} to {new[name]}" for name in new if old[name] != new[name]]:
        lines.append(f"{'; '.join(moved)}.")
    if before.iconic_trapping and not after.iconic_trapping:
        lines.append("Loses the iconic trapping.")
    if after.slain:
        lines.append("Is Slain.")
    return lines


def standing(content: Content, character: Character) -> str:
    """Their points, and how far through the chart they are."""
    left = len(unbought(content, character))
    chart = f"{counted(left, 'advance')} left on the {character.profession} chart"
    if not left:
        chart = f"the {character.profession} chart is full"
    spent = points_spent(content.rules, character)
    return (
        f"{counted(character.reward_points, 'Reward Point')} in hand and {spent:,} spent; {chart}."
    )
