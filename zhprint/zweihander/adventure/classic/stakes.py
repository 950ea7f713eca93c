"""How hard a scene's approaches are and what they cost, in a journal and at a table alike."""

from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.plots import Branch, Cost, PlotScene
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.intrigue import Npc, intrigue_difficulty, tactic_chance

# A wrong accusation always takes time, and after the confrontation it no longer matters.
_OFF_THE_CLOCK = ("wrong", "confrontation", "last chance")


def talk_roll(
    content: Content, hero: Actor, npc: Npc, tactic: str, with_proof: bool
) -> tuple[Chance, int]:
    """The Base Chance and the difficulty of a simple exchange. Proof corners the NPC."""
    difficulty = intrigue_difficulty(hero, npc)
    if with_proof:
        difficulty += content.solo.cornered
    return tactic_chance(hero, npc, tactic), difficulty


def own_costs(scene: PlotScene, outcome: Branch) -> tuple[Cost, ...]:
    """An outcome's costs, without time where the kind of scene settles that for every outcome."""
    if scene.kind in _OFF_THE_CLOCK:
        return tuple(cost for cost in outcome.costs if cost != "time")
    return outcome.costs
