"""An entry's key is its id. A pack may give it another `name`, and nothing else moves."""

import json
import re

import pytest
import yaml
from frozen import SAVES, lost
from making import rolled

from zhprint import api
from zhprint.core.dice import Dice
from zhprint.homebrew.check import GAMES
from zhprint.zweihander.content.library import built_in_content
from zhprint.zweihander.simulation.fights import Setting, companies
from zhprint.zweihander.simulation.foes import FoeGroup

FILES = {
    "professions": "professions",
    "talents": "abilities/talents",
    "spells": "spells",
    "weapons": "weapons",
    "foes": "foes",
}
BOTH = ("--format", "html,json")


def new_names(kind, mark):
    """For every entry, and in the opposite alphabetical order, in case anything sorts by them."""
    names = sorted(getattr(built_in_content(), kind).names, reverse=True)
    return {name: f"{mark} {kind[:3]}{number:03}" for number, name in enumerate(names)}


@pytest.fixture
def renaming(pack):
    """A pack that renames everything of some kinds, and the old name for each new one."""

    def write(*kinds, mark="New"):
        names = {kind: new_names(kind, mark) for kind in kinds}
        files = {
            f"zweihander/{FILES[kind]}.yaml": yaml.safe_dump(
                {old: {"name": new} for old, new in names[kind].items()}
            )
            for kind in kinds
        }
        old_names = {new: old for kind in kinds for old, new in names[kind].items()}
        return pack(files, mark), old_names

    return write


def named_as_before(data, old_names):
    if isinstance(data, dict):
        return {key: named_as_before(value, old_names) for key, value in data.items()}
    if isinstance(data, list):
        return [named_as_before(item, old_names) for item in data]
    return old_names.get(data, data)


@pytest.mark.parametrize("kind", ["professions", "talents", "spells", "weapons"])
def test_a_seed_gives_the_same_characters(renaming, kind):
    folder, old_names = renaming(kind)
    content = api.load_packs(folder)
    for pins in ({"count": 60}, {"count": 6, "kind": "party", "profession": "Preacher"}):
        before = rolled("ids", **pins).model_dump(mode="json")
        after = rolled("ids", content=content, **pins).model_dump(mode="json")
        assert lost(before, named_as_before(after, old_names)) == []
    assert any(name in json.dumps(after) for name in old_names)


def test_fights_go_the_same_way(renaming):
    folder, _ = renaming(*FILES)

    def results(content):
        party = rolled("ids", 3, "party", content=content, archetype="Academic").characters
        setting = Setting(content, companies(content, party), distance=10)
        groups = (FoeGroup(foe=foe, count=2) for foe in ("Deserter", "Wolf", "Mercenary"))
        return [setting.play((group,), Dice("ids"), 15) for group in groups]

    assert results(api.load_packs(folder)) == results(built_in_content())


@pytest.mark.parametrize(
    "name",
    ["party", "encounters", "journal-with-weapons", "oneshot-with-allies", "batch"],
)
def test_an_old_save_opens_under_the_new_names(zhprint, renaming, name):
    folder, old_names = renaming(*FILES)
    before = zhprint("render", SAVES[name], "--format", "json", "--out", "before").save
    run = zhprint("render", SAVES[name], "--pack", folder, *BOTH)
    assert "Warning" not in run.err and re.search(r"New (pro|foe)\d", run.html)
    before = {key: before[key] for key in before.keys() - {"handouts", "files"}}
    assert lost(before, named_as_before(run.save, old_names)) == []


def test_a_save_made_under_one_new_name_opens_under_another_and_under_none(
    zhprint, renaming, few_trials
):
    (first, first_names), (second, second_names) = (renaming(*FILES, mark=m) for m in ("Ay", "Bee"))
    party = zhprint("party", "--size", 2, "--profession", "Preacher", "--pack", first, *BOTH)
    options = ("--party", party.file(".json"), "--foe", "Wolf", "--count", 1, "--seed", "ids")
    made = zhprint("encounters", *options, "--pack", first, *BOTH)
    old = {key: named_as_before(made.save[key], first_names) for key in ("characters", "rows")}
    assert old["characters"][0]["profession"] == "Preacher" and old["rows"] != made.save["rows"]
    for packs, names in ((("--pack", second), second_names), ((), {})):
        run = zhprint("render", made.file(".json"), *packs, *BOTH)
        assert lost(old, named_as_before(run.save, names)) == []
        assert set(re.findall(r"(Ay|Bee) (?:pro|foe|wea)\d", run.html)) == (
            {"Bee"} if packs else set()
        )


def test_a_name_or_a_note_is_not_renamed_with_the_entry_that_it_happens_to_match(zhprint, pack):
    first, second = (
        pack({"zweihander/professions.yaml": f"Scribe: {{name: {name}}}"}, name)
        for name in ("Clerk", "Notary")
    )
    made = zhprint("character", "--profession", "Clerk", "--name", "Clerk", "--pack", first, *BOTH)
    (after,) = zhprint("render", made.file(".json"), "--pack", second, *BOTH).save["characters"]
    assert (after["name"], after["profession"]) == ("Clerk", "Notary")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
def test_our_own_references_lead_somewhere_and_are_not_respelt_by_using_a_pack(game):
    """References are checked only once there is a pack, and must come out as they went in."""
    plain, checked = game.built_in(), game(strict=True)
    assert list(checked.faults(everything=True)) == []
    for name, file in game.files().items():
        before, after = (getattr(content, file._attribute) for content in (plain, checked))
        assert list(after) == list(before) if file.kind else after == before, name
