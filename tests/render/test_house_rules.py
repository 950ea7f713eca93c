"""A pack's numbers are the ones that the rules on a page give."""

import pytest
from paper import html_text

HOUSE_RULES = {
    "zweihander/rules.yaml": "attacks_a_turn: 2",
    "zweihander/actions.yaml": "Melee Attack: {ap: 2}\nParry: {ap: 2}\nDodge: {ap: 3}",
    "zweihander/abilities/special_traits.yaml": (
        "Arcane Magick: {effects: [{grant: spells, amount: 4, value: arcane}]}"
    ),
}


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        (
            ("character", "--blank"),
            (
                "two attacks a turn · keep 2 AP back to Parry or 3 to Dodge",
                "cost 2 AP, or 1 for a shot.",
                "spend 2 AP to Parry a blow or 3 to Dodge a shot",
            ),
        ),
        (
            ("cheatsheet", "combat", "creation", "--players"),
            (
                "down the ladder: two attacks or spells,",
                "and two attacks or spells. Keep 2 AP to Parry or 3 to Dodge,",
                "picks three or four Generalist spells",
            ),
        ),
    ],
)
def test_house_rules_are_printed(zhprint, pack, command, lines):
    run = zhprint(*command, "--pack", pack(HOUSE_RULES), "--format", "html")
    assert run.code == 0, run.err
    text = html_text(run.html)
    assert [line for line in lines if line not in text] == []
