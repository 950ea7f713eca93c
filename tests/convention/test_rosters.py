import csv
import io
import json
import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

from zhprint.convention.model import Event
from zhprint.convention.roster.reader import read_roster, roster_options
from zhprint.convention.roster.slots import in_order
from zhprint.core.errors import UserError
from zhprint.operations.rosters import read_sign_ups
from zhprint.operations.session import Session

ROSTERS = Path(__file__).parent / "rosters"
CLEAN = "table,player,ancestry,large print\n1,Zoë,Dwarf,yes\n1,Zoë,,\n3,Åsa,,\n"
SEATS = [(1, "Zoë", {"ancestry": "Dwarf"}, True), (1, "Zoë", {}, False), (3, "Åsa", {}, False)]


def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Sign-ups"],
        [],
        ["Table #", "Name", "Race", "Large print"],
        [1, "Zoë", "dwarf", True],
        [1.0, "Zoë", None, False],
        [3, "Åsa"],
    ):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


FORMS = {
    "clean.csv": CLEAN.encode(),
    "semicolons.csv": CLEAN.replace(",", ";").encode("cp1252"),
    "marked.csv": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "tabs.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "old-mac.csv": CLEAN.replace("\n", "\r").encode(),
    "untidy.csv": (
        "Our sign-ups,,,,\n\n TABLE # , Player Name ,Race,Large Print,E-mail\n"
        "1.0, Zoë ,DWARF,x,z@example.org\n,,,,\n"
        "Table 1,Zoë,any,FALSE,\n3.0,Åsa <a@example.org>,,,\n"
    ).encode(),
    "book.xlsx": workbook(),
}


def read(content, tmp_path, data, name="roster.csv", event=None, **mapped):
    (tmp_path / name).write_bytes(data)
    asked = roster_options([f"{k}={v}" for k, v in mapped.items()], None, None, None)
    reading = read_roster(content, tmp_path / name, asked, event or Event())
    if reading.problem:
        raise UserError(reading.problem)
    return reading.sign_ups


@pytest.mark.parametrize("name", FORMS)
def test_every_form_reads_like_a_clean_one(content, tmp_path, name):
    seats = read(content, tmp_path, FORMS[name], name)
    assert [(s.table, s.player, s.wishes, s.large_print) for s in seats] == SEATS


def test_any_header_can_be_mapped(content, tmp_path):
    with pytest.raises(UserError, match="--column"):
        read(content, tmp_path, b"table,Who\n1,Ann\n")
    assert read(content, tmp_path, b"table,Who\n1,Ann\n", player="who")[0].player == "Ann"


def test_all_mistakes_are_reported_together(content, tmp_path):
    data = (
        b"Table,Name,Race,Large print\n1,Ann,Dwraf,\n,Bo,,\n1,c@example.org,,perhaps\n#REF!,Di,,\n"
    )
    with pytest.raises(UserError) as raised:
        read(content, tmp_path, data)
    message = str(raised.value)
    for row, column in ((2, "Race"), (4, "Name"), (4, "Large print"), (5, "Table")):
        assert f'row {row}, column "{column}"' in message
    assert "Dwarf" in message and "example.org" not in message


def test_too_many_seats_are_refused(content, tmp_path):
    rows = "".join(f"{n},P{n}\n" for n in range(10_001))
    with pytest.raises(UserError, match="10,000"):
        read(content, tmp_path, f"table,player\n{rows}".encode())


def test_text_stays_text_and_addresses_are_never_written(zhprint):
    Path("r.csv").write_text(
        "table,player,email\n../x,=1+1,a@example.org\n../x,<b>Bo</b> (b@example.org),\n"
    )
    Path("e.yaml").write_text("packet: [cover, sheet, name tent]")
    assert zhprint("batch", "r.csv", "--event", "e.yaml", "--format", "html").code == 0
    files = [path for path in Path("output").rglob("*") if path.is_file()]
    assert not any(b"example.org" in path.read_bytes() for path in files)
    assert {path.name for path in Path().iterdir()} == {"r.csv", "e.yaml", "output"}
    assert "<b>Bo</b>" not in Path("output/event.html").read_text(encoding="utf-8")
    with Path("output/seats.csv").open(encoding="utf-8-sig") as file:
        assert {row["Player"] for row in csv.DictReader(file)} == {"'=1+1", "<b>Bo</b>"}
    seats = json.loads(Path("output/manifest.json").read_bytes())["seats"]
    assert {seat["player"] for seat in seats} == {"=1+1", "<b>Bo</b>"}


