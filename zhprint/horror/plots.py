"""One night's story, as its author writes it. docs/horror-plots.md is the guide."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError, unknown
from zhprint.core.schema import Model, Named
from zhprint.gamebook.entries import Word
from zhprint.gamebook.places import Land, Place
from zhprint.gamebook.telling import check_slots
from zhprint.horror.shapes import Circumstance, Creature, Loss, SpecialName, StatName
from zhprint.maps.specs import RegionSpec

Ending = Literal["dawn", "scarred", "taken", "death", "madness"]
SURVIVED: tuple[Ending, ...] = ("dawn", "scarred")
START, DEATH, MADNESS = "start", "death", "madness"

ByTruth = str | dict[str, str]
"""One value for every truth, or one for each."""


def under(truth: str, value: ByTruth) -> str:
    return value if isinstance(value, str) else value[truth]


class Choice(Model):
    choice: str = ""
    to: ByTruth
    check: StatName = ""
    """A special stat shows the choice only to an investigator who has it."""
    modifier: int = 0
    fails_to: ByTruth = ""
    needs: str = ""
    unless: str = ""
    answers: str = ""
    """The truth under which a reader who understood the clues would choose this."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.check) != bool(self.fails_to):
            raise UserError("A check needs `fails_to`, and nothing else has one.")
        if self.check and not self.choice:
            raise UserError("A check needs a `choice`, to say what is tried.")
        return self


class PlotTerror(Model):
    runs_to: str
    rounds: Annotated[int, Field(ge=1, le=3)] = 1
    modifier: int = 0


class PlotFight(Model):
    foe: Creature
    won: ByTruth
    fled: str
    lost: str = DEATH


class Moment(Model):
    place: str
    text: ByTruth
    when: tuple[Circumstance, ...] = ()
    echoes: dict[Word, ByTruth] = Field(default_factory=dict)
    tick: Word | None = None
    shock: Loss = 0
    calm: Loss = 0
    hold: bool = False
    injury: bool = False
    terror: PlotTerror | None = None
    fight: PlotFight | None = None
    prompt: str = ""
    reveals: bool = False
    """It gives the truth away, and is printed in a sealed part of the book."""
    ways: Annotated[tuple[Choice, ...], Field(max_length=8)] = ()
    ending: Ending | None = None

    @model_validator(mode="after")
    def _leads_on_or_ends(self) -> Self:
        if sum(map(bool, (self.ways, self.fight, self.ending))) != 1:
            raise UserError("Give one of ways, fight and ending.")
        if self.ending and (self.shock or self.hold or self.injury or self.terror):
            raise UserError("An ending can cost nothing more.")
        if self.fight and not self.fight.foe.stops_after:
            raise UserError("A journal's foe needs `stops_after`.")
        return self

    def targets(self) -> Iterator[ByTruth]:
        for way in self.ways:
            yield from filter(None, (way.to, way.fails_to))
        if self.terror:
            yield self.terror.runs_to
        if self.fight:
            yield from (self.fight.won, self.fight.fled, self.fight.lost)


class Role(Model):
    role: str
    sex: Literal["Male", "Female"]
    formal: bool = True
    """Known by their family name, as in "Mrs {key}", and not by their given one."""


class Plot(Named):
    titles: Annotated[tuple[str, ...], Field(min_length=1)]
    land: tuple[Land, ...] = ()
    cast: dict[str, Role]
    places: Annotated[dict[str, Place], Field(min_length=2, max_length=7)]
    map: RegionSpec | None = None
    """Its places have the keys and names of `places`. Without one, they are sketched."""
    truths: Annotated[dict[str, str], Field(min_length=1)]
    """What is really happening, for the author. It is never printed."""
    clues: tuple[Word, ...] = ()
    """Whoever has ticked one of these has read enough to tell the truth."""
    hooks: dict[SpecialName, str]
    """Why they came, by special stat. It follows the first paragraph of `start`."""
    entries: Annotated[dict[str, Moment], Field(max_length=200)]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for key in (START, DEATH, MADNESS):
            if key not in self.entries:
                raise UserError(f'It needs an entry named "{key}".')
        if strays := sorted(self.map.places.keys() - self.places.keys()) if self.map else ():
            raise unknown("place", strays[0], self.places)
        slots = {*self.cast, *(f"{key}.full" for key in self.cast), *self.places}
        check_slots(self.model_dump(), slots | {"name", "occupation"})
        for key, moment in self.entries.items():
            try:
                self._check(moment)
            except UserError as error:
                raise UserError(f'Entry "{key}": {error}') from None
        return self

    def _check(self, moment: Moment) -> None:
        if moment.place not in self.places:
            raise unknown("place", moment.place, self.places)
        for value in (moment.text, *moment.echoes.values(), *moment.targets()):
            if isinstance(value, dict) and set(value) != set(self.truths):
                raise UserError(f"Give one for each truth: {', '.join(self.truths)}.")
        for target in (under(t, value) for value in moment.targets() for t in self.truths):
            if target not in self.entries:
                raise unknown("entry", target, self.entries)
        ticked = [other.tick for other in self.entries.values() if other.tick]
        gates = [word for way in moment.ways for word in (way.needs, way.unless) if word]
        for word in (*moment.echoes, *gates):
            if word not in ticked:
                raise unknown("word", word, ticked)
        for way in moment.ways:
            if way.answers and way.answers not in self.truths:
                raise unknown("truth", way.answers, self.truths)
