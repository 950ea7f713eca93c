"""Pages that are easily left blank, half empty or spread thin."""

from making import rolled
from paper import page_texts, printed, type_faults

from zhprint.render.document import Style
from zhprint.render.zweihander.aids import cheat_sheet_document, tracker_document
from zhprint.render.zweihander.roster import party_document
from zhprint.zweihander.aids.saves import CheatSheets, Trackers

LARGE = Style("letter", large_print=True)


def test_a_books_cover_is_one_page_and_its_skipped_pages_are_for_writing_on(zhprint):
    run = zhprint("horror", "journal", "--seed", "owl", "--plot", "the-relief", "--format", "pdf")
    pages = page_texts(run.file(".pdf").read_bytes())
    assert "Forty Steps" in pages[0] and "Do not read the entries in order" in pages[0]
    skipped = [number for number, page in enumerate(pages) if "Stop, and write" in page]
    assert skipped and not any("Left blank" in page for page in pages)
    assert all("These pages give things away" in pages[number + 1] for number in skipped)


def test_a_large_print_sheet_opens_with_the_fight_and_then_has_a_page_of_skills(content):
    pages = page_texts(printed(party_document(content, rolled("large")), LARGE).data)
    assert "FATE POINTS" in pages[0] and "In a fight" in pages[0]
    assert "Martial Melee" in pages[1] and "Rumor" in pages[1]


def test_large_print_keeps_a_table_of_numbers_and_names_its_columns_once(content):
    save = CheatSheets(kind="cheatsheet", seed="s", procedures=("magick",))
    text = " ".join(page_texts(printed(cheat_sheet_document(content, save), LARGE).data))
    assert text.count("Steps Chance Corruption") == 1 and "Chance:" not in text


def test_large_print_trackers_are_tables(content):
    members = rolled("large", 4, "party").characters
    save = Trackers(kind="tracker", seed="s", trackers=("combat", "chase"), characters=members)
    data = printed(tracker_document(content, save), LARGE).data
    combat, more_combat, chase = page_texts(data)
    assert all(pc.name.split()[0] in page for pc in members for page in (combat, chase))
    assert "Misfortune" in more_combat and type_faults(data, 16) == set()


def test_a_long_table_keeps_its_name_in_large_print(content):
    save = CheatSheets(kind="cheatsheet", seed="s", tables=("chase",))
    text = " ".join(page_texts(printed(cheat_sheet_document(content, save), LARGE).data))
    assert all(f"d6 {terrain}" in text for terrain in ("Town", "Forest", "Marsh"))


def test_a_sieges_record_keeps_to_its_page_with_no_type_too_small(zhprint):
    run = zhprint("journal", "--plot", "The Water Gate", "--seed", "owl", "--format", "pdf")
    data = run.file(".pdf").read_bytes()
    (record,) = (page for page in page_texts(data) if "Post, ticked if lost" in page)
    assert "The walls are ticked already" in record and type_faults(data) == set()
