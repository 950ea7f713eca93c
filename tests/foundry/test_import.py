"""Expected numbers are worked out by hand, from the files."""

import copy
import json
from dataclasses import astuple

import pytest

from zhprint.core.errors import UserError
from zhprint.foundry.incoming.names import find
from zhprint.foundry.text import plain_text
from zhprint.operations.packs import check_pack
from zhprint.operations.session import Session, load_packs
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.character.grips import grips
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.simulation.foes import FoeGroup


def saved(imported):
    path = next(path for path in imported.published.paths if path.suffix == ".json")
    return json.loads(path.read_text(encoding="utf-8"))["characters"][0]


def said(imported):
    return "\n".join(line for _, lines in imported.remarks for line in lines)


def with_pack(imported):
    return Session(load_packs([imported.pack])).zweihander


def item(actor, name):
    return next(one for one in actor["items"] if one["name"] == name)


def test_a_homebrew_character_keeps_her_numbers(bring, greta):
    imported = bring(greta)
    pc = saved(imported)
    derived = pc["derived"]
    assert list(derived["bonuses"].values()) == [5, 6, 2, 5, 3, 5, 2]
    assert (derived["damage_threshold"][0], derived["peril_threshold"][0]) == (6 + 2, 3 + 5 + 1)
    assert (derived["initiative"], derived["movement"], derived["load"]) == (3 + 5 + 2, 5, 5)
    assert (derived["skills"]["Rumor"], derived["skills"]["Stealth"]) == (43, 38)
    assert (derived["reward_points_spent"], pc["reward_points"]) == (900, 100)
    assert (derived["fate_points"], pc["pennies"]) == (2, 240 + 48 + 7)
    assert (pc["profession"], pc["armor"], pc["focuses"]) == (
        "Eel Catcher",
        "Leather",
        ["Survival: Eels"],
    )
    assert (pc["height_inches"], pc["weight_pounds"]) == (55, 154)
    assert pc["trappings"] == [{"name": "Bandage", "quantity": 3}, "Bucket of eels"]
    assert pc["notes"].startswith("Owes the ferryman four shillings. He thinks it is five.")
    (fork,) = grips(profile_of(with_pack(imported), imported.party.characters[0]))
    assert (fork.weapon.name, fork.damage, fork.qualities) == ("Eel Fork", 6, {"Reach"})
    for words in ("1 down the Damage track", "3 Corruption", "Fen Cough", "Mud Legs"):
        assert words in said(imported)


def as_version_5_3(actor):
    system, ancestry = actor["system"], item(actor, "Dwarf")["system"]
    del actor["_stats"]
    actor["flags"] = {"zweihander": {"actorConfig": system.pop("settings")}}
    system["notes"] = system["notes"]["@en"]
    change = actor["effects"][0].pop("system")["changes"][0]
    actor["effects"][0]["changes"] = [{"key": change["key"], "mode": 2, "value": "1"}]
    ancestry["ancestralModifiers"] = {
        "positive": ["[CB]", "[BB]", "[WB]"],
        "negative": ["[AB]", "[PB]", "[FB]"],
    }
    item(actor, "Eel Fork")["system"] |= {
        "qualities": {"value": "Reach"},
        "damage": {"formula": "[CB] + 1 + (1+[#])d6x6"},
    }
    return actor


def as_version_4_2(actor):
    data = as_version_5_3(actor).pop("system")
    wrapped = {key: {"value": value} for key, value in data.pop("details").items()}
    physical = "age sex height weight hairColor eyeColor complexion buildType".split()
    data["physical"] = {key: wrapped.pop(key) for key in physical}
    sides = data.pop("alignment")
    for side in ("order", "chaos"):
        wrapped[f"{side}Alignment"] = {"value": sides[side]["name"]}
        wrapped[f"{side}Ranks"] = {"value": str(sides[side]["rank"])}
    del data["currency"]
    actor["data"] = (
        data
        | wrapped
        | {
            "coinage": {"gold": 1, "silver": 4, "brass": 7},
            "fate": {"value": data["stats"].pop("fate")},
            "rewardPoints": data["stats"].pop("rewardPoints"),
            "languages": {"value": "Fen Talk"},
            "flavor": {"notes": data.pop("notes")},
        }
    )
    for one in actor["items"]:
        one["data"] = own = one.pop("system")
        if "rules" in own:
            own["effect"] = {"value": own.pop("rules")["effect"]["@en"]}
        for key in own.keys() & {"ancestralTrait", "professionalTrait"}:
            own[key] = {"value": own[key]["name"]}
        for key in own.keys() & {"encumbrance", "quantity", "tier", "damageThresholdModifier"}:
            own[key] = {"value": own[key]}
        for line in (
            line for key in ("skillRanks", "bonusAdvances", "talents") for line in own.get(key, ())
        ):
            line["value"] = line.pop("name")
    return actor


