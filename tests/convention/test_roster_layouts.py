"""One event, laid out in many ways, always gets the same seats."""

import csv
import io
from itertools import groupby
from random import Random

import openpyxl
import pytest
from openpyxl.styles import Font

from zhprint.convention.seating import with_spares
from zhprint.operations.rosters import read_sign_ups
from zhprint.operations.session import Session

FIRST = "Ann Zoë Åsa Bob Cy Di Ed Fay May Sun".split()
LAST = "Lee O'Ray Müller Young-Holt Fenn Marsh March".split()
DAYS = ("Friday", "Saturday", "Sunday")
CANCELLED = "Xan Gone"


def event(dice):
    """Each table as its day, number, GM and players."""
    names = dice.sample([f"{first} {last}" for first in FIRST for last in LAST], 60)
    return [
        (day, number, names.pop(), [names.pop() for _ in range(dice.randint(2, 5))])
        for day in DAYS[dice.randrange(2) :]
        for number in sorted(dice.sample(range(1, 13), dice.randint(2, 3)))
    ]


def a_row_each(dice, tables):
    rows = [
        [day, dice.choice([n, f"Table {n}", f"{n}.0"]), gm, name, "Confirmed"]
        for day, n, gm, names in tables
        for name in names
    ]
    rows.append([*rows[0][:3], CANCELLED, dice.choice(["Cancelled", "Not attending", "Refunded"])])
    return ["Day", "Table", "GM", "Player", "Status"], dice.sample(rows, len(rows))


def split_names_and_roles(dice, tables):
    rows = [
        [day, n, *name.split(), "GM" if name == gm else dice.choice(["Player", ""])]
        for day, n, gm, names in tables
        for name in [gm, *names]
    ]
    return ["Session", "Table #", "First name", "Surname", "Role"], dice.sample(rows, len(rows))


def typed_once(dice, tables):
    rows = []
    for day, its_tables in groupby(tables, lambda table: table[0]):
        days = iter([day])
        for _, n, gm, names in its_tables:
            rows.append([next(days, ""), n, gm, names[0]])
            rows += [["", "", "", name] for name in names[1:]]
    return ["Slot", "Table", "Game master", "Name"], rows


def a_column_a_seat(dice, tables):
    rows = [[day, n, gm, *names, *[""] * (5 - len(names))] for day, n, gm, names in tables]
    return ["Day", "Table", "GM", *(f"Player {n}" for n in range(1, 6))], rows


def a_list_a_table(dice, tables):
    rows = [[*table[:3], dice.choice([", ", "; ", "\n"]).join(table[3])] for table in tables]
    return ["Day", "Table", "GM", "Players"], rows


def a_column_a_table(dice, tables):
    numbers, rows = sorted({table[1] for table in tables}), []
    for day, n, gm, names in tables:
        for name in (f"{gm} (GM)", *names):
            rows.append([day, *(name if n == other else "" for other in numbers)])
    return ["Day", *(f"Table {n}" for n in numbers)], rows


LAYOUTS = (
    *(a_row_each, split_names_and_roles, typed_once),
    *(a_column_a_seat, a_list_a_table, a_column_a_table),
)


def untidy(dice, header, rows):
    """With its columns in another order, and things that are not people."""
    order = dice.sample(range(len(header) + 1), len(header) + 1)
    header = [dice.choice([str.upper, str.lower, str])(cell) for cell in [*header, "E-mail"]]
    rows = [header, *([*row, "a@example.org"] for row in rows)]
    rows = [[row[place] for place in order] for row in rows]
    rows.insert(dice.randint(2, len(rows)), dice.choice([[], rows[0]]))
    titles = dice.choice([[], [["The Grim Moot"], []], [["Players"]], [["Table plan", "", "v2"]]])
    return titles + rows + dice.choice([[], [["Total", len(rows)]]])


def as_text(dice, layout, tables, path):
    text = io.StringIO()
    style = {"delimiter": dice.choice(",;\t"), "lineterminator": dice.choice(["\n", "\r\n"])}
    csv.writer(text, **style).writerows(untidy(dice, *layout(dice, tables)))
    path.write_bytes(
        text.getvalue().encode(dice.choice(["utf-8-sig", "utf-8", "utf-16", "cp1252"]))
    )


def as_tabs(dice, layout, tables, path):
    book = openpyxl.Workbook()
    book.active.sheet_state = "hidden"
    book.active.append(["Table", "Player"])
    book.active.append([1, "Old Olga"])
    for day, its_tables in groupby(tables, lambda table: table[0]):
        header, rows = layout(dice, list(its_tables))
        tab = book.create_sheet(day)
        for row in untidy(dice, header[1:], [row[1:] for row in rows]):
            tab.append(row)
    book.active = 1
    book.save(path)


def as_merged_cells(dice, layout, tables, path):
    book = openpyxl.Workbook()
    tab = book.active
    tab.append(["Day", "Table", "GM", "Player"])
    for day, n, gm, names in tables:
        top = tab.max_row + 1
        for name in [*names, CANCELLED]:
            tab.append([day, n, gm, name])
        tab.cell(tab.max_row, 4).font = Font(strike=True)
        for column in "ABC":
            tab.merge_cells(f"{column}{top}:{column}{tab.max_row}")
    book.save(path)


@pytest.mark.parametrize("seed", range(8))
def test_every_layout_gives_the_same_seats(tmp_path, seed):
    dice, path = Random(seed), tmp_path / "roster"
    tables = event(dice)
    expected = [(*table[:3], name) for table in tables for name in table[3]]
    forms = [(save, layout) for save in (as_text, as_tabs) for layout in LAYOUTS]
    orders = set()
    for save, layout in [*forms, (as_merged_cells, a_row_each)]:
        save(dice, layout, tables, path)
        reading, form = read_sign_ups(Session(), path), (save.__name__, layout.__name__)
        seats = [(s.slot, s.table, s.gm, s.player) for s in with_spares(reading.sign_ups, 0)]
        assert sorted(seats) == sorted(expected), (form, reading.problem)
        assert {one.name for one in reading.left_out} == (
            {CANCELLED} if layout is a_row_each else set()
        )
        orders.add(tuple(seats))
    assert len(orders) == 1
