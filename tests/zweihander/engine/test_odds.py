"""Exact odds against known numbers and icepool, and the engine's dice against both."""

import json
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from making import house_ruled, rolled
from table import Table, actor

from zhprint import api
from zhprint.zweihander.engine.attacks import attack
from zhprint.zweihander.engine.odds import damage_odds, outcome_odds

TRIALS = 6000


def odds(zhprint, *arguments):
    return json.loads(zhprint("odds", *arguments, "--json").out)


def grade(tens, units, chance):
    """The rule, written afresh from the two dice."""
    number = 10 * tens + units or 100
    success = number == 1 or (number != 100 and number <= chance)
    critical = tens == units or number == 1
    return (0 if critical else 1) if not success else (3 if critical else 2)


def exact_test(chance, flip, assist):
    def read(tens, units):
        plain, swapped = grade(tens, units, chance), grade(units, tens, chance)
        turns = plain == (1 if flip > 0 else 2) and (swapped > 1) != (plain > 1)
        return swapped if flip and turns else plain

    d10 = icepool.d10 - 1
    return icepool.map(lambda t, u, a: max(read(t, u), read(a, u) if assist else 0), d10, d10, d10)


def exact_steps(bonus, threshold, fury, exploding):
    over = fury @ icepool.d6.explode(exploding, depth=45) + bonus - threshold
    return over.map(lambda n: (n >= 1) + (n >= 7) + (n >= 13) + (n >= 19))


def assert_sampled(counts, exact):
    for outcome in {*counts, *exact}:
        share = float(exact.probability(outcome))
        assert abs(counts[outcome] / TRIALS - share) <= 4 * (share * (1 - share) / TRIALS) ** 0.5


def test_the_known_right_odds_of_a_test(zhprint):
    names = ("critical_success", "success", "failure", "critical_failure")
    assert odds(zhprint, "test", "--chance", 45) == dict(
        zip(names, (0.05, 0.40, 0.49, 0.06), strict=True)
    )
    assert list(odds(zhprint, "test", "--chance", 45, "--assist").values()) == [
        0.093,
        0.602,
        0.299,
        0.006,
    ]
    for flip, total in (("fail", 0.24), ("succeed", 0.66)):
        got = odds(zhprint, "test", "--chance", 45, "--flip", flip)
        assert got["success"] + got["critical_success"] == pytest.approx(total)
    assert "Any success: 45.00%" in zhprint("odds", "test", "--chance", 45).out


def test_the_known_right_odds_of_a_blow(zhprint, content):
    known = [Fraction(1, 3), Fraction(5, 9), Fraction(5, 54), Fraction(5, 324), Fraction(1, 324)]
    assert damage_odds(content.rules, 4, 6) == known
    got = odds(zhprint, "damage", "--bonus", 4, "--threshold", 6)
    assert got == dict(
        zip(("none", "one", "two", "three", "slain"), map(float, known), strict=True)
    )


@pytest.mark.parametrize("flip", [-1, 0, 1])
@pytest.mark.parametrize("assist", [False, True])
def test_tests_agree_with_icepool(content, flip, assist):
    for chance in (1, 9, 33, 67, 99):
        exact = exact_test(chance, flip, assist)
        assert outcome_odds(content.rules, chance, flip, assist) == {
            n: exact.probability(n) for n in range(4)
        }
    scene, pc, helper = (
        api.Scene(api.Dice("tests", flip)),
        actor(agility=45),
        actor(skills=["Stealth"]),
    )
    options = {"flip": (None, "succeed", "fail")[flip], "helper": helper if assist else None}
    counts = Counter(api.skill_test(scene, pc, "Stealth", **options).outcome for _ in range(TRIALS))
    assert_sampled(counts, exact_test(45, flip, assist))


@pytest.mark.parametrize(
    "case", [(0, 0, 0, (6,)), (5, 4, 2, (6,)), (3, 9, 3, (1, 6)), (7, 2, 1, (5, 6))]
)
def test_damage_agrees_with_icepool(content, case):
    exact = exact_steps(*case)
    assert damage_odds(content.rules, *case) == pytest.approx(
        [exact.probability(n) for n in range(5)]
    )


def test_whole_attacks_agree_with_icepool():
    # Hits at 40, is parried at 30 (the shiv is Fast), then 1d6+5 against 4.
    lands = icepool.map(lambda a, b: a <= 40 and b > 30, icepool.d100, icepool.d100)
    exact = lands.if_else(exact_steps(5, 4, 1, (6,)), 0)
    attacker, base, counts = actor(weapons=["Shiv"]), actor().own_stats, Counter()
    for trial in range(TRIALS):
        events, foe = [], api.Actor(base, api.Chooser())
        foe.ap = 1
        attack(
            api.Scene(api.Dice("attacks", trial), events.append),
            attacker,
            foe,
            attacker.stats.grips[0],
        )
        counts[sum(event.facts["steps"] for event in events if event.kind == "damage")] += 1
    assert_sampled(counts, exact)


def test_roll_under_can_be_made_strict(tmp_path):
    strict = house_ruled(tmp_path, "equal_succeeds: true", "equal_succeeds: false")
    assert not api.skill_test(Table(40, content=strict), actor(content=strict), "Stealth").succeeded


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["damage", "--bonus", 4, "--threshold", 6, "--fury", -1],
            "Fury Dice must be from 0 to 20",
        ),
        (["damage", "--bonus", 4, "--threshold", -6], "threshold must be from 0"),
        (["test", "--chance", 4500], "--chance must be"),
        (["test", "--chance", 45, "--flip", "over"], "succeed, fail"),
    ],
)
def test_nonsense_is_refused(zhprint, arguments, message):
    run = zhprint("odds", *arguments)
    assert run.code == 2 and message in run.err


def test_any_characters_can_fight_it_out_and_every_event_can_be_told():
    crowd = rolled("brawl", 240).characters
    winners = Counter()
    for trial in range(300):
        dice, events = api.Dice("brawl", trial), []
        actors = [api.actor(pc) for pc in dice.shuffled(crowd)[:6]]
        setting = {
            "distance": dice.pick([1, 8, 30]),
            "surprise": dice.pick([None, "party", "foes"]),
        }
        winners[
            api.fight(
                api.Scene(dice, events.append, fortune=4), actors[:3], actors[3:], **setting
            ).winner
        ] += 1
        assert all(api.narrate(event) for event in events)
        assert all(one.ap >= 0 and 0 <= one.damage <= 5 and 0 <= one.peril <= 5 for one in actors)
    assert winners[None] < 30 and 100 < winners["party"] < 200
