"""A map on its own, with its key."""

from typing import Literal

from zhprint.core.schema import Model
from zhprint.files.saves import Save
from zhprint.maps.drawing import Drawing


class Entry(Model):
    key: str
    name: str
    text: str
    facts: str = ""
    """What the map says of it, such as its ways out."""
    secret: bool = False


class KeyedMap(Save):
    kind: Literal["map"] = "map"
    title: str
    lead: str
    trouble: str
    entries: tuple[Entry, ...]
    ways: tuple[Entry, ...] = ()
    drawing: Drawing
