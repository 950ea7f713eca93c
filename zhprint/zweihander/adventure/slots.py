"""The slots of a plot's prose."""

from collections.abc import Iterator
from typing import Any

from zhprint.core.text import split_slots
from zhprint.zweihander.content.adventures.plot import Facts


def texts_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from texts_in(item)


def slots_in(data: Any) -> set[str]:
    return {piece for text in texts_in(data) for piece, is_slot in split_slots(text) if is_slot}


def name_slots(facts: Facts) -> set[str]:
    """Those that print a name, and so may be read aloud."""
    return {*facts.people, *(f"{key}.full" for key in facts.people), *facts.places}


def link_slots(facts: Facts) -> set[str]:
    """Those that print a page number, a clue's number or a word with its box, for the GM."""
    linked = (*facts.people, *facts.places, *facts.scenes, *facts.handouts)
    return {*(f"@{key}" for key in linked), *(f"#{key}" for key in facts.clues), *facts.words}