@pytest.mark.parametrize("older", [as_version_5_3, as_version_4_2])
def test_older_layouts_give_the_same_character_and_add_nothing_twice(bring, greta, older):
    first, again = bring(greta), bring(older(copy.deepcopy(greta)))
    assert saved(again) == saved(first)
    assert first.pack_files and not again.pack_files


def test_the_strangest_of_characters_makes_a_pack_that_passes_its_check(bring, greta, pike):
    ancestry = item(greta, "Dwarf")
    ancestry["name"], ancestry["system"]["ancestralTrait"]["name"] = "Otterkin", "Whiskers"
    del item(greta, "Eel Catcher")["system"]["skillRanks"][7:]
    spell = {
        "principle": "Lesser",
        "tradition": "Covenant",
        "rules": {"effect": "It rains <i>eels</i>."},
    }
    greta["items"] += [
        {"name": "Eelfall", "type": "spell", "system": spell},
        {"name": "Eel Neck", "type": "taint", "system": {"rules": {"effect": "You gasp."}}},
        {"name": "Knitting", "type": "skill", "system": {}},
    ]
    greta["effects"].append({"name": "Lucky", "changes": [{"key": "skill.Gamble", "value": 10}]})
    imported = bring(greta, pike, formats=("html", "json"))
    assert list(saved(imported)["derived"]["bonuses"].values()) == [5, 6, 2, 5, 3, 5, 2]
    page = imported.published.paths[0].read_text(encoding="utf-8")
    for words in ("Otterkin", "Whiskers", "It rains eels.", "You gasp.", "Marsh is firm ground"):
        assert words in page
    for words in ("too few skills", "the skill Knitting", '"Lucky" (skill.Gamble 10)'):
        assert words in said(imported)
    assert check_pack(imported.pack).pack.name == "Imported from Foundry"


def test_a_character_with_nothing_but_scores_still_has_a_sheet(bring, greta):
    bare = {"stats": {"primaryAttributes": greta["system"]["stats"]["primaryAttributes"]}}
    imported = bring({"name": "Nobody", "type": "character", "system": bare}, formats=("html",))
    assert list(saved(imported)["derived"]["bonuses"].values()) == [4, 4, 3, 5, 3, 4, 3]
    assert "no profession" in said(imported) and "upbringing (blank)" in said(imported)


def test_a_changed_ancestry_or_bonus_leaves_ours_alone(bring, greta, content):
    key = "system.stats.primaryAttributes.combat.bonus"
    greta["effects"][0]["system"]["changes"] = [{"key": key, "type": "subtract", "value": 2}]
    imported = bring(greta)
    assert saved(imported)["derived"]["bonuses"]["combat"] == 3
    assert with_pack(imported).ancestries["Dwarf"] == content.ancestries["Dwarf"]


def test_a_creature_keeps_its_numbers(bring, pike):
    imported = bring(pike)
    block = stat_block(with_pack(imported), FoeGroup(foe="Mill Pike"))
    assert (block["damage"], block["peril"]) == ("9/15/21/27", "8/14/20/26")
    fight = block["fight"]
    assert (fight.initiative, fight.movement, fight.dodge, block["parry"]) == (
        "1d10+5",
        "11 yd",
        "50",
        "none",
    )
    assert astuple(fight.weapons[0])[:3] == ("Bite", "70", "2d6+8")
    assert ("Old", "Knows (every) bait.") in block["traits"]
    for words in ("Slimy", "the skill Lurking", "Intelligence", "not simulated: Old"):
        assert words in said(imported)


