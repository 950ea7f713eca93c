"""A chase, in the procedure's twelve steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, require_between
from zhprint.core.text import listed
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import TERRAINS, Complication
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.checks import skill_test
from zhprint.zweihander.engine.harm import befall
from zhprint.zweihander.engine.rolls import CRITICAL_FAILURE
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import suffer_peril

SCALES = {"yards": "minutes", "miles": "hours", "leagues": "days"}
"""Each distance that a chase is measured in, and how long its rounds are."""
ON_FOOT = "On foot"


class Leg(NamedTuple):
    """One round of a runner's dice, rolled beforehand."""

    face: int
    holds: bool
    """Whether they pass the test to capture, or to slip free."""
    spent: bool
    """Whether Fatigue stops them at the round's end."""


@dataclass(eq=False)
class Runner:
    actor: Actor
    head_start: int = 0
    mount: str = ON_FOOT
    legs: Sequence[Leg] = ()
    """When given, these stand in for their dice, and they meet no complications."""
    value: int = field(default=0, init=False)
    """The Escape or Pursuit Value. Each round's is the next round's Head Start."""
    running: bool = field(default=True, init=False)
    stalled: bool = field(default=False, init=False)


class ChaseResult(NamedTuple):
    escaped: list[Actor]
    caught: list[Actor]
    rounds: int


def chase_movement(runner: Runner) -> int:
    """Step 7: their own Movement, and their mount's."""
    actor = runner.actor
    when = actor.when | (0 if runner.mount == ON_FOOT else WHEN["mounted"])
    return actor.stats.pace(when) + actor.rules.mounts[runner.mount].movement


def distance_run(runner: Runner, face: int) -> int:
    """Step 8: what one round's die adds to their Escape or Pursuit Value."""
    return chase_movement(runner) + face


def chase_ladder(escapees: Sequence[Runner], pursuers: Sequence[Runner]) -> list[Runner]:
    """Step 3: escapees by Agility Bonus, then pursuers by Initiative."""
    return sorted(escapees, key=lambda runner: -runner.actor.profile.bonuses["agility"]) + sorted(
        pursuers, key=lambda runner: -runner.actor.stats.initiative(runner.actor.when)
    )


def first_fatigue_round(actor: Actor) -> int:
    return actor.profile.bonuses["brawn"] + 1


def _advance(scene: Scene, runner: Runner) -> None:
    """Steps 8 and 9."""
    if runner.stalled:
        runner.stalled = False
        return
    face = (
        runner.legs[scene.round - 1].face if runner.legs else scene.dice.die(scene.rules.chase_die)
    )
    movement, before = chase_movement(runner), runner.value
    runner.value += distance_run(runner, face)
    scene.tell(
        "chase_value",
        runner.actor,
        None,
        (face,),
        movement=movement,
        before=before,
        value=runner.value,
    )


def _holds(scene: Scene, runner: Runner) -> bool:
    if runner.legs:
        return runner.legs[scene.round - 1].holds
    return skill_test(scene, runner.actor, scene.rules.mounts[runner.mount].skill).succeeded


def _grab(scene: Scene, pursuer: Runner, escapees: Sequence[Runner]) -> None:
    """Step 10, against the hindmost escapee."""
    passed = [runner for runner in escapees if runner.running and runner.value < pursuer.value]
    if not passed or not pursuer.actor.chooser.accepts(scene, pursuer.actor, "capture"):
        return
    quarry = min(passed, key=lambda runner: runner.value)
    pursuer.value = quarry.value
    scene.tell("capture", pursuer.actor, quarry.actor)
    if _holds(scene, pursuer) and not _holds(scene, quarry):
        pursuer.running = quarry.running = False
        scene.tell("caught", quarry.actor, pursuer.actor)


def _tire(scene: Scene, runner: Runner) -> None:
    """Step 11."""
    actor, rules = runner.actor, scene.rules
    if runner.legs:
        if runner.legs[scene.round - 1].spent:
            scene.incapacitate(actor)
        return
    if scene.round < first_fatigue_round(actor) or actor.effects.has(
        "immune peril", WHEN["physical"]
    ):
        return
    result = skill_test(scene, actor, "Toughness", rules.fatigue_difficulty)
    if not result.succeeded and not actor.effects.has("immune toughness_peril"):
        dice = (
            rules.critical_fatigue_peril
            if result.outcome == CRITICAL_FAILURE
            else rules.fatigue_peril
        )
        suffer_peril(scene, actor, scene.dice.roll(dice))


