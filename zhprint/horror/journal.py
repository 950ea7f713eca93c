"""One night alone: a journal's save, and the check that every reader can finish it."""

from collections.abc import Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.files.saves import Save
from zhprint.gamebook.entries import Entry, Link, Visit
from zhprint.gamebook.graph import check_playable, explore
from zhprint.gamebook.places import Icon, Land
from zhprint.horror.investigators import Investigator
from zhprint.horror.plots import DEATH, MADNESS, Ending
from zhprint.horror.shapes import Card, Creature
from zhprint.maps.drawing import Drawing
from zhprint.maps.sketch import Sketch, sketch_map

State = tuple[int, frozenset[str]]


class Way(Link):
    role: Literal["choice", "run", "won", "lost"] = "choice"
    check: str = ""
    modifier: int = 0
    answers: bool = False


class Terror(Model):
    rounds: int
    modifier: int = 0


class NightEntry(Entry):
    section: int = 0
    """Each section begins a new spread."""
    tick: str = ""
    when: tuple[str, ...] = ()
    shock: int = 0
    calm: int = 0
    hold: bool = False
    injury: bool = False
    terror: Terror | None = None
    foe: Creature | None = None
    ways: tuple[Way, ...] = ()

    def way(self, role: str) -> int:
        return next(place for place, way in enumerate(self.ways) if way.role == role)


class NightEnd(Model):
    survived: bool
    ending: Ending
    path: tuple[int, ...]
    sanity: int
    signs: tuple[str, ...]
    injuries: tuple[str, ...]
    visits: tuple[Visit, ...]


class Journal(Save):
    kind: Literal["horror journal"] = "horror journal"
    title: str
    plot: str
    characters: tuple[Investigator]
    places: Annotated[tuple[tuple[str, Icon], ...], Field(min_length=1, max_length=7)]
    land: tuple[Land, ...]
    map: Sketch | None = None
    drawing: Drawing | None = None
    """It is printed in place of `map`."""
    kit_bonus: int = 0
    """What each thing carried adds to one check."""
    clues: tuple[str, ...]
    signs: Annotated[tuple[Card, ...], Field(min_length=1)]
    injuries: Annotated[tuple[Card, ...], Field(min_length=1)]
    start: int = 1
    entries: tuple[NightEntry, ...]
    outcome: NightEnd | None = None

    @cached_property
    def entry(self) -> dict[int, NightEntry]:
        return {entry.number: entry for entry in self.entries}

    def with_map(self) -> Self:
        """Its map is drawn if it has none, or one for other places."""
        if self.map and len(self.map.places) == len(self.places):
            return self
        return self.model_copy(update={"map": sketch_map(self.seed, self.places, self.land)})

    def ending(self, kind: Ending) -> int:
        return next(entry.number for entry in self.entries if entry.kind == kind)

    def _arriving(self, number: int, words: frozenset[str]) -> State:
        return number, words | (self._gates & {self.entry[number].tick})

    @cached_property
    def _gates(self) -> set[str]:
        return {w for e in self.entries for way in e.ways for w in (way.needs, way.unless) if w}

    def _onward(self, state: State) -> Iterator[State]:
        entry, words = self.entry[state[0]], state[1]
        open_ways = [way for way in entry.ways if way.is_open(words)]
        if not entry.foe and all(way.role != "choice" for way in open_ways):
            return  # to run or go mad is no way on for a reader who does neither
        reached = {n for way in open_ways for n in (way.to, way.fails_to) if n}
        forced = set(entry.exits) & {self.ending("death"), self.ending("madness")}
        yield from (self._arriving(number, words) for number in reached | forced)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        links = {n for e in self.entries for way in e.ways for n in (way.to, way.fails_to) if n}
        links |= {self.start, *(n for entry in self.entries for n in entry.exits)}
        links |= {visit.number for visit in self.outcome.visits} if self.outcome else set()
        if lost := sorted(links - set(self.entry)):
            raise UserError(f"There is no entry {lost[0]}.")
        if not {DEATH, MADNESS} <= {entry.kind for entry in self.entries}:
            raise UserError("It needs an ending in death, and one in madness.")
        for entry in self.entries:
            roles = {"run", "won", "lost"} if entry.foe else {"run"} if entry.terror else set()
            if lacking := sorted(roles - {way.role for way in entry.ways}):
                raise UserError(f'Entry {entry.number} needs a way with the role "{lacking[0]}".')
        start = self._arriving(self.start, frozenset())
        named = {e.number: f"{e.number} ({e.text[:40]}...)" for e in self.entries}
        endings = {named[entry.number]: entry.ending for entry in self.entries}
        check_playable(start, self._onward, lambda state: named[state[0]], endings)
        try:
            TopologicalSorter(explore(start, self._onward)).prepare()
        except CycleError as loop:
            where = named[loop.args[1][0][0]]
            raise UserError(f"No word shuts the loop through entry {where}.") from None
        return self
