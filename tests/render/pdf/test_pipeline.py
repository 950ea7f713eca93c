"""The PDF pipeline, on small pages written for the purpose."""

import gc
import io
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from markupsafe import Markup
from paper import bookmarks, links, page_texts, pictures
from pypdf import PdfReader

from zhprint.render.document import Document, Part, Style
from zhprint.render.pdf import layout
from zhprint.render.pdf.booklet import impose
from zhprint.render.pdf.pipeline import render_pdf

A4 = (595, 842)
LONG, SHORT = "/DuplexFlipLongEdge", "/DuplexFlipShortEdge"


def made(bodies, wide=(), shape=None, **options):
    """Each body is a part that starts a leaf. `wide` says which are landscape."""
    parts = [Part("", {}, "", page="wide" if n in wide else "") for n in range(len(bodies))]
    markup = [
        Markup(f'<article class="part leaf {part.page}">{body}</article>')
        for part, body in zip(parts, bodies, strict=True)
    ]
    return render_pdf(Document("Tïtle", "s", parts, **shape or {}), markup, Style(), **options)


def read(data):
    return PdfReader(io.BytesIO(data), strict=True)


def asks(data):
    pdf = read(data)
    wishes = pdf.root_object["/ViewerPreferences"]
    return wishes["/PrintScaling"], wishes["/Duplex"], pdf.root_object["/Lang"], pdf.metadata.title


@pytest.mark.parametrize("tagged", [False, True])
@pytest.mark.parametrize(
    ("wide", "shape", "duplex", "pages"),
    [
        ((), {}, LONG, 3),
        ((1,), {}, LONG, 3),
        ((0, 1), {}, SHORT, 3),
        ((), {"single_sided": True}, "/Simplex", 2),
    ],
)
def test_a_pdf_asks_for_true_size_and_its_flip_edge(tagged, wide, shape, duplex, pages):
    result = made(["<p>One</p>", "<p>Two</p>"], wide, shape, tagged=tagged)
    assert asks(result.data) == ("/None", duplex, "en", "Tïtle")
    assert result.sides.value == duplex and len(read(result.data).pages) == pages


def test_a_booklet_asks_for_the_short_edge():
    folded = impose(made(["<p>One</p>", "<p>Two</p>"], shape={"half_size": True}).data)
    assert asks(folded) == ("/None", SHORT, "en", "Tïtle (booklet)")
    box = read(folded).pages[0].mediabox
    assert (round(box.height), round(box.width)) == A4
    assert ["One" in page_texts(folded)[0], "Two" in page_texts(folded)[1]] == [True, True]


@pytest.mark.parametrize("tagged", [False, True])
def test_a_landscape_page_is_on_an_upright_sheet_and_reads_level_at_true_size(tagged):
    # See-through, because that is drawn apart from the page, and clipped to the page's shape.
    bar = '<div style="width: 250mm; height: 20mm; background: #000; opacity: .9"></div>'
    data = made(["<p>Upright</p>", bar], wide=[1], tagged=tagged).data
    boxes = [page.mediabox for page in read(data).pages]
    assert {(round(box.width), round(box.height)) for box in boxes} == {A4}
    with pypdfium2.PdfDocument(data) as pdf:
        shown = pdf[2].render(scale=25.4 / 72).to_pil().convert("L")  # a pixel to a millimetre
    assert shown.size == pytest.approx((297, 210), abs=1)
    inked = shown.point(lambda grey: 255 if grey < 60 else 0).getbbox()
    assert inked == pytest.approx((12, 11, 262, 31), abs=1)


def test_a_link_on_a_landscape_page_lies_over_its_words():
    data = made(['<p id="top">Up</p>', '<p><a href="#top">X</a></p>'], wide=[1]).data
    left, bottom, right, top = read(data).pages[2]["/Annots"][0].get_object()["/Rect"]
    with pypdfium2.PdfDocument(data) as pdf:
        text = pdf[2].get_textpage()
        assert text.get_text_bounded(left, min(bottom, top), right, max(bottom, top)) == "X"


LONG_DOCUMENT = [
    f'<h1 id="p{n}">Part {n}</h1><h2>Under {n}</h2><a href="#p{14 - n}">Across</a>'
    for n in range(15)
]


def test_bookmarks_and_links_survive_from_one_chunk_to_another():
    result = made(LONG_DOCUMENT)
    assert result.complaints == []
    assert bookmarks(result.data) == [f"Part {n}" for n in range(15)]
    assert links(result.data) == [(2 * n, 2 * (14 - n)) for n in range(15)]
    pdf = read(result.data)
    (last,) = pdf.outline[-1]
    assert (last.title, pdf.get_destination_page_number(last)) == ("Under 14", 28)


