"""Foes, and the situations in which they are met."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import Entry, Line, Model
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.play import Terrain

Count = Annotated[int, Field(ge=0, le=20)]


class NaturalAttack(Model):
    name: str
    qualities: tuple[str, ...] = ()
    distance: int | None = None


class Foe(Entry):
    plural: str
    kind: Literal["person", "beast", "undead", "mutant", "horror"]
    look: str
    attributes: Annotated[tuple[int, ...], Field(min_length=7, max_length=7)]
    bonuses: dict[Attribute, int] = Field(default_factory=dict)
    skills: dict[str, int] = Field(default_factory=dict)
    weapons: tuple[str, ...] = ()
    attacks: tuple[NaturalAttack, ...] = ()
    armor: str = ""
    shield: str = ""
    spells: tuple[str, ...] = ()
    traits: Annotated[tuple[str, ...], Field(min_length=1)]
    targets: Literal["weakest", "strongest", "anyone"] = "anyone"
    cunning: bool = False
    stunt: str = ""
    breaks_at: Annotated[int, Field(ge=1, le=4)]
    routs: bool = False
    breaks: Literal["flees", "yields"]
    breaking: str
    """How it looks when it gives up."""


class WayOut(Model):
    text: str
    skill: str
    difficulty: str


class Guise(Model):
    """What a story calls a stock foe, and has it fight with."""

    name: str
    plural: str = ""
    """Without one, the name is somebody's own."""
    weapon: str = ""


class Extras(Model):
    foe: str
    guise: Guise | None = None
    most: Count
    sees: str


class EncounterSituation(Entry):
    terrains: Annotated[tuple[Terrain, ...], Field(min_length=1)]
    foe: str
    guise: Guise | None = None
    number: tuple[Count, Count]
    extras: Extras | None = None
    distance: Annotated[int, Field(ge=1, le=60)]
    lurking: Literal["foes", "party", "neither"] = "neither"
    """Which side has a chance of surprise."""
    sees: str
    wants: str
    ground: str
    way_out: WayOut
    twist: str
    loot: str


class Answers(Model):
    critical_success: str
    success: str
    failure: str
    critical_failure: str


class IntrigueSituation(Entry):
    exchange: Literal["simple", "complex"]
    social_class: str
    role: str
    scene: str
    want: str
    secret: str
    stakes: str
    favorable: tuple[str, ...]
    unfavorable: tuple[str, ...]
    answers: Answers


class NpcTie(Entry):
    text: str


class NpcTouches(Model):
    looks: tuple[Line, ...]
    manners: tuple[Line, ...]
    ties: tuple[NpcTie, ...]


class ChaseSituation(Entry):
    terrain: Terrain
    scale: Literal["yards", "miles", "leagues"]
    party: Literal["quarry", "pursuers"]
    foe: str
    guise: Guise | None = None
    number: Annotated[int, Field(ge=1, le=6)]
    foe_mount: str = "On foot"
    party_mount: str = "On foot"
    head_start: str
    length: str
    sees: str
    if_caught: str
    if_away: str