def test_a_roster_in_another_code_page_reads_rightly_when_that_is_given(zhprint):
    Path("r.csv").write_bytes("Table;Player\r\n1;Łukasz Wałęsa\r\n".encode("cp1250"))
    run = zhprint("batch", "r.csv", "--encoding", "cp1250", "--format", "json")
    assert [seat["player"] for seat in run.save["seats"]] == ["Łukasz Wałęsa"]
    unsaid = zhprint("batch", "r.csv", "--dry-run", "--out", "other")
    assert "read as Windows-1252" in unsaid.out


def test_a_wish_may_name_an_expert_only_if_the_event_has_a_tier(content, tmp_path):
    path = tmp_path / "roster.csv"
    path.write_text("table,player,profession\n1,Ann,pyromancer\n1,Bo,Archmage\n")

    def read_at(*level):
        return read(content, tmp_path, path.read_bytes(), event=Event(**dict(level)))

    wishes = [seat.wishes["profession"] for seat in read_at(("tier", "advanced"))]
    assert wishes == ["Pyromancer", "Archmage"]
    with pytest.raises(UserError, match=r"row 2.*Pyromancer is an expert.*needs a tier"):
        read_at()
    with pytest.raises(UserError, match=r"mending:\s+row 3.*Archmage needs the Advanced tier"):
        read_at(("tier", "intermediate"))


def sheet(tmp_path, source, **options):
    """The reading of a file in rosters/, of some text, or of a workbook's tabs."""
    path = tmp_path / "roster"
    if isinstance(source, dict):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, text in source.items():
            tab = book.create_sheet(name)
            for row in csv.reader(text.splitlines()):
                tab.append(row)
        book.save(path)
    elif "\n" in source:
        path.write_text(source, encoding="utf-8")
    else:
        path = ROSTERS / source
    return read_sign_ups(Session(), path, **options)


def seating(reading):
    """As "slot/table GM: player + player", with a dash for an open seat."""
    assert not reading.problem
    return [
        f"{t.slot}/{t.table} {t.gm}".strip("/ ")
        + ": "
        + " + ".join([*t.players, *"-" * t.open_seats])
        for t in reading.tables
    ]


def said(reading):
    return "\n".join(reading.summary() + reading.cautions())


