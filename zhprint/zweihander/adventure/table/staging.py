"""A set piece's boxes and foes fitted to a party, and its odds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.zweihander.adventure.table.helps import helped, with_a_box_filled
from zhprint.zweihander.adventure.table.set_pieces import (
    Outcome,
    Plan,
    Playing,
    Skills,
    Task,
    likeliest,
)
from zhprint.zweihander.content.adventures.scenes import SetPiece
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.fights import Company, tier_of
from zhprint.zweihander.simulation.foes import FoeGroup, grades_for, muster
from zhprint.zweihander.simulation.odds import Share
from zhprint.zweihander.simulation.sampling import BATCH, MOST_TRIALS, precise

_TRIALS_TO_CHOOSE = 80
_TRIALS_TO_GRADE = 40
_MOST_BOXES = 30
_MOST_MORE_ROUNDS = 6
_NEAR_ENOUGH = 0.06
_LEAST_WINS = 0.35
# Roughly how much of a party's work is left by foes, the turn for the worse and bad luck.
_LEFT_BY_FOES = 0.75
_LEFT_BY_LUCK = 0.85


class FittedSetPiece(Model):
    boxes: tuple[Annotated[int, Field(ge=1, le=40)], ...]
    """For each job."""
    more_rounds: Annotated[int, Field(ge=0, le=20)] = 0
    """For a party too small to finish even one box a job in the plot's own rounds."""
    foes: FoeGroup | None = None
    win: Share
    win_with_help: Share
    """With every clue and head start, and the best words that can be held together."""
    win_by_rounds: dict[int, Share] = Field(default_factory=dict)
    """Unprepared, with each other number of rounds that the story may leave."""
    anyone_down: Share
    trials: int = MOST_TRIALS


class Count(NamedTuple):
    trials: int = 0
    wins: int = 0
    downs: int = 0
    other_wins: tuple[int, ...] = ()
    """For each of the ways that its rounds vary."""

    @property
    def win(self) -> float:
        return self.wins / self.trials

    @property
    def down(self) -> float:
        return self.downs / self.trials


@dataclass(frozen=True)
class Staging:
    content: Content
    piece: SetPiece
    skills: Skills
    party: Company
    foes: FoeGroup | None
    dice: Dice
    most_trials: int = MOST_TRIALS
    outcomes: dict[object, list[Outcome]] = field(default_factory=dict, init=False)
    """By the jobs that are worked at, since boxes on the others change nothing."""

    def _fresh(self) -> list[Actor]:
        return [Actor(one, Sensible()) for one in self.party]

    def plan(self, tasks: Sequence[Task]) -> Plan:
        return likeliest(self._fresh(), tasks, self.piece.need, self.skills)

    def _count(self, outcomes: Sequence[Outcome]) -> Count:
        wins, *others = (
            sum(one.rounds <= self.piece.rounds + change for one in outcomes)
            for change in (0, *self.piece.rounds_vary)
        )
        return Count(len(outcomes), wins, sum(one.anyone_down for one in outcomes), tuple(others))

    def played(self, tasks: Sequence[Task], trials: int, wins_only: bool = False) -> Count:
        """Until it has been played that often in all, or the odds are known well enough."""
        aims = self.plan(tasks).aims
        key = tuple((place, tasks[place].boxes, tasks[place].bonus) for place in aims)
        outcomes = self.outcomes.setdefault(key, [])
        while True:
            count = self._count(outcomes)
            others = () if wins_only else (count.downs, *count.other_wins)
            done = count.trials
            if done >= min(trials, self.most_trials) or precise(done, count.wins, *others):
                return count
            for trial in range(done, done + BATCH):
                party, scene = self._fresh(), Scene(self.dice.at(trial), content=self.content)
                foes = muster(self.content, (self.foes,) if self.foes else ())
                playing = Playing(scene, self.piece, self.skills, tasks, aims, party, foes)
                outcomes.append(playing.play())

    def ladder(self) -> list[list[Task]]:
        """The jobs with one box each, and then with ever more, in proportion to their sizes."""
        jobs, sizes = self.piece.jobs, self.content.adventure_rules.job_sizes
        boxes, rungs = [1] * len(jobs), []
        while max(boxes) <= _MOST_BOXES:
            rungs.append([Task(job, count) for job, count in zip(jobs, boxes, strict=True)])
            behind = min(range(len(jobs)), key=lambda n: (boxes[n] + 0.5) / sizes[jobs[n].size])
            boxes[behind] += 1
        return rungs

    def guess(self, rungs: Sequence[Sequence[Task]]) -> int:
        """The rung whose boxes are about as many as the party can expect to fill."""
        for rung, tasks in enumerate(rungs):
            aimed = [tasks[place] for place in self.plan(tasks).aims]
            pace = sum(max(self.skills.worth(one, task) for task in aimed) for one in self._fresh())
            filled = pace * self.piece.rounds * _LEFT_BY_LUCK * (_LEFT_BY_FOES if self.foes else 1)
            if sum(task.boxes for task in aimed) >= filled:
                return rung
        return len(rungs) - 1

    def over(self, tasks: Sequence[Task], wanted: float) -> float:
        """It stops early at boxes that are plainly too many or too few."""
        for trials in range(BATCH, _TRIALS_TO_CHOOSE + 1, BATCH):
            over = self.played(tasks, trials).win - wanted
            if abs(over) > _NEAR_ENOUGH + 0.75 / trials**0.5:
                break
        return over

    def nearest(self, wanted: float) -> list[Task]:
        rungs = self.ladder()
        rung = self.guess(rungs)
        while abs(over := self.over(rungs[rung], wanted)) > _NEAR_ENOUGH:
            onward = rung + 1 if over > 0 else rung - 1
            if not 0 <= onward < len(rungs):
                break
            beyond = self.over(rungs[onward], wanted)
            if beyond * over < 0:
                return rungs[onward if abs(beyond) < abs(over) else rung]
            rung = onward
        return rungs[rung]


