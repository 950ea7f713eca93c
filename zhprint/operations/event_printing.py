"""Bringing an event's folder up to date with its plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zhprint.convention.changes import Change
from zhprint.convention.event_folder import SEAT_LIST, EventFolder, update_file
from zhprint.convention.event_pages import HandoutChunk, tagged_chunk
from zhprint.convention.event_state import personal_files
from zhprint.convention.manifest import MANIFEST
from zhprint.convention.seat_list import seat_list
from zhprint.core.errors import MachineError
from zhprint.operations.event_plan import EventPlan, Table, paper_for, some_of
from zhprint.operations.output import Output, Published
from zhprint.operations.saves import encoded
from zhprint.operations.session import Session, operation
from zhprint.render.pdf import printer
from zhprint.render.pdf.pages import as_warnings
from zhprint.render.pdf.pango import load_weasyprint
from zhprint.render.pdf.pipeline import lay_out, missing_chunks
from zhprint.render.pdf.sections import sides_of


@dataclass(frozen=True)
class PrintedEvent(Published):
    tables: Sequence[Table] = ()
    changes: Sequence[Change] = ()
    new_pages: Sequence[Path] = ()
    """The file that holds only what has yet to be printed, in each format. On a first run that is
    the whole event, and for a reprint what was asked for."""


def _make_pages(
    session: Session, plan: EventPlan, missing: Sequence[HandoutChunk], with_html: bool
) -> None:
    pages = plan.state.pages
    total = sum(chunk.size for chunk in missing)
    with session.progress("Printing", total, slow=bool(missing)) as advance:
        lay_out(pages.store, missing, session.workers, advance)
    # Layout leaves its HTML in the store, so this has work only when there is no PDF.
    if with_html and (unwritten := pages.without_markup(plan.to_lay_out)):
        total = sum(chunk.size for chunk in unwritten)
        with session.progress("Printing", total, slow=True) as advance:
            pages.make_markup(unwritten, session.workers, advance)


def _write_documents(session: Session, plan: EventPlan, endings: Sequence[str]) -> list[Path]:
    folder, pages, paths = plan.folder, plan.state.pages, []
    complaints: list[str] = []
    if "pdf" in endings:
        for chunk in pages.chunks(plan.to_lay_out):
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
        folder.remove(state.dropped_files(folder.own_files()))
    return [
        update_file(folder.path / SEAT_LIST, seat_list(manifest.seats)),
        folder.write_manifest(encoded(session, manifest)),
    ]


def _advice(plan: EventPlan, output: Output, endings: Sequence[str]) -> list[str]:
    if "pdf" not in endings:
        return printer.browser_advice(output.style, printer.Sides.LONG_EDGE) if endings else []
    files: dict[printer.Sides, list[str]] = {}
    for stem, packets in plan.documents.items():
        sides = sides_of(plan.folder.store, plan.state.pages.sections(packets))
        files.setdefault(sides, []).append(f"{stem}.pdf")
    if len(files) > 1:
        return [printer.advice(output.style, sides, some_of(some)) for sides, some in files.items()]
    if plan.reprint:
        return [printer.advice(output.style, sides, "the PDF")]
    fresh = plan.state.new_pages or "event"
    only = "The other PDFs hold parts of it." if fresh == "event" else "It holds all that is new."
    return [f"{printer.advice(output.style, sides, f'{fresh}.pdf')} {only}"]


def _report(plan: EventPlan) -> list[str]:
    if plan.reprint:
        return [paper_for(plan.state, "Reprinted", plan.reprint)]
    lines = [paper_for(plan.state, "The whole event", plan.packets)]
    if plan.state.before:
        lines.append(paper_for(plan.state, "New since the last run", plan.state.to_print))
    return lines


def _print(session: Session, plan: EventPlan, output: Output) -> PrintedEvent:
    folder, state = plan.folder, plan.state
    endings = [ending for ending in output.formats if ending != "json"]
    missing, tagged, no_pdf = [], {}, None
    if "pdf" in endings:
        missing = missing_chunks(folder.store, state.pages.chunks(plan.to_lay_out))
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
    report = _report(plan) + _advice(plan, output, endings)
    fresh = plan.reprint_name or state.new_pages
    new = [folder.path / f"{fresh}.{ending}" for ending in endings if fresh]
    return PrintedEvent(state.seed, paths, no_pdf, report, plan.tables, plan.changes, new)


@operation
def print_event(session: Session, plan: EventPlan, output: Output) -> PrintedEvent:
    """Lay out what is missing, and write what has changed, in the plan's style."""
    with plan.folder.held():
        return _print(session, plan, replace(output, style=plan.state.style))
