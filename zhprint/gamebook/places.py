"""The places of a story, and what its map can draw."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import Model

Icon = Literal[
    "village",
    "house",
    "hall",
    "chapel",
    "tower",
    "mill",
    "bridge",
    "cave",
    "stones",
    "graves",
    "boat",
    "camp",
]
Land = Literal["river", "lake", "forest", "hills", "mountains", "marsh", "fields"]


class Place(Model):
    names: Annotated[tuple[str, ...], Field(min_length=1)]
    icon: Icon
    look: str = ""
