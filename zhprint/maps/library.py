"""The tables that stock a map which is drawn alone."""

from zhprint.core.schema import Model, Named
from zhprint.maps.specs.ground import Effect, Terrain, Thing
from zhprint.maps.specs.region import Land, Symbol
from zhprint.maps.specs.site import Furniture, RoomShape, RoomSize, SiteStyle
from zhprint.maps.specs.town import Landmark, Wish
from zhprint.packs.library import Library, catalog, data_file


class Stock(Named):
    text: str
    secret: bool = False


class TownStock(Stock):
    kind: Landmark
    at: Wish = "anywhere"
    urban: bool = False


class RegionStock(Stock):
    symbol: Symbol
    land: Land | None = None


class RoomStock(Stock):
    style: SiteStyle
    size: RoomSize = "medium"
    shape: RoomShape = "plain"
    furniture: tuple[Furniture, ...] = ()
    first: bool = False
    below: bool = False


class GroundStock(Stock):
    kind: Thing
    effect: Effect | None = None
    terrains: tuple[Terrain, ...]


class Lines(Model):
    starts: tuple[str, ...]
    ends: dict[str, tuple[str, ...]]
    troubles: dict[str, tuple[str, ...]]
    ways: dict[str, tuple[str, ...]]


class Content(Library):
    game = "maps"

    town = catalog("town", "place in a town", TownStock)
    region = catalog("region", "place in a region", RegionStock)
    site = catalog("site", "room", RoomStock)
    ground = catalog("ground", "feature", GroundStock)
    lines = data_file("lines", Lines)
