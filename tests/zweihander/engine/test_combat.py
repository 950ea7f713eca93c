"""The Combat procedure, step by step."""

import pytest
from table import Table, Told, actor, strike

from zhprint.api import Move, UserError, fight, suffer_damage
from zhprint.zweihander.engine.hits import roll_fury
from zhprint.zweihander.engine.moves import perform

SWORD = {"weapons": ["Flanged Mace"], "skills": ["Martial Melee"]}
"""Hits at 50, for 1d6+5."""


def hit(target):
    return Move("Melee Attack", target)


def test_fight_step_1_surprise_is_a_free_turn_with_a_fury_die_and_no_reactions():
    victim = actor()
    ambusher = actor(Told([hit(victim)]), **SWORD)
    table = Table(30, 1, 2, 5, 5)
    fight(table, [ambusher], [victim], surprise="party", rounds=0)
    assert table.facts("fury", "total") == [1 + 2 + 5] and not table.told("defence")
    assert victim.damage == 1 and not victim.conditions and table.spent


def test_fight_step_2_initiative_less_overage_with_ties_to_perception():
    laden = actor(name="Laden", weapons=[{"name": "Pike", "quantity": 3}])
    keen, plain = actor(name="Keen", perception=50), actor(name="Plain")
    table = Table(6, 5, 4)
    order = []
    for one in (laden, plain, keen):
        one.chooser.move = lambda scene, mover: order.append(mover.name)
    fight(table, [laden, plain], [keen], rounds=2)
    assert table.facts("initiative", "total") == [6 + 8 - 2, 5 + 8, 4 + 9]
    # Steps 3 and 4: down the ladder, then a new round in the same order.
    assert order == ["Keen", "Plain", "Laden"] * 2 and table.facts("round", "number") == [1, 2]


def test_three_ap_a_round_which_do_not_carry_over():
    first, second = actor(), actor()
    seen = []
    first.chooser.move = lambda scene, mover: seen.append(mover.ap)
    fight(Table(9, 1), [first], [second], rounds=2)
    assert seen == [3, 3]
    greedy = actor(Told([Move("Take Aim", amount=2), Move("Called Shot", second)]))
    with pytest.raises(UserError, match="costs 2 AP, and only 1 are left"):
        fight(Table(9, 1), [greedy], [second], rounds=1)


def test_ap_are_borrowed_before_a_turn_and_held_after_it():
    quick, slow = actor(name="Quick", **SWORD), actor(name="Slow", **SWORD)
    quick.chooser, slow.chooser = Told([hit(slow)]), Told([hit(quick)])
    table = Table(9, 1, 30, 30, 30, 30)
    fight(table, [quick], [slow], rounds=1)
    assert [event.actor for event in table.told("defence")] == ["Slow", "Quick"]
    assert (quick.ap, slow.ap, quick.damage, slow.damage) == (1, 1, 0, 0)


def test_one_attack_a_turn():
    foe = actor()
    with pytest.raises(UserError, match="attack has been made"):
        fight(Table(9, 1, 90), [actor(Told([hit(foe), hit(foe)]))], [foe])


def test_waiting_moves_a_turn_down_the_ladder():
    first = actor(Told([Move("Wait"), Move("Take Cover")]), name="First")
    second = actor(Told([Move("Take Aim")]), name="Second")
    table = Table(9, 1)
    fight(table, [first], [second], rounds=1)
    assert table.facts("action", "action") == ["Wait", "Take Aim", "Take Cover"]


def test_attack_steps_1_and_3_the_weapon_sets_the_skill():
    pc = actor(weapons=["Sabre", "Shiv"], skills=["Martial Melee"])
    tests = [
        strike(pc, actor(), 98, weapon=name).told("test")[0].facts for name in ("Sabre", "Shiv")
    ]
    assert [(t["skill"], t["chance"]) for t in tests] == [
        ("Martial Melee", 50),
        ("Simple Melee", 40),
    ]


