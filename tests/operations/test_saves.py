"""Saves, as they are written, edited by hand and opened again."""

import json
import re
from pathlib import Path

import pytest
from frozen import SAVES, frozen
from paper import html_text

from zhprint import api
from zhprint.operations.kinds import KINDS

JSON = ("--format", "json")


def edited(zhprint, edit, command="character"):
    save = zhprint(command, "--seed", "e", "--profession", "Scribe", "--race", "Human", *JSON).save
    edit(save)
    Path("edited.json").write_text(json.dumps(save), encoding="utf-8")
    return zhprint("render", "edited.json", "--format", "json,html")


def test_the_save_keeps_its_contract(zhprint):
    save = zhprint("party", "--seed", "keys", *JSON).save
    assert (save["kind"], save["format"], save["seed"], len(save["characters"])) == (
        "party",
        2,
        "keys",
        5,
    )
    pc = save["characters"][0]
    keys = """name sex ancestry ancestral_trait archetype profession age season dooming marks build
        height_inches weight_pounds upbringing social_class drawback order_alignment
        chaos_alignment iconic_trapping spells attributes advances derived"""
    assert set(keys.split()) <= set(pc)
    keys = """bonuses skills armor damage_threshold peril_threshold encumbrance_limit initiative
        movement overage fate_points"""
    assert set(keys.split()) <= set(pc["derived"])
    assert [c.name for c in api.roll_party("keys")] == [c["name"] for c in save["characters"]]
    assert api.load_characters("output/party-keys.json") == api.roll_party("keys")


@pytest.mark.parametrize("command", [("party",), ("character", "--blank", "--count", 2)])
def test_render_gives_the_same_pages_again(zhprint, command):
    made = zhprint(*command, "--seed", "twice", "--family-friendly", "--format", "json,html")
    again = zhprint("render", made.file(".json"), "--format", "json,html")
    assert again.file(".html").read_bytes() == made.file(".html").read_bytes()
    assert again.save == made.save and again.err == ""


def test_render_rerolls_one_member_and_leaves_the_save_alone(zhprint):
    made = zhprint("party", "--seed", "r", *JSON)
    before = made.save
    who = before["characters"][1]["name"].split()[0]
    after = zhprint("render", made.file(".json"), "--reroll", "dooming", "--who", who, *JSON).save
    same = [
        a["dooming"] == b["dooming"]
        for a, b in zip(before["characters"], after["characters"], strict=True)
    ]
    assert same == [True, False, True, True, True] and made.save == before


def test_an_edited_save_has_its_numbers_worked_out_again(zhprint):
    def edit(save):
        pc = save["characters"][0]
        pc["attributes"]["brawn"] = "61"
        pc |= {"armor": "leather", "ancestral_trait": "dauntless", "derived": "rubbish"}
        pc["trappings"].append("a <dead> cat")

    run = edited(zhprint, edit)
    assert run.save["characters"][0]["derived"]["damage_threshold"] == [8, 14, 20, 26]
    text = html_text(run.file(".html").read_text(encoding="utf-8"))
    assert "8 / 14 / 20 / 26" in text and "a <dead> cat" in text


def test_renaming_or_removing_a_member_carries_through_the_ties(zhprint):
    def edit(save):
        save["characters"][0]["name"] = "Renamed Entirely"
        del save["characters"][2]

    text = html_text(edited(zhprint, edit, "party").file(".html").read_text(encoding="utf-8"))
    assert text.count("Tie.") == 6
    assert len(re.findall(r"Tie\. ◊ [^◊]*Renamed Entirely", text)) >= 2


