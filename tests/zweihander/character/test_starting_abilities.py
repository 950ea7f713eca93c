"""Abilities that change a starting sheet's weapons, defences or notes.

The test character has 40 in everything: CB 5, BB 4, AB 3, PB 5, IB 5, WB 3, FB 3.
"""

import pytest
from making import built, one, profile
from paper import sheet_text

from zhprint.render.zweihander.numbers import fight_numbers
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.grips import grips


def first(**facts):
    return grips(profile(**facts))[0]


@pytest.mark.parametrize(
    ("facts", "damage"),
    [
        ({"weapons": ["Shiv"]}, 5),
        ({"weapons": ["Rapier"]}, 3),
        ({"weapons": ["Blackjack"]}, 4),
        ({"weapons": ["Woodsman's Axe"]}, 6),
        ({"weapons": ["Woodsman's Axe"], "shield": "Buckler"}, 5),
        ({"weapons": ["Shiv"], "shield": "Wooden Shield"}, 6),
        ({"weapons": ["Woodsman's Axe"], "shield": "Buckler", "trait": "Mountain Amongst Men"}, 6),
        ({"weapons": ["Woodsman's Axe"], "shield": "Buckler", "trait": "Mighty Thews"}, 7),
        ({"weapons": ["Rapier"], "trait": "Cruisin' For A Bruisin'"}, 5),
        ({"weapons": ["Shiv"], "trait": "Cruisin' For A Bruisin'", "brawn": 70}, 7),
        ({"weapons": ["Sabre"], "trait": "Warrior's Tattoo"}, 6),
        ({"weapons": ["Shiv"], "trait": "Warrior's Tattoo"}, 5),
        ({"profession": "Pugilist"}, 5),
        ({"profession": "Pugilist", "brawn": 70}, 7),
    ],
)
def test_damage_bonus(facts, damage):
    assert first(**facts).damage == damage


def test_qualities_are_gained_and_lost():
    assert "Punishing" in first(weapons=["Sabre"], trait="Warrior's Tattoo").qualities
    assert first(weapons=["Hunting Bow"], trait="Fieldwarden").qualities == {"Finesse"}
    assert first(weapons=["Knuckleduster"], profession="Pugilist").qualities == {"Fast"}
    assert (
        "Powerful" in first(weapons=["Shiv"], shield="Buckler", talents=["Shield Slam"]).qualities
    )
    assert "Powerful" not in first(weapons=["Shiv"], talents=["Shield Slam"]).qualities
    assert first(weapons=["Bullwhip"]).damage is None


def test_fury_dice_explode_on_the_right_faces():
    assert first(weapons=["Shiv"]).explodes_on == {6}
    assert first(weapons=["Shiv"], trait="Grudgebearer").explodes_on == {5, 6}
    assert first(weapons=["Musket"], skills=["Martial Ranged"]).explodes_on == {1, 6}


def test_hands():
    maul = {"weapons": ["Splitting Maul"], "shield": "Buckler"}
    assert first(**maul).shield is None
    for trait in ("Mighty Thews", "Mountain Amongst Men", "Clockworks of War"):
        assert first(**maul, trait=trait).shield.name == "Buckler"
    assert first(**maul, drawback="Veteran's Hand").weapon.name == "Bare-Handed"
    assert first(weapons=["Shiv"], shield="Buckler", trait="Pintsized").shield is None


def test_distance():
    assert first(weapons=["Hunting Bow"]).reach == 9 + 5
    assert first(weapons=["Hunting Bow"], drawback="Veteran's Eye").reach == 9 + 5 - 3


@pytest.mark.parametrize(
    ("facts", "parry", "dodge"),
    [
        ({}, "40", "50"),
        ({"armor": "Leather", "shield": "Wooden Shield", "skills": ["Simple Melee"]}, "60", "40"),
        ({"armor": "Mail"}, "40", "none"),
        ({"armor": "Mail", "talents": ["Second Skin"]}, "40", "40"),
        ({"trait": "Physical Prowess", "brawn": 52}, "40", "62"),
        ({"trait": "Wretched Prankster", "fellowship": 53}, "53", "63"),
        ({"trait": "Beguiler", "fellowship": 53}, "53", "50"),
        ({"trait": "Craven"}, "40↑", "50"),
        ({"profession": "Highwayman", "skills": ["Charm"]}, "50", "50"),
        ({"weapons": ["Mortuary Sword"]}, "40†", "50"),
    ],
)
def test_parry_and_dodge(facts, parry, dodge):
    numbers = fight_numbers(profile(**facts))
    assert (numbers.parry, numbers.dodge) == (parry, dodge)


