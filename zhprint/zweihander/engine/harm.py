"""Attack steps 7 to 9, and all else that befalls someone: damage, Injuries, conditions, death."""

from collections.abc import Iterable
from functools import cache

from zhprint.core.dice import Formula
from zhprint.core.errors import require_between
from zhprint.core.text import counted
from zhprint.zweihander.character.secondary import steps_for
from zhprint.zweihander.content.effects import WHEN, Effect
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.content.play import Consequence
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import MOST_HARM, face_madness, gain_corruption, suffer_peril

_NO_QUALITIES: frozenset[str] = frozenset()
# The worst Injury that a weapon with this quality can cause.
_WORST_INJURY = {"Pummeling": "Moderate", "Weak": "Serious"}
_TAKES_OUT = {
    "helpless": "lies Helpless",
    "knocked_out": "is knocked out",
    "unconscious": "falls unconscious",
}


@cache
def as_mark(name: str, effects: tuple[Effect, ...]) -> Ability:
    return Ability(name=name, text="", effects=effects)


def add_mark(actor: Actor, name: str, effects: tuple[Effect, ...]) -> None:
    mark = as_mark(name, effects)
    if mark not in actor.marks:
        actor.set_marks((*actor.marks, mark))


def _cheats_fate(scene: Scene, actor: Actor, against: str, escaped: str) -> bool:
    chooser = actor.chooser
    if actor.effects.has("grant chaos_for_fate") and chooser.accepts(
        scene, actor, "chaos for fate"
    ):
        if against == "death" or chooser.spends_fate(scene, actor, against):
            actor.chaos_ranks += 1
            scene.tell("chaos_for_fate", actor, escaped=escaped)
            return True
    if not actor.fate or actor.effects.has("forbid fate", actor.when):
        return False
    if not chooser.spends_fate(scene, actor, against):
        return False
    actor.fate -= 1
    scene.tell("fate", actor, escaped=escaped)
    return True


def slay(scene: Scene, actor: Actor) -> None:
    """Fate leaves them alive, Grievously Wounded and out of the fight."""
    last = len(scene.rules.damage_track) - 1
    saved = _cheats_fate(scene, actor, "death", "death")
    actor.set_damage(last - 1 if saved else last)
    scene.take_out(actor, "is left for dead" if saved else "is Slain")


def inflict(scene: Scene, actor: Actor, name: str) -> None:
    condition = scene.content.conditions[name]
    key = condition.name.lower().replace(" ", "_")
    if actor.out or actor.effects.has(f"immune {key}"):
        return
    if key == "slain":
        slay(scene, actor)
    elif key == "incapacitated":
        scene.move_peril(actor, len(scene.rules.peril_track))
    elif key in _TAKES_OUT:
        scene.take_out(actor, _TAKES_OUT[key])
    elif key == "disarmed":
        held = [one.weapon for one in actor.stats.grips if one.weapon.name not in actor.dropped]
        if held and held[0].encumbrance:
            actor.dropped.add(held[0].name)
            scene.tell("condition", actor, condition=condition.name)
    elif key not in actor.conditions:
        actor.conditions.add(key)
        actor.stun = actor.stun or int(key == "stunned")
        effects = condition.effects
        if key == "ruined_weapon":
            weapon = actor.stats.grips[0].weapon.name
            effects = tuple(effect.model_copy(update={"value": weapon}) for effect in effects)
        if effects:
            add_mark(actor, condition.name, effects)
        scene.tell("condition", actor, condition=condition.name)


def end_condition(scene: Scene, actor: Actor, key: str) -> None:
    if key in actor.conditions:
        actor.conditions.remove(key)
        name = scene.content.conditions[key].name
        if actor.marks:
            actor.lose_mark(name)
        scene.tell("condition_ends", actor, condition=name)


def injure(scene: Scene, actor: Actor, severity: str, worst: str = "", bleeds: bool = True) -> bool:
    """Step 9. Whether they really took an Injury."""
    tables = scene.content.injuries
    while True:
        if actor.effects.has("immune injury", value=severity):
            return False
        roll = scene.dice.die(tables[severity].die)
        injury = tables[severity].row(roll)
        if injury.roll_on and severity == worst:
            continue
        facts = {"severity": severity, "name": injury.name, "text": injury.text}
        scene.tell("injury", actor, None, (roll,), **facts)
        if not injury.roll_on:
            break
        severity = injury.roll_on
    if injury.harmless or _cheats_fate(scene, actor, severity, "the Injury"):
        return False
    actor.injuries.append((severity, injury.name))
    step = next(step for step in scene.rules.damage_track if step.injury == severity)
    gain_corruption(scene, actor, step.corruption)
    if bleeds and "Dangerous" in actor.profile.suit.qualities:
        inflict(scene, actor, "bleeding")
    befall(scene, injury.consequences, injury.name, actor, actor)
    return True


