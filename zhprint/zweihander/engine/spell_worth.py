"""What a spell is expected to do for its caster's side, in steps of a foe's Damage track."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zhprint.core.dice import Formula
from zhprint.zweihander.character.secondary import armor_threshold, steps_for
from zhprint.zweihander.content.effects import WHEN, all_hold
from zhprint.zweihander.content.spells import Spell, Working
from zhprint.zweihander.engine.casters import resist_modifier
from zhprint.zweihander.engine.enchantments import as_ability
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.worth import (
    REMEMBERED,
    USUAL_ROOM,
    expected_steps,
    formula_spread,
    turn_worth,
)

FRIEND = 2.5
"""A step of a friend's Damage track, in steps of a foe's."""
CORRUPTION = 0.1
_PERIL_STEP, _LOST_RANK = 0.05, 0.1
_WORTH_HEALING = 2
# The share of a round's blows that fall on any one friend, and of turns that set off a trigger.
_SHARE = 0.5
_ENDS_IT = ("Slain", "Helpless", "Unconscious", "Knocked out", "Incapacitated")
_CONDITIONS = {"Burning": 0.7, "Prone": 0.3, "Disarmed": 0.3, "Stunned": 0.2, "Defenseless": 0.2}
_INJURIES = {"Moderate": 0.3, "Serious": 0.8, "Grievous": 1.6}
# What an effect is worth to its bearer each turn, where `turn_worth` cannot see it.
_UNSEEN = {
    "grant sure_critical": 0.15,
    "grant mended_failure": 0.12,
    "grant injury_becomes": 0.05,
    "grant injury_heals": 0.05,
    "grant slays_at": 0.4,
    "grant sure_injury": 0.1,
    "grant retribution": 0.1,
    "immune injury": 0.1,
    "immune fatal_damage": 0.1,
    "forbid foe_threshold_modifiers": 0.05,
    "add action_cost": 0.02,
    "add movement": 0.01,
}


class Case(NamedTuple):
    """Someone that a spell may fall on, and the enemy that they are measured against."""

    caster: Stats
    victim: Stats
    rival: Stats
    friend: bool
    turns: int
    """How many more the fight is expected to last."""
    damage: int = 0
    peril: int = 0
    injured: bool = False

    @property
    def room(self) -> int:
        return max(1, USUAL_ROOM + (1 if self.friend else 0) - self.damage)

    def of_rival(self) -> "Case":
        return Case(self.caster, self.rival, self.victim, not self.friend, self.turns)


def _strain(case: Case, steps: int) -> float:
    """What moving along the Peril track costs them. Its first steps cost little, its last all."""
    track = case.victim.profile.content.rules.peril_track

    def cost(step: int) -> float:
        if step >= len(track) - 1:
            return case.room
        return _PERIL_STEP * max(0, step) + _LOST_RANK * min(2, track[max(0, step)].ignored_ranks)

    return cost(case.peril + steps) - cost(case.peril)


def _rolled_strain(case: Case, dice: Formula, bonus: int) -> float:
    rules = case.victim.profile.content.rules
    strain = 0.0
    for total, odds in formula_spread(dice):
        steps = steps_for(rules, total + bonus, case.victim.peril_threshold)
        ends_track = steps == len(rules.damage_steps)
        strain += odds * _strain(case, len(rules.peril_track) if ends_track else steps)
    return strain


def _peril(what: Working, case: Case) -> float:
    profile = case.victim.profile
    strain = _strain(case, what.peril_steps)
    if profile.effects.has("immune peril", WHEN["mental" if what.mental else "physical"]):
        return strain
    if what.peril:
        bonus = case.caster.profile.bonuses[what.plus] if what.plus else 0
        strain += _rolled_strain(case, what.peril, bonus)
    if what.madness and not profile.effects.has("immune madness", value=what.madness):
        odds = 1 if what.untested else 1 - case.victim.chance("Resolve").worth
        strain += odds * _rolled_strain(case, profile.content.rules.madness[what.madness].peril, 0)
    return strain


def _damage_steps(what: Working, case: Case) -> float:
    profile = case.victim.profile
    steps = float(min(case.room, what.damage_steps))
    if steps < 0:
        steps = max(steps, -case.damage) if case.damage >= _WORTH_HEALING else 0
    if what.damage:
        margin = case.caster.profile.bonuses[what.plus] if what.plus else 0
        margin += profile.bonuses[what.plus_their] if what.plus_their else 0
        margin += armor_threshold(profile) if what.ignores_armor else 0
        margin += profile.effects.total("add damage_taken", WHEN["fire"] if what.fire else 0)
        margin -= case.victim.damage_threshold(0)
        steps += expected_steps(
            profile.content.rules, formula_spread(what.damage), margin, case.room
        )
    return steps


def _hurt(what: Working, case: Case) -> float:
    """What it does to the victim at once, in their own steps. Healing is below 0."""
    effects = case.victim.profile.effects
    condition = what.inflicts
    if effects.has(f"immune {condition.lower()}"):
        condition = ""
    if what.removes or condition in _ENDS_IT:
        return case.room
    hurt = _damage_steps(what, case) + _peril(what, case)
    hurt += _CONDITIONS.get(condition, 0)
    if not effects.has("immune injury"):
        hurt += _INJURIES.get(what.injury, 0)
    if what.heals_injuries and case.injured:
        hurt -= _INJURIES["Serious"]
    return min(case.room, hurt)


def _edge(one: Stats, rival: Stats, friend: bool) -> float:
    """What a turn of their quarrel gains the caster's side."""
    if friend:
        return turn_worth(one, rival) - FRIEND * _SHARE * turn_worth(rival, one)
    return turn_worth(rival, one) - FRIEND * turn_worth(one, rival)


