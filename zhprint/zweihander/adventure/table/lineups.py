"""How many foes a plot's fight has, and how good they are."""

from zhprint.core.dice import Dice
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.danger import danger_span, graded, most_foes
from zhprint.zweihander.simulation.fights import Setting, Tally
from zhprint.zweihander.simulation.foes import GRADES, FoeGroup, Lineup, grades_for, usual_grade
from zhprint.zweihander.simulation.sampling import BATCH, precise

_TRIALS_TO_CHOOSE = 60
_LEAST_WINS = 0.5


def _ladder(leader: FoeGroup | None, rank: FoeGroup, party_size: int) -> list[Lineup]:
    """Each a foe larger than the last. One of the plot's people is never more than one."""
    most = most_foes(party_size) if rank.guise and rank.guise.plural else 1
    crowds = [(rank.model_copy(update={"count": count}),) for count in range(1, most + 1)]
    if not leader:
        return [*crowds]
    return [(leader,), *((leader, *crowd) for crowd in crowds)][: most_foes(party_size)]


def _other_stock(content: Content, group: FoeGroup, step: int) -> list[FoeGroup]:
    """The same foe in the story, with the numbers of ever stronger (step 1) or weaker (-1) ones
    of its kind."""

    def might(name: str) -> int:
        combat, brawn, *_ = content.foes[name].attributes
        return (combat + brawn) * step

    kind = content.foes[group.foe].kind
    names = [foe.name for foe in content.foes if foe.kind == kind and not foe.spells]
    beyond = sorted((name for name in names if might(name) > might(group.foe)), key=might)
    return [group.model_copy(update={"foe": name}) for name in beyond]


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

    def _fits(self) -> bool:
        return any(self._over(tally) == 0 for tally in self.tallies.values())

    def _regrade(self, rungs: list[Lineup]) -> None:
        """Numbers first, at the party's usual grade. Then a grade at a time towards the band."""
        size, tier = len(self.setting.companies[0]), self.setting.tier
        grades, usual = grades_for(tier), usual_grade(tier)
        rung = min(max(size - 2, 0), len(rungs) - 1)
        rung = self._walk([graded(lineup, usual) for lineup in rungs], rung)
        step = -1 if self._probe(graded(rungs[rung], usual)) > 0 else 1
        for grade in grades[grades.index(usual) :: step][1:]:
            if not self._fits():
                rung = self._walk([graded(lineup, grade) for lineup in rungs], rung)

    def fitted(self, leader: FoeGroup | None, rank: FoeGroup) -> tuple[Lineup, Tally]:
        content, size = self.setting.content, len(self.setting.companies[0])
        self._regrade(_ladder(leader, rank, size))
        for weaker in _other_stock(content, leader or rank, -1):
            if any(self._over(tally) <= 0 for tally in self.tallies.values()):
                break
            self._probe(graded((weaker,), "Worn"))
        outclassed = self.setting.tier > 1 and max(map(self._over, self.tallies.values())) < 0
        for stronger in _other_stock(content, rank, 1) if outclassed else ():
            if self._fits():
                break
            best_of_them = [graded(one, GRADES[-1]) for one in _ladder(leader, stronger, size)]
            self._walk(best_of_them, len(best_of_them) - 1)
        best = min(self.tallies, key=lambda lineup: abs(self._over(self.tallies[lineup])))
        tally = self.tallies[best]
        while tally.trials < self.most_trials and not precise(
            tally.trials, tally.wins, tally.downs
        ):
            tally = self._play(best)
        return best, tally
