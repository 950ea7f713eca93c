"""All of the game's content, read from its data folder when first asked for."""

from functools import cached_property
from typing import Any

from zhprint.core.catalog import Catalog
from zhprint.core.schema import Line, Table
from zhprint.packs.library import DataFile, Library, catalog, data_file
from zhprint.zweihander.content.adventures import plot as adventures
from zhprint.zweihander.content.adventures.book import Book, BookRules, Campaign, FreePlayTables
from zhprint.zweihander.content.adventures.rules import AdventureRules
from zhprint.zweihander.content.careers import Career, Expert, Language
from zhprint.zweihander.content.foes import (
    ChaseSituation,
    EncounterSituation,
    Foe,
    IntrigueSituation,
    Menace,
    NpcTouches,
)
from zhprint.zweihander.content.gear import Armor, Quality, Shield, Trapping, Weapon
from zhprint.zweihander.content.joining import with_new_professions
from zhprint.zweihander.content.markets import Inn, MarketLines, Reason, Settlement, Shop, Ware
from zhprint.zweihander.content.people import (
    Ability,
    Age,
    Alignment,
    Ancestry,
    Archetype,
    Culture,
    Dooming,
    Judgement,
    Profession,
    Skill,
    SocialClass,
    Tables,
    Tie,
    Upbringing,
)
from zhprint.zweihander.content.play import (
    Action,
    Complication,
    Condition,
    Injury,
    Mishap,
    Npcs,
    Reaction,
)
from zhprint.zweihander.content.plots import Plot, Solo
from zhprint.zweihander.content.references import SkillName
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.content.spells import Spell, Tradition
from zhprint.zweihander.content.townsfolk import Scheme, Walk


def _abilities(kind: str) -> DataFile[Catalog[Ability]]:
    return catalog(f"abilities/{kind.replace(' ', '_')}s", kind, Ability)


