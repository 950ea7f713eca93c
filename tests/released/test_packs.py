import io
import re
from collections import defaultdict

import pytest
from frozen import RELEASED, SAVES, frozen
from paper import html_text
from released import offered

from zhprint import api
from zhprint.render.assets import TEMPLATES

PACKS, VALUES = RELEASED / "packs", frozen("templates")
GOOSE = ("--plot", "the parish goose", "--pack", PACKS / "goose", "--seed", "goose")
PRINTABLE = [*SAVES.values(), RELEASED / "event" / "moot" / "manifest.json"]


@pytest.mark.parametrize("name", ["goose", "salt-road", "starter", "templates"])
def test_a_pack_still_has_no_faults(zhprint, name):
    run = zhprint("pack", "check", PACKS / name)
    assert run.code == 0 and "has no faults" in run.out, run.err


def test_a_packs_plot_prints_as_a_journal_and_plays(zhprint, monkeypatch):
    journal = zhprint("journal", *GOOSE, "--format", "html,json")
    assert "shows you an empty pen" in html_text(journal.html)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n\n" * 600))
    game = zhprint(
        "play", journal.file(".json"), "--pack", PACKS / "goose", "--format", "html,json"
    )
    assert game.save["entries"][game.save["outcome"]["path"][-1] - 1]["ending"]
    assert "shows me an empty pen" in html_text(game.html)


def test_a_packs_plot_prints_as_a_one_shot(zhprint, few_trials):
    kit = zhprint("oneshot", "--party", SAVES["party"], *GOOSE, "--format", "html")
    text = html_text(kit.html)
    assert "One goose, grey." in text and "The bishop is served turnip" in text


def test_every_template_keeps_its_name_and_the_macros_that_can_be_imported():
    assert [name for name in VALUES if not (TEMPLATES / name).is_file()] == []
    old = {name: (PACKS / "templates/templates" / name).read_text("utf-8") for name in VALUES}
    imported = set(re.findall(r'{% (?:from|import) "(.*?)"', "".join(old.values())))
    assert "parts/components.html" in imported
    for name in imported:
        macros = offered.macros((TEMPLATES / name).read_text(encoding="utf-8"))
        for macro, parameters in offered.macros(old[name]).items():
            assert macro in macros and macros[macro][: len(parameters)] == parameters, (name, macro)


def given_by_template(out, packs=None):
    given = defaultdict(list)
    with offered.templates_called() as calls:
        for path in PRINTABLE:
            api.publish(path, out / path.stem, formats="html", packs=packs)
    for name, values, _ in calls:
        given[name].append(values)
    return given


def test_a_pack_of_all_the_released_templates_prints_every_save(tmp_path, few_trials, monkeypatch):
    # In this process, where the calls can be seen.
    monkeypatch.setattr("zhprint.render.html.watched", lambda _, __, work, *values: work(*values))
    given = given_by_template(tmp_path, api.load_packs(PACKS / "templates"))
    assert [name for name in VALUES if VALUES[name] and name not in given] == []


def test_each_template_is_given_all_that_it_was(tmp_path, few_trials):
    """A pack may replace just one, and have it included by today's others."""
    given = given_by_template(tmp_path)
    gone = [at for name in VALUES for at in offered.missing(given[name], VALUES[name], name)]
    assert gone == []
