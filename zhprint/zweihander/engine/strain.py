"""Peril, madness and Corruption."""

from zhprint.core.catalog import match_name
from zhprint.core.errors import require_between
from zhprint.core.text import counted, listed
from zhprint.zweihander.character.ranks import reckon_ranks
from zhprint.zweihander.character.secondary import steps_for
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.afflictions import gain_disorder, gain_malignancy
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    MOST_HARM,
    gain_corruption,
    roll_chance,
)
from zhprint.zweihander.engine.scene import Scene


def martyr_for(actor: Actor, key: str = "grant harm_passed_on") -> Actor | None:
    """Whoever takes their harm by a spell. Nobody passes on what was passed to them."""
    bond = actor.enchantment_with(key)
    if bond is None or bond.caster.out or bond.caster.enchantment_with(key):
        return None
    return bond.caster


def suffer_peril(scene: Scene, actor: Actor, amount: int, *, mental: bool = False) -> None:
    """Peril uses the bands of damage. The last band goes straight to Incapacitated."""
    require_between("Peril", amount, 0, MOST_HARM)
    rules, effects, when = scene.rules, actor.effects, WHEN["mental" if mental else "physical"]
    if actor.enchantments and (martyr := martyr_for(actor)):
        suffer_peril(scene, martyr, amount, mental=mental)
        return
    if effects.has("immune peril", when):
        return
    threshold = actor.stats.peril_threshold
    scene.tell("peril", actor, amount=amount, threshold=threshold, mental=mental)
    steps = steps_for(rules, amount, threshold)
    if not steps:
        return
    if steps == len(rules.damage_steps):
        steps = len(rules.peril_track) - 1
    scene.move_peril(actor, max(0, steps + effects.total("add peril_steps", when)))
    gain_corruption(scene, actor, effects.total("add peril_corruption", when))


def face_madness(
    scene: Scene,
    actor: Actor,
    kind: str,
    difficulty: str | int = 0,
    *,
    when: int = 0,
    tested: bool = True,
) -> bool:
    """Resist Stress, Fear or Terror with Resolve. Whether they held."""
    rules = scene.rules
    kind = match_name("madness", kind, rules.madness)
    if actor.effects.has("immune madness", when, value=kind):
        return True
    scene.tell("madness", actor, madness=kind)
    outcome = FAILURE
    if tested:
        chance = actor.chance("Resolve")
        outcome = roll_chance(scene, actor, chance, rules.difficulty(difficulty)).outcome
    if outcome > FAILURE:
        if outcome == CRITICAL_SUCCESS and not actor.npc:
            scene.gain_fortune()
        return True
    madness = rules.madness[kind]
    if outcome == CRITICAL_FAILURE:
        scene.incapacitate(actor)
    else:
        suffer_peril(scene, actor, scene.dice.roll(madness.peril), mental=True)
    gain_corruption(
        scene, actor, madness.corruption + actor.effects.total("add madness_corruption")
    )
    actor.when |= WHEN["shaken"]
    return False


def _earn_fate(actor: Actor, earned: int) -> str:
    limits = [effect.amount for effect in actor.effects.find("set most_fate")]
    kept = min([earned, *(max(0, limit - actor.fate) for limit in limits)])
    actor.fate += kept
    actor.fate_sacrificed += earned - kept
    points = "a Fate Point" if earned == 1 else counted(earned, "Fate Point")
    return points if kept == earned else f"{points} to sacrifice"


def _lose_mind(scene: Scene, actor: Actor) -> list[str]:
    disorder = gain_disorder(scene, actor)
    gained = [f"a Disorder ({disorder})" if disorder else "a Disorder of the GM's choosing"]
    if actor.effects.has("grant malignancy") and (malignancy := gain_malignancy(scene, actor)):
        gained.append(f"a Malignancy ({malignancy})")
    return gained


def corruption_roll(scene: Scene, actor: Actor) -> None:
    """At the end of a game, Corruption becomes ranks. A full Order track earns Fate and a full
    Chaos track a Disorder. Either clears both, but for permanent Chaos Ranks."""
    rules, corruption = scene.rules, actor.corruption
    chaos, rest = divmod(corruption, rules.corruption_die)
    face = scene.dice.die(rules.corruption_die)
    order, chaos = (1, chaos) if face > rest else (0, chaos + 1)
    actor.corruption = 0
    actor.set_ranks(actor.order_ranks + order, actor.chaos_ranks + chaos)
    gained = [counted(n, f"{side} Rank") for n, side in ((order, "Order"), (chaos, "Chaos")) if n]
    reckoning = reckon_ranks(actor.profile, actor.order_ranks, actor.chaos_ranks)
    if reckoning.fate_points:
        gained.append(_earn_fate(actor, reckoning.fate_points))
    if reckoning.disorder:
        gained += _lose_mind(scene, actor)
    if reckoning.cleared:  # play may have added permanent ranks that the profile lacks
        actor.set_ranks(reckoning.order_ranks, actor.permanent_chaos_ranks)
    facts = {"corruption": corruption, "gained": listed(gained), "order": order, "chaos": chaos}
    scene.tell("corruption_roll", actor, None, (face,), **facts)
