"""An adventure's save as it is opened: its characters made exact, and anything missing drawn."""

from pathlib import Path

from zhprint.zweihander.adventure.journal import BlankJournal, Journal
from zhprint.zweihander.adventure.oneshot import Oneshot
from zhprint.zweihander.adventure.oracle import oracle_names
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.saves.characters import exact_characters, exact_members


def exact_oneshot(content: Content, save: Oneshot, path: Path) -> Oneshot:
    mapped = save.adventure.with_map(save.seed)
    return exact_members(content, save, path).model_copy(update={"adventure": mapped})


def exact_blank_journal(content: Content, save: BlankJournal, path: Path) -> BlankJournal:
    names = save.oracle_names or oracle_names(content, save.seed)
    return exact_members(content, save, path).model_copy(update={"oracle_names": names})


def exact_journal(content: Content, save: Journal, path: Path) -> Journal:
    outcome = save.outcome
    if outcome:
        (after,) = exact_characters(content, (outcome.character,), path)
        outcome = outcome.model_copy(update={"character": after})
    return exact_members(content, save, path).model_copy(
        update={
            "adventure": save.adventure.with_map(save.seed),
            "oracle_names": save.oracle_names or oracle_names(content, save.seed),
            "outcome": outcome,
        }
    )
