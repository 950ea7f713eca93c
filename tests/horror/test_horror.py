"""Each rule of the horror game, on scripted dice."""

from fractions import Fraction
from itertools import product

import pytest

from zhprint.api import ScriptedDice, UserError
from zhprint.horror import odds, sanity
from zhprint.horror.cards import CardTable, Deck, effects_text
from zhprint.horror.combat import combat, injure, shoot, strike
from zhprint.horror.investigators import roll_party
from zhprint.horror.library import built_in_content
from zhprint.horror.night import Night, Person, check, narrate
from zhprint.horror.shapes import Card, Creature

CONTENT = built_in_content()
RULES = CONTENT.rules
HARMLESS = {"checks": ["Lockpicking"], "modifier": -1}


def card(name="Card", severity="", **effect):
    return Card(name=name, text="", play="", severity=severity, effects=[effect or HARMLESS])


MINOR, MAJOR = card("Graze", "minor"), card("Break", "major")


def person(name="Ada", **stats):
    usual = {"Sanity": 23, "Fighting": 10, "Willpower": 10, "Constitution": 10, "Dexterity": 10}
    return Person(name, usual | {key.replace("_", " "): value for key, value in stats.items()})


def night(*faces, injuries=(MINOR,)):
    signs = Deck([card(f"Sign {n}") for n in range(1, 5)])
    return Night(RULES, ScriptedDice(*faces), signs, Deck(injuries), lambda e: narrate(CONTENT, e))


@pytest.mark.parametrize(
    ("modifier", "roll", "passes"),
    [(-5, 11, True), (-5, 12, False), (0, 16, True), (0, 17, False), (2, 18, True), (2, 19, False)],
)
def test_a_check_passes_at_or_under_the_modified_stat(modifier, roll, passes):
    assert check(night(roll), person(Willpower=16), "Willpower", modifier) is passes


def test_nobody_can_check_a_special_stat_that_they_lack():
    with pytest.raises(UserError, match="Ada has no Faith"):
        check(night(1), person(), "Faith")


@pytest.mark.parametrize(
    ("start", "loss", "left", "cards"),
    [
        (21, 1, 20, 0),
        (20, 1, 19, 1),
        (21, 7, 14, 2),
        (15, 1, 14, 1),
        (14, 4, 10, 0),
        (20, 16, 4, 4),
    ],
)
def test_a_sign_is_drawn_below_each_mark(start, loss, left, cards):
    ada = person(Sanity=start)
    sanity.lose_sanity(night(), ada, loss)
    assert (ada.sanity, len(ada.signs), ada.mad) == (left, cards, False)


def test_a_mark_draws_only_once():
    ada, game = person(Sanity=20), night()
    sanity.lose_sanity(game, ada, 1)
    sanity.calm(game, ada, 5, most=20)
    assert ada.sanity == 20
    sanity.lose_sanity(game, ada, 1)
    assert len(ada.signs) == 1


def test_madness_at_zero_is_for_good():
    ada, game = person(Sanity=3), night()
    sanity.lose_sanity(game, ada, 7)
    sanity.calm(game, ada, 5, most=20)
    assert ada.mad and ada.out and ada.sanity == 0


@pytest.mark.parametrize(("roll", "left"), [(10, 20), (11, 16)])
def test_a_shaken_hold_costs_three_or_seven(roll, left):
    ada = person(Faith=19)
    sanity.hold_on_sanity(night(roll), ada)
    assert ada.sanity == left


def test_terror_is_resisted_by_willpower_or_faith():
    assert sanity.face_terror(night(10), person())
    assert not sanity.face_terror(night(11), person())
    assert sanity.face_terror(night(15), person(Faith=15))
    assert sanity.face_terror(night(10), person(Faith=4))


def test_terror_costs_one_at_once_and_one_each_round_until_safety():
    ada, game = person(), night(11, 10, 11)
    sanity.face_terror(game, ada)
    assert (ada.terrified, ada.sanity) == (True, 22)
    sanity.terror_round(game, ada)
    assert (ada.terrified, ada.running, ada.sanity) == (True, False, 21)
    sanity.terror_round(game, ada)
    assert (ada.running, ada.sanity) == (True, 20)
    sanity.terror_round(game, ada)
    assert ada.sanity == 19
    sanity.reach_safety(game, ada)
    sanity.terror_round(game, ada)
    assert (ada.terrified, ada.sanity) == (False, 19)


@pytest.mark.parametrize(("faces", "cards"), [((11,), 0), ((10, 10), 0), ((10, 11), 1)])
def test_a_blow_must_hit_and_get_past_constitution(faces, cards):
    bob, game = person(), night(*faces)
    strike(game, person(), bob)
    assert len(bob.injuries) == cards and not game.dice.left


@pytest.mark.parametrize(("roll", "cards"), [(14, 1), (15, 0)])
def test_a_shot_allows_no_constitution_check(roll, cards):
    bob = person()
    shoot(night(roll), person(Crack_Shot=14), bob)
    assert len(bob.injuries) == cards


