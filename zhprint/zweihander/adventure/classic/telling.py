"""Wordings that the printed journal, the diary and the terminal share."""

from collections.abc import Iterator

from zhprint.core.text import counted
from zhprint.gamebook.telling import retold
from zhprint.zweihander.adventure.classic.journal import Journal, Leaf
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.secondary import bands
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.plots import Cost
from zhprint.zweihander.engine.actor import Actor


def one_in(odds: float) -> str:
    return f"about {min(9, max(1, round(10 * odds)))} times in 10"


def cost_text(content: Content, hero: Actor | None, cost: Cost, brief: bool = False) -> str:
    """What a cost asks of its reader, with their own numbers where there is one."""
    if cost == "time":
        return "Time passes."
    what = content.solo.costs[cost]
    if what.madness:
        madness = content.rules.madness[what.madness]
        resolve = hero.chance("Resolve") if hero else None
        number = f" {resolve.total()}{resolve.mark}" if resolve else ""
        price = f"{madness.peril} Peril and {madness.corruption} Corruption"
        return f"{what.madness}: test Resolve{number}, or take {price}."
    if what.damage or what.peril:
        kind = f"{what.damage} damage" if what.damage else f"{what.peril} Peril"
        if hero is None or brief:
            return f"Take {kind}."
        threshold = (
            hero.stats.damage_threshold(hero.when) if what.damage else hero.stats.peril_threshold
        )
        return f"Take {kind} (steps start at {bands(content.rules, threshold)[0].low})."
    if what.corruption:
        return f"Take {what.corruption} Corruption."
    track = "Damage" if what.damage_steps else "Peril"
    steps = counted(-(what.damage_steps or what.peril_steps), "step")
    return f"Clear {steps} of {track}, if you have any."


def diary_paragraphs(journal: Journal) -> Iterator[tuple[Leaf, list[str]]]:
    leaves = journal.progress.leaves if journal.progress else ()
    for place, paragraphs in enumerate(retold(journal.entry, leaves)):
        leaf, ways = leaves[place], journal.entry[leaves[place].number].ways
        way = ways[leaf.way] if leaf.way is not None and leaf.way < len(ways) else None
        came_to = leaves[place + 1].number if place + 1 < len(leaves) else None
        # A failed spell has no entry of its own to tell of it.
        if way and way.spell and came_to != way.to:
            paragraphs[-1:] = [
                f"{way.diary} The words will not catch, and I lose an hour over them."
            ]
        yield leaf, paragraphs


def skill_label(asked: str, chance: Chance) -> str:
    """A talent may let a better skill stand in for the one that the story asks for."""
    return (
        asked
        if chance.skill.name == asked
        else f"{asked} (by {chance.skill.name}, as your sheet allows)"
    )
