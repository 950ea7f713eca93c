"""The d20 horror game."""

from collections.abc import Sequence
from pathlib import Path

from zhprint.core.errors import UserError, require_between
from zhprint.core.tags import Tag
from zhprint.horror import example, investigators, playing
from zhprint.horror.binding import make_journal
from zhprint.horror.cards import Cards, suitable
from zhprint.horror.investigators import Investigator, Party
from zhprint.horror.journal import Journal
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation


@operation
def party(
    session: Session,
    seed: str,
    size: int,
    *,
    specials: Sequence[str] = (),
    gathering: str | None = None,
    exclude: tuple[Tag, ...] = (),
) -> Party:
    excluded = frozenset(exclude)
    return investigators.roll_party(session.horror, seed, size, excluded, specials, gathering)


@operation
def cards(session: Session, seed: str, exclude: tuple[Tag, ...] = ()) -> Cards:
    content, excluded = session.horror, frozenset(exclude)
    signs, injuries = suitable(content.signs, excluded), suitable(content.injuries, excluded)
    return Cards(seed=seed, signs=signs, injuries=injuries)


@operation
def cheat_sheet(session: Session, seed: str, exclude: tuple[Tag, ...] = ()) -> example.CheatSheet:
    return example.cheat_sheet(session.horror, seed, frozenset(exclude))


def _saved_investigator(session: Session, path: Path, who: int | None) -> Investigator:
    save = open_save(session, path)
    if not isinstance(save, Party | Journal):
        raise UserError(f"{path} holds no investigators. Make some with `zhprint horror party`.")
    if isinstance(save, Journal) and save.outcome and not save.outcome.survived:
        raise UserError(f"{path}: {save.characters[0].name} did not come back from that night.")
    count = len(save.characters)
    if who is None and count > 1:
        raise UserError(f"{path} holds {count} investigators. Add --who 1, or 2...")
    return save.characters[require_between("--who", 1 if who is None else who, 1, count) - 1]


@operation
def journal(
    session: Session,
    seed: str,
    *,
    character: Path | None = None,
    who: int | None = None,
    plot: str | None = None,
    played: bool = False,
    exclude: tuple[Tag, ...] = (),
) -> Journal:
    """One night, for one of a saved party or someone new. If `played`, the engine plays it."""
    content, excluded = session.horror, frozenset(exclude)
    if who is not None and not character:
        raise UserError("--who chooses from a save, so it needs --character.")
    if character:
        hero = _saved_investigator(session, character, who)
    else:
        (hero,) = investigators.roll_party(content, seed, 1, excluded).characters
    book = make_journal(content, seed, hero, excluded, plot, drawn=True)
    return playing.played(content.rules, book) if played else book
