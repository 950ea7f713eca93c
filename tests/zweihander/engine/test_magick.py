"""The Casting Magick procedure, step by step."""

import pytest
from table import Table, Told, actor, strike

from zhprint.api import Outcome, UserError, cast
from zhprint.zweihander.content.library import built_in_content


def mage(chooser=None, ranks=1, **facts):
    """Incantation 50, so 60 for a Petty spell."""
    known = {"spells": built_in_content().generalist_spells.names, "profession": "Astrologer"}
    return actor(chooser, skills=["Incantation"] * ranks, **known | facts)


def graded(principle, name="Ægis", **more):
    return built_in_content().spells[name].model_copy(update={"principle": principle, **more})


def casting(*faces, spell="Ægis", caster=None, target=None, **options):
    table = Table(*faces)
    if target:
        target.npc = True
    table.result = cast(table, caster or mage(), spell, target, **options)
    assert table.spent
    return table


def test_step_1_only_learnt_spells_and_no_heavy_armour():
    with pytest.raises(UserError, match="has not learnt it"):
        casting(caster=mage(spells=["Hush"]))
    with pytest.raises(UserError, match="Heavy armour"):
        casting(caster=mage(armor="Mail"))
    with pytest.raises(UserError, match="needs 2 ranks"):
        casting(spell=graded("Lesser"))
    assert casting(90, caster=mage(armor="Leather")).result.chance == 50


@pytest.mark.parametrize("condition", ["sees", "hand_free", "speaks", "has_reagent"])
def test_step_2_the_four_conditions(condition):
    with pytest.raises(UserError, match="cannot cast Ægis"):
        casting(**{condition: False})


def test_step_2_as_the_engine_sees_it():
    hushed = mage()
    casting(30, 90, spell="Hush", target=hushed)
    with pytest.raises(UserError, match="cannot speak"):
        casting(caster=hushed)
    caster = mage()
    for _ in range(3):
        casting(90, spell="Rainshade", caster=caster)
    with pytest.raises(UserError, match="no reagent left"):
        casting(spell="Rainshade", caster=caster)


@pytest.mark.parametrize(("principle", "chance"), [("Petty", 80), ("Lesser", 70), ("Greater", 60)])
def test_steps_3_and_4_difficulty(principle, chance):
    for adjustment in (0, -20):
        table = casting(98, spell=graded(principle), caster=mage(ranks=3), adjustment=adjustment)
        assert table.result.chance == chance + adjustment


@pytest.mark.parametrize(("principle", "ap"), [("Petty", 1), ("Lesser", 2), ("Greater", 3)])
def test_step_5_ap_in_a_fight(principle, ap, monkeypatch):
    monkeypatch.setitem(built_in_content().spells._entries, "aegis", graded(principle))
    table = strike(mage(ranks=3), actor(), 98, action="Cast Magick", spell="Ægis")
    assert table.facts("action", "ap") == [ap]


def test_step_6_a_second_concentration_ends_the_first():
    caster = mage()
    casting(30, spell=graded("Petty", concentration=True), caster=caster)
    casting(30, spell="Indomitable Spirit", caster=caster)
    assert caster.stats.damage_threshold(0) == 7
    casting(30, spell=graded("Petty", "Sanctuary", concentration=True), caster=caster)
    assert [mark.name for mark in caster.lasting] == ["Indomitable Spirit", "Sanctuary"]


def test_step_7_channel_power():
    caster = mage()
    assert (
        casting(90, 1, 2, caster=caster, channel=2).result.chance == 80 and caster.corruption == 2
    )
    assert casting(90, 1, 2, 3, channel=3).result.chance == 80
    with pytest.raises(UserError, match="from 0 to 3"):
        casting(channel=4)
    caster = mage()
    assert strike(caster, actor(), action="Channel Power", amount=1).facts("action", "ap") == [1]
    assert strike(caster, actor(), 90, 1, action="Cast Magick", spell="Ægis").facts(
        "test", "chance"
    ) == [70]


