"""An event's folder: what is in it, what a run must change, and writing that."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from zhprint.convention.handouts import Packet, Placed, packets
from zhprint.convention.model import MOST_SEATS, Event, Manifest, Seat, SignUp, table_title
from zhprint.convention.press import Press
from zhprint.convention.seating import seat_everyone
from zhprint.core.errors import UserError
from zhprint.files.spreadsheet import csv_bytes
from zhprint.files.writing import atomically, file_stem, make_folder
from zhprint.render.document import Style
from zhprint.zweihander.content.library import Content

KIND = "batch"
MANIFEST = "manifest.json"
_STORE = ".zhprint-pages"
_DEPARTED = "departed.save"


def _ledger(folder: Path) -> list[str]:
    """The seed, then the files that are ours. It is written first, so it outlives a killed run."""
    path = folder / _STORE / "ledger.txt"
    return path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []


def stored_seed(folder: Path, before: Manifest | None) -> str | None:
    return before.seed if before else next(iter(_ledger(folder)), None)


def departed_path(folder: Path) -> Path:
    """Whoever has left the roster, so that a mistake in it costs nobody their character."""
    return folder / _STORE / _DEPARTED


def _player(seat: Seat) -> tuple[str, str]:
    return seat.slot, (seat.player or "").casefold()


def _mark(packet: Packet, placed: Placed) -> str:
    owner = f"{packet.title} {placed.title if placed.seat else ''} {placed.handout.mark}"
    return hashlib.sha256(owner.encode()).hexdigest()[:12]


class EventFolder:
    def __init__(
        self,
        content: Content,
        folder: Path,
        seed: str,
        event: Event,
        style: Style,
        sign_ups: Sequence[SignUp],
        before: Manifest | None,
        departed: Sequence[Seat],
        worker_count: int,
    ) -> None:
        self.content, self.folder, self.seed, self.event, self.before = (
            content,
            folder,
            seed,
            event,
            before,
        )
        earlier = [*before.seats, *departed] if before and before.seats else []
        self.seats = seat_everyone(content, seed, event, sign_ups, earlier)
        present = {_player(seat) for seat in self.seats}
        self._away = [seat for seat in earlier if seat.player and _player(seat) not in present]
        self.dropped_out = [
            s.player
            for s in (before.seats if before else ())
            if s.player and _player(s) not in present
        ]
        self.packets = packets(content, seed, event, style, self.seats)
        self.press = Press(folder / _STORE, worker_count)
        self.handouts = [placed.handout for packet in self.packets for placed in packet.placed]

    def only(self, wanted: Callable[[Packet, Placed], bool]) -> list[Packet]:
        parts = (
            replace(packet, placed=[p for p in packet.placed if wanted(packet, p)])
            for packet in self.packets
        )
        return [packet for packet in parts if packet.placed]

    @property
    def changed(self) -> list[Packet]:
        printed = set(self.before.handouts if self.before else ())
        return self.only(lambda packet, placed: _mark(packet, placed) not in printed)

    def sheets(self, packets: Sequence[Packet]) -> int:
        """Of paper, printed on both sides."""
        return sum(
            -(-self.press.pages(placed.handout) // 2)
            for packet in packets
            for placed in packet.placed
        )

    def _paged_seats(self) -> Iterator[Seat]:
        spans: dict[int, tuple[int, int]] = {}
        count = 0
        for placed in (placed for packet in self.packets for placed in packet.placed):
            pages = self.press.pages(placed.handout)
            if placed.seat and placed.handout.key in self.press.stock:
                spans[id(placed.seat)] = (
                    spans.get(id(placed.seat), (count + 1,))[0],
                    count + pages + pages % 2,
                )
            count += pages + pages % 2
        return (seat.model_copy(update={"pages": spans.get(id(seat))}) for seat in self.seats)

    def documents(self) -> dict[str, Sequence[Packet]]:
        """By file name, without its ending."""
        named: dict[str, Sequence[Packet]] = {"event": self.packets, "muster": self.packets[:1]}
        for packet in self.packets[1:]:
            slot, table = packet.seats[0].where
            stem = file_stem("table", f"{slot} {table}".lower())
            named[f"{stem}-{len(named)}" if stem in named else stem] = [packet]
        if self.before and self.before.handouts and self.changed:
            named[f"changes-{self.before.runs}"] = self.changed
        return named

    def for_each_person(self, packets: Sequence[Packet]) -> dict[Path, Packet]:
        """The pages of each seat, each GM and the desk, by the file that they go in."""
        files: dict[Path, Packet] = {}
        for packet in packets:
            for seat, placed in groupby(packet.placed, lambda one: one.seat):
                whose = f", seat {seat.seat}" if seat else ", GM" * bool(packet.seats)
                stem = file_stem("accessible", (packet.title + whose).lower())
                stem += f"-{len(files)}" * (self.folder / f"{stem}.pdf" in files)
                files[self.folder / f"{stem}.pdf"] = Packet(packet.title + whose, list(placed))
        return files

    def claim(self, names: Sequence[str], force: bool) -> None:
        """Note that these files are ours, unless one is already somebody else's."""
        ours = {*_ledger(self.folder)[1:], *(self.before.files if self.before else ())}
        foreign = [name for name in names if name not in ours and (self.folder / name).exists()]
        if foreign and not force:
            raise UserError(
                f"{self.folder / foreign[0]} is not this event's, so it is kept. "
                "Use another --out, or --force."
            )
        make_folder(self.press.folder)
        for stray in self.folder.glob(".zhprint-*.part"):
            stray.unlink()
        with atomically(self.press.folder / "ledger.txt") as draft:
            draft.write_text("\n".join([self.seed, *sorted({*ours, *names})]), encoding="utf-8")

    def write(self, stem: str, packets: Sequence[Packet], endings: Sequence[str]) -> list[Path]:
        """A file is left alone when it already holds just these handouts."""
        title = self.event.title if len(packets) > 1 else f"{self.event.title}: {packets[0].title}"
        keys = [
            title,
            *(placed.title + placed.handout.key for packet in packets for placed in packet.placed),
        ]
        state = hashlib.sha256("".join(keys).encode()).hexdigest()
        paths = [self.folder / f"{stem}.{ending}" for ending in endings]
        for path in paths:
            stamp = self.press.folder / f"{path.name}.stamp"
            if not (
                path.is_file()
                and stamp.is_file()
                and stamp.read_bytes() == f"{state} {path.stat().st_size}".encode()
            ):
                (self.press.write_pdf if path.suffix == ".pdf" else self.press.write_html)(
                    path, title, packets
                )
                with atomically(stamp) as draft:
                    draft.write_bytes(f"{state} {path.stat().st_size}".encode())
        return paths

    def close(
        self, names: Sequence[str], printed: bool, encoded: Callable[[Manifest], bytes]
    ) -> list[Path]:
        """Write the seat list and, last of all, the manifest. Then clear what is out of date."""
        before, seats = self.before, list(self._paged_seats())
        marks = tuple(_mark(packet, placed) for packet in self.packets for placed in packet.placed)
        old = before.files if before else ()
        stems = {Path(name).stem for name in names}
        gone = [
            name
            for name in old
            if name.startswith("table-") and Path(name).stem not in stems and printed
        ]
        manifest = Manifest(
            kind=KIND,
            seed=self.seed,
            event=self.event,
            seats=tuple(seats),
            pages=2 * self.sheets(self.packets),
            sheets=self.sheets(self.packets),
            runs=before.runs + bool(printed and before.handouts and self.changed) if before else 1,
            handouts=marks if printed else before.handouts if before else (),
            files=tuple(sorted({*old, *names} - {*gone})),
        )
        header = (
            "Slot,Table,GM,Seat,Player,Pronouns,Character,Ancestry,Profession,"
            "Large print,First page,Last page"
        )
        rows = (
            (
                s.slot,
                s.table,
                s.gm,
                s.seat,
                s.player,
                s.pronouns,
                s.character.name,
                s.character.ancestry,
                s.character.profession,
                "yes" * s.large_print,
                *(s.pages or ("", "")),
            )
            for s in seats
        )
        away = Manifest(kind=KIND, seed=self.seed, seats=tuple(self._away[:MOST_SEATS]))
        with atomically(self.press.folder / _DEPARTED) as draft:
            draft.write_bytes(encoded(away))
        paths = [self.folder / "seats.csv", self.folder / MANIFEST]
        for path, data in zip(
            paths, (csv_bytes([header.split(","), *rows]), encoded(manifest)), strict=True
        ):
            with atomically(path) as draft:
                draft.write_bytes(data)
        for name in gone:
            (self.folder / Path(name).name).unlink(missing_ok=True)
        self.press.tidy(self.handouts)
        return paths

    def table_titles(self) -> list[str]:
        return list(dict.fromkeys(table_title(*seat.where) for seat in self.seats))