class Content(Library):
    game = "zweihander"

    rules = data_file("rules", Rules)
    tables = data_file("tables", Tables)
    alignments = data_file("alignments", Table[Alignment])
    doomings = data_file("doomings", dict[str, Table[Dooming]])
    marks = data_file("marks", Table[Line])
    judgement = data_file("judgement", Judgement)
    skills = catalog("skills", "skill", Skill)
    ancestries = catalog("ancestries", "ancestry", Ancestry)
    archetypes = catalog("archetypes", "archetype", Archetype)
    ties = catalog("ties", "tie", Tie)
    cultures = catalog("cultures", "culture", Culture)
    _professions = catalog("professions", "profession", Profession)
    experts = catalog("experts", "expert profession", Expert)
    careers = catalog("careers", "career", Career)
    focuses = data_file("focuses", dict[SkillName, tuple[str, ...]])
    languages = catalog("languages", "language", Language)

    _ancestral_traits = _abilities("ancestral trait")
    professional_traits = _abilities("professional trait")
    special_traits = _abilities("special trait")
    professional_drawbacks = _abilities("professional drawback")
    drawbacks = _abilities("drawback")
    talents = _abilities("talent")
    rituals = _abilities("ritual")
    disorders = _abilities("disorder")
    malignancies = catalog("abilities/malignancies", "malignancy", Ability)
    spells = catalog("spells", "spell", Spell)
    traditions = catalog("traditions", "tradition", Tradition)

    qualities = catalog("qualities", "quality", Quality)
    weapons = catalog("weapons", "weapon", Weapon)
    armor = catalog("armor", "armor", Armor)
    shields = catalog("shields", "shield", Shield)
    trappings = catalog("trappings", "trapping", Trapping)

    actions = catalog("actions", "action", Action)
    conditions = catalog("conditions", "condition", Condition)
    injuries = data_file("injuries", dict[str, Table[Injury]])
    manifestations = data_file("manifestations", dict[str, dict[str, Table[Mishap]]])
    """By the caster's kind of Magick, arcane or divine, then the spell's principle."""
    complications = data_file("complications", dict[str, Table[Complication]])
    temperaments = data_file("temperaments", dict[str, dict[str, Reaction]])
    """By Social Tactic, then Disposition."""
    npcs = data_file("npcs", Npcs)
    narration = data_file("narration", dict[str, str])

    foes = catalog("foes", "foe", Foe)
    foe_traits = catalog("foe_traits", "foe trait", Ability)
    encounters = catalog("encounters", "encounter", EncounterSituation)
    intrigues = catalog("intrigues", "intrigue", IntrigueSituation)
    npc_touches = data_file("npc_touches", NpcTouches)
    walks = catalog("walks", "walk of life", Walk)
    schemes = catalog("schemes", "scheme", Scheme)
    menaces = catalog("menaces", "menace", Menace)
    settlements = catalog("market/settlements", "settlement", Settlement)
    wares = catalog("market/wares", "ware", Ware)
    shops = catalog("market/shops", "shop", Shop)
    inns = catalog("market/inns", "inn", Inn)
    market_reasons = catalog("market/reasons", "reason", Reason)
    market_lines = data_file("market/lines", MarketLines)
    chases = catalog("chases", "chase", ChaseSituation)
    adventures = catalog("adventures", "plot", adventures.Plot)
    adventure_rules = data_file("adventure_rules", AdventureRules)
    books = catalog("books", "book", Book)
    book_rules = data_file("book_rules", BookRules)
    campaign = data_file("campaign", Campaign)
    free_play = data_file("free_play", FreePlayTables)
    plots = catalog("plots", "plot", Plot)
    solo = data_file("solo", Solo)

    @cached_property
    def professions(self) -> Catalog[Profession]:
        """A pack that leaves one off every table takes it out of the game."""
        return Catalog("profession", (p for p in self._professions if p.name in self.archetype_of))

    @cached_property
    def all_professions(self) -> Catalog[Profession]:
        return Catalog("profession", (*self.professions, *self.experts))

    @cached_property
    def ancestral_traits(self) -> Catalog[Ability]:
        rolled = (trait for trait in self._ancestral_traits if trait.name in self.ancestry_of)
        return Catalog("ancestral trait", rolled)

    @cached_property
    def generalist_spells(self) -> Catalog[Spell]:
        return Catalog("Generalist spell", (spell for spell in self.spells if not spell.tradition))

    @cached_property
    def ages(self) -> Catalog[Age]:
        return Catalog("age", self.tables.age.each())

    @cached_property
    def upbringings(self) -> Catalog[Upbringing]:
        return Catalog("upbringing", self.tables.upbringing.each())

    @cached_property
    def social_classes(self) -> Catalog[SocialClass]:
        return Catalog("social class", self.tables.social_class.each())

    @cached_property
    def archetype_of(self) -> dict[str, str]:
        """The archetype of each profession."""
        return {name: a.name for a in self.archetypes for name in a.professions.each()}

    @cached_property
    def ancestry_of(self) -> dict[str, str]:
        """The ancestry of each ancestral trait."""
        return {name: a.name for a in self.ancestries for name in a.traits.each()}

    def cultures_of(self, ancestry: str) -> list[Culture]:
        return [culture for culture in self.cultures if culture.ancestry == ancestry]

    @property
    def local_cultures(self) -> list[Culture]:
        """Those of the usual ancestry, from which townsfolk take their names."""
        return self.cultures_of(self.rules.default_ancestry)

    def native_languages(self, ancestry: str) -> tuple[str, ...]:
        """A pack's own ancestry speaks the first language, which is the common one."""
        native = [tongue.name for tongue in self.languages if ancestry in tongue.native_to]
        return tuple(native or self.languages.names[:1])

    def professional_abilities(self, profession: Profession) -> list[Ability]:
        """What opening a profession brings: its trait, and any special trait and drawback."""
        found = [self.professional_traits[profession.trait]]
        if profession.special_trait:
            found.append(self.special_traits[profession.special_trait])
        if profession.drawback:
            found.append(self.professional_drawbacks[profession.drawback])
        return found

    def _completed(self, name: str, data: Any) -> Any:
        if name != "archetypes" or not self._packs:
            return data
        return with_new_professions(data, self.merged("professions"))


built_in_content = Content.built_in
