"""What someone has in hand and ready, and the circumstances of a blow."""

from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.scene import Scene

_AIMED, _ENGAGED, _FIRST_HIT = WHEN["aimed"], WHEN["engaged"], WHEN["first_hit"]
_MARKED, _MUNDANE, _FIRST_SHOT = WHEN["marked_foe"], WHEN["mundane"], WHEN["first_shot"]
_CONJURED = WHEN["conjured"]


def melee_weapon(actor: Actor) -> Grip:
    for held in actor.stats.melee:
        if held.weapon.name not in actor.dropped:
            return held
    return actor.stats.fists


def has_ammunition(actor: Actor, held: Grip) -> bool:
    weapon = held.weapon
    if weapon.name in actor.dropped:
        return False
    if weapon in actor.profile.natural_weapons or (actor.npc and weapon.ammunition):
        return True  # nobody counts a foe's arrows
    return actor.carried(weapon.ammunition or weapon.name) > 0


def is_loaded(scene: Scene, actor: Actor, held: Grip) -> bool:
    shots = scene.content.qualities["Repeating"].amount if "Repeating" in held.qualities else 1
    return actor.fired.get(held.weapon.name, 0) < shots and has_ammunition(actor, held)


def distance_difficulty(actor: Actor, held: Grip, yards: int) -> int | None:
    """Attack step 2. None when the target is out of range."""
    for furthest, difficulty in figures.distance_bands(actor.profile, held):
        if yards <= furthest:
            return difficulty
    return None


def odds_against(scene: Scene, target: Actor) -> int:
    """How many foes there are for each of the target's side, in the target's Engagement."""
    here, foes, friends = target.position, 0, 0
    for other in scene.actors:
        if not other.out and -1 <= other.position - here <= 1:
            if other.npc == target.npc:
                friends += 1
            else:
                foes += 1
    return foes // max(1, friends)


def blow(attacker: Actor, target: Actor, held: Grip) -> int:
    """The circumstances of an attack or stunt, as the attacker's abilities see them."""
    when = attacker.when | held.when | target.profile.nature
    if attacker.aim:
        when |= _AIMED
    if -1 <= attacker.position - target.position <= 1:
        when |= _ENGAGED
    if target not in attacker.wounded_foes:
        when |= _FIRST_HIT
    if attacker.marked is target:
        when |= _MARKED
    if not attacker.has_shot:
        when |= _FIRST_SHOT
    if target.damage:
        when |= WHEN["foe_wounded"]
    if "surprised" in target.conditions:
        when |= WHEN["foe_surprised"]
    if target.profile.name in attacker.chosen_enemies:
        when |= WHEN["chosen_enemy"]
    if not (held.when & _CONJURED or attacker.effects.has("grant magickal_weapons")):
        when |= _MUNDANE
    return when


def can_react(actor: Actor) -> bool:
    return not actor.out and actor.conditions.isdisjoint(
        ("surprised", "tricked", "choked", "defenseless")
    )


def action_cost(
    scene: Scene, actor: Actor, name: str, usual: int | None = None, when: int = 0
) -> int:
    cost = scene.content.actions[name].ap if usual is None else usual
    return figures.ap_cost(actor.profile, name, cost, actor.when | when)


def holds_back(actor: Actor) -> bool:
    """Whether this is a surprise turn, in which they are sworn not to attack."""
    return "ambushing" in actor.conditions and actor.effects.has("forbid ambush")


def may(scene: Scene, actor: Actor, name: str) -> bool:
    """Whether an Injury, a spell or a drawback leaves this action open to them."""
    if not actor.stats.hampered:
        return True
    effects, group = actor.effects, scene.content.actions[name].group
    if holds_back(actor) and (group in ("attack", "stunt") or name == "Subdue"):
        return False
    return not (
        effects.has("forbid turn")
        or effects.has("forbid action", actor.when, value=name)
        or effects.has("forbid action_group", actor.when, value=group)
    )
