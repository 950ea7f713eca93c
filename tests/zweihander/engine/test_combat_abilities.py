"""Weapon qualities and abilities, each changing a scripted blow."""

import re
from pathlib import Path

import pytest
from table import Table, Told, actor, strike

import zhprint
from zhprint import api
from zhprint.api import Move, fight
from zhprint.zweihander.content.effects import CIRCUMSTANCES, TARGETS, WHEN
from zhprint.zweihander.engine.moves import perform

WALL = {"brawn": 99, "armor": "Full Plate"}
SHOT = {"action": "Ranged Attack", "yards": 5}
GUN = {"skills": ["Martial Ranged"], "trappings": [{"name": "Gunpowder & Shot", "quantity": 6}]}
BOW = {"weapons": ["Hunting Bow"], "trappings": ["Arrow"]}


def armed(weapon="Shiv", chooser=None, **facts):
    return actor(chooser, weapons=[weapon], **facts)


def wounded(step, **facts):
    foe = actor(**facts)
    foe.set_damage(step)
    return foe


def with_when(pc, *names):
    for name in names:
        pc.when |= WHEN[name]
    return pc


def aimed(pc):
    pc.aim = 10
    return pc


def test_fast_and_slow_change_the_defence():
    for weapon, chance in (("Shiv", 30), ("Woodsman's Axe", 50)):
        assert strike(armed(weapon), actor(), 30, 2, ap=1).facts("test", "chance")[1] == chance


def test_vicious_weak_and_pummeling_change_the_injury():
    assert strike(armed("Stiletto"), wounded(1), 30, 1, 1, 1).told("chaos_dice")[0].faces == (1, 1)
    foe = wounded(3)
    strike(armed("Shiv"), foe, 30, 1, 6, 1, 1, 95, 50)
    assert foe.injuries == [("Serious", "Shell Shock")]
    foe = wounded(3)
    strike(armed("Knuckleduster"), foe, 30, 1, 6, 1, 1, 9)
    assert foe.injuries == [("Moderate", "Black Eye")] and "bleeding" not in foe.conditions


def test_gunpowder():
    table = strike(armed("Musket", **GUN), actor(**WALL), 30, 1, 6, 2, action="Ranged Attack", ap=3)
    assert table.told("fury")[0].faces == (1, 6, 2) and not table.told("defence")


def test_volatile_repeating_and_shrapnel():
    gunner = armed("Flintlock Pistol", **GUN)
    strike(gunner, actor(), 99, 6, 2, 2, **SHOT)
    assert gunner.damage == 1
    gunner = armed("Three-Barrel Pistol", **GUN)
    for _ in range(3):
        strike(gunner, actor(), 98, **SHOT)
    with pytest.raises(api.UserError, match="not loaded"):
        strike(gunner, actor(), **SHOT)
    gunner, foes, table = armed("Blunderbus", **GUN), [actor(), actor()], Table(9, 1, 1, 30, 2, 2)
    gunner.chooser = Told([Move("Ranged Attack", foes[0])])
    fight(table, [gunner], foes, distance=5, rounds=1)
    assert [foe.damage for foe in foes] == [1, 1]


def test_punishing_powerful_entangling_and_protective():
    pc = armed("Zweihänder", skills=["Martial Melee"])
    assert strike(pc, actor(**WALL), 30, 1, 1, punishing=True, yards=2).told("fury") and pc.ap == 1
    foe = actor()
    strike(armed("Cudgel", Told(accepts=["shove"])), foe, 30, 1, 90)
    assert foe.position == 3
    foe = actor()
    strike(armed("Bullwhip"), foe, 30, 29, weapon="Bullwhip")
    assert (foe.conditions, foe.damage) == ({"prone"}, 0)
    table = strike(actor(**BOW), actor(shield="Metal Shield", armor="Mail"), 30, 50, ap=1, **SHOT)
    assert table.facts("defence", "reaction") == ["Parry"]


def test_a_bottle_bomb_burns_until_it_is_put_out():
    foe = actor()
    thrower = armed("Bottle Bomb", Told([Move("Ranged Attack", foe)]))
    foe.chooser = Told(accepts=())
    table = Table(9, 1, 30, 90, 5, 90, 1, 30)
    fight(table, [thrower], [foe], distance=4, rounds=3)
    assert (foe.damage, foe.conditions, table.spent) == (1, set(), True)


