"""Attack steps 7 to 9: damage, Injuries, and the consequences that bring more of both."""

from collections.abc import Iterable

from zhprint.core.dice import Formula
from zhprint.core.errors import require_between
from zhprint.core.text import counted
from zhprint.zweihander.character.secondary import steps_for
from zhprint.zweihander.content.effects import WHEN, circumstances
from zhprint.zweihander.content.play import Consequence
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.conditions import (
    as_lasting,
    cheats_fate,
    inflict,
    reckon_kill,
    slay,
    wound,
)
from zhprint.zweihander.engine.consequences import bonus_to, suffer_all_but_damage, victims_of
from zhprint.zweihander.engine.rolls import MOST_HARM, gain_corruption
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import face_madness, martyr_for, suffer_peril

_PEACEFUL, _MARKED = WHEN["peaceful"], WHEN["marked_foe"]
_NATURES = circumstances(
    "foe_humanoid", "foe_supernatural", "foe_beast", "foe_mutant", "foe_horror"
)
_ONE_SIDED = _PEACEFUL | _MARKED | _NATURES
_NO_QUALITIES: frozenset[str] = frozenset()


def injure(scene: Scene, actor: Actor, severity: str, worst: str = "", bleeds: bool = True) -> bool:
    """Step 9. Whether they really took an Injury."""
    tables = scene.content.injuries
    for fixed in actor.effects.values("set injury_taken"):
        severity = worst = fixed
    while True:
        if actor.effects.has("immune injury", value=severity):
            return False
        roll = tables[severity].throw(scene.dice)
        injury = tables[severity].row(roll)
        if injury.roll_on and severity == worst:
            continue
        facts = {"severity": severity, "name": injury.name, "text": injury.text}
        scene.tell("injury", actor, None, (roll,), **facts)
        if not injury.roll_on:
            break
        severity = injury.roll_on
    if injury.harmless or cheats_fate(scene, actor, severity, "the Injury"):
        return False
    actor.injuries.append((severity, injury.name))
    step = next(step for step in scene.rules.damage_track if step.injury == severity)
    gain_corruption(scene, actor, step.corruption)
    if bleeds and "Dangerous" in actor.profile.suit.qualities:
        inflict(scene, actor, "bleeding")
    befall(scene, injury.consequences, injury.name, actor, actor)
    actor.end_lasting_with("grant spent_on_injury")
    if actor.effects.has("grant fatal_injuries") and not actor.went_down:
        slay(scene, actor)
    return True


def _instead_of_injury(
    scene: Scene, actor: Actor, source: Actor | None, when: int, becomes: str
) -> bool:
    """Whether a spell has turned the Injury into something else."""
    conditions = [becomes] if becomes else []
    if source and source is not actor and source.enchantments:
        if source.effects.has("grant injury_heals", when):
            scene.move_damage(source, -1)
            return True
        conditions += source.effects.values("grant injury_becomes", when)
    for condition in conditions:
        if not actor.effects.has("immune injury"):
            inflict(scene, actor, condition)
    return bool(conditions)


def _risk_injury(
    scene: Scene,
    actor: Actor,
    source: Actor | None,
    qualities: frozenset[str],
    when: int,
    becomes: str,
) -> None:
    """Step 8: Chaos Dice by how badly they are now hurt."""
    step, die = scene.rules.damage_track[actor.damage], scene.rules.chaos_die
    if not step.chaos_dice:
        return
    effects = source.effects if source and source is not actor else None
    count = step.chaos_dice + (effects.total("dice injury", when) if effects else 0)
    count += figures.extra_injury_dice(scene.content, qualities)
    if not (effects and effects.has("grant sure_injury", when)):
        faces = scene.chaos_dice(source or actor, count)
        verdict = "an Injury" if die in faces else "no Injury"
        scene.tell("chaos_dice", source or actor, actor, faces, verdict=verdict)
        if die not in faces:
            if source and effects and effects.has("grant thwarted_rage"):
                scene.move_peril(source, 1)
                gain_corruption(scene, source, 1)
            return
    if _instead_of_injury(scene, actor, source, when, becomes):
        return
    order = list(scene.content.injuries)
    worst = figures.worst_injury(qualities) or order[-1]
    severity = min(step.injury, worst, key=order.index)
    if effects and worst == order[-1]:
        severity = max([severity, *effects.values("set injury_dealt", when)], key=order.index)
    for _ in range(1 + (effects.total("add injuries_dealt", when) if effects else 0)):
        if actor.out or not injure(scene, actor, severity, worst, "Pummeling" not in qualities):
            continue
        if source and effects and qualities:
            for dread in effects.find("grant injury_peril"):
                bonus = source.profile.bonuses[dread.per] if dread.per else 0
                peril = scene.dice.roll(Formula.parse(dread.value)) + bonus
                suffer_peril(scene, actor, peril, mental=True)


