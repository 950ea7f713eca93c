"""Exact chances."""

from collections.abc import Sequence
from fractions import Fraction

from zhprint.core.catalog import match_name
from zhprint.core.errors import require_between
from zhprint.operations.session import Session, operation
from zhprint.zweihander.engine.odds import damage_odds, outcome_odds

_FLIPS = {"succeed": 1, "fail": -1}
_STEPS = ("none", "one", "two", "three", "four", "five", "six")


@operation
def of_a_test(
    session: Session, chance: int, flip: str | None = None, assist: bool = False
) -> dict[str, Fraction]:
    """By outcome, such as `critical_success`."""
    require_between("--chance", chance, 0, 200)
    turn = 0 if flip is None else _FLIPS[match_name("flip", flip, _FLIPS)]
    odds = outcome_odds(session.zweihander.rules, chance, turn, assist)
    return {outcome.name.lower(): share for outcome, share in odds.items()}


@operation
def of_a_hit(
    session: Session, bonus: int, threshold: int, fury: int = 1, explodes_on: Sequence[int] = ()
) -> dict[str, Fraction]:
    """By the steps that it deals, from `none` to `slain`."""
    chances = damage_odds(session.zweihander.rules, bonus, threshold, fury, tuple(explodes_on))
    return dict(zip((*_STEPS[: len(chances) - 1], "slain"), chances, strict=True))
