"""A roll table that was saved from a spreadsheet."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from zhprint.core.catalog import name_key
from zhprint.core.errors import Fault, Faults, UserError, quoted
from zhprint.core.located import Located
from zhprint.files.located_yaml import MOST_VALUES
from zhprint.files.spreadsheet import delimited_readings

_ROLLS = re.compile(r"[0-9]+(\s*([-–—−]|to)\s*[0-9]+)?")
_A_DATE = re.compile(r"\d+[-/. ]+[^\W\d]{3,4}\.?(-\d+)?|[^\W\d]{3}-\d+|\d+([-/.])\d+\1\d+")
_DIE = re.compile(r"1?d([0-9]{1,4}|%)", re.I)


def _is_rolls(cell: str) -> bool:
    return bool(_ROLLS.fullmatch(cell) or _A_DATE.fullmatch(cell))


def _rolls_first(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """With the column that holds most rolls moved to the front."""
    holding = Counter(n for _, row in rows for n, cell in enumerate(row) if _is_rolls(cell))
    place = min(holding, key=lambda n: (2 * holding[n] < max(holding.values()), n), default=0)
    return [
        (line, [*row[place : place + 1], *row[:place], *row[place + 1 :]]) for line, row in rows
    ]


def _rows(text: str, file: str) -> list[tuple[int, list[str]]]:
    """By whichever delimiter gives most rows a roll and a result."""
    found, refusal = [], None
    for reading in delimited_readings(Path(file), text.replace("\0", "")):
        try:
            found.append(_rolls_first([(n, r) for n, r in enumerate(reading, 1) if any(r)]))
        except UserError as error:
            refusal = error
    if not found:
        raise Faults([Fault(file, 0, "", str(refusal))])
    return max(found, key=lambda rows: sum(_is_rolls(r[0]) and any(r[1:]) for _, r in rows))


def read_table(text: str, file: str) -> tuple[dict[str, Any], list[Fault]]:
    """One column is the roll. With more than one other, the header names their keys."""
    if text.count("\n") > MOST_VALUES:
        raise Faults(
            [Fault(file, 0, "", f"It has more than {MOST_VALUES:,} rows, which is the limit.")]
        )
    lines, faults = _rows(text, file), []
    first = next(
        (n for n, (_, r) in enumerate(lines) if _is_rolls(r[0])),
        None,
    )
    if first is None:
        raise Faults([Fault(file, 1, "", "It needs a column of rolls, such as 1-5.")])
    header = lines[first - 1][1] if first and any(lines[first - 1][1][1:]) else []
    # "From" and "to" in columns of their own are safe from being turned into dates.
    paired = len(header) > 2 and name_key(header[1]) in ("to", "high", "max")
    keys = {place: key for place, key in enumerate(header) if key and place > paired}
    rows: dict[str, Any] = {}
    for line, row in lines[first:]:
        rolls = Located("-".join(filter(None, row[: 1 + paired])), file, line)
        cells = {
            place: Located(cell, file, line)
            for place, cell in enumerate(row)
            if cell and place > paired
        }
        if _A_DATE.fullmatch(rolls):
            advice = "Format that column as text, or use two columns headed from and to."
            faults.append(rolls.fault(f"The spreadsheet has made {quoted(rolls)} a date. {advice}"))
        elif rolls in rows:
            faults.append(rolls.fault(f"{quoted(rolls)} is given twice."))
        elif not cells or cells.keys() - (keys or {1}):
            faults.append(
                rolls.fault("This row has no result, or one in a column with no heading.")
            )
        else:
            named = {
                Located(keys.get(n, "").lower(), file, line): cell for n, cell in cells.items()
            }
            rows[rolls] = named if len(keys) > 1 else next(iter(cells.values()))
    table: dict[str, Any] = {Located("rows", file, lines[first][0]): rows}
    if header and (die := _DIE.fullmatch(header[0])):
        table["die"] = Located(die[1].replace("%", "100"), file, lines[first - 1][0])
    return table, faults
