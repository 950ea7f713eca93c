"""The kinds of thing that the traditions' spells do, on scripted dice.

The caster has WB 3, FB 3 and Incantation 70: 80 for Petty spells, 70 for Lesser, 60 for Greater.
So 30 succeeds, 33 is critical and 99 backfires. Everyone's other skills are 40, and 90 fails.
"""

import re
from dataclasses import replace

import pytest
from table import Table, Told, actor

from zhprint.api import Actor, Dice, Move, Outcome, Scene, UserError, cast, narrate, skill_test
from zhprint.zweihander.content.library import built_in_content
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.fight import take_turn
from zhprint.zweihander.engine.harm import injure, suffer_damage
from zhprint.zweihander.engine.moves import perform
from zhprint.zweihander.engine.recovery import sleep
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.simulation.foes import foe_stats


def mage(*spells, chooser=None, **facts):
    own = actor(skills=["Incantation"] * 3, profession="Astrologer", **facts).profile
    known = spells or tuple(built_in_content().spells.names)
    return Actor(Stats(replace(own, spells=known)), chooser or Told())


def at(position, one=None, *, npc=True, **facts):
    one = one or actor(**facts)
    one.position, one.npc = position, npc
    return one


def monster(name, position=1):
    return at(position, Actor(foe_stats(built_in_content(), name), Told()))


def seated(everyone, faces):
    table = Table(*faces)
    table.actors = list(everyone)
    return table


def casts(spell, everyone, *faces, target=1):
    """The first of them casts at the second. Every scripted die must be used."""
    table = seated(everyone, faces)
    cast(table, everyone[0], spell, everyone[min(target, len(everyone) - 1)])
    assert table.spent
    return table


def turn(one, *faces):
    table = seated([one], faces)
    one.had_turn = False
    take_turn(table, one)
    assert table.spent
    return table


def hits(attacker, target, *faces, action="Melee Attack"):
    table = seated([attacker, target], faces)
    attacker.ap, attacker.attacks = 3, 0
    perform(table, attacker, Move(action, target))
    assert table.spent
    return table


def test_a_burst_catches_friend_and_foe_within_its_yards():
    everyone = [mage(), at(10), at(13), at(14), at(7, npc=False)]
    casts("Feast for Crows", everyone, 30, *[1, 1] * 3)
    assert [one.damage for one in everyone] == [0, 1, 1, 0, 1]


def test_winds_of_change_spares_friends():
    everyone = [mage(talents=["Winds of Change"]), at(10), at(9, npc=False)]
    casts("Feast for Crows", everyone, 30, 1, 1)
    assert [one.damage for one in everyone] == [0, 1, 0]


def test_a_cone_points_at_its_target():
    everyone = [mage(), at(2), at(9), at(10), at(-2), at(1, npc=False), at(0, npc=False)]
    casts("Saltwater Blast", everyone, 30, *[1, 1] * 3)
    assert [one.damage for one in everyone] == [0, 1, 1, 0, 0, 1, 0]
    everyone = [mage(), at(2), at(1, npc=False)]
    casts("Dragon's Breath", everyone, 30, 90, 1, 1, 1)
    assert [one.damage for one in everyone] == [0, 1, 0]


def test_several_foes_each_resist_and_those_who_do_still_take_the_damage():
    everyone = [mage(), at(5), at(6), at(7), at(8)]
    casts("Meteors of Doom", everyone, 30, 90, 30, 90, *[1, 1, 1] * 3)
    assert [one.damage for one in everyone[1:]] == [1, 1, 1, 0]
    assert ["prone" in one.conditions for one in everyone[1:]] == [True, False, True, False]


def test_a_critical_stops_a_resist_only_where_the_spell_says_so():
    foe = at(5)
    casts("Call Lightning", [mage(), foe], 33, 2)
    assert foe.damage == 1
    assert casts("Nightmare Visions", [mage(), at(5)], 33, 30).facts("spell_fails", "how") == [
        "is resisted"
    ]
    assert casts("Sleepwalker", [mage(), at(5)], 30, 90).facts("test", "chance") == [60, 10]


def test_some_spells_hold_only_some_creatures():
    table = casts("Turn Undead", [mage(), monster("Wolf")], 30)
    assert table.facts("spell_fails", "how") == ["finds nothing to work on"]
    table = casts("Turn Undead", [mage(), monster("Shambling Corpse")], 30, 1, 1)
    assert table.facts("damage", "amount") == [5]
    wolf = monster("Wolf")
    casts("King of Beasts", [mage(), wolf], 30)
    assert wolf.out and not wolf.damage


def test_damage_that_ignores_armour_and_an_injury_that_becomes_something_else():
    table = casts("Death's Embrace", [mage(), at(2, armor="Leather")], 30, 90, 1, 1, 1)
    assert table.facts("damage", "threshold") == [4]
    foe = at(5)
    casts("Bolt of Flame", [mage(), foe], 30, 8, 6)
    assert foe.damage == 2 and "burning" in foe.conditions and not foe.injuries


