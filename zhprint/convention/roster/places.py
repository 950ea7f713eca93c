"""Each entry's slot and table, with one spelling for each."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from zhprint.convention.model import SignUp, TableId, first_spelling
from zhprint.convention.roster import words
from zhprint.convention.roster.entries import Entry
from zhprint.convention.roster.report import Reading, some_of
from zhprint.convention.roster.slots import moment, names_a_day, slot_key
from zhprint.convention.roster.words import cited, shown

T = TypeVar("T", bound=TableId)


def _spellings(typed: Iterable[T], key: Callable[[T], Hashable], kept: Iterable[T]) -> dict[T, T]:
    """The commonest with capitals stands for the rest. An event keeps those that it was given."""
    counts, earlier = Counter(typed), {str(one): one for one in kept}
    chosen: dict[Hashable, T] = {}
    for one in sorted(counts, key=lambda one: (str(one).islower(), -counts[one])):
        chosen.setdefault(key(one), earlier.get(first_spelling(one), one))
    return {one: chosen[key(one)] for one in counts}


def _with_tabs(entries: Sequence[Entry]) -> Iterable[Entry]:
    """A tab's name is a status, a table, or (if there are several) a slot."""
    sheets = {entry.sheet.tab.name: entry.sheet for entry in entries}
    days = [name for name, sheet in sheets.items() if not (sheet.is_a_list or sheet.is_a_table)]
    for entry in entries:
        sheet, cells = entry.sheet, dict(entry.cells)
        name = shown(sheet.tab.name)
        if name and sheet.is_a_list:
            cells["status"] = name
        elif name and sheet.is_a_table:
            cells["table"] = entry["table"] or name
        elif len(days) > 1 and not names_a_day(entry["slot"]):
            cells["slot"] = f"{name} {entry['slot']}".strip()
        if words.is_a_list(entry["table"]):
            cells |= {"status": entry["table"], "table": ""}
        elif words.is_any(cells.get("table", "")):
            cells["table"] = ""
        yield replace(entry, cells=cells)


def _slots_in(text: str, typed: set[str]) -> list[str]:
    """A form's tick boxes give "Saturday, Sunday". But "Saturday, 2pm" is one slot."""
    pieces = [piece.strip() for piece in re.split(r"[,;]", text) if piece.strip()]
    days = [moment(piece).weekday is not None for piece in pieces]
    if len(pieces) > 1 and (all(days) or (not any(days) and typed.intersection(pieces))):
        return pieces
    return [text]


def placed(entries: Sequence[Entry], before: Sequence[SignUp], reading: Reading) -> list[Entry]:
    entries = list(_with_tabs(entries))
    typed = dict.fromkeys(entry["slot"] for entry in entries)
    alone = set(typed)
    parted = {text: _slots_in(text, alone) for text in typed}
    if several := [cited(text) for text, slots in parted.items() if len(slots) > 1]:
        reading.notes.append(f"Read as several slots, with a seat in each: {some_of(several)}.")
    each = [(entry, slot) for entry in entries for slot in parted[entry["slot"]]]
    slots = _spellings((slot for _, slot in each), slot_key, (one.slot for one in before))
    tables = _spellings(
        (words.table_id(entry["table"]) for entry in entries),
        lambda table: str(table).casefold(),
        (one.table for one in before),
    )
    return [
        replace(
            entry,
            cells=entry.cells | {"slot": slots[slot]},
            table=tables[words.table_id(entry["table"])],
        )
        for entry, slot in each
    ]
