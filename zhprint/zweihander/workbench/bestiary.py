"""A choice of foes, with where each is met and roughly how dangerous it is."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from zhprint.files.saves import Save
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.content.foes import Foe, Menace
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import TERRAINS, Terrain
from zhprint.zweihander.engine import figures
from zhprint.zweihander.simulation.foes import stats_of

# Stand-ins for a starting character, with which `strength` ranks foes much as simulation does.
_THEIR_THRESHOLD = 3
_THEIR_DAMAGE = 14


def _without_derived(foe: Any) -> Any:
    if not isinstance(foe, dict):
        return foe
    return {key: value for key, value in foe.items() if key != "derived"}


class Bestiary(Save):
    foes: Annotated[
        tuple[Annotated[Foe, BeforeValidator(_without_derived)], ...], Field(min_length=1)
    ]


def terrains_of(content: Content, foe: Foe) -> list[Terrain]:
    """Where the encounter and chase tables put it."""
    found = {chase.terrain for chase in content.chases if chase.foe == foe.name}
    for one in content.encounters:
        if foe.name in (one.foe, one.extras and one.extras.foe):
            found |= set(one.terrains)
    return [terrain for terrain in TERRAINS if terrain in found]


def strength(content: Content, foe: Foe) -> float:
    """From the harm that it does in a round, and the rounds that it lasts. No fight is played."""
    stats = stats_of(content, foe)
    profile, mean_die = stats.profile, (content.rules.fury_die + 1) / 2
    blows = [
        skill_chance(profile, held.weapon.skill, when=held.when).worth
        * max(
            1, figures.fury_dice(profile, held.when, 1) * mean_die + held.damage - _THEIR_THRESHOLD
        )
        for held in (*stats.grips, stats.fists)
        if held.damage is not None
    ]
    taken = max(2, _THEIR_DAMAGE - stats.damage_threshold(profile.standing))
    return float((max(blows) * stats.attacks * foe.breaks_at / taken) ** 0.5)


def menace_of(content: Content, foe: Foe) -> Menace:
    ranks = sorted(content.menaces, key=lambda rank: rank.least)
    found = strength(content, foe)
    return [ranks[0], *(rank for rank in ranks if rank.least <= found)][-1]


def derived(content: Content, foe: Foe) -> dict[str, Any]:
    stats, rules = stats_of(content, foe), content.rules
    profile = stats.profile
    return {
        "bonuses": dict(profile.bonuses),
        "skills": {name: skill_chance(profile, name).total() for name in profile.ranks},
        "damage_threshold": secondary.track(rules, stats.damage_threshold(profile.standing)),
        "peril_threshold": secondary.track(rules, stats.peril_threshold),
        "initiative": figures.initiative_bonus(profile),
        "movement": figures.pace(profile),
        "menace": menace_of(content, foe).name,
        "terrains": terrains_of(content, foe),
    }


def bestiary_data(content: Content, save: Bestiary) -> dict[str, Any]:
    foes = [foe.model_dump(mode="json") | {"derived": derived(content, foe)} for foe in save.foes]
    return save.model_dump(mode="json") | {"foes": foes}
