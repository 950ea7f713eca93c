"""Building blocks for validated files: strict models, tagged prose and roll tables."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    field_serializer,
    model_validator,
)

from zhprint.core.catalog import Catalog
from zhprint.core.dice import Dice, Formula
from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.tags import Tag

T = TypeVar("T")

Source = Literal["procedure", "confirmed", "own"]
"""Where a rule comes from: the procedures and rulings, a confirmed fact, or this project."""

DiceFormula = Annotated[
    Formula, PlainValidator(lambda text: Formula.parse(str(text))), PlainSerializer(str)
]

_RANGE = re.compile(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4}))?")
_MOST_FAULTS_SHOWN = 10
_PLAIN_WORDS = {
    "missing": "This is missing.",
    "string_type": "This should be text, in quotation marks",
    **dict.fromkeys(("tuple_type", "frozen_set_type"), "This should be a list, in [ ]"),
    **dict.fromkeys(("dict_type", "model_type"), "This should be keys with their values"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "This should be a whole number"),
}


class Model(BaseModel):
    """Frozen, and strict about keys, so that a misspelt one is never silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _read(cls, data: Any) -> Any:
        data = cls.expand(data)
        if isinstance(data, dict):
            fields = cls.__pydantic_fields__
            for key in data:
                if key not in fields:
                    raise unknown("key", key, fields)
        return data

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Turn a short way of writing this model into its keys."""
        return data


class Constants(Model):
    """A game's rule numbers."""

    sources: dict[str, Source]

    @classmethod
    def expand(cls, data: Any) -> Any:
        """A file groups them by where they come from; the rules want them flat."""
        if not isinstance(data, dict) or "sources" in data:
            return data
        flat = {key: value for key, value in data.items() if key not in get_args(Source)}
        sources: dict[str, Source] = dict.fromkeys(flat, "own")
        for source in get_args(Source):
            flat = data.get(source, {}) | flat
            sources = dict.fromkeys(data.get(source, {}), source) | sources
        return {**flat, "sources": sources}


class Tagged(Model):
    tags: frozenset[Tag] = frozenset()

    @field_serializer("tags")
    def _in_one_order(self, tags: frozenset[Tag]) -> list[Tag]:
        return sorted(tags)

    def suits(self, excluded: frozenset[Tag]) -> bool:
        return self.tags.isdisjoint(excluded)


class Entry(Tagged):
    """Something with a name. In a file the name is its key."""

    name: str

    def __hash__(self) -> int:
        return hash(self.name)


E = TypeVar("E", bound=Entry)


def chosen(entries: Catalog[E], name: str | None, excluded: frozenset[Tag], dice: Dice) -> E:
    """The one that was named, or else any that has no excluded content."""
    if name is None:
        if not (fitting := [entry for entry in entries if entry.suits(excluded)]):
            raise UserError(f"Every {entries.kind} holds something that is excluded.")
        return dice.pick(fitting)
    if clash := sorted(entries[name].tags & excluded):
        raise UserError(f"{entries[name].name} holds {clash[0]}, which is excluded.")
    return entries[name]


class Line(Tagged):
    """A piece of prose, written as a plain string unless it needs tags."""

    text: str

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data


def parse_range(text: str) -> tuple[int, int]:
    """`7`, `01-05` or `96-00`, where 00 is 100."""
    match = _RANGE.fullmatch(text.strip())
    if match:
        low, high = (100 if end == "00" else int(end) for end in (match[1], match[2] or match[1]))
        if 1 <= low <= high:
            return low, high
    raise UserError(f"{quoted(text)} is not a roll or a range of rolls, such as 7 or 1-5.")


class Table(Model, Generic[T]):
    """A roll table whose rows cover its die exactly."""

    source: Source
    die: int = 100
    rows: dict[str, T]

    @cached_property
    def ranges(self) -> list[tuple[int, int, T]]:
        ranges = [(*parse_range(rolls), row) for rolls, row in self.rows.items()]
        return sorted(ranges, key=lambda ranged: ranged[0])

    @model_validator(mode="after")
    def _covers_its_die(self) -> Self:
        expected = 1
        for low, high, _ in self.ranges:
            if low != expected:
                fault = "no row" if low > expected else "two rows"
                raise UserError(f"There is {fault} for a roll of {min(low, expected)}.")
            expected = high + 1
        if expected != self.die + 1:
            raise UserError(f"The rows end at {expected - 1}, but the die is a d{self.die}.")
        return self

    def row(self, roll: int) -> T:
        return next(row for _, high, row in self.ranges if roll <= high)

    def roll(self, dice: Dice) -> T:
        return self.row(dice.die(self.die))

    def each(self) -> Iterator[T]:
        return (row for _, _, row in self.ranges)


def faults(error: ValidationError, where: str) -> UserError:
    """Every mistake that validation found, each with the path to its field."""
    lines = []
    for fault in error.errors()[:_MOST_FAULTS_SHOWN]:
        # People count from 1.
        path = " > ".join(str(p + 1) if isinstance(p, int) else p for p in fault["loc"])
        message = fault["msg"].removeprefix("Value error, ")
        message = _PLAIN_WORDS.get(fault["type"], message)
        if fault["type"] not in ("value_error", "missing"):
            message += f" (found {quoted(fault['input'])})."
        lines.append(f"{path}: {message}" if path else message)
    if error.error_count() > len(lines):
        lines.append(f"...and {error.error_count() - len(lines)} more.")
    return UserError(f"{where}: " + "\n  ".join(lines))
