"""HTML to PDF. Long documents are laid out in chunks, on every core, to bound memory."""

import base64
import gc
import logging
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from zhprint.core.workers import in_own_process, workers
from zhprint.files.writing import scratch_folder
from zhprint.packs.folder import Pack
from zhprint.render.assets import FONT_SCHEME, FONTS
from zhprint.render.document import Document, Style
from zhprint.render.html import render_page
from zhprint.render.pdf.pango import load_weasyprint

CHUNK = 13
"""Parts laid out at once: the largest party and its roster."""

MOST_TAGGED = 50
_MERGED_IN_PLACE = 30
_PICTURE = re.compile(r"data:(image/(?:png|jpeg));base64,")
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
    """It serves the bundled fonts and embedded pictures only: no network, and no other file."""
    urls = load_weasyprint().urls
    fonts = {f"{FONT_SCHEME}{path.name}": path for path in FONTS.glob("*.ttf")}

    class FontsOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if embedded := _PICTURE.match(url):
                picture = base64.b64decode(url[embedded.end() :])
                return urls.URLFetcherResponse(url, picture, {"Content-Type": embedded[1]})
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
def print_html(html: str, tagged: bool = False) -> Printed:
    with _complaints() as heard:
        laid_out = lay_out(html)
        anchors = {
            a: n for n, page in reversed(list(enumerate(laid_out.pages))) for a in page.anchors
        }
        data = laid_out.write_pdf(pdf_variant="pdf/ua-1" if tagged else None)
        return Printed(data, len(laid_out.pages), heard, anchors)


def _print_packed(html: bytes) -> Printed:
    return print_html(zlib.decompress(html).decode())


def _chunk_sizes(document: Document) -> list[int]:
    """Cut only before a part that starts a leaf, so that no cut changes the layout."""
    count = len(document.parts)
    # Chunks of equal size finish together.
    starts, size = [0], -(-count // -(-count // CHUNK)) if count else CHUNK
    for place, part in enumerate(document.parts):
        if part.front and place - starts[-1] >= size:
            starts.append(place)
    return [b - a for a, b in pairwise([*starts, count])]


def _merge(job: tuple[str, Sequence[Path], Path]) -> int:
    """Returns the number of pages."""
    import pikepdf

    title, chunks, path = job
    with pikepdf.new() as whole:
        for chunk in chunks:
            if len(whole.pages) % 2:
                width, height = (float(side) for side in list(whole.pages[-1].mediabox)[2:])
                whole.add_blank_page(page_size=(width, height))
            with pikepdf.open(chunk) as pages:
                whole.add_pages_from(pages)
        whole.docinfo["/Title"] = title
        whole.Root.Lang = pikepdf.String("en")
        whole.save(
            path, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
        )
        return len(whole.pages)


def render_pdf(
    document: Document,
    parts: Iterable[Markup],
    style: Style,
    advance: Callable[[int], None] = lambda done: None,
    tagged: bool = False,
    packs: Sequence[Pack] = (),
    worker_count: int = 1,
) -> Printed:
    """`advance` is told how many more parts are done. Merging would lose the tags."""
    sizes, waiting = [len(document.parts)] if tagged else _chunk_sizes(document), iter(parts)
    pages = (
        render_page(document, [*islice(waiting, n)], style, packs, for_pdf=True) for n in sizes
    )
    if len(sizes) == 1:
        return print_html(next(pages), tagged)
    # Thousands of sheets wait their turn, and packed they take a tenth of the room.
    packed, complaints = [zlib.compress(page.encode(), 1) for page in pages], []
    with scratch_folder() as folder:
        chunks = [folder / f"{number}.pdf" for number in range(len(sizes))]
        with workers(worker_count) as mapper:
            for size, chunk, result in zip(
                sizes, chunks, mapper(_print_packed, packed), strict=True
            ):
                chunk.write_bytes(result.data)
                complaints += result.complaints
                advance(size)
        job = document.title, chunks, folder / "whole.pdf"
        count = in_own_process(_merge, job) if len(chunks) > _MERGED_IN_PLACE else _merge(job)
        return Printed(job[-1].read_bytes(), count, complaints)
