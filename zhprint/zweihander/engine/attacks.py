"""An attack from start to finish, and its steps 1 to 4: the roll to strike."""

from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.grips import Grip, grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.gear import MOST_OF_AN_ITEM
from zhprint.zweihander.engine.actor import Actor, yards_between
from zhprint.zweihander.engine.checks import attempt, flipped
from zhprint.zweihander.engine.conditions import inflict
from zhprint.zweihander.engine.defences import KIND_OF_BLOW, whoever_stops_it
from zhprint.zweihander.engine.guarding import whoever_takes_it
from zhprint.zweihander.engine.harm import suffer_damage
from zhprint.zweihander.engine.hits import after_hit, bystanders, deal_damage
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    SUCCESS,
    Result,
    waived,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import (
    blow,
    can_react,
    distance_difficulty,
    holds_back,
    is_loaded,
    melee_weapon,
    odds_against,
)

_PEACEFUL = WHEN["peaceful"]


def _strike_chance(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, off_hand: bool
) -> Chance:
    """Steps 3 and 4, up to the roll."""
    effects, theirs = attacker.effects, target.effects
    seen = target.when | when & KIND_OF_BLOW | attacker.profile.nature
    modifier = (
        attacker.aim + effects.total("add attack", when) + theirs.total("add foe_attack", seen)
    )
    if not held.weapon.ranged and len(scene.actors) > scene.rules.outnumbering_odds:
        outnumbered = odds_against(scene, target) >= scene.rules.outnumbering_odds
        if outnumbered and not theirs.has("immune outnumbering"):
            modifier += scene.rules.outnumbering_bonus
    chance = attacker.chance(held.weapon.skill, modifier)
    for effect in (*effects.find("flip attack", when), *theirs.find("flip foe_attack", seen)):
        chance = flipped(chance, effect.value)
    if (off_hand or effects.has("forbid main_hand")) and not effects.has("grant ambidextrous"):
        chance = flipped(chance, "fail")
    return chance


def _misfire(scene: Scene, attacker: Actor, held: Grip) -> None:
    die = scene.rules.chaos_die
    face = scene.dice.die(die)
    result = "blows up" if face == die else "is useless for an hour"
    scene.tell("misfire", attacker, None, (face,), weapon=held.weapon.name, result=result)
    attacker.used[held.weapon.ammunition or held.weapon.name] = MOST_OF_AN_ITEM
    attacker.dropped.add(held.weapon.name)
    attacker.conditions.add("misfired")
    if face == die:
        suffer_damage(scene, attacker, scene.dice.roll(scene.rules.misfire_damage))


def _roll_to_strike(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, off_hand: bool
) -> Result:
    effects, difficulty = attacker.effects, 0
    if held.weapon.ranged:
        yards = yards_between(attacker, target)
        difficulty = distance_difficulty(attacker, held, yards) or 0
        attacker.fired[held.weapon.name] = attacker.fired.get(held.weapon.name, 0) + 1
        attacker.use(held.weapon.ammunition or held.weapon.name)
        attacker.has_shot = True
    chance = _strike_chance(scene, attacker, target, held, when, off_hand)
    attacker.aim = 0
    if effects.has("grant sure_hit", when):
        return waived(scene, attacker, chance, SUCCESS)
    result = attempt(scene, attacker, chance, difficulty, "re-roll an attack")
    if result.succeeded:
        return result
    if result.outcome == CRITICAL_FAILURE and "Volatile" in held.qualities:
        _misfire(scene, attacker, held)
    elif effects.has("grant reroll_attack", when):
        second = chance if effects.has("grant ambidextrous") else flipped(chance, "fail")
        return attempt(scene, attacker, second, difficulty, "re-roll an attack")
    elif held.weapon.ranged and effects.has("grant stray_shots"):
        friends = [other for other in scene.engaged(target) if other is not attacker]
        if friends and attempt(scene, attacker, chance, difficulty).succeeded:
            deal_damage(scene, attacker, scene.dice.pick(friends), held, when, 0, False)
    return result


def attack(
    scene: Scene,
    attacker: Actor,
    target: Actor,
    held: Grip,
    *,
    called: bool = False,
    punishing: bool = False,
    off_hand: bool = False,
    subdue: bool = False,
    free: bool = False,
) -> None:
    """One attack, already paid for. A `free` one never earns another, so chains end."""
    scene.tell("attack", attacker, target, weapon=held.weapon.name)
    when, effects = blow(attacker, target, held), attacker.effects
    attacker.when &= ~_PEACEFUL
    result = _roll_to_strike(scene, attacker, target, held, when, off_hand)
    if not result.succeeded or (
        held.weapon.ranged and target.effects.has("immune ranged_attacks", target.when)
    ):
        return
    critical = result.outcome == CRITICAL_SUCCESS
    stoppable = not called and (scene.rules.criticals_can_be_defended or not critical)
    if stoppable and (defender := whoever_stops_it(scene, attacker, target, held, when)):
        defender.initiative_earned += defender.stats.initiative_earned
        if defender.effects.has("grant rebound"):
            scene.tell("rebound", attacker)
            deal_damage(scene, attacker, attacker, held, when, 0, False)
        if not free and not held.weapon.ranged:
            _after_parry(scene, attacker, defender, when)
        return
    attacker.initiative_earned += attacker.stats.initiative_earned
    target = whoever_takes_it(scene, attacker, target)
    if critical and effects.has("grant critical_ruins", when):
        inflict(scene, target, "ruined armor" if target.profile.suit.threshold else "ruined weapon")
    for victim in [
        target,
        *(bystanders(scene, attacker, target) if "Shrapnel" in held.qualities else ()),
    ]:
        steps = deal_damage(scene, attacker, victim, held, when, 1 if punishing else 0, subdue)
        attacker.wounded_foes.add(victim)
        after_hit(scene, attacker, victim, held, when, steps)
    if (
        target.out
        and not target.profile.nature & WHEN["foe_humanoid"]
        and effects.has("grant chosen_enemies")
    ):
        attacker.chosen_enemies.add(target.profile.name)


def _after_parry(scene: Scene, attacker: Actor, defender: Actor, when: int) -> None:
    for name in attacker.effects.values("grant strike_when_parried", when):
        opportunity_attack(
            scene, attacker, defender, grip(attacker.profile, scene.content.weapons[name])
        )
    if defender.effects.has("grant riposte", melee_weapon(defender).when):
        opportunity_attack(scene, defender, attacker)


def pistol(scene: Scene, actor: Actor, quality: str = "") -> Grip | None:
    """A loaded ranged weapon that needs only one hand."""
    for held in actor.stats.ranged:
        if (
            not held.both_hands
            and is_loaded(scene, actor, held)
            and (not quality or quality in held.qualities)
        ):
            return held
    return None


def opportunity_attack(
    scene: Scene, attacker: Actor, target: Actor, held: Grip | None = None
) -> None:
    if not can_react(attacker) or target.out or target.effects.has("immune opportunity_attacks"):
        return
    if holds_back(attacker) or attacker.effects.has("forbid turn"):
        return
    if held is None and attacker.effects.has("grant opportunity_shot"):
        held = pistol(scene, attacker, "Gunpowder")
    scene.tell("opportunity", attacker, target)
    attack(scene, attacker, target, held or melee_weapon(attacker), free=True)
