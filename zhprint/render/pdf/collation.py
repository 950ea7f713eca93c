"""Stored pages gathered into one PDF, with its bookmarks and links."""

import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    TextStringObject,
    TreeObject,
)

from zhprint.core.workers import in_own_process
from zhprint.render.pdf.fonts import SharedFonts, read_fonts
from zhprint.render.pdf.pages import Bookmark, Link, Page, Point
from zhprint.render.pdf.printer import Sides, viewer_preferences
from zhprint.render.pdf.sections import Section, sides_of
from zhprint.render.pdf.store import PageStore

LANGUAGE = "en"
_MOST_PAGES_IN_PLACE = 1000
_SAME_AS_THE_SHEET = ("/TrimBox", "/BleedBox")
"""Left out, to save memory."""


class Collated(NamedTuple):
    pages: int
    sides: Sides
    complaints: list[str]


# A section's pages, each as the new file has it and as the store describes it.
_Copies = list[tuple[PageObject, Page]]


def label(writer: PdfWriter, title: str, sides: Sides) -> None:
    """Give a new file its title, its language, and its wishes for the printer."""
    writer.add_metadata({"/Title": title, "/Creator": "zhprint"})
    writer.root_object[NameObject("/Lang")] = TextStringObject(LANGUAGE)
    writer.root_object[NameObject("/ViewerPreferences")] = DictionaryObject(
        {NameObject(key): NameObject(value) for key, value in viewer_preferences(sides).items()}
    )


def opened(data: bytes) -> PdfReader:
    """A chunk's PDF, read through. This is most of the work of collating it."""
    reader = PdfReader(io.BytesIO(data))
    read_fonts(reader.pages[0])
    return reader


def _copy_pages(
    writer: PdfWriter,
    store: PageStore,
    sections: Sequence[Section],
    sides: Sides,
    ready: Mapping[str, PdfReader],
) -> list[_Copies]:
    """All the pages share their fonts, and a repeated page its drawing too."""
    last_use = {section.key: place for place, section in enumerate(sections)}
    readers: dict[str, PdfReader] = {}
    copied: list[_Copies] = []
    fonts = SharedFonts(writer)
    for place, section in enumerate(sections):
        if section.front and len(writer.pages) % 2 and sides is not Sides.ONE:
            _add_blank_back(writer, copied[-1][-1][1])
        if section.key not in readers:
            readers[section.key] = ready.get(section.key) or opened(store.pdf(section.key))
            fonts.share(readers[section.key].pages[0])
        reader, pages = readers[section.key], store.index(section.key).pages
        copies = (writer.add_page(reader.pages[n], _SAME_AS_THE_SHEET) for n in section.numbers)
        copied.append(list(zip(copies, (pages[n] for n in section.numbers), strict=True)))
        if last_use[section.key] == place:
            # The writer holds on to every reader, so empty this one.
            reader.stream.close()
            reader.close()
    fonts.finish()
    return copied


def _add_blank_back(writer: PdfWriter, front: Page) -> None:
    blank = writer.add_blank_page(front.width, front.height)
    if front.landscape:
        blank.rotate(90)


def _destination(copy: PageObject, point: Point) -> ArrayObject:
    x, y = (NumberObject(round(length)) for length in point)
    return ArrayObject([copy.indirect_reference, NameObject("/XYZ"), x, y, NumberObject(0)])


def _anchors(pages: _Copies) -> dict[str, tuple[PageObject, Point]]:
    """Where each name first appears."""
    found: dict[str, tuple[PageObject, Point]] = {}
    for copy, page in pages:
        for name, point in page.anchors.items():
            found.setdefault(name, (copy, point))
    return found


