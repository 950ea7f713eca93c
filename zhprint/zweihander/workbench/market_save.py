"""A market as it is saved: every line and price that its pages show."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.files.saves import Save
from zhprint.zweihander.character.heraldry import Blazon
from zhprint.zweihander.character.model import Name, Pennies, Text
from zhprint.zweihander.content.markets import Curio, Rumour

Trend = Literal["", "dear", "cheap"]


class Keeper(Model):
    name: Name
    ancestry: Text
    look: Text
    manner: Text
    haggle: Text
    bargain: Annotated[int, Field(ge=1, le=99)]


class Offer(Model):
    name: Text
    price: Pennies
    usual: Pennies
    count: Annotated[int, Field(ge=0, le=999)] = 0
    """Nothing at the inn is counted."""
    own: bool = False
    """The gear lists have no price for it."""

    @property
    def trend(self) -> Trend:
        if self.price == self.usual:
            return ""
        return "dear" if self.price > self.usual else "cheap"


class Stall(Model):
    trade: Text
    emblem: Text
    scene: Text
    keeper: Keeper
    stock: tuple[Offer, ...]
    curio: Curio


class Lodging(Model):
    name: Text
    emblem: Text
    scene: Text
    rule: Text
    keeper: Keeper
    guests: tuple[Text, ...]
    beds: tuple[Offer, ...]
    meals: tuple[Offer, ...]
    drinks: tuple[Offer, ...]


class News(Model):
    title: Text
    text: Text
    dear: Text
    cheap: Text


class Loot(Model):
    text: Text
    worth: Pennies
    coin: Pennies
    gear: Text = ""
    buyer: Text = ""


class Market(Save):
    name: Name
    size: Text
    sight: Text
    blazon: Blazon
    reasons: tuple[News, ...]
    shops: Annotated[tuple[Stall, ...], Field(min_length=1, max_length=50)]
    inn: Lodging
    rumours: tuple[Rumour, ...]
    loot: tuple[Loot, ...]
