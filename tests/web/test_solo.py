"""Playing a book on the page, and going on from a printed one."""

import re
import shutil

import pytest
from browsing import mistakes, version_on

from zhprint.operations import books
from zhprint.operations.books import HeroWish
from zhprint.operations.output import Output
from zhprint.operations.plots import PlotWish
from zhprint.operations.printing import publish
from zhprint.operations.session import Session
from zhprint.zweihander.character.party import Options

pytestmark = pytest.mark.xdist_group("web solo")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    book = books.journal(Session(), "boots", Options(), HeroWish(), PlotWish("Quarantine"))
    return publish(Session(), book, Output(tmp_path_factory.mktemp("book"), ("json",))).paths[0]


@pytest.fixture
def book(site, printed):
    site.folder.mkdir(exist_ok=True)
    shutil.copy(printed, site.folder)
    return printed.name


def test_all_that_was_read_can_be_read_again(site, book):
    page, read = site.post(f"/begin/{book}"), []
    game = page.request.path.removeprefix("/play/")
    for note in ("It rained.", *[""] * 11):
        read += re.findall(r'<p class="story"[^>]*>([^<]*)', page.text)
        assert not re.search(r"Shade \d", page.text)
        answer = re.search(r'name="answer" value="(\w*)"', page.text)[1]
        page = site.post(f"/play/{game}", version=version_on(page), answer=answer, note=note)
    before, story = site.save(game), site.get(f"/story/{game}").text
    assert len(set(read)) > 5
    assert [line for line in read if line not in story and line != "Noted."] == []
    assert "You wrote: It rained." in story
    assert site.save(game) == before
    assert f'href="/play/{game}">Go on with' in site.get("/make/play").text


@pytest.mark.parametrize("to", ["journal", "chart", "chronicle"])
def test_a_mistyped_ending_is_told_where_it_was_typed(site, book, to):
    entries = site.save(book)["entries"]
    password = next(one["password"] for one in entries if one.get("password"))
    page = site.post(f"/after/{book}", to=to, ending=f"{password} 1")
    assert mistakes(page)["ending"].startswith("“How it ended” needs")
    assert f'value="{password} 1"' in page.text
    assert "Spend the points myself first" in page.text
    assert "--ending" not in site.post(f"/after/{book}", to=to).text


def test_a_sequels_form_says_what_it_follows(site, book):
    page = site.get(f"/make/journal?after={book}").text
    assert "This follows" in page
    assert "Someone new" not in page


def test_points_that_were_spent_are_found_again_from_the_book(site, book):
    entries = site.save(book)["entries"]
    password = next(one["password"] for one in entries if one.get("kind") == "triumph")
    numbers = len(re.findall("data-blank=", site.get(f"/pages/{book}").text)) + 1
    hero = site.post(f"/after/{book}", to="chart", ending=password + " 0" * numbers).request.path
    onward = re.search(r'href="([^"]*)">Go on from there', site.get(f"/shelf/{book}").text)[1]
    assert onward.startswith(f"/make/journal?after={book}&amp;ending={password}")
    assert onward.endswith(f"character={hero.removeprefix('/characters/')}")


def test_a_dead_hero_is_not_sent_to_spend_points(site, book):
    entries = site.save(book)["entries"]
    password = next(one["password"] for one in entries if one.get("kind") == "death")
    assert (
        "an heir's" in mistakes(site.post(f"/after/{book}", to="chart", ending=password))["ending"]
    )