def test_load_and_overage():
    gear = {"weapons": ["Pike", "Shiv"], "armor": "Leather", "shield": "Wooden Shield"}
    gear["trappings"] = [{"name": "Bandage", "quantity": 17}]
    laden = profile(**gear)
    assert (secondary.load(laden), secondary.overage(laden)) == (3 + 1 + 3 + 1 + 1, 2)
    assert (fight_numbers(laden).initiative, fight_numbers(laden).movement) == ("1d10+6", "4 yd")
    assert secondary.load(profile(**gear, trait="Ironclad")) == 6
    assert secondary.load(profile(**gear, trait="Clockworks of War")) == 7
    assert secondary.overage(profile(**gear, trait="Broad-Bellied")) == 0
    heap = profile(weapons=[{"name": "Pike", "quantity": 7}], trait="Broad-Bellied")
    assert secondary.overage(heap) == 14


def test_peril_takes_only_ranks_that_are_held():
    def stealth(ignored, **facts):
        pc = profile(agility=45, skills=["Stealth"], **facts)
        return skill_chance(pc, "Stealth", ignored_ranks=ignored).base

    assert [stealth(ignored) for ignored in range(4)] == [55, 45, 45, 45]
    assert [stealth(ignored, profession="Laborer") for ignored in range(4)] == [55, 55, 55, 45]
    assert stealth(3, profession="Guttersnipe") == 55


def test_strength_of_the_mountain():
    pc = profile(skills=["Athletics"], trait="Strength of the Mountain")
    assert skill_chance(pc, "Athletics").base == 55


def test_a_slayer_in_armour_loses_the_trait():
    assert profile(profession="Slayer").effects.has("grant chosen_enemies")
    assert not profile(profession="Slayer", armor="Leather").effects.has("grant chosen_enemies")


@pytest.mark.parametrize(
    ("facts", "printed"),
    [
        ({"profession": "Watchman"}, "2d10+8 Initiative"),
        ({"profession": "Antiquarian"}, "limit 15."),
        ({"profession": "Monk"}, "You speak and read every language"),
        ({"profession": "Artisan"}, "Tradecraft Focuses: three"),
        ({"profession": "Guttersnipe"}, "Stealth Focuses: every one"),
        ({"profession": "Astrologer"}, "Incantation Focuses: Astrology, Card Reading"),
        ({"profession": "Astrologer"}, "Magick Circle ritual"),
        ({"profession": "Preacher"}, "Blessed Sacrament ritual"),
        ({"profession": "Preacher", "spells": ["Hush"], "skills": ["Incantation"]}, "roll 60 or"),
        ({"profession": "Old Believer", "spells": ["Warding"]}, "needs no roll"),
        ({"profession": "Doomsayer"}, "Lightly Wounded once marked, it never clears"),
        ({"profession": "Laborer"}, "Ignore 3 Skill Ranks trained skills drop"),
        ({"profession": "Squire", "skills": ["Warfare"]}, "Warfare 50"),
        ({"trait": "Firstborn"}, "New spells cost no RP"),
        ({"trait": "Fleet-Footed"}, "Charge 2 Move 18 yd"),
        ({"trait": "Grudgebearer"}, "on a 5 or 6, roll it again"),
        ({"drawback": "Deal with the Devil"}, "Fatalism ●○○○○○○○○○"),
        ({"drawback": "Painkiller"}, "Addicted to"),
        ({"talents": ["Lightning Reaction"]}, "1 more for defence"),
        ({"talents": ["Gallows Humor"], "fellowship": 47}, "Guile 47"),
        ({"talents": ["Eagle Eyes"], "weapons": ["Hunting Bow"]}, "28 yd"),
    ],
)
def test_the_sheet_shows_it(content, facts, printed):
    assert printed in sheet_text(content, built(**facts))


def test_a_wooden_leg_cannot_run(content):
    assert "Run 3 Move" in sheet_text(content, built())
    assert "Run 3 Move" not in sheet_text(content, built(drawback="Veteran's Leg"))


@pytest.mark.parametrize(
    ("pins", "thing"),
    [
        ({"ancestral_trait": "Rotgut Spray"}, "Rotgut"),
        ({"drawback": "Painkiller", "archetype": "Knave"}, "Laudanum"),
        ({"drawback": "Painkiller", "archetype": "Warrior"}, "Laudanum"),
        ({"profession": "Hedgewise"}, "Epsom Salt"),
        ({"profession": "Preacher"}, "Religious Scripture"),
    ],
)
def test_an_ability_comes_with_what_it_needs_once(pins, thing):
    assert [item.name for item in one(**pins).trappings].count(thing) == 1
