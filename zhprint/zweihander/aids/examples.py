"""A worked example of each procedure, played by the engine and told in its own words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import get_args

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.core.text import counted
from zhprint.zweihander.aids.saves import Procedure
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.create import Made, create, plan
from zhprint.zweihander.creation.explain import explain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.attacks import attack
from zhprint.zweihander.engine.chase import Runner, chase
from zhprint.zweihander.engine.checks import opposed_test, skill_test
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.figures import extra_injury_dice
from zhprint.zweihander.engine.intrigue import complex_intrigue, intrigue_difficulty, meet
from zhprint.zweihander.engine.magick import cast
from zhprint.zweihander.engine.narration import narrate
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.weapons import melee_weapon

PROCEDURES: tuple[Procedure, ...] = get_args(Procedure)

_CAST = ("Footpad", "Astrologer")
_TRIES = 2000
_LONGEST = 620
"""Characters that an example's box can hold."""
_CREATION_STEPS = (2, 5, 7, 8, 10, 12, 14, 26, 33)


def _tests(scene: Scene, rogue: Actor, mage: Actor) -> str:
    skill_test(scene, mage, "Athletics", "Challenging")
    opposed_test(scene, rogue, "Stealth", mage, "Awareness")
    return f"{mage.name} climbs a wet wall (Challenging), while {rogue.name} creeps up behind."


def _combat(scene: Scene, rogue: Actor, mage: Actor) -> str:
    mage.ap = 1
    held = melee_weapon(rogue)
    attack(scene, rogue, mage, held)
    setting = f"{mage.name} is Unharmed, and has held 1 AP back."
    if extra := extra_injury_dice(scene.content, held.qualities):
        dice = counted(extra, "Chaos Die", "Chaos Dice")
        return f"{setting} {rogue.name}'s weapon is Vicious, which adds {dice}."
    return setting


def _magick(scene: Scene, rogue: Actor, mage: Actor) -> str:
    rogue.npc = True
    cast(scene, mage, mage.profile.spells[0], rogue, channel=2)
    return f"{mage.name} is cornered by {rogue.name}. Each step of Channelling is a Chaos Die."


def _chase(scene: Scene, rogue: Actor, mage: Actor) -> str:
    start = min(start for start in scene.rules.head_starts.values() if start)
    chase(
        scene, [Runner(mage, start)], [Runner(rogue)], min(scene.rules.escape_conditions.values())
    )
    return f"{mage.name} runs from {rogue.name}, with a Head Start of {start}."


def _intrigue(scene: Scene, rogue: Actor, mage: Actor) -> str:
    npc = meet(scene, "the porter")
    complex_intrigue(scene, {rogue: "Intimidate", mage: "Guile"}, npc)
    ratings = [scene.rules.difficulty_name(intrigue_difficulty(one, npc)) for one in (rogue, mage)]
    return f"{rogue.name} ({ratings[0]}) and {mage.name} ({ratings[1]}) want to be let in."


def _shows(*kinds: str) -> Callable[[Sequence[Event]], bool]:
    return lambda events: {event.kind for event in events} >= set(kinds)


# How each example is played, and what makes a playing of it worth printing.
_PLAYS: dict[
    str, tuple[Callable[[Scene, Actor, Actor], str], Callable[[Sequence[Event]], bool]]
] = {
    "tests": (_tests, lambda events: all(events[-1].facts[key] for key in ("degrees", "against"))),
    "combat": (_combat, _shows("defence", "injury", "corruption")),
    "magick": (_magick, _shows("damage_track", "manifestation")),
    "chase": (_chase, _shows("capture", "caught")),
    "intrigue": (_intrigue, lambda events: events[-1].facts["verdict"] == "won"),
}


def _cast(content: Content, seed: str, options: Options) -> list[Made]:
    plain = [("ancestry", "Human"), ("trait", "Seventh Sense"), ("drawback", "none")]
    single = {
        1: [("profession", _CAST[0])],
        2: [("profession", _CAST[1]), ("spells", "Magick Missile")],
    }
    options, seats = plan(content, options, len(_CAST), plain, single)
    return list(create(content, f"{seed} examples", options, seats, together=True))


def _creation(content: Content, seed: str, options: Options) -> list[str]:
    (made,) = create(content, seed, options, [{}], together=False)
    steps = explain(content, made)
    lines = [f"Attributes: {steps[0].result}."]
    for step in (steps[number - 1] for number in _CREATION_STEPS):
        dice = f" ({step.dice})" if step.dice else ""
        lines.append(f"{step.step}{dice}: {step.result}.")
    return [f"{made.character.name} is rolled.", *(line.replace("\n", ", ") for line in lines)]


def worked_examples(
    content: Content, seed: str, options: Options, procedures: Sequence[str]
) -> dict[str, list[str]]:
    """For each procedure, a line that sets the scene and then a line for each event."""
    profiles = [profile_of(content, made.character) for made in _cast(content, seed, options)]
    ready = [Stats(replace(one, name=one.name.split()[0], fate_points=0)) for one in profiles]
    examples = {}
    for procedure in procedures:
        if procedure == "advancement":  # it has no dice
            continue
        if procedure == "creation":
            examples[procedure] = _creation(content, seed, options)
            continue
        play, is_telling = _PLAYS[procedure]
        for attempt in count():
            events: list[Event] = []
            scene = Scene(Dice(seed, "example", procedure, attempt), events.append, content=content)
            setting = play(scene, *(Actor(one, Chooser()) for one in ready))
            lines = [setting, *(narrate(event, content) for event in events)]
            if attempt == _TRIES or (is_telling(events) and len(" ".join(lines)) <= _LONGEST):
                examples[procedure] = lines
                break
    return examples