@pytest.mark.parametrize(
    ("attacker", "chance"),
    [
        (lambda: with_when(armed(talents=["Run Amok"]), "charging"), 60),
        (lambda: with_when(armed(talents=["Saddle-born"]), "mounted"), 50),
        (lambda: armed(talents=["Saddle-born"]), 40),
        (lambda: aimed(armed()), 50),
    ],
)
def test_abilities_that_help_to_hit(attacker, chance):
    assert strike(attacker(), actor(), 98).facts("test", "chance") == [chance]


@pytest.mark.parametrize(
    ("attacker", "faces", "total"),
    [
        (lambda: armed(trait="Fey Treachery"), [1, 1], 7),
        (lambda: armed(trait="Grudgebearer"), [5, 1], 11),
        (lambda: aimed(armed(talents=["Gatecrasher"])), [1], 9),
        (lambda: wounded(3, weapons=["Shiv"], profession="Berserker"), [1, 1], 7),
        (lambda: with_when(armed(drawback="Phlegmatic Temperament"), "shaken"), [6], 11),
    ],
)
def test_abilities_that_change_damage(attacker, faces, total):
    assert strike(attacker(), actor(**WALL), 30, *faces).facts("fury", "total") == [total]


def test_abilities_of_the_target():
    assert strike(armed(), actor(profession="Adherent"), 98).facts("test", "chance") == [20]
    assert not strike(actor(**BOW), actor(trait="Pintsized"), 29, **SHOT).told("fury")
    assert not strike(
        actor(**BOW), with_when(actor(talents=["Sprint"]), "running"), 30, **SHOT
    ).told("fury")
    assert strike(armed(), wounded(4, talents=["Hard to Kill"]), 30, 2).facts(
        "damage", "steps"
    ) == [0]
    assert not strike(armed(), wounded(1, talents=["Tough as Nails"]), 30, 1, 6).told("injury")
    assert not strike(armed(), wounded(2, profession="Sellsword"), 30, 1, 6, 6).told("injury")
    assert not strike(armed(), armed("Splitting Maul", trait="Dwarven Warfare"), 30, ap=1).told(
        "fury"
    )
    assert not strike(armed(), actor(trait="Craven"), 30, 92, ap=1).told("fury")
    assert not strike(actor(), actor(trait="Children of the Earth"), 30, action="Takedown").told(
        "condition"
    )
    assert (
        strike(actor(), actor(talents=["Strong Jaw"]), 30, 60, action="Takedown").facts(
            "test", "chance"
        )[1]
        == 60
    )
    grim = actor(Told(fortune=["cancel the harm"]), trait="Grim Resolve")
    brute = armed()
    brute.npc = True
    strike(brute, grim, 30, 5, fortune=1)
    assert grim.damage == 0
    blessed = actor(Told(accepts=["chaos for fate"]), trait="Blessing in Disguise")
    api.suffer_damage(Table(), blessed, 99)
    assert (blessed.out, blessed.fate, blessed.chaos_ranks) == ("is left for dead", 1, 1)


def test_abilities_that_defeat_a_defence():
    assert not strike(armed("Blackjack", talents=["Strangler's Union"]), actor(), 30, 1, ap=3).told(
        "defence"
    )
    assert strike(actor(**BOW, trait="Deadly Aim"), actor(), 30, 29, 1, ap=1, **SHOT).told("fury")
    table = strike(actor(**BOW, profession="Bounty Hunter"), actor(), 1, 1, ap=3, **SHOT)
    assert table.told("fury")[0].faces == (1, 1) and not table.told("test")


def test_abilities_that_strike_again():
    def attacks(*arguments, **options):
        return strike(*arguments, **options).facts("attack", "weapon")

    assert attacks(armed(talents=["Cheap Shot"]), actor(), 30, 2, 98, ap=1) == [
        "Shiv",
        "Bare-Handed",
    ]
    assert attacks(armed(), armed("Rapier", profession="Bravo"), 30, 2, 98, ap=1) == [
        "Shiv",
        "Rapier",
    ]
    pirate = actor(weapons=["Rapier", "Flintlock Pistol"], profession="Buccaneer", **GUN)
    assert attacks(pirate, actor(), 98, 98) == ["Rapier", "Flintlock Pistol"]
    twin = actor(weapons=[{"name": "Shiv", "quantity": 2}], talents=["Bad Axx!"])
    assert strike(twin, actor(), 98, 30, 1).told("fury")
    assert attacks(actor(), armed(profession="Militiaman"), 98, action="Maneuver") == ["Shiv"]


