import re
from collections import Counter
from functools import cache
from itertools import pairwise

import icepool
import pytest
from making import rolled
from paper import html_text, lost_words, page_texts, printed, type_faults

from zhprint import api
from zhprint.core.rows import die_for
from zhprint.core.tags import TAGS
from zhprint.core.text import fill
from zhprint.render.document import Style
from zhprint.render.zweihander import tables
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.content.play import TERRAINS
from zhprint.zweihander.engine.chase import Leg
from zhprint.zweihander.simulation.fights import Setting, companies
from zhprint.zweihander.simulation.foes import FoeGroup, foe_stats, muster
from zhprint.zweihander.tables.chases import chase_table
from zhprint.zweihander.tables.encounters import encounter_table
from zhprint.zweihander.tables.intrigues import intrigue_table

BANDS = {"easy": (0, 0.1), "fair": (0.1, 0.3), "hard": (0.3, 0.6), "deadly": (0.6, 0.9)}
JSON = ("--format", "json")


def party(size):
    return rolled("tables", size, "party").characters


def test_there_is_enough_of_everything_and_it_all_resolves(content):
    assert (
        len(content.foes) >= 48 and len(content.encounters) >= 70 and len(content.intrigues) >= 40
    )
    assert {foe.kind for foe in content.foes} == {"person", "beast", "undead", "mutant", "horror"}
    for terrain in TERRAINS:
        assert sum(terrain in one.terrains and not one.tags for one in content.encounters) >= 12
    assert {one.foe for one in content.encounters} == set(content.foes.names)
    for one in content.encounters:
        assert (
            content.skills[one.way_out.skill]
            and one.way_out.difficulty in content.rules.difficulties
        )
        assert not one.extras or (
            content.foes[one.extras.foe] and "#" in fill(one.extras.sees, extras="#")
        )
    assert all(trait.effects for trait in content.foe_traits)
    for one in content.intrigues:
        assert {*one.favorable, *one.unfavorable} <= set(content.temperaments)
    assert len(intrigue_table(content, "all", count=len(content.intrigues)).rows) == len(
        content.intrigues
    )


def test_every_foe_has_a_stat_block_and_can_hurt_someone(content):
    setting = Setting(content, companies(content, party(1)), distance=8)
    for foe in content.foes:
        assert not re.search(
            r"[†]", stat_block(content, FoeGroup(foe=foe.name))["fight"].weapons[0].hit
        ), foe.name
        assert setting.play(
            (FoeGroup(foe=foe.name, count=8, grade="Hardened"),), api.Dice("foes"), 8
        ).downs, foe.name


@pytest.mark.parametrize("rows", [1, 2, 3, 5, 7, 11, 12, 14, 48, 100])
def test_a_table_covers_its_die_exactly(rows):
    die, rolls = die_for(rows)
    assert die in (4, 6, 8, 10, 12, 20, 100) and len(rolls) == rows
    assert [n for low, high in rolls for n in range(low, high + 1)] == list(range(1, die + 1))


class Plodder(api.Sensible):
    def move(self, scene, actor):
        return None if actor.attacks else api.Move("Melee Attack", scene.foes(actor)[0])


