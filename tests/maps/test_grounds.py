"""Where the sides of a fight start, and the shape of their ground."""

from typing import get_args

import pytest
import shapely
from kits import PLOTS
from map_ink import boxed, figures

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.maps.draw import draw
from zhprint.maps.ground.blocks import on_squares
from zhprint.maps.specs import GroundSpec
from zhprint.maps.specs.ground import Thing
from zhprint.zweihander.adventure.drawings import draw_map, maps_wanted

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


def squares(drawing, left, top, right, bottom):
    side = drawing.view[2] / drawing.squares.across
    return shapely.box(left * side, top * side, right * side, bottom * side)


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("kind", ["mound", "platform", "well"])
def test_a_feature_in_the_centre_leaves_the_sides_facing_across_it(kind, seed):
    features = {"it": {"name": "It", "kind": kind, "at": "centre"}}
    drawing = draw(GroundSpec(down=17, features=features, apart=8), Dice(seed))
    party, foe = starts(drawing)
    assert squares(drawing, 6, 8, 7, 9).contains(party)
    assert squares(drawing, 14, 8, 15, 9).contains(foe)
    assert boxed(drawing.places["it"].box).contains(squares(drawing, 10, 8, 11, 9).centroid)


def test_every_kind_of_thing_keeps_to_its_squares():
    block = shapely.box(20, 30, 80, 60)
    for kind in sorted(set(get_args(Thing)) - {"stream"}):
        stamps = on_squares(Dice("s"), GroundSpec(), kind, "C4-H6", 10, shapely.Polygon())
        drawn = shapely.union_all([stamp.extent for stamp in stamps])
        assert block.buffer(6, join_style="mitre").contains(drawn), kind
        left, _, right, _ = drawn.bounds
        assert right - left > 20, kind


def test_rows_of_shelves_make_an_aisle_with_both_sides_in_it():
    sides = [{"name": "Us", "middle": "H8"}, {"name": "Them", "middle": "N8"}]
    spec = GroundSpec(terrain="hall", down=15, scenery={"shelves": "E6-R6 E10-R10"}, sides=sides)
    drawing = draw(spec.fought_at(6), Dice("s"))
    shelves = shapely.union_all([line.envelope for line in inked(drawing, "line")])
    for row in (5, 9):
        assert (shelves & squares(drawing, 4, row, 18, row + 1)).area > 0.75 * squares(
            drawing, 0, 0, 14, 1
        ).area
    assert not shelves.intersects(squares(drawing, 1, 6, 20, 9))
    party, foe = starts(drawing)
    assert squares(drawing, 7, 7, 8, 8).contains(party)
    assert squares(drawing, 13, 7, 14, 8).contains(foe)
    # The fight's distance wins over the squares.
    party, foe = starts(draw(spec.fought_at(10), Dice("s")))
    assert party.distance(foe) == pytest.approx(10 * drawing.view[2] / 21, abs=2)


def test_a_wall_is_open_only_where_it_is_told_to_be():
    spec = GroundSpec(terrain="hall", doorways="E1-F1", solid="P1-U6", sides=[])
    drawing = draw(spec, Dice("s"))
    walls = shapely.union_all(inked(drawing, "bold")[:-1])
    assert not walls.intersects(squares(drawing, 4.1, 0.1, 5.9, 3))
    assert walls.intersects(squares(drawing, 0.1, 8.5, 3, 9.5))
    assert not any(
        line.intersects(squares(drawing, 16, 0, 21, 5)) for line in inked(drawing, "squares")
    )


@pytest.mark.parametrize("plot", [plot.name for plot in PLOTS])
def test_every_ground_of_a_plot_has_room_for_its_labels(content, plot):
    truths = content.adventures[plot].truths.values()
    orders = (order for facts in truths for order in maps_wanted("test", facts))
    grounds = {one.spec.model_dump_json(): one for one in orders if one.spec.kind == "ground"}
    assert grounds
    for order in grounds.values():
        assert draw_map(order).places.keys() == order.spec.features.keys()


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"shape": "round"}, "Only a hall or a yard"),
        ({"shape": "narrow", "terrain": "shore"}, "cannot be narrow"),
        ({"scenery": {"shelves": "B2-V2"}}, "V2 is off this ground, whose last square is U18"),
        ({"scenery": {"shelves": "2B"}}, '"2B" is not a square'),
        ({"solid": "A1"}, "Only a hall, a yard or a cave"),
        ({"sides": [{"name": "Us", "middle": "A4"}]}, "one square, not at the edge"),
        ({"features": {"a": {"name": "A", "kind": "log", "at": "west", "squares": "B2"}}}, "drop"),
        ({"apart": 40}, "3 to 15 yards apart"),
        ({"sides": [{"name": "Waders", "at": "west", "stands": "afloat"}]}, "needs water"),
    ],
)
def test_an_impossible_ground_is_refused(spec, cause):
    with pytest.raises((UserError, ValueError), match=cause):
        GroundSpec(**spec)
