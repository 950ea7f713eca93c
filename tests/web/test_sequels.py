"""From one evening or book to the next, with nothing lost on the way."""

import re
import shutil
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from browsing import mistakes

from zhprint.operations import kits
from zhprint.operations.output import Output
from zhprint.operations.printing import publish
from zhprint.operations.revising import warn_of_stale_odds
from zhprint.operations.session import Session
from zhprint.web.pages.making import read_form
from zhprint.web.tools import TOOLS
from zhprint.zweihander.character.party import Options

pytestmark = pytest.mark.xdist_group("web sequels")


def asked_by(page, words):
    """The form that a link fills in."""
    address = unescape(re.search(rf'href="([^"]*)">{words}', page.text)[1])
    return dict(parse_qsl(urlsplit(address).query))


def made(site, key, form):
    with site.app.test_request_context():
        asked = read_form(TOOLS[key], {name: [value] for name, value in form.items()})
    return TOOLS[key].make(Session(), asked)


def test_an_evening_is_recorded_apart_and_the_next_one_has_it_all(site, few_trials):
    first = kits.oneshot(Session(), "tenth", Options(), players=2)
    name = publish(Session(), first, Output(site.folder, ("json",))).paths[0].name
    before, points = site.save(name), first.adventure.facts.endings[0].points
    aside = site.post(f"/after-evening/{name}", to="charts", ending="1").request.path.split("/")[-1]
    site.edit(aside, "tab=career", do="evening", injury="Black Eye")
    site.edit(aside, "who=2", player="Bo")
    page = site.edit(aside, "who=2&tab=career", do="die")
    assert site.save(name) == before

    form = asked_by(site.get(f"/shelf/{name}"), "Go on from there")
    assert form == asked_by(page, "go on to the next evening")
    second = made(site, "oneshot", form | {"seed": "eleventh"})
    lived, spare = second.characters
    assert (lived.injuries, lived.reward_points) == (("Black Eye",), points)
    assert (spare.name, spare.player) == (first.spares[0].name, "Bo")
    assert second.adventure.earlier[0].ending == first.adventure.facts.endings[0].name

    heard, well = [], lived.model_copy(update={"injuries": ()})
    healed = second.party.model_copy(update={"characters": (well, spare)})
    warn_of_stale_odds(Session(warn=heard.append), second, second.party, healed)
    ending = first.adventure.facts.endings[0].name
    assert heard[0].endswith(f'--after LAST_EVENING --ending "{ending}"')


def test_an_injury_is_one_characters_when_the_points_are_everyones(site, party):
    site.edit(party, "who=2&tab=career", do="evening", rp="50", injury="Black Eye", everyone="on")
    members = site.save(party)["characters"]
    assert [(pc["reward_points"], pc["injuries"]) for pc in members] == [
        (50, []),
        (50, ["Black Eye"]),
    ]


def test_the_dead_stay_dead_until_they_are_said_to_have_lived(site, party):
    site.edit(party, "tab=career", do="die")
    site.edit(party, "tab=gear", do="find", found="A shroud")
    site.edit(party, name="Poor Tom")
    site.edit(party, "who=2&tab=career", do="evening", rp="50", everyone="on")
    dead = site.save(party)["characters"][0]
    assert (dead["name"], dead["slain"], dead["reward_points"]) == ("Poor Tom", True, 0)
    site.edit(party, "tab=career", do="live")
    assert not site.save(party)["characters"][0].get("slain")


def test_a_member_of_a_party_can_be_a_books_hero(site, party):
    form = asked_by(site.get(f"/characters/{party}?who=2"), "Play a solo book as")
    assert mistakes(site.get(f"/make/play?character={party}")) == {}
    assert made(site, "blank-journal", form).characters[0].name == form["who"]
    assert form["who"] == site.save(party)["characters"][1]["name"]


def test_a_form_says_when_its_save_has_gone_and_tells_twins_apart(site, party):
    assert "no longer on the shelf" in mistakes(site.get("/?after=gone.json"))["after"]
    shutil.copy(site.folder / party, site.folder / "party-gallows-2.json")
    shown = re.findall(r'<option value="party-[^>]*>([^<]*)', site.get("/").text)
    assert len(set(shown)) == 2
