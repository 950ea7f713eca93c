"""How many playings a printed chance needs."""

import math

MOST_TRIALS = 400
"""Enough for an even chance, which needs the most."""
BATCH = 20
_WITHIN = 0.05
_SURE = 1.96  # 19 times in 20


def _fewest(trials: int, counts: tuple[int, ...]) -> int:
    shares = [(count + 2) / (trials + 4) for count in counts]
    return math.ceil(max(share * (1 - share) for share in shares) * (_SURE / _WITHIN) ** 2) - 4


def precise(trials: int, *counts: int) -> bool:
    """Whether each count's share of the trials is known to within 5 points. A share near 0 or 1
    is known sooner. Two more of each outcome keep an early run of luck from ending it."""
    return trials >= _fewest(trials, counts)


def trials_needed(trials: int, *counts: int) -> int:
    """To be `precise`, if the shares stay as they are."""
    return min(MOST_TRIALS, _fewest(trials, counts))
