"""An entry for each name on a sheet, however the sheet is laid out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from zhprint.convention.model import TableId, Unseated
from zhprint.convention.roster import words
from zhprint.convention.roster.columns import place_of
from zhprint.convention.roster.report import Reading, some_of
from zhprint.convention.roster.slots import names_a_day
from zhprint.convention.roster.tabs import Sheet
from zhprint.convention.roster.words import cited, shown
from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError
from zhprint.core.text import printable
from zhprint.files.spreadsheet import Row, cell_name, one_line

LONGEST_CELL = 120
# A formula that points at an empty cell gives 0.
_NOT_NAMES = {"player": ("N/A", "n/a", "NaN", "0"), "table": ("N/A", "n/a", "NaN")}
_UNCALCULATED = "This formula has no result yet. Open the workbook and save it again."


@dataclass(frozen=True)
class Entry:
    sheet: Sheet
    row: Row
    cells: dict[str, str]
    """By field, fit to print."""
    place: int
    """That of the name."""
    table: TableId = ""
    """Empty until it is placed, and for someone who must be dealt out."""

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")

    @property
    def where(self) -> tuple[str, TableId]:
        return self["slot"], self.table

    @property
    def source(self) -> str:
        return row_name(self.sheet, self.row)

    def mistake(self, field: str, why: object) -> str:
        place = self.sheet.columns.get(field, [self.place])[0]
        return _mistake(self.sheet, self.row, place, why)


def row_name(sheet: Sheet, row: Row) -> str:
    tab = f"tab {cited(sheet.tab.name)}, " if sheet.tab.name else ""
    return f"{tab}row {row.number}"


def _mistake(sheet: Sheet, row: Row, place: int, why: object) -> str:
    cell = f" (cell {cell_name(row, place)})" if sheet.tab.name else ""
    column = cited(sheet.header.cell(place))
    return f"{row_name(sheet, row)}, column {column}{cell}: {shown(str(why))}"


def _printable(typed: str, field: str) -> str:
    typed, is_name = one_line(typed), field in ("player", "table")
    if not typed:
        return ""
    text = one_line(words.EMAIL.sub("", printable("The cell", typed, LONGEST_CELL * 3)))
    if is_name and not text:
        raise UserError("This is an e-mail address, which is never printed. Give a name.")
    if words.BROKEN.fullmatch(text) or text in _NOT_NAMES.get(field, ()):
        raise UserError(f"{cited(text)} is a spreadsheet's error. Mend it, or empty the cell.")
    text = text if text == typed else text.rstrip(",; ")
    return text and printable("The cell", text, LONGEST_CELL)


class SheetReader:
    def __init__(self, sheet: Sheet, reading: Reading, mistakes: list[str]) -> None:
        self.sheet, self.columns = sheet, sheet.columns
        self.reading, self.mistakes = reading, mistakes
        self.names = [
            place
            for field in ("player", "players", "tables")
            for place in self.columns.get(field, ())
        ]
        self.run_heads: set[int] = set()
        """The numbers of the rows whose table was carried down."""

    def _text(self, row: Row, place: int, field: str, typed: str | None = None) -> str:
        try:
            if place in row.uncalculated:
                raise UserError(_UNCALCULATED)
            return _printable(row.cell(place) if typed is None else typed, field)
        except UserError as error:
            self.mistakes.append(_mistake(self.sheet, row, place, error))
            return ""

    def _banner(self, row: Row) -> str:
        """A day on a row of its own, above that day's tables."""
        filled = [place for place, cell in enumerate(row.cells) if cell]
        if len(filled) != 1 or "slot" in self.columns:
            return ""
        is_name = filled[0] in self.names and row.number > self.sheet.header.number
        text = shown(row.cells[filled[0]])[:LONGEST_CELL]
        return text if not is_name and names_a_day(text) else ""

    def _is_furniture(self, row: Row) -> bool:
        """The header again, a total, or a row with nothing in any column that is read."""
        if all(row.cell(place) == self.sheet.header.cell(place) for place in self.names):
            return True
        filled = [cell for cell in row.cells if cell]
        if filled and words.is_total(filled[0]):
            if all(words.is_total(c) or not re.search(r"[^\W\d]", c) for c in filled):
                self.reading.notes.append(f"Skipped {row_name(self.sheet, row)}, which is a total.")
                return True
        places = (place for places in self.columns.values() for place in places)
        return not any(row.cell(place) or place in row.uncalculated for place in places)

    def _fill_down(self, rows: Sequence[Row], place: int, within: Sequence[int]) -> list[Row]:
        """If no value is typed twice running, each stands for the empty cells below it."""
        typed = [[row.cell(n) for n in (*within, place)] for row in rows if row.cell(place)]
        if len(typed) == len(rows) or not rows[0].cell(place):
            return list(rows)
        if any(above == below for above, below in pairwise(typed)):
            return list(rows)
        filled, head, is_table = [], rows[0], place in self.columns.get("table", ())
        for row in rows:
            if row.cell(place):
                head = row
            elif not is_table or all(row.cell(n) == head.cell(n) for n in within):
                cells = [row.cell(n) for n in range(max(place + 1, len(row.cells)))]
                cells[place] = head.cell(place)
                row = replace(row, cells=cells)
                if is_table:
                    self.run_heads.add(head.number)
            filled.append(row)
        changed = [new for new, old in zip(filled, rows, strict=True) if new is not old]
        if changed:
            who = some_of(
                [shown(row.cell(self.names[0])) or f"row {row.number}" for row in changed]
            )
            advice = " To have them dealt out instead, add --seats or --tables." if is_table else ""
            self.reading.notes.append(
                f"{cited(self.sheet.header.cell(place))} is empty for {who}, so it was taken from "
                f"the row above.{advice}"
            )
        return filled

    def _rows(self) -> tuple[list[Row], dict[int, str]]:
        """Those that hold people, and the banner that each is under."""
        rows, banners, banner = [], {}, ""
        if any(map(self._banner, self.sheet.rows)):
            banner = next(filter(None, map(self._banner, reversed(self.sheet.titles))), "")
        for row in self.sheet.rows:
            if day := self._banner(row):
                banner = day
            elif not self._is_furniture(row):
                rows.append(row)
                banners[row.number] = banner
        options, slot = self.reading.options, self.columns.get("slot", [])
        table = [] if options.seats or options.tables else self.columns.get("table", [])
        for n, place in enumerate(slot + table):
            rows = rows and self._fill_down(rows, place, slot[:n])
        return rows, banners

    def _listed(self, row: Row, place: int, commas_part: bool) -> list[str]:
        """The names in a cell that may hold several."""
        text = row.cell(place)
        if len(names := re.split(r"[\n;]", text)) > 1 and not any(n.count(",") > 1 for n in names):
            return names
        names = re.split(r"[\n;,]", text)
        if len(names) != 2 or "players" in self.reading.options.columns:
            return names
        if commas_part and all(" " in name.strip() for name in names):
            return names
        if commas_part:
            option = cited(f"players={self.sheet.header.cell(place)}")
            self.reading.warnings.append(
                f"{cited(text)} ({row_name(self.sheet, row)}) was read as one person. "
                f"If commas separate people, add --column {option}."
            )
        return [text]

    def _people(self, row: Row, commas_part: bool) -> Iterator[tuple[int, dict[str, str]]]:
        """The place of each name, and the fields that are its own."""
        if places := self.columns.get("player"):
            name = " ".join(filter(None, (self._text(row, n, "player") for n in places)))
            yield places[0], {"player": name}
        for place in self.columns.get("tables", ()):
            if name := self._text(row, place, "player"):
                table = self._text(self.sheet.header, place, "table")
                # The first column may label the rows: GM, 1, 2.
                role = {"role": "GM"} if words.is_gm(row.cell(0)) else {}
                yield place, {"player": name, "table": table} | role
        if places := self.columns.get("players"):
            found = [
                (place, name)
                for place in places
                for typed in (
                    self._listed(row, place, commas_part) if len(places) == 1 else [row.cell(place)]
                )
                if (name := self._text(row, place, "player", typed))
            ]
            for place, name in found or [(places[0], "")]:
                yield place, {"player": name}

    def _check_the_unread(self, rows: Sequence[Row]) -> None:
        """Cells that may hold people, in columns that are not read."""
        header, reading = self.sheet.header, self.reading
        width = max(place for place, cell in enumerate(header.cells) if cell) + 1
        names = {name_key(header.cell(place)) for place in self.names}
        twins = [n for n, h in enumerate(header.cells) if name_key(h) in names - {""}]
        twins = [place for place in twins if place not in self.names]
        counts, spilt = place_of(header, "quantity, qty", self.columns), []
        for row in rows:
            source, name = row_name(self.sheet, row), cited(row.cell(self.names[0]))
            if extra := [cited(cell) for cell in row.cells[width:] if cell]:
                spilt.append(f"{source}: {', '.join(extra)}")
            for place in filter(row.cell, twins):
                why = f"in a second column headed {cited(header.cells[place])} ({source})"
                reading.left_out.append(Unseated(name=shown(row.cells[place])[:80], reason=why))
            for count in map(row.cell, counts):
                if row.cell(self.names[0]) and re.fullmatch(r"[2-9]|[1-9]\d", count):
                    reading.warnings.append(
                        f"{name} ({source}) booked {count} places, and has one seat. "
                        "Give each guest a row."
                    )
        if spilt:
            title = "Some rows have more cells than headings, and these were not read. "
            title += "If a name holds a comma, put it in quotation marks."
            reading.warnings.append("\n  ".join([title, *spilt]))

    def entries(self) -> Iterator[Entry]:
        rows, banners = self._rows()
        self._check_the_unread(rows)
        where = [*self.columns.get("slot", ()), *self.columns.get("table", ())]
        a_row_a_table = len({tuple(map(row.cell, where)) for row in rows}) == len(rows)
        for row in rows:
            shared = {"slot": banners[row.number]}
            for field, places in self.columns.items():
                if field not in ("player", "players", "tables"):
                    texts = (words.whole_number(self._text(row, n, field)) for n in places)
                    shared[field] = " ".join(filter(None, texts))
            for place, own in self._people(row, a_row_a_table):
                cells = shared | own
                if cells["player"] or cells.get("gm") or row.number not in self.run_heads:
                    yield Entry(self.sheet, row, cells, place)
