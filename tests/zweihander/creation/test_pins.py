"""Pinning and re-rolling one field, and what must stay as it was."""

import pytest
from making import one, rolled

from zhprint.core.errors import UserError
from zhprint.zweihander.advancement.pins import Outlook, read_outlook
from zhprint.zweihander.advancement.revising import fields_to_reroll, revise
from zhprint.zweihander.creation.pins import FIELDS

GEAR = {"weapons", "armor", "shield", "trappings", "stowed", "pennies"}
SPENDING = GEAR | {"advances"}
FRAME = {"build", "height_inches", "weight_pounds"}
TRAIT = {"ancestral_trait", "bloodline_trait", "attributes"} | FRAME | SPENDING
TRADE = {"profession", "careers", "attributes", "social_class", "spells"}
TRADE |= {"iconic_trapping", "opening"}

# A field, a value to pin it to, and all that may move with it.
REACH = [
    ("dooming", "A goose.", {"dooming"}),
    ("season", "Winter", {"season", "dooming"}),
    ("age", "Elderly", {"age", "marks"}),
    ("name", "Bob", {"name"}),
    ("eyes", "Red", {"eyes"}),
    ("hair", "Blue", {"hair"}),
    ("complexion", "Grey", {"complexion"}),
    ("upbringing", "Militant", {"upbringing"}),
    ("alignment", "Zeal", {"order_alignment", "chaos_alignment"}),
    ("iconic_trapping", "a hat", {"iconic_trapping"}),
    ("opening", "Hello.", {"opening"}),
    ("arms", "7", {"arms", "blazon"}),
    ("sex", "Female", {"sex", "name", "height_inches", "weight_pounds"}),
    ("cash", "3gc", GEAR),
    ("drawback", "Cursed", {"drawback"} | SPENDING),
    ("combat", "50", {"attributes"} | SPENDING),
    ("ancestry", "Ogre", {"ancestry", "eyes", "hair", "culture", "name", "languages"} | TRAIT),
    ("archetype", "Knave", {"archetype", "blazon"} | TRADE | SPENDING),
]


def moved(before, after):
    old, new = before.model_dump(exclude={"making"}), after.model_dump(exclude={"making"})
    return {key for key in old if old[key] != new[key]}


def rerolled(content, party, *fields, who=1, **pins):
    changes = {who: read_outlook(content, list(pins.items()))}
    return revise(content, party, fields_to_reroll(fields), changes, {who})


@pytest.mark.parametrize(("field", "value", "reach"), REACH)
def test_a_pin_or_a_reroll_moves_only_what_depends_on_it(content, field, value, reach):
    changed = 0
    for seed in range(12):
        party = rolled(seed)
        before = party.characters[0]
        assert moved(before, one(seed, **{field: value})) <= reach
        again = moved(before, rerolled(content, party, field).characters[0])
        assert again <= reach
        changed += bool(again)
    assert changed >= 9


def test_every_field_can_be_rerolled_and_only_that_member_changes(content):
    party = rolled("all", 4, "party", age="Adult")
    for field in FIELDS:
        after = rerolled(content, party, field, who=2).characters
        assert after[:1] + after[2:] == party.characters[:1] + party.characters[2:]
        assert len({pc.archetype for pc in after}) == 4


def test_revising_nothing_changes_nothing(content):
    for seed in range(10):
        party = rolled(seed, 8, "party", social_class="Burgher", brawn=30)
        everyone = {pc.id: Outlook() for pc in party.characters}
        assert revise(content, party, [], everyone, everyone) == party


def test_a_new_ancestry_reads_the_same_trait_roll_on_its_own_table(content):
    for seed in range(10):
        places = [
            list(content.ancestries[name].traits.each()).index(
                one(seed, ancestry=name).ancestral_trait
            )
            for name in ("Dwarf", "Elf")
        ]
        assert places[0] == places[1]


def test_edits_outlive_a_reroll_of_something_else(content):
    party = rolled("edit")
    pc = party.characters[0]
    edits = {"name": "Mine", "dooming": "Geese.", "pennies": 999, "notes": "Owes Tom."}
    edits["attributes"] = pc.attributes | {"combat": 20}
    party = party.model_copy(update={"characters": (pc.model_copy(update=edits),)})
    after = rerolled(content, party, "ancestry", "season").characters[0]
    assert after.ancestry != pc.ancestry and after.season != pc.season
    assert (after.name, after.dooming, after.pennies, after.notes) == (
        "Mine",
        "Geese.",
        999,
        "Owes Tom.",
    )
    assert after.attributes["combat"] == 20