def test_an_edit_against_the_rules_prints_with_a_warning(zhprint):
    run = edited(zhprint, lambda save: save["characters"][0].update(profession="Squire"))
    assert run.code == 0 and "--reroll advances" in run.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_save_opens_however_an_editor_saved_it(zhprint, encoding):
    made = zhprint("character", "--seed", "enc", "--name", "Zoë Müller", *JSON)
    text = made.file(".json").read_text(encoding="utf-8")
    Path("saved.json").write_text(text, encoding=encoding, newline="\r\n")
    assert zhprint("render", "saved.json", *JSON).save == made.save


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"profession": "Scrbe"}, 'Did you mean "Scribe"'),
        ({"dooming_": "x"}, 'Did you mean "dooming"'),
        ({"attributes": {"combat": 40}}, "no score for brawn"),
        ({"height_inches": "tall"}, "characters > 1 > height_inches"),
        ({"weapons": ["Longbw"]}, 'Did you mean "Longbow"'),
        ({"name": " "}, "name is empty"),
        ({"advances": [{"kind": "skill", "name": "Heal"}] * 4}, "more than 3 ranks"),
    ],
)
def test_a_bad_edit_names_its_cause(zhprint, change, message):
    run = edited(zhprint, lambda save: save["characters"][0].update(change))
    assert run.code == 2 and message in run.err and "edited.json" in run.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ('{"kind": "party",\n "format": 1,}', "line 2"),
        ("[1, 2]", "not a zhprint save"),
        ('{"kind": "party", "format": 99, "seed": "x"}', "newer zhprint"),
        ('{"kind": "party", "format": 1, "seed": "x", "characters": []}', "at least 1"),
        ('{"kind": "prty", "format": 1, "seed": "x"}', 'Did you mean "party"'),
        ('{"kind": "party", "kind": "party"}', "twice"),
        ("%PDF-1.7", "the .json file beside it"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_broken_save_is_refused_and_left_alone(zhprint, tmp_path, text, message):
    Path("save.json").write_text(text)
    run = zhprint("render", "save.json")
    assert run.code == 2 and message in run.err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"save.json": text}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_refuses_the_format_after_its_own(zhprint, kind):
    own = KINDS[kind].format
    Path("save.json").write_text(json.dumps({"kind": kind, "format": own + 1, "seed": "x"}))
    run = zhprint("render", "save.json")
    assert run.code == 2 and "newer zhprint" in run.err and f"reads up to {own})" in run.err


def printed_after(zhprint, name, edit):
    """The pages of a frozen save, before and after an edit to it in today's format."""
    before = zhprint("render", SAVES[name], "--format", "html,json")
    save = before.save
    edit(save)
    Path("edited.json").write_text(json.dumps(save), encoding="utf-8")
    after = zhprint("render", "edited.json", "--format", "html,json")
    assert after.save == save
    return before.html, after.html


def test_an_edited_blazon_is_what_prints(zhprint):
    def edit(save):
        save["characters"][0]["blazon"] |= {"ordinary": "a bend", "charges": ["key", "tower"]}

    before, after = printed_after(zhprint, "character", edit)
    assert "Arms: a bend, with key and tower" in after and "with key and tower" not in before


@pytest.mark.parametrize("name", ["journal", "oneshot", "horror-journal"])
def test_an_edited_map_is_what_prints(zhprint, name):
    def edit(save):
        save.get("adventure", save)["map"]["roads"] = ["M11 22L33 44"]

    before, after = printed_after(zhprint, name, edit)
    road = frozen("pictures")[name]["roads"][0]
    assert road in before and road not in after and "M11 22L33 44" in after


@pytest.mark.parametrize("name", ["journal", "blank-journal"])
def test_edited_oracle_names_are_what_print(zhprint, name):
    def edit(save):
        save["oracle_names"][3] = "Old Mother Edited"

    before, after = printed_after(zhprint, name, edit)
    replaced = frozen("pictures")[name]["oracle_names"][3]
    assert replaced in before and replaced not in after and "Old Mother Edited" in after


def test_an_oracle_that_is_a_name_short_is_refused(zhprint):
    save = zhprint("render", SAVES["journal"], *JSON).save
    save["oracle_names"].pop()
    Path("edited.json").write_text(json.dumps(save), encoding="utf-8")
    run = zhprint("render", "edited.json", "--format", "html")
    assert run.code == 2 and "edited.json: oracle_names needs 20 names" in run.err
