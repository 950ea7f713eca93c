"""What one run of an event is to print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zhprint.convention.adventures import plot_of
from zhprint.convention.changes import Change
from zhprint.convention.event_folder import EventFolder
from zhprint.convention.event_state import EventState
from zhprint.convention.handouts import Packet
from zhprint.convention.model import Seat, TableId
from zhprint.convention.roster.words import table_id
from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.text import counted, listed

_MOST_NAMED = 10


@dataclass(frozen=True)
class Table:
    title: str
    slot: str
    table: TableId
    gm: str
    plot: str
    """Empty if the packet has no adventure."""
    seats: Sequence[Seat]


@dataclass(frozen=True)
class EventPlan:
    folder: EventFolder
    state: EventState
    reprint: Sequence[Packet] = ()
    reprint_name: str = ""

    @property
    def changes(self) -> Sequence[Change]:
        return self.state.changes

    @property
    def tables(self) -> list[Table]:
        """In the order in which they are printed."""
        state, found = self.state, []
        for packet in state.tables:
            first, plot = packet.seats[0], ""
            if "adventure" in state.event.packet:
                plot = plot_of(state.content, state.programme.stories[first.where])
            found.append(Table(packet.title, *first.where, first.gm, plot, packet.seats))
        return found

    @property
    def packets(self) -> Sequence[Packet]:
        return self.reprint or self.state.packets

    @property
    def to_lay_out(self) -> Sequence[Packet]:
        return self.reprint or [*self.state.packets, *self.state.slip]

    @property
    def documents(self) -> Mapping[str, Sequence[Packet]]:
        """By file name, without its ending."""
        return {self.reprint_name: self.reprint} if self.reprint else self.state.documents()

    @property
    def to_print(self) -> str:
        return paper_for(self.state, "To print", self.reprint or self.state.to_print)


def some_of(names: Sequence[str]) -> str:
    return listed([*names[:_MOST_NAMED], "others"] if len(names) > _MOST_NAMED else names)


def to_reprint(state: EventState, table: str | None, seat: str | None) -> list[Packet]:
    tables = state.tables
    if table is not None:
        tables = [
            packet
            for packet in tables
            if name_key(packet.title) == name_key(table)
            or str(packet.seats[0].table).casefold() == str(table_id(table)).casefold()
        ]
        if not tables:
            raise unknown("table", table, state.table_titles())
    titles = {packet.title for packet in tables}
    if seat is None:
        return state.only(lambda packet, item: packet.title in titles)
    seats = [one for packet in tables for one in packet.seats]
    found = [s for s in seats if name_key(seat) in (str(s.seat), name_key(s.player or ""))]
    if not found:
        raise unknown("seat", seat, (one.player or str(one.seat) for one in seats))
    if len({one.where for one in found}) > 1:
        raise UserError(f"Seat {quoted(seat)} is at more than one table. Add --table.")
    return state.only(lambda packet, item: any(item.seat is one for one in found))


def paper_for(state: EventState, what: str, packets: Sequence[Packet]) -> str:
    sheets = state.sheets(packets)
    exact = all(state.pages.is_laid_out(item) for packet in packets for item in packet.items)
    about = "" if exact else "about "
    return f"{what}: {about}{2 * sheets:,} pages, on {counted(sheets, 'sheet')} of paper"
