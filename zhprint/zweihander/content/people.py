"""The entries and tables that a character is made from."""

from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from zhprint.core.errors import UserError
from zhprint.core.names import Names
from zhprint.core.schema import DiceFormula, Entry, Line, Model, Table, Tagged
from zhprint.zweihander.content.effects import Attribute, Effect
from zhprint.zweihander.content.gear import Item

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)


def bonus_label(attribute: Attribute) -> str:
    """CB for Combat, BB for Brawn, and so on."""
    return attribute[0].upper() + "B"


class Skill(Entry):
    attribute: Attribute
    special: bool = False


class Ability(Entry):
    """A trait, talent, drawback or ritual. What has no effects is printed, but not simulated."""

    text: str
    effects: tuple[Effect, ...] = ()


class Ancestry(Entry):
    modifiers: dict[Attribute, int]
    traits: Table[str]
    eyes: Table[str]
    hair: Table[str]
    frames: dict[str, Table[tuple[int, ...]]]


class Archetype(Entry):
    emblems: tuple[str, ...]
    professions: Table[str]
    kit: tuple[Item, ...]
    choices: tuple[tuple[Item, ...], ...] = ()
    weapon_choice: tuple[tuple[Item, ...], ...]


class Profession(Entry):
    trait: str
    special_trait: str = ""
    drawback: str = ""
    skills: Annotated[tuple[str, ...], Field(min_length=10, max_length=10)]
    bonuses: Annotated[tuple[Attribute, ...], Field(min_length=7, max_length=7)]
    talents: Annotated[tuple[str, ...], Field(min_length=3, max_length=3)]
    key_skills: tuple[str, ...]
    role: str
    advice: str
    iconic_trappings: Annotated[tuple[Line, ...], Field(min_length=1)]
    openings: Annotated[tuple[Line, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _key_skills_are_on_the_chart(self) -> Self:
        if stray := [skill for skill in self.key_skills if skill not in self.skills]:
            raise UserError(f"The key skill {stray[0]} is not among its skills.")
        return self


class Culture(Names):
    ancestry: str


class Age(Entry):
    marks: int


class Upbringing(Entry):
    favored: Attribute


class SocialClass(Entry):
    cash: DiceFormula
    coin: str


class Alignment(Tagged):
    order: str
    chaos: str
    at_best: str
    at_worst: str


class Dooming(Line):
    omen: str


class Tie(Entry):
    first: str
    second: str
    summary: str


class Tables(Model):
    sex: Table[str]
    ancestry: Table[str]
    archetype: Table[str]
    season: Table[str]
    complexion: Table[str]
    drawback: Table[str]
    age: Table[Age]
    build: Table[str]
    upbringing: Table[Upbringing]
    social_class: Table[SocialClass]


class Purchase(Item):
    skills: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    alongside: str = ""


class Judgement(Model):
    attribute_worth: dict[Attribute, float]
    staple_skills: tuple[str, ...]
    fighters: tuple[str, ...]
    talent_needs: dict[str, tuple[str, ...]]
    narrow_talents: tuple[str, ...]
    spell_groups: tuple[tuple[str, ...], ...]
    weapons_for_sale: tuple[str, ...]
    most_purchases: int
    shopping: tuple[Purchase, ...]