def test_only_a_second_major_injury_puts_someone_out():
    ada, game, outs = person(), night(injuries=(MINOR, MAJOR, MINOR, MAJOR)), []
    for _ in range(4):
        injure(game, ada)
        outs.append(ada.out)
    assert outs == [False, False, False, True]


@pytest.mark.parametrize(("captures", "fate"), [(False, "killed"), (True, "captured")])
def test_the_attacker_starts_and_the_losers_who_are_out_meet_their_fate(captures, fate):
    ada, bob = person(Crack_Shot=15), person("Bob")
    # Ada hits, Bob misses, Ada hits. Had Bob begun, his 15 would have missed.
    game = night(15, 20, 15, injuries=(MAJOR,))
    assert combat(game, [ada], [bob], captures=captures) == "attackers"
    assert (bob.fate, ada.fate, game.dice.left) == (fate, "", [])


def test_someone_who_is_out_is_spared_if_their_side_wins():
    beast = Person.of(Creature(name="it", fighting=10, constitution=10, stops_after=1))
    ada, bob = person(), person("Bob", Crack_Shot=15)
    ada.injuries.append(MAJOR)
    assert combat(night(1, 20, 1, injuries=(MAJOR,)), [beast], [ada, bob]) == "defenders"
    assert ada.out and not ada.fate and beast.out and not beast.injuries


def test_the_terrified_may_run_from_a_combat():
    ada = person()
    ada.terrified = True
    assert combat(night(20, 11), [person("Bob")], [ada]) == "attackers"
    assert (ada.running, ada.sanity, ada.fate) == (True, 22, "")


def test_cards_change_later_checks_where_they_apply():
    ada = person(Doctor=15)
    ada.signs += [card(checks=["Dexterity"], modifier=-2), card(modifier=-3, when="dark")]
    ada.injuries.append(card(checks=["special"], modifier=-1))
    assert [ada.number(stat) for stat in ("Dexterity", "Fighting", "Doctor")] == [8, 10, 14]
    assert check(night(5), ada, "Dexterity", when={"dark"})
    assert not check(night(6), ada, "Dexterity", when={"dark"})
    ada.signs.append(card(loss=1, when="dead"))
    sanity.shock(night(), ada, 1)
    sanity.shock(night(), ada, 1, {"dead"})
    assert ada.sanity == 20


def test_an_effort_of_will_ignores_the_cards_for_one_roll():
    ada, game = person(), night(6, 10, 10)
    ada.injuries.append(card(modifier=-4))
    assert sanity.effort_of_will(game, ada) and ada.sanity == 23
    assert check(game, ada, "Dexterity") and not check(game, ada, "Dexterity")


def test_a_failed_effort_of_will_costs_two():
    ada = person()
    ada.injuries.append(card(modifier=-4))
    assert not sanity.effort_of_will(night(7), ada)
    assert ada.sanity == 21 and ada.number("Dexterity") == 6


def test_a_table_gives_the_next_card_for_one_that_is_held():
    table = CardTable([MINOR, MAJOR])
    assert table.draw(ScriptedDice(2), []) == MAJOR
    assert table.draw(ScriptedDice(2), [MAJOR]) == MINOR


def test_a_card_says_what_the_engine_does():
    dim = card(checks=["Fighting", "special"], modifier=-2, when="dark")
    assert effects_text(RULES, dim) == ["−2 to Fighting and your special stat in the dark."]


def test_the_odds_match_every_fall_of_the_dice():
    hurt = ran = 0
    for faces in product(range(1, 21), repeat=2):
        bob, ada, game = person(Constitution=9), person(Willpower=12), night(*faces)
        strike(night(*faces), person(Fighting=12), bob)
        sanity.face_terror(game, ada)
        sanity.terror_round(game, ada)
        hurt, ran = hurt + len(bob.injuries), ran + ada.running
    assert odds.blow_injures(RULES, 12, 9) == Fraction(hurt, 400)
    assert odds.driven_off(RULES, 12, 1) == Fraction(ran, 400)
    assert odds.hold_costs(RULES, 10) == 5


def test_the_decks_are_large_enough():
    assert len(CONTENT.signs) >= 24 and len(CONTENT.injuries) >= 30
    assert {one.severity for one in CONTENT.injuries} == {"minor", "major"}


def test_investigators_have_five_shared_stats_and_a_special_one_each():
    eight = {"Perception", "Crack Shot", "Natural Philosophy", "Charmer", "Doctor", "Faith"}
    for seed in range(20):
        party = roll_party(CONTENT, str(seed), 8).characters
        assert {one.special.name for one in party} == eight | {"Occultism", "Lockpicking"}
        assert len({one.name for one in party}) == len({one.reason for one in party}) == 8
        for one in party:
            assert set(one.stats) == set(person().stats) and one.stats["Sanity"] >= 20
