"""What a market is made from. Prices are in brass pennies."""

from typing import Annotated

from pydantic import Field

from zhprint.core.references import has_slots, refers_to
from zhprint.core.schema import Line, Model, Named, Tagged
from zhprint.zweihander.content.references import GoodsName

WareName = Annotated[str, refers_to("ware", "market/wares")]
SettlementName = Annotated[str, refers_to("settlement", "market/settlements")]
Price = Annotated[int, Field(ge=1)]
Percent = Annotated[int, Field(ge=10, le=1000)]
Few = Annotated[int, Field(ge=1, le=20)]
Lines = Annotated[tuple[Line, ...], Field(min_length=1)]
Gossip = Annotated[str, has_slots("place", "inn", "keeper", "other", "shop")]


class Settlement(Named):
    shops: Few
    lines: Few
    """Of stock, in each shop."""
    dearest: Price
    """Nothing whose usual price is higher is stocked."""
    plenty: Few
    """Times a hamlet's count of each thing."""
    reasons: Few
    rumours: Few
    loot: Few
    living: Percent
    """What the inn charges, against a town's."""
    endings: Annotated[tuple[str, ...], Field(min_length=1)]
    sights: Lines


class Priced(Tagged):
    text: str
    price: Price


class Ware(Named):
    """Goods whose prices rise and fall together."""

    goods: tuple[GoodsName, ...] = ()
    sundries: tuple[Priced, ...] = ()
    """Things that the gear lists have no price for."""


class Curio(Priced):
    catch: str


class Shop(Named):
    found_in: Annotated[tuple[SettlementName, ...], Field(min_length=1)]
    staple: bool = False
    """Every such settlement has one."""
    emblem: str
    wares: Annotated[tuple[WareName, ...], Field(min_length=1)]
    scenes: Lines
    curios: Annotated[tuple[Curio, ...], Field(min_length=1)]


class Rumour(Tagged):
    says: Gossip
    truth: Gossip
    about: str = ""
    """Printed before it."""


class Reason(Named):
    """Why one ware is dear here, and another cheap."""

    text: str
    dear: WareName
    cheap: WareName
    rise: Percent = 150
    fall: Percent = 70
    rumour: Rumour


class Inn(Named):
    emblem: str
    scene: str
    rule: str


class Trinket(Priced):
    ware: WareName
    """Whoever sells this would buy it."""


class MarketLines(Model):
    inn_wares: dict[str, WareName]
    """Which ware's price the inn's `beds`, `meals` and `drinks` follow."""
    beginnings: Annotated[tuple[str, ...], Field(min_length=1)]
    haggles: Lines
    guests: Lines
    beds: Annotated[tuple[Priced, ...], Field(min_length=1)]
    meals: Annotated[tuple[Priced, ...], Field(min_length=1)]
    drinks: Annotated[tuple[Priced, ...], Field(min_length=1)]
    rumours: Annotated[tuple[Rumour, ...], Field(min_length=1)]
    trinkets: Annotated[tuple[Trinket, ...], Field(min_length=1)]
