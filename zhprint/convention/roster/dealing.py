"""Dealing out the players who have no table."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

from zhprint.convention.manifest import RosterOptions
from zhprint.convention.model import (
    USUAL_SEATS,
    Seat,
    SignUp,
    TableId,
    Unseated,
    natural_order,
    table_title,
)
from zhprint.convention.recognition import Recognition
from zhprint.convention.roster.people import People
from zhprint.convention.roster.report import Reading, some_of
from zhprint.zweihander.character.party import MOST_IN_A_PARTY

Earlier = Mapping[tuple[str, str], TableId]
"""Where each player sat last time, by slot and name, with all three as they are now spelt."""


def _key(one: SignUp) -> tuple[str, str]:
    return one.slot, (one.player or "").casefold()


def _earlier(
    people: People, queued: Sequence[SignUp], seated: Sequence[SignUp], before: Sequence[Seat]
) -> Earlier:
    if not queued or not before:
        return {}
    # A table whose players are all dealt out is known by its GM.
    gms = [SignUp(slot=slot, table=table, player=gm) for (slot, table), gm in people.gms.items()]
    hosts = {seat.where: seat for seat in before if seat.gm}.values()
    last_gms = [seat.model_copy(update={"player": seat.gm}) for seat in hosts]
    known = Recognition([*queued, *seated, *gms], [*before, *last_gms], ()).known
    return {
        _key(one): known[place].table
        for place, one in enumerate(queued)
        if place in known and known[place].slot == one.slot
    }


def _emptiest_first(sizes: Mapping[TableId, int], players: int) -> list[TableId]:
    """The table for each of so many more players."""
    heap = [(size, place, table) for place, (table, size) in enumerate(sizes.items())]
    heapq.heapify(heap)
    tables = []
    for _ in range(players):
        size, place, table = heap[0]
        heapq.heapreplace(heap, (size + 1, place, table))
        tables.append(table)
    return tables


def _tables(
    sizes: Mapping[TableId, int], players: int, seats: int, most: int | None, used: set[TableId]
) -> dict[TableId, int]:
    """The sheet's, and as many more as are asked for or needed. Last time's are opened first."""
    room = sum(max(seats - size, 0) for size in sizes.values())
    more = math.ceil((players - room) / seats) if most is None else most - len(sizes)
    spare = sorted(used - set(sizes), key=natural_order)
    if most is None:
        more = max(more, len(spare))
    fresh = (number for number in count(1) if number not in sizes and number not in used)
    opened = [*spare, *islice(fresh, max(more, 0))][: max(more, 0)]
    tables = dict.fromkeys(opened, 0) | dict(sizes)
    return {table: tables[table] for table in sorted(tables, key=natural_order)}


def _deal_slot(
    players: Sequence[SignUp],
    sizes: Mapping[TableId, int],
    options: RosterOptions,
    spares: int,
    earlier: Earlier,
) -> list[TableId | None]:
    """A table for each player, or None for those who must wait."""
    most = options.tables or (None if options.seats else len(sizes) or None)
    seats = options.seats or max(MOST_IN_A_PARTY - spares if most else USUAL_SEATS, 1)
    used = {earlier[_key(one)] for one in players if _key(one) in earlier}
    sizes = _tables(sizes, len(players), seats, most, used)
    room = Counter({table: max(seats - size, 0) for table, size in sizes.items()})
    # First come, first seated; but nobody loses a seat to a row that was added above theirs.
    queue = sorted(range(len(players)), key=lambda n: _key(players[n]) not in earlier)
    queue = queue[: room.total()]
    if any(not size and table not in used for table, size in sizes.items()):
        # A new table takes its share, so that a latecomer does not sit alone.
        room = Counter(_emptiest_first(sizes, len(queue)))
    dealt: dict[int, TableId] = {}
    for place in queue:
        table = earlier.get(_key(players[place]), "")
        if room[table] > 0:
            dealt[place] = table
            room[table] -= 1
            sizes[table] += 1
    rest = [place for place in queue if place not in dealt]
    dealt |= zip(rest, _emptiest_first(sizes, len(rest)), strict=True)
    return [dealt.get(place) for place in range(len(players))]


def _follow_gms(people: People) -> None:
    """A player who names a GM and no table sits with that GM, at a new table if need be."""
    tables = {(slot, gm.casefold()): table for (slot, table), gm in people.gms.items()}
    taken = {one.where for one in people.sign_ups} | set(people.gms)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for place, one in enumerate(people.sign_ups):
        if one.table == "" and one.gm:
            if (key := (one.slot, one.gm.casefold())) not in tables:
                tables[key] = next(n for n in numbers[one.slot] if (one.slot, n) not in taken)
                people.gms[one.slot, tables[key]] = one.gm
            people.sign_ups[place] = one.model_copy(update={"table": tables[key]})
            people.free_gms.pop((one.slot, one.gm), None)


def _deal_gms(people: People, seated: Sequence[SignUp], reading: Reading) -> None:
    wanting: dict[str, list[TableId]] = {}
    for slot, table in {one.where for one in seated} - set(people.gms):
        wanting.setdefault(slot, []).append(table)
    for tables in wanting.values():
        tables.sort(key=natural_order, reverse=True)
    for slot, gm in people.free_gms:
        if wanting.get(slot):
            people.gms[slot, wanting[slot].pop()] = gm
        else:
            reason = "a GM with no table, and none needs one"
            reading.left_out.append(Unseated(name=gm, slot=slot, reason=reason))


def deal(people: People, spares: int, before: Sequence[Seat], reading: Reading) -> list[SignUp]:
    """Everyone who has a seat. Whoever was dealt a table `before` stays at it if they can."""
    _follow_gms(people)
    seated = [one for one in people.sign_ups if one.table != ""]
    sizes: dict[str, Counter[TableId]] = {}
    for slot, table in people.gms:
        sizes.setdefault(slot, Counter())[table] = 0
    for one in seated:
        sizes.setdefault(one.slot, Counter())[one.table] += 1
    slots = {one.slot for one in people.sign_ups}
    named = sorted(slots - {""})
    queues: dict[str, list[SignUp]] = {}
    for one in people.sign_ups:
        if one.table != "":
            continue
        if not one.slot and len(named) > 1:
            reading.waiting.append(Unseated(name=str(one.player), reason="no slot is given"))
        else:
            slot = one.slot or "".join(named)
            queues.setdefault(slot, []).append(one.model_copy(update={"slot": slot}))
    queued = [one for players in queues.values() for one in players]
    earlier, dealt = _earlier(people, queued, seated, before), []
    for slot, players in queues.items():
        tables = _deal_slot(players, sizes.get(slot, {}), reading.options, spares, earlier)
        for one, given in zip(players, tables, strict=True):
            if given is None:
                reason = "every table is full"
                reading.waiting.append(Unseated(name=str(one.player), slot=slot, reason=reason))
            else:
                seated.append(one.model_copy(update={"table": given}))
                dealt.append(f"{one.player} ({table_title(slot, given)})")
    if dealt:
        reading.notes.append(
            f"Dealt out, having no table: {some_of(dealt)}. --seats and --tables say how."
        )
    _deal_gms(people, seated, reading)
    return seated