ANN_AND_BOB = ["1: Ann + Bob"]
# The tables, and something that must be said.
READINGS = {
    "Name,Table,Else\nAnn,Table 1,Table 2\nBob,Table 1,Table 3\n": (
        ANN_AND_BOB,
        'not used: "Else"',
    ),
    "sheets.xlsx": (
        ["Saturday/1: Ann + Bob", "Sunday/1: Cy", "Sunday/2: Di"],
        '"Saturday" and "Sunday"',
    ),
    "hidden-sheet.xlsx": (ANN_AND_BOB, '"Last year" (hidden)'),
    "merged.xlsx": (ANN_AND_BOB, "2 players at 1 table"),
    "merged-slot.xlsx": (["Sat/1: Ann + Bob", "Sun/1: Cy + Di"], "4 players at 2 tables"),
    "struck.xlsx": (["1: Ann + Hidden"], "may be hiding them: Hidden"),
    "comma2.csv": (["1: Lee"], "more cells than headings"),
    "day-time.csv": (
        ["Saturday 10:00/1: Ann + Bob", "Sunday 10:00/1: Ann + Cy"],
        '"Day" and "Time"',
    ),
    "time-stamp.csv": (["1: Ann + Bob + Cy"], '--column "slot=Time"'),
    "status.csv": (["1: Ann"], 'Bob: marked "Cancelled"'),
    "wait.csv": (["1: Ann"], "row 5, which is a total"),
    "wait-blank.csv": (ANN_AND_BOB, "empty for Bob"),
    "first-last.csv": (["1: Ann Lee + Ann Ray"], '"First name" and "Last name"'),
    "wide.csv": (["1: Ann + Bob", "2: Cy + Di"], "4 players"),
    "wide2.csv": (["1 Gina: Ann + Bob"], "1 GM"),
    "players.csv": (["1 Gina: Ann Lee + Bob Ray + Cy Young", "2 Hal: Di + Ed"], "5 players"),
    "gm-gm.csv": (["1 Gina: Ann"], "1 GM"),
    "gm-role.csv": (["1 Gina: Ann + Bob"], "1 GM"),
    "gm-self.csv": (["1 Gina: Ann"], "1 GM"),
    "gm-openseat.csv": (["1 Gina: Ann + - + -"], "2 open seats"),
    "slot-spell.csv": (
        ["9:00/1: A + B", "Slot 1/1: C + D", "Sat AM/D&D II: G", "Sat AM/RPG-A: E + F"],
        "4 tables",
    ),
    "dup.csv": (
        ["1: Sam Alder + Rae Birch + Rae Birch", "2: Sam Alder"],
        "Sam Alder: Table 1; Table 2\n  Rae Birch: Table 1; Table 1",
    ),
    "cp1250.csv": (["1: £ukasz Wa³êsa"], 'Windows-1252, which gives "£ukasz"'),
    "escape-header.csv": (["1: Ann"], r"\x1b]0;pwned\x07"),
    'Table,Players\n1,"Lee, Ann"\n': (["1: Lee, Ann"], '--column "players=Players"'),
    'Table,Players\n1,"Lee, Ann; Ray, Bob"\n2,"Cy, Di and Ed"\n': (
        ["1: Lee, Ann + Ray, Bob", "2: Cy + Di + Ed"],
        "5 players",
    ),
    'Table,Player\n1,"Ann, Bob, Cy"\n': (["1: Ann, Bob, Cy"], "read as one person"),
    "Table,GM,Player\n1,Gina,\n1,,Ann\n2,Hal,\n": (["1 Gina: Ann"], "Hal: the GM of Table 2"),
    "Table,Player\n1,\n,Ann\n,Bob\n2,\n,Cy\n": (["1: Ann + Bob", "2: Cy"], "from the row above"),
    "Table,Player\n1,Ann\n2,Cy\n1,Bob\n,Di\n": (["1: Ann + Bob", "2: Cy + Di"], "Di (Table 2)"),
    "Saturday\nPlayer,Table\nAnn,1\nSunday\nBob,1\nSun,\n": (
        ["Saturday/1: Ann", "Sunday/1: Bob + Sun"],
        "Slots:",
    ),
    "Table 1\nName\nAnn\nBob\n\nTable 2\nName\nCy\n": (["1: Ann + Bob", "2: Cy"], "3 players"),
    "Table 1,Table 2,Waiting list\nGina (GM),Bob,Ed\nAnn\nTable 3\nCy\n": (
        ["1 Gina: Ann", "2: Bob", "3: Cy"],
        "waiting list:\n  Ed",
    ),
    "Table,Player\n1,Ann\n1,Bob\nWaiting list\n,Cy\n": (ANN_AND_BOB, "waiting list:\n  Cy"),
    "Table,Player,Table,Player\n1,Ann,2,Cy\n1,Bob\n": (ANN_AND_BOB, "Cy: in a second column"),
    "Table,Player,State\n1,Ann,ON\n1,Bob,NY\n": (ANN_AND_BOB, 'not used: "State"'),
    "Table,Player,Status\n1,Ann,Paid\n1,Bob,Maybe\n": (ANN_AND_BOB, 'status "Maybe"'),
    "Date,Table,Player\n2026-03-01,1,Ann\n2026-03-02,1,Bob\n": (ANN_AND_BOB, '"slot=Date"'),
    "Date,Time,Table,Player\n46089,9:00,1,Ann\n46088,9:00,1,Bob\n": (
        ["2026-03-07 9:00/1: Bob", "2026-03-08 9:00/1: Ann"],
        "Slots:",
    ),
    "Slot,Table,Player\nSat,1,Ann\nSun,1,Bob\nSun,1,Cy\n,,Di\n": (
        ["Sat/1: Ann", "Sun/1: Bob + Cy"],
        "Di: no slot is given",
    ),
    "Table,GM,Player\n1,Gina,Ann\n2,Gina,Bob\n": (
        ["1 Gina: Ann", "2 Gina: Bob"],
        "Gina: Table 1; Table 2",
    ),
}


