"""The ground for one fight, with the sides as far apart as the fight was measured."""

import math
from typing import cast, get_args

from zhprint.core.catalog import match_name
from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.maps.draw import draw
from zhprint.maps.drawing import Drawing
from zhprint.maps.library import Content as Maps
from zhprint.maps.saves import Entry
from zhprint.maps.specs import ground as specs
from zhprint.zweihander.content.play import TERRAINS, Terrain

FURTHEST = 100
"""In yards."""
WIDTH = 100
"""In millimetres, on the page."""

_GROUNDS: dict[Terrain, specs.Terrain] = {
    "town": "street", "river": "shore", "mountain": "field", "underground": "cave",
}  # fmt: skip
_TERRAINS: dict[specs.Terrain, Terrain] = {
    "street": "town", "yard": "town", "hall": "town", "shore": "river", "field": "road",
    "cave": "underground",
}  # fmt: skip
_FEATURES, _FEATURES_IN_A_STREET = 5, 3
_BETWEEN_THE_SIDES = ("stream", "chasm", "bridge")
_OUT_TO_A_START = 0.36
"""From the middle of a ground, as a share of its width."""
_FEWEST_SQUARES, _MOST_APART = 17, 24
_AT_CLOSE_QUARTERS, _NEAR = 3, 9


class Ground(Model):
    terrain: specs.Terrain
    distance: int
    drawing: Drawing
    features: tuple[Entry, ...]


def terrain_called(typed: str) -> tuple[Terrain, specs.Terrain]:
    """As a table of encounters has it, and as a map has it. Either's word will do."""
    word = match_name("terrain", typed, dict.fromkeys((*TERRAINS, *get_args(specs.Terrain))))
    terrain, ground = cast(Terrain, word), cast(specs.Terrain, word)
    return _TERRAINS.get(ground, terrain), _GROUNDS.get(terrain, ground)


def _laid_out(terrain: specs.Terrain, distance: int) -> specs.GroundSpec:
    square = math.ceil(distance / _MOST_APART)
    party = specs.Start(name="The party", at="west")
    if distance <= _AT_CLOSE_QUARTERS:
        sides, across = [specs.Start(name="Both sides", at="centre")], 0.0
    elif distance <= _NEAR:
        sides = [party, specs.Start(name="The foes", at="centre", secret=True)]
        across = distance / _OUT_TO_A_START
    else:
        sides = [party, specs.Start(name="The foes", at="east", secret=True)]
        across = distance / square / (2 * _OUT_TO_A_START)
    squares = max(_FEWEST_SQUARES, round(across))
    return specs.GroundSpec(
        terrain=terrain, across=squares, down=round(squares * 0.76), square=square, sides=(*sides,)
    )


def ground_for(maps: Maps, terrain: specs.Terrain, distance: int, dice: Dice) -> Ground:
    """Nothing on it is hidden or bars the way, since the odds are for open ground."""
    fitting = [
        one
        for one in dice.at("features").shuffled(maps.ground)
        if terrain in one.terrains and not one.secret and one.kind not in _BETWEEN_THE_SIDES
    ]
    most = _FEATURES_IN_A_STREET if terrain == "street" else _FEATURES
    stock = [*{one.kind: one for one in fitting}.values()][:most]
    features = {s.id: specs.Feature(name=s.name, kind=s.kind, effect=s.effect) for s in stock}
    spec = _laid_out(terrain, distance).model_copy(update={"features": features})
    drawing = draw(spec, dice.at("drawing"), WIDTH)
    entries = [
        Entry(
            key=drawing.places[one.id].key,
            name=one.name,
            text=one.text,
            facts=features[one.id].does,
        )
        for one in stock
    ]
    return Ground(terrain=terrain, distance=distance, drawing=drawing, features=tuple(entries))