def test_a_users_pack_is_added_to_and_never_changed(bring, pike, pack):
    own = {"pack.yaml": "name: Mine\n", "zweihander/foes.yaml": "Wolf: {plural: Wolfs}\n"}
    folder = pack(own, "table")
    assert bring(pike, pike | {"name": "Wolf"}).foes == ("Mill Pike", "Wolf (2)")
    before = {path: path.read_bytes() for path in folder.rglob("*.yaml")}
    pike["system"]["skillRanks"]["Stealth"] = 1
    assert bring(pike).foes == ("Mill Pike (2)",)
    assert all(path.read_bytes() == data for path, data in before.items())
    assert all((folder / path).read_text() == text for path, text in own.items())


def test_a_creature_with_one_of_our_names_keeps_nothing_of_our_numbers(bring, pike):
    imported = bring(pike | {"name": "Wolf"})
    wolf = with_pack(imported).foes["Wolf"]
    assert {name: n for name, n in wolf.skills.items() if n} == {
        "Simple Melee": 2,
        "Coordination": 1,
    }
    assert "takes the place of zhprint's own Wolf" in said(imported)


def test_a_folder_of_other_data_does_not_become_a_pack(bring, pike, pack):
    folder = pack({"roster.csv": "name\nAnn\n"}, "table")
    with pytest.raises(UserError, match="new or empty folder"):
        bring(pike)
    assert [path.name for path in folder.iterdir()] == ["roster.csv"]


def test_imported_text_stays_text(bring, greta):
    greta["name"] = "<b>Greta</b> {{ 7*7 }}"
    rule = "<script>alert(1)</script>&lt;i&gt;Wet&lt;/i&gt; {Guile}"
    item(greta, "Mud Legs")["system"]["rules"]["effect"]["@en"] = rule
    page = bring(greta, formats=("html",)).published.paths[0].read_text(encoding="utf-8")
    assert "&lt;b&gt;Greta&lt;/b&gt; {{ 7*7 }}" in page and "&lt;i&gt;Wet&lt;/i&gt; (Guile)" in page
    assert "alert(1)" not in page and "<b>Greta" not in page


def test_links_and_rolls_become_their_labels():
    markup = "<p>See @UUID[Item.x]{the fork}.</p><ul><li>[[/r 1d6]] eels</li><li>mud</li></ul>"
    assert plain_text(markup) == "See the fork. 1d6 eels mud"
    assert plain_text("1 < 2 <![ sic") == "1 < 2 <![ sic"


@pytest.mark.parametrize(
    ("catalog", "theirs", "ours"),
    [
        ("skills", "Scrutinise", "Scrutinize"),
        ("skills", "Skullduggery", "Skulduggery"),
        ("weapons", "Saber", "Sabre"),
        ("weapons", "dueling pistol", "Duelling Pistol"),
        ("armor", "Mail Armour", "Mail"),
    ],
)
def test_either_spelling_is_found(content, catalog, theirs, ours):
    assert find(getattr(content, catalog), theirs).name == ours


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Bo", "type": "character", "_stats": {"systemId": "dnd5e"}}', 'system "dnd5e"'),
        ('{"name": "Bo", "type": "npc", "system": {"abilities": {}}}', "another game system"),
        ('{"name": "Bo", "type": "character", "sys', "not valid JSON"),
        ('{"kind": "party", "format": 2}', "zhprint save already"),
        ('{"name": "Cart", "type": "vehicle"}', "it is: vehicle"),
        ("[1, 2]", "Export Data"),
        (" " * 5_000_001, "limit is 5 MB"),
    ],
    ids=lambda text: text[-20:].strip(),
)
def test_a_bad_file_is_refused_and_nothing_is_written(zhprint, tmp_path, greta, text, cause):
    (tmp_path / "good.json").write_text(json.dumps(greta))
    (tmp_path / "bad.json").write_text(text)
    run = zhprint("import", *(["good.json"] if "vehicle" not in text else []), "bad.json")
    assert run.code == 2 and "bad.json" in run.err and cause in run.err
    assert not (tmp_path / "imported").exists()


def test_a_score_that_is_no_number_is_refused(bring, greta):
    greta["system"]["stats"]["primaryAttributes"]["brawn"]["value"] = "lots"
    with pytest.raises(UserError, match=r'Greta Eelspear.*Brawn is "lots"'):
        bring(greta)
