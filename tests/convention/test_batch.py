import errno
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from moots import files, sign_up
from paper import bookmarks, html_text, page_texts
from PIL import Image
from pypdf import PdfWriter

ROWS = ["1,Ann", "1,Bo", "2,Cy"]
JSON = ("--format", "json")
PACKET = "packet: [cover, name tent]"
BATCH = ["batch", "r.csv", "--event", "e.yaml", "--format", "pdf"]


def seats(folder="output"):
    return {s["player"]: s for s in json.loads(Path(folder, "manifest.json").read_bytes())["seats"]}


def pages(name):
    return page_texts(Path("output", name).read_bytes())


def test_a_late_sign_up_a_drop_out_and_reprints(zhprint):
    sign_up(ROWS, PACKET)
    # A muster list, two covers and three tents: one leaf each.
    assert "12 pages, on 6 sheets" in zhprint(*BATCH, "--dry-run").out
    assert not Path("output").exists()
    assert "12 pages, on 6 sheets" in zhprint(*BATCH).out
    before, event = seats(), pages("event.pdf")
    for player, seat in before.items():
        first, last = seat["pages"]
        assert first % 2 == 1 and last == first + 1 and player in event[first - 1]
    marks = bookmarks(Path("output/event.pdf").read_bytes())
    assert marks == ["Muster list", "Table 1", "Table 2"]

    sign_up(ROWS[::-1], PACKET)
    assert "New since the last run: 0 pages" in zhprint(*BATCH).out and seats() == before

    untouched = Path("output/table-2.pdf").stat().st_mtime_ns
    sign_up(["2,Cy", "1,Abe", "1,Bo"], PACKET)
    assert zhprint(*BATCH).code == 0
    after, changes = seats(), pages("changes-1.pdf")
    assert set(after) == {"Abe", "Bo", "Cy"} and after["Abe"]["seat"] == before["Ann"]["seat"]
    assert all(after[name]["character"] == before[name]["character"] for name in ("Bo", "Cy"))
    assert len(changes) == 8 and "Ann leaves Table 1." in changes[0] and "Abe" in changes[6]
    assert Path("output/table-2.pdf").stat().st_mtime_ns == untouched

    one = page_texts(zhprint("batch", "--seat", "cy", "--format", "pdf").file(".pdf").read_bytes())
    assert one == pages("table-2.pdf")[2:]
    assert "more than one table" in zhprint("batch", "--seat", 1).err


def workers_of(process):
    """Where there is a /proc to say."""
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [Path("/proc", child, "cmdline") for one in lists for child in one.read_text().split()]


def running(worker):
    with suppress(OSError):
        return bool(worker.read_bytes())
    return False


