"""Writing a run's files, so that nothing is lost and nothing is left half-written."""

import errno
import filecmp
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from zhprint.core.errors import MachineError, UserError
from zhprint.core.text import numbered_names

_LONGEST_STEM_BYTES = 100


def file_stem(command: str, seed: str) -> str:
    """`<command>-<seed>`, less whatever a file system or a shell would act on."""
    nameable = os.fsdecode(seed.encode(sys.getfilesystemencoding(), "replace"))
    safe = re.sub(r"[^\w-]+", "-", nameable).strip("-") or "seed"
    return f"{command}-{safe}".encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")


@contextmanager
def _explained(folder: Path, cure: str = "Choose another with --out.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise MachineError(f"There is no room left in {folder}: {error.strerror}.") from None
        why = "it is a file, not a folder" if folder.is_file() else error.strerror
        raise UserError(f"Cannot write to {folder}: {why}. {cure}") from None


@contextmanager
def _unless_held(path: Path) -> Iterator[None]:
    """Windows lets nobody replace or delete a file that another program has open."""
    try:
        yield
    except PermissionError:
        raise MachineError(
            f"Cannot change {path}: it is open in another program, or is read-only. "
            "Close it, then run the same command again."
        ) from None


def _put_in_place(draft: Path, path: Path) -> Path:
    """A file that is already right is left alone, so it may stay open."""
    with _unless_held(path):
        if not (path.is_file() and filecmp.cmp(draft, path, shallow=False)):
            draft.replace(path)
    return path


def _draft_path(folder: Path) -> Path:
    return folder / f".zhprint-{secrets.token_hex(6)}.part"


def check_writable(folder: Path) -> None:
    """Fail now, before any slow work, and without making the folder."""
    with _explained(folder):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        probe = _draft_path(nearest)
        probe.touch()
        probe.unlink()


def make_folder(folder: Path) -> None:
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def using_temporary_files() -> Iterator[None]:
    try:
        folder = Path(tempfile.gettempdir())
    except FileNotFoundError:
        raise MachineError(
            "There is no room left for temporary files. Free some, or set TMPDIR to another folder."
        ) from None
    with _explained(folder, "Set TMPDIR to another folder."):
        yield


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with (
        using_temporary_files(),
        # A virus scanner may still be reading what was written there.
        tempfile.TemporaryDirectory(prefix="zhprint-", ignore_cleanup_errors=True) as name,
    ):
        yield Path(name)


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """A draft to write to, which replaces `path` only once it is whole."""
    draft = _draft_path(path.parent)
    with _explained(path.parent):
        try:
            yield draft
            _put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def write_files(folder: Path, stem: str, files: Mapping[str, bytes], force: bool) -> list[Path]:
    """Write `files`, keyed by how their names end, under one shared stem.

    Unless forced, a different file of the same name is kept and the stem gets a number.
    """
    drafts = {ending: _draft_path(folder) for ending in files}
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            for ending, data in files.items():
                with drafts[ending].open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
            free = stem if force else _free_stem(folder, stem, files)
            return [_put_in_place(draft, folder / f"{free}{end}") for end, draft in drafts.items()]
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)


def _free_stem(folder: Path, stem: str, files: Mapping[str, bytes]) -> str:
    def is_free(path: Path, data: bytes) -> bool:
        with _unless_held(path):
            return not path.exists() or (path.is_file() and path.read_bytes() == data)

    return next(
        candidate
        for candidate in numbered_names(stem)
        if all(is_free(folder / f"{candidate}{end}", data) for end, data in files.items())
    )


def move_files(folder: Path, stem: str, endings: Sequence[str], to: Path) -> Path:
    """Those of one stem that exist. The stem gets a number if `to` has it already."""
    there = [end for end in endings if (folder / f"{stem}{end}").is_file()]
    free = next(
        name
        for name in numbered_names(stem)
        if not any((to / f"{name}{end}").exists() for end in there)
    )
    make_folder(to)
    for end in reversed(there):
        with _unless_held(folder / f"{stem}{end}"):
            (folder / f"{stem}{end}").rename(to / f"{free}{end}")
    return to
