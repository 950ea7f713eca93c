"""The experts' traits and drawbacks in tests and fights. `table.py` gives the usual numbers."""

import pytest
from making import profile
from table import Table, Told, actor, strike

from zhprint import api
from zhprint.api import Move, Outcome, Sensible, UserError, fight, skill_test, suffer_damage
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.speeches import hearers
from zhprint.zweihander.engine.moves import perform

MACE = {"weapons": ["Flanged Mace"]}
PISTOL = {
    "weapons": ["Flintlock Pistol"],
    "trappings": [{"name": "Gunpowder & Shot", "quantity": 6}],
}


def path(*careers):
    return {"careers": careers, "profession": careers[-1]}


def expert(*careers, chooser=None, **facts):
    return actor(chooser, **path("Scribe", *careers), **facts)


def outcome(pc, skill, *faces, fortune=0, **options):
    table = Table(*faces, fortune=fortune)
    result = skill_test(table, pc, skill, **options)
    assert table.spent
    return result.outcome


@pytest.mark.parametrize(
    ("career", "skill", "faces", "expected", "corruption"),
    [
        ("Barrister", "Intimidate", [62], Outcome.CRITICAL_SUCCESS, 0),
        ("Barrister", "Charm", [62], Outcome.FAILURE, 1),
        ("Barrister", "Stealth", [62], Outcome.FAILURE, 0),
        ("Dungeoneer", "Stealth", [20], Outcome.CRITICAL_SUCCESS, 0),
        ("Dungeoneer", "Stealth", [21], Outcome.SUCCESS, 0),
        ("Explorer", "Awareness", [62, 12], Outcome.SUCCESS, 0),
        ("Military Officer", "Martial Melee", [62, 12], Outcome.SUCCESS, 0),
        ("Shaman", "Handle Animal", [62, 12], Outcome.SUCCESS, 0),
        ("Merchant Lord", "Stealth", [88], Outcome.CRITICAL_SUCCESS, 3),
        ("Merchant Lord", "Stealth", [87], Outcome.FAILURE, 0),
        ("Plague Doktor", "Charm", [62], Outcome.CRITICAL_FAILURE, 0),
        ("Veteran", "Resolve", [62], Outcome.CRITICAL_FAILURE, 0),
        ("Veteran", "Charm", [62], Outcome.FAILURE, 0),
        ("Badlander", "Charm", [11], Outcome.SUCCESS, 0),
        ("Funerary Mage", "Charm", [1], Outcome.SUCCESS, 0),
        ("Badlander", "Stealth", [11], Outcome.CRITICAL_SUCCESS, 0),
        ("Scholar", "Alchemy", [19], Outcome.SUCCESS, 0),
        ("Scholar", "Ride", [19], Outcome.FAILURE, 0),
    ],
)
def test_what_a_roll_means(career, skill, faces, expected, corruption):
    pc = expert(career)
    assert (outcome(pc, skill, *faces), pc.corruption) == (expected, corruption)


def test_three_careers_stack():
    pc = actor(**path("Hedge Knight", "Chattel Slaver", "Barrister"))
    outcome(pc, "Charm", 62)
    assert pc.corruption == 1 + 1 + 1


def test_nothing_helps_a_badlanders_fellowship():
    facts = {"trait": "Stentorian Voice", "brawn": 55, "skills": ["Guile"]}
    spendthrift = Told(fortune=["re-roll a test"])
    pc = actor(spendthrift, **path("Charlatan", "Badlander"), drawback="Debt-Ridden", **facts)
    assert actor(profession="Charlatan", **facts).chance("Guile").base == 65
    assert (pc.chance("Guile").base, pc.chance("Guile").flip) == (50, 0)
    assert pc.chance("Bargain").hindered
    assert outcome(pc, "Guile", 71, fortune=1) == Outcome.FAILURE
    assert outcome(pc, "Stealth", 71, 12, fortune=1) == Outcome.SUCCESS


def test_a_shaman_fails_with_other_classes():
    pc = expert("Shaman")
    assert outcome(pc, "Charm", when=("other_class",)) == Outcome.FAILURE
    assert outcome(pc, "Charm", 12) == Outcome.SUCCESS
    lord = api.meet(Table(1, 1), "Lord", social_class="Aristocrat")
    assert not api.simple_intrigue(Table(), pc, lord, "Charm").succeeded


