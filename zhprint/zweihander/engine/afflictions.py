"""Disorders and Malignancies that are gained in play."""

from zhprint.core.catalog import Catalog
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.conditions import add_lasting
from zhprint.zweihander.engine.scene import Scene


def _afflict(scene: Scene, actor: Actor, table: Catalog[Ability], gained: list[str]) -> str:
    """Roll one that they lack and the table allows. Its name, or nothing if none is left."""
    held = {ability.name for ability in actor.profile.abilities}
    rows = [row for row in table if row.suits(scene.excluded) and row.name not in held]
    if not rows:
        return ""
    row = scene.dice.pick(rows)
    gained.append(row.name)
    add_lasting(actor, row.name, row.effects)
    return row.name


def gain_disorder(scene: Scene, actor: Actor) -> str:
    return _afflict(scene, actor, scene.content.disorders, actor.disorders)


def gain_malignancy(scene: Scene, actor: Actor) -> str:
    return _afflict(scene, actor, scene.content.malignancies, actor.malignancies)
