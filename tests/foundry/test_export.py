import html
import json
import re
from dataclasses import astuple
from pathlib import Path

import pytest

from zhprint.foundry.outgoing.foes import foe_actor
from zhprint.operations.session import Session, load_packs
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.simulation.foes import FoeGroup


def made(zhprint, *command):
    return zhprint(*command, "--seed", "eel", "--format", "json").file(".json")


def exported(zhprint, save):
    run = zhprint("export", save, "--to", "foundry", "--out", "vtt")
    assert run.code == 0, run.err
    return {
        path.name: json.loads(path.read_text(encoding="utf-8")) for path in Path("vtt").iterdir()
    }


@pytest.mark.parametrize(
    "options",
    [("--size", 6), ("--size", 3, "--tier", "advanced", "--set", "2.profession=Archmage")],
    ids=["new", "veterans"],
)
def test_a_party_exported_and_imported_is_the_same(zhprint, options):
    save = made(zhprint, "party", "--ancestry", "any", *options)
    before = json.loads(save.read_text(encoding="utf-8"))
    assert len(exported(zhprint, save)) == len(before["characters"])
    run = zhprint("import", "vtt", "--format", "json")
    after = {one["id"]: one for one in run.save["characters"]}
    for one in before["characters"]:
        for key in ("advances", "studies"):
            assert sorted(map(str, after[one["id"]].pop(key))) == sorted(map(str, one.pop(key)))
        assert after[one["id"]] == one
    assert sorted(map(str, run.save["ties"])) == sorted(map(str, before["ties"]))
    assert [path.name for path in Path("imported").iterdir()] == ["party-imported.json"]


def test_a_characters_file_holds_all_that_import_data_needs(zhprint):
    (actor,) = exported(zhprint, made(zhprint, "character", "--profession", "Preacher")).values()
    items = {item["_id"]: item for item in actor["items"]}
    assert len(items) == len(actor["items"])
    assert all(re.fullmatch("[A-Za-z0-9]{16}", key) for key in items)
    skills = [item["system"] for item in items.values() if item["type"] == "skill"]
    assert len(skills) == 36 and all(skill["bonusPerRank"] >= 10 for skill in skills)
    (chart,) = (item["system"] for item in items.values() if item["type"] == "profession")
    assert [len(chart[key]) for key in ("skillRanks", "bonusAdvances", "talents")] == [10, 7, 3]
    assert chart["tier"] == "Basic" and len({link["uuid"] for link in chart["talents"]}) == 3
    for link in chart["talents"]:
        assert items[link["linkedId"]]["flags"]["zweihander"]["source"]["name"] == "profession"
    assert actor["system"]["settings"]["isMagickUser"]
    assert not re.search(r"\{[^\"{}]+\}", json.dumps(actor["items"]))


def test_users_text_is_escaped_and_names_make_safe_files(zhprint):
    save = made(zhprint, "character", "--count", 2)
    data = json.loads(save.read_text(encoding="utf-8"))
    for one, name in zip(data["characters"], ("../CON: <Ann>", "con ann"), strict=True):
        one |= {"name": name, "notes": "<i>1 & 2</i>"}
    save.write_text(json.dumps(data))
    files = exported(zhprint, save)
    assert sorted(files) == ["character-con-ann-2.json", "character-con-ann.json"]
    actor = files["character-con-ann.json"]
    assert actor["name"] == "../CON: <Ann>"
    assert actor["system"]["notes"] == {"@en": "<p>&lt;i&gt;1 &amp; 2&lt;/i&gt;</p>"}
    assert exported(zhprint, save) == files


