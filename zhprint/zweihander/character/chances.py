"""The number to roll for a skill, and whether the dice flip."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from zhprint.zweihander.character.profile import Effects, Profile
from zhprint.zweihander.content.effects import WHEN, Attribute
from zhprint.zweihander.content.people import Skill

CASTING_SKILL = "Incantation"
LEAST_CHANCE, MOST_CHANCE = 1, 99


class Chance(NamedTuple):
    """A skill's Base Chance, before the GM's difficulty."""

    skill: Skill
    base: int
    helped: bool = False
    hindered: bool = False
    hopeless: bool = False
    """It fails without a roll."""
    critical: bool = False
    """Any success is critical."""

    def total(self, difficulty: int = 0) -> int:
        return 0 if self.hopeless else total_chance(self.base, difficulty)

    @property
    def flip(self) -> int:
        """Opposing flips cancel, however many there are of each."""
        if self.helped == self.hindered:
            return 0
        return 1 if self.helped else -1

    @property
    def mark(self) -> str:
        """How a page shows the flip."""
        return ("†", "", "↑")[self.flip + 1]

    @property
    def worth(self) -> float:
        """Roughly how often it succeeds, for choosing between skills."""
        plain = self.total() / 100
        return (plain * plain, plain, plain * (2 - plain))[self.flip + 1]


def total_chance(base: int, difficulty: int = 0) -> int:
    return max(LEAST_CHANCE, min(MOST_CHANCE, base + difficulty))


def _hindrances(profile: Profile) -> Effects:
    """Their effects, without any that could help a test."""
    every = (effect for ability in profile.abilities for effect in ability.effects)
    harmful = (e for e in every if e.kind == "forbid" or e.amount < 0 or e.value == "fail")
    return Effects(harmful, profile.bonuses)


def skill_chance(
    profile: Profile,
    name: str,
    *,
    modifier: int = 0,
    ignored_ranks: int = 0,
    when: int = 0,
) -> Chance:
    """Skill tests, steps 2 to 5: attribute, ranks, Peril and abilities, capped together."""
    rules, effects = profile.content.rules, profile.effects
    skill = profile.content.skills[name]
    ranks = profile.ranks.get(skill.name, 0)
    when |= profile.standing | (0 if ranks else WHEN["unranked"])
    if effects.has("forbid success", when, skill):
        return Chance(skill, 0, hopeless=True)
    if effects.has("forbid help", when, skill):
        effects = _hindrances(profile)
    score = profile.attributes[skill.attribute]
    for other in effects.values("use attribute", when, skill):
        score = max(score, profile.attributes[cast(Attribute, other)])
    if ignored_ranks and (
        ignored_ranks < effects.total("grant peril_tolerance")
        or effects.has("grant ignores_peril", when, skill)
    ):
        ignored_ranks = 0
    if effects.has("forbid ranks", when, skill):
        ignored_ranks = ranks
    rank_value = rules.rank_value + effects.total("add rank_value", when, skill)
    modifier += max(0, ranks - ignored_ranks) * rank_value + effects.total("add test", when, skill)
    flips = effects.values("flip test", when, skill)
    special = skill.special and not effects.has("grant common_skills", when, skill)
    return Chance(
        skill,
        score + max(-rules.modifier_cap, min(rules.modifier_cap, modifier)),
        helped="succeed" in flips,
        hindered="fail" in flips or (special and not ranks),
        critical=effects.has("grant always_critical", when, skill),
    )


def best_chance(chances: Iterable[Chance]) -> Chance:
    return max(chances, key=lambda chance: chance.worth)


def chance_or_stand_in(
    profile: Profile, name: str, modifier: int = 0, ignored_ranks: int = 0, when: int = 0
) -> Chance:
    """The skill's chance, or that of one which an ability lets stand in, if it is better."""
    others = profile.effects.values("use skill", when, profile.content.skills[name])
    return best_chance(
        skill_chance(profile, skill, modifier=modifier, ignored_ranks=ignored_ranks, when=when)
        for skill in (name, *others)
    )