@pytest.mark.parametrize("source", READINGS)
def test_a_sheet_is_read_as_it_was_meant(tmp_path, source):
    reading, (tables, remark) = sheet(tmp_path, source), READINGS[source]
    assert seating(reading) == tables
    assert remark in said(reading) and "\x1b" not in said(reading)


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("formula.xlsx", r"cell A3\): This formula.*\n.*cell B3"),
        ("errs.xlsx", r'cell D2\): "#REF!"'),
        ("quote2.csv", "row 2: a quotation mark"),
        ('Table,Player,Notes\n1,Ann,"late\n1,Bob,\n1,Cy,"early\n', "row 2: a quotation mark"),
        ("eventbrite.csv", '--column "table=Ticket Type".*--seats'),
        ("Table,Player,Status\n1,Ann,Cancelled\n", "nobody to seat. Ann"),
        ("Table,Player\n1,\n2,\n", "no players"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_place(tmp_path, source, problem):
    reading = sheet(tmp_path, source)
    assert re.search(problem, reading.problem)


def test_those_with_no_seat_are_named(tmp_path):
    for source, waiting, left_out in (
        ("status.csv", ["Cy"], ["Bob"]),
        ("wait.csv", ["Bob"], ["Cy"]),
        ("struck.xlsx", [], ["Struck"]),
    ):
        reading = sheet(tmp_path, source)
        assert [one.name for one in reading.waiting] == waiting
        assert [one.name for one in reading.left_out] == left_out


def test_an_open_seat_keeps_its_wish(tmp_path):
    seats = sheet(tmp_path, "gm-openseat.csv").sign_ups
    assert [one.wishes for one in seats if not one.player] == [{"ancestry": "Dwarf"}, {}]


def test_a_tab_may_be_a_table_a_waiting_list_or_no_roster(tmp_path):
    tabs = {
        "Table 1": "Name\nAnn",
        "Table 2": "Name\nBob",
        "Waitlist": "Name\nCy",
        "Costs": "a,b\n1,2",
    }
    reading = sheet(tmp_path, tabs)
    assert seating(reading) == ["1: Ann", "2: Bob"]
    assert [one.name for one in reading.waiting] == ["Cy"]
    assert 'Nobody on the tab "Costs"' in said(reading)


def test_unsettled_columns_still_show_their_headings(tmp_path):
    reading = sheet(tmp_path, "Our moot\nWho,Where,Mail\nAnn,1,a@example.org\nBob,1,\n")
    assert "no column for player" in reading.problem
    headings = [(one.text, one.samples) for one in reading.headings]
    assert headings == [("Who", ["Ann", "Bob"]), ("Where", ["1"]), ("Mail", ["…"])]


def test_columns_are_joined_in_order_or_switched_off(tmp_path):
    joined = sheet(tmp_path, "first-last.csv", columns=["player=Last name", "player=First name"])
    assert seating(joined) == ["1: Lee Ann + Ray Ann"]
    assert seating(sheet(tmp_path, "status.csv", columns=["status=none"])) == ["1: Ann + Bob + Cy"]
    backwards = sheet(tmp_path, "Table,Name,Role\n1,Ann,Jailer\n", columns=["Role=profession"])
    assert backwards.sign_ups[0].wishes == {"profession": "Jailer"}


def test_eventbrite(tmp_path):
    reading = sheet(tmp_path, "eventbrite.csv", columns=["table=Ticket Type"])
    assert seating(reading) == ["1: Sam Alder + Sam Birch", "2: Uma Damson"]
    assert [one.name for one in reading.left_out] == ["Tess Cedar"]


def test_google_forms(tmp_path):
    sam, rae, again = sheet(tmp_path, "forms.csv").sign_ups
    assert [one.player for one in (sam, rae, again)] == ["Sam Alder", "Rae Birch", "Sam Alder"]
    assert sam.large_print and sam.wishes["archetype"] in ("Warrior", "Knave")
    assert not rae.large_print and not rae.wishes
    columns = ["slot=Which sessions can you attend?", "table=none"]
    assert seating(sheet(tmp_path, "forms.csv", columns=columns)) == [
        "Saturday/1: Sam Alder + Rae Birch + Sam Alder",
        "Sunday/1: Sam Alder",
    ]


def test_signupgenius(tmp_path):
    text = (
        "Sign Up,Start Date/Time (mm/dd/yyyy),End Date/Time (mm/dd/yyyy),Location,Qty,Item,"
        "First Name,Last Name,Email,Sign Up Comment,Sign Up Timestamp\n"
        "Moot,03/07/2026 02:00 PM,03/07/2026 06:00 PM,Inn,2,Table 1,Ann,Lee,,,2/1/2026 9:13 AM\n"
        "Moot,03/07/2026 09:00 AM,03/07/2026 01:00 PM,Inn,1,Table 1,Bob,Ray,,,2/1/2026 10:47 AM\n"
        "Moot,03/07/2026 09:00 AM,03/07/2026 01:00 PM,Inn,1,Table 1,,,,,\n"
    )
    reading = sheet(tmp_path, text, columns=["table=Item"])
    assert seating(reading) == [
        "03/07/2026 09:00 AM/1: Bob Ray + -",
        "03/07/2026 02:00 PM/1: Ann Lee",
    ]
    assert "booked 2 places" in said(reading)


def test_intercode(tmp_path):
    text = (
        "Seq,State,Name,Event,Bucket,Age,Email,Timestamp,Choice\n"
        '1,confirmed,"Lee, Ann",The Drove,Flex,31,a@example.org,2026-02-01 09:13:07 UTC,1\n'
        '2,waitlisted,"Ray, Bob",The Drove,,40,b@example.org,2026-02-01 09:14:22 UTC,1\n'
        '3,withdrawn,"Young, Cy",The Drove,,22,c@example.org,2026-02-01 09:19:51 UTC,N/C\n'
    )
    reading = sheet(tmp_path, text, columns=["table=Event"])
    assert seating(reading) == ["The Drove: Lee, Ann"] and not reading.warnings
    assert [one.name for one in reading.waiting + reading.left_out] == ["Ray, Bob", "Young, Cy"]


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("Fri 7pm|Saturday 2pm|Sat 9am|Thursday 7pm|Sat Evening|Sat Afternoon", "3 0 2 5 1 4"),
        ("Monday|Saturday|Sunday", "1 2 0"),
        ("14:00-18:00|9.30am|7pm", "1 0 2"),
        ("Round 10|Round 2", "1 0"),
        ("B|A", "1 0"),
        ("Day 2 9am|Day 1 2pm|Day 1 9am", "2 1 0"),
        ("1 April 9am|31 March 2pm", "1 0"),
        ("Late|Early", "0 1"),
        ("02/01/2026|01/02/2026", "0 1"),
    ],
)
def test_slots_are_in_time_order_where_that_is_plain(typed, order):
    slots = typed.split("|")
    assert in_order(slots) == [slots[int(place)] for place in order.split()]


