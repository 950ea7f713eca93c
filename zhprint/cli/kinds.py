"""Each kind of save but a party's: its model, and the document that it prints as."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from zhprint.cli.options import Printing
from zhprint.cli.publish import publish
from zhprint.core.errors import UserError, unknown
from zhprint.core.saves import Save, validate_save
from zhprint.horror import example
from zhprint.horror import library as horror_library
from zhprint.horror.cards import Cards
from zhprint.horror.investigators import Party as Investigators
from zhprint.horror.journal import Journal as Night
from zhprint.render import horror, skirmish
from zhprint.render.document import Document
from zhprint.render.zweihander import tables
from zhprint.render.zweihander.aids import cheat_sheet_document, tracker_document
from zhprint.render.zweihander.journal import blank_journal_document, journal_document
from zhprint.render.zweihander.oneshot import oneshot_document
from zhprint.render.zweihander.roster import blank_document
from zhprint.skirmish import library as skirmish_library
from zhprint.skirmish import saves as skirmishes
from zhprint.zweihander import saving
from zhprint.zweihander.adventure.journal import BlankJournal, Journal
from zhprint.zweihander.adventure.oneshot import Oneshot
from zhprint.zweihander.aids import CheatSheets, ForAParty, Trackers
from zhprint.zweihander.content.library import active_content
from zhprint.zweihander.party import BlankSheets
from zhprint.zweihander.tables.chases import Chases
from zhprint.zweihander.tables.encounters import Encounters
from zhprint.zweihander.tables.intrigues import Intrigues

KINDS: dict[str, tuple[type[Save], Callable[[Any, Any], Document]]] = {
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
    "horror party": (Investigators, horror.party_document),
    "horror cards": (Cards, horror.cards_document),
    "horror cheatsheet": (example.CheatSheet, horror.cheat_sheet_document),
    "horror journal": (Night, horror.journal_document),
    "skirmish table": (skirmishes.SkirmishTable, skirmish.table_document),
    "skirmish cheatsheet": (skirmishes.CheatSheet, skirmish.cheat_sheet_document),
    "skirmish tracker": (skirmishes.Tracker, skirmish.tracker_document),
    "skirmish map": (skirmishes.BattleMap, skirmish.map_document),
}
_OTHER_GAMES: dict[str, Callable[[], object]] = {
    "horror": horror_library.active_content,
    "skirmish": skirmish_library.active_content,
}


def open_save(data: dict[str, Any], path: Path) -> Save:
    kind = data["kind"].strip().lower()
    if kind not in KINDS:
        raise UserError(f"{path}: {unknown('kind of save', kind, (*saving.KINDS, *KINDS))}")
    save = validate_save(KINDS[kind][0], data | {"kind": kind}, path)
    if isinstance(save, ForAParty) and save.characters:
        members = saving.exact_characters(active_content(), save.characters, path)
        return save.model_copy(update={"characters": members})
    return save


def publish_save(
    printing: Printing,
    command: str,
    save: Save,
    more: Mapping[str, bytes] | None = None,
    booklet: bool = False,
) -> None:
    other, document = _OTHER_GAMES.get(save.kind.split()[0]), KINDS[save.kind][1]
    publish(
        printing,
        command,
        save.seed,
        lambda: save.model_dump(mode="json") if other else saving.save_data(active_content(), save),
        lambda: document((other or active_content)(), save),
        more,
        booklet,
    )
