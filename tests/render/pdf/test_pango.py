import platform
import tempfile
from functools import partial
from pathlib import Path

import cffi
import pytest

from zhprint.core.errors import MachineError
from zhprint.render.pdf import own_pango, pango, windows

LINES = ("apt-get", "dnf", "zypper", "sudo pacman", "apk add", "brew", "MSYS2")


@pytest.mark.parametrize(
    ("system", "release", "expected"),
    [
        ("Windows", None, ["MSYS2"]),
        ("Darwin", None, ["brew"]),
        ("Linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, ["apt-get"]),
        ("Linux", {"ID": "fedora"}, ["dnf"]),
        ("Linux", {"ID": "nixos"}, []),
    ],
)
def test_only_this_systems_line_is_given(monkeypatch, system, release, expected):
    def os_release():
        if release is None:
            raise FileNotFoundError
        return release

    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "freedesktop_os_release", os_release)
    message = str(pango.NoPango("no such file"))
    assert [line for line in LINES if line in message] == expected
    assert "no such file" in message and "doctor --fix" in message and "Chrome" in message


@pytest.mark.parametrize(
    ("name", "file"),
    [("pango-1.0-0", "pango-1.0-0.dll"), ("libpango-1.0.dylib", "libpango-1.0.dylib")],
)
def test_libraries_come_from_the_fetched_folder_and_nowhere_else(tmp_path, monkeypatch, name, file):
    (tmp_path / file).touch()
    monkeypatch.setattr(cffi.FFI, "dlopen", lambda ffi, name, flags=0: name)
    with pango._libraries_at(partial(pango._in_folder, tmp_path)):
        assert cffi.FFI().dlopen(name) == str(tmp_path / file)
        with pytest.raises(OSError, match="libgobject"):
            cffi.FFI().dlopen("libgobject-2.0.so.0")
    assert cffi.FFI().dlopen("another") == "another"


@pytest.mark.parametrize(
    ("stop", "raised"), [(KeyboardInterrupt, KeyboardInterrupt), (OSError, MachineError)]
)
def test_a_fetch_cut_short_counts_for_nothing_and_can_be_rerun(tmp_path, monkeypatch, stop, raised):
    folder = tmp_path / "pango"

    def half(downloads):
        folder.mkdir()
        (folder / "half").touch()
        raise stop

    def whole(downloads):
        folder.mkdir()
        return "pango 1"

    monkeypatch.setattr(own_pango, "folder", lambda: folder)
    for _ in range(2):
        monkeypatch.setattr(own_pango, "_install", half)
        with pytest.raises(raised):
            own_pango.fetch()
        assert not own_pango.is_fetched()
        monkeypatch.setattr(own_pango, "_install", whole)
        own_pango.fetch()
        assert own_pango.is_fetched() and not (folder / "half").exists()
    assert list(tmp_path.iterdir()) == [folder]


@pytest.mark.parametrize("user", ["Łukasz", "Zoë", "Anna"])
def test_fonts_are_unpacked_under_a_plain_ascii_path(tmp_path, monkeypatch, user):
    for name in (user, "shared"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / user))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "shared"))
    folder = Path(windows.folder_for_fonts("fonts-"))
    assert folder.is_dir() and str(folder).isascii()
    assert (folder.parent.name == "Anna") == (user == "Anna")
