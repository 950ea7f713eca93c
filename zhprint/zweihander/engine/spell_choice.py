"""Which spell sensible play casts, at whom, and with how much Power Channelled."""

from functools import lru_cache
from typing import NamedTuple

from zhprint.zweihander.character.chances import CASTING_SKILL
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor, Move, yards_between
from zhprint.zweihander.engine.areas import caught_by
from zhprint.zweihander.engine.casters import casting_ap, may_channel, must_channel, why_not
from zhprint.zweihander.engine.magick import casting_difficulty
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.spell_worth import CORRUPTION, Case, backfire_worth, success_worth
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.weapons import action_cost, is_loaded, may, melee_weapon
from zhprint.zweihander.engine.worth import REMEMBERED, turn_worth

# The turns that a fight is expected to last, before contact and after it.
_TURNS_AHEAD, _TURNS_ENGAGED = 3, 2
# Harm to a friend caught in an area counts this many times over, on top of its usual weight.
_SCRUPLE = 2
# What walking towards a foe is worth, as a share of the blow at the end of it.
_CLOSING = 0.4
# The cost of a Chaos Manifestation for each AP that the spell takes, and of each AP itself.
_MISHAP, _AP = 0.5, 0.04
# One failed roll in ten is a match.
_FUMBLES = 0.1


class _Choice(NamedTuple):
    worth: float
    spell: Spell
    target: Actor
    gain: float
    """What it is worth once it is cast."""


@lru_cache(REMEMBERED)
def _fighting_spells(caster: Stats) -> tuple[Spell, ...]:
    known = (caster.profile.content.spells[name] for name in caster.profile.spells)
    return tuple(spell for spell in known if any(not what.dispels for what in spell.on_success))


@lru_cache(REMEMBERED)
def _odds(caster: Stats, spell: Spell, ignored_ranks: int, channel: int) -> float:
    if figures.is_sure_spell(caster.profile, spell):
        return 1.0
    chance = caster.chance(CASTING_SKILL, 0, ignored_ranks)
    difficulty = casting_difficulty(caster.profile, spell, 0, channel)
    return chance._replace(base=chance.base + difficulty).worth


def _stats(actor: Actor) -> Stats:
    """Injuries are left out where they can be, so that the same few sums come up again."""
    return actor.stats if actor.enchantments else actor.own_stats


def _gain(scene: Scene, actor: Actor, spell: Spell, target: Actor, foe: Actor, turns: int) -> float:
    total, caster = 0.0, _stats(actor)
    for one in caught_by(scene, actor, spell, target):
        if one.enchantments and one.is_under(spell.name):
            continue
        friend = one.npc == actor.npc
        rival = _stats(foe) if friend else caster
        hurt = (one.damage, one.peril, bool(one.injuries))
        gain = success_worth(spell, Case(caster, _stats(one), rival, friend, turns, *hurt))
        total += gain * _SCRUPLE if friend and gain < 0 else gain
    return total


def _targets(scene: Scene, actor: Actor, spell: Spell, foes: list[Actor]) -> list[Actor]:
    if spell.reach == "self" and not spell.cone:
        return [actor]
    side = foes if spell.harmful else scene.allies(actor)
    if spell.reach == "touch":
        side = [one for one in side if yards_between(actor, one) <= 1]
    if spell.burst or spell.cone or spell.as_many_as:
        return list({one.position: one for one in side}.values())
    return side


def _weapon_worth(scene: Scene, actor: Actor, foe: Actor) -> float:
    mine, theirs = _stats(actor), _stats(foe)
    worth = turn_worth(mine, theirs, melee_weapon(actor) if actor.dropped else None)
    yards = yards_between(actor, foe)
    if yards <= 1:
        return worth
    for held in mine.ranged:
        if yards <= held.reach and is_loaded(scene, actor, held):
            return max(worth * _CLOSING, turn_worth(mine, theirs, held))
    return worth * _CLOSING


def _steps_to_channel(scene: Scene, actor: Actor, choice: _Choice) -> int:
    """Each step makes the spell likelier, and costs Corruption and the risk of a mishap."""
    rules, spell = scene.rules, choice.spell
    ap = rules.principles[spell.principle].ap
    if actor.channelled or actor.ap < ap + action_cost(scene, actor, "Channel Power"):
        return 0
    if not may_channel(scene, actor) or not may(scene, actor, "Channel Power"):
        return 0
    clean = actor.npc or actor.effects.has("grant clean_channel")
    cost = _MISHAP * ap / rules.chaos_die + (0 if clean else CORRUPTION)

    def worth(steps: int) -> float:
        return choice.gain * _odds(actor.stats, spell, actor.ignored_ranks, steps) - cost * steps

    # One who must Channel takes the first step as they cast.
    least = 1 if must_channel(scene, actor) else 0
    steps = max(range(least, rules.most_channel_steps + 1), key=worth)
    return steps if steps > least else 0


def _is_busy(actor: Actor, spell: Spell) -> bool:
    """Whether it is a curse that they already carry, or would end one that they are holding."""
    if spell.harmful and actor.enchantments and actor.is_under(spell.name):
        return True
    if not (spell.concentration and actor.concentrating):
        return False
    name, bearers = actor.concentrating
    return any(not one.out and one.is_under(name) for one in bearers)


def _can_cast(scene: Scene, actor: Actor, spell: Spell) -> bool:
    cost = action_cost(scene, actor, "Cast Magick", casting_ap(scene, actor, spell))
    return (
        cost <= actor.ap and may(scene, actor, "Cast Magick") and not why_not(scene, actor, spell)
    )


def choose_spell(scene: Scene, actor: Actor, engaged: list[Actor]) -> Move | None:
    """The spell that is worth most, if it is worth more than a weapon."""
    spells = _fighting_spells(actor.own_stats)
    if not spells or actor.incapacitated:
        return None
    foes = scene.foes(actor)
    foe = engaged[0] if engaged else scene.nearest_foe(actor)
    turns = _TURNS_ENGAGED if engaged else _TURNS_AHEAD
    best, to_beat = None, _weapon_worth(scene, actor, foe)
    for spell in spells:
        ap = scene.rules.principles[spell.principle].ap
        if actor.ap < ap or _is_busy(actor, spell):
            continue
        odds = _odds(actor.stats, spell, actor.ignored_ranks, actor.channelled)
        risk = (1 - odds) * _FUMBLES * backfire_worth(spell, actor.own_stats, foe.own_stats, turns)
        for target in _targets(scene, actor, spell, foes):
            gain = _gain(scene, actor, spell, target, foe, turns)
            worth = odds * gain + risk - _AP * (ap - 1)
            if gain > 0 and worth > to_beat:
                if not _can_cast(scene, actor, spell):
                    break
                best, to_beat = _Choice(worth, spell, target, gain), worth
    if best is None:
        return None
    if steps := _steps_to_channel(scene, actor, best):
        return Move("Channel Power", amount=steps)
    return Move("Cast Magick", best.target, spell=best.spell.name)
