"""One file that tells several truths, read as each of them in turn."""

from collections.abc import Sequence
from typing import Any

from zhprint.core.errors import UserError, unknown

_IF, _ELSE, _ONLY = "if ", "else", "only"
_ABSENT = object()


def _named(typed: Any, truths: Sequence[str]) -> list[str]:
    names = typed if isinstance(typed, list) else str(typed).split(" or ")
    for name in names:
        if str(name).strip() not in truths:
            raise unknown("truth", name, truths)
    return [str(name).strip() for name in names]


def _branch(data: dict[str, Any], truth: str, truths: Sequence[str]) -> Any:
    if stray := [key for key in data if not key.startswith(_IF) and key != _ELSE]:
        raise UserError(
            f'"{stray[0]}" stands among keys that start with "if". Move it inside them.'
        )
    chosen = [v for k, v in data.items() if k != _ELSE and truth in _named(k[len(_IF) :], truths)]
    return chosen[0] if chosen else data.get(_ELSE, _ABSENT)


def under(truth: str, data: Any, truths: Sequence[str]) -> Any:
    """`{if a: X, if b or c: Y, else: Z}` becomes one value, and is left out if none applies. So is
    anything whose `only` names other truths."""
    if isinstance(data, list):
        items = (under(truth, item, truths) for item in data)
        return [item for item in items if item is not _ABSENT]
    if not isinstance(data, dict):
        return data
    if any(key.startswith(_IF) for key in data):
        return under(truth, _branch(data, truth, truths), truths)
    if _ONLY in data and truth not in _named(data[_ONLY], truths):
        return _ABSENT
    values = {key: under(truth, value, truths) for key, value in data.items() if key != _ONLY}
    return {key: value for key, value in values.items() if value is not _ABSENT}
