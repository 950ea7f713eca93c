import io

import pytest
from making import built, rolled
from paper import (
    PAPERS,
    bookmarks,
    html_text,
    lost_words,
    page_texts,
    printed,
    sheet_text,
    type_faults,
)
from pypdf import PdfReader

from zhprint.render.document import Document, Style
from zhprint.render.html import render_html, render_part
from zhprint.render.zweihander.roster import blank_document, party_document, roster
from zhprint.render.zweihander.sheet import sheet
from zhprint.zweihander.character.party import BlankSheets, Bond, Party
from zhprint.zweihander.content.library import built_in_content


def document_of(parts):
    return Document("Test", "test", parts, ("sheet",))


def longest(options, key=str, count=1):
    return sorted(options, key=lambda option: -len(key(option)))[:count]


def fullest(content, profession):
    """A sheet with the longest of everything that the dice could give this profession."""
    text = lambda entry: entry.text  # noqa: E731
    entry = content.professions[profession]
    others = [t for t in content.ancestral_traits if content.ancestry_of[t.name] != "Human"]
    pins = {
        "profession": profession,
        "bloodline_trait": longest(others, text)[0].name,
        "drawback": longest(content.drawbacks, text)[0].name,
        "advances": ",".join(longest(entry.talents, lambda n: content.talents[n].text, 2)),
        "marks": ";".join(longest(map(text, content.marks.each()), count=3)),
        "dooming": longest(d.text for table in content.doomings.values() for d in table.each())[0],
        "alignment": longest(content.alignments.each(), lambda a: a.at_best + a.at_worst)[0].order,
        "iconic_trapping": longest(map(text, entry.iconic_trappings))[0],
        "opening": longest(map(text, entry.openings))[0],
        "cash": "5gc",
        "name": "Maximiliana Wolkensteinerova",
    }
    if entry.special_trait:
        wordy = longest(content.spells, lambda s: s.model_dump_json(), 3)
        pins["spells"] = ",".join(spell.name for spell in wordy)
    party = rolled(count=2, kind="party", **pins)
    wordiest = longest([side for tie in content.ties for side in (tie.first, tie.second)])[0]
    tie = Bond(title="Long", between=(1, 2), first=wordiest, second=wordiest, summary="")
    party = party.model_copy(update={"ties": (tie, tie)})
    return sheet(content, party, party.characters[0])


@pytest.mark.parametrize("paper", ["a4", "letter"])  # one is the narrower, and one the shorter
@pytest.mark.parametrize("archetype", built_in_content().archetypes.names)
@pytest.mark.parametrize("count", [1, pytest.param(12, marks=pytest.mark.thorough)])
def test_the_wordiest_professions_at_their_fullest_fit_one_leaf(content, archetype, paper, count):
    style = Style(paper)
    sheets = {n: fullest(content, n) for n in content.archetypes[archetype].professions.each()}
    names = longest(sheets, lambda name: html_text(render_part(sheets[name], style)), count)
    parts = [sheets[name] for name in names]
    pages = page_texts(printed(document_of(parts), style).data)
    fronts = [number for number, page in enumerate(pages) if "FATE POINTS" in page]
    assert dict(zip(names, fronts, strict=True)) == {name: 2 * n for n, name in enumerate(names)}
    assert len(pages) == 2 * count
    for number, part in enumerate(parts):
        front, back = pages[2 * number : 2 * number + 2]
        assert not lost_words(part, style, [front, back]), names[number]
        assert "In a fight" in front and "What you can do" in front
        assert "Who you are" in back and "The rules in brief" in back


@pytest.mark.parametrize("paper", PAPERS)
def test_the_roster_is_one_page_at_every_size(content, paper):
    parts = [roster(content, rolled(size, size, "party", drawback="yes")) for size in range(1, 13)]
    pages = page_texts(printed(document_of(parts), Style(paper)).data)
    assert len(pages) == 23
    assert all("At a glance" in page for page in pages[::2])
    assert all(page.startswith("Left blank") for page in pages[1::2])


