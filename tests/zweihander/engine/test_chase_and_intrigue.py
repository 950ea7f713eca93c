"""The Chase Scene and Social Intrigue procedures, step by step."""

import pytest
from table import Table, Told, actor

from zhprint.api import Runner, UserError, chase, complex_intrigue, meet, simple_intrigue


def run(*faces, rounds=1, hare=None, hound=None, **options):
    table = Table(*faces)
    hare, hound = hare or Runner(actor(name="Hare")), hound or Runner(actor(name="Hound"))
    table.result = chase(table, [hare], [hound], rounds, **options)
    assert table.spent
    return table


def test_chase_steps_1_and_2_scale_and_sides():
    assert run(5, 1, scale="Miles").facts("round", "lasts") == ["hours"]
    with pytest.raises(UserError, match="yards, miles, leagues"):
        run(scale="furlongs")
    with pytest.raises(UserError, match="someone on each side"):
        chase(Table(), [], [Runner(actor())], 3)


def test_chase_step_3_the_ladder():
    table = Table(10, 10, 1, 1)
    escapees = [Runner(actor(name="Slow")), Runner(actor(name="Nimble", agility=55))]
    pursuers = [Runner(actor(name="Dull")), Runner(actor(name="Keen", perception=90))]
    chase(table, escapees, pursuers, 1)
    assert [event.actor for event in table.told("chase_value")] == [
        "Nimble",
        "Slow",
        "Keen",
        "Dull",
    ]


def test_chase_steps_5_6_8_and_9_values_accumulate_until_the_escape_condition():
    table = run(3, 4, 2, 5, rounds=2, hare=Runner(actor(), head_start=5))
    assert table.facts("chase_value", "value") == [5 + 6 + 3, 6 + 4, 14 + 6 + 2, 10 + 6 + 5]
    assert (len(table.result.escaped), table.result.rounds) == (1, 2)


def test_chase_step_7_mounts():
    rider = Runner(actor(talents=["Spirited Charge"], skills=["Ride"]), mount="horse")
    table = run(1, 1, 90, hound=rider)
    assert table.facts("chase_value", "movement") == [6, 6 + 6 + 3]
    assert table.facts("test", "skill") == ["Ride"]


def test_chase_step_10_capture():
    assert not run(5, 5).told("capture")
    assert run(1, 9, 90, 5, 1, rounds=2).facts("chase_value", "before") == [0, 0, 7, 7]
    assert run(1, 9, 30, 30).result.escaped
    caught = run(1, 9, 30, 90, rounds=5).result
    assert ([one.name for one in caught.caught], caught.rounds) == (["Hare"], 1)
    assert not run(1, 9, hound=Runner(actor(Told(accepts=())))).told("capture")


def test_chase_steps_4_and_11_fatigue_starts_after_the_brawn_bonus():
    hare = Runner(actor(brawn=35))
    table = run(*[9, 1] * 4, 26, 3, 4, rounds=4, hare=hare)
    (test,) = table.told("test")
    assert (test.round, test.facts["skill"], test.facts["chance"]) == (4, "Toughness", 25)
    assert table.facts("peril", "amount") == [9] and hare.actor.peril == 1


def test_chase_step_12_the_spent_drop_out_and_end_it():
    table = run(9, 1, 99, 10, 10, 10, rounds=5, hound=Runner(actor(brawn=5)))
    assert table.told("drops_out") and (len(table.result.escaped), table.result.rounds) == (1, 1)


def test_a_complication_costs_ground(content):
    face, row = next((n, r) for n, _, r in content.complications["town"].ranges if r.setback)
    hare = Runner(actor())
    run(9, 1, 6, face, 98, 1, terrain="town", hare=hare)
    assert hare.value == 15 - row.setback


def npc(alignment="order", social_class="Lowborn", disposition="Neutral"):
    return meet(
        Table(), "Clerk", alignment=alignment, social_class=social_class, disposition=disposition
    )


def test_what_is_not_known_of_an_npc_is_rolled():
    rolled = meet(Table(61, 91, 11), "Clerk")
    assert (rolled.alignment, rolled.social_class, rolled.disposition) == (
        "chaos",
        "Aristocrat",
        "Friendly",
    )
    assert meet(Table(60, 100), "Clerk", social_class="burgher").disposition == "Hostile"


@pytest.mark.parametrize(
    ("alignment", "ranks", "same", "other"),
    [
        ("order", (1, 0), 20, 10),
        ("order", (0, 0), 10, 0),
        ("order", (0, 1), 0, -20),
        ("chaos", (0, 1), 20, 10),
        ("chaos", (2, 2), 10, 0),
        ("chaos", (1, 0), 0, -20),
    ],
)
def test_the_difficulty_matrix(alignment, ranks, same, other):
    pc = actor(order_ranks=ranks[0], chaos_ranks=ranks[1])
    chances = [
        simple_intrigue(Table(98), pc, npc(alignment, c), "Charm").chance
        for c in ("Lowborn", "Burgher")
    ]
    assert chances == [40 + same, 40 + other]


def test_abilities_that_cross_the_classes():
    lord = npc(social_class="Aristocrat")
    assert simple_intrigue(Table(98), actor(profession="Envoy"), lord, "Charm").chance == 50
    assert simple_intrigue(Table(98), actor(talents=["Silver Tongue"]), lord, "Charm").chance == 60


def test_a_simple_critical_failure_costs_mental_peril():
    pc, table = actor(), Table(99, 5, 6)
    simple_intrigue(table, pc, npc(), "Charm")
    assert table.facts("peril", "amount") == [13] and pc.peril == 2


def test_favour_and_reputation():
    pc = actor()
    assert complex_intrigue(Table(92), {pc: "charm"}, npc(), favorable=["Charm"]).verdict == "won"
    assert (
        complex_intrigue(Table(29), {pc: "Charm"}, npc(), unfavorable=["Charm"]).verdict == "lost"
    )
    table = Table(98)
    complex_intrigue(table, {pc: "Charm"}, npc(), reputation={pc: -1})
    assert table.facts("test", "chance") == [40]
    with pytest.raises(UserError, match="Unknown Social Tactic"):
        complex_intrigue(Table(), {pc: "Stealth"}, npc())
    with pytest.raises(UserError, match="at least one participant"):
        complex_intrigue(Table(), {}, npc())


def test_temperaments_criticals_and_rewards(content):
    party = [actor() for _ in range(4)]
    table = Table(30, 90, 33, 99)
    exchange = complex_intrigue(table, dict.fromkeys(party, "Guile"), npc(disposition="Unfriendly"))
    guile = content.temperaments["Guile"]
    assert exchange.temperaments == [
        guile["Unfriendly"].success,
        guile["Unfriendly"].failure,
        guile["Helpful"].success,
        guile["Hostile"].failure,
    ]
    assert (table.fortune, [pc.corruption for pc in party]) == (1, [0, 0, 0, 1])
    assert (exchange.sway, exchange.verdict, exchange.reward_points) == (1 - 2 + 3 - 3, "lost", 5)
