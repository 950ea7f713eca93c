"""How a roster was read, as data and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from zhprint.convention.manifest import RosterOptions, RosterRecord
from zhprint.convention.model import SignUp, TableId, Unseated, Where
from zhprint.convention.roster.words import cited
from zhprint.core.text import counted, listed

_MOST_LISTED = 12


@dataclass(frozen=True)
class Heading:
    text: str
    samples: Sequence[str]
    field: str = ""
    """What it was taken for, if anything."""


@dataclass(frozen=True)
class TabReading:
    name: str
    """Empty for a text file."""
    headings: Sequence[Heading] = ()
    skipped: str = ""
    """Why it was not read."""


@dataclass(frozen=True)
class SeatedTable:
    slot: str
    table: TableId
    gm: str
    players: Sequence[str]
    open_seats: int


@dataclass
class Reading:
    options: RosterOptions
    tabs: list[TabReading] = field(default_factory=list)
    sign_ups: list[SignUp] = field(default_factory=list)
    """In the order of their slots and tables."""
    waiting: list[Unseated] = field(default_factory=list)
    left_out: list[Unseated] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    problem: str = ""
    """Why nobody could be seated. `tabs` still holds whatever headings were found."""

    @property
    def headings(self) -> list[Heading]:
        """Each once: those of the tabs that were read, or of every tab if none was."""
        found: dict[str, Heading] = {}
        for tab in [tab for tab in self.tabs if not tab.skipped] or self.tabs:
            for heading in tab.headings:
                found.setdefault(heading.text, heading)
        return list(found.values())

    @property
    def columns(self) -> dict[str, list[str]]:
        """The headings that were taken for each field."""
        columns: dict[str, list[str]] = {}
        for heading in self.headings:
            if heading.field:
                columns.setdefault(heading.field, []).append(heading.text)
        return columns

    @property
    def slots(self) -> list[str]:
        return list(dict.fromkeys(one.slot for one in self.sign_ups if one.slot))

    @property
    def tables(self) -> list[SeatedTable]:
        tables: dict[Where, list[SignUp]] = {}
        for one in self.sign_ups:
            tables.setdefault(one.where, []).append(one)
        seated = []
        for (slot, table), seats in tables.items():
            players = [one.player for one in seats if one.player]
            seated.append(SeatedTable(slot, table, seats[0].gm, players, len(seats) - len(players)))
        return seated

    @property
    def record(self) -> RosterRecord:
        return RosterRecord(
            options=self.options, waiting=tuple(self.waiting), left_out=tuple(self.left_out)
        )

    def summary(self) -> list[str]:
        """What a run begins by saying."""
        lines, tables = [], self.tables
        if read := [cited(tab.name) for tab in self.tabs if tab.name and not tab.skipped]:
            lines.append(f"Tabs read: {listed(read)}.")
        if skipped := [f"{cited(tab.name)} ({tab.skipped})" for tab in self.tabs if tab.skipped]:
            lines.append(f"Tabs skipped: {listed(skipped)}.")
        taken = (
            f"{name.replace('_', ' ')} from {some_of([*map(cited, headings)])}"
            for name, headings in self.columns.items()
        )
        lines.append(f"Columns: {'; '.join(taken)}.")
        if unused := [cited(heading.text) for heading in self.headings if not heading.field]:
            lines.append(f"Columns not used: {listed(unused)}. To use one, see --column.")
        if self.slots:
            lines.append(f"Slots: {some_of([*map(cited, self.slots)])}.")
        seats = [counted(sum(len(table.players) for table in tables), "player")]
        if open_seats := sum(table.open_seats for table in tables):
            seats.append(counted(open_seats, "open seat"))
        gms = len({table.gm for table in tables if table.gm})
        with_gms = f", with {counted(gms, 'GM')}" if gms else ""
        lines.append(f"Seated: {listed(seats)} at {counted(len(tables), 'table')}{with_gms}.")
        return lines + self.notes

    def cautions(self) -> list[str]:
        """The warnings, and everyone who has no seat."""
        lines = list(self.warnings)
        for title, people in (("On the waiting list", self.waiting), ("Left out", self.left_out)):
            if people:
                lines.append("\n  ".join([f"{title}:", *map(str, people)]))
        return lines


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"{more:,} more"] if more > 1 else names)