def _with_work(staging: Staging) -> tuple[Staging, list[Task]]:
    """The jobs' boxes, and any more rounds that a small party needs."""
    piece, rules = staging.piece, staging.content.adventure_rules
    wanted = (rules.finale_odds if piece.finale else rules.set_piece_odds) / 100
    tasks = staging.nearest(wanted)
    least = all(task.boxes == 1 for task in tasks)
    for more in range(1, _MOST_MORE_ROUNDS + 1):
        if least and staging.over(tasks, wanted) < -_NEAR_ENOUGH:
            longer = piece.model_copy(update={"rounds": piece.rounds + more})
            staging = replace(staging, piece=longer)
    return staging, tasks


def _with_foes(staging: Staging) -> tuple[Staging, list[Task]]:
    """The best foes that seldom put anyone down, or none if even the worst make it hopeless."""
    assert staging.foes
    rungs, most = staging.ladder(), staging.content.adventure_rules.most_downed / 100
    worst, *better = (
        replace(staging, foes=staging.foes.model_copy(update={"grade": grade}))
        for grade in grades_for(tier_of(staging.party))
    )
    guess = rungs[staging.guess(rungs)]
    for graded in reversed(better):
        if graded.played(guess, _TRIALS_TO_GRADE).down <= most:
            fitted, tasks = _with_work(graded)
            if fitted.played(tasks, _TRIALS_TO_CHOOSE).down <= most:
                return fitted, tasks
    fitted, tasks = _with_work(worst)
    if fitted.played(tasks, _TRIALS_TO_CHOOSE).win >= _LEAST_WINS:
        return fitted, tasks
    return _with_work(replace(staging, foes=None))


def _prepared(staging: Staging, tasks: Sequence[Task], words: frozenset[str]) -> list[Task]:
    eased = [helped(task, words, staging.content.adventure_rules.help_bonus) for task in tasks]
    for _ in staging.piece.head_starts:
        eased = with_a_box_filled(eased, staging.plan(eased).aims)
    return eased


def fit(staging: Staging, holdings: Sequence[frozenset[str]]) -> FittedSetPiece:
    """`holdings` are the sets of words that a party might bring."""
    rounds = staging.piece.rounds
    staging, tasks = _with_foes(staging) if staging.foes else _with_work(staging)
    plain = staging.played(tasks, MOST_TRIALS)
    best = min((_prepared(staging, tasks, words) for words in holdings), key=staging.plan)
    prepared = staging.played(best, MOST_TRIALS, wins_only=True)
    return FittedSetPiece(
        boxes=tuple(task.boxes for task in tasks),
        more_rounds=staging.piece.rounds - rounds,
        foes=staging.foes,
        win=plain.win,
        win_with_help=max(plain.win, prepared.win),
        win_by_rounds={
            staging.piece.rounds + change: wins / plain.trials
            for change, wins in zip(staging.piece.rounds_vary, plain.other_wins, strict=True)
        },
        anyone_down=plain.down,
        trials=plain.trials,
    )
