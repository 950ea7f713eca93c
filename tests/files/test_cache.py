import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from zhprint.files import cache
from zhprint.files.reading import read_yaml

KEYS = [cache.key_of(bytes([n])) for n in range(4)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ZHPRINT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_key_knows_where_one_source_ends():
    assert cache.key_of(b"ab", b"c") != cache.key_of(b"a", b"bc")


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: b"", bytes.upper])
def test_a_damaged_entry_counts_as_absent(folder, damage):
    cache.keep(KEYS[0], b"one\ntwo")
    assert cache.recall(KEYS[0]) == b"one\ntwo"
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.recall(KEYS[0]) is None


def test_what_has_gone_longest_unused_is_dropped_and_no_other_file(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 3500)
    for age, key in enumerate(KEYS[:3]):
        cache.keep(key, bytes(1000))
        os.utime(folder / f"{key}.kept", (age + 1, age + 1))
    (folder / "mine.txt").write_bytes(bytes(9000))
    os.utime(folder / "mine.txt", (0, 0))
    cache.recall(KEYS[0])
    cache.keep(KEYS[3], bytes(1000))
    assert [cache.recall(key) is not None for key in KEYS] == [True, False, True, True]
    assert (folder / "mine.txt").exists()


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("in the way")
    cache.keep(KEYS[0], b"lost")
    assert cache.recall(KEYS[0]) is None


def test_writers_of_one_entry_never_show_a_reader_half_of_it():
    def use(_):
        cache.keep(KEYS[0], bytes(200_000))
        return cache.recall(KEYS[0])

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(use, range(20))) == {bytes(200_000)}


def test_yaml_reads_the_same_from_the_cache_and_an_edit_shows(tmp_path):
    path = tmp_path / "data.yaml"
    for last in ("no", "no", "010"):
        path.write_text(f"2: [Łucja, {last}]\n1:", encoding="utf-8")
        assert [*read_yaml(path).items()] == [("2", ["Łucja", last]), ("1", "")]
