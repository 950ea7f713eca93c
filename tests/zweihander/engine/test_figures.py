from fractions import Fraction

import pytest

from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.odds import chaos_odds, harm_odds


@pytest.mark.parametrize(
    ("qualities", "worst"),
    [({"Fast"}, ""), ({"Weak"}, "Serious"), ({"Weak", "Pummeling"}, "Moderate")],
)
def test_the_mildest_quality_caps_an_injury(qualities, worst):
    assert figures.worst_injury(qualities) == worst


def test_the_odds_on_the_cheat_sheet_are_those_counted_by_hand(content):
    rules = content.rules
    assert [chaos_odds(rules, dice) for dice in (0, 1, 2)] == [0, Fraction(1, 6), Fraction(11, 36)]
    # 1d6+3 beats 6 on a 4, 5 or 6. It beats 12 on a 6 and then a 4, 5 or 6.
    assert harm_odds(rules, 3, 6, steps=1) == Fraction(1, 2)
    assert harm_odds(rules, 3, 6, steps=2) == Fraction(1, 12)
