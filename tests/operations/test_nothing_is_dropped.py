"""What one save must hand to the next, and options that must not pass in silence."""

import io
import json
from functools import partial
from pathlib import Path

import pytest
from kits import kit_of
from paper import html_text

from zhprint.core.tags import TAGS
from zhprint.operations import kits
from zhprint.operations.revising import Revision, revise_save
from zhprint.operations.saves import encoded, open_save
from zhprint.operations.session import Session
from zhprint.zweihander.adventure.table.kit import make_kit

JSON = ("--format", "json")
BOOK = ("--plot", "Quarantine", "--seed", "Greta", *JSON)


@pytest.fixture
def no_answers(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())


def test_a_hero_leaves_a_book_with_its_exclusions(zhprint):
    run = zhprint("journal", "--played", "--family-friendly", *BOOK)
    assert json.loads(run.file("-character.json").read_bytes())["options"]["exclude"] == [*TAGS]
    book = zhprint("journal", "--family-friendly", *BOOK).file(".json")
    assert zhprint("advance", book, "--rp", 100, *JSON).save["options"]["exclude"] == [*TAGS]


@pytest.mark.parametrize(
    "command", [("journal", *BOOK), ("batch", "--tables", 1, "--seats", 1, *JSON)]
)
def test_a_reroll_obeys_the_exclusions_of_a_book_or_an_event(zhprint, content, command):
    session = Session()
    save = open_save(session, zhprint(*command, "--family-friendly").file(".json"))
    tagged = {one.text for one in content.marks.each() if one.tags}
    for seed in range(60):
        after, _ = revise_save(session, save, Revision(["age", "marks"], seed=str(seed)))
        (pc,) = after.characters if after.kind == "journal" else [after.seats[0].character]
        assert not tagged & {*pc.marks}


def test_a_one_shots_plot_suits_the_party_that_it_is_for(zhprint, content, monkeypatch):
    monkeypatch.setattr(kits, "make_kit", partial(make_kit, trials=1))
    (tagged,) = (plot for plot in content.adventures if plot.tags)
    others = [plot for plot in content.adventures if plot.shape == tagged.shape]
    seed = next(
        seed
        for seed in map(str, range(99))
        if kits.choose_plot(others, None, None, frozenset(), (), seed) is tagged
    )
    party = zhprint("party", "--size", 2, "--family-friendly", *JSON).file(".json")
    kit = zhprint("oneshot", "--party", party, "--shape", tagged.shape, "--seed", seed, *JSON).save
    assert kit["options"]["exclude"] == [*TAGS] and kit["adventure"]["plot"] != tagged.name


def test_renaming_a_hero_leaves_the_seed_alone(zhprint):
    hero = zhprint("character", "--name", "Greta Hay", *JSON).file(".json")
    book = zhprint("journal", "--character", hero, *BOOK).file(".json")
    save = zhprint("render", book, "--set", "name=Meg Old", *JSON).save
    assert (save["seed"], save["characters"][0]["name"]) == ("Greta", "Meg Old")


def test_a_game_never_replaces_the_one_that_it_follows(zhprint, no_answers):
    played = zhprint("journal", "--played", *BOOK).save | {"kind": "play"}
    last = Path("output/play-Greta.json").resolve()
    last.write_text(json.dumps(played))
    assert zhprint("play", "--after", last, "--seed", "Greta", "--force", *JSON).code == 0
    assert json.loads(last.read_text()) == played


def test_a_bound_book_says_that_it_takes_no_new_seed_or_exclusion(zhprint, no_answers):
    book = zhprint("journal", "--exclude", "gore", *BOOK).file(".json")
    assert zhprint("play", book, "--exclude", "gore", "--seed", "Greta", *JSON).err == ""
    said = zhprint("play", book, "--exclude", "gore,drugs", "--seed", "other", *JSON).err
    assert "without leaving out drugs." in said and "keeps its own seed" in said


@pytest.mark.parametrize(
    ("option", "said"),
    [
        (["--seed", "x"], "--seed does nothing"),
        (["--own"], "--own does nothing"),
        (["--accessible"], "tags PDFs"),
    ],
)
def test_render_says_when_an_option_does_nothing(zhprint, option, said):
    run = zhprint("render", zhprint("character", *JSON).file(".json"), *option, *JSON)
    assert run.code == 0 and said in run.err


def test_all_is_everyone_whoever_else_is_named(zhprint):
    party = zhprint("party", "--size", 2, *JSON)
    before = [pc["reward_points"] + 50 for pc in party.save["characters"]]
    run = zhprint("advance", party.file(".json"), "--who", 2, "--who", "all", "--rp", 50, *JSON)
    assert [pc["reward_points"] for pc in run.save["characters"]] == before


def test_points_that_are_spent_by_asking_follow_the_seed(zhprint, monkeypatch):
    hero = zhprint("character", "--seed", "a", *JSON).file(".json")
    advance = ("advance", hero, "--rp", 3000, "--seed", "b", *JSON)
    monkeypatch.setattr("sys.stdin", io.StringIO("auto\n"))
    assert zhprint(*advance, "--ask").save == zhprint(*advance, "--auto").save


@pytest.mark.xdist_group("kits")
def test_a_kit_says_that_its_hooks_hide_a_new_opening(zhprint):
    Path("kit.json").write_bytes(encoded(Session(), kit_of("mystery")))
    assert "own hook" in zhprint("render", "kit.json", "--set", "1.opening=Hello.", *JSON).err
    assert "own hook" not in zhprint("render", "kit.json", "--set", "1.player=Al", *JSON).err


@pytest.mark.parametrize("table", ["intrigues", "chases"])
def test_a_table_tells_apart_two_who_share_a_given_name(zhprint, few_trials, table):
    names = ("--set", "1.name=Greta Hay", "--set", "2.name=Greta Moss")
    party = zhprint("party", "--size", 2, *names, *JSON).file(".json")
    run = zhprint(table, "--party", party, "--count", 1, "--seed", "a", "--format", "html")
    text = html_text(run.html)
    assert text.count("Greta") == text.count("Greta Hay") + text.count("Greta Moss") > 0


def test_what_is_made_for_a_party_leaves_out_what_the_party_did(zhprint, few_trials):
    party = zhprint("party", "--size", 2, "--family-friendly", *JSON).file(".json")
    for command in (("encounters", "--count", 2), ("intrigues",), ("chases",), ("cheatsheet",)):
        made = partial(zhprint, *command, "--party", party, "--seed", "s", *JSON)
        assert made().save == made("--family-friendly").save
    book = zhprint("journal", "--character", party, "--who", 1, *JSON)
    assert book.save["options"]["exclude"] == [*TAGS]


def test_a_save_can_be_printed_again_as_a_booklet_if_its_pages_are_half_size(zhprint):
    sheet = zhprint("character", *JSON).file(".json")
    assert "half-size" in zhprint("render", sheet, "--booklet").err
    diary = zhprint("horror", "journal", "--played", "--seed", "owl", *JSON).file(".json")
    assert zhprint("render", diary, "--booklet").file("-booklet.pdf").is_file()
