"""Exact odds, by counting every roll."""

from collections import Counter
from fractions import Fraction
from functools import cache

from zhprint.core.errors import require_between
from zhprint.zweihander.character.chances import total_chance
from zhprint.zweihander.character.secondary import steps_for
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.engine.hits import MOST_FURY_DICE
from zhprint.zweihander.engine.rolls import Outcome, read_roll, with_tens

_MOST_POINTS = 100


def outcome_odds(
    rules: Rules, chance: int, flip: int = 0, assist: bool = False
) -> dict[Outcome, Fraction]:
    """`chance` is the Total Chance of Success. `flip` is 1 to succeed and -1 to fail."""
    chance = total_chance(chance)

    def read(roll: int) -> Outcome:
        return read_roll(roll, chance, flip, rules.equal_succeeds)[0]

    counts = Counter(
        max(read(roll), read(with_tens(roll, tens))) if assist else read(roll)
        for roll in range(1, 101)
        for tens in range(10 if assist else 1)
    )
    return {outcome: Fraction(counts[outcome], counts.total()) for outcome in reversed(Outcome)}


def success_odds(rules: Rules, chance: int, flip: int = 0, assist: bool = False) -> float:
    odds = outcome_odds(rules, chance, flip, assist)
    return float(odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL_SUCCESS])


def damage_odds(
    rules: Rules, bonus: int, threshold: int, fury: int = 1, explodes_on: tuple[int, ...] = ()
) -> list[Fraction]:
    """The chance of each number of steps, from none to Slain."""
    require_between("The damage bonus", bonus, 0, _MOST_POINTS)
    require_between("The threshold", threshold, 0, _MOST_POINTS)
    require_between("The number of Fury Dice", fury, 0, MOST_FURY_DICE)
    die, last = rules.fury_die, len(rules.damage_steps)
    exploding = {die, *(require_between("An exploding face", f, 1, die) for f in explodes_on)}

    @cache
    def from_here(total: int, dice: int) -> tuple[Fraction, ...]:
        # Past the last band more dice change nothing, so the explosions need not go on for ever.
        steps = steps_for(rules, total, threshold)
        if not dice or steps == last:
            return tuple(Fraction(band == steps) for band in range(last + 1))
        ways = [
            from_here(total + face, dice - (face not in exploding)) for face in range(1, die + 1)
        ]
        return tuple(sum(filter(None, band), Fraction()) / die for band in zip(*ways, strict=True))

    return list(from_here(bonus, fury))


def harm_odds(rules: Rules, bonus: int, threshold: int, steps: int) -> Fraction:
    """The chance that a blow with one Fury Die deals at least so many steps."""
    return sum(damage_odds(rules, bonus, threshold)[steps:], Fraction())


def chaos_odds(rules: Rules, dice: int) -> Fraction:
    """The chance that any of so many Chaos Dice shows its top face."""
    return 1 - Fraction(rules.chaos_die - 1, rules.chaos_die) ** dice
