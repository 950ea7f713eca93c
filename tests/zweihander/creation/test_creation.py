"""Thousands of seeded characters, checked against numbers worked out here from the rules."""

from collections import Counter
from itertools import product

import pytest
from making import one, rolled

from zhprint.core.names import initial
from zhprint.core.tags import TAGS
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.saves.characters import derived

MANY = 3000
MODIFIERS = {
    "Human": (1, 0, -1, 1, 1, -1, -1),
    "Dwarf": (1, 1, -1, -1, 0, 1, -1),
    "Elf": (0, -1, 1, 1, 1, -1, -1),
    "Gnome": (-1, -1, 1, 0, 1, 1, -1),
    "Halfling": (-1, -1, 1, 1, -1, 0, 1),
    "Ogre": (1, 2, -2, -1, 0, 0, 0),
}
CASTERS = {"Astrologer", "Diabolist", "Hedgewise", "Adherent", "Cultist", "Preacher"}
BUILDS = {
    "Mountain Amongst Men": "Husky",
    "Children of the Earth": "Corpulent",
    "Physical Prowess": "Husky",
    "Thieving Stunties": "Frail",
    "Pintsized": "Frail",
}
ARMOR = {None: 0, "Fur or Hide": 1, "Quilted": 1, "Leather": 2}

pytestmark = pytest.mark.xdist_group("crowd")


@pytest.fixture(scope="module")
def crowd():
    return rolled("crowd", MANY).characters


def has(pc, *names):
    mine = {
        pc.ancestral_trait,
        pc.bloodline_trait,
        pc.drawback,
        pc.profession,
        *pc.bought("talent"),
    }
    return bool(mine & set(names))


def assert_true_to(values, percentages):
    """Each value's count is within four standard deviations of its share."""
    counts, total = Counter(values), len(values)
    assert set(counts) <= set(percentages)
    for value, percent in percentages.items():
        share = percent / 100
        assert abs(counts[value] - total * share) <= 4 * (total * share * (1 - share)) ** 0.5 + 1, (
            value
        )


def test_the_dice_are_true_to_their_tables(crowd):
    others = dict.fromkeys(["Dwarf", "Elf", "Gnome", "Halfling", "Ogre"], 10)
    assert_true_to([pc.ancestry for pc in crowd], {"Human": 50, **others})
    assert_true_to([pc.sex for pc in crowd], {"Male": 50, "Female": 50})
    rest = dict.fromkeys(["Commoner", "Knave", "Ranger", "Socialite", "Warrior"], 17)
    assert_true_to([pc.archetype for pc in crowd], {"Academic": 15, **rest})
    ages = {"Young": 25, "Adult": 45, "Middle Aged": 20, "Elderly": 10}
    assert_true_to([pc.age for pc in crowd], ages)
    seasons = dict.fromkeys(["Spring", "Summer", "Autumn", "Winter"], 25)
    assert_true_to([pc.season for pc in crowd], seasons)
    free = [pc.social_class for pc in crowd if not has(pc, "Peasant", "Rake")]
    assert_true_to(free, {"Lowborn": 60, "Burgher": 30, "Aristocrat": 10})
    assert_true_to([pc.drawback is None for pc in crowd], {True: 50, False: 50})
    assert len({pc.profession for pc in crowd}) == len({pc.ancestral_trait for pc in crowd}) == 72
    assert len({pc.dooming for pc in crowd}) == len({m for pc in crowd for m in pc.marks}) == 100


def test_attributes_are_3d10_plus_25(crowd):
    ways = Counter(sum(faces) + 25 for faces in product(range(1, 11), repeat=3))
    scores = [score for pc in crowd for score in (pc.attributes | pc.making.replaced).values()]
    assert_true_to(scores, {score: count / 10 for score, count in ways.items()})


def test_mercy_raises_one_low_score_whenever_there_is_one(crowd):
    for pc in crowd:
        swaps = {name: pc.attributes[name] for name in pc.making.replaced}
        assert all(pc.making.replaced[name] < score for name, score in swaps.items())
        assert list(swaps.values()).count(55) == has(pc, "Natural Selection")
        assert list(swaps.values()).count(42) == 1 or min(pc.attributes.values()) >= 42


def test_mercy_goes_where_it_helps():
    pins = {"ancestral_trait": "Dauntless", "brawn": 50, "agility": 50, "perception": 50}
    pins |= {"intelligence": 50, "fellowship": 50}
    close = 0
    for seed in range(200):
        mage, fighter = (one(seed, profession=name, **pins) for name in ("Hedgewise", "Sellsword"))
        scores = mage.attributes | mage.making.replaced
        if (
            max(scores["combat"], scores["willpower"]) < 40
            and abs(scores["combat"] - scores["willpower"]) < 2
        ):
            close += 1
            assert (list(mage.making.replaced), list(fighter.making.replaced)) == (
                ["willpower"],
                ["combat"],
            )
    assert close > 5


