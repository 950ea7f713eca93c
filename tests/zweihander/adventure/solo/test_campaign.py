"""One book after another: the line that a reader types, and what is remembered."""

import re

import pytest
from books import bound, passage, small_data, written
from making import built

from zhprint.core.errors import UserError
from zhprint.zweihander.adventure.solo import campaign
from zhprint.zweihander.adventure.solo.aftermath import finished
from zhprint.zweihander.adventure.solo.diary import diary_rows
from zhprint.zweihander.adventure.solo.ending_line import read_line
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory, Thing
from zhprint.zweihander.content.gear import Item

HERO = {
    "pennies": 125,
    "trappings": [Item(name="Laudanum", quantity=3)],
    "iconic_trapping": "a pen",
}


@pytest.fixture(scope="module")
def book():
    return bound(built(**HERO))


def ended(content, book, key, rest=""):
    """The numbers are Damage, Fate, shillings, Corruption, the two kinds of dose, and the total."""
    return finished(
        content, book, read_line(content, book, f"{passage(book, key).password} {rest}")
    )


def test_a_typed_ending_carries_wounds_doses_fate_and_coin(content, book):
    done = ended(content, book, "saved", "3, 0, 14, 0, 1, 1 = 19 kind")
    after, memory = done.outcome.character, campaign.memory_after(content, done)
    assert (after.fate_change, after.pennies, after.reward_points) == (-1, 14 * 12 + 5, 200)
    assert [(i.name, i.quantity) for i in after.trappings] == [
        ("Laudanum", 1),
        ("Smelling Salts", 1),
    ]
    assert (after.order_ranks, after.iconic_trapping) == (1, "a pen")
    assert (memory.damage, memory.book, memory.enemy) == (2, 2, None)
    assert memory.ally.was == "the night nurse of the Pest-House"
    assert [thing.name for thing in memory.things] == ["the dose glass"]


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("3 0 14 0 1 1 18", "add up to 19, and the last says 18"),
        ("3 0 14 0 1 18", "needs 7 numbers, and has 6"),
        ("14 0 3 0 1 1 19", "14 for Damage steps"),
        ("0 2 0 0 0 0 2", "2 for Fate left"),
        ("0 0 16 0 0 0 16", "at most 15"),
        ("0 0 0 0 0 0 0 KINE", '"KIND"'),
        ("", "needs 7 numbers"),
    ],
)
def test_a_mistyped_ending_is_caught(content, book, rest, cause):
    with pytest.raises(UserError, match=cause):
        ended(content, book, "saved", rest)


def test_a_wrong_password_gives_no_other_away(content, book):
    with pytest.raises(UserError, match="not the password") as refused:
        read_line(content, book, passage(book, "saved").password + "x 0 0 0 0 0 0 0")
    assert f'"{passage(book, "saved").password}"' not in str(refused.value)


def test_the_next_book_begins_on_the_road_with_an_ally_who_helps(content, book):
    done = ended(content, book, "doubted", "2 1 9 0 0 0 12 KIND GRUDGE")
    memory = campaign.memory_after(content, done)
    second = bound(done.outcome.character, memory=memory)
    assert second.entry[1].key == "road" and second.sheet.damage == 1
    assert {"ALLY", "ENEMY", "THING", "ORDER"} == {*second.remembered}
    assert memory.ally.name in second.entry[1].echoes[0].text
    assert passage(second, "hub").ways[0].helped_by == ("ALLY",)
    assert passage(second, "ward").ways[0].needs == "ENEMY"
    assert any(way.pays for way in passage(second, "road_fair").ways)


def test_the_dead_leave_their_things_and_their_enemy_to_an_heir(content, book):
    memory = campaign.memory_after(content, ended(content, book, "death", "GRUDGE KIND"))
    assert (memory.forebear, memory.book, memory.damage) == ("Test", 1, 0)
    heir = bound(built(name="Heir"), memory=memory)
    assert "Test" in heir.entry[1].text and {"ENEMY", "THING"} <= {*heir.remembered}


