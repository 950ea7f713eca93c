"""Rough expected values for sensible play, in steps of a foe's Damage track.

Everything here depends on `Stats` alone, so it is worked out once for thousands of fights.
"""

from collections import defaultdict
from functools import cache, lru_cache

from zhprint.core.dice import Formula
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.stats import Stats

Spread = tuple[tuple[int, float], ...]
"""Each total that some dice can show, with its chance."""

REMEMBERED = 20_000
USUAL_ROOM = 3
"""The steps that most foes take before they fall or run."""
_EXPLOSIONS = 3
# What is left of an attack for someone with 1, 2, or 3 or more AP to move, aim and strike with.
_WITH_AP = (0.0, 0.65, 0.85, 1.0)
# How often a defender has the AP for it, without and with some set aside by a spell.
_DEFENDS, _ALWAYS_DEFENDS = 0.4, 0.9


def _summed(die: Spread, count: int) -> Spread:
    totals = {0: 1.0}
    for _ in range(count):
        more: defaultdict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            for face, odds in die:
                more[total + face] += chance * odds
        totals = more
    return tuple(totals.items())


@cache
def formula_spread(dice: Formula) -> Spread:
    die = tuple((face, 1 / dice.faces) for face in range(1, dice.faces + 1))
    return tuple((total + dice.plus, odds) for total, odds in _summed(die, dice.count))


@cache
def _fury_die(faces: int, explodes_on: frozenset[int], depth: int) -> Spread:
    totals: defaultdict[int, float] = defaultdict(float)
    for face in range(1, faces + 1):
        again = depth and face in explodes_on
        for more, odds in _fury_die(faces, explodes_on, depth - 1) if again else ((0, 1.0),):
            totals[face + more] += odds / faces
    return tuple(totals.items())


@cache
def _fury_spread(faces: int, explodes_on: frozenset[int], count: int) -> Spread:
    return _summed(_fury_die(faces, explodes_on, _EXPLOSIONS), count)


def expected_steps(rules: Rules, spread: Spread, margin: int, room: int) -> float:
    """`margin` is the bonus less the threshold, and steps past `room` are wasted."""
    bands = rules.damage_steps[:room]
    return sum(odds for total, odds in spread for band in bands if total + margin > band)


def _hit_odds(attacker: Stats, held: Grip, defender: Stats, when: int, seen: int) -> float:
    effects, theirs = attacker.profile.effects, defender.profile.effects
    modifier = effects.total("add attack", when) + theirs.total("add foe_attack", seen)
    chance: Chance = attacker.chance(held.weapon.skill, modifier)
    if "fail" in effects.values("flip attack", when):
        chance = chance._replace(hindered=True)
    odds = 1 - (1 - chance.worth) ** (1 + max(0, effects.total("add attack_rerolls")))
    for skill in theirs.values("grant awe", seen):
        odds *= attacker.chance(skill).worth
    if theirs.has("forbid defence", value="Parry") or effects.has("forbid foe_defence", when):
        return odds
    parry = defender.parry((defender.melee or [defender.fists])[0], 0, 0)
    often = _ALWAYS_DEFENDS if theirs.has("add reaction_ap") else _DEFENDS
    return odds * (1 - often * parry.worth)


@lru_cache(REMEMBERED)
def turn_worth(attacker: Stats, defender: Stats, held: Grip | None = None) -> float:
    """What a turn of attacks deals, by default with the best melee weapon."""
    held = held or (attacker.melee or [attacker.fists])[0]
    rules = attacker.profile.content.rules
    effects, theirs = attacker.profile.effects, defender.profile.effects
    when = held.when | defender.profile.nature
    seen = held.when | attacker.profile.nature
    if not held.when & WHEN["conjured"]:
        seen |= WHEN["mundane"]
    idle = effects.has("forbid turn") or effects.has("forbid action_group", value="attack")
    if idle or held.damage is None or theirs.has("immune damage", seen):
        return 0.0
    ap = max(0, rules.action_points + effects.total("add action_points"))
    attacks = min(ap, attacker.attacks)
    dice = 0 if effects.has("forbid fury") else max(0, figures.fury_dice(attacker.profile, when))
    margin = held.damage + theirs.total("add damage_taken", seen) - defender.damage_threshold(0)
    spread = _fury_spread(rules.fury_die, held.explodes_on, dice)
    hit = expected_steps(rules, spread, margin, USUAL_ROOM)
    odds = _hit_odds(attacker, held, defender, when, seen)
    return attacks * _WITH_AP[min(ap, len(_WITH_AP) - 1)] * odds * hit
