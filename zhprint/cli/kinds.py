"""Each kind of save but a party's: its model, and the document that it prints as."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from zhprint.cli.options import Printing
from zhprint.cli.publish import publish
from zhprint.core.errors import UserError, unknown
from zhprint.core.saves import Save, validate_save
from zhprint.render.document import Document
from zhprint.render.zweihander import tables
from zhprint.render.zweihander.aids import cheat_sheet_document, tracker_document
from zhprint.render.zweihander.journal import blank_journal_document, journal_document
from zhprint.render.zweihander.oneshot import oneshot_document
from zhprint.render.zweihander.roster import blank_document
from zhprint.zweihander import saving
from zhprint.zweihander.adventure.journal import BlankJournal, Journal
from zhprint.zweihander.adventure.oneshot import Oneshot
from zhprint.zweihander.aids import CheatSheets, ForAParty, Trackers
from zhprint.zweihander.content.library import Content, built_in
from zhprint.zweihander.party import BlankSheets
from zhprint.zweihander.tables.chases import Chases
from zhprint.zweihander.tables.encounters import Encounters
from zhprint.zweihander.tables.intrigues import Intrigues

KINDS: dict[str, tuple[type[Save], Callable[[Content, Any], Document]]] = {
    "blank": (BlankSheets, blank_document),
    "cheatsheet": (CheatSheets, cheat_sheet_document),
    "tracker": (Trackers, tracker_document),
    "encounters": (Encounters, tables.encounters_document),
    "intrigues": (Intrigues, tables.intrigues_document),
    "chases": (Chases, tables.chases_document),
    "journal": (Journal, journal_document),
    "play": (Journal, journal_document),
    "blank journal": (BlankJournal, blank_journal_document),
    "oneshot": (Oneshot, oneshot_document),
}


def open_save(data: dict[str, Any], path: Path) -> Save:
    kind = data["kind"].strip().lower()
    if kind not in KINDS:
        raise UserError(f"{path}: {unknown('kind of save', kind, (*saving.KINDS, *KINDS))}")
    save = validate_save(KINDS[kind][0], data | {"kind": kind}, path)
    if isinstance(save, ForAParty) and save.characters:
        members = saving.exact_characters(built_in(), save.characters, path)
        return save.model_copy(update={"characters": members})
    return save


def publish_save(
    printing: Printing,
    command: str,
    save: Save,
    more: Mapping[str, bytes] | None = None,
    booklet: bool = False,
) -> None:
    content, document = built_in(), KINDS[save.kind][1]
    publish(
        printing,
        command,
        save.seed,
        lambda: saving.save_data(content, save),
        lambda: document(content, save),
        more,
        booklet,
    )
