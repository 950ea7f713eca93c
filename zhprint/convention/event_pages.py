"""An event's handouts as HTML and as finished pages, both kept in its store."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from zhprint.convention.handouts import STYLES, Handout, Packet, PacketItem
from zhprint.convention.mixed_print import marked_large, with_large_print
from zhprint.core.workers import workers
from zhprint.packs.folder import Pack
from zhprint.render.document import Document, Style
from zhprint.render.html import page_frame, render_page, render_part
from zhprint.render.pdf.pipeline import Advance
from zhprint.render.pdf.sections import EVERY_LEVEL, Section
from zhprint.render.pdf.store import PageStore

# A table's own handouts are laid out together, to share their fonts: those that show its party,
# which other tables may share, and those that name its players. Any other is laid out alone.
_LAID_OUT_WITH = {
    "roster": "party",
    "trackers": "party",
    "sheet": "party",
    "cover": "players",
    "sign": "players",
    "name tent": "players",
    "timetable": "players",
}
_MOST_PAGES_TO_A_CHUNK = 36
_WITH_CHAPTERS = ("adventure", "trackers", "cheat sheets")
_LEAF = '<article class="part leaf'


def rendered(handout: Handout) -> str:
    return "".join(
        render_part(replace(part, front=place == 0), handout.style, handout.content.packs)
        for place, part in enumerate(handout.parts())
    )


def _markup(store: PageStore, handout: Handout) -> str:
    markup = store.markup(handout.key)
    if markup is None:
        markup = rendered(handout)
        store.put_markup(handout.key, markup)
    return markup


def _anchor(handout: Handout) -> str:
    return f"handout-{handout.key}"


@dataclass(frozen=True)
class HandoutChunk:
    """Handouts of one style, to be laid out at once."""

    handouts: tuple[Handout, ...]
    tagged: bool = False
    title: str = ""
    single_sided = False

    @cached_property
    def key(self) -> str:
        made_of = [str(self.tagged), self.title, *(handout.key for handout in self.handouts)]
        return hashlib.sha256(" ".join(made_of).encode()).hexdigest()[:32]

    @property
    def size(self) -> int:
        return len(self.handouts)

    @property
    def packs(self) -> Sequence[Pack]:
        return self.handouts[0].content.packs

    def html(self, store: PageStore) -> str:
        parts = []
        for handout in self.handouts:
            markup = _markup(store, handout)
            if not self.tagged:
                # Collation adds the blank backs. It finds each handout by this id.
                markup = markup.replace(_LEAF, f'<article id="{_anchor(handout)}" class="part', 1)
            parts.append(Markup(markup))
        first = self.handouts[0]
        document = Document(self.title, first.seed, (), STYLES)
        return render_page(document, parts, first.style, first.content.packs, for_pdf=True)


def tagged_chunk(packet: Packet) -> HandoutChunk:
    """One person's whole file."""
    return HandoutChunk(tuple(packet.handouts), tagged=True, title=packet.title)


def _chunks(packet: Packet) -> Iterator[HandoutChunk]:
    """They depend on this packet alone, so a change at one table alters no other table's file."""
    groups: dict[tuple[str, Style], list[Handout]] = {}
    for key, handout in {handout.key: handout for handout in packet.handouts}.items():
        name = _LAID_OUT_WITH.get(handout.kind, key), handout.style
        group = groups.setdefault(name, [])
        if group and sum(one.usual_pages for one in (*group, handout)) > _MOST_PAGES_TO_A_CHUNK:
            yield HandoutChunk(tuple(group))
            group.clear()
        group.append(handout)
    for group in groups.values():
        yield HandoutChunk(tuple(group))


def _make_markup(job: tuple[Path, Sequence[Handout]]) -> None:
    folder, handouts = job
    for handout in handouts:
        _markup(PageStore(folder), handout)


