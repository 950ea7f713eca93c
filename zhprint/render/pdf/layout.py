"""HTML to pages, with WeasyPrint."""

import atexit
import base64
import gc
import hashlib
import importlib.metadata
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from zhprint.files.writing import using_temporary_files
from zhprint.render.assets import FONT_SCHEME, FONTS
from zhprint.render.pdf import tagging
from zhprint.render.pdf.pages import Bookmark, LaidOut, Link, Page, Point, complaints_heard
from zhprint.render.pdf.pango import load_weasyprint
from zhprint.render.pdf.printer import sides_for, viewer_preferences

_POINTS_TO_A_PIXEL = 0.75
_PICTURE = re.compile(r"data:(image/(?:png|jpeg));base64,")
_FONT_FACE = re.compile(r"@font-face\b[^}]*}", re.IGNORECASE)

_ONE_AT_A_TIME = threading.Lock()
"""WeasyPrint's logger, Pango's fonts and the garbage collector each belong to the whole process."""


@cache
def engine() -> bytes:
    """A digest of what, besides the HTML, decides how a page comes out."""
    digest = hashlib.sha256(importlib.metadata.version("weasyprint").encode())
    for path in (*sorted(Path(__file__).parent.glob("*.py")), *sorted(FONTS.glob("*.ttf"))):
        digest.update(path.read_bytes())
    return digest.digest()


@cache
def _weasyprint() -> ModuleType:
    weasyprint = load_weasyprint()
    from zhprint.render.pdf import shortcuts

    shortcuts.take()
    return weasyprint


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


@lru_cache(maxsize=8)
def _font_configuration(faces: tuple[str, ...]) -> Any:
    """One for each set of @font-face rules, as it remembers every rule that it has met."""
    configuration = load_weasyprint().text.fonts.FontConfiguration()
    # This removes its temporary copies of the fonts, and no garbage is collected at exit.
    atexit.register(configuration.__del__)
    return configuration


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


def _draw_on_its_side(page: Any) -> None:
    """Put a landscape page on an upright sheet, with its top to the left.

    A printer that meets a sheet of another shape may shrink it to fit, or start a new leaf.
    """
    width, height, paint = page.width, page.height, page.paint

    def point(x: float, y: float) -> Point:
        return y, width - x

    def box(left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
        return *point(right, top), *point(left, bottom)

    def paint_turned(stream: Any, scale: float) -> None:
        stream.transform(0, -1, 1, 0, 0, width * scale)
        stream.page_rectangle = (0, 0, width, height)
        paint(stream, scale)

    page.width, page.height, page.paint = height, width, paint_turned
    page.anchors = {name: box(*place) for name, place in page.anchors.items()}
    page.links = [(kind, to, box(*place), source) for kind, to, place, source in page.links]
    page.bookmarks = [
        (level, title, point(*place), state) for level, title, place, state in page.bookmarks
    ]


def _described(page: Any, landscape: bool) -> Page:
    def points(pixels: float) -> float:
        return round(pixels * _POINTS_TO_A_PIXEL, 2)

    def point(x: float, y: float) -> Point:
        return points(x), points(page.height - y)

    return Page(
        points(page.width),
        points(page.height),
        landscape,
        page._page_box.page_type.blank,
        [Bookmark(level, title, point(*place)) for level, title, place, _ in page.bookmarks],
        {name: point(*place[:2]) for name, place in page.anchors.items()},
        [
            Link(anchor, (point(*place[:2]), point(*place[2:])))
            for kind, anchor, place, _ in page.links
            if kind == "internal"
        ],
    )


def _leave_links_to_collation(page: Any) -> None:
    """Only the collated file knows where a link leads: it may be into another chunk."""
    page.bookmarks, page.anchors = [], {}
    page.links = [link for link in page.links if link[0] != "internal"]


def _laid_out(html: str) -> Any:
    # Without harfbuzz-subset, fontTools stamps each font with the time unless told one.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    source = _weasyprint().HTML(string=html, url_fetcher=_fetcher())
    # WeasyPrint copies each font to a temporary file.
    with using_temporary_files():
        try:
            return source.render(font_config=_font_configuration(tuple(_FONT_FACE.findall(html))))
        except OSError:
            _font_configuration.cache_clear()  # it would go on to use the half that it wrote
            raise


def _printed(html: str, tagged: bool, single_sided: bool) -> tuple[bytes, list[Page], bool]:
    document, pages = _laid_out(html), []
    for page in document.pages:
        landscape = page.width > page.height
        if landscape:
            _draw_on_its_side(page)
        pages.append(_described(page, landscape))
        if tagged:
            tagging.describe_pictures(page)
        else:
            _leave_links_to_collation(page)

    def finish(_: Any, pdf: Any) -> None:
        written = [
            one for one in pdf.objects if isinstance(one, dict) and one.get("Type") == "/Page"
        ]
        for page, entries in zip(pages, written, strict=True):
            if page.landscape:
                entries["Rotate"] = 90
        if tagged:
            tagging.mend_structure(pdf)
            sides = sides_for((page.landscape for page in pages if not page.blank), single_sided)
            for key, value in viewer_preferences(sides).items():
                pdf.catalog["ViewerPreferences"][key.removeprefix("/")] = value

    data = document.write_pdf(finisher=finish, pdf_variant="pdf/ua-1" if tagged else None)
    return data, pages, all(font.family.startswith("Zhprint") for font in document.fonts.values())


def print_html(html: str, tagged: bool = False, single_sided: bool = False) -> LaidOut:
    """Lay out one chunk. A `tagged` one is a finished file, since collation would lose its tags.

    Any thread may call this, and waits its turn.
    """
    # The layout is garbage by the time that collecting resumes, so the first sweep frees it.
    with _ONE_AT_A_TIME, _uncollected(), complaints_heard() as complaints:
        data, pages, own_fonts = _printed(html, tagged, single_sided)
    return LaidOut(data, pages, complaints, own_fonts)


def rehearse(html: str) -> None:
    """A process's first page costs as much as three, so it is best spent while there is time."""
    print_html(html)


def print_restyled(html: str, tagged: bool, single_sided: bool) -> LaidOut:
    """For a process that lays out a pack's pages, one at a time. Each starts with fresh styles."""
    _weasyprint()
    from zhprint.render.pdf.quick_cascade import forget_styles

    forget_styles()
    return print_html(html, tagged, single_sided)


def libraries(_: None = None) -> str:
    """Load all that layout needs, and give the versions that could change a page."""
    with _ONE_AT_A_TIME, _uncollected():
        native = _weasyprint().text.ffi
    harfbuzz = [
        (major, minor)
        for major in range(30)
        for minor in range(12)
        if native.harfbuzz.hb_version_atleast(major, minor, 0)
    ]
    helpers = [sys.modules[name].__version__ for name in ("pydyf", "tinycss2", "cssselect2")]
    return repr((native.pango.pango_version(), harfbuzz[-1], bool(native.harfbuzz_subset), helpers))
