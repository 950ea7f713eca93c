import pytest

from zhprint.core.errors import UserError
from zhprint.zweihander.simulation.spoken import read_foes


def read(content, *texts):
    return [(one.count, one.grade, one.foe) for one in read_foes(content, texts)]


@pytest.mark.parametrize(
    ("count", "said"),
    [
        *((1, said) for said in ("Wolf", "a wolf", "ONE WOLF", "a lone wolf", "1 wolves")),
        *((2, said) for said in ("a pair of wolves", "a couple of Wolves", "brace of wolves")),
        *((3, said) for said in ("3 wolves", "three Wolf", "3x wolf", "3 x wolf", "Wolf ×3")),
        (3, "wolves x 3"),
        (4, "two pairs of wolves"),
        (6, "half a dozen wolves"),
        (24, "two dozen wolves"),
        (21, "twenty-one wolves"),
        (21, "twenty one wolves"),
        (50, "fifty wolves"),
    ],
)
def test_numbers_as_people_say_them(content, count, said):
    assert read(content, said) == [(count, "", "Wolf")]


def test_grades_joining_words_and_no_quotation_marks(content):
    wanted = [(2, "Hardened", "Tallow Man"), (1, "", "Brown Bear"), (1, "Worn", "Choir of Mouths")]
    said = "a pair of hardened tallow men, a bear and a Worn choir-of-mouths"
    assert read(content, said) == read(content, *said.split()) == wanted


def test_every_foe_is_known_by_its_name_and_its_plural(content):
    for foe in content.foes:
        assert read(content, foe.name, f"7 {foe.plural}") == [(1, "", foe.name), (7, "", foe.name)]


def test_a_plural_alone_is_two_and_says_so(content):
    notes = []
    assert read_foes(content, ["wolves"], notes.append)[0].count == 2 and "two" in notes[0]


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("3 wolvs", 'Did you mean "Wolves"'),
        ("2 Desrter and a wolf", '"Desrter". Did you mean "Deserter"'),
        ("51 wolves", "at most 50"),
        ("a hundred wolves", "at most 50"),
        ("9" * 5000 + " wolves", "at most 50"),
        ("wolf " * 51, "at most 50"),
        ("0 wolves", "at least one"),
        ("-2 wolves", "at least one"),
        ("wolf 3", "names no foe"),
        ("2 3 wolves", "Unknown foe"),
        ("1.5 wolves", "Unknown foe"),
        ("dog", "Unknown foe"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_meant_is_refused(content, said, told):
    with pytest.raises(UserError, match=told):
        read(content, said)
