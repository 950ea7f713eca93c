"""Casting a spell, in the procedure's ten steps."""

from zhprint.core.errors import UserError, require_between
from zhprint.core.text import counted
from zhprint.zweihander.character.chances import CASTING_SKILL, Chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.checks import attempt, skill_test
from zhprint.zweihander.engine.harm import befall
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    Result,
    waived,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import gain_corruption
from zhprint.zweihander.engine.weapons import can_react

_MAGICK = WHEN["magick"]


def why_not(scene: Scene, caster: Actor, spell: Spell) -> str:
    """Steps 1 and 2, as far as the engine can see: what stops this casting, or nothing."""
    profile, rules = caster.profile, scene.rules
    needed = rules.principles[spell.principle].ranks
    if spell.name not in profile.spells:
        return "has not learnt it"
    if profile.ranks.get(CASTING_SKILL, 0) < needed:
        return f"needs {needed} ranks of {CASTING_SKILL} for a {spell.principle} spell"
    if "Heavy" in profile.suit.qualities:
        return "is in Heavy armour"
    if caster.effects.has("forbid sight") and spell.reach != "self":
        return "cannot see the target"
    if "" in caster.effects.values("forbid speech") or "choked" in caster.conditions:
        return "cannot speak"
    if spell.expended and caster.used.get(spell.name, 0) >= rules.reagent_uses:
        return "has no reagent left"
    return ""


def casting_difficulty(
    profile: Profile, spell: Spell, adjustment: int = 0, channel: int = 0
) -> int:
    """Steps 3, 4 and 7. It never leaves the ladder of difficulties."""
    rules = profile.content.rules
    difficulty = rules.principles[spell.principle].difficulty + adjustment
    if profile.suit.threshold >= rules.hampering_armor:
        difficulty += rules.armored_casting
    ladder = rules.difficulties.values()
    return max(min(ladder), min(max(ladder), difficulty + channel * rules.channel_step))


def _incant(scene: Scene, caster: Actor, spell: Spell, chance: Chance, difficulty: int) -> Result:
    effects = caster.effects
    for skill in effects.values("forbid speech"):
        if not skill_test(scene, caster, skill).succeeded:
            return waived(scene, caster, chance, FAILURE)
    if effects.has("grant sure_casting") and not spell.harmful:
        return waived(scene, caster, chance, CRITICAL_SUCCESS)
    can_pay = effects.has("grant cast_by_peril") and not caster.incapacitated
    if can_pay and caster.chooser.accepts(scene, caster, "cast by peril"):
        scene.move_peril(caster, 1)
        return waived(scene, caster, chance, SUCCESS)
    return attempt(scene, caster, chance, difficulty)


def _countered(scene: Scene, caster: Actor) -> bool:
    cost = scene.content.actions["Counterspell"].ap
    for foe in scene.foes(caster):
        if (
            any(
                what.dispels
                for name in foe.profile.spells
                if (known := scene.content.spells.get(name))
                for what in known.on_success
            )
            and foe.ap >= cost
            and can_react(foe)
            and not foe.effects.has("forbid defence", value="Counterspell")
            and foe.chooser.accepts(scene, foe, "counterspell")
        ):
            foe.ap -= cost
            scene.tell("defence", foe, reaction="Counterspell", ap=cost)
            chance = foe.chance(CASTING_SKILL, foe.effects.total("add counterspell"))
            if attempt(scene, foe, chance, 0, "re-roll a defence").succeeded:
                return True
    return False


def _take_effect(scene: Scene, caster: Actor, spell: Spell, target: Actor, result: Result) -> bool:
    """Step 8. Whether the spell took hold."""

    def report(text: str) -> None:
        if scene.emit:
            text = plain_rule_text(scene.content, text, caster.profile)
            scene.tell("spell", caster, target, spell=spell.name, text=text)

    critical, how = result.outcome == CRITICAL_SUCCESS, ""
    if result.outcome == CRITICAL_FAILURE:
        report(spell.critical_failure)
        # A spell meant for a foe turns on its caster; one meant for a friend, on the friend.
        victim = target if target.npc == caster.npc and not spell.harmful else caster
        befall(scene, spell.on_backfire, f"{spell.name}, miscast", caster, victim, _MAGICK)
        return False
    if not result.succeeded:
        how = "comes to nothing"
    elif not critical and _countered(scene, caster):
        how = "is countered"
    elif not critical and spell.resist:
        chance = target.chance(
            spell.resist, caster.effects.total("add foe_resist", _MAGICK, value="")
        )
        how = (
            "is resisted"
            if attempt(scene, target, chance, 0, "re-roll a defence").succeeded
            else ""
        )
    if how:
        scene.tell("spell_fails", caster, target, spell=spell.name, how=how)
        return False
    report(f"{spell.text} {spell.critical_success}" if critical else spell.text)
    target.end_lasting(spell.name)  # a second casting replaces the first
    befall(
        scene,
        spell.on_success + (spell.on_critical if critical else ()),
        spell.name,
        caster,
        target,
        _MAGICK,
    )
    return True


