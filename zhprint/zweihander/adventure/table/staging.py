"""A set piece's boxes and foes fitted to a party, and its odds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.zweihander.adventure.table.sampling import BATCH, MOST_TRIALS, precise
from zhprint.zweihander.adventure.table.set_pieces import Playing, Skills, Task, likeliest
from zhprint.zweihander.content.adventures.scenes import SetPiece
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.fights import Company, tier_of
from zhprint.zweihander.simulation.foes import FoeGroup, grades_for, muster
from zhprint.zweihander.tables.encounters import Share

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
    """With every word and clue that makes a job easier."""
    anyone_down: Share
    trials: int = MOST_TRIALS


class Count(NamedTuple):
    trials: int = 0
    wins: int = 0
    downs: int = 0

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
    counts: dict[object, Count] = field(default_factory=dict, init=False)
    """By the jobs that are worked at, since boxes on the others change nothing."""

    def _fresh(self) -> list[Actor]:
        return [Actor(one, Sensible()) for one in self.party]

    def _aims(self, tasks: Sequence[Task]) -> tuple[int, ...]:
        return likeliest(self._fresh(), tasks, self.piece.need, self.skills)

    def played(self, tasks: Sequence[Task], trials: int) -> Count:
        """Until it has been played that often in all, or the odds are known well enough."""
        aims = self._aims(tasks)
        key = tuple((place, tasks[place].boxes, tasks[place].bonus) for place in aims)
        done, wins, downs = self.counts.get(key, Count())
        while done < min(trials, self.most_trials) and not precise(done, wins, downs):
            for trial in range(done, done + BATCH):
                party, scene = self._fresh(), Scene(self.dice.at(trial), content=self.content)
                foes = muster(self.content, (self.foes,) if self.foes else ())
                wins += Playing(scene, self.piece, self.skills, tasks, aims, party, foes).play()
                downs += any(actor.went_down for actor in party)
            done += BATCH
        self.counts[key] = Count(done, wins, downs)
        return self.counts[key]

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
            aimed = [tasks[place] for place in self._aims(tasks)]
            pace = sum(max(self.skills.worth(one, task) for task in aimed) for one in self._fresh())
            filled = pace * self.piece.rounds * _LEFT_BY_LUCK * (_LEFT_BY_FOES if self.foes else 1)
            if sum(task.boxes for task in aimed) >= filled:
                return rung
        return len(rungs) - 1

    def over(self, tasks: Sequence[Task], wanted: float) -> float:
        return self.played(tasks, _TRIALS_TO_CHOOSE).win - wanted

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


def _helped(content: Content, task: Task) -> Task:
    """A job always keeps one box, and bonuses do not add up."""
    gifts = [one.gives for one in task.job.easier]
    bonus = content.adventure_rules.help_bonus if "a bonus" in gifts else 0
    return Task(task.job, max(1, task.boxes - gifts.count("a box")), bonus)


def fit(staging: Staging) -> FittedSetPiece:
    content, rounds = staging.content, staging.piece.rounds
    staging, tasks = _with_foes(staging) if staging.foes else _with_work(staging)
    plain = staging.played(tasks, MOST_TRIALS)
    helped = staging.played([_helped(content, task) for task in tasks], MOST_TRIALS)
    return FittedSetPiece(
        boxes=tuple(task.boxes for task in tasks),
        more_rounds=staging.piece.rounds - rounds,
        foes=staging.foes,
        win=plain.win,
        win_with_help=max(plain.win, helped.win),
        anyone_down=plain.down,
        trials=plain.trials,
    )
