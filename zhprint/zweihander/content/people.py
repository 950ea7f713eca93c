"""The entries and tables that a character is made from."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from zhprint.core.errors import UserError
from zhprint.core.names import Names
from zhprint.core.references import has_slots, refers_to
from zhprint.core.schema import DiceFormula, Line, Model, Named, Source, Table, Tagged
from zhprint.zweihander.content.effects import Attribute, Effect
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.references import (
    AncestryName,
    ArchetypeName,
    GoodsName,
    RuleText,
    SkillName,
    SpellName,
    TalentName,
    WeaponName,
)

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)


def bonus_label(attribute: Attribute) -> str:
    """CB for Combat, BB for Brawn, and so on."""
    return attribute[0].upper() + "B"


class Skill(Named):
    attribute: Attribute
    special: bool = False


class Ability(Named):
    """A trait, talent, drawback or ritual. What has no effects is printed, but not simulated."""

    text: RuleText
    effects: tuple[Effect, ...] = ()
    picks: Literal["", "seasons", "spells"] = ""
    """What its owner chooses on gaining it. `{picks}` in its text names them, and an effect whose
    value is `{pick}` applies once for each."""
    source: Source = "confirmed"


def effect_of(abilities: Iterable[Ability], key: str) -> Effect | None:
    return next((e for ability in abilities for e in ability.effects if e.key == key), None)


class Ancestry(Named):
    modifiers: dict[Attribute, int]
    traits: Table[Annotated[str, refers_to("ancestral trait", "abilities/ancestral_traits")]]
    eyes: Table[str]
    hair: Table[str]
    frames: dict[str, Table[tuple[int, ...]]]


class Archetype(Named):
    emblems: tuple[str, ...]
    professions: Table[Annotated[str, refers_to("profession", "professions")]]
    kit: tuple[Item, ...]
    choices: tuple[tuple[Item, ...], ...] = ()
    weapon_choice: tuple[tuple[Item, ...], ...]

    @field_validator("weapon_choice", mode="before")
    @classmethod
    def _one_thing_is_a_choice(cls, options: Any) -> Any:
        if not isinstance(options, list):
            return options
        return [option if isinstance(option, list) else [option] for option in options]


class Profession(Named):
    archetype: ArchetypeName = ""
    """Whose table it joins, if it is not already on one."""
    trait: Annotated[str, refers_to("professional trait", "abilities/professional_traits")]
    special_trait: Annotated[str, refers_to("special trait", "abilities/special_traits")] = ""
    drawback: Annotated[
        str, refers_to("professional drawback", "abilities/professional_drawbacks")
    ] = ""
    skills: Annotated[tuple[SkillName, ...], Field(min_length=10, max_length=10)]
    bonuses: Annotated[tuple[Attribute, ...], Field(min_length=7, max_length=7)]
    talents: Annotated[tuple[TalentName, ...], Field(min_length=3, max_length=3)]
    key_skills: tuple[SkillName, ...]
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
    ancestry: AncestryName


class Age(Named):
    marks: int


class Upbringing(Named):
    favored: Attribute


class SocialClass(Named):
    cash: DiceFormula
    coin: Annotated[str, refers_to("coin", "rules.coins")]


class Alignment(Tagged):
    order: str
    chaos: str
    at_best: str
    at_worst: str


class Dooming(Line):
    omen: str = ""


class Tie(Named):
    first: Annotated[str, has_slots("other")]
    second: Annotated[str, has_slots("other")]
    summary: Annotated[str, has_slots("first", "second")]


class Tables(Model):
    sex: Table[str]
    ancestry: Table[AncestryName]
    archetype: Table[ArchetypeName]
    season: Table[Annotated[str, refers_to("season", "doomings")]]
    complexion: Table[str]
    drawback: Table[Annotated[str, refers_to("drawback", "abilities/drawbacks")]]
    age: Table[Age]
    build: Table[str]
    upbringing: Table[Upbringing]
    social_class: Table[SocialClass]


class Purchase(Item):
    skills: tuple[SkillName, ...] = ()
    unless: tuple[GoodsName, ...] = ()
    alongside: GoodsName = ""


class Judgement(Model):
    attribute_worth: dict[Attribute, float]
    staple_skills: tuple[SkillName, ...]
    fighters: tuple[ArchetypeName, ...]
    talent_needs: dict[TalentName, tuple[str, ...]]
    narrow_talents: tuple[TalentName, ...]
    spell_groups: tuple[tuple[SpellName, ...], ...]
    weapons_for_sale: tuple[WeaponName, ...]
    veteran_weapons: tuple[WeaponName, ...]
    veteran_stock: tuple[Item, ...]
    clutter: tuple[GoodsName, ...] = ()
    most_purchases: int
    shopping: tuple[Purchase, ...]
