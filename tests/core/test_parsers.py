"""Seeded properties of the small languages that a pack can use."""

from contextlib import suppress
from random import Random

import pytest

from zhprint.core.dice import Dice, Formula
from zhprint.core.errors import UserError
from zhprint.core.schema import parse_range
from zhprint.core.text import fill, split_slots

CASES = 2000


def noise(random, pieces):
    return "".join(random.choices(pieces, k=random.randint(0, 8)))


def test_dice_read_back_however_they_are_spaced_and_roll_within_their_bounds():
    random = Random(1)
    for case in range(CASES):
        count, faces, plus = (
            random.randint(1, 100),
            random.randint(1, 1000),
            random.randint(-99, 99),
        )
        gap, sign = " " * random.randint(0, 2), random.choice("-−") if plus < 0 else "+"
        formula = Formula.parse(
            f"{gap}{count}{random.choice('dD')}{faces}{gap}{sign}{gap}{abs(plus)}"
        )
        assert formula == Formula(count, faces, plus) == Formula.parse(str(formula))
        assert count + plus <= Dice("bounds", case).roll(formula) <= count * faces + plus


def test_any_text_is_dice_within_the_limits_or_a_users_error():
    random, read = Random(2), 0
    for _ in range(CASES * 5):
        with suppress(UserError):
            formula = Formula.parse(noise(random, [*"0169ddD+- .\n²٣", "999999", "9" * 5000]))
            assert 1 <= formula.count <= 100 and 1 <= formula.faces <= 1000
            read += 1
    assert read > 20


def test_a_range_reads_the_same_with_any_dash_or_padding():
    random = Random(3)
    for _ in range(CASES):
        low = random.randint(1, 100)
        high, dash = random.randint(low, 100), random.choice(["-", "–", "—", " - ", " to "])
        assert parse_range(f"{low}{dash}{high}") == (low, high)
        assert parse_range(f" {low % 100:02}{dash}{high % 100:02} ") == (low, high)
        if low < high:
            with pytest.raises(UserError):
                parse_range(f"{high}{dash}{low}")


def test_any_text_is_an_ordered_range_or_a_users_error():
    random, read = Random(4), 0
    for _ in range(CASES * 5):
        with suppress(UserError):
            low, high = parse_range(noise(random, [*"00159-–  x\n²", "9" * 5000]))
            assert 1 <= low <= high <= 9999
            read += 1
    assert read > 20


def test_slots_split_without_loss_and_are_filled_only_once():
    random = Random(5)
    for _ in range(CASES):
        pieces = [random.choice(["{a}", "{b}", "x", " ", "é", "\\1", "%s"]) for _ in range(6)]
        text, values = (
            "".join(pieces),
            {key: noise(random, ["{a}", "{b}", "}", "\\g<0>"]) for key in "ab"},
        )
        assert "".join(f"{{{p}}}" if slot else p for p, slot in split_slots(text)) == text
        assert fill(text, **values) == "".join(values.get(p.strip("{}"), p) for p in pieces)
