"""`advance`, and `render` on characters who have grown."""

import io
import json
import sys
from collections import Counter
from pathlib import Path

import pytest
from markupsafe import escape
from PIL import Image

JSON = ("--format", "json")


@pytest.fixture
def make(zhprint):
    def run(*arguments):
        done = zhprint(*arguments, *JSON)
        assert done.code == 0, done.err
        done.path, done.pc = done.file(".json"), done.save["characters"][0]
        return done

    return run


def earned(pc):
    return pc["derived"]["reward_points_spent"] + pc["reward_points"]


def names(pc):
    return Counter(advance["name"] for advance in pc["advances"])


def test_from_1000_to_12600_points_by_advance_alone(make):
    run = make("character", "--seed", "long", "--profession", "Astrologer")
    for award in (100, 75, 925, 150, 50, 2000, 1950, 250, 3050, 3050):
        old, before = run.path.read_bytes(), run
        run = make("advance", run.path, "--rp", award, "--auto")
        assert earned(run.pc) == earned(before.pc) + award and before.path.read_bytes() == old
    assert (earned(run.pc), run.pc["reward_points"], len(run.pc["careers"])) == (12600, 0, 3)
    assert Counter(a["cost"] for a in run.pc["advances"]) == {100: 21, 200: 21, 300: 21}


def test_points_stay_in_hand_or_buy_what_is_named(make):
    start = make("character", "--own", "--profession", "Astrologer", "--set", "upbringing=Cultured")
    held = make("advance", start.path, "--rp", 200)
    assert held.pc["reward_points"] == 1100 and held.pc["advances"] == start.pc["advances"]
    buys = ("--buy", "incantation", "--buy", "WB, Hush", "--buy", "Charm: widows")
    run = make("advance", held.path, *buys, "--buy", "Folklore: ghosts")
    # Everything costs 100 but the Focus in Fellowship, which the upbringing halves.
    assert run.pc["reward_points"] == 650 and run.pc["spells"] == ["Hush"]
    assert "Buys Incantation and Willpower Bonus." in run.out and "Learns Hush." in run.out
    assert make("advance", run.path, "--refund", "Hush").pc["reward_points"] == 750


def test_entering_a_tradition_with_chosen_spells(make, content):
    start = make("character", "--career", "Astrologer", "--rp", 2100)
    petty, lesser = (
        [s.name for s in content.spells if (s.tradition, s.principle) == ("Pyromancy", grade)][-1]
        for grade in ("Petty", "Lesser")
    )
    choices = ("--choose", petty, "--buy", lesser, "--buy", "Incantation")
    run = make("advance", start.path, "--rp", 400, "--enter", "pyromancer", *choices)
    assert run.pc["careers"] == ["Astrologer", "Pyromancer"] and run.pc["reward_points"] == 0
    assert run.pc["spells"] == [*start.pc["spells"], petty, lesser]


def test_the_rest_of_an_evening(make, content):
    gear = ("--set", "weapons=Dirk", "--set", "trappings=3 Bandages", "--set", "armor=Quilted")
    start = make("character", "--own", *gear, "--set", "coin=1gc", "--set", "order_ranks=9")
    injury = next(row.name for row in content.injuries["Serious"].each() if row.consequences)
    results = ("--order", 1, "--chaos", 2, "--injury", injury, "--coin", "-5ss", "--coin", "3bp")
    run = make("advance", start.path, *results, "--gain", "Mail, Rapier", "--lose", "2 bandages")
    pc = run.pc
    assert (pc["order_ranks"], pc["chaos_ranks"], pc["derived"]["fate_points"]) == (0, 0, 2)
    assert (pc["pennies"], pc["armor"], pc["stowed"]) == (240 - 60 + 3, "Mail", ["Quilted"])
    assert (pc["weapons"], pc["trappings"]) == (["Dirk", "Rapier"], ["Bandage"])
    assert pc["injuries"] == [injury] and "Fate Points 1 to 2" in run.out
    later = make("advance", run.path, "--heal", "all", "--chaos", 10, "--fate", -1).pc
    assert (later["injuries"], len(later["disorders"]), later["chaos_ranks"]) == ([], 1, 0)
    assert later["derived"]["fate_points"] == 1


@pytest.mark.parametrize(
    ("start", "arguments", "reason"),
    [
        (("--career", "Preacher"), ("--buy", "Hush, Warding, Pinprick, Haunting"), "has 0"),
        (("--career", "Peasant"), ("--rp", 900, "--buy", "Alchemy"), "What is left"),
        (("--career", "Peasant"), ("--rp", 900, "--buy", "Hush"), "Arcane or Divine"),
        (("--career", "Peasant"), ("--enter", "Beggar"), "last 11 advances"),
        (("--career", "Peasant", "--rp", 2100), ("--enter", "Beggar"), "200 Reward Points"),
        (("--career", "Peasant", "--rp", 2100), ("--enter", "Assassin"), "2 ranks of Stealth"),
        (("--career", "Preacher"), ("--enter", "Astrologer"), "Arcane and Divine"),
        (("--career", "Peasant, Beggar, Squire"), ("--enter", "Scribe"), "fourth career"),
        (("--own",), ("--coin", "-1bp"), "1 bp short"),
        (("--own",), ("--lose", "Rapier"), "no such thing"),
        (("--own",), ("--fate", -2), "cannot lose 2"),
        (("--own",), ("--rp", -5), "from 0"),
    ],
)
def test_bad_input_is_refused_and_nothing_changes(zhprint, make, start, arguments, reason):
    path = make("character", "--seed", "s", *start).path
    run = zhprint("advance", path, *arguments)
    assert run.code == 2 and reason in run.err and list(path.parent.iterdir()) == [path]


