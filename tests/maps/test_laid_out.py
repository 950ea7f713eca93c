"""Regions that are laid out point by point, and towns under siege, measured on the drawing."""

import re
from pathlib import Path
from typing import get_args

import pytest
import shapely
import yaml
from map_ink import boxed, figures

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.maps.draw import draw
from zhprint.maps.drawing import GRAIN
from zhprint.maps.glyphs import glyph
from zhprint.maps.specs import RegionSpec, TownSpec
from zhprint.maps.specs.region import Area, Line, Symbol
from zhprint.maps.specs.town import Landmark

MANUAL = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
FEN = yaml.safe_load(re.search(r"```yaml\n(# A fen.*?)```", MANUAL, re.S)[1])


def ink(drawing, pen, fill="none"):
    strokes = (s for s in drawing.strokes if (s.pen, s.fill) == (pen, fill))
    return [shapely.LineString(points) for s in strokes for points in figures(s.path)]


def point(across, down):
    return shapely.Point(across * 1.8 * GRAIN, down * 1.45 * GRAIN)


@pytest.mark.parametrize("seed", "ab")
def test_the_river_meets_the_sea_at_the_sluice_which_stands_in_the_dyke(seed):
    drawing = draw(RegionSpec.model_validate(FEN), Dice(seed))
    sluice = boxed(drawing.places["sluice"].box)
    assert sluice.contains(point(80, 50))
    (river,) = (line for line in ink(drawing, "none", "ink") if line.length > 60 * GRAIN)
    assert river.bounds[0] < 0 and river.dwithin(point(40, 56), GRAIN)
    assert sluice.bounds[0] < river.bounds[2] < sluice.bounds[2] + 2 * GRAIN
    # The dyke's top is two lines on each side of the sluice, and the shore is the only other.
    tall = [line for line in ink(drawing, "bold")[:-1] if line.length > 50 * GRAIN]
    assert len(tall) == 5 and all(line.dwithin(sluice, 2 * GRAIN) for line in tall)
    assert "Dyke" in [sign.text for sign in drawing.legend]
    (name,) = (boxed(label.box) for label in drawing.labels if "dyke" in label.text)
    assert 0 < min(map(name.distance, tall)) < 6 * GRAIN


def test_scenery_is_in_the_manual_and_the_legend_and_drawn_at_its_points():
    bare = {**FEN, "land": ["fields"], "scenery": []}
    land = [[10, 55], [45, 55], [45, 85], [10, 85]]
    sea = {"kind": "lake", "points": [[0, 45], [60, 45], [60, 99], [0, 99]]}
    for kind in {*get_args(Line), *get_args(Area)}:
        assert re.search(rf"\b{kind}\b", MANUAL)
    for kinds in (["sands", "reef", "forest"], ["island", "grass", "brook"], get_args(Line)[2:]):
        scenery = [sea, *({"kind": kind, "points": land} for kind in kinds)]
        drawing = draw(RegionSpec.model_validate(bare | {"scenery": scenery}), Dice("a"))
        explained = {sign.text.lower() for sign in drawing.legend}
        assert set(kinds) - {"reef", "island", "grass", "brook"} <= explained
        shores = [line for line in ink(drawing, "bold") if line.dwithin(point(10, 55), 2 * GRAIN)]
        assert shores


def test_every_symbol_has_a_picture_of_its_own():
    names = [f"region/{one}" for one in get_args(Symbol)]
    names += [f"town/{one}" for one in get_args(Landmark) if one != "bridge"]
    assert len({tuple(glyph(name).coats) for name in names}) == len(names)


def test_a_spec_is_the_same_after_saving():
    spec = RegionSpec.model_validate(FEN)
    assert RegionSpec.model_validate_json(spec.model_dump_json()) == spec


def placed(**points):
    return {one: {"name": one, "at": at} for one, at in points.items()}


TWO = {"places": placed(a=[20, 20], b=[80, 80]), "ways": [["a", "b"]]}
CHAIN = [["a", "b"], ["b", "c"], ["c", "d"]]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"places": placed(a=[20, 20], b=None)}, 'Give "b" an `at`'),
        ({"places": placed(a=[20, 20], b=[22, 21])}, "on top of each other"),
        ({"places": placed(a=[20, 20], b=[80, 80], c=[50, 50]), "ways": CHAIN[:2]}, 'into "c"'),
        (
            {"places": placed(a=[20, 20], b=[80, 80], c=[80, 20], d=[20, 80]), "ways": CHAIN},
            'crosses that from "c" to "d"',
        ),
        ({"land": ["coast"]}, "is `scenery`"),
        ({"scenery": [{"kind": "dyke", "points": ["a", "z"]}]}, 'Unknown place "z"'),
        ({"scenery": [{"kind": "lake", "points": ["a", "b", "a"]}]}, "3 different points"),
        (
            {"places": {"a": "A", "b": "B"}, "scenery": [{"kind": "dyke", "points": ["a", "b"]}]},
            "give every place an `at`",
        ),
    ],
)
def test_a_layout_that_cannot_be_drawn_says_why(changes, words):
    with pytest.raises((UserError, ValueError), match=re.escape(words)):
        RegionSpec.model_validate(TWO | changes)


def test_an_outline_with_nothing_inside_it_is_refused():
    flat = {"kind": "houses", "points": [[10, 50], [20, 50], [30, 50]]}
    with pytest.raises((UserError, ValueError), match="in a straight line"):
        RegionSpec.model_validate(TWO | {"scenery": [flat]})


def test_a_besieged_town_has_trenches_outside_its_breach_and_no_gate_that_is_not_listed():
    places = {"breach": {"name": "Breach", "kind": "breach", "side": "north"}}
    spec = TownSpec(size="hamlet", walled=True, besieged="trenches", places=places)
    drawing = draw(spec, Dice("a"))
    (wall, *_) = sorted(ink(drawing, "line", "ink"), key=lambda line: -line.length)
    assert len(ink(drawing, "line", "ink")) == 2  # the wall's two faces; a gate has towers
    breach = boxed(drawing.places["breach"].box)
    assert wall.intersects(breach)
    trenches = shapely.union_all([line for line in ink(drawing, "line") if line.length > 400])
    assert not trenches.intersects(shapely.Polygon(wall))
    assert trenches.length > wall.length and trenches.dwithin(breach, 12 * GRAIN)
    assert "Gate" not in [sign.text for sign in drawing.legend]