def test_collating_in_a_process_of_its_own_changes_no_byte(monkeypatch):
    in_place = made(LONG_DOCUMENT)
    monkeypatch.setattr("zhprint.render.pdf.collation._MOST_PAGES_IN_PLACE", 1)
    assert made(LONG_DOCUMENT) == in_place


def test_a_broken_link_is_reported():
    assert "#nowhere" in made(['<a href="#nowhere">Go</a>']).warnings[0]


@pytest.fixture
def layouts(monkeypatch):
    """The HTML of each chunk that is laid out."""
    seen, real = [], layout.print_html
    monkeypatch.setattr(
        layout, "print_html", lambda html, *more: seen.append(html) or real(html, *more)
    )
    return seen


def flip_a_bit(data):
    return data[:-900] + bytes([data[-900] ^ 1]) + data[-899:]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ZHPRINT_CACHE", str(tmp_path))
    return tmp_path


FEW = LONG_DOCUMENT[6:9]


@pytest.mark.parametrize("damage", [flip_a_bit, lambda data: data[:2000], lambda data: b""])
def test_cached_pages_are_used_again_unless_damaged(cache, layouts, damage):
    first = made(FEW, cached=True).data
    layouts.clear()
    assert made(FEW, cached=True).data == first and layouts == []
    entry = next(path for path in cache.iterdir() if b"%PDF" in path.read_bytes())
    entry.write_bytes(damage(entry.read_bytes()))
    assert made(FEW, cached=True).data == first and len(layouts) == 1


def test_an_edit_lays_out_its_own_part_and_gives_the_bytes_of_a_fresh_run(cache, layouts):
    made(FEW, cached=True)
    layouts.clear()
    edited = [FEW[0], FEW[1] + "<p>Quixotic</p>", FEW[2]]
    again = made(edited, cached=True)
    assert len(layouts) == 1 and "Quixotic" in layouts[0]
    assert again == made(edited)
    assert made(edited, cached=True, tagged=True) == made(edited, tagged=True)


def test_the_bytes_do_not_depend_on_the_workers():
    assert made(LONG_DOCUMENT[5:10], worker_count=2) == made(LONG_DOCUMENT[5:10])


@pytest.mark.parametrize("body", ["<p>\U0010fffd</p>", '<p style="font-family: serif">Lent</p>'])
def test_pages_that_depend_on_the_machines_fonts_are_laid_out_again(cache, layouts, body):
    for _ in range(2):
        made([body], cached=True)
    assert len(layouts) == 2


def test_parts_laid_out_apart_keep_the_sides_that_they_have_together():
    overleaf = '<p style="break-before: page">Over</p>'
    own_leaf = '<p class="next-leaf" style="break-before: right">Own leaf</p>'
    bodies = ["A", "B", "C" + overleaf, "D", "E" + own_leaf, "F", "G"]
    parts = [Part("", {}, "", front=body[0] in "ADFG") for body in bodies]
    parts[2:2], bodies[2:2] = [Part("", {}, "", front=False)], ["b"]
    markup = [
        Markup(f'<article class="part{" leaf" if part.front else ""}">{body}</article>')
        for part, body in zip(parts, bodies, strict=True)
    ]
    data = render_pdf(Document("T", "s", parts), markup, Style()).data
    assert [text.split()[0] for text in page_texts(data)] == (
        "A B b C Over Left D E Own Left F Left G".split()
    )


def test_chunks_share_one_copy_of_a_font_and_keep_every_letter():
    bodies = ["<p>abc fi</p>", "<p>Żółć Ǆ</p>", "<p>xyz, ü</p>"]
    apart = made(bodies).data
    files = {
        font["/DescendantFonts"][0]["/FontDescriptor"].raw_get("/FontFile2").idnum
        for page in read(apart).pages
        for font in (one.get_object() for one in page["/Resources"]["/Font"].values())
    }
    assert len(files) == 2  # the text's and the footer's
    together = made(bodies, tagged=True).data
    assert page_texts(apart) == page_texts(together)
    assert pictures(apart) == pictures(together)


def test_two_threads_get_their_own_bytes_and_complaints():
    jobs = [["<p>Plain</p>"] * 3, ['<p>Faulty <img src="gone.png"></p>'] * 3] * 3
    alone = [made(job) for job in jobs[:2]]
    assert not alone[0].complaints and alone[1].complaints
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(made, jobs)) == alone * 3
    assert gc.isenabled()


def test_one_documents_fonts_do_not_reach_the_next():
    borrower = '<p style="font-family: Lent, ZhprintText">Words</p>'
    face = "@font-face { font-family: Lent; src: url(zhprint-font:ZhprintHorror-Regular.ttf) }"

    def fonts(body):
        used = read(made([body]).data).pages[0]["/Resources"]["/Font"].values()
        return " ".join(font.get_object()["/BaseFont"] for font in used)

    assert "Lent" in fonts(f"<style>{face}</style>{borrower}")
    assert "Lent" not in fonts(borrower)
