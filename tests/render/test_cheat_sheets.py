import pytest
from making import built, house_ruled, rolled
from paper import PAPERS, html_text, lost_words, page_texts, printed, sheet_text, type_faults
from table import Table, actor

from zhprint.api import suffer_damage
from zhprint.render.document import Style
from zhprint.render.html import render_html
from zhprint.render.zweihander.aids import cheat_sheet_document, tracker_document
from zhprint.zweihander.aids.examples import PROCEDURES, worked_examples
from zhprint.zweihander.aids.saves import CheatSheets, Trackers
from zhprint.zweihander.character.party import Options


def sheets(content, **fields):
    return cheat_sheet_document(content, CheatSheets(kind="cheatsheet", seed="s", **fields))


def text_of(run):
    return html_text(run.file(".html").read_text(encoding="utf-8"))


@pytest.mark.parametrize("paper", PAPERS)
def test_each_procedure_is_a_page_with_its_longest_example_and_combat_a_leaf(content, paper):
    tries = [worked_examples(content, str(seed), Options(), PROCEDURES) for seed in range(12)]
    examples = {
        name: max((t[name] for t in tries), key=lambda lines: len("".join(lines)))
        for name in PROCEDURES
    }
    document, style = sheets(content, procedures=PROCEDURES, examples=examples), Style(paper)
    data = printed(document, style).data
    pages = page_texts(data)
    assert [
        page.split()[0] for page in pages
    ] == "Combat Actions Skill Magick Chases Intrigue Character".split()
    assert sum("EXAMPLE" in page for page in pages) == 6
    assert not any(lost_words(part, style, pages) for part in document.parts)
    assert type_faults(data) == set()


@pytest.mark.parametrize("paper", PAPERS)
def test_the_screen_is_four_landscape_panels_and_the_aid_one_page(content, paper):
    import pypdfium2

    document, style = sheets(content, screen=True, players=True), Style(paper)
    data = printed(document, style).data
    assert [page.get_width() > page.get_height() for page in pypdfium2.PdfDocument(data)] == [
        True
    ] * 4 + [False]
    assert not any(lost_words(part, style, page_texts(data)) for part in document.parts)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [0, 9, 12])
def test_each_tracker_is_one_page(content, paper, size):
    members = rolled(count=size, kind="party").characters if size else ()
    save = Trackers(
        kind="tracker", seed="s", trackers=("combat", "chase", "intrigue"), characters=members
    )
    pages = page_texts(printed(tracker_document(content, save), Style(paper)).data)
    assert len(pages) == 3 and all(pc.name in page for pc in members for page in pages)


@pytest.mark.thorough
def test_large_print_is_large_throughout(content):
    document = sheets(content, procedures=PROCEDURES, screen=True, players=True)
    assert type_faults(printed(document, Style(large_print=True)).data, least_pt=16) == set()


def test_combat_shows_the_corrected_bands_and_names_the_misprint(zhprint):
    text = text_of(zhprint("cheatsheet", "combat", "--format", "html"))
    assert "1–6 1 step 7–12 2 steps 13–18 3 steps 19+ Slain!" in text
    assert "6/12/18 is a known misprint" in text and "6 7–12 13–18 19–24 25+" in text


def test_one_constant_moves_the_engine_the_sheet_and_the_cheat_sheet(tmp_path):
    content = house_ruled(tmp_path, "[0, 6, 12, 18]", "[0, 5, 10, 15]")
    pc = actor(content=content)
    suffer_damage(Table(1, content=content), pc, 10)
    assert pc.damage == 2
    assert "4 / 9 / 14 / 19 5–9 1 step 10–14 2 steps" in sheet_text(content, built())
    text = html_text(render_html(sheets(content, procedures=["combat"]), Style()))
    assert "1–5 1 step 6–10 2 steps 11–15 3 steps 16+ Slain!" in text and "1 / 6 / 11 / 16" in text


def test_the_long_tables_hold_everything_needed_to_roll_by_hand(zhprint, content):
    text = text_of(zhprint("cheatsheet", "--tables", "--format", "html"))
    wanted = [*content.professions.names, *content.ancestral_traits.names, *content.talents.names]
    wanted += [
        row.text
        for table in (*content.doomings.values(), *content.injuries.values())
        for row in table.each()
    ]
    wanted += [
        row.text for g in content.manifestations.values() for t in g.values() for row in t.each()
    ]
    assert [item for item in wanted if item not in text] == []
    clean = text_of(zhprint("cheatsheet", "--tables", "--family-friendly", "--format", "html"))
    assert not any(word in clean for word in ("Prostitute", "Eunuch", "Lechery", "Blood Magick"))


def test_a_party_adds_its_numbers_and_the_save_prints_alone(zhprint):
    party = zhprint("party", "--size", 2, "--format", "json")
    pc = party.save["characters"][1]
    for command in (["cheatsheet", "chase"], ["tracker", "combat"]):
        made = zhprint(*command, "--party", party.file(".json"), "--format", "json,html")
        assert "/".join(map(str, pc["derived"]["damage_threshold"])) in text_of(made)
        again = zhprint("render", made.file(".json"), "--format", "html")
        assert again.file(".html").read_bytes() == made.file(".html").read_bytes()


def test_bad_input(zhprint):
    blank = zhprint("character", "--blank", "--format", "json").file(".json")
    for arguments, message in [
        (["cheatsheet", "combt"], 'Did you mean "combat"'),
        (["tracker"], "combat, chase, intrigue"),
        (["tracker", "chase", "--party", blank], "holds no characters"),
    ]:
        run = zhprint(*arguments)
        assert run.code == 2 and message in run.err
