"""Attack step 6: the Fury Dice, and what else a hit brings."""

from zhprint.core.dice import Formula
from zhprint.core.errors import UserError, require_between
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor, yards_between
from zhprint.zweihander.engine.checks import attempt
from zhprint.zweihander.engine.conditions import inflict
from zhprint.zweihander.engine.harm import suffer_damage
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import suffer_peril
from zhprint.zweihander.engine.stunts import force_stunt
from zhprint.zweihander.engine.weapons import (
    odds_against,
)

MOST_FURY_DICE = 20
_CHARGING = WHEN["charging"]


def roll_fury(
    scene: Scene, actor: Actor, count: int, explodes_on: frozenset[int]
) -> tuple[int, ...]:
    """Every face rolled. Each exploding face earns another die."""
    left = require_between("The number of Fury Dice", count, 0, MOST_FURY_DICE)
    faces, die = [], scene.rules.fury_die
    if left and explodes_on >= set(range(1, die + 1)):
        raise UserError("Every face of the Fury Die explodes, so its roll would never end.")
    while left:
        face = scene.dice.die(die)
        if face not in explodes_on and scene.spends_fortune(actor, "raise a Fury Die"):
            face = die
        faces.append(face)
        if face not in explodes_on:
            left -= 1
    return tuple(faces)


def _fury_count(scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int) -> int:
    rules, effects = scene.rules, attacker.effects
    if effects.has("forbid fury") or target.effects.has("forbid foe_fury", when):
        return 0
    if "dice fury" in effects.by_key and odds_against(scene, target) >= rules.swamping_odds:
        when |= 0 if target.effects.has("immune outnumbering") else WHEN["foe_swamped"]
    count = figures.fury_dice(attacker.profile, when)
    count += target.effects.total("dice fury_taken", attacker.profile.nature)
    if "surprised" in target.conditions and "ambushing" in attacker.conditions:
        count += rules.surprise_fury_dice
    if not held.weapon.ranged:
        count += scene.content.actions["Charge"].most if when & _CHARGING else 0
        count += rules.prone_fury_dice if "prone" in target.conditions else 0
    return count


def deal_damage(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, extra: int, subdue: bool
) -> int:
    """Step 6. Returns the steps dealt."""
    if held.damage is None:
        return 0
    effects = attacker.effects
    explodes_on = frozenset() if effects.has("forbid exploding", when) else held.explodes_on
    faces = roll_fury(
        scene, attacker, _fury_count(scene, attacker, target, held, when) + extra, explodes_on
    )
    # The grip already counts whatever holds for every blow with it.
    name = held.weapon.name
    bonus = held.damage + effects.total("add damage", when, value=name)
    bonus -= effects.total("add damage", held.when, value=name)
    total = max(0, sum(faces) + bonus)
    scene.tell("fury", attacker, target, faces, bonus=bonus, total=total)
    pierces = 0
    if "forbid foe_threshold_modifiers" in effects.by_key:
        threshold = target.stats.damage_threshold(target.when) + target.guard
        pierces = max(0, threshold - target.profile.bonuses["brawn"])
    if attacker.lasting:
        attacker.end_lasting_with("grant spent_on_damage")
    steps = suffer_damage(
        scene,
        target,
        total,
        attacker,
        qualities=held.qualities,
        when=when,
        subdue=subdue,
        pierces=pierces,
    )
    if "grant spent_when_hit" in target.effects.by_key:
        target.end_lasting_with("grant spent_when_hit")
    if "grant slays_at" in effects.by_key and not subdue:
        if any(total >= deadly.amount for deadly in effects.find("grant slays_at", when)):
            inflict(scene, target, "slain")
    return steps


def _resists(scene: Scene, target: Actor, skill: str) -> bool:
    return attempt(scene, target, target.chance(skill)).succeeded


def after_hit(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, steps: int
) -> None:
    """What qualities and abilities add to a hit that was not stopped."""
    effects, qualities = attacker.effects, held.qualities
    burnt = [target] if "Immolate" in qualities or "Fiery" in qualities else []
    if "Fiery" in qualities:
        burnt += bystanders(scene, attacker, target)[:1]
    for victim in burnt:
        if not victim.out and not _resists(scene, victim, "Coordination"):
            inflict(scene, victim, "burning")
    if target.out:
        return
    if "Entangling" in qualities:
        hold = "Chokehold" if held.both_hands else "Takedown"
        force_stunt(scene, attacker, target, hold, when, "fail")
    for effect in effects.find("grant free_stunt", when):
        force_stunt(scene, attacker, target, effect.value, when)
    if (
        steps
        and effects.has("grant draws_blood", when)
        and not _resists(scene, target, "Toughness")
    ):
        inflict(scene, target, "bleeding")
    for venom in effects.find("grant venom", when) if steps else ():
        immune = target.effects.has("immune poison") or target.effects.has("immune toughness_peril")
        if not immune and not _resists(scene, target, "Toughness"):
            suffer_peril(scene, target, scene.dice.roll(Formula.parse(venom.value)))
    shoves = "Powerful" in qualities and attacker.chooser.accepts(scene, attacker, "shove")
    if shoves and not target.out and not _resists(scene, target, "Toughness"):
        backwards = 1 if target.position >= attacker.position else -1
        target.position += backwards * scene.rules.shove_yards
        scene.tell("shove", attacker, target)


def bystanders(scene: Scene, attacker: Actor, target: Actor) -> list[Actor]:
    """Everyone else in the target's Engagement, the target's friends first."""
    near = [
        other
        for other in scene.actors
        if other is not attacker and other is not target and not other.out
        if yards_between(other, target) <= 1
    ]
    return sorted(near, key=lambda other: other.npc != target.npc)
