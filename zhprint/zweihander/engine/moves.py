"""One action on a turn: whether it is allowed, what it costs, and doing it."""

from collections.abc import Callable

from zhprint.core.errors import UserError, require_between, unknown
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import Action
from zhprint.zweihander.engine import figures, magick, stunts, workings
from zhprint.zweihander.engine.actor import Actor, Move, yards_between
from zhprint.zweihander.engine.attacks import attack, opportunity_attack, pistol
from zhprint.zweihander.engine.casters import casting_ap, may_channel, why_not
from zhprint.zweihander.engine.checks import skill_test
from zhprint.zweihander.engine.conditions import end_condition
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import (
    action_cost,
    can_react,
    distance_difficulty,
    has_ammunition,
    is_loaded,
    may,
    melee_weapon,
)

_HASTE = {"Charge": WHEN["charging"], "Run": WHEN["running"]}


def _refuse(actor: Actor, action: Action, why: str) -> UserError:
    return UserError(f"{actor.name} cannot use {action.name}: {why}.")


def _pay(
    scene: Scene, actor: Actor, action: Action, usual: int | None = None, when: int = 0
) -> None:
    cost = action_cost(scene, actor, action.name, usual, when)
    while actor.ap < cost and scene.spends_fortune(actor, "gain an Action Point"):
        actor.ap += 1
    if actor.ap < cost:
        raise _refuse(actor, action, f"it costs {cost} AP, and only {actor.ap} are left")
    actor.ap -= cost
    scene.tell("action", actor, action=action.name, ap=cost)


def _target(actor: Actor, action: Action, move: Move) -> Actor:
    if move.target is None or move.target.out:
        raise _refuse(actor, action, "it needs a target who is still in the fight")
    return move.target


def _weapon(actor: Actor, action: Action, move: Move, ranged: bool) -> Grip:
    if not move.weapon:
        if ranged and not actor.stats.ranged:
            raise _refuse(actor, action, "there is no ranged weapon to hand")
        return actor.stats.ranged[0] if ranged else melee_weapon(actor)
    held = {one.weapon.name: one for one in (*actor.stats.grips, actor.stats.fists)}
    if move.weapon not in held:
        raise unknown("weapon to hand", move.weapon, held)
    if move.weapon in actor.dropped:
        raise _refuse(actor, action, f"the {move.weapon} has been dropped")
    return held[move.weapon]


def stride(actor: Actor, action: Action) -> int:
    """How many yards a movement action covers."""
    if action.name == "Maneuver":
        return action.amount
    return figures.yards_moved(actor.profile, action, max(1, actor.stats.pace(actor.when)))


