"""A process that does long work, and tells the server how far it has got."""

import functools
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from multiprocessing.connection import Connection

from zhprint.core.errors import MachineError, UserError
from zhprint.core.workers import serve_the_parent, usual_worker_count
from zhprint.operations.session import Session


@contextmanager
def _progress(
    pipe: Connection, what: str, total: int, *, slow: bool = False
) -> Iterator[Callable[[int], None]]:
    pipe.send(("begun", (what, total)))
    yield lambda done: pipe.send(("advanced", done))


def work_for(pipe: Connection, scratch: str) -> None:
    """One job after another. `scratch` is cleared by the server, since a cancelled job cannot."""
    serve_the_parent()
    tempfile.tempdir = scratch
    import_module("zhprint.web.app")

    def tell(text: str) -> None:
        pipe.send(("told", text))

    while True:
        try:
            work, arguments, packs = pipe.recv()
        except EOFError:
            return
        try:
            progress = functools.partial(_progress, pipe)
            session = Session(packs, tell, tell, progress, usual_worker_count())
            pipe.send(("done", work(session, *arguments)))
        except (UserError, MachineError) as error:
            pipe.send(("failed", str(error)))
        except Exception as error:
            traceback.print_exc()
            pipe.send(("failed", f"zhprint has a fault ({error!r}). Its window shows where."))
