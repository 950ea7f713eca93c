"""One-shots from the command line, and the evenings that follow them."""

import json
from functools import partial
from pathlib import Path

import pytest
import yaml
from frozen import SAVES
from kits import kit_of
from paper import html_text

from zhprint import zweihander
from zhprint.core.errors import UserError
from zhprint.operations import kits
from zhprint.operations.saves import encoded
from zhprint.operations.session import Session
from zhprint.zweihander.adventure.table.kit import make_kit

pytestmark = pytest.mark.xdist_group("kits")
JSON, PAGES = ("--format", "json"), ("--format", "html,json")


@pytest.fixture
def first(zhprint, monkeypatch):
    """The save of a first evening. Those that follow it have rough odds."""
    monkeypatch.setattr(kits, "make_kit", partial(make_kit, trials=1))
    Path("first.json").write_bytes(encoded(Session(), kit_of("mystery")))
    return json.loads(Path("first.json").read_bytes())


def names(save, key="characters"):
    return [pc["name"] for pc in save[key]]


def test_the_next_evening_has_the_same_party_a_new_plot_and_an_old_face(zhprint, first):
    run = zhprint("oneshot", "--after", "first.json", "--ending", 2, "--seed", "test", *PAGES)
    last, now = first["adventure"], run.save["adventure"]
    ending = last["facts"]["endings"][1]
    assert run.file(".json").name == "evening-2-test.json"
    assert now["plot"] != last["plot"] and now["shape"] != last["shape"]
    assert names(run.save) == names(first) and names(run.save, "spares") != names(first, "spares")
    assert f"earns {ending['points']} Reward Points" in run.out
    old, text = last["names"][ending["returns"]["who"]]["full"], html_text(run.html)
    assert [one["name"] for one in now["visitors"]] == [old] and old in text
    assert "--after evening-2-test.json" in text
    assert not [one for one in now["names"].values() if one in last["names"].values()]


def test_a_spare_takes_a_dead_characters_place(zhprint, first):
    after = zhprint("advance", "first.json", "--who", 2, "--slain", *JSON).file(".json")
    run = zhprint("oneshot", "--after", "first.json", "--party", after, "--shape", "heist", *PAGES)
    alive = [names(first)[0], names(first)[2], names(first, "spares")[0]]
    assert names(run.save) == alive and f"{names(first)[1]} is dead" in run.out
    assert run.save["adventure"]["shape"] == "heist"
    for ending in first["adventure"]["facts"]["endings"]:
        assert f"If the ending was “{ending['name']}”" in html_text(run.html)


def test_a_classic_one_shot_can_be_followed(zhprint, first):
    classic = json.loads(SAVES["oneshot"].read_bytes())
    save = zhprint("oneshot", "--after", SAVES["oneshot"], *JSON).save
    assert names(save) == names(classic) and save["adventure"]["shape"] != "mystery"


def test_a_kit_prints_again_with_a_new_name_and_at_true_size(zhprint, first):
    old = names(first)[0].split()[0]
    run = zhprint("render", "first.json", "--set", "1.name=<Meg> Old", "--true-size", *PAGES)
    for text in map(html_text, (run.html, run.file("-true-size.html").read_text("utf-8"))):
        assert "<Meg>" in text and old not in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["oneshot", "--plot", "Assize", "--family-friendly"], "Assize holds"),
        (["oneshot", "--shape", "romance"], "heist"),
        (["oneshot", "--ending", 1], "needs --after"),
        (["oneshot", "--after", "first.json", "--ending", 9], "--ending"),
        (["oneshot", "--after", "first.json", "--tier", "advanced"], "zhprint advance"),
        (["oneshot", "--after", SAVES["party"]], "use --party"),
        (["oneshot", "--after", SAVES["oneshot"], "--ending", 1], "no numbered endings"),
        (["oneshot", "--true-size", *JSON], "pdf or html"),
        (["render", SAVES["oneshot"], "--true-size"], "a classic one-shot has none"),
        (["render", SAVES["batch"], "--true-size"], "this batch save has none"),
    ],
)
def test_bad_input(zhprint, first, arguments, message):
    run = zhprint(*arguments)
    assert run.code == 2 and message in run.err


def own_plot(pack, **changes):
    path = Path(zweihander.__file__).parent / "data/adventures/quarantine.yaml"
    (plot,) = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).values()
    text = yaml.safe_dump({"My Own": plot | changes}, sort_keys=False)
    return pack({"zweihander/adventures/mine.yaml": text})


def test_pack_check_lists_all_of_a_plots_faults(zhprint, pack):
    run = zhprint("pack", "check", own_plot(pack, hooks={}, what="{nobody}"))
    assert run.code == 2 and 'slot "nobody"' in run.err and "needs hooks" in run.err


def test_pack_check_makes_a_sound_plot_under_each_truth(zhprint, pack, monkeypatch):
    def stopped(content, seed, party, spares, adventure, trials):
        raise UserError(f"No room for {adventure.plot}.")

    monkeypatch.setattr("zhprint.homebrew.trial.make_kit", stopped)
    run = zhprint("pack", "check", own_plot(pack))
    assert run.code == 2 and run.err.count("No room for My Own") >= 2


@pytest.mark.thorough
def test_a_packs_plot_passes_and_prints_with_its_own_templates(zhprint, pack):
    folder = own_plot(pack)
    pack({"templates/scenario/asides.html": "<p>Nothing happens.</p>"})
    assert "has no faults" in zhprint("pack", "check", folder).out
    run = zhprint("oneshot", "--plot", "My Own", "--pack", folder, "--true-size", *PAGES)
    assert "Nothing happens." in run.html
