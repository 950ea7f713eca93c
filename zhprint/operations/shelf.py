"""The saves in a folder: what each is, and changing one where it lies."""

import hashlib
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from zhprint.convention import manifest
from zhprint.core.errors import UserError
from zhprint.core.text import listed, short_name
from zhprint.files.reading import read_bytes
from zhprint.files.saves import Save, read_save
from zhprint.files.writing import atomically, file_stem, make_folder, move_files, write_files
from zhprint.operations.saves import encoded
from zhprint.operations.session import Session, operation

MANIFEST = manifest.MANIFEST
PUT_AWAY = "put-away"
_PRINTED = (".pdf", ".html", "-booklet.pdf", "-true-size.pdf", "-true-size.html")
_MOST_NAMED = 6
_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")
"""Windows keeps these names for itself."""


@dataclass(frozen=True)
class Shelved:
    name: str
    """Its path within the folder, with / between the parts."""
    changed: float
    kind: str = ""
    seed: str = ""
    title: str = ""
    """Its own, if it has one."""
    people: str = ""
    size: int = 0
    """How many characters it holds."""
    is_finished: bool = False
    fault: str = ""
    plot: str = ""


def _within(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _names(people: Any) -> list[str]:
    listing = people if isinstance(people, list) else []
    return [short_name(str(_within(one, "name"))) for one in listing]


@lru_cache(maxsize=2000)
def _glance(folder: Path, name: str, changed: float, size: int) -> Shelved:
    """Without the checks of opening it, which would make a full shelf slow."""
    try:
        data = read_save(folder / name)
    except UserError as error:
        return Shelved(name, changed, fault=str(error))
    titles = [_within(data, *keys, "title") for keys in (["adventure"], ["event"], [])]
    rows = data.get("rows")
    only_row = rows[0] if isinstance(rows, list) and len(rows) == 1 else None
    titles += [_within(only_row, "title"), data.get("name")]
    characters = _names(data.get("characters"))
    people = _names(data.get("npcs")) or characters
    return Shelved(
        name,
        changed,
        kind=data["kind"],
        seed=str(data.get("seed", "")),
        title=next((str(title) for title in titles if title), ""),
        people=listed([*people[:_MOST_NAMED], "others"] if people[_MOST_NAMED:] else people),
        size=len(characters),
        is_finished=bool(data.get("outcome")),
        plot=str(_within(data, "adventure", "plot") or ""),
    )


def shelved(folder: Path, path: Path) -> Shelved:
    status = path.stat()
    return _glance(folder, path.relative_to(folder).as_posix(), status.st_mtime, status.st_size)


def shelf(folder: Path) -> list[Shelved]:
    """Each save, and each event in a folder of its own, newest first."""
    paths = (*folder.glob("[!.]*.json"), *folder.glob(f"[!.]*/{MANIFEST}"))
    inside = (p for p in paths if p.is_file() and p.resolve().is_relative_to(folder.resolve()))
    return sorted((shelved(folder, path) for path in inside), key=lambda one: -one.changed)


def version_of(path: Path) -> str:
    """Differs whenever the file does."""
    return hashlib.sha256(read_bytes(path)).hexdigest()[:16]


def overwrite(path: Path, data: bytes) -> None:
    make_folder(path.parent)
    with atomically(path) as draft:
        draft.write_bytes(data)


@operation
def rewrite(session: Session, path: Path, save: Save) -> None:
    overwrite(path, encoded(session, save))


def put_away(path: Path) -> Path:
    """With its pages, into a folder that the shelf does not show. Nothing is deleted."""
    return move_files(path.parent, path.stem, (".json", *_PRINTED), path.parent / PUT_AWAY)


def bring_back(path: Path) -> None:
    """What was put away. It gets a number if the shelf has another of that name by now."""
    move_files(path.parent, path.stem, (".json", *_PRINTED), path.parent.parent)


def safe_name(typed: str) -> str:
    """A file's or folder's name, less whatever a file system would act on."""
    stem, ending = PurePosixPath(typed).stem, PurePosixPath(typed).suffix
    plain = file_stem("", stem).removeprefix("-")
    return ("_" if _DEVICE.fullmatch(plain) else "") + plain + re.sub(r"[^\w.]", "", ending)[:10]


def add_file(folder: Path, name: str, data: bytes) -> Path:
    """A different file of that name is kept, and this one gets a number."""
    return write_files(folder, Path(name).stem, {Path(name).suffix: data}, force=False)[0]
