"""Each check reads the finished paths, as a printer would."""

import subprocess
import sys
from contextlib import suppress
from functools import cache
from itertools import combinations

import pytest
import shapely
from fontTools.ttLib import TTFont
from map_ink import boxed, figures
from random_specs import NAMES, random_spec

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.maps.draw import draw
from zhprint.maps.drawing import GRAIN, Drawing
from zhprint.maps.geometry import NoRoom
from zhprint.maps.lettering import text_size
from zhprint.maps.planar import graph_of, reached
from zhprint.maps.site.links import with_links
from zhprint.maps.specs import GroundSpec, SiteSpec, TownSpec
from zhprint.maps.town.draw import draw_town
from zhprint.render.assets import FONTS
from zhprint.render.maps import picture
from zhprint.zweihander.adventure.layout import map_spec

KINDS = ("town", "region", "site", "ground")
CASES = [
    pytest.param(kind, seed, marks=[pytest.mark.thorough] if seed else [])
    for kind in KINDS
    for seed in range(15)
]


@cache
def drawn(kind, seed):
    spec = random_spec(kind, seed, loops=seed % 5)
    return spec, draw(spec, Dice(str(seed)))


def ink_within(copy, area):
    """The lines that are left showing there, once everything has been painted."""
    ink = shapely.Polygon()
    shapely.prepare(area)
    for stroke in copy.strokes:
        shapes = list(figures(stroke.path))
        if stroke.fill == "paper" and ink:
            rings = [shapely.LinearRing(points) for points in shapes if len(points) > 3]
            for ring in (ring for ring in rings if ring.is_ccw and len(rings) < 20):
                holes = [shapely.Polygon(r) for r in rings if not r.is_ccw]
                ink -= shapely.Polygon(ring).buffer(0) - shapely.union_all(
                    [shapely.Polygon(), *holes]
                )
        if stroke.pen != "none":
            lines = [line for line in map(shapely.LineString, shapes) if area.intersects(line)]
            ink = shapely.union_all([ink, *(line & area for line in lines)])
    return ink


def places_of(spec):
    return getattr(spec, {"site": "rooms", "ground": "features"}.get(spec.kind, "places"))


@pytest.mark.parametrize(("kind", "seed"), CASES)
def test_a_map_shows_its_spec_and_no_label_covers_anything(kind, seed):
    spec, drawing = drawn(kind, seed)
    places, gm = places_of(spec), picture(drawing, "gm")
    assert drawing.places.keys() == places.keys()
    keys = sorted(int(label.text) for label in gm.labels if label.lettering == "key")
    assert keys == list(range(1, len(places) + 1))
    written = " ".join(label.text.replace("\n", " ") for label in gm.labels)
    assert kind == "site" or all(place.name in written for place in places.values())
    ways = [(way.between, way.kind) for way in getattr(spec, "ways", getattr(spec, "links", ()))]
    ways += [(("", way.room), way.kind) for way in getattr(spec, "ways_in", ())]
    assert sorted((join.between, join.kind) for join in drawing.joins) == sorted(ways)
    for copy in (gm, picture(drawing, "players")):
        boxes = [boxed(label.box, 2) for label in copy.labels]
        assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
        assert all(boxed(copy.view).contains(box) for box in boxes)
        assert ink_within(copy, shapely.union_all(boxes)).length == 0
        assert copy.type_size(117) * 117 / copy.view[2] * 72 / 25.4 >= 8


@pytest.mark.parametrize(("kind", "seed"), CASES)
def test_the_players_copy_names_no_secret(kind, seed):
    spec, drawing = drawn(kind, seed)
    players = picture(drawing, "players")
    told = " ".join(
        [players.description, *(one.text for one in (*players.labels, *players.legend))]
    )
    secrets = [place.name for place in places_of(spec).values() if place.secret]
    assert secrets
    assert not any(word in told.replace("\n", " ") for word in (*secrets, "Secret", "Locked"))
    assert not any(label.lettering == "key" for label in players.labels)
    assert not any(stroke.pen == "secret" for stroke in players.strokes)


ROOMS = {name: {"name": name} for name in "abcde"} | {"f": {"name": "f", "secret": True}}
LINKS = [*(["a", "b"], ["b", "c"], ["c", "d"], ["d", "a"], ["c", "e"]), ["e", "f", "secret"]]


