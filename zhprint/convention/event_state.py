"""An event as it now stands: its seats, its packets, and what is new since the last run."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

from zhprint.convention.adventures import excluding
from zhprint.convention.casting import Casting, with_one_wish_each
from zhprint.convention.changes import changed_settings
from zhprint.convention.event_pages import EventPages, rendered
from zhprint.convention.handouts import Handout, Packet, PacketItem
from zhprint.convention.manifest import Errand, Manifest, PrintStyle, RosterRecord
from zhprint.convention.model import Event, Seat, SignUp, table_title
from zhprint.convention.packets import WALL, packets
from zhprint.convention.programme import Programme
from zhprint.convention.recognition import Recognition
from zhprint.convention.slip import SLIP, slip_facts, still_due, to_take_out
from zhprint.core.tags import Tag
from zhprint.files.writing import file_stem
from zhprint.render.document import Style
from zhprint.render.pdf.store import PageStore
from zhprint.zweihander.content.library import Content

KIND = "batch"


def mark_of(packet_title: str, item: PacketItem) -> str:
    owner = f"{packet_title} {item.title if item.seat else ''} {item.handout.mark}"
    return hashlib.sha256(owner.encode()).hexdigest()[:12]


def _put_by(seat: Seat) -> Seat:
    character = seat.character.model_copy(update={"id": seat.seat})
    return seat.model_copy(update={"pages": None, "character": character})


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
        excluded_by_option: tuple[Tag, ...] = (),
        roster: RosterRecord | None = None,
    ) -> None:
        """`before` is the last run's manifest."""
        self.seed, self.event, self.style, self.before = seed, event, style, before
        self.content, self._excluded_by_option = content, excluded_by_option
        last = before or Manifest(kind=KIND, seed=seed, event=event, seats=())
        self.roster = roster or last.roster
        self.torn: list[str] = []
        """Those who wish for different characters in linked adventures."""
        if event.linked_adventures:
            sign_ups, self.torn = with_one_wish_each(sign_ups)
        # After a change of tier, a drop-out's old character would not fit.
        fits = event.level == last.event.level and event.shared_party == last.event.shared_party
        found = Recognition(sign_ups, last.seats, last.departed if fits else ())
        seated = {(seat.who, seat.character.name) for seat in last.seats}
        casting = Casting(content, seed, event, sign_ups, found.known, last.event, seated)
        self.seats, self._departed = casting.seats, found.absent if fits else []
        self._former_titles = {
            table_title(*now): table_title(*was) for was, now in found.tables.items()
        }
        self.programme = Programme(content, seed, event, self.seats, before, found.tables)
        self.packets = packets(
            content, seed, event, style, self.seats, self.programme.stories, self.roster
        )
        self.changes = [
            *changed_settings(last.event, event),
            *changed_settings(last.style or PrintStyle.of(style), PrintStyle.of(style)),
            *found.changes,
            *casting.changes,
            *self.programme.changes,
        ]
        self._errands: tuple[Errand, ...] = ()
        if last.handouts:
            news = (Errand(text=change.text) for change in self.changes)
            self._errands = (
                *still_due(last.errands, self.seats),
                *news,
                *to_take_out(last.seats, self.seats, found.tables),
            )
        self.pages = EventPages(store, [*self.packets, *self.slip])

    @property
    def tables(self) -> list[Packet]:
        return [packet for packet in self.packets if packet.seats]

    def only(self, wanted: Callable[[Packet, PacketItem], bool]) -> list[Packet]:
        thinned = (
            replace(packet, items=[item for item in packet.items if wanted(packet, item)])
            for packet in self.packets
        )
        return [packet for packet in thinned if packet.items]

    def _under_last_exclusions(self) -> dict[int, PacketItem]:
        """By the id of each item, if they have changed. An adventure is too slow to make twice."""
        if not self.before or (exclude := self.before.event.exclude) == self.event.exclude:
            return {}
        event = self.event.model_copy(update={"exclude": exclude})
        stories = {at: excluding(story, exclude) for at, story in self.programme.stories.items()}
        old = packets(self.content, self.seed, event, self.style, self.seats, stories, self.roster)
        return {
            id(item): twin
            for packet, twins in zip(self.packets, old, strict=True)
            for item, twin in zip(packet.items, twins.items, strict=True)
            if item.handout.kind != "adventure"
        }

    @cached_property
    def changed(self) -> list[Packet]:
        printed = set(self.before.handouts if self.before else ())
        twins, alike = self._under_last_exclusions(), dict[str, bool]()

        def is_printed(packet: Packet, item: PacketItem) -> bool:
            titles = {packet.title, self._former_titles.get(packet.title, packet.title)}
            return not printed.isdisjoint(mark_of(title, item) for title in titles)

        def is_new(packet: Packet, item: PacketItem) -> bool:
            if is_printed(packet, item):
                return False
            if not (twin := twins.get(id(item))) or not is_printed(packet, twin):
                return True
            # Most pages read the same whatever is left out.
            if item.handout.mark not in alike:
                alike[item.handout.mark] = rendered(item.handout) == rendered(twin.handout)
            return not alike[item.handout.mark]

        return self.only(is_new)

    @cached_property
    def slip(self) -> list[Packet]:
        """It goes on top of the changes. There is none on a first run."""
        if not (self.before and self.before.handouts and self.changed):
            return []
        facts = slip_facts(self._errands, self.changed, self.packets)
        facts |= {"title": self.event.title, "number": self.before.runs}
        handout = Handout(self.content, "slip", facts, self.style, self.seed)
        return [Packet(SLIP, [PacketItem(SLIP, handout)])]

    @property
    def to_print(self) -> list[Packet]:
        return [*self.slip, *self.changed]

    @property
    def new_pages(self) -> str | None:
        """The name of the file that holds only what is new, without its ending."""
        if not self.changed:
            return None
        return f"changes-{self.before.runs}" if self.before and self.before.handouts else "event"

    def sheets(self, packets: Sequence[Packet]) -> int:
        """Of paper, printed on both sides."""
        return sum(self.pages.page_count(item) for packet in packets for item in packet.items) // 2

    def table_titles(self) -> list[str]:
        return list(dict.fromkeys(table_title(*seat.where) for seat in self.seats))

    def documents(self) -> dict[str, Sequence[Packet]]:
        """By file name, without its ending."""
        files: dict[str, Sequence[Packet]] = {"event": self.packets, "muster": self.packets[:1]}
        if wall := [one for one in self.packets if one.title == WALL and not one.seats]:
            files["timetable"] = wall
        for packet in self.tables:
            slot, table = packet.seats[0].where
            _add(files, file_stem("table", f"{slot} {table}".lower()), packet)
        if self.new_pages:
            files.setdefault(self.new_pages, self.to_print)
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

    def dropped_files(self, ours: Iterable[str]) -> list[str]:
        """Those of our files that the whole event has no use for: a table's that is gone, or the
        changes of a run that was stopped."""
        stems = {*self.documents(), *personal_files(self.packets)}
        recorded = self.before.files if self.before else ()

        def is_dropped(name: str) -> bool:
            if name.startswith("changes-"):
                return name not in recorded
            return name.startswith(("table-", "timetable.", "accessible-"))

        return [name for name in ours if Path(name).stem not in stems and is_dropped(name)]

    def manifest(self, names: Sequence[str], printed: bool) -> Manifest:
        """After a run that wrote `names`. Unless it `printed` the whole event, changes stay new."""
        before = self.before or Manifest(kind=KIND, seed=self.seed, seats=())
        runs, marks, files = before.runs, before.handouts, {*before.files, *names}
        if printed:
            if before.handouts and self.changed:
                runs += 1
            marks = tuple(mark_of(one.title, item) for one in self.packets for item in one.items)
            files -= set(self.dropped_files(files))
        sheets = self.sheets(self.packets)
        return Manifest(
            kind=KIND,
            seed=self.seed,
            event=self.event,
            style=PrintStyle.of(self.style),
            excluded_by_option=self._excluded_by_option,
            adventures=self.programme.bookings,
            seats=self._seats_with_pages(),
            roster=self.roster,
            departed=tuple(map(_put_by, self._departed)),
            pages=2 * sheets,
            sheets=sheets,
            runs=runs,
            handouts=marks,
            files=tuple(sorted(files)),
            errands=() if printed else self._errands,
        )
