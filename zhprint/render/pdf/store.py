"""Finished pages kept in a folder, so that a later run, or a killed one, need not make them again.

Each entry is one file, named by a key that stands for all that went into it. It is written whole
and starts with its own checksum, so any entry may be deleted at any time, and a damaged one
counts as absent.
"""

import hashlib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from zhprint.core.errors import MachineError
from zhprint.files.writing import atomically
from zhprint.render.pdf.layout import engine
from zhprint.render.pdf.pages import LaidOut, Page

_PAGES, _MARKUP = ".pages", ".markup"
_LEFT_OVER = (".part", ".html", ".pdf", ".json")
"""Drafts of a killed run, and what zhprint's first release kept."""


class Index(NamedTuple):
    """What is known of an entry's pages without opening their PDF."""

    pages: list[Page]
    complaints: list[str]
    digest: str
    """Of the PDF."""


_INDEX = TypeAdapter(Index)


def _checksum(name: str, content: bytes) -> bytes:
    """It takes in the engine, so that pages laid out by another are not used."""
    return hashlib.sha256(engine() + name.encode() + content).hexdigest().encode()


class PageStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._indexes: dict[str, Index | None] = {}

    def _read(self, name: str) -> bytes | None:
        try:
            checksum, _, content = (self.folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return content if checksum == _checksum(name, content) else None

    def _write(self, name: str, content: bytes) -> None:
        with atomically(self.folder / name) as draft:
            draft.write_bytes(_checksum(name, content) + b"\n" + content)

    def markup(self, key: str) -> str | None:
        """HTML that was slow to make."""
        content = self._read(key + _MARKUP)
        return None if content is None else content.decode()

    def put_markup(self, key: str, markup: str) -> None:
        self._write(key + _MARKUP, markup.encode())

    def put(self, key: str, laid_out: LaidOut) -> None:
        digest = hashlib.sha256(laid_out.data).hexdigest()
        index = Index(laid_out.pages, laid_out.complaints, digest)
        self._write(key + _PAGES, _INDEX.dump_json(index) + b"\n" + laid_out.data)
        self.look_again(key)

    def look_again(self, key: str) -> None:
        """For when another process has put these pages in."""
        self._indexes.pop(key, None)

    def find(self, key: str) -> Index | None:
        """None if these pages have yet to be laid out."""
        if key not in self._indexes:
            content = self._read(key + _PAGES)
            self._indexes[key] = (
                _INDEX.validate_json(content.partition(b"\n")[0]) if content else None
            )
        return self._indexes[key]

    def index(self, key: str) -> Index:
        index = self.find(key)
        if index is None:
            raise self._lost()
        return index

    def pdf(self, key: str) -> bytes:
        content = self._read(key + _PAGES)
        if content is None:
            raise self._lost()
        return content.partition(b"\n")[2]

    def _lost(self) -> MachineError:
        return MachineError(f"Pages went missing from {self.folder} during the run. Run it again.")

    def keep_only(self, keys: Collection[str]) -> None:
        for path in self.folder.iterdir():
            unwanted = path.suffix in (_PAGES, _MARKUP) and path.stem not in keys
            if unwanted or path.suffix in _LEFT_OVER:
                path.unlink()
                self.look_again(path.stem)
