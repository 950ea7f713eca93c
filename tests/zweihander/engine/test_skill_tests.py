"""The Skill Tests procedure, then Peril, recovery and Corruption."""

import pytest
from table import Table, Told, actor

from zhprint import api
from zhprint.api import Outcome, UserError, skill_test

CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = Outcome


def result(*faces, who=None, skill="Stealth", **options):
    table = Table(*faces)
    got = skill_test(table, who or actor(agility=45), skill, **options)
    assert table.spent
    return got


def test_steps_1_and_2_add_ranks_to_the_skills_attribute():
    pc = actor(agility=45, brawn=33, skills=["Stealth", "Stealth"])
    assert (result(50, who=pc).chance, result(50, who=pc, skill="athletics").chance) == (65, 33)
    with pytest.raises(UserError, match='Did you mean "Stealth"'):
        result(skill="Stelth")


@pytest.mark.parametrize(("step", "chance"), [(0, 65), (1, 65), (2, 55), (3, 45), (4, 45)])
def test_step_3_peril_takes_ranks(step, chance):
    pc = actor(agility=45, skills=["Stealth", "Stealth"])
    pc.peril = step
    assert result(50, who=pc).chance == chance


def test_the_incapacitated_fail_without_rolling():
    pc = actor()
    pc.peril = 5
    assert result(who=pc).outcome == FAILURE


def test_step_4_a_talent_applies_in_its_circumstance():
    pc = actor(talents=["Streetwise"])
    assert [result(50, who=pc, when=when).chance for when in ((), ("in_town",))] == [40, 60]


def test_steps_5_and_6_the_cap_comes_before_difficulty():
    pc = actor(talents=["Streetwise"], skills=["Stealth", "Stealth"])
    assert result(50, who=pc, when=("in_town",), difficulty="Easy").chance == 40 + 30 + 20
    assert result(50, modifier=-50, difficulty=-10).chance == 45 - 30 - 10
    assert result(50, modifier=-30, difficulty="Arduous").chance == 1


@pytest.mark.parametrize(
    ("roll", "outcome"),
    [(45, SUCCESS), (46, FAILURE), (44, CRITICAL_SUCCESS), (55, CRITICAL_FAILURE), (2, SUCCESS)],
)
def test_step_7_equal_succeeds_and_matches_are_critical(roll, outcome):
    assert result(roll).outcome == outcome


def test_01_and_100_hold_at_any_chance():
    assert result(1, modifier=-30, difficulty=-30).outcome == CRITICAL_SUCCESS
    assert result(100, modifier=30, difficulty=30).outcome == CRITICAL_FAILURE


@pytest.mark.parametrize(
    ("roll", "flip", "outcome", "counted"),
    [
        (29, "fail", FAILURE, 92),
        (23, "fail", SUCCESS, 23),
        (1, "fail", CRITICAL_SUCCESS, 1),
        (92, "succeed", SUCCESS, 29),
        (13, "succeed", SUCCESS, 13),
        (100, "succeed", CRITICAL_FAILURE, 100),
        (90, "succeed", SUCCESS, 9),
    ],
)
def test_flips(roll, flip, outcome, counted):
    assert result(roll, flip=flip)[:2] == (outcome, counted)


def test_an_unranked_special_skill_flips_to_fail_and_opposing_flips_cancel():
    assert not result(29, skill="Ride").succeeded
    assert result(29, skill="Ride", flip="succeed").succeeded
    assert not result(92, skill="Ride", flip="succeed").succeeded


def test_the_assist_die_may_replace_the_tens():
    helper = actor(skills=["Stealth"])
    assert result(73, 2, helper=helper)[:2] == (SUCCESS, 23)
    assert result(23, 7, helper=helper)[:2] == (SUCCESS, 23)
    assert result(23, 3, helper=helper)[:2] == (CRITICAL_SUCCESS, 33)
    assert result(71, 10, helper=helper)[:2] == (CRITICAL_SUCCESS, 1)


def test_a_helper_needs_a_rank_and_gives_their_whole_effort():
    with pytest.raises(UserError, match="needs a rank"):
        result(helper=actor())
    with pytest.raises(UserError, match="may never assist"):
        result(helper=actor(skills=["Stealth"], drawback="Ne'er Do Well"))
    valet = actor(skills=["Stealth"], profession="Valet")
    valet.ap = 3
    assert result(77, 7, 7, helper=valet).outcome == FAILURE and valet.ap == 0


def test_degrees_are_the_tens_die_plus_the_bonus():
    assert [result(roll).degrees for roll in (34, 7, 60)] == [3 + 3, 10 + 3, 0]


@pytest.mark.parametrize(
    ("rolls", "winner"),
    [((38, 2), 1), ((38, 90), 0), ((11, 9), 0), ((33, 22), 1), ((35, 15), None), ((80, 90), None)],
)
def test_opposed_tests(rolls, winner):
    pair = (actor(), actor())  # Stealth has a bonus of 3, and Awareness of 5
    got = api.opposed_test(Table(*rolls), pair[0], "Stealth", pair[1], "Awareness")
    assert got is (None if winner is None else pair[winner])


def test_fortune_rerolls_a_failure_once_and_becomes_misfortune():
    lucky = actor(Told(fortune=["re-roll a test"]))
    table = Table(80, 90, 88, 70, 20, fortune=2)
    assert skill_test(table, lucky, "Stealth").roll == 90
    assert skill_test(table, lucky, "Stealth").outcome == CRITICAL_FAILURE
    assert (table.fortune, table.misfortune) == (1, 1)
    lucky.npc = True
    assert skill_test(table, lucky, "Stealth").succeeded
    assert (table.fortune, table.misfortune) == (1, 0)


