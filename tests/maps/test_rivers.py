import pytest
import shapely
from map_ink import boxed, figures

from zhprint.core.dice import Dice
from zhprint.maps.draw import draw
from zhprint.maps.drawing import GRAIN
from zhprint.maps.specs import RegionSpec


def outlines(drawing, pen, fill):
    strokes = (one for one in drawing.strokes if (one.pen, one.fill) == (pen, fill))
    return [points for one in strokes for points in figures(one.path)]


@pytest.mark.parametrize("seed", "abc")
def test_a_river_leaves_an_islands_mere_and_does_not_come_back(seed):
    places = {
        "sluice": {"name": "Sluice", "side": "east", "land": "coast"},
        "wade": {"name": "Wade"},
        "landing": {"name": "Landing", "side": "north-west"},
        "steeple": {"name": "Steeple", "side": "west", "island": True},
    }
    ways = [["sluice", "wade"], ["sluice", "landing"], ["wade", "steeple"]]
    ways += [{"between": ["landing", end], "kind": "river"} for end in ("wade", "steeple")]
    drawing = draw(RegionSpec(land=["marsh", "coast"], places=places, ways=ways), Dice(seed))
    island = boxed(drawing.places["steeple"].box).centroid
    shores = [shapely.LineString(points) for points in outlines(drawing, "bold", "none")]
    # The nearest shore is the island's own.
    _, mere, *_ = sorted(shores, key=island.distance)
    rivers = [shapely.Polygon(points).buffer(0) for points in outlines(drawing, "none", "ink")]
    mouths = shapely.union_all(rivers) & mere.buffer(GRAIN / 2)
    assert len(shapely.get_parts(mouths.buffer(GRAIN))) == 1
