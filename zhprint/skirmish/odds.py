"""Exact odds for a Skirmish, on the project's own dice."""

from collections import defaultdict
from functools import cache

from zhprint.skirmish.engine import many_quirks, pool_after
from zhprint.skirmish.library import Rules

_NEGLIGIBLE = 1e-9


@cache
def totals(faces: tuple[int, ...], dice: int) -> dict[int, float]:
    """The chance of each total on that many dice."""
    chances = {0: 1.0}
    for _ in range(dice):
        before, chances = chances, defaultdict(float)
        for total, chance in before.items():
            for face in faces:
                chances[total + face] += chance / len(faces)
    return dict(chances)


def still_going(rules: Rules, characters: int, challenge: int, burns: bool) -> list[float]:
    """The chance that there is a first exchange, a second, and so on."""
    left, chances = {challenge: 1.0}, list[float]()
    while (alive := sum(left.values())) > _NEGLIGIBLE:
        paid = len(chances) if burns else 0
        dice = sum(pool_after(rules, len(range(n, paid, characters))) for n in range(characters))
        chances.append(alive)
        before, left = left, defaultdict(float)
        for amount, chance in before.items():
            for effort, share in totals(rules.effort, dice).items():
                if effort < amount:
                    left[amount - effort] += chance * share
    return chances


def expected_exchanges(rules: Rules, characters: int, challenge: int, burns: bool = False) -> float:
    return sum(still_going(rules, characters, challenge, burns))


def complication_chance(rules: Rules, characters: int) -> float:
    """On one roll of full pools."""
    quirks = totals(rules.quirks, characters * rules.pool)
    return sum(chance for n, chance in quirks.items() if n >= many_quirks(rules, characters))
