"""Events with several slots: their adventures, signs and timetables."""

import re
from functools import partial
from pathlib import Path

import pytest
from moots import batch, cast, manifest, plots, sign_up
from paper import html_text

from zhprint.convention.adventures import Story, begun
from zhprint.convention.cuts import cuts_for
from zhprint.convention.model import Event
from zhprint.convention.notices import slot_plan
from zhprint.operations import events
from zhprint.operations.output import Output
from zhprint.operations.session import Session
from zhprint.render.document import Style
from zhprint.render.html import render_part
from zhprint.zweihander.adventure.premise import begin, visitors_from
from zhprint.zweihander.adventure.table.kit import make_kit

SLOTS = "slot,table,player"
ROWS = [
    *("Sat 10am,1,Ann", "Sat 10am,2,Bob", "Sat 3pm,1,Bob", "Sat 3pm,2,Cy"),
    *("Sun 10am,1,Ann", "Sun 10am,1,Cy"),
]


def played_by(player):
    return [plots()[s["slot"], s["table"]] for s in manifest()["seats"] if s["player"] == player]


def planned():
    return events.plan_event(Session(), events.EventOrder(), Output())


@pytest.mark.parametrize("event", ["", "shared adventure: no", "plot: The Hindmost"])
def test_nobody_plays_an_adventure_twice(zhprint, event):
    sign_up(ROWS[::-1], event or "title: Moot", SLOTS)
    assert "Warning" not in zhprint(*batch()).err
    assert all(len(set(played_by(name))) == 2 for name in ("Ann", "Bob", "Cy"))
    in_print = [
        ",".join(map(str, (s["slot"], s["table"], s["player"]))) for s in manifest()["seats"]
    ]
    assert in_print == ROWS
    before = plots()
    sign_up(["Fri 7pm,1,Ann", *ROWS], event or "title: Moot", SLOTS)
    zhprint(*batch())
    assert before.items() < plots().items() and len(set(played_by("Ann"))) == 3


def test_a_shape_holds_in_every_slot_and_a_repeat_is_named(zhprint, content):
    heists = {plot.name for plot in content.adventures if plot.shape == "heist"}
    sign_up([f"{n + 1},1,Ann" for n in range(len(heists) + 1)], "shape: heist", SLOTS)
    assert re.search("Ann will play .* more than once", zhprint(*batch()).err)
    assert set(played_by("Ann")) == heists


def test_an_event_can_name_each_slots_plot(zhprint):
    sign_up(ROWS, "title: Moot", SLOTS)
    zhprint(*batch())
    sign_up(ROWS, "plots: [quarantine, the hindmost]", SLOTS)
    assert "Sat 3pm now plays The Hindmost." in zhprint(*batch()).out
    assert played_by("Bob") == ["Quarantine", "The Hindmost"] and len(set(plots().values())) == 3


@pytest.mark.parametrize("shared", ["yes", "no"])
def test_linked_adventures_keep_one_character_and_follow_each_other(zhprint, content, shared):
    rows = [f"{row},{'Ogre' if row == ROWS[4] else ''}" for row in ROWS]
    sign_up(rows, f"linked adventures: yes\nshared adventure: {shared}", f"{SLOTS},ancestry")
    zhprint(*batch())
    before = cast()
    assert before["Sat 10am", "Ann"] == before["Sun 10am", "Ann"]
    assert before["Sat 10am", "Ann"]["ancestry"] == "Ogre"
    assert len({pc["name"] for pc in before.values()}) == 3
    stories = planned().state.programme.stories
    first, second = (begun(content, stories[at]) for at in (("Sat 10am", 2), ("Sat 3pm", 1)))
    assert second.earlier[-1].title == first.title
    assert {one.name for one in second.visitors} <= {name.full for name in first.names.values()}
    assert len(second.visitors) == len(first.facts.endings)

    Path("r.csv").write_text("\n".join([f"{SLOTS},ancestry", *rows[:4], "Sun 10am,1,Bob,"]))
    zhprint(*batch())
    assert cast()["Sun 10am", "Bob"] == before["Sat 10am", "Bob"]
    assert cast()["Sat 10am", "Ann"] == before["Sat 10am", "Ann"]


