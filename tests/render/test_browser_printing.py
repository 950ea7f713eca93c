"""The HTML files, printed from Chromium."""

import io
import shutil
from pathlib import Path

import pdfplumber
import pytest
from paper import page_texts
from playwright.sync_api import sync_playwright

SAVES = Path(__file__).parents[1] / "released" / "saves"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def from_chromium(browser, zhprint):
    def pdf(*arguments):
        address = zhprint(*arguments, "--format", "html").file(".html").resolve().as_uri()
        with browser.new_context(offline=True) as context:
            page = context.new_page()
            page.goto(address)
            return page.pdf(prefer_css_page_size=True)

    return pdf


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_handout_starts_a_leaf(from_chromium, paper):
    # A cover and a tent are one page each, so each needs a blank back.
    Path("e.yaml").write_text("packet: [cover, name tent]")
    event = ("batch", "--tables", 1, "--seats", 2, "--event", "e.yaml", "--paper", paper)
    with pdfplumber.open(io.BytesIO(from_chromium(*event))) as pdf:
        written = [any(c["bottom"] < page.height - 60 for c in page.chars) for page in pdf.pages]
    assert written == [True, False, True, False, True, False, True]


def test_a_large_print_seat_is_large_among_ordinary_ones(browser, zhprint):
    Path("r.csv").write_text("table,player,large print\n1,Ann,yes\n1,Bo,")
    Path("e.yaml").write_text("packet: [sheet, player aid, name tent]")
    zhprint("batch", "r.csv", "--event", "e.yaml", "--format", "html")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(Path("output/table-1.html").resolve().as_uri())
        smallest = page.evaluate(
            """() => [...document.querySelectorAll(".part")].map((part) => Math.min(
                ...[...part.querySelectorAll(":not(svg, svg *)")]
                    .filter((one) => one.checkVisibility() && [...one.childNodes].some(
                        (node) => node.nodeType == 3 && node.data.trim()))
                    .map((one) => 0.75 * parseFloat(getComputedStyle(one).fontSize))))"""
        )
    assert min(smallest[:3]) > 15.9 and max(smallest[3:5]) < 10


def test_players_share_no_leaf_in_large_print_and_each_page_says_whose_it_is(from_chromium):
    names, seed = ['Ann "$&" Lee', "Bo (Red)"], 'a "b" </style>'
    pins = [f"--set={n}.name={name}" for n, name in enumerate(names, 1)]
    pages = page_texts(from_chromium("party", "--size", 2, *pins, "--large-print", "--seed", seed))
    fronts = [n for n, page in enumerate(pages) if "FATE POINTS" in page]
    assert [n % 2 for n in fronts] == [0, 0]
    for front, name in zip(fronts, names, strict=True):
        assert all(f"{name} · character sheet" in page for page in pages[front : front + 4])
    assert all(f"seed {seed}" in page for page in pages)


def test_a_journal_has_a_clean_cover_and_numbered_pages(from_chromium):
    data = from_chromium("render", SAVES / "journal.json")
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        cover = pdf.pages[0]
        title = min(char["top"] for char in cover.chars)
        below_title = (0, title, cover.width, title + 40)
        assert not cover.crop(below_title).lines and not cover.crop(below_title).curves
    assert all(f" {n} seed frozen" in page for n, page in enumerate(page_texts(data), 1))


def test_a_map_is_not_shrunk(from_chromium):
    with pdfplumber.open(io.BytesIO(from_chromium("skirmish", "map", "--sheets", "1x1"))) as pdf:
        widths = [line["width"] for line in pdf.pages[0].lines]
        assert len(pdf.pages) == 2 and pytest.approx(4 * 72, abs=0.3) in widths  # the ruler