def test_step_8_success_failure_and_the_criticals():
    for faces, hurt, caster_hurt, dropped in [
        ([30, 5], 1, 0, False),
        ([90], 0, 0, False),
        ([33, 5], 1, 0, True),
        ([99, 5], 0, 1, False),
    ]:
        caster, foe = mage(), actor(weapons=["Shiv"])
        casting(*faces, spell="Magick Missile", caster=caster, target=foe)
        assert (foe.damage, caster.damage, bool(foe.dropped)) == (hurt, caster_hurt, dropped)


def test_a_spell_can_be_resisted_unless_it_is_critical():
    for faces, out in (([30, 30], ""), ([30, 90], "lies Helpless"), ([33], "lies Helpless")):
        foe = actor()
        casting(*faces, spell="Shut-eye", target=foe)
        assert foe.out == out


def test_spells_that_change_a_fight():
    caster = mage(weapons=["Shiv"])
    casting(30, spell="Invoke Fury", caster=caster)
    assert strike(caster, actor(brawn=99), 30, 1, 1).told("fury")[0].faces == (1, 1)
    assert strike(caster, actor(brawn=99), 30, 1).told("fury")[0].faces == (1,)
    casting(30, spell="Sanctuary", caster=caster)
    assert not strike(actor(), caster, 90).told("attack")
    casting(30, spell="Dispel Magick", target=caster)
    assert caster.lasting == ()
    rival = mage(Told(accepts=["counterspell"]))
    table = strike(mage(), rival, 30, 30, action="Cast Magick", spell="Magick Missile", ap=1)
    assert table.facts("spell_fails", "how") == ["is countered"]


def test_any_other_spell_is_reported_as_text(content):
    assert casting(30, spell="Warding").facts("spell", "text") == [content.spells["Warding"].text]


def test_step_9_a_six_brings_a_mishap_whether_or_not_the_spell_worked(content):
    for roll in (30, 90):
        table = casting(roll, 2, 6, 1, channel=2)
        assert table.facts("manifestation", "name") == [
            content.manifestations["arcane"]["Petty"].row(1).name
        ]
    priest = casting(30, 6, 1, caster=mage(profession="Preacher"), channel=1)
    assert priest.facts("manifestation", "kind") == ["Divine Punishment"]
    assert casting(30, 1, 1, caster=mage(profession="Hedgewise"), channel=1).told("manifestation")
    assert not casting(30, 6, 1, caster=mage(profession="Diabolist"), channel=2).told(
        "manifestation"
    )
    table = Table(30, 2, 1, fortune=1)
    cast(table, mage(Told(fortune=["raise a Chaos Die"])), "Ægis", channel=1)
    assert table.told("manifestation")


@pytest.mark.parametrize(("principle", "steps"), [("Petty", 1), ("Lesser", 2), ("Greater", 3)])
def test_step_10_unfetter(principle, steps):
    caster = mage(Told(accepts=["unfetter"]), ranks=3)
    assert casting(30, spell=graded(principle), caster=caster).told("unfetter")
    assert caster.peril == steps
    assert not casting(30, spell="Gust of Wind", caster=caster).told("unfetter")


def test_casting_without_a_roll():
    hedgewise = mage(Told(accepts=["cast by peril"]), profession="Hedgewise")
    assert casting(caster=hedgewise).result.succeeded and hedgewise.peril == 1
    believer = mage(ranks=0, profession="Old Believer")
    assert casting(caster=believer).result.outcome == Outcome.CRITICAL_SUCCESS


def test_every_mishap_and_injury_can_be_carried_out(content):
    from zhprint.api import Dice, Scene, narrate
    from zhprint.zweihander.engine.harm import befall

    events = []
    rows = [
        (r.name, r.consequences)
        for g in content.manifestations.values()
        for t in g.values()
        for r in t.each()
    ]
    rows += [(r.name, r.consequences) for table in content.injuries.values() for r in table.each()]
    for name, consequences in rows:
        victim, before = mage(weapons=["Shiv"]), len(events)
        victim.peril = 1
        befall(Scene(Dice(name), events.append), consequences, name, victim, victim)
        changes_something = victim.lasting or len(events) > before
        assert changes_something or not consequences, name
    assert all(narrate(event) for event in events)
