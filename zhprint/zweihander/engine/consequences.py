"""What a spell, a mishap, an Injury or a failed test does. `harm.befall` carries them out."""

from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import Consequence
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.conditions import as_lasting, inflict, reckon_kill, wound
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
    return scene.allies(source) + scene.foes(source)


def bonus_to(what: Consequence, source: Actor) -> int:
    """What is added to its dice of damage or Peril."""
    return source.profile.bonuses[what.plus] if what.plus else 0


def suffer_all_but_damage(
    scene: Scene, what: Consequence, name: str, source: Actor, victim: Actor, when: int
) -> None:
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
        face_madness(scene, victim, what.madness)
    gain_corruption(scene, victim, what.corruption)
    if what.inflicts:
        inflict(scene, victim, what.inflicts)
    if what.effects:
        victim.set_lasting((*victim.lasting, as_lasting(name, what.effects)))
    if what.dispels:
        for spell in [one.name for one in victim.lasting if one.name in scene.content.spells][-1:]:
            victim.end_lasting(spell)
            scene.tell("spell_ends", victim, spell=spell)
    if alive and victim.out is Out.SLAIN:
        reckon_kill(scene, source, victim)
