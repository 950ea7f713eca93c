"""The pages of the horror game and of Skirmishes, measured in the PDF."""

import io
import math
import re
from itertools import pairwise

import pdfplumber
import pytest
from paper import PAPERS, page_texts, printed, type_faults

from zhprint.horror.cards import Cards
from zhprint.horror.library import built_in_content
from zhprint.render.document import Style
from zhprint.render.horror import cards_document

MM = 25.4 / 72


def strokes(page):
    """Every straight piece of line on the page, in millimetres."""
    for shape in (*page.lines, *page.curves):
        points = [(x * MM, y * MM) for x, y in shape["pts"]]
        yield from pairwise(points)


def places(values):
    return sorted({round(value, 2) for value in values})


def steps(values):
    return [b - a for a, b in pairwise(values)]


def crop_marks(page):
    lines = list(strokes(page))
    across = places(a[0] for a, b in lines if abs(a[0] - b[0]) < 0.01 and 5 < a[1] < b[1] < 17)
    down = places(a[1] for a, b in lines if abs(a[1] - b[1]) < 0.01 and 5 < a[0] < b[0] < 13.2)
    return across, down


def middle(page, word):
    return [(w["x0"] + w["x1"]) / 2 * MM for w in page.extract_words() if w["text"] == word]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_poker_size_and_their_backs_line_up(paper):
    content = built_in_content()
    one = next(iter(content.injuries)).model_copy(update={"name": "Solitary"})
    save = Cards(seed="s", signs=(), injuries=(one,))
    with pdfplumber.open(
        io.BytesIO(printed(cards_document(content, save), Style(paper)).data)
    ) as pdf:
        front, back = pdf.pages
        (across, down), width = crop_marks(front), front.width * MM
        assert steps(across) == pytest.approx([63] * 3, abs=0.2)
        assert steps(down) == pytest.approx([88] * 3, abs=0.2)
        assert sorted(width - x for x in crop_marks(back)[0]) == pytest.approx(across, abs=0.2)
        assert crop_marks(back)[1] == down
        assert middle(front, "Solitary") == pytest.approx([across[0] + 31.5], abs=0.2)
        assert middle(back, "Injury") == pytest.approx([width - across[0] - 31.5], abs=0.2)


def test_no_line_of_a_card_runs_into_another(zhprint):
    data = zhprint("horror", "cards", "--format", "pdf").file(".pdf").read_bytes()
    assert type_faults(data) == set()
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        assert len(pdf.pages) == 2 * (27 + 36) // 9
        for page in pdf.pages[::2]:
            (across, down) = crop_marks(page)
            for (left, right), (top, bottom) in (
                (a, d) for a in pairwise(across) for d in pairwise(down)
            ):
                card = page.crop((left / MM, top / MM, right / MM, bottom / MM)).chars
                tale = max(c["bottom"] for c in card if "Italic" in c["fontname"])
                play = min(c["top"] for c in card if c["fontname"].endswith("Text-Bold"))
                assert tale + 2 / MM < play


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cell", "size"), [("1in", 25.4), ("2cm", 20)])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_map_is_at_true_size(zhprint, paper, cell, size, grid):
    options = ("--grid", grid, "--cell", cell, "--paper", paper, "--format", "pdf")
    run = zhprint("skirmish", "map", "--sheets", "1x1", *options)
    with pdfplumber.open(run.file(".pdf")) as pdf:
        assert len(pdf.pages) == 2 and "2 yards or metres" in pdf.pages[0].extract_text()
        lines = list(strokes(pdf.pages[0]))
    long = [(a, b) for a, b in lines if math.dist(a, b) > 9]
    upright = places(a[0] for a, b in long if abs(a[0] - b[0]) < 0.01)
    # The walls of every other row of hexes are offset by half of one.
    step = size / 2 if grid == "hex" else size
    assert len(upright) > 7 and [x - upright[0] for x in upright] == pytest.approx(
        [n * step for n in range(len(upright))], abs=0.2
    )
    level = [(a, b) for a, b in long if abs(a[1] - b[1]) < 0.01]
    (ruler,) = [a[1] for a, b in level if abs(math.dist(a, b) - 101.6) < 0.2]
    if grid == "square":
        rows = places(a[1] for a, _ in level if a[1] != ruler)
        assert [y - rows[0] for y in rows] == pytest.approx(
            [n * size for n in range(len(rows))], abs=0.2
        )
    else:
        sides = places(math.dist(a, b) for a, b in long if a[1] != ruler)
        assert sides == pytest.approx([size / math.sqrt(3)] * len(sides), abs=0.2)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("command", "pages", "words"),
    [
        ("horror party --size 3", 7, "draw a Sign"),
        ("horror cheatsheet", 1, "a success"),
        ("skirmish cheatsheet", 1, "ENGAGEMENT"),
        ("skirmish tracker --players 12", 3, "RANGE BANDS"),
    ],
)
def test_a_page_stays_a_page(zhprint, command, pages, words, paper):
    run = zhprint(*command.split(), "--paper", paper, "--seed", "fit", "--format", "pdf")
    data = run.file(".pdf").read_bytes()
    assert run.err.count("Warning") == 0 and type_faults(data) == set()
    assert len(page_texts(data)) == pages and words in " ".join(page_texts(data))


@pytest.mark.parametrize("paper", PAPERS)
def test_a_horror_journals_rules_and_record_are_a_page_each(zhprint, paper):
    run = zhprint("horror", "journal", "--paper", paper, "--seed", "fit", "--format", "pdf")
    pages = page_texts(run.file(".pdf").read_bytes())
    assert "Warning" not in run.err and "Later entries will ask" in pages[1]
    assert "Major" in pages[2] and pages[3].startswith("Signs of Insanity")
    (signs,) = re.findall(r"Insanity \(page (\d+)\)", pages[1])
    assert "roll a d20" in pages[int(signs) - 1]


@pytest.mark.parametrize(
    "command",
    [
        *(
            f"horror {name}"
            for name in ("party", "cards", "cheatsheet", "journal", "journal --played")
        ),
        *(f"skirmish {name}" for name in ("table", "cheatsheet", "tracker", "map")),
    ],
)
def test_render_reprints_the_save(zhprint, command):
    first = zhprint(*command.split(), "--format", "html,json")
    again = zhprint("render", first.file(".json"), "--format", "html,json")
    assert again.file(".html").read_bytes() == first.file(".html").read_bytes()
    assert again.save == first.save


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("horror party --size 9", "there are 8"),
        ("horror party --special fiath", "Faith"),
        ("horror journal --who 2", "--character"),
        ("skirmish table --challenge 6", "from 1 to 5"),
        ("skirmish table --players 0", "from 1 to 12"),
        ("skirmish table --genre pulp --count 13", "cannot fill 13"),
        ("skirmish map --cell 3in", "1in, 2cm"),
        ("skirmish map --sheets 7x1", "from 1 to 6"),
        ("skirmish map --sheets big", "such as 3x2"),
    ],
)
def test_impossible_values(zhprint, command, message):
    run = zhprint(*command.split())
    assert run.code == 2 and message in run.err
