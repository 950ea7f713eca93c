"""What a place's page says of a way, from each of its ends."""

import pytest

from zhprint.core.errors import UserError
from zhprint.render.zweihander.scenario.places import way_lines
from zhprint.zweihander.adventure.layout import map_spec
from zhprint.zweihander.content.adventures.parts import Way

GUARD = [{"text": "He lets them by.", "test": "Charm"}]


def door(*between, **more):
    return Way(between=between or ("hall", "cell"), kind="door", **more)


def test_a_way_with_only_a_text_has_it_at_both_ends():
    way = door(text="It sticks.")
    assert way_lines(way, "hall") == way_lines(way, "cell") == [("", "It sticks.")]


def test_an_entrance_is_heard_of_from_outside_and_tested_coming_in():
    way = door("hall", heard="A knocker.", back="A bolt.", finds=GUARD)
    assert way_lines(way, "hall") == [
        ("From outside:", "A knocker."),
        ("From here:", "A bolt."),
        ("Coming in:", ""),
    ]


def test_a_test_for_one_direction_is_not_asked_of_the_other():
    assert way_lines(door(finds=GUARD), "cell") == [("", "That end has its test.")]
    assert way_lines(door(finds=GUARD, text="Uphill.", towards="cell"), "cell") == []
    inwards = door(finds=GUARD, towards="hall")
    assert way_lines(inwards, "hall") == [("Coming from there:", "")]
    assert way_lines(inwards, "cell") == [("", "That end has the test for getting there.")]


def test_a_way_goes_towards_one_of_its_own_ends():
    with pytest.raises((UserError, ValueError), match="attic"):
        door(towards="attic")


def every_truth(content):
    return [facts for plot in content.adventures for facts in plot.truths.values()]


def test_no_way_of_a_site_is_described_at_one_end_only(content):
    for facts in every_truth(content):
        for way in facts.ways if facts.map["kind"] == "site" else ():
            assert len({bool(way_lines(way, end)) for end in way.between}) == 1, way.between


def test_a_set_piece_with_no_foes_has_no_box_for_them(content):
    for facts in every_truth(content):
        for piece in facts.set_pieces.values():
            if not piece.foes and "sides" in piece.ground.model_fields_set:
                assert "The foe" not in [side.name for side in piece.ground.sides], piece.name


def test_a_room_of_a_building_is_about_as_large_as_its_ground(content):
    compared = 0
    for facts in every_truth(content):
        spec = map_spec(facts)
        if spec.kind != "site" or not spec.has_squares:
            continue
        for scene in (*facts.fights.values(), *facts.set_pieces.values()):
            ground = scene.ground
            if scene.at in spec.rooms and ground.terrain != "yard" and ground.shape == "plain":
                floor = sorted(ground.square * (n - 2) for n in (ground.across, ground.down))
                room = sorted(spec.yards * n for n in spec.rooms[scene.at].block.size)
                assert room == pytest.approx(floor, abs=3), scene.name
                compared += 1
    assert compared > 20
