"""What the desk is told: of dealing, of clashes, and of where new pages go."""

import re
from pathlib import Path

import pytest
from moots import batch, cast, manifest, sign_up
from paper import html_text

from zhprint.convention.model import SignUp
from zhprint.convention.roster.clashes import overlaps

SLOTS = "slot,table,player"


def text_of(name):
    return html_text(Path("output", name).read_text("utf-8").partition("<main")[2])


def tables():
    return {seat["player"]: seat["table"] for seat in manifest()["seats"]}


@pytest.mark.parametrize(
    ("old", "new"), [("Sat", "Opening night"), ("Cy Marsh", "Cy Marshe"), (",1,", ",Red,")]
)
def test_nobody_is_dealt_again_because_something_is_renamed(zhprint, old, new):
    rows = ["Sat,1,Gus (GM)", "Sat,2,Hal (GM)"]
    players = [f"Sat,,{name}" for name in ("Ann", "Bob", "Cy Marsh", "Di")]
    sign_up(rows + players, header=SLOTS)
    zhprint(*batch(), "--seats", 2, "--tables", 2)
    assert tables() == {"Ann": 1, "Bob": 2, "Cy Marsh": 1, "Di": 2}
    rows = [*rows, "Sat,,Late", *players[::-1]]
    sign_up([row.replace(old, new) for row in rows], header=SLOTS)
    zhprint(*batch())
    first, cy = "Red" if "Red" in new else 1, "Cy Marsh".replace(old, new)
    assert tables() == {"Ann": first, "Bob": 2, cy: first, "Di": 2}
    assert [one["name"] for one in manifest()["roster"]["waiting"]] == ["Late"]


@pytest.mark.parametrize(
    ("early", "late", "minutes", "clash"),
    [
        ("Sat 10am", "Saturday 12:30", 180, True),
        ("Sat 10am", "Sat 1pm", 180, False),
        ("Sat 10am", "Sun 11am", 180, False),
        ("Sat 11pm", "Sun 1am", 180, True),
        ("Sat 10am", "Sat 11am", 0, False),
        ("Sat 10:00-2:00", "Sat 1pm", 0, True),
        ("Sat 10am-12pm", "Sat 12pm", 240, False),
        ("2027-03-06 10:00", "2027-03-06 11:00", 120, True),
        ("Day 1 10am", "Day 2 11am", 180, False),
        ("Day 1 10am", "Day 1 11am", 180, True),
        ("Sat morning", "Sat afternoon", 300, False),
        ("Sat 10-2pm", "Sat 3pm", 240, False),
    ],
)
def test_slots_that_overlap(early, late, minutes, clash):
    both = [SignUp(slot=slot, table=1, gm="Gus", player="Ann") for slot in (late, early)]
    warning = f'"{late}" starts before "{early}" ends, and Ann and Gus are down for both.'
    others = [SignUp(slot=early, table=2, player="Bob"), SignUp(slot=late, table=2, player="Cy")]
    assert overlaps(both + others, minutes) == ([warning] if clash else [])


def test_an_overlap_is_noticed_with_or_without_the_roster(zhprint):
    sign_up(["10am,1,Ann", "1pm,1,Ann"], "slot length: 4", SLOTS)
    assert "Ann is down for both" in zhprint(*batch()).err
    Path("e.yaml").write_text("slot length: 5")
    assert "Ann is down for both" in zhprint("batch", "--event", "e.yaml", "--format", "json").err


def test_a_table_with_no_gm_and_a_seat_for_the_waiting_are_pointed_out(zhprint):
    rows, header = ["1,Ann,Gus,", "2,Cy,,", "2,Di,,waiting list"], "table,player,gm,status"
    sign_up([*rows, "1,Bob,Gus,"], header=header)
    run = zhprint(*batch())
    assert "No GM is named for Table 2." in run.err and "There is room" not in run.out
    sign_up(rows, header=header)
    assert "There is room at Table 1. To seat Di," in zhprint(*batch()).out


def test_the_changes_begin_with_where_they_go_even_after_a_run_that_printed_nothing(zhprint):
    sign_up(["1,Ann", "1,Bob", "2,Cy", "3,Ed"])
    zhprint(*batch("html"))
    bob = manifest()["seats"][1]["character"]["name"]
    sign_up(["1,Ann", "2,Cy", "2,Bob"])
    zhprint(*batch())
    sign_up(["1,Ann", "2,Cy", "2,Bob", "4,Flo"])
    zhprint(*batch("html"))
    slip = text_of("changes-1.html")
    for words in (
        "Bob moves from Table 1 to Table 2.",
        "Flo joins Table 4.",
        "Table 2 Seat 2 (Bob): name tent",
        f"Table 1 Seat 2 (Bob): {bob}",
        "Table 3 The whole packet",
    ):
        assert words in slip
    assert "Where these pages go" not in text_of("event.html") and not manifest()["errands"]


def test_nothing_is_taken_out_for_someone_who_came_back_before_the_desk_heard(zhprint):
    for rows, formats in ((["1,Bob", "2,Cy"], "html"), ([], "json"), (["1,Bob", "2,Cy"], "json")):
        sign_up(["1,Ann", *rows])
        zhprint(*batch(formats))
    assert manifest()["errands"] and not any(one["packet"] for one in manifest()["errands"])


def test_a_new_exclusion_reprints_only_the_pages_that_it_alters(zhprint):
    sign_up(["1,Ann,Peasant"], "packet: [cover, sheet, name tent]", "table,player,profession")
    zhprint(*batch("html"))
    zhprint(*batch("html"), "--exclude", "suicide")
    new = Path("output/changes-1.html").read_text("utf-8")
    assert "· cover" in new and "· character sheet" not in new and "· name tent" not in new
    assert "New since the last run: 0 pages" in zhprint(*batch("html")).out


@pytest.mark.parametrize("event", ["title: Moot", "tier: intermediate"])
def test_a_new_exclusion_costs_nobody_their_name_or_a_blameless_trade(zhprint, content, event):
    sign_up([f"Sat,1,{name}" for name in ("Ann", "Bob", "Cy", "Di")], event, SLOTS)
    zhprint(*batch())
    before = cast()
    sign_up([f"Eve,1,{name}" for _, name in before], event, SLOTS)
    assert "has a new sheet, but is still" in zhprint(*batch(), "--family-friendly").err
    for (_, player), old in before.items():
        new = cast()["Eve", player]
        assert (new["name"], new["ancestry"]) == (old["name"], old["ancestry"])
        if event == "title: Moot" and not content.all_professions[old["profession"]].tags:
            assert new["profession"] == old["profession"]


def test_the_muster_list_files_accents_with_their_letters_and_lists_the_gms(zhprint):
    sign_up(["1,Zoë,Gus", "1,Łukasz,", "2,Émile,Hal", "2,Mei,", "2,Fay,"], header="table,player,gm")
    zhprint(*batch("html"))
    order = "Émile .* Fay .* Łukasz .* Mei .* Zoë .* GMs .* Gus Table 1 .* Hal Table 2"
    assert re.search(order, text_of("muster.html"))


def test_linked_characters_earn_reward_points_in_every_slot_but_the_last(zhprint):
    sign_up(["1,1,Ann", "2,1,Ann"], "linked adventures: yes\npacket: [cover, timetable]", SLOTS)
    zhprint(*batch("html"))
    first, last = text_of("table-1-1.html"), text_of("table-2-1.html")
    assert "Give each player the Reward Points" in first and "Reward Points" not in last
    assert first.count("Reward Points earned") == 1 and "Between games" in first
