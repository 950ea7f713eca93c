"""All of the game's content, read from its data folder when first asked for."""

from zhprint.core.names import Names
from zhprint.horror.plots import Plot
from zhprint.horror.shapes import Card, Creature, Gathering, Injury, Occupation, Rules, Special
from zhprint.packs.library import Library, catalog, data_file


class Content(Library):
    game = "horror"

    rules = data_file("rules", Rules)
    specials = catalog("specials", "special stat", Special)
    signs = catalog("signs", "Sign of Insanity", Card)
    injuries = catalog("injuries", "injury", Injury)
    occupations = catalog("occupations", "occupation", Occupation)
    gatherings = catalog("gatherings", "gathering", Gathering)
    creatures = catalog("creatures", "creature", Creature)
    culture = data_file("names", Names)
    narration = data_file("narration", dict[str, str])
    plots = catalog("plots", "plot", Plot)


built_in_content = Content.built_in
