"""Getting better: bandages, doses, sleep and time."""

from zhprint.core.errors import UserError
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.checks import skill_test
from zhprint.zweihander.engine.conditions import end_condition
from zhprint.zweihander.engine.rolls import gain_corruption
from zhprint.zweihander.engine.scene import Scene

BANDAGE = "Bandage"
_BOUND_TODAY = "wounds bound today"


def _spend(actor: Actor, name: str) -> None:
    if actor.carried(name) < 1:
        raise UserError(f"{actor.name} has no {name}.")
    actor.use(name)


def _living(actor: Actor) -> Actor:
    if actor.out is Out.SLAIN:
        raise UserError(f"{actor.name} is dead, and past recovering.")
    return actor


def catch_breath(actor: Actor) -> None:
    """After a scene the living come round, and all wears off but Bleeding, Injuries, Disorders
    and Malignancies."""
    kept = {name for _, name in _living(actor).injuries} | {*actor.disorders, *actor.malignancies}
    actor.out = Out.NO
    actor.conditions &= {"bleeding"}
    actor.set_lasting(tuple(one for one in actor.lasting if one.name in kept))
    actor.enchantments = []
    actor.concentrating = None
    actor.take_position(0)


def bind_wounds(scene: Scene, healer: Actor, patient: Actor) -> bool:
    """Once a day, a bandage and a Heal test clear a step. Whether they did."""
    if _living(patient).used.get(_BOUND_TODAY):
        raise UserError(f"{patient.name}'s wounds have been bound once today already.")
    _spend(healer, BANDAGE)
    patient.use(_BOUND_TODAY)
    end_condition(scene, patient, "bleeding")
    difficulty = scene.rules.binding_difficulties[patient.damage]
    modifier = patient.effects.total("add healer_test")
    bound = skill_test(scene, healer, "Heal", difficulty, modifier=modifier).succeeded
    if bound:
        scene.move_damage(patient, -1 - healer.effects.total("add binding_steps"))
    return bound


def take_dose(scene: Scene, actor: Actor, name: str) -> None:
    """Laudanum clears a step of Damage and smelling salts a step of Peril, for Corruption."""
    dose = scene.content.trappings[name]
    if not dose.heals:
        raise UserError(f"{dose.name} heals nothing.")
    _spend(_living(actor), dose.name)
    scene.tell("dose", actor, name=dose.name)
    (scene.move_damage if dose.heals == "damage" else scene.move_peril)(actor, -1)
    gain_corruption(scene, actor, scene.rules.dose_corruption)


def sleep(scene: Scene, actor: Actor, *, safe: bool = True) -> None:
    """A safe night clears Peril. An unsafe one leaves them Imperiled at best."""
    catch_breath(actor)
    floor = 0 if safe or actor.effects.has("grant sound_sleep") else 1
    scene.move_peril(actor, min(0, floor - actor.peril))
    actor.used.pop(_BOUND_TODAY, None)
    actor.spells_today.clear()
    if safe:
        actor.when &= ~WHEN["shaken"]
        scene.move_damage(actor, -actor.effects.total("add sleep_healing"))


def recuperate(scene: Scene, actor: Actor) -> int:
    """Heal every Injury. Returns the days that the slowest takes."""
    longest = 0
    for severity, name in _living(actor).injuries:
        days = scene.dice.roll(scene.rules.injury_days[severity])
        days = max(1, days + actor.effects.total("add recuperation"))
        scene.tell("recuperation", actor, name=name, days=days)
        actor.end_lasting(name)
        longest = max(longest, days)
    actor.injuries.clear()
    return longest