def test_a_duel_matches_an_exact_calculation(content):
    """Two of the dead, who take no Injuries or Peril: strike, Parry, and give up at three steps."""
    names = ("Dead Miner", "Gibbet Walker")
    blocks = [stat_block(content, FoeGroup(foe=name)) for name in names]
    numbers = []
    for name, block in zip(names, blocks, strict=True):
        weapon = block["fight"].weapons[0]
        slow = 10 * (
            ("Slow" in (qualities := content.foes[name].attacks[0].qualities))
            - ("Fast" in qualities)
        )
        hit, bonus, parry = int(weapon.hit), int(weapon.damage.split("+")[1]), int(block["parry"])
        numbers.append(
            (
                hit,
                bonus,
                parry,
                int(block["damage"].split("/")[0]),
                slow,
                int(block["fight"].initiative[5:]),
            )
        )

    def steps(mine, theirs):
        over = icepool.d6.explode(depth=8) + mine[1] - theirs[3]
        lands = icepool.map(
            lambda a, b: a <= mine[0] and b > theirs[2] + mine[4], icepool.d100, icepool.d100
        )
        dealt = lands.if_else(over.map(lambda n: sum(n > step for step in (0, 6, 12, 18))), 0)
        return {n: float(dealt.probability(n)) for n in dealt}

    blows = (steps(*numbers), steps(*numbers[::-1]))

    @cache
    def first_wins(hurt, turn):
        if max(hurt) >= 3:
            return float(hurt[1] >= 3)

        def landed(who):
            after = lambda n: (hurt[0] + n * who, hurt[1] + n * (1 - who))  # noqa: E731
            return sum(p * first_wins(after(n), 1 - who) for n, p in blows[who].items() if n)

        return (landed(turn) + blows[turn][0] * landed(1 - turn)) / (1 - blows[0][0] * blows[1][0])

    ready = [foe_stats(content, name) for name in names]
    tie_to_first = ready[0].profile.bonuses["perception"] >= ready[1].profile.bonuses["perception"]
    starts = float(
        (icepool.d10 + numbers[0][5] + tie_to_first > icepool.d10 + numbers[1][5]).probability(True)
    )
    exact = starts * first_wins((0, 0), 0) + (1 - starts) * first_wins((0, 0), 1)
    trials, wins = 4000, 0
    for trial in range(trials):
        first, second = (api.Actor(one, Plodder(breaks_at=3)) for one in ready)
        wins += (
            api.fight(api.Scene(api.Dice("duel", trial)), [first], [second], rounds=200).winner
            == "party"
        )
    assert 0.1 < exact < 0.9 and abs(wins / trials - exact) < 4 * (0.25 / trials) ** 0.5


@pytest.mark.parametrize("foe", ["Cutpurse", "Wolf", "Shambling Corpse", "Deserter"])
def test_more_foes_are_never_easier(content, foe):
    setting = Setting(content, companies(content, party(3)), distance=10)
    tallies = [setting.play((FoeGroup(foe=foe, count=n),), api.Dice(foe), 150) for n in range(1, 8)]
    for fewer, more in pairwise(tallies):
        assert more.down > fewer.down - 0.1 and more.wins < fewer.wins + 15
    assert tallies[-1].down > tallies[0].down + 0.1


@pytest.mark.parametrize(
    "size", [1, *(pytest.param(n, marks=pytest.mark.thorough) for n in (3, 6))]
)
def test_the_bands_hold_in_an_independent_replay(content, size):
    members = party(size)
    table, shortfall = encounter_table(content, f"bands {size}", members, count=4)
    assert [row.danger for row in table.rows] == list(BANDS) and not shortfall
    bases = [api.actor(pc).base for pc in members]
    for row in table.rows:
        low, high = BANDS[row.danger]
        assert low - 0.05 <= row.odds.anyone_down <= high + 0.05
        downs = 0
        for trial in range(400):
            actors = [api.Actor(base, api.Sensible()) for base in bases]
            scene = api.Scene(api.Dice("replay", trial), fortune=size + 1)
            api.fight(
                scene,
                actors,
                muster(content, row.foes),
                distance=row.distance,
                surprise=row.surprise,
            )
            downs += any(one.went_down for one in actors)
        assert abs(downs / 400 - row.odds.anyone_down) < 0.11
        assert bool(row.one_fewer) == (size > 1)
        assert (
            sum(b.count for b in row.one_more)
            >= sum(b.count for b in row.foes)
            >= sum(b.count for b in row.one_fewer)
        )


@pytest.mark.parametrize("workers", ["1", pytest.param("12", marks=pytest.mark.thorough)])
def test_filters_the_contract_and_any_number_of_processes(zhprint, monkeypatch, workers):
    path = zhprint("party", "--size", 2, "--seed", "p", *JSON).file(".json")
    saves = []
    for jobs in workers:
        monkeypatch.setenv("ZHPRINT_JOBS", jobs)
        options = (
            "--terrain",
            "Marsh",
            "--danger",
            "HARD",
            "--count",
            2,
            "--seed",
            "x",
            "--out",
            jobs,
        )
        saves.append(zhprint("encounters", "--party", path, *options, *JSON).save)
    assert saves[0] == saves[-1] and saves[0]["die"] == 4
    assert [(r["roll"], r["danger"], r["terrain"]) for r in saves[0]["rows"]] == [
        ([n, n + 1], "hard", "marsh") for n in (1, 3)
    ]
    assert len({row["title"] for row in saves[0]["rows"]}) == 2
    assert all({"win", "anyone_down"} <= set(row["odds"]) for row in saves[0]["rows"])


