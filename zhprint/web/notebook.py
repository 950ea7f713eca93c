"""What the pages remember beside the saves. None of it is needed to open or print one."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field

from zhprint.core.tags import Tag
from zhprint.operations.output import Output
from zhprint.operations.shelf import overwrite
from zhprint.render.document import Style

FOLDER = ".zhprint-web"
Typed = dict[str, list[str]]
"""A form as it was sent."""
M = TypeVar("M", bound=BaseModel)


class Preferences(BaseModel):
    paper: Literal["a4", "letter"] = "a4"
    ink_saver: bool = False
    large_print: bool = False
    accessible: bool = False
    booklet: bool = False
    true_size: bool = False
    exclude: tuple[Tag, ...] = ()
    packs: tuple[Path, ...] = ()

    @property
    def style(self) -> Style:
        return Style(self.paper, self.ink_saver, self.large_print)

    def output(self, folder: Path, *, folds: bool = False, has_grounds: bool = False) -> Output:
        return Output(
            folder,
            style=self.style,
            accessible=self.accessible,
            booklet=self.booklet and folds and not self.large_print,
            true_size=self.true_size and has_grounds,
        )


class Record(BaseModel):
    """Of one save."""

    tool: str = ""
    typed: Typed = Field(default_factory=dict)
    version: str = ""
    """Of the file that the tool made."""
    notes: list[str] = Field(default_factory=list)
    onward: Typed = Field(default_factory=dict)
    """For characters between two adventures: what the next one follows."""
    aside: str = ""
    """For an adventure: the save that its characters went into afterwards."""
    kept: dict[int, list[str]] = Field(default_factory=dict)
    """The fields that are not to be rolled, by each member's id."""


class Notebook:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / FOLDER

    def _path(self, name: str) -> Path:
        return self._folder / quote(name, safe="")[-200:]

    def _read(self, model: type[M], name: str) -> M:
        with suppress(OSError, ValueError):
            return model.model_validate_json(self._path(name).read_bytes())
        return model()

    def _write(self, page: BaseModel, name: str) -> None:
        overwrite(self._path(name), page.model_dump_json(indent=2).encode())

    @property
    def preferences(self) -> Preferences:
        return self._read(Preferences, "preferences")

    def prefer(self, **changes: object) -> None:
        self._write(Preferences.model_validate(dict(self.preferences) | changes), "preferences")

    def record(self, name: str) -> Record:
        return self._read(Record, name)

    def keep(self, name: str, record: Record) -> None:
        self._write(record, name)
