"""Sensible automatic play, for characters and for foes."""

from dataclasses import dataclass
from typing import Literal

from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.engine.actor import Actor, Move, Out, yards_between
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.moves import stride
from zhprint.zweihander.engine.offers import FortuneUse, Offer
from zhprint.zweihander.engine.retreat import BADLY_HURT, give_ground, is_beaten
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.spell_choice import choose_spell
from zhprint.zweihander.engine.weapons import (
    action_cost,
    can_react,
    distance_difficulty,
    has_ammunition,
    holds_back,
    is_loaded,
    may,
    melee_weapon,
)

# From this step of the Damage track, another hit risks an Injury worth spending luck to avoid.
_HARD_PRESSED = 2


def _loads_for_nothing(scene: Scene, actor: Actor, gun: Grip) -> bool:
    if action_cost(scene, actor, "Load", gun.load):
        return False
    return has_ammunition(actor, gun) and may(scene, actor, "Load")


def _can_attack(scene: Scene, actor: Actor) -> bool:
    """For someone under a spell, which may forbid attacks or make them free."""
    if not may(scene, actor, "Melee Attack") and not holds_back(actor):
        return False
    free = not action_cost(scene, actor, "Melee Attack") and bool(scene.engaged(actor))
    return actor.ap > 0 or free


