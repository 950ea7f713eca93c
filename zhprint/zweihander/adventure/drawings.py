"""An adventure's maps, drawn once and kept in its save."""

from string import ascii_lowercase
from typing import NamedTuple

from zhprint.core.dice import Dice
from zhprint.maps.draw import draw
from zhprint.maps.drawing import COVER_WIDTH, FULL_WIDTH, Drawing
from zhprint.maps.specs import GroundSpec, MapSpec, RegionSpec, SiteSpec
from zhprint.zweihander.adventure.layout import map_spec
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.adventures.scenes import SetPiece

WHOLE = "the-map"
"""The key of the map of the whole adventure, among those of its places and scenes."""
_COLUMN_WIDTH = 88


class MapOrder(NamedTuple):
    seed: str
    key: str
    spec: MapSpec
    width: int


def _lettered(plan: SiteSpec) -> SiteSpec:
    """Numbers are taken by the places of the whole map."""
    rooms = {
        name: room.model_copy(update={"key": letter})
        for (name, room), letter in zip(plan.rooms.items(), ascii_lowercase, strict=False)
    }
    return plan.model_copy(update={"rooms": rooms})


def _ground_of(piece: SetPiece) -> GroundSpec:
    """A ground is given a starting place for the foe, unless there is none."""
    if piece.foes or "sides" in piece.ground.model_fields_set:
        return piece.ground
    return piece.ground.model_copy(update={"sides": piece.ground.sides[:1]})


def maps_wanted(seed: str, facts: Facts) -> list[MapOrder]:
    """For a GM: the whole, each place's plan, and the ground of each fight and set piece."""
    specs: dict[str, MapSpec] = {
        key: _lettered(place.plan) for key, place in facts.places.items() if place.plan
    }
    specs |= {key: fight.ground.fought_at(fight.distance) for key, fight in facts.fights.items()}
    specs |= {key: _ground_of(piece) for key, piece in facts.set_pieces.items()}
    small = (MapOrder(seed, key, spec, _COLUMN_WIDTH) for key, spec in specs.items())
    return [MapOrder(seed, WHOLE, map_spec(facts), FULL_WIDTH), *small]


def _without_secrets(spec: MapSpec) -> MapSpec:
    """Its places keep their keys, which the players' copy of a drawing does not show."""
    if isinstance(spec, SiteSpec):
        rooms = {key: room for key, room in spec.rooms.items() if key not in spec.hidden}
        links = [one for one in spec.links if not one.secret and {*one.between} <= rooms.keys()]
        entrances = tuple(way for way in spec.entrances if not way.secret)
        return spec.model_copy(update={"rooms": rooms, "links": (*links,), "entrances": entrances})
    assert not isinstance(spec, GroundSpec)
    places = {key: place for key, place in spec.places.items() if not place.secret}
    if isinstance(spec, RegionSpec):
        ways = tuple(way for way in spec.ways if not spec.is_secret(way))
        joined = {key: places[key] for key in places if any(key in way.between for way in ways)}
        return spec.model_copy(update={"places": joined, "ways": ways})
    return spec.model_copy(update={"places": places})


def readers_map(seed: str, facts: Facts) -> Drawing:
    """For a solo book."""
    return draw_map(MapOrder(seed, WHOLE, _without_secrets(map_spec(facts)), COVER_WIDTH))


def draw_map(order: MapOrder) -> Drawing:
    return draw(order.spec, Dice(order.seed, "map", order.key), order.width)
