"""Sensitive content in a save that was made without leaving it out."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel

from zhprint.core.catalog import Catalog
from zhprint.core.errors import quoted
from zhprint.core.schema import Tagged
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.files.saves import Save
from zhprint.operations.kinds import kind_of
from zhprint.operations.session import Session

_MOST_NAMED = 12
_LONG_ENOUGH = 25
"""Letters, for a piece of a line to be known again once its slots are filled."""
_SLOT = re.compile(r"\{[^}]*\}")


def _within(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, BaseModel):
        value = [item for _, item in value]
    if isinstance(value, dict | tuple | list | Catalog):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _within(item)


def _words(entry: Tagged) -> str:
    called = (getattr(entry, key, "") for key in ("name", "title", "text"))
    texts = (one for one in (*called, *_within(entry)) if isinstance(one, str))
    return next(filter(None, texts), "")


def tagged_in(session: Session, save: Save, excluded: frozenset[Tag]) -> dict[str, list[Tag]]:
    """Most saves keep only the names and words of things, so their tags come from the content."""
    held = list(_within(save))
    texts = {one for one in held if isinstance(one, str)}
    prose = "\n".join(texts)
    found = [one for one in held if isinstance(one, Tagged) and not one.suits(excluded)]
    for entry in _within(kind_of(save).game.with_packs(session.packs).everything()):
        if isinstance(entry, Tagged) and not entry.suits(excluded) and (words := _words(entry)):
            piece = max(_SLOT.split(words), key=len)
            if words in texts or (len(piece) >= _LONG_ENOUGH and piece in prose):
                found.append(entry)
    return {_words(entry): sorted(entry.tags & excluded) for entry in found}


def warn_of_tagged(session: Session, save: Save, excluded: Iterable[Tag]) -> None:
    if found := tagged_in(session, save, frozenset(excluded)):
        named = [f"{quoted(words)} ({', '.join(tags)})" for words, tags in found.items()]
        if (more := len(named) - _MOST_NAMED) > 0:
            named[_MOST_NAMED:] = [f"{more:,} more"]
        session.warn(
            "Exclusions apply to what is re-rolled. The rest prints as it was saved, and it holds "
            f"{listed(named)}. To leave that out, make it again with the exclusion."
        )
