"""What a second run does to an event's files."""

import base64
import io
import shutil
from pathlib import Path

from PIL import Image

from zhprint.convention.event_file import read_event

BATCH = ["batch", "r.csv", "--event", "e.yaml", "--seed", "moot"]


def sign_up(*rows):
    Path("r.csv").write_text("\n".join(["table,player", *rows]))
    Path("e.yaml").write_text("packet: [name tent]")


def files(folder):
    return {path.name: path for path in Path(folder).iterdir() if path.is_file()}


def test_the_bytes_do_not_depend_on_what_was_stored(zhprint):
    sign_up("1,Ann")
    zhprint(*BATCH)
    sign_up("1,Ann", "1,Zoë", "2,Cy")
    run = zhprint(*BATCH)
    assert "Print changes-1.pdf on A4 paper, on both sides, flipping on the long edge" in run.out
    zhprint("render", "output/manifest.json", "--out", "fresh")
    for name in ("event.pdf", "table-1.pdf", "table-2.pdf", "muster.pdf", "event.html"):
        assert Path("output", name).read_bytes() == Path("fresh", name).read_bytes()


def test_a_file_that_is_right_is_left_alone_and_a_damaged_one_is_mended(zhprint):
    def identities():
        stats = {name: path.stat() for name, path in files("output").items()}
        return {name: (stat.st_ino, stat.st_mtime_ns) for name, stat in stats.items()}

    sign_up("1,Ann")
    zhprint(*BATCH, "--accessible")
    before, event = identities(), Path("output/event.pdf").read_bytes()
    assert {"seats.csv", "manifest.json", "accessible-table-1-seat-1.pdf"} < before.keys()
    assert zhprint(*BATCH, "--accessible").code == 0 and identities() == before
    shutil.rmtree("output/.zhprint-pages")
    assert zhprint(*BATCH).code == 0 and identities() == before

    for path in (*Path("output/.zhprint-pages").glob("*.[pm]a*"), Path("output/event.pdf")):
        path.write_bytes(path.read_bytes()[:-500] + bytes(500))
    assert zhprint(*BATCH).code == 0 and Path("output/event.pdf").read_bytes() == event


def test_a_logo_is_turned_the_way_that_its_camera_says(content, tmp_path):
    stored = Image.new("RGB", (80, 40), "white")
    stored.paste("black", (0, 0, 20, 40))
    exif = Image.Exif()
    exif[0x0112] = 6  # Orientation: the left side, as stored, is the top
    stored.save(tmp_path / "logo.jpg", exif=exif)
    (tmp_path / "e.yaml").write_text("logo: logo.jpg")
    embedded = read_event(content, tmp_path / "e.yaml").logo.partition(",")[2]
    logo = Image.open(io.BytesIO(base64.b64decode(embedded))).convert("L")
    assert logo.size == (40, 80) and logo.getpixel((20, 5)) < 30 < 220 < logo.getpixel((20, 70))
