"""Which headings hold which fields."""

import re
from collections.abc import Mapping, Sequence

from zhprint.convention.roster.slots import is_timestamp
from zhprint.convention.roster.words import (
    A_TABLE,
    cited,
    is_a_list,
    is_gm,
    keys,
    shown,
    status_named,
)
from zhprint.core.catalog import match_name, name_key
from zhprint.core.errors import UserError, quoted
from zhprint.files.spreadsheet import Row

_SLOT = "slot, time slot, session, round"
# Where a sheet has several of a field's names, the first is taken.
_FIRST_FIELDS = {
    "table": "table, table no, table num, table nr, table number, table name, table id, tbl",
    "player": "player, player name, players name, attendee, participant, full name, your name, "
    "name, attendee name",
    "slot": f"{_SLOT}, time, start time, start date time, starts at, start",
    "gm": "gm, gm name, game master, dm, referee",
    "pronouns": "pronouns, pronoun, preferred pronouns",
    "character_name": "character name, character, pc name, pc, char name",
    "ancestry": "ancestry, race, species",
    "archetype": "archetype",
    "profession": "profession, career",
    "large_print": "large print, large type, large text, big print, large font, needs large print",
}
FIELDS = _FIRST_FIELDS | {
    "players": "players, player names, attendees, participants, names",
    "status": "status, attendee status, booking status, signup status, rsvp, attending, state",
    "role": "role",
}
NO_COLUMN = "none"
_FIRST_NAME = "first name, attendee first name, given name, forename"
_LAST_NAME = "last name, attendee last name, surname, attendee surname, family name"
# A form's headings are its questions.
_QUESTIONS = {
    "character_name": r"character('s|’s)? name",
    "player": r"\byour (full )?name\b",
    "table": r"\b(which|what|preferred) table\b",
    "slot": r"\b(which|what|preferred) (slot|session|time slot)\b",
    "pronouns": r"\bpronouns\b",
    "ancestry": r"\bancestry\b",
    "archetype": r"\barchetype\b",
    "large_print": r"\blarge[ -]print\b",
}
_A_SEAT = re.compile(r"(?i)(player|seat)[ #_]*\d+( name)?")

Mapped = Mapping[str, Sequence[str]]
Columns = dict[str, list[int]]
"""The places of each field. Those of "tables" are a column of names for each table."""


