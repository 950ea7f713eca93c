"""Full tracks of Order and Chaos Ranks, Disorders and Malignancies."""

import pytest
from table import Table, Told, actor, strike

from zhprint.api import Dice, Scene, Sensible, corruption_roll, fight, suffer_damage
from zhprint.zweihander.simulation.foes import FoeGroup, muster


def after_the_game(pc, corruption, *faces, **scene):
    pc.corruption = corruption
    corruption_roll(table := Table(*faces, **scene), pc)
    assert table.spent
    return table.facts("corruption_roll", "gained")[0]


@pytest.mark.parametrize(
    ("career", "fate", "sacrificed"),
    [("Valet", 2, 0), ("Grail Knight", 3, 0), ("High Lector", 1, 1)],
)
def test_ten_order_ranks_earn_fate_and_clear_both_tracks(career, fate, sacrificed):
    pc = actor(careers=["Scribe", career], profession=career, order_ranks=9, chaos_ranks=4)
    after_the_game(pc, 0, 5)
    assert (pc.fate, pc.fate_sacrificed, pc.order_ranks, pc.chaos_ranks) == (fate, sacrificed, 0, 0)


def test_ten_chaos_ranks_bring_a_disorder_and_leave_the_permanent_ones():
    pc = actor(
        Told(accepts=["chaos for fate"]),
        trait="Blessing in Disguise",
        drawback="Deal with the Devil",
        order_ranks=6,
        chaos_ranks=7,
    )
    suffer_damage(Table(), pc, 50)
    assert after_the_game(pc, 5, 5, 1) == "1 Chaos Rank and a Disorder (The Tally)"
    assert (pc.disorders, pc.order_ranks, pc.chaos_ranks) == (["The Tally"], 0, 2)
    assert pc.stats.initiative(0) == 8 - 3


def test_the_damned_gain_a_malignancy_too_and_none_twice():
    pc = actor(
        careers=["Astrologer", "Black Magister"],
        profession="Black Magister",
        chaos_ranks=9,
        disorders=["The Tally"],
        malignancies=["Tallow Flesh"],
    )
    after_the_game(pc, 5, 5, 1, 1)
    assert (pc.disorders, pc.malignancies) == (["Dead Man's Manners"], ["Elm Bark"])


def test_an_excluded_disorder_is_never_rolled():
    for exclude, expected in (((), "Drinking for Two"), (["drugs"], "Paying in Advance")):
        pc = actor(chaos_ranks=9)
        after_the_game(pc, 5, 5, 15, exclude=exclude)
        assert pc.disorders == [expected]


def test_there_are_twenty_of_each_and_all_are_marked_as_our_own(content):
    for table in (content.disorders, content.malignancies):
        assert [row.source for row in table] == ["own"] * 20


def test_two_floors_under_healing_do_not_add_up():
    assert actor(profession="Doomsayer", disorders=["Paying in Advance"]).stats.least_damage == 1


def test_red_harvest_stops_a_parry_only_once_badly_hurt():
    pc, thug = actor(disorders=["Red Harvest"], armor="Full Plate"), actor(weapons=["Cudgel"])
    assert strike(thug, pc, 12, 12, ap=1).told("defence")
    pc.set_damage(3)
    assert not strike(thug, pc, 12, 1, ap=1).told("defence")


def test_sensible_play_is_legal_for_every_expert_and_affliction(content):
    """An illegal move would raise."""
    disorders, malignancies = content.disorders.names, content.malignancies.names
    kit = {
        "weapons": ["Rapier", "Flintlock Pistol"],
        "trappings": [{"name": "Gunpowder & Shot", "quantity": 6}],
        "skills": ["Incantation"],
    }
    winners = set()
    for n, expert in enumerate(content.experts.names):
        for trial in range(6):
            party = [
                actor(
                    Sensible(),
                    careers=["Astrologer", name],
                    profession=name,
                    spells=["Magick Missile", "Ægis"] if trial % 2 else [],
                    disorders=[disorders[(n + trial) % 20]],
                    malignancies=[malignancies[(n + 3 * trial) % 20]],
                    **kit,
                )
                for name in (expert, "Pledged Guard")
            ]
            party[0].corruption = trial + 2
            scene = Scene(Dice(expert, trial), fortune=3, night=trial > 2)
            foes = muster(content, (FoeGroup(foe="Deserter", count=2),))
            surprise = (None, "party", "foes")[trial % 3]
            result = fight(scene, party, foes, distance=1 + 9 * (n % 2), surprise=surprise)
            winners.add(result.winner)
    assert winners >= {"party", "foes"}
