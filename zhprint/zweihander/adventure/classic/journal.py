"""A solo journal: its save, and the check that every reader can finish it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.gamebook.entries import Visit
from zhprint.gamebook.graph import check_playable
from zhprint.zweihander.adventure.classic.binding import bind
from zhprint.zweihander.adventure.classic.entries import Ending, JournalEntry
from zhprint.zweihander.adventure.classic.story import Adventure, compose
from zhprint.zweihander.adventure.oracle import oracle_names
from zhprint.zweihander.character.model import Character, Tally, Text, Texts
from zhprint.zweihander.character.party import PartySave
from zhprint.zweihander.content.library import Content

_TRIALS = 200
_Place = tuple[int, int, frozenset[str]]
"""Where a reader can be: an entry, the wedges shaded, and the words that open or shut a way."""


class Leaf(Visit):
    note: Text = ""


class Progress(Model):
    """A game between two entries."""

    number: int
    clock: Tally = 0
    words: tuple[str, ...] = ()
    fortune: Tally = 0
    fate: Tally = 0
    damage: Annotated[int, Field(ge=0, le=5)] = 0
    peril: Annotated[int, Field(ge=0, le=5)] = 0
    corruption: int = 0
    chaos_ranks: Tally = 0
    shaken: bool = False
    injuries: tuple[tuple[str, str], ...] = ()
    used: dict[str, int] = Field(default_factory=dict)
    leaves: tuple[Leaf, ...] = ()
    real_dice: bool = False
    answers: tuple[str, ...] = ()
    """What the player has typed so far at this entry, so that a fight resumes in the middle."""


class JournalEnd(Model):
    survived: bool
    ending: Ending
    path: tuple[int, ...]
    afterwards: tuple[str, ...] = ()
    character: Character
    """As they came out."""


class Journal(PartySave):
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=1)]
    adventure: Adventure
    clock: Annotated[int, Field(ge=1, le=12)]
    start: int = 1
    entries: Annotated[tuple[JournalEntry, ...], Field(max_length=500)]
    oracle_names: Texts = ()
    progress: Progress | None = None
    outcome: JournalEnd | None = None

    @property
    def hero(self) -> Character:
        return self.characters[0]

    @cached_property
    def entry(self) -> dict[int, JournalEntry]:
        return {entry.number: entry for entry in self.entries}

    def only(self, kind: str) -> JournalEntry:
        return next(entry for entry in self.entries if entry.kind == kind)

    @model_validator(mode="after")
    def _can_be_finished(self) -> Self:
        progress, numbers = self.progress, {self.start}
        numbers |= (
            {progress.number, *(leaf.number for leaf in progress.leaves)} if progress else set()
        )
        for entry in self.entries:
            links = [("exits", number) for number in entry.exits]
            links += [(key, getattr(way, key)) for way in entry.ways for key in ("to", "fails_to")]
            for key, number in links:
                if number is not None and number not in self.entry:
                    raise UserError(
                        f'Entry {number} is missing. It is in "{key}" of entry {entry.number}.'
                    )
        if missing := sorted(numbers - self.entry.keys()):
            raise UserError(f"Entry {missing[0]} is missing.")
        if not {"late", "death"} <= {entry.kind for entry in self.entries}:
            raise UserError("The entry for running out of time, or for dying, is missing.")
        endings = {entry.number: entry.ending for entry in self.entries}
        start: _Place = self.start, 0, frozenset()
        check_playable(start, self._onward, lambda place: place[0], endings)
        return self

    @cached_property
    def _gates(self) -> frozenset[str]:
        return frozenset(
            w for e in self.entries for way in e.ways for w in (way.needs, way.unless) if w
        )

    def _onward(self, place: _Place) -> Iterator[_Place]:
        number, clock, words = place
        entry, late = self.entry[number], (self.only("late").number, 0, frozenset[str]())
        if entry.tick in self._gates:
            words |= {entry.tick}
        if "time" in entry.costs:
            clock += 1
        if "hurt" in entry.costs or entry.duel:
            yield self.only("death").number, 0, frozenset()
        if clock >= self.clock:
            yield late
            return
        for way in entry.ways:
            if way.is_open(words):
                yield way.to, clock, words
                if way.fails_to:
                    after = clock + 1 if way.spell else clock
                    yield late if after >= self.clock else (way.fails_to, after, words)


def make_journal(
    content: Content,
    seed: str,
    hero: Character,
    excluded: frozenset[Tag] = frozenset(),
    plot: str | None = None,
    trials: int = _TRIALS,
) -> Journal:
    story = compose(content, seed, [hero], excluded, plot)
    entries = bind(content, story, hero, Dice(seed, "journal"), trials)
    return Journal(
        kind="journal",
        seed=seed,
        characters=(hero,),
        adventure=story,
        clock=content.solo.clock,
        entries=entries,
        oracle_names=oracle_names(content, seed),
    )
