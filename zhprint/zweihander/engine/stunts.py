"""Perilous Stunts, and the two speeches that change thresholds."""

from zhprint.core.dice import Formula
from zhprint.zweihander.character.chances import Chance, best_chance
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.character.speeches import hearers
from zhprint.zweihander.content.effects import WHEN, Effect
from zhprint.zweihander.content.play import Action
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.checks import attempt, flipped
from zhprint.zweihander.engine.conditions import add_lasting, end_condition, inflict
from zhprint.zweihander.engine.guarding import whoever_takes_it
from zhprint.zweihander.engine.rolls import CRITICAL_SUCCESS, Result
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import face_madness, suffer_peril
from zhprint.zweihander.engine.weapons import blow


def resist_chance(attacker: Actor, target: Actor, stunt: Action, when: int) -> Chance:
    modifier = target.effects.total("add resist")
    modifier += attacker.effects.total("add foe_resist", when, value=stunt.name)
    skills = (stunt.resist, *target.effects.values("use resist_skill"))
    chance = best_chance(target.chance(skill, modifier) for skill in skills)
    for flip in attacker.effects.values("flip foe_defence", when):
        chance = flipped(chance, flip)
    return chance


def choke(scene: Scene, attacker: Actor, target: Actor) -> None:
    dice = scene.content.actions["Chokehold"].dice
    assert dice is not None
    more = figures.choke_dice(attacker.profile, dice)
    suffer_peril(scene, target, scene.dice.roll(more) + attacker.profile.bonuses["brawn"])


def force_stunt(
    scene: Scene, attacker: Actor, target: Actor, name: str, when: int, flip: str | None = None
) -> bool:
    """The target resists, or suffers the stunt. Whether it took."""
    stunt, effects = scene.content.actions[name], attacker.effects
    if target.out or target.effects.has(f"immune {stunt.inflicts}"):
        return False
    if stunt.resist and not effects.has("forbid foe_resist", when):
        chance = flipped(resist_chance(attacker, target, stunt, when), flip)
        if attempt(scene, target, chance, 0, "re-roll a defence").succeeded:
            return False
    target = whoever_takes_it(scene, attacker, target)
    if target.effects.has(f"immune {stunt.inflicts}"):
        return False
    if stunt.inflicts == "choked":
        target.held_by = attacker
        inflict(scene, target, "choked")
        choke(scene, attacker, target)
        return True
    if stunt.dice:
        suffer_peril(scene, target, scene.dice.roll(stunt.dice) + attacker.profile.bonuses["brawn"])
    inflict(scene, target, stunt.inflicts)
    if stunt.inflicts == "stunned":
        target.stun = figures.stun_ap(attacker.profile, stunt)
        if not target.had_turn:
            target.ap = max(0, target.ap - target.stun)
        if effects.has("grant stun_topples", when):
            force_stunt(scene, attacker, target, "Takedown", when)
    return True


def try_stunt(scene: Scene, attacker: Actor, target: Actor, name: str, held: Grip) -> bool | None:
    """True if it took, False if it was resisted, None if the attacker's own test failed."""
    stunt, when = scene.content.actions[name], blow(attacker, target, held)
    scene.tell("stunt", attacker, target, stunt=stunt.name)
    modifier = attacker.aim + attacker.effects.total("add attack", when)
    attacker.aim = 0
    attacker.when &= ~WHEN["peaceful"]
    skills = stunt.skills or (held.weapon.skill,)
    chance = best_chance(attacker.chance(skill, modifier) for skill in skills)
    if not attempt(scene, attacker, chance, 0, "re-roll an attack").succeeded:
        return None
    return force_stunt(scene, attacker, target, name, when)


def struggle(scene: Scene, actor: Actor) -> None:
    """At the start of a choked turn: break the hold, or choke again."""
    holder = actor.held_by
    hold = scene.content.actions["Chokehold"]
    if (
        holder
        and not holder.out
        and not attempt(scene, actor, resist_chance(holder, actor, hold, 0)).succeeded
    ):
        choke(scene, holder, actor)
    else:
        actor.held_by = None
        end_condition(scene, actor, "choked")


def intimidated(scene: Scene, bully: Actor, target: Actor, result: Result) -> None:
    """What some abilities add to a successful Intimidate test."""
    for menace in bully.effects.find("grant menacing_intimidation"):
        bonus = bully.profile.bonuses[menace.per] if menace.per else 0
        peril = scene.dice.roll(Formula.parse(menace.value)) + bonus
        suffer_peril(scene, target, peril, mental=True)
    if bully.effects.has("grant frightening_intimidation"):
        face_madness(scene, target, "Fear" if result.outcome == CRITICAL_SUCCESS else "Stress")


def speak(scene: Scene, actor: Actor, name: str) -> None:
    """Inspiring Words for allies, or a Litany of Hatred for foes."""
    speech, rousing = scene.content.actions[name], name == "Inspiring Words"
    chance = actor.chance(speech.skills[0])
    result = attempt(scene, actor, chance)
    if not result.succeeded:
        return
    reach = hearers(actor.profile, speech)
    amount = speech.amount if rousing else -speech.amount
    shifts = {"damage_threshold": amount, "peril_threshold": amount}
    shifts["initiative"] = actor.effects.total("add inspired_initiative") if rousing else 0
    effects = tuple(Effect(kind="add", target=key, amount=n) for key, n in shifts.items() if n)
    for hearer in (scene.allies(actor) if rousing else scene.foes(actor))[:reach]:
        if rousing or not hearer.effects.has("immune intimidation"):
            inflict(scene, hearer, "inspired" if rousing else "cowed")
            add_lasting(hearer, name, effects)
            if not rousing:
                intimidated(scene, actor, hearer, result)