@pytest.mark.thorough
def test_a_party_is_a_leaf_each_and_then_the_roster(content):
    party = rolled("leaves", 3, "party")
    result = printed(party_document(content, party), Style())
    pages = page_texts(result.data)
    assert len(pages) == 7
    for number, member in enumerate(party.characters):
        for page in pages[2 * number : 2 * number + 2]:
            assert f"{member.name} · character sheet" in page and "seed leaves" in page
        assert member.name in pages[6]
    assert type_faults(result.data) == set()


@pytest.mark.parametrize("paper", PAPERS)
def test_the_blank_sheet_is_one_leaf(content, paper):
    front, back = page_texts(
        printed(blank_document(content, BlankSheets(kind="blank", seed="x")), Style(paper)).data
    )
    assert all(name in front for name in content.skills.names)
    assert "The rules in brief" in back


def test_large_print_is_16_points_or_more_and_loses_nothing(content):
    party, style = rolled("large", 2, "party", profession="Preacher"), Style(large_print=True)
    document = party_document(content, party)
    data = printed(document, style).data
    assert type_faults(data, least_pt=16) == set()
    pages = page_texts(data)
    assert not lost_words(document.parts[0], style, pages)
    assert all(number % 2 == 0 for number, page in enumerate(pages) if "FATE POINTS" in page)


def test_ink_saver_prints_only_black_and_grey(content):
    import pypdfium2
    from PIL import ImageChops

    data = printed(party_document(content, rolled(kind="party")), Style(ink_saver=True)).data
    for page in pypdfium2.PdfDocument(data):
        red, _, blue = page.render().to_pil().convert("RGB").split()
        assert ImageChops.difference(red, blue).getbbox() is None


def test_the_sheet_does_the_arithmetic(content):
    # Brawn Bonus 4 in leather; Willpower 55 with the Human -1 is a bonus of 4.
    pc = built(
        willpower=55, armor="Leather", weapons=["Shiv"], skills=["Stealth"], talents=["Streetwise"]
    )
    text = sheet_text(content, pc)
    assert "6 / 12 / 18 / 24 7–12 1 step 13–18 2 steps 19–24 3 steps 25+ Slain!" in text
    assert "7 / 13 / 19 / 25 8–13 1 step" in text
    assert "Stealth • 50 40" in text
    assert "Stealth 70" in text
    assert "Shiv 40 1d6+5 melee" in text
    assert "1d10+8 Initiative 6 yd Movement" in text


def test_long_text_flows_on_and_the_next_sheet_still_starts_a_leaf(content):
    notes = " ".join(f"note{number}" for number in range(600))
    first, second = built(notes=notes, id=1), built(name="Second", id=2)
    party = Party(kind="character", seed="test", characters=[first, second])
    pages = page_texts(printed(party_document(content, party), Style()).data)
    assert all(f"note{number}" in " ".join(pages) for number in range(600))
    assert [number for number, page in enumerate(pages) if "FATE POINTS" in page] == [0, 4]


@pytest.mark.parametrize(
    "name",
    [
        "Ярослава Ἀθηναία Łęcka",
        '<b>Bob</b> & "Sons" {{ 7*7 }} ../../etc/passwd',
        '<link rel="attachment" href="file:///etc/hostname">',
        "Sir " + "Longname the Unready " * 8 + "Esquire",
        "W" * 120,
    ],
)
def test_a_name_prints_as_typed_and_stays_text(content, name):
    document = party_document(content, rolled(name=name))
    result = printed(document, Style("letter"))
    assert result.pages == 2
    assert name.replace(" ", "") in page_texts(result.data)[0].replace(" ", "")
    assert type_faults(result.data) == set()
    html = render_html(document, Style())
    assert "<b>Bob" not in html and "<link" not in html


@pytest.mark.thorough
def test_a_long_run_is_merged_from_chunks_with_its_bookmarks(content):
    party = rolled("many", 15)
    result = printed(party_document(content, party), Style())
    assert len(page_texts(result.data)) == result.pages == 30
    assert bookmarks(result.data) == [c.name for c in party.characters]
    assert PdfReader(io.BytesIO(result.data)).metadata.title == "Zweihänder characters"


def test_an_injury_shows_on_the_next_sheet(content):
    text = sheet_text(content, built(injuries=["Twisted Ankle"], fate_change=-1))
    assert "3 yd Movement" in text and "Twisted Ankle Injury." in text and "Fate Points: 0" in text
