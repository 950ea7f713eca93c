"""Talking to the user. Their own text is never read as markup."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

_WORTH_A_BAR = 30


def say(text: str) -> None:
    print(text)


def tell(text: str) -> None:
    """Progress, warnings and errors go to standard error, so that scripts can read the rest."""
    print(text, file=sys.stderr)


def table(title: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = (Column(header, overflow="fold") for header in headers)
    shown = Table(*columns, title=Text(title) if title else None, box=box.SIMPLE_HEAD)
    for row in rows:
        shown.add_row(*(Text(str(cell)) for cell in row))
    # A pipe has no width to wrap to, and wrapped names cannot be searched for.
    Console(width=None if sys.stdout.isatty() else 400).print(shown)


@contextmanager
def progress(
    what: str, total: int, *, slow: bool = False, quiet: bool = False
) -> Iterator[Callable[[int], None]]:
    """A progress bar for long work, given as the function that advances it."""
    if quiet or (total < _WORTH_A_BAR and not slow):
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=sys.stderr.isatty()) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.advance(task, done)
