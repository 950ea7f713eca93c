"""A solo book's rules, on scripted dice. The expected values come from its page of rules."""

import pytest
from books import bound, passage, small_data, written
from making import built

from zhprint.core.dice import Formula, ScriptedDice
from zhprint.zweihander.adventure.solo.bout import Bout
from zhprint.zweihander.adventure.solo.checks import book_faults
from zhprint.zweihander.adventure.solo.figures import idle_tests
from zhprint.zweihander.adventure.solo.habits import habit_text
from zhprint.zweihander.adventure.solo.hero import Hero
from zhprint.zweihander.adventure.solo.memory import Memory, Thing
from zhprint.zweihander.adventure.solo.state import State
from zhprint.zweihander.adventure.solo.wording import orders, stakes_text
from zhprint.zweihander.content.gear import Item


class Gambler:
    def __init__(self, spends=False):
        self.spends = spends

    def rerolls(self, state, number, stake):
        return self.spends


@pytest.fixture(scope="module")
def book():
    """For a hero with 40 in everything, a Damage Threshold of 4, and one Fate Point."""
    return bound(built())


def state_of(content, book, *faces, spends=False):
    return State(content, book, ScriptedDice(*faces), Gambler(spends), lambda line: None)


def way_to(book, start, key):
    return next(way for way in passage(book, start).ways if book.entry[way.to].key == key)


@pytest.mark.parametrize(("damage", "steps"), [(4, 0), (5, 1), (10, 1), (11, 2), (17, 3), (22, 3)])
def test_damage_marks_a_step_for_each_threshold_exceeded(content, book, damage, steps):
    state = state_of(content, book)
    assert not state.take_damage(damage) and state.damage == steps


def test_fate_saves_once(content, book):
    state = state_of(content, book)
    assert state.take_damage(23) and (state.damage, state.fate, state.dead) == (4, 0, False)
    assert state.take_damage(5) and state.dead


def test_a_six_is_rolled_again_but_a_ten_is_not(content, book):
    assert state_of(content, book, 6, 6, 2).roll_damage(Formula(1, 6, 3)) == 17
    assert state_of(content, book, 10, 6, 1).roll_damage(Formula(1, 10, 0), extra_die=True) == 17


def test_peril_lowers_every_number_and_then_wounds(content, book):
    state = state_of(content, book, 50, 41, 40, 31)
    state.pay("strain")
    assert state.test("", 50)
    state.pay("strain")
    assert not state.test("", 50) and state.test("", 50)
    state.pay("ordeal")
    assert not state.test("", 50) and state.damage == 0
    state.pay("ordeal")
    assert (state.peril, state.damage) == (4, 2)


def test_fortune_rolls_again_only_once(content, book):
    state = state_of(content, book, 90, 91, 92, 5, spends=True)
    assert not state.test("", 50) and state.fortune == 1
    assert state.test("", 50) and state.fortune == 0


def test_a_track_runs_out_once_or_costs_its_shortage(content, book):
    state = state_of(content, book)
    for _ in range(5):
        assert state.sent_to is None
        state.pay("time")
    assert state.sent_to == passage(book, "late").number
    for _ in range(3):
        state.pay("food")
    assert (state.shaded["food"], state.peril) == (2, 1)


def test_a_round_that_the_foe_commits_to_adds_a_die_each_way(content, book):
    fight = passage(book, "ward").fight.model_copy(
        update={"thresholds": (4, 10, 16), "damage": Formula(1, 6, 2)}
    )
    plain = fight.tactics[0].model_copy(update={"damage": Formula(1, 6, 4)})
    # It commits: 3 + 4 + 4 ticks two boxes, and 4 + 5 + 2 marks two steps. Then it falters.
    state = state_of(content, book, 1, 1, 3, 4, 100, 4, 5, 6, 100, 6, 1, 1)
    assert Bout(state, fight).play(lambda bout: plain) == "won"
    assert state.damage == 2 and not state.dice.left