def people(count):
    return "Name\n" + "".join(f"P{n}\n" for n in range(count))


@pytest.mark.parametrize(
    ("count", "options", "sizes", "waiting"),
    [
        (13, {"seats": 5}, [5, 4, 4], []),
        (13, {"tables": 2}, [7, 6], []),
        (12, {"tables": 2, "seats": 5}, [5, 5], ["P10", "P11"]),
        (13, {"tables": 1}, [12], ["P12"]),
    ],
)
def test_players_are_dealt_evenly_and_the_last_wait(tmp_path, count, options, sizes, waiting):
    reading = sheet(tmp_path, people(count), **options)
    assert [len(table.players) for table in reading.tables] == sizes
    assert [one.name for one in reading.waiting] == waiting


def test_dealing_goes_round_those_who_chose_and_deals_gms_too(tmp_path):
    text = "Name,Table,Role\nAnn,1\nBob,1\nCy\nDi\nGina,,GM\nHal,,GM\nIvy,,GM\n"
    reading = sheet(tmp_path, text, seats=3)
    assert seating(reading) == ["1 Gina: Ann + Bob", "2 Hal: Cy + Di"]
    assert [one.name for one in reading.left_out] == ["Ivy"]
    by_gm = sheet(tmp_path, "Name,GM\nAnn,Hal\nBob,Gina\nCy,Hal\n", seats=5)
    assert seating(by_gm) == ["1 Hal: Ann + Cy", "2 Gina: Bob"]


