"""A spreadsheet as rows of clean text, however it was saved; and CSV that is safe to open."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

from zhprint.core.errors import UserError

MOST_MEGABYTES = 10
_MOST_UNZIPPED = 100_000_000
_MOST_ROWS = 100_000
_MOST_COLUMNS = 200
_DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_UNCLOSED = "a quotation mark is opened and never closed"

Rows = Iterator[list[str]]


@dataclass
class Row:
    number: int
    cells: list[str]
    """Line breaks are kept, since they may separate the items of a list."""
    hidden: bool = False
    struck: set[int] = field(default_factory=set)
    uncalculated: set[int] = field(default_factory=set)
    """Formulas that were saved without their results."""
    fault: str = ""
    """Why neither this row nor any after it can be read."""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass(frozen=True)
class Tab:
    name: str
    """Empty for a text file."""
    rows: Sequence[Row]
    """Only those with something in them."""
    hidden: bool = False


def one_line(text: str) -> str:
    return " ".join(text.split())


def cell_name(row: Row, place: int) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(place + 1)}{row.number}"


def _clean(cell: object) -> str:
    if isinstance(cell, datetime):
        cell = cell.isoformat(" ", "minutes").removesuffix(" 00:00")
    elif isinstance(cell, time):
        cell = cell.isoformat("minutes")
    elif isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = "" if cell is None else unicodedata.normalize("NFC", str(cell)).translate(_INVISIBLE)
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def _fill_down(rows: Sequence[Row], merged: str) -> None:
    from openpyxl.worksheet.cell_range import CellRange

    cells = CellRange(merged)
    run, place = rows[cells.min_row - 1 : cells.max_row], cells.min_col - 1
    if run and (text := run[0].cell(place)):
        for row in run[1:]:
            row.cells += [""] * (place + 1 - len(row.cells))
            row.cells[place] = text
            row.struck |= run[0].struck & {place}


def _mark(sheet: Any, rows: Sequence[Row]) -> None:
    """What openpyxl tells only of a workbook that is loaded whole, at many times the memory."""
    from openpyxl.utils import coordinate_to_tuple

    with sheet._get_source() as source:
        for _, element in iterparse(source):
            tag = element.tag.rpartition("}")[2]
            if tag == "c" and element.find("{*}f") is not None and element.get("t") != "str":
                if not element.findtext("{*}v"):
                    number, column = coordinate_to_tuple(element.attrib["r"])
                    rows[number - 1].uncalculated.add(column - 1)
            elif tag == "row":
                number = int(element.get("r", 0))
                if element.get("hidden") in ("1", "true") and 0 < number <= len(rows):
                    rows[number - 1].hidden = True
                element.clear()
            elif tag == "mergeCell":
                _fill_down(rows, element.attrib["ref"])


def _tab(sheet: Any) -> Tab:
    if sheet.sheet_state != "visible":
        return Tab(sheet.title, (), hidden=True)
    sheet.reset_dimensions()
    rows = []
    for number, cells in enumerate(islice(sheet.iter_rows(), _MOST_ROWS + 1), 1):
        row = Row(number, [_clean(cell.value) for cell in cells[:_MOST_COLUMNS]])
        row.struck = {n for n, text in enumerate(row.cells) if text and cells[n].font.strike}
        rows.append(row)
    _mark(sheet, rows)
    return Tab(_clean(sheet.title), list(_filled(rows)))


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def workbook_tabs(path: Path, data: bytes) -> list[Tab]:
    import openpyxl

    if not data.startswith(b"PK"):
        raise UserError(f"{path} is an old or locked Excel file. Save it as xlsx or CSV.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that it does not read
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNZIPPED:
                raise UserError(f"{path} is too large: it unpacks to more than 100 MB.")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_tab(sheet) for sheet in book.worksheets]
    except UserError:
        raise
    except Exception:  # openpyxl lets out whatever its XML and zip readers raise
        raise UserError(
            f"{path} is damaged, or is not an xlsx workbook. Save it as xlsx or CSV."
        ) from None


def _delimited(text: str, delimiter: str) -> Iterator[Row]:
    lines, start, number = io.StringIO(text, newline="").readlines(), 0, 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # Only a row of several lines can have swallowed others, so only it is strict.
                own = lines[start : reader.line_num]
                list(csv.reader(own, delimiter=delimiter, skipinitialspace=True, strict=True))
            yield Row(number, [_clean(cell) for cell in cells[:_MOST_COLUMNS]])
            start, number = reader.line_num, number + 1
    except csv.Error:
        yield Row(number, [], fault=_UNCLOSED if '"' in lines[start] else "a cell is far too long")


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if any(row.cells) and row.number > _MOST_ROWS:
            yield Row(row.number, [], fault=f"a sheet may have at most {_MOST_ROWS:,} rows")
            return
        if any(row.cells) or row.fault or row.uncalculated:
            yield row


def text_readings(text: str) -> Iterator[Iterator[Row]]:
    """The rows that have something in them, by each likely delimiter."""
    for delimiter in _DELIMITERS:
        yield _filled(_delimited(text, delimiter))


def sound(path: Path, row: Row) -> Row:
    if row.fault:
        raise UserError(f"{path}, row {row.number}: {row.fault}.")
    return row


def delimited_readings(path: Path, text: str) -> Iterator[Rows]:
    for delimiter in _DELIMITERS:
        yield ([*map(one_line, sound(path, row).cells)] for row in _delimited(text, delimiter))


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark for Excel, and an apostrophe before anything like a formula."""
    text = io.StringIO()
    cells = (["" if cell is None else str(cell) for cell in row] for row in rows)
    guarded = ([re.sub(r"^(?=[=+\-@\t\r])", "'", cell) for cell in row] for row in cells)
    # Quoted throughout, so that a semicolon cannot start a new cell either.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")
