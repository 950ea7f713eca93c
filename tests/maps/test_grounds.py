"""Where the sides of a fight start, and the shape of their ground."""

import pytest
import shapely
from map_ink import boxed, figures

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.maps.draw import draw
from zhprint.maps.specs import GroundSpec

BECK = {"beck": {"name": "Beck", "kind": "stream"}}


def inked(drawing, pen):
    strokes = (one for one in drawing.strokes if one.pen == pen and one.seen != "players")
    return [shapely.LineString(points) for one in strokes for points in figures(one.path)]


def starts(drawing):
    return [box.envelope.centroid for box in inked(drawing, "track")]


@pytest.mark.parametrize("yards", [3, 6, 12, 30])
def test_the_sides_start_as_far_apart_as_the_fight_says(yards):
    drawing = draw(GroundSpec().fought_at(yards), Dice("s"))
    party, foe = starts(drawing)
    yard = drawing.view[2] / drawing.squares.across / drawing.squares.yards
    assert party.distance(foe) / yard == pytest.approx(yards, abs=drawing.squares.yards / 2)
    assert party.x < foe.x
    assert drawing.view == draw(GroundSpec(), Dice("s")).view


def test_sides_at_arms_length_share_a_box():
    assert len(starts(draw(GroundSpec().fought_at(1), Dice("s")))) == 1


def test_a_stream_parts_sides_that_start_close():
    drawing = draw(GroundSpec(features=BECK, apart=6), Dice("s"))
    party, foe = starts(drawing)
    assert party.x < boxed(drawing.places["beck"].box).centroid.x < foe.x


def test_a_side_that_is_afloat_starts_on_the_ferry():
    features = BECK | {"ferry": {"name": "Ferry", "kind": "ferry"}}
    sides = [{"name": "The party", "at": "west", "stands": "afloat"}]
    drawing = draw(GroundSpec(features=features, sides=sides), Dice("s"))
    assert boxed(drawing.places["ferry"].box).contains(starts(drawing)[0])


@pytest.mark.parametrize(
    ("shape", "squares"), [("plain", 19 * 16), ("round", 201), ("narrow", 114)]
)
def test_a_hall_has_the_floor_of_its_shape(shape, squares):
    drawing = draw(GroundSpec(terrain="hall", shape=shape, doorways=False, sides=[]), Dice("s"))
    floor = shapely.MultiLineString(inked(drawing, "squares")).convex_hull
    assert floor.area / (drawing.view[2] / 21) ** 2 == pytest.approx(squares, rel=0.03)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"shape": "round"}, "Only a hall or a yard"),
        ({"shape": "narrow", "terrain": "shore"}, "cannot be narrow"),
        ({"apart": 40}, "3 to 15 yards apart"),
        ({"sides": [{"name": "Waders", "at": "west", "stands": "afloat"}]}, "needs water"),
    ],
)
def test_an_impossible_ground_is_refused(spec, cause):
    with pytest.raises((UserError, ValueError), match=cause):
        GroundSpec(**spec)
