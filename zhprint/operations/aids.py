"""Cheat sheets and trackers."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.operations.saved_characters import members, members_and_exclusions
from zhprint.operations.session import Session, operation
from zhprint.zweihander.aids.examples import PROCEDURES, worked_examples
from zhprint.zweihander.aids.saves import CheatSheets, Tracked, Trackers
from zhprint.zweihander.character.party import Options

_OTHER_NAMES = {"magic": "magick", "test": "tests", "skills": "tests", "chases": "chase"}


def _named(kind: str, typed: Sequence[str], known: Sequence[str]) -> list[str]:
    words = [word.strip().lower() for item in typed for word in item.split(",")]
    return list(dict.fromkeys(match_name(kind, _OTHER_NAMES.get(w, w), known) for w in words))


@operation
def cheat_sheets(
    session: Session,
    seed: str,
    procedures: Sequence[str] = (),
    *,
    tables: bool = False,
    screen: bool = False,
    players: bool = False,
    party: Path | None = None,
    exclude: tuple[Tag, ...] = (),
) -> CheatSheets:
    """With no procedures named, all of them, unless the screen or the player aid is asked for."""
    named = _named("procedure", procedures, PROCEDURES)
    sheets = named or ([] if screen or players else list(PROCEDURES))
    characters, exclude = members_and_exclusions(session, party, exclude)
    return CheatSheets.model_validate(
        {
            "kind": "cheatsheet",
            "seed": seed,
            "characters": characters,
            "procedures": sheets,
            "screen": screen,
            "players": players,
            "tables": (named or PROCEDURES) if tables else (),
            "exclude": exclude,
            "examples": worked_examples(session.zweihander, seed, Options(exclude=exclude), sheets),
        }
    )


@operation
def trackers(
    session: Session, seed: str, scenes: Sequence[str], party: Path | None = None
) -> Trackers:
    named = _named("tracker", scenes, get_args(Tracked))
    if not named:
        raise UserError(f"Say which tracker: {', '.join(get_args(Tracked))}.")
    return Trackers.model_validate(
        {"kind": "tracker", "seed": seed, "trackers": named, "characters": members(session, party)}
    )
