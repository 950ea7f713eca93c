"""The seats at each table: its players', and then its spares."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from zhprint.convention.model import (
    MOST_SEATS,
    Seat,
    SignUp,
    Where,
    natural_order,
    table_title,
)
from zhprint.convention.recognition import person
from zhprint.core.errors import UserError
from zhprint.zweihander.character.party import MOST_IN_A_PARTY


def with_spares(sign_ups: Sequence[SignUp], spares: int) -> list[SignUp]:
    """Slots stay in their order. Within one, the order does not depend on the roster's."""
    tables: dict[Where, list[SignUp]] = defaultdict(list)
    for one in sign_ups:
        tables[one.where].append(one)
    seated, slots = [], {slot: n for n, slot in enumerate(dict.fromkeys(s for s, _ in tables))}
    for where in sorted(tables, key=lambda where: (slots[where[0]], natural_order(where[1]))):
        players = sorted(
            tables[where],
            key=lambda one: (not one.player, repr(person(one)), one.model_dump_json()),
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


def without_spares(seats: Sequence[Seat], spares: int) -> list[SignUp]:
    """The sign-ups behind seats that were given so many spares at each table."""
    left: dict[Where, int] = defaultdict(lambda: spares)
    sizes = Counter(seat.where for seat in seats)
    found = []
    for seat in reversed(seats):
        if seat.player or not left[seat.where] or sizes[seat.where] == 1:
            found.append(seat.sign_up)
        else:
            left[seat.where] -= 1
            sizes[seat.where] -= 1
    return found[::-1]
