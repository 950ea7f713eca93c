"""The stand-ins, against WeasyPrint as it comes."""

import re

import pytest
from paper import page_texts, pictures

from zhprint.operations.characters import Wishes, roll_party
from zhprint.operations.session import Session
from zhprint.render.assets import TEMPLATES
from zhprint.render.document import Document, Style
from zhprint.render.html import render_page, render_part
from zhprint.render.pdf import layout
from zhprint.render.zweihander.sheet import sheet
from zhprint.zweihander.character.party import Options

WORDS = "An office of fine waffles, and a con&shy;sid&shy;er&shy;able way to Żółkiew"
STYLES = [
    *("", "font-size: 20pt", "font-weight: 700", "font-style: italic", "letter-spacing: 1pt"),
    *("word-spacing: 4pt", "text-align: justify", "white-space: nowrap", "direction: rtl"),
    *("word-break: break-all", "hyphens: none", "font-kerning: none", "line-height: 2"),
    *("font-variant-ligatures: none", "text-decoration: underline", "visibility: hidden"),
    *("color: red", "margin-inline-start: 9mm", "padding: 2%", "font-family: serif"),
    "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    *(f"padding-left: calc(1em + 2%); font-size: {size}pt" for size in (9, 15)),
    "box-sizing: border-box; padding: 3mm; border: 1mm solid",
    *("border-bottom: 1pt solid", "border-left: 2pt solid red", "border-top: 1pt dashed"),
    "border-bottom: 2pt solid; border-radius: 2mm",
    "border-bottom: 2pt solid; border-left: 4pt solid red",
    "background: #ddd; border-radius: 20%",
]


def page(body, styles=()):
    return render_page(Document("T", "s", [], styles), [body], Style(), for_pdf=True)


def varied():
    paragraphs = "".join(f'<p style="width: 50mm; {style}">{WORDS}</p>' for style in STYLES)
    return page(f"{paragraphs}<ol><li>{WORDS}</li></ol><p>x\U0010fffd</p>")


def a_sheet():
    party = roll_party(Session(), "quick", 1, Wishes(), Options()).party
    part = sheet(Session().zweihander, party, party.characters[0])
    return page(render_part(part, Style()), ("sheet",))


PATHS = [
    *("M10 10l20 0 0 20-20 0z", "M5 40 30 45.5 8-.5", "M40 5H70V30H40ZM45 10H65V25Z", "M9 70l0 0"),
    *("M50 50l9 9zl-9 9", "M60 60q9 0 9 9", "M70 70a9 9 0 1 0 18 0", "M1e1 80L30,90", "M80 9"),
]


def drawn():
    paths = "".join(f'<path d="{d}"/>' for d in PATHS)
    return page(
        '<svg viewBox="0 0 100 100" style="width: 100mm; height: 100mm"><marker id="dot">'
        '<circle r="2"/></marker><g fill="#ccc" stroke="red" stroke-linecap="round">'
        f'{paths}<path d="M80 20L90 40" marker-end="url(#dot)"/></g>'
        '<text x="50" y="95" text-anchor="middle" font-size="6">The mill</text></svg>'
    )


@pytest.mark.parametrize("make", [varied, a_sheet, drawn])
def test_the_stand_ins_change_no_page(make, monkeypatch):
    html = make()
    quick = layout.print_html(html)
    from zhprint.render.pdf import shortcuts

    for owner, name, original in shortcuts.REPLACED:
        monkeypatch.setattr(owner, name, original)
    plain = layout.print_html(html)
    assert page_texts(quick.data) == page_texts(plain.data)
    assert pictures(quick.data) == pictures(plain.data)
    assert (quick.pages, set(quick.complaints)) == (plain.pages, set(plain.complaints))


def test_the_bytes_do_not_depend_on_what_the_process_remembers():
    layout.print_html(page(f"<h1>{WORDS}</h1>"))
    from zhprint.render.pdf import memo, quick_cascade, quick_styles, quick_text

    remembering = [layout.print_html(varied()) for _ in range(2)]
    for value in (vars(quick_cascade) | vars(quick_styles) | vars(quick_text)).values():
        if isinstance(value, memo.Memo):
            value.clear()
    assert remembering == [layout.print_html(varied())] * 2


def test_a_faulty_stylesheet_is_complained_of_every_time():
    for _ in range(2):
        assert "colour" in layout.print_html("<style>p { colour: red }</style>").complaints[0]


@pytest.mark.parametrize("large_print", [False, True])
def test_no_built_in_stylesheet_has_layout_alter_the_styles_that_chunks_share(large_print):
    included = {"base", "screen", "card_sheets"}
    names = {path.stem for path in (TEMPLATES / "styles").glob("*.css")} - included
    document = Document("T", "s", [], tuple(names))
    css = render_page(document, [], Style(large_print=large_print), for_pdf=True)
    altering = r"display: *[\w-]*(?:grid|flex)|:first-l(?:ine|etter)|leader\(|footnote|\dv[wh]\b"
    assert re.findall(altering, re.sub(r"@media screen.*?\n}", "", css, flags=re.S)) == []


def test_a_packs_styles_do_not_reach_its_next_page():
    def printed(style):
        html = f"<style>{style}</style><p>One <b>two</b><br>three</p>"
        return layout.print_restyled(html, False, False)

    before = printed("")
    assert printed("p::first-line { color: red }") != before
    assert printed("") == before


def test_the_space_before_an_option_is_kept():
    html = page('<p>Over twice. <span class="option">Given up</span></p>', ("aids",))
    assert "twice. Given up" in page_texts(layout.print_html(html).data)[0]
