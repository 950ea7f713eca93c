"""The characters in a save, and what they were made without."""

from pathlib import Path

from zhprint.convention.manifest import Manifest
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.files.saves import Save
from zhprint.operations.characters import chosen_members
from zhprint.operations.kinds import KINDS
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.solo.book import SoloBook
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import (
    MOST_IN_A_PARTY,
    EveningSave,
    Options,
    Party,
    PartySave,
)


def options_of(save: Save) -> Options:
    """What it was made with, so that whatever is rolled from it later obeys the same."""
    if isinstance(save, Party | EveningSave | SoloBook):
        return save.options
    holder = save.event if isinstance(save, Manifest) else save
    return Options(exclude=getattr(holder, "exclude", ()))


def _as_party(save: Save, members: tuple[Character, ...], together: bool = False) -> Party:
    kind = "party" if together else "character"
    return Party(kind=kind, seed=save.seed, options=options_of(save), characters=members)


def party_of(save: Save) -> Party | None:
    """The characters that it was made for, as they began."""
    if isinstance(save, Party):
        return save
    if isinstance(save, EveningSave) and save.characters:
        return save.party
    if isinstance(save, Manifest) and save.seats:
        return _as_party(save, tuple(seat.character for seat in save.seats))
    if isinstance(save, PartySave) and save.characters:
        return _as_party(save, save.characters, together=len(save.characters) > 1)
    return None


def hero_after(save: Save) -> Party | None:
    """The hero of a played journal, as they came out."""
    if isinstance(save, SoloBook | Journal) and save.outcome:
        return _as_party(save, (save.outcome.character,))
    return None


def characters_in(save: Save, path: Path) -> Party:
    """As they are now, from any save that has them but an event's."""
    if not isinstance(save, Manifest) and (party := hero_after(save) or party_of(save)):
        return party
    if KINDS[save.kind].game.game == "horror":
        raise UserError(f"{path} is from the horror game, and this needs Zweihänder characters.")
    raise UserError(f"{path} holds no characters. Make some with `zhprint party`.")


@operation
def load_party(session: Session, path: Path) -> Party:
    """Living characters, few enough to play together."""
    party = characters_in(open_save(session, path), path)
    if (size := len(party.characters)) > MOST_IN_A_PARTY:
        raise UserError(
            f"{path} holds {size:,} characters, and a party has at most {MOST_IN_A_PARTY}."
        )
    if dead := [member.name for member in party.characters if member.slain]:
        raise UserError(f"{path}: {listed(dead)} is dead, and can go on no more adventures.")
    return party.model_copy(update={"kind": "party"})


def members(session: Session, path: Path | None) -> tuple[Character, ...]:
    """The party that something is made for, if one was given."""
    return load_party(session, path).characters if path else ()


def members_and_exclusions(
    session: Session, path: Path | None, exclude: tuple[Tag, ...]
) -> tuple[tuple[Character, ...], tuple[Tag, ...]]:
    """What a party was made without is left out of whatever is made for it."""
    if path is None:
        return (), exclude
    party = load_party(session, path)
    return party.characters, party.options.also_excluding(exclude).exclude


def load_hero(
    session: Session, path: Path, who: str | None = None
) -> tuple[Character, tuple[Tag, ...]]:
    """The only one in the save, or the member `who` is named; and what the save excludes."""
    party = characters_in(open_save(session, path), path)
    ids = chosen_members(party, [] if who is None else [who])
    hero, *others = (member for member in party.characters if member.id in ids)
    if others:
        raise UserError(
            f"{path} holds a party of {len(party.characters)}, and this needs one character. "
            "Choose one with --who and their number or name."
        )
    if hero.slain:
        raise UserError(f"{path}: {hero.name} is dead, and can go on no more adventures.")
    return hero, party.options.exclude
