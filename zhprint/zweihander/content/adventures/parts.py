"""What every plot is made of: people, places, clues, and what can be tried and found."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import unknown
from zhprint.core.schema import Model
from zhprint.maps.specs import SiteSpec
from zhprint.zweihander.content.references import (
    AncestryName,
    ClassName,
    Difficulty,
    FoeName,
    SkillName,
    SpellName,
)

Key = Annotated[str, Field(pattern=r"^[a-z][a-z_]*$")]
Word = Annotated[str, Field(pattern=r"^[A-Z]{3,10}$")]
"""Something that the party has or has done, with a box to tick."""
Minutes = Annotated[int, Field(ge=0, le=90)]
Harm = Literal["time", "alarm", "strain", "ordeal", "fright", "knock", "hurt", "shame"]


class Clue(Model):
    text: str
    """In a line, for the GM's list."""
    proves: tuple[Key, ...] = ()
    """The conclusions that it supports."""
    fits: tuple[Key, ...] = ()
    """In a mystery, the suspects whom it could mean."""
    misleads: bool = False


class Find(Model):
    """What a closer look, a question or a deed brings."""

    text: str
    test: SkillName = ""
    difficulty: Difficulty = "Standard"
    failing: str = ""
    """What happens instead. A clue is still found, or found in part, at a price."""
    harm: Harm | None = None
    """For failing."""
    clue: Key | None = None
    gains: Word | None = None
    needs: Word | None = None
    handout: Key | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data


class Topic(Find):
    about: str


class Magick(Find):
    spells: tuple[SpellName, ...] = ()
    """Printed if the party knows one of these. With none, it is for any caster."""


class Person(Model):
    role: str
    title: str = ""
    """Goes before the rolled name, as "Matron" does."""
    name: str = ""
    """Only for someone whose name is part of the plot."""
    kin: Key | None = None
    """Whose family name they share."""
    sex: Literal["Male", "Female"]
    ancestry: AncestryName = ""
    social_class: ClassName
    alignment: Literal["order", "chaos"]
    disposition: str = "Neutral"
    at: Key
    """The place on whose page they are printed."""
    look: str
    wants: str
    says: Find
    hides: Find
    of_others: Find
    asked: tuple[Topic, ...] = ()
    won_over: Find
    threatened: Find
    with_proof: Find
    fights_as: FoeName = ""
    """The stock foe whose numbers they use. With none, they give in at once."""

    @property
    def finds(self) -> tuple[Find, ...]:
        said = (self.says, self.hides, self.of_others, *self.asked)
        return (*said, self.won_over, self.threatened, self.with_proof)


class Feature(Model):
    """Something to look at, or a room of the place's plan."""

    name: str
    text: str
    room: Key | None = None
    finds: tuple[Find, ...] = ()


class Place(Model):
    name: Annotated[str, Field(max_length=30)]
    note: str
    """A few words beside the heading, such as where it lies."""
    minutes: Minutes
    optional: bool = False
    """It is left out of a two-hour game."""
    map: dict[str, Any] | None = None
    """How the plot's map draws it. None for a place that lies off the map."""
    needs: Word | None = None
    read: str
    plan: SiteSpec | None = None
    features: Annotated[tuple[Feature, ...], Field(min_length=2)]
    magick: tuple[Magick, ...] = ()
    later: dict[int, str] = Field(default_factory=dict)
    """How it has changed, from each of these steps of the clock."""
    leads: dict[Key, str] = Field(default_factory=dict)
    """What here points to another place, or to a scene."""


class Way(Model):
    """Between two places of a region or a site. With one place, it is a site's entrance."""

    between: Annotated[tuple[Key, ...], Field(min_length=1, max_length=2)]
    kind: str
    length: Annotated[float, Field(gt=0)] | None = None
    land: str | None = None
    secret: bool = False
    lock: Word | None = None
    heard: str = ""
    """What can be learnt of it before it is taken, from its first end."""
    back: str = ""
    """And from its second."""
    text: str = ""
    finds: tuple[Find, ...] = ()
    towards: Key | None = None
    """Its text and finds are only for those who are going to this end."""

    @model_validator(mode="after")
    def _towards_an_end(self) -> Self:
        if self.towards and self.towards not in self.between:
            raise unknown("end of this way", self.towards, self.between)
        return self


class Step(Model):
    label: str
    text: str


class Clock(Model):
    name: str
    public: str
    """All that the players' copy says of it."""
    ticks: str
    """When a step passes."""
    steps: Annotated[tuple[Step, ...], Field(min_length=6, max_length=10)]


class Track(Model):
    """Something that runs out."""

    name: str
    boxes: Annotated[int, Field(ge=2, le=16)]
    text: str
    empty: str


class Handout(Model):
    title: str
    hand: Literal["print", "letter", "ledger"] = "letter"
    text: str
    signed: str = ""
    clue: Key


class Moment(Model):
    """For one character, called {hero}. It is the GM's to read, and is true of any such person."""

    at: Key
    text: str


class Rumour(Model):
    text: str
    truth: str


class WalkOn(Model):
    text: str
    sex: Literal["Male", "Female"] | None = None
    """Without one, a name of each is printed."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data


class WhatIf(Model):
    they: str
    then: str


class Return(Model):
    """Someone who may turn up in a later adventure. It names nobody and nowhere else."""

    who: Key
    news: str
    """What came of it all."""
    does: str
    """How they help or hinder, once, in any adventure."""


class Ending(Model):
    name: str
    when: str
    text: str
    points: Annotated[int, Field(ge=0, le=500)]
    returns: Return
