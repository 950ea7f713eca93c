"""What one user's request runs with: its packs, its listeners and its workers."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from zhprint.core.errors import UserError, quoted
from zhprint.core.text import listed
from zhprint.homebrew.check import BROKEN_RULES, checked_packs
from zhprint.horror.library import Content as Horror
from zhprint.packs.folder import Pack
from zhprint.skirmish.library import Content as Skirmish
from zhprint.zweihander.content.library import Content as Zweihander

P = ParamSpec("P")
R = TypeVar("R")


class Progress(Protocol):
    def __call__(
        self, what: str, total: int, *, slow: bool = False
    ) -> AbstractContextManager[Callable[[int], None]]:
        """Gives the function that is told how many more are done. `slow` work is worth showing
        however small its total."""


@contextmanager
def _unwatched(what: str, total: int, *, slow: bool = False) -> Iterator[Callable[[int], None]]:
    yield lambda done: None


def _unheard(text: str) -> None:
    pass


def load_packs(folders: Sequence[Path]) -> tuple[Pack, ...]:
    """For a session. Raises `Faults`, with every fault in their files."""
    return checked_packs(folders) if folders else ()


@dataclass
class Session:
    packs: tuple[Pack, ...] = ()
    warn: Callable[[str], None] = _unheard
    note: Callable[[str], None] = _unheard
    """Told what is worth knowing, but is no cause for worry."""
    progress: Progress = _unwatched
    workers: int = 1
    """How many processes may share the work. The results do not depend on it."""
    _absent: dict[str, str] = field(default_factory=dict, init=False)
    """The digests of packs that an opened save was made with, by name."""
    _remarks: list[str] = field(default_factory=list, init=False)

    @property
    def zweihander(self) -> Zweihander:
        return Zweihander.with_packs(self.packs)

    @property
    def horror(self) -> Horror:
        return Horror.with_packs(self.packs)

    @property
    def skirmish(self) -> Skirmish:
        return Skirmish.with_packs(self.packs)

    def pack_record(self) -> list[dict[str, str]]:
        """What a new save says of its packs. It does not forget one that was missing."""
        digests = self._absent | {pack.name: pack.digest for pack in self.packs}
        return [{"name": name, "digest": digest} for name, digest in digests.items()]

    def compare_packs(self, recorded: object, path: Path) -> None:
        """Warn of each pack that a save was made with, if it is missing or has changed."""
        if not isinstance(recorded, list) or not all(isinstance(one, dict) for one in recorded):
            raise UserError(f'{path}: "packs" should list each one\'s "name" and "digest".')
        digests = {pack.name: pack.digest for pack in self.packs}
        for name, digest in ((str(one.get("name")), str(one.get("digest"))) for one in recorded):
            if digest in digests.values():
                continue
            remark = f"{path} was made with the pack {quoted(name)}, which "
            if name in digests:
                remark += "has changed since. Its numbers and text may differ."
            else:
                self._absent[name] = digest
                remark += "is not in use. For its rules and content, add --pack and that pack's "
                remark += "folder."
            if remark not in self._remarks:
                self._remarks.append(remark)
                self.warn(remark)

    @contextmanager
    def blaming_packs(self) -> Iterator[None]:
        """An error is told along with any missing, changed or broken pack: its likely cause."""
        try:
            yield
        except UserError as error:
            if untold := [remark for remark in self._remarks if remark not in str(error)]:
                raise UserError("\n".join([str(error), *untold])) from None
            raise
        except BROKEN_RULES as error:
            if not self.packs:
                raise
            raise UserError(
                f"The rules could not be run with {listed(pack.name for pack in self.packs)} "
                f"({type(error).__name__}: {error}). `zhprint pack check` may say where."
            ) from None


def operation(work: Callable[Concatenate[Session, P], R]) -> Callable[Concatenate[Session, P], R]:
    """Marks what a front end calls, and explains its errors by the session's packs."""

    @functools.wraps(work)
    def run(session: Session, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with session.blaming_packs():
            return work(session, *args, **kwargs)

    return run
