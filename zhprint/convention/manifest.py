"""An event's save: all that one run leaves for the next."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, field_validator

from zhprint.convention.model import MOST_SEATS, Event, Seat, TableId, Unseated
from zhprint.core.catalog import match_name
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.files.saves import Save
from zhprint.render.document import PAPERS, Style
from zhprint.zweihander.character.model import Text
from zhprint.zweihander.character.party import MOST_IN_A_PARTY
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.saves.characters import character_data, exact_characters

MANIFEST = "manifest.json"


class RosterOptions(Model):
    """How a roster is to be read and dealt out."""

    columns: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    encoding: str = ""
    seats: Annotated[int, Field(ge=1, le=MOST_IN_A_PARTY)] | None = None
    tables: Annotated[int, Field(ge=1, le=MOST_SEATS)] | None = None


class RosterRecord(Model):
    """What an event keeps of its roster, besides the seats."""

    options: RosterOptions = RosterOptions()
    waiting: tuple[Unseated, ...] = ()
    left_out: tuple[Unseated, ...] = ()


class Booking(Model):
    """The adventure that a table has been given."""

    slot: Text
    table: TableId
    seed: Text
    plot: Text
    avoids: tuple[str, ...] = ()
    """Characters' names that its people would otherwise have. Kept, so that it stays as printed."""


class Errand(Model):
    """Something that the desk has yet to be told on paper."""

    text: str
    packet: str = ""
    """If it is pages to take out, the packet that holds them."""


class PrintStyle(Model):
    paper: str = "a4"
    ink_saver: bool = False
    large_print: bool = False

    @field_validator("paper")
    @classmethod
    def _paper(cls, typed: str) -> str:
        return match_name("paper", typed, PAPERS)

    @classmethod
    def of(cls, style: Style) -> "PrintStyle":
        return cls(paper=style.paper, ink_saver=style.ink_saver, large_print=style.large_print)

    @property
    def style(self) -> Style:
        return Style(self.paper, self.ink_saver, self.large_print)


class Manifest(Save):
    event: Event = Event()
    style: PrintStyle | None = None
    excluded_by_option: tuple[Tag, ...] = ()
    """Those of the event's exclusions that its file does not hold."""
    adventures: Annotated[tuple[Booking, ...], Field(max_length=MOST_SEATS)] = ()
    seats: Annotated[tuple[Seat, ...], Field(max_length=MOST_SEATS)]
    roster: RosterRecord = RosterRecord()
    departed: Annotated[tuple[Seat, ...], Field(max_length=MOST_SEATS)] = ()
    """The seats of those who have left, in case they come back."""
    pages: int = 0
    sheets: int = 0
    runs: int = 1
    """How many runs have changed anything."""
    handouts: tuple[str, ...] = ()
    """A mark for each handout that has been printed, to tell what is new next time."""
    files: tuple[str, ...] = ()
    errands: tuple[Errand, ...] = ()
    """From runs that changed the seats and did not print the changes."""


def _exact_seats(content: Content, seats: tuple[Seat, ...], path: Path) -> tuple[Seat, ...]:
    characters = exact_characters(content, tuple(seat.character for seat in seats), path)
    return tuple(
        seat.model_copy(update={"character": character})
        for seat, character in zip(seats, characters, strict=True)
    )


def exact_manifest(content: Content, manifest: Manifest, path: Path) -> Manifest:
    return manifest.model_copy(
        update={
            "seats": _exact_seats(content, manifest.seats, path),
            "departed": _exact_seats(content, manifest.departed, path),
        }
    )


def manifest_data(content: Content, manifest: Manifest) -> dict[str, Any]:
    data = manifest.model_copy(update={"seats": (), "departed": ()}).model_dump(mode="json")
    for key, seats in (("seats", manifest.seats), ("departed", manifest.departed)):
        data[key] = [
            seat.model_dump(mode="json", exclude={"character"})
            | {"character": character_data(content, seat.character)}
            for seat in seats
        ]
    return data
