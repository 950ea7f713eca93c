"""Validation's errors in plain words, each traced to where it was typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from zhprint.core.catalog import name_key
from zhprint.core.errors import Fault, UserError, quoted, unknown
from zhprint.core.located import Located

_MOST_SHOWN = 10
_PLAIN_WORDS = {
    "string_type": "This should be text, in quotation marks",
    "bool_parsing": "This should be yes or no",
    **dict.fromkeys(("tuple_type", "frozen_set_type"), "This should be a list, in [ ]"),
    **dict.fromkeys(("dict_type", "model_type"), "This should be keys with their values"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "This should be a whole number"),
}


@dataclass(frozen=True)
class StrayValue:
    """Stands in for the value of a key that a model does not have."""

    keys: Iterable[str]


def _message(fault: ErrorDetails) -> str:
    kind, found, facts = fault["type"], fault["input"], fault.get("ctx", {})
    if isinstance(found, StrayValue):
        return str(unknown("key", fault["loc"][-1], found.keys))
    if kind == "literal_error" and isinstance(found, str):
        return str(unknown("value", found, re.findall(r"'([^']*)'", facts["expected"])))
    if kind in ("too_short", "too_long"):
        bound = (
            f"at least {facts['min_length']}"
            if "min_length" in facts
            else f"at most {facts['max_length']}"
        )
        return f"This needs {bound}, and has {len(found)}."
    if kind in ("value_error", "missing"):
        return (
            "This is missing." if kind == "missing" else fault["msg"].removeprefix("Value error, ")
        )
    return f"{_PLAIN_WORDS.get(kind, fault['msg'])} (found {quoted(found)})."


def _field(fault: ErrorDetails) -> str:
    # People count from 1.
    steps = (step for step in fault["loc"] if step != "[key]")
    return " > ".join(str(step + 1) if isinstance(step, int) else step for step in steps)


def _real(error: ValidationError) -> list[ErrorDetails]:
    """Without a list's complaint that it is too short once its faulty items are left out."""
    return [
        fault
        for fault in error.errors()
        if fault["type"] != "too_short" or len(fault["input"]) < fault["ctx"]["min_length"]
    ]


def faults(error: ValidationError, where: str) -> UserError:
    """The first few mistakes in a file that has no lines to speak of, such as a save."""
    found = _real(error)
    lines = [": ".join(filter(None, (_field(f), _message(f)))) for f in found[:_MOST_SHOWN]]
    if len(found) > len(lines):
        lines.append(f"...and {len(found) - len(lines)} more.")
    return UserError(f"{where}: " + "\n  ".join(lines))


def first_located(data: Any) -> Located | None:
    if isinstance(data, dict | list):
        inside = (x for pair in data.items() for x in pair) if isinstance(data, dict) else data
        return next((found for item in inside if (found := first_located(item)) is not None), None)
    return data if isinstance(data, Located) else None


def _located_along(data: Any, path: Iterable[str | int]) -> Located | None:
    """What was typed nearest to the end of a path into the data."""
    nearest = None
    for step in path:
        if isinstance(data, dict) and isinstance(step, str):
            key = next((k for k in data if k == step or name_key(k) == name_key(step)), None)
            if key is None:
                break
            nearest, data = key if isinstance(key, Located) else nearest, data[key]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            nearest = first_located(data) or nearest
    return first_located(data) if nearest is None else nearest


def located(error: ValidationError, data: Any, file: str) -> Iterator[Fault]:
    """`file` is blamed for whatever nobody typed."""
    for fault in _real(error):
        found = fault["input"]
        typed = found if isinstance(found, Located) else _located_along(data, fault["loc"])
        where = (file, 0) if typed is None else (typed.file, typed.line)
        yield Fault(*where, _field(fault), _message(fault))
