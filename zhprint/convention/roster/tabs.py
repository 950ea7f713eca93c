"""Opening a roster, and finding the tabs that hold one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from zhprint.convention.manifest import RosterOptions
from zhprint.convention.roster.columns import (
    Columns,
    Mapped,
    checked_columns,
    find_columns,
    has_people,
    has_tables,
    is_switched_off,
    place_of,
    places_named,
)
from zhprint.convention.roster.report import Heading, Reading, TabReading, some_of
from zhprint.convention.roster.slots import names_a_day
from zhprint.convention.roster.words import A_TABLE, cited, is_a_list, shown, table_id
from zhprint.core.errors import UserError
from zhprint.files import spreadsheet
from zhprint.files.reading import decode, read_bytes
from zhprint.files.spreadsheet import Row, Tab

_HEADER_WITHIN = 30
_SAMPLES = 3
_LONGEST_SAMPLE = 60
_LIKELY_TABLES = "item, ticket type, event, game, event name, location"


@dataclass(frozen=True)
class Sheet:
    """A tab, parted at its header."""

    tab: Tab
    titles: Sequence[Row]
    header: Row
    rows: Sequence[Row]
    columns: Columns

    def row_name(self, row: Row) -> str:
        tab = f"tab {cited(self.tab.name)}, " if self.tab.name else ""
        return f"{tab}row {row.number}"

    @cached_property
    def names(self) -> list[int]:
        """The places that hold people's names."""
        return [n for field in ("player", "players", "tables") for n in self.columns.get(field, ())]

    @property
    def is_a_table(self) -> bool:
        name = self.tab.name
        return name.lower().startswith("table") and table_id(name) != name

    @property
    def names_tables(self) -> bool:
        titled = any(A_TABLE.fullmatch(cell) for row in self.titles for cell in row.cells)
        return has_tables(self.columns) or self.is_a_table or titled

    @property
    def is_a_list(self) -> bool:
        """Of those who wait or have cancelled."""
        return is_a_list(self.tab.name)


def _merit(row: Row, mapped: Mapped) -> tuple[int, ...]:
    columns, filled = find_columns(row, mapped), sum(map(bool, row.cells))
    if not has_people(columns):
        return 0, len(columns), min(filled, 3)
    if filled == 1:  # "Players" or "Table 1" may be only a title
        return 1, "player" in columns
    return (3,) if "table" in columns else (2,)


def _header(rows: Sequence[Row], mapped: Mapped) -> tuple[tuple[int, ...], int]:
    """How good the likeliest header is, and its place. The first of equals is taken."""
    merits = [_merit(row, mapped) for row in rows[:_HEADER_WITHIN]] or [(0,)]
    return max(merits), merits.index(max(merits))


def _text(path: Path, data: bytes, given: str, remembered: str, reading: Reading) -> str:
    if given:
        return decode(path, data, given)
    notes: list[str] = []
    if remembered:
        # The file may have been saved as Unicode since.
        with suppress(UserError):
            text = decode(path, data, None, notes.append)
            if not notes:
                return text
        return decode(path, data, remembered)
    text = decode(path, data, None, notes.append)
    advice = "If that is wrong, add --encoding and its code page, such as cp1250 or cp1251."
    reading.notes += [f"{note} {advice}" for note in notes]
    return text


def _open(path: Path, asked: RosterOptions, reading: Reading) -> list[Tab]:
    data, options = read_bytes(path, spreadsheet.MOST_MEGABYTES), reading.options
    if spreadsheet.is_workbook(data):
        return spreadsheet.workbook_tabs(path, data)
    text = _text(path, data, asked.encoding, options.encoding, reading)
    ways = [(list(islice(rows, _HEADER_WITHIN)), rows) for rows in spreadsheet.text_readings(text)]
    first, rest = max(ways, key=lambda way: _header(way[0], options.columns)[0])
    return [Tab("", [*first, *rest])]


