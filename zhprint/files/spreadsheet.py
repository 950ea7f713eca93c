"""A spreadsheet as rows of clean text, however it was saved; and CSV that is safe to open."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time
from itertools import islice
from pathlib import Path

from zhprint.core.errors import UserError
from zhprint.files.reading import decode, read_bytes

MOST_MEGABYTES = 10
_MOST_UNZIPPED = 100_000_000
_MOST_ROWS = 100_000
_MOST_COLUMNS = 200
_DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))

Rows = Iterator[list[str]]


def _clean(cell: object) -> str:
    if isinstance(cell, datetime):
        cell = cell.isoformat(" ", "minutes").removesuffix(" 00:00")
    elif isinstance(cell, time):
        cell = cell.isoformat("minutes")
    elif isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = "" if cell is None else unicodedata.normalize("NFC", str(cell)).translate(_INVISIBLE)
    return " ".join(text.split())


def _workbook(path: Path, data: bytes) -> Iterator[Rows]:
    import openpyxl

    def rows(cells: Iterable[tuple[object, ...]]) -> Rows:
        try:
            yield from ([_clean(cell) for cell in row] for row in islice(cells, _MOST_ROWS))
        except Exception:
            raise UserError(f"{path} is damaged. Open it and save it again.") from None

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles, which we do not read
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNZIPPED:
                raise UserError(f"{path} is too large: it unpacks to more than 100 MB.")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except UserError:
        raise
    except Exception:  # openpyxl lets out whatever its XML and zip readers raise
        raise UserError(f"{path} is not an xlsx workbook. Save it as xlsx or CSV.") from None
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        yield rows(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True))


def _delimited(path: Path, text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if (
                any(cell.count("\n") > 3 and delimiter in cell for cell in row[-1:])
                and text.count('"') % 2
            ):
                raise UserError(f"{path}: a quotation mark is opened and never closed.")
            yield [_clean(cell) for cell in row[:_MOST_COLUMNS]]
    except csv.Error as error:
        raise UserError(f"{path} cannot be read at line {reader.line_num}: {error}.") from None


def delimited_readings(path: Path, text: str) -> Iterator[Rows]:
    return (_delimited(path, text, delimiter) for delimiter in _DELIMITERS)


def readings(
    path: Path, encoding: str | None = None, note: Callable[[str], None] = lambda text: None
) -> Iterator[Rows]:
    """Each way of reading the file: every sheet of a workbook, or every likely delimiter."""
    data = read_bytes(path, MOST_MEGABYTES)
    if data.startswith(b"PK\x03\x04"):
        yield from _workbook(path, data)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(f"{path} is an old or locked Excel file. Save it as xlsx or CSV.")
    else:
        yield from delimited_readings(path, decode(path, data, encoding, note))


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark for Excel, and an apostrophe before anything like a formula."""
    text = io.StringIO()
    cells = (["" if cell is None else str(cell) for cell in row] for row in rows)
    guarded = ([re.sub(r"^(?=[=+\-@\t\r])", "'", cell) for cell in row] for row in cells)
    # Quoted throughout, so that a semicolon cannot start a new cell either.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")