@pytest.mark.parametrize("command", ["encounters", "intrigues", "chases"])
def test_a_table_covers_its_die_and_brings_its_foes(zhprint, few_trials, command):
    save = made(zhprint, command, "--count", 3)
    rows, files = json.loads(save.read_text(encoding="utf-8"))["rows"], exported(zhprint, save)
    table = files.pop(f"table-{command}-eel.json")
    assert table["formula"] == "1d6"
    assert [result["range"] for result in table["results"]] == [[1, 2], [3, 4], [5, 6]]
    assert [result["name"] for result in table["results"]] == [row["title"] for row in rows]
    assert len(files) >= (0 if command == "intrigues" else 2)
    assert {actor["type"] for actor in files.values()} <= {"npc", "creature"}


def numbers(block):
    fight = block["fight"]
    weapons = sorted(astuple(row)[:4] for row in fight.weapons)
    return (
        block["damage"],
        block["peril"],
        block["parry"],
        fight.dodge,
        fight.initiative,
        fight.movement,
        weapons,
    )


@pytest.mark.parametrize("grade", ["", "Hardened"])
def test_every_foe_comes_back_with_the_numbers_of_its_block(bring, content, grade):
    groups = [FoeGroup(foe=foe.name, grade=grade) for foe in content.foes]
    groups = groups[:8] if grade else groups
    imported = bring(
        *(
            foe_actor(content, content.foes[g.foe], g.stats(content).profile, f"A {g.foe}")
            for g in groups
        )
    )
    after = Session(load_packs([imported.pack])).zweihander
    for group in groups:
        back = stat_block(after, FoeGroup(foe=f"A {group.foe}"))
        assert numbers(back) == numbers(stat_block(content, group)), group.foe


def test_npcs_go_with_their_secrets(zhprint):
    save = made(zhprint, "npc", "--count", 2)
    actors = {actor["name"]: actor for actor in exported(zhprint, save).values()}
    for npc in json.loads(save.read_text(encoding="utf-8"))["npcs"]:
        actor = actors[npc["name"]]
        scores = [one["value"] for one in actor["system"]["stats"]["primaryAttributes"].values()]
        assert (actor["type"], scores) == ("npc", npc["foe"]["attributes"])
        assert "<strong>Secret.</strong>" in actor["system"]["notes"]["@en"]


def test_an_event_gives_every_seat(zhprint):
    save = Path(__file__).parents[1] / "released" / "saves" / "batch.json"
    seats = json.loads(save.read_text(encoding="utf-8"))["seats"]
    names = [actor["name"] for actor in exported(zhprint, save).values()]
    assert seats and {seat["character"]["name"] for seat in seats} <= {*names}


def test_a_market_gives_its_rumours_and_its_loot(zhprint):
    save = made(zhprint, "market")
    market = json.loads(save.read_text(encoding="utf-8"))
    tables = {table["name"]: table for table in exported(zhprint, save).values()}
    assert {name: table["formula"] for name, table in tables.items()} == {
        f"{key.title()} of {market['name']}": f"1d{len(market[key])}" for key in ("rumours", "loot")
    }
    first = tables[f"Rumours of {market['name']}"]["results"][0]
    assert market["rumours"][0]["truth"][1:] in html.unescape(first["description"])


def test_a_bestiary_gives_each_foe(zhprint):
    files = exported(zhprint, made(zhprint, "bestiary", "Wolf", "Cutpurse"))
    assert sorted(files) == ["creature-wolf.json", "npc-cutpurse.json"]


def test_what_cannot_be_exported_is_refused(zhprint):
    assert "only Zweihänder's" in zhprint("export", made(zhprint, "horror", "party")).err
    assert "nothing to export" in zhprint("export", made(zhprint, "tracker", "combat")).err
    assert "foundry" in zhprint("export", "any.json", "--to", "roll20").err


def test_a_fight_against_named_people_goes_with_them(zhprint, few_trials):
    npcs, rival = made(zhprint, "npc"), made(zhprint, "character")
    fight = made(zhprint, "fight", npcs, rival)
    (row,) = json.loads(fight.read_text(encoding="utf-8"))["rows"]
    names = {actor["name"] for actor in exported(zhprint, fight).values()}
    assert len(row["foes"]) > 1 and names >= {group["foe"] for group in row["foes"]}
