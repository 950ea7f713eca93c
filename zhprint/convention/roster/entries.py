"""An entry for each name on a sheet, however the sheet is laid out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from zhprint.convention.model import TableId, Where
from zhprint.convention.roster import words
from zhprint.convention.roster.report import Reading
from zhprint.convention.roster.rows import LONGEST_CELL, Line, check_the_unread, lines_of
from zhprint.convention.roster.slots import as_date
from zhprint.convention.roster.tabs import Sheet
from zhprint.convention.roster.words import cited, shown
from zhprint.core.errors import UserError
from zhprint.core.text import printable
from zhprint.files.spreadsheet import Row, cell_name, one_line

_BETWEEN_NAMES = re.compile(r"[\n;]|,? (?:and|&) |,")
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

    @cached_property
    def name(self) -> str:
        """Empty for an open seat."""
        name = words.MARKED_GM.sub("", self["player"])
        return "" if words.is_open_seat(name) else name

    @cached_property
    def gm(self) -> str:
        """The column may hold a name, or mark the row as the GM's own."""
        gm = self["gm"]
        marked = words.is_yes(gm) or words.is_gm(gm) or words.is_gm(self["role"])
        if marked or words.MARKED_GM.search(self["player"]):
            return self.name
        return "" if words.is_no(gm) or words.is_player(gm) else gm

    @property
    def where(self) -> Where:
        return self["slot"], self.table

    @property
    def source(self) -> str:
        return self.sheet.row_name(self.row)

    def mistake(self, field: str, why: object) -> str:
        place = self.sheet.columns.get(field, [self.place])[0]
        return _mistake(self.sheet, self.row, place, why)


def _mistake(sheet: Sheet, row: Row, place: int, why: object) -> str:
    cell = f" (cell {cell_name(row, place)})" if sheet.tab.name else ""
    column = cited(sheet.header.cell(place))
    return f"{sheet.row_name(row)}, column {column}{cell}: {shown(str(why))}"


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
        self.tables = {place: sheet.header.cell(place) for place in self.columns.get("tables", ())}
        """The table that each column of names has come to."""

    def _text(self, row: Row, place: int, field: str, typed: str | None = None) -> str:
        try:
            if place in row.uncalculated:
                raise UserError(_UNCALCULATED)
            return _printable(row.cell(place) if typed is None else typed, field)
        except UserError as error:
            self.mistakes.append(_mistake(self.sheet, row, place, error))
            return ""

    def _doubt(self, row: Row, place: int) -> None:
        option = cited(f"players={self.sheet.header.cell(place)}")
        self.reading.warnings.append(
            f"{cited(row.cell(place))} ({self.sheet.row_name(row)}) was read as one person. "
            f"If the column holds lists, add --column {option}."
        )

    def _listed(self, row: Row, place: int, a_row_a_table: bool) -> list[str]:
        """The names in a cell that may hold several. "Lee, Ann" is one."""
        text = row.cell(place)
        if len(names := re.split(r"[\n;]", text)) > 1 and not any(n.count(",") > 1 for n in names):
            return names
        names = _BETWEEN_NAMES.split(text)
        if len(names) != 2 or "," not in text or "players" in self.reading.options.columns:
            return names
        whole_names = all(" " in name.strip() for name in names)
        if a_row_a_table and whole_names:
            return names
        if a_row_a_table or whole_names:
            self._doubt(row, place)
        return [text]

    def _in_columns(self, row: Row) -> Iterator[tuple[int, dict[str, str]]]:
        """With a column for each table. More tables may be stacked below."""
        for place, table in self.tables.items():
            name = self._text(row, place, "player")
            if words.A_TABLE.fullmatch(name) or words.is_a_list(name):
                self.tables[place] = name
            elif name:
                # The first column may label the rows: GM, 1, 2.
                role = {"role": "GM"} if words.is_gm(row.cell(0)) else {}
                table = self._text(self.sheet.header, place, "table", table)
                yield place, {"player": name, "table": table} | role

    def _people(self, row: Row, a_row_a_table: bool) -> Iterator[tuple[int, dict[str, str]]]:
        """The place of each name, and the fields that are its own."""
        yield from self._in_columns(row)
        if places := self.columns.get("player"):
            name = " ".join(filter(None, (self._text(row, n, "player") for n in places)))
            names = _BETWEEN_NAMES.split(words.EMAIL.sub("", row.cell(places[0])).strip(",;\n "))
            most = 2 if "," in name else 1
            if len(names) > most and "player" not in self.reading.options.columns:
                self._doubt(row, places[0])
            yield places[0], {"player": name}
        if places := self.columns.get("players"):
            typed = [(place, row.cell(place)) for place in places]
            if len(places) == 1:
                typed = [(places[0], one) for one in self._listed(row, places[0], a_row_a_table)]
            found = [(n, name) for n, one in typed if (name := self._text(row, n, "player", one))]
            for place, name in found or [(places[0], "")]:
                yield place, {"player": name}

    def _shared(self, line: Line) -> dict[str, str]:
        """The fields of everyone on the row."""
        shared = dict(line.banners)
        for field, places in self.columns.items():
            if field not in ("player", "players", "tables"):
                texts = [words.whole_number(self._text(line.row, n, field)) for n in places]
                text = " ".join(filter(None, map(as_date, texts) if field == "slot" else texts))
                shared.setdefault(field, text)
        return shared

    def entries(self) -> Iterator[Entry]:
        lines = lines_of(self.sheet, self.reading)
        check_the_unread(self.sheet, [line.row for line in lines], self.reading)
        where = [*self.columns.get("slot", ()), *self.columns.get("table", ())]
        tables = {(*line.banners.values(), *map(line.row.cell, where)) for line in lines}
        for line in lines:
            shared = self._shared(line)
            for place, own in self._people(line.row, len(tables) == len(lines)):
                cells = shared | own
                if cells["player"] or cells.get("gm") or not line.heads_a_run:
                    yield Entry(self.sheet, line.row, cells, place)
