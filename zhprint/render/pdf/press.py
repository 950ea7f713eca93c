"""Pages for the chunks of one document: from the user's cache, or else from the workers."""

import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Self

from zhprint.core.workers import workers
from zhprint.files import cache
from zhprint.render.pdf import layout
from zhprint.render.pdf.pages import LaidOut

_PARTS_WORTH_SHARING = 4
"""Fewer are laid out in less time than it takes to start a worker."""


@lru_cache(maxsize=1)
def libraries() -> str:
    """Standing workers have loaded them already, which spares this process."""
    with workers(1) as mapper:
        (versions,) = mapper(layout.libraries, [None])
    return versions


@dataclass(frozen=True)
class DocumentChunk:
    packed: bytes
    """Its HTML. Thousands of sheets wait their turn, and packed they take a tenth of the room."""
    key: str
    size: int
    """How many parts it has."""
    front: bool

    @classmethod
    def of(cls, html: str, size: int, front: bool) -> Self:
        return cls(zlib.compress(html.encode(), 1), cache.key_of(html.encode()), size, front)


@dataclass(frozen=True)
class Press:
    """Workers are sent it, so this module imports little more than layout needs."""

    print_html: Callable[[str, bool, bool], LaidOut]
    tagged: bool
    single_sided: bool
    worker_count: int
    cached: bool

    def lay_out(self, chunk: DocumentChunk) -> LaidOut:
        html = zlib.decompress(chunk.packed).decode()
        return self.print_html(html, self.tagged, self.single_sided)

    def _keep(self, name: str, laid_out: LaidOut) -> LaidOut:
        if self.cached and laid_out.own_fonts and not laid_out.complaints:
            cache.keep(name, pickle.dumps(laid_out))
        return laid_out

    @contextmanager
    def pages(
        self, chunks: Iterable[DocumentChunk]
    ) -> Iterator[Iterator[tuple[list[DocumentChunk], LaidOut]]]:
        """Set the workers going. Gives each set of equal chunks with its pages, in any order."""
        # All but the HTML that decides a chunk's pages.
        maker = layout.engine() + f"{libraries()} {self.tagged} {self.single_sided}".encode()
        alike: dict[str, list[DocumentChunk]] = {}
        for chunk in chunks:
            alike.setdefault(cache.key_of(maker, chunk.key.encode()), []).append(chunk)
        kept = {name: found for name in alike if self.cached and (found := cache.recall(name))}
        # The longest go first, so that the workers finish together.
        missing = [name for name in alike if name not in kept]
        missing.sort(key=lambda name: -len(alike[name][0].packed))
        jobs = [alike[name][0] for name in missing]
        worth_sharing = sum(chunk.size for chunk in jobs) >= _PARTS_WORTH_SHARING
        with workers(self.worker_count if worth_sharing else 1) as mapper:
            made = zip(missing, mapper(self.lay_out, jobs), strict=True)
            yield chain(
                ((alike[name], pickle.loads(kept.pop(name))) for name in list(kept)),
                ((alike[name], self._keep(name, laid_out)) for name, laid_out in made),
            )
