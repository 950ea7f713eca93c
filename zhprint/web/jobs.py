"""Long work: queued, watched and cancelled, and not tied to any page."""

import secrets
import threading
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import Any, Literal

from zhprint.core.errors import MachineError, UserError
from zhprint.operations.session import Session
from zhprint.web.notebook import Typed
from zhprint.web.worker import work_for

_AT_ONCE = 3
_MOST_REMEMBERED = 200


class _Worker:
    def __init__(self) -> None:
        context = get_context("spawn")
        self._scratch = TemporaryDirectory(prefix="zhprint-", ignore_cleanup_errors=True)
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=work_for, args=(theirs, self._scratch.name))
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._scratch.cleanup()


@dataclass
class Job:
    title: str
    page: str
    """The address at which it is watched."""
    subject: str = ""
    """What it is for. Asked for again while it runs, it is not begun twice."""
    typed: Typed = field(default_factory=dict)
    retires: bool = False
    """No worker is used again after it: one that failed to load a library cannot load another."""
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    doing: str = "Starting"
    done: int = 0
    total: int = 0
    notes: list[str] = field(default_factory=list)
    result: Any = None
    error: str = ""
    ended: threading.Event = field(default_factory=threading.Event)
    worker: _Worker | None = None

    @property
    def running(self) -> bool:
        return self.state == "running"


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._idle: list[_Worker] = []
        self._turns = threading.Semaphore(_AT_ONCE)
        self._lock = threading.Lock()

    def get(self, job_id: str) -> Job | None:
        """As it stands now, so that it cannot end halfway through a page that shows it."""
        return copy(self._jobs.get(job_id))

    def latest(self, subject: str) -> Job | None:
        found = [job for job in [*self._jobs.values()] if job.subject == subject]
        return self.get(found[-1].id) if found else None

    def running(self) -> list[Job]:
        return [job for job in [*self._jobs.values()] if job.running]

    def warm_up(self) -> None:
        """A new worker takes seconds to be ready."""
        with self._lock:
            if not self._idle and not self._jobs:
                self._idle = [_Worker()]

    def start(
        self,
        job: Job,
        session: Session,
        work: Callable[..., Any],
        arguments: Sequence[object] = (),
        then: Callable[[Job], None] = lambda job: None,
    ) -> Job:
        """`work` is given a session like this one, and the arguments. `then` runs in the server,
        if it succeeds."""
        with self._lock:
            if (same := job.subject and self.latest(job.subject)) and same.running:
                return same
            ended = [old.id for old in self._jobs.values() if not old.running]
            for old in ended[:-_MOST_REMEMBERED]:
                del self._jobs[old]
            self._jobs[job.id] = job
        task = (work, arguments, session.packs)
        begun = copy(job)
        threading.Thread(target=self._run, args=(job, task, then), daemon=True).start()
        return begun

    def _run(self, job: Job, task: object, then: Callable[[Job], None]) -> None:
        with self._turns:
            with self._lock:
                if not job.running:
                    return
                worker = job.worker = self._idle.pop() if self._idle else _Worker()
            try:
                worker.pipe.send(task)
                self._listen(job, worker)
            except (EOFError, OSError):
                job.error = "The work stopped before it was done. Memory may have run out."
            with self._lock:
                job.worker = None
                if worker.process.is_alive() and job.running:
                    self._idle.append(worker)
                else:
                    worker.stop()
        if job.retires:
            self._retire_idle()
        if job.running:
            self._finish(job, then)

    def _listen(self, job: Job, worker: _Worker) -> None:
        while True:
            match worker.pipe.recv():
                case "begun", (doing, total):
                    job.doing, job.done, job.total = doing, 0, total
                case "advanced", done:
                    job.done += done
                case "told", text:
                    job.notes.append(text)
                case "done", result:
                    job.result = result
                    return
                case "failed", error:
                    job.error = error
                    return

    def _finish(self, job: Job, then: Callable[[Job], None]) -> None:
        try:
            if not job.error:
                then(job)
        except (UserError, MachineError) as error:
            job.error = str(error)
        finally:
            job.state = "failed" if job.error else "done"
            job.ended.set()

    def cancel(self, job_id: str) -> None:
        """Every file is written whole or not at all, so its worker is simply killed."""
        with self._lock:
            if (job := self._jobs[job_id]).running:
                job.state = "cancelled"
                job.ended.set()
                if job.worker:
                    job.worker.process.kill()

    def _retire_idle(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.stop()

    def close(self) -> None:
        for job in self.running():
            self.cancel(job.id)
        self._retire_idle()
