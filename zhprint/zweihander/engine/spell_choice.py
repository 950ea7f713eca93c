"""Which spell sensible play casts, and at whom."""

from collections.abc import Callable

from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.actor import Actor, Move
from zhprint.zweihander.engine.casters import casting_ap, why_not
from zhprint.zweihander.engine.scene import Scene


def _is_a_weapon(spell: Spell) -> bool:
    return any(what.damage or what.inflicts == "helpless" for what in spell.on_success)


def _is_a_boon(spell: Spell) -> bool:
    fighting = ("add damage_threshold", "dice fury", "add initiative")
    return any(effect.key in fighting for what in spell.on_success for effect in what.effects)


def choose_spell(
    scene: Scene,
    actor: Actor,
    foes: list[Actor],
    engaged: bool,
    pick: Callable[[list[Actor]], Actor],
) -> Move | None:
    """A spell that does more than a weapon would, or that there is time for. `foes` are those
    engaged with the actor, if any are, and `pick` chooses a target among them."""
    for name in actor.profile.spells:
        spell = scene.content.spells[name]
        if not spell.on_success or why_not(scene, actor, spell):
            continue
        if actor.ap < casting_ap(scene, actor, spell):
            continue
        if _is_a_weapon(spell) and (engaged or spell.reach == "sight"):
            return Move("Cast Magick", pick(foes), spell=name)
        if _is_a_boon(spell) and not engaged and not actor.used.get(name):
            return Move("Cast Magick", actor, spell=name)
    return None
