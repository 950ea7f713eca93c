import io

import pytest
from frozen import SAVES
from making import built, one
from paper import html_text, links, page_texts, printed, type_faults
from pypdf import PdfReader

from zhprint.operations.saves import open_save
from zhprint.operations.session import Session
from zhprint.render.document import Style
from zhprint.render.html import render_html
from zhprint.render.pdf.booklet import booklet_order
from zhprint.render.zweihander.classic.journal import journal_document
from zhprint.zweihander.adventure.classic.aftermath import played
from zhprint.zweihander.adventure.classic.entries import Duel
from zhprint.zweihander.adventure.classic.journal import make_journal
from zhprint.zweihander.character.party import Options


def quick(content, seed="q", hero=None, **options):
    return make_journal(content, str(seed), hero or one(seed), trials=10, **options)


@pytest.mark.parametrize(
    ("paper", "size"),
    [("a4", (421, 595)), pytest.param("letter", (396, 612), marks=pytest.mark.thorough)],
)
def test_the_journal_prints_at_half_size_with_links_and_one_page_aids(content, paper, size):
    journal = quick(content, paper, one(profession="Preacher"))
    document, style = journal_document(content, journal), Style(paper)
    data = printed(document, style).data
    pages = page_texts(data)
    assert type_faults(data) == set()
    assert "How to play" in pages[1] and "Words and time" in pages[1] and "Your record" in pages[2]
    assert ["Injuries" in pages[-3], "The oracle" in pages[-2], "Afterwards" in pages[-1]] == [
        True
    ] * 3
    text = " ".join(pages).replace(" ", "")
    assert all(entry.text.replace("\n", "").replace(" ", "") in text for entry in journal.entries)
    boxes = [page.mediabox for page in PdfReader(io.BytesIO(data)).pages]
    assert {(round(box.width), round(box.height)) for box in boxes} == {size}
    opening = [entry.text.replace("\n", "").replace(" ", "")[:40] for entry in journal.entries]
    with_entries = {
        number
        for number, page in enumerate(pages)
        if any(words in page.replace(" ", "") for words in opening)
    }
    assert with_entries and with_entries <= {target for _, target in links(data)}


def test_a_booklet_folds_into_order(zhprint):
    assert booklet_order(7) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    runs = [
        zhprint("journal", "--played", "--booklet", "--seed", "b", "--format", "pdf", "--out", out)
        for out in "12"
    ]
    folded = [run.file("-booklet.pdf").read_bytes() for run in runs]
    pages, sides = page_texts(runs[0].file("b.pdf").read_bytes()), page_texts(folded[0])
    assert folded[0] == folded[1] and len(sides) == -(-len(pages) // 4) * 2
    assert pages[0][:30] in sides[0] and pages[1][:30] in sides[1]


def test_a_blank_journal_runs_a_free_campaign(zhprint):
    run = zhprint("journal", "--blank", "--seed", "b", "--format", "html,json")
    text, free = html_text(run.html), run.save["free"]
    for part in (
        "Tension",
        "Threads",
        "People",
        "Progress",
        "Travel",
        "Several foes",
        "100 worship",
    ):
        assert part in text
    assert sum(place["name"][4:] in free["hook"] for place in free["region"]["entries"]) >= 2
    assert len(free["meetings"]) == 6 and len(run.save["dice"]["100"]) == 120
    assert not any(term in text for term in ("Party wins", "triumph", "Action Point", "reagent"))


@pytest.mark.thorough
def test_large_print_is_large_throughout(content):
    journal = quick(content)
    for book in (journal, played(content, journal, Options())):
        assert (
            type_faults(printed(journal_document(content, book), Style(large_print=True)).data, 16)
            == set()
        )


@pytest.mark.parametrize(
    ("foe", "theirs", "mine"),
    [
        # Combat 48 and a rank. The Sabre's +10 to Parry is cancelled by the Fast Shiv.
        ("Deserter", "58 Hit 1d6+6 Damage 58 Parry", "hit 60 (50) , damage 1d6+5 , Parry 50 (40)"),
        # A Slow weapon is 10 easier to Parry.
        ("Mercenary", "Damage", "hit 60 (50) , damage 1d6+5 , Parry 60 (50)"),
    ],
)
def test_a_duel_prints_the_numbers_that_the_rules_give(content, foe, theirs, mine):
    """The hero has Combat 40 and a rank, which Peril takes away, and aims for +10."""
    journal = open_save(Session(), SAVES["journal"])
    entry = next(entry for entry in journal.entries if entry.duel)
    duel = entry.model_copy(update={"duel": Duel(foe=foe, name="it", breaks_at=1)})
    hero = built(weapons=["Shiv"], skills=["Simple Melee"])
    entries = tuple(duel if one is entry else one for one in journal.entries)
    journal = journal.model_copy(update={"characters": (hero,), "entries": entries})
    html = render_html(journal_document(content, journal), Style())
    text = html_text(html.split(f'id="entry-{entry.number}"')[1].split("</section>")[0])
    assert theirs in text and mine in text
