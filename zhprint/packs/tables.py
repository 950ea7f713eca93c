"""Where a game's roll tables are, and what columns each of them takes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, get_args, get_origin

from zhprint.core.catalog import name_key
from zhprint.core.schema import Model, Table

ANY_NAME = "NAME"


@dataclass(frozen=True)
class Columns:
    needed: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    plain: str | None = ""
    """The key that a row of plain text stands for. None if plain text will not do."""
    numbers: bool = False
    """A row is a list, with a number in each column."""
    known: frozenset[str] = field(default_factory=frozenset)
    """The rows that are there already, for which a name is enough."""


def _is_a(shape: Any, base: type) -> bool:
    return isinstance(shape, type) and issubclass(shape, base)


def tables_in(shape: Any) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The keys that lead to each table, and the shape of its rows."""
    if _is_a(shape, Table):
        yield (), get_args(shape.model_fields["rows"].annotation)[1]
    elif get_origin(shape) is dict:
        yield from (((ANY_NAME, *keys), row) for keys, row in tables_in(get_args(shape)[1]))
    elif _is_a(shape, Model):
        for name, one in shape.model_fields.items():
            yield from (((name, *keys), row) for keys, row in tables_in(one.annotation))


def row_shape(shape: Any, keys: list[str]) -> Any:
    """None if the keys lead to no table."""
    for wanted, row in tables_in(shape):
        pairs = zip(wanted, keys, strict=False)
        if len(wanted) == len(keys) and all(
            one == ANY_NAME or name_key(one) == name_key(key) for one, key in pairs
        ):
            return row
    return None


def columns_of(row: Any, before: Any) -> Columns:
    """`before` is the table that is being replaced, if there is one."""
    if not _is_a(row, Model):
        return Columns(numbers=get_origin(row) is tuple)
    fields = {name: one for name, one in row.model_fields.items() if not one.exclude}
    needed = tuple(name for name, one in fields.items() if one.is_required())
    old = before.get("rows") if isinstance(before, dict) else None
    named = [one for one in old.values() if isinstance(one, dict)] if isinstance(old, dict) else []
    return Columns(
        needed,
        tuple(name for name in fields if name not in needed),
        plain=next(iter(short)) if isinstance(short := row.expand("text"), dict) else None,
        known=frozenset(name_key(str(one["name"])) for one in named if "name" in one),
    )
