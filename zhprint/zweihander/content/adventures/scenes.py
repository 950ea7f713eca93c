"""What the engine plays beforehand: fights, set pieces, chases and intrigues."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.maps.specs import GroundSpec
from zhprint.zweihander.content.adventures.parts import Find, Harm, Key, Magick, Minutes, Word
from zhprint.zweihander.content.references import (
    Difficulty,
    FoeName,
    MountName,
    SkillName,
    TacticName,
)


class Foes(Model):
    """A stock foe gives the numbers. How many there are, and how good, is fitted to the party."""

    foe: FoeName
    person: Key | None = None
    """One of the plot's people, who then stands alone."""
    name: str = ""
    plural: str = ""
    weapon: str = ""
    gives_up: str = ""
    """What stops them without blows. The wounds that do are the stock foe's, as in the odds."""
    beaten: str = ""
    """How they take being stopped by wounds."""


class Scene(Model):
    name: Annotated[str, Field(max_length=30)]
    at: Key
    when: str
    """What sets it off."""
    minutes: Minutes
    optional: bool = False
    read: str


class Fight(Scene):
    likely: bool = False
    """Most tables will have it."""
    danger: Literal["easy", "fair", "hard"] = "fair"
    distance: Annotated[int, Field(ge=1, le=30)] = 6
    leader: Foes | None = None
    foes: Foes
    wants: str
    ground: GroundSpec
    features: dict[str, str]
    """What each of the ground's features does, by its id."""
    way_out: Find
    twist: str
    won: Find
    lost: str


class Help(Model):
    """What makes a job easier: a word that was ticked, or a clue that was found."""

    word: Word | None = None
    clue: Key | None = None
    text: str
    gives: Literal["a box", "a bonus", "the job"] = "a bonus"


class Job(Model):
    name: str
    skills: Annotated[tuple[SkillName, ...], Field(min_length=1, max_length=3)]
    difficulty: Difficulty = "Standard"
    size: Literal["small", "medium", "large"] = "medium"
    """Its boxes are fitted to the party."""
    failing: str
    harm: Harm | None = None
    easier: Annotated[tuple[Help, ...], Field(max_length=2)] = ()
    done: str
    """What finishing it changes, whatever else happens."""
    required: bool = False
    """There is no winning without it."""
    unless: Word | None = None
    """With this word it is not required after all."""
    adds_a_round: bool = False
    ends_the_fight: bool = False
    """Once it is done the foes give up."""


class Turn(Model):
    """A turn for the worse. From that round every job is harder, unless someone spends a round on
    the remedy."""

    round: Annotated[int, Field(ge=2, le=5)]
    text: str
    remedy: str


class SetPiece(Scene):
    finale: bool = False
    rounds: Annotated[int, Field(ge=3, le=6)]
    rounds_vary: tuple[Annotated[int, Field(ge=-2, le=2)], ...] = ()
    """By how many the story may change them. Each has its odds printed."""
    need: Annotated[int, Field(ge=1, le=4)]
    """How many of the jobs must be finished."""
    goal: str
    """Such as "the town is saved"."""
    ground: GroundSpec
    jobs: Annotated[tuple[Job, ...], Field(min_length=3, max_length=5)]
    head_starts: Annotated[tuple[str, ...], Field(max_length=2)] = ()
    """Things done beforehand, each of which fills a box of any job."""
    foes: Foes | None = None
    """Holding them off is one more job."""
    turn: Turn
    magick: tuple[Magick, ...] = ()
    won: Find
    lost: str


class Chase(Scene):
    foes: Foes
    party: Literal["quarry", "pursuers"]
    mount: MountName = ""
    """Whose numbers the party uses, if it is not on foot."""
    vehicle: str = ""
    """What the story calls a mount that they all share, such as "the sledge"."""
    hazards: Annotated[tuple[Find, ...], Field(min_length=3, max_length=4)]
    """One for each round. Every character who still runs takes its test."""
    won: Find
    lost: str


class Intrigue(Scene):
    """A complex exchange, in which everyone picks a Social Tactic."""

    person: Key
    stakes: str
    favorable: Annotated[tuple[TacticName, ...], Field(min_length=1)]
    unfavorable: Annotated[tuple[TacticName, ...], Field(min_length=1)]
    easier: tuple[Help, ...] = ()
    swayed: str = ""
    """How they take a success."""
    stung: str = ""
    """And a failure. Without these, the game's Temperaments are named."""
    won: Find
    drawn: str
    lost: str
