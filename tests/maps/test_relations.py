"""What a spec says of where things are, measured on the finished drawing."""

import pytest
import shapely
from map_ink import boxed, figures

from zhprint.core.dice import Dice
from zhprint.maps.draw import draw
from zhprint.maps.drawing import GRAIN
from zhprint.maps.specs import GroundSpec, RegionSpec, SiteSpec, TownSpec

pytestmark = pytest.mark.parametrize(
    "seed", [pytest.param(str(n), marks=[pytest.mark.thorough] if n > 1 else []) for n in range(12)]
)


def named(**places):
    return {one: {"name": one.title()} | more for one, more in places.items()}


def drawn(spec, seed):
    drawing = draw(spec, Dice(seed))
    return drawing, {one: boxed(spot.box) for one, spot in drawing.places.items()}


def ink(drawing, pen, fill="none"):
    strokes = (s for s in drawing.strokes if (s.pen, s.fill) == (pen, fill) and s.seen != "players")
    return [shapely.LineString(points) for s in strokes for points in figures(s.path)]


def test_a_town_has_its_neighbours_together_and_its_wall_along_the_water(seed):
    places = named(
        cistern={"kind": "chapel", "side": "north"},
        alley={"kind": "well", "near": "cistern"},
        gate={"kind": "gate", "at": "water", "side": "south"},
        keep={"kind": "keep", "at": "square"},
    )
    spec = TownSpec(size="village", walled=True, water="coast", sea_wall=True, places=places)
    drawing, at = drawn(spec, seed)
    assert at["alley"].distance(at["cistern"]) < 9 * GRAIN
    assert at["cistern"].centroid.y < at["keep"].centroid.y < at["gate"].centroid.y
    wall = max(ink(drawing, "line", "ink"), key=lambda line: line.length)
    assert shapely.Polygon(wall).contains(at["keep"])
    assert wall.intersects(at["gate"])
    shore = max(ink(drawing, "line"), key=lambda line: line.length)
    assert shore.distance(at["gate"].centroid) < 3 * GRAIN


def test_a_label_is_nearest_to_its_own_place_or_has_a_line_to_it(seed):
    crowd = {one: {"at": "square"} for one in ("alehouse", "bakehouse", "guildhall", "smithy")}
    drawing, at = drawn(
        TownSpec(size="village", places=named(green={"kind": "square"}, **crowd)), seed
    )
    leaders = ink(drawing, "accent")
    for one, spot in drawing.places.items():
        for box in (boxed(k.box) for k in drawing.labels if k.text in (spot.name, spot.key)):
            led = any(line.dwithin(box, GRAIN) and line.dwithin(at[one], 2) for line in leaders)
            # The box round a building that stands askew is a little larger than it is.
            assert led or box.distance(at[one]) < min(map(box.distance, at.values())) + GRAIN


def test_a_region_has_its_island_in_water_and_its_port_by_the_sea(seed):
    places = named(
        port={"land": "coast", "side": "east"},
        stair={"near": "port"},
        farm={"side": "north"},
        inn={"land": "lake"},
        holm={"symbol": "tree", "island": True, "side": "west"},
    )
    ways = [["port", "stair"], ["stair", "farm"], ["stair", "inn"], ["inn", "holm"]]
    drawing, at = drawn(RegionSpec(places=places, ways=ways), seed)
    assert at["port"].distance(at["stair"]) < 14 * GRAIN
    assert at["holm"].centroid.x < at["inn"].centroid.x < at["port"].centroid.x
    shores = ink(drawing, "bold")[:-1]  # the last is the border
    rings = [shapely.Polygon(line) for line in shores if line.is_closed]
    assert any(r.contains(at["holm"].centroid) and r.area < (20 * GRAIN) ** 2 for r in rings)
    for one in ("inn", "port"):
        assert min(shore.distance(at[one]) for shore in shores) < 8 * GRAIN


def test_a_buildings_entrances_are_in_the_walls_that_are_asked_for(seed):
    rooms = named(
        shop={"side": "south"},
        store={},
        yard={"shape": "yard", "side": "west"},
        dock={"size": "large", "side": "north", "water": "dock"},
    )
    links = [["shop", "store"], ["store", "yard"], ["store", "dock"]]
    drawing, at = drawn(
        SiteSpec(rooms=rooms, links=links, entrances=["shop", "yard", "dock"]), seed
    )
    red = (s for s in drawing.strokes if s.fill == "accent" and s.seen == "both")
    arrows = [shapely.LineString(points).centroid for s in red for points in figures(s.path)]
    for one, out in (("shop", (0, 1)), ("yard", (-1, 0)), ("dock", (0, -1))):
        behind = (
            shapely.Point(p.x - out[0] * 12 * GRAIN, p.y - out[1] * 12 * GRAIN) for p in arrows
        )
        assert any(map(at[one].contains, behind))
    (channel,) = (line for line in ink(drawing, "bold", "paper") if at["dock"].contains(line))
    assert channel.bounds[1] - at["dock"].bounds[1] < GRAIN


def test_a_ground_has_its_boat_afloat_and_its_crane_on_the_bank(seed):
    features = named(
        dock={"kind": "stream"},
        barge={"kind": "boat", "stands": "afloat"},
        crane={"kind": "wheel", "stands": "shore", "at": "south-west"},
        door={"kind": "door", "stands": "edge", "at": "north-east"},
        sacks={"kind": "sacks", "near": "door"},
    )
    drawing, at = drawn(GroundSpec(terrain="hall", features=features), seed)
    square = drawing.view[2] / 21
    waters = (shapely.Polygon(line) for line in ink(drawing, "bold", "paper"))
    water = min((w for w in waters if w.intersects(at["dock"])), key=lambda w: w.area)
    assert water.contains(at["barge"])
    assert not water.contains(at["crane"].centroid)
    assert water.distance(at["crane"]) < square
    assert boxed(drawing.view, square).exterior.distance(at["door"]) < square / 2
    assert at["sacks"].distance(at["door"]) <= 1.5 * square


def test_a_shore_has_its_water_on_the_side_that_is_asked_for(seed):
    features = named(barge={"kind": "boat", "stands": "afloat"}, hut={"kind": "hut"})
    drawing, at = drawn(GroundSpec(terrain="shore", water="east", features=features), seed)
    shore = max(ink(drawing, "bold")[:-1], key=lambda line: line.length)

    def east_of_it(box):
        level = shapely.LineString([(0, box.centroid.y), box.centroid])
        return level.intersects(shore)

    assert (east_of_it(at["barge"]), east_of_it(at["hut"])) == (True, False)
