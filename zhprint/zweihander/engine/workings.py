"""Carrying out what a spell does: at once, turn by turn, and when something sets it off."""

from collections.abc import Sequence
from typing import Literal

from zhprint.zweihander.character.grips import grip
from zhprint.zweihander.character.secondary import armor_threshold
from zhprint.zweihander.content.effects import WHEN, all_hold
from zhprint.zweihander.content.spells import Working
from zhprint.zweihander.engine.actor import Actor, Enchantment, Out, yards_between
from zhprint.zweihander.engine.areas import as_seen
from zhprint.zweihander.engine.attacks import attack
from zhprint.zweihander.engine.checks import skill_test
from zhprint.zweihander.engine.conditions import condition_key, end_condition
from zhprint.zweihander.engine.consequences import bonus_to, suffer_all_but_damage, victims_of
from zhprint.zweihander.engine.enchantments import Casting, conjure, enchant, lift
from zhprint.zweihander.engine.harm import injure, suffer_damage
from zhprint.zweihander.engine.hits import roll_fury
from zhprint.zweihander.engine.manifestations import tempt_chaos
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import melee_weapon

_MAGICK = WHEN["magick"]


def _damage(scene: Scene, what: Working, caster: Actor, victim: Actor) -> None:
    assert what.damage
    amount = scene.dice.roll(what.damage) + bonus_to(what, caster)
    if what.plus_their:
        amount += victim.profile.bonuses[what.plus_their]
    if dice := caster.effects.total("dice spell_fury"):
        amount += sum(roll_fury(scene, caster, dice, frozenset({scene.rules.fury_die})))
    suffer_damage(
        scene,
        victim,
        max(0, amount),
        caster,
        when=_MAGICK | (WHEN["fire"] if what.fire else 0),
        pierces=armor_threshold(victim.profile) if what.ignores_armor else 0,
        injury_becomes=what.injury_becomes,
    )


def _heal(scene: Scene, what: Working, patient: Actor) -> None:
    """The worst Injuries go first."""
    for name in what.cures:
        end_condition(scene, patient, condition_key(scene, name))
    order = list(scene.content.injuries)
    worst_first = sorted(patient.injuries, key=lambda injury: -order.index(injury[0]))
    for severity, name in worst_first[: what.heals_injuries]:
        patient.injuries.remove((severity, name))
        patient.end_lasting(name)
        scene.tell("injury_healed", patient, name=name)


def _change_luck(scene: Scene, what: Working, victim: Actor) -> None:
    if what.fate and victim.fate + what.fate >= 0:
        victim.fate += what.fate
        scene.tell("fate_changes", victim, change="gains" if what.fate > 0 else "loses")
    if victim.npc:
        scene.misfortune = max(0, scene.misfortune + what.fortune)
        return
    for _ in range(what.fortune):
        scene.gain_fortune()
    for _ in range(min(scene.fortune, -what.fortune)):
        scene.fortune -= 1
        scene.misfortune += 1
        scene.tell("fortune_lost")


def _strike(scene: Scene, what: Working, striker: Actor) -> None:
    """A loose weapon flies at anyone. Its owner's own arm reaches only a yard."""
    targets = [striker]
    if what.strikes != "self":
        side = scene.foes(striker) if what.strikes == "foe" else scene.allies(striker)
        targets = [
            one
            for one in side
            if one is not striker and (what.weapon or yards_between(striker, one) <= 1)
        ]
    if targets:
        held = grip(striker.profile, conjure(what.weapon)) if what.weapon else melee_weapon(striker)
        target = targets[0] if len(targets) == 1 else scene.dice.pick(targets)
        attack(scene, striker, target, held, free=True)


def _harm(scene: Scene, what: Working, caster: Actor, victim: Actor) -> None:
    if what.damage:
        _damage(scene, what, caster, victim)
    if what.injury and not victim.out:
        injure(scene, victim, what.injury, bleeds=False)
    if what.never_kills:
        scene.move_damage(victim, what.damage_steps)
        what = what.model_copy(update={"damage_steps": 0})
    if not victim.out:
        suffer_all_but_damage(scene, what, caster, victim, _MAGICK)
    if what.removes and not victim.out:
        scene.take_out(victim, Out.REMOVED)


def _work_on(scene: Scene, casting: Casting, what: Working, victim: Actor, when: int) -> None:
    caster = casting.caster
    if victim.out or (what.only and not all_hold(what.only, when | as_seen(caster, victim))):
        return
    if what.unless and skill_test(scene, victim, what.unless).succeeded:
        return
    condition = condition_key(scene, what.inflicts) if what.inflicts and what.timed else ""
    if condition in victim.conditions or condition == "prone":
        condition = ""  # not this spell's doing, or not ended without Getting Up
    _harm(scene, what, caster, victim)
    if victim.out:
        return
    if what.cures or what.heals_injuries:
        _heal(scene, what, victim)
    if what.fate or what.fortune:
        _change_luck(scene, what, victim)
    if what.marks_foe:
        caster.marked = victim
    if what.lingers:
        enchant(scene, casting, what, victim, condition)
    if what.strikes:
        _strike(scene, what, victim)
    if what.chaos_die:
        face = scene.dice.die(scene.rules.chaos_die)
        scene.tell("spell_die", victim, None, (face,), spell=casting.spell.name)
        work(scene, casting, what.chaos_die.get(face, ()), [victim])
    tempt_chaos(scene, caster, casting.spell, what.tempts_chaos)


def work(
    scene: Scene,
    casting: Casting,
    workings: Sequence[Working],
    victims: Sequence[Actor],
    when: int = 0,
) -> None:
    """A working that names its own victims is done once, however many the spell has caught."""
    caster = casting.caster
    for what in workings if victims else ():
        chosen = victims if what.who == "victim" else victims_of(scene, what, caster, victims[0])
        if what.within is not None:
            chosen = [one for one in chosen if yards_between(caster, one) <= what.within]
        for one in chosen[: what.most]:
            _work_on(scene, casting, what, one, when)


def _casting_of(one: Enchantment) -> Casting:
    return Casting(one.name, one.spell, one.caster)


def begin_turn(scene: Scene, bearer: Actor) -> None:
    for one in list(bearer.enchantments):
        what = one.working
        if bearer.out or one not in bearer.enchantments:
            continue
        if what.until and skill_test(scene, bearer, what.until).succeeded:
            lift(scene, bearer, one)
            scene.tell("spell_resisted", bearer, spell=one.spell.name)
            continue
        if one.turns:
            one.turns -= 1
        if what.each_turn:
            scene.tell("spell_acts", bearer, spell=one.spell.name)
            work(scene, _casting_of(one), what.each_turn, [bearer])


def trigger(
    scene: Scene,
    bearer: Actor,
    event: Literal["on_attacked", "on_wound", "on_injure"],
    foe: Actor,
    when: int,
) -> None:
    """`when` describes the weapon that set it off."""
    for one in list(bearer.enchantments):
        workings: tuple[Working, ...] = getattr(one.working, event)
        if workings:
            due = [what for what in workings if not (what.once and foe in one.met)]
            one.met.add(foe)
            work(scene, _casting_of(one), due, [foe], when)
