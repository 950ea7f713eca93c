"""One-shots and solo journals."""

from pathlib import Path

from zhprint.core.errors import UserError, require_between
from zhprint.core.workers import workers
from zhprint.operations.characters import Wishes, roll_characters, roll_party
from zhprint.operations.saves import load_hero, load_party
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure import aftermath, blank
from zhprint.zweihander.adventure.journal import BlankJournal, Journal, make_journal
from zhprint.zweihander.adventure.oneshot import FIGHTS, SHORT_TABLE, Oneshot, make_oneshot
from zhprint.zweihander.adventure.story import compose
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options

_USUAL_PLAYERS = 5


def _refuse_both(save: Path | None, level: Pairs) -> None:
    if save and level:
        raise UserError(
            f"--{level[0][0]} is for new characters, and those in {save} have their own. "
            "To raise them, use `zhprint advance`."
        )


def _hero(
    session: Session, seed: str, options: Options, character: Path | None, level: Pairs
) -> Character:
    _refuse_both(character, level)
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


@operation
def oneshot(
    session: Session,
    seed: str,
    options: Options,
    *,
    players: int | None = None,
    party: Path | None = None,
    level: Pairs = (),
    plot: str | None = None,
) -> Oneshot:
    """An evening's game, for a saved party or a new one."""
    content = session.zweihander
    _refuse_both(party, level)
    if party:
        group = load_party(session, party)
        if players not in (None, len(group.characters)):
            raise UserError(
                f"{party} has {len(group.characters)} characters, and --players asks for {players}."
            )
    else:
        size = _USUAL_PLAYERS if players is None else players
        require_between("--players", size, 1, MOST_IN_A_PARTY)
        group = roll_party(session, seed, size, Wishes(level), options).party
    story = compose(content, seed, group.characters, frozenset(options.exclude), plot)
    with (
        session.progress("Playing fights", FIGHTS + SHORT_TABLE, slow=True) as advance,
        workers(session.workers) as mapper,
    ):
        kit = make_oneshot(content, seed, options, group.characters, story, mapper, advance)
    return kit.model_copy(update={"ties": group.ties})
