"""A character for every seat. Whoever had one last time keeps it, or is told why not."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count

from zhprint.convention.changes import Change
from zhprint.convention.model import Event, Seat, SignUp, Where, first_spelling, table_title
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.text import listed
from zhprint.zweihander.advancement.veterans import make_characters, make_one
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options
from zhprint.zweihander.character.sensitive import tags_held
from zhprint.zweihander.content.library import Content


def _regulars(sign_ups: Sequence[SignUp]) -> dict[int, list[int]]:
    """For each named sign-up, the places of all that person's. A name that comes twice in one slot
    is two people."""
    seen: dict[tuple[str, str], int] = defaultdict(int)
    people: dict[tuple[str, int], list[int]] = defaultdict(list)
    for place, one in enumerate(sign_ups):
        if one.player:
            seen[one.slot, one.who] += 1
            people[one.who, seen[one.slot, one.who]].append(place)
    return {place: places for places in people.values() for place in places}


def with_one_wish_each(sign_ups: Sequence[SignUp]) -> tuple[list[SignUp], list[str]]:
    """For linked adventures: each person's first wishes, on all their rows. Also gives the names of
    those whose later wishes differ."""
    found, torn = list(sign_ups), []
    for place, places in _regulars(sign_ups).items():
        wishes = next((sign_ups[p].wishes for p in places if sign_ups[p].wishes), {})
        if sign_ups[place].wishes not in ({}, wishes):
            torn.append(str(sign_ups[place].player))
        found[place] = sign_ups[place].model_copy(update={"wishes": wishes})
    return found, list(dict.fromkeys(torn))


class Casting:
    def __init__(
        self,
        content: Content,
        seed: str,
        event: Event,
        sign_ups: Sequence[SignUp],
        known: Mapping[int, Seat],
        last: Event,
        seated: set[tuple[str, str]],
    ) -> None:
        """`last` is the event as the `known` seats were cast for it. `seated` holds the name of
        each player and character who then had a seat: the others have been away."""
        self._content, self._seed, self._event, self._last = content, seed, event, last
        self._sign_ups, self._known, self._seated = sign_ups, known, seated
        self._regulars = _regulars(sign_ups)
        self._cast: dict[int, Character] = {}
        self._lost: dict[int, str] = {}
        """Why each who cannot keep their character cannot."""
        self._outgrown: dict[int, Character] = {}
        """The characters whose sheets hold something that is now left out."""
        self.changes: list[Change] = []
        self.seats: list[Seat] = []
        for place, seat in known.items():
            if why := self._why_not_kept(place, seat):
                self._lost[place] = why
            else:
                self._cast[place] = seat.character
        if event.linked_adventures != last.linked_adventures:
            self._relink()
        tables: dict[Where, list[int]] = defaultdict(list)
        for place, one in enumerate(sign_ups):
            tables[one.where].append(place)
        for places in tables.values():
            self._seat_table(places)

    def _why_not_kept(self, place: int, seat: Seat) -> str:
        event, last, one = self._event, self._last, self._sign_ups[place]
        away = (seat.who, seat.character.name) not in self._seated
        # In linked adventures a wish may have been on the row of a slot that they have dropped.
        if one.wishes != seat.wishes and (one.wishes or not event.linked_adventures):
            return "their wishes have changed"
        if event.level != last.level:
            return "the event's tier has changed"
        if event.shared_party != last.shared_party and not one.wishes:
            return '"shared party" has changed'
        # What an organiser has typed in since an exclusion is theirs to keep.
        newly = set(event.exclude) if away else set(event.exclude) - set(last.exclude)
        if newly and (clash := sorted(tags_held(self._content, seat.character) & newly)):
            self._outgrown[place] = seat.character
            return f"{seat.character.name}'s sheet held {listed(clash)}, which is now left out"
        return ""

    def _relink(self) -> None:
        """Each person keeps the character of their first slot."""
        for place, places in self._regulars.items():
            first = next((p for p in places if p in self._cast), place)
            if place in self._cast and place != first:
                same = self._cast[place].name == self._cast[first].name
                if same != self._event.linked_adventures:
                    del self._cast[place]
                    self._lost[place] = '"linked adventures" has changed'

    @cached_property
    def _party(self) -> list[Character]:
        event, options = self._event, Options(exclude=self._event.exclude)
        _, made = make_characters(
            self._content, self._seed, options, MOST_IN_A_PARTY, event.level, {}, together=True
        )
        return [one.character for one in made]

    def _numbers(self, places: Sequence[int]) -> dict[int, int]:
        known, numbers = self._known, dict[int, int]()
        stayed = [p for p in places if p in known and known[p].where == self._sign_ups[p].where]
        # Someone who has come back may find their old seat taken.
        for place in sorted(stayed, key=lambda place: not self._was_here(place)):
            if known[place].seat not in numbers.values():
                numbers[place] = known[place].seat
        free = (n for n in count(1) if n not in numbers.values())
        return numbers | {place: next(free) for place in places if place not in numbers}

    def _was_here(self, place: int) -> bool:
        seat = self._known[place]
        here = seat.where == self._sign_ups[place].where
        return here and (seat.who, seat.character.name) in self._seated

    def _part_twins(self, places: Sequence[int]) -> None:
        """Whoever was at the table first keeps the character."""
        names = set()
        kept = (place for place in places if place in self._cast)
        for place in sorted(kept, key=lambda place: not self._was_here(place)):
            name = self._cast[place].name
            wished = self._sign_ups[place].wishes or self._event.linked_adventures
            if name in names and not self._was_here(place) and not wished:
                del self._cast[place]
                self._lost[place] = f"{name} is already at that table"
            names.add(name)

    def _same_person(self, place: int, dice: Dice, others: Sequence[Character]) -> Character | None:
        """A flask of gin on a sheet should not cost a player their name and their trade."""
        if old := self._outgrown.get(place):
            person = {"name": old.name, "ancestry": old.ancestry, "sex": old.sex}
            options, wishes = Options(exclude=self._event.exclude), self._sign_ups[place].wishes
            for kept in (person | {"profession": old.profession}, person):
                with suppress(UserError):  # the profession may be the very thing
                    pins = [*(kept | wishes).items(), *self._event.level]
                    return make_one(self._content, dice, options, pins, others)
        return None

    def _new_character(self, place: int, number: int, table: Sequence[int]) -> Character:
        event, one = self._event, self._sign_ups[place]
        company = [other for other in table if other in self._cast]
        others = [self._cast[other] for other in company]
        if event.linked_adventures:
            for own in self._regulars.get(place, ()):
                if own in self._cast:
                    return self._cast[own]
        if event.shared_party and not one.wishes:
            # An exclusion can make a second version of someone, under another name or trade.
            taken = {fact for pc in others for fact in (pc.name, pc.arms)}
            in_turn = (self._party[number - 1], *self._party)
            if free := [pc for pc in in_turn if taken.isdisjoint((pc.name, pc.arms))]:
                return free[0]
        namesakes = sum(self._sign_ups[other].player == one.player for other in company)
        dice = Dice(self._seed, "seat", *map(first_spelling, one.where), one.who, namesakes)
        wishes, options = [*one.wishes.items(), *event.level], Options(exclude=event.exclude)
        try:
            character = self._same_person(place, dice, others) or make_one(
                self._content, dice, options, wishes, others
            )
        except UserError as error:
            who = one.player or f"Seat {number}"
            raise UserError(f"{who}, at {table_title(*one.where)}: {error}") from None
        return character.model_copy(update={"player": one.player or ""})

    def _seat_table(self, places: Sequence[int]) -> None:
        """Those with wishes are rolled first, and others yield."""
        numbers = self._numbers(places)
        self._part_twins(places)
        for place in sorted(places, key=lambda place: not self._sign_ups[place].wishes):
            if place not in self._cast:
                self._cast[place] = self._new_character(place, numbers[place], places)
        for place in sorted(places, key=numbers.__getitem__):
            one, pc, number = self._sign_ups[place], self._cast[place], numbers[place]
            # A shared party's sheets name no player, so that every table's are the same.
            player = (one.player or "") if pc.player else ""
            pc = pc.model_copy(update={"id": number, "player": player})
            self.seats.append(Seat(**dict(one), seat=number, character=pc))
            if why := self._lost.get(place):
                where = table_title(*one.where)
                old, how = self._known[place].character, "is rolled again, as"
                if (old.name, old.profession) == (pc.name, pc.profession):
                    how = "has a new sheet, but is still"
                text = (
                    f"{one.player or f'Seat {number}'}, at {where}, {how} "
                    f"{pc.name} the {pc.profession}: {why}."
                )
                self.changes.append(Change("new character", text, one.player or "", where))