def rooms_joined(drawing, copy):
    """Which rooms one can walk between without crossing a wall or a third room."""
    strokes = [s for s in picture(drawing, copy).strokes if s.pen in ("heavy", "bold")]
    walls = [shapely.LineString(f) for s in strokes if s.fill == "none" for f in figures(s.path)]
    rooms = {name: boxed(spot.box, 20) for name, spot in drawing.places.items()}
    barred = shapely.union_all([*(wall.buffer(6) for wall in walls), *rooms.values()])
    gaps = shapely.get_parts(boxed(drawing.view).buffer(200) - barred)
    # The strip inside a room's walls joins all of its doors, so it is cut at the corners.
    corners = [shapely.Point(p).buffer(32) for room in rooms.values() for p in room.exterior.coords]
    gaps = shapely.get_parts(shapely.union_all(gaps) - shapely.union_all(corners))
    touched = (
        "".join(name for name, room in rooms.items() if gap.dwithin(room, 1)) for gap in gaps
    )
    return {names for names in touched if len(names) > 1}


@pytest.mark.parametrize("seed", range(1, 3))
def test_a_crypts_walls_let_one_through_where_it_has_links_and_nowhere_else(seed):
    drawing = draw(SiteSpec(style="crypt", rooms=ROOMS, links=LINKS), Dice(str(seed)))
    assert rooms_joined(drawing, "gm") == {"ab", "bc", "cd", "ad", "ce", "ef"}
    players = picture(drawing, "players")
    heavy = [
        shapely.LineString(f) for s in players.strokes if s.pen == "heavy" for f in figures(s.path)
    ]
    assert not any(wall.intersects(boxed(drawing.places["f"].box, -20)) for wall in heavy)
    # One outer wall, and one round the rock inside the loop: there is no gap at the secret door.
    assert len(shapely.get_parts(shapely.union_all([wall.buffer(3) for wall in heavy]))) == 2


def test_houses_stand_where_the_players_copy_leaves_out_a_place():
    places = {"inn": "Inn", "den": {"name": "The Coiners' Cellar", "secret": True}}
    drawing = draw(TownSpec(size="city", places=places), Dice("den"))
    (label,) = (one for one in drawing.labels if "Coiners" in one.text)
    assert ink_within(picture(drawing, "players"), boxed(label.box)).length > 30 * GRAIN


def test_invented_links_make_loops_and_lock_nothing_away():
    for seed in range(30):
        rooms = {f"r{n}": {"name": "R", "floor": -(n // 7)} for n in range(4 + seed % 9)}
        spec = SiteSpec(style=("building", "cave", "crypt")[seed % 3], rooms=rooms)
        links = SiteSpec(**with_links(spec, Dice(str(seed))).model_dump()).links
        free = [k.between for k in links if k.kind not in ("locked", "barred") and not k.secret]
        assert sorted(reached(graph_of(free), ["r0"])) == sorted(rooms)
        assert len(links) >= len(rooms)


def test_a_label_has_room_for_the_real_letters():
    font = TTFont(FONTS / "ZhprintText-Italic.ttf")
    glyphs, em = font.getBestCmap(), font["head"].unitsPerEm
    for name in (*NAMES, "about ½ day", "WAXWORKS", "(obstacle)", "100 yards"):
        real = sum(font["hmtx"][glyphs[ord(letter)]][0] for letter in name) / em
        assert real <= text_size(name, 1)[0] <= real * 1.3


def test_the_same_seed_gives_the_same_bytes_in_another_process():
    code = (
        "import sys; sys.path.append('tests'); from random_specs import *;"
        "from zhprint.maps.draw import draw\n"
        f"for k in {KINDS}: print(draw(random_spec(k, 0, 0), Dice('0')).model_dump_json())"
    )
    run = [sys.executable, "-X", "utf8", "-c", code]
    lines = subprocess.run(run, capture_output=True, check=True, cwd=FONTS.parents[1]).stdout
    assert [*map(Drawing.model_validate_json, lines.splitlines())] == [
        drawn(k, 0)[1] for k in KINDS
    ]


def test_the_sieges_crowded_town_is_seldom_begun_again(content):
    spec = map_spec(next(iter(content.adventures["The Water Gate"].truths.values())))
    drawn = 0
    for seed in "abcdef":
        with suppress(NoRoom):
            drawn += len(draw_town(spec, Dice(seed), 117).places) == len(spec.places)
    assert drawn >= 3


def test_a_map_with_no_room_for_its_labels_is_refused():
    features = {str(n): {"name": "W" * 40, "kind": "well"} for n in range(4)}
    with pytest.raises(UserError, match="too crowded to draw 80 mm wide"):
        draw(GroundSpec(features=features), Dice("full"), 80)