def _headings(sheet: Sheet) -> list[Heading]:
    fields = {place: name for name, places in sheet.columns.items() for place in places}
    headings = []
    for place, text in enumerate(sheet.header.cells):
        if text:
            cells = dict.fromkeys(row.cell(place) for row in sheet.rows[:_HEADER_WITHIN])
            samples = [shown(cell)[:_LONGEST_SAMPLE] for cell in cells if cell][:_SAMPLES]
            headings.append(Heading(shown(text), samples, fields.get(place, "")))
    return headings


def _sheet(tab: Tab, mapped: Mapped, only_tab: bool, reading: Reading) -> Sheet:
    _, place = _header(tab.rows, mapped)
    header, rows = tab.rows[place] if tab.rows else Row(1, []), tab.rows[place + 1 :]
    columns, doubts = checked_columns(header, rows, find_columns(header, mapped), mapped, only_tab)
    if has_people(columns):
        reading.warnings += [doubt for doubt in doubts if doubt not in reading.warnings]
    return Sheet(tab, tab.rows[:place], header, rows, columns)


def _why_skipped(sheet: Sheet, others_have_tables: bool) -> str:
    if sheet.tab.hidden:
        return "hidden"
    if not sheet.rows:
        return "empty"
    if not has_people(sheet.columns):
        return "no column of players"
    placed = sheet.names_tables or sheet.is_a_list
    if others_have_tables and not placed and not names_a_day(sheet.tab.name):
        return "no column of tables"
    return ""


def _no_column(path: Path, what: str, advice: str, reading: Reading) -> UserError:
    headings = some_of([cited(heading.text) for heading in reading.headings])
    return UserError(f"{path} has no column for {what}. {advice} Its headings are {headings}.")


def _require_columns(
    path: Path, sheets: Sequence[Sheet], asked: RosterOptions, reading: Reading
) -> None:
    options = reading.options
    if not any(sheet.tab.rows for sheet in sheets):
        raise UserError(f"{path} is empty. It needs a header row with table and player.")
    for name, headings in options.columns.items():
        if all(places_named(sheet.header, headings) is None for sheet in sheets):
            missing = " and ".join(map(cited, headings))
            if name in asked.columns:
                raise _no_column(path, missing, "Check the spelling in --column.", reading)
            reading.warnings.append(f"Last time, {name} was read from {missing}, which is gone.")
    if not any(has_people(sheet.columns) for sheet in sheets):
        advice = 'If its header is something else, add --column "player=THE HEADER".'
        raise _no_column(path, "player", advice, reading)
    if options.seats or options.tables or is_switched_off(options.columns.get("table", ())):
        return
    if not any(sheet.names_tables for sheet in sheets):
        likely = [s.header.cells[n] for s in sheets for n in place_of(s.header, _LIKELY_TABLES, {})]
        option = cited(f"table={likely[0] if likely else 'THE HEADER'}")
        advice = (
            f"If its header is something else, add --column {option}. "
            "To have the players dealt out, add --seats or --tables."
        )
        raise _no_column(path, "table", advice, reading)


def roster_sheets(path: Path, asked: RosterOptions, reading: Reading) -> list[Sheet]:
    """Those to be read. `asked` is what was typed for this run, and must be met."""
    tabs = _open(path, asked, reading)
    only_tab = sum(bool(tab.rows) for tab in tabs) == 1
    sheets = [_sheet(tab, reading.options.columns, only_tab, reading) for tab in tabs]
    tabled = any(has_tables(one.columns) and has_people(one.columns) and one.rows for one in sheets)
    reasons = [_why_skipped(sheet, tabled) for sheet in sheets]
    for sheet, why in zip(sheets, reasons, strict=True):
        reading.tabs.append(TabReading(shown(sheet.tab.name), _headings(sheet), why))
        if why.startswith("no column") and not all(reasons):
            reading.warnings.append(
                f"Nobody on the tab {cited(sheet.tab.name)} is seated: it has {why}."
            )
    for tab in tabs:
        for row in tab.rows:
            spreadsheet.sound(path, row)
    _require_columns(path, sheets, asked, reading)
    return [sheet for sheet, why in zip(sheets, reasons, strict=True) if not why]