def test_every_character_is_legal(content, crowd):
    cash = {"Lowborn": (6, 33), "Burgher": (4 * 12, 22 * 12), "Aristocrat": (2 * 240, 11 * 240)}
    for pc in crowd:
        profession, ancestry = content.professions[pc.profession], content.ancestries[pc.ancestry]
        assert pc.profession in content.archetypes[pc.archetype].professions.each()
        assert pc.ancestral_trait in ancestry.traits.each()
        assert bool(pc.bloodline_trait) == (pc.ancestral_trait == "Mixed Bloodline")
        assert len(pc.advances) * 100 == 1000 and pc.bought("trait") == [profession.trait]
        assert Counter(pc.bought("skill")) <= Counter(profession.skills)
        assert Counter(map(str.lower, pc.bought("bonus"))) <= Counter(profession.bonuses)
        assert Counter(pc.bought("talent")) <= Counter(profession.talents)
        assert len(set(pc.marks)) == ["Young", "Adult", "Middle Aged", "Elderly"].index(pc.age)
        assert pc.dooming in [row.text for row in content.doomings[pc.season].each()]
        assert all(pc.build == build for trait, build in BUILDS.items() if has(pc, trait))
        column = 1 + ["Frail", "Slender", "Normal", "Husky", "Corpulent"].index(pc.build)
        rows = list(ancestry.frames[pc.sex].each())
        assert (pc.height_inches, pc.weight_pounds) in [(row[0], row[column]) for row in rows]
        if has(pc, "Thieving Stunties", "Pintsized"):
            assert pc.height_inches == rows[0][0] and pc.shield is None
        if has(pc, "Mountain Amongst Men"):
            assert pc.height_inches == rows[-1][0]
        if has(pc, "Thieving Stunties", "Pintsized", "Veteran's Hand") and not has(
            pc, "Clockworks of War", "Mighty Thews", "Mountain Amongst Men"
        ):
            assert all(content.weapons[item.name].hands != "two" for item in pc.weapons)
        assert pc.social_class == "Lowborn" or not has(pc, "Peasant", "Rake")
        assert pc.armor is None or not has(pc, "Slayer")
        low, high = cash[pc.social_class]
        assert low <= pc.making.cash <= high and 0 <= pc.pennies <= pc.making.cash
        assert (pc.order_alignment, pc.chaos_alignment) in [
            (pair.order, pair.chaos) for pair in content.alignments.each()
        ]
        culture = content.cultures[pc.culture]
        assert culture.ancestry == pc.ancestry
        assert pc.name.startswith(culture.male if pc.sex == "Male" else culture.female)
        assert any(item.name == "Memento" for item in pc.trappings) == has(pc, "Memento")


def test_derived_numbers_follow_the_rules(content, crowd):
    for pc in crowd:
        got = derived(content, pc)
        bonuses = [
            pc.attributes[name] // 10 + modifier + pc.bought("bonus").count(name.title())
            for name, modifier in zip(ATTRIBUTES, MODIFIERS[pc.ancestry], strict=True)
        ]
        assert list(got["bonuses"].values()) == bonuses
        _, bb, ab, pb, _, wb, fb = bonuses
        damage = (max(bb, fb) if has(pc, "Beguiler") else bb) + ARMOR[pc.armor]
        damage += 0 if pc.armor else 2 * has(pc, "Gut-Plate") + 3 * has(pc, "Doomsayer")
        peril = 3 + (max(wb, bb) if has(pc, "Bonepicker") else wb) + 3 * has(pc, "Peasant")
        assert got["damage_threshold"] == [damage, damage + 6, damage + 12, damage + 18]
        assert got["peril_threshold"] == [peril, peril + 6, peril + 12, peril + 18]
        assert got["encumbrance_limit"] == 3 + bb + 3 * has(pc, "Bonepicker")
        paranoid = has(pc, "Supernatural Paranoia") and has(pc, "Deal with the Devil")
        assert got["initiative"] == 3 + pb + 3 * has(pc, "Underfoot") + 3 * paranoid
        slowed = has(pc, "Thieving Stunties", "Pintsized") + has(pc, "Veteran's Leg")
        pace = max(ab, bb) if has(pc, "Physical Prowess") else ab
        assert got["movement"] == max(0, 3 + pace - 3 * slowed)
        assert got["fate_points"] == 1 + (pc.drawback is not None)
        assert got["chaos_ranks"] == has(pc, "Deal with the Devil")
        for skill in content.skills:
            score, rank = pc.attributes[skill.attribute], 10
            if has(pc, "Stentorian Voice") and skill.attribute == "fellowship":
                score = max(score, pc.attributes["brawn"])
            rank += 5 * (has(pc, "Strength of the Mountain") and skill.attribute == "brawn")
            crafty = skill.name in ("Alchemy", "Counterfeit", "Skulduggery", "Tradecraft")
            rank += 5 * (has(pc, "Goldbergian") and crafty)
            rank += 10 * (has(pc, "Prostitute") and skill.name == "Charm")
            unranked = 5 * (has(pc, "Manifest Destiny") + has(pc, "Raconteur"))
            ranked = skill.name in pc.bought("skill")
            assert got["skills"][skill.name] == score + (rank if ranked else unranked)


