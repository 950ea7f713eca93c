"""A convention: planning what its folder needs, and printing that."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from zhprint.convention.event_file import read_event
from zhprint.convention.event_folder import MANIFEST, EventFolder, departed_path, stored_seed
from zhprint.convention.handouts import Packet
from zhprint.convention.model import MOST_SEATS, Event, Manifest, Seat, SignUp
from zhprint.convention.roster import mapped_columns, read_roster, table_id
from zhprint.convention.seating import with_spares
from zhprint.core.catalog import name_key
from zhprint.core.errors import MachineError, UserError, quoted, require_between, unknown
from zhprint.core.seeds import fresh_seed
from zhprint.core.tags import TAGS, Tag
from zhprint.core.text import counted, listed
from zhprint.files.writing import file_stem
from zhprint.operations.output import Output, Published
from zhprint.operations.saves import encoded, open_save
from zhprint.operations.session import Session, operation
from zhprint.render.pdf.pango import load_weasyprint
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options

_USUAL_SEATS = 5
_MOST_NAMED = 10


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


@dataclass(frozen=True)
class EventPlan:
    folder: EventFolder
    reprint: Sequence[Packet] = ()
    reprint_name: str = ""

    @property
    def packets(self) -> Sequence[Packet]:
        return self.reprint or self.folder.packets

    @property
    def to_print(self) -> str:
        return _paper(self.folder, "To print", self.reprint or self.folder.changed)


def _manifest(session: Session, path: Path) -> Manifest | None:
    if not path.exists():
        return None
    save = open_save(session, path)
    if not isinstance(save, Manifest):
        raise UserError(f"{path} is not an event's manifest. Choose another folder with --out.")
    return save


def _departed(session: Session, folder: Path) -> Sequence[Seat]:
    with suppress(UserError):
        if manifest := _manifest(session, departed_path(folder)):
            return manifest.seats
    return ()


def _sign_ups(
    session: Session, order: EventOrder, event: Event, before: Manifest | None
) -> Sequence[SignUp]:
    if order.roster:
        columns, options = mapped_columns(order.columns), Options(exclude=event.exclude)
        read = read_roster(
            session.zweihander, order.roster, columns, options, session.note, order.encoding
        )
        return with_spares(read, event.spares)
    if order.tables is not None:
        each = _USUAL_SEATS if order.seats is None else order.seats
        require_between("--seats", each, 1, MOST_IN_A_PARTY)
        require_between("The number of seats", order.tables * each, 1, MOST_SEATS)
        empty = [SignUp(table=n + 1, player=None) for n in range(order.tables)] * each
        return with_spares(empty, event.spares)
    if before and before.seats:
        return [seat.sign_up for seat in before.seats]
    raise UserError("Give a roster, or say how many --tables and --seats.")


def _to_reprint(folder: EventFolder, table: str | None, seat: str | None) -> list[Packet]:
    tables = folder.packets[1:]
    if table is not None:
        tables = [
            packet
            for packet in tables
            if name_key(packet.title) == name_key(table) or packet.seats[0].table == table_id(table)
        ]
        if not tables:
            raise unknown("table", table, folder.table_titles())
    titles = {packet.title for packet in tables}
    if seat is None:
        return folder.only(lambda packet, placed: packet.title in titles)
    seats = [one for packet in tables for one in packet.seats]
    found = [s for s in seats if name_key(seat) in (str(s.seat), name_key(s.player or ""))]
    if not found:
        raise unknown("seat", seat, (one.player or str(one.seat) for one in seats))
    if len({one.where for one in found}) > 1:
        raise UserError(f"Seat {quoted(seat)} is at more than one table. Add --table.")
    return folder.only(lambda packet, placed: any(placed.seat is one for one in found))


def _paper(folder: EventFolder, what: str, packets: Sequence[Packet]) -> str:
    sheets = folder.sheets(packets)
    exact = all(
        placed.handout.key in folder.press.stock for packet in packets for placed in packet.placed
    )
    about = "" if exact else "about "
    return f"{what}: {about}{2 * sheets:,} pages, on {counted(sheets, 'sheet')} of paper"


def _event_folder(
    session: Session,
    output: Output,
    seed: str,
    event: Event,
    sign_ups: Sequence[SignUp],
    before: Manifest | None,
) -> EventFolder:
    departed = _departed(session, output.folder)
    return EventFolder(
        session.zweihander,
        output.folder,
        seed,
        event,
        output.style,
        sign_ups,
        before,
        departed,
        session.workers,
    )


@operation
def plan_event(session: Session, order: EventOrder, output: Output) -> EventPlan:
    """Seat everyone, and work out what must be printed. Nothing is written."""
    if order.roster and (order.tables, order.seats) != (None, None):
        raise UserError(
            "--tables and --seats are for an event with no roster. Give one or the other."
        )
    before = _manifest(session, output.folder / MANIFEST)
    seed = stored_seed(output.folder, before) or order.seed or fresh_seed()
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
    exclude = tuple(tag for tag in TAGS if tag in (*event.exclude, *order.exclude))
    event = event.model_copy(update={"exclude": exclude})
    sign_ups = _sign_ups(session, order, event, before)
    folder = _event_folder(session, output, seed, event, sign_ups, before)
    if gone := folder.dropped_out:
        names = listed([*gone[:_MOST_NAMED], "others"] if len(gone) > _MOST_NAMED else gone)
        session.warn(
            f"No longer on the roster: {names}. Put anyone back, and they keep their character."
        )
    table, seat = order.reprint_table, order.reprint_seat
    if table is None and seat is None:
        return EventPlan(folder)
    name = file_stem("reprint", f"{table or ''} {seat or ''}".lower())
    return EventPlan(folder, _to_reprint(folder, table, seat), name)


@operation
def print_event(session: Session, plan: EventPlan, output: Output) -> Published:
    """Lay out what is missing, and write what has changed."""
    folder, reprint = plan.folder, plan.reprint
    endings, no_pdf = [ending for ending in output.formats if ending != "json"], None
    documents = {plan.reprint_name: reprint} if reprint else folder.documents()
    needed = [
        placed.handout
        for packets in documents.values()
        for packet in packets
        for placed in packet.placed
    ]
    missing = folder.press.missing(needed, "pdf" in endings) if endings else []
    try:
        if missing and "pdf" in endings:
            load_weasyprint()
    except MachineError as error:
        endings, no_pdf = [ending for ending in endings if ending != "pdf"], error
    names = [f"{stem}.{ending}" for stem in documents for ending in endings]
    names += ["seats.csv", MANIFEST]
    tagged = folder.for_each_person(plan.packets if output.accessible and "pdf" in endings else ())
    folder.claim([*names, *(path.name for path in tagged)], output.force)
    with session.progress("Printing", len(missing), slow=bool(missing)) as advance:
        for warning in folder.press.print(missing, "pdf" in endings, advance):
            session.warn(warning)
    paths = []
    for stem, packets in documents.items():
        paths += folder.write(stem, packets, endings)
    with session.progress("Tagging", len(tagged), slow=bool(tagged)) as advance:
        folder.press.write_tagged(tagged, advance)
    paths += tagged
    report = [_paper(folder, "Reprinted" if reprint else "The whole event", plan.packets)]
    if folder.before and not reprint:
        report.append(_paper(folder, "New since the last run", folder.changed))
    # A reprint records the seats, but leaves any other changes to be printed by the next run.
    printed = bool(endings) and not reprint and not no_pdf
    paths += folder.close(names, printed, lambda manifest: encoded(session, manifest))
    return Published(folder.seed, paths, no_pdf, report)


@operation
def print_manifest(session: Session, manifest: Manifest, output: Output) -> Published:
    """An event's save, printed into its own folder or a new one."""
    there = _manifest(session, output.folder / MANIFEST)
    if there and there.seed != manifest.seed:
        raise UserError(f"{output.folder} holds another event. Choose another folder with --out.")
    # What counts as printed belongs to the folder, and not to the file that was opened.
    record = {key: getattr(there, key) if there else () for key in ("handouts", "files")}
    manifest = manifest.model_copy(update=record | {"runs": there.runs if there else 1})
    sign_ups = [seat.sign_up for seat in manifest.seats]
    folder = _event_folder(session, output, manifest.seed, manifest.event, sign_ups, manifest)
    return print_event(session, EventPlan(folder), output)
