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
from zhprint.zweihander.engine.areas import aimed_at, caught_by
from zhprint.zweihander.engine.casters import may_channel, must_channel, resist_modifier, why_not
from zhprint.zweihander.engine.checks import attempt, skill_test
from zhprint.zweihander.engine.conditions import end_spell
from zhprint.zweihander.engine.enchantments import Casting
from zhprint.zweihander.engine.guarding import whoever_takes_it
from zhprint.zweihander.engine.manifestations import tempt_chaos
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
from zhprint.zweihander.engine.workings import work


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


def _resists(scene: Scene, caster: Actor, spell: Spell, victim: Actor) -> bool:
    chance = victim.chance(spell.resist, resist_modifier(caster.profile, spell, victim.profile))
    return attempt(scene, victim, chance, 0, "re-roll a defence").succeeded


def _report(scene: Scene, caster: Actor, spell: Spell, target: Actor, text: str) -> None:
    if scene.emit:
        text = plain_rule_text(scene.content, text, caster.profile)
        scene.tell("spell", caster, target, spell=spell.name, text=text)


def _backfire(scene: Scene, caster: Actor, spell: Spell, target: Actor) -> None:
    """A spell meant for a foe turns on its caster; one meant for a friend, on the friend."""
    _report(scene, caster, spell, target, spell.critical_failure)
    victims = [caster]
    if spell.backfires_on_foes or (target.npc == caster.npc and not spell.harmful):
        victims = caught_by(scene, caster, spell, target) or victims
    work(scene, Casting(f"{spell.name}, miscast", spell, caster), spell.on_backfire, victims)
    _scarred_by_miscasting(scene, caster)


def _take_hold(
    scene: Scene, caster: Actor, spell: Spell, target: Actor, critical: bool
) -> list[Actor]:
    """Step 8, for a spell that was cast and not countered. Whoever it took hold of."""
    caught = caught_by(scene, caster, spell, target)
    resistible = spell.resist and (spell.resists_criticals or not critical)
    resisted = [one for one in caught if resistible and _resists(scene, caster, spell, one)]
    victims = [one for one in caught if one not in resisted]
    if not victims and not (resisted and spell.on_resisted):
        how = "is resisted" if resisted else "finds nothing to work on"
        scene.tell("spell_fails", caster, target, spell=spell.name, how=how)
        return []
    if spell.harmful and victims == [target] and not spell.burst and not spell.cone:
        target = whoever_takes_it(scene, caster, target)
        victims = [target]
    text = f"{spell.text} {spell.critical_success}" if critical else spell.text
    _report(scene, caster, spell, target, text)
    casting = Casting(spell.name, spell, caster)
    for one in victims:
        end_spell(scene, one, spell.name)  # a second casting replaces the first
        if spell.once_a_day:
            one.spells_today.add(spell.name)
    work(scene, casting, spell.workings(critical), victims)
    for one in resisted:
        scene.tell("spell_resisted", one, spell=spell.name)
        work(scene, casting, spell.on_resisted, [one])
    return victims


def _take_effect(
    scene: Scene, caster: Actor, spell: Spell, target: Actor, result: Result
) -> list[Actor]:
    critical = result.outcome == CRITICAL_SUCCESS
    if result.outcome == CRITICAL_FAILURE:
        _backfire(scene, caster, spell, target)
    elif not result.succeeded:
        scene.tell("spell_fails", caster, target, spell=spell.name, how="comes to nothing")
    elif not critical and _countered(scene, caster):
        scene.tell("spell_fails", caster, target, spell=spell.name, how="is countered")
    else:
        return _take_hold(scene, caster, spell, target, critical)
    return []


def _chaos_dice(scene: Scene, caster: Actor, channel: int) -> int:
    """The first season that is kind to them spares one die of Channel Power, the second two."""
    seasons = caster.effects.values("grant kind_season")
    spared = seasons.index(scene.season) + 1 if scene.season in seasons else 0
    return max(0, channel - spared) + caster.effects.total("dice casting")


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
    target = aimed_at(scene, caster, spell, target)
    if spell.concentration and caster.concentrating:
        ended, earlier = caster.concentrating
        for one in earlier:
            end_spell(scene, one, ended)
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
    bearers = _take_effect(scene, caster, spell, target, result)
    if bearers and spell.concentration:
        caster.concentrating = (spell.name, bearers)
    if tempt_chaos(scene, caster, spell, chaos_dice) and clean:
        gain_corruption(scene, caster, channel)
    if bearers and "{" in spell.duration and caster.chooser.accepts(scene, caster, "unfetter"):
        scene.tell("unfetter", caster, spell=spell.name, times=rules.unfettered_duration)
        scene.move_peril(caster, rules.principles[spell.principle].unfetter_steps)
    return result
