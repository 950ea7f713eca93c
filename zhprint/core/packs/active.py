"""The packs that this run uses, and how a save's own compare with them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from zhprint.core.errors import UserError, quoted

if TYPE_CHECKING:
    from zhprint.core.packs.folder import Pack


@dataclass
class _Run:
    packs: "tuple[Pack, ...]" = ()
    warn: Callable[[str], None] = lambda text: None
    absent: dict[str, str] = field(default_factory=dict)
    """The digests of packs that an opened save was made with, by name."""
    remarks: list[str] = field(default_factory=list)


_runs = [_Run()]


def packs() -> "tuple[Pack, ...]":
    return _runs[-1].packs


def adopt(chosen: "Sequence[Pack]") -> None:
    """For a worker process, which keeps its parent's packs until it ends."""
    _runs.append(_Run(tuple(chosen)))


@contextmanager
def using(chosen: "Sequence[Pack]", warn: Callable[[str], None] = _Run.warn) -> Iterator[None]:
    """An error is told along with any missing or changed pack, which is its likely cause."""
    _runs.append(run := _Run(tuple(chosen), warn))
    try:
        yield
    except UserError as error:
        if not run.remarks:
            raise
        raise UserError("\n".join([str(error), *run.remarks])) from None
    finally:
        _runs.pop()


def record() -> list[dict[str, str]]:
    """What a new save says of its packs. It does not forget one that was missing."""
    digests = _runs[-1].absent | {pack.name: pack.digest for pack in packs()}
    return [{"name": name, "digest": digest} for name, digest in digests.items()]


def compare(recorded: object, path: Path) -> None:
    if not isinstance(recorded, list) or not all(isinstance(one, dict) for one in recorded):
        raise UserError(f'{path}: "packs" should list each one\'s "name" and "digest".')
    run, digests = _runs[-1], {pack.name: pack.digest for pack in packs()}
    for name, digest in ((str(one.get("name")), str(one.get("digest"))) for one in recorded):
        remark = f"{path} was made with the pack {quoted(name)}, which "
        if digest in digests.values() or len(_runs) == 1:
            continue
        if name in digests:
            remark += "has changed since. Its numbers and text may differ."
        else:
            run.absent[name] = digest
            remark += "is not in use. For its rules and content, add --pack and that pack's folder."
        if remark not in run.remarks:
            run.remarks.append(remark)
            run.warn(remark)
