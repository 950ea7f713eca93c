"""From a file to seats."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from zhprint.convention.manifest import Manifest, RosterOptions
from zhprint.convention.model import (
    MOST_SEATS,
    Event,
    Seat,
    Unseated,
    Where,
    natural_order,
    table_title,
)
from zhprint.convention.roster.clashes import overlaps
from zhprint.convention.roster.columns import mapped_columns
from zhprint.convention.roster.dealing import deal
from zhprint.convention.roster.entries import Entry, SheetReader
from zhprint.convention.roster.people import People, sort_out
from zhprint.convention.roster.places import placed
from zhprint.convention.roster.report import Reading, some_of
from zhprint.convention.roster.slots import in_order
from zhprint.convention.roster.tabs import roster_sheets
from zhprint.convention.roster.wishes import WishReader
from zhprint.core.errors import UserError, require_between
from zhprint.core.text import listed
from zhprint.zweihander.character.party import MOST_IN_A_PARTY
from zhprint.zweihander.content.library import Content

_MOST_MISTAKES_SHOWN = 100


def roster_options(
    columns: Sequence[str], encoding: str | None, seats: int | None, tables: int | None
) -> RosterOptions:
    """As they are typed."""
    if seats is not None:
        require_between("--seats", seats, 1, MOST_IN_A_PARTY)
    if tables is not None:
        require_between("--tables", tables, 1, MOST_SEATS)
    return RosterOptions(
        columns=mapped_columns(columns), encoding=encoding or "", seats=seats, tables=tables
    )


def _with_remembered(asked: RosterOptions, last: RosterOptions) -> RosterOptions:
    """--seats and --tables are replaced as a pair, or there would be no way to drop one."""
    dealing = asked if asked.seats or asked.tables else last
    columns = dict(last.columns)
    if asked.columns.keys() & {"player", "players"}:
        columns = {name: h for name, h in columns.items() if name not in ("player", "players")}
    return RosterOptions(
        columns=columns | asked.columns,
        encoding=asked.encoding or last.encoding,
        seats=dealing.seats,
        tables=dealing.tables,
    )


def _entries(
    path: Path, asked: RosterOptions, reading: Reading, mistakes: list[str]
) -> list[Entry]:
    entries = []
    for sheet in roster_sheets(path, asked, reading):
        for entry in SheetReader(sheet, reading, mistakes).entries():
            entries.append(entry)
            if len(entries) > MOST_SEATS:
                raise UserError(f"{path} has more than {MOST_SEATS:,} rows, which is the limit.")
    return entries


def _refuse(path: Path, mistakes: Sequence[str]) -> None:
    if mistakes := list(dict.fromkeys(mistakes)):
        lines = [f"{path} needs mending:", *mistakes[:_MOST_MISTAKES_SHOWN]]
        if len(mistakes) > _MOST_MISTAKES_SHOWN:
            lines.append(f"...and {len(mistakes) - _MOST_MISTAKES_SHOWN} more.")
        raise UserError("\n  ".join(lines))


def _check_tables(people: People, reading: Reading) -> None:
    """Warn of whatever the sheet asks for that is unlikely to be meant."""
    sizes = Counter(one.where for one in reading.sign_ups)
    booked: dict[tuple[str, str], list[tuple[str, Where]]] = {}
    for one in reading.sign_ups:
        if one.player:
            booked.setdefault((one.slot, one.player.casefold()), []).append((one.player, one.where))
    for where, gm in people.gms.items():
        if where in sizes:
            booked.setdefault((where[0], gm.casefold()), []).append((gm, where))
        else:
            reason = f"the GM of Table {where[1]}, which has no players"
            reading.left_out.append(Unseated(name=gm, slot=where[0], reason=reason))
    twice = [
        f"{seats[0][0]}: {'; '.join(table_title(*where) for _, where in seats)}"
        for seats in booked.values()
        if len(seats) > 1
    ]
    if twice:
        title = "These names come twice or more in one slot, and have a place each time:"
        reading.warnings.append("\n  ".join([title, *twice]))
    seats = reading.options.seats or MOST_IN_A_PARTY
    if full := [table_title(*where) for where, size in sizes.items() if size > seats]:
        reading.warnings.append(f"The roster itself seats more than {seats} at {some_of(full)}.")
    if people.gms and (unrun := [table_title(*w) for w in sizes if w not in people.gms]):
        reading.warnings.append(f"No GM is named for {some_of(unrun)}.")
    if reading.slots and (lost := [o.player for o in reading.sign_ups if o.player and not o.slot]):
        reading.warnings.append(
            f"No slot is given for {some_of(lost)}, who sit apart from every slot's tables."
        )


def _offer_seats(reading: Reading, marked: Sequence[Unseated], before: Sequence[Seat]) -> None:
    """Those whom the roster marks as waiting are the organiser's to seat, so say when they can be.
    With no --seats, a table has room for as many as it had."""
    had = Counter(seat.where for seat in before if seat.player)
    with_room: dict[str, list[str]] = {}
    for one in reading.tables:
        where = one.slot, one.table
        if one.open_seats or len(one.players) < (reading.options.seats or had[where]):
            for slot in {one.slot, ""}:
                with_room.setdefault(slot, []).append(table_title(*where))
    waiting: dict[str, list[str]] = {}
    for person in marked:
        waiting.setdefault(person.slot, []).append(person.name)
    for slot, names in waiting.items():
        if slot in with_room:
            reading.notes.append(
                f"There is room at {some_of(with_room[slot])}. To seat {names[0]}, who is first "
                "on the waiting list, change their row."
            )


def _read(
    content: Content,
    path: Path,
    asked: RosterOptions,
    event: Event,
    before: Manifest | None,
    reading: Reading,
) -> None:
    mistakes: list[str] = []
    earlier: Sequence[Seat] = before.seats if before else ()
    entries = placed(_entries(path, asked, reading, mistakes), earlier, reading)
    people = sort_out(entries, WishReader(content, event, mistakes), reading, mistakes)
    _refuse(path, mistakes)
    options, last = reading.options, before.roster.options if before else asked
    if (options.seats, options.tables) != (last.seats, last.tables):
        earlier = ()
    marked = list(reading.waiting)
    seated = deal(people, event.spares, earlier, reading)
    slots = in_order(list(dict.fromkeys(one.slot for one in [*people.sign_ups, *seated])))
    order = {slot: place for place, slot in enumerate(slots)}
    seated.sort(key=lambda one: (order[one.slot], natural_order(one.table)))
    reading.sign_ups = [o.model_copy(update={"gm": people.gms.get(o.where, "")}) for o in seated]
    _check_tables(people, reading)
    _offer_seats(reading, marked, earlier)
    reading.warnings += overlaps(reading.sign_ups, event.slot_length)
    if not any(one.player for one in seated):
        absent = listed(map(str, [*reading.waiting, *reading.left_out][:_MOST_MISTAKES_SHOWN]))
        why = f"nobody to seat. {absent}" if absent else "a header, but no players under it"
        raise UserError(f"{path} has {why}.")


def read_roster(
    content: Content, path: Path, asked: RosterOptions, event: Event, before: Manifest | None = None
) -> Reading:
    """Every row is checked, and the reading's `problem` lists all the mistakes together."""
    reading = Reading(_with_remembered(asked, before.roster.options) if before else asked)
    try:
        _read(content, path, asked, event, before, reading)
    except UserError as error:
        reading.problem = str(error)
    return reading
