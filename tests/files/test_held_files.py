"""Windows refuses to replace a file that Excel or a PDF viewer has open."""

from pathlib import Path

import pytest

from zhprint.core.errors import MachineError
from zhprint.files.writing import atomically, write_files


@pytest.fixture
def held(tmp_path, monkeypatch):
    path, replace = tmp_path / "seats.csv", Path.replace
    path.write_bytes(b"old")

    def refuse(draft, target):
        if target == path:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refuse)
    return path


def through_a_draft(path, data):
    with atomically(path) as draft:
        draft.write_bytes(data)


def by_force(path, data):
    write_files(path.parent, path.stem, {path.suffix: data}, force=True)


@pytest.mark.parametrize("write", [through_a_draft, by_force])
def test_a_held_file_that_is_already_right_is_left_alone(held, write):
    write(held, b"old")
    assert list(held.parent.iterdir()) == [held]


@pytest.mark.parametrize("write", [through_a_draft, by_force])
def test_a_held_file_that_must_change_is_named_and_kept(held, write):
    with pytest.raises(MachineError, match=r"seats\.csv.*Close it") as raised:
        write(held, b"new")
    assert "--out" not in str(raised.value)
    assert list(held.parent.iterdir()) == [held] and held.read_bytes() == b"old"
