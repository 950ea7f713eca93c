import json
from pathlib import Path

import pytest
from frozen import SAVES
from paper import html_text, lost_words, page_texts, printed, type_faults

from zhprint.operations import fights, printing, saves
from zhprint.operations.session import Session
from zhprint.render.document import Style

JSON, BOTH = ("--format", "json"), ("--format", "html,json")
pytestmark = pytest.mark.usefixtures("few_trials")


@pytest.fixture
def party(zhprint):
    pins = ("--set", "1.name=Anna <Ash>")
    return zhprint("party", "--size", 3, "--seed", "fight", *pins, *JSON).file(".json")


def edited(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    Path("edited.json").write_text(json.dumps(data))
    return Path("edited.json")


def test_a_fight_is_answered_saved_as_one_row_and_printed_again(zhprint, party):
    options = ("--party", party, "--seed", "a", "--surprise", "Foes", "--distance", 6)
    run = zhprint("fight", "2 wolves", "deserter", "a WOLF", *options, *BOTH)
    (row,) = run.save["rows"]
    assert run.save["kind"] == "encounters" and run.out.startswith("Three Wolves and a Deserter: ")
    assert [(one["count"], one["foe"]) for one in row["foes"]] == [(3, "Wolf"), (1, "Deserter")]
    assert (row["distance"], row["surprise"], len(row["initiative"])) == (6, "foes", 7)
    odds = row["odds"]
    assert odds["anyone_down"] <= odds["downs"] == pytest.approx(sum(odds["each_down"]))
    assert [[one["count"] for one in v["foes"]] for v in row["variants"]] == [[2, 1], [4, 1]]
    assert "One Wolf fewer" in run.out and "Likeliest to go down" in run.out
    assert "<Ash>" not in run.html and 'class="chart"' in run.html

    again = zhprint("render", run.file(".json"), *BOTH)
    assert again.html == run.html and "Measuring" not in again.out
    alone = fights.odds(
        Session(), "a", ["3 wolves, Deserter"], party=party, distance=6, surprise="foes"
    )
    assert alone.odds.model_dump(mode="json") == odds


def test_people_from_other_saves_and_a_packs_foes_can_be_fought(zhprint, party, pack):
    npcs = zhprint("npc", "--count", 2, "--seed", "n", *JSON)
    names = [one["name"] for one in npcs.save["npcs"]]
    mine = pack({"zweihander/foes.yaml": "Wolf: {name: Hardened Criminal, plural: Old Lags}"})
    foes = (npcs.file(".json"), f"{party}:anna", "hardened criminal")
    run = zhprint("fight", *foes, "--pack", mine, "--true-size", *BOTH)
    lineup = [(one["foe"], one["grade"]) for one in run.save["rows"][0]["foes"]]
    assert lineup == [(name, "") for name in (*names, "Anna <Ash>", "Hardened Criminal")]
    assert all(name in html_text(run.html) for name in names) and "true-size" in run.out
    npcs.file(".json").unlink()
    assert zhprint("render", run.file(".json"), "--pack", mine, *BOTH).html == run.html


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["Wlof"], 'Did you mean "Wolf"'),
        (["30 wolves", "21 deserters"], "at most 50 foes"),
        ([" "], "Name some foes"),
        (["wolf", "--distance", 0], "from 1 to 100"),
        (["wolf", "--surprise", "both"], "party, foes, none"),
        (["wolf", "--terrain", "moon"], "Unknown terrain"),
        (["nobody.json"], "no file at nobody.json"),
        (["PARTY:Zed"], "Unknown person"),
        (["PARTY:4"], "from 1 to 3"),
        (["PARTY", "PARTY:1"], "twice"),
    ],
)
def test_bad_input_is_refused(zhprint, party, arguments, told):
    run = zhprint("fight", *(str(one).replace("PARTY", str(party)) for one in arguments))
    assert run.code == 2 and told in run.err


def test_an_edited_row_is_measured_again_and_never_prints_its_old_odds(zhprint, party):
    options = ("--party", party, "--foe", "Wolf", "--danger", "easy", "--count", 1, "--seed", "e")
    made = zhprint("encounters", *options, *JSON)
    swollen = edited(made.file(".json"), lambda save: save["rows"][0]["foes"][0].update(count=15))
    (row,) = zhprint("render", swollen, *JSON).save["rows"]
    assert row["danger"] == "deadly" and row["odds"]["win"] < 0.2 and len(row["initiative"]) >= 18

    session = Session()
    (part,) = printing.document_of(session, saves.open_save(session, swollen)).parts
    assert [figure for *_, figure in part.values["rows"][0]["bars"]] == ["–"] * 3

    smaller = edited(made.file(".json"), lambda save: save["characters"].pop())
    assert len(zhprint("render", smaller, *JSON).save["rows"][0]["odds"]["each_down"]) == 2
    renamed = edited(made.file(".json"), lambda save: save["characters"][0].update(name="Bo"))
    assert zhprint("render", renamed, *JSON).save["rows"] == made.save["rows"]


def test_only_the_edited_row_of_a_released_table_is_measured_again(zhprint):
    released = next(p for p in SAVES.values() if json.loads(p.read_bytes())["kind"] == "encounters")
    swollen = edited(released, lambda save: save["rows"][0]["foes"][0].update(count=20))
    first, *rest = zhprint("render", swollen, *JSON).save["rows"]
    assert first["odds"]["downs"] > 1 and all(row["odds"]["downs"] is None for row in rest)


def test_a_table_takes_several_terrains_and_foes_and_leaves_some_out(zhprint, party):
    def rows(*options):
        return zhprint("encounters", "--party", party, "--seed", "t", *options, *JSON).save["rows"]

    both = rows("--terrain", "marsh", "--terrain", "town", "--count", 2)
    assert {row["terrain"] for row in both} == {"marsh", "town"}
    led = rows("--foe", "old pike,marsh adders", "--without", "bull leeches")
    assert {one["foe"] for row in led for one in row["foes"]} == {"Old Pike", "Marsh Adder"}
    assert all(len(row["foes"]) == 1 for row in led)
    assert "left out" in zhprint("encounters", "--foe", "wolf", "--without", "wolves").err


def test_the_page_says_whose_spells_the_odds_count_on(zhprint):
    pins = ("--name", "Anna Ash", "--profession", "Diabolist", "--seed", "s")
    made = zhprint("character", *pins, *JSON).file(".json")

    def told(*spells):
        hero = edited(made, lambda save: save["characters"][0].update(spells=spells))
        return " ".join(fights.odds(Session(), "s", ["Deserter"], party=hero, distance=20).lines)

    assert "count on Anna’s spells" in told("Magick Missile") and "spells" not in told()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_two_kinds_of_foe_fit_one_page(party, paper):
    session, style = Session(), Style(paper)
    save = fights.fight(session, "page", ["3 wolves", "Deserter"], party=party)
    document = printing.document_of(session, save)
    data = printed(document, style).data
    assert len(page_texts(data)) == 1 and not lost_words(document.parts[0], style, page_texts(data))
    assert type_faults(data, 8) == set()