@pytest.mark.parametrize("linked", ["no", "yes"])
def test_nobody_in_an_adventure_has_a_characters_name(zhprint, content, linked):
    def people():
        adventure = begun(content, planned().state.programme.stories["2", 1])
        named = [*adventure.names.values()]
        everyone = [one.full for one in named] + [one.name for one in adventure.visitors]
        return everyone + list(adventure.spare_names)

    def run(*rows):
        event = f"linked adventures: {linked}\nplots: [assize, quarantine]"
        sign_up(["1,1,Ann,", "2,1,Ann,", *rows], event, f"{SLOTS},character name")
        done = zhprint(*batch())
        assert done.code == 0, done.err
        return " ".join(done.out.split())

    run()
    first = people()
    assert "new names" not in run("2,2,Bob,") and people() == first
    # One of its own people, a walk-on, and the last before the walk-ons: a visitor, if linked.
    wanted = [" ".join(first[at].split()[-2:]) for at in (0, -1, -13)]
    said = run(*(f"2,2,Player {n},{name}" for n, name in zip("ABC", wanted, strict=True)))
    assert set(wanted) <= {pc["name"] for pc in cast().values()}
    assert "Quarantine has new names in it" in said
    second = people()
    assert not [one for one in second for name in wanted if one.endswith(name)]
    assert "new names" not in run() and people() == second


def test_linking_can_be_turned_on_and_off(zhprint):
    counts = []
    for linked in ("no", "yes", "no"):
        sign_up(ROWS, f"linked adventures: {linked}", SLOTS)
        zhprint(*batch())
        counts.append(len({pc["name"] for pc in cast().values()}))
    assert counts == [6, 3, 6]


def test_every_adventure_can_be_followed_and_cut_to_its_slot(content):
    for plot in content.adventures:
        adventure = begin(content, "s", plot)
        assert all("{" not in one.look + one.news for one in visitors_from(adventure, None))
        assert not cuts_for(adventure, 240).extras
        assert cuts_for(adventure, 120).left <= 125 and 120 < cuts_for(adventure, 175).left <= 175
        (part,) = slot_plan(content, "s", Story("s", plot.name, (), ()), 120)
        assert "Your slot: 2 hours" in (page := html_text(render_part(part, Style())))
        assert " Cut " in page and "{" not in page


def test_tables_share_a_sequel_of_the_events_shape_and_tier(zhprint, content, monkeypatch):
    monkeypatch.setattr("zhprint.convention.adventures.make_kit", partial(make_kit, trials=20))
    event = "shape: Siege\ntier: intermediate\nlinked adventures: yes\npacket: [adventure]"
    sign_up(["1,1,Ann", "2,1,Ann", "2,2,Bo"], event, SLOTS)
    # Only the second slot has a table 2, so only its kit is made.
    run = zhprint(*batch("html"), "--table", 2)
    assert run.code == 0, run.err
    state, text = planned().state, html_text(run.html)
    first, second, third = ([one.key for one in table.handouts] for table in state.tables)
    assert first != second == third
    assert "A siege for one table" in text and "One player more" in text
    assert "zhprint oneshot" not in text
    visitors = begun(content, state.programme.stories["2", 2]).visitors
    assert visitors and all(one.name in text for one in visitors)
    assert {len(pc["careers"]) for pc in cast().values()} == {2}
    assert cast()["2", "Ann"]["name"] not in text


@pytest.mark.parametrize("typed", ["2.5", "2.5 hours", "2h 30m", "2:30", "150 minutes", 150])
def test_a_slots_length(typed):
    assert Event.model_validate({"slot length": typed}).slot_length == 150


def test_each_table_is_told_what_to_cut_if_the_slot_has_a_length(zhprint):
    sign_up(ROWS[:1], "slot length: 2\npacket: [adventure]", SLOTS)
    zhprint(*batch())
    assert [one.kind for one in planned().packets[1].handouts] == ["your slot", "adventure", "map"]


def test_signs_and_timetables(zhprint):
    rows = [f"{row},Gus" for row in ROWS[:3]]
    sign_up(rows, "spares: 1\npacket: [sign, timetable, wall timetable]", f"{SLOTS},gm")
    assert zhprint(*batch("html")).code == 0
    wall, ann, bob, later = (
        html_text(Path(f"output/{name}.html").read_text("utf-8").partition("<main")[2])
        for name in ("timetable", "table-sat-10am-1", "table-sat-10am-2", "table-sat-3pm-1")
    )
    assert re.search("Sat 10am .* 1 Gus Ann 1 seat free 2 Gus Bob .* Sat 3pm .* 1 Gus Bob", wall)
    assert "Table 1 Sat 10am Run by Gus Ann 1 seat free" in ann
    assert "your timetable" not in ann + later
    first, second = (re.escape(cast()[slot, "Bob"]["name"]) for slot in ("Sat 10am", "Sat 3pm"))
    assert re.search(f"Sat 10am Table 2 seat 1 .*{first}.* Sat 3pm Table 1 seat 1 .*{second}", bob)
