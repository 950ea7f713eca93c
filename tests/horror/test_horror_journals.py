import re
import statistics
from collections import Counter
from itertools import pairwise

import pytest
from measure_nights import books, outcomes
from paper import html_text

from zhprint.api import ScriptedDice
from zhprint.horror.journal import Journal
from zhprint.horror.library import built_in_content
from zhprint.horror.playing import Game

CONTENT = built_in_content()


@pytest.mark.parametrize("plot", list(CONTENT.plots), ids=lambda plot: plot.name)
def test_every_truth_can_be_played_by_everyone_and_choices_matter(plot):
    journals = list(books(CONTENT, plot))
    assert len(CONTENT.plots) >= 3 and set(plot.hooks) == set(CONTENT.specials.names)
    for book in journals:
        assert {"dawn", "scarred", "death", "madness"} <= {entry.kind for entry in book.entries}
        assert not re.search(r"[{}]", " ".join(e.text + e.diary for e in book.entries))
        assert any(
            way.check == book.characters[0].special.name for e in book.entries for way in e.ways
        )
    sensible, random = (outcomes(CONTENT, journals, wise, 25) for wise in (True, False))
    dawns = [Counter(end.ending for end in ends)["dawn"] for ends in (sensible, random)]
    assert 0.6 < statistics.mean(end.survived for end in sensible) < 0.9
    assert dawns[0] > 1.5 * dawns[1]
    assert statistics.mean(len(end.signs) for end in sensible) > 2


def night(first, *faces, sanity=23):
    """A book whose first entry leads to 2 (dawn), or is run from to 3 (scarred)."""
    stats = dict.fromkeys(("Fighting", "Willpower", "Constitution", "Dexterity"), 10)
    hero = {"name": "Ada", "occupation": "Nurse", "stats": stats | {"Sanity": sanity}}
    effects = [{"checks": ["Dexterity"], "modifier": -1}]
    deck = [{"name": "Card", "text": "", "play": "", "severity": "major", "effects": effects}]
    blank = {"place": "", "text": "", "diary": ""}
    ends = enumerate(("dawn", "scarred", "death", "madness"), 2)
    book = {"seed": "s", "title": "", "plot": "", "places": [("Hall", "hall")], "land": []}
    book |= {"characters": [hero | {"special": {"name": "Doctor", "value": 15}}], "clues": []}
    book |= {"signs": deck, "injuries": deck}
    book["entries"] = [
        blank | {"number": 1, "kind": "moment", "exits": [2, 3, 4, 5]} | first,
        *(blank | {"number": number, "kind": kind, "ending": True} for number, kind in ends),
    ]
    dice = ScriptedDice(*faces)
    outcome = Game(CONTENT.rules, Journal.model_validate(book), dice).play()
    assert not dice.left
    return outcome.ending, outcome.sanity


TERROR = {"terror": {"rounds": 2}, "ways": [{"to": 2}, {"role": "run", "to": 3}]}
FIGHT = {
    "foe": {"name": "it", "fighting": 10, "constitution": 10, "stops_after": 1},
    "ways": [{"role": "won", "to": 2}, {"role": "run", "to": 3}, {"role": "lost", "to": 4}],
}


def test_terror_is_passed_stood_or_run_from():
    assert night(TERROR, 10) == ("dawn", 23)
    assert night(TERROR, 11, 10, 10) == ("dawn", 20)
    assert night(TERROR, 11, 11) == ("scarred", 21)
    assert night(TERROR, 11, sanity=1) == ("madness", 0)


def test_a_fight_is_won_fled_or_lost():
    assert night(FIGHT, 11, 10, 11)[0] == "dawn"
    assert night(FIGHT, 10, 11, 1)[0] == "scarred"
    assert night(FIGHT | {"injury": True}, 1, 10, 11, 1)[0] == "death"


def test_a_book_that_traps_its_reader_is_refused():
    with pytest.raises(ValueError, match="loop through entry 1"):
        night({"ways": [{"to": 1}, {"to": 2}, {"to": 3}]})
    with pytest.raises(ValueError, match="No ending can be reached"):
        night({"ways": [{"to": 2, "needs": "KEY"}]})


def test_a_played_night_follows_the_books_exits(zhprint):
    party = zhprint("horror", "party", "--format", "json")
    options = ("--character", party.file(".json"), "--who", 2, "--format", "html,json")
    run = zhprint("horror", "journal", "--played", "--seed", "owl", *options)
    save, exits = run.save, {entry["number"]: entry["exits"] for entry in run.save["entries"]}
    path = save["outcome"]["path"]
    assert path[0] == save["start"] and not exits[path[-1]]
    assert all(after in exits[before] for before, after in pairwise(path))
    assert party.save["characters"][1]["name"] in html_text(run.file(".html").read_text("utf-8"))