def test_healing_works_once_a_day():
    everyone = [mage(), at(1, npc=False)]
    friend = everyone[1]
    friend.damage, friend.peril = 4, 4
    casts("Lay on Hands", everyone, 33)
    casts("Lay on Hands", everyone, 30)
    assert (friend.damage, friend.peril) == (1, 1)
    sleep(Table(), friend)
    casts("Lay on Hands", everyone, 30)
    assert friend.damage == 0
    injure(Table(90), friend, "Moderate")
    assert friend.stats.pace(0) == 3 and "bleeding" in friend.conditions
    casts("Resolve Injury", everyone, 30)
    casts("Cauterize Wound", everyone, 30)
    assert friend.stats.pace(0) == 6 and not friend.injuries and not friend.conditions


def test_a_conjured_weapon_strikes_with_incantation_and_willpower():
    caster = mage(weapons=["Shiv"])
    casts("Flaming Sword", [caster], 33)
    foe = at(1)
    foe.ap = 3
    table = hits(caster, foe, 65, 2)
    assert table.facts("attack", "weapon") == ["Flaming Sword"] and not table.told("defence")
    assert table.facts("test", "chance") == [70] and table.facts("fury", "total") == [5]


def test_a_loose_weapon_turns_on_its_owner():
    caster = mage()
    casts("Flaming Sword", [caster], 99)
    assert not turn(caster, 3).told("attack")
    turn(caster, 1, 30, 2)
    assert caster.damage == 1


def test_a_beasts_shape_ends_with_an_injury():
    caster = mage(weapons=["Shiv"])
    casts("Primeval Form", [caster], 30)
    assert [held.weapon.name for held in caster.stats.grips] == ["Jaws"]
    with pytest.raises(UserError, match="cannot speak"):
        casts("Inhuman Fury", [caster])
    injure(Table(90), caster, "Moderate")
    assert caster.stats.grips[0].weapon.name == "Shiv"


def test_damage_repeats_each_turn_until_it_is_dispelled():
    everyone = [mage(), at(5, brawn=90)]
    casts("Fury of the Wildlands", everyone, 30, 1, 1, 1)
    assert turn(everyone[1], 2, 2, 2).facts("damage", "amount") == [9]
    casts("Dispel Magick", everyone, 30)
    assert not turn(everyone[1]).events


def test_a_curse_lasts_its_turns_or_until_it_is_resisted():
    foe = at(5)
    casts("Celestine Judgement", [mage(), foe], 30, 1, 1, 1)
    for _ in range(3):
        with pytest.raises(UserError, match="forbids"):
            perform(Table(), foe, Move("Get Up"))
        turn(foe)
    assert not foe.lasting and "prone" in foe.conditions
    foe = at(5)
    foe.ap = 3
    casts("Tooth for a Tooth", [mage(), foe], 30, 90)
    turn(foe, 90)
    assert foe.ap == 0
    turn(foe, 30)
    assert foe.ap == 3 and not foe.lasting


def test_injuries_come_turn_by_turn():
    foe = at(5)
    tables = [casts("Crippling Stare", [mage(), foe], 30, 1), turn(foe, 1), turn(foe, 1), turn(foe)]
    severities = [table.facts("injury", "severity") for table in tables]
    assert severities == [["Moderate"], ["Serious"], ["Grievous"], []]


def test_a_miasma_stops_short_of_death():
    foe = at(20)
    foe.damage = 4
    casts("Grotesque Miasma", [mage(), foe], 30, 90)
    assert foe.damage == 4 and not foe.out


def test_a_ward_turns_back_or_burns_what_crosses_it():
    caster = mage()
    casts("Beyond the Pale", [caster], 30)
    assert not hits(monster("Shambling Corpse"), caster, 98).told("attack")
    corpse = monster("Shambling Corpse")
    assert hits(corpse, caster, 2, 1, 98).facts("damage", "amount") == [4]
    assert not hits(corpse, caster, 98).told("damage")
    assert hits(at(1), caster, 90).told("attack")


def test_spells_that_are_set_off_by_a_blow():
    caster = mage(weapons=["Shiv"])
    casts("Winter's Bone", [caster], 30)
    foe = at(1)
    assert [hits(foe, caster, 90).facts("test", "chance") for _ in range(2)] == [[30], [30]]
    casts("Terrifying Attacks", [caster], 30)
    assert hits(caster, at(1), 30, 3, 1, 1, 2).facts("peril", "amount") == [7]


