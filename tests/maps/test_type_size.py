"""Wherever a map is scaled on a page, its lettering is 8 pt or more and it fits the margins."""

import re

import pytest
from kits import FIRST_OF_SHAPE, kit_of

from zhprint.operations import books, horror, maps
from zhprint.operations.plots import PlotWish
from zhprint.operations.session import Session
from zhprint.render import horror as horror_pages
from zhprint.render.document import Style
from zhprint.render.html import render_parts
from zhprint.render.maps import map_document, picture
from zhprint.render.zweihander import book, free_play
from zhprint.render.zweihander.scenario.document import kit_document
from zhprint.zweihander.adventure.drawings import readers_map
from zhprint.zweihander.character.party import Options

STYLES = [Style(paper, large_print=large) for paper in ("a4", "letter") for large in (False, True)]
CHART = re.compile(
    r'<figure class="chart".*?viewBox="\S+ \S+ (\d+) .*?width: ([\d.]+)mm(.*?)</svg>', re.S
)
POINTS_TO_A_MM = 72 / 25.4


def check(document):
    for style in STYLES:
        short, long = style.sheet
        between_margins = long / 2 - 22 if document.is_half_size(style) else short - 24
        charts = CHART.findall("".join(render_parts(document, style)))
        assert charts
        for units, width, markup in charts:
            assert float(width) <= between_margins
            for size in re.findall(r'font-size="([\d.]+)"', markup):
                assert float(size) * float(width) / int(units) * POINTS_TO_A_MM >= 8


def test_a_solo_book(content):
    save = books.journal(Session(), "tallow", Options(), books.HeroWish(), PlotWish())
    check(book.book_document(content, save))


@pytest.mark.parametrize("shape", FIRST_OF_SHAPE)
def test_the_cover_of_each_shape_on_half_a_letter_sheet(shape):
    facts = next(iter(FIRST_OF_SHAPE[shape].truths.values()))
    cover = picture(readers_map("tallow", facts), "players")
    assert cover.type_size(117) * 117 / cover.view[2] * POINTS_TO_A_MM >= 8


def test_a_blank_journal(content):
    save = books.blank_journal(Session(), "tallow", Options(), books.HeroWish())
    check(free_play.blank_journal_document(content, save))


def test_a_horror_book():
    session = Session()
    check(horror_pages.journal_document(session.horror, horror.journal(session, "tallow")))


def test_a_map_alone():
    check(map_document(None, maps.site(Session(), "tallow", kind="crypt", rooms=4)))


@pytest.mark.xdist_group("kits")
def test_a_kit(content):
    check(kit_document(content, kit_of("heist")))
