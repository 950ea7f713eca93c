"""Each form, the command that it shows, and the work behind it."""

import io
import shlex

import pytest
import tinyhtml5
from browsing import Site, command_on, mistakes

from zhprint.operations.saves import encoded
from zhprint.operations.session import Session
from zhprint.web.pages import layout
from zhprint.web.pages.layout import making_words
from zhprint.web.pages.making import read_form
from zhprint.web.tools import TOOLS

PARTY = "party-gallows.json"
OWN = dict.fromkeys(
    "combat brawn agility perception intelligence willpower fellowship".split(), "41"
)
FILLED_IN = {
    "oneshot": {"players": "1", "shape": "heist", "exclude": "gore"},
    "party": {"size": "2", "ancestry": "nonhuman", "no_mercy": "on"},
    "character": {"profession": "Rat Catcher", "tier": "intermediate"},
    "own": {"name": "Old Meg", "ancestry": "Dwarf", "profession": "Peasant", "rp": "1,200", **OWN},
    "fight": {"foes": "1 Worn Wolf", "party": PARTY, "surprise": "foes"},
    "encounters": {"party": PARTY, "count": "1", "terrain": "marsh", "without": "Wolf"},
    "chases": {"party": PARTY, "count": "1"},
    "intrigues": {"count": "2"},
    "npc": {"count": "2", "tied": "on", "class": "Burgher"},
    "cards": {"save": PARTY},
    "bestiary": {"foes": "Wolf"},
    "town": {"size": "hamlet", "walled": "on"},
    "cheatsheet": {"procedures": "chase", "players": "on"},
    "journal": {"shape": "siege"},
}
SLOW = (
    "oneshot",
    "encounters",
    "play",
    "journal",
    "blank-journal",
    "horror-journal",
    "region",
    "site",
)


@pytest.mark.parametrize(
    "key",
    [
        pytest.param(key, marks=[pytest.mark.thorough] if key in SLOW else [])
        for key in TOOLS
        if key not in ("chronicle", "play")
    ],
)
def test_the_command_that_is_shown_makes_the_same_save(site, party, zhprint, key):
    tool = TOOLS[key]
    given = {field.name: field.default for field in tool.fields if field.default}
    given |= FILLED_IN.get(key, {}) | {"seed": "two faces"}
    with site.app.test_request_context():
        asked = read_form(tool, {name: [value] for name, value in given.items()})
        words = making_words(key, asked.typed)
    made = zhprint(*words, "--format", "json", "--out", "by-command")
    assert made.file(".json").read_bytes() == encoded(Session(), tool.make(Session(), asked))


def test_every_page_opens_and_every_control_has_a_label(site, party):
    addresses = [f"/make/{key}" for key in TOOLS if key != "fight"]
    addresses += ["/", "/fight", "/foundry", "/convention", "/shelf", "/settings"]
    tabs = ("who", "career", "gear", "looks", "story")
    for address in (*addresses, *(f"/characters/{party}?tab={tab}" for tab in tabs)):
        page = site.get(address)
        assert (page.status_code, mistakes(page)) == (200, {}), address
        assert unlabelled(page.text) == [], address
        assert "http://" not in page.text
        assert "https://" not in page.text


def unlabelled(html):
    root = tinyhtml5.parse(html, namespace_html_elements=False)
    named = {label.get("for") for label in root.iter("label")} - {None}
    wrapped = {child for label in root.iter("label") for child in label}
    return [
        control.attrib
        for control in root.iter()
        if control.tag in ("input", "select", "textarea") and control.get("type") != "hidden"
        if not (control.get("id") in named or control in wrapped or control.get("aria-label"))
    ]