def test_abilities_that_follow_a_wound():
    assert (
        len(
            strike(armed(talents=["There Will Be Blood"]), wounded(1), 30, 1, 1, 1)
            .told("chaos_dice")[0]
            .faces
        )
        == 2
    )
    assert len(strike(armed(talents=["No Mercy"]), wounded(1), 30, 1, 6, 9, 50).told("injury")) == 2
    assert strike(armed(profession="Vigilante"), wounded(1), 30, 1, 6, 9, 5, 5).facts(
        "peril", "amount"
    ) == [13]
    assert strike(armed(trait="Low Blow"), actor(), 30, 1, 90).facts("condition", "condition") == [
        "Stunned"
    ]
    assert strike(armed(talents=["Knifework"]), actor(), 30, 1, 90).facts(
        "condition", "condition"
    ) == ["Bleeding"]
    choleric = armed(drawback="Choleric Temperament")
    strike(choleric, wounded(1), 30, 1, 1)
    assert (choleric.peril, choleric.corruption) == (1, 1)


def test_abilities_that_change_the_order_of_a_fight():
    table = Table(3, 4, 1)
    fight(table, [actor(profession="Watchman")], [actor(trait="Underfoot")], rounds=0)
    assert table.facts("initiative", "total") == [15, 12]
    foe = actor()
    table = Table(98, 1, 1)
    fight(
        table,
        [armed(chooser=Told([Move("Melee Attack", foe)]), profession="Smuggler")],
        [foe],
        rounds=0,
    )
    assert table.events[0].kind == "action"


def test_abilities_that_need_company_or_a_marked_foe():
    foe = actor()
    elf = armed(chooser=Told([Move("Melee Attack", foe)]), trait="Kindred Warband")
    table = Table(9, 1, 1, 98)
    fight(table, [elf, actor(ancestry="Elf")], [foe], rounds=1)
    assert table.facts("test", "chance") == [50]
    knight = armed(chooser=Told([Move("Melee Attack", foe)]), profession="Hedge Knight")
    table = Table(9, 1, 30, 1)
    fight(table, [knight], [foe], rounds=1)
    assert not table.told("defence") and foe.damage == 1
    ward, guard = (
        actor(Told(accepts=())),
        armed(shield="Wooden Shield", profession="Man-At-Arms", name="Guard"),
    )
    table = Table(1, 1, 9, 30, 30)
    fight(table, [ward, guard], [armed(chooser=Told([Move("Melee Attack", ward)]))], rounds=1)
    assert [event.actor for event in table.told("defence")] == ["Guard"] and ward.damage == 0


def test_abilities_that_change_what_actions_cost():
    for facts, move, cost in [
        ({"talents": ["Handspring"]}, Move("Get Up"), 0),
        ({"drawback": "Sanguine Temperament"}, Move("Take Aim"), 2),
    ]:
        pc, table = actor(**facts), Table()
        pc.ap = 3
        perform(table, pc, move)
        assert table.facts("action", "ap") == [cost]
    quick = actor(talents=["Lightning Reaction"])
    fight(Table(1, 1), [quick], [actor()], rounds=1)
    assert (quick.ap, quick.reaction_ap) == (3, 1)


def test_what_is_not_simulated_is_named():
    pc = actor(talents=["Streetwise", "Holdout"], spells=["Rainshade", "Hush"])
    assert api.not_simulated([pc]) == ["Holdout", "Rainshade", "Scrivener's Speed", "Seventh Sense"]


def test_the_rules_read_every_effect_in_the_vocabulary():
    """An effect that nothing asks for would be silently ignored."""
    root = Path(zhprint.__file__).parent
    code = " ".join(
        p.read_text(encoding="utf-8") for p in root.rglob("*.py") if p.name != "effects.py"
    )
    code += (
        (root / "zweihander/data/conditions.yaml")
        .read_text(encoding="utf-8")
        .lower()
        .replace("knocked ", "knocked_")
    )
    words = set(re.findall(r"\w+", code))
    assert [t for targets in TARGETS.values() for t in targets if t not in words] == []
    assert len(set(CIRCUMSTANCES)) == len(CIRCUMSTANCES)
