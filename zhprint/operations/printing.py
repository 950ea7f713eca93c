"""From a save to its files."""

from markupsafe import Markup

from zhprint.core.errors import MachineError, UserError
from zhprint.files.saves import Save
from zhprint.files.writing import file_stem, write_files
from zhprint.operations.kinds import KINDS
from zhprint.operations.output import Output, Published
from zhprint.operations.saves import encoded
from zhprint.operations.session import Session, operation
from zhprint.render.document import Document
from zhprint.render.html import page_frame, render_part
from zhprint.render.pdf.booklet import impose
from zhprint.render.pdf.layout import CHUNK, MOST_TAGGED, render_pdf
from zhprint.render.pdf.pango import load_weasyprint
from zhprint.zweihander.adventure.journal import Journal
from zhprint.zweihander.character.party import Party


def document_of(session: Session, save: Save) -> Document:
    kind = KINDS[save.kind]
    if kind.document is None:
        raise UserError("An event prints as many documents, with `zhprint batch` or `render`.")
    document: Document = kind.document(kind.game.with_packs(session.packs), save)
    return document


def _pages(
    session: Session, document: Document, output: Output
) -> tuple[dict[str, bytes], MachineError | None]:
    files, style, packs = {}, output.style, session.packs
    if output.accessible and "pdf" in output.formats and len(document.parts) > MOST_TAGGED:
        raise UserError(f"--accessible lays a PDF out whole, so its limit is {MOST_TAGGED} sheets.")
    parts = [render_part(part, style, packs).encode() for part in document.parts]
    if "html" in output.formats:
        head, tail = page_frame(document, style, packs)
        files[".html"] = b"".join([head.encode(), b"\n".join(parts), tail.encode()])
    if "pdf" not in output.formats:
        return files, None
    try:
        load_weasyprint()
    except MachineError as error:
        return files, error
    with session.progress("Printing", len(parts), slow=len(parts) > CHUNK) as advance:
        markup = (Markup(part.decode()) for part in parts)
        printed = render_pdf(
            document, markup, style, advance, output.accessible, packs, session.workers
        )
    for warning in printed.warnings:
        session.warn(warning)
    return {".pdf": printed.data} | files, None


@operation
def publish(session: Session, save: Save, output: Output, name: str = "") -> Published:
    """Write the formats asked for. The files' names start with `name`, or else the save's kind."""
    files: dict[str, bytes] = {}
    no_pdf = None
    if output.formats != ("json",):
        files, no_pdf = _pages(session, document_of(session, save), output)
    if "json" in output.formats:
        files[".json"] = encoded(session, save)
    if output.booklet and ".pdf" in files:
        files["-booklet.pdf"] = impose(files[".pdf"])
    if isinstance(save, Journal) and save.outcome and "json" in output.formats:
        after = Party(kind="character", seed=save.seed, characters=(save.outcome.character,))
        files["-character.json"] = encoded(session, after)
    stem = file_stem(name or save.kind.replace(" ", "-"), save.seed)
    paths = write_files(output.folder, stem, files, output.force) if files else []
    return Published(save.seed, paths, no_pdf)
