"""A whole plot, under each of its truths."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from zhprint.core.errors import UserError
from zhprint.core.schema import Model, Named
from zhprint.zweihander.content.adventures.parts import (
    Clock,
    Clue,
    Ending,
    Find,
    Handout,
    Key,
    Moment,
    Person,
    Place,
    Rumour,
    Track,
    WalkOn,
    Way,
    WhatIf,
    Word,
)
from zhprint.zweihander.content.adventures.scenes import Chase, Fight, Intrigue, Scene, SetPiece
from zhprint.zweihander.content.adventures.shapes import (
    Delve,
    Heist,
    Journey,
    Mystery,
    Shape,
    Siege,
)
from zhprint.zweihander.content.adventures.truths import under
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.content.references import ArchetypeName

_SAME_IN_ALL = ("name", "key", "tags", "shape", "blurb", "titles", "known_as")


class Facts(Model):
    """Everything that is so under one truth. The first place is where it starts."""

    terrain: Terrain
    what: str
    """What is really going on, for the GM."""
    so_far: Annotated[tuple[str, ...], Field(min_length=3)]
    """What has already happened, in order."""
    running: str
    """How the evening is likely to go."""
    short_game: str
    """What else changes when the optional parts are cut."""
    opening: str
    """Read aloud."""
    hooks: dict[ArchetypeName, Annotated[tuple[str, ...], Field(min_length=2)]]
    moments: dict[ArchetypeName, Annotated[tuple[Moment, ...], Field(min_length=2)]]
    map: dict[str, Any]
    """The keys of a town's, region's or site's map, but for its places and ways."""
    ways: tuple[Way, ...] = ()
    clock: Clock
    tracks: tuple[Track, ...] = ()
    words: dict[Word, str]
    either_or: tuple[Annotated[tuple[Word, ...], Field(min_length=2)], ...] = ()
    """Sets of words, of which a party can hold only one."""
    conclusions: Annotated[dict[Key, str], Field(min_length=2)]
    clues: dict[Key, Clue]
    people: Annotated[dict[Key, Person], Field(min_length=6, max_length=10)]
    places: Annotated[dict[Key, Place], Field(min_length=6, max_length=12)]
    fights: Annotated[dict[Key, Fight], Field(min_length=1, max_length=2)]
    set_pieces: Annotated[dict[Key, SetPiece], Field(min_length=2, max_length=3)]
    chases: dict[Key, Chase] = Field(default_factory=dict)
    intrigues: dict[Key, Intrigue] = Field(default_factory=dict)
    handouts: Annotated[dict[Key, Handout], Field(min_length=2, max_length=3)]
    rumours: Annotated[tuple[Rumour, ...], Field(min_length=6, max_length=6)]
    encounters: Annotated[tuple[Find, ...], Field(min_length=4, max_length=6)]
    walk_ons: Annotated[tuple[WalkOn, ...], Field(min_length=6, max_length=6)]
    """Each is given a spare name."""
    what_if: Annotated[tuple[WhatIf, ...], Field(min_length=5)]
    newcomer: Moment
    """Where someone from an earlier adventure, called {visitor}, is met."""
    endings: Annotated[tuple[Ending, ...], Field(min_length=3, max_length=4)]
    """The best first."""
    mystery: Mystery | None = None
    journey: Journey | None = None
    delve: Delve | None = None
    heist: Heist | None = None
    siege: Siege | None = None

    @property
    def start(self) -> str:
        return next(iter(self.places))

    @property
    def scenes(self) -> dict[str, Scene]:
        return {**self.fights, **self.chases, **self.intrigues, **self.set_pieces}

    def finds_by_page(self) -> Iterator[tuple[str, str, Find]]:
        """Each with the place or scene that tells of it, and the place where it is. Those of magick
        and of side encounters are left out, since not every party can have them."""
        for key, place in self.places.items():
            yield from ((key, key, find) for feature in place.features for find in feature.finds)
        for person in self.people.values():
            yield from ((person.at, person.at, find) for find in person.finds)
        for way in self.ways:
            yield from ((way.between[0], way.between[0], find) for find in way.finds)
        for key, fight in self.fights.items():
            yield from ((key, fight.at, find) for find in (fight.way_out, fight.won))
        for key, chase in self.chases.items():
            yield from ((key, chase.at, find) for find in (*chase.hazards, chase.won))
        yield from ((key, one.at, one.won) for key, one in self.intrigues.items())
        yield from ((key, one.at, one.won) for key, one in self.set_pieces.items())

    def finds(self) -> Iterator[tuple[str, Find]]:
        """Each with the place where it is."""
        return ((at, find) for _, at, find in self.finds_by_page())


class Plot(Named):
    shape: Shape
    blurb: str
    """It gives nothing away."""
    titles: Annotated[tuple[str, ...], Field(min_length=1)]
    known_as: tuple[str, ...] = ()
    """What else it can be asked for by."""
    truths: Annotated[dict[str, Facts], Field(min_length=2, max_length=4)]

    @classmethod
    def expand(cls, data: Any) -> Any:
        """A file lists its truths by name, and tells them all at once."""
        if not isinstance(data, dict) or isinstance(data.get("truths"), dict):
            return data
        if not isinstance(truths := data.get("truths"), list):
            raise UserError("`truths` should list a name for each, such as [matron, clerk].")
        facts = {key: value for key, value in data.items() if key not in (*_SAME_IN_ALL, "truths")}
        shared = {key: value for key, value in data.items() if key in _SAME_IN_ALL}
        return shared | {"truths": {truth: under(truth, facts, truths) for truth in truths}}
