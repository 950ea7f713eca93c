import re
from itertools import combinations, product
from pathlib import Path
from typing import get_args

import pytest
import yaml
from pydantic import TypeAdapter, ValidationError

from zhprint.maps.planar import is_planar
from zhprint.maps.specs import MapSpec
from zhprint.maps.specs.ground import EFFECTS, Thing
from zhprint.maps.specs.region import Land, Symbol
from zhprint.maps.specs.site import Furniture
from zhprint.maps.specs.town import Landmark

MANUAL = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
read = TypeAdapter(MapSpec).validate_python


def test_the_manual_has_a_valid_spec_of_each_kind_and_every_word():
    blocks = re.findall(r"```yaml\n(kind:.*?)```", MANUAL, re.S)
    kinds = [read(yaml.safe_load(block)).kind for block in blocks]
    assert kinds == ["town", "region", "site", "site", "ground"]
    for words in (Landmark, Symbol, Furniture, Thing, Land):
        assert [word for word in get_args(words) if not re.search(rf"\b{word}\b", MANUAL)] == []
    assert sorted(get_args(Thing)) == sorted(sum(EFFECTS.values(), ()))


def test_planarity_agrees_with_the_published_count():
    """OEIS A066537 has 32,071 planar graphs on six labelled nodes, of 32,768. One with under
    nine edges is planar, and one with over twelve is not."""
    pairs = list(combinations("abcdef", 2))
    crossed = sum(not is_planar(e) for n in range(9, 13) for e in combinations(pairs, n))
    assert crossed + 105 + 15 + 1 == 32768 - 32071


ROOMS = {name: name.upper() for name in "abcdef"}
CROSSED = [list(pair) for pair in product("abc", "def")]


def near(**pairs):
    return {one: {"name": one, "near": other} for one, other in pairs.items()}


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"kind": "town", "places": {"a": {"name": "A", "kind": "gate"}}}, "needs a wall"),
        ({"kind": "town", "places": {"a": {"name": "A", "at": "water"}}}, "needs water"),
        ({"kind": "town", "places": {"a": {"name": "A", "key": 2}, "b": "B"}}, 'the key "2"'),
        ({"kind": "region", "places": ROOMS, "ways": CROSSED}, '"c" to "f" cannot be drawn'),
        ({"kind": "region", "places": ROOMS, "ways": CROSSED[:3]}, '"a" to "b" and "c"'),
        ({"kind": "site", "rooms": ROOMS, "links": [["a", "z"]]}, 'Unknown room "z"'),
        ({"kind": "site", "rooms": ROOMS, "links": [["a", "b"], ["b", "a"]]}, "joined twice"),
        ({"kind": "site", "rooms": ROOMS, "links": CROSSED}, "make it a shaft"),
        ({"kind": "ground", "features": {"a": {"name": "A", "kind": "bridge"}}}, "needs a stream"),
        ({"kind": "town", "places": near(a="z")}, 'Unknown place "z"'),
        ({"kind": "town", "places": near(a="b", b="a")}, "back to itself"),
        (
            {"kind": "town", "places": near(a="b") | {"b": {"name": "B", "secret": True}}},
            "give away",
        ),
        ({"kind": "town", "sea_wall": True, "places": ROOMS}, "A sea wall needs"),
        (
            {
                "kind": "region",
                "places": near(a="c", b=None, c=None),
                "ways": [["a", "b"], ["b", "c"]],
            },
            "join them",
        ),
        (
            {"kind": "site", "rooms": {"a": "A", "b": {"name": "B", "water": "dock"}}},
            "needs an entrance",
        ),
        (
            {
                "kind": "ground",
                "features": {"a": {"name": "A", "kind": "boat", "stands": "afloat"}},
            },
            "needs water",
        ),
        ({"kind": "ground", "water": "east"}, "terrain: shore"),
    ],
)
def test_an_impossible_spec_is_refused_in_words(spec, words):
    with pytest.raises(ValidationError, match=words):
        read(spec)
