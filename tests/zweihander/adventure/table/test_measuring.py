"""The odds that a kit prints."""

from collections import Counter
from math import comb

import pytest
from kits import EVERY_TRUTH, FIRST_OF_SHAPE, thorough_but
from making import built, rolled

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.table.helps import helped, holdings
from zhprint.zweihander.adventure.table.measuring import SceneOrder, measure
from zhprint.zweihander.adventure.table.set_pieces import Skills, Task
from zhprint.zweihander.adventure.table.staging import Staging, fit
from zhprint.zweihander.content.adventures.scenes import Help, Job, Turn
from zhprint.zweihander.simulation.fights import companies
from zhprint.zweihander.simulation.foes import FoeGroup
from zhprint.zweihander.simulation.sampling import MOST_TRIALS, precise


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


HEAVE = Job(name="Heave", skills=("Athletics",), failing="It slips.", done="It is up.")


def staged(content, jobs, size=1, foes=None, seed=0, **changes):
    """Four rounds, with no turn for the worse in them, for characters who have 40."""
    facts = next(iter(FIRST_OF_SHAPE["mystery"].truths.values()))
    turn = Turn(round=5, text="Rain.", remedy="An awning.")
    changes = {"rounds": 4, "need": 1, "jobs": jobs, "turn": turn} | changes
    piece = next(iter(facts.set_pieces.values())).model_copy(update=changes)
    (party,) = companies(content, [built()] * size)
    return Staging(content, piece, Skills("town"), party, foes, Dice("staged", seed))


def counts_of(content, tasks, **changes):
    jobs = tuple(task.job for task in tasks)
    return [staged(content, jobs, seed=n, **changes).played(tasks, MOST_TRIALS) for n in range(5)]


def share(counts, wins=lambda one: one.wins):
    return pytest.approx(sum(map(wins, counts)) / sum(one.trials for one in counts), abs=0.03)


@pytest.mark.parametrize(("words", "boxes"), [((), 3), (("ROPE",), 1)])
def test_a_required_job_is_done_however_easy_the_others_are(content, words, boxes):
    must = HEAVE.model_copy(update={"required": True, "unless": "ROPE"})
    tasks = [helped(task, frozenset(words), 20) for task in (Task(HEAVE, 1), Task(must, 3))]
    assert chance_to_fill(boxes, [40] * 4) == share(counts_of(content, tasks))


def test_each_number_of_rounds_has_its_own_odds(content):
    counts = counts_of(content, [Task(HEAVE, 2)], rounds_vary=(-2, 1))
    assert chance_to_fill(2, [40] * 4) == share(counts)
    assert chance_to_fill(2, [40] * 2) == share(counts, lambda one: one.other_wins[0])
    assert chance_to_fill(2, [40] * 4 + [30]) == share(counts, lambda one: one.other_wins[1])


def test_a_job_can_add_a_round(content):
    props = HEAVE.model_copy(update={"adds_a_round": True})
    # Two successes in four rounds, of which the first comes within three.
    expected = 1 - 0.6**4 - 4 * 0.4 * 0.6**3
    assert expected == share(counts_of(content, [Task(HEAVE, 1), Task(props, 1)], need=2, rounds=3))


def test_foes_who_have_given_up_hinder_nobody(content):
    parley = HEAVE.model_copy(update={"ends_the_fight": True})
    foes = FoeGroup(foe="Press Ganger", count=2)
    counts = counts_of(content, [Task(HEAVE, 2), Task(parley, 0)], need=2, foes=foes)
    assert chance_to_fill(2, [40] * 4) == share(counts)
    assert not any(one.downs for one in counts)


def test_a_party_brings_only_words_that_it_can_hold_together(content):
    drove = content.adventures["Seventy Head, Various"].truths["rivals"]
    assert {
        some & {"BED", "AFOOT"} for some in holdings(drove, drove.set_pieces["possession"])
    } == {
        frozenset({"BED"}),
        frozenset({"AFOOT"}),
    }
    wedding = content.adventures["The Marchpane Dove"].truths["dowager"]
    prepared = holdings(wedding, wedding.set_pieces["lift"])
    # Five preparations help there, and there is time for three.
    assert len(prepared) == comb(5, 3) and {len(some) for some in prepared} == {3}


def test_the_best_prepared_have_the_better_of_two_words_and_their_head_start(content):
    easier = (Help(word="ROPE", text="A rope."), Help(word="STRAW", text="A straw.", gives="a box"))
    job = HEAVE.model_copy(update={"easier": easier})
    staging = staged(content, (job,), size=2, head_starts=("If they came early",), finale=True)
    fitted = fit(staging, [frozenset(), frozenset({"ROPE"})])
    expected = chance_to_fill(fitted.boxes[0] - 1, [60] * 8)
    assert fitted.win_with_help == pytest.approx(expected, abs=0.05)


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


@pytest.mark.parametrize("shape", ["mystery", "siege"])
def test_a_chase_never_starts_level_and_is_in_doubt(content, shape):
    party = rolled("kit", 3, "party").characters
    for plot in (plot for plot in content.adventures if plot.shape == shape):
        adventure = begin(content, "chase", plot)
        for key in adventure.facts.chases:
            row = measure(SceneOrder(content, "chase", adventure, key, party, trials=100))
            assert row.head_start > 0 and 0.2 < row.odds.escape < 0.8, plot.name
