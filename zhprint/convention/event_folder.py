"""An event's folder: which files are the event's own, and bringing them up to date.

A file that is already right is never written again, so it may be open in another program.
"""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from zhprint.convention.event_pages import EventPages
from zhprint.convention.handouts import Packet
from zhprint.core.errors import UserError
from zhprint.files.writing import atomically, make_folder
from zhprint.render.pdf.collation import collate
from zhprint.render.pdf.store import PageStore

MANIFEST = "manifest.json"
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
        self._ledger = path / _HIDDEN / "ledger.txt"
        """The seed, then the files that are ours. It is written first, to outlive a killed run."""

    def _ledger_lines(self) -> list[str]:
        if not self._ledger.is_file():
            return []
        return self._ledger.read_text(encoding="utf-8", errors="replace").splitlines()

    def seed_of_a_stopped_run(self) -> str | None:
        lines = self._ledger_lines()
        return lines[0] if lines else None

    def claim(self, seed: str, names: Sequence[str], earlier: Sequence[str], force: bool) -> None:
        """Note that these files are ours, as the `earlier` ones are, unless one is somebody's."""
        ours = {*self._ledger_lines()[1:], *earlier}
        foreign = [name for name in names if name not in ours and (self.path / name).exists()]
        if foreign and not force:
            raise UserError(
                f"{self.path / foreign[0]} is not this event's, so it is kept. "
                "Use another --out, or --force."
            )
        make_folder(self.store.folder)
        for stray in self.path.glob(".zhprint-*.part"):
            stray.unlink()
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

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            path = self.path / Path(name).name
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise UserError(
                    f"{path} is for a table that is gone, but cannot be deleted: {error.strerror}. "
                    "If it is open in another program, close it and run this again."
                ) from None