def bout_with(content, book, habit, *faces):
    """Any hit on the foe ticks one box, and any on the hero marks one step."""
    fight = passage(book, "ward").fight
    plain = fight.tactics[0].model_copy(update={"damage": Formula(1, 4, 4)})
    changes = {"thresholds": (4, 30, 40), "damage": Formula(1, 4, 4)}
    fight = fight.model_copy(update=changes | {"habit": content.book_rules.habits[habit]})
    bout, seen = Bout(state_of(content, book, *faces), fight), []
    assert bout.play(lambda bout: seen.append(bout.move) or plain) == "won"
    assert not bout.state.dice.left
    return seen, bout.state.damage


HIT, HIT_HARD, MISS, AVOID = (1, 1), (1, 1, 1), 100, 1


@pytest.mark.parametrize(
    ("habit", "faces", "moves"),
    [
        ("drilled", (*HIT, AVOID, MISS, AVOID, *HIT, *HIT), "fights commits falters fights"),
        ("rushes", (*HIT_HARD, AVOID, *HIT_HARD, AVOID, 4, *HIT), "commits commits falters"),
        ("sags", (3, *HIT_HARD, AVOID, 3, *HIT, AVOID, 4, *HIT), "commits fights falters"),
        ("rages", (5, *HIT, 5, *HIT, 5, *HIT_HARD), "falters falters commits"),
        ("flinches", (3, *HIT, 3, MISS, AVOID, 3, *HIT, 3, *HIT), "fights fights fights fights"),
        (
            "overreaches",
            (1, MISS, AVOID, 4, MISS, AVOID, 1, *HIT_HARD, AVOID),
            "commits fights commits",
        ),
    ],
)
def test_a_foe_keeps_its_habit(content, book, habit, faces, moves):
    assert bout_with(content, book, habit, *faces) == (moves.split(), 0)


def test_a_foe_is_lured_on_to_the_ground_only_when_it_commits(content, book):
    habit = content.book_rules.habits["lured"]
    fight = passage(book, "ward").fight.model_copy(update={"habit": habit})
    bout, numbers = Bout(state_of(content, book), fight), []
    for bout.move in ("fights", "commits"):
        numbers += [one.number for one in bout.tactics if one.kind == "ground"]
    assert numbers == [40, 70] and habit_text(content.book_rules, fight).endswith("is 70.")


def test_the_famous_have_harder_tests_and_worse_wounds_and_bring_only_a_purse(content):
    veteran = built(["Rumor"], pennies=1200)
    veteran = veteran.model_copy(update={"advances": veteran.advances[-1:] * 31})
    book = bound(veteran)
    assert way_to(book, "hub", "wool").roll.number == 40 - 2 * 6
    assert "Take 1d6+8 damage." in orders(content, book, passage(book, "mud"))
    state = state_of(content, book, 3)
    state.pay("knock")
    assert (state.damage, state.shillings) == (2, 40)


@pytest.mark.parametrize(("shape", "each"), [("mystery", 6), ("heist", 4), ("siege", 8)])
def test_what_fame_takes_from_a_test_depends_on_the_shape(content, shape, each):
    veteran = built(["Rumor"])
    veteran = veteran.model_copy(update={"advances": veteran.advances[-1:] * 31})
    hero = Hero(content, veteran, Memory(), "road", shape)
    assert hero.roll(["Athletics"], "Standard").number == 40 - 2 * each


@pytest.mark.parametrize("move", ["He swings at you.", "He swings at {you}."])
def test_a_move_that_a_diary_could_not_retell_is_refused(content, move):
    data = small_data()
    moves = data["passages"]["ward"]["fight"]["moves"]
    moves["fights"] = "“You again,” he says, and goes for your knees."
    assert book_faults(content, written(data)) == []
    moves["fights"] = move
    assert "a diary cannot retell" in book_faults(content, written(data))[0]


def test_nobody_is_talked_down_until_wounded(content, book):
    bout = Bout(state_of(content, book), passage(book, "ward").fight)
    assert "talk" not in [tactic.kind for tactic in bout.tactics]
    bout.ticked = 1
    assert "talk" in [tactic.kind for tactic in bout.tactics]


