"""Packs as a GM would type them, and as a stranger might."""

import json
from pathlib import Path

import pytest
from paper import html_text

from zhprint import zweihander
from zhprint.core.schema import Table
from zhprint.homebrew.check import file_faults
from zhprint.packs.folder import read_pack
from zhprint.packs.layering import with_more_rows
from zhprint.zweihander.content.library import Content

SAMPLE = Path(__file__).parents[2] / "samples" / "salt-road"
JSON = ("--format", "json")


def content_with(*folders):
    packs = [read_pack(folder) for folder in folders]
    assert file_faults(packs) == []
    return Content(packs=packs)


def page(run):
    assert run.code == 0, run.err
    return run.file(".html").read_text(encoding="utf-8")


def test_the_sample_adds_a_profession_and_a_house_rule_and_restyles_the_sheet(zhprint):
    run = zhprint(
        "character", "--profession", "salt carter", "--pack", SAMPLE, "--format", "html,json"
    )
    derived = run.save["characters"][0]["derived"]
    base = derived["bonuses"]["brawn"] + derived["armor"] + 1
    assert derived["damage_threshold"][0] >= base
    assert [n - derived["damage_threshold"][0] for n in derived["damage_threshold"]] == [
        0,
        5,
        10,
        15,
    ]
    assert (
        "#24506b" in page(run) and "every 5 points" in page(run) and "rules in brief" in page(run)
    )
    # Faces 1 to 4 deal 12 to 15, which is three steps. Without the pack, a 1 would be two.
    odds = zhprint("odds", "damage", "--bonus", 11, "--threshold", 0, "--json", "--pack", SAMPLE)
    assert json.loads(odds.out)["three"] == pytest.approx(4 / 6)


def test_the_last_pack_wins_and_keys_merge(pack):
    first = pack({"zweihander/rules.yaml": "mercy_score: 45\ndifficulties: {hard: -25}"}, "a")
    second = pack({"Zweihander/Rules.yml": "Mercy Score: 47"}, "b")
    rules = content_with(first, second).rules
    assert (rules.mercy_score, rules.difficulties["Hard"], rules.difficulties["Easy"]) == (
        47,
        -25,
        20,
    )
    assert content_with(second, first).rules.mercy_score == 45


def test_yaml_as_people_type_it(pack):
    files = {
        "zweihander/marks.yaml": "\ufeffrows:\r\n 01-05: no\r\n 06 - 95: 010\r\n 96–00: 1.50\r\n",
        "zweihander/professions.yaml": (
            "BEGGAR:\n  talents: [holdout, STREETWISE, forked-tongue]\n"
            "  bonuses: [Agility, AGILITY, brawn, brawn, combat, combat, combat]\n"
            "  more openings: [One more.]\n  tags: [Gore]"
        ).encode("utf-16"),
    }
    content = content_with(pack(files))
    assert [content.marks.row(roll).text for roll in (5, 6, 100)] == ["no", "010", "1.50"]
    beggar = content.professions["Beggar"]
    assert beggar.name == "Beggar" and beggar.talents == ("Holdout", "Streetwise", "Forked Tongue")
    assert beggar.bonuses[:2] == ("agility", "agility") and beggar.tags == {"gore"}
    assert len(beggar.openings) == 4 and beggar.trait == "Beggar's Bowl"


@pytest.mark.parametrize(
    "saved",
    [
        b'01-60,"caf\xc3\xa9, shut"\n61-00,no\n',
        b"\xef\xbb\xbfRoll;Mark\r\n01-60;caf\xc3\xa9, shut\r\n\r\n61-00; no \r\n;\r\n",
        b"Marks of my world\r\nd100\tText\r\n1\x9660\tcaf\xe9, shut\r\n61\x96100\tno\r\n",
        'Text,Roll\n"café, shut",1-60\nno,61-100'.encode(),
        'From,To,Text\n1,60,"café, shut"\n61,100,no'.encode("utf-16"),
    ],
)
def test_a_table_from_a_spreadsheet(pack, saved):
    marks = content_with(pack({"zweihander/marks.csv": saved})).marks
    assert [(a, b, row.text) for a, b, row in marks.ranges] == [
        (1, 60, "café, shut"),
        (61, 100, "no"),
    ]


