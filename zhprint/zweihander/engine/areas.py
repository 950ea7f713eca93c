"""Whom a spell catches. Everyone stands on one line, so an area is a stretch of it."""

from zhprint.zweihander.content.effects import WHEN, all_hold
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.actor import Actor, yards_between
from zhprint.zweihander.engine.scene import Scene


def as_seen(caster: Actor, victim: Actor) -> int:
    """The circumstances that a spell's `only` is held against."""
    seen = victim.when | victim.profile.nature
    if victim.peril:
        seen |= WHEN["imperiled"]
    if any(severity == "Grievous" for severity, _ in victim.injuries):
        seen |= WHEN["grievously_injured"]
    if caster.marked is victim:
        seen |= WHEN["marked_foe"]
    return seen


def aimed_at(scene: Scene, caster: Actor, spell: Spell, target: Actor | None) -> Actor:
    """Left unaimed, a harmful spell goes for the nearest foe, and any other for its caster."""
    if spell.reach == "self" and not (spell.burst or spell.cone):
        return caster
    if target is None and spell.harmful and scene.foes(caster):
        return scene.nearest_foe(caster)
    return target or caster


def _in_the_area(caster: Actor, spell: Spell, target: Actor, one: Actor) -> bool:
    if one.npc == caster.npc and (spell.spares_allies or caster.effects.has("grant shaped_spells")):
        return False
    if spell.burst and spell.reach != "self":
        return yards_between(target, one) <= spell.burst
    if spell.burst:
        return one is not caster and yards_between(caster, one) <= spell.burst
    ahead = one.position - caster.position
    if target.position < caster.position:
        ahead = -ahead
    return 0 < ahead <= spell.cone or (ahead == 0 and one.npc != caster.npc)


def _is_open_to(caster: Actor, spell: Spell, one: Actor) -> bool:
    if spell.name in one.spells_today:
        return False
    return not spell.only or all_hold(spell.only, as_seen(caster, one))


def caught_by(scene: Scene, caster: Actor, spell: Spell, target: Actor) -> list[Actor]:
    """Outside a fight nobody has a place, and so only the target is caught."""
    if not scene.actors or not (spell.burst or spell.cone or spell.as_many_as):
        return [target] if _is_open_to(caster, spell, target) else []
    standing = [one for one in scene.actors if not one.out and _is_open_to(caster, spell, one)]
    if not spell.as_many_as:
        return [one for one in standing if _in_the_area(caster, spell, target, one)]
    side = [one for one in standing if one.npc == target.npc]
    if spell.reach == "touch":
        side = [one for one in side if yards_between(caster, one) <= 1]
    side.sort(key=lambda one: (one is not target, one is caster, yards_between(target, one)))
    return side[: caster.profile.bonuses[spell.as_many_as]]
