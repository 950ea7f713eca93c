import re

import pytest
from making import house_ruled, profile
from pydantic import ValidationError

from zhprint.core.errors import UserError
from zhprint.core.text import fill
from zhprint.core.validation import faults
from zhprint.render.zweihander.heraldry import charge
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.effects import Effect, circumstances
from zhprint.zweihander.content.people import ATTRIBUTES


def abilities(content):
    return [
        *content.ancestral_traits,
        *content.professional_traits,
        *content.special_traits,
        *content.professional_drawbacks,
        *content.drawbacks,
        *content.talents,
        *content.rituals,
        *content.disorders,
        *content.malignancies,
    ]


def test_the_counts_are_the_games(content):
    counts = {"ancestries": 6, "ancestral_traits": 72, "archetypes": 6, "professions": 72}
    counts |= {"professional_traits": 118, "talents": 72, "drawbacks": 26, "skills": 36}
    counts |= {"spells": 204, "ties": 40, "ancestry_of": 72, "archetype_of": 72}
    assert {name: len(getattr(content, name)) for name in counts} == counts


def test_no_line_of_our_own_is_used_twice(content):
    doomings = {row.text for table in content.doomings.values() for row in table.each()}
    assert len(doomings) == len({mark.text for mark in content.marks.each()}) == 100
    assert len({line.text for p in content.professions for line in p.openings}) == 72 * 3
    assert len({line.text for p in content.professions for line in p.iconic_trappings}) == 72 * 2


def test_every_reference_leads_somewhere(content):
    for profession in content.professions:
        assert content.professional_abilities(profession)
        assert len({content.skills[name] for name in profession.skills}) == 10
        assert len({content.talents[name] for name in profession.talents}) == 3
    assert set(content.ancestry_of) == set(content.ancestral_traits.names)
    assert set(content.tables.drawback.each()) == set(content.drawbacks.names)
    goods = {*content.trappings.names, *content.weapons.names}
    goods |= {*content.armor.names, *content.shields.names}
    for kit in content.archetypes:
        items = [*kit.kit, *(item for group in kit.choices + kit.weapon_choice for item in group)]
        assert {item.name for item in items} <= goods
        assert all(charge(emblem) for emblem in kit.emblems)
    for gear in (*content.weapons, *content.armor, *content.shields):
        assert set(gear.qualities) <= set(content.qualities.names)
    judgement = content.judgement
    assert sorted(n for group in judgement.spell_groups for n in group) == sorted(
        content.generalist_spells.names
    )
    assert {*judgement.talent_needs, *judgement.narrow_talents} <= set(content.talents.names)
    assert {*judgement.weapons_for_sale, *(want.name for want in judgement.shopping)} <= goods
    assert all(circumstances(*needs) for needs in judgement.talent_needs.values())
    for effect in (effect for ability in abilities(content) for effect in ability.effects):
        assert set(effect.skills) <= {*content.skills.names, *ATTRIBUTES}


def test_every_rule_text_is_a_sentence_whose_slots_fill(content):
    texts = [ability.text for ability in abilities(content)]
    texts += [t for s in content.spells for t in (s.text, s.critical_success, s.critical_failure)]
    for text in texts:
        for reader in (None, profile()):
            assert re.fullmatch(r"[A-Z][^{}]+[.!]\)?", plain_rule_text(content, text, reader)), text
    for tie in content.ties:
        assert "Ann" in fill(tie.first, other="Ann") and "Ann" in fill(tie.second, other="Ann")
        assert {"Ann", "Bob"} <= set(
            re.findall(r"\w+", fill(tie.summary, first="Ann", second="Bob"))
        )


def test_every_ancestry_has_names_that_keep_the_sexes_apart(content):
    assert {culture.ancestry for culture in content.cultures} == set(content.ancestries.names)
    for culture in content.cultures:
        assert not set(culture.male) & set(culture.female)
        assert len({name[0] for name in culture.male}) > 12 < len({n[0] for n in culture.female})


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ({"add": "initative", "amount": 3}, 'Did you mean "initiative"'),
        ({"add": "initiative", "when": ["mountd"]}, 'Did you mean "mounted"'),
        ({"add": "initiative", "amuont": 3}, 'Did you mean "amount"'),
        ({"amount": 3}, "exactly one of"),
    ],
)
def test_an_effect_outside_the_vocabulary_is_refused(written, fault):
    with pytest.raises(ValidationError) as refused:
        Effect.model_validate(written)
    assert fault in str(faults(refused.value, "An effect"))


def test_a_fault_in_the_data_names_its_file_and_field(tmp_path):
    with pytest.raises(UserError, match=r"rules\.yaml: mercy_score: .*whole number"):
        house_ruled(tmp_path, "mercy_score: 42", "mercy_score: lots").rules.model_dump()
