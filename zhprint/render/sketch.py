"""A sketch map with its labels and symbols, as a template draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from zhprint.core.errors import unknown
from zhprint.files.reading import read_yaml
from zhprint.maps.sketch import Box, Point, Sketch, label_box
from zhprint.render.assets import TEMPLATES


@dataclass(frozen=True)
class Map:
    places: Sequence[tuple[str, str, Point, Box]]
    """Each place's name, symbol, position, and the box of its label."""
    roads: Sequence[str]
    river: Sequence[str]
    land: Sequence[tuple[str, Point]]


@cache
def _symbols() -> dict[str, str]:
    return dict(read_yaml(TEMPLATES / "art" / "map.yaml"))


def _symbol(name: str) -> str:
    if name not in _symbols():
        raise unknown("map symbol", name, _symbols())
    return _symbols()[name]


def labelled(sketch: Sketch | None, places: Sequence[tuple[str, str]]) -> Map:
    """`places` are names and symbols."""
    assert sketch, "a save has its map from the moment that it is made or opened"
    return Map(
        [
            (name, _symbol(symbol), at, label_box(name, at))
            for (name, symbol), at in zip(places, sketch.places, strict=True)
        ],
        sketch.roads,
        sketch.river,
        [(_symbol(kind), at) for kind, at in sketch.land],
    )
