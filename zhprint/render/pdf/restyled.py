"""Laying out pages that a pack may have written or styled."""

from collections.abc import Sequence

from zhprint.packs.folder import Pack
from zhprint.render import sandbox
from zhprint.render.pdf import layout
from zhprint.render.pdf.pages import LaidOut
from zhprint.render.pdf.pango import load_weasyprint
from zhprint.render.watched import Overrun, watched


def _print(packs: Sequence[Pack], html: str, tagged: bool, single_sided: bool) -> LaidOut:
    load_weasyprint()  # its absence is no fault of the pack
    try:
        return layout.print_restyled(html, tagged, single_sided)
    except Exception as error:  # strange styles can make WeasyPrint raise anything
        why = f"The pages cannot be laid out ({type(error).__name__}: {error})."
        raise sandbox.blame(packs, (), why) from None


def print_with(
    packs: Sequence[Pack], html: str, tagged: bool = False, single_sided: bool = False
) -> LaidOut:
    if not sandbox.is_restyled(packs):
        return layout.print_html(html, tagged, single_sided)
    try:
        return watched(packs, sandbox.LAYOUT_LIMITS, _print, packs, html, tagged, single_sided)
    except Overrun as overrun:
        raise sandbox.blame(packs, (), f"Laying out the pages {overrun}.") from None
