"""Work on a stranger's pages, in a process that is stopped if it takes too much time or memory.

The parent does the watching, because Windows and macOS have no limits that a process can set on
itself. It is a plain subprocess, which any thread or worker may start, and which does not run the
caller's script again as `multiprocessing` would. It is kept for the next job.
"""

import atexit
import faulthandler
import io
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import IO, Any, NamedTuple, TypeVar, cast

import cloudpickle
import psutil

from zhprint.core.errors import MachineError
from zhprint.packs.folder import Pack

R = TypeVar("R")

_SECONDS_BETWEEN_LOOKS = 0.02
_MOST_IDLE = 4
_PATIENCE = 30
"""Times its limit, by the clock, after which a child that nobody stopped stops itself."""


class Limits(NamedTuple):
    seconds: float
    """Of the processor's time, so that a busy machine does not count against a pack."""
    megabytes: int


class Overrun(Exception):
    def __init__(self, what: str, suspects: Sequence[str]) -> None:
        super().__init__(what)
        self.suspects = suspects


# In the child.

_packs: list[Pack] = []
_to_parent: list[IO[bytes]] = []


def _pack(place: int) -> Pack:
    return _packs[place]


def _send(kind: str, value: object) -> None:
    for pipe in _to_parent:
        pipe.write(pickle.dumps((kind, value)))
        pipe.flush()


def suspect(file: str) -> None:
    """Tell the parent what to blame, since a child that is stopped can say nothing."""
    _send("suspect", file)


def _follow(parent: psutil.Process) -> None:
    parent.wait()
    os._exit(1)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not get among the answers.
    _to_parent.append(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)
    parent, packs, limits = pickle.load(sys.stdin.buffer)
    _packs.extend(packs)
    threading.Thread(target=_follow, args=[psutil.Process(parent)], daemon=True).start()
    _send("started", os.getpid())
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        job = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(limits.seconds * _PATIENCE, exit=True)
        try:
            work, arguments = pickle.loads(job)
            _send("result", work(*arguments))
        except Exception as error:  # it is raised again in the parent
            _send("error", error)
        faulthandler.cancel_dump_traceback_later()


# In the parent.


def _pickler_without(packs: tuple[Pack, ...]) -> type[pickle.Pickler]:
    """The child has the packs already. A view may hand its template a lambda."""
    reducers = {
        Pack: lambda pack: (_pack, (packs.index(pack),)),
        # An actor's stats are cached functions, which have no name to be found by.
        type(cache(len)): lambda cached: (cache, (cached.__wrapped__,)),
    }

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        dispatch_table = cloudpickle.Pickler.dispatch_table.new_child(reducers)

    return Pickler


class _Child:
    def __init__(self, packs: tuple[Pack, ...], limits: Limits) -> None:
        self.packs, self.limits, self.parent = packs, limits, os.getpid()
        self._overrun, self._pickler = "", _pickler_without(packs)
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        self._jobs = cast(IO[bytes], self._popen.stdin)
        self._answers = cast(IO[bytes], self._popen.stdout)
        try:
            self._tell((self.parent, packs, limits))
            # On Windows, a virtual environment's python.exe only starts the real one.
            self._process = psutil.Process(pickle.load(self._answers)[1])
        except (OSError, EOFError):
            raise MachineError("The process that runs a pack's templates did not start.") from None

    def _tell(self, message: object) -> None:
        pickle.dump(message, self._jobs)
        self._jobs.flush()

    def _pickled(self, job: object) -> bytes:
        pickler = self._pickler(data := io.BytesIO())
        pickler.dump(job)
        return data.getvalue()

    def _seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])

    def _watch(self, done: threading.Event) -> None:
        with suppress(psutil.NoSuchProcess):
            start = self._seconds()
            while not self._overrun and not done.wait(_SECONDS_BETWEEN_LOOKS):
                if self._process.memory_info().rss > self.limits.megabytes * 1_000_000:
                    self._overrun = f"needs more than {self.limits.megabytes:,} MB of memory"
                elif self._seconds() - start > self.limits.seconds:
                    self._overrun = f"takes more than {self.limits.seconds:g} seconds"
            if self._overrun:
                self._process.kill()

    def answer(self, job: object) -> tuple[str, Any]:
        data, suspects, done = self._pickled(job), [], threading.Event()
        watcher = threading.Thread(target=self._watch, args=[done], daemon=True)
        watcher.start()
        answer = None
        try:
            with suppress(OSError, EOFError, pickle.UnpicklingError):  # it has been stopped
                self._tell(data)
                while (message := pickle.load(self._answers))[0] == "suspect":
                    suspects.append(message[1])
                answer = message
        finally:
            done.set()
            watcher.join()
        if self._overrun:
            raise Overrun(f"{self._overrun}, which is the limit", suspects)
        if answer is None:
            raise Overrun("stopped the process that was running it", suspects)
        return cast(tuple[str, Any], answer)

    def is_running(self) -> bool:
        return self._popen.poll() is None

    def stop(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
        with suppress(OSError):
            self._jobs.close()
        self._answers.close()
        self._popen.wait()


_idle: list[_Child] = []
_choosing = threading.Lock()


def _take(packs: tuple[Pack, ...], limits: Limits) -> _Child:
    with _choosing:
        for child in reversed(_idle):
            if (child.parent, child.packs, child.limits) == (os.getpid(), packs, limits):
                if child.is_running():
                    _idle.remove(child)
                    return child
    return _Child(packs, limits)


@atexit.register
def _stop_idle(keep: int = 0) -> None:
    with _choosing:
        while len(_idle) > keep:
            if (child := _idle.pop(0)).parent == os.getpid():
                child.stop()


def watched(packs: Sequence[Pack], limits: Limits, work: Callable[..., R], *arguments: object) -> R:
    """`work(*arguments)`, all of which must pickle. Raises `Overrun`, or whatever it raised."""
    child = _take(tuple(packs), limits)
    try:
        kind, value = child.answer((work, arguments))
    except BaseException:
        child.stop()
        raise
    with _choosing:
        _idle.append(child)
    _stop_idle(keep=_MOST_IDLE)
    if kind == "error":
        raise value
    return cast(R, value)
