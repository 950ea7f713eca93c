"""What each of the five shapes adds to a plot."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.zweihander.content.adventures.parts import Key, Step, Word

Shape = Literal["mystery", "journey", "delve", "heist", "siege"]
SHAPES: tuple[Shape, ...] = get_args(Shape)


class Mystery(Model):
    suspects: Annotated[tuple[Key, ...], Field(min_length=3, max_length=5)]
    culprit: Key
    proof: str
    """What it takes to be believed, and by whom."""
    wrong: dict[Key, str]
    """What comes of accusing each innocent."""
    early: tuple[str, ...] = ()
    """What is still to do, for a party that names the culprit in its first hour."""


class Road(Model):
    """One arm of a fork, as travellers speak of it."""

    name: str
    by: Annotated[tuple[Key, ...], Field(min_length=2)]
    """Its places in order, from where it forks to where it joins again."""
    costs: str


class Journey(Model):
    goal: Key
    allowed: Annotated[float, Field(gt=0)]
    """The time that they have, in the unit of the map. The clock counts it."""
    roads: tuple[Road, ...] = ()
    camp: Annotated[tuple[str, ...], Field(min_length=3)]
    """Things that happen at a halt, in order."""


class Delve(Model):
    goal: Key
    prowler: str
    """What moves: how it is noticed, and what meeting it means."""
    prowl: Annotated[tuple[Key, ...], Field(min_length=3)]
    """Where it is at each step of the clock, round and round."""
    leaving: str
    """What they keep and lose by turning back early."""


class Watch(Model):
    name: str
    posts: dict[Key, str]
    """Who is in each room."""


class Heist(Model):
    goal: Key
    preparations: Annotated[tuple[Word, ...], Field(min_length=5)]
    offers: dict[Word, str] = Field(default_factory=dict)
    """Each preparation as the players' plan lists it, which gives nothing away."""
    time_for: Annotated[int, Field(ge=2, le=4)]
    watches: Annotated[tuple[Watch, ...], Field(min_length=2, max_length=4)]
    alarm: Annotated[tuple[Step, ...], Field(min_length=4, max_length=6)]
    surprise: str


class Post(Model):
    strength: Annotated[int, Field(ge=0, le=3)]
    """Of its walls alone."""
    lost: str
    """What losing it costs, for good."""


class Company(Model):
    name: str
    strength: Annotated[int, Field(ge=1, le=3)]
    text: str
    needs: Word | None = None


class Assault(Model):
    post: Key
    strength: Annotated[int, Field(ge=1, le=9)]
    text: str
    scene: Key | None = None
    """The fight or set piece that is played if the party stands here."""


class Night(Model):
    name: str
    signs: str
    """What can be seen by day of what is coming."""
    assaults: Annotated[tuple[Assault, ...], Field(min_length=2)]


class Siege(Model):
    posts: Annotated[dict[Key, Post], Field(min_length=4)]
    companies: Annotated[tuple[Company, ...], Field(min_length=3)]
    nights: Annotated[tuple[Night, ...], Field(min_length=3, max_length=3)]
    falls: Annotated[int, Field(ge=2)]
    """It falls when this many posts are lost."""
