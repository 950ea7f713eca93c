"""Handouts laid out once and kept, so that a later run, or a killed one, need not do it again."""

import hashlib
import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from zhprint.convention.handouts import STYLES, Handout, Packet
from zhprint.core.workers import workers
from zhprint.files.writing import atomically
from zhprint.render.document import Document
from zhprint.render.html import page_frame, render_page, render_part
from zhprint.render.pdf.layout import print_html

# Pages laid out together share their fonts. This many is small enough to bound memory.
_PAGES_TO_A_RUN = 36


class Stock(NamedTuple):
    """Where a handout's pages are kept."""

    run: str
    first: int
    pages: int


def _print_run(job: tuple[Path, Sequence[Handout], bool]) -> list[str]:
    """Lay out some handouts of one style. The index is written last, and vouches for the rest."""
    folder, handouts, with_pdf = job
    name, style = (
        hashlib.sha256("".join(h.key for h in handouts).encode()).hexdigest()[:20],
        handouts[0].style,
    )
    packs = handouts[0].content.packs
    groups = [handout.parts() for handout in handouts]
    for handout, parts in zip(handouts, groups, strict=True):
        with atomically(folder / f"{handout.key}.html") as draft:
            html = (
                render_part(replace(part, front=n == 0), style, packs)
                for n, part in enumerate(parts)
            )
            draft.write_text("".join(html), encoding="utf-8")
    if not with_pdf:
        return []
    texts = [(folder / f"{handout.key}.html").read_text(encoding="utf-8") for handout in handouts]
    # Leaves are padded when packets are collated, so here each handout just starts a page.
    marked = [
        Markup(
            text.replace('<article class="part leaf', f'<article id="handout-{n}" class="part', 1)
        )
        for n, text in enumerate(texts)
    ]
    printed = print_html(
        render_page(Document("", handouts[0].seed, (), STYLES), marked, style, packs, for_pdf=True)
    )
    starts = [printed.anchors[f"handout-{n}"] for n in range(len(handouts))] + [printed.pages]
    with atomically(folder / f"{name}.pdf") as draft:
        draft.write_bytes(printed.data)
    with atomically(folder / f"{name}.json") as draft:
        draft.write_text(
            json.dumps(
                {h.key: [starts[n], starts[n + 1] - starts[n]] for n, h in enumerate(handouts)}
            )
        )
    return printed.warnings


def _print_tagged(job: tuple[Path, Path, str, Sequence[Handout]]) -> None:
    path, folder, title, handouts = job
    parts = [Markup((folder / f"{h.key}.html").read_text(encoding="utf-8")) for h in handouts]
    document = Document(title, handouts[0].seed, (), STYLES)
    printed = print_html(
        render_page(document, parts, handouts[0].style, handouts[0].content.packs, for_pdf=True),
        tagged=True,
    )
    with atomically(path) as draft:
        draft.write_bytes(printed.data)


