"""Rolling characters, and changing those that have been rolled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from zhprint.core.catalog import name_key
from zhprint.core.errors import require_between, unknown
from zhprint.core.text import listed, short_name
from zhprint.files.pictures import read_portrait
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.oddities import oddities
from zhprint.zweihander.advancement.pins import Pairs, later_field
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import (
    MOST_CHARACTERS,
    MOST_IN_A_PARTY,
    BlankSheets,
    Options,
    Party,
)
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.creation.create import Made, as_party
from zhprint.zweihander.creation.explain import Explained, explain
from zhprint.zweihander.saves.characters import exact_characters

_WEIGHTY = (*ATTRIBUTES, "ancestry", "ancestral_trait", "social_class", "upbringing")
"""Fields that the rules read, which whoever enters their own character will want to give."""


def _with_pictures(pairs: Pairs) -> Pairs:
    def read(field: str, value: str) -> str:
        if later_field(field) != "portrait" or value.strip().lower() == "none":
            return value
        return read_portrait(Path(value).expanduser())

    return [(field, read(field, value)) for field, value in pairs]


@dataclass(frozen=True)
class Wishes:
    """Fields and their values, as a user types them."""

    everyone: Pairs = ()
    single: Mapping[int, Pairs] = field(default_factory=dict)
    """For one member, counted from 1."""
    own: bool = False
    """It is a player's own character: no advance, spell or gear is made up for them."""

    def read(self, count: int) -> "Wishes":
        """Checked against the number of members, and with each portrait's file read."""
        for number in self.single:
            require_between(
                f'The number in "{number}.{self.single[number][0][0]}"', number, 1, count
            )
        single = {number: _with_pictures(pairs) for number, pairs in self.single.items()}
        return Wishes(_with_pictures(self.everyone), single, self.own)


@dataclass(frozen=True)
class Rolled:
    party: Party
    made: Sequence[Made]
    """Each member with the dice that made them."""


def warn_of_oddities(session: Session, character: Character) -> None:
    for oddity in oddities(session.zweihander, character):
        session.warn(f"{character.name}: {oddity}.")


def _roll(
    session: Session, kind: str, seed: str, count: int, wishes: Wishes, options: Options
) -> Rolled:
    content = session.zweihander
    wishes = wishes.read(count)
    options, makings = make_characters(
        content,
        seed,
        options,
        count,
        wishes.everyone,
        wishes.single,
        together=kind == "party",
        own=wishes.own,
    )
    made = []
    with session.progress("Rolling", count) as advance:
        for one in makings:
            made.append(one)
            advance(1)
    for one in made if wishes.own else ():
        warn_of_oddities(session, one.character)
        if rolled := [name.replace("_", " ") for name in _WEIGHTY if name not in one.pinned]:
            session.note(f"Not given, so rolled: {listed(rolled)}.")
    return Rolled(as_party(content, kind, seed, options, made), made)


@operation
def roll_characters(
    session: Session, seed: str, count: int, wishes: Wishes, options: Options
) -> Rolled:
    """Strangers to one another."""
    require_between("--count", count, 1, MOST_CHARACTERS)
    return _roll(session, "character", seed, count, wishes, options)


@operation
def roll_party(session: Session, seed: str, size: int, wishes: Wishes, options: Options) -> Rolled:
    """Companions who differ from one another, and have ties."""
    require_between("--size", size, 1, MOST_IN_A_PARTY)
    return _roll(session, "party", seed, size, wishes, options)


@operation
def blank_sheets(session: Session, seed: str, count: int) -> BlankSheets:
    require_between("--count", count, 1, MOST_CHARACTERS)
    return BlankSheets(kind="blank", seed=seed, count=count)


@operation
def loose_sheets(session: Session, characters: Iterable[Character]) -> Party:
    """A save for characters who came from anywhere, named after the first."""
    members = tuple(characters)
    require_between("The number of characters", len(members), 1, MOST_CHARACTERS)
    exact = exact_characters(session.zweihander, members, Path("The characters"))
    return Party(kind="character", seed=short_name(members[0].name), characters=exact)


@operation
def explain_rolls(session: Session, made: Made) -> list[Explained]:
    return explain(session.zweihander, made)


def chosen_members(party: Party, who: Sequence[str]) -> set[int]:
    """The ids of the members named by number, by name or by given name. Nobody means everybody."""
    members, ids = party.characters, set()
    for typed in who:
        if typed.isdecimal() and len(typed) < 9:
            ids.add(members[require_between("--who", int(typed), 1, len(members)) - 1].id)
            continue
        found = [m for m in members if name_key(m.name) == name_key(typed)]
        found = found or [m for m in members if name_key(m.name.split()[0]) == name_key(typed)]
        if not found:
            raise unknown("character", typed, (member.name for member in members))
        ids |= {member.id for member in found}
    return ids or {member.id for member in members}
