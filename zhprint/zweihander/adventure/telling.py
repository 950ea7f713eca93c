"""Wordings that the printed journal, the diary and the terminal share."""

from collections.abc import Iterator

from zhprint.core.text import counted
from zhprint.zweihander.adventure.journal import Journal, Leaf
from zhprint.zweihander.chances import total_chance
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
        madness, resolve = (
            content.rules.madness[what.madness],
            hero.chance("Resolve") if hero else None,
        )
        number = f" {total_chance(resolve.base)}{resolve.mark}" if resolve else ""
        price = f"{madness.peril} Peril and {madness.corruption} Corruption"
        return f"{what.madness}: test Resolve{number}, or take {price}."
    if what.damage or what.peril:
        kind = f"{what.damage} damage" if what.damage else f"{what.peril} Peril"
        if hero is None or brief:
            return f"Take {kind}."
        threshold = (
            hero.ready.damage_threshold(hero.when) if what.damage else hero.ready.peril_threshold
        )
        return f"Take {kind} (steps start at {threshold + 1})."
    if what.corruption:
        return f"Take {what.corruption} Corruption."
    track = "Damage" if what.damage_steps else "Peril"
    return f"Clear {counted(-(what.damage_steps or what.peril_steps), 'step')} of {track}."


def diary_paragraphs(journal: Journal) -> Iterator[tuple[Leaf, list[str]]]:
    """Each entry that was played, in the first person. One that is read again is not retold."""
    told: set[int] = set()
    for leaf in journal.progress.leaves if journal.progress else ():
        entry = journal.entry[leaf.number]
        paragraphs = [] if entry.number in told else entry.diary.split("\n")
        paragraphs += [echo.diary for echo in entry.echoes if echo.word in leaf.echoes]
        told.add(entry.number)
        if (
            leaf.way is not None
            and leaf.way < len(entry.ways)
            and (way := entry.ways[leaf.way]).diary
        ):
            paragraphs.append(
                way.diary
                + (
                    " Nothing comes of it, and the time is gone."
                    if way.spell and "Time passes" in " ".join(leaf.dice)
                    else ""
                )
            )
        yield leaf, paragraphs
