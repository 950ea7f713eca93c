"""A convention: from what its organiser asks for to a plan for its folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zhprint.convention.event_file import read_event
from zhprint.convention.event_folder import EventFolder
from zhprint.convention.event_state import EventState
from zhprint.convention.manifest import Manifest, PrintStyle
from zhprint.convention.model import MOST_SEATS, USUAL_SEATS, Event, SignUp
from zhprint.convention.roster.clashes import overlaps
from zhprint.convention.roster.reader import read_roster, roster_options
from zhprint.convention.roster.report import Reading
from zhprint.convention.seating import with_spares, without_spares
from zhprint.convention.settings import carried_on, last_style
from zhprint.core.errors import UserError, quoted, require_between
from zhprint.core.seeds import fresh_seed
from zhprint.core.tags import Tag, tags_in_order
from zhprint.files.writing import file_stem
from zhprint.operations.event_news import tell_news
from zhprint.operations.event_plan import EventPlan, Table, to_reprint
from zhprint.operations.event_printing import PrintedEvent, print_event
from zhprint.operations.event_record import DamagedManifestError, last_run
from zhprint.operations.output import Output
from zhprint.operations.session import Session, operation
from zhprint.render.document import Style
from zhprint.zweihander.character.party import MOST_IN_A_PARTY

__all__ = [
    "DamagedManifestError",
    "EventOrder",
    "EventPlan",
    "PrintedEvent",
    "Table",
    "plan_event",
    "print_event",
    "print_manifest",
]

MOST_TAGGED_SEATS = 1000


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
    paper: str | None = None
    """The output's own paper is used only for a new event."""
    ink_saver: bool | None = None
    large_print: bool | None = None
    """False turns either off. True, here or in the output's style, turns it on."""
    forget_exclusions: bool = False
    """Drop those that earlier orders gave. The event file's stay."""
    restore: bool = False
    """If the manifest is damaged, carry on from the last good one."""


def _roster(
    session: Session, order: EventOrder, event: Event, before: Manifest | None
) -> Reading | None:
    if not order.roster:
        if order.columns or order.encoding:
            session.warn("With no roster, its columns and its code page do not matter.")
        if order.seats is not None and order.tables is None:
            session.warn("With no roster, --seats needs --tables.")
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
        if event.spares != before.event.spares:
            return with_spares(without_spares(before.seats, before.event.spares), event.spares)
        return [seat.sign_up for seat in before.seats]
    raise UserError("Give a roster, or say how many --tables and --seats.")


def _style(session: Session, order: EventOrder, output: Output, before: Manifest | None) -> Style:
    asked = output.style
    last = (last_style(session.zweihander, before) if before else None) or PrintStyle.of(asked)
    ink_saver, large_print = order.ink_saver, order.large_print
    return PrintStyle(
        paper=order.paper or last.paper,
        ink_saver=asked.ink_saver or last.ink_saver if ink_saver is None else ink_saver,
        large_print=asked.large_print or last.large_print if large_print is None else large_print,
    ).style


def _event(
    session: Session, order: EventOrder, before: Manifest | None
) -> tuple[Event, tuple[Tag, ...]]:
    """With those of its exclusions that its file does not hold."""
    event, by_option = (before.event, before.excluded_by_option) if before else (Event(), ())
    in_file = [tag for tag in event.exclude if tag not in by_option]
    if order.event_file:
        event = carried_on(read_event(session.zweihander, order.event_file), event)
        in_file = list(event.exclude)
    asked = tags_in_order(order.exclude, () if order.forget_exclusions else by_option)
    by_option = tuple(tag for tag in asked if tag not in in_file)
    return event.model_copy(update={"exclude": tags_in_order(in_file, asked)}), by_option


def _check_tagging(output: Output, seats: int) -> None:
    if output.accessible and "pdf" in output.formats and seats > MOST_TAGGED_SEATS:
        raise UserError(
            f"--accessible makes a PDF for each seat, so its limit is {MOST_TAGGED_SEATS:,} seats, "
            f"and this event has {seats:,}. Add --table or --seat, for those who need one."
        )


@operation
def plan_event(session: Session, order: EventOrder, output: Output) -> EventPlan:
    """Seat everyone, and work out what must be printed. Nothing is written."""
    folder = EventFolder(output.folder)
    folder.check_free()
    before = last_run(session, folder, order.restore)
    stored_seed = before.seed if before else folder.seed_of_a_stopped_run()
    seed = stored_seed or order.seed or fresh_seed()
    if order.seed is not None and order.seed != seed:
        if not output.force:
            raise UserError(
                f"{output.folder} holds an event with the seed {quoted(seed)}. "
                "Leave out --seed to update it, or add --force to start again."
            )
        seed = order.seed
        afresh = dict.fromkeys(("seats", "departed", "adventures", "handouts", "errands"), ())
        before = before and before.model_copy(update=afresh)
    event, by_option = _event(session, order, before)
    style = _style(session, order, output, before)
    reading = _roster(session, order, event, before)
    sign_ups = _sign_ups(reading, order, event, before)
    if not reading and before and event.slot_length != before.event.slot_length:
        for line in overlaps(sign_ups, event.slot_length):
            session.warn(line)
    table, seat = order.reprint_table, order.reprint_seat
    _check_tagging(output, len(sign_ups) if (table, seat) == (None, None) else 1)
    roster = reading.record if reading else None
    state = EventState(
        session.zweihander, folder.store, seed, event, style, sign_ups, before, by_option, roster
    )
    tell_news(session, state)
    if table is None and seat is None:
        return EventPlan(folder, state)
    name = file_stem("reprint", f"{table or ''} {seat or ''}".lower())
    return EventPlan(folder, state, to_reprint(state, table, seat), name)


@operation
def print_manifest(
    session: Session, manifest: Manifest, output: Output, paper: str | None = None
) -> PrintedEvent:
    """An event's save, printed into its own folder or a new one. It keeps its own paper, unless
    `paper` or the output names one other than the usual."""
    _check_tagging(output, len(manifest.seats))
    folder = EventFolder(output.folder)
    folder.check_free()
    there = last_run(session, folder)
    if there and there.seed != manifest.seed:
        raise UserError(f"{output.folder} holds another event. Choose another folder with --out.")
    # What counts as printed belongs to the folder, and not to the file that was opened.
    record = there or Manifest(kind=manifest.kind, seed=manifest.seed, seats=())
    update = {key: getattr(record, key) for key in ("handouts", "files", "runs", "errands")}
    held = {(seat.who, seat.character.name) for seat in (*manifest.seats, *manifest.departed)}
    # An older save must not lose those who have come since.
    playing = {(seat.slot, seat.who) for seat in manifest.seats}
    since = (
        seat
        for seat in (*record.seats, *record.departed)
        if (seat.slot, seat.who) not in playing and (seat.who, seat.character.name) not in held
    )
    manifest = manifest.model_copy(update=update | {"departed": (*manifest.departed, *since)})
    if output.style.paper != Style().paper:
        paper = paper or output.style.paper
    style = _style(session, EventOrder(paper=paper), output, manifest)
    sign_ups = [seat.sign_up for seat in manifest.seats]
    seed, event, by_option = manifest.seed, manifest.event, manifest.excluded_by_option
    state = EventState(
        session.zweihander, folder.store, seed, event, style, sign_ups, manifest, by_option
    )
    return print_event(session, EventPlan(folder, state), output)
