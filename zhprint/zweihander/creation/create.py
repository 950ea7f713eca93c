"""Making characters, alone or as a party."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from zhprint.core.catalog import name_key
from zhprint.core.dice import Dice
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Bond, Options, Party
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.draft import Draft, Pins
from zhprint.zweihander.creation.pins import field_named, read_pins
from zhprint.zweihander.creation.steps import character_fields, settle_all


class Made(NamedTuple):
    character: Character
    rolls: Mapping[str, Sequence[str]]
    pinned: frozenset[str]
    start: Character | None = None
    """As creation left them, if they have since been grown."""


def member_dice(seed: str, member_id: int) -> Dice:
    return Dice(seed, "pc", member_id)


def plan(
    content: Content,
    options: Options,
    count: int,
    everyone: Sequence[tuple[str, str]],
    single: Mapping[int, Sequence[tuple[str, str]]],
) -> tuple[Options, list[Pins]]:
    """Each seat's pins, from those typed for everyone and for single seats, counted from 1."""
    pins = []
    for field, value in everyone:
        mode = name_key(value) if field_named(field) == "ancestry" else ""
        if mode == "nonhuman":
            options = options.model_copy(update={"nonhuman": True})
        elif mode != "any":
            pins.append((field, value))
    shared = read_pins(content, pins)
    return options, [
        read_pins(content, [*pins, *single[seat]]) if seat in single else shared
        for seat in range(1, count + 1)
    ]


def create(
    content: Content, seed: str, options: Options, seats: Sequence[Pins], *, together: bool
) -> Iterator[Made]:
    """A character for each seat's pins. In a party, newcomers yield to those already in it."""
    members: list[Character] = []
    for number, pins in enumerate(seats, 1):
        draft = Draft(content, member_dice(seed, number), options, pins)
        if together:
            draft.others = members
            # A pin that this seat shares cannot be avoided, so it reserves nothing.
            draft.reserved = [
                {name: value for name, value in later.items() if pins.get(name) != value}
                for later in seats[number:]
            ]
        settle_all(draft)
        character = Character(id=number, **character_fields(draft))
        if together:
            members.append(character)
        yield Made(character, draft.rolls, frozenset(pins))


def tie_together(
    content: Content, dice: Dice, options: Options, members: Sequence[Character]
) -> tuple[Bond, ...]:
    """A ring, so that everyone knows two others and nobody is left out."""
    ties = [tie for tie in dice.shuffled(content.ties) if tie.suits(frozenset(options.exclude))]
    ids = [member.id for member in members]
    pairs = zip(ids, ids[1:] + ids[:1], strict=True) if len(ids) > 1 else ()
    return tuple(
        Bond(title=tie.name, between=pair, first=tie.first, second=tie.second, summary=tie.summary)
        for pair, tie in zip(pairs, ties, strict=False)
    )


def as_party(
    content: Content, kind: str, seed: str, options: Options, made: Iterable[Made]
) -> Party:
    members = tuple(one.character for one in made)
    ties = tie_together(content, Dice(seed, "ties"), options, members) if kind == "party" else ()
    return Party(kind=kind, seed=seed, options=options, characters=members, ties=ties)