@dataclass(frozen=True)
class Sensible(Chooser):
    """Closes or shoots, attacks the most hurt foe, holds 1 AP while a foe has yet to act, and
    spends the rest on a Called Shot or on aim. Keeps Fate for death, and Fortune for defence.
    A character who is badly hurt falls back, and a beaten party runs."""

    targets: Literal["weakest", "strongest", "anyone"] = "weakest"
    cunning: bool = True
    """Makes Called Shots and takes aim."""
    stunt: str = ""
    """Tried once a fight, before the first attack that leaves AP for it."""
    breaks_at: int | None = None
    """The step of the Damage track at which they give up."""
    routs: bool = False
    """Gives up once more than half of their side is out."""
    breaks: Literal["flees", "yields"] = "flees"
    routs_by_kind: bool = False
    """Counts only its own kind as its side, so that weak allies never make it give up sooner."""
    retreats: bool = True
    """Without this or `breaks_at`, they fight to the end."""

    @property
    def _prudent(self) -> bool:
        return self.retreats and self.breaks_at is None

    def _side(self, scene: Scene, actor: Actor) -> list[Actor]:
        side = [other for other in scene.actors if other.npc == actor.npc]
        if self.routs_by_kind:
            return [other for other in side if other.profile.name == actor.profile.name]
        return side

    def quits(self, scene: Scene, actor: Actor) -> Literal["flees", "yields"] | None:
        # The foes have had their chance at whoever turned to run. What follows is a chase.
        if actor.gave_ground and self._prudent and is_beaten(scene, actor):
            return "flees"
        if self.breaks_at is not None and (actor.damage >= self.breaks_at or actor.incapacitated):
            return self.breaks
        if self.routs:
            side = [other.out for other in self._side(scene, actor)]
            if 2 * side.count(Out.NO) < len(side):
                return self.breaks
        return None

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        return against == "death"

    def spends_fortune(self, scene: Scene, actor: Actor, use: FortuneUse) -> bool:
        if use == "re-roll a defence":
            return actor.damage >= _HARD_PRESSED
        if use == "cancel the harm":
            return actor.damage >= _HARD_PRESSED - 1
        return use == "shake off surprise" or (use == "re-roll a test" and not scene.actors)

    def accepts(self, scene: Scene, actor: Actor, offer: Offer) -> bool:
        if offer in ("parry", "dodge", "counterspell"):
            # Borrow from the turn to come, but leave enough to attack with.
            return actor.had_turn or actor.ap + actor.reaction_ap > 1
        if offer == "cast by peril":
            return actor.peril == 0
        if offer == "take the blow":
            return actor.damage < _HARD_PRESSED
        return offer in ("capture", "chaos for fate")

    def _pick(self, scene: Scene, actor: Actor, foes: list[Actor]) -> Actor:
        if len(foes) == 1:
            return foes[0]
        if actor.marked in foes:
            return actor.marked
        for foe in foes:
            if foe.lasting and foe.effects.has("grant draws_attacks"):
                return foe
        if actor.awed_by:
            foes = [foe for foe in foes if not actor.awed_by.get(foe)] or foes
        if self.targets == "anyone":
            return foes[int(scene.dice.fraction() * len(foes))]
        if self.targets == "strongest":
            return max(foes, key=lambda foe: foe.stats.damage_threshold(foe.when))
        return max(foes, key=lambda foe: 8 * foe.damage - foe.stats.damage_threshold(foe.when))

    def _strike(self, scene: Scene, actor: Actor, target: Actor, held: Grip, spare: int) -> Move:
        """The attack, or the aim that should come before it."""
        name, ranged = held.weapon.name, held.weapon.ranged
        if spare > 0 and self.cunning:
            guarded = target.ap > 0 and "Gunpowder" not in held.qualities and can_react(target)
            if guarded and not target.effects.has(
                "forbid defence", target.when, value="Dodge" if ranged else "Parry"
            ):
                return Move("Called Shot", target, name)
            if "Punishing" in held.qualities:
                return Move(
                    "Ranged Attack" if ranged else "Melee Attack", target, name, punishing=True
                )
            amount = min(2, spare - action_cost(scene, actor, "Take Aim", 0))
            if amount > 0 and not actor.aim and may(scene, actor, "Take Aim"):
                return Move("Take Aim", amount=amount)
        return Move("Ranged Attack" if ranged else "Melee Attack", target, name)

    def _shoot(self, scene: Scene, actor: Actor, target: Actor, yards: int) -> Move | None:
        for held in actor.stats.ranged:
            in_range = distance_difficulty(actor, held, yards) is not None
            if not in_range or not has_ammunition(actor, held):
                continue
            if "Fiery" in held.qualities and scene.engaged(target):
                continue  # friends would burn too
            if is_loaded(scene, actor, held):
                return self._strike(scene, actor, target, held, actor.ap - 2)
            if held.load < actor.ap and may(scene, actor, "Load"):
                return Move("Load", weapon=held.weapon.name)
        return None

    def _close(self, scene: Scene, actor: Actor, target: Actor, yards: int) -> Move | None:
        if "prone" in actor.conditions:
            return None
        actions = scene.content.actions
        hurried = "Reach" not in melee_weapon(target).qualities or not self.cunning
        for name in ("Charge", "Hustle") if hurried else ("Hustle",):
            arrives = stride(actor, actions[name]) >= yards - 1
            if arrives and action_cost(scene, actor, name) < actor.ap and may(scene, actor, name):
                return Move(name, target)
        if action_cost(scene, actor, "Hustle") <= actor.ap and may(scene, actor, "Hustle"):
            return Move("Hustle", target)
        return None

    def _step_forward(self, scene: Scene, actor: Actor) -> Move | None:
        """For one who may not attack yet."""
        target = scene.nearest_foe(actor)
        yards = yards_between(target, actor)
        return self._close(scene, actor, target, yards) if yards > 1 else None

    def move(self, scene: Scene, actor: Actor) -> Move | None:
        wary = False
        if actor.ap and self._prudent:
            running = is_beaten(scene, actor)
            wary = running or actor.damage >= BADLY_HURT
            if wary and (step := give_ground(scene, actor, running)):
                return step
        attacks_left = actor.stats.attacks - actor.attacks
        if attacks_left < 1 or not (_can_attack(scene, actor) if actor.lasting else actor.ap):
            return None
        if actor.conditions or actor.dropped:
            if "prone" in actor.conditions and may(scene, actor, "Get Up"):
                if action_cost(scene, actor, "Get Up") < actor.ap:
                    return Move("Get Up")
            if actor.dropped and actor.ap > 1 and "misfired" not in actor.conditions:
                if may(scene, actor, "Pick Up"):
                    return Move("Pick Up")
            if holds_back(actor):
                return self._step_forward(scene, actor)
        engaged = scene.engaged(actor)
        if actor.profile.spells and (cast := choose_spell(scene, actor, engaged)):
            return cast
        if not engaged:
            foes = scene.foes(actor)
            nearest = min(yards_between(foe, actor) for foe in foes)
            near = [foe for foe in foes if yards_between(foe, actor) <= nearest + 1]
            target = self._pick(scene, actor, near)
            yards = yards_between(target, actor)
            shot = self._shoot(scene, actor, target, yards)
            return shot if shot or wary else self._close(scene, actor, target, yards)
        return self._at_close_quarters(scene, actor, engaged, attacks_left)

    def _at_close_quarters(
        self, scene: Scene, actor: Actor, engaged: list[Actor], attacks_left: int
    ) -> Move:
        target, held = self._pick(scene, actor, engaged), melee_weapon(actor)
        for gun in actor.stats.ranged:
            if "Gunpowder" not in gun.qualities or not actor.ap:
                continue
            if is_loaded(scene, actor, gun):
                held = gun
            elif _loads_for_nothing(scene, actor, gun):
                return Move("Load", weapon=gun.weapon.name)
        reserve = (
            not all(foe.had_turn for foe in engaged)
            and not actor.reaction_ap
            and not actor.effects.has("forbid defence", actor.when, value="Parry")
        )
        spare = actor.ap - attacks_left - (1 if reserve else 0)
        if self.stunt and spare > 0 and not actor.has_stunted:
            if scene.content.actions[self.stunt].inflicts not in target.conditions:
                return Move(self.stunt, target)
        return self._strike(scene, actor, target, held, spare)
