"""A set piece played by the engine, by exactly the rules that its page prints."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, cycle
from typing import NamedTuple

from zhprint.zweihander.adventure.table.chances import best_of
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.adventures.scenes import Job, SetPiece
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.attacks import attack
from zhprint.zweihander.engine.checks import attempt
from zhprint.zweihander.engine.fight import dread
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.engine.harm import befall
from zhprint.zweihander.engine.rolls import CRITICAL_SUCCESS
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import melee_weapon

_IN_COMPANY = WHEN["beside_ally"]
_SPARES_A_HAND = 3
"""With fewer at work than this, nobody can be spared for the foes, nor as a rule for the remedy."""
_REPAYS_THE_REMEDY = 5
"""This many tests without the penalty make up for the one that was given up."""


@dataclass(frozen=True)
class Task:
    """A job as it stands for one party."""

    job: Job
    boxes: int
    bonus: int = 0
    waived: bool = False

    @property
    def required(self) -> bool:
        return self.job.required and not self.waived


class Skills:
    """Each character's best chance at each job, worked out once for each state they are in."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.known: dict[object, tuple[Chance, int, float]] = {}

    def of(self, actor: Actor, task: Task) -> tuple[Chance, int, float]:
        """The chance, its difficulty with any bonus, and how often it succeeds."""
        job = task.job
        key = (actor.stats, actor.when, actor.peril, job.skills, job.difficulty, task.bonus)
        if key not in self.known:
            chance = best_of(actor, job.skills, self.terrain)
            difficulty = actor.rules.difficulty(job.difficulty) + task.bonus
            worth = rolled_at(chance, difficulty).worth
            self.known[key] = chance, difficulty, worth
        return self.known[key]

    def worth(self, actor: Actor, task: Task) -> float:
        return self.of(actor, task)[2]


class Plan(NamedTuple):
    rounds: float
    """Roughly how long it takes."""
    aims: tuple[int, ...]
    """The places of its jobs."""


def likeliest(party: Sequence[Actor], tasks: Sequence[Task], need: int, skills: Skills) -> Plan:
    """Of the ways to win, the one that this party would finish soonest."""
    worths = [[skills.worth(actor, task) for task in tasks] for actor in party]
    required = {place for place, task in enumerate(tasks) if task.required}

    def plan(aims: tuple[int, ...]) -> Plan:
        places = [place for place in aims if tasks[place].boxes]
        if not places:
            return Plan(0, aims)
        pace = sum(max(row[place] for place in places) for row in worths)
        hardest = max(tasks[p].boxes / sum(row[p] for row in worths) for p in places)
        rounds = max(sum(tasks[place].boxes for place in places) / pace, hardest)
        return Plan(rounds - sum(tasks[place].job.adds_a_round for place in aims), aims)

    return min(plan(aims) for aims in combinations(range(len(tasks)), need) if required <= {*aims})


class Outcome(NamedTuple):
    rounds: float
    """The fewest that it could have started with and been won. Infinite if it was not."""
    anyone_down: bool


