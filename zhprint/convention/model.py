"""An event's settings, and who sits where."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, field_validator, model_validator

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, quoted
from zhprint.core.schema import Model
from zhprint.core.tags import Tag, parse_tags, tags_in_order
from zhprint.zweihander.advancement.pins import MOST_POINTS
from zhprint.zweihander.character.model import Character, Name, Text
from zhprint.zweihander.character.party import MOST_IN_A_PARTY
from zhprint.zweihander.content.adventures.shapes import SHAPES, Shape

MOST_SEATS = 10_000
USUAL_SEATS = 5

SLOT_MINUTES = range(120, 12 * 60 + 1)
_LENGTH = re.compile(
    r"(?:(\d{1,2}(?:\.\d{1,2})?) *(?:h|hrs?|hours?|:|$))? *(?:(\d{1,3}) *(?:m|mins?|minutes)?)?"
)

TableId = int | str
Where = tuple[str, TableId]
Piece = Literal[
    "cover",
    "adventure",
    "roster",
    "trackers",
    "cheat sheets",
    "safety card",
    "sheet",
    "player aid",
    "name tent",
    "sign",
    "timetable",
    "wall timetable",
]
PIECES: tuple[Piece, ...] = get_args(Piece)
FIRST_PIECES = PIECES[: PIECES.index("sign")]
"""The whole packet, as it was first released."""


def slot_title(slot: str) -> str:
    return f"Slot {slot}" if slot.isdigit() else slot


def table_title(slot: str, table: TableId) -> str:
    return f"{slot_title(slot)}, Table {table}" if slot else f"Table {table}"


def first_spelling(name: TableId) -> str:
    """A slot or table as format 1 spelt it. Its dice and its events' folders go by this."""
    return " ".join(word.capitalize() for word in str(name).split())


def natural_order(text: object) -> list[tuple[int, str]]:
    """So that table 2 comes before table 10."""
    return [
        (int(run[:9]), "") if run.isdecimal() else (-1, run)
        for run in re.findall(r"\d+|\D+", str(text).casefold())
    ]


class Event(Model):
    title: Name = "Zweihänder"
    logo: str = ""
    """In an event file, a picture's path. In a manifest, the picture itself."""
    spares: Annotated[int, Field(ge=0, le=MOST_IN_A_PARTY)] = 0
    exclude: tuple[Tag, ...] = ()
    packet: Annotated[tuple[Piece, ...], Field(min_length=1)] = PIECES
    shared_adventure: bool = True
    shared_party: bool = False
    linked_adventures: bool = False
    plot: str = ""
    plots: tuple[str, ...] = ()
    """One for each slot, in order."""
    slot_length: int = 0
    """In minutes."""
    shape: Shape | None = None
    classic: bool = False
    """Its adventures are classic ones, as in any event that was begun under format 1."""
    tier: str = ""
    rp: Annotated[int, Field(ge=0, le=MOST_POINTS)] = 0

    @property
    def level(self) -> list[tuple[str, str]]:
        """The pins that say how experienced everyone is."""
        return [
            (name, str(value)) for name, value in (("tier", self.tier), ("rp", self.rp)) if value
        ]

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {
            re.sub(r"[ -]", "_", str(key).strip().lower()): v for key, v in data.items() if v != ""
        }

    @property
    def picture(self) -> str:
        """The logo, if it is embedded. A page is never given a path or an address."""
        return self.logo if self.logo.startswith("data:image/png;base64,") else ""

    @field_validator("exclude", mode="before")
    @classmethod
    def _tags(cls, typed: Any) -> Any:
        words = typed if isinstance(typed, list | tuple) else [typed]
        return tags_in_order(parse_tags(map(str, words)))

    @model_validator(mode="after")
    def _no_contradiction(self) -> "Event":
        if self.linked_adventures and self.shared_party:
            raise UserError(
                '"linked adventures" gives each player a character of their own to keep, so it '
                'cannot go with "shared party".'
            )
        if self.linked_adventures and self.classic:
            raise UserError('Classic plots cannot be linked. Leave out "classic".')
        if self.plot and self.plots:
            raise UserError('Give "plot" or "plots", and not both.')
        return self

    @field_validator("slot_length", mode="before")
    @classmethod
    def _minutes(cls, typed: Any) -> Any:
        """A small number by itself is hours, and a large one minutes."""
        text = str(typed).strip().lower()
        if text == "0":
            return 0
        found = _LENGTH.fullmatch(text)
        minutes = round(60 * float(found[1] or 0)) + int(found[2] or 0) if found else 0
        if minutes not in SLOT_MINUTES:
            raise UserError(
                f'A slot is from 2 to 12 hours long, such as "3 hours" or "150 minutes", and not '
                f"{quoted(typed)}. No adventure can be cut to less."
            )
        return minutes

    @field_validator("shape", mode="before")
    @classmethod
    def _shape(cls, typed: Any) -> Any:
        return typed and match_name("shape", str(typed), SHAPES)

    @field_validator("packet", mode="before")
    @classmethod
    def _pieces(cls, typed: Any) -> Any:
        names = {
            ending: piece for piece in PIECES for ending in (piece, piece + "s", piece.rstrip("s"))
        }
        words = typed if isinstance(typed, list | tuple) else str(typed).split(",")
        return [names[match_name("part of a packet", str(word), names)] for word in words]


class SignUp(Model):
    slot: Text = ""
    table: TableId
    gm: Text = ""
    player: Name | None
    """None for a spare, or a seat with no roster behind it."""
    pronouns: Text = ""
    large_print: bool = False
    wishes: dict[str, Text] = Field(default_factory=dict)

    @property
    def where(self) -> Where:
        return self.slot, self.table

    @property
    def who(self) -> str:
        """The player's name, as it is compared."""
        return (self.player or "").casefold()


class Seat(SignUp):
    seat: int
    character: Character
    pages: tuple[int, int] | None = None
    """In event.pdf, counted from 1."""

    @property
    def sign_up(self) -> SignUp:
        return SignUp(**{key: getattr(self, key) for key in SignUp.model_fields})


class Unseated(Model):
    """Someone who is named on the roster and has no seat."""

    name: Text
    slot: Text = ""
    reason: Text
    source: Text = ""
    """Their tab and row."""

    def __str__(self) -> str:
        slot = f" ({slot_title(self.slot)})" if self.slot else ""
        source = f" ({self.source})" if self.source else ""
        return f"{self.name}{slot}: {self.reason}{source}"
