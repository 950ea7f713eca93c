"""What a run found to be different from the last."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from zhprint.convention.manifest import PrintStyle
from zhprint.convention.model import Event
from zhprint.core.text import listed

Kind = Literal[
    "setting",
    "renamed slot",
    "renamed table",
    "corrected name",
    "moved",
    "joined",
    "returned",
    "left",
    "new character",
    "new adventure",
    "new names",
]


class Change(NamedTuple):
    kind: Kind
    text: str
    """A whole sentence."""
    player: str = ""
    table: str = ""
    """Its title: where they are now, or were if they have left."""


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (listed(value) if isinstance(value, tuple) else str(value or "")) or "not set"


def changed_settings(old: Event | PrintStyle, new: Event | PrintStyle) -> Iterator[Change]:
    for key, value in new:
        if value == getattr(old, key):
            continue
        if key == "logo":
            yield Change("setting", "The logo has changed.")
        else:
            unit = " minutes" if key == "slot_length" and value else ""
            name, was = key.replace("_", " "), _shown(getattr(old, key))
            yield Change("setting", f'"{name}" is now {_shown(value)}{unit}. It was {was}.')