def _annotation(link: Link, destination: ArrayObject) -> DictionaryObject:
    corners = [FloatObject(length) for corner in link.corners for length in corner]
    entries = {
        "/Type": NameObject("/Annot"),
        "/Subtype": NameObject("/Link"),
        "/Rect": ArrayObject(corners),
        "/Border": ArrayObject([NumberObject(0), NumberObject(0), NumberObject(0)]),
        "/Dest": destination,
    }
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})


def _add_links(writer: PdfWriter, copied: Sequence[_Copies]) -> list[str]:
    """A link leads into its own section if it can. Returns a complaint for each broken one."""
    anywhere = _anchors([page for pages in copied for page in pages])
    complaints = []
    for pages in copied:
        near = _anchors(pages)
        for copy, page in pages:
            annotations = []
            for link in page.links:
                if target := near.get(link.anchor) or anywhere.get(link.anchor):
                    annotations.append(writer._add_object(_annotation(link, _destination(*target))))
                else:
                    complaints.append(f"A link leads to #{link.anchor}, which is on no page.")
            if annotations:
                copy[NameObject("/Annots")] = ArrayObject([*(copy.annotations or ()), *annotations])
    return complaints


def _bookmarks(
    sections: Sequence[Section], copied: Sequence[_Copies]
) -> Iterator[tuple[PageObject, Bookmark]]:
    before: tuple[str, ...] = ()
    for section, pages in zip(sections, copied, strict=True):
        first_copy, first = pages[0]
        top = (0, 0) if first.landscape else (0, first.height)
        for level, heading in enumerate(section.headings, 1):
            if section.headings[:level] != before[:level]:
                yield first_copy, Bookmark(level, heading, top)
        before = section.headings
        for copy, page in pages:
            for own in page.bookmarks:
                if own.level <= section.deepest:
                    yield copy, own._replace(level=len(section.headings) + own.level)


def _add_bookmarks(
    writer: PdfWriter, sections: Sequence[Section], copied: Sequence[_Copies]
) -> None:
    parents: list[tuple[int, IndirectObject]] = []
    for copy, bookmark in _bookmarks(sections, copied):
        while parents and parents[-1][0] >= bookmark.level:
            parents.pop()
        item = TreeObject()
        item[NameObject("/Title")] = TextStringObject(bookmark.title)
        item[NameObject("/Dest")] = _destination(copy, bookmark.point)
        parent = parents[-1][1] if parents else None
        added = writer.add_outline_item_destination(item, parent, is_open=bookmark.level == 1)
        parents.append((bookmark.level, added))


class _Job(NamedTuple):
    folder: Path
    title: str
    sections: Sequence[Section]
    path: Path
    sides: Sides
    whole_leaves: bool


def _write(job: _Job, ready: Mapping[str, PdfReader] | None = None) -> Collated:
    writer = PdfWriter()
    copied = _copy_pages(writer, PageStore(job.folder), job.sections, job.sides, ready or {})
    if job.whole_leaves and len(writer.pages) % 2:
        _add_blank_back(writer, copied[-1][-1][1])
    complaints = _add_links(writer, copied)
    _add_bookmarks(writer, job.sections, copied)
    label(writer, job.title, job.sides)
    with job.path.open("wb") as file:
        writer.write(file)
    return Collated(len(writer.pages), job.sides, complaints)


def collate(
    store: PageStore,
    title: str,
    sections: Sequence[Section],
    path: Path,
    *,
    single_sided: bool = False,
    whole_leaves: bool = False,
    ready: Mapping[str, PdfReader] | None = None,
) -> Collated:
    """Write `sections` to `path`. With `whole_leaves`, the last one gets a blank back as well.

    Those of their entries that are `ready` have been `opened` already.
    """
    sides = sides_of(store, sections, single_sided)
    job = _Job(store.folder, title, sections, path, sides, whole_leaves)
    # pypdf holds the whole file until it is written, so a long one gets a process of its own.
    if sum(len(section.numbers) for section in sections) > _MOST_PAGES_IN_PLACE:
        return in_own_process(_write, job)
    return _write(job, ready)
