"""The entries and tables that the five procedures of play use."""

from typing import Annotated, Literal, get_args

from zhprint.core.references import refers_to
from zhprint.core.schema import DiceFormula, Model, Named, Source, Table
from zhprint.zweihander.content.effects import Attribute, Effect
from zhprint.zweihander.content.references import (
    ClassName,
    ConditionName,
    Difficulty,
    SkillName,
)

Terrain = Literal["road", "town", "forest", "marsh", "river", "mountain", "underground"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)


class Action(Named):
    group: Literal["move", "attack", "stunt", "special", "reaction"]
    ap: int
    cost: str = ""
    """Printed in place of `ap`, where the cost is not one number."""
    text: str
    basic: bool = False
    """Worth a line on a character sheet."""
    amount: int = 0
    most: int = 0
    guard: int = 0
    dice: DiceFormula | None = None
    skills: tuple[SkillName, ...] = ()
    resist: SkillName = ""
    inflicts: ConditionName = ""
    source: Source = "confirmed"


class Consequence(Model):
    """Something that befalls someone: from a spell, a mishap, an Injury or a failed test."""

    who: Literal["victim", "source", "allies", "friends", "foes", "others", "everyone"] = "victim"
    """Allies and everyone count the source among them; friends and others do not."""
    damage: DiceFormula | None = None
    peril: DiceFormula | None = None
    plus: Attribute | None = None
    """The source's bonus in this is added to the damage or Peril."""
    mental: bool = False
    damage_steps: int = 0
    peril_steps: int = 0
    """Negative steps heal."""
    madness: Annotated[str, refers_to("kind of madness", "rules.madness")] = ""
    untested: bool = False
    """The madness strikes with no Resolve test."""
    corruption: int = 0
    inflicts: ConditionName = ""
    effects: tuple[Effect, ...] = ()
    dispels: bool = False


class Mishap(Named):
    """A row of an Injury, Chaos Manifestation or Divine Punishment table."""

    text: str
    consequences: tuple[Consequence, ...] = ()


class Injury(Mishap):
    harmless: bool = False
    roll_on: Annotated[str, refers_to("Injury table", "injuries")] = ""
    """A worse table, rolled on in its place."""
    source: Source = "confirmed"
    """Of its range on the built-in table."""


class Condition(Named):
    text: str
    source: Source = "confirmed"
    effects: tuple[Effect, ...] = ()


class Complication(Model):
    text: str
    skill: SkillName
    difficulty: Difficulty
    setback: int = 0
    loses_turn: bool = False
    consequences: tuple[Consequence, ...] = ()


class Temperament(Model):
    mood: str
    act: str


class Reaction(Model):
    success: Temperament
    failure: Temperament


class Disposition(Named):
    success: int
    failure: int
    """How far a success, or a failure, sways the exchange."""


class Npcs(Model):
    alignment: Table[Literal["order", "chaos"]]
    social_class: Table[ClassName]
    disposition: Table[Disposition]
