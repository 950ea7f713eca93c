"""Putting a spell's lingering workings upon someone, and taking them off."""

from functools import cache
from typing import NamedTuple

from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import Effect
from zhprint.zweihander.content.gear import Weapon
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.content.spells import Conjured, Spell, Working
from zhprint.zweihander.engine.actor import Actor, Enchantment
from zhprint.zweihander.engine.conditions import as_lasting, end_condition
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Conjuring


class Casting(NamedTuple):
    name: str
    """What its workings are carried under: the spell's name, unless it was miscast."""
    spell: Spell
    caster: Actor


@cache
def conjure(made: Conjured) -> Weapon:
    return Weapon(**dict(made))


@cache
def _as_conjuring(name: str, effects: tuple[Effect, ...], made: Conjured) -> Ability:
    return Conjuring(name=name, text="", effects=effects, weapon=conjure(made))


def _with_bonus(effect: Effect, caster: Profile) -> Effect:
    """A spell's `per` is its caster's bonus, not its bearer's."""
    if not effect.per:
        return effect
    amount = effect.amount * caster.bonuses[effect.per]
    return effect.model_copy(update={"amount": amount, "per": None})


def as_ability(name: str, what: Working, caster: Profile, years: int = 0) -> Ability | None:
    effects = tuple(_with_bonus(effect, caster) for effect in what.effects)
    for score in ("agility", "brawn") if years else ():
        effects += (Effect(kind="add", target="attribute", value=score, amount=-years),)
    if what.weapon and not what.strikes:
        return _as_conjuring(name, effects, what.weapon)
    return as_lasting(name, effects) if effects else None


def _points(actor: Actor) -> tuple[int, int]:
    return actor.effects.total("add action_points"), actor.effects.total("add reaction_ap")


def _settle_points(actor: Actor, before: tuple[int, int]) -> None:
    """AP are dealt out as a round starts, so a spell must change those not yet used."""
    points, reactions = _points(actor)
    if not actor.had_turn:
        actor.ap = max(0, actor.ap + points - before[0])
    actor.reaction_ap = max(0, actor.reaction_ap + reactions - before[1])


def enchant(scene: Scene, casting: Casting, what: Working, bearer: Actor, condition: str) -> None:
    """`condition` is one that the working has just brought, and that ends with it."""
    before = _points(bearer)
    for earlier in bearer.enchantments:
        if earlier.working is what:
            condition = condition or earlier.condition
            bearer.drop_enchantment(earlier)
    years = scene.dice.roll(what.ages) if what.ages else 0
    ability = as_ability(casting.name, what, casting.caster.profile, years)
    bearer.enchantments.append(
        Enchantment(*casting, what, ability, condition, what.turns, what.uses)
    )
    if ability:
        bearer.set_lasting((*bearer.lasting, ability))
    _settle_points(bearer, before)


def lift(scene: Scene, bearer: Actor, ended: Enchantment) -> None:
    before = _points(bearer)
    bearer.drop_enchantment(ended)
    end_condition(scene, bearer, ended.condition)
    _settle_points(bearer, before)


def end_turn(scene: Scene, bearer: Actor) -> None:
    for one in bearer.enchantments:
        if one.turns == 0:
            lift(scene, bearer, one)