def test_numbers_on_the_sheet():
    barrister = profile(**path("Scribe", "Barrister"), fellowship=52)
    assert skill_chance(barrister, "Intimidate").base == 52
    assert expert("Hermetic", chaos_ranks=1).chance("Charm").hindered
    assert not expert("Hermetic", chaos_ranks=1, order_ranks=1).chance("Charm").hindered
    garrote = expert("Chattel Slaver", weapons=["Garrote"]).stats.melee
    assert {held.weapon.name: held.damage for held in garrote} == {"Garrote": 5, "Bare-Handed": 5}


def test_fortune():
    def pool_after(pc, *faces, **options):
        table = Table(*faces, fortune=1)
        skill_test(table, pc, "Stealth", **options)
        assert table.spent
        return table.fortune

    willing = Told(fortune=["re-roll a test"])
    assert pool_after(expert("Grey Guilder", chooser=willing), 62, 6, 12) == 1
    assert pool_after(expert("Grey Guilder", chooser=willing), 62, 5, 12) == 0
    boss = expert("Crime Boss", chooser=willing)
    assert pool_after(boss, 62, when=("recognisable",)) == 1
    assert pool_after(boss, 62, 12) == 0


@pytest.mark.parametrize(("roll", "fate"), [(12, 1), (62, 0)])
def test_a_crime_boss_may_keep_a_fate_point(roll, fate):
    boss = expert("Crime Boss", chooser=Told(fate=["death"]))
    suffer_damage(Table(roll), boss, 50)
    assert (boss.out, boss.fate) == ("is left for dead", fate)


def test_speeches(content):
    litany, words = content.actions["Litany of Hatred"], content.actions["Inspiring Words"]
    assert hearers(profile(), litany) == 3
    assert hearers(profile(profession="Reeve"), litany) == 3 * 4
    assert hearers(profile(profession="Reeve"), words) == 3
    assert hearers(profile(**path("Scribe", "Demagogue")), words) is None
    table, speaker = Table(12), expert("Demagogue")
    table.actors, speaker.ap = [speaker, *(actor() for _ in range(9))], 1
    perform(table, speaker, Move("Inspiring Words"))
    assert all("inspired" in one.conditions for one in table.actors)
    told = strike(expert("Barrister"), actor(), 12, 5, action="Litany of Hatred")
    assert told.facts("peril", "amount") == [5 + 3]
    assert not strike(actor(), expert("Veteran"), 12, action="Litany of Hatred").told("condition")
    assert api.face_madness(Table(), expert("Veteran"), "Fear")


def test_killing():
    def after_a_kill(killer, **victim):
        killer.set_damage(2)
        suffer_damage(Table(), actor(**victim), 50, killer)
        return killer.damage, killer.corruption

    assert after_a_kill(expert("Bloodmonger")) == (1, 3)
    assert after_a_kill(expert("War Dervish")) == (2, 3)
    assert after_a_kill(expert("War Dervish"), ancestry="Elf") == (2, 0)
    assert after_a_kill(expert("Bloodmonger", "War Dervish")) == (1, 6)


def test_an_executioners_injuries_are_grievous_unless_the_weapon_is_weak():
    # 5 + 1 against a threshold of 4 is a step, to Moderately Wounded.
    for weapon, severity in (("Mortuary Sword", "Grievous"), ("Dirk", "Moderate")):
        pc, victim = expert("Executioner", weapons=[weapon], agility=50), actor()
        victim.set_damage(1)
        chaos_dice = [6, 1] if "Vicious" in pc.stats.grips[0].qualities else [6]
        assert strike(pc, victim, 12, 1, *chaos_dice, 1).facts("injury", "severity") == [severity]


def test_fire_and_temper():
    pyromancer = expert("Pyromancer")
    strike(actor(weapons=["Bottle Bomb"]), pyromancer, 12, 62, action="Ranged Attack", yards=3)
    assert "burning" not in pyromancer.conditions
    pyromancer = expert("Pyromancer")
    suffer_damage(Table(), pyromancer, 4)
    suffer_damage(table := Table(62, 9), pyromancer, 5)
    assert (pyromancer.peril, pyromancer.corruption, table.spent) == (1, 3, True)