@pytest.mark.parametrize(("yards", "chance"), [(14, 40), (15, 30), (28, 30), (29, 20), (42, 20)])
def test_attack_step_2_distance(yards, chance):
    archer = actor(weapons=["Hunting Bow"], trappings=["Arrow"])
    table = strike(archer, actor(), 98, action="Ranged Attack", yards=yards)
    assert table.facts("test", "chance") == [chance]


def test_a_shot_needs_range_room_a_load_and_ammunition():
    archer = actor(weapons=["Hunting Bow"], trappings=[{"name": "Arrow", "quantity": 2}])

    def shoot(*faces, yards=10):
        return strike(archer, actor(), *faces, action="Ranged Attack", yards=yards)

    for yards, why in ((43, "out of range"), (1, "while engaged")):
        with pytest.raises(UserError, match=why):
            shoot(yards=yards)
    shoot(98)
    with pytest.raises(UserError, match="not loaded"):
        shoot()
    assert strike(archer, actor(), action="Load", yards=10).facts("action", "ap") == [1]
    shoot(98)
    with pytest.raises(UserError, match="nothing to load"):
        strike(archer, actor(), action="Load")


def test_a_slow_load_runs_over_two_turns():
    gunner = actor(weapons=["Musket"], trappings=[{"name": "Gunpowder & Shot", "quantity": 2}])
    strike(gunner, actor(), 98, action="Ranged Attack")
    loads = [strike(gunner, actor(), action="Load").facts("action", "ap") for _ in range(2)]
    assert loads == [[3], [1]] and strike(gunner, actor(), 98, action="Ranged Attack").told(
        "attack"
    )


def test_attack_step_4_the_off_hand_flips_to_fail():
    assert not strike(actor(**SWORD), actor(), 29, off_hand=True).told("fury")
    assert strike(actor(**SWORD, talents=["Ambidexterity"]), actor(), 29, 1, off_hand=True).told(
        "fury"
    )


def test_attack_step_5_a_defence_costs_ap_and_even_stops_a_critical():
    foe = actor()
    assert not strike(actor(**SWORD), foe, 22, 40, ap=1).told("fury") and foe.ap == 0
    assert strike(actor(**SWORD), foe, 30, 41, 1, ap=1).told("fury")
    assert not strike(actor(**SWORD), actor(), 30, 1, ap=0).told("defence")
    assert not strike(actor(**SWORD), actor(), 30, 1, ap=3, action="Called Shot").told("defence")
    archer = actor(weapons=["Hunting Bow"], trappings=["Arrow"])
    table = strike(archer, actor(), 30, 50, action="Ranged Attack", yards=5, ap=1)
    assert table.facts("defence", "reaction") == ["Dodge"] and not table.told("fury")


def test_attack_step_6_fury_dice_explode():
    assert strike(actor(**SWORD), actor(brawn=99, armor="Full Plate"), 30, 6, 6, 2).facts(
        "fury", "total"
    ) == [19]


@pytest.mark.parametrize(
    ("damage", "steps"), [(6, 0), (7, 1), (12, 1), (13, 2), (18, 2), (19, 3), (24, 3), (25, 5)]
)
def test_attack_step_7_the_corrected_bands(damage, steps):
    pc = actor(armor="Leather")
    suffer_damage(Table(1, 1), pc, damage)
    assert pc.damage == steps and pc.went_down == (damage == 25)


@pytest.mark.parametrize(("damage", "steps"), [(11, 1), (12, 2), (24, 5)])
def test_a_threshold_of_5(damage, steps):
    pc = actor(brawn=50)
    suffer_damage(Table(1), pc, damage)
    assert pc.damage == steps


def test_steps_add_up_to_death():
    pc = actor()
    pc.set_damage(4)
    suffer_damage(Table(), pc, 5)
    assert pc.condition == "Slain!"


