"""Casting a spell, in the procedure's ten steps."""

from zhprint.core.errors import UserError, require_between
from zhprint.core.text import counted
from zhprint.zweihander.character.chances import CASTING_SKILL, Chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.afflictions import gain_malignancy
from zhprint.zweihander.engine.casters import may_channel, mishap_kind, must_channel, why_not
from zhprint.zweihander.engine.checks import attempt, skill_test
from zhprint.zweihander.engine.guarding import whoever_takes_it
from zhprint.zweihander.engine.harm import befall
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    Result,
    gain_corruption,
    waived,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import can_react

_MAGICK = WHEN["magick"]


def casting_difficulty(
    profile: Profile, spell: Spell, adjustment: int = 0, channel: int = 0
) -> int:
    """Steps 3, 4 and 7. It never leaves the ladder of difficulties."""
    rules = profile.content.rules
    difficulty = rules.principles[spell.principle].difficulty + adjustment
    hampered = profile.suit.threshold >= rules.hampering_armor
    if hampered and not profile.effects.has("grant armored_casting"):
        difficulty += rules.armored_casting
    ladder = rules.difficulties.values()
    return max(min(ladder), min(max(ladder), difficulty + figures.channel_bonus(rules, channel)))


def _incant(scene: Scene, caster: Actor, spell: Spell, chance: Chance, difficulty: int) -> Result:
    effects = caster.effects
    for skill in effects.values("forbid speech"):
        if not skill_test(scene, caster, skill).succeeded:
            return waived(scene, caster, chance, FAILURE)
    generalist = not spell.tradition
    if effects.has("grant critical_spell", value=spell.name):
        chance = chance._replace(critical=True)
    if figures.is_sure_spell(caster.profile, spell):
        return waived(scene, caster, chance, CRITICAL_SUCCESS)
    can_pay = generalist and effects.has("grant cast_by_peril") and not caster.incapacitated
    if can_pay and caster.chooser.accepts(scene, caster, "cast by peril"):
        scene.move_peril(caster, 1)
        return waived(scene, caster, chance, CRITICAL_SUCCESS if chance.critical else SUCCESS)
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
            and not foe.effects.has("forbid defence", foe.when, value="Counterspell")
            and foe.chooser.accepts(scene, foe, "counterspell")
        ):
            foe.ap -= cost
            scene.tell("defence", foe, reaction="Counterspell", ap=cost)
            chance = foe.chance(CASTING_SKILL, foe.effects.total("add counterspell"))
            if attempt(scene, foe, chance, 0, "re-roll a defence").succeeded:
                return True
    return False


def _scarred_by_miscasting(scene: Scene, caster: Actor) -> None:
    if ranks := caster.effects.total("add miscast_chaos_ranks"):
        caster.set_ranks(caster.order_ranks, caster.chaos_ranks + ranks)
        caster.permanent_chaos_ranks += ranks
        scene.tell("miscast", caster, gained=counted(ranks, "Chaos Rank"))
    if caster.effects.has("grant miscast_malignancy") and (name := gain_malignancy(scene, caster)):
        scene.tell("miscast", caster, gained=f"a Malignancy ({name})")


def _take_effect(
    scene: Scene, caster: Actor, spell: Spell, target: Actor, result: Result
) -> Actor | None:
    """Step 8. Whoever the spell took hold of."""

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
        _scarred_by_miscasting(scene, caster)
        return None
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
        return None
    if spell.harmful:
        target = whoever_takes_it(scene, caster, target)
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
    return target


def _chaos_dice(scene: Scene, caster: Actor, channel: int) -> int:
    """The first season that is kind to them spares one die of Channel Power, the second two."""
    seasons = caster.effects.values("grant kind_season")
    spared = seasons.index(scene.season) + 1 if scene.season in seasons else 0
    return max(0, channel - spared) + caster.effects.total("dice casting")


def _tempt_chaos(scene: Scene, caster: Actor, spell: Spell, count: int) -> bool:
    """Step 9. Whether something came of it."""
    if not count or caster.effects.has("immune manifestation", caster.when | scene.when):
        return False
    faces, bad = scene.chaos_dice(caster, count), figures.mishap_faces(caster.profile)
    struck = sum(face in bad for face in faces) >= figures.mishap_dice_needed(caster.profile)
    tradition = mishap_kind(caster.profile)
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
    One who must Channel Power does so by at least a step.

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
    if channel and not may_channel(scene, caster):
        raise UserError(f"{caster.name} cannot Channel Power: a drawback forbids it just now.")
    if must_channel(scene, caster):
        channel = max(1, channel)
    target = caster if target is None or spell.reach == "self" else target
    if spell.concentration and caster.concentrating:
        ended, earlier = caster.concentrating
        earlier.end_lasting(ended)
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
    chaos_dice = _chaos_dice(scene, caster, channel)
    difficulty = casting_difficulty(caster.profile, spell, rules.difficulty(adjustment), channel)
    when = scene.when | (WHEN["channelling"] if channel else 0)
    result = _incant(scene, caster, spell, caster.chance(CASTING_SKILL, 0, when), difficulty)
    bearer = _take_effect(scene, caster, spell, target, result)
    if bearer and spell.concentration:
        caster.concentrating = (spell.name, bearer)
    if _tempt_chaos(scene, caster, spell, chaos_dice) and clean:
        gain_corruption(scene, caster, channel)
    if bearer and "{" in spell.duration and caster.chooser.accepts(scene, caster, "unfetter"):
        scene.tell("unfetter", caster, spell=spell.name, times=rules.unfettered_duration)
        scene.move_peril(caster, rules.principles[spell.principle].unfetter_steps)
    return result
