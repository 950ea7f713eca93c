"""The long tables, for a group that rolls by hand. An excluded row reads "Roll again"."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from zhprint.core.schema import Tagged
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.render.figures import Grid
from zhprint.render.zweihander.reference import complication_grid, injury_grid, mishap_grid, ranged
from zhprint.render.zweihander.wording import uncounted, worded
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.character.describe import height_text, item_text
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability, Archetype, bonus_label

AGAIN = "Roll again."


class Section(NamedTuple):
    title: str
    hint: str
    grids: list[Grid]
    widths: tuple[float, ...]
    """Of the leading columns, in millimetres."""
    paired: bool = False
    """Two grids side by side."""


class _Tables:
    def __init__(self, content: Content, excluded: frozenset[Tag]) -> None:
        self.content, self.excluded = content, excluded

    def kept(self, entry: Tagged, *cells: object) -> tuple[object, ...]:
        return cells if entry.suits(self.excluded) else (AGAIN, *[""] * (len(cells) - 1))

    def rule(self, ability: Ability) -> Markup:
        # On a sheet the number is counted in; here it is not.
        return worded(self.content, uncounted(ability.text))

    def kit(self, archetype: Archetype) -> str:
        content = self.content

        def allowed(name: str) -> bool:
            trapping = content.trappings.get(name)
            return trapping is None or trapping.suits(self.excluded)

        items = [item_text(content, item) for item in archetype.kit if allowed(item.name)]
        items += [listed((item.name for item in choice), "or") for choice in archetype.choices]
        arms = (" with ".join(item_text(content, i) for i in o) for o in archetype.weapon_choice)
        return f"{', '.join(items)}; and one of {listed(arms, 'or')}."

    def professions(self, archetype: Archetype) -> Section:
        content, rows = self.content, []
        for roll, name in ranged(archetype.professions):
            entry = content.professions[name]
            talents = [t for t in entry.talents if content.talents[t].suits(self.excluded)]
            chart = "; ".join(
                map(", ".join, (entry.skills, map(bonus_label, entry.bonuses), talents))
            )
            traits = [
                worded(content, f"{a.name}: ") + self.rule(a)
                for a in content.professional_abilities(entry)
            ]
            rows.append((roll, *self.kept(entry, name, chart, worded(content, " ").join(traits))))
        kit = Grid(("", "Kit"), [("", self.kit(archetype))])
        grid = Grid((archetype.professions.die_name, "Profession", "Advances", "Traits"), rows)
        return Section(f"{archetype.name} professions", "", [kit, grid], (12, 22, 68))

    def creation(self) -> Iterator[Section]:
        content = self.content
        for ancestry in content.ancestries:
            traits = [
                (roll, content.ancestral_traits[name]) for roll, name in ranged(ancestry.traits)
            ]
            rows = [(roll, *self.kept(t, t.name, self.rule(t))) for roll, t in traits]
            yield Section(
                f"{ancestry.name} traits",
                "",
                [Grid((ancestry.traits.die_name, "Trait", ""), rows)],
                (12, 38),
            )
        yield from map(self.professions, content.archetypes)
        talents = [(t.name, self.rule(t)) for t in content.talents if t.suits(self.excluded)]
        yield Section("Talents", "", [Grid(("Talent", ""), talents)], (38,))
        flaws = [(roll, content.drawbacks[name]) for roll, name in ranged(content.tables.drawback)]
        rows = [(roll, *self.kept(d, d.name, self.rule(d))) for roll, d in flaws]
        yield Section(
            "Drawbacks",
            "",
            [Grid((content.tables.drawback.die_name, "Drawback", ""), rows)],
            (12, 42),
        )
        seasons = [
            Grid(
                (table.die_name, season),
                [(roll, *self.kept(d, d.text)) for roll, d in ranged(table)],
                table.source == "own",
            )
            for season, table in content.doomings.items()
        ]
        yield Section("Doomings", "by season of birth", seasons, (12,), paired=True)
        marks = [(roll, *self.kept(mark, mark.text)) for roll, mark in ranged(content.marks)]
        middle = (len(marks) + 1) // 2
        halves = [
            Grid((content.marks.die_name, "Mark"), half, content.marks.source == "own")
            for half in (marks[:middle], marks[middle:])
        ]
        yield Section("Distinguishing marks", "", halves, (12,), paired=True)
        yield from self.looks()
        yield self.weapons()

    def looks(self) -> Iterator[Section]:
        content = self.content
        builds = ", ".join(content.tables.build.each())
        for ancestry in content.ancestries:
            frames = [
                Grid(
                    (table.die_name, sex, "Weight by build, lb"),
                    [
                        (roll, height_text(row[0]), " / ".join(map(str, row[1:])))
                        for roll, row in ranged(table)
                    ],
                )
                for sex, table in ancestry.frames.items()
            ]
            colours = [
                Grid(
                    ("", f"{name}, {table.die_name}"),
                    [("", ", ".join(f"{roll} {word}" for roll, word in ranged(table)))],
                )
                for name, table in (("Eyes", ancestry.eyes), ("Hair", ancestry.hair))
            ]
            yield Section(f"{ancestry.name} looks", builds, frames + colours, (12, 20), paired=True)
        skin = ", ".join(f"{roll} {word}" for roll, word in ranged(content.tables.complexion))
        yield Section(
            "Complexion",
            "every ancestry",
            [Grid(("", content.tables.complexion.die_name), [("", skin)])],
            (12,),
        )

    def weapons(self) -> Section:
        content = self.content
        rows: list[tuple[object, ...]] = [
            (
                w.name,
                w.skill,
                w.hands,
                f"{w.distance}+[PB], {w.load} AP" if w.ranged else "",
                w.encumbrance,
                coin_text(content.rules, w.price),
                ", ".join(w.qualities),
            )
            for w in content.weapons
        ]
        rows += [
            (
                a.name,
                f"threshold +{a.threshold}",
                "",
                "",
                a.encumbrance,
                coin_text(content.rules, a.price),
                ", ".join(a.qualities),
            )
            for a in content.armor
            if a.threshold
        ]
        headers = ("Item", "Skill", "Hands", "Yards, Load", "Enc.", "Price", "Qualities")
        return Section("Weapons and armour", "", [Grid(headers, rows)], (42, 25, 12, 22, 9, 14))

    def combat(self) -> Iterator[Section]:
        for severity, table in self.content.injuries.items():
            days = f"heals in {self.content.rules.injury_days[severity]} days"
            yield Section(f"{severity} Injuries", days, [injury_grid("Injury", table)], (12, 38))

    def magick(self) -> Iterator[Section]:
        content = self.content
        titles = {"arcane": "Chaos Manifestations", "divine": "Divine Punishments"}
        for tradition, grades in content.manifestations.items():
            grids = [mishap_grid(grade, table) for grade, table in grades.items()]
            yield Section(titles[tradition], "by the spell's principle", grids, (12, 36))
        texts = (
            "{s.distance}; {s.duration}; needs {s.reagent}. {s.text} "
            "Critical Success: {s.critical_success} Critical Failure: {s.critical_failure}"
        )
        rows = [
            (s.name, worded(content, texts.format(s=s)))
            for s in content.generalist_spells
            if s.suits(self.excluded)
        ]
        yield Section("Generalist spells", "", [Grid(("Spell", ""), rows)], (32,))

    def chase(self) -> Iterator[Section]:
        grids = [complication_grid(self.content, terrain) for terrain in self.content.complications]
        yield Section("Chase complications", "by terrain", grids, (8,))


def long_tables(content: Content, procedure: str, excluded: frozenset[Tag]) -> list[Section]:
    tables = _Tables(content, excluded)
    makers = {
        "creation": tables.creation,
        "combat": tables.combat,
        "magick": tables.magick,
        "chase": tables.chase,
    }
    return list(makers[procedure]()) if procedure in makers else []
