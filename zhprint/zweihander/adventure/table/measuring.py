"""A plot's scenes fitted to a party, with the odds that their pages print."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.table import set_pieces
from zhprint.zweihander.adventure.table.chances import npc_of, to_win_over
from zhprint.zweihander.adventure.table.set_pieces import Playing, Task
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.adventures.parts import Find
from zhprint.zweihander.content.adventures.scenes import Foes, SetPiece
from zhprint.zweihander.content.foes import EncounterSituation, Extras, Guise, WayOut
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Complication, Terrain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.intrigue import complex_intrigue
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.fights import Company, companies
from zhprint.zweihander.simulation.foes import GRADES, FoeGroup, muster
from zhprint.zweihander.tables.chases import Chase, contested_chase
from zhprint.zweihander.tables.encounters import Encounter, Order, Share, make_encounter

TRIALS = 400
"""Enough for the printed chances to be within 5 points, 19 times in 20."""
_TRIALS_TO_CHOOSE = 100
_MOST_BOXES = 12
_MOST_FOES = 8
# If a fight cannot be made as dangerous as its plot asks, these are tried in turn.
_DANGERS = {
    "easy": ("easy", "fair", "hard"),
    "fair": ("fair", "easy", "hard"),
    "hard": ("hard", "fair", "deadly", "easy"),
}


class FittedSetPiece(Model):
    boxes: tuple[Annotated[int, Field(ge=1, le=40)], ...]
    """For each job."""
    foes: FoeGroup | None = None
    win: Share
    win_with_help: Share
    """With every word and clue that makes a job easier."""
    anyone_down: Share
    trials: int = TRIALS


class IntrigueOdds(Model):
    won: Share
    drawn: Share
    trials: int = TRIALS


@dataclass(frozen=True)
class SceneOrder:
    """One scene to be measured. It holds what another process needs to do that."""

    content: Content
    seed: str
    adventure: Adventure
    key: str
    party: tuple[Character, ...]
    scale: bool = False

    @property
    def dice(self) -> Dice:
        return Dice(self.seed, "scene", self.key)


def guise_of(adventure: Adventure, foes: Foes) -> Guise:
    if foes.person:
        return Guise(name=adventure.names[foes.person].full, weapon=foes.weapon)
    return Guise(name=foes.name, plural=foes.plural, weapon=foes.weapon)


def _group(order: SceneOrder, foes: Foes) -> FoeGroup:
    count = 1 if foes.person else set_pieces.foes_for(len(order.party))
    name = order.content.foes[foes.foe].name
    return FoeGroup(foe=name, count=count, guise=guise_of(order.adventure, foes))


def _fight(order: SceneOrder) -> Encounter:
    adventure, foes = order.adventure, order.content.foes
    fight = adventure.facts.fights[order.key]
    first = fight.leader or fight.foes
    alone = bool(fight.leader or first.person)
    extras = None
    if fight.leader:
        guise = guise_of(adventure, fight.foes)
        extras = Extras(foe=foes[fight.foes.foe].name, guise=guise, most=_MOST_FOES, sees="")
    situation = EncounterSituation(
        name=fight.name,
        terrains=(adventure.facts.terrain,),
        foe=foes[first.foe].name,
        guise=guise_of(adventure, first),
        number=(1, 1 if alone else max(_MOST_FOES, len(order.party) + 2)),
        extras=extras,
        distance=fight.distance,
        way_out=WayOut(text="", skill="", difficulty=""),
        **dict.fromkeys(("sees", "wants", "ground", "twist", "loot"), ""),
    )
    dangers = _DANGERS[fight.danger]
    row = make_encounter(
        Order(order.content, order.seed, situation, dangers, order.party, None, order.scale, True)
    )
    assert row, "an order that settles always gives a row"
    return row


def _hazard(content: Content, find: Find) -> Complication:
    rules = content.adventure_rules
    return Complication(
        text="",
        skill=find.test,
        difficulty=find.difficulty,
        setback=rules.hazard_setback,
        consequences=(rules.harms[find.harm],) if find.harm in rules.harms else (),
    )


def _chase(order: SceneOrder) -> Chase:
    facts = order.adventure.facts
    chase = facts.chases[order.key]
    group, pursuing = _group(order, chase.foes), chase.party == "pursuers"
    hazards = tuple(_hazard(order.content, find) for find in chase.hazards)
    return contested_chase(
        order.content, order.seed, order.party, chase.name, facts.terrain, group, pursuing, hazards
    )


def _intrigue(order: SceneOrder) -> IntrigueOdds:
    """Everyone takes their best Social Tactic."""
    content, intrigue = order.content, order.adventure.facts.intrigues[order.key]
    npc, (stats,) = npc_of(order.adventure, intrigue.person), companies(content, order.party)
    leanings = {"favorable": intrigue.favorable, "unfavorable": intrigue.unfavorable}

    def best(actor: Actor) -> str:
        return max(
            content.temperaments,
            key=lambda tactic: to_win_over(actor, npc, tactic, "Standard", **leanings).worth,
        )

    verdicts = []
    for trial in range(TRIALS):
        party = [Actor(one, Sensible()) for one in stats]
        scene = Scene(order.dice.at(trial), content=content)
        tactics = {actor: best(actor) for actor in party}
        exchange = complex_intrigue(
            scene, tactics, npc, favorable=intrigue.favorable, unfavorable=intrigue.unfavorable
        )
        verdicts.append(exchange.verdict)
    return IntrigueOdds(won=verdicts.count("won") / TRIALS, drawn=verdicts.count("drawn") / TRIALS)


@dataclass(frozen=True)
class _Staging:
    content: Content
    piece: SetPiece
    terrain: Terrain
    party: Company
    foes: FoeGroup | None

    def odds(self, tasks: Sequence[Task], dice: Dice, trials: int) -> tuple[float, float]:
        """Of winning, and of anyone going down."""
        fresh = [Actor(one, Sensible()) for one in self.party]
        aims = set_pieces.likeliest(fresh, tasks, self.piece.need, self.terrain)
        wins = downs = 0
        for trial in range(trials):
            party = [Actor(one, Sensible()) for one in self.party]
            foes = muster(self.content, (self.foes,) if self.foes else ())
            scene = Scene(dice.at(trial), content=self.content)
            wins += Playing(scene, self.piece, self.terrain, tasks, aims, party, foes).play()
            downs += any(actor.went_down for actor in party)
        return wins / trials, downs / trials

    def ladder(self) -> list[list[Task]]:
        """The jobs with one box each, and then with ever more, in proportion to their sizes."""
        jobs, sizes = self.piece.jobs, self.content.adventure_rules.job_sizes
        boxes, rungs = [1] * len(jobs), []
        while max(boxes) <= _MOST_BOXES:
            rungs.append([Task(job, count) for job, count in zip(jobs, boxes, strict=True)])
            behind = min(range(len(jobs)), key=lambda n: (boxes[n] + 0.5) / sizes[jobs[n].size])
            boxes[behind] += 1
        return rungs

    def fitted(self, wanted: float, dice: Dice) -> list[Task]:
        rungs = self.ladder()
        low, high, misses = 0, len(rungs) - 1, {}
        while low <= high:
            rung = (low + high) // 2
            over = self.odds(rungs[rung], dice, _TRIALS_TO_CHOOSE)[0] - wanted
            misses[rung] = abs(over)
            low, high = (rung + 1, high) if over > 0 else (low, rung - 1)
        return rungs[min(misses, key=misses.__getitem__)]


def _helped(content: Content, task: Task) -> Task:
    """A job always keeps one box, and bonuses do not add up."""
    gifts = [one.gives for one in task.job.easier]
    bonus = content.adventure_rules.help_bonus if "a bonus" in gifts else 0
    return Task(task.job, max(1, task.boxes - gifts.count("a box")), bonus)


def _set_piece(order: SceneOrder) -> FittedSetPiece:
    content, facts, dice = order.content, order.adventure.facts, order.dice
    piece, rules = facts.set_pieces[order.key], content.adventure_rules
    (party,) = companies(content, order.party)
    staging = _Staging(content, piece, facts.terrain, party, None)
    if piece.foes:
        endless, group = staging.ladder()[-1], _group(order, piece.foes)
        for grade in GRADES:
            better = replace(staging, foes=group.model_copy(update={"grade": grade}))
            downs = better.odds(endless, dice.at("grade"), _TRIALS_TO_CHOOSE)[1]
            if staging.foes and downs > rules.most_downed / 100:
                break
            staging = better
    wanted = rules.finale_odds if piece.finale else rules.set_piece_odds
    tasks = staging.fitted(wanted / 100, dice.at("choosing"))
    win, down = staging.odds(tasks, dice.at("odds"), TRIALS)
    helped, _ = staging.odds([_helped(content, task) for task in tasks], dice.at("odds"), TRIALS)
    return FittedSetPiece(
        boxes=tuple(task.boxes for task in tasks),
        foes=staging.foes,
        win=win,
        win_with_help=max(win, helped),
        anyone_down=down,
    )


def measure(order: SceneOrder) -> Encounter | Chase | IntrigueOdds | FittedSetPiece:
    facts = order.adventure.facts
    if order.key in facts.fights:
        return _fight(order)
    if order.key in facts.chases:
        return _chase(order)
    return _intrigue(order) if order.key in facts.intrigues else _set_piece(order)
