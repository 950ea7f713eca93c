"""Two runs at once, a run that stops, and a folder that is damaged."""

import errno
import shutil
from pathlib import Path

import pytest
from moots import batch, cast, files, manifest, sign_up

from zhprint.convention.event_folder import EventFolder
from zhprint.core.errors import MachineError
from zhprint.operations import events
from zhprint.operations.output import Output
from zhprint.operations.session import Session
from zhprint.render.pdf import layout

ROWS = ["1,Ann", "1,Bob", "2,Cy"]
STORE = Path("output/.zhprint-pages")


def test_a_second_run_is_told_that_the_folder_is_in_use(zhprint):
    sign_up(ROWS)
    with EventFolder(Path("output")).held():
        run = zhprint(*batch())
    assert run.code == 1 and "in use by another run" in run.err and not files()
    assert zhprint(*batch()).code == 0


def test_a_plan_is_not_printed_over_a_run_that_came_between(zhprint):
    sign_up([*ROWS, "2,Di"])
    session, output = Session(), Output(formats=("json",))
    plan = events.plan_event(session, events.EventOrder(roster=Path("r.csv")), output)
    sign_up([*ROWS, "1,Ed"])
    zhprint(*batch())
    before = files()
    with pytest.raises(MachineError, match="in use"):
        events.print_event(session, plan, output)
    assert files() == before


def test_a_disk_that_fills_at_any_write_loses_nothing(zhprint, monkeypatch):
    """The run that fails brings Bob back, drops a table and opens another."""
    for rows in (ROWS, ["1,Ann", "2,Cy"]):
        sign_up(rows)
        zhprint(*batch("html"))
    shutil.copytree("output", "start")
    ends = {}
    for rows in (("1,Ann", "1,Bob", "3,Di"), ("1,Ann", "2,Cy")):
        sign_up(rows)
        zhprint(*batch("html"), "--out", shutil.copytree("start", f"clean-{len(rows)}"))
        ends[rows] = files(f"clean-{len(rows)}")
    changed, as_it_was = ends
    replace, room = Path.replace, [0]

    def filling(draft, path):
        if path.suffix not in (".stamp", ".markup"):  # a later run makes these again anyway
            room[0] -= 1
        if room[0] < 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(draft, path)

    for writes in range(99):
        shutil.rmtree("output")
        shutil.copytree("start", "output")
        sign_up(changed)
        room[0] = writes
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", filling)
            run = zhprint(*batch("html"))
        if run.code == 0:
            break
        assert run.code == 1 and "no room left" in run.err
        # The organiser tries again, or thinks better of it.
        rows = as_it_was if writes % 2 else changed
        sign_up(rows)
        assert zhprint(*batch("html")).code == 0 and files() == ends[rows], writes
    assert 8 < writes < 98


def test_no_room_for_the_fonts_is_a_plain_error(zhprint, monkeypatch):
    write = Path.write_bytes

    def full(path, data):
        if "weasyprint" not in path.parent.name:
            return write(path, data)
        write(path, data[:100])
        raise OSError(errno.ENOSPC, "No space left on device")

    sign_up(ROWS[:1])
    layout._font_configuration.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        run = zhprint(*batch("pdf"))
    assert run.code == 1 and "no room left" in run.err and not files()
    run = zhprint(*batch("pdf"))
    assert run.code == 0 and "Warning" not in run.err


@pytest.mark.parametrize("left", [0, 900])
def test_a_manifest_that_is_cut_short_is_restored(zhprint, left):
    sign_up(ROWS)
    zhprint(*batch())
    before, path = files(), Path("output/manifest.json")
    path.write_bytes(before["manifest.json"][:left])
    run = zhprint(*batch())
    assert run.code == 2 and "last good manifest" in run.err and "comma" not in run.err
    assert "--restore" in run.err and path.stat().st_size == left
    assert zhprint(*batch(), "--restore").code == 0 and files() == before
    path.unlink()
    assert "last good copy" in zhprint("batch", "--format", "json").out and files() == before


def test_a_ruined_store_loses_no_page_and_no_drop_out(zhprint):
    sign_up(ROWS)
    zhprint(*batch("html"))
    before, event = cast(), files()["event.html"]
    sign_up(["1,Ann", "2,Cy"])
    zhprint(*batch("html"))
    for path in STORE.iterdir():
        path.write_bytes(b"\xff\0" + path.read_bytes()[:40])
    sign_up(["1,Ann", "2,Bob", "2,Cy"])
    assert "Bob is back" in zhprint(*batch("html")).out and cast() == before
    sign_up(ROWS)
    zhprint(*batch("html"))
    assert files()["event.html"] == event and not manifest()["departed"]


def test_too_many_tagged_sheets_are_refused_before_any_is_rolled(zhprint, monkeypatch):
    monkeypatch.setattr("zhprint.convention.casting.make_one", None)
    monkeypatch.setattr("zhprint.operations.characters.roll_characters", None)
    run = zhprint("batch", "--tables", 1000, "--seats", 10, "--accessible")
    assert run.code == 2 and "limit is 1,000 seats" in run.err
    assert "limit is 50" in zhprint("character", "--count", 10_000, "--accessible").err
    assert not Path("output").exists()
