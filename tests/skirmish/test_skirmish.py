"""Each step of a Skirmish, on scripted dice. A 4 or 5 is 1 Effort, a 6 is 2, and a 1 a Quirk."""

import statistics

import icepool
import pytest

from zhprint.api import Dice, ScriptedDice, UserError
from zhprint.skirmish import odds
from zhprint.skirmish.engine import Hero, Skirmish, challenge_for
from zhprint.skirmish.library import Scene, built_in_content
from zhprint.skirmish.saves import roll_table

RULES = built_in_content().rules


def skirmish(each=1, resource="Energy", heroes=None):
    lines = ("opening", "reaction", "goes_on", "cost", "complication", "ends")
    told = {line: line for line in lines}
    scene = Scene(name="Test", genre="test", challenge=each, resource=resource, **told)
    return Skirmish(RULES, scene, heroes or [Hero("Ash"), Hero("Bo")])


def test_the_challenge_is_one_to_five_for_each_character():
    assert (challenge_for(RULES, 4), challenge_for(RULES, 4, 5)) == (4, 20)
    for each in (0, 6):
        with pytest.raises(UserError, match="from 1 to 5"):
            challenge_for(RULES, 4, each)


def test_enough_effort_ends_it_at_no_cost_whatever_was_used():
    fight = skirmish()
    exchange = fight.roll(
        ScriptedDice(4, 2, 3, 6, 2, 2), ["I cast a fireball!", "I fire the cannon!"]
    )
    assert (exchange.effort, exchange.left, exchange.opposition) == (3, 0, "reaction")
    assert fight.is_over and all(not hero.spent and not hero.wounds for hero in fight.heroes)
    with pytest.raises(UserError, match="is over"):
        fight.settle(1)


def test_challenge_that_is_left_means_a_cost_and_another_exchange():
    fight = skirmish(each=3, resource="Stuff")
    assert fight.roll(ScriptedDice(4, 5, 2, 3, 3, 3)).left == 4
    second = fight.settle(effort=1)
    assert (second.left, second.opposition) == (3, "goes_on")
    assert fight.settle(effort=3).paid_by == "" and fight.is_over
    assert [(hero.spent, hero.wounds) for hero in fight.heroes] == [(["Stuff"], 0)] * 2


@pytest.mark.parametrize(
    ("faces", "complication", "wounds"),
    [((1, 2, 2, 2, 2, 2), False, 0), ((1, 2, 2, 1, 2, 4), True, 0), ((1, 2, 2, 1, 2, 2), True, 1)],
)
def test_many_quirks_bring_a_complication_and_seldom_a_wound(faces, complication, wounds):
    fight = skirmish()
    assert fight.roll(ScriptedDice(*faces)).complication is complication
    assert sum(hero.wounds for hero in fight.heroes) == wounds


def test_what_is_burned_stays_burned():
    first = skirmish(resource="Burn")
    first.settle(0)
    first.settle(2)
    later = skirmish(heroes=first.heroes).roll(ScriptedDice(2, 2, 6, 2, 2))
    assert [len(pool) for pool in later.faces] == [2, 3]


def test_effort_from_the_table_cannot_be_negative():
    with pytest.raises(UserError, match="less than 0"):
        skirmish().settle(-1)


@pytest.mark.parametrize(("characters", "challenge"), [(1, 1), (4, 4), (3, 15)])
def test_the_exchanges_to_expect_match_icepool(characters, challenge):
    effort = (3 * characters) @ icepool.Die([0, 0, 0, 1, 1, 2])
    expected = 1 + sum(float((n @ effort).probability("<", challenge)) for n in range(1, 12))
    assert odds.expected_exchanges(RULES, characters, challenge) == pytest.approx(expected, 1e-4)


def test_the_exchanges_to_expect_count_what_is_burned():
    def length(seed):
        fight, dice = skirmish(each=5, resource="Burn"), Dice("burn", seed)
        while not fight.is_over:
            fight.roll(dice)
        return len(fight.exchanges)

    played = statistics.mean(map(length, range(3000)))
    assert odds.expected_exchanges(RULES, 2, 10, burns=True) == pytest.approx(played, abs=0.12)
    # Of 216 falls of three dice, 15 have two 1s and one has three.
    assert odds.complication_chance(RULES, 1) == pytest.approx(16 / 216)


def test_a_table_covers_its_die_and_scales_with_the_players():
    content = built_in_content()
    assert len(content.scenes) >= 30 and len(content.genres) >= 3
    table = roll_table(content, "t", players=5)
    assert table.die == 12 and [row.roll for row in table.rows] == [(n, n) for n in range(1, 13)]
    assert all(row.challenge == 5 * content.scenes[row.title].challenge for row in table.rows)
    fixed = roll_table(content, "t", players=3, count=4, each=2, genres=["SPACE"])
    assert {(row.challenge, row.genre) for row in fixed.rows} == {(6, "space")}