def mapped_columns(typed: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """`--column player=Who`, by field. The two sides may be either way round."""
    first, known = {*map(name_key, _FIRST_FIELDS)}, {*map(name_key, FIELDS)}
    mapped: dict[str, tuple[str, ...]] = {}
    for item in typed:
        ours, equals, theirs = item.partition("=")
        if not equals or not theirs.strip():
            raise UserError(f"--column needs FIELD=HEADER, such as player=Who, not {quoted(item)}.")
        # "Role=profession" has always named the column of professions.
        if any(name_key(ours) not in some and name_key(theirs) in some for some in (first, known)):
            if name_key(ours) != "players":
                ours, theirs = theirs, ours
        name = match_name("column", ours, FIELDS)
        mapped[name] = (*mapped.get(name, ()), theirs.strip())
    return mapped


def places_named(header: Row, headings: Sequence[str]) -> list[int] | None:
    """None unless the row has every one of them."""
    found = [name_key(shown(cell)) or cell for cell in header.cells]
    wanted = [name_key(shown(heading)) or heading for heading in headings]
    if not all(key in found for key in wanted):
        return [] if is_switched_off(headings) else None
    return [found.index(key) for key in wanted]


def is_switched_off(headings: Sequence[str]) -> bool:
    return [name_key(heading) for heading in headings] == [NO_COLUMN]


def place_of(header: Row, names: str, taken: Columns) -> list[int]:
    """That of the first of the names to head a free column. "Name (in full)" is "Name"."""
    used = {place for places in taken.values() for place in places}
    bare = [name_key(re.sub(r"(?s)\(.*\)", "", cell)) for cell in header.cells]
    return [n for key in keys(names) for n, h in enumerate(bare) if h == key and n not in used][:1]


def _matching(header: Row, pattern: re.Pattern[str]) -> list[int]:
    return [place for place, cell in enumerate(header.cells) if pattern.fullmatch(cell)]


def _answers(header: Row, found: Columns) -> None:
    for name, words in _QUESTIONS.items():
        used = {place for places in found.values() for place in places}
        asked = [n for n, cell in enumerate(header.cells) if re.search(words, cell.casefold())]
        if name not in found and len(asked := [n for n in asked if n not in used]) == 1:
            found[name] = asked


def _names(header: Row, found: Columns) -> list[int]:
    """One column or two. "Attendee #" holds numbers, and is a last resort."""
    taken = found | {"": [place for place, cell in enumerate(header.cells) if "#" in cell]}
    first = place_of(header, _FIRST_NAME, taken)
    whole = place_of(header, FIELDS["player"], taken)
    return whole or (first and first + place_of(header, _LAST_NAME, taken))


def find_columns(header: Row, mapped: Mapped) -> Columns:
    """Those that were asked for, and then any with a usual heading."""
    named = {name: places_named(header, headings) for name, headings in mapped.items()}
    found = {name: places for name, places in named.items() if places is not None}
    if "players" in found:
        found.setdefault("player", [])
    if "player" not in found and (places := _names(header, found)):
        found["player"] = places
    for name, names in FIELDS.items():
        if name not in found and (places := place_of(header, names, found)):
            found[name] = places
    if place_of(header, "timestamp", {}):
        _answers(header, found)
    if found.get("player"):
        found.pop("players", None)
    elif "players" not in mapped:
        if seats := _matching(header, _A_SEAT):
            found["players"] = seats
        elif not found.get("table") and not found.get("players"):
            tables = _matching(header, A_TABLE)
            lists = [place for place, cell in enumerate(header.cells) if is_a_list(cell)]
            found["tables"] = tables and tables + lists
    return {name: places for name, places in found.items() if places}


def has_people(columns: Columns) -> bool:
    return bool(columns.keys() & {"player", "players", "tables"})


def has_tables(columns: Columns) -> bool:
    return bool(columns.keys() & {"table", "tables"})


def checked_columns(
    header: Row, rows: Sequence[Row], columns: Columns, mapped: Mapped, only_tab: bool
) -> tuple[Columns, list[str]]:
    """With the headings that can mean two things settled by their cells, and any doubts."""

    def cells(places: Sequence[int]) -> set[str]:
        return {row.cell(place) for row in rows for place in places} - {""}

    columns = dict(columns)
    doubts: list[str] = []
    # "State" may be part of an address, and "Role" a kind of character.
    for name, heading, means in (("status", "state", status_named), ("role", "role", is_gm)):
        doubtful = name not in mapped and columns.get(name) == place_of(header, heading, {})
        if doubtful and not any(map(means, cells(columns[name]))):
            columns.pop(name, None)
    if "slot" in mapped:
        return columns, doubts
    slot = columns.pop("slot", [])
    is_time = bool(slot) and slot != place_of(header, _SLOT, columns)
    if is_time and any(map(is_timestamp, cells(slot))):
        heading, slot, is_time = header.cells[slot[0]], [], False
        doubts.append(
            f"{cited(heading)} looks like the time of signing up, so it is not the slot. "
            f"If it is, add --column {cited(f'slot={heading}')}."
        )
    day, dated = place_of(header, "day", columns), place_of(header, "date, start date", columns)
    if dated and not day and is_time:
        day = dated
    elif not day and len(cells(dated)) > 1:
        options = (f"--column {cited(f'slot={header.cells[place]}')}" for place in dated + slot)
        doubts.append(
            f"{cited(header.cells[dated[0]])} may be the day of play or of signing up, so it was "
            f"not used. If it is the day of play, add {' '.join(options)}."
        )
    # A day or a start that is the same for everyone tells no tables apart.
    usual = place_of(header, f"{_SLOT}, time", columns)
    slot = [n for n in day + slot if n in usual or len(cells([n])) > 1 or not only_tab]
    return columns | ({"slot": slot} if slot else {}), doubts