def test_a_revered_mother_is_spared_until_she_strikes():
    mother, thug = expert("Revered Mother"), actor(**MACE)
    whole = strike(thug, actor(), 12, 1).facts("damage", "amount")[0]
    assert strike(thug, mother, 12, 1).facts("damage", "amount") == [whole - 3]
    strike(mother, thug, 62)
    assert strike(thug, mother, 12, 1).facts("damage", "amount") == [whole]


def test_free_parries():
    duelist = expert("Duelist", weapons=["Rapier"])
    assert not strike(actor(**MACE), duelist, 12, 6).told("fury")
    assert strike(actor(**MACE), duelist, 12, 5, 12, ap=1).told("defence")
    assert strike(actor(**MACE), expert("Duelist", **MACE), 12, 1).told("fury")
    archer = {"weapons": ["Hunting Bow"], "trappings": ["Arrow"]}
    abbot = expert("Iron Abbot", shield="Wooden Shield", **MACE)
    assert not strike(actor(**archer), abbot, 12, 6, action="Ranged Attack", yards=3).told("fury")
    assert strike(actor(**MACE), abbot, 12, 1).told("fury")


@pytest.mark.parametrize(("roll", "hurt"), [(12, (0, 1)), (62, (1, 0))])
def test_a_pledged_guard_takes_the_blow(roll, hurt):
    thug, ward = actor(**MACE), actor()
    guard = expert("Pledged Guard", chooser=Told(accepts=["take the blow"]))
    table = Table(12, roll, 1)
    table.actors, thug.npc, thug.position, thug.ap = [thug, ward, guard], True, 1, 1
    perform(table, thug, Move("Melee Attack", ward))
    assert (ward.damage, guard.damage) == hurt and ward.position == -guard.damage


def test_a_pledged_guard_takes_a_stunt():
    thug, ward = actor(), actor()
    guard = expert("Pledged Guard", chooser=Told(accepts=["take the blow"]))
    table = Table(12, 62, 12)
    table.actors, thug.npc, thug.position, thug.ap = [thug, ward, guard], True, 1, 1
    perform(table, thug, Move("Takedown", ward))
    assert (ward.conditions, guard.conditions) == (set(), {"prone"})


def test_a_dervish_climbs_the_ladder():
    """From 12 to 13, where the better Perception Bonus wins the tie."""
    slow, quick = expert("War Dervish", perception=50, **MACE), actor(armor="Full Plate", brawn=60)
    slow.name, quick.name = "Dervish", "Other"
    slow.chooser = Told([Move("Melee Attack", quick)], [Move("Take Cover")])
    quick.chooser = Told([Move("Take Cover")], [Move("Take Cover")], accepts=())
    fight(table := Table(3, 5, 12, 1), [slow], [quick], rounds=2)
    assert [e.actor for e in table.told("action")] == ["Other", "Dervish", "Dervish", "Other"]


def test_a_pistolier_loads_for_nothing_and_never_misfires():
    pc, foe = expert("Pistolier", chooser=Sensible(), **PISTOL), actor()
    assert not strike(pc, foe, 100, action="Ranged Attack").told("misfire")
    table = Table()
    table.actors, pc.attacks, pc.ap = [pc, foe], 0, 1
    perform(table, pc, pc.chooser.move(table, pc))
    assert (table.facts("action", "action"), pc.ap, pc.fired) == (["Load"], 1, {})


def test_a_grail_knight_neither_shoots_nor_ambushes():
    knight = expert("Grail Knight", chooser=Sensible(), **PISTOL)
    with pytest.raises(UserError, match="no ranged weapon"):
        strike(knight, actor(), action="Ranged Attack")
    fight(table := Table(1, 1), [knight], [actor()], distance=5, surprise="party", rounds=0)
    assert table.facts("action", "action") == ["Charge"]
    foe = actor()
    rash = expert("Grail Knight", chooser=Told([Move("Melee Attack", foe)]))
    with pytest.raises(UserError, match="forbids it"):
        fight(Table(), [rash], [foe], surprise="party")