def test_an_archer_shoots_first_and_then_every_round():
    archer = built(["Simple Ranged"], weapons=[Item(name="Hunting Bow")])
    fight = passage(bound(archer), "ward").fight
    assert (fight.opening.name, fight.opening.hit) == ("Hunting Bow", 60)  # 40, a rank, and aim
    assert fight.tactics[0].text == "Shoot: Hunting Bow" and not fight.tactics[0].once


def test_only_a_spell_that_hurts_is_cast_in_a_fight():
    def opening(spell):
        return passage(bound(built(["Incantation"], spells=[spell])), "ward").fight.opening

    assert opening("Warding") is None
    assert opening("Magick Missile").damage == Formula(1, 10, 3)


def test_a_flip_and_a_named_thing_are_counted_in_the_number():
    data = small_data()
    data["passages"]["hub"]["ways"][0]["test"] = "Alchemy"
    assert way_to(bound(built(), written(data)), "hub", "wool").roll.number == 16  # 0.4 twice
    memory = Memory(things=(Thing(name="the lens", skills=("Awareness",)),))
    roll = way_to(bound(built(), memory=memory), "hub", "wool").roll
    assert (roll.number, roll.thanks_to) == (50, ("the lens",))


def test_stakes_are_printed_from_where_a_way_leads(content, book):
    assert stakes_text(content, book, way_to(book, "hub", "wool")) == (
        "Shade 1 Time now. For: a clue. Risks: a wound; 1 Time; a fright."
    )
    assert stakes_text(content, book, way_to(book, "hub", "ward")).endswith("Will cost: a fight.")


def test_a_way_of_ones_own_is_printed_only_for_those_it_fits(book):
    assert "iron" not in [entry.key for entry in book.entries]
    way = way_to(bound(built(["Guile"])), "hub", "iron")
    assert (way.own, way.text, way.roll.number) == (
        "With your Guile",
        "Use your Guile on the queue.",
        50,
    )


def test_a_way_that_is_simply_worse_is_left_out():
    data = small_data()
    search = data["passages"]["hub"]["ways"][0] | {"once": False}
    data["passages"]["hub"]["ways"][:1] = [search, search | {"test": "Survival"}]
    book = bound(built(["Survival"]), written(data))
    assert [way.roll.skill for way in passage(book, "hub").ways if way.roll] == ["Survival"]


def test_only_two_true_clues_that_fit_the_culprit_alone_prove_it():
    book = bound(built(), truth="matron")
    assert passage(book, "right").way("proved").totals == (
        book.clues["WOOL"].number + book.clues["IRON"].number,
    )


def test_what_needs_an_ally_is_left_out_of_a_first_book(book):
    assert not passage(book, "hub").echoes and not way_to(book, "hub", "wool").helped_by
    assert len([way for way in passage(book, "ward").ways if way.role == "divert"]) == 1


def test_a_test_that_changes_nothing_is_counted_as_idle(book):
    data = small_data()
    data["passages"]["wool"]["ticks"] = []
    assert idle_tests(book) == (0, 1) and idle_tests(bound(built(), written(data))) == (1, 1)


@pytest.mark.parametrize(
    ("key", "change", "fault"),
    [
        ("wool", {"to": "nowhere"}, '"nowhere"'),
        ("wool", {"costs": "tim"}, '"tim"'),
        ("wool", {"text": "{nobody} waves."}, '"nobody"'),
        ("wool", {"ticks": ["WOOL", "SPARE"]}, "Nothing asks about the word SPARE"),
        ("wool", {"ways": [{"to": "hub", "needs": "KIND"}]}, "must always be open"),
        ("wool", {"to": "wool"}, "stuck for ever in: wool"),
        ("mud", {"costs": []}, "needs a `risk`"),
        ("spare", {"text": "Lost.", "to": "hub"}, "Nothing leads to spare"),
        ("right", {"proof": None, "to": "saved"}, "needs a passage with `proof`"),
    ],
)
def test_a_books_faults_are_named(content, key, change, fault):
    data = small_data()
    assert book_faults(content, written(data)) == []
    changed = data["passages"].get(key, {}) | change
    data["passages"][key] = {k: v for k, v in changed.items() if k != "to" or "ways" not in change}
    assert any(fault in found for found in book_faults(content, written(data)))
