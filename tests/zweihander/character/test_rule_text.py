import re
from contextlib import suppress
from random import Random

from making import profile

from zhprint.core.errors import UserError
from zhprint.zweihander.character.rule_text import plain_rule_text

CASES = 2000


def noise(random, pieces):
    return "".join(random.choices(pieces, k=random.randint(0, 8)))


def test_any_rule_text_is_filled_or_a_users_error(content):
    random, filled = Random(6), 0
    parts = ["WB", "Guile", "+", "-", "*", "3", "9" * 5000, "\n", ".__class__", "!r", "{", "}"]
    for _ in range(CASES):
        with suppress(UserError):
            text = plain_rule_text(
                content, "{" + noise(random, parts)[: random.choice([2, 5, 9999])] + "}"
            )
            filled += bool(re.search(r"\[WB\]|^Guile", text))
    assert filled > 20


def test_slots_do_the_arithmetic(content):
    text = "{3+WB} minutes, {3*FB}, {Guile}, {Stealth+20}, {Charm+40}"
    assert plain_rule_text(content, text, profile(skills=["Stealth"])) == (
        "6 minutes, 9, Guile 40, Stealth 70, Charm 70"
    )
    assert plain_rule_text(content, text) == "3+[WB] minutes, 3×[FB], Guile, Stealth +20, Charm +40"
    assert plain_rule_text(content, "{WB} weeks", profile(willpower=28)) == "1 week"
