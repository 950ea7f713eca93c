import pytest

from zhprint.core.catalog import match_name
from zhprint.core.text import fill


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("beggars-bowl", "Beggar's Bowl"),
        (" BEGGAR’S  BOWL ", "Beggar's Bowl"),
        ("aegis", "Ægis"),
        ("sword_and_board", "Sword & Board"),
        ("hans shot first", "Häns Shot First"),
    ],
)
def test_names_match_however_they_are_typed(typed, meant):
    names = ["Beggar's Bowl", "Ægis", "Sword & Board", "Häns Shot First"]
    assert match_name("thing", typed, names) == meant


def test_braces_in_a_value_are_not_slots():
    assert fill("{a} and {b}", a="{b}", b="two") == "{b} and two"
