"""From a finished result to files on disk, and the list of them."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from zhprint.cli import console
from zhprint.cli.options import Printing
from zhprint.core.errors import MachineError, UserError
from zhprint.core.writing import check_writable, file_stem, write_files
from zhprint.render.document import Document


def check(printing: Printing) -> None:
    """Find every mistake in the shared options before any slow work starts."""
    _ = printing.chosen_seed, printing.formats, printing.style, printing.excluded
    check_writable(printing.out.expanduser())


def check_booklet(printing: Printing, booklet: bool) -> None:
    if booklet and (printing.large_print or "pdf" not in printing.formats):
        raise UserError("--booklet folds half-size pages, so it needs a PDF and no --large-print.")


def _pages(printing: Printing, document: Document) -> tuple[dict[str, bytes], MachineError | None]:
    from markupsafe import Markup

    from zhprint.render.html import page_frame, render_part
    from zhprint.render.pango import load_weasyprint
    from zhprint.render.pdf import CHUNK, MOST_TAGGED, render_pdf

    files, style = {}, printing.style
    if printing.accessible and "pdf" in printing.formats and len(document.parts) > MOST_TAGGED:
        raise UserError(f"--accessible lays a PDF out whole, so its limit is {MOST_TAGGED} sheets.")
    parts = [render_part(part, style).encode() for part in document.parts]
    if "html" in printing.formats:
        head, tail = page_frame(document, style)
        files[".html"] = b"".join([head.encode(), b"\n".join(parts), tail.encode()])
    if "pdf" not in printing.formats:
        return files, None
    try:
        load_weasyprint()
    except MachineError as error:
        return files, error
    with console.progress(
        "Printing", len(parts), printing.quiet, slow=len(parts) > CHUNK
    ) as advance:
        printed = render_pdf(
            document, (Markup(p.decode()) for p in parts), style, advance, printing.accessible
        )
    for warning in printed.warnings:
        printing.warn(warning)
    return {".pdf": printed.data} | files, None


def publish(
    printing: Printing,
    command: str,
    seed: str,
    save: Callable[[], dict[str, Any]],
    document: Callable[[], Document],
    more: Mapping[str, bytes] | None = None,
    booklet: bool = False,
) -> None:
    """Write the formats asked for. Without Pango the others are still written."""
    from zhprint.core.saves import save_bytes

    files: dict[str, bytes] = {}
    no_pdf = None
    if printing.formats != ["json"]:
        files, no_pdf = _pages(printing, document())
    if "json" in printing.formats:
        files[".json"] = save_bytes(save())
    if booklet and ".pdf" in files:
        from zhprint.render.booklet import impose

        files["-booklet.pdf"] = impose(files[".pdf"])
    files |= more or {}
    folder = printing.out.expanduser()
    paths = write_files(folder, file_stem(command, seed), files, printing.force) if files else []
    finish(printing, seed, paths, no_pdf)


def finish(
    printing: Printing, seed: str, paths: Sequence[Path], no_pdf: MachineError | None
) -> None:
    if not printing.quiet:
        console.say(f"Seed: {seed}")
        for path in paths:
            console.say(str(path))
    if printing.open and paths and typer.launch(str(paths[0].resolve())):
        printing.warn(f"Could not open {paths[0]}. Open it yourself.")
    if no_pdf:
        raise no_pdf