def test_a_sixth_book_can_close_the_story(content):
    fifth, sixth = (bound(built(**HERO), memory=Memory(book=n, last_ending="ruin")) for n in (5, 6))
    assert passage(fifth, "saved").ending and not passage(sixth, "saved").ending
    closes = {
        key: campaign.is_closed(ended(content, sixth, key, "0 0 0 0 0 0 0"))
        for key in ("doom_faced_bitter", "doom_put_off_bitter")
    }
    assert closes == {"doom_faced_bitter": True, "doom_put_off_bitter": False}
    assert passage(sixth, "doom_faced_bitter").kind == "bitter"


def someone(name):
    return Acquaintance(name=f"{name} Old", short=name, was="the one from before")


def test_an_old_ally_and_enemy_are_taken_leave_of_once(content):
    memory = Memory(ally=someone("Ansa"), enemy=someone("Ebbe"), book=2, last_ending="ruin")
    book = bound(built(**HERO), memory=memory)
    assert not [entry for entry in book.entries if entry.key.startswith("road_old")]
    after = campaign.memory_after(content, ended(content, book, "saved", "0 " * 7 + "KIND GRUDGE"))
    third = bound(built(**HERO), memory=after)
    assert "Ansa Old" in passage(third, "road_old_ally").text
    assert "Ebbe Old" in passage(third, "road_old_enemy").text
    later = campaign.memory_after(content, ended(content, third, "saved", "0 " * 7))
    assert (later.ally.name, later.parting) == (after.ally.name, ())
    assert (later.old_allies, later.old_enemies) == ((memory.ally,), (memory.enemy,))


@pytest.mark.parametrize("rank", ["triumph", "bitter", "ruin"])
def test_no_road_between_seven_books_is_told_twice(rank):
    people = {"ally": someone("Ansa"), "enemy": someone("Ebbe"), "parting": ("ally", "enemy")}
    people |= {"old_allies": (someone("Oda"),), "old_enemies": (someone("Ulf"),)}
    things, told = (Thing(name="the lens", skills=("Awareness",)),), []
    for number in range(2, 8):
        memory = Memory(book=number, last_ending=rank, things=things, **people)
        for ranks in ({"order_ranks": 1}, {"chaos_ranks": 1}):
            book = bound(built(**HERO, **ranks), memory=memory)
            road = [entry for entry in book.entries if entry.key.startswith("road")]
            assert not re.search(r"\{\w[\w.]*\}", "".join(e.model_dump_json() for e in road))
            told += [(number, entry.text.split("\n")[0]) for entry in road]
            told += [(number, echo.text) for entry in road for echo in entry.echoes]
    assert len({*told}) == len({text for _, text in told}) > 100


def test_a_diary_on_paper_tells_all_that_must_have_been_read(content, book):
    def keys(words):
        rows = diary_rows(ended(content, book, "saved", "0 " * 7 + words))
        return " ".join(book.entry[row.number].key + "…" * row.gap for row in rows)

    assert keys("") == "start hub name right saved"
    assert keys("KIND") == "start hub ward nurse… name right saved"


def test_what_was_left_with_the_goldsmith_is_still_there(content):
    book = bound(built(**HERO | {"pennies": 100 * 12}))
    assert ended(content, book, "saved", "0 0 10 0 0 0 10").outcome.character.pennies == 70 * 12


def test_a_diary_recalls_an_enemy_in_the_first_person(content):
    data = small_data()
    data["legacy"]["enemies"][0]["was"] = "the captain whom you tripped, and who saw {you}"
    done = ended(content, bound(built(**HERO), written(data)), "saved", "0 " * 7 + "GRUDGE")
    road = bound(built(), memory=campaign.memory_after(content, done)).entry[1]
    (echo,) = (one for one in road.echoes if one.word == "ENEMY")
    assert "whom you tripped, and who saw you" in echo.text
    assert "whom I tripped, and who saw me" in echo.diary


def test_a_hero_keeps_the_disorders_and_malignancies_that_they_came_with(content):
    book = bound(built(**HERO, disorders=["The Tally"], malignancies=["Tallow Flesh"]))
    after = ended(content, book, "saved", "3, 0, 14, 0, 1, 1 = 19 kind").outcome.character
    assert (after.disorders, after.malignancies) == (("The Tally",), ("Tallow Flesh",))
