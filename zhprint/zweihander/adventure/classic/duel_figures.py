"""The numbers in a journal's duel box: what `fight_duel` comes to, for a reader to roll by hand."""

from zhprint.zweihander.adventure.classic.entries import Duel
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.effects import WHEN, Effect
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.figures import defence_difficulty, rolled_at
from zhprint.zweihander.engine.weapons import melee_weapon
from zhprint.zweihander.simulation.foes import foe_stats

# A foe who is alone, seen coming and already at arm's length has no use for these.
_NOT_IN_A_DUEL = WHEN["beside_ally"] | WHEN["foe_surprised"] | WHEN["charging"] | WHEN["ranged"]
# Effects that a foe's printed numbers already include, when they always apply.
_IN_THE_NUMBERS = {
    "add test",
    "add damage",
    "add damage_threshold",
    "add initiative",
    "add movement",
    "dice fury",
}


def duel_foe(content: Content, duel: Duel) -> Actor:
    return Actor(foe_stats(content, duel.foe, duel.grade, duel.weapon), Chooser())


def aimed_strike(content: Content, hero: Actor, foe: Actor) -> Chance:
    """The hero takes aim before every blow."""
    modifier = content.actions["Take Aim"].amount + foe.effects.total("add foe_attack")
    return hero.chance(melee_weapon(hero).weapon.skill, modifier)


def parry_against(content: Content, defender: Actor, attacker: Actor) -> Chance:
    """The Total Chance, with whatever the attacker's weapon does to it."""
    chance = defender.stats.parry(melee_weapon(defender), defender.ignored_ranks, defender.when)
    return rolled_at(chance, defence_difficulty(content, melee_weapon(attacker)))


def _cannot_arise(effect: Effect) -> bool:
    # What holds for "blades or missiles" still holds for blades.
    return any(need & _NOT_IN_A_DUEL and not need & WHEN["bladed"] for need in effect.needs)


def _is_in_the_numbers(trait: Ability) -> bool:
    counted = [effect.key in _IN_THE_NUMBERS and not effect.when for effect in trait.effects]
    return bool(counted) and all(counted)


def traits_to_apply(foe: Actor) -> list[Ability]:
    """Those that can come up in a duel, and that the printed numbers do not already include."""
    return [
        trait
        for trait in foe.profile.abilities
        if not any(map(_cannot_arise, trait.effects)) and not _is_in_the_numbers(trait)
    ]
