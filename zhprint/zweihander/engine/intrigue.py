"""Simple and complex social exchanges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, require_between
from zhprint.core.events import Event
from zhprint.core.text import signed
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.play import Temperament
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.checks import attempt, flipped
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    Result,
    gain_corruption,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import suffer_peril


@dataclass(frozen=True)
class Npc:
    name: str
    alignment: str
    social_class: str
    disposition: str


class Exchange(NamedTuple):
    verdict: Literal["won", "drawn", "lost"]
    sway: int
    temperaments: list[Temperament]
    reward_points: int


def meet(
    scene: Scene, name: str, *, alignment: str = "", social_class: str = "", disposition: str = ""
) -> Npc:
    """An NPC, with a d100 rolled for whatever is not known."""
    tables, dice = scene.content.npcs, scene.dice
    moods = [row.name for row in tables.disposition.each()]
    npc = Npc(
        name,
        match_name("alignment", alignment or tables.alignment.roll(dice), tables.alignment.each()),
        match_name(
            "social class",
            social_class or tables.social_class.roll(dice),
            tables.social_class.each(),
        ),
        match_name("disposition", disposition or tables.disposition.roll(dice).name, moods),
    )
    if scene.emit:
        facts = {"social_class": npc.social_class, "disposition": npc.disposition}
        scene.emit(Event("npc", name, facts=facts | {"alignment": npc.alignment.title()}))
    return npc


def intrigue_difficulty(actor: Actor, npc: Npc) -> int:
    """From the matrix: how their ranks stand to the NPC's Alignment, and their Social Class."""
    lean = (actor.order_ranks - actor.chaos_ranks) * (1 if npc.alignment == "order" else -1)
    row = actor.rules.intrigue_difficulties[
        "alike" if lean > 0 else "opposed" if lean else "balanced"
    ]
    apart = actor.profile.social_class != npc.social_class and not actor.effects.has(
        "grant classless"
    )
    same_class, other_class = row
    return actor.rules.difficulties[other_class if apart else same_class]


def tactic_chance(
    actor: Actor,
    npc: Npc,
    tactic: str,
    favorable: Sequence[str] = (),
    unfavorable: Sequence[str] = (),
) -> Chance:
    when = WHEN["other_class"] if actor.profile.social_class != npc.social_class else 0
    chance = actor.chance(tactic, 0, when)
    chance = flipped(chance, "succeed" if tactic in favorable else None)
    return flipped(chance, "fail" if tactic in unfavorable else None)


def simple_intrigue(
    scene: Scene, actor: Actor, npc: Npc, skill: str, adjustment: int = 0
) -> Result:
    """One character, one test. A Critical Success earns something extra, as the GM sees fit."""
    chance = tactic_chance(actor, npc, scene.content.skills[skill].name)
    result = attempt(scene, actor, chance, intrigue_difficulty(actor, npc) + adjustment)
    if result.outcome == CRITICAL_FAILURE:
        suffer_peril(scene, actor, scene.dice.roll(scene.rules.simple_intrigue_peril), mental=True)
    return result


def complex_intrigue(
    scene: Scene,
    tactics: Mapping[Actor, str],
    npc: Npc,
    *,
    favorable: Sequence[str] = (),
    unfavorable: Sequence[str] = (),
    reputation: Mapping[Actor, int] | None = None,
) -> Exchange:
    """Each participant tests their Social Tactic. A reputation is 1 if good and -1 if bad."""
    if not tactics:
        raise UserError("An exchange needs at least one participant.")
    content, rules = scene.content, scene.rules

    def tactic_named(typed: str) -> str:
        return match_name("Social Tactic", typed, content.temperaments)

    chosen = {actor: tactic_named(tactic) for actor, tactic in tactics.items()}
    favorable, unfavorable = ([*map(tactic_named, names)] for names in (favorable, unfavorable))
    moods = list(content.npcs.disposition.each())
    usual = next(mood for mood in moods if mood.name == npc.disposition)
    kindest, cruellest = figures.critical_moods(content)
    sway, temperaments = 0, []
    for actor, tactic in chosen.items():
        fame = require_between("A reputation", (reputation or {}).get(actor, 0), -1, 1)
        chance = tactic_chance(actor, npc, tactic, favorable, unfavorable)
        result = attempt(
            scene, actor, chance, intrigue_difficulty(actor, npc) + fame * rules.reputation
        )
        mood = {CRITICAL_SUCCESS: kindest, CRITICAL_FAILURE: cruellest}.get(result.outcome, usual)
        reaction = content.temperaments[tactic][mood.name]
        temperament = reaction.success if result.succeeded else reaction.failure
        shift = mood.success if result.succeeded else mood.failure
        sway += shift
        temperaments.append(temperament)
        if scene.emit:
            facts = {"mood": temperament.mood, "act": temperament.act, "sway": signed(shift)}
            scene.emit(Event("temperament", actor.name, npc.name, facts=facts))
        if result.outcome == CRITICAL_SUCCESS:
            scene.gain_fortune(rules.critical_tactic_fortune)
        elif result.outcome == CRITICAL_FAILURE:
            gain_corruption(scene, actor, rules.critical_tactic_corruption)
    verdict: Literal["won", "drawn", "lost"] = "won" if sway > 0 else "lost" if sway else "drawn"
    reward = rules.intrigue_rewards[verdict]
    scene.tell("intrigue_ends", sway=signed(sway), verdict=verdict, reward=reward)
    return Exchange(verdict, sway, temperaments, reward)
