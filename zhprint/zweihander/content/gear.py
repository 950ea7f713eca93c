"""Weapons, armour, shields and trappings."""

from typing import Annotated, Any, Literal

from pydantic import Field

from zhprint.core.schema import Model, Named, Source
from zhprint.zweihander.content.references import (
    GoodsName,
    QualityName,
    SkillName,
)

MOST_OF_AN_ITEM = 999


class Quality(Named):
    amount: int = 0
    text: str = ""
    summary: str = ""
    """The whole rule, for a cheat sheet, where `text` is only what a sheet has not counted."""
    source: Source = "confirmed"


class Gear(Named):
    qualities: tuple[QualityName, ...] = ()
    encumbrance: int = 0
    price: int = 0
    source: Source = "confirmed"


class Weapon(Gear):
    skill: SkillName
    hands: Literal["one", "two", "either"] = "one"
    family: Literal["bladed", "brawling", "crushing", "gunpowder", "missile", ""] = ""
    load: int = 0
    distance: int | None = None
    ammunition: str = ""
    strangling: bool = False

    @property
    def ranged(self) -> bool:
        return self.distance is not None


class Armor(Gear):
    threshold: int


class Shield(Gear):
    pass


class Trapping(Named):
    price: int = 0
    plural: str = ""
    use: str = ""
    heals: Literal["damage", "peril", ""] = ""
    kept: bool = False
    """Using it does not use it up."""
    instead: GoodsName = ""
    source: Source = "confirmed"


class Item(Model):
    """Some number of one thing. A single one is written as just its name."""

    name: GoodsName
    quantity: Annotated[int, Field(ge=1, le=MOST_OF_AN_ITEM)] = 1

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data