class EventPages:
    def __init__(self, store: PageStore, packets: Sequence[Packet]) -> None:
        """`packets` are the whole event's."""
        self.store = store
        self._chunks: dict[int, HandoutChunk] = {}
        """By the id of each item: two tables may have one handout, in different chunks."""
        for packet in packets:
            chunks = {one.key: chunk for chunk in _chunks(packet) for one in chunk.handouts}
            self._chunks |= {id(item): chunks[item.handout.key] for item in packet.items}

    def chunks(self, packets: Iterable[Packet]) -> list[HandoutChunk]:
        """Those that hold these packets. An adventure's fights are slow to measure: it is first."""
        chunks = (self._chunks[id(item)] for packet in packets for item in packet.items)
        distinct = {chunk.key: chunk for chunk in chunks}
        return sorted(distinct.values(), key=lambda chunk: chunk.handouts[0].kind != "adventure")

    def is_laid_out(self, item: PacketItem) -> bool:
        return self.store.find(self._chunks[id(item)].key) is not None

    def _section(self, item: PacketItem) -> Section:
        chunk = self._chunks[id(item)]
        pages = self.store.index(chunk.key).pages

        def first_page(handout: Handout) -> int:
            return next(n for n, page in enumerate(pages) if _anchor(handout) in page.anchors)

        after = [one.key for one in chunk.handouts].index(item.handout.key) + 1
        end = first_page(chunk.handouts[after]) if after < chunk.size else len(pages)
        return Section(chunk.key, range(first_page(item.handout), end))

    def page_count(self, item: PacketItem) -> int:
        """With any blank back. It is an estimate until the item has been laid out."""
        laid_out = self.is_laid_out(item)
        count = len(self._section(item).numbers) if laid_out else item.handout.usual_pages
        return count + count % 2

    def sections(self, packets: Sequence[Packet]) -> list[Section]:
        sections = []
        for packet in packets:
            for item in packet.items:
                headings = tuple(dict.fromkeys((packet.title, item.title)))
                # Every heading of every table would run to tens of thousands of bookmarks.
                deepest = EVERY_LEVEL
                if len(packets) > 1:
                    deepest = 1 if item.handout.kind in _WITH_CHAPTERS else 0
                sections.append(replace(self._section(item), headings=headings, deepest=deepest))
        return sections

    def without_markup(self, packets: Iterable[Packet]) -> list[HandoutChunk]:
        return [
            chunk
            for chunk in self.chunks(packets)
            if any(self.store.markup(handout.key) is None for handout in chunk.handouts)
        ]

    def make_markup(
        self, chunks: Sequence[HandoutChunk], worker_count: int, advance: Advance
    ) -> None:
        jobs = [(self.store.folder, chunk.handouts) for chunk in chunks]
        with workers(worker_count) as mapper:
            for chunk, _ in zip(chunks, mapper(_make_markup, jobs), strict=True):
                advance(chunk.size)

    def write_html(self, title: str, packets: Sequence[Packet], path: Path) -> None:
        handouts = [handout for packet in packets for handout in packet.handouts]
        first = min(handouts, key=lambda handout: handout.style.large_print)
        document, packs = Document(title, first.seed, (), STYLES), first.content.packs
        head, tail = page_frame(document, first.style, packs)
        if large := next((one.style for one in handouts if one.style != first.style), None):
            head = with_large_print(head, page_frame(document, large, packs)[0])
        with path.open("wb") as file:
            file.write(head.encode())
            for handout in handouts:
                markup = _markup(self.store, handout)
                file.write((marked_large(markup) if handout.style == large else markup).encode())
            file.write(tail.encode())

    def tidy(self, also_keep: Iterable[HandoutChunk]) -> None:
        """Forget whatever the event no longer uses."""
        chunks = [*self._chunks.values(), *also_keep]
        keys = {chunk.key for chunk in chunks}
        self.store.keep_only(keys | {one.key for chunk in chunks for one in chunk.handouts})
