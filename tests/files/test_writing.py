import pytest

from zhprint.core.errors import MachineError
from zhprint.files.writing import file_stem, write_files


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
