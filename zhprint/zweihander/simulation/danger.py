"""Choosing how many foes, and how good, to meet a band of danger."""

from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.zweihander.content.foes import EncounterSituation
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.simulation.fights import Setting, Tally
from zhprint.zweihander.simulation.foes import GRADES, FoeGroup, Grade

Lineup = tuple[FoeGroup, ...]

_BATCH = 30
_TRIALS_TO_CHOOSE = 270
_TRIALS_TO_SCALE = 100
_MARGIN = 0.025
"""A choice must sit this far inside its band, since fresh trials will differ a little."""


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


def choose_lineup(
    setting: Setting, situation: EncounterSituation, danger: str, dice: Dice
) -> Lineup | None:
    """None when no number of these foes, at any grade, meets the band."""
    span = danger_span(setting.content.rules, danger)
    gap = 0
    for grade in ("", "Hardened", "Worn"):
        rungs = ladder(situation, GRADES[GRADES.index(grade)])
        # Better foes fit only below where the usual ones became too many, and worse ones above.
        first, last = {"": (0, len(rungs)), "Hardened": (0, gap), "Worn": (gap, len(rungs))}[grade]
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
                return rungs[rung]
            first, last = (first, rung) if verdict > 0 else (rung + 1, last)
            rung = (first + last) // 2 if last - first < 4 else rung - 2 * verdict
        gap = gap if grade else first
    return None


def _onward(situation: EncounterSituation, lineup: Lineup, step: int) -> Sequence[Lineup]:
    """Lineups ever stronger (step 1) or weaker (-1) than this one: numbers first, then grade."""
    grade = lineup[0].grade
    rungs = ladder(situation, grade, fewest=1)[::step]
    ahead = rungs[rungs.index(lineup) + 1 :][:4]
    last = (ahead or [lineup])[-1]
    grades = GRADES[::step][GRADES[::step].index(grade) + 1 :]
    return [*ahead, *(tuple(one.model_copy(update={"grade": g}) for one in last) for g in grades)]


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
    for place, other in enumerate([lineup, *_onward(situation, lineup, step)]):
        over = setting.play(other, dice.at(place), _TRIALS_TO_SCALE).down - down
        if abs(over) <= miss:
            best, miss = other, abs(over)
        if over * step >= 0:
            break
    return best