class Playing:
    """One playing. The party works only at the jobs in `aims`, and spends no Fortune."""

    def __init__(
        self,
        scene: Scene,
        piece: SetPiece,
        skills: Skills,
        tasks: Sequence[Task],
        aims: Sequence[int],
        party: Sequence[Actor],
        foes: Sequence[Actor],
    ) -> None:
        self.scene, self.piece, self.skills, self.tasks = scene, piece, skills, tasks
        self.party, self.foes, self.rules = party, foes, scene.content.adventure_rules
        self.left = {place: tasks[place].boxes for place in aims}
        self.remedied = False
        self.delayed: set[Actor] = set()

    def _open(self) -> list[int]:
        return [place for place, boxes in self.left.items() if boxes > 0]

    def _done(self) -> list[Job]:
        return [self.tasks[place].job for place, boxes in self.left.items() if boxes <= 0]

    def _use(self, actor: Actor) -> float:
        return max(self.skills.worth(actor, self.tasks[place]) for place in self._open())

    def _strike(self, attacker: Actor, target: Actor) -> None:
        """Each fights only the one before them, so nobody is outnumbered."""
        self.scene.actors = [attacker, target]
        attack(self.scene, attacker, target, melee_weapon(attacker))

    def _fight(self, hands: list[Actor]) -> set[Actor]:
        """Takes the holders out of `hands`, and returns those at work whom a foe has attacked."""
        foes = [foe for foe in self.foes if not foe.out]
        for actor in (*self.party, *foes):
            actor.ap = 1  # for one Parry
        for foe in foes:
            foe.when = foe.when | _IN_COMPANY if len(foes) > 1 else foe.when & ~_IN_COMPANY
        while foes and len(hands) >= _SPARES_A_HAND:
            holder = max(
                hands, key=lambda a: a.chance(melee_weapon(a).weapon.skill).worth - self._use(a)
            )
            hands.remove(holder)
            held, foes = foes[: self.rules.foes_held], foes[self.rules.foes_held :]
            self._strike(holder, held[0])
            for foe in held:
                if not foe.out and not holder.out:
                    self._strike(foe, holder)
        harried = set()
        for foe, worker in zip(foes, cycle(hands)):
            if not worker.out:
                self._strike(foe, worker)
                harried.add(worker)
        return harried

    def _work(self, actor: Actor, penalty: int) -> None:
        # Time is bought first, while there is still some to buy it with.
        places = [p for p in self._open() if self.tasks[p].job.adds_a_round] or self._open()
        place = max(places, key=lambda p: self.skills.worth(actor, self.tasks[p]))
        task, job = self.tasks[place], self.tasks[place].job
        chance, difficulty, _ = self.skills.of(actor, task)
        result = attempt(self.scene, actor, chance, difficulty + penalty)
        if result.succeeded:
            self.left[place] -= 2 if result.outcome == CRITICAL_SUCCESS else 1
        elif job.harm == "time":
            self.delayed.add(actor)
        elif job.harm in self.rules.harms:
            befall(self.scene, [self.rules.harms[job.harm]], job.name, actor, actor)

    def _round(self, number: int) -> None:
        hands = [a for a in self.party if not (a.out or a.incapacitated or a in self.delayed)]
        self.delayed = set()
        worse = number >= self.piece.turn.round and not self.remedied
        fighting = self.foes and not any(job.ends_the_fight for job in self._done())
        harried = self._fight(hands) if fighting else set()
        hands = [actor for actor in hands if not actor.out]
        to_come = self.piece.rounds - number
        pays = len(hands) >= _SPARES_A_HAND or len(hands) * to_come >= _REPAYS_THE_REMEDY
        if worse and to_come > 0 and pays:
            hands.remove(min(hands, key=self._use))
            self.remedied, worse = True, False
        for actor in hands:
            if self._open():
                penalty = self.rules.turn_penalty if worse else 0
                self._work(actor, penalty + (self.rules.harried_penalty if actor in harried else 0))

    def play(self) -> Outcome:
        """It goes on for as long as the story could let it, so that one playing tells how every
        number of rounds would have ended."""
        dread(self.scene, self.party, self.foes)
        most = self.piece.rounds + max((0, *self.piece.rounds_vary))
        number, needed, down = 0, 0, False
        while self._open():
            number += 1
            spent = number - sum(job.adds_a_round for job in self._done())
            if spent > most:
                return Outcome(math.inf, down)
            self._round(number)
            needed = max(needed, spent)
            if spent <= self.piece.rounds:
                down = any(actor.went_down for actor in self.party)
        return Outcome(needed, down)


def foes_for(party_size: int) -> int:
    """Enough to take a third of a party from the work."""
    return math.ceil(party_size / 2)


def boxes_for_a_player(boxes: Sequence[int], need: int, party_size: int) -> int:
    """One character's share of the work."""
    return max(1, round(need * sum(boxes) / len(boxes) / party_size))
