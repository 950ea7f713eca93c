"""`doctor`: whether this machine can make PDFs, and the fix if not."""

import platform

from zhprint import __version__
from zhprint.cli import console
from zhprint.cli.options import Homebrew, with_options
from zhprint.core.errors import MachineError


@with_options
def doctor(homebrew: Homebrew) -> None:
    """Check that this machine can make PDFs, and say how to fix it if not.

    Example: zhprint doctor
    """
    from zhprint.render.assets import FONTS
    from zhprint.render.document import Document, Style
    from zhprint.render.html import render_page
    from zhprint.render.pango import fixes, load_weasyprint
    from zhprint.render.pdf import print_html
    from zhprint.zweihander.content.library import active_content

    console.say(f"zhprint {__version__}, Python {platform.python_version()}, {platform.system()}")
    console.say(f"ok       Rules: {len(active_content().professions)} professions")
    fonts = list(FONTS.glob("*.ttf"))
    if not fonts:
        raise MachineError(f"The fonts are missing from {FONTS}. Install zhprint again.")
    console.say(f"ok       Fonts: {len(fonts)} bundled, so HTML and JSON work")
    try:
        weasyprint = load_weasyprint()
    except MachineError:
        console.say("MISSING  Pango")
        raise
    console.say(f"ok       Pango, with WeasyPrint {weasyprint.__version__}")
    if weasyprint.text.ffi.harfbuzz_subset:
        console.say("ok       harfbuzz-subset")
    else:
        console.say(
            f"slow     harfbuzz-subset is missing, so PDFs take longer. Install:\n{fixes()}"
        )
    print_html(render_page(Document("Test", "test", []), [], Style(), for_pdf=True))
    console.say("ok       A test PDF was made. This machine is ready.")