def test_points_and_coin_are_spent_as_a_good_player_would(content, crowd):
    for pc in crowd:
        skills, chart = pc.bought("skill"), content.professions[pc.profession].skills
        assert len(set(pc.spells)) == (3 if has(pc, *CASTERS) else has(pc, "Old Believer"))
        assert ("Incantation" in skills) == has(pc, *CASTERS)
        if has(pc, "Old Believer"):
            assert not content.spells[pc.spells[0]].harmful
        used = {content.weapons[item.name].skill for item in pc.weapons}
        assert all(skill in skills for skill in used if skill.startswith("Martial"))
        if pc.archetype == "Warrior":
            assert used <= set(skills)
        if pc.archetype == "Ranger":
            assert used & set(skills) or not used & set(chart)
        assert "Second Skin" not in pc.bought("talent")
    assert sum(derived(content, pc)["overage"] > 0 for pc in crowd) < MANY / 100
    assert sum(pc.pennies < pc.making.cash for pc in crowd) > MANY * 0.99


def test_two_of_one_profession_differ(crowd):
    by_profession = {}
    for pc in crowd:
        by_profession.setdefault(pc.profession, []).append(pc.advances)
    assert all(len(set(spends)) > len(spends) / 3 for spends in by_profession.values())
    squires = rolled("twins", 12, "party", profession="Squire").characters
    assert len({pc.advances for pc in squires}) == 12
    assert len({pc.opening for pc in squires[:3]}) == 3


def test_a_rich_character_buys_armour_unless_shopping_is_off(content):
    pins = {"profession": "Courtier", "cash": "8gc", "ancestry": "Dwarf", "brawn": 50}
    rich, thrifty = one(**pins), one(options=Options(shopping=False), **pins)
    assert (rich.armor, thrifty.armor, thrifty.pennies) == ("Fur or Hide", None, 8 * 240)
    thresholds = [derived(content, pc)["damage_threshold"][0] for pc in (rich, thrifty)]
    assert thresholds == [7, 6]


def test_no_mercy_and_nonhuman():
    crowd = rolled(count=60, options=Options(mercy=False), ancestry="nonhuman").characters
    assert not any(pc.making.replaced or pc.ancestry == "Human" for pc in crowd)


def test_parties_do_not_repeat_themselves():
    for seed in range(40):
        party = rolled(seed, 12, "party")
        members = party.characters
        assert len({pc.archetype for pc in members[:6]}) == 6
        assert len({pc.profession for pc in members}) == 12
        assert len({initial(pc.name) for pc in members}) == 12
        assert len({tie.title for tie in party.ties}) == 12
        assert all(len(party.ties_of(pc)) == 2 for pc in members)
        assert rolled(seed, 4, "party").characters == members[:4]


def test_excluded_content_never_appears(content):
    catalogs = [content.professions, content.ancestral_traits, content.talents, content.drawbacks]
    catalogs += [content.trappings, content.spells, content.ties]
    banned = {entry.name for catalog in catalogs for entry in catalog if entry.tags}
    lines = [*content.marks.each(), *(d for t in content.doomings.values() for d in t.each())]
    lines += [line for p in content.professions for line in p.openings + p.iconic_trappings]
    banned |= {line.text for line in lines if line.tags}
    assert {"Prostitute", "Jailer", "Laudanum", "Blood Magick"} <= banned
    for seed in range(60):
        party = rolled(seed, 12, "party", Options(exclude=TAGS))
        seen = {tie.title for tie in party.ties}
        for pc in party.characters:
            seen |= {pc.profession, pc.ancestral_trait, pc.bloodline_trait, pc.drawback, pc.dooming}
            seen |= {pc.opening, pc.iconic_trapping, *pc.marks, *pc.spells, *pc.bought("talent")}
            seen |= {item.name for item in pc.trappings + pc.stowed}
        assert not seen & banned
