"""The way in: lay out the chunks that the store lacks, then collate what it holds.

A chunk is what WeasyPrint lays out at once. Its pages share their fonts, so where the cuts fall
shows in the bytes. They therefore depend only on what is printed: never on the number of workers,
nor on what the store already has.
"""

import hashlib
import math
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from zhprint.core.workers import workers
from zhprint.files.writing import scratch_folder
from zhprint.packs.folder import Pack
from zhprint.render.document import Document, Style
from zhprint.render.html import framed, page_frame
from zhprint.render.pdf.collation import Section, collate, sides_of
from zhprint.render.pdf.pages import as_warnings, missing_letters
from zhprint.render.pdf.printer import Sides
from zhprint.render.pdf.restyled import print_with
from zhprint.render.pdf.store import PageStore

PARTS_TO_A_CHUNK = 13
"""The largest party and its roster. Memory grows with it."""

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


@dataclass(frozen=True)
class _DocumentChunk:
    packed: bytes
    """Thousands of sheets wait their turn, and packed they take a tenth of the room."""
    key: str
    size: int
    tagged: bool
    single_sided: bool
    packs: Sequence[Pack]

    def html(self, store: PageStore) -> str:
        return zlib.decompress(self.packed).decode()


def _chunk_sizes(document: Document) -> list[int]:
    """Cut only before a part that starts a leaf, so that no cut changes the layout."""
    count = len(document.parts)
    if count <= PARTS_TO_A_CHUNK or document.half_size:  # half-size pages are numbered
        return [count]
    # Chunks of equal size finish together.
    chunks = math.ceil(count / PARTS_TO_A_CHUNK)
    size = math.ceil(count / chunks)
    starts = [0]
    for place, part in enumerate(document.parts):
        if part.front and place - starts[-1] >= size:
            starts.append(place)
    return [end - start for start, end in pairwise([*starts, count])]


def _chunks(
    document: Document, parts: Iterable[Markup], style: Style, packs: Sequence[Pack], tagged: bool
) -> list[_DocumentChunk]:
    waiting, chunks = iter(parts), []
    frame = page_frame(document, style, packs, for_pdf=True)
    for size in [len(document.parts)] if tagged else _chunk_sizes(document):
        html = framed(frame, [*islice(waiting, size)], for_pdf=True).encode()
        key = hashlib.sha256(f"{tagged} {document.single_sided} ".encode() + html).hexdigest()[:32]
        packed = zlib.compress(html, 1)
        chunks.append(_DocumentChunk(packed, key, size, tagged, document.single_sided, packs))
    return chunks


def render_pdf(
    document: Document,
    parts: Iterable[Markup],
    style: Style,
    advance: Advance = lambda done: None,
    tagged: bool = False,
    packs: Sequence[Pack] = (),
    worker_count: int = 1,
    store: PageStore | None = None,
) -> Printed:
    """One document's PDF, from the HTML of its `parts`. Without a `store`, no page is kept."""
    chunks = _chunks(document, parts, style, packs, tagged)
    with scratch_folder() as scratch:
        store = store or PageStore(scratch)
        missing = missing_chunks(store, chunks)
        advance(len(document.parts) - sum(chunk.size for chunk in missing))
        lay_out(store, missing, worker_count, advance)
        return _finished(store, document, [chunk.key for chunk in chunks], tagged, scratch)


def _finished(
    store: PageStore, document: Document, keys: Sequence[str], tagged: bool, scratch: Path
) -> Printed:
    sections = [Section(key, range(len(store.index(key).pages))) for key in keys]
    complaints = [line for key in keys for line in store.index(key).complaints]
    if tagged:
        (whole,) = sections
        sides = sides_of(store, sections, document.single_sided)
        return Printed(store.pdf(whole.key), len(whole.numbers), sides, complaints)
    path = scratch / "whole.pdf"
    collated = collate(store, document.title, sections, path, single_sided=document.single_sided)
    return Printed(
        path.read_bytes(), collated.pages, collated.sides, complaints + collated.complaints
    )
