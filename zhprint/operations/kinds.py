"""Every kind of save: its game, its model, how it has changed, and what it prints as."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from zhprint.convention.manifest import Manifest, exact_manifest, manifest_data
from zhprint.files.saves import Save
from zhprint.horror import cards, example, investigators
from zhprint.horror import journal as night
from zhprint.horror.library import Content as Horror
from zhprint.maps.library import Content as Maps
from zhprint.maps.saves import KeyedMap
from zhprint.operations.migrations import (
    Migration,
    event_to_format_2,
    horror_journal_to_format_2,
    to_format_2,
)
from zhprint.packs.library import Library
from zhprint.render import horror, skirmish
from zhprint.render.document import Document
from zhprint.render.maps import map_document
from zhprint.render.zweihander import tables
from zhprint.render.zweihander.aids import cheat_sheet_document, tracker_document
from zhprint.render.zweihander.book import book_document, chronicle_document
from zhprint.render.zweihander.classic.journal import journal_document
from zhprint.render.zweihander.classic.oneshot import oneshot_document
from zhprint.render.zweihander.fights import fight_or_table
from zhprint.render.zweihander.free_play import blank_journal_document
from zhprint.render.zweihander.roster import blank_document, party_document
from zhprint.render.zweihander.scenario.document import kit_document
from zhprint.render.zweihander.workbench.bestiary import bestiary_document
from zhprint.render.zweihander.workbench.cards import cards_document
from zhprint.render.zweihander.workbench.market import market_document
from zhprint.render.zweihander.workbench.npcs import npcs_document
from zhprint.skirmish import saves as skirmishes
from zhprint.skirmish.library import Content as Skirmish
from zhprint.zweihander.adventure.blank import BlankJournal
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.classic.oneshot import Oneshot
from zhprint.zweihander.adventure.solo.book import Chronicle, SoloBook
from zhprint.zweihander.adventure.table.kit import Kit
from zhprint.zweihander.aids.saves import CheatSheets, Trackers
from zhprint.zweihander.character.party import BlankSheets, Party, PartySave
from zhprint.zweihander.content.library import Content as Zweihander
from zhprint.zweihander.saves.adventures import (
    exact_blank_journal,
    exact_book,
    exact_journal,
    exact_kit,
    exact_oneshot,
)
from zhprint.zweihander.saves.characters import exact_members, exact_party, save_data
from zhprint.zweihander.tables.chases import Chases
from zhprint.zweihander.tables.encounters import Encounters
from zhprint.zweihander.tables.intrigues import Intrigues
from zhprint.zweihander.workbench.bestiary import Bestiary, bestiary_data
from zhprint.zweihander.workbench.cards import Deck
from zhprint.zweihander.workbench.market_save import Market
from zhprint.zweihander.workbench.npc_save import NamedPeople

C = TypeVar("C", bound=Library)
S = TypeVar("S", bound=Save)
W = TypeVar("W", bound=PartySave | Party)


@dataclass(frozen=True)
class SaveKind(Generic[C, S]):
    game: type[C]
    model: type[S]
    document: Callable[[C, S], Document] | None
    """None for an event, which prints as many."""
    migrations: tuple[Migration, ...] = ()
    """The first turns format 1 into format 2, and so on."""
    exact: Callable[[C, S, Path], S] = lambda content, save, path: save
    """Respells what a user typed, and draws any picture that the save lacks."""
    data: Callable[[C, S], dict[str, Any]] = lambda content, save: save.model_dump(mode="json")

    @property
    def format(self) -> int:
        return 1 + len(self.migrations)


def _with_characters(
    model: type[W],
    document: Callable[[Zweihander, W], Document],
    exact: Callable[[Zweihander, W, Path], W] = exact_members,
) -> SaveKind[Zweihander, W]:
    return SaveKind(Zweihander, model, document, (to_format_2,), exact, save_data)


KINDS: dict[str, SaveKind[Any, Any]] = {
    "character": _with_characters(Party, party_document, exact_party),
    "party": _with_characters(Party, party_document, exact_party),
    "blank": SaveKind(Zweihander, BlankSheets, blank_document),
    "cheatsheet": _with_characters(CheatSheets, cheat_sheet_document),
    "tracker": _with_characters(Trackers, tracker_document),
    "encounters": _with_characters(Encounters, fight_or_table),
    "intrigues": _with_characters(Intrigues, tables.intrigues_document),
    "chases": _with_characters(Chases, tables.chases_document),
    "journal": _with_characters(SoloBook, book_document, exact_book),
    "play": _with_characters(SoloBook, book_document, exact_book),
    "chronicle": _with_characters(Chronicle, chronicle_document),
    "blank journal": _with_characters(BlankJournal, blank_journal_document, exact_blank_journal),
    "npc": SaveKind(Zweihander, NamedPeople, npcs_document),
    "bestiary": SaveKind(Zweihander, Bestiary, bestiary_document, data=bestiary_data),
    "cards": SaveKind(Zweihander, Deck, cards_document, exact=exact_members, data=save_data),
    "market": SaveKind(Zweihander, Market, market_document),
    "map": SaveKind(Maps, KeyedMap, map_document),
    "oneshot": _with_characters(Kit, kit_document, exact_kit),
    "batch": SaveKind(
        Zweihander, Manifest, None, (event_to_format_2,), exact_manifest, manifest_data
    ),
    "horror party": SaveKind(Horror, investigators.Party, horror.party_document),
    "horror cards": SaveKind(Horror, cards.Cards, horror.cards_document),
    "horror cheatsheet": SaveKind(Horror, example.CheatSheet, horror.cheat_sheet_document),
    "horror journal": SaveKind(
        Horror,
        night.Journal,
        horror.journal_document,
        (horror_journal_to_format_2,),
        lambda content, save, path: save.with_map(),
    ),
    "skirmish table": SaveKind(Skirmish, skirmishes.SkirmishTable, skirmish.table_document),
    "skirmish cheatsheet": SaveKind(Skirmish, skirmishes.CheatSheet, skirmish.cheat_sheet_document),
    "skirmish tracker": SaveKind(Skirmish, skirmishes.Tracker, skirmish.tracker_document),
    "skirmish map": SaveKind(Skirmish, skirmishes.BattleMap, skirmish.map_document),
}

# Those made from a classic plot have the same `kind`, and an adventure without `facts`.
_CLASSIC: dict[str, SaveKind[Any, Any]] = {
    "journal": _with_characters(Journal, journal_document, exact_journal),
    "play": _with_characters(Journal, journal_document, exact_journal),
    "oneshot": _with_characters(Oneshot, oneshot_document, exact_oneshot),
}


def kind_of(save: Save) -> SaveKind[Any, Any]:
    classic = _CLASSIC.get(save.kind)
    return classic if classic and isinstance(save, classic.model) else KINDS[save.kind]


def kind_in(data: dict[str, Any]) -> SaveKind[Any, Any]:
    """Of a file that has not been checked yet."""
    adventure = data.get("adventure")
    if data["kind"] in _CLASSIC and isinstance(adventure, dict) and "facts" not in adventure:
        return _CLASSIC[data["kind"]]
    return KINDS[data["kind"]]
