"""An adventure's save as it is opened: its characters made exact, and anything missing drawn."""

from pathlib import Path

from zhprint.core.errors import UserError
from zhprint.zweihander.adventure.blank import BlankJournal
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.classic.oneshot import Oneshot
from zhprint.zweihander.adventure.oracle import NAMES, oracle_names
from zhprint.zweihander.adventure.premise import check_facts
from zhprint.zweihander.adventure.solo.book import SoloBook, loose_ends
from zhprint.zweihander.adventure.table.kit import Kit
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.saves.characters import exact_characters, exact_members


def _oracle_names(content: Content, save: Journal | BlankJournal, path: Path) -> tuple[str, ...]:
    if not save.oracle_names:
        return oracle_names(content, save.seed)
    if (given := len(save.oracle_names)) != NAMES:
        raise UserError(f"{path}: oracle_names needs {NAMES} names, one a row, and has {given}.")
    return save.oracle_names


def exact_kit(content: Content, save: Kit, path: Path) -> Kit:
    check_facts(save.adventure, str(path))
    spares = exact_characters(content, save.spares, path)
    return exact_members(content, save, path).model_copy(update={"spares": spares})


def exact_book(content: Content, save: SoloBook, path: Path) -> SoloBook:
    if faults := list(loose_ends(save, content.book_rules.harms, content.book_rules.boons)):
        raise UserError("\n  ".join([f"{path} cannot be played:", *faults]))
    outcome = save.outcome
    if outcome:
        (after,) = exact_characters(content, (outcome.character,), path)
        outcome = outcome.model_copy(update={"character": after})
    return exact_members(content, save, path).model_copy(update={"outcome": outcome})


def exact_oneshot(content: Content, save: Oneshot, path: Path) -> Oneshot:
    mapped = save.adventure.with_map(save.seed)
    return exact_members(content, save, path).model_copy(update={"adventure": mapped})


def exact_blank_journal(content: Content, save: BlankJournal, path: Path) -> BlankJournal:
    names = _oracle_names(content, save, path)
    return exact_members(content, save, path).model_copy(update={"oracle_names": names})


def exact_journal(content: Content, save: Journal, path: Path) -> Journal:
    outcome = save.outcome
    if outcome:
        (after,) = exact_characters(content, (outcome.character,), path)
        outcome = outcome.model_copy(update={"character": after})
    return exact_members(content, save, path).model_copy(
        update={
            "adventure": save.adventure.with_map(save.seed),
            "oracle_names": _oracle_names(content, save, path),
            "outcome": outcome,
        }
    )
