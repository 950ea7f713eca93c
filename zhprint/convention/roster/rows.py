"""A sheet's rows, with what the eye reads into them: banners, and values that carry down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from zhprint.convention.model import Unseated
from zhprint.convention.roster import words
from zhprint.convention.roster.columns import has_tables, place_of
from zhprint.convention.roster.report import Reading, some_of
from zhprint.convention.roster.slots import moment, names_a_day
from zhprint.convention.roster.tabs import Sheet
from zhprint.convention.roster.words import cited, shown
from zhprint.core.catalog import name_key
from zhprint.files.spreadsheet import Row

LONGEST_CELL = 120

Banners = dict[str, str]
"""The slot, table or status that a row of its own gives to the rows below it."""


@dataclass
class Line:
    row: Row
    banners: Banners
    heads_a_run: bool = False
    """Its table was carried down."""


def _banner(sheet: Sheet, row: Row) -> Banners:
    filled = [place for place, cell in enumerate(row.cells) if cell]
    if len(filled) != 1:
        return {}
    text = shown(row.cells[filled[0]])[:LONGEST_CELL]
    if words.is_a_list(text):
        return {} if "tables" in sheet.columns else {"status": text}
    if words.A_TABLE.fullmatch(text):
        return {} if has_tables(sheet.columns) else {"table": text}
    # Sun and Wednesday Addams are people.
    is_name = filled[0] in sheet.names and (len(text) <= 3 or moment(text).rest.isalpha())
    is_day = names_a_day(text) and not is_name and "slot" not in sheet.columns
    return {"slot": text} if is_day else {}


def _is_furniture(sheet: Sheet, row: Row, reading: Reading) -> bool:
    """The header again, a total, or a row with nothing in any column that is read."""
    if "tables" not in sheet.columns:
        if all(row.cell(place) == sheet.header.cell(place) for place in sheet.names):
            return True
    wordy = [cell for cell in row.cells if re.search(r"[^\W\d]", cell)]
    if wordy and all(map(words.is_total, wordy)):
        reading.notes.append(f"Skipped {sheet.row_name(row)}, which is a total.")
        return True
    places = (place for places in sheet.columns.values() for place in places)
    return not any(row.cell(place) or place in row.uncalculated for place in places)


def _fill_down(
    sheet: Sheet, lines: Sequence[Line], place: int, within: Sequence[int], reading: Reading
) -> None:
    """If no value is typed twice, each stands for the empty cells below it."""

    def group(line: Line) -> tuple[str, ...]:
        return (*line.banners.values(), *map(line.row.cell, within))

    typed = [(group(line), line.row.cell(place)) for line in lines if line.row.cell(place)]
    if not lines or not lines[0].row.cell(place) or len(set(typed)) < len(typed):
        return
    head, names, is_table = lines[0], [], place in sheet.columns.get("table", ())
    for line in lines:
        if line.row.cell(place):
            head = line
        elif group(line) == group(head):
            cells = [line.row.cell(n) for n in range(max(place + 1, len(line.row.cells)))]
            cells[place] = head.row.cell(place)
            line.row = replace(line.row, cells=cells)
            head.heads_a_run |= is_table
            names.append(shown(line.row.cell(sheet.names[0])) or f"row {line.row.number}")
    if names:
        advice = " To have them dealt out instead, add --seats or --tables." if is_table else ""
        reading.notes.append(
            f"{cited(sheet.header.cell(place))} is empty for {some_of(names)}, so it was taken "
            f"from the row above.{advice}"
        )


def lines_of(sheet: Sheet, reading: Reading) -> list[Line]:
    """The rows that may hold people."""
    banners: Banners = {}
    for row in sheet.titles:
        banners |= _banner(sheet, row)
    if not any("slot" in _banner(sheet, row) for row in sheet.rows):
        banners.pop("slot", None)  # one day, at the top, is only a title
    lines, last = [], 0
    for row in sheet.rows:
        banner = _banner(sheet, row)
        if banner or row.number > last + 1:  # a waiting list ends at an empty row
            banners = {key: text for key, text in banners.items() if key != "status"} | banner
        if not banner and not _is_furniture(sheet, row, reading):
            lines.append(Line(row, banners))
        last = row.number
    options, slot = reading.options, sheet.columns.get("slot", [])
    table = [] if options.seats or options.tables else sheet.columns.get("table", [])
    for n, place in enumerate(slot + table):
        _fill_down(sheet, lines, place, slot[:n], reading)
    return lines


def check_the_unread(sheet: Sheet, rows: Sequence[Row], reading: Reading) -> None:
    """Cells that may hold people, in columns that are not read."""
    header = sheet.header
    width = max(place for place, cell in enumerate(header.cells) if cell) + 1
    names = {name_key(header.cell(place)) for place in sheet.names}
    twins = [n for n, h in enumerate(header.cells) if name_key(h) in names - {""}]
    twins = [place for place in twins if place not in sheet.names]
    counts, spilt = place_of(header, "quantity, qty", sheet.columns), []
    for row in rows:
        source, name = sheet.row_name(row), cited(row.cell(sheet.names[0]))
        if extra := [cited(cell) for cell in row.cells[width:] if cell]:
            spilt.append(f"{source}: {', '.join(extra)}")
        for place in filter(row.cell, twins):
            why = f"in a second column headed {cited(header.cells[place])}"
            twin = shown(row.cells[place])[:LONGEST_CELL]
            reading.left_out.append(Unseated(name=twin, reason=why, source=source))
        for count in map(row.cell, counts):
            if row.cell(sheet.names[0]) and re.fullmatch(r"[2-9]|[1-9]\d", count):
                reading.warnings.append(
                    f"{name} ({source}) booked {count} places, and has one seat. "
                    "Give each guest a row."
                )
    if spilt:
        title = "Some rows have more cells than headings, and these were not read. "
        title += "If a name holds a comma, put it in quotation marks."
        reading.warnings.append("\n  ".join([title, *spilt]))
