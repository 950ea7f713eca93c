"""The page on top of a stack of changes, which tells the desk what to do with them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from zhprint.convention.handouts import Packet
from zhprint.convention.manifest import Errand
from zhprint.convention.model import Seat, Where, table_title
from zhprint.core.text import listed

SLIP = "What has changed"
_MOST_NEWS = 60


def _seat_out(seat: Seat, where: Where) -> Errand:
    pc = seat.character
    text = f"Seat {seat.seat} ({seat.player or 'a spare'}): {pc.name} the {pc.profession}"
    return Errand(packet=table_title(*where), text=text)


def _table_out(where: Where) -> Errand:
    return Errand(packet=table_title(*where), text="The whole packet")


def _place(seat: Seat) -> tuple[int, str, str]:
    return seat.seat, seat.character.name, seat.character.profession


def to_take_out(
    before: Sequence[Seat], seats: Sequence[Seat], renamed: Mapping[Where, Where]
) -> Iterator[Errand]:
    """The pages of each character who is no longer in that seat."""
    held = {(seat.where, _place(seat)) for seat in seats}
    tables = {seat.where for seat in seats}
    for was, old in groupby(before, key=lambda seat: seat.where):
        if (where := renamed.get(was, was)) not in tables:
            yield _table_out(was)
        else:
            yield from (_seat_out(seat, where) for seat in old if (where, _place(seat)) not in held)


def still_due(errands: Sequence[Errand], seats: Sequence[Seat]) -> list[Errand]:
    """Someone may have left and come back before the desk was told."""
    undone = {
        (errand.packet, errand.text)
        for seat in seats
        for errand in (_seat_out(seat, seat.where), _table_out(seat.where))
    }
    return [errand for errand in errands if (errand.packet, errand.text) not in undone]


def _to_put_in(new: Packet, whole: Packet) -> list[str]:
    if not new.seats:
        return ["A new copy"]
    if len(new.items) == len(whole.items):
        return ["The whole packet"]
    lines = []
    for seat, group in groupby(new.items, key=lambda item: item.seat):
        kinds = listed([item.handout.kind for item in group])
        if seat:
            lines.append(f"Seat {seat.seat} ({seat.player or 'a spare'}): {kinds}")
        else:
            lines.append(kinds.capitalize())
    return lines


def slip_facts(
    errands: Sequence[Errand], changed: Sequence[Packet], packets: Sequence[Packet]
) -> dict[str, Any]:
    """Its rows are in the order of the stack."""
    whole = {packet.title: packet for packet in packets}
    put_in = {packet.title: _to_put_in(packet, whole[packet.title]) for packet in changed}
    take_out: dict[str, list[str]] = {}
    for errand in errands:
        take_out.setdefault(errand.packet, []).append(errand.text)
    news = take_out.pop("", [])
    if len(news) > _MOST_NEWS:
        news[_MOST_NEWS:] = [f"And {len(news) - _MOST_NEWS:,} more."]
    rows = [
        {"packet": title, "put_in": put_in.get(title, []), "take_out": take_out.get(title, [])}
        for title in put_in | take_out
    ]
    return {"news": news, "rows": rows}
