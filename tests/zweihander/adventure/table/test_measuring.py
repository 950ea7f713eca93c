"""The odds that a kit prints."""

from collections import Counter
from math import comb

import pytest
from kits import EVERY_TRUTH, FIRST_OF_SHAPE, thorough_but
from making import built, rolled

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.table.measuring import SceneOrder, measure
from zhprint.zweihander.adventure.table.sampling import MOST_TRIALS, precise
from zhprint.zweihander.adventure.table.set_pieces import Skills, Task
from zhprint.zweihander.adventure.table.staging import Staging
from zhprint.zweihander.content.adventures.scenes import Job, Turn
from zhprint.zweihander.simulation.fights import companies


def filled_by_one(chance):
    """Boxes from one d100: doubles and 01 are critical, and a Critical Success fills two."""
    critical = sum(roll == 1 or roll % 11 == 0 for roll in range(1, chance + 1))
    return {0: 1 - chance / 100, 1: (chance - critical) / 100, 2: critical / 100}


def chance_to_fill(boxes, chances):
    totals = Counter({0: 1.0})
    for chance in chances:
        before, totals = totals, Counter()
        for so_far, likelihood in before.items():
            for more, share in filled_by_one(chance).items():
                totals[so_far + more] += likelihood * share
    return sum(share for total, share in totals.items() if total >= boxes)


# Everyone has 40. There are four rounds, and from the third every job is at -10: two characters
# put up with that, and of three, one gives up a round to end it.
@pytest.mark.parametrize(
    ("size", "boxes", "bonus", "chances"),
    [
        (1, 2, 0, [40, 40, 30, 30]),
        (2, 3, 0, [40] * 4 + [30] * 4),
        (2, 5, 20, [60] * 4 + [50] * 4),
        (3, 5, 0, [40] * 11),
    ],
)
def test_a_set_pieces_odds_are_those_of_its_printed_rules(content, size, boxes, bonus, chances):
    job = Job(name="Heave", skills=("Athletics",), failing="It slips.", done="It is up.")
    facts = next(iter(FIRST_OF_SHAPE["mystery"].truths.values()))
    turn = Turn(round=3, text="Rain.", remedy="An awning.")
    changes = {"rounds": 4, "need": 1, "jobs": (job,), "foes": None, "turn": turn}
    piece = next(iter(facts.set_pieces.values())).model_copy(update=changes)
    (party,) = companies(content, [built()] * size)
    counts = [
        Staging(content, piece, Skills("town"), party, None, Dice("odds", n)).played(
            [Task(job, boxes, bonus)], MOST_TRIALS
        )
        for n in range(5)
    ]
    wins = sum(one.wins for one in counts) / sum(one.trials for one in counts)
    assert wins == pytest.approx(chance_to_fill(boxes, chances), abs=0.03)


@pytest.mark.parametrize("chance", [0.03, 0.1, 0.3, 0.5, 0.85])
def test_stopping_early_still_lands_within_five_points(chance):
    """Exactly, over every run of batches of 20. It claims 19 times in 20, and is allowed 93%."""
    batch = [comb(20, k) * chance**k * (1 - chance) ** (20 - k) for k in range(21)]
    going, within = {0: 1.0}, 0.0
    for trials in range(20, MOST_TRIALS + 1, 20):
        before, going = going, Counter()
        for count, likelihood in before.items():
            for more, share in enumerate(batch):
                going[count + more] += likelihood * share
        for count in [n for n in going if trials == MOST_TRIALS or precise(trials, n)]:
            share = going.pop(count)
            within += share if abs(count / trials - chance) <= 0.0501 else 0
    assert within >= 0.93


@pytest.mark.parametrize(("plot", "truth"), thorough_but(EVERY_TRUTH[:1], EVERY_TRUTH))
def test_a_lone_scholar_has_a_chance_in_every_fight_and_set_piece(content, plot, truth):
    party = rolled("alone", profession="Scribe").characters
    adventure = begin(content, "alone", content.adventures[plot], truth=truth)
    for key in adventure.facts.fights:
        assert measure(SceneOrder(content, "alone", adventure, key, party)).odds.win >= 0.45, key
    for key in adventure.facts.set_pieces:
        assert measure(SceneOrder(content, "alone", adventure, key, party)).win >= 0.25, key
