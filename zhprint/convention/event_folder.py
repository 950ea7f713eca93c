"""An event's folder: which files are the event's own, and bringing them up to date.

A file that is already right is never written again, so it may be open in another program.
"""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from zhprint.convention.event_pages import EventPages
from zhprint.convention.handouts import Packet
from zhprint.convention.manifest import MANIFEST
from zhprint.core.errors import MachineError, UserError
from zhprint.core.seeds import check_seed
from zhprint.files.writing import atomically, make_folder
from zhprint.render.pdf.collation import collate
from zhprint.render.pdf.store import PageStore

SEAT_LIST = "seats.csv"
_HIDDEN = ".zhprint-pages"

Writer = Callable[[Path], object]
"""Writes a file's contents to the path that it is given."""


def _update(path: Path, write: Writer) -> None:
    with atomically(path) as draft:
        write(draft)


def update_file(path: Path, data: bytes) -> Path:
    _update(path, lambda draft: draft.write_bytes(data))
    return path


def _update_for_good(path: Path, data: bytes) -> None:
    """It is on the disk before it takes the old one's place, in case the power fails."""
    with atomically(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _stamp(sources: Iterable[str], path: Path) -> bytes:
    """Stands for what a file was made from, and for the file as it is now."""
    status = path.stat()
    facts = [*sources, str(status.st_size), str(status.st_mtime_ns)]
    return hashlib.sha256("\n".join(facts).encode()).hexdigest().encode()


class EventFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.store = PageStore(path / _HIDDEN)
        self.manifest = path / MANIFEST
        self.departed = path / _HIDDEN / "departed.save"
        """Where drop-outs were kept before the manifest listed them."""
        self.last_good = path / _HIDDEN / "manifest.save"
        self._ledger = path / _HIDDEN / "ledger.txt"
        """The seed, then the files that are ours. It is written first, to outlive a killed run."""
        self._as_found = self._records()

    def _records(self) -> list[bytes]:
        found = []
        for path in (self.manifest, self._ledger):
            with suppress(OSError):
                found.append(hashlib.sha256(path.read_bytes()).digest())
        return found

    def _in_use(self) -> MachineError:
        return MachineError(
            f"{self.path} is in use by another run of zhprint, so this one has changed nothing. "
            "Let that one finish, then run this again."
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The system lets go of it when a run is killed."""
        lock = FileLock(self.store.folder / "lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise self._in_use() from None
        except OSError as error:
            raise MachineError(f"Cannot lock {self.path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def check_free(self) -> None:
        """Fail now, before any slow work, and without making the folder."""
        if self.store.folder.is_dir():
            with self._locked():
                pass

    @contextmanager
    def held(self) -> Iterator[None]:
        """For one run alone. If another has been here since this was opened, its plan is stale."""
        make_folder(self.store.folder)
        with self._locked():
            if self._records() != self._as_found:
                raise self._in_use()
            try:
                yield
            finally:
                self._as_found = self._records()

    def _ledger_lines(self) -> list[str]:
        if not self._ledger.is_file():
            return []
        return self._ledger.read_text(encoding="utf-8", errors="replace").splitlines()

    def seed_of_a_stopped_run(self) -> str | None:
        with suppress(UserError):
            return next(map(check_seed, self._ledger_lines()), None)
        return None

    def own_files(self) -> list[str]:
        return self._ledger_lines()[1:]

    def claim(self, seed: str, names: Sequence[str], earlier: Sequence[str], force: bool) -> None:
        """Note that these files are ours, as the `earlier` ones are, unless one is somebody's."""
        ours = {*self._ledger_lines()[1:], *earlier}
        foreign = [name for name in names if name not in ours and (self.path / name).exists()]
        if foreign and not force:
            raise UserError(
                f"{self.path / foreign[0]} is not this event's, so it is kept. "
                "Use another --out, or --force."
            )
        for stray in self.path.glob(".zhprint-*.part"):
            stray.unlink(missing_ok=True)
        update_file(self._ledger, "\n".join([seed, *sorted({*ours, *names})]).encode())

    def _update_unless_stamped(self, name: str, sources: Sequence[str], write: Writer) -> Path:
        """A large event has hundreds of files, and making each just to compare it is slow."""
        path, stamp = self.path / name, self.store.folder / f"{name}.stamp"
        if not (path.is_file() and stamp.is_file() and stamp.read_bytes() == _stamp(sources, path)):
            _update(path, write)
            update_file(stamp, _stamp(sources, path))
        return path

    def write_html(
        self, stem: str, title: str, packets: Sequence[Packet], pages: EventPages
    ) -> Path:
        sources = [title, *(handout.key for packet in packets for handout in packet.handouts)]
        return self._update_unless_stamped(
            f"{stem}.html", sources, lambda draft: pages.write_html(title, packets, draft)
        )

    def write_pdf(
        self,
        stem: str,
        title: str,
        packets: Sequence[Packet],
        pages: EventPages,
        complain: Callable[[list[str]], None],
    ) -> Path:
        sections = pages.sections(packets)
        sources = [title, *(f"{one} {self.store.index(one.key).digest}" for one in sections)]

        def write(draft: Path) -> None:
            complain(collate(self.store, title, sections, draft, whole_leaves=True).complaints)

        return self._update_unless_stamped(f"{stem}.pdf", sources, write)

    def write_manifest(self, data: bytes) -> Path:
        """With a copy, so that damage to either loses nothing."""
        _update_for_good(self.last_good, data)
        _update_for_good(self.manifest, data)
        self.departed.unlink(missing_ok=True)
        return self.manifest

    def remove(self, names: Sequence[str]) -> None:
        for name in names:
            path = self.path / Path(name).name
            try:
                (self.store.folder / f"{path.name}.stamp").unlink(missing_ok=True)
                path.unlink(missing_ok=True)
            except OSError as error:
                raise UserError(
                    f"{path} is for a table that is gone, but cannot be deleted: {error.strerror}. "
                    "If it is open in another program, close it and run this again."
                ) from None
        seed, *ours = self._ledger_lines()
        update_file(self._ledger, "\n".join([seed, *sorted({*ours} - {*names})]).encode())