def test_a_narrow_filter_shrinks_the_default_and_never_prints_an_easier_fight(zhprint, content):
    alone = zhprint("party", "--size", 1, "--seed", "p", *JSON).file(".json")
    rows = zhprint("encounters", "--party", alone, "--foe", "wolves", *JSON).save["rows"]
    assert 1 <= len(rows) <= sum(one.foe == "Wolf" for one in content.encounters) < 12
    refused = zhprint(
        "encounters", "--party", alone, "--foe", "Scree Troll", "--danger", "easy", *JSON
    )
    assert refused.code == 2 and "can be made easy" in refused.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["encounters", "--terrain", "swamp"], "road, town, forest, marsh"),
        (["encounters", "--foe", "Wlof"], "Wolf"),
        (["encounters", "--danger", "mild"], "easy, fair, hard, deadly"),
        (["encounters", "--terrain", "road", "--count", 40], "cannot fill 40 rows"),
        (
            ["encounters", "--terrain", "town", "--foe", "Scree Troll"],
            "No encounter situation fits",
        ),
        (["intrigues", "--count", 99], "cannot fill 99 rows"),
        (["chases", "--count", 0], "--count must be from 1"),
        (["chases", "--party", "empty.json"], "holds no characters"),
        (["intrigues", "--party", "broken.json"], "not valid JSON"),
    ],
)
def test_bad_input(zhprint, tmp_path, arguments, message):
    (tmp_path / "empty.json").write_text(
        '{"kind": "party", "format": 1, "seed": "x", "characters": []}'
    )
    (tmp_path / "broken.json").write_text('{"kind": "par')
    run = zhprint(*arguments)
    assert run.code == 2 and message in run.err and not (tmp_path / "output").exists()


def test_intrigues_follow_the_matrix_and_tie_everyone_together(content):
    members, classes = party(6), Counter()
    for seed in range(40):
        table = intrigue_table(content, str(seed), members, excluded=frozenset(TAGS))
        assert (
            len({row.title for row in table.rows})
            == len({row.npc.name for row in table.rows})
            == 12
        )
        assert min(Counter(row.exchange for row in table.rows).values()) >= 4
        assert not any(content.intrigues[row.title].tags for row in table.rows)
        reached = {0}
        for _ in table.rows:
            reached |= {
                end for tie in table.relations if reached & {*tie.between} for end in tie.between
            }
        assert len(reached) == 12
        for row in table.rows:
            classes[row.npc.social_class] += 1
            assert "{" not in row.model_dump_json(include={"scene", "want", "secret"})[1:]
            for pc in members:
                same = pc.social_class == row.npc.social_class or pc.profession == "Envoy"
                assert pc.drawback == "Deal with the Devil" or row.difficulty[pc.name] == 10 * same
    assert 0.53 < classes["Lowborn"] / classes.total() < 0.67


def test_a_chase_is_run_against_its_printed_dice(content):
    hare, hound = (api.actor(pc) for pc in party(2))
    legs = [Leg(10, False, False), Leg(10, True, True)]
    events, scene_dice = [], api.ScriptedDice(1, 1, 1)
    result = api.chase(
        api.Scene(scene_dice, events.append),
        [api.Runner(hare)],
        [api.Runner(hound, 50, legs=legs)],
        5,
    )
    assert (result.escaped, result.rounds, scene_dice.left) == ([hare], 2, [])
    for row in chase_table(content, "legs", party(2), terrain="town", count=3).rows:
        assert row.terrain == "town" and len(row.legs) == row.foes.count
        assert all(len(legs) == row.escape_condition or legs[-1].spent for legs in row.legs)
        assert (
            row.odds.escape <= min(row.odds.each or [1]) <= 1
            and row.odds.escape <= row.odds.anyone_escapes
        )


@pytest.mark.parametrize("style", [Style("letter"), Style(large_print=True, ink_saver=True)])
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
