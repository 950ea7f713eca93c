"""What no kind of save may hold, whatever its model allows."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel

from zhprint.core.dice import MOST_FACES
from zhprint.core.references import LARGEST_NUMBER
from zhprint.core.rows import Row
from zhprint.files.saves import Save
from zhprint.zweihander.character.model import Character

Place = tuple[str | int, ...]

_ANY_NUMBER = (-LARGEST_NUMBER, LARGEST_NUMBER)
_COUNTS = "challenge distance effort exchanges exits number path quirks rounds seat shillings"
_BY_KEY: dict[str, tuple[int, int]] = {
    **dict.fromkeys(("die", "dice", "faces", "roll"), (1, MOST_FACES)),
    **dict.fromkeys((*_COUNTS.split(), "thresholds"), (0, LARGEST_NUMBER)),
    **dict.fromkeys(("between", "pages", "price", "sheets", "table", "trials"), (0, 10**9)),
    "odds": (0, 1),
    "skills": (-100, 999),
}
"""For the numbers whose models set no upper limit. A key means the same in every kind."""


def shown(place: Place) -> str:
    # People count from 1.
    return " > ".join(str(step + 1) if isinstance(step, int) else step for step in place)


@cache
def _unlimited(model: type[BaseModel]) -> list[str]:
    fields = model.model_fields.items()
    return [name for name, one in fields if not any(hasattr(rule, "le") for rule in one.metadata)]


def _number_faults(value: Any, place: Place, key: str) -> Iterator[str]:
    if isinstance(value, Character):  # its model limits them all, and there may be thousands
        return
    if isinstance(value, BaseModel):
        for name in _unlimited(type(value)):
            yield from _number_faults(getattr(value, name), (*place, name), name)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _number_faults(item, (*place, str(name)), key)
    elif isinstance(value, tuple | list):
        for number, item in enumerate(value):
            yield from _number_faults(item, (*place, number), key)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        low, high = _BY_KEY.get(key, _ANY_NUMBER)
        if not low <= value <= high:
            yield f"{shown(place)}: This should be from {low:,} to {high:,} (found {value})."


def _entry_faults(save: Save) -> Iterator[str]:
    entries = [one for one in getattr(save, "entries", ()) if hasattr(one, "exits")]
    numbers = Counter(entry.number for entry in entries)
    yield from (f"entries: Two are numbered {n}." for n, times in numbers.items() if times > 1)


def _rolls(save: Save) -> list[tuple[int, int]]:
    rows = getattr(save, "rows", ()) if hasattr(save, "die") else ()
    return [row.roll for row in rows if isinstance(row, Row)]


def save_faults(save: Save) -> Iterator[str]:
    yield from _number_faults(save, (), "")
    yield from _entry_faults(save)
    for number, (low, high) in enumerate(_rolls(save)):
        if low > high:
            yield f"{shown(('rows', number, 'roll'))}: The lower roll comes first."


def table_warning(save: Save) -> str:
    """Deleting a row is a fair edit, so a table with a gap still prints."""
    rolled = sorted(roll for low, high in _rolls(save) for roll in range(low, high + 1))
    die = getattr(save, "die", 0)
    if rolled and rolled != [*range(1, die + 1)]:
        return f'Its rows do not cover a d{die} exactly once. Mend each "roll", or the "die".'
    return ""


def places_of(wanted: object, data: Any, place: Place = ()) -> Iterator[Place]:
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places_of(wanted, item, (*place, key))
    elif type(data) is type(wanted) and data == wanted:
        yield place
