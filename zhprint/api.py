"""The supported Python API. It is small on purpose: everything here keeps working."""

import warnings
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from zhprint.core.catalog import match_name
from zhprint.core.dice import Dice, ScriptedDice
from zhprint.core.errors import MachineError, UserError, require_between
from zhprint.core.events import Event
from zhprint.core.seeds import check_seed
from zhprint.core.tags import parse_tags, tags_in_order
from zhprint.operations import characters, printing, saved_characters, saves
from zhprint.operations import session as sessions
from zhprint.operations.output import FORMATS, Output, read_formats
from zhprint.operations.reprinting import print_again
from zhprint.operations.session import Session
from zhprint.render.document import PAPERS, Style
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content as Packs
from zhprint.zweihander.engine import narration
from zhprint.zweihander.engine.actor import Actor, Move
from zhprint.zweihander.engine.chase import Runner, chase
from zhprint.zweihander.engine.checks import opposed_test, skill_test
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.fight import fight
from zhprint.zweihander.engine.harm import suffer_damage
from zhprint.zweihander.engine.intrigue import complex_intrigue, meet, simple_intrigue
from zhprint.zweihander.engine.magick import cast
from zhprint.zweihander.engine.narration import narrate
from zhprint.zweihander.engine.recovery import (
    bind_wounds,
    catch_breath,
    recuperate,
    sleep,
    take_dose,
)
from zhprint.zweihander.engine.rolls import Outcome, Result
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.strain import corruption_roll, face_madness, suffer_peril
from zhprint.zweihander.engine.tactics import Sensible

__all__ = [
    "Actor",
    "Character",
    "Chooser",
    "Dice",
    "Event",
    "MachineError",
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
    "load_packs",
    "meet",
    "narrate",
    "not_simulated",
    "opposed_test",
    "publish",
    "recuperate",
    "roll_party",
    "simple_intrigue",
    "skill_test",
    "sleep",
    "suffer_damage",
    "suffer_peril",
    "take_dose",
]


def load_packs(*folders: str | PathLike[str]) -> Packs:
    """Checked and ready for `packs=`. Where two disagree, the later wins."""
    return Packs.with_packs(sessions.load_packs([Path(folder) for folder in folders]))


def _session(packs: Packs | None) -> Session:
    return Session(packs.packs if packs else (), warn=warnings.warn)


def roll_party(
    seed: str,
    size: int = 5,
    *,
    pins: Mapping[str, object] | None = None,
    exclude: Iterable[str] = (),
    packs: Packs | None = None,
) -> list[Character]:
    """The characters of `zhprint party --seed SEED`. `pins` are as for `--set`."""
    require_between("The size of a party", size, 1, MOST_IN_A_PARTY)
    options = Options(exclude=tags_in_order(parse_tags(exclude)))
    wishes = characters.Wishes([(field, str(value)) for field, value in (pins or {}).items()])
    rolled = characters.roll_party(_session(packs), check_seed(seed), size, wishes, options)
    return list(rolled.party.characters)


def load_characters(path: str | PathLike[str], *, packs: Packs | None = None) -> list[Character]:
    """The characters in a save."""
    save = saves.open_save(Session(packs.packs if packs else ()), Path(path))
    return list(saved_characters.characters_in(save, Path(path)).characters)


def publish(
    what: Iterable[Character] | str | PathLike[str],
    out: str | PathLike[str] = "output",
    *,
    formats: Iterable[str] = FORMATS,
    paper: str = "a4",
    ink_saver: bool = False,
    large_print: bool = False,
    packs: Packs | None = None,
) -> list[Path]:
    """Print characters' sheets, or any save, into the folder `out`. Returns the files written."""
    session = _session(packs)
    style = Style(match_name("paper", paper, PAPERS), ink_saver, large_print)
    typed = [formats] if isinstance(formats, str) else formats
    output = Output(Path(out).expanduser(), read_formats(typed), style)
    output.check()
    if isinstance(what, str | PathLike):
        published = print_again(session, saves.open_save(session, Path(what)), output)
    else:
        published = printing.publish(session, characters.loose_sheets(session, what), output)
    if published.no_pdf:
        raise published.no_pdf
    return list(published.paths)


def actor(
    character: Character, chooser: Chooser | None = None, *, packs: Packs | None = None
) -> Actor:
    """A character ready to play, unhurt. By default they play sensibly."""
    return Actor(Stats(profile_of(packs or Packs.built_in(), character)), chooser or Sensible())


def not_simulated(actors: Iterable[Actor]) -> list[str]:
    """Their abilities and spells that the engine only reports as text."""
    return narration.not_simulated(one.own_stats.profile for one in actors)