def test_a_party_shares_an_award_but_not_a_wound_and_the_dead_stay_dead(zhprint, make):
    party = make("party", "--size", 2, "--seed", "s")
    assert "--who" in zhprint("advance", party.path, "--slain").err
    bereaved = make("advance", party.path, "--slain", "--who", 2)
    assert "is dead" in zhprint("advance", bereaved.path, "--rp", 100, "--who", 2).err
    run = make("advance", bereaved.path, "--rp", 100, "--force")
    assert [pc["reward_points"] for pc in run.save["characters"]] == [100, 0]
    assert run.path != bereaved.path and run.save["ties"] == party.save["ties"]


def test_asking_shows_what_things_do_and_takes_numbers_names_and_undo(make, monkeypatch):
    start = make("character", "--own", "--profession", "Astrologer", "--set", "willpower=41")
    monkeypatch.setattr(sys, "stdin", io.StringIO("Incantation\nzzz\n1\nundo\nspells\nHush\n\n"))
    run = make("advance", start.path, "--ask")
    assert "41† becomes 51." in run.out and "Unknown advance" in run.out
    assert (run.pc["reward_points"], run.pc["spells"]) == (700, ["Hush"])


@pytest.mark.parametrize(
    "field", ["advances", "spells", "profession", "career", "ancestry", "archetype"]
)
def test_a_re_roll_costs_a_veteran_no_points(make, field):
    start = make("character", "--seed", "s", "--career", "Astrologer, Pyromancer", "--rp", 9400)
    run = make("render", start.path, "--reroll", field)
    assert earned(run.pc) == 9400 and len(run.pc["advances"]) == 52 and "Warning" not in run.err
    changed = "careers" if field == "career" else field
    assert run.pc[changed] != start.pc[changed]


def test_a_new_name_changes_nothing_else_about_a_veteran(make):
    start = make("character", "--seed", "s", "--profession", "Executioner", "--tier", "advanced")
    assert make("render", start.path, "--set", "name=Ann").pc == start.pc | {"name": "Ann"}


def test_setting_an_advance_keeps_the_others_or_names_what_it_cost(make):
    pins = ("--profession", "Squire", "--seed", "s")
    start = make("character", *pins, "--set", "advances=Ride")
    new = next(
        s for s in ("Warfare", "Navigation", "Awareness", "Alchemy") if s not in names(start.pc)
    )
    run = make("render", start.path, "--set", f"advances={new}")
    (dropped,) = names(start.pc) - names(run.pc)
    assert names(run.pc) - names(start.pc) == {new: 1} and f"Gives up {dropped}" in run.err
    whole = make("render", start.path, "--set", "advances=Ride", "--own").pc
    assert (len(whole["advances"]), whole["reward_points"]) == (2, 800)


def test_a_journals_hero_can_be_changed_and_it_says_what_to_measure_again(make):
    book = make("journal", "--seed", "s")
    renamed = make("render", book.path, "--set", "name=Zed Zimmer")
    assert book.pc["name"].split()[0] not in json.dumps(renamed.save, ensure_ascii=False)
    assert "measured" not in renamed.err
    armed = make("render", book.path, "--set", "armor=Full Plate")
    assert armed.pc["armor"] == "Full Plate" and "journal --character NEW_SAVE" in armed.err


def test_a_portrait_is_kept_in_the_save(zhprint, make):
    Image.new("RGB", (900, 600), "red").save("me.png")
    run = make("character", "--portrait", "me.png")
    assert run.pc["portrait"].startswith("data:image/jpeg;base64,")
    Path("me.png").write_text("not a picture")
    assert "not a PNG or JPEG" in zhprint("character", "--portrait", "me.png").err
    assert make("render", run.path, "--set", "portrait=none").pc["portrait"] == ""


def test_an_event_has_a_tier(zhprint):
    Path("e.yaml").write_text("tier: intermediate")
    run = zhprint("batch", "--tables", 1, "--seats", 2, "--event", "e.yaml", *JSON)
    assert [earned(seat["character"]) for seat in run.save["seats"]] == [4100, 4100]


def test_going_on_from_an_old_save_is_pointed_out(make):
    start = make("character", "--seed", "twice")
    first = make("advance", start.path, "--rp", 1)
    assert "1 Reward Point in hand" in first.out and not first.err
    assert not make("advance", first.path, "--rp", 2).err
    assert "advance-twice-2.json is newer" in make("advance", start.path, "--rp", 5).err


def test_a_save_named_without_its_folder_is_pointed_to(make, zhprint):
    path = make("character", "--seed", "lost").path
    assert f"Did you mean {path}?" in zhprint("advance", path.name).err


def test_a_recorded_injury_is_on_the_sheets_line_for_it(make, zhprint, content):
    first, second, *_ = (row.name for row in next(iter(content.injuries.values())).each())
    hurt = ("--injury", first, "--injury", second, "--format", "html")
    page = zhprint("advance", make("character").path, *hurt).html
    assert f"Injuries: <b>{escape(first)} and 1 more</b>" in page
