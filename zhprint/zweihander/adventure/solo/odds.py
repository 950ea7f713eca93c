"""The exact chance of winning a book's fight by its plain attack alone."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from zhprint.core.dice import Formula
from zhprint.zweihander.adventure.solo.entries import Fight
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


def fight_odds(content: Content, fight: Fight, thresholds: Sequence[int]) -> float:
    """For a hero with these `thresholds`, who starts unhurt, takes any opening, spends nothing
    and never runs."""
    moves, fury_die = content.book_rules.moves, content.rules.fury_die
    plain, slain = fight.tactics[0], len(content.rules.damage_track) - 1
    assert plain.number and plain.damage
    rounds = []
    for move in dict.fromkeys(moves):
        extra, struck = move == "commits", 0 if move == "falters" else 1 - plain.avoid / 100
        mine = _steps(plain.number / 100, plain.damage, extra, fight.thresholds, fury_die)
        theirs = _steps(struck, fight.damage, extra, thresholds, fury_die)
        rounds.append((moves.count(move) / len(moves), mine, theirs[:-1]))  # the last band kills

    @cache
    def wins(boxes: int, damage: int) -> float:
        if boxes <= 0 or damage >= slain:
            return float(boxes <= 0)
        total = nothing = 0.0
        for share, mine, theirs in rounds:
            for ticked, dealt in enumerate(mine):
                if ticked >= boxes:
                    total += share * dealt
                    continue
                for steps, taken in enumerate(theirs):
                    if ticked or steps:
                        total += share * dealt * taken * wins(boxes - ticked, damage + steps)
                    else:
                        nothing += share * dealt * taken
        return total / (1 - nothing)

    opening = [1.0]
    if fight.opening:
        hit, damage = fight.opening.hit / 100, fight.opening.damage
        opening = _steps(hit, damage, False, fight.thresholds, fury_die)
    boxes = len(fight.thresholds)
    return min(1.0, sum(chance * wins(boxes - ticked, 0) for ticked, chance in enumerate(opening)))