def test_harm_can_be_passed_on_paid_back_or_ignored():
    caster, friend, foe = mage(), at(1, npc=False), at(1)
    casts("Martyrdom", [caster, friend], 30)
    suffer_damage(Table(), friend, 5, foe)
    assert (caster.damage, friend.damage) == (1, 0)
    caster = mage()
    casts("Eye for an Eye", [caster], 30)
    suffer_damage(Table(), caster, 5, foe)
    assert (caster.damage, foe.damage) == (1, 1) and not caster.lasting
    casts("At the Threshold", [caster], 30)
    suffer_damage(Table(), caster, 40, foe)
    assert caster.damage == 1 and not caster.out


def test_a_blessing_uses_its_casters_bonus_and_may_change_an_attribute():
    friend = at(1, npc=False, willpower=90)
    casts("Fireproof", [mage(), friend], 30)
    assert casts("Bolt of Flame", [mage(), friend], 30, 4).facts("damage", "amount") == [4]
    caster = mage()
    casts("Earthen Strength", [caster], 30)
    assert caster.chance("Athletics").base == 70 and caster.stats.damage_threshold(0) == 7


def test_a_settled_test_is_used_up():
    caster = mage()
    casts("Augury", [caster], 30)
    assert skill_test(Table(), caster, "Charm").outcome == Outcome.CRITICAL_SUCCESS
    casts("Law of Order", [caster], 30)
    assert [skill_test(Table(90), caster, "Charm").succeeded for _ in range(2)] == [True, False]


def test_more_attacks_and_second_tries():
    caster, foe = mage(), at(1)
    casts("Chaos Overturned", [caster], 30)
    table = seated([caster, foe], [90, 90])
    caster.ap = 4
    perform(table, caster, Move("Melee Attack", foe))
    perform(table, caster, Move("Melee Attack", foe))
    with pytest.raises(UserError, match="attack has been made"):
        perform(table, caster, Move("Melee Attack", foe))
    casts("To Crush Your Enemies", [caster], 30)
    assert hits(caster, foe, 90, 30, 1, 1).told("fury")[0].faces == (1, 1)


def test_a_backfire_falls_on_the_caster_the_friends_or_the_foe():
    everyone = [mage(), at(5)]
    casts("Meteors of Doom", everyone, 99, 1, 1, 1)
    assert [one.damage for one in everyone] == [1, 0]
    everyone = [mage(), at(1, npc=False), at(5)]
    casts("Lionheart", everyone, 99)
    assert [one.stats.peril_threshold for one in everyone] == [0, 0, 6]
    corpse = monster("Shambling Corpse")
    corpse.damage = 3
    casts("Final Rest", [mage(), corpse], 99)
    assert corpse.damage == 0


def test_a_spell_has_one_shape(content):
    with pytest.raises((UserError, ValueError), match="only one of"):
        Spell(**dict(content.spells["Hush"]) | {"burst": 3, "cone": 9})


def test_each_tradition_has_three_spells_of_each_principle(content):
    for tradition in content.traditions:
        principles = [s.principle for s in content.spells if s.tradition == tradition.name]
        assert principles == ["Petty"] * 3 + ["Lesser"] * 3 + ["Greater"] * 3
        assert len(tradition.commandments) == (3 if tradition.kind == "divine" else 0)
    for group in content.judgement.spell_groups:
        assert sum(content.spells[name].favoured_by == "divine" for name in group) >= 2


def test_the_engine_uses_the_numbers_that_are_printed(content):
    for spell in content.spells:
        assert re.match("self|touch|sight", spell.distance)
        if yards := spell.burst or spell.cone:
            assert f"{yards} yards◊" in spell.text, spell.name
        assert not spell.resist or spell.resist in spell.text
        printed = {spell.text: spell.on_success, spell.critical_failure: spell.on_backfire}
        for text, workings in printed.items():
            for what in workings:
                for dice in filter(None, (what.damage, what.peril)):
                    expected = f"{dice}+{{WB}}" if what.plus else str(dice)
                    assert expected in text or "instead" in text, spell.name


class Loaded(Dice):
    """Fair dice, but for the first d100."""

    first = 0

    def die(self, faces):
        if faces == 100 and self.first:
            roll, self.first = self.first, 0
            return roll
        return super().die(faces)


def test_every_spell_can_be_cast_at_every_outcome_and_told(content):
    ready, friend = mage(weapons=["Shiv"]).stats, actor(weapons=["Shiv"]).stats
    for spell in content.spells:
        for roll, outcome in zip((99, 98, 12, 11), Outcome, strict=True):
            dice, events = Loaded(f"{spell.name} {roll}"), []
            dice.first = roll
            scene = Scene(dice, events.append, fortune=1)
            caster, ally = Actor(ready, Told()), Actor(friend, Told())
            foes = [monster(name) for name in ("Robber Knight", "Wolf", "Shambling Corpse")]
            scene.actors = [caster, ally, *foes]
            target = foes[0] if spell.harmful else ally
            assert cast(scene, caster, spell, target).outcome == outcome
            for one in scene.actors:
                if not one.out:
                    take_turn(scene, one)
            assert all("{" not in narrate(event) for event in events), spell.name