def _tempt_chaos(scene: Scene, caster: Actor, spell: Spell, count: int) -> bool:
    """Step 9. Whether something came of it."""
    if not count:
        return False
    effects, faces = caster.effects, scene.chaos_dice(caster, count)
    bad = {scene.rules.chaos_die, *(effect.amount for effect in effects.find("grant manifest_on"))}
    struck = sum(face in bad for face in faces) > effects.total("add chaos_faces_needed")
    tradition = "divine" if "divine" in effects.values("grant spells") else "arcane"
    kind = "Divine Punishment" if tradition == "divine" else "Chaos Manifestation"
    scene.tell(
        "chaos_dice", caster, None, faces, verdict=f"a {kind}" if struck else "and all is well"
    )
    if struck:
        table = scene.content.manifestations[tradition][spell.principle]
        roll = scene.dice.die(table.die)
        mishap = table.row(roll)
        scene.tell(
            "manifestation", caster, None, (roll,), kind=kind, name=mishap.name, text=mishap.text
        )
        befall(scene, mishap.consequences, mishap.name, caster, caster, _MAGICK)
    return struck


def cast(
    scene: Scene,
    caster: Actor,
    spell: str | Spell,
    target: Actor | None = None,
    *,
    adjustment: int = 0,
    channel: int = 0,
    sees: bool = True,
    hand_free: bool = True,
    speaks: bool = True,
    has_reagent: bool = True,
) -> Result:
    """`adjustment` is the GM's, and the last four are the conditions that only the GM can judge.

    In a fight, the `Cast Magick` and `Channel Power` moves spend the AP and come here.
    """
    rules = scene.rules
    spell = scene.content.spells[spell] if isinstance(spell, str) else spell
    require_between("The steps of Channel Power", channel, 0, rules.most_channel_steps)
    lacks = {
        "cannot see the target": sees,
        "has no hand free": hand_free,
        "cannot speak": speaks,
        "lacks the reagent": has_reagent,
    }
    if why := why_not(scene, caster, spell) or next((k for k, met in lacks.items() if not met), ""):
        raise UserError(f"{caster.name} cannot cast {spell.name}, because {caster.name} {why}.")
    target = caster if target is None or spell.reach == "self" else target
    if spell.concentration and caster.concentrating:
        ended, bearer = caster.concentrating
        bearer.end_lasting(ended)
        caster.concentrating = None
        scene.tell("spell_ends", caster, spell=ended)
    scene.tell("cast", caster, target, spell=spell.name)
    caster.use(spell.name)
    if spell.harmful:
        caster.when &= ~WHEN["peaceful"]
    clean = caster.effects.has("grant clean_channel")
    if channel:
        scene.tell("channel", caster, steps=counted(channel, "step"))
        gain_corruption(scene, caster, 0 if clean else channel)
    chaos_dice = channel + caster.effects.total("dice casting")
    difficulty = casting_difficulty(caster.profile, spell, rules.difficulty(adjustment), channel)
    result = _incant(scene, caster, spell, caster.chance(CASTING_SKILL), difficulty)
    took = _take_effect(scene, caster, spell, target, result)
    if took and spell.concentration:
        caster.concentrating = (spell.name, target)
    if _tempt_chaos(scene, caster, spell, chaos_dice) and clean:
        gain_corruption(scene, caster, channel)
    if took and "{" in spell.duration and caster.chooser.accepts(scene, caster, "unfetter"):
        scene.tell("unfetter", caster, spell=spell.name, times=rules.unfettered_duration)
        scene.move_peril(caster, rules.principles[spell.principle].unfetter_steps)
    return result
