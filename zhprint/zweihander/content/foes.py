"""Foes, and the situations in which they are met."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.references import has_slots, refers_to
from zhprint.core.schema import Line, Model, Named
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.content.references import (
    ArmorName,
    ClassName,
    Difficulty,
    FoeName,
    MountName,
    QualityName,
    SkillName,
    SpellName,
    TacticName,
    WeaponName,
)

Count = Annotated[int, Field(ge=0, le=20)]
NpcText = Annotated[str, has_slots("name", "he", "him", "his", "himself", "He", "His")]


class NaturalAttack(Model):
    name: str
    qualities: tuple[QualityName, ...] = ()
    distance: int | None = None


class Foe(Named):
    plural: str
    kind: Literal["person", "beast", "undead", "mutant", "horror"]
    look: str
    attributes: Annotated[
        tuple[Annotated[int, Field(ge=1, le=200)], ...], Field(min_length=7, max_length=7)
    ]
    bonuses: dict[Attribute, int] = Field(default_factory=dict)
    skills: dict[SkillName, int] = Field(default_factory=dict)
    weapons: tuple[WeaponName, ...] = ()
    attacks: tuple[NaturalAttack, ...] = ()
    armor: ArmorName = ""
    shield: Annotated[str, refers_to("shield", "shields")] = ""
    spells: tuple[SpellName, ...] = ()
    traits: Annotated[
        tuple[Annotated[str, refers_to("foe trait", "foe_traits")], ...], Field(min_length=1)
    ]
    targets: Literal["weakest", "strongest", "anyone"] = "anyone"
    cunning: bool = False
    stunt: Annotated[str, refers_to("action", "actions")] = ""
    breaks_at: Annotated[int, Field(ge=1, le=4)]
    routs: bool = False
    breaks: Literal["flees", "yields"]
    breaking: str
    """How it looks when it gives up."""


class Menace(Named):
    """A rank of danger in the bestiary."""

    least: Annotated[float, Field(ge=0)]
    text: str


class WayOut(Model):
    text: str
    skill: SkillName
    difficulty: Difficulty


class Guise(Model):
    """What a story calls a stock foe, and has it fight with."""

    name: str
    plural: str = ""
    """Without one, the name is somebody's own."""
    weapon: str = ""


class Extras(Model):
    foe: FoeName
    guise: Guise | None = None
    most: Count
    sees: Annotated[str, has_slots("extras")]


class EncounterSituation(Named):
    terrains: Annotated[tuple[Terrain, ...], Field(min_length=1)]
    foe: FoeName
    guise: Guise | None = None
    number: tuple[Count, Count]
    tier: Annotated[int, Field(ge=1, le=3)] = 1
    """A party of a lower tier meets it only if its foe is asked for."""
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
    critical_success: NpcText
    success: NpcText
    failure: NpcText
    critical_failure: NpcText


class IntrigueSituation(Named):
    exchange: Literal["simple", "complex"]
    social_class: ClassName
    role: str
    scene: NpcText
    want: NpcText
    secret: NpcText
    stakes: NpcText
    favorable: tuple[TacticName, ...]
    unfavorable: tuple[TacticName, ...]
    answers: Answers


class NpcTie(Named):
    text: Annotated[str, has_slots("first", "second")]


class NpcTouches(Model):
    looks: tuple[Line, ...]
    manners: tuple[Line, ...]
    ties: tuple[NpcTie, ...]


class ChaseSituation(Named):
    terrain: Terrain
    scale: Literal["yards", "miles", "leagues"]
    party: Literal["quarry", "pursuers"]
    foe: FoeName
    guise: Guise | None = None
    number: Annotated[int, Field(ge=1, le=6)]
    foe_mount: MountName = "On foot"
    party_mount: MountName = "On foot"
    head_start: Annotated[str, refers_to("head start", "rules.head_starts")]
    length: Annotated[str, refers_to("length", "rules.escape_conditions")]
    sees: str
    if_caught: str
    if_away: str
