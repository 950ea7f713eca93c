"""The experts' traits and drawbacks in casting. Incantation is 50, so 60 for a Petty spell."""

import pytest
from table import Table, Told, actor, strike

from zhprint.api import Outcome, Sensible, UserError, cast, catch_breath
from zhprint.zweihander.engine.casters import mishap_kind

SPELL = "Rainshade"


def caster(*careers, chooser=None, spells=(SPELL, "Hush", "Magick Missile"), **facts):
    return actor(
        chooser,
        careers=careers,
        profession=careers[-1],
        skills=["Incantation"],
        spells=spells,
        **facts,
    )


def casting(pc, *faces, spell=SPELL, channel=0, **scene):
    table = Table(*faces, **scene)
    table.result = cast(table, pc, spell, channel=channel)
    assert table.spent
    return table


def test_masters_cast_critically():
    archmage = caster("Astrologer", "Archmage", picks={"Mastery of the High Arts": [SPELL]})
    assert casting(archmage, 12).result.outcome == Outcome.CRITICAL_SUCCESS
    assert casting(archmage, 12, 1, spell="Magick Missile").result.outcome == Outcome.SUCCESS
    magister = caster("Astrologer", "Black Magister")
    assert casting(magister, 12, 1, channel=1).result.outcome == Outcome.CRITICAL_SUCCESS
    assert casting(magister, 12).result.outcome == Outcome.SUCCESS


def test_corruption_closes_doors():
    archmage, green = caster("Astrologer", "Archmage"), caster("Astrologer", "Elementalist")
    archmage.corruption = green.corruption = 5
    assert casting(green, 12).result.succeeded
    assert casting(archmage, 12, 1, channel=1).result.succeeded
    green.corruption = archmage.corruption
    with pytest.raises(UserError, match="cannot Channel Power"):
        casting(archmage, channel=1)
    with pytest.raises(UserError, match="forbids it"):
        strike(archmage, actor(), action="Channel Power")
    with pytest.raises(UserError, match="forbids it"):
        casting(green)


def test_an_illusionist_must_travel_light():
    assert casting(caster("Astrologer", "Illusionist"), 12).result.succeeded
    with pytest.raises(UserError, match="forbids it"):
        casting(caster("Astrologer", "Illusionist", weapons=[{"name": "Cudgel", "quantity": 9}]))


@pytest.mark.parametrize(("season", "dice"), [("winter", 2), ("Spring", 1), ("Summer", 3), ("", 3)])
def test_an_elementalists_seasons(season, dice):
    pc = caster("Astrologer", "Elementalist", picks={"Seasons to Pass": ["Winter", "Spring"]})
    table = casting(pc, 12, *[1] * dice, channel=3, season=season)
    assert len(table.told("chaos_dice")[0].faces) == dice


def test_a_season_must_be_one():
    with pytest.raises(UserError, match="Autumn"):
        Table(season="Autum")


def test_a_hierophant_by_day_and_by_night():
    pc = caster("Astrologer", "Hierophant")
    assert not casting(pc, 12, channel=2).told("chaos_dice")
    assert casting(pc, 12, 6, 1, night=True).told("manifestation") and pc.corruption == 3


def test_one_who_must_channel_pays_for_it():
    pc, foe = caster("Astrologer", "Hierophant", chooser=Sensible()), actor()
    foe.npc, foe.position = True, 5
    for night, ap, casts in ((False, 1, True), (True, 1, False), (True, 2, True)):
        table = Table(night=night)
        table.actors, pc.ap = [pc, foe], ap
        assert (pc.chooser.move(table, pc).action == "Cast Magick") == casts


def test_a_truthsayer_is_spared_while_order_leads():
    assert not casting(caster("Preacher", "Truthsayer", order_ranks=1), 12, channel=1).told(
        "chaos_dice"
    )
    assert casting(caster("Preacher", "Truthsayer"), 12, 6, 1, channel=1).told("manifestation")


def test_the_godsworn_cast_in_plate():
    assert casting(caster("Preacher", "Godsworn", armor="Mail"), 12).result.chance == 60


def test_a_dark_disciple():
    assert mishap_kind(caster("Preacher", "Augur").profile) == "divine"
    pc = caster("Preacher", "Augur", "Dark Disciple")
    table = strike(pc, actor(), 92, 6, 1, action="Cast Magick", spell=SPELL)
    assert table.facts("action", "ap") == [1] and pc.corruption == 1
    assert table.facts("manifestation", "kind") == ["Chaos Manifestation"]
    casting(pc, 100, 1, 1, spell="Magick Missile")
    assert (pc.chaos_ranks, pc.permanent_chaos_ranks) == (1, 1)


def test_a_necromancers_miscasting_marks_the_flesh():
    pc = caster("Astrologer", "Necromancer")
    casting(pc, 100, 1, 1, spell="Magick Missile")
    catch_breath(pc)
    assert (pc.malignancies, pc.stats.damage_threshold(0)) == (["Tallow Flesh"], 4 - 1)


def test_hedge_magick_does_not_reach_a_traditions_spells(content):
    petty = next(
        spell.name
        for spell in content.spells
        if spell.tradition and spell.principle == "Petty" and not spell.harmful
    )
    for career in ("Hedgewise", "Old Believer"):
        pc = caster(career, chooser=Told(accepts=["cast by peril"]), spells=[SPELL, petty])
        assert casting(pc).result.succeeded
        assert not casting(pc, 92, spell=petty).result.succeeded
