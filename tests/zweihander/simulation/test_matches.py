import math
from itertools import pairwise
from random import Random

import pytest
from making import rolled

from zhprint import api
from zhprint.core.dice import Dice
from zhprint.zweihander.simulation.fights import Tally
from zhprint.zweihander.simulation.foes import FoeGroup, muster
from zhprint.zweihander.simulation.matches import Match, measure, play_out


def weighted_coins(chance, random):
    """A mapper whose fights are tosses, so that the true odds are known."""

    def toss(bout):
        downs = sum(random.random() < chance for _ in bout.trials)
        return Tally(len(bout.trials), len(bout.trials), downs)

    return lambda play, bouts: map(toss, bouts)


@pytest.mark.parametrize("chance", [0.02, 0.1, 0.25, 0.5])
def test_a_measure_is_within_five_points_nineteen_times_in_twenty(chance):
    measures = [measure(None, (), None) for _ in range(400)]
    tallies = play_out(measures, weighted_coins(chance, Random(1)))
    assert sum(abs(one.down - chance) <= 0.05 for one in tallies) >= 0.93 * len(tallies)
    textbook = 1.96**2 * chance * (1 - chance) / 0.05**2
    assert sum(one.trials for one in tallies) / len(tallies) < textbook + 70


def test_the_order_in_which_bouts_are_played_changes_nothing(content):
    def backwards(play, bouts):
        return reversed([play(bout) for bout in reversed(bouts)])

    match = Match(content, rolled("tables", 2, "party").characters, 5)
    foes = (FoeGroup(foe="Cutpurse"),)
    (tally,) = play_out([measure(match, foes, Dice("order"))], backwards)
    assert tally == match.setting.play(foes, Dice("order"), tally.trials)


def fought(content, size, foes, trial, chooser=None):
    party = [api.actor(pc, chooser) for pc in rolled("tables", size, "party").characters]
    events = []
    api.fight(api.Scene(Dice("told", trial), events.append), party, muster(content, foes))
    return party, events


def test_an_opening_stunt_is_tried_once(content):
    tried = [
        sum(e.kind == "action" and e.facts["action"] == "Takedown" for e in events)
        for _, events in (
            fought(content, 1, (FoeGroup(foe="Wolf", grade="Worn"),), n) for n in range(25)
        )
    ]
    assert max(tried) == 1


def test_a_beaten_party_runs_and_so_loses_fewer(content):
    def ends(chooser):
        foes = (FoeGroup(foe="Mercenary", count=3),)
        return [one for n in range(25) for one in fought(content, 3, foes, n, chooser)[0]]

    prudent, stubborn = ends(api.Sensible()), ends(api.Sensible(retreats=False))
    assert any(one.out == "flees" for one in prudent)
    assert not any(one.out == "flees" for one in stubborn)
    assert sum(one.went_down for one in prudent) < sum(one.went_down for one in stubborn)


@pytest.mark.parametrize(("damage", "action"), [(2, False), (3, True), (4, True)])
def test_the_badly_hurt_step_clear_and_stay_there(content, damage, action):
    hurt, *others = (api.actor(pc) for pc in rolled("tables", 3, "party").characters)
    (foe,) = muster(content, (FoeGroup(foe="Deserter"),))
    scene = api.Scene(Dice("back"))
    scene.actors, foe.position, hurt.ap = [hurt, *others, foe], 1, 3
    hurt.set_damage(damage)
    assert (hurt.chooser.move(scene, hurt).action == "Maneuver") == action
    hurt.position = -1
    move = hurt.chooser.move(scene, hurt)
    assert not action or move is None or move.action not in ("Hustle", "Charge")


def test_weak_allies_do_not_make_a_foe_give_up(content):
    leader, *rabble = muster(content, (FoeGroup(foe="Deserter"), FoeGroup(foe="Cutpurse", count=3)))
    scene = api.Scene(Dice("rout"))
    scene.actors = [leader, *rabble]
    for one in rabble[:2]:
        scene.take_out(one, type(one.out).FLED)
    assert rabble[2].chooser.quits(scene, rabble[2]) == "flees"
    scene.take_out(rabble[2], type(leader.out).FLED)
    assert leader.chooser.quits(scene, leader) is None


@pytest.mark.thorough
@pytest.mark.parametrize("size", [1, 4])
def test_no_foe_is_easier_for_being_joined_by_another(content, size):
    setting, trials = Match(content, rolled("tables", size, "party").characters, 8).setting, 100
    for foe in list(content.foes)[size::5]:
        downs = [
            setting.play((FoeGroup(foe=foe.name, count=n),), Dice("more"), trials).fallen.total()
            for n in (1, 2, 3, 5, 8)
        ]
        for fewer, more in pairwise(downs):
            assert more > fewer - 3 * math.sqrt(fewer + more + 1), (foe.name, downs)
