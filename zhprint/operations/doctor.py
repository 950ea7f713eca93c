"""Whether this machine can make PDFs, and making it able to."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from zhprint.core.errors import MachineError
from zhprint.core.workers import in_own_process
from zhprint.operations.session import Session
from zhprint.render.assets import FONTS
from zhprint.render.document import Document, Style
from zhprint.render.html import render_page
from zhprint.render.pdf import own_pango
from zhprint.render.pdf.layout import print_html
from zhprint.render.pdf.pango import NoPango, load_weasyprint, other_ways
from zhprint.render.pdf.restyled import print_with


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
    source = f"in {own_pango.folder()}" if own_pango.is_fetched() else "the system's"
    yield Finding("ok", f"Pango ({source}), with WeasyPrint {weasyprint.__version__}")
    if weasyprint.text.ffi.harfbuzz_subset:
        yield Finding("ok", "harfbuzz-subset")
    else:
        why = "harfbuzz-subset is missing, so PDFs take longer."
        yield Finding("slow", f"{why} To fetch it: zhprint doctor --fix")
    page = render_page(Document("Test", "test", []), [], Style(), session.packs, for_pdf=True)
    print_with(session.packs, page)
    yield Finding("ok", "A test PDF was made. This machine is ready.")


def _try_pango(_: None) -> Finding:
    try:
        weasyprint = load_weasyprint()
    except NoPango as error:
        return Finding("MISSING", error.why)
    print_html("<p>Test</p>")
    if not weasyprint.text.ffi.harfbuzz_subset:
        return Finding("slow", "harfbuzz-subset is missing")
    return Finding("ok", "Pango")


def _tried_apart() -> Finding:
    """A library cannot be unloaded, and half of one Pango would spoil the next."""
    try:
        return in_own_process(_try_pango, None)
    except MachineError:
        return Finding("MISSING", "it crashed")


def _fetch_and_try() -> None:
    own_pango.fetch()
    after = _tried_apart()
    if after.verdict == "MISSING":
        own_pango.disown()
        raise MachineError(f"Pango was fetched, but does not work here: {after.text}")


def fix(session: Session) -> None:
    """Fetch Pango into the user's own folder, unless the whole of it is here and works."""
    before = _tried_apart()
    if before.verdict == "ok":
        return
    lacking = "Pango, which PDFs need" if before.verdict == "MISSING" else "a faster Pango"
    session.note(
        f"Fetching {lacking}, from {own_pango.CHANNEL} into {own_pango.folder()}\n"
        "This downloads about 50 MB, once."
    )
    try:
        _fetch_and_try()
    except MachineError as error:
        if before.verdict == "MISSING":
            again = "To try again: zhprint doctor --fix"
            raise MachineError(f"{error}\n{again}\n{other_ways()}") from None
        session.warn(str(error))
    else:
        session.note("Pango is ready.")
