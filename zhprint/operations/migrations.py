"""One function for each change of a save's format. Each has frozen saves in the tests.

A step is given data that nobody has checked yet. What it cannot read it leaves alone, so that
validation can name the fault.
"""

from collections.abc import Callable
from typing import Any

from zhprint.zweihander.content.library import Content

Migration = Callable[[Any, dict[str, Any]], dict[str, Any]]
"""It is given the content of the save's game, and the save."""


def _listed(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    found = data.get(key)
    return [one for one in found if isinstance(one, dict)] if isinstance(found, list) else []


def _characters(data: dict[str, Any]) -> list[dict[str, Any]]:
    """Wherever format 1 kept them."""
    holders = [*_listed(data, "seats"), data.get("outcome")]
    held = [holder.get("character") for holder in holders if isinstance(holder, dict)]
    return _listed(data, "characters") + [one for one in held if isinstance(one, dict)]


def to_format_2(content: Content, data: dict[str, Any]) -> dict[str, Any]:
    """A character's one profession becomes their first career, and its advances enter the ledger.

    Arms, maps and oracle names also join the save. Opening draws them as format 1 printed them.
    """
    for character in _characters(data):
        if isinstance(character.get("profession"), str):
            character.setdefault("careers", [character["profession"]])
        for advance in _listed(character, "advances"):
            advance.setdefault("tier", 1)
            advance.setdefault("cost", content.rules.advance_cost)
    return data


def event_to_format_2(content: Content, data: dict[str, Any]) -> dict[str, Any]:
    """An event keeps the adventures that it has printed."""
    event = data.get("event", {})
    if isinstance(event, dict):
        data["event"] = event | {"classic": True}
    return to_format_2(content, data)


def horror_journal_to_format_2(content: object, data: dict[str, Any]) -> dict[str, Any]:
    """The map joins the save. Opening draws it as format 1 printed it."""
    return data | {"map": None}
