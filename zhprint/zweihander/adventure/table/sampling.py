"""How many playings a printed chance needs."""

import math

MOST_TRIALS = 400
"""Enough for an even chance, which needs the most."""
BATCH = 20
_WITHIN = 0.05
_SURE = 1.96  # 19 times in 20


def precise(trials: int, *counts: int) -> bool:
    """Whether each count's share of the trials is known to within 5 points. A share near 0 or 1
    is known sooner. Two more of each outcome keep an early run of luck from ending it."""
    padded = trials + 4
    shares = [(count + 2) / padded for count in counts]
    return all(_SURE * math.sqrt(share * (1 - share) / padded) <= _WITHIN for share in shares)