def _move(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    if "prone" in actor.conditions:
        raise _refuse(actor, action, "someone Prone must Get Up first")
    target = _target(actor, action, move)
    _pay(scene, actor, action)
    before, gap = scene.engaged(actor), target.position - actor.position
    away = move.away or action.name == "Maneuver"
    yards = stride(actor, action)
    towards = 1 if gap > 0 or (gap == 0 and not actor.npc) else -1
    if away:
        end = actor.position - towards * max(yards, 2 - abs(gap))
    else:
        end = actor.position + towards * min(yards, max(0, abs(gap) - 1))
    for foe in before:
        leaves = action.name != "Maneuver" and abs(foe.position - end) > 1
        if leaves or foe.effects.has("grant punish_movement"):
            opportunity_attack(scene, foe, actor)
    if actor.out:
        return
    actor.position, actor.guard, actor.gave_ground = end, action.guard, away
    actor.when |= _HASTE.get(action.name, 0)
    rushed = action.name in _HASTE and target not in before and abs(target.position - end) <= 1
    if rushed and "Reach" in melee_weapon(target).qualities:
        opportunity_attack(scene, target, actor, melee_weapon(target))


def _passes_wards(scene: Scene, actor: Actor, target: Actor, held: Grip) -> bool:
    """Whether the spells upon the target let an attack or a stunt go ahead."""
    when = actor.profile.nature | held.when
    skills = target.effects.values("grant awe", when)
    if when & WHEN["foe_humanoid"] and target.effects.has("grant sanctuary"):
        skills.append("Resolve")
    if skills:
        if target not in actor.awed_by:
            actor.awed_by[target] = not skill_test(scene, actor, skills[0]).succeeded
        if actor.awed_by[target]:
            return False
    workings.trigger(scene, target, "on_attacked", actor, held.when)
    return not actor.out


def _begin_attack(scene: Scene, actor: Actor, action: Action, cost: int, when: int = 0) -> None:
    if actor.attacks >= actor.stats.attacks:
        raise _refuse(actor, action, "this turn's attack has been made")
    _pay(scene, actor, action, cost, when)
    actor.attacks += 1


def _attack(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    target = _target(actor, action, move)
    held = _weapon(actor, action, move, action.name == "Ranged Attack")
    yards = yards_between(actor, target)
    if held.weapon.ranged:
        if not is_loaded(scene, actor, held):
            raise _refuse(actor, action, f"the {held.weapon.name} is not loaded")
        if "Gunpowder" not in held.qualities and scene.engaged(actor):
            raise _refuse(actor, action, "only a Gunpowder weapon can be fired while engaged")
        if distance_difficulty(actor, held, yards) is None:
            raise _refuse(actor, action, f"{target.name} is out of range")
    elif yards > 1 + held.reach:
        raise _refuse(actor, action, f"{target.name} is out of reach")
    if move.punishing and "Punishing" not in held.qualities:
        raise _refuse(actor, action, f"the {held.weapon.name} is not Punishing")
    extra = scene.content.qualities["Punishing"].amount if move.punishing else 0
    _begin_attack(scene, actor, action, action.ap + extra, held.when)
    actor.end_lasting_with("grant sanctuary")
    if target.enchantments and not _passes_wards(scene, actor, target, held):
        return
    damage, injuries = target.damage, len(target.injuries)
    attack(
        scene,
        actor,
        target,
        held,
        called=action.name == "Called Shot",
        punishing=move.punishing,
        off_hand=move.off_hand,
        subdue=action.name == "Subdue",
    )
    if actor.enchantments and target.damage > damage:
        workings.trigger(scene, actor, "on_wound", target, held.when)
    if actor.enchantments and len(target.injuries) > injuries:
        workings.trigger(scene, actor, "on_injure", target, held.when)
    if not held.weapon.ranged:
        actor.when |= WHEN["after_melee"]
        if actor.effects.has("grant follow_up_shot", held.when) and (shot := pistol(scene, actor)):
            opportunity_attack(scene, actor, target, shot)


def _stunt(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    target, held = _target(actor, action, move), _weapon(actor, action, move, False)
    if actor.stunts:
        raise _refuse(actor, action, "this turn's stunt has been tried")
    if yards_between(actor, target) > 1:
        raise _refuse(actor, action, f"{target.name} is out of reach")
    if not action.resist and can_react(target):
        raise _refuse(actor, action, f"{target.name} is not Defenseless")
    _pay(scene, actor, action)
    actor.stunts += 1
    actor.has_stunted = True
    actor.end_lasting_with("grant sanctuary")
    if target.enchantments and not _passes_wards(scene, actor, target, held):
        return
    resisted = stunts.try_stunt(scene, actor, target, action.name, held) is False
    if resisted and actor.effects.has("grant strike_when_resisted", value=action.name):
        opportunity_attack(scene, actor, target, actor.stats.fists)


def _cast(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    spell = scene.content.spells[move.spell]
    target = move.target or actor
    if why := why_not(scene, actor, spell):
        raise _refuse(actor, action, f"{actor.name} {why}")
    if spell.reach == "touch" and yards_between(actor, target) > 1:
        raise _refuse(actor, action, f"{target.name} is too far away to touch")
    _begin_attack(scene, actor, action, casting_ap(scene, actor, spell))
    if spell.harmful:
        actor.end_lasting_with("grant sanctuary")
    channel = actor.channelled if may_channel(scene, actor) else 0
    actor.channelled, actor.has_cast = 0, True
    magick.cast(scene, actor, spell, target, channel=channel)


def _channel(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    require_between("The steps of Channel Power", move.amount, 1, scene.rules.most_channel_steps)
    if not may_channel(scene, actor):
        raise _refuse(actor, action, "a drawback forbids it just now")
    _pay(scene, actor, action)
    actor.channelled = move.amount


def _aim(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    _pay(
        scene,
        actor,
        action,
        action.ap * require_between("AP for Take Aim", move.amount, 1, action.most),
    )
    actor.aim = min(actor.aim + action.amount * move.amount, action.amount * action.most)


def _load(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    """A slow weapon takes all the AP there are, and is finished on a later turn."""
    held = _weapon(actor, action, move, True)
    name, begun = held.weapon.name, f"loading {held.weapon.name}"
    if not held.weapon.ranged or not has_ammunition(actor, held):
        raise _refuse(actor, action, f"there is nothing to load the {name} with")
    quick = actor.effects.values("grant quick_load") if begun not in actor.used else ()
    needed = action_cost(scene, actor, action.name, held.load) - actor.used.pop(begun, 0)
    if any(skill_test(scene, actor, skill).succeeded for skill in quick):
        needed = 0
    if needed and not actor.ap:
        raise _refuse(actor, action, "no AP are left")
    spent = min(needed, actor.ap)
    actor.ap -= spent
    scene.tell("action", actor, action=action.name, ap=spent)
    if spent == needed:
        actor.fired.pop(name, None)
    else:
        actor.used[begun] = action_cost(scene, actor, action.name, held.load) - needed + spent


def _speak(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    if actor.used.get(action.name):
        raise _refuse(actor, action, "it works once a fight")
    if "" in actor.effects.values("forbid speech"):
        raise _refuse(actor, action, "it takes a voice")
    _pay(scene, actor, action)
    actor.use(action.name)
    stunts.speak(scene, actor, action.name)


def _get_up(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    _pay(scene, actor, action)
    end_condition(scene, actor, "prone")


def _take_cover(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    require_between("The grade of cover", move.amount, 1, action.most)
    _pay(scene, actor, action)
    actor.guard = action.guard * move.amount


def _pick_up(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    if not actor.dropped or "misfired" in actor.conditions:
        raise _refuse(actor, action, "there is nothing to recover")
    _pay(scene, actor, action)
    actor.dropped.clear()


def _wait(scene: Scene, actor: Actor, action: Action, move: Move) -> None:
    if "waited" in actor.conditions:
        raise _refuse(actor, action, "there is nobody left to wait for")
    _pay(scene, actor, action)
    actor.conditions.add("waited")


_Handler = Callable[[Scene, Actor, Action, Move], None]
_BY_GROUP: dict[str, _Handler] = {"move": _move, "attack": _attack, "stunt": _stunt}
_BY_NAME: dict[str, _Handler] = {
    "Get Up": _get_up,
    "Take Cover": _take_cover,
    "Cast Magick": _cast,
    "Channel Power": _channel,
    "Take Aim": _aim,
    "Load": _load,
    "Inspiring Words": _speak,
    "Litany of Hatred": _speak,
    "Subdue": _attack,
    "Pick Up": _pick_up,
    "Wait": _wait,
}


def perform(scene: Scene, actor: Actor, move: Move) -> Action:
    """Carry out a move, or raise `UserError` before anything has changed."""
    action = scene.content.actions[move.action]
    handler = _BY_NAME.get(action.name) or _BY_GROUP.get(action.group)
    if handler is None:
        raise _refuse(actor, action, "it is a reaction, and the engine offers it when it applies")
    if not may(scene, actor, action.name):
        raise _refuse(actor, action, "an Injury, a spell or a drawback forbids it")
    handler(scene, actor, action, move)
    return action
