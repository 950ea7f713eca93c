"""Making, checking and choosing packs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zhprint.core.errors import Faults
from zhprint.homebrew import schemas, starter
from zhprint.homebrew.check import file_faults
from zhprint.homebrew.trial import trial_faults
from zhprint.homebrew.unread import passed_over, unread_faults
from zhprint.packs.folder import Pack, read_pack
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.pack_checks import unused


@dataclass(frozen=True)
class Checked:
    pack: Pack
    notes: Sequence[str]


def check_pack(folder: Path, beneath: Sequence[Path] = ()) -> Checked:
    """Raises `Faults`, with every fault in its files, or else in trying it out."""
    packs = [read_pack(one) for one in (*beneath, folder)]
    if found := [*file_faults(packs), *unread_faults(packs)] or trial_faults(packs):
        raise Faults(found)
    return Checked(packs[-1], [*passed_over(packs), *unused(Content.with_packs(packs))])


def pack_warnings(packs: Sequence[Pack]) -> list[str]:
    """For a front end to show when packs are put to use: content that is not being read."""
    return [*map(str, unread_faults(packs))]


def new_pack(folder: Path) -> list[Path]:
    return starter.write_starter(folder.expanduser())


def write_schemas(folder: Path) -> list[Path]:
    return schemas.write_schemas(folder.expanduser())
