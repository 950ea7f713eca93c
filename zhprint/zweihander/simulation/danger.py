"""Choosing how many foes, and how good, to meet a band of danger."""

from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.zweihander.content.foes import EncounterSituation
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.simulation.fights import Setting, Tally
from zhprint.zweihander.simulation.foes import GRADES, FoeGroup, Grade, grades_for, usual_grade

Lineup = tuple[FoeGroup, ...]

_MOST_FOES = 8
_BATCH = 30
_TRIALS_TO_CHOOSE = 270
_TRIALS_TO_SCALE = 100
_MARGIN = 0.025
"""A choice must sit this far inside its band, since fresh trials will differ a little."""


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


def _verdict(setting: Setting, lineup: Lineup, dice: Dice, span: tuple[float, float]) -> int:
    """-1 if it is too easy, 1 if too hard, 0 if it fits. It stops as soon as that is plain."""
    low = span[0] + _MARGIN if span[0] else 0.0
    high = span[1] - _MARGIN
    tally = Tally()
    while tally.trials < _TRIALS_TO_CHOOSE:
        tally = setting.play(lineup, dice, _BATCH, tally)
        nearest = min(max(tally.down, low), high)
        if abs(tally.down - nearest) > 1.5 * (nearest * (1 - nearest) / tally.trials) ** 0.5:
            break
    if tally.down > high:
        return 1
    return -1 if tally.down < low else 0


def _rungs(
    setting: Setting, situation: EncounterSituation, grade: Grade, fewest: int | None = None
) -> list[Lineup]:
    """Veterans meet better foes, and never a mob."""
    first, *rest = ladder(situation, grade, fewest)
    if setting.tier == 1:
        return [first, *rest]
    most = most_foes(len(setting.companies[0]))
    return [first, *(rung for rung in rest if sum(group.count for group in rung) <= most)]


def _search(
    setting: Setting,
    situation: EncounterSituation,
    grade: Grade,
    span: tuple[float, float],
    dice: Dice,
    within: slice,
) -> tuple[Lineup | None, int]:
    """A lineup of this grade that fits, or else the rung at which they become too many."""
    rungs = _rungs(setting, situation, grade)
    first, last, _ = within.indices(len(rungs))
    # About one foe for each character is the likeliest place to start.
    rung = len(setting.companies[0]) - situation.number[0]
    if span[0] >= 0.3:
        rung += 1
    elif not span[0]:
        rung -= 1
    while first < last:
        rung = min(max(rung, first), last - 1)
        verdict = _verdict(setting, rungs[rung], dice.at(grade, rung), span)
        if not verdict:
            return rungs[rung], rung
        first, last = (first, rung) if verdict > 0 else (rung + 1, last)
        rung = (first + last) // 2 if last - first < 4 else rung - 2 * verdict
    return None, first


def choose_lineup(
    setting: Setting, situation: EncounterSituation, danger: str, dice: Dice
) -> Lineup | None:
    """None when no number of these foes, at any grade, meets the band."""
    span, grades = danger_span(setting.content.rules, danger), grades_for(setting.tier)
    usual = grades.index(usual_grade(setting.tier, situation.tier))
    lineup, too_many = _search(setting, situation, grades[usual], span, dice, slice(None))
    # Better foes fit only below where the last ones became too many, and worse ones above.
    below = above = too_many
    for grade in grades[usual + 1 :]:
        if not lineup:
            lineup, below = _search(setting, situation, grade, span, dice, slice(below))
    for grade in reversed(grades[:usual]):
        if not lineup:
            lineup, above = _search(setting, situation, grade, span, dice, slice(above, None))
    return lineup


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


def rescaled(
    setting: Setting,
    situation: EncounterSituation,
    lineup: Lineup,
    down: float,
    step: int,
    dice: Dice,
) -> Lineup:
    """The lineup that is about as dangerous to the setting's party, of one more or one fewer."""
    best, miss = lineup, 1.0
    for place, other in enumerate([lineup, *_onward(setting, situation, lineup, step)]):
        over = setting.play(other, dice.at(place), _TRIALS_TO_SCALE).down - down
        if abs(over) <= miss:
            best, miss = other, abs(over)
        if over * step >= 0:
            break
    return best
