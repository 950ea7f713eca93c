"""`journal`, `play` and `chronicle`, from one book to the next."""

import json
import re
from itertools import pairwise

import pypdf
import pytest

from zhprint.gamebook.replay import Note

QUICK = ("--format", "json")


@pytest.fixture
def typist(monkeypatch):
    """Takes the first answer to everything, after typing any `first`, and stops after `most`."""

    def sit_down(*first, most=2000):
        waiting, asked = list(first), []

        def answer(prompt):
            asked.append(prompt)
            if len(asked) > most:
                raise EOFError
            if waiting:
                return waiting.pop(0)
            return (
                "n" if "[y/N]" in prompt else "" if "Enter" in prompt or "Roll" in prompt else "1"
            )

        monkeypatch.setattr("builtins.input", answer)

    return sit_down


@pytest.mark.parametrize("books", [4, pytest.param(12, marks=pytest.mark.thorough)])
def test_a_campaign_meets_every_plot_before_any_again(zhprint, books):
    run, plots, shapes = zhprint("journal", "--played", "--seed", "0", *QUICK), [], []
    for number in range(1, books + 1):
        plots.append(run.save["adventure"]["plot"])
        shapes.append(run.save["adventure"]["shape"])
        last = run.file(".json")
        if number < books:
            run = zhprint("journal", "--played", "--after", last, "--seed", number, *QUICK)
    assert len(set(plots)) == books
    assert all(one != other for one, other in pairwise(shapes))
    html = zhprint("chronicle", last, "--format", "html").html
    assert len(re.findall(r'id="book-\d+"', html)) == len(plots)


def test_a_book_on_paper_goes_on_with_what_its_last_page_asks(zhprint):
    first = zhprint("journal", "--seed", "paper", "--shape", "heist", "--format", "html,json")
    path, save = first.file(".json"), first.save
    assert f"--after {path.name} --ending" in first.html
    assert "Add --ending" in zhprint("journal", "--after", path, *QUICK).err
    password = next(e["password"] for e in save["entries"] if e["kind"] == "triumph")
    line = f"{password} 3" + " 0" * (first.html.count("data-blank=") - 1) + " 3"
    second = zhprint("journal", "--after", path, "--ending", line, *QUICK).save
    (before,), (after,) = save["characters"], second["characters"]
    assert after["name"] == before["name"] and len(after["advances"]) == len(before["advances"]) + 2
    assert (second["sheet"]["damage"], second["sheet"]["shillings"]) == (2, 0)
    stranger = zhprint("character", *QUICK).file(".json")
    refused = zhprint("journal", "--after", path, "--ending", line, "--character", stranger)
    assert refused.code == 2 and f"campaign is {before['name']}'s" in refused.err
    assert "solo book's" in zhprint("journal", "--after", stranger).err


def test_a_game_that_is_stopped_and_resumed_is_the_same_game(zhprint, typist):
    typist("note The miller lied.", "sheet", "oracle likely")
    whole = zhprint("play", "--seed", "g", "--shape", "delve", "--out", "whole", *QUICK)
    assert "Fortune 2, Fate" in whole.out and re.search(r"Likely: (Yes|No)\.", whole.out)
    typist("note The miller lied.", most=9)
    stopped = zhprint("play", "--seed", "g", "--shape", "delve", *QUICK)
    assert "not finished" in zhprint("journal", "--after", "output/play-g.json").err
    assert stopped.code == 0 and "Saved." in stopped.out
    typist()
    resumed = zhprint("play", "output/play-g.json", *QUICK)
    assert "== 1. " not in resumed.out
    with open("output/play-g.json", "rb") as one, open("whole/play-g.json", "rb") as other:  # noqa: PTH123
        outcome = json.load(one)["outcome"]
        assert outcome == json.load(other)["outcome"]
    assert Note(outcome["leaves"][0]["note"]) == Note("The miller lied.")


def test_an_excluded_plot_is_refused_by_name(zhprint):
    run = zhprint("journal", "--plot", "Assize", "--family-friendly")
    assert run.code == 2 and "Assize holds abuse" in run.err


def test_each_sealed_section_begins_a_spread_in_the_pdf(zhprint):
    run = zhprint("journal", "--seed", "sealed", "--shape", "mystery", "--format", "pdf,json")
    pages = [
        re.sub(r"\W", "", page.extract_text()) for page in pypdf.PdfReader(run.file(".pdf")).pages
    ]
    spreads = {}
    for entry in run.save["entries"]:
        opening = re.sub(r"\W", "", entry["text"])[:40]
        found = [number for number, text in enumerate(pages, 1) if opening in text]
        if len(found) == 1:
            spreads.setdefault(found[0] // 2, set()).add(entry["section"])
    assert len(spreads) > 8 and all(len(sections) == 1 for sections in spreads.values())


def test_an_edited_book_that_cannot_be_played_says_why(zhprint):
    made = zhprint("journal", "--seed", "e", "--shape", "delve", *QUICK)
    save = made.save
    save["entries"][0] |= {"costs": ["candles?"], "ways": []}
    made.file(".json").write_text(json.dumps(save), encoding="utf-8")
    run = zhprint("play", made.file(".json"))
    assert run.code == 2 and '"candles?"' in run.err and "Entry 1 lacks a way on" in run.err


def test_the_blank_journals_foes_have_six_different_habits(zhprint):
    run = zhprint("journal", "--blank", "--format", "html,json")
    fights = [one["fight"] for one in run.save["free"]["meetings"]]
    assert len({str(fight["habit"]) for fight in fights}) == 6
    assert all(fight["tell"] and fight["tell"] in run.html for fight in fights)


def test_a_hero_is_picked_out_of_a_party(zhprint):
    party = zhprint("party", "--size", 3, *QUICK)
    blank = ("journal", "--blank", *QUICK)
    chosen = zhprint(*blank, "--character", party.file(".json"), "--who", 2)
    assert [pc["name"] for pc in chosen.save["characters"]] == [party.save["characters"][1]["name"]]
    assert "--who" in zhprint(*blank, "--character", party.file(".json")).err
    assert "needs --character" in zhprint(*blank, "--who", 2).err
