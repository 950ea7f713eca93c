"""A roll table that was saved from a spreadsheet, or typed in Markdown."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from zhprint.core.catalog import name_key
from zhprint.core.errors import Fault, Faults, UserError, quoted
from zhprint.core.located import Located
from zhprint.core.table_dice import D66
from zhprint.core.text import listed
from zhprint.files.located_yaml import MOST_VALUES
from zhprint.files.spreadsheet import delimited_readings, one_line
from zhprint.packs.folder import MARKDOWN, is_markdown_rule
from zhprint.packs.tables import Columns

_ROLLS = re.compile(r"[0-9]+(\s*([-–—−]|to)\s*[0-9]+)?")
_A_DATE = re.compile(r"\d+[-/. ]+[^\W\d]{3,4}\.?(-\d+)?|[^\W\d]{3}-\d+|\d+([-/.])\d+\1\d+")
_DIE = re.compile(r"\b[0-9]{0,2}d([0-9]{1,4}|%)( ?[+-] ?[0-9]+)?", re.I)
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`)([^*_`]+)\1(?!\w)")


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


def _markdown_rows(text: str, file: str) -> list[tuple[int, list[str]]]:
    """The file's one table. Whatever is written around it is the author's own."""
    lines = text.split("\n")
    rules = [n for n, line in enumerate(lines) if is_markdown_rule(line)]
    if len(rules) > 1:
        why = "A second table starts here. Give each table a file of its own."
        raise Faults([Fault(file, rules[1], "", why)])
    rows = []
    for number, line in enumerate(lines[max(0, rules[0] - 1) :], max(1, rules[0])):
        if "|" in line and not is_markdown_rule(line):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            plain = (_EMPHASIS.sub(r"\2", one_line(cell.replace("<br>", " "))) for cell in cells)
            rows.append((number, [cell.replace("\\|", "|") for cell in plain]))
    return _rolls_first([(number, row) for number, row in rows if any(row)])


def _keys(headings: dict[int, str], columns: Columns) -> dict[int, str]:
    """The key that each column fills. Those that fill none are left out."""
    if columns.numbers:
        return dict.fromkeys(headings, "")
    fields = {name_key(name): name for name in (*columns.needed, *columns.optional)}
    keys = {}
    for place, heading in headings.items():
        if key := fields.pop(name_key(heading), None):
            keys[place] = key
    # The result itself can be headed anything: Mark, Injury, Result.
    main = "name" if columns.plain is None and columns.known else columns.plain
    spare = [place for place in headings if place not in keys]
    if spare and main is not None and main not in keys.values():
        likeliest = (n for n in spare if name_key(headings[n]) in ("text", "name", "result"))
        keys[next(likeliest, spare[0])] = main
    return keys


def _row(cells: dict[int, Located], keys: dict[int, str], columns: Columns) -> Any:
    if columns.numbers:
        return [*cells.values()]
    if not columns.needed:
        return next(cell for place, cell in cells.items() if place in keys)
    row: dict[str, Any] = {}
    for place, cell in cells.items():
        if key := keys.get(place):
            tags = [Located(tag.strip(), cell.file, cell.line) for tag in cell.split(",")]
            row[Located(key, cell.file, cell.line)] = tags if key == "tags" else cell
    return row


def _wanted(columns: Columns, headings: dict[int, str]) -> str:
    has = listed(map(quoted, filter(None, headings.values()))) or "no headings"
    may = f", and may have {listed(columns.optional)}" if columns.optional else ""
    old = " A row that is in the table already needs only its name." if columns.known else ""
    return (
        f"Beside its rolls, this table needs columns headed {listed(columns.needed)}{may}. "
        f"It has {has}.{old}"
    )


def read_table(
    text: str, file: str, columns: Columns
) -> tuple[dict[str, Any], list[Fault], list[Fault]]:
    """The table, its faults, and a note on each column that it ignores."""
    if text.count("\n") > MOST_VALUES:
        raise Faults(
            [Fault(file, 0, "", f"It has more than {MOST_VALUES:,} rows, which is the limit.")]
        )
    lines = (_markdown_rows if file.lower().endswith(MARKDOWN) else _rows)(text, file)
    first = next((n for n, (_, row) in enumerate(lines) if _is_rolls(row[0])), None)
    if first is None:
        raise Faults([Fault(file, 1, "", "It needs a column of rolls, such as 1-5.")])
    top, header = lines[first - 1] if first else (1, [""])
    # "From" and "to" in columns of their own are safe from being turned into dates.
    start = 2 if len(header) > 2 and name_key(header[1]) in ("to", "high", "max") else 1
    headings = {place: key for place, key in enumerate(header) if key and place >= start} or {1: ""}
    keys = _keys(headings, columns)
    if not keys:
        raise Faults([Fault(file, top, "", _wanted(columns, headings))])
    rows: dict[str, Any] = {}
    faults = []
    for line, row in lines[first:]:
        if row == header:  # repeated at the top of a printed page
            continue
        rolls = Located("-".join(filter(None, row[:start])), file, line)
        cells = {n: Located(cell, file, line) for n, cell in enumerate(row) if cell and n >= start}
        if _A_DATE.fullmatch(rolls):
            advice = "Format that column as text, or use two columns headed from and to."
            faults.append(rolls.fault(f"The spreadsheet has made {quoted(rolls)} a date. {advice}"))
        elif rolls in rows:
            faults.append(rolls.fault(f"{quoted(rolls)} is given twice."))
        elif not cells.keys() & keys or cells.keys() - headings:
            faults.append(
                rolls.fault("This row has no result, or one in a column with no heading.")
            )
        else:
            rows[rolls] = _row(cells, keys, columns)
    if {*columns.needed} - {*keys.values()}:
        if any(name_key(row.get("name", "")) not in columns.known for row in rows.values()):
            raise Faults([Fault(file, top, "", _wanted(columns, headings))])
    table: dict[str, Any] = {Located("rows", file, lines[first][0]): rows}
    if die := _DIE.search(header[0]):
        # A d66 table that starts at 1 is on a die of 66 faces.
        flat = die[0].lower() == D66 and any(re.match(r"0?1\b", rolls) for rolls in rows)
        table["die"] = Located("66" if flat else die[0], file, top)
    takes = listed((*columns.needed, *columns.optional)) or "one column of results"
    notes = [
        Fault(file, top, "", f"The column {quoted(heading)} is ignored. This table takes {takes}.")
        for place, heading in headings.items()
        if place not in keys
    ]
    return table, faults, notes
