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
        for name in tries[0]
    }
    document, style = sheets(content, procedures=PROCEDURES, examples=examples), Style(paper)
    data = printed(document, style).data
    pages = page_texts(data)
    assert [
        page.split()[0] for page in pages
    ] == "Combat Actions Skill Magick Chases Intrigue Character Advancement".split()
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


def test_the_sheets_say_what_a_table_will_ask(zhprint):
    text = text_of(zhprint("cheatsheet", "--seed", "g", "--format", "html"))
    for words in ("Assist Die", "Casting is the turn's attack", "critical hit adds no damage"):
        assert words in text
    assert text.count("with any traits and talents") == 2
    assert "Stiletto" in text and "weapon is Vicious, which adds 1 Chaos Die" in text
    horror = text_of(zhprint("horror", "cheatsheet", "--format", "html"))
    assert "Sanity, Fighting, Willpower, Constitution and Dexterity" in horror


def test_advancement_has_the_prices_and_every_expert(zhprint, content):
    text = text_of(zhprint("cheatsheet", "advancement", "--format", "html"))
    assert "Basic 100 2,100 2,100 Intermediate 200 4,200 6,300 Advanced 300 6,300 12,600" in text
    assert "Language 100◊" in text and "Greater spell 300" in text
    assert "Assassin: Stealth 2" in text
    assert "Archmage: Incantation 2, Arcane Magick, a tradition, spend 1 Fate Point" in text
    assert all(f"{name}:" in text for name in content.experts.names)


# What is printed just before a ◊, and the pack file that takes it away.
OURS = {
    "cheatsheet --screen --tables --seed s": {
        "Riding Movement": ("zweihander/rules", "mounts: {Horse: {movement: 7}}"),
        "at that difficulty.": ("zweihander/rules", "intrigue_difficulties: {alike: [Easy, Easy]}"),
        "times as long.": ("zweihander/rules", "unfettered_duration: 2"),
        "Entangling:": ("zweihander/qualities", "Entangling: {text: It trips.}"),
        "Social Class:": ("zweihander/npcs", "social_class: {rows: {1-100: Burgher}}"),
        "d100 Spring": (
            "zweihander/doomings",
            "Spring: {rows: {1-100: {text: Rain., omen: rain}}}",
        ),
    },
    "cheatsheet intrigue --seed s": {
        "Temperament": (
            "zweihander/temperaments",
            "Charm: {Helpful: {success: {mood: Moonstruck}}}",
        )
    },
    "horror cheatsheet --seed s": {
        "As a guide": ("horror/rules", "modifiers: {Easy: 4}"),
        "Special stats": ("horror/specials", "Doctor: {text: You have a bag.}"),
    },
    "skirmish cheatsheet --seed s": {
        "no dice rules": (
            "skirmish/rules",
            "{pool: 4, effort: [0, 0, 1, 1, 1, 2], quirks: [1, 1, 0, 0, 0, 0]}",
        )
    },
}


@pytest.mark.parametrize("command", OURS)
def test_our_own_rules_are_marked_until_a_pack_replaces_them(zhprint, pack, command):
    def marked(*options):
        text = text_of(zhprint(*command.split(), "--format", "html", *options)).replace(" ◊", "◊")
        assert all(words in text for words in OURS[command])
        return {words for words in OURS[command] if f"{words}◊" in text}

    files = {}
    for name, line in OURS[command].values():
        files[f"{name}.yaml"] = files.get(f"{name}.yaml", "") + line + "\n"
    assert marked() == set(OURS[command])
    assert marked("--pack", pack(files)) == set()


def test_only_the_guessed_injury_ranges_are_marked(content, zhprint, pack):
    command = ("cheatsheet", "combat", "--tables", "--format", "html")
    text = text_of(zhprint(*command))
    assert "50–58 Pulled Muscle" in text and "59–67◊ Rattled Brain" in text
    rows = "Moderate: {rows: {1-60: Black Eye, 61-100: Rattled Brain}}"
    text = text_of(zhprint(*command, "--pack", pack({"zweihander/injuries.yaml": rows})))
    assert "61–100 Rattled Brain" in text and text.count("59–67◊") == 2


def test_bad_input(zhprint):
    blank = zhprint("character", "--blank", "--format", "json").file(".json")
    for arguments, message in [
        (["cheatsheet", "combt"], 'Did you mean "combat"'),
        (["tracker"], "combat, chase, intrigue"),
        (["tracker", "chase", "--party", blank], "holds no characters"),
    ]:
        run = zhprint(*arguments)
        assert run.code == 2 and message in run.err
