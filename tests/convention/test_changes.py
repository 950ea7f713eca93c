"""What a later run keeps, what it changes, and what it says."""

import json
import shutil
from pathlib import Path

import pytest
from frozen import RELEASED
from moots import TENTS, batch, cast, files, manifest, sign_up
from paper import html_text

from zhprint.operations import events
from zhprint.operations.output import Output
from zhprint.operations.session import Session

SLOTS = "slot,table,player"
ROWS = ["1,Ann", "1,Bob", "2,Cy"]
LETTER = {"paper": "letter", "ink_saver": True, "large_print": False}


def test_the_style_is_remembered_until_it_is_changed(zhprint, monkeypatch):
    sign_up(ROWS)
    zhprint(*batch("html"), "--paper", "letter", "--ink-saver")
    sign_up([*ROWS, "2,Di"])
    monkeypatch.setenv("ZHPRINT_PAPER", "a4")
    assert "New since the last run: about 6 pages" in zhprint(*batch("html")).out
    assert "size: 215.9mm" in Path("output/changes-1.html").read_text("utf-8")
    zhprint("render", "output/manifest.json", "--out", "copy", "--format", "json")
    assert manifest()["style"] == manifest("copy")["style"] == LETTER
    zhprint("render", "output/manifest.json", "--out", "copy", "--format", "json", "--paper", "a4")
    assert manifest("copy")["style"] == LETTER | {"paper": "a4"}

    run = zhprint(*batch(), "--paper", "a4", "--no-ink-saver", "--large-print")
    assert '"paper" is now a4. It was letter.' in run.out
    assert manifest()["style"] == {"paper": "a4", "ink_saver": False, "large_print": True}
    assert "both given" in zhprint(*batch(), "--large-print", "--no-large-print").err


def test_an_older_folders_style_is_told_from_what_it_printed(zhprint):
    sign_up(ROWS)
    zhprint(*batch("html"), "--paper", "letter", "--ink-saver")
    older = {key: value for key, value in manifest().items() if key not in ("style", "adventures")}
    Path("output/manifest.json").write_text(json.dumps(older))
    assert "New since the last run: 0 pages" in zhprint(*batch()).out
    assert manifest()["style"] == LETTER


def test_a_new_exclusion_rolls_again_just_those_who_hold_it(zhprint):
    sign_up(["1,Ann", "1,Bob"], "packet: [cover, sheet]")
    zhprint(*batch(), "--exclude", "gore,drugs,sexual,torture")
    render = ("render", "output/manifest.json", "--who", 1, "--set", "profession=Jailer")
    zhprint(*batch(), "--no-exclude")
    assert zhprint(*render, "--format", "json").code == 0
    before = cast()
    run = zhprint(*batch("html"), "--exclude", "torture")
    assert "Ann, at Table 1, is rolled again" in run.err and "held torture" in run.err
    assert cast()["", "Ann"]["profession"] != "Jailer" and cast()["", "Bob"] == before["", "Bob"]
    cover = Path("output/table-1.html")
    assert "Left out of these pages: torture." in html_text(cover.read_text("utf-8"))
    assert "0 pages" in zhprint(*batch("html")).out and manifest()["event"]["exclude"] == [
        "torture"
    ]

    # One that is typed in afterwards stays, and the cover owns up.
    assert zhprint(*render, "--format", "html").code == 0
    assert zhprint(*batch("html")).code == 0 and cast()["", "Ann"]["profession"] == "Jailer"
    assert "Left out of these pages" not in cover.read_text("utf-8")


def test_a_wish_that_is_now_excluded_is_refused_by_name(zhprint):
    sign_up(["1,Ann,Jailer"], header="table,player,profession")
    zhprint(*batch())
    run = zhprint("batch", "--family-friendly", "--format", "json")
    assert run.code == 2 and "Ann, at Table 1" in run.err and "Jailer" in run.err


@pytest.mark.parametrize(
    ("rows", "became", "said"),
    [
        (
            ["Day A,1,Ann Lee", "Day A,1,Jon", "Day A,2,Cy", "Day B,1,Ann Lee"],
            {"Sat": "Day A", "Sun": "Day B"},
            'The slot "Day A" is taken to be "Sat", renamed.',
        ),
        (
            ["Sat,Red,Ann Lee", "Sat,Red,Jon", "Sat,2,Cy", "Sun,1,Ann Lee"],
            {},
            "Sat, Table Red is taken to be Sat, Table 1, renamed.",
        ),
        (
            ["Sat,1,Ann Lee", "Sun,1,Jon", "Sat,2,Cy", "Sun,1,Ann Lee"],
            {("Sat", "Jon"): ("Sun", "Jon")},
            "Jon moves from Sat, Table 1 to Sun, Table 1.",
        ),
        (
            ["Sat,1,Ann Lee", "Sat,2,John", "Sat,2,Cy", "Sun,1,Ann Lee"],
            {"Jon": "John"},
            '"John" at Sat, Table 2 is taken to be "Jon", respelt.',
        ),
        (
            ["Eve,1,Anne Lee", "Eve,1,Jon", "Eve,2,Cy Marsh", "Sun,1,Anne Lee"],
            {"Sat": "Eve", "Ann Lee": "Anne Lee", "Cy": "Cy Marsh"},
            '"Cy Marsh" at Eve, Table 2 is taken to be "Cy", respelt.',
        ),
    ],
)
def test_people_keep_their_characters(zhprint, rows, became, said):
    sign_up(["Sat,1,Ann Lee", "Sat,1,Jon", "Sat,2,Cy", "Sun,1,Ann Lee"], header=SLOTS)
    zhprint(*batch())
    before = cast()
    sign_up(rows, header=SLOTS)
    run = zhprint(*batch())
    assert said in run.out and "No longer" not in run.err
    assert cast() == {
        became.get(key) or tuple(became.get(part, part) for part in key): character
        for key, character in before.items()
    }


