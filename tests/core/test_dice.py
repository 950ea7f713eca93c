import hashlib
import random
from collections import Counter

import pytest

from zhprint.core.dice import Dice, Formula, ScriptedDice
from zhprint.core.errors import UserError


def test_a_stream_is_the_hash_of_its_address():
    digest = hashlib.sha256(b'["gallows", "pc", 2, "dooming", 0]').digest()
    stream = random.Random(int.from_bytes(digest, "big"))
    dice = Dice("gallows").at("pc", 2).at("dooming", 0)
    assert [dice.die(100) for _ in range(20)] == [int(stream.random() * 100) + 1 for _ in range(20)]


def test_a_child_stream_ignores_what_its_parent_rolled():
    used = Dice("seed")
    used.die(6)
    assert used.at("child").fraction() == Dice("seed").at("child").fraction()


def test_shuffles_are_even():
    dice = Dice("shuffle")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6 and all(880 < count < 1120 for count in orders.values())


def test_formulas():
    assert ScriptedDice(1, 2, 10).roll(Formula.parse("3D10 + 25")) == 38
    assert str(Formula.parse("d6-1")) == "1d6-1"
    for text in ("", "0d6", "2d0", "d", "9999d6", "2d6+"):
        with pytest.raises(UserError, match=r"not a dice formula|past the limit"):
            Formula.parse(text)


def test_scripted_dice_refuse_an_impossible_face_and_say_when_they_run_out():
    with pytest.raises(UserError, match="d6 cannot show 7"):
        ScriptedDice(7).die(6)
    with pytest.raises(UserError, match="ran out"):
        ScriptedDice().die(6)
