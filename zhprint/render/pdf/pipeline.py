"""The way in: lay out the chunks that have not been laid out before, then collate them all.

A chunk is what WeasyPrint lays out at once. An event cuts its own, and keeps their pages in its
own store. Any other document is cut by `cutting`, and its `press` keeps pages in the
user's cache.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from zhprint.core.workers import prepare_workers, workers
from zhprint.files.writing import scratch_folder
from zhprint.packs.folder import Pack
from zhprint.render.document import Document, Style
from zhprint.render.html import framed, page_frame
from zhprint.render.pdf import layout
from zhprint.render.pdf.cutting import MOST_PARTS_APART, cuts
from zhprint.render.pdf.pages import as_warnings, missing_letters
from zhprint.render.pdf.press import DocumentChunk, Press, libraries
from zhprint.render.pdf.printer import Sides
from zhprint.render.pdf.restyled import print_with
from zhprint.render.pdf.sections import Section, sides_of
from zhprint.render.pdf.store import PageStore
from zhprint.render.sandbox import is_restyled

_EMPTY_LEAF = Markup('<article class="part leaf">&nbsp;</article>')

Advance = Callable[[int], None]
"""Is told how many more parts or handouts are done."""


class Chunk(Protocol):
    """It is sent to a worker, so it must pickle."""

    @property
    def key(self) -> str:
        """Its name in the store, which changes whenever its pages would."""

    @property
    def size(self) -> int:
        """How much it counts for, in a report of progress."""

    @property
    def tagged(self) -> bool: ...

    @property
    def single_sided(self) -> bool: ...

    @property
    def packs(self) -> Sequence[Pack]: ...

    def html(self, store: PageStore) -> str: ...


C = TypeVar("C", bound=Chunk)


class Printed(NamedTuple):
    data: bytes
    pages: int
    sides: Sides
    complaints: list[str]

    @property
    def warnings(self) -> list[str]:
        return as_warnings(self.complaints)


def missing_chunks(store: PageStore, chunks: Iterable[C]) -> list[C]:
    """Each once. Pages that lacked a letter count as missing: a font may have been installed."""

    def is_missing(key: str) -> bool:
        index = store.find(key)
        return index is None or bool(missing_letters(index.complaints))

    distinct = {chunk.key: chunk for chunk in chunks}
    return [chunk for key, chunk in distinct.items() if is_missing(key)]


def _lay_out(job: tuple[Path, Chunk]) -> None:
    folder, chunk = job
    store = PageStore(folder)
    store.put(
        chunk.key, print_with(chunk.packs, chunk.html(store), chunk.tagged, chunk.single_sided)
    )


def lay_out(store: PageStore, chunks: Sequence[Chunk], worker_count: int, advance: Advance) -> None:
    """Put these chunks' pages in the store."""
    jobs = [(store.folder, chunk) for chunk in chunks]
    with workers(worker_count) as mapper:
        for chunk, _ in zip(chunks, mapper(_lay_out, jobs), strict=True):
            store.look_again(chunk.key)
            advance(chunk.size)


def _chunks(
    document: Document, parts: Iterable[Markup], frame: tuple[str, str], whole: bool, restyled: bool
) -> list[DocumentChunk]:
    waiting = iter(parts)
    # Only a short document's markup is looked into, or held all at once.
    first = list(islice(waiting, MOST_PARTS_APART))
    waiting, chunks = chain(first, waiting), []
    for cut in [range(len(document.parts))] if whole else cuts(document, first, restyled):
        html = framed(frame, [*islice(waiting, len(cut))], for_pdf=True)
        front = cut.start == 0 or document.parts[cut.start].front
        chunks.append(DocumentChunk.of(html, len(cut), front))
    return chunks


def prepare_to_print(document: Document, style: Style, packs: Sequence[Pack] = ()) -> None:
    """Have idle workers read a document's styles and fonts while its parts are being filled."""
    if not is_restyled(packs):
        libraries()  # first, or its answer would wait behind the rest
        frame = page_frame(document, style, packs, for_pdf=True)
        prepare_workers(partial(layout.rehearse, framed(frame, [_EMPTY_LEAF], for_pdf=True)))


def render_pdf(
    document: Document,
    parts: Iterable[Markup],
    style: Style,
    advance: Advance = lambda done: None,
    tagged: bool = False,
    packs: Sequence[Pack] = (),
    worker_count: int = 1,
    cached: bool = False,
) -> Printed:
    """One document's PDF, from the HTML of its `parts`. Pages are `cached` between runs."""
    restyled = is_restyled(packs)
    frame = page_frame(document, style, packs, for_pdf=True)
    chunks, backs = _chunks(document, parts, frame, tagged, restyled), []
    if not document.single_sided and any(chunk.front for chunk in chunks[1:]):
        backs.append(DocumentChunk.of(framed(frame, [_EMPTY_LEAF] * 2, for_pdf=True), 0, True))
    press = Press(
        partial(print_with, packs) if restyled else layout.print_html,
        tagged,
        document.single_sided,
        worker_count,
        # A pack may name a font that the machine does not have yet.
        cached and not restyled,
    )
    with scratch_folder() as scratch:
        store = PageStore(scratch)
        with press.pages([*chunks, *backs]) as finished:
            # It is slow to load, so this waits until the workers are busy.
            from zhprint.render.pdf.collation import collate, opened

            ready = {}
            for alike, laid_out in finished:
                store.put(alike[0].key, laid_out)
                if not tagged and len(document.parts) <= MOST_PARTS_APART:
                    ready[alike[0].key] = opened(laid_out.data)
                advance(sum(chunk.size for chunk in alike))
        sections = _sections(store, chunks, backs)
        complaints = [line for one in sections for line in store.index(one.key).complaints]
        if tagged:
            (whole,) = sections
            sides = sides_of(store, sections, document.single_sided)
            return Printed(store.pdf(whole.key), len(whole.numbers), sides, complaints)
        path, one_side = scratch / "whole.pdf", document.single_sided
        made = collate(store, document.title, sections, path, single_sided=one_side, ready=ready)
        return Printed(path.read_bytes(), made.pages, made.sides, complaints + made.complaints)


def _sections(
    store: PageStore, chunks: Sequence[DocumentChunk], backs: Sequence[DocumentChunk]
) -> list[Section]:
    """With the page that says that it is blank, wherever one chunk would have had it."""
    blanks = [
        Section(back.key, range(number, number + 1), front=False)
        for back in backs
        for number, page in enumerate(store.index(back.key).pages)
        if page.blank
    ]
    sections, count = [], 0
    for chunk in chunks:
        if chunk.front and count % 2:
            sections += blanks
            count += 1
        numbers = range(len(store.index(chunk.key).pages))
        sections.append(Section(chunk.key, numbers, front=chunk.front))
        count += len(numbers)
    return sections