@pytest.mark.xdist_group("web worker")
def test_work_is_done_apart_and_is_found_again_after_a_restart(site, zhprint):
    page = site.post("/make/party", size="many", tier="advanced")
    assert "whole number" in mistakes(page)["size"]
    assert '<option value="advanced" selected>' in page.text

    watched = site.post("/make/party", size="13", seed="a b").request.path
    site.finish()
    assert mistakes(site.get(watched)) == {"size": "“How many” must be from 1 to 12, not 13."}

    site.post("/preferences", paper="letter", shown="ink_saver", ink_saver="on", back="//x/shelf")
    watched = site.post("/make/party", size="1", seed="a b").request.path
    site.finish()
    assert site.get(watched).request.path == "/characters/party-a-b.json"
    command = command_on(Site(site.folder).get("/shelf/party-a-b.json"))
    assert shlex.split(command)[:-2] == [
        *("zhprint", "party", "--size", "1", "--seed", "a b", "--ink-saver", "--paper", "letter")
    ]

    watched = site.post("/make/character", count="5000").request.path
    (job,) = site.desk.jobs.running()
    assert "Cancel" in site.get(watched).text
    assert "Cancelled" in site.post(f"/jobs/{job.id}/cancel").text
    assert [path.name for path in site.folder.glob("*.json")] == ["party-a-b.json"]


def test_the_shelf_names_what_it_cannot_open_and_deletes_nothing(site, party):
    (site.folder / "cut.json").write_text('{"kind": "party",')
    (site.folder / party).with_suffix(".pdf").write_text("pages")
    assert "cut.json is not valid JSON" in mistakes(site.get("/shelf"))[""]
    assert party not in site.get("/shelf?find=nobody").text
    assert f"/shelf/{party}" not in site.post(f"/put-away/{party}").text
    assert len([*(site.folder / "put-away").glob("party-gallows.*")]) == 2
    page = site.post("/shelf", save=(io.BytesIO(b"%PDF-1.7"), "kit.pdf"))
    assert "kit.pdf is a printed document" in mistakes(page)[""]


def test_a_pack_is_chosen_noticed_when_it_breaks_and_dropped(site, party, pack):
    folder = pack({"templates/styles/pack.css": "h1 { color: #123456 }", "pack.yaml": "name: Blue"})
    assert "no pack folder" in mistakes(site.post("/settings", folder=str(folder / "x")))["folder"]
    assert mistakes(site.post("/settings", folder=f'"{folder}"')) == {}
    assert "#123456" in site.get(f"/sheet/{party}").text
    assert f"--pack {folder}" in command_on(site.get(f"/characters/{party}"))
    (folder / "pack.yaml").write_text("nmae: Blue")
    assert "nmae" in mistakes(site.get("/"))[""]
    site.post("/settings", drop=str(folder))
    assert "#123456" not in site.get(f"/sheet/{party}").text


def test_what_is_put_away_is_brought_back_with_its_pages(site, party):
    before = (site.folder / party).read_bytes()
    (site.folder / party).with_suffix(".pdf").write_text("pages")
    assert "The gallows party is put away" in site.post(f"/put-away/{party}").text
    assert f'href="/shelf/{party}"' in site.post(f"/bring-back/{party}").text
    assert (site.folder / party).read_bytes() == before
    assert (site.folder / party).with_suffix(".pdf").read_text() == "pages"
    assert site.post(f"/bring-back/{party}").status_code == 404


def test_the_shelf_calls_things_by_their_names(site, zhprint):
    zhprint("npc", "--name", "Old Meg", "--seed", "a", "--format", "json")
    zhprint("market", "--name", "Sallow Cross", "--seed", "a", "--format", "json")
    page = site.get("/shelf").text
    assert ">Old Meg</a>" in page
    assert ">Sallow Cross</a>" in page


def test_packs_are_explained_with_no_command(site):
    assert "zhprint pack" not in site.post("/settings", folder=str(site.folder / "x")).text
    assert "Mine is begun" in site.post("/settings", new="Mine").text


def test_a_form_for_a_saved_party_does_not_promise_five_players(site, party):
    assert 'placeholder="5"' in site.get("/").text
    assert 'placeholder="5"' not in site.get(f"/?party={party}").text


def test_work_that_ends_while_its_page_is_being_made_is_still_followed(site, monkeypatch):
    watched = site.post("/make/blank", count="1").request.path
    (job,) = site.desk.jobs.running()
    rail = layout.rail
    monkeypatch.setattr(layout, "rail", lambda *asked: job.ended.wait(60) and rail(*asked))
    assert "data-awaited" in site.get(watched).text
