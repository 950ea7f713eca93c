"""A guess at a fight's danger, made without playing it. No chance that is printed rests on it."""

import math
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.worth import REMEMBERED, turn_worth
from zhprint.zweihander.simulation.fights import Company, Setting
from zhprint.zweihander.simulation.foes import Lineup, head_count

_LEAST_WORTH = 0.02


class Signs(NamedTuple):
    """What a guess goes by."""

    base: float
    harm: float
    """The logarithm of the Damage that the foes deal before the party has broken them all."""
    size: float
    """The logarithm of the party's."""
    tier: float
    ambush: float
    """1 if the foes have surprise, and -1 if the party has."""
    ganging_up: float
    """The share of the foes who go for the weakest."""


_WEIGHTS = Signs(base=-2.87, harm=1.47, size=-0.27, tier=-0.45, ambush=1.1, ganging_up=0.96)
"""Fitted to some 600 lineups that were played. `tools/fit_estimate.py` fits them afresh."""


@lru_cache(REMEMBERED)
def _blow(attacker: Stats, defender: Stats) -> float:
    return max(_LEAST_WORTH, turn_worth(attacker, defender))


def _signs(setting: Setting, party: Company, lineup: Lineup, change: int) -> Signs:
    size = len(party) + change
    harm = rounds = gang = 0.0
    for group in lineup:
        foe, entry = group.stats(setting.content), group.entry(setting.content)
        harm += group.count * fmean(_blow(foe, one) for one in party)
        # A good blow is worth several steps, so twice the steps do not last twice as long.
        lasts = math.sqrt(entry.breaks_at) / fmean(_blow(one, foe) for one in party)
        rounds += group.count * lasts / size
        if entry.targets == "weakest":
            gang += group.count / head_count(lineup)
    # More characters end it sooner, and also share its blows.
    harm *= len(party) / size
    ambush = {"foes": 1, None: 0, "party": -1}[setting.surprise]
    return Signs(1, math.log(harm * rounds), math.log(size), setting.tier, ambush, gang)


def signs(setting: Setting, lineup: Lineup, change: int = 0) -> Signs:
    each = [_signs(setting, party, lineup, change) for party in setting.companies]
    return Signs(*map(fmean, zip(*each, strict=True)))


def threat(setting: Setting, lineup: Lineup, change: int = 0) -> float:
    """The log-odds that anyone goes down, in a party that is larger by `change`."""
    found = signs(setting, lineup, change)
    return sum(sign * weight for sign, weight in zip(found, _WEIGHTS, strict=True))


def log_odds(share: float) -> float:
    return math.log(share / (1 - share))
