"""Stepping in front of an ally."""

from zhprint.zweihander.engine.actor import Actor, yards_between
from zhprint.zweihander.engine.checks import attempt
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import can_react


def whoever_takes_it(scene: Scene, attacker: Actor, target: Actor) -> Actor:
    """The target of a blow, stunt or spell that was not stopped, or their bodyguard."""
    for guard in scene.actors:
        if "grant takes_blows" in guard.effects.by_key and _steps_in(
            scene, guard, attacker, target
        ):
            target.position += 1 if target.position > attacker.position else -1
            scene.tell("takes_the_blow", guard, target)
            return guard
    return target


def _steps_in(scene: Scene, guard: Actor, attacker: Actor, target: Actor) -> bool:
    skills = guard.effects.values("grant takes_blows", guard.when)
    if not skills or guard is target or guard.npc != target.npc or attacker.npc == target.npc:
        return False
    if yards_between(guard, target) > 1 or not can_react(guard):
        return False
    if not guard.chooser.accepts(scene, guard, "take the blow"):
        return False
    return attempt(scene, guard, guard.chance(skills[0]), 0, "re-roll a defence").succeeded
