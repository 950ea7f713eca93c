"""Exact odds for the horror game."""

from fractions import Fraction

from zhprint.horror.shapes import Rules


def chance(rules: Rules, number: int) -> Fraction:
    return Fraction(min(rules.die, max(0, number)), rules.die)


def blow_injures(rules: Rules, fighting: int, constitution: int) -> Fraction:
    return chance(rules, fighting) * (1 - chance(rules, constitution))


def hold_costs(rules: Rules, willpower: int) -> Fraction:
    """The Sanity lost, on average."""
    held = chance(rules, willpower)
    return held * rules.hold_loss_resisted + (1 - held) * rules.hold_loss


def driven_off(rules: Rules, nerve: int, rounds: int) -> Fraction:
    """The chance of being terrified, and then running within that many rounds."""
    holds = chance(rules, nerve)
    return (1 - holds) * (1 - holds**rounds)
