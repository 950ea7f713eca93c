"""What sensible play casts."""

from dataclasses import replace

import pytest
from table import Table, actor

from zhprint.api import Actor, Dice, Scene, Sensible, cast, fight
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.simulation.foes import FoeGroup, muster


def knowing(*spells, ranks=3, **facts):
    facts = {"weapons": ["Shiv"], "willpower": 60, "profession": "Astrologer"} | facts
    own = actor(skills=["Incantation"] * ranks, **facts).profile
    return Actor(Stats(replace(own, spells=spells)), Sensible())


def at(position, npc=True, **facts):
    one = actor(**{"weapons": ["Shiv"]} | facts)
    one.position, one.npc = position, npc
    return one


def chosen(caster, *others, ap=3):
    table = Table()
    table.actors, caster.ap = [caster, *others], ap
    return caster.chooser.move(table, caster)


def test_a_weapon_is_used_when_it_is_better():
    assert chosen(knowing("Magick Missile"), at(1), ap=1).spell == "Magick Missile"
    brute = knowing("Magick Missile", ranks=0, combat=90, willpower=20)
    assert chosen(brute, at(1), ap=1).action == "Melee Attack"


@pytest.mark.parametrize(
    ("ap", "ranks", "spell"),
    [
        (3, 3, "Meteors of Doom"),
        (2, 3, "Feast for Crows"),
        (1, 3, "Bolt of Flame"),
        (3, 2, "Feast for Crows"),
        (1, 1, "Bolt of Flame"),
    ],
)
def test_the_best_spell_that_ap_and_ranks_allow(ap, ranks, spell):
    caster = knowing("Bolt of Flame", "Feast for Crows", "Meteors of Doom", ranks=ranks)
    caster.channelled = 1
    assert chosen(caster, at(10), at(10), at(10), ap=ap).spell == spell


def test_friends_are_not_burnt_unless_it_is_clearly_worth_it():
    caster = knowing("Cataclysmic Inferno")
    assert chosen(caster, at(10), at(10)).spell
    assert not chosen(caster, at(10), at(10), at(10), at(9, npc=False)).spell
    assert not chosen(caster, at(5), at(5)).spell
    assert chosen(caster, *(at(10) for _ in range(12)), at(9, npc=False)).spell


def test_the_badly_hurt_are_healed():
    caster, friend = knowing("Lay on Hands"), at(0, npc=False)
    friend.damage = 1
    assert not chosen(caster, friend, at(1), ap=1).spell
    friend.damage = 3
    assert chosen(caster, friend, at(1), ap=1).target is friend


def test_a_boon_goes_up_before_contact_and_only_once():
    caster = knowing("Golemskin")
    assert chosen(caster, at(20), ap=2).spell == "Golemskin"
    cast(Table(30), caster, "Golemskin")
    assert chosen(caster, at(20)).action == "Hustle"


def test_no_spell_is_wasted_on_a_foe_that_it_cannot_touch(content):
    [corpse] = muster(content, (FoeGroup(foe="Shambling Corpse"),))
    corpse.npc, corpse.position = True, 5
    assert not chosen(knowing("Umbral Knives"), corpse).spell
    assert chosen(knowing("Turn Undead"), at(5), corpse, ap=2).target is corpse


def test_power_is_channelled_only_for_a_great_gain():
    assert chosen(knowing("Bolt of Flame", ranks=1, willpower=40), at(10)).spell
    crowd = [at(10) for _ in range(5)]
    assert chosen(knowing("Feast for Crows", willpower=40), *crowd).action == "Channel Power"


def test_casters_of_every_tradition_make_no_illegal_move(content):
    foes = ("Mercenary", "Wolf", "Barrow Warden", "Goat-Headed Outcast", "Hedge Warlock")
    friend = actor(weapons=["Shiv"]).stats
    for tradition in content.traditions:
        spells = [spell.name for spell in content.spells if spell.tradition == tradition.name]
        events = []
        for n, foe in enumerate(foes):
            party = [knowing(*spells[n % 3 :: 3]), Actor(friend, Sensible())]
            scene = Scene(Dice(f"{tradition.name} {n}"), events.append, fortune=3)
            fight(scene, party, muster(content, (FoeGroup(foe=foe, count=2),)), distance=1 + 4 * n)
        assert any(e.kind == "cast" and e.facts["spell"] in spells for e in events), tradition.name