def start_and_stop(how):
    """Send a run the signal as soon as it has laid something out, and wait for its workers."""
    sign_up([f"{n + 1},Player {n}" for n in range(6)], "packet: [name tent]")
    run = subprocess.Popen(
        [sys.executable, "-m", "zhprint", *BATCH],
        env=os.environ | {"ZHPRINT_JOBS": "2"},
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while run.poll() is None and not (kept := list(Path("output/.zhprint-pages").glob("*.pages"))):
        time.sleep(0.02)
    workers = workers_of(run)
    run.send_signal(how)
    assert b"Traceback" not in run.communicate(timeout=60)[1]
    assert run.returncode != 0 and not Path("output/manifest.json").exists()
    assert (workers or sys.platform != "linux") and not any(map(running, workers))
    return kept


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("how", ["SIGKILL", pytest.param("SIGINT", marks=pytest.mark.thorough)])
def test_a_stopped_run_leaves_whole_files_and_no_worker_and_the_next_carries_on(
    zhprint, monkeypatch, how
):
    kept, store = start_and_stop(getattr(signal, how)), Path("output/.zhprint-pages")
    made = kept[0].stat().st_mtime_ns
    seed = (store / "ledger.txt").read_text(encoding="utf-8").splitlines()[0]
    assert zhprint(*BATCH).code == 0 and kept[0].stat().st_mtime_ns == made
    assert not list(Path("output").rglob("*.part"))
    # The stopped run had two workers, and a calm one with none gives the same bytes.
    monkeypatch.setenv("ZHPRINT_JOBS", "1")
    assert zhprint(*BATCH, "--seed", seed, "--out", "calm").code == 0 and files("calm") == files()
    event = pages("event.pdf")
    assert len(event) == 14 and all(name in event[s["pages"][0] - 1] for name, s in seats().items())


@pytest.mark.thorough
def test_the_bytes_do_not_depend_on_the_workers(zhprint, monkeypatch):
    Path("r.csv").write_text("table,player,large print\n1,Ann,yes\n1,Bo,\n")
    Path("e.yaml").write_text("packet: [name tent, safety card]")
    for jobs in "12":
        monkeypatch.setenv("ZHPRINT_JOBS", jobs)
        assert zhprint(*BATCH, "--seed", "same", "--out", jobs).code == 0
    assert Path("1/event.pdf").read_bytes() == Path("2/event.pdf").read_bytes()


def test_a_full_disk_leaves_no_half_file(zhprint, monkeypatch):
    def full(self, file, **options):
        file.write(b"%PDF")
        raise OSError(errno.ENOSPC, "No space left on device")

    sign_up(ROWS[:1], "packet: [cover]")
    with monkeypatch.context() as patch:
        patch.setattr(PdfWriter, "write", full)
        run = zhprint(*BATCH)
    assert run.code != 0 and "No space" in run.err
    assert not [path for path in Path("output").iterdir() if path.is_file()]
    assert zhprint(*BATCH).code == 0 and len(pages("event.pdf")) == 4


def test_tables_with_no_roster_can_share_a_party(zhprint):
    Path("e.yaml").write_text("shared party: yes\nspares: 1")
    run = zhprint("batch", "--tables", 2, "--seats", 3, "--event", "e.yaml", "--format", "json")
    names = [seat["character"]["name"] for seat in run.save["seats"]]
    assert names[:4] == names[4:] and len(set(names)) == 4


def test_a_file_that_is_not_the_events_is_kept(zhprint):
    sign_up(ROWS)
    Path("output").mkdir()
    Path("output/seats.csv").write_text("mine")
    assert "is kept" in zhprint(*BATCH).err and Path("output/seats.csv").read_text() == "mine"


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ("spare: 1", "spare"),
        ("plot: hindmots", "The Hindmost"),
        ("logo: gone.png", "gone.png"),
        ("slot length: 90 minutes", "from 2 to 12 hours"),
        ("slot length: all day", "from 2 to 12 hours"),
        ("linked adventures: yes\nshared party: yes", "cannot go with"),
        ("plots: [Quarantine]\nshape: heist", "you asked for a heist"),
    ],
)
def test_a_bad_event_file(zhprint, event, message):
    sign_up(ROWS, event)
    run = zhprint(*BATCH)
    assert run.code == 2 and message in run.err


@pytest.mark.thorough
def test_a_logo_and_an_adventure_for_each_table(zhprint, few_trials):
    Image.new("RGB", (1400, 200), "navy").save("logo.jpg")
    sign_up(["1,Ann", "2,Bo"], "logo: logo.jpg\nshared adventure: no\npacket: [cover, adventure]")
    assert (
        zhprint("batch", "r.csv", "--event", "e.yaml", "--format", "html", "--seed", "two").code
        == 0
    )
    first, second = (Path(f"output/table-{n}.html").read_text(encoding="utf-8") for n in (1, 2))
    assert all('class="logo" src="data:image/png' in page for page in (first, second))
    truths = [html_text(page).partition("What is going on")[2][:300] for page in (first, second)]
    assert all(truths) and truths[0] != truths[1]


def test_a_roster_that_leaves_people_out_loses_nobodys_character(zhprint):
    batch = ("batch", "r.csv", *JSON)
    sign_up(ROWS)
    zhprint(*batch)
    before = seats()
    Path("r.csv").write_text("table,player,Ancestory\n1,Late,Elf")
    run = zhprint(*batch)
    assert "roster: Ann, Bo and Cy." in run.err and 'not used: "Ancestory"' in run.out
    assert "Ann" not in Path("output/seats.csv").read_text(encoding="utf-8")
    sign_up([*ROWS, "1,Late"])
    zhprint(*batch)
    after = seats()
    assert [after[name]["seat"] for name in ("Late", "Bo", "Ann")] == [1, 2, 3]
    for name, seat in before.items():
        assert after[name]["character"] | {"id": 0} == seat["character"] | {"id": 0}
