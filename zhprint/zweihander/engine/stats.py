"""A profile with its numbers worked out once, so that thousands of fights can reuse them."""

from dataclasses import replace
from functools import cache, partial
from typing import cast

from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import Chance, chance_or_stand_in
from zhprint.zweihander.character.grips import Grip, dodge_chance, grip, grips, parry_chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.gear import Weapon
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.engine import figures

# Effects that change what a roll means. Few have any, so most rolls need not look.
_OUTCOME_KEYS = frozenset(
    (
        "grant critical_on",
        "grant always_fumbles",
        "grant fumbles_succeed",
        "grant fortune_from_fumbles",
        "immune critical_failure",
        "forbid critical_success",
    )
)


_HAMPERING_KEYS = frozenset(
    ("forbid turn", "forbid action", "forbid action_group", "forbid ambush")
)


class Conjuring(Ability):
    """A spell that puts a weapon in its bearer's hands."""

    weapon: Weapon


class Stats:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.grips = grips(profile)
        self.fists = grip(profile, profile.content.weapons[profile.content.rules.unarmed])
        self.melee = [g for g in self.grips if not g.weapon.ranged and g.damage is not None]
        self.ranged = [g for g in self.grips if g.weapon.ranged]
        self.overage = secondary.overage(profile)
        self.peril_threshold = secondary.peril_threshold(profile)
        self.least_damage = secondary.least_damage(profile)
        self.initiative_earned = profile.effects.total("add initiative_earned")
        self.bends_outcomes = not _OUTCOME_KEYS.isdisjoint(profile.effects.by_key)
        self.hampered = not _HAMPERING_KEYS.isdisjoint(profile.effects.by_key)
        self.attacks = profile.content.rules.attacks_a_turn + profile.effects.total("add attacks")
        self.chance = cache(partial(chance_or_stand_in, profile))
        self.parry = cache(self._parry)
        self.dodge = cache(self._dodge)
        self.damage_threshold = cache(self._damage_threshold)
        self.pace = cache(partial(figures.pace, profile))
        self.initiative = cache(partial(figures.initiative_bonus, profile))
        self.changed_by = cache(self._changed_by)

    def _parry(self, held: Grip, ignored_ranks: int, when: int) -> Chance:
        return parry_chance(self.profile, held, ignored_ranks=ignored_ranks, when=when)

    def _dodge(self, ignored_ranks: int, when: int) -> Chance | None:
        return dodge_chance(self.profile, ignored_ranks=ignored_ranks, when=when)

    def _damage_threshold(self, when: int) -> int:
        return secondary.damage_threshold(self.profile, when)

    def _changed_by(self, lasting: tuple[Ability, ...]) -> "Stats":
        """The same person with Injuries, spells or conditions upon them."""
        if not lasting:
            return self
        own = self.profile
        scores, bonuses = dict(own.attributes), dict(own.bonuses)
        for effect in (effect for one in lasting for effect in one.effects):
            if effect.key == "add attribute":
                name = cast(Attribute, effect.value)
                changed = max(1, scores[name] + effect.amount)
                bonuses[name] = max(0, bonuses[name] + changed // 10 - scores[name] // 10)
                scores[name] = changed
        conjured = tuple(one.weapon for one in lasting if isinstance(one, Conjuring))
        return Stats(
            replace(
                own,
                attributes=scores,
                bonuses=bonuses,
                abilities=own.abilities + lasting,
                natural_weapons=conjured + own.natural_weapons,
            )
        )