def test_an_event_remembers_how_to_read_and_who_sat_where(zhprint):
    def run(names, *options, encoding="cp1250"):
        Path("r.csv").write_text("\n".join(["Kto", *names.split()]), encoding=encoding)
        save = zhprint("batch", "r.csv", *options, "--format", "json").save
        waiting = [one["name"] for one in save["roster"]["waiting"]]
        return {seat["player"]: seat["table"] for seat in save["seats"]}, waiting

    options = "--column player=Kto --encoding cp1250 --tables 2 --seats 2".split()
    first = {"Łucja": 1, "Bob": 2, "Cy": 1, "Di": 2}
    assert run("Łucja Bob Cy Di Ed", *options) == (first, ["Ed"])
    assert run("Al Di Cy Bob Łucja", encoding="utf-8") == (first, ["Al"])
    assert run("Łucja Cy Di Ed Al") == ({"Łucja": 1, "Cy": 1, "Di": 2, "Ed": 2}, ["Al"])
    # A table that is opened for one latecomer takes its share of the rest.
    assert Counter(run("Łucja Cy Di", "--seats", "3")[0].values()) == {1: 3}
    assert Counter(run("Łucja Cy Di Ed")[0].values()) == {1: 2, 2: 2}


def test_the_desk_is_told_who_has_no_seat_even_after_a_run_with_no_roster(zhprint):
    Path("e.yaml").write_text("packet: [cover]")
    first = zhprint("batch", ROSTERS / "status.csv", "--event", "e.yaml", "--format", "json")
    assert first.out.startswith('Columns: table from "Table"')
    assert "Bob: marked" in first.err and "Cy: marked" in first.err
    assert zhprint("batch", "--format", "html").code == 0
    muster = Path("output/muster.html").read_text(encoding="utf-8")
    assert re.search(r"(?s)Waiting list.*>Cy<.*left out.*>Bob<.*Cancelled", muster)


def test_an_event_keeps_the_capitals_that_format_1_gave_it(zhprint):
    def run(slot, out):
        Path("r.csv").write_text(f"Slot,Table,Player\n{slot},1,Ann\n")
        (seat,) = zhprint("batch", "r.csv", "--seed", "s", "--format", "json", "--out", out).save[
            "seats"
        ]
        return seat["slot"], seat["character"]

    slot, character = run("Sat Am", "old")
    assert run("Sat AM", "old") == (slot, character)
    assert run("Sat AM", "new") == ("Sat AM", character)


def test_a_name_runs_in_its_own_direction(zhprint):
    Path("e.yaml").write_text("packet: [name tent]")
    page = zhprint("batch", ROSTERS / "rtl.csv", "--event", "e.yaml", "--format", "html").html
    name = "נועה (Noa) לוי"
    assert page.count(f'<bdi dir="rtl">{name}</bdi>') == 2  # the muster list, and the tent
