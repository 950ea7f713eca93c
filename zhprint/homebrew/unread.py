"""The files of a pack that nothing reads. `pack check` passes none of them in silence."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from zhprint.core.errors import Fault
from zhprint.core.text import listed
from zhprint.homebrew.check import GAMES
from zhprint.packs.folder import LATER_TABLES, MARKDOWN, Pack, is_for_people
from zhprint.render.sandbox import FOLDER

_GAMES = tuple(f"{game.game}/" for game in GAMES)
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_IMPORTED_SAVE = re.compile(r"(character|party)-[^/]+\.json")
"""`zhprint import` writes it beside the pack's own files."""
_PUT_ASIDE = "If it is not meant for zhprint, move it to a folder whose name starts with __."


def _unread(pack: Pack) -> Iterator[str]:
    yield from pack.unread
    for path in (*pack.texts, *pack.pictures):
        place = path.lower()
        if place.endswith(LATER_TABLES):
            if not place.startswith(_GAMES):
                yield path
        elif (place.endswith(".html") or path in pack.pictures) and not place.startswith(FOLDER):
            yield path


def _advice(path: str) -> str:
    """Empty for a file that was plainly never meant to be read."""
    place = path.lower()
    if is_for_people(path) or PurePosixPath(place).name in ("thumbs.db", "desktop.ini"):
        return ""
    if _IMPORTED_SAVE.fullmatch(place):
        return ""
    if place.endswith(_SPREADSHEETS):
        return "Save each of its tables as CSV, in a game's folder such as zweihander/."
    if place.endswith(".html"):
        return f"Templates go in {FOLDER}."
    if place.startswith(FOLDER):
        return "Templates end in .html or .css, and pictures in .png or .jpg."
    if place.startswith(_GAMES):
        if place.endswith(MARKDOWN):
            return "It has no table, with a line like |---|---| under its headings."
        return "Data is read from .yaml, .csv, .tsv and .md files."
    if place.endswith((*LATER_TABLES, ".json", ".txt")):
        return "Data goes in a game's folder, such as zweihander/, as .yaml, .csv, .tsv or .md."
    return ""


def unread_faults(packs: Sequence[Pack]) -> list[Fault]:
    """Files that look like content. They do not stop a pack from being used."""
    found = [
        Fault(pack.shown(path), 0, "", f"It is not read. {advice} {_PUT_ASIDE}")
        for pack in packs
        for path in _unread(pack)
        if (advice := _advice(path))
    ]
    return found + [fault for game in GAMES for fault in game.with_packs(packs).strays()]


def passed_over(packs: Sequence[Pack]) -> Iterator[str]:
    """Notes on the other files, and on columns, for packs that have been checked."""
    if unread := sorted(_unread(packs[-1])):
        yield f"Not read: {listed(unread)}."
    for game in GAMES:
        yield from map(str, game.with_packs(packs).notes)