def test_abilities_that_change_a_roll():
    assert result(80, 20, who=actor(profession="Outrider")).succeeded
    jester = actor(profession="Jester")
    assert result(92, who=jester, skill="Coordination").outcome == CRITICAL_SUCCESS
    assert result(99, who=actor(profession="Fop")).outcome == FAILURE
    assert result(
        50, who=actor(talents=["Gallows Humor"], fellowship=55), skill="Resolve"
    ).succeeded
    gambler, table = (
        actor(Told(fortune=["make the test critical"]), profession="Gambler"),
        Table(fortune=1),
    )
    assert skill_test(table, gambler, "Gamble").outcome == CRITICAL_SUCCESS and gambler.peril == 1
    table = Table(99)
    skill_test(table, actor(trait="Fortune's Wheel"), "Stealth")
    assert table.fortune == 1
    table = Table(80, 6, 20, fortune=3)
    skill_test(table, actor(Told(fortune=["re-roll a test"]), drawback="Cursed"), "Stealth")
    assert table.fortune == 1


@pytest.mark.parametrize(
    ("amount", "step"), [(6, 0), (7, 1), (12, 1), (13, 2), (19, 3), (24, 3), (25, 5)]
)
def test_peril_uses_the_damage_bands(amount, step):
    pc = actor()
    api.suffer_peril(Table(), pc, amount)
    assert pc.peril == step


def test_abilities_that_change_peril():
    calm, dunce = actor(talents=["Impervious Mind"]), actor(drawback="Dunderhead")
    for pc in (calm, dunce):
        api.suffer_peril(Table(), pc, 13, mental=True)
    assert (calm.peril, dunce.peril, dunce.corruption) == (1, 3, 1)


@pytest.mark.parametrize(
    ("kind", "faces", "peril", "corruption"),
    [
        ("Stress", [40], 0, 0),
        ("Stress", [80, 6], 1, 3),
        ("Fear", [80, 6, 5], 2, 6),
        ("terror", [80, 6, 5, 5], 3, 9),
        ("Stress", [99], 5, 3),
    ],
)
def test_madness(kind, faces, peril, corruption):
    pc, table = actor(), Table(*faces)
    assert api.face_madness(table, pc, kind) == (corruption == 0)
    assert (pc.peril, pc.corruption, table.spent) == (peril, corruption, True)


def test_abilities_that_change_corruption():
    for facts, faces, gained in [
        ({"trait": "Fettered Chaos"}, [], 1),
        ({"profession": "Hedge Knight"}, [], 4),
        ({"drawback": "Bad Ticker"}, [], 6),
        ({"profession": "Pilgrim"}, [50], 0),
        ({"profession": "Pilgrim"}, [51], 3),
    ]:
        pc = actor(**facts)
        api.face_madness(Table(80, 1, *faces), pc, "Stress")
        assert pc.corruption == gained, facts


@pytest.mark.parametrize(
    ("corruption", "face", "order", "chaos"),
    [(0, 1, 1, 0), (4, 4, 0, 1), (4, 5, 1, 0), (23, 3, 0, 3)],
)
def test_the_corruption_roll(corruption, face, order, chaos):
    pc = actor()
    pc.corruption = corruption
    api.corruption_roll(Table(face), pc)
    assert (pc.order_ranks, pc.chaos_ranks, pc.corruption) == (order, chaos, 0)


def test_ten_order_ranks_buy_a_fate_point():
    pc = actor(order_ranks=9)
    api.corruption_roll(Table(5), pc)
    assert (pc.order_ranks, pc.fate) == (0, 2)


def test_recovery():
    healer = actor(skills=["Heal"], trappings=[{"name": "Bandage", "quantity": 2}])
    pc = actor(trappings=["Laudanum", "Smelling Salts"])
    pc.set_damage(3)
    pc.peril = 4
    table = Table(40)
    assert api.bind_wounds(table, healer, pc) and table.facts("test", "chance") == [50 - 10]
    with pytest.raises(UserError, match="once today"):
        api.bind_wounds(table, healer, pc)
    api.take_dose(table, pc, "laudanum")
    api.take_dose(table, pc, "Smelling Salts")
    assert (pc.damage, pc.peril, pc.corruption) == (1, 3, 2)
    with pytest.raises(UserError, match="has no Laudanum"):
        api.take_dose(table, pc, "Laudanum")
    api.sleep(table, pc, safe=False)
    assert pc.peril == 1
    api.sleep(table, pc)
    assert pc.peril == 0


def test_an_injury_lasts_until_it_is_recuperated():
    pc = actor()
    api.suffer_damage(Table(6, 90), pc, 11)
    api.sleep(Table(), pc)
    assert pc.injuries == [("Moderate", "Twisted Ankle")] and pc.stats.pace(0) == 3
    assert api.recuperate(Table(4), pc) == 5 and pc.stats.pace(0) == 6


def test_a_doomsayer_never_heals_past_lightly_wounded():
    pc = actor(profession="Doomsayer", trappings=["Laudanum"])
    pc.set_damage(1)
    api.take_dose(Table(), pc, "Laudanum")
    assert pc.damage == 1
