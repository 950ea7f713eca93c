"""What every request works with: the output folder, the packs and the workers."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import cast

from flask import abort, current_app, g

from zhprint.core.errors import UserError
from zhprint.operations.output import Output
from zhprint.operations.session import Session, load_packs
from zhprint.operations.shelf import overwrite, version_of
from zhprint.web.jobs import Jobs
from zhprint.web.notebook import Notebook

LOOPBACK = "127.0.0.1"
MOST_UPLOAD_MEGABYTES = 20
MOST_UPLOAD_BYTES = MOST_UPLOAD_MEGABYTES * 1_000_000
_MOST_UNDONE = 100


class Stale(UserError):
    """A page was showing a save as it no longer is."""

    def __init__(self) -> None:
        super().__init__(
            "This was changed in another tab, or by a command, so that was not done. "
            "Here it is as it now stands."
        )


@lru_cache(maxsize=1)
def _with_packs(folders: tuple[Path, ...], last_edits: tuple[float, ...]) -> Session:
    return Session(load_packs(folders))


class Desk:
    def __init__(self, folder: Path, port: int, packs: Sequence[Path] = ()) -> None:
        Output(folder).check()
        self.folder, self.folder_as_typed = folder.resolve(), folder
        self.port, self.token = port, secrets.token_urlsafe(24)
        self.notebook, self.jobs = Notebook(self.folder), Jobs()
        self.writing = threading.RLock()
        self._undo: dict[Path, list[tuple[bytes, str]]] = {}
        """Each earlier state of a file, with the version that replaced it."""
        if packs:
            load_packs(packs)
            self.notebook.prefer(packs=[pack.resolve() for pack in packs])

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/?token={self.token}"

    def place(self, name: str) -> Path:
        """Within the output folder, and not hidden."""
        parts = name.replace("\\", "/").split("/")
        if any(not part or part.startswith(".") or {*part} & {*":\0"} for part in parts):
            abort(404)
        path = self.folder.joinpath(*parts)
        if not path.resolve().is_relative_to(self.folder):
            abort(404)
        return path

    def file(self, name: str) -> Path:
        path = self.place(name)
        if not path.is_file():
            abort(404, f"{name} is not in the output folder. It may have been moved or put away.")
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def new_session(self, heard: list[str]) -> Session:
        """The packs are read again whenever one of their files has changed."""
        folders = self.notebook.preferences.packs
        patterns = ("[!.]*", "[!.]*/**/*")
        files = [path for one in folders for pattern in patterns for path in one.glob(pattern)]
        packs = _with_packs(folders, tuple(path.lstat().st_mtime for path in files)).packs
        return Session(packs, heard.append, heard.append)

    @contextmanager
    def changing(self, path: Path, version: str) -> Iterator[None]:
        """For one request at a time, and only one that has seen the file as it is."""
        with self.writing:
            if version_of(path) != version:
                raise Stale
            before = path.read_bytes()
            earlier = self.earlier(path)
            yield
            if (now := version_of(path)) != version:
                self._undo[path] = [*earlier, (before, now)][-_MOST_UNDONE:]

    def earlier(self, path: Path) -> list[tuple[bytes, str]]:
        """Nothing, once anything else has changed the file."""
        states = self._undo.get(path, [])
        return states if states and states[-1][1] == version_of(path) else []

    def undo(self, path: Path, version: str) -> None:
        with self.writing:
            if version_of(path) != version:
                raise Stale
            if states := self.earlier(path):
                overwrite(path, states[-1][0])
                states.pop()


def desk() -> Desk:
    return cast(Desk, current_app.extensions["desk"])


def heard() -> list[str]:
    """The warnings and notes of this request."""
    return cast(list[str], g.setdefault("heard", []))


def session() -> Session:
    if "session" not in g:
        g.session = desk().new_session(heard())
    return cast(Session, g.session)
