"""The supported Python API. It is small on purpose: everything here keeps working."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from zhprint.core.dice import Dice, ScriptedDice
from zhprint.core.errors import UserError, require_between
from zhprint.core.seeds import check_seed
from zhprint.core.tags import TAGS, parse_tags
from zhprint.zweihander import saving
from zhprint.zweihander.character import Character
from zhprint.zweihander.content.library import built_in
from zhprint.zweihander.creation.create import as_party, create, plan
from zhprint.zweihander.creation.draft import Options
from zhprint.zweihander.party import MOST_IN_A_PARTY

__all__ = ["Character", "Dice", "ScriptedDice", "UserError", "load_characters", "roll_party"]


def roll_party(
    seed: str,
    size: int = 5,
    *,
    pins: Mapping[str, object] | None = None,
    exclude: Iterable[str] = (),
) -> list[Character]:
    """The characters of `zhprint party --seed SEED`. `pins` are as for `--set`."""
    content, excluded = built_in(), parse_tags(exclude)
    require_between("The size of a party", size, 1, MOST_IN_A_PARTY)
    options = Options(exclude=tuple(tag for tag in TAGS if tag in excluded))
    typed = [(field, str(value)) for field, value in (pins or {}).items()]
    options, seats = plan(content, options, size, typed, {})
    made = create(content, check_seed(seed), options, seats, together=True)
    return list(as_party(content, "party", seed, options, made).characters)


def load_characters(path: str | PathLike[str]) -> list[Character]:
    """The characters in a save."""
    return list(saving.load_party(built_in(), Path(path)).characters)
