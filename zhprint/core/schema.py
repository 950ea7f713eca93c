"""Building blocks for validated files: strict models, tagged prose and roll tables."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    field_serializer,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from zhprint.core.catalog import Catalog, id_from
from zhprint.core.dice import MOST_FACES, Dice, Formula
from zhprint.core.errors import UserError, quoted
from zhprint.core.references import as_typed
from zhprint.core.table_dice import D66, TableDie, die_name, read_die, throw, ways
from zhprint.core.tags import Tag
from zhprint.core.validation import StrayValue

T = TypeVar("T")

Source = Literal["procedure", "confirmed", "own", "pack"]
"""Where a rule comes from: the procedures and rulings, a confirmed fact, this project or a pack."""

DiceFormula = Annotated[
    Formula,
    PlainValidator(lambda text: Formula.parse(str(text))),
    PlainSerializer(str),
    WithJsonSchema({"type": "string"}),
]


_RANGE = re.compile(r"([0-9]{1,4})(?:\s*(?:[-–—−]|to)\s*([0-9]{1,4}))?")


class Model(BaseModel):
    """Frozen, and strict about keys, so that a misspelt one is never silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _read(cls, data: Any, info: ValidationInfo) -> Any:
        data, fields = cls.expand(data), cls.__pydantic_fields__
        if not isinstance(data, dict):
            return data
        if info.context:
            data = as_typed(cls, data)
        if data.keys() <= fields.keys():
            return data
        # They are refused along with every other fault, and carry what they might have meant.
        return {key: value if key in fields else StrayValue(fields) for key, value in data.items()}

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
        sources: dict[str, Source] = dict.fromkeys(map(str, flat), "pack")
        for source in get_args(Source):
            flat = data.get(source, {}) | flat
            sources = dict.fromkeys(map(str, data.get(source, {})), source) | sources
        return {**flat, "sources": sources}


class Tagged(Model):
    tags: frozenset[Tag] = frozenset()

    @field_serializer("tags")
    def _in_one_order(self, tags: frozenset[Tag]) -> list[Tag]:
        return sorted(tags)

    def suits(self, excluded: frozenset[Tag]) -> bool:
        return self.tags.isdisjoint(excluded)


class Named(Tagged):
    """An entry of the content. Its key in a file is its id for good, and is also its name unless
    it is given another."""

    name: str
    key: Annotated[SkipJsonSchema[str], Field(exclude=True)] = ""
    """Set only where it differs from the name."""

    @property
    def id(self) -> str:
        return id_from(self.key or self.name)

    def __hash__(self) -> int:
        return hash(self.name)


E = TypeVar("E", bound=Named)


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


def _rolls(low: int, high: int) -> str:
    return f"a roll of {low}" if low == high else f"rolls of {low} to {high}"


def _range_faults(
    rows: Iterable[str], die: TableDie | None
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each with the row at which it shows."""
    ranges = []
    for key in rows:
        try:
            ranges.append((*parse_range(str(key)), key))
        except UserError as error:
            yield (key,), str(error)
    possible = ways(die or MOST_FACES)
    expected = min(possible)
    for low, high, key in sorted(ranges):
        if gap := [roll for roll in range(expected, low) if roll in possible]:
            yield (key,), f"There is no row for {_rolls(gap[0], gap[-1])}."
        elif isinstance(die, str) and (odd := {low, high} - possible.keys()):
            yield (key,), f"A roll of {die} cannot come to {min(odd)}."
        elif low < expected:
            yield (key,), f"There are two rows for {_rolls(low, min(high, expected - 1))}."
        expected = max(expected, high + 1)
    if die and (end := expected - 1) != max(possible):
        message = f"The rows end at {end}, but the die is a {die_name(die)}."
        start = min(ranges)[0] if ranges else 0
        likely = D66 if (start, end) == (11, 66) else ""
        if 0 < end <= 20 and start and end % start == 0:
            likely = f"{start}d{end // start}".removeprefix("1")
        if likely:
            message += f" For a {likely}, add `die: {likely}`, or head a CSV's rolls {likely}."
        yield (max(ranges)[2],) if ranges else (), message


class Table(Model, Generic[T]):
    """A roll table whose rows cover its die exactly."""

    source: Source = "pack"
    die: Annotated[
        TableDie, PlainValidator(read_die), WithJsonSchema({"type": ["integer", "string"]})
    ] = 100
    rows: dict[str, T]

    @cached_property
    def ranges(self) -> list[tuple[int, int, T]]:
        ranges = [(*parse_range(rolls), row) for rolls, row in self.rows.items()]
        return sorted(ranges, key=lambda ranged: ranged[0])

    @field_validator("rows", mode="wrap")
    @classmethod
    def _cover_the_die(
        cls, rows: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        """Gaps and overlaps are reported together with whatever else is wrong with the rows."""
        found: list[Any] = [
            {"type": "value_error", "loc": loc, "input": None, "ctx": {"error": UserError(why)}}
            for loc, why in (
                _range_faults(rows, info.data.get("die")) if isinstance(rows, dict) else ()
            )
        ]
        try:
            rows = validate(rows)
        except ValidationError as error:
            found += error.errors()
        if found:
            raise ValidationError.from_exception_data("Table", found)
        return rows

    def row(self, roll: int) -> T:
        return next(row for _, high, row in self.ranges if roll <= high)

    @property
    def die_name(self) -> str:
        return die_name(self.die)

    def throw(self, dice: Dice) -> int:
        return throw(self.die, dice)

    def roll(self, dice: Dice) -> T:
        return self.row(self.throw(dice))

    def each(self) -> Iterator[T]:
        return (row for _, _, row in self.ranges)
