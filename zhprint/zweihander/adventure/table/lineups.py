"""How many foes a plot's fight has, and how good they are."""

from typing import Literal, cast

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.table.sampling import BATCH, precise
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.danger import Lineup, danger_span
from zhprint.zweihander.simulation.fights import Setting, Tally
from zhprint.zweihander.simulation.foes import FoeGroup, Grade

Danger = Literal["easy", "fair", "hard", "deadly"]

_MOST_FOES = 8
_TRIALS_TO_CHOOSE = 60
_LEAST_WINS = 0.5


def _graded(lineup: Lineup, grade: Grade) -> Lineup:
    return tuple(group.model_copy(update={"grade": grade}) for group in lineup)


def _ladder(leader: FoeGroup | None, rank: FoeGroup, party_size: int) -> list[Lineup]:
    """Each a foe larger than the last. One of the plot's people is never more than one."""
    most = max(_MOST_FOES, party_size + 2) if rank.guise and rank.guise.plural else 1
    crowds = [(rank.model_copy(update={"count": count}),) for count in range(1, most + 1)]
    return [(leader,), *((leader, *crowd) for crowd in crowds)] if leader else [*crowds]


def _weaker_stock(content: Content, group: FoeGroup) -> list[Lineup]:
    """The same foe in the story, with the numbers of ever weaker ones of its kind."""

    def might(name: str) -> int:
        combat, brawn, *_ = content.foes[name].attributes
        return combat + brawn

    kind = content.foes[group.foe].kind
    names = [foe.name for foe in content.foes if foe.kind == kind and not foe.spells]
    weaker = sorted((n for n in names if might(n) < might(group.foe)), key=might, reverse=True)
    return [(group.model_copy(update={"foe": name, "grade": "Worn"}),) for name in weaker]


class Search:
    """No playing is thrown away: those that chose a lineup count towards its odds."""

    def __init__(self, setting: Setting, danger: str, dice: Dice, most_trials: int) -> None:
        self.setting, self.dice, self.most_trials = setting, dice, most_trials
        self.low, self.high = danger_span(setting.content.rules, danger)
        self.tallies: dict[Lineup, Tally] = {}

    def _play(self, lineup: Lineup) -> Tally:
        tally = self.setting.play(lineup, self.dice, BATCH, self.tallies.get(lineup))
        self.tallies[lineup] = tally
        return tally

    def _over(self, tally: Tally) -> float:
        """How far it lies above the band, or below it."""
        if tally.wins < _LEAST_WINS * tally.trials:
            return max(tally.down - self.high, 1 - tally.wins / tally.trials)
        return tally.down - min(max(tally.down, self.low), self.high)

    def _probe(self, lineup: Lineup) -> float:
        """It stops early at a lineup that is plainly wrong."""
        tally = self.tallies.get(lineup) or self._play(lineup)
        while tally.trials < min(_TRIALS_TO_CHOOSE, self.most_trials):
            if abs(self._over(tally)) > 0.6 / tally.trials**0.5:
                break
            tally = self._play(lineup)
        return self._over(tally)

    def _walk(self, rungs: list[Lineup], rung: int) -> int:
        """To a rung that fits, or else to the last before the band is overshot or they end."""
        while over := self._probe(rungs[rung]):
            onward = rung - 1 if over > 0 else rung + 1
            if not 0 <= onward < len(rungs) or self._probe(rungs[onward]) * over < 0:
                break
            rung = onward
        return rung

    def fitted(self, leader: FoeGroup | None, rank: FoeGroup) -> tuple[Lineup, Tally]:
        size = len(self.setting.companies[0])
        rungs = _ladder(leader, rank, size)
        rung = self._walk(rungs, min(max(size - 2, 0), len(rungs) - 1))
        if over := self._probe(rungs[rung]):
            grade: Grade = "Worn" if over > 0 else "Hardened"
            self._walk([_graded(lineup, grade) for lineup in rungs], rung)
        for lineup in _weaker_stock(self.setting.content, leader or rank):
            if any(self._over(tally) <= 0 for tally in self.tallies.values()):
                break
            self._probe(lineup)
        best = min(self.tallies, key=lambda lineup: abs(self._over(self.tallies[lineup])))
        tally = self.tallies[best]
        while tally.trials < self.most_trials and not precise(
            tally.trials, tally.wins, tally.downs
        ):
            tally = self._play(best)
        return best, tally


def danger_of(content: Content, tally: Tally) -> Danger:
    *bands, worst = cast(list[Danger], list(content.rules.danger_bands))
    return next((b for b in bands if tally.down <= danger_span(content.rules, b)[1]), worst)
