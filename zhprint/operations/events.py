"""A convention: from what its organiser asks for to a plan for its folder."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from zhprint.convention.event_file import read_event
from zhprint.convention.event_folder import EventFolder
from zhprint.convention.event_state import EventState
from zhprint.convention.model import MOST_SEATS, USUAL_SEATS, Event, Manifest, Seat, SignUp
from zhprint.convention.roster.reader import read_roster, roster_options
from zhprint.convention.roster.report import Reading
from zhprint.convention.seating import with_spares
from zhprint.core.errors import UserError, quoted, require_between
from zhprint.core.seeds import fresh_seed
from zhprint.core.tags import TAGS, Tag
from zhprint.files.writing import file_stem
from zhprint.operations.event_plan import EventPlan, some_of, to_reprint
from zhprint.operations.event_printing import print_event
from zhprint.operations.output import Output, Published
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.character.party import MOST_IN_A_PARTY

__all__ = ["EventOrder", "EventPlan", "plan_event", "print_event", "print_manifest"]


@dataclass(frozen=True)
class EventOrder:
    """What an organiser asks for. Whatever is left out is as the folder's last run had it."""

    seed: str | None = None
    roster: Path | None = None
    columns: Sequence[str] = ()
    """Each as `player=Who`."""
    encoding: str | None = None
    event_file: Path | None = None
    tables: int | None = None
    seats: int | None = None
    exclude: tuple[Tag, ...] = ()
    reprint_table: str | None = None
    reprint_seat: str | None = None


def _manifest(session: Session, path: Path) -> Manifest | None:
    if not path.exists():
        return None
    save = open_save(session, path)
    if not isinstance(save, Manifest):
        raise UserError(f"{path} is not an event's manifest. Choose another folder with --out.")
    return save


def _departed(session: Session, folder: EventFolder) -> Sequence[Seat]:
    with suppress(UserError):
        if manifest := _manifest(session, folder.departed):
            return manifest.seats
    return ()


def _roster(
    session: Session, order: EventOrder, event: Event, before: Manifest | None
) -> Reading | None:
    if not order.roster:
        if order.columns or order.encoding or (order.seats is not None and order.tables is None):
            raise UserError(
                "--column and --encoding need a roster, and --seats a roster or --tables."
            )
        return None
    asked = roster_options(order.columns, order.encoding, order.seats, order.tables)
    reading = read_roster(session.zweihander, order.roster, asked, event, before)
    if reading.problem:
        raise UserError(reading.problem)
    for line in reading.summary():
        session.note(line)
    for line in reading.cautions():
        session.warn(line)
    return reading


def _sign_ups(
    reading: Reading | None, order: EventOrder, event: Event, before: Manifest | None
) -> Sequence[SignUp]:
    if reading:
        return with_spares(reading.sign_ups, event.spares)
    if order.tables is not None:
        each = USUAL_SEATS if order.seats is None else order.seats
        require_between("--seats", each, 1, MOST_IN_A_PARTY)
        require_between("The number of seats", order.tables * each, 1, MOST_SEATS)
        empty = [SignUp(table=n + 1, player=None) for n in range(order.tables)] * each
        return with_spares(empty, event.spares)
    if before and before.seats:
        return [seat.sign_up for seat in before.seats]
    raise UserError("Give a roster, or say how many --tables and --seats.")


def _state(
    session: Session,
    folder: EventFolder,
    output: Output,
    seed: str,
    event: Event,
    sign_ups: Sequence[SignUp],
    before: Manifest | None,
    reading: Reading | None = None,
) -> EventState:
    departed, roster = _departed(session, folder), reading.record if reading else None
    return EventState(
        session.zweihander,
        folder.store,
        seed,
        event,
        output.style,
        sign_ups,
        before,
        departed,
        roster,
    )


@operation
def plan_event(session: Session, order: EventOrder, output: Output) -> EventPlan:
    """Seat everyone, and work out what must be printed. Nothing is written."""
    folder = EventFolder(output.folder)
    before = _manifest(session, folder.manifest)
    stored_seed = before.seed if before else folder.seed_of_a_stopped_run()
    seed = stored_seed or order.seed or fresh_seed()
    if order.seed is not None and order.seed != seed:
        if not output.force:
            raise UserError(
                f"{output.folder} holds an event with the seed {quoted(seed)}. "
                "Leave out --seed to update it, or add --force to start again."
            )
        seed = order.seed
        before = before and before.model_copy(update={"seats": (), "handouts": ()})
    event = before.event if before else Event()
    if order.event_file:
        event = read_event(session.zweihander, order.event_file)
        if before and (event.plot, event.shape) == (before.event.plot, None):
            event = event.model_copy(update={"classic": event.classic or before.event.classic})
    exclude = tuple(tag for tag in TAGS if tag in (*event.exclude, *order.exclude))
    event = event.model_copy(update={"exclude": exclude})
    reading = _roster(session, order, event, before)
    sign_ups = _sign_ups(reading, order, event, before)
    if before and before.seats and before.event.level != event.level:
        session.warn("The event's tier has changed, so every character is made again to match.")
        before = before.model_copy(update={"seats": ()})
    state = _state(session, folder, output, seed, event, sign_ups, before, reading)
    if gone := state.dropped_out:
        names = some_of(gone)
        session.warn(
            f"No longer on the roster: {names}. Put anyone back, and they keep their character."
        )
    table, seat = order.reprint_table, order.reprint_seat
    if table is None and seat is None:
        return EventPlan(folder, state)
    name = file_stem("reprint", f"{table or ''} {seat or ''}".lower())
    return EventPlan(folder, state, to_reprint(state, table, seat), name)


@operation
def print_manifest(session: Session, manifest: Manifest, output: Output) -> Published:
    """An event's save, printed into its own folder or a new one."""
    folder = EventFolder(output.folder)
    there = _manifest(session, folder.manifest)
    if there and there.seed != manifest.seed:
        raise UserError(f"{output.folder} holds another event. Choose another folder with --out.")
    # What counts as printed belongs to the folder, and not to the file that was opened.
    record = there or Manifest(kind=manifest.kind, seed=manifest.seed, seats=())
    manifest = manifest.model_copy(
        update={"handouts": record.handouts, "files": record.files, "runs": record.runs}
    )
    sign_ups = [seat.sign_up for seat in manifest.seats]
    state = _state(session, folder, output, manifest.seed, manifest.event, sign_ups, manifest)
    return print_event(session, EventPlan(folder, state), output)