@pytest.mark.parametrize(
    ("old", "new"), [("Player 1", "Player 2"), ("Ann Lee", "Ann Ray"), ("Dan", "Jan")]
)
def test_someone_else_is_not_a_corrected_name(zhprint, old, new):
    sign_up([f"1,{old}"])
    zhprint(*batch())
    before = cast()
    sign_up([f"1,{new}"])
    assert f"No longer on the roster: {old}." in zhprint(*batch()).err
    assert cast()["", new]["name"] != before["", old]["name"]


def test_a_renamed_slot_keeps_its_spares_and_adventure_and_reprints_no_sheet(zhprint):
    event = "spares: 1\nshared adventure: no\npacket: [cover, sheet]"
    sign_up(["Sat,1,Ann"], event, SLOTS)
    zhprint(*batch("html"))
    before = manifest()
    sign_up(["Opening night,1,Ann"], event, SLOTS)
    zhprint(*batch("html"))
    assert [s["character"] for s in manifest()["seats"]] == [
        s["character"] for s in before["seats"]
    ]
    assert manifest()["adventures"] == [before["adventures"][0] | {"slot": "Opening night"}]
    new = Path("output/changes-1.html").read_text("utf-8")
    assert "Table 1 · cover" in new and "· character sheet" not in new
    assert "table-sat-1.html" not in files()


def test_a_shared_party_never_has_twins_at_a_table(zhprint):
    sign_up(["1,Ann", "2,Bob"], "shared party: yes")
    zhprint(*batch())
    before = cast()
    assert before["", "Ann"] == before["", "Bob"]
    sign_up(["1,Ann", "1,Bob"], "shared party: yes")
    assert "Bob, at Table 1, is rolled again" in zhprint(*batch()).err
    assert cast()["", "Ann"] == before["", "Ann"] != cast()["", "Bob"]
    # Bob takes seat 2's character to seat 1, where the next to come would be given it too.
    for rows in (["1,Ann", "2,Al"], ["1,Ann", "1,Bob", "2,Al"], ["1,Ann", "2,Bob", "2,Cy"]):
        sign_up(rows, "shared party: yes")
        zhprint(*batch())
    assert cast()["", "Bob"] != cast()["", "Cy"]


def test_settings_are_applied_without_a_roster(zhprint):
    def with_event(text):
        Path("e.yaml").write_text(text)
        run = zhprint("batch", "--event", "e.yaml", "--format", "json")
        return run, [(seat["table"], seat["player"]) for seat in manifest()["seats"]]

    sign_up(["1,Ann", "2,Bob"])
    zhprint(*batch())
    before = cast()
    run, seats = with_event("spares: 2")
    assert seats == [(1, "Ann"), (1, None), (1, None), (2, "Bob"), (2, None), (2, None)]
    assert '"spares" is now 2.' in run.out and cast() == before
    assert with_event("spares: 1")[1] == [(1, "Ann"), (1, None), (2, "Bob"), (2, None)]
    run, _ = with_event("shared party: yes")
    assert '"shared party" has changed' in run.err and cast()["", "Ann"] == cast()["", "Bob"]
    run, _ = with_event("tier: intermediate")
    assert "tier has changed" in run.err and {len(pc["careers"]) for pc in cast().values()} == {2}
    assert '"shape" does nothing' in with_event(f"{TENTS}\nshape: heist")[0].err


def test_the_result_holds_the_seating_the_changes_and_the_new_pages(zhprint):
    def run():
        session, output = Session(), Output(formats=("html",))
        order = events.EventOrder(roster=Path("r.csv"), event_file=Path("e.yaml"))
        return events.print_event(session, events.plan_event(session, order, output), output)

    sign_up(ROWS)
    assert run().new_pages == [Path("output/event.html")]
    sign_up(["1,Ann", "2,Cy", "2,Di"])
    result = run()
    seating = {table.title: [seat.player for seat in table.seats] for table in result.tables}
    assert seating == {"Table 1": ["Ann"], "Table 2": ["Cy", "Di"]}
    changes = [(change.kind, change.player, change.table) for change in result.changes]
    assert changes == [("joined", "Di", "Table 2"), ("left", "Bob", "Table 1")]
    assert result.new_pages == [Path("output/changes-1.html")]
    assert result.new_pages[0].read_text("utf-8").count("· name tent") == 1
    again = run()
    assert not again.new_pages and not again.changes


def test_a_released_event_gives_a_new_slot_another_adventure(zhprint):
    shutil.copytree(RELEASED / "event" / "moot", "output")
    before = {player: pc["name"] for (_, player), pc in cast().items()}
    rows = ["Sat,1,Bo,Dwarf", "Sat,1,Zoë,", "Sun,1,Zoë,"]
    sign_up(rows, "title: The Small Moot", f"{SLOTS},ancestry")
    run = zhprint("batch", "r.csv", "--event", "e.yaml", "--format", "json")
    assert run.code == 0 and "Warning" not in run.err
    assert {player: cast()["Sat", player]["name"] for player in before} == before
    first, second = manifest()["adventures"]
    assert (first["seed"], first["plot"]) == ("frozen", "") and second["plot"]
