"""Checking what a pack typed against the rest of the content, in any letter case.

A library passes itself as validation's context when packs are in use. With no context, as when a
save is opened, none of this runs.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ValidationInfo

from zhprint.core.catalog import match_name, name_key
from zhprint.core.errors import UserError, quoted
from zhprint.core.text import fill

LARGEST_NUMBER = 99_999


def resolve(info: ValidationInfo, kind: str, name: str, *sources: str) -> str:
    """The name as the content spells it. A source is a file, or a `file.key` within one."""
    if not info.context or not name:
        return name
    lists = [info.context.names(source) for source in sources]
    # Against a file that cannot be read, every name would seem to be wrong.
    if None in lists:
        return name
    if name in lists[0]:
        return str(lists[0][name])
    # The first source wins: a Torch is a trapping, whatever the weapon has been renamed.
    by_key = {name_key(key): shown for names in reversed(lists) for key, shown in names.items()}
    return by_key.get(name_key(name)) or match_name(kind, name, by_key.values())


def refers_to(kind: str, *sources: str) -> AfterValidator:
    return AfterValidator(lambda name, info: resolve(info, kind, name, *sources))


def has_slots(*slots: str) -> AfterValidator:
    def check(text: str, info: ValidationInfo) -> str:
        if info.context:
            fill(text, **dict.fromkeys(slots, ""))
        return text

    return AfterValidator(check)


def _leaves(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Literal or not get_args(annotation):
        yield from get_args(annotation) or (annotation,)
    else:
        for inner in get_args(annotation):
            yield from _leaves(inner)


@cache
def _expected(model: type[BaseModel]) -> dict[str, tuple[dict[str, str], bool]]:
    """For each field, the fixed words that it takes, and whether it takes numbers."""
    leaves = {
        name: [*_leaves(field.annotation)] for name, field in model.__pydantic_fields__.items()
    }
    return {
        name: ({name_key(w): w for w in found if isinstance(w, str)}, int in found)
        for name, found in leaves.items()
    }


def _refuse_absurd(key: str, value: Any) -> None:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _refuse_absurd(key, item)
    elif isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9_]+(\.0*)?\s*", value):
        if len(re.sub(r"\D", "", value.partition(".")[0]).lstrip("0")) > len(str(LARGEST_NUMBER)):
            raise UserError(f"{key}: {quoted(value)} is past the limit of {LARGEST_NUMBER:,}.")


def as_typed(model: type[BaseModel], data: dict[str, Any]) -> dict[str, Any]:
    """Keys and fixed words as the model spells them, such as `Key Skills` and `[Agility]`."""
    expected, read = _expected(model), {}
    fields = {name_key(name): name for name in expected}
    for typed, value in data.items():
        key = fields.get(name_key(typed), typed)
        words, counts = expected.get(key, ({}, False))
        if counts:
            _refuse_absurd(key, value)
        if words and isinstance(value, dict):
            value = {words.get(name_key(word), word): item for word, item in value.items()}
        elif words and isinstance(value, list):
            value = [words.get(name_key(w), w) if isinstance(w, str) else w for w in value]
        elif words and isinstance(value, str):
            value = words.get(name_key(value), value)
        read[key] = value
    return read
