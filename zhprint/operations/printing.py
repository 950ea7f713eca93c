"""From a save to its files."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from markupsafe import Markup

from zhprint.core.errors import MachineError, UserError
from zhprint.files.saves import Save
from zhprint.files.writing import file_stem, write_files
from zhprint.operations.kinds import kind_of
from zhprint.operations.output import Output, Published
from zhprint.operations.saved_characters import hero_after
from zhprint.operations.saves import encoded, open_save
from zhprint.operations.session import Session, operation
from zhprint.render.document import Document
from zhprint.render.html import page_frame, render_parts
from zhprint.render.pdf import printer
from zhprint.render.pdf.cutting import PARTS_TO_A_CHUNK
from zhprint.render.pdf.pango import NoPango
from zhprint.render.pdf.pipeline import Printed, prepare_to_print, render_pdf
from zhprint.render.zweihander.fights import fight_at_true_size
from zhprint.render.zweihander.scenario.document import true_size_document
from zhprint.zweihander.adventure.table.kit import Kit
from zhprint.zweihander.tables.encounters import Encounters


def document_of(session: Session, save: Save) -> Document:
    kind = kind_of(save)
    if kind.document is None:
        raise UserError("An event prints as many documents, with `zhprint batch` or `render`.")
    document: Document = kind.document(kind.game.with_packs(session.packs), save)
    return document


def grounds_of(session: Session, save: Save) -> Document:
    if isinstance(save, Encounters) and save.map:
        return fight_at_true_size(session.zweihander, save, save.map)
    if not isinstance(save, Kit):
        what = "a classic one-shot" if save.kind == "oneshot" else f"this {save.kind} save"
        raise UserError(
            f"--true-size prints the grounds of a one-shot or a fight, and {what} has none."
        )
    return true_size_document(session.zweihander, save)


@dataclass
class _Pages:
    files: dict[str, bytes] = field(default_factory=dict)
    """By how their names end."""
    advice: list[str] = field(default_factory=list)
    no_pdf: MachineError | None = None


def _pdf(session: Session, document: Document, parts: Sequence[bytes], output: Output) -> Printed:
    with session.progress("Printing", len(parts), slow=len(parts) > PARTS_TO_A_CHUNK) as advance:
        printed = render_pdf(
            document,
            (Markup(part.decode()) for part in parts),
            output.style,
            advance,
            output.accessible,
            session.packs,
            session.workers,
            cached=True,
        )
    for warning in printed.warnings:
        session.warn(warning)
    return printed


def _html(session: Session, document: Document, parts: Sequence[bytes], output: Output) -> bytes:
    """Joined at one go, since each copy of a long document is tens of megabytes."""
    head, tail = page_frame(document, output.style, session.packs)
    pieces = [head.encode()]
    for place, part in enumerate(parts):
        pieces += [b"\n", part] if place else [part]
    return b"".join([*pieces, tail.encode()])


def _pages(session: Session, document: Document, output: Output) -> _Pages:
    pages, style, packs = _Pages(), output.style, session.packs
    half_size = document.is_half_size(style)
    output.check_sheets(len(document.parts))
    if "pdf" in output.formats:
        with suppress(NoPango):  # which is met again below
            prepare_to_print(document, style, packs)
    # As bytes, thousands of sheets take half the room.
    parts = [part.encode() for part in render_parts(document, style, packs)]
    if "pdf" in output.formats:
        try:
            printed = _pdf(session, document, parts, output)
        except NoPango as error:
            pages.no_pdf = error
        else:
            pages.files[".pdf"] = printed.data
            pages.advice = [printer.advice(style, printed.sides, "the PDF", half_size)]
            if half_size:
                pages.advice.append(printer.half_size_advice(style))
    if "html" in output.formats:
        pages.files[".html"] = _html(session, document, parts, output)
        if ".pdf" not in pages.files:
            landscape = (part.landscape for part in document.parts)
            sides = printer.sides_for(landscape, document.single_sided)
            pages.advice = printer.browser_advice(style, sides, half_size)
    return pages


def _all_pages(session: Session, save: Save, output: Output) -> _Pages:
    pages, grounds = _Pages(), grounds_of(session, save) if output.true_size else None
    if output.formats != ("json",):
        document = document_of(session, save)
        if output.booklet and not document.half_size:
            raise UserError(f"--booklet folds half-size pages, and this {save.kind} save has none.")
        pages = _pages(session, document, output)
    if grounds:
        more = _pages(session, grounds, output).files
        pages.files |= {f"-true-size{ending}": data for ending, data in more.items()}
        pages.advice.append("Print the true-size file on one side of the paper, at 100%.")
    if "json" in output.formats:
        pages.files[".json"] = encoded(session, save)
    if output.booklet and ".pdf" in pages.files:
        from zhprint.render.pdf.booklet import impose  # slow to load

        pages.files["-booklet.pdf"] = impose(pages.files[".pdf"])
        pages.advice = [printer.booklet_advice(output.style)]
    return pages


@operation
def publish(session: Session, save: Save, output: Output, name: str = "") -> Published:
    """Write the formats asked for. The files' names start with `name`, or else the save's kind."""
    pages = _all_pages(session, save, output)
    files = pages.files
    if "json" in output.formats and (after := hero_after(save)):
        files["-character.json"] = encoded(session, after)
    usual = save.file_name if isinstance(save, Kit) else save.kind.replace(" ", "-")
    stem = file_stem(name or usual, save.seed)
    paths = write_files(output.folder, stem, files, output.force) if files else []
    return Published(save.seed, paths, pages.no_pdf, pages.advice)


@operation
def print_beside(session: Session, path: Path, output: Output) -> Published:
    """A save's pages, under its own name, in place of any that were printed from it before."""
    save = open_save(session, path)
    pages = _all_pages(session, save, replace(output, formats=("pdf", "html")))
    paths = write_files(path.parent, path.stem, pages.files, force=True)
    return Published(save.seed, paths, pages.no_pdf, pages.advice)
