"""Many seeded veterans, checked against the rules as they are written out here."""

from collections import Counter

import pytest

from zhprint.core.errors import UserError
from zhprint.core.tags import TAGS
from zhprint.render.zweihander.numbers import chance_text
from zhprint.zweihander.advancement.oddities import oddities
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.people import effect_of
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.saves.characters import derived

PRICES = {1: 100, 2: 200, 3: 300}
SPELL_PRICES = {"Petty": 100, "Lesser": 200, "Greater": 300}
MASTERS = {"Archmage", "Black Magister", "High Lector", "Dark Disciple"}
ADVANCED_ONLY = MASTERS | {
    "Assassin", "Crime Boss", "Guildmaster", "Inquisitor", "Merchant Lord", "Veteran",
}  # fmt: skip


def made(content, count=1, seed="veteran", options=None, own=False, together=False, **pins):
    typed = [(field, str(value)) for field, value in pins.items()]
    _, makings = make_characters(
        content, seed, options or Options(), count, typed, {}, together=together, own=own
    )
    return [one.character for one in makings]


@pytest.fixture(scope="module", params=[400, pytest.param(2000, marks=pytest.mark.thorough)])
def veterans(content, request):
    in_200 = {4100: 60, 9300: 90, 12600: 25, 2300: 6, 6500: 6, 7777: 6, 15000: 7}
    wanted = {rp: share * request.param // 200 for rp, share in in_200.items()}
    return [(rp, pc) for rp, n in wanted.items() for pc in made(content, n, str(rp), rp=rp)]


pytestmark = pytest.mark.xdist_group("veterans")


def tradition_of(content, profession):
    trait = profession.special_trait
    titles = ("Arcana of ", "Prayers of the ")
    return next((trait.removeprefix(title) for title in titles if trait.startswith(title)), None)


def test_their_points_add_up(content, veterans):
    for rp, pc in veterans:
        assert all(advance.cost == PRICES[advance.tier] for advance in pc.advances)
        spent = sum(a.cost for a in pc.advances) + sum(study.cost for study in pc.studies)
        assert spent + pc.reward_points == rp and pc.reward_points >= 0
        assert derived(content, pc)["reward_points_spent"] == spent
        expected = {4100: 31, 9300: 52, 12600: 63, 2300: 22, 6500: 42, 7777: 46, 15000: 63}[rp]
        assert len(pc.advances) == expected


def test_every_advance_is_on_its_careers_chart_and_earlier_charts_are_full(content, veterans):
    for _, pc in veterans:
        assert pc.profession == pc.careers[-1] and len(set(pc.careers)) == len(pc.careers)
        for tier, name in enumerate(pc.careers, 1):
            profession = content.all_professions[name]
            offered = Counter([profession.trait, *profession.skills, *profession.talents])
            offered.update(bonus.title() for bonus in profession.bonuses)
            bought = Counter(a.instead_of or a.name for a in pc.advances if a.tier == tier)
            assert bought <= offered and profession.trait in bought
            assert bought == offered or name == pc.profession
        talents = pc.bought("talent")
        assert len(set(talents)) == len(talents)
        assert all(a.instead_of in talents for a in pc.advances if a.instead_of)
        assert list(oddities(content, pc)) == []


def test_requirements_were_met_on_entry(content, veterans):
    for _, pc in veterans:
        assert pc.careers[0] in content.professions
        careers = [content.all_professions[name] for name in pc.careers]
        traits = [career.special_trait for career in careers]
        assert not {"Arcane Magick", "Divine Magick"} <= set(traits)
        assert len([t for career in careers if (t := tradition_of(content, career))]) <= 1
        for tier, career in enumerate(careers, 1):
            if career.name not in content.experts:
                continue
            ranks = Counter(a.name for a in pc.advances if a.kind == "skill" and a.tier < tier)
            assert Counter(career.requires.ranks) <= ranks
            assert career.requires.special_trait in ("", *traits[: tier - 1])
            assert tier == 3 or career.name not in ADVANCED_ONLY
            assert career.name not in MASTERS or tradition_of(content, careers[1])


def test_casters_have_the_spells_of_their_careers_and_no_others(content, veterans):
    seen = 0
    for _, pc in veterans:
        careers = [content.all_professions[name] for name in pc.careers]
        tradition = next((t for c in careers if (t := tradition_of(content, c))), None)
        studied = {study.name: study.cost for study in pc.studies if study.kind == "spell"}
        spells = [content.spells[name] for name in pc.spells]
        assert all(spell.tradition in ("", tradition) for spell in spells)
        free = Counter(s.principle for s in spells if s.tradition and s.name not in studied)
        expected = ["Petty", "Lesser", *["Greater"][: pc.profession in MASTERS]]
        assert free == Counter(expected if tradition else [])
        assert pc.profession in MASTERS or all(spell.principle != "Greater" for spell in spells)
        firstborn = "Firstborn" in (pc.ancestral_trait, pc.bloodline_trait)
        for name, cost in studied.items():
            assert cost == (0 if firstborn else SPELL_PRICES[content.spells[name].principle])
        if tradition and pc.reward_points < 200 and len(pc.advances) > 22:
            assert pc.bought("skill").count("Incantation") >= 2
        seen += bool(tradition)
    assert seen > len(veterans) / 20


def test_they_have_a_story_and_gear_to_match(content, veterans):
    advanced = [pc for rp, pc in veterans if rp == 9300]
    assert all(len(pc.story) == 2 and pc.age != "Young" for pc in advanced)
    natural = [pc for pc in advanced if pc.careers[1] in content.careers[pc.careers[0]].leads_to]
    assert len(natural) > 0.77 * len(advanced)
    assert len({pc.careers for pc in advanced}) > 0.55 * len(advanced)
    unspelled = [pc for pc in advanced if not pc.spells and not {"Duelist", "Slayer"} & {*pc.path}]
    assert sum(derived(content, pc)["armor"] >= 2 for pc in unspelled) > 0.8 * len(unspelled)
    assert sum(derived(content, pc)["overage"] > 0 for pc in advanced) < len(advanced) / 45


def test_every_expert_can_be_asked_for_at_the_least_tier_that_allows_it(content):
    for name in content.experts.names:
        (pc,) = made(content, profession=name)
        assert pc.profession == name and len(pc.careers) == (3 if name in ADVANCED_ONLY else 2)


def test_every_spell_can_be_reached(content):
    for tradition in content.traditions.names:
        spells = [spell.name for spell in content.spells if spell.tradition == tradition]
        (pc,) = made(content, spells=", ".join(spells), rp=14000)
        assert set(spells) <= set(pc.spells) and pc.profession in MASTERS


def test_entering_changes_the_sheet(content):
    (before,) = made(content, career="Jailer", drawback="none")
    (after,) = made(content, career="Jailer, Executioner", drawback="none")
    assert after.attributes == before.attributes | {
        "fellowship": before.attributes["fellowship"] - 9
    }
    assert made(content, profession="Demagogue")[0].social_class == "Aristocrat"
    (guard,) = made(content, profession="Pledged Guard")
    assert (guard.order_alignment, guard.chaos_alignment) == ("Duty", "Fatalism")
    (archmage,) = made(content, profession="Archmage", drawback="none")
    assert derived(content, archmage)["fate_points"] == 0
    assert len(archmage.picks["Mastery of the High Arts"]) == 3
    assert len(made(content, profession="Black Magister")[0].malignancies) == 1


def test_a_family_friendly_veteran_holds_nothing_tagged(content):
    for pc in made(content, 80, options=Options(exclude=TAGS), rp=12600):
        entries = [content.all_professions[name] for name in pc.careers]
        entries += [content.talents[name] for name in pc.bought("talent")]
        entries += [content.spells[name] for name in pc.spells]
        assert not any(entry.tags for entry in entries) and len(pc.advances) == 63


@pytest.mark.parametrize(
    ("pins", "reason"),
    [
        ({"career": "Preacher, Pyromancer"}, "Arcane and Divine"),
        ({"career": "Peasant, Pyromancer"}, "1 rank of Incantation"),
        ({"career": "Peasant, Beggar, Squire, Scribe"}, "fourth career"),
        ({"career": "Peasant, Peasant"}, "only once"),
        ({"career": "Pyromancer"}, "cannot be a first career"),
        ({"career": "Astrologer, Diabolist, Archmage"}, "a tradition"),
        ({"career": "Astrologer, Pyromancer, Necromancer"}, "one tradition"),
        ({"career": "Peasant, Beggar", "rp": 2000}, "starts at 2,300"),
        ({"profession": "Assassin", "tier": "intermediate"}, "Advanced tier at least"),
        ({"tier": "basic", "rp": 9300}, "Advanced"),
        ({"rp": 999}, "from 1,000"),
        ({"tier": "epic"}, "Basic, Intermediate, Advanced"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(content, pins, reason):
    with pytest.raises(UserError, match=reason):
        made(content, **pins)


def test_a_players_own_character_has_only_what_was_given(content):
    (pc,) = made(
        content,
        own=True,
        profession="Squire",
        advances="Ride, Alchemy, CB",
        weapons="Zweihander, 3 throwing knives",
        armor="mail",
        trappings="2 Bandages, a stuffed owl",
        coin="1gc 1bp",
    )
    assert [advance.name for advance in pc.advances[1:]] == ["Ride", "Alchemy", "Combat"]
    assert pc.reward_points == 600 and pc.pennies == 241 and pc.armor == "Mail"
    assert [(i.name, i.quantity) for i in (*pc.weapons, *pc.trappings)] == [
        ("Zweihänder", 1), ("Throwing Knife", 3), ("Bandage", 2), ("a stuffed owl", 1),
    ]  # fmt: skip
    assert (pc.shield, pc.stowed, pc.drawback, pc.spells) == (None, (), None, ())
    assert "lacks 1 advance (Alchemy)" in next(oddities(content, pc))


def test_those_trained_to_shoot_have_something_to_shoot(content, veterans):
    armed = [
        any(content.weapons[item.name].ranged for item in pc.weapons)
        for _, pc in veterans
        if pc.tier > 1 and "Simple Ranged" in pc.bought("skill") and "Grail Knight" not in pc.path
    ]
    assert len(armed) > 0.15 * len(veterans) and sum(armed) > 0.97 * len(armed)


@pytest.mark.parametrize("tier", ["intermediate", "advanced"])
def test_a_veteran_carries_what_their_trait_needs(content, tier):
    def qualities(pc):
        return {q for item in pc.weapons for q in content.weapons[item.name].qualities}

    assert all(pc.shield for pc in made(content, 12, tier=tier, profession="Iron Abbot"))
    for profession, quality in (("Duelist", "Finesse"), ("Pistolier", "Gunpowder")):
        for pc in made(content, 12, tier=tier, profession=profession):
            assert quality in qualities(pc), pc.path


def test_a_warrior_trains_in_no_weapon_that_is_left_at_home(content):
    for pc in made(content, 60, archetype="Warrior"):
        carried = {content.weapons[item.name].skill for item in pc.weapons}
        assert "Simple Melee" in carried or "Simple Melee" not in pc.bought("skill")


def test_either_master_may_teach_a_greater_prayer(content):
    prayer = next(s for s in content.spells if (s.tradition, s.principle) == ("Martyr", "Greater"))
    priests = made(content, 12, spells=prayer.name)
    assert {pc.profession for pc in priests} == {"High Lector", "Dark Disciple"}
    assert all(prayer.name in pc.spells for pc in priests)


def test_armour_silences_all_that_a_drawback_says(content):
    def working(pc, armor):
        abilities = profile_of(content, pc.model_copy(update={"armor": armor})).abilities
        return {ability.name for ability in abilities if ability.effects}

    (duelist,) = made(content, career="Bravo, Duelist", rp=6300)
    talents = {a.name for a in duelist.advances if (a.kind, a.tier) == ("talent", 2)}
    bare = working(duelist, None)
    assert working(duelist, "Quilted") == bare and talents & bare
    assert bare - working(duelist, "Leather") == {"Masters of Defense"} | talents & bare
    (slayer,) = made(content, career="Slayer, Berserker")
    assert working(slayer, None) - working(slayer, "Quilted") == {"The Slayer's Path", "Warp Spasm"}


def test_a_test_that_cannot_succeed_prints_as_nothing(content):
    doomed = next(
        expert.name
        for expert in content.experts
        if effect_of(content.professional_abilities(expert), "forbid success")
    )
    (pc,) = made(content, profession=doomed)
    chance = skill_chance(profile_of(content, pc), "Charm", when=WHEN["other_class"])
    assert chance_text(chance) == chance_text(rolled_at(chance, 30)) == "0"