def _turns(what: Working, case: Case) -> float:
    if what.until:
        stays = 1 - case.victim.chance(what.until).worth
        return sum(stays**turn for turn in range(1, case.turns + 1))
    return case.turns if what.turns is None else min(case.turns, max(1, what.turns))


def _lingering(what: Working, case: Case) -> float:
    """What it gains the caster's side each turn that it lasts."""
    victim, rival = case.victim, case.rival
    gain = _gain(what.each_turn, case._replace(turns=1))
    if triggered := what.on_attacked + what.on_wound + what.on_injure:
        gain += _SHARE * _gain(triggered, case.of_rival()._replace(turns=1))
    lasting = [as_ability("", what, case.caster.profile)]
    if what.inflicts and (condition := victim.profile.content.conditions[what.inflicts]).effects:
        lasting.append(as_ability("", Working(effects=condition.effects), case.caster.profile))
    changed = victim.changed_by(tuple(one for one in lasting if one))
    change = _edge(changed, rival, case.friend) - _edge(victim, rival, case.friend)
    if case.friend and turn_worth(victim, rival) and not turn_worth(changed, rival):
        return -turn_worth(victim, rival)  # safety is no use to someone who cannot fight
    if any(effect.key == "grant spent_on_damage" for effect in what.effects):
        change /= case.turns
    unseen = sum(_UNSEEN.get(effect.key, 0) for effect in what.effects) if case.friend else 0
    return gain + change + unseen


def _gain(workings: Sequence[Working], case: Case) -> float:
    total = 0.0
    for what in workings:
        here = case
        # Whoever else it names, one of the right side stands for them all.
        ours = what.who in ("source", "allies", "friends", "everyone")
        if what.who != "victim" and ours != case.friend:
            here = case.of_rival()
        if not all_hold(what.only, here.victim.profile.nature | WHEN["melee"] | WHEN["marked_foe"]):
            continue
        gain = _hurt(what, here) * (-FRIEND if here.friend else 1)
        gain -= CORRUPTION * what.corruption if here.friend else 0
        if what.lingers or what.inflicts:
            gain += _turns(what, here) * _lingering(what, here)
        if what.strikes:
            blow = turn_worth(here.victim, here.rival)
            gain += blow if here.friend == (what.strikes == "foe") else -blow
        faces = here.victim.profile.content.rules.chaos_die
        gain += sum(_gain(follows, here) for follows in what.chaos_die.values()) / faces
        if what.unless:
            gain *= 1 - here.victim.chance(what.unless).worth
        total += gain
    # Nothing is better than being rid of them.
    return total if case.friend else min(total, case.room + 1)


@lru_cache(REMEMBERED)
def success_worth(spell: Spell, case: Case) -> float:
    """Once it is cast, allowing for their chance to resist."""
    resists = 0.0
    if spell.resist:
        modifier = resist_modifier(case.caster.profile, spell, case.victim.profile)
        resists = case.victim.chance(spell.resist, modifier).worth
    return (1 - resists) * _gain(spell.on_success, case) + resists * _gain(spell.on_resisted, case)


@lru_cache(REMEMBERED)
def backfire_worth(spell: Spell, caster: Stats, rival: Stats, turns: int) -> float:
    case = Case(caster, caster, rival, True, turns)
    return _gain(spell.on_backfire, case.of_rival() if spell.backfires_on_foes else case)
