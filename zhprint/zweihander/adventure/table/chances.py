"""Each character's number for the things that a plot lets them try."""

from collections.abc import Sequence

from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.character.chances import Chance, best_chance
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.engine.intrigue import Npc, intrigue_difficulty, tactic_chance

_SETTINGS = {"town": "in_town", "underground": "underground"}


def setting(terrain: Terrain) -> int:
    """The circumstance that abilities know this terrain by."""
    return WHEN[_SETTINGS.get(terrain, "in_country")]


def npc_of(adventure: Adventure, key: str) -> Npc:
    person = adventure.facts.people[key]
    return Npc(adventure.names[key].full, person.alignment, person.social_class, person.disposition)


def best_of(actor: Actor, skills: Sequence[str], terrain: Terrain) -> Chance:
    """Before the difficulty."""
    return best_chance(actor.chance(skill, 0, setting(terrain)) for skill in skills)


def to_pass(actor: Actor, skills: Sequence[str], difficulty: str, terrain: Terrain) -> Chance:
    """The number to roll, with the difficulty counted."""
    return rolled_at(best_of(actor, skills, terrain), actor.rules.difficulty(difficulty))


def to_win_over(
    actor: Actor,
    npc: Npc,
    skill: str,
    difficulty: str = "Standard",
    favorable: Sequence[str] = (),
    unfavorable: Sequence[str] = (),
) -> Chance:
    """The number to roll in an exchange, with class, Alignment and the difficulty counted."""
    chance = tactic_chance(actor, npc, skill, favorable, unfavorable)
    return rolled_at(chance, intrigue_difficulty(actor, npc) + actor.rules.difficulty(difficulty))
