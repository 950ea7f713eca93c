"""The exact chance of winning a book's fight."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import get_args

from zhprint.core.dice import Formula
from zhprint.zweihander.adventure.solo.entries import Fight, Tactic
from zhprint.zweihander.content.adventures.passages import Move
from zhprint.zweihander.content.library import Content

_MOST_TOTAL = 60
"""More than any threshold. Higher totals are counted as this."""


@cache
def _die(faces: int, explodes: bool) -> dict[int, float]:
    if not explodes:
        return dict.fromkeys(range(1, faces + 1), 1 / faces)
    odds = {n: faces ** -(n // faces + 1) for n in range(1, _MOST_TOTAL) if n % faces}
    return odds | {_MOST_TOTAL: 1 - sum(odds.values())}


@cache
def _totals(faces: tuple[int, ...], fury_die: int) -> dict[int, float]:
    if not faces:
        return {0: 1}
    odds: dict[int, float] = defaultdict(float)
    for total, chance in _totals(faces[1:], fury_die).items():
        for face, share in _die(faces[0], faces[0] == fury_die).items():
            odds[min(_MOST_TOTAL, total + face)] += chance * share
    return odds


def _steps(
    hit: float, damage: Formula, extra: bool, thresholds: Sequence[int], fury_die: int
) -> list[float]:
    """The chance that one blow passes none of the thresholds, one of them, and so on."""
    faces = (damage.faces,) * damage.count + ((fury_die,) if extra else ())
    odds = [1 - hit] + [0.0] * len(thresholds)
    for total, chance in _totals(faces, fury_die).items():
        odds[sum(total + damage.plus > one for one in thresholds)] += hit * chance
    return odds


def _round(
    content: Content, fight: Fight, tactic: Tactic, move: Move, thresholds: Sequence[int]
) -> dict[tuple[int, int, int], float]:
    """The chance of each outcome: the boxes that the attack ticks, the steps that the hero then
    takes, and the boxes that the foe loses by its own fault."""
    assert tactic.number and tactic.damage
    fury_die, habit, extra = content.rules.fury_die, fight.habit, move == "commits"
    mine = _steps(tactic.number / 100, tactic.damage, extra, fight.thresholds, fury_die)
    *theirs, mortal = _steps(1, fight.damage, extra, thresholds, fury_die)
    avoid, odds = tactic.avoid / 100, defaultdict[tuple[int, int, int], float](float)
    for ticked, dealt in enumerate(mine):
        if move == "falters" or (habit.flinches and ticked):
            odds[ticked, 0, 0] += dealt
            continue
        odds[ticked, 0, 1 if extra and habit.overreaches else 0] += dealt * avoid
        for steps, taken in (*enumerate(theirs), (len(content.rules.damage_track), mortal)):
            odds[ticked, steps, 0] += dealt * (1 - avoid) * taken
    return odds


def fight_odds(
    content: Content,
    fight: Fight,
    thresholds: Sequence[int],
    tactics: Mapping[Move, Tactic] | None = None,
) -> float:
    """For a hero with these `thresholds`, who starts unhurt, takes any opening, spends nothing
    and never runs. They meet any move that is not in `tactics` with their plain attack."""
    habit, boxes, slain = fight.habit, len(fight.thresholds), content.rules.slain_step
    rounds = {
        move: _round(content, fight, (tactics or {}).get(move, fight.tactics[0]), move, thresholds)
        for move in get_args(Move)
    }
    # The rounds that differ. After the last, the foe goes back to `again`.
    again = 0 if habit.repeats else len(habit.rounds)
    count = max(len(habit.rounds), again + 1)

    def after(ticked: int, damage: int, past: int) -> float:
        if ticked >= boxes or damage >= slain:
            return float(ticked >= boxes)
        return wins(ticked, damage)[past + 1 if past + 1 < count else again]

    @cache
    def wins(ticked: int, damage: int) -> list[float]:
        """From the start of each of those rounds."""
        moved, idle = [0.0] * count, [0.0] * count
        for past in range(count):
            faces = fight.faces(content.book_rules.moves, past, ticked)
            for move in dict.fromkeys(faces):
                share = faces.count(move) / len(faces)
                for (dealt, steps, fault), chance in rounds[move].items():
                    if dealt or steps or fault:
                        won = after(ticked + dealt + fault, damage + steps, past)
                        moved[past] += share * chance * won
                    else:
                        idle[past] += share * chance
        # Rounds in which nothing happens come round again, as a geometric series.
        total, still = 0.0, 1.0
        for past in range(again, count):
            total, still = total + still * moved[past], still * idle[past]
        odds = [total / (1 - still)]
        for past in reversed(range(count)):
            odds.insert(0, moved[past] + idle[past] * odds[0])
        return odds

    opening = [1.0]
    if fight.opening:
        hit, damage = fight.opening.hit / 100, fight.opening.damage
        opening = _steps(hit, damage, False, fight.thresholds, content.rules.fury_die)
    return min(1.0, sum(chance * after(ticked, 0, -1) for ticked, chance in enumerate(opening)))
