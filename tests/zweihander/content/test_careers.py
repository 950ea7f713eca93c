from collections import Counter

import pytest

from zhprint.core.catalog import name_key
from zhprint.zweihander.content.library import Content

MAGICK = {"Arcane Magick", "Divine Magick"}
ADVANCED_ONLY = {
    "Archmage": "Incantation",
    "Assassin": "Stealth",
    "Black Magister": "Incantation",
    "Crime Boss": "Skulduggery",
    "Dark Disciple": "Incantation",
    "Guildmaster": "Tradecraft",
    "High Lector": "Incantation",
    "Inquisitor": "Resolve",
    "Merchant Lord": "Bargain",
    "Veteran": "Warfare",
}


@pytest.fixture(scope="module")
def professions(content):
    return {one.name: one for one in (*content.professions, *content.experts)}


def magick_of(profession):
    """The kind of Magick that anyone in it has."""
    needed = profession.requires.special_trait if hasattr(profession, "requires") else ""
    return {needed, profession.special_trait} & MAGICK


def teaches_a_tradition(profession):
    return profession.special_trait.startswith(("Arcana of", "Prayers of"))


def test_every_name_in_these_files_is_known():
    strict = Content(strict=True)
    counts = {"experts": 46, "careers": 118, "focuses": 36, "languages": 15}
    assert {name: len(getattr(strict, name)) for name in counts} == counts


def test_the_requirements_are_the_games(content):
    needs = {expert.name: expert.requires for expert in content.experts}
    twice = {name: skill for name in needs for skill, n in needs[name].ranks.items() if n > 1}
    assert twice == ADVANCED_ONLY
    assert {name: need.fate_points for name, need in needs.items() if need.fate_points} == {
        "Archmage": 1,
        "High Lector": 1,
    }
    # Ten traditions and two masters of each kind.
    assert Counter(need.special_trait for need in needs.values()) == {
        "Arcane Magick": 12,
        "Divine Magick": 12,
        "": 22,
    }
    assert len({e.special_trait for e in content.experts if teaches_a_tradition(e)}) == 20
    assert needs["Pistolier"].ranks == {"Coordination": 1, "Martial Ranged": 1}


def test_an_expert_has_lines_left_when_every_tag_is_excluded(content):
    for expert in content.experts:
        assert (len(expert.iconic_trappings), len(expert.openings)) == (3, 4), expert.name
        for lines in (expert.iconic_trappings, expert.openings):
            assert expert.tags or sum(not line.tags for line in lines) >= 2, expert.name


def test_every_profession_has_a_career_and_no_line_is_used_twice(content, professions):
    assert set(content.careers.names) == set(professions)
    assert {(len(career.left), len(career.became)) for career in content.careers} == {(2, 2)}
    lines = [line for career in content.careers for line in (*career.left, *career.became)]
    lines += [line for one in professions.values() for line in one.openings + one.iconic_trappings]
    assert len({line.text for line in lines}) == len(lines)


def test_a_career_leads_only_where_its_chart_can_go(content, professions):
    for career in content.careers:
        here = professions[career.name]
        assert 5 <= len(set(career.leads_to) - {career.name}) == len(career.leads_to) <= 8
        for there in (professions[name] for name in career.leads_to):
            step = f"{here.name} to {there.name}"
            assert len(magick_of(here) | magick_of(there)) <= 1, step
            assert not (teaches_a_tradition(here) and teaches_a_tradition(there)), step
            if there.name in content.experts.names:
                assert set(there.requires.ranks) <= set(here.skills), step
                assert magick_of(there) <= magick_of(here), step
            if there.special_trait.endswith("Mastery"):
                assert teaches_a_tradition(here), step


def test_every_expert_ends_some_path_of_careers(content, professions):
    reached = set()
    for first in content.professions:
        for second in content.careers[first.name].leads_to:
            if second in ADVANCED_ONLY:
                continue
            reached.add(second)
            for third in content.careers[second].leads_to:
                if third in ADVANCED_ONLY and ADVANCED_ONLY[third] in first.skills:
                    reached.add(third)
    assert reached >= set(content.experts.names)


def test_every_expert_is_led_to_from_several_careers(content):
    lists = Counter(name for career in content.careers for name in career.leads_to)
    for expert in content.experts:
        # Three casters share ten traditions, and only two other charts can make a Pistolier.
        scarce = teaches_a_tradition(expert) or expert.name == "Pistolier"
        assert lists[expert.name] >= (2 if scarce else 3), expert.name


def test_a_focus_or_language_can_be_asked_for_by_its_name_alone(content):
    assert {len(names) for names in content.focuses.values()} <= {4, 5}
    studies = [name for names in content.focuses.values() for name in names]
    studies += content.languages.names
    others = (content.skills, content.talents, content.spells, content.rituals)
    uses = Counter(map(name_key, [*studies, *(name for kind in others for name in kind.names)]))
    assert [name for name in studies if uses[name_key(name)] > 1] == []


def test_everyone_has_the_common_tongue_and_all_but_humans_one_more(content):
    common, *others = content.languages
    assert set(common.native_to) == set(content.ancestries.names)
    native = sorted(ancestry for language in others for ancestry in language.native_to)
    assert native == ["Dwarf", "Elf", "Gnome", "Halfling", "Ogre"]
    assert all(language.skills for language in others)
