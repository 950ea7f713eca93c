from collections import Counter

import pytest
from making import rolled

from zhprint import api
from zhprint.core.tags import TAGS
from zhprint.core.text import fill
from zhprint.zweihander.content.play import TERRAINS
from zhprint.zweihander.engine.chase import Leg
from zhprint.zweihander.simulation.foes import muster
from zhprint.zweihander.tables.chases import chase_table
from zhprint.zweihander.tables.encounter_table import encounter_table
from zhprint.zweihander.tables.intrigues import intrigue_table

BANDS = {"easy": (0, 0.1), "fair": (0.1, 0.3), "hard": (0.3, 0.6), "deadly": (0.6, 0.9)}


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


@pytest.mark.parametrize(
    "size", [1, *(pytest.param(n, marks=pytest.mark.thorough) for n in (3, 6))]
)
def test_the_bands_hold_in_an_independent_replay(content, size):
    members = party(size)
    table, shortfall = encounter_table(content, f"bands {size}", members, count=4)
    assert {row.danger for row in table.rows} == set(BANDS) and not shortfall
    assert [row.odds.downs for row in table.rows] == sorted(row.odds.downs for row in table.rows)
    bases = [api.actor(pc).own_stats for pc in members]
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
