import hashlib
import random
from collections import Counter

import pytest
from pydantic import ValidationError

from zhprint.core.catalog import match_name
from zhprint.core.dice import Dice, Formula, ScriptedDice
from zhprint.core.errors import MachineError, UserError
from zhprint.core.schema import Table
from zhprint.core.text import fill
from zhprint.files.writing import file_stem, write_files


def test_a_stream_is_the_hash_of_its_address():
    digest = hashlib.sha256(b'["gallows", "pc", 2, "dooming", 0]').digest()
    stream = random.Random(int.from_bytes(digest, "big"))
    dice = Dice("gallows").at("pc", 2).at("dooming", 0)
    assert [dice.die(100) for _ in range(20)] == [int(stream.random() * 100) + 1 for _ in range(20)]


def test_a_child_stream_ignores_what_its_parent_rolled():
    used = Dice("seed")
    used.die(6)
    assert used.at("child").fraction() == Dice("seed").at("child").fraction()


def test_shuffles_are_even():
    dice = Dice("shuffle")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6 and all(880 < count < 1120 for count in orders.values())


def test_formulas():
    assert ScriptedDice(1, 2, 10).roll(Formula.parse("3D10 + 25")) == 38
    assert str(Formula.parse("d6-1")) == "1d6-1"
    for text in ("", "0d6", "2d0", "d", "9999d6", "2d6+"):
        with pytest.raises(UserError, match=r"not a dice formula|past the limit"):
            Formula.parse(text)


def test_scripted_dice_refuse_an_impossible_face_and_say_when_they_run_out():
    with pytest.raises(UserError, match="d6 cannot show 7"):
        ScriptedDice(7).die(6)
    with pytest.raises(UserError, match="ran out"):
        ScriptedDice().die(6)


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ({"1-40": "a", "42-100": "b"}, "no row for a roll of 41"),
        ({"1-40": "a", "40-100": "b"}, "two rows for a roll of 40"),
        ({"1-40": "a", "41-99": "b"}, "end at 99"),
        ({"9-1": "a"}, "not a roll or a range"),
    ],
)
def test_a_table_must_cover_its_die(rows, fault):
    with pytest.raises(ValidationError, match=fault):
        Table[str](source="own", rows=rows)


def test_a_table_is_read_at_the_edges_of_its_ranges():
    table = Table[str](source="own", rows={"96–00": "b", "01-95": "a"})
    assert [table.row(roll) for roll in (1, 95, 96, 100)] == list("aabb")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("beggars-bowl", "Beggar's Bowl"),
        (" BEGGAR’S  BOWL ", "Beggar's Bowl"),
        ("aegis", "Ægis"),
        ("sword_and_board", "Sword & Board"),
        ("hans shot first", "Häns Shot First"),
    ],
)
def test_names_match_however_they_are_typed(typed, meant):
    names = ["Beggar's Bowl", "Ægis", "Sword & Board", "Häns Shot First"]
    assert match_name("thing", typed, names) == meant


def test_braces_in_a_value_are_not_slots():
    assert fill("{a} and {b}", a="{b}", b="two") == "{b} and two"


@pytest.mark.parametrize("seed", ["../../up", "a/b\\c", 'x:*?"<>|', "...", "長" * 200])
def test_a_seed_cannot_steer_a_file_name(seed):
    stem = file_stem("party", seed)
    assert stem.startswith("party-") and len(stem.encode()) <= 100
    assert not set(stem) & set('/\\.:*?"<>|')


def test_a_different_file_is_kept_and_the_whole_run_is_numbered(tmp_path):
    write_files(tmp_path, "a", {".pdf": b"1", ".json": b"1"}, force=False)
    same = write_files(tmp_path, "a", {".pdf": b"1", ".json": b"1"}, force=False)
    other = write_files(tmp_path, "a", {".pdf": b"1", ".json": b"2"}, force=False)
    assert [path.name for path in same + other] == ["a.pdf", "a.json", "a-2.pdf", "a-2.json"]
    assert (tmp_path / "a.json").read_bytes() == b"1"
    write_files(tmp_path, "a", {".json": b"3"}, force=True)
    assert (tmp_path / "a.json").read_bytes() == b"3"


def test_a_full_disk_leaves_the_old_files_and_nothing_else(tmp_path, monkeypatch):
    (tmp_path / "a.pdf").write_bytes(b"old")
    calls = []

    def fill_up(descriptor):
        calls.append(descriptor)
        if len(calls) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_up)
    with pytest.raises(MachineError, match="no room"):
        write_files(tmp_path, "a", {".pdf": b"new", ".json": b"new"}, force=True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.pdf": b"old"}
