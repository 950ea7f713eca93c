"""Choosing how many foes, and how good, to meet a band of danger."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from zhprint.core.dice import Dice
from zhprint.zweihander.content.foes import EncounterSituation
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.simulation.estimate import log_odds, threat
from zhprint.zweihander.simulation.fights import Setting, Tally
from zhprint.zweihander.simulation.foes import (
    GRADES,
    FoeGroup,
    Grade,
    Lineup,
    grades_for,
    head_count,
    usual_grade,
)
from zhprint.zweihander.simulation.matches import Match, Measure, measure
from zhprint.zweihander.simulation.sampling import trials_needed

Danger = Literal["easy", "fair", "hard", "deadly"]

_MOST_FOES = 8
_SLACK = 0.025
"""A measure may lie this far outside its band, which is half of its own doubt."""
_EXTREME = 0.02
# The rest are in log-odds.
_FIRST_DOUBT, _DOUBT = 2.0, 0.5
"""How far from its band a lineup may be guessed to lie, and still be played."""
_A_GRADE = 0.35
"""How much nearer the middle of its band a lineup must be for each grade from the usual."""


def most_foes(party_size: int) -> int:
    """More than this are a mob, and slow to run."""
    return max(_MOST_FOES, party_size + 2)


def graded(lineup: Lineup, grade: Grade) -> Lineup:
    return tuple(group.model_copy(update={"grade": grade}) for group in lineup)


def ladder(situation: EncounterSituation, grade: Grade, fewest: int | None = None) -> list[Lineup]:
    """Every lineup that the situation allows at one grade, each a foe larger than the last."""
    low, high = situation.number
    rungs: list[Lineup] = [
        (FoeGroup(foe=situation.foe, count=n, grade=grade, guise=situation.guise),)
        for n in range(fewest or low, high + 1)
    ]
    if extras := situation.extras:
        rungs += [
            (*rungs[-1], FoeGroup(foe=extras.foe, count=n, grade=grade, guise=extras.guise))
            for n in range(1, extras.most + 1)
        ]
    return rungs


def danger_span(rules: Rules, danger: str) -> tuple[float, float]:
    limits = [0, *rules.danger_bands.values()]
    place = list(rules.danger_bands).index(danger)
    return limits[place] / 100, limits[place + 1] / 100


def danger_at(rules: Rules, anyone_down: float) -> Danger:
    *bands, worst = cast(list[Danger], list(rules.danger_bands))
    return next((band for band in bands if anyone_down <= danger_span(rules, band)[1]), worst)


def _rungs(
    setting: Setting, situation: EncounterSituation, grade: Grade, fewest: int | None = None
) -> list[Lineup]:
    """Veterans meet better foes, and never a mob."""
    first, *rest = ladder(situation, grade, fewest)
    if setting.tier == 1:
        return [first, *rest]
    most = most_foes(len(setting.companies[0]))
    return [first, *(rung for rung in rest if head_count(rung) <= most)]


class _Candidate(NamedTuple):
    grade: int
    """Counted from the usual one."""
    rung: int
    lineup: Lineup
    threat: float


def _candidates(setting: Setting, situation: EncounterSituation) -> list[_Candidate]:
    grades = grades_for(setting.tier)
    usual = grades.index(usual_grade(setting.tier, situation.tier))
    return [
        _Candidate(place - usual, rung, lineup, threat(setting, lineup))
        for place, grade in enumerate(grades)
        for rung, lineup in enumerate(_rungs(setting, situation, grade))
    ]


class Search:
    """For a situation's foes. It plays whichever lineup it guesses to be nearest the band, and
    mends its guesses by what happened. The fights that choose a lineup count towards its odds."""

    def __init__(self, match: Match, situation: EncounterSituation, dice: Dice) -> None:
        self.match, self.dice = match, dice
        self.candidates = _candidates(match.sample, situation)
        self.played: list[tuple[_Candidate, Tally]] = []

    def _guess(self, candidate: _Candidate) -> float:
        """Long measures, and those of lineups like this one, count for most."""
        error, weights = 0.0, 0.5
        for other, tally in self.played:
            share = (tally.downs + 0.5) / (tally.trials + 1)
            weight = tally.trials * share * (1 - share) / (1 + abs(other.threat - candidate.threat))
            error += weight * (log_odds(share) - other.threat)
            weights += weight
        return candidate.threat + error / weights

    def _likeliest(self, left: Sequence[_Candidate], low: float, high: float) -> _Candidate | None:
        least, most = log_odds(max(low, _EXTREME)), log_odds(min(high, 1 - _EXTREME))
        doubt = _DOUBT if self.played else _FIRST_DOUBT
        guesses = [(self._guess(one), one) for one in left]
        misses = [
            (abs(guess - (least + most) / 2) + _A_GRADE * abs(one.grade), one)
            for guess, one in guesses
            if guess < most + doubt and (not low or guess > least - doubt)
        ]
        return min(misses, key=lambda miss: miss[0])[1] if misses else None

    def meeting(self, danger: str) -> Measure[tuple[Lineup, Tally] | None]:
        """None when no number of these foes, at any grade, meets the band."""
        low, high = danger_span(self.match.content.rules, danger)

        def over(tally: Tally) -> float:
            return tally.down - min(max(tally.down, low), high)

        def astray(tally: Tally) -> bool:
            edge = tally.down - over(tally)
            return abs(over(tally)) > math.sqrt(edge * (1 - edge) / tally.trials)

        left = self.candidates
        while one := self._likeliest(left, low, high):
            dice = self.dice.at(danger, one.grade, one.rung)
            tally = yield from measure(self.match, one.lineup, dice, astray)
            self.played.append((one, tally))
            finished = tally.trials >= trials_needed(tally.trials, tally.wins, tally.downs)
            if finished and abs(over(tally)) <= _SLACK:
                return one.lineup, tally
            if over(tally) > 0:
                left = [other for other in left if other.grade < one.grade or other.rung < one.rung]
            else:
                left = [other for other in left if other.grade > one.grade or other.rung > one.rung]
        return None


def _onward(
    setting: Setting, situation: EncounterSituation, lineup: Lineup, step: int
) -> Sequence[Lineup]:
    """Lineups ever stronger (step 1) or weaker (-1) than this one: numbers first, then grade."""
    grade = lineup[0].grade
    rungs = ladder(situation, grade, fewest=1)[::step]
    allowed = _rungs(setting, situation, grade, fewest=1)
    ahead = [rung for rung in rungs[rungs.index(lineup) + 1 :] if rung in allowed][:4]
    last = (ahead or [lineup])[-1]
    grades = GRADES[GRADES.index(grade) :: step][1:]
    return [*ahead, *(graded(last, one) for one in grades if one in grades_for(setting.tier))]


def rescaled(setting: Setting, situation: EncounterSituation, lineup: Lineup, step: int) -> Lineup:
    """The lineup that is guessed to be as dangerous to a party of one more, or one fewer."""
    wanted = threat(setting, lineup)
    return min(
        [lineup, *_onward(setting, situation, lineup, step)],
        key=lambda other: abs(threat(setting, other, step) - wanted),
    )
