"""When sensible characters give ground: the badly hurt fall back, and a beaten party runs."""

from zhprint.zweihander.engine.actor import Actor, Move
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import action_cost, may

BADLY_HURT = 3
"""The step of the Damage track from which one good blow can kill."""


def is_beaten(scene: Scene, actor: Actor) -> bool:
    """Most of their side are out or badly hurt, and the rest are outnumbered."""
    side = fit = foes = 0
    for one in scene.actors:
        if one.npc == actor.npc:
            side += 1
            if not one.out and one.damage < BADLY_HURT:
                fit += 1
        elif not one.out:
            foes += 1
    return 2 * fit < side and fit < foes


def _can(scene: Scene, actor: Actor, name: str) -> bool:
    return action_cost(scene, actor, name) <= actor.ap and may(scene, actor, name)


def give_ground(scene: Scene, actor: Actor, running: bool) -> Move | None:
    """A Maneuver out of reach. One who is `running` spends what is left on getting away."""
    if "prone" in actor.conditions:
        return None
    if engaged := scene.engaged(actor):
        return Move("Maneuver", engaged[0]) if _can(scene, actor, "Maneuver") else None
    nearest = scene.nearest_foe(actor)
    for name in ("Run", "Hustle") if running else ():
        if _can(scene, actor, name):
            return Move(name, nearest, away=True)
    return None
