"""Attack steps 1 to 6: the roll to strike, the defence, and the Fury Dice."""

from zhprint.core.dice import Formula
from zhprint.core.errors import UserError, require_between
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.grips import Grip, grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.checks import attempt, flipped
from zhprint.zweihander.engine.conditions import inflict
from zhprint.zweihander.engine.guarding import whoever_takes_it
from zhprint.zweihander.engine.harm import suffer_damage
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    SUCCESS,
    Result,
    waived,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import suffer_peril
from zhprint.zweihander.engine.stunts import force_stunt
from zhprint.zweihander.engine.weapons import (
    blow,
    can_react,
    distance_difficulty,
    holds_back,
    is_loaded,
    melee_weapon,
    odds_against,
)

MOST_FURY_DICE = 20
_KIND_OF_BLOW = WHEN["melee"] | WHEN["ranged"]
_PEACEFUL, _CHARGING = WHEN["peaceful"], WHEN["charging"]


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


def _strike_chance(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, off_hand: bool
) -> Chance:
    """Steps 3 and 4, up to the roll."""
    effects, theirs = attacker.effects, target.effects
    seen = target.when | when & _KIND_OF_BLOW | attacker.profile.nature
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


def _pays_to_react(scene: Scene, defender: Actor, reaction: str) -> bool:
    """With AP held from their turn, or borrowed from the one to come."""
    cost = scene.content.actions[reaction].ap
    if defender.ap + defender.reaction_ap < cost or not can_react(defender):
        return False
    if defender.effects.has("forbid defence", defender.when, value=reaction):
        return False
    if not defender.chooser.accepts(scene, defender, "parry" if reaction == "Parry" else "dodge"):
        return False
    spare = min(cost, defender.reaction_ap)
    defender.reaction_ap -= spare
    defender.ap -= cost - spare
    scene.tell("defence", defender, reaction=reaction, ap=cost)
    return True


def _defends(scene: Scene, defender: Actor, attacker: Actor, held: Grip, when: int) -> bool:
    """Step 5, for one defender."""
    guard = melee_weapon(defender)
    chance: Chance | None = defender.stats.parry(guard, defender.ignored_ranks, defender.when)
    reaction = "Parry"
    if held.weapon.ranged:
        dodge = defender.stats.dodge(defender.ignored_ranks, defender.when)
        shielded = guard.shield is not None and "Protective" in guard.shield.qualities
        if not (shielded and chance and (dodge is None or chance.worth > dodge.worth)):
            chance, reaction = dodge, "Dodge"
    if chance is None or not _pays_to_react(scene, defender, reaction):
        return False
    if reaction == "Parry" and defender.effects.has("grant sure_parry", guard.when):
        return waived(scene, defender, chance, SUCCESS).succeeded
    for effect in attacker.effects.find("flip foe_defence", when):
        chance = flipped(chance, effect.value)
    difficulty = figures.defence_difficulty(scene.content, held)
    return attempt(scene, defender, chance, difficulty, "re-roll a defence").succeeded


def _parries_by_luck(scene: Scene, defender: Actor, when: int) -> bool:
    """A Chaos Die that may Parry for no AP, before the usual defence."""
    effects, die = defender.effects, scene.rules.chaos_die
    facing = melee_weapon(defender).when & ~_KIND_OF_BLOW | when & _KIND_OF_BLOW
    if not effects.has("grant lucky_parry", facing) or not can_react(defender):
        return False
    if effects.has("forbid defence", defender.when, value="Parry"):
        return False
    face = scene.dice.die(die)
    verdict = "a free Parry" if face == die else "no free Parry"
    scene.tell("chaos_dice", defender, None, (face,), verdict=verdict)
    return face == die


def _defender(scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int) -> Actor | None:
    """Whoever stops the blow: the target, or an ally with a shield."""
    if "Gunpowder" in held.qualities or attacker.effects.has("forbid foe_defence", when):
        return None
    if "grant lucky_parry" in target.effects.by_key and _parries_by_luck(scene, target, when):
        return target
    if _defends(scene, target, attacker, held, when):
        return target
    for ally in () if held.weapon.ranged else scene.actors:
        if (
            "grant parry_for_allies" in ally.effects.by_key
            and ally.npc == target.npc
            and ally is not target
            and abs(ally.position - target.position) <= 1
            and ally.effects.has("grant parry_for_allies", melee_weapon(ally).when)
            and _defends(scene, ally, attacker, held, when)
        ):
            return ally
    return None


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


def _deal_damage(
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


def _after_hit(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, steps: int
) -> None:
    """What qualities and abilities add to a hit that was not stopped."""
    effects, qualities = attacker.effects, held.qualities
    burnt = [target] if "Immolate" in qualities or "Fiery" in qualities else []
    if "Fiery" in qualities:
        burnt += _bystanders(scene, attacker, target)[:1]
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


def _bystanders(scene: Scene, attacker: Actor, target: Actor) -> list[Actor]:
    """Everyone else in the target's Engagement, the target's friends first."""
    near = [
        other
        for other in scene.actors
        if other is not attacker and other is not target and not other.out
        if abs(other.position - target.position) <= 1
    ]
    return sorted(near, key=lambda other: other.npc != target.npc)


def _misfire(scene: Scene, attacker: Actor, held: Grip) -> None:
    die = scene.rules.chaos_die
    face = scene.dice.die(die)
    result = "blows up" if face == die else "is useless for an hour"
    scene.tell("misfire", attacker, None, (face,), weapon=held.weapon.name, result=result)
    attacker.used[held.weapon.ammunition or held.weapon.name] = 999
    attacker.dropped.add(held.weapon.name)
    attacker.conditions.add("misfired")
    if face == die:
        suffer_damage(scene, attacker, scene.dice.roll(scene.rules.misfire_damage))


def _roll_to_strike(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int, off_hand: bool
) -> Result:
    effects, difficulty = attacker.effects, 0
    if held.weapon.ranged:
        yards = abs(attacker.position - target.position)
        difficulty = distance_difficulty(scene, attacker, held, yards) or 0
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
            _deal_damage(scene, attacker, scene.dice.pick(friends), held, when, 0, False)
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
    if stoppable and (defender := _defender(scene, attacker, target, held, when)):
        defender.initiative_earned += defender.stats.initiative_earned
        if defender.effects.has("grant rebound"):
            scene.tell("rebound", attacker)
            _deal_damage(scene, attacker, attacker, held, when, 0, False)
        if not free and not held.weapon.ranged:
            _after_parry(scene, attacker, defender, when)
        return
    attacker.initiative_earned += attacker.stats.initiative_earned
    target = whoever_takes_it(scene, attacker, target)
    if critical and effects.has("grant critical_ruins", when):
        inflict(scene, target, "ruined armor" if target.profile.suit.threshold else "ruined weapon")
    for victim in [
        target,
        *(_bystanders(scene, attacker, target) if "Shrapnel" in held.qualities else ()),
    ]:
        steps = _deal_damage(scene, attacker, victim, held, when, 1 if punishing else 0, subdue)
        attacker.wounded_foes.add(victim)
        _after_hit(scene, attacker, victim, held, when, steps)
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
