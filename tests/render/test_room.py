"""The ruler's measures, against what the scenario's stylesheet really gives."""

import pytest
from markupsafe import Markup

from zhprint.render.document import Document, Style
from zhprint.render.html import render_page
from zhprint.render.pdf.layout import print_html
from zhprint.render.typefaces import MM_TO_A_POINT
from zhprint.render.zweihander.scenario.document import STYLES
from zhprint.render.zweihander.scenario.fitting import Fitter
from zhprint.render.zweihander.scenario.room import Ruler, Setting, parsed

SETTING = Setting(10, 1.2)
PROSE = "The miller has not slept since the wheel stopped, and will not say what stopped it. " * 3
ROW = '<span class="label">Says</span><p>{0}</p>'
BLOCKS = {
    "page-head": '<header class="page-head"><h2>Mill</h2><p class="folio">p. 4</p></header>',
    "opening": '<header class="opening"><h1>Mill</h1><p>A mystery</p></header>',
    "below": '<section class="below"><p>Mill</p></section>',
    "rubric": '<h3 class="rubric">Clues</h3>',
    "read": '<p class="read">{0}</p>',
    "point": '<p class="point">{0}</p>',
    "find": '<p class="find">{0}</p>',
    "listed-row": '<p class="listed-row">{0}</p>',
    "labelled": f'<div class="labelled">{ROW}</div>',
    "said": f'<div class="labelled said">{ROW}</div>',
    "small": '<p class="small">{0}</p>',
    "test": '<p class="test">{0}</p>',
    "framed": '<div class="framed"><p>{0}</p></div>',
    "track": '<div class="track"><p>{0}</p></div>',
    "typed": '<p class="typed">zhprint oneshot</p>',
    "table": '<table class="ruled"><tr><th>Mill</th><td>{0}</td></tr></table>',
    "columns": '<div class="columns"><div><p>{0}</p></div><div><p>Mill</p></div></div>',
    "paper": '<section class="cut-out"><div class="paper"><h2>Will</h2><p>{0}</p></div></section>',
}


@pytest.fixture(scope="module")
def printed_heights():
    """In millimetres. Each block has a page to itself, between two lines that mark its ends."""
    style = f"font-size: {SETTING.size}pt; line-height: {SETTING.leading}"
    pages = [
        Markup(
            f'<article class="part scenario"><div class="fitted" style="{style}">'
            f'<p id="above">.</p>{block.format(PROSE)}<p id="under">.</p></div></article>'
        )
        for block in ("", *BLOCKS.values())
    ]
    html = render_page(Document("Room", "room", [], STYLES), pages, Style(), for_pdf=True)
    for number in range(len(pages)):
        html = html.replace('"above"', f'"above{number}"', 1).replace(
            '"under"', f'"under{number}"', 1
        )
    line, *spans = (
        (page.anchors[f"above{number}"][1] - page.anchors[f"under{number}"][1]) * MM_TO_A_POINT
        for number, page in enumerate(print_html(html).pages)
    )
    return {name: span - line for name, span in zip(BLOCKS, spans, strict=True)}


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_is_as_tall_as_the_ruler_says(printed_heights, name):
    measured = Ruler(SETTING).height(parsed(BLOCKS[name].format(PROSE)), Fitter(Style()).width)
    # To guess too tall only leaves a page a little emptier. A handout's face varies with its hand.
    assert -0.3 < measured - printed_heights[name] < (3 if name == "paper" else 0.75)
