from dataclasses import replace

import pytest
from making import profile

from zhprint.zweihander.adventure.classic.duel_figures import parry_against, traits_to_apply
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.stats import Stats


def fighter(abilities=(), **more):
    return Actor(Stats(replace(profile(**more), abilities=tuple(abilities))), Chooser())


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("Hardened", False),
        ("Large", False),
        ("Pack Hunter", False),
        ("Gore", False),
        ("Huge", True),
        ("Shambling", True),
        ("Swarm", True),
        ("Cornered Fury", True),
    ],
)
def test_a_duel_lists_a_trait_by_its_effects_whatever_its_text_says(content, name, listed):
    for text in ("It is so (counted).", "It has AP."):
        trait = content.foe_traits[name].model_copy(update={"text": text})
        assert traits_to_apply(fighter([trait])) == ([trait] if listed else [])


def test_a_trait_that_is_only_text_is_listed(content):
    trait = content.foe_traits["Large"].model_copy(update={"effects": ()})
    assert traits_to_apply(fighter([trait])) == [trait]


@pytest.mark.parametrize(("quality", "parry"), [("Fast", 30), ("Slow", 50)])
def test_the_attackers_weapon_changes_the_printed_parry(content, quality, parry):
    weapon = next(w for w in content.weapons if quality in w.qualities and not w.ranged)
    assert parry_against(content, fighter(), fighter(weapons=[weapon.name])).base == parry
