"""Solo journals."""

from pathlib import Path

from zhprint.core.workers import workers
from zhprint.operations.characters import Wishes, roll_characters
from zhprint.operations.plots import refuse_level
from zhprint.operations.saves import load_hero
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure import aftermath, blank
from zhprint.zweihander.adventure.journal import BlankJournal, Journal, make_journal
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options


def _hero(
    session: Session, seed: str, options: Options, character: Path | None, level: Pairs
) -> Character:
    refuse_level(character, level)
    if character:
        return load_hero(session, character)
    return roll_characters(session, seed, 1, Wishes(level), options).party.characters[0]


@operation
def journal(
    session: Session,
    seed: str,
    options: Options,
    *,
    character: Path | None = None,
    level: Pairs = (),
    plot: str | None = None,
    played: bool = False,
) -> Journal:
    """A gamebook for a saved character or a new one. If `played`, the engine plays it through."""
    content, hero = session.zweihander, _hero(session, seed, options, character, level)
    book = make_journal(content, seed, hero, frozenset(options.exclude), plot)
    return aftermath.played(content, book, options) if played else book


@operation
def blank_journal(
    session: Session,
    seed: str,
    options: Options,
    *,
    character: Path | None = None,
    level: Pairs = (),
) -> BlankJournal:
    hero, excluded = _hero(session, seed, options, character, level), frozenset(options.exclude)
    with workers(session.workers) as mapper:
        return blank.blank_journal(session.zweihander, seed, hero, excluded, mapper)