def test_a_second_reroll_rolls_again(content):
    party, seen = rolled("again"), set()
    for _ in range(6):
        party = rerolled(content, party, "name")
        seen.add(party.characters[0].name)
    assert len(seen) == 6


def test_setting_a_profession_on_a_save_spends_the_points_again(content):
    party = rolled(profession="Squire")
    pc = rerolled(content, party, profession="Preacher").characters[0]
    assert (pc.archetype, len(pc.spells), pc.shield) == ("Academic", 3, None)
    assert "Incantation" in pc.bought("skill") and pc.name == party.characters[0].name


def test_a_seed_changes_the_reroll_and_nothing_else(content):
    party = rolled("salt", 3, "party")
    results = [revise(content, party, ["name"], {2: Outlook()}, {2}, seed) for seed in "ab"]
    assert results[0] != results[1]
    assert all(moved(party.characters[1], r.characters[1]) == {"name"} for r in results)


def test_setting_a_weapon_never_changes_the_profession(content):
    with pytest.raises(UserError, match="Warrior kit does not offer the Staff"):
        rerolled(content, rolled(profession="Squire"), weapon="Staff")


def test_one_score_changes_alone_and_chosen_advances_stay(content):
    for seed in range(10):
        party = rolled(seed, profession="Preacher", advances="Folklore, Rumor, Simple Melee")
        before, after = party.characters[0], rerolled(content, party, "willpower").characters[0]
        assert [k for k, n in after.attributes.items() if n != before.attributes[k]] == [
            "willpower"
        ]
        assert after.advances == before.advances or "Folklore" in after.bought("skill")


def test_a_pin_steers_the_rolls_that_could_contradict_it():
    for seed in range(25):
        assert one(seed, ancestry="Dwarf", build="Frail").build == "Frail"
        assert one(seed, archetype="Commoner", social_class="Aristocrat").profession != "Peasant"
        assert {"Hush", "Ægis"} < set(one(seed, spells="hush, aegis").spells)
        assert "Streetwise" in one(seed, talent="Streetwise").bought("talent")
        assert "Pike" in [item.name for item in one(seed, weapon="pike").weapons]
        assert one(seed, drawback="yes").drawback and not one(seed, drawback="none").drawback


def test_pins_imply_their_owners():
    assert one(trait="gut plate").ancestry == "Ogre"
    assert one(profession="man at arms").archetype == "Warrior"
    assert one(bloodline="Underfoot").ancestral_trait == "Mixed Bloodline"
    assert one(chaos="Scorn").order_alignment == "Wit"
    assert one(race="elf", height="5'10").height_inches == 70
    assert list(one(attributes="31,32,33,34,35,36,37").attributes.values()) == list(range(31, 38))


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ({"profession": "Squire", "archetype": "Knave"}, "Squire needs the archetype Warrior"),
        ({"trait": "Gut-Plate", "ancestry": "Elf"}, "Gut-Plate needs the ancestry Ogre"),
        ({"trait": "Pintsized", "build": "Husky"}, "Pintsized makes the build Frail"),
        ({"profession": "Rake", "social_class": "Burgher"}, "Washed Up makes the social class"),
        ({"profession": "Squire", "spells": "Hush"}, "Squire starts with no spells"),
        ({"archetype": "Warrior", "spells": "Hush"}, "no Warrior profession allows"),
        ({"profession": "Old Believer", "spells": "Pinprick"}, "only harmless"),
        ({"profession": "Squire", "advances": "Alchemy"}, "chart does not offer Alchemy"),
        ({"drawback": "Veteran's Hand", "weapon": "Pike"}, "forbids a two-handed weapon"),
        ({"ancestry": "nonhuman", "trait": "Dauntless"}, "you asked for nonhuman"),
        ({"combat": "100"}, "combat must be from 1 to 99"),
        ({"combat": "high"}, "whole number"),
        ({"cash": "lots"}, "not an amount of coin"),
        ({"profesion": "Squire"}, 'Did you mean "profession"'),
    ],
)
def test_bad_pins_say_why(pins, message):
    with pytest.raises(UserError, match=message):
        one(**pins)
