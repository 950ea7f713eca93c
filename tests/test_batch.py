import errno
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pikepdf
import pytest
from paper import page_texts

ROWS = ["1,Ann", "1,Bo", "2,Cy"]
BATCH = ["batch", "r.csv", "--event", "e.yaml", "--format", "pdf"]


def sign_up(rows, event="packet: [cover, sheet]"):
    Path("r.csv").write_text("\n".join(["table,player", *rows]))
    Path("e.yaml").write_text(event)


def seats(folder="output"):
    return {s["player"]: s for s in json.loads(Path(folder, "manifest.json").read_bytes())["seats"]}


def pages(name):
    return page_texts(Path("output", name).read_bytes())


def test_a_late_sign_up_a_drop_out_and_reprints(zhprint):
    sign_up(ROWS)
    # A muster list, two covers and three sheets: one leaf each.
    assert "12 pages, on 6 sheets" in zhprint(*BATCH, "--dry-run").out
    assert not Path("output").exists()
    assert "12 pages, on 6 sheets" in zhprint(*BATCH).out
    before, event = seats(), pages("event.pdf")
    for player, seat in before.items():
        first, last = seat["pages"]
        assert first % 2 == 1 and last == first + 1 and player in event[first - 1]
    with pikepdf.open("output/event.pdf") as pdf:
        marks = [item.title for item in pdf.open_outline().root]
    assert marks == ["Muster list", "Table 1", "Table 2"]

    sign_up(ROWS[::-1])
    assert "New since the last run: 0 pages" in zhprint(*BATCH).out and seats() == before

    untouched = Path("output/table-2.pdf").stat().st_mtime_ns
    sign_up(["2,Cy", "1,Abe", "1,Bo"])
    assert zhprint(*BATCH).code == 0
    after, changes = seats(), pages("changes-1.pdf")
    assert set(after) == {"Abe", "Bo", "Cy"} and after["Abe"]["seat"] == before["Ann"]["seat"]
    assert all(after[name]["character"] == before[name]["character"] for name in ("Bo", "Cy"))
    assert len(changes) == 6 and "Abe" in changes[4]
    assert Path("output/table-2.pdf").stat().st_mtime_ns == untouched

    one = page_texts(zhprint("batch", "--seat", "cy", "--format", "pdf").file(".pdf").read_bytes())
    assert one == pages("table-2.pdf")[2:]
    assert "more than one table" in zhprint("batch", "--seat", 1).err
    assert zhprint("render", "output/manifest.json", "--out", "copy", "--format", "pdf").code == 0
    assert page_texts(Path("copy/event.pdf").read_bytes()) == pages("event.pdf")


def test_a_killed_run_leaves_whole_files_and_the_next_carries_on(zhprint, monkeypatch):
    sign_up([f"{n // 5 + 1},Player {n}" for n in range(20)], "packet: [sheet]")
    command = [sys.executable, "-m", "zhprint", *BATCH]
    killed = subprocess.Popen(command, env=os.environ | {"ZHPRINT_JOBS": "2"})
    store = Path("output/.zhprint-pages")
    while killed.poll() is None and not (kept := list(store.glob("*.json"))):
        time.sleep(0.02)
    killed.kill()
    assert killed.wait() != 0 and not Path("output/manifest.json").exists()
    made = kept[0].stat().st_mtime_ns
    seed = (store / "ledger.txt").read_text(encoding="utf-8").splitlines()[0]
    assert zhprint(*BATCH).code == 0 and kept[0].stat().st_mtime_ns == made
    assert not list(Path("output").rglob("*.part"))
    monkeypatch.setenv("ZHPRINT_JOBS", "1")
    assert zhprint(*BATCH, "--seed", seed, "--out", "calm").code == 0
    assert seats() == seats("calm") and len(seats()) == 20
    assert pages("event.pdf") == page_texts(Path("calm/event.pdf").read_bytes())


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
        patch.setattr(pikepdf.Pdf, "save", full)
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
    [("spare: 1", "spare"), ("plot: hindmots", "The Hindmost"), ("logo: gone.png", "gone.png")],
)
def test_a_bad_event_file(zhprint, event, message):
    sign_up(ROWS, event)
    run = zhprint(*BATCH)
    assert run.code == 2 and message in run.err
