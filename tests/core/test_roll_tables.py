import pytest
from pydantic import ValidationError

from zhprint.core.rows import die_for
from zhprint.core.schema import Table


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ({"1-40": "a", "42-100": "b"}, "no row for a roll of 41"),
        ({"1-40": "a", "40-100": "b"}, "two rows for a roll of 40"),
        ({"1-40": "a", "41-99": "b"}, "end at 99"),
        ({"9-1": "a"}, "not a roll or a range"),
    ],
)
def test_a_table_must_cover_its_die(rows, fault):
    with pytest.raises(ValidationError, match=fault):
        Table[str](source="own", rows=rows)


def test_a_table_is_read_at_the_edges_of_its_ranges():
    table = Table[str](source="own", rows={"96–00": "b", "01-95": "a"})
    assert [table.row(roll) for roll in (1, 95, 96, 100)] == list("aabb")


@pytest.mark.parametrize("rows", [1, 2, 3, 5, 7, 11, 12, 14, 48, 100])
def test_a_table_covers_its_die_exactly(rows):
    die, rolls = die_for(rows)
    assert die in (4, 6, 8, 10, 12, 20, 100) and len(rolls) == rows
    assert [n for low, high in rolls for n in range(low, high + 1)] == list(range(1, die + 1))
