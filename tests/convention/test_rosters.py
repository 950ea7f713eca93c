import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from zhprint.convention.model import Event
from zhprint.convention.roster.reader import read_roster, roster_options
from zhprint.core.errors import UserError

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
