"""Work shared between processes, with results that do not depend on how many there are."""

import atexit
import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import connection, get_context, parent_process
from typing import Any, Protocol, TypeVar

from zhprint.core.errors import MachineError, UserError, quoted

T = TypeVar("T")
R = TypeVar("R")

_MOST_PREPARED = 4
"""Any more are started when there is work for them."""


class Mapper(Protocol):
    def __call__(self, work: Callable[[T], R], jobs: Sequence[T], /) -> Iterator[R]: ...


def in_turn(work: Callable[[T], R], jobs: Sequence[T], /) -> Iterator[R]:
    return map(work, jobs)


def usual_worker_count() -> int:
    """`ZHPRINT_JOBS`, or every core that this process may use."""
    typed = os.environ.get("ZHPRINT_JOBS", "").strip()
    if not typed:
        usable = getattr(os, "sched_getaffinity", None)
        return min(16, len(usable(0)) if usable else os.cpu_count() or 1)
    if not typed.isdecimal() or not 1 <= int(typed[:9]) <= 61:
        raise UserError(f"ZHPRINT_JOBS must be a number from 1 to 61, not {quoted(typed)}.")
    return int(typed)


def collect_seldom() -> None:
    """For a process of zhprint's own. Nearly all that it makes is kept or is freed at once, and
    looking through that for garbage takes a sixth of a short run."""
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)


def serve_the_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    if hasattr(os, "nice"):
        os.nice(3)  # so that the parent, which may be serving pages, is not held up

    def follow() -> None:
        if parent := parent_process():
            connection.wait([parent.sentinel])
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def _pool(count: int) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(count, get_context("spawn"), serve_the_parent)
    try:
        yield pool
    except BrokenProcessPool:
        raise MachineError(
            "A worker process stopped before its work was done. "
            "If memory ran out, set ZHPRINT_JOBS to 1 and try again."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


_standing: list[tuple[ProcessPoolExecutor, int]] = []


def prepare_workers(prepare: Callable[[], object]) -> None:
    """Have any standing workers load something while this process is busy. It only saves time:
    which of them do so is left to chance."""
    for pool, count in _standing[-1:]:
        for _ in range(min(count, _MOST_PREPARED)):
            pool.submit(prepare)


@contextmanager
def standing_workers(count: int, prepare: Callable[[], object]) -> Iterator[None]:
    """Start workers now, and give them all of this process's shared work meanwhile.

    They `prepare` on the cores that would be idle while the parent does the same for itself.
    """
    with _pool(count) as pool:
        _standing.append((pool, count))
        try:
            prepare_workers(prepare)
            yield
        finally:
            _standing.remove((pool, count))


@contextmanager
def workers(count: int) -> Iterator[Mapper]:
    """A `map` over the standing pool. Failing that it is over a new one, which starts only if
    there is more than one job to share."""
    if _standing:
        pool, _ = _standing[-1]
        yield pool.map
        return
    with _pool(count) as pool:

        def shared(work: Callable[[Any], Any], jobs: Sequence[Any], /) -> Iterator[Any]:
            return pool.map(work, jobs) if min(count, len(jobs)) > 1 else map(work, jobs)

        yield shared


def in_own_process(work: Callable[[T], R], job: T) -> R:
    """In a new process, which takes its memory away with it."""
    with _pool(1) as pool:
        return pool.submit(work, job).result()
