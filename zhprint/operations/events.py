"""A convention: planning what its folder needs, and printing that."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from zhprint.convention.event_file import read_event
from zhprint.convention.event_folder import MANIFEST, SEAT_LIST, EventFolder, update_file
from zhprint.convention.event_pages import HandoutChunk, tagged_chunk
from zhprint.convention.event_state import EventState, personal_files
from zhprint.convention.handouts import Packet
from zhprint.convention.model import MOST_SEATS, USUAL_SEATS, Event, Manifest, Seat, SignUp
from zhprint.convention.roster import mapped_columns, read_roster, table_id
from zhprint.convention.seat_list import seat_list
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
from zhprint.render.pdf import printer
from zhprint.render.pdf.collation import sides_of
from zhprint.render.pdf.pages import as_warnings
from zhprint.render.pdf.pango import load_weasyprint
from zhprint.render.pdf.pipeline import lay_out, missing_chunks
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options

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
    state: EventState
    reprint: Sequence[Packet] = ()
    reprint_name: str = ""

    @property
    def packets(self) -> Sequence[Packet]:
        return self.reprint or self.state.packets

    @property
    def documents(self) -> Mapping[str, Sequence[Packet]]:
        """By file name, without its ending."""
        return {self.reprint_name: self.reprint} if self.reprint else self.state.documents()

    @property
    def to_print(self) -> str:
        return _paper(self.state, "To print", self.reprint or self.state.changed)


def _some_of(names: Sequence[str]) -> str:
    return listed([*names[:_MOST_NAMED], "others"] if len(names) > _MOST_NAMED else names)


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


def _sign_ups(
    session: Session, order: EventOrder, event: Event, before: Manifest | None
) -> Sequence[SignUp]:
    if order.roster:
        columns, options = mapped_columns(order.columns), Options(exclude=event.exclude)
        read = read_roster(
            session.zweihander,
            order.roster,
            columns,
            options,
            session.note,
            order.encoding,
            event.level,
        )
        return with_spares(read, event.spares)
    if order.tables is not None:
        each = USUAL_SEATS if order.seats is None else order.seats
        require_between("--seats", each, 1, MOST_IN_A_PARTY)
        require_between("The number of seats", order.tables * each, 1, MOST_SEATS)
        empty = [SignUp(table=n + 1, player=None) for n in range(order.tables)] * each
        return with_spares(empty, event.spares)
    if before and before.seats:
        return [seat.sign_up for seat in before.seats]
    raise UserError("Give a roster, or say how many --tables and --seats.")


def _to_reprint(state: EventState, table: str | None, seat: str | None) -> list[Packet]:
    tables = state.packets[1:]
    if table is not None:
        tables = [
            packet
            for packet in tables
            if name_key(packet.title) == name_key(table) or packet.seats[0].table == table_id(table)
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


def _paper(state: EventState, what: str, packets: Sequence[Packet]) -> str:
    sheets = state.sheets(packets)
    exact = all(state.pages.is_laid_out(item) for packet in packets for item in packet.items)
    about = "" if exact else "about "
    return f"{what}: {about}{2 * sheets:,} pages, on {counted(sheets, 'sheet')} of paper"


def _state(
    session: Session,
    folder: EventFolder,
    output: Output,
    seed: str,
    event: Event,
    sign_ups: Sequence[SignUp],
    before: Manifest | None,
) -> EventState:
    departed = _departed(session, folder)
    return EventState(
        session.zweihander, folder.store, seed, event, output.style, sign_ups, before, departed
    )


@operation
def plan_event(session: Session, order: EventOrder, output: Output) -> EventPlan:
    """Seat everyone, and work out what must be printed. Nothing is written."""
    if order.roster and (order.tables, order.seats) != (None, None):
        raise UserError(
            "--tables and --seats are for an event with no roster. Give one or the other."
        )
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
    sign_ups = _sign_ups(session, order, event, before)
    if before and before.seats and before.event.level != event.level:
        session.warn("The event's tier has changed, so every character is made again to match.")
        before = before.model_copy(update={"seats": ()})
    state = _state(session, folder, output, seed, event, sign_ups, before)
    if gone := state.dropped_out:
        names = _some_of(gone)
        session.warn(
            f"No longer on the roster: {names}. Put anyone back, and they keep their character."
        )
    table, seat = order.reprint_table, order.reprint_seat
    if table is None and seat is None:
        return EventPlan(folder, state)
    name = file_stem("reprint", f"{table or ''} {seat or ''}".lower())
    return EventPlan(folder, state, _to_reprint(state, table, seat), name)


def _make_pages(
    session: Session, plan: EventPlan, missing: Sequence[HandoutChunk], with_html: bool
) -> None:
    pages = plan.state.pages
    total = sum(chunk.size for chunk in missing)
    with session.progress("Printing", total, slow=bool(missing)) as advance:
        lay_out(pages.store, missing, session.workers, advance)
    # Layout leaves its HTML in the store, so this has work only when there is no PDF.
    if with_html and (unwritten := pages.without_markup(plan.packets)):
        total = sum(chunk.size for chunk in unwritten)
        with session.progress("Printing", total, slow=True) as advance:
            pages.make_markup(unwritten, session.workers, advance)


def _write_documents(session: Session, plan: EventPlan, endings: Sequence[str]) -> list[Path]:
    folder, pages, paths = plan.folder, plan.state.pages, []
    complaints: list[str] = []
    if "pdf" in endings:
        for chunk in pages.chunks(plan.packets):
            complaints += folder.store.index(chunk.key).complaints
    for stem, packets in plan.documents.items():
        title = plan.state.event.title
        if len(packets) == 1:
            title += f": {packets[0].title}"
        if "pdf" in endings:
            paths.append(folder.write_pdf(stem, title, packets, pages, complaints.extend))
        if "html" in endings:
            paths.append(folder.write_html(stem, title, packets, pages))
    for warning in as_warnings(complaints):
        session.warn(warning)
    return paths


def _write_tagged(
    session: Session, folder: EventFolder, files: Mapping[str, HandoutChunk]
) -> list[Path]:
    missing = missing_chunks(folder.store, files.values())
    total = sum(chunk.size for chunk in missing)
    with session.progress("Tagging", total, slow=bool(missing)) as advance:
        lay_out(folder.store, missing, session.workers, advance)
    return [
        update_file(folder.path / name, folder.store.pdf(chunk.key))
        for name, chunk in files.items()
    ]


def _write_records(
    session: Session, plan: EventPlan, names: Sequence[str], printed: bool
) -> list[Path]:
    """The manifest is last, so that whatever stops a run leaves its changes for the next."""
    folder, state = plan.folder, plan.state
    manifest = state.manifest(names, printed)
    if printed:
        folder.remove(state.dropped_files(names))
    update_file(folder.departed, encoded(session, state.departed))
    return [
        update_file(folder.path / SEAT_LIST, seat_list(manifest.seats)),
        update_file(folder.manifest, encoded(session, manifest)),
    ]


def _advice(plan: EventPlan, output: Output, endings: Sequence[str]) -> list[str]:
    if "pdf" not in endings:
        return printer.browser_advice(output.style, printer.Sides.LONG_EDGE) if endings else []
    files: dict[printer.Sides, list[str]] = {}
    for stem, packets in plan.documents.items():
        sides = sides_of(plan.folder.store, plan.state.pages.sections(packets))
        files.setdefault(sides, []).append(f"{stem}.pdf")
    if len(files) == 1:
        what = "the PDF" if plan.reprint else "the PDFs"
        return [printer.advice(output.style, sides, what)]
    return [printer.advice(output.style, sides, _some_of(some)) for sides, some in files.items()]


def _report(plan: EventPlan) -> list[str]:
    if plan.reprint:
        return [_paper(plan.state, "Reprinted", plan.reprint)]
    lines = [_paper(plan.state, "The whole event", plan.packets)]
    if plan.state.before:
        lines.append(_paper(plan.state, "New since the last run", plan.state.changed))
    return lines


@operation
def print_event(session: Session, plan: EventPlan, output: Output) -> Published:
    """Lay out what is missing, and write what has changed."""
    folder, state = plan.folder, plan.state
    endings = [ending for ending in output.formats if ending != "json"]
    missing, tagged, no_pdf = [], {}, None
    if "pdf" in endings:
        missing = missing_chunks(folder.store, state.pages.chunks(plan.packets))
        if output.accessible:
            for stem, packet in personal_files(plan.packets).items():
                tagged[f"{stem}.pdf"] = tagged_chunk(packet)
    try:
        if missing or tagged:
            load_weasyprint()
    except MachineError as error:
        endings.remove("pdf")
        missing, tagged, no_pdf = [], {}, error
    names = [f"{stem}.{ending}" for stem in plan.documents for ending in endings]
    names += [SEAT_LIST, MANIFEST]
    earlier = state.before.files if state.before else ()
    folder.claim(state.seed, [*names, *tagged], earlier, output.force)

    _make_pages(session, plan, missing, "html" in endings)
    paths = _write_documents(session, plan, endings)
    paths += _write_tagged(session, folder, tagged)
    # A reprint records the seats, but leaves any other changes to be printed by the next run.
    printed = bool(endings) and not plan.reprint and not no_pdf
    paths += _write_records(session, plan, names, printed)
    state.pages.tidy(also_keep=tagged.values())
    return Published(state.seed, paths, no_pdf, _report(plan) + _advice(plan, output, endings))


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
