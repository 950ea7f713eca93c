"""A character for every seat. Whoever had one last time keeps it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import count

from zhprint.convention.model import (
    MOST_SEATS,
    Event,
    Seat,
    SignUp,
    TableId,
    first_spelling,
    natural_order,
    table_title,
)
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.advancement.veterans import make_characters, make_one
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options
from zhprint.zweihander.content.library import Content

Where = tuple[str, TableId]


def _person(one: SignUp) -> Hashable:
    return (one.player or "").casefold(), tuple(sorted(one.wishes.items()))


# Ever looser signs that a sign-up is someone from last time. The last follows a change of table.
_LIKENESSES: tuple[Callable[[SignUp], Hashable], ...] = (
    lambda one: (one.where, _person(one), one.pronouns, one.large_print),
    lambda one: (one.where, _person(one)),
    lambda one: (one.slot, _person(one), one.player or one.table),
)


def with_spares(sign_ups: Sequence[SignUp], spares: int) -> list[SignUp]:
    """Slots stay in their order. Within one, the order does not depend on the roster's."""
    tables: dict[Where, list[SignUp]] = defaultdict(list)
    for one in sign_ups:
        tables[one.where].append(one)
    seated, slots = [], {slot: n for n, slot in enumerate(dict.fromkeys(s for s, _ in tables))}
    for where in sorted(tables, key=lambda where: (slots[where[0]], natural_order(where[1]))):
        players = sorted(
            tables[where],
            key=lambda one: (not one.player, repr(_person(one)), one.model_dump_json()),
        )
        if len(players) + spares > MOST_IN_A_PARTY:
            raise UserError(
                f"{table_title(*where)} would have more than {MOST_IN_A_PARTY} seats, with spares."
            )
        seated += (
            players
            + [SignUp(slot=where[0], table=where[1], gm=players[0].gm, player=None)] * spares
        )
    if len(seated) > MOST_SEATS:
        raise UserError(f"That is {len(seated):,} seats, and the limit is {MOST_SEATS:,}.")
    return seated


def _recognised(sign_ups: Sequence[SignUp], before: Sequence[Seat]) -> dict[int, Seat]:
    found: dict[int, Seat] = {}
    for likeness in _LIKENESSES:
        claimed = {id(seat) for seat in found.values()}
        waiting: dict[Hashable, list[Seat]] = defaultdict(list)
        for seat in before:
            if id(seat) not in claimed:
                waiting[likeness(seat)].append(seat)
        for place, one in enumerate(sign_ups):
            if place not in found and waiting[likeness(one)]:
                found[place] = waiting[likeness(one)].pop(0)
    return found


def _rolled(
    content: Content,
    seed: str,
    options: Options,
    one: SignUp,
    level: Pairs,
    others: list[Character],
    namesakes: int,
) -> Character:
    dice = Dice(
        seed, "seat", *map(first_spelling, one.where), (one.player or "").casefold(), namesakes
    )
    character = make_one(content, dice, options, [*one.wishes.items(), *level], others)
    return character.model_copy(update={"player": one.player or ""})


def seat_everyone(
    content: Content, seed: str, event: Event, sign_ups: Sequence[SignUp], before: Sequence[Seat]
) -> list[Seat]:
    """`sign_ups` are from `with_spares`. Those with wishes are rolled first, and others yield."""
    options, known = Options(exclude=event.exclude), _recognised(sign_ups, before)
    party = []
    if event.shared_party:
        size, level = MOST_IN_A_PARTY, event.level
        _, made = make_characters(content, seed, options, size, level, {}, together=True)
        party = [one.character for one in made]
    tables: dict[Where, list[int]] = defaultdict(list)
    for place, one in enumerate(sign_ups):
        tables[one.where].append(place)
    seats, order = [], {id(seat): place for place, seat in enumerate(before)}
    for where, places in tables.items():
        stayed = [p for p in places if p in known and known[p].where == where]
        numbers: dict[int, int] = {}
        for place in sorted(stayed, key=lambda place: order[id(known[place])]):
            # Someone who has come back may find their old seat taken.
            if known[place].seat not in numbers.values():
                numbers[place] = known[place].seat
        free = (n for n in count(1) if n not in numbers.values())
        numbers |= {place: next(free) for place in places if place not in numbers}
        characters = {place: known[place].character for place in places if place in known}
        for place in sorted(
            set(places) - set(characters), key=lambda p: (not sign_ups[p].wishes, p)
        ):
            one = sign_ups[place]
            if party and not one.wishes:
                characters[place] = party[numbers[place] - 1]
            else:
                namesakes = sum(sign_ups[other].player == one.player for other in characters)
                characters[place] = _rolled(
                    content, seed, options, one, event.level, list(characters.values()), namesakes
                )
        for place in sorted(places, key=numbers.__getitem__):
            one, pc = sign_ups[place], characters[place]
            # A shared party's sheets name no player, so that every table's are the same.
            player = (one.player or "") if pc.player else ""
            pc = pc.model_copy(update={"id": numbers[place], "player": player})
            seats.append(Seat(**dict(one), seat=numbers[place], character=pc))
    return seats