def _complicate(scene: Scene, side: Sequence[Runner], terrain: str) -> None:
    """The hindmost of a side roll a Chaos Die."""
    running = [runner for runner in side if runner.running and not runner.legs]
    lowest, die = min((runner.value for runner in running), default=0), scene.rules.chaos_die
    for runner in [runner for runner in running if runner.value == lowest]:
        if scene.dice.die(die) != die:
            continue
        _meet(scene, runner, scene.content.complications[terrain].roll(scene.dice))


def _meet(scene: Scene, runner: Runner, trouble: Complication) -> None:
    actor = runner.actor
    scene.tell("complication", actor, text=trouble.text)
    if not skill_test(scene, actor, trouble.skill, trouble.difficulty).succeeded:
        runner.stalled = trouble.loses_turn
        runner.value -= trouble.setback
        if trouble.setback or trouble.loses_turn:
            scene.tell("setback", actor, amount=trouble.setback or "a round's")
        befall(scene, trouble.consequences, trouble.text, actor, actor)


def roll_legs(scene: Scene, runner: Runner, rounds: int) -> tuple[Leg, ...]:
    """A runner's dice for a whole chase, as far as they last."""
    legs: list[Leg] = []
    while len(legs) < rounds and not runner.actor.incapacitated:
        scene.round = len(legs) + 1
        face, holds = scene.dice.die(scene.rules.chase_die), _holds(scene, runner)
        _tire(scene, runner)
        legs.append(Leg(face, holds, runner.actor.incapacitated))
    return tuple(legs)


def _play_round(
    scene: Scene,
    ladder: Sequence[Runner],
    escapees: Sequence[Runner],
    pursuers: Sequence[Runner],
    terrain: str | None,
    hazards: Sequence[Complication],
) -> None:
    for runner in ladder:
        if runner.running:
            _advance(scene, runner)
    for runner in ladder[len(escapees) :]:
        if runner.running:
            _grab(scene, runner, escapees)
    for runner in ladder:
        if runner.running:
            _tire(scene, runner)
    if terrain:
        _complicate(scene, escapees, terrain)
        _complicate(scene, pursuers, terrain)
    for runner in ladder if scene.round <= len(hazards) else ():
        if runner.running and not runner.legs:
            _meet(scene, runner, hazards[scene.round - 1])
    for runner in ladder:
        if runner.running and (runner.actor.incapacitated or runner.actor.out):
            runner.running = False
            scene.tell("drops_out", runner.actor)


def chase(
    scene: Scene,
    escapees: Sequence[Runner],
    pursuers: Sequence[Runner],
    escape_condition: int,
    *,
    scale: str = "yards",
    terrain: str | None = None,
    hazards: Sequence[Complication] = (),
) -> ChaseResult:
    """Whoever is still running after `escape_condition` rounds gets away. A terrain brings its
    complications. Everyone who rolls their own dice meets one of `hazards` each round."""
    if not escapees or not pursuers:
        raise UserError("A chase needs someone on each side.")
    require_between("The Escape Condition", escape_condition, 1, 100)
    scale = match_name("scale", scale, SCALES)
    terrain = terrain and match_name("terrain", terrain, TERRAINS)
    ladder = chase_ladder(escapees, pursuers)
    for runner in ladder:
        runner.mount = match_name("mount", runner.mount, scene.rules.mounts)
        runner.value = require_between("A Head Start", runner.head_start, 0, 1000)
        runner.running, runner.stalled = True, False
    scene.actors, scene.round = [runner.actor for runner in ladder], 0
    while scene.round < escape_condition and all(
        any(r.running for r in side) for side in (escapees, pursuers)
    ):
        scene.round += 1
        scene.tell("round", number=scene.round, lasts=SCALES[scale])
        _play_round(scene, ladder, escapees, pursuers, terrain, hazards)
    escaped = [runner.actor for runner in escapees if runner.running]
    names = listed(actor.name for actor in escaped)
    verdict = (
        f"{names} {'gets' if len(escaped) == 1 else 'get'} away" if escaped else "nobody gets away"
    )
    scene.tell("chase_ends", verdict=verdict)
    result = ChaseResult(escaped, [r.actor for r in escapees if not r.running], scene.round)
    scene.actors, scene.round = [], 0
    return result
