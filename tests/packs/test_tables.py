"""Roll tables in the forms that a GM has them in, and files that are not read."""

from collections import Counter
from itertools import product

import pytest

from zhprint.core.dice import ScriptedDice
from zhprint.core.errors import Faults
from zhprint.core.schema import Table
from zhprint.homebrew.check import checked_packs
from zhprint.homebrew.unread import passed_over
from zhprint.operations.packs import check_pack
from zhprint.packs.folder import read_pack
from zhprint.packs.layering import with_more_rows
from zhprint.zweihander.content.library import Content

TWO_D6 = "2d6,Mark\n2-4,nose\n5-6,lock\n7,limp\n8-12,lip"
D66 = "Roll (D66),Mark\n11-16,nose\n21-35,lock\n36,limp\n41-66,lip"


def content_with(folder):
    return Content.with_packs(checked_packs([folder]))


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("csv", '```csv\nd4,Mark\n1,"a nose, bent"\n2-4,this | that\n```\n'),
        ("tsv", "d4\tMark\n1\ta nose, bent\n2-4\tthis | that"),
        ("md", "| d4 | Mark |\n| --- | --- |\n| 1 | a nose, bent |\n| 2-4 | this \\| that |"),
        ("md", "# Marks\n\nd4 | Mark\n:-:|--\n**1** | a nose, *bent*\n2–4 | this \\| that\n\nEnd."),
        ("csv", 'Page,d4,Text\np. 9,1,"a nose, bent"\nPage,d4,Text\np. 9,2-4,this | that'),
    ],
)
def test_a_table_is_read_in_any_form(pack, ending, text):
    marks = content_with(pack({f"zweihander/marks.{ending}": text})).marks
    rows = [(low, high, row.text) for low, high, row in marks.ranges]
    assert marks.die == 4 and rows == [(1, 1, "a nose, bent"), (2, 4, "this | that")]


@pytest.mark.parametrize(
    ("text", "of_36"),
    [
        (TWO_D6, {"nose": 6, "lock": 9, "limp": 6, "lip": 15}),
        (D66, {"nose": 6, "lock": 11, "limp": 1, "lip": 18}),
    ],
)
def test_two_dice_are_rolled_as_two_dice(pack, text, of_36):
    marks = content_with(pack({"zweihander/marks.csv": text})).marks
    throws = product(range(1, 7), repeat=2)
    assert Counter(marks.roll(ScriptedDice(*faces)).text for faces in throws) == of_36


def test_a_d66_that_starts_at_1_has_66_faces(pack):
    assert content_with(pack({"zweihander/marks.csv": "d66,Mark\n1-65,a\n66,b"})).marks.die == 66


def test_more_rows_keep_the_odds_of_2d6():
    more = with_more_rows({"die": "2d6", "rows": {"2-4": "a", "5-7": "b", "8-12": "c"}}, ["d"])
    widths = [high - low + 1 for low, high, _ in Table[str](**more).ranges]
    assert widths == pytest.approx([100 * ways / 48 for ways in (6, 15, 15, 12)], abs=1)


def test_a_printed_table_names_its_dice(zhprint, pack):
    folder = pack({"zweihander/marks.csv": TWO_D6, "zweihander/tables.complexion.csv": D66})
    page = zhprint("cheatsheet", "creation", "--tables", "--pack", folder, "--format", "html").html
    assert ">2d6</th>" in page and ">d66</th>" in page


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("marks.csv", "2d6,Mark\n1-6,a\n7-12,b", "2d6 cannot come to 1"),
        ("marks.csv", "d66,Mark\n11-16,a\n31-66,b", "no row for rolls of 21 to 26"),
        ("marks.csv", "2-6,a\n7-12,b", "head a CSV's rolls 2d6"),
        ("marks.csv", "9d6,Mark\n9-54,a", "10,000 ways"),
        ("marks.md", "d1|Mark\n-|-\n1|a\n\nd1|Mark\n-|-\n1|b", "line 5: A second table"),
        ("marks.md", "1. a bent nose", "not read. It has no table"),
        ("marks.xlsx", "PK", "not read. Save each of its tables as CSV"),
        ("marks.yaml.txt", "rows: {}", "not read. Data is read from .yaml"),
        ("../marks.tsv", "1-100\ta", "not read. Data goes in a game's folder"),
        ("sheet.html", "<p>", "not read. Templates go in templates/"),
        ("injuries.moderate.csv", "d2,Result\n1,Black Eye\n2,Toe", "columns headed name and text"),
        ("rumours.csv", "1-100,a", r"can be replaced: .*doomings\.NAME, marks"),
        ("rumours.md", "d1|Rumour\n-|-\n1|a", r"can be replaced: .*tables\.complexion"),
        ("foes.csv", "1-100,Wolf", 'no table "foes"'),
    ],
)
def test_check_says_what_is_wrong(pack, file, text, message):
    with pytest.raises(Faults, match=message) as refusal:
        check_pack(pack({"pack.yaml": "name: Mine", f"zweihander/{file}": text}))
    assert file.removeprefix("../") in str(refusal.value)


def test_what_is_passed_over_is_named(pack):
    table = 'd2,Mark,Page,Tags\n1,a stump,12,"gore, torture"\n2,a limp,14,'
    folder = pack({"zweihander/marks.csv": table, "README.md": "a|b\n-|-", "cover.pdf": "%PDF"})
    stump, limp = content_with(folder).marks.each()
    assert (stump.text, stump.tags, limp.tags) == ("a stump", {"gore", "torture"}, set())
    unread, column = passed_over(checked_packs([folder]))
    assert unread == "Not read: README.md and cover.pdf." and '"Page" is ignored' in column


def test_a_pack_with_stray_files_is_the_same_pack_and_is_used_with_a_warning(zhprint, pack):
    before = read_pack(pack({"zweihander/marks.csv": TWO_D6}))
    folder = pack({"README.md": "a|b\n-|-", "zweihander/ideas.md": "Eels."})
    run = zhprint("list", "foes", "--pack", folder)
    assert run.code == 0 and "ideas.md: It is not read" in run.err and "README" not in run.err
    assert read_pack(folder).digest == before.digest
