"""A card's measures, against what its stylesheet really gives."""

import re
from dataclasses import replace

import pytest
from markupsafe import Markup

from zhprint.render.document import Document, Part, Style
from zhprint.render.html import render_page, render_part
from zhprint.render.pdf.layout import print_html
from zhprint.render.typefaces import MM_TO_A_POINT
from zhprint.render.zweihander.workbench.card_fitting import LARGE, POKER, Card, _height, _room

TEXT = Markup(
    "The miller has not slept since his <b>waterwheel</b> stopped turning, "
    "and will not say what stopped it."
)
PLAIN = Card("Mill", "Talent", [TEXT])
CARDS = {
    "plain": replace(PLAIN, paragraphs=[TEXT, TEXT]),
    "long name": replace(PLAIN, name="The Wheel That Grinds the Sleepless Miller"),
    "spell": replace(PLAIN, figures=[("1", "AP"), ("45", "or under")], note=TEXT.striptags()),
    "grave": replace(PLAIN, grave=True),
}


@pytest.fixture(scope="module", params=[POKER, LARGE], ids=["poker", "large"])
def printed(request):
    """The face, and each card with the millimetres across it and above its owner's line."""
    face, style = request.param, Style(large_print=request.param is LARGE)
    cards = [replace(card, size=face.sizes[-1]) for card in CARDS.values()]
    values = {"cards": cards, "large_cards": cards, "seed": "mill"}
    part = Part("workbench/cards.html", values, "Cards", page="bare")
    html, owner = str(render_part(part, style)), '<p class="owner">'
    for n in range(len(cards)):
        marks = f'<div id="left{n}"><div id="right{n}" style="margin-left: 100%"></div></div>'
        html = re.sub(owner, f'{marks}<p id="owner{n}" class="owner">', html, count=1)
    document = Document("Cards", "mill", [], ("cards",))
    at = print_html(render_page(document, [Markup(html)], style, for_pdf=True)).pages[0].anchors
    return face, {
        name: (
            card,
            (at[f"right{n}"][0] - at[f"left{n}"][0]) * MM_TO_A_POINT,
            (at[f"left{n}"][1] - at[f"owner{n}"][1]) * MM_TO_A_POINT,
        )
        for n, (name, card) in enumerate(zip(CARDS, cards, strict=True))
    }


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_the_room_that_is_reckoned(printed, name):
    face, cards = printed
    card, across, spare = cards[name]
    # To reckon on a little less than there is only keeps the text off the owner's line.
    assert 0 <= across - face.width < 0.75
    assert 0 <= spare - (_room(card, face) - _height(card, face, card.size)) < 2
