"""The solo journal, scripted or blank, and the diary of one that has been played."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from zhprint.core.text import short_name
from zhprint.render.document import Document, Part
from zhprint.render.sketch import Map, labelled
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.book import label_for
from zhprint.render.zweihander.reference import injury_grid, reference
from zhprint.render.zweihander.sheet import arms_of, sheet
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.render.zweihander.tables import encounter_part
from zhprint.zweihander.adventure.blank import BlankJournal
from zhprint.zweihander.adventure.classic.duel_figures import (
    aimed_strike,
    duel_foe,
    parry_against,
    traits_to_apply,
)
from zhprint.zweihander.adventure.classic.entries import Duel, JournalEntry, Pursuit, Way
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.classic.playing import way_roll
from zhprint.zweihander.adventure.classic.story import Adventure
from zhprint.zweihander.adventure.classic.telling import (
    cost_text,
    diary_paragraphs,
    one_in,
    skill_label,
)
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import (
    Runner,
    chase_movement,
    distance_run,
    first_fatigue_round,
)
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.weapons import melee_weapon
from zhprint.zweihander.simulation.foes import FoeGroup, foe_stats

STYLES = ("sheet", "aids", "tables", "journal")
_LOG_PAGES = 10
# Entries that happen nowhere in particular, or wherever the last one did.
_UNPLACED = ("crossroads", "reckoning", "turn", "outcome", "find")


def adventure_map(story: Adventure) -> Map:
    return labelled(story.map, story.landmarks)


def _hero(content: Content, character: Character, peril: int = 0) -> Actor:
    hero = Actor(Stats(profile_of(content, character)), Chooser())
    hero.peril = peril
    return hero


class _Numbers:
    """This character's number for each roll: fresh, and once Peril has taken their ranks."""

    def __init__(self, content: Content, journal: Journal) -> None:
        self.content, self.journal = content, journal
        self.fresh = _hero(content, journal.hero)
        self.worn = _hero(content, journal.hero, len(content.rules.peril_track) - 2)

    def pair(self, chance: Callable[[Actor], Chance], difficulty: int = 0) -> dict[str, str]:
        high, low = (chance(a).total(difficulty) for a in (self.fresh, self.worn))
        return {
            "number": f"{high}{chance(self.fresh).mark}",
            "lower": str(low) if low != high else "",
        }

    def way(self, entry: JournalEntry, way: Way) -> dict[str, Any]:
        view: dict[str, Any] = {"way": way, "roll": None, "onward": self.journal.entry[way.to]}
        if way.skill or way.spell:
            fresh, difficulty = way_roll(self.content, self.journal, self.fresh, way)
            rating = self.content.rules.difficulty_name(difficulty)
            label = (
                f"Cast {way.spell}" if way.spell else f"{skill_label(way.skill, fresh)}, {rating}"
            )
            view["roll"] = self.pair(
                lambda a: way_roll(self.content, self.journal, a, way)[0], difficulty
            ) | {"label": label}
        view["warns"] = [
            cost_text(self.content, self.fresh, cost, brief=True) for cost in way.warns
        ]
        return view

    def duel(self, duel: Duel) -> dict[str, Any]:
        content, foe = self.content, duel_foe(self.content, duel)
        mine, theirs = melee_weapon(self.fresh), melee_weapon(foe)
        block = stat_block(content, FoeGroup(foe=duel.foe, grade=duel.grade))
        parries = not foe.effects.has("forbid defence", value="Parry")
        return {
            "duel": duel,
            "odds": one_in(duel.odds),
            "weapon": numbers.weapon_row(foe.profile, theirs),
            "parry": parry_against(content, foe, self.fresh).base if parries else "none",
            "threshold": block["damage"],
            "initiative": block["fight"].initiative,
            "vicious": figures.extra_injury_dice(content, theirs.qualities) > 0,
            "mild": figures.worst_injury(theirs.qualities),
            "traits": [(trait.name, trait.text) for trait in traits_to_apply(foe)],
            "steps": [
                step.name.split()[0] for step in content.rules.damage_track[1 : duel.breaks_at + 1]
            ],
            "my_weapon": mine.weapon.name,
            "my_initiative": numbers.fight_numbers(self.fresh.profile).initiative,
            "my_hit": self.pair(lambda hero: aimed_strike(content, hero, foe)),
            "my_damage": numbers.damage_text(self.fresh.profile, mine),
            "my_parry": self.pair(lambda hero: parry_against(content, hero, foe)),
        }

    def pursuit(self, pursuit: Pursuit) -> dict[str, Any]:
        foe = Runner(Actor(foe_stats(self.content, pursuit.foe), Chooser()))
        tires = first_fatigue_round(self.fresh)
        return {
            "pursuit": pursuit,
            "odds": one_in(pursuit.odds),
            "legs": [(distance_run(foe, leg.face), leg.holds) for leg in pursuit.legs],
            "movement": chase_movement(Runner(self.fresh)),
            "grab": self.pair(lambda a: a.chance("Coordination")),
            "tires": tires if tires <= len(pursuit.legs) else 0,
        }

    def entry(self, entry: JournalEntry) -> dict[str, Any]:
        return {
            "entry": entry,
            "costs": [cost_text(self.content, self.fresh, cost) for cost in entry.costs],
            "ways": [self.way(entry, way) for way in entry.ways],
            "duel": self.duel(entry.duel) if entry.duel else None,
            "pursuit": self.pursuit(entry.pursuit) if entry.pursuit else None,
        }


