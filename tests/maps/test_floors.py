"""Buildings whose rooms are given their squares, and what is underfoot on a ground."""

from unittest.mock import Mock

import pytest
import shapely
from map_ink import boxed, figures

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.maps import scenery
from zhprint.maps.draw import draw
from zhprint.maps.specs import GroundSpec, SiteSpec

ROOMS = {
    "hall": {"name": "Hall", "squares": "A1-J6", "scenery": {"table": "C3-H3"}},
    "kitchen": {"name": "Kitchen", "squares": "A7-F11"},
    "gallery": {"name": "Gallery", "squares": "A6-J9", "floor": 1, "overlooks": "hall"},
    "cellar": {"name": "Cellar", "squares": "D4-J9", "floor": -1},
}
LINKS = [["hall", "kitchen"], ["kitchen", "gallery", "stair"], ["kitchen", "cellar", "stair"]]


def house(links=LINKS, **changes):
    rooms = {one: room | changes.get(one, {}) for one, room in ROOMS.items()}
    return SiteSpec(rooms=rooms, links=links, square=2)


def ink(drawing, pen, fill="none"):
    strokes = (s for s in drawing.strokes if (s.pen, s.fill) == (pen, fill) and s.seen != "players")
    return [shapely.LineString(points) for s in strokes for points in figures(s.path)]


@pytest.fixture(scope="module")
def drawing():
    return draw(house(), Dice("floors"), 180)


def test_rooms_have_the_squares_that_they_were_given(drawing):
    hall, kitchen = (drawing.places[one].box for one in ("hall", "kitchen"))
    square = hall[2] / 10
    found = [hall[3], kitchen[2], kitchen[3], kitchen[0] - hall[0], kitchen[1] - hall[1]]
    assert [round(length / square) for length in found] == [6, 6, 5, 0, 6]
    assert "10 yards" in {label.text for label in drawing.labels}


@pytest.mark.parametrize(("room", "corner"), [("gallery", 5j), ("cellar", 3 + 3j)])
def test_both_ends_of_a_stair_are_on_the_same_squares(drawing, room, corner):
    square = drawing.places["hall"].box[2] / 10

    def stairs(one, corner):
        box = drawing.places[one].box
        middles = (line.envelope.centroid for line in ink(drawing, "line", "paper"))
        inside = (at for at in middles if boxed(box).contains(at))
        return [complex(at.x - box[0], at.y - box[1]) / square + corner for at in inside]

    (end,) = stairs(room, corner)
    assert min(abs(end - other) for other in stairs("kitchen", 6j)) < 0.1


def test_a_gallery_has_no_wall_towards_the_hall_that_it_overlooks(drawing):
    left, top, wide, tall = drawing.places["gallery"].box
    walls = shapely.union_all(ink(drawing, "heavy"))
    assert walls.distance(shapely.Point(left + wide / 2, top)) > tall / 2
    assert walls.distance(shapely.Point(left + wide / 2, top + tall)) < tall / 20
    assert "Open to the room below" in {sign.text for sign in drawing.legend}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kitchen": {"squares": ""}}, "needs `squares`, since another"),
        ({"kitchen": {"squares": "A6-F11"}}, "on the same squares"),
        ({"kitchen": {"squares": "A8-F11"}}, "must share a wall"),
        ({"kitchen": {"squares": "A7-F11 H7"}}, "one block"),
        ({"kitchen": {"shape": "round"}}, "cannot be round"),
        ({"cellar": {"squares": "H1-J5"}}, "over two squares"),
        ({"gallery": {"squares": "A8-J10"}}, "just above"),
        ({"gallery": {"overlooks": "hal"}}, "hall"),
        ({"hall": {"scenery": {"table": "C3-K3"}}}, "within A1-J6"),
        ({"hall": {"scenery": {"shelves": "A6-J6"}}}, "leaves no door"),
        ({"hall": {"side": "south", "scenery": {"shelves": "G6-J6"}}}, "no free outer wall"),
        ({"cellar": {"scenery": {"crates": "D7-F9"}}}, "no room for the way"),
    ],
)
def test_a_house_that_cannot_stand_is_refused(changes, message):
    with pytest.raises((UserError, ValueError), match=message):
        draw(house(**changes), Dice("floors"), 180)


@pytest.mark.parametrize(("underfoot", "grows"), [(None, True), ("snow", False), ("stone", False)])
def test_nothing_grows_on_snow_or_stone(monkeypatch, underfoot, grows):
    tuft = Mock(wraps=scenery.tuft)
    monkeypatch.setattr(scenery, "tuft", tuft)
    draw(GroundSpec(underfoot=underfoot), Dice("snow"))
    assert tuft.called == grows


def test_secret_furniture_is_on_the_gms_copy_only():
    room = {"name": "Cell", "furniture": ["bed"], "secret_furniture": ["chest"]}
    seen = {s.text: s.seen for s in draw(SiteSpec(rooms={"cell": room}), Dice("cell")).legend}
    assert (seen["Bed"], seen["Chest"]) == ("both", "gm")
