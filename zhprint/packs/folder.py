"""A pack, read whole into memory, so that nothing later can reach outside its folder."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import Field, ValidationError

from zhprint.core.errors import Fault, Faults, UserError
from zhprint.core.schema import Model
from zhprint.core.text import listed, printable
from zhprint.core.validation import located
from zhprint.files.located_yaml import read_located
from zhprint.files.reading import decode, read_bytes

FORMAT = 1
ABOUT = "pack.yaml"
MOST_FILES = 500
MOST_FILE_MEGABYTES = 2
MOST_MEGABYTES = 10
MARKDOWN = (".md", ".markdown")
LATER_TABLES = (".tsv", *MARKDOWN)
"""Format 1 ignored these, so one that is no table of ours does not stop a pack from being used."""
TABLES = (".csv", *LATER_TABLES)
DATA = (".yaml", ".yml", *TABLES)
TEMPLATES = (".html", ".css")
PICTURES = (".png", ".jpg", ".jpeg")
_FOR_PEOPLE = ("readme", "licence", "license", "notice", "notes", "credits", "changelog")
_FENCE = re.compile(r"^```[a-z]*[ \t]*$", re.MULTILINE)
"""Around text that was copied from a forum or a chat."""
_LONGEST_NAME = 60


class About(Model):
    name: Annotated[str, Field(max_length=_LONGEST_NAME)] = ""
    description: str = ""
    author: str = ""
    version: str = ""
    format: Annotated[int, Field(ge=1)] = FORMAT


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    digest: str
    """The same however its text files were saved."""
    texts: Mapping[str, str] = field(compare=False, repr=False)
    """By their paths within the folder, with / between the parts."""
    pictures: Mapping[str, bytes] = field(compare=False, repr=False)
    faults: tuple[Fault, ...] = field(compare=False, default=())
    unread: tuple[str, ...] = field(compare=False, default=())
    """The paths of its other files."""

    def shown(self, path: str) -> str:
        return str(self.folder / path)


def pack_files(folder: Path) -> Iterator[Path]:
    count, real = 0, folder.resolve()
    for parent, folders, files in os.walk(folder):
        # Editors and file managers leave these beside the real ones.
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        for path in (Path(parent, n) for n in (*folders, *files) if not n.startswith((".", "~"))):
            if (count := count + 1) > MOST_FILES:
                raise UserError(f"{folder} holds more than {MOST_FILES} files, which is the limit.")
            if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(real):
                raise UserError(f"{path} is a link to outside the pack, which is not allowed.")
            if path.suffix == ".html" and path.parent == folder:
                continue  # a sheet that was printed here: templates have a folder of their own
            if path.is_symlink() or not path.is_dir():
                yield path


def is_markdown_rule(line: str) -> bool:
    """The line under a table's headings."""
    return "|" in line and "-" in line and not line.strip(" \t|:-")


def _is_read(name: str, path: Path) -> bool:
    ending = path.suffix.lower()
    if ending not in (*DATA, *TEMPLATES, *PICTURES) or not path.is_file():
        return False
    if ending not in LATER_TABLES:
        return True
    if "/" not in name or is_for_people(name):
        return False
    if ending in MARKDOWN:
        text = decode(path, read_bytes(path, MOST_FILE_MEGABYTES))
        return any(map(is_markdown_rule, text.splitlines()))
    return True


def is_for_people(name: str) -> bool:
    return PurePosixPath(name).name.lower().startswith(_FOR_PEOPLE)


def _about(text: str, file: str) -> tuple[About, list[Fault]]:
    try:
        data, repeats = read_located(text, file)
        return About.model_validate(data), repeats
    except Faults as error:
        return About(), error.faults
    except ValidationError as error:
        return About(), [*repeats, *located(error, data, file)]


def read_pack(folder: Path) -> Pack:
    folder = folder.expanduser()
    folder = folder.parent if folder.name == ABOUT else folder
    if not folder.is_dir():
        raise UserError(f"There is no pack folder at {folder}. `zhprint pack new DIR` makes one.")
    unread = []
    texts, pictures, size, digest = {}, {}, 0, hashlib.sha256()
    for name, path in sorted((p.relative_to(folder).as_posix(), p) for p in pack_files(folder)):
        if not _is_read(name, path):
            unread.append(name)
            continue
        data = read_bytes(path, MOST_FILE_MEGABYTES)
        if (size := size + len(data)) > MOST_MEGABYTES * 1_000_000:
            raise UserError(f"{folder} is too large: the limit is {MOST_MEGABYTES} MB.")
        if path.suffix.lower() in PICTURES:
            pictures[name] = data
        else:
            texts[name] = decode(path, data).replace("\r\n", "\n").replace("\r", "\n")
            data = texts[name].rstrip().encode()
            if path.suffix.lower() in DATA:
                texts[name] = _FENCE.sub("", unicodedata.normalize("NFC", texts[name]))
        digest.update(os.fsencode(name) + hashlib.sha256(data).digest())
    if not texts:
        others = f" Not read: {listed(unread[:10])}." if unread else ""
        raise UserError(f"{folder} is not a pack: it has no {ABOUT}, data or templates.{others}")
    about, faults = _about(texts.pop(ABOUT, ""), str(folder / ABOUT))
    if about.format > FORMAT:
        raise UserError(f"{folder} is a pack for a newer zhprint (format {about.format}). Upgrade.")
    name = printable(
        "A pack's name", about.name or folder.resolve().name[:_LONGEST_NAME], _LONGEST_NAME
    )
    return Pack(
        name, folder, digest.hexdigest()[:16], texts, pictures, tuple(faults), tuple(unread)
    )