def _page(name: str, values: dict[str, Any], label: str) -> Part:
    return Part(f"journal/{name}.html", values, label, front=False)


def _sheet(content: Content, seed: str, hero: Character) -> Part:
    whole = sheet(content, Party(kind="character", seed=seed, characters=(hero,)), hero)
    return replace(
        whole, template="journal/sheet.html", front=False, label=label_for(hero, "journal")
    )


def _reference_pages(
    content: Content, names: Sequence[str], values: dict[str, Any], label: str
) -> Iterator[Part]:
    injuries = [injury_grid(severity, table) for severity, table in content.injuries.items()]
    yield _page("injuries", values | {"injuries": injuries}, label)
    yield _page("oracle", values | {"names": names}, label)


def _common(content: Content, hero: Character) -> dict[str, Any]:
    return {
        "g": reference(content),
        "rules": content.rules,
        "solo": content.solo,
        "pc": hero,
        "arms": arms_of(content, hero),
    }


def _gamebook(content: Content, journal: Journal) -> Document:
    story, hero, worked = journal.adventure, journal.hero, _Numbers(content, journal)
    values = _common(content, hero) | {
        "story": story,
        "journal": journal,
        "map": adventure_map(story),
        "late": journal.only("late").number,
        "death": journal.only("death").number,
        "words": sorted({entry.tick for entry in journal.entries} - {""}),
        "fate": worked.fresh.fate,
    }
    label = label_for(hero, "journal")
    parts = [_page(name, values, label) for name in ("cover", "rules", "record")]
    parts.append(_sheet(content, journal.seed, hero))
    parts.append(
        _page("entries", values | {"entries": [worked.entry(e) for e in journal.entries]}, label)
    )
    parts.extend(_reference_pages(content, journal.oracle_names, values, label))
    parts.append(_page("afterwards", values, label))
    return Document(story.title, journal.seed, parts, STYLES, half_size=True)


def _diary(content: Content, journal: Journal) -> Document:
    assert journal.progress and journal.outcome
    story, hero, rows, state, place = journal.adventure, journal.hero, [], "", ""
    for leaf, paragraphs in diary_paragraphs(journal):
        entry = journal.entry[leaf.number]
        moved = entry.place != place and entry.kind not in _UNPLACED
        rows.append(
            {
                "place": entry.place if moved else "",
                "paragraphs": paragraphs,
                "dice": leaf.dice,
                "state": leaf.state if leaf.state != state else "",
                "note": leaf.note,
            }
        )
        state = leaf.state
        if moved:
            place = entry.place
    values = _common(content, hero) | {
        "story": story,
        "map": adventure_map(story),
        "rows": rows,
        "outcome": journal.outcome,
    }
    parts = [_page("diary", values, label_for(hero, "diary"))]
    return Document(f"{story.title}: a diary", journal.seed, parts, STYLES, half_size=True)


def journal_document(content: Content, journal: Journal) -> Document:
    if journal.outcome and journal.progress:
        return _diary(content, journal)
    return _gamebook(content, journal)


def blank_journal_document(content: Content, save: BlankJournal) -> Document:
    assert save.encounters
    hero = save.characters[0]
    label = label_for(hero, "journal")
    values = _common(content, hero) | {"story": None, "journal": None, "map": None}
    encounters = encounter_part(
        content, save.encounters.model_copy(update={"characters": save.characters})
    )
    parts = [
        _page("cover", values, label),
        _page("rules", values, label),
        _sheet(content, save.seed, hero),
    ]
    parts += _reference_pages(content, save.oracle_names, values, label)
    parts += [_page("dice", {"dice": save.dice}, label), replace(encounters, label=label, page="")]
    parts += [_page("log", {"number": n + 1}, label) for n in range(_LOG_PAGES)]
    parts.append(_page("afterwards", values, label))
    return Document(f"{short_name(hero.name)}: a journal", save.seed, parts, STYLES, half_size=True)
