"""An event as it now stands: its seats, its packets, and what is new since the last run."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

from zhprint.convention.event_pages import EventPages
from zhprint.convention.handouts import Packet, PacketItem, packets
from zhprint.convention.model import (
    MOST_SEATS,
    Event,
    Manifest,
    RosterRecord,
    Seat,
    SignUp,
    table_title,
)
from zhprint.convention.seating import seat_everyone
from zhprint.files.writing import file_stem
from zhprint.render.document import Style
from zhprint.render.pdf.store import PageStore
from zhprint.zweihander.content.library import Content

KIND = "batch"


def _player(seat: Seat) -> tuple[str, str]:
    return seat.slot, (seat.player or "").casefold()


def _mark(packet: Packet, item: PacketItem) -> str:
    owner = f"{packet.title} {item.title if item.seat else ''} {item.handout.mark}"
    return hashlib.sha256(owner.encode()).hexdigest()[:12]


def _add(files: dict[str, Sequence[Packet]], stem: str, packet: Packet) -> None:
    """Two names may come to one stem, once their punctuation is gone."""
    if stem in files:
        stem = f"{stem}-{len(files)}"
    files[stem] = [packet]


def personal_files(packets: Sequence[Packet]) -> dict[str, Packet]:
    """The pages of each seat, each GM and the desk, by file name without its ending."""
    files: dict[str, Sequence[Packet]] = {}
    for packet in packets:
        for seat, items in groupby(packet.items, lambda item: item.seat):
            title = packet.title
            if seat:
                title += f", seat {seat.seat}"
            elif packet.seats:
                title += ", GM"
            _add(files, file_stem("accessible", title.lower()), Packet(title, list(items)))
    return {stem: packet for stem, (packet,) in files.items()}


class EventState:
    def __init__(
        self,
        content: Content,
        store: PageStore,
        seed: str,
        event: Event,
        style: Style,
        sign_ups: Sequence[SignUp],
        before: Manifest | None,
        departed: Sequence[Seat],
        roster: RosterRecord | None = None,
    ) -> None:
        """`before` is the last run's manifest, and `departed` those who had left by then."""
        self.seed, self.event, self.before = seed, event, before
        self.roster = roster or (before.roster if before else RosterRecord())
        self._seated_before = before.seats if before else ()
        self._known = [*self._seated_before, *departed] if self._seated_before else []
        self.seats = seat_everyone(content, seed, event, sign_ups, self._known)
        self.packets = packets(content, seed, event, style, self.seats, self.roster)
        self.pages = EventPages(store, self.packets)

    def _absent(self, seats: Sequence[Seat]) -> list[Seat]:
        present = {_player(seat) for seat in self.seats}
        return [seat for seat in seats if seat.player and _player(seat) not in present]

    @property
    def dropped_out(self) -> list[str]:
        """Since the last run."""
        return [str(seat.player) for seat in self._absent(self._seated_before)]

    @property
    def departed(self) -> Manifest:
        """Everyone who has ever left the roster, so that a mistake in it costs no character."""
        seats = self._absent(self._known)[:MOST_SEATS]
        return Manifest(kind=KIND, seed=self.seed, seats=tuple(seats))

    def only(self, wanted: Callable[[Packet, PacketItem], bool]) -> list[Packet]:
        thinned = (
            replace(packet, items=[item for item in packet.items if wanted(packet, item)])
            for packet in self.packets
        )
        return [packet for packet in thinned if packet.items]

    @cached_property
    def changed(self) -> list[Packet]:
        printed = set(self.before.handouts if self.before else ())
        return self.only(lambda packet, item: _mark(packet, item) not in printed)

    def sheets(self, packets: Sequence[Packet]) -> int:
        """Of paper, printed on both sides."""
        return sum(self.pages.page_count(item) for packet in packets for item in packet.items) // 2

    def table_titles(self) -> list[str]:
        return list(dict.fromkeys(table_title(*seat.where) for seat in self.seats))

    def documents(self) -> dict[str, Sequence[Packet]]:
        """By file name, without its ending."""
        files: dict[str, Sequence[Packet]] = {"event": self.packets, "muster": self.packets[:1]}
        for packet in self.packets[1:]:
            slot, table = packet.seats[0].where
            _add(files, file_stem("table", f"{slot} {table}".lower()), packet)
        if self.before and self.before.handouts and self.changed:
            files[f"changes-{self.before.runs}"] = self.changed
        return files

    def _seats_with_pages(self) -> tuple[Seat, ...]:
        spans: dict[int, tuple[int, int]] = {}
        last = 0
        for packet in self.packets:
            for item in packet.items:
                first = last + 1
                last += self.pages.page_count(item)
                if item.seat and self.pages.is_laid_out(item):
                    start, _ = spans.get(id(item.seat), (first, last))
                    spans[id(item.seat)] = start, last
        return tuple(seat.model_copy(update={"pages": spans.get(id(seat))}) for seat in self.seats)

    def dropped_files(self, names: Sequence[str]) -> list[str]:
        """Those of tables that are no more, given the names of a whole run's files."""
        stems = {Path(name).stem for name in names}
        earlier = self.before.files if self.before else ()
        return [n for n in earlier if n.startswith("table-") and Path(n).stem not in stems]

    def manifest(self, names: Sequence[str], printed: bool) -> Manifest:
        """After a run that wrote `names`. Unless it `printed` the whole event, changes stay new."""
        before = self.before or Manifest(kind=KIND, seed=self.seed, seats=())
        runs, marks, files = before.runs, before.handouts, {*before.files, *names}
        if printed:
            if before.handouts and self.changed:
                runs += 1
            marks = tuple(_mark(packet, item) for packet in self.packets for item in packet.items)
            files -= set(self.dropped_files(names))
        sheets = self.sheets(self.packets)
        return Manifest(
            kind=KIND,
            seed=self.seed,
            event=self.event,
            seats=self._seats_with_pages(),
            roster=self.roster,
            pages=2 * sheets,
            sheets=sheets,
            runs=runs,
            handouts=marks,
            files=tuple(sorted(files)),
        )
