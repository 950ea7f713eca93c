import pytest
from making import rolled
from paper import html_text, lost_words, page_texts, printed, type_faults

from zhprint.render.document import Style
from zhprint.render.zweihander import tables
from zhprint.zweihander.tables.chases import chase_table
from zhprint.zweihander.tables.encounter_table import encounter_table
from zhprint.zweihander.tables.intrigues import intrigue_table


def party(size):
    return rolled("tables", size, "party").characters


@pytest.mark.parametrize(
    "style",
    [
        Style(),
        Style(large_print=True, ink_saver=True),
        pytest.param(Style("letter"), marks=pytest.mark.thorough),
    ],
)
def test_the_tables_print_whole(content, style, few_trials):
    members = party(2)
    for document in (
        tables.encounters_document(content, encounter_table(content, "print", members, count=2)[0]),
        tables.intrigues_document(content, intrigue_table(content, "print", party(12), count=6)),
        tables.chases_document(content, chase_table(content, "print", members, count=2)),
    ):
        data = printed(document, style).data
        assert style.large_print or not lost_words(document.parts[0], style, page_texts(data))
        assert type_faults(data, 16 if style.large_print else 8) == set()


@pytest.mark.parametrize("command", ["encounters", "intrigues", "chases"])
def test_a_table_prints_again_from_its_save(zhprint, command, few_trials):
    made = zhprint(command, "--count", 1, "--seed", "again", "--format", "html,json")
    again = zhprint("render", made.file(".json"), "--format", "html")
    assert again.file(".html").read_bytes() == made.file(".html").read_bytes()
    assert made.save["rows"][0]["title"] in html_text(
        again.file(".html").read_text(encoding="utf-8")
    )
