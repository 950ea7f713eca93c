"""Rolling characters, and changing those that have been rolled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, require_between, unknown
from zhprint.core.tags import Tag
from zhprint.core.text import short_name
from zhprint.operations.session import Session, operation
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import (
    MOST_CHARACTERS,
    MOST_IN_A_PARTY,
    BlankSheets,
    Options,
    Party,
)
from zhprint.zweihander.creation.create import Made, as_party, create, plan
from zhprint.zweihander.creation.explain import Explained, explain
from zhprint.zweihander.creation.pins import read_pins
from zhprint.zweihander.creation.revise import fields_to_reroll, revise
from zhprint.zweihander.saves.characters import exact_characters, oddities

Pairs = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Wishes:
    """Fields and their values, as a user types them."""

    everyone: Pairs = ()
    single: Mapping[int, Pairs] = field(default_factory=dict)
    """For one member, counted from 1."""

    def check(self, count: int) -> None:
        for number in self.single:
            require_between(
                f'The number in "{number}.{self.single[number][0][0]}"', number, 1, count
            )


@dataclass(frozen=True)
class Rolled:
    party: Party
    made: Sequence[Made]
    """Each member with the dice that made them."""


def _roll(
    session: Session, kind: str, seed: str, count: int, wishes: Wishes, options: Options
) -> Rolled:
    content = session.zweihander
    wishes.check(count)
    options, seats = plan(content, options, count, wishes.everyone, wishes.single)
    made = []
    with session.progress("Rolling", count) as advance:
        for one in create(content, seed, options, seats, together=kind == "party"):
            made.append(one)
            advance(1)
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


@dataclass(frozen=True)
class Revision:
    reroll: Sequence[str] = ()
    wishes: Wishes = field(default_factory=Wishes)
    who: Sequence[str] = ()
    seed: str | None = None
    """For other re-rolls than the save's own seed gives."""
    exclude: Sequence[Tag] = ()

    @property
    def changes_anything(self) -> bool:
        return bool(self.reroll or self.wishes.everyone or self.wishes.single)


def _what_moved(before: Party, after: Party) -> list[str]:
    """One change can bring others with it."""
    lines = ["New ties."] if before.ties != after.ties else []
    for old, new in zip(before.characters, after.characters, strict=True):
        moved = [key for key, value in new if value != getattr(old, key)]
        shown = ["arms" if key == "blazon" else key for key in moved if key != "making"]
        if shown:
            lines.append(f"{old.name}: new {', '.join(dict.fromkeys(shown)).replace('_', ' ')}.")
    if not lines:
        return ["Nothing changed: the rules allow no other result."]
    return [*lines, "To change more, start from the new save."]


@operation
def revise_party(session: Session, party: Party, revision: Revision) -> tuple[Party, list[str]]:
    """The party with some fields set or rolled again, and a line on each thing that moved."""
    content, wishes, report = session.zweihander, revision.wishes, []
    if revision.who and not revision.changes_anything:
        raise UserError("--who chooses whom --reroll or --set changes, so it needs one of them.")
    if newly := [tag for tag in revision.exclude if tag not in party.options.exclude]:
        options = party.options.model_copy(update={"exclude": (*party.options.exclude, *newly)})
        party = party.model_copy(update={"options": options})
        session.warn("Exclusions apply to what is re-rolled. The rest prints as it was saved.")
    if revision.changes_anything:
        wishes.check(len(party.characters))
        for_all = revision.reroll or wishes.everyone
        chosen = chosen_members(party, revision.who) if for_all else set()
        pins = {}
        for number, member in enumerate(party.characters, 1):
            if member.id in chosen or number in wishes.single:
                shared = wishes.everyone if member.id in chosen else ()
                pins[member.id] = read_pins(content, [*shared, *wishes.single.get(number, ())])
        fields = fields_to_reroll(revision.reroll)
        revised = revise(content, party, fields, pins, chosen, revision.seed)
        party, report = revised, _what_moved(party, revised)
    for member in party.characters:
        for oddity in oddities(content, member):
            session.warn(f"{member.name}: {oddity}.")
    return party, report