def _as_felt(actor: Actor, source: Actor | None, when: int) -> int:
    """A blow's circumstances from its victim's side, where the foe is whoever dealt it."""
    felt = when & ~_ONE_SIDED | actor.when & _PEACEFUL
    if source is None or source is actor:
        return felt
    return felt | source.profile.nature | (_MARKED if actor.marked is source else 0)


def _turned_aside(scene: Scene, actor: Actor, amount: int, source: Actor | None, felt: int) -> bool:
    """What the spells upon someone do with damage. Whether they are spared it."""
    if actor.effects.has("immune damage", felt):
        scene.tell("unhurt", actor)
        return True
    times = actor.effects.total("grant retribution")
    if times and source and source is not actor and actor.spends("grant retribution"):
        for _ in range(times):
            if not source.out:
                suffer_damage(scene, source, amount)
    if martyr := martyr_for(actor):
        suffer_damage(scene, martyr, amount)
        return True
    if martyr := martyr_for(actor, "grant harm_shared"):
        suffer_damage(scene, martyr, amount)
    return False


def suffer_damage(
    scene: Scene,
    actor: Actor,
    amount: int,
    source: Actor | None = None,
    *,
    qualities: frozenset[str] = _NO_QUALITIES,
    when: int = 0,
    subdue: bool = False,
    pierces: int = 0,
    injury_becomes: str = "",
) -> int:
    """Steps 7 to 9. Returns the bands passed. `when` describes the blow, to both sides, and
    `pierces` is how much of the threshold it ignores."""
    require_between("Damage", amount, 0, MOST_HARM)
    rules, effects = scene.rules, actor.effects
    felt = _as_felt(actor, source, when)
    if actor.lasting and _turned_aside(scene, actor, amount, source, felt):
        return 0
    amount = max(0, amount + effects.total("add damage_taken", felt))
    threshold = max(0, actor.stats.damage_threshold(actor.when) + actor.guard - pierces)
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
    moved = len(rules.damage_track) if fatal else steps
    beaten = actor.damage + moved >= rules.slain_step
    if beaten and effects.has("immune fatal_damage"):
        scene.tell("unhurt", actor)
        return 0
    if subdue:
        scene.move_damage(actor, moved)
        if beaten:
            scene.take_out(actor, Out.SUBDUED)
    else:
        alive = actor.out is not Out.SLAIN
        wound(scene, actor, moved)
        if not actor.out:
            _risk_injury(scene, actor, source, qualities, when, injury_becomes)
        if source and alive and actor.out is Out.SLAIN:
            reckon_kill(scene, source, actor)
    if "grant madness_when_hurt" in effects.by_key and not actor.out:
        for kind in effects.values("grant madness_when_hurt", felt):
            face_madness(scene, actor, kind)
    if not actor.out and (how := actor.chooser.quits(scene, actor)):
        scene.take_out(actor, Out(how))
    return steps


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
        for one in victims_of(scene, what, source, victim):
            if one.out:
                continue
            # Damage is dealt here because its Injuries have consequences in their turn.
            if what.damage:
                amount = scene.dice.roll(what.damage) + bonus_to(what, source)
                suffer_damage(scene, one, amount, source, when=when)
            suffer_all_but_damage(scene, what, source, one, when)
            if what.effects:
                one.set_lasting((*one.lasting, as_lasting(name, what.effects)))
