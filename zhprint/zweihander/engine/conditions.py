"""The states that someone can be put in: lasting effects, conditions, wounds and death."""

from functools import cache

from zhprint.zweihander.content.effects import WHEN, Effect
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.rolls import gain_corruption, roll_chance
from zhprint.zweihander.engine.scene import Scene

_TAKES_OUT = {
    "helpless": Out.HELPLESS,
    "knocked_out": Out.KNOCKED_OUT,
    "unconscious": Out.UNCONSCIOUS,
}


@cache
def as_lasting(name: str, effects: tuple[Effect, ...]) -> Ability:
    return Ability(name=name, text="", effects=effects)


def add_lasting(actor: Actor, name: str, effects: tuple[Effect, ...]) -> None:
    lasting = as_lasting(name, effects)
    if lasting not in actor.lasting:
        actor.set_lasting((*actor.lasting, lasting))


def cheats_fate(scene: Scene, actor: Actor, against: str, escaped: str) -> bool:
    chooser = actor.chooser
    if actor.effects.has("grant chaos_for_fate") and chooser.accepts(
        scene, actor, "chaos for fate"
    ):
        if against == "death" or chooser.spends_fate(scene, actor, against):
            actor.set_ranks(actor.order_ranks, actor.chaos_ranks + 1)
            actor.permanent_chaos_ranks += 1
            scene.tell("chaos_for_fate", actor, escaped=escaped)
            return True
    if not actor.fate or actor.effects.has("forbid fate", actor.when):
        return False
    if not chooser.spends_fate(scene, actor, against):
        return False
    actor.fate -= 1
    scene.tell("fate", actor, escaped=escaped)
    gain_corruption(scene, actor, actor.effects.total("add fate_corruption"))
    skills = actor.effects.values("grant fate_returns")
    if any(roll_chance(scene, actor, actor.chance(skill)).succeeded for skill in skills):
        actor.fate += 1
        scene.tell("fate_returns", actor)
    return True


def slay(scene: Scene, actor: Actor) -> None:
    """Fate leaves them alive, Grievously Wounded and out of the fight."""
    saved = cheats_fate(scene, actor, "death", "death")
    actor.set_damage(scene.rules.worst_wound if saved else scene.rules.slain_step)
    scene.take_out(actor, Out.LEFT_FOR_DEAD if saved else Out.SLAIN)


def reckon_kill(scene: Scene, killer: Actor, victim: Actor) -> None:
    """What killing does to the killer."""
    if killer is victim or killer.out:
        return
    effects, when = killer.effects, killer.when | victim.profile.nature
    if killer.profile.ancestry == victim.profile.ancestry:
        when |= WHEN["foe_kindred"]
    if steps := effects.total("add kill_healing", when):
        scene.move_damage(killer, -steps)
    if corruption := effects.total("add kill_corruption", when):
        gain_corruption(scene, killer, corruption)


def condition_key(scene: Scene, name: str) -> str:
    """As it is kept in `Actor.conditions`."""
    return scene.content.conditions[name].name.lower().replace(" ", "_")


def inflict(scene: Scene, actor: Actor, name: str) -> None:
    condition = scene.content.conditions[name]
    key = condition_key(scene, name)
    if actor.out or actor.effects.has(f"immune {key}"):
        return
    if key == "slain":
        slay(scene, actor)
    elif key == "incapacitated":
        scene.incapacitate(actor)
    elif key in _TAKES_OUT:
        scene.take_out(actor, _TAKES_OUT[key])
    elif key == "disarmed":
        held = [one.weapon for one in actor.stats.grips if one.weapon.name not in actor.dropped]
        if held and held[0].encumbrance:
            actor.dropped.add(held[0].name)
            scene.tell("condition", actor, condition=condition.name)
    elif key not in actor.conditions:
        actor.conditions.add(key)
        if key == "stunned":
            actor.stun = actor.stun or 1
        effects = condition.effects
        if key == "ruined_weapon":
            weapon = actor.stats.grips[0].weapon.name
            effects = tuple(effect.model_copy(update={"value": weapon}) for effect in effects)
        if effects:
            add_lasting(actor, condition.name, effects)
        scene.tell("condition", actor, condition=condition.name)


def end_condition(scene: Scene, actor: Actor, key: str) -> None:
    if key in actor.conditions:
        actor.conditions.remove(key)
        name = scene.content.conditions[key].name
        if actor.lasting:
            actor.end_lasting(name)
        scene.tell("condition_ends", actor, condition=name)


def end_spell(scene: Scene, actor: Actor, name: str) -> None:
    for one in actor.enchantments:
        if one.name == name:
            end_condition(scene, actor, one.condition)
    actor.end_lasting(name)


def wound(scene: Scene, actor: Actor, steps: int) -> None:
    """Move down the Damage track, perhaps off its end."""
    if actor.damage + steps >= scene.rules.slain_step:
        slay(scene, actor)
    else:
        scene.move_damage(actor, steps)
