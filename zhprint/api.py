"""The supported Python API. It is small on purpose: everything here keeps working."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from zhprint.core.dice import Dice, ScriptedDice
from zhprint.core.errors import UserError, require_between
from zhprint.core.events import Event
from zhprint.core.seeds import check_seed
from zhprint.core.tags import TAGS, parse_tags
from zhprint.zweihander import saving
from zhprint.zweihander.character import Character
from zhprint.zweihander.content.library import active_content
from zhprint.zweihander.creation.create import as_party, create, plan
from zhprint.zweihander.creation.draft import Options
from zhprint.zweihander.engine import narration
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import Runner, chase
from zhprint.zweihander.engine.checks import opposed_test, skill_test
from zhprint.zweihander.engine.chooser import Chooser, Move
from zhprint.zweihander.engine.fight import fight
from zhprint.zweihander.engine.harm import suffer_damage
from zhprint.zweihander.engine.intrigue import complex_intrigue, meet, simple_intrigue
from zhprint.zweihander.engine.magick import cast
from zhprint.zweihander.engine.narration import narrate
from zhprint.zweihander.engine.readied import Readied
from zhprint.zweihander.engine.recovery import (
    bind_wounds,
    catch_breath,
    recuperate,
    sleep,
    take_dose,
)
from zhprint.zweihander.engine.rolls import Outcome, Result
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import corruption_roll, face_madness, suffer_peril
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.party import MOST_IN_A_PARTY
from zhprint.zweihander.profile import profile_of

__all__ = [
    "Actor",
    "Character",
    "Chooser",
    "Dice",
    "Event",
    "Move",
    "Outcome",
    "Result",
    "Runner",
    "Scene",
    "ScriptedDice",
    "Sensible",
    "UserError",
    "actor",
    "bind_wounds",
    "cast",
    "catch_breath",
    "chase",
    "complex_intrigue",
    "corruption_roll",
    "face_madness",
    "fight",
    "load_characters",
    "meet",
    "narrate",
    "not_simulated",
    "opposed_test",
    "recuperate",
    "roll_party",
    "simple_intrigue",
    "skill_test",
    "sleep",
    "suffer_damage",
    "suffer_peril",
    "take_dose",
]


def roll_party(
    seed: str,
    size: int = 5,
    *,
    pins: Mapping[str, object] | None = None,
    exclude: Iterable[str] = (),
) -> list[Character]:
    """The characters of `zhprint party --seed SEED`. `pins` are as for `--set`."""
    content, excluded = active_content(), parse_tags(exclude)
    require_between("The size of a party", size, 1, MOST_IN_A_PARTY)
    options = Options(exclude=tuple(tag for tag in TAGS if tag in excluded))
    typed = [(field, str(value)) for field, value in (pins or {}).items()]
    options, seats = plan(content, options, size, typed, {})
    made = create(content, check_seed(seed), options, seats, together=True)
    return list(as_party(content, "party", seed, options, made).characters)


def load_characters(path: str | PathLike[str]) -> list[Character]:
    """The characters in a save."""
    return list(saving.load_characters(active_content(), Path(path)))


def actor(character: Character, chooser: Chooser | None = None) -> Actor:
    """A character ready to play, unhurt. By default they play sensibly."""
    return Actor(Readied(profile_of(active_content(), character)), chooser or Sensible())


def not_simulated(actors: Iterable[Actor]) -> list[str]:
    """Their abilities and spells that the engine only reports as text."""
    return narration.not_simulated(one.base.profile for one in actors)
