"""HTML to PDF. Long documents are laid out in chunks, on every core, to bound memory."""

import base64
import gc
import io
import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from zhprint.core.parallel import workers
from zhprint.render.assets import FONT_SCHEME, FONTS
from zhprint.render.document import Document, Style
from zhprint.render.html import render_page
from zhprint.render.pango import load_weasyprint

CHUNK = 13
"""Parts laid out at once: the largest party and its roster."""

_PICTURE = "data:image/png;base64,"
_MISSING_GLYPH = re.compile(r'\.notdef glyph rendered .*?"(.+?)"')


class Printed(NamedTuple):
    data: bytes
    pages: int
    complaints: list[str]
    """What WeasyPrint logged, which it otherwise keeps to itself."""
    anchors: Mapping[str, int] = {}
    """The page on which each id first appears, counted from 0."""

    @property
    def warnings(self) -> list[str]:
        missing = [m[1] for line in self.complaints if (m := _MISSING_GLYPH.search(line))]
        others = [line for line in self.complaints if not _MISSING_GLYPH.search(line)]
        if missing:
            letters = " ".join(list(dict.fromkeys(missing))[:20])
            others.append(
                f"No font on this machine can draw {letters}, so the PDF shows boxes there. "
                "Install one that can (the Noto fonts cover most scripts) and print again."
            )
        return list(dict.fromkeys(others))


@cache
def _fetcher() -> Any:
    """It serves the bundled fonts and embedded PNGs only: no network, and no other file."""
    urls = load_weasyprint().urls
    fonts = {f"{FONT_SCHEME}{path.name}": path for path in FONTS.glob("*.ttf")}

    class FontsOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith(_PICTURE):
                picture = base64.b64decode(url.removeprefix(_PICTURE))
                return urls.URLFetcherResponse(url, picture, {"Content-Type": "image/png"})
            if url not in fonts:
                raise ValueError("zhprint loads nothing but its own fonts")
            return urls.URLFetcherResponse(url, fonts[url].read_bytes())

    return FontsOnly()


@contextmanager
def _complaints() -> Iterator[list[str]]:
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            heard.append(record.getMessage())

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield heard
    finally:
        logger.removeHandler(listener)


@cache
def _font_configuration() -> Any:
    return load_weasyprint().text.fonts.FontConfiguration()


def lay_out(html: str) -> Any:
    """WeasyPrint's laid-out document."""
    # Without harfbuzz-subset, fontTools stamps each font with the time unless told one.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    page = load_weasyprint().HTML(string=html, url_fetcher=_fetcher())
    return page.render(font_config=_font_configuration())


@contextmanager
def _uncollected() -> Iterator[None]:
    """Layout frees almost nothing until it ends, and looking for garbage costs a sixth of it."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def print_html(html: str) -> Printed:
    with _complaints() as heard:
        laid_out = lay_out(html)
        anchors = {
            a: n for n, page in reversed(list(enumerate(laid_out.pages))) for a in page.anchors
        }
        return Printed(laid_out.write_pdf(), len(laid_out.pages), heard, anchors)


def _chunks(document: Document, parts: Sequence[Markup]) -> list[Sequence[Markup]]:
    """Cut only before a part that starts a leaf, so that no cut changes the layout."""
    # Chunks of equal size finish together.
    starts, size = [0], -(-len(parts) // -(-len(parts) // CHUNK)) if parts else CHUNK
    for place, part in enumerate(document.parts):
        if part.front and place - starts[-1] >= size:
            starts.append(place)
    return [parts[a:b] for a, b in zip(starts, [*starts[1:], len(parts)], strict=True)]


def _merged(title: str, chunks: Sequence[Printed]) -> Printed:
    import pikepdf

    with ExitStack() as stack:
        whole = stack.enter_context(pikepdf.new())
        for chunk in chunks:
            if len(whole.pages) % 2:
                width, height = (float(side) for side in list(whole.pages[-1].mediabox)[2:])
                whole.add_blank_page(page_size=(width, height))
            whole.add_pages_from(stack.enter_context(pikepdf.open(io.BytesIO(chunk.data))))
        whole.docinfo["/Title"] = title
        whole.Root.Lang = pikepdf.String("en")
        data = io.BytesIO()
        streams = pikepdf.ObjectStreamMode.generate
        whole.save(data, deterministic_id=True, object_stream_mode=streams)
        complaints = [line for chunk in chunks for line in chunk.complaints]
        return Printed(data.getvalue(), len(whole.pages), complaints)


def render_pdf(
    document: Document,
    parts: Sequence[Markup],
    style: Style,
    advance: Callable[[int], None] = lambda done: None,
) -> Printed:
    """`advance` is told how many more parts are done."""
    chunks = _chunks(document, parts)
    pages = [render_page(document, chunk, style, for_pdf=True) for chunk in chunks]
    if len(pages) == 1:
        return print_html(pages[0])
    printed = []
    with workers() as mapper:
        for chunk, result in zip(chunks, mapper(print_html, pages), strict=True):
            printed.append(result)
            advance(len(chunk))
    return _merged(document.title, printed)
