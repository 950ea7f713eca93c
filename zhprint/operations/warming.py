"""Getting ready to print while the rest is still being loaded and rolled."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from zhprint.core.workers import standing_workers


def warmed_up(formats: Sequence[str], workers: int) -> AbstractContextManager[None]:
    """Around one whole command. Its workers load WeasyPrint at once, if there is to be a PDF."""
    if "pdf" not in formats or workers == 1:
        return nullcontext()
    from zhprint.render.pdf import layout

    return standing_workers(workers, layout.libraries)
