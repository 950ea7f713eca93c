"""Whether this machine can make PDFs."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from zhprint.core.errors import MachineError
from zhprint.operations.session import Session
from zhprint.render.assets import FONTS
from zhprint.render.document import Document, Style
from zhprint.render.html import render_page
from zhprint.render.pdf.layout import print_html
from zhprint.render.pdf.pango import fixes, load_weasyprint


class Finding(NamedTuple):
    verdict: Literal["ok", "slow", "MISSING"]
    text: str


def examine(session: Session) -> Iterator[Finding]:
    """Each check as it is made. After a missing thing comes a `MachineError` with its cure."""
    yield Finding("ok", f"Rules: {len(session.zweihander.professions)} professions")
    fonts = list(FONTS.glob("*.ttf"))
    if not fonts:
        raise MachineError(f"The fonts are missing from {FONTS}. Install zhprint again.")
    yield Finding("ok", f"Fonts: {len(fonts)} bundled, so HTML and JSON work")
    try:
        weasyprint = load_weasyprint()
    except MachineError:
        yield Finding("MISSING", "Pango")
        raise
    yield Finding("ok", f"Pango, with WeasyPrint {weasyprint.__version__}")
    if weasyprint.text.ffi.harfbuzz_subset:
        yield Finding("ok", "harfbuzz-subset")
    else:
        why = "harfbuzz-subset is missing, so PDFs take longer."
        yield Finding("slow", f"{why} Install:\n{fixes()}")
    print_html(render_page(Document("Test", "test", []), [], Style(), session.packs, for_pdf=True))
    yield Finding("ok", "A test PDF was made. This machine is ready.")
