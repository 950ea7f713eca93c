"""Attack step 5: the Parry or Dodge."""

from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor, yards_between
from zhprint.zweihander.engine.checks import attempt, flipped
from zhprint.zweihander.engine.rolls import (
    SUCCESS,
    waived,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import (
    can_react,
    melee_weapon,
)

KIND_OF_BLOW = WHEN["melee"] | WHEN["ranged"]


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
    facing = melee_weapon(defender).when & ~KIND_OF_BLOW | when & KIND_OF_BLOW
    if not effects.has("grant lucky_parry", facing) or not can_react(defender):
        return False
    if effects.has("forbid defence", defender.when, value="Parry"):
        return False
    face = scene.dice.die(die)
    verdict = "a free Parry" if face == die else "no free Parry"
    scene.tell("chaos_dice", defender, None, (face,), verdict=verdict)
    return face == die


def whoever_stops_it(
    scene: Scene, attacker: Actor, target: Actor, held: Grip, when: int
) -> Actor | None:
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
            and yards_between(ally, target) <= 1
            and ally.effects.has("grant parry_for_allies", melee_weapon(ally).when)
            and _defends(scene, ally, attacker, held, when)
        ):
            return ally
    return None
