"""Who sits where and plays whom, as a spreadsheet."""

from collections.abc import Sequence

from zhprint.convention.model import Seat
from zhprint.files.spreadsheet import csv_bytes

_HEADER = (
    *("Slot", "Table", "GM", "Seat", "Player", "Pronouns"),
    *("Character", "Ancestry", "Profession", "Large print", "First page", "Last page"),
)


def _row(seat: Seat) -> tuple[object, ...]:
    pc = seat.character
    first, last = seat.pages or ("", "")
    return (
        *(seat.slot, seat.table, seat.gm, seat.seat, seat.player, seat.pronouns),
        *(pc.name, pc.ancestry, pc.profession, "yes" if seat.large_print else "", first, last),
    )


def seat_list(seats: Sequence[Seat]) -> bytes:
    return csv_bytes([_HEADER, *map(_row, seats)])
