"""All of the game's content, read from its data folder when first asked for."""

from functools import cache, cached_property
from pathlib import Path

from zhprint.core.catalog import Catalog
from zhprint.core.datafolder import DataFolder
from zhprint.core.names import Names
from zhprint.horror.plots import Plot
from zhprint.horror.shapes import Card, Creature, Gathering, Occupation, Rules, Special

DATA = Path(__file__).parent / "data"


class Content:
    def __init__(self, folder: Path = DATA) -> None:
        self._data = data = DataFolder(folder)
        self.rules = data.read("rules", Rules)
        self.specials = data.catalog("specials", "special stat", Special)
        self.signs = data.catalog("signs", "Sign of Insanity", Card)
        self.injuries = data.catalog("injuries", "injury", Card)
        self.occupations = data.catalog("occupations", "occupation", Occupation)
        self.gatherings = data.catalog("gatherings", "gathering", Gathering)
        self.creatures = data.read("creatures", tuple[Creature, ...])
        self.names = data.read("names", Names)
        self.narration = data.read("narration", dict[str, str])

    @cached_property
    def plots(self) -> Catalog[Plot]:
        return self._data.catalog("plots", "plot", Plot)


@cache
def built_in() -> Content:
    return Content()