def test_a_retyped_row_keeps_its_effects_and_is_no_longer_marked_as_ours(pack):
    files = {
        "zweihander/injuries.moderate.csv": "d6,Name,Text\n1-5,twisted ankle,Ouch.\n6,Toe,Ow.",
        "zweihander/doomings.spring.csv": "1-100,You will die.",
    }
    content = content_with(pack(files))
    ankle, toe = content.injuries["Moderate"].each()
    assert content.injuries["Moderate"].die == 6 and not toe.consequences
    assert ankle.text == "Ouch." and ankle.consequences[0].effects[0].amount == -3
    assert (content.doomings["Spring"].source, content.doomings["Summer"].source) == ("pack", "own")


@pytest.mark.parametrize(("old", "more"), [(1, 1), (4, 1), (12, 3), (100, 1), (50, 70)])
def test_more_rows_share_the_die(old, more):
    edges = [100 * n // old for n in range(old + 1)]
    rows = {f"{edges[n] + 1}-{edges[n + 1]}": f"old {n}" for n in range(old)}
    table = Table[str](**with_more_rows({"rows": rows}, ["new"] * more))
    widths = [high - low + 1 for low, high, _ in table.ranges]
    assert len(widths) == old + more and max(widths) - min(widths) <= 2


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join(['*' + old] * 9)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param(BOMB, "100,000 values", id="alias bomb"),
        pytest.param("a: &a [*a]", "inside itself", id="circular alias"),
        pytest.param("a: " + "[" * 40 + "]" * 40, "30 deep", id="nesting"),
        pytest.param("# " + "x" * 2_000_000, "2 MB", id="size"),
        ("attribute_dice: 999999999d6", "100 dice"),
        ("reward_points: 99999999999", "99,999"),
        ("fury_die: 1", "greater than or equal to 2"),
        ("mercy_score: !!python/object/apply:os.getcwd []", "whole number"),
    ],
)
def test_absurd_data_is_refused(zhprint, pack, text, message):
    run = zhprint("character", "--pack", pack({"zweihander/rules.yaml": text}), *JSON)
    assert run.code == 2 and message in run.err


def test_a_pack_cannot_link_out_of_its_folder(zhprint, pack, tmp_path):
    (tmp_path / "secret.txt").write_text("the password")
    folder = pack({"templates/styles/pack.css": ""})
    (folder / "templates" / "leak.html").symlink_to(tmp_path / "secret.txt")
    assert "outside the pack" in zhprint("pack", "check", folder).err


def test_a_pack_changes_the_other_games(zhprint, pack):
    files = {
        "horror/rules.yaml": "hold_loss: 9",
        "skirmish/rules.yaml": "effort: [1, 1]\nquirks: [0, 0]",
    }
    options = ("--pack", pack(files), "--format", "html,json")
    assert "and 9 if you fail" in html_text(page(zhprint("horror", "party", *options)))
    # Three sure points of Effort each clear a Challenge of 5 a head in two exchanges.
    rows = zhprint("skirmish", "table", "--challenge", 5, *options).save["rows"]
    assert {row["exchanges"] for row in rows} == {2}


def test_the_shortcuts_that_people_take(pack):
    files = {
        "zweihander/tables.yaml": "complexion:\n  1-100: Green as stool #3 # a comment",
        "zweihander/archetypes.yaml": "Knave: {more weapon_choice: [staff]}",
    }
    content = content_with(pack(files))
    assert list(content.tables.complexion.each()) == ["Green as stool #3"]
    assert [item.name for item in content.archetypes["Knave"].weapon_choice[-1]] == ["Staff"]


def test_a_pack_adds_a_plot_and_a_scene(zhprint, pack):
    ours = Path(zweihander.__file__).parent / "data" / "plots" / "fen.yaml"
    plot = ours.read_text(encoding="utf-8").replace("The Drowned of Sallowby:", "My Fen:", 1)
    scene = (
        "My Fen:\n  more scenes:\n    - {name: Eels, kind: Danger, place: town, text: Eels!, "
        "approaches: [{choice: Wait., success: {text: They go.}}]}"
    )
    first = pack({"zweihander/plots/mine.yaml": plot}, "a")
    second = pack({"zweihander/plots.yaml": scene}, "b")
    assert content_with(first, second).plots["my fen"].scenes[-1].name == "Eels"
    run = zhprint("journal", "--plot", "my fen", "--pack", first, "--pack", second, *JSON)
    assert run.save["adventure"]["plot"] == "My Fen"
