"""A solo book's save."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.gamebook.entries import Visit
from zhprint.gamebook.graph import check_playable
from zhprint.maps.drawing import Drawing
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.solo.entries import Entry
from zhprint.zweihander.adventure.solo.hero import Dose, Sheet
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory, Thing
from zhprint.zweihander.character.model import Character, Tally, Text
from zhprint.zweihander.character.party import Options, PartySave
from zhprint.zweihander.content.adventures.passages import MOST_BOXES, Rank


class Track(Model):
    name: str
    one: str = ""
    boxes: Annotated[int, Field(ge=1, le=MOST_BOXES)]
    text: str
    runs_out: int | None = None
    expected: bool = False
    short: str = ""

    def called(self, boxes: int) -> str:
        return self.one if boxes == 1 and self.one else self.name

    def counted(self, boxes: int) -> str:
        return f"{boxes} {self.called(boxes)}"


class Clue(Model):
    number: int
    fits: tuple[str, ...]
    misleads: bool = False
    exposed_by: tuple[str, ...] = ()


class Legacy(Model):
    """Each under the word that keeps it. The first that is ticked counts."""

    allies: dict[str, Acquaintance] = Field(default_factory=dict)
    enemies: dict[str, Acquaintance] = Field(default_factory=dict)
    things: dict[str, Thing] = Field(default_factory=dict)


class Leaf(Visit):
    note: Text = ""


class Standing(Model):
    """What a game has left of its hero: all that the next book needs to know."""

    ending: int
    """The number of its entry."""
    words: tuple[str, ...] = ()
    damage: Tally = 0
    fate: Tally = 0
    corruption: Annotated[int, Field(ge=0, le=999)] = 0
    shillings: Annotated[int, Field(ge=0)] = 0
    doses: dict[Dose, Tally] = Field(default_factory=dict)
    keepsake: bool = True


class Progress(Model):
    """A game under way. It is resumed by playing these answers again."""

    answers: Annotated[tuple[str, ...], Field(max_length=20_000)] = ()
    real_dice: bool = False


class Outcome(Model):
    survived: bool
    ending: Rank
    path: tuple[int, ...]
    """Empty for a game on paper, as are its leaves."""
    leaves: tuple[Leaf, ...] = ()
    standing: Standing
    afterwards: tuple[str, ...] = ()
    character: Character
    """As they came out."""


class DiaryRow(Model):
    number: int = 0
    place: str = ""
    paragraphs: tuple[str, ...]
    dice: tuple[str, ...] = ()
    state: str = ""
    note: Text = ""
    gap: bool = False
    """In a game on paper, what came next is not known."""


class Episode(Model):
    """A finished book, as a chronicle keeps it."""

    title: str
    hero: str
    profession: str
    ending: Rank
    on_paper: bool
    rows: tuple[DiaryRow, ...]
    afterwards: tuple[str, ...]


class Chronicle(PartySave):
    """Its character is the latest hero."""

    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=1)]
    memory: Memory
    episodes: Annotated[tuple[Episode, ...], Field(min_length=1)]


class SoloBook(PartySave):
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=1)]
    options: Options = Options()
    adventure: Adventure
    memory: Memory = Memory()
    sheet: Sheet
    aim: str
    scarce: str
    tracks: dict[str, Track]
    remembered: tuple[str, ...] = ()
    """The words that are ticked before it begins."""
    clues: dict[str, Clue] = Field(default_factory=dict)
    legacy: Legacy = Legacy()
    start: int = 1
    death: int
    entries: Annotated[tuple[Entry, ...], Field(max_length=500)]
    progress: Progress | None = None
    outcome: Outcome | None = None
    chronicle: tuple[Episode, ...] = ()
    """The campaign's earlier books."""
    map: Drawing | None = None

    @property
    def hero(self) -> Character:
        return self.characters[0]

    @cached_property
    def entry(self) -> dict[int, Entry]:
        return {entry.number: entry for entry in self.entries}

    @cached_property
    def words(self) -> list[str]:
        """All that can be ticked, but for clues."""
        ticked = {word for entry in self.entries for word in entry.ticks}
        return sorted({*ticked, *self.remembered} - self.clues.keys())

    @model_validator(mode="after")
    def _can_be_finished(self) -> Self:
        numbers = {
            self.start,
            self.death,
            *(t.runs_out for t in self.tracks.values() if t.runs_out),
        }
        numbers |= {n for e in self.entries for w in e.ways for n in (w.to, w.fails_to) if n}
        numbers |= {number for entry in self.entries for number in entry.exits}
        if self.outcome:
            numbers |= {
                self.outcome.standing.ending,
                *(leaf.number for leaf in self.outcome.leaves),
            }
        if missing := sorted(numbers - self.entry.keys()):
            raise UserError(f"Entry {missing[0]} is missing.")
        endings = {entry.number: entry.ending for entry in self.entries}
        check_playable(self.start, lambda n: self.entry[n].exits, lambda n: n, endings)
        return self


def loose_ends(book: SoloBook, harms: Collection[str], boons: Collection[str]) -> Iterator[str]:
    """What an edit to a save may have left that could not be printed or played."""
    for entry in book.entries:
        costs = [*entry.costs, *entry.riddle]
        costs += [cost for way in entry.ways for cost in (*way.stakes.price, *way.stakes.risks)]
        gains = [*entry.gains, *(gain for way in entry.ways for gain in way.stakes.gains)]
        tracks = [key for way in entry.ways for key in (*way.costs, *way.shaded)]
        tracks += [entry.fight.slow] if entry.fight and entry.fight.slow else []
        for names, known in ((costs, harms), (gains, boons), (tracks, ())):
            for name in (one for one in names if one not in known and one not in book.tracks):
                yield f'Entry {entry.number} names "{name}", which the rules do not have.'
        roles = {way.role for way in entry.ways if way.is_always_open}
        needed: set[str] = {"won", "lost"} if entry.fight else set()
        needed |= {"held", "fallen"} if entry.assault else set()
        if not (entry.ending or roles) or not needed <= roles:
            yield f"Entry {entry.number} lacks a way on."
        if entry.ending and entry.kind not in get_args(Rank):
            yield f'Entry {entry.number} is an ending, so its kind cannot be "{entry.kind}".'