@pytest.mark.parametrize(
    ("before", "faces", "injuries", "corruption"),
    [
        (0, [], [], 0),
        (1, [5], [], 0),
        (1, [6, 9], [("Moderate", "Black Eye")], 3),
        (1, [6, 8], [], 0),
        (2, [1, 6, 50], [("Serious", "Shell Shock")], 6),
        (3, [6, 6, 6, 59], [("Grievous", "Mutilated Nose")], 9),
        (1, [6, 93, 93, 26], [("Grievous", "Detached Ear")], 9),
    ],
)
def test_attack_steps_8_and_9_chaos_dice_and_injuries(before, faces, injuries, corruption):
    pc, table = actor(), Table(*faces)
    pc.set_damage(before)
    suffer_damage(table, pc, 5)
    assert (pc.injuries, pc.corruption, table.spent) == (injuries, corruption, True)
    assert ("bleeding" in pc.conditions) == bool(injuries)


def injured(before, roll, **facts):
    pc = actor(**facts)
    pc.set_damage(before)
    suffer_damage(Table(*[6] * before, roll), pc, 7)
    return pc


def test_injuries_have_their_effects():
    assert injured(1, 50).chance("Athletics").hindered
    assert injured(1, 59).stats.initiative(0) == 5
    assert injured(1, 42, **SWORD).dropped == {"Flanged Mace"}
    assert not strike(injured(1, 68, **SWORD), actor(), 29).told("fury")
    ribs = injured(2, 9, armor="Leather", skills=["Stealth"])
    assert ribs.stats.damage_threshold(0) == 4 and ribs.chance("Stealth").base == 40
    assert "bleeding" not in ribs.conditions
    assert injured(2, 42).incapacitated
    assert strike(injured(2, 50, **SWORD), actor(), 30).facts("fury", "total") == [5]
    assert not strike(actor(), injured(2, 68), 30, 1, 1, 1, 1, ap=3).told("defence")
    assert injured(2, 86, **SWORD).stats.grips[0].damage == 2
    assert injured(3, 17).out == "falls unconscious"
    assert injured(3, 100).out == "is Slain"
    with pytest.raises(UserError, match="forbids it"):
        strike(injured(3, 9), actor(), action="Hustle", yards=9)
    sore = injured(1, 26)
    fight(Table(1, 1), [sore], [actor()], rounds=1)
    assert sore.ap == 2


def test_fortune_turns_a_fury_or_chaos_die_to_6_and_buys_an_ap():
    foe = actor()
    pc = actor(Told(fortune=["raise a Fury Die"]), **SWORD)
    assert strike(pc, foe, 30, 1, 2, 1, fortune=1).told("fury")[0].faces == (6, 2)
    pc = actor(Told(fortune=["raise a Chaos Die"]), **SWORD)
    strike(pc, foe, 30, 1, 1, 1, 50, fortune=1)
    assert foe.injuries == [("Serious", "Shell Shock")]
    pc, table = actor(Told(fortune=["gain an Action Point"])), Table(fortune=1)
    perform(table, pc, Move("Take Aim"))
    assert (pc.aim, table.fortune) == (10, 0)


def test_fate_cheats_death_or_an_injury_once():
    pc = actor(Told(fate=["death"]))
    suffer_damage(Table(), pc, 99)
    assert (pc.out, pc.condition, pc.fate, pc.went_down) == (
        "is left for dead",
        "Grievously Wounded",
        0,
        True,
    )
    pc = actor(Told(fate=["Moderate"]))
    suffer_damage(Table(6, 9), pc, 11)
    assert (pc.injuries, pc.corruption, pc.fate) == ([], 0, 0)
    suffer_damage(Table(), pc, 99)
    assert pc.out == "is Slain"


def test_movement():
    pc, foe = actor(**SWORD), actor()
    for action, reached in (("Hustle", 6), ("Charge", 12), ("Run", 18)):
        pc.position = 0
        strike(pc, foe, action=action, yards=30)
        assert pc.position == reached
    assert pc.guard == 3


