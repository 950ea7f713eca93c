"""The numbers that both programs work out, under Foundry's names for them."""

from collections.abc import Callable
from typing import NamedTuple

from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import WHEN, Attribute
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label

RANK_VALUE = 10
ADVANCE_COST = 100
UNHURT = 5
"""The top of both of its tracks. They count down."""
TIERS = ("Basic", "Intermediate", "Advanced")
BONUSES: dict[str, Attribute] = {f"[{bonus_label(name)}]": name for name in ATTRIBUTES}
OWN_FLAGS = "zhprint"
"""Foundry keeps what is under this flag, so it holds the facts that its sheet has no place for."""
FLAGGED_FACTS = frozenset(
    "id player culture opening story picks iconic_trapping arms blazon making portrait".split()
)
FLAGGED_TACTICS = frozenset(
    "plural kind targets cunning stunt breaks_at routs breaks breaking tags".split()
)


class Figure(NamedTuple):
    label: str
    target: str
    """Of the effect that adds to it."""
    base: int
    attribute: Attribute
    ours: Callable[[Profile], int]
    attribute_setting: str = ""
    modifier_setting: str = ""


FIGURES = {
    "damageThreshold": Figure(
        "Damage Threshold",
        "damage_threshold",
        0,
        "brawn",
        secondary.damage_threshold,
        "dthAttribute",
    ),
    "perilThreshold": Figure(
        "Peril Threshold",
        "peril_threshold",
        3,
        "willpower",
        secondary.peril_threshold,
        "pthAttribute",
    ),
    "initiative": Figure(
        "Initiative",
        "initiative",
        3,
        "perception",
        secondary.initiative,
        "intAttribute",
        "initiativeModifier",
    ),
    "movement": Figure(
        "Movement", "movement", 3, "agility", secondary.movement, "movAttribute", "movementModifier"
    ),
    "encumbrance": Figure(
        "Encumbrance Limit",
        "encumbrance_limit",
        3,
        "brawn",
        secondary.encumbrance_limit,
        "",
        "encumbranceModifier",
    ),
}


def foe_figures(profile: Profile) -> dict[str, int]:
    """A creature's sheet takes nothing off for its load, so that is done here."""
    found = {key: one.ours(profile) for key, one in FIGURES.items() if key != "encumbrance"}
    for key in ("initiative", "movement"):
        found[key] = max(0, found[key] - secondary.overage(profile))
    return found


def rank_value(profile: Profile, skill: str) -> int:
    content = profile.content
    more = profile.effects.total("add rank_value", profile.standing, content.skills[skill])
    return content.rules.rank_value + more


def tested_attribute(profile: Profile, name: str) -> Attribute:
    """The skill's own, or a better one that an ability lets stand in."""
    skill = profile.content.skills[name]
    when = profile.standing | (0 if profile.ranks.get(name) else WHEN["unranked"])
    others = profile.effects.values("use attribute", when, skill)
    allowed = [skill.attribute, *(one for one in ATTRIBUTES if one in others)]
    return max(allowed, key=profile.attributes.__getitem__)


def usual_damage_bonus(qualities: frozenset[str] | tuple[str, ...]) -> Attribute:
    if "Finesse" in qualities:
        return "agility"
    return "brawn" if "Pummeling" in qualities else "combat"
