"""All of the game's content, read from its data folder when first asked for."""

from functools import cache, cached_property
from pathlib import Path

from zhprint.core.catalog import Catalog
from zhprint.core.datafolder import DataFolder
from zhprint.core.schema import Line, Table
from zhprint.zweihander.content.foes import (
    ChaseSituation,
    EncounterSituation,
    Foe,
    IntrigueSituation,
    NpcTouches,
)
from zhprint.zweihander.content.gear import Armor, Quality, Shield, Trapping, Weapon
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
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.content.spells import Spell

DATA = Path(__file__).parent.parent / "data"


class Content:
    def __init__(self, folder: Path = DATA) -> None:
        self._data = data = DataFolder(folder)
        self.rules = data.read("rules", Rules)
        self.tables = data.read("tables", Tables)
        self.alignments = data.read("alignments", Table[Alignment])
        self.skills = data.catalog("skills", "skill", Skill)
        self.ancestries = data.catalog("ancestries", "ancestry", Ancestry)
        self.archetypes = data.catalog("archetypes", "archetype", Archetype)
        self.professions = data.catalog("professions", "profession", Profession)
        self.ages: Catalog[Age] = Catalog("age", self.tables.age.each())
        self.upbringings: Catalog[Upbringing] = Catalog("upbringing", self.tables.upbringing.each())
        self.social_classes: Catalog[SocialClass] = Catalog(
            "social class", self.tables.social_class.each()
        )

        def abilities(kind: str) -> Catalog[Ability]:
            return data.catalog(f"abilities/{kind.replace(' ', '_')}s", kind, Ability)

        self.ancestral_traits = abilities("ancestral trait")
        self.professional_traits = abilities("professional trait")
        self.special_traits = abilities("special trait")
        self.professional_drawbacks = abilities("professional drawback")
        self.drawbacks = abilities("drawback")
        self.talents = abilities("talent")
        self.rituals = abilities("ritual")
        self.spells = data.catalog("spells", "spell", Spell)
        self.qualities = data.catalog("qualities", "quality", Quality)
        self.weapons = data.catalog("weapons", "weapon", Weapon)
        self.armor = data.catalog("armor", "armor", Armor)
        self.shields = data.catalog("shields", "shield", Shield)
        self.trappings = data.catalog("trappings", "trapping", Trapping)

    @cached_property
    def actions(self) -> Catalog[Action]:
        return self._data.catalog("actions", "action", Action)

    @cached_property
    def conditions(self) -> Catalog[Condition]:
        return self._data.catalog("conditions", "condition", Condition)

    @cached_property
    def injuries(self) -> dict[str, Table[Injury]]:
        return self._data.read("injuries", dict[str, Table[Injury]])

    @cached_property
    def manifestations(self) -> dict[str, dict[str, Table[Mishap]]]:
        """By the caster's tradition, then the spell's principle."""
        return self._data.read("manifestations", dict[str, dict[str, Table[Mishap]]])

    @cached_property
    def complications(self) -> dict[str, Table[Complication]]:
        return self._data.read("complications", dict[str, Table[Complication]])

    @cached_property
    def temperaments(self) -> dict[str, dict[str, Reaction]]:
        """By Social Tactic, then Disposition."""
        return self._data.read("temperaments", dict[str, dict[str, Reaction]])

    @cached_property
    def npcs(self) -> Npcs:
        return self._data.read("npcs", Npcs)

    @cached_property
    def narration(self) -> dict[str, str]:
        return self._data.read("narration", dict[str, str])

    @cached_property
    def foes(self) -> Catalog[Foe]:
        return self._data.catalog("foes", "foe", Foe)

    @cached_property
    def foe_traits(self) -> Catalog[Ability]:
        return self._data.catalog("foe_traits", "foe trait", Ability)

    @cached_property
    def encounters(self) -> Catalog[EncounterSituation]:
        return self._data.catalog("encounters", "encounter", EncounterSituation)

    @cached_property
    def intrigues(self) -> Catalog[IntrigueSituation]:
        return self._data.catalog("intrigues", "intrigue", IntrigueSituation)

    @cached_property
    def npc_touches(self) -> NpcTouches:
        return self._data.read("npc_touches", NpcTouches)

    @cached_property
    def chases(self) -> Catalog[ChaseSituation]:
        return self._data.catalog("chases", "chase", ChaseSituation)

    @cached_property
    def plots(self) -> Catalog[Plot]:
        return self._data.catalog("plots", "plot", Plot)

    @cached_property
    def solo(self) -> Solo:
        return self._data.read("solo", Solo)

    @cached_property
    def doomings(self) -> dict[str, Table[Dooming]]:
        return self._data.read("doomings", dict[str, Table[Dooming]])

    @cached_property
    def marks(self) -> Table[Line]:
        return self._data.read("marks", Table[Line])

    @cached_property
    def ties(self) -> Catalog[Tie]:
        return self._data.catalog("ties", "tie", Tie)

    @cached_property
    def cultures(self) -> Catalog[Culture]:
        return self._data.catalog("cultures", "culture", Culture)

    @cached_property
    def judgement(self) -> Judgement:
        return self._data.read("judgement", Judgement)

    @cached_property
    def archetype_of(self) -> dict[str, str]:
        """The archetype of each profession."""
        return {name: a.name for a in self.archetypes for name in a.professions.each()}

    @cached_property
    def ancestry_of(self) -> dict[str, str]:
        """The ancestry of each ancestral trait."""
        return {name: a.name for a in self.ancestries for name in a.traits.each()}

    def professional_abilities(self, profession: Profession) -> list[Ability]:
        """What opening a profession brings: its trait, and any special trait and drawback."""
        found = [self.professional_traits[profession.trait]]
        if profession.special_trait:
            found.append(self.special_traits[profession.special_trait])
        if profession.drawback:
            found.append(self.professional_drawbacks[profession.drawback])
        return found


@cache
def built_in() -> Content:
    return Content()