def _risk_injury(
    scene: Scene, actor: Actor, source: Actor | None, qualities: frozenset[str], when: int
) -> None:
    """Step 8: Chaos Dice by how badly they are now hurt."""
    step, die = scene.rules.damage_track[actor.damage], scene.rules.chaos_die
    if not step.chaos_dice:
        return
    effects = source.effects if source and source is not actor else None
    count = step.chaos_dice + (effects.total("dice injury", when) if effects else 0)
    if "Vicious" in qualities:
        count += scene.content.qualities["Vicious"].amount
    faces = scene.chaos_dice(source or actor, count)
    verdict = "an Injury" if die in faces else "no Injury"
    scene.tell("chaos_dice", source or actor, actor, faces, verdict=verdict)
    if die not in faces:
        if source and effects and effects.has("grant thwarted_rage"):
            scene.move_peril(source, 1)
            gain_corruption(scene, source, 1)
        return
    order = list(scene.content.injuries)
    worst = next((_WORST_INJURY[q] for q in _WORST_INJURY if q in qualities), order[-1])
    severity = min(step.injury, worst, key=order.index)
    for _ in range(1 + (effects.total("add injuries_dealt", when) if effects else 0)):
        if actor.out or not injure(scene, actor, severity, worst, "Pummeling" not in qualities):
            continue
        if source and effects and qualities:
            for dread in effects.find("grant injury_peril"):
                bonus = source.profile.bonuses[dread.per] if dread.per else 0
                peril = scene.dice.roll(Formula.parse(dread.value)) + bonus
                suffer_peril(scene, actor, peril, mental=True)


def wound(scene: Scene, actor: Actor, steps: int) -> None:
    """Move down the Damage track, perhaps off its end."""
    if actor.damage + steps >= len(scene.rules.damage_track) - 1:
        slay(scene, actor)
    else:
        scene.move_damage(actor, steps)


def suffer_damage(
    scene: Scene,
    actor: Actor,
    amount: int,
    source: Actor | None = None,
    *,
    qualities: frozenset[str] = _NO_QUALITIES,
    when: int = 0,
    subdue: bool = False,
) -> int:
    """Steps 7 to 9. Returns the bands passed. `when` describes the blow, to both sides."""
    require_between("Damage", amount, 0, MOST_HARM)
    rules, effects = scene.rules, actor.effects
    felt = when & ~WHEN["marked_foe"] | (
        WHEN["marked_foe"] if source and actor.marked is source else 0
    )
    amount = max(0, amount + effects.total("add damage_taken", felt))
    threshold = actor.stats.damage_threshold(actor.when) + actor.guard
    steps = steps_for(rules, amount, threshold)
    fatal = steps == len(rules.damage_steps)
    if scene.emit:
        result = rules.damage_track[-1].name if fatal else counted(steps, "step")
        facts = {"amount": amount, "threshold": threshold, "steps": steps}
        scene.tell("damage", actor, source, result=result if steps else "no harm", **facts)
    if not steps:
        return 0
    if effects.has("grant fortune_cancels_harm", felt) and scene.spends_fortune(
        actor, "cancel the harm"
    ):
        return 0
    distance = len(rules.damage_track) if fatal else steps
    if subdue:
        beaten = actor.damage + distance >= len(rules.damage_track) - 1
        scene.move_damage(actor, distance)
        if beaten:
            scene.take_out(actor, "is subdued")
    else:
        wound(scene, actor, distance)
        if not actor.out:
            _risk_injury(scene, actor, source, qualities, when)
    if not actor.out and (how := actor.chooser.quits(scene, actor)):
        scene.take_out(actor, how)
    return steps


def _befall_one(
    scene: Scene, what: Consequence, name: str, source: Actor, victim: Actor, when: int
) -> None:
    bonus = source.profile.bonuses[what.plus] if what.plus else 0
    if what.damage:
        suffer_damage(scene, victim, scene.dice.roll(what.damage) + bonus, source, when=when)
    if what.peril and not (
        victim.effects.has("grant fortune_cancels_harm", when & WHEN["magick"])
        and scene.spends_fortune(victim, "cancel the harm")
    ):
        suffer_peril(scene, victim, scene.dice.roll(what.peril) + bonus, mental=what.mental)
    if what.damage_steps:
        wound(scene, victim, what.damage_steps)
    scene.move_peril(victim, what.peril_steps)
    if what.madness:
        face_madness(scene, victim, what.madness)
    gain_corruption(scene, victim, what.corruption)
    if what.inflicts:
        inflict(scene, victim, what.inflicts)
    if what.effects:
        victim.set_marks((*victim.marks, as_mark(name, what.effects)))
    if what.dispels:
        for spell in [mark.name for mark in victim.marks if mark.name in scene.content.spells][-1:]:
            victim.lose_mark(spell)
            scene.tell("spell_ends", victim, spell=spell)


def befall(
    scene: Scene,
    consequences: Iterable[Consequence],
    name: str,
    source: Actor,
    victim: Actor,
    when: int = 0,
) -> None:
    """Carry out consequences. Lasting effects are carried under `name`."""
    for what in consequences:
        victims = [victim] if what.who == "victim" else [source]
        if what.who in ("allies", "everyone"):
            victims = scene.allies(source) + (scene.foes(source) if what.who == "everyone" else [])
        for one in victims:
            if not one.out:
                _befall_one(scene, what, name, source, one, when)
