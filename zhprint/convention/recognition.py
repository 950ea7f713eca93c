"""Who in today's roster is who from the last run, whatever has been renamed, moved or respelt."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from zhprint.convention.changes import Change
from zhprint.convention.model import MOST_SEATS, Seat, SignUp, Where, table_title
from zhprint.core.catalog import name_key
from zhprint.core.errors import quoted

K = TypeVar("K", bound=Hashable)

_ALIKE = 0.8
_MOST_PAIRS = 2500
"""Of names to compare across one slot. With more, only those at the same table are."""


def person(one: SignUp) -> Hashable:
    return one.who, tuple(sorted(one.wishes.items()))


# Ever looser signs that a sign-up is someone from last time. A spare is known only at its table.
_LIKENESSES: tuple[Callable[[SignUp], Hashable], ...] = (
    lambda one: (one.where, person(one), one.pronouns, one.large_print),
    lambda one: (one.where, person(one)),
    lambda one: (one.slot, person(one)) if one.player else None,
    lambda one: (one.where, one.who) if one.player else None,
    lambda one: (one.slot, one.who) if one.player else None,
    lambda one: person(one) if one.player else None,
    lambda one: one.who or None,
)


def _names_by(key: Callable[[SignUp], K], people: Iterable[SignUp]) -> dict[K, set[str]]:
    groups: dict[K, set[str]] = {}
    for one in people:
        groups.setdefault(key(one), set()).update([one.who] if one.player else ())
    return groups


def _renamed(old: Mapping[K, set[str]], new: Mapping[K, set[str]]) -> dict[K, K]:
    """For each group that has gone, the new one that holds at least half of its people: or any of
    them, if just one has gone and one has come."""
    gone = [key for key in old if key not in new]
    come = [key for key in new if key not in old]
    places: dict[str, list[int]] = defaultdict(list)
    for place, key in enumerate(come):
        for name in new[key]:
            places[name].append(place)
    pairs = []
    for was, key in enumerate(gone):
        shared = Counter(place for name in old[key] for place in places[name])
        for now, count in shared.items():
            if 2 * count >= len(old[key]) or len(gone) == len(come) == 1:
                share = count / len(old[key] | new[come[now]])
                spelling = SequenceMatcher(None, str(key), str(come[now])).ratio()
                pairs.append((-share, -spelling, was, now))
    found: dict[K, K] = {}
    taken = set()
    for *_, was, now in sorted(pairs):
        if gone[was] not in found and now not in taken:
            found[gone[was]] = come[now]
            taken.add(now)
    return found


def _words(name: str) -> list[str]:
    return sorted(filter(None, map(name_key, re.split(r"[\s,]+", name))))


def _resemblance(old: str, new: str) -> float:
    """From 0 to 1. "Player 1" is not a slip for "Player 2"."""
    if re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return 0
    fewer, more = sorted((_words(old), _words(new)), key=len)
    if not fewer:
        return 0
    if fewer == more or name_key(old) == name_key(new):
        return 1
    if set(fewer) <= set(more):
        return _ALIKE
    return SequenceMatcher(None, name_key(old), name_key(new)).ratio()


class Recognition:
    def __init__(
        self, sign_ups: Sequence[SignUp], seated: Sequence[Seat], departed: Sequence[Seat]
    ) -> None:
        self.changes: list[Change] = []
        self.known: dict[int, Seat] = {}
        """By place among the sign-ups: the seat that they had, under its table's present name."""
        self.tables = self._tables_now(sign_ups, seated)
        """What each table of the last run is now called."""
        self._sign_ups = sign_ups
        self._seated, self._departed = self._renaming(seated), self._renaming(departed)
        self._match([*self._seated, *self._departed])
        self._match_spellings(lambda one: one.where)
        self._match_spellings(lambda one: one.slot)
        if seated:
            self._note_comings_and_goings()

    def _tables_now(self, sign_ups: Sequence[SignUp], seated: Sequence[Seat]) -> dict[Where, Where]:
        slots = _renamed(*(_names_by(lambda one: one.slot, some) for some in (seated, sign_ups)))
        for old, new in slots.items():
            text = f"The slot {quoted(new)} is taken to be {quoted(old)}, renamed."
            if not (old and new):
                text = f"The event's only slot is taken to be {quoted(old or new)}."
            self.changes.append(Change("renamed slot", text))

        def in_slot(one: SignUp) -> Where:
            return slots.get(one.slot, one.slot), one.table

        old_tables: dict[str, list[SignUp]] = defaultdict(list)
        new_tables: dict[str, list[SignUp]] = defaultdict(list)
        # Those who have yet to be dealt out say nothing of which table is which.
        loose = {(one.slot, one.who) for one in sign_ups if one.table == ""}
        for seat in seated:
            if (in_slot(seat)[0], seat.who) not in loose:
                old_tables[in_slot(seat)[0]].append(seat)
        for one in sign_ups:
            if one.table != "":
                new_tables[one.slot].append(one)
        tables: dict[Where, Where] = {}
        for slot, people in old_tables.items():
            tables |= _renamed(
                _names_by(in_slot, people), _names_by(lambda one: one.where, new_tables[slot])
            )
        for was, now in tables.items():
            text = f"{table_title(*now)} is taken to be {table_title(*was)}, renamed."
            self.changes.append(Change("renamed table", text, table=table_title(*now)))
        return {seat.where: tables.get(in_slot(seat), in_slot(seat)) for seat in seated}

    def _renaming(self, seats: Sequence[Seat]) -> list[Seat]:
        places = (self.tables.get(seat.where, seat.where) for seat in seats)
        return [
            seat.model_copy(update={"slot": slot, "table": table})
            for seat, (slot, table) in zip(seats, places, strict=True)
        ]

    def _unclaimed(self, seats: Sequence[Seat]) -> list[Seat]:
        claimed = {id(seat) for seat in self.known.values()}
        return [seat for seat in seats if id(seat) not in claimed]

    def _match(self, seats: Sequence[Seat]) -> None:
        for likeness in _LIKENESSES:
            waiting: dict[Hashable, list[Seat]] = defaultdict(list)
            for seat in self._unclaimed(seats):
                waiting[likeness(seat)].append(seat)
            waiting[None] = []
            for place, one in enumerate(self._sign_ups):
                if place not in self.known and waiting[likeness(one)]:
                    self.known[place] = waiting[likeness(one)].pop(0)

    def _match_spellings(self, near: Callable[[SignUp], Hashable]) -> None:
        gone: dict[Hashable, list[Seat]] = defaultdict(list)
        come: dict[Hashable, list[int]] = defaultdict(list)
        for seat in self._unclaimed(self._seated):
            if seat.player:
                gone[near(seat)].append(seat)
        for place, one in enumerate(self._sign_ups):
            if one.player and place not in self.known:
                come[near(one)].append(place)
        for key, seats in gone.items():
            if len(seats) * len(come[key]) > _MOST_PAIRS:
                continue
            pairs = [
                (-_resemblance(seat.who, self._sign_ups[place].who), was, place)
                for was, seat in enumerate(seats)
                for place in come[key]
                if seat.wishes == self._sign_ups[place].wishes
            ]
            taken = set()
            for score, was, place in sorted(pairs):
                if -score >= _ALIKE and was not in taken and place not in self.known:
                    self.known[place] = seats[was]
                    taken.add(was)

    def _note_comings_and_goings(self) -> None:
        back = {id(seat) for seat in self._departed}
        for place, one in enumerate(self._sign_ups):
            name, now, seat = one.player, table_title(*one.where), self.known.get(place)
            if not name:
                continue
            if seat is None:
                self.changes.append(Change("joined", f"{name} joins {now}.", name, now))
            elif id(seat) in back:
                self.changes.append(Change("returned", f"{name} is back, at {now}.", name, now))
            elif seat.who != one.who:
                text = f"{quoted(name)} at {now} is taken to be {quoted(seat.player)}, respelt."
                self.changes.append(Change("corrected name", text, name, now))
            elif seat.where != one.where:
                text = f"{name} moves from {table_title(*seat.where)} to {now}."
                self.changes.append(Change("moved", text, name, now))
        for seat in self._unclaimed(self._seated):
            if seat.player:
                was = table_title(*seat.where)
                self.changes.append(
                    Change("left", f"{seat.player} leaves {was}.", seat.player, was)
                )

    @property
    def absent(self) -> list[Seat]:
        """Everyone who has ever left the roster, so that a mistake in it costs no character."""
        seats = self._unclaimed([*self._seated, *self._departed])
        return [seat for seat in seats if seat.player][:MOST_SEATS]