def test_a_charge_adds_a_fury_die_and_meets_a_spear():
    foe = actor(weapons=["Fire-Hardened Spear"])
    pc = actor(Told([Move("Charge", foe), hit(foe)]), **SWORD)
    foe.chooser = Told(accepts=())
    table = Table(9, 1, 90, 30, 1, 1)
    fight(table, [pc], [foe], distance=10, rounds=1)
    assert len(table.told("opportunity")) == 1 and table.told("fury")[0].faces == (1, 1)


def test_leaving_draws_an_attack_unless_by_maneuver():
    assert strike(actor(), actor(), 90, action="Hustle", away=True).told("opportunity")
    pc, foe = actor(), actor()
    strike(pc, foe, action="Maneuver")
    assert abs(pc.position - foe.position) == 2


@pytest.mark.parametrize(
    ("stunt", "faces", "condition"),
    [
        ("Takedown", [30, 90], "prone"),
        ("Dirty Tricks", [30, 90], "tricked"),
        ("Stunning Blow", [30, 90], "stunned"),
        ("Splinter Shield", [30, 90], "splintered"),
        ("Chokehold", [30, 90, 5], "choked"),
    ],
)
def test_a_stunt_takes_unless_it_is_resisted(stunt, faces, condition):
    foe, sturdy = actor(), actor()
    strike(actor(), foe, *faces, action=stunt)
    strike(actor(), sturdy, 30, 30, action=stunt)
    assert foe.conditions == {condition} and not sturdy.conditions
    assert foe.peril == (stunt == "Chokehold")


def test_what_stunts_leave_behind():
    foe = actor(**SWORD)
    strike(actor(), foe, 30, 90, action="Disarm")
    assert strike(foe, actor(), 98).facts("attack", "weapon") == ["Bare-Handed"]
    strike(foe, actor(), action="Pick Up")
    assert strike(foe, actor(), 98).facts("attack", "weapon") == ["Flanged Mace"]
    strike(actor(), foe, 30, 90, action="Takedown")
    assert strike(actor(), foe, 30, 1, 1).told("fury")[0].faces == (1, 1)
    with pytest.raises(UserError, match="not Defenseless"):
        strike(actor(), foe, action="Knockout!")
    foe.conditions.add("tricked")
    strike(actor(), foe, 30, 1, 1, action="Knockout!")
    assert foe.out == "is knocked out"


def test_speeches_move_thresholds_once_a_fight():
    pc, foe = actor(skills=["Leadership"]), actor()
    strike(pc, foe, 30, action="Inspiring Words")
    strike(pc, foe, 30, action="Litany of Hatred")
    assert [(a.stats.damage_threshold(0), a.stats.peril_threshold) for a in (pc, foe)] == [
        (5, 7),
        (3, 5),
    ]
    with pytest.raises(UserError, match="once a fight"):
        strike(pc, foe, action="Inspiring Words")


def test_subduing_neither_injures_nor_kills():
    foe = actor()
    foe.set_damage(4)
    strike(actor(**SWORD), foe, 30, 1, action="Subdue")
    assert (foe.out, foe.went_down, foe.injuries) == ("is subdued", False, [])


def test_nonsense_gets_a_clear_error():
    for nonsense, message in [
        (lambda: roll_fury(Table(), actor(), -1, frozenset()), "Fury Dice must be from 0 to 20"),
        (lambda: suffer_damage(Table(), actor(), -3), "Damage must be from 0"),
        (lambda: fight(Table(), [actor()], []), "someone on each side"),
        (lambda: fight(Table(), [actor()], [actor()], surprise="us"), "party, foes"),
        (lambda: strike(actor(), actor(), action="Charje"), 'Did you mean "Charge"'),
        (lambda: strike(actor(), actor(), action="Parry"), "is a reaction"),
        (lambda: strike(actor(), actor(), yards=5), "out of reach"),
    ]:
        with pytest.raises(UserError, match=message):
            nonsense()
