"""Packs as they travel with a session."""

from pathlib import Path

SAMPLE = Path(__file__).parents[2] / "samples" / "salt-road"
JSON = ("--format", "json")


def test_a_packs_foe_reaches_the_worker_processes(zhprint, monkeypatch, pack):
    monkeypatch.setenv("ZHPRINT_JOBS", "2")
    second = pack({"zweihander/encounters.yaml": "The Late Post: {foe: pan walker}"})
    options = ("--foe", "Pan Walker", "--pack", SAMPLE, "--pack", second, "--seed", "salt", *JSON)
    hero = zhprint("character", "--seed", "salt", *JSON).file(".json")
    rows = zhprint("encounters", "--party", hero, *options).save["rows"]
    assert {row["title"] for row in rows} == {"The Night Shift", "The Late Post"}


def test_numbers_that_do_not_fit_together_are_blamed_on_the_pack(zhprint, pack):
    folder = pack({"zweihander/ancestries.yaml": "Elf: {frames: {Male: {rows: {1-100: [60]}}}}"})
    run = zhprint("character", "--ancestry", "elf", "--set", "sex=male", "--pack", folder, *JSON)
    assert run.code == 2 and "could not be run with mine" in run.err


def test_a_save_explains_a_pack_that_is_missing_or_changed(zhprint, pack):
    folder = pack(
        {"pack.yaml": "name: Fens", "zweihander/abilities/talents.yaml": "Wader: {text: Wet.}\n"}
    )
    made = zhprint("character", "--pack", folder, *JSON)
    save = made.file(".json")
    assert [one["name"] for one in made.save["packs"]] == ["Fens"]
    assert "packs" not in zhprint("character", *JSON).save
    pack({"zweihander/abilities/talents.yaml": "\ufeffWader: {text: Wet.}\r\n"})
    assert zhprint("render", save, "--pack", folder, *JSON).err == ""
    without = zhprint("render", save, *JSON)
    assert (
        '"Fens", which is not in use' in without.err and without.save["packs"] == made.save["packs"]
    )
    pack({"zweihander/abilities/talents.yaml": "Wader: {text: Wetter.}"})
    assert "has changed since" in zhprint("render", save, "--pack", folder, *JSON).err
    carter = zhprint("character", "--profession", "Salt Carter", "--pack", SAMPLE, *JSON).file(
        ".json"
    )
    lost = zhprint("render", carter, "--quiet")
    assert lost.code == 2 and "Unknown profession" in lost.err and "The Salt Road" in lost.err