class Press:
    def __init__(self, folder: Path, worker_count: int) -> None:
        self.folder, self.worker_count = folder, worker_count
        self.stock: dict[str, Stock] = {}
        self._read_stock()

    def _read_stock(self) -> None:
        for index in sorted(self.folder.glob("*.json")):
            try:
                found = {
                    key: Stock(index.stem, *place)
                    for key, place in json.loads(index.read_bytes()).items()
                }
            except (ValueError, TypeError, AttributeError):
                continue  # not ours to trust, so its pages are made again
            if index.with_suffix(".pdf").is_file():
                self.stock |= found

    def missing(self, handouts: Iterable[Handout], with_pdf: bool) -> list[Handout]:
        return [
            handout
            for key, handout in {handout.key: handout for handout in handouts}.items()
            if (with_pdf and key not in self.stock) or not (self.folder / f"{key}.html").is_file()
        ]

    def pages(self, handout: Handout) -> int:
        return self.stock[handout.key].pages if handout.key in self.stock else handout.usual_pages

    def print(
        self, handouts: Sequence[Handout], with_pdf: bool, advance: Callable[[int], None]
    ) -> list[str]:
        """Returns any warnings. The runs are fixed first, so the workers change no byte."""
        runs: list[list[Handout]] = []
        for handout in sorted(handouts, key=lambda h: (h.kind != "adventure", h.style.large_print)):
            last = runs[-1] if runs else []
            fits = sum(h.usual_pages for h in (*last, handout)) <= _PAGES_TO_A_RUN
            # An adventure's fights take a while to measure, so each goes first and alone.
            if not (
                last and fits and last[0].style == handout.style and last[0].kind != "adventure"
            ):
                runs.append([])
            runs[-1].append(handout)
        warnings = []
        with workers(self.worker_count) as mapper:
            for run, heard in zip(
                runs,
                mapper(_print_run, [(self.folder, run, with_pdf) for run in runs]),
                strict=True,
            ):
                warnings += heard
                advance(len(run))
        self._read_stock()
        return list(dict.fromkeys(warnings))

    def write_html(self, path: Path, title: str, packets: Sequence[Packet]) -> None:
        handouts = [placed.handout for packet in packets for placed in packet.placed]
        style = min((handout.style for handout in handouts), key=lambda style: style.large_print)
        head, tail = page_frame(
            Document(title, handouts[0].seed, (), STYLES), style, handouts[0].content.packs
        )
        with atomically(path) as draft, draft.open("wb") as file:
            file.write(head.encode())
            for handout in handouts:
                file.write((self.folder / f"{handout.key}.html").read_bytes())
            file.write(tail.encode())

    def write_pdf(self, path: Path, title: str, packets: Sequence[Packet]) -> None:
        """Collated and bookmarked, with every handout padded to whole leaves."""
        import pikepdf

        with ExitStack() as stack:
            whole = stack.enter_context(pikepdf.new())
            runs: dict[str, list[Any]] = {}
            marks, count = [], 0
            for packet in packets:
                marks.append(pikepdf.OutlineItem(packet.title, count))
                titles = {packet.title}
                for placed in packet.placed:
                    if placed.title not in titles:
                        titles.add(placed.title)
                        marks[-1].children.append(pikepdf.OutlineItem(placed.title, count))
                    run, first, pages = self.stock[placed.handout.key]
                    if run not in runs:
                        data = io.BytesIO((self.folder / f"{run}.pdf").read_bytes())
                        runs[run] = list(stack.enter_context(pikepdf.open(data)).pages)
                    for page in runs[run][first : first + pages]:
                        if "/Annots" in page:
                            del page["/Annots"]  # links to names that the other packets also use
                        whole.pages.append(page)
                    if pages % 2:
                        width, height = (float(side) for side in list(page.mediabox)[2:])
                        whole.add_blank_page(page_size=(width, height))
                    count += pages + pages % 2
            with whole.open_outline() as outline:
                outline.root.extend(marks)
            whole.docinfo["/Title"] = title
            whole.Root.Lang = pikepdf.String("en")
            with atomically(path) as draft, draft.open("wb") as file:
                whole.save(
                    file,
                    deterministic_id=True,
                    object_stream_mode=pikepdf.ObjectStreamMode.generate,
                )

    def write_tagged(self, files: Mapping[Path, Packet], advance: Callable[[int], None]) -> None:
        """Collating loses a PDF's tags, so each of these is laid out afresh."""
        jobs = [
            (path, self.folder, packet.title, [placed.handout for placed in packet.placed])
            for path, packet in files.items()
        ]
        with workers(self.worker_count) as mapper:
            for _ in mapper(_print_tagged, jobs):
                advance(1)

    def tidy(self, handouts: Iterable[Handout]) -> None:
        """Forget whatever the event no longer uses."""
        keys = {handout.key for handout in handouts}
        keep = keys | {self.stock[key].run for key in keys & self.stock.keys()}
        for path in self.folder.iterdir():
            if path.suffix in (".html", ".pdf", ".json", ".part") and path.stem not in keep:
                path.unlink()
