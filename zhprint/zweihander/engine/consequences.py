"""What a spell, a mishap, an Injury or a failed test does. `harm.befall` carries them out."""

from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import Consequence
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.conditions import end_spell, inflict, reckon_kill, wound
from zhprint.zweihander.engine.rolls import gain_corruption
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import face_madness, suffer_peril


def victims_of(scene: Scene, what: Consequence, source: Actor, victim: Actor) -> list[Actor]:
    if what.who == "victim":
        return [victim]
    if what.who == "source":
        return [source]
    if what.who == "allies":
        return scene.allies(source)
    if what.who == "everyone":
        return scene.allies(source) + scene.foes(source)
    if what.who == "foes":
        return scene.foes(source)
    friends = [ally for ally in scene.allies(source) if ally is not source]
    return friends if what.who == "friends" else friends + scene.foes(source)


def bonus_to(what: Consequence, source: Actor) -> int:
    """What is added to its dice of damage or Peril."""
    return source.profile.bonuses[what.plus] if what.plus else 0


def suffer_all_but_damage(
    scene: Scene, what: Consequence, source: Actor, victim: Actor, when: int
) -> None:
    """Nor its lasting effects, which a spell carries in a way of its own."""
    alive = victim.out is not Out.SLAIN
    if what.peril and not (
        victim.effects.has("grant fortune_cancels_harm", when & WHEN["magick"])
        and scene.spends_fortune(victim, "cancel the harm")
    ):
        peril = scene.dice.roll(what.peril) + bonus_to(what, source)
        suffer_peril(scene, victim, peril, mental=what.mental)
    if what.damage_steps:
        wound(scene, victim, what.damage_steps)
    scene.move_peril(victim, what.peril_steps)
    if what.madness:
        face_madness(scene, victim, what.madness, tested=not what.untested)
    gain_corruption(scene, victim, what.corruption)
    if what.inflicts:
        inflict(scene, victim, what.inflicts)
    if what.dispels:
        for spell in [one.name for one in victim.enchantments if one.name == one.spell.name][-1:]:
            end_spell(scene, victim, spell)
            scene.tell("spell_ends", victim, spell=spell)
    if alive and victim.out is Out.SLAIN:
        reckon_kill(scene, source, victim)
