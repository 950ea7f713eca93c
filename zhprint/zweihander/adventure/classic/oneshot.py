"""One evening's game: a party, an adventure with its fights measured, and short tables."""

import re
from collections.abc import Callable

from zhprint.core.workers import Mapper, in_turn
from zhprint.zweihander.adventure.classic.story import Adventure, Teller
from zhprint.zweihander.aids.examples import worked_examples
from zhprint.zweihander.aids.saves import Procedure
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import EveningSave, Options
from zhprint.zweihander.content.foes import EncounterSituation, Extras, Guise, WayOut
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.plots import Approach, PlotScene
from zhprint.zweihander.simulation.foes import FoeGroup
from zhprint.zweihander.tables.chases import Chase, contested_chase
from zhprint.zweihander.tables.encounter_table import encounter_table
from zhprint.zweihander.tables.encounters import Encounter, Encounters, Order, make_encounter
from zhprint.zweihander.tables.intrigues import Intrigues, intrigue_table

SHEETS: tuple[Procedure, ...] = ("combat", "tests", "magick", "chase", "intrigue")
SHORT_TABLE = 4
FIGHTS = 3
# The bands to aim for, in order. An early fight should hurt, and a last one may kill.
_DANGERS = {"danger": ("fair", "easy", "hard", "deadly")}
_FINAL_DANGERS = ("hard", "fair", "deadly", "easy")
_MOST_FOES = 16
_YARDS_APART = 5


class Oneshot(EveningSave):
    adventure: Adventure
    fights: dict[str, Encounter]
    """By scene."""
    chases: dict[str, Chase]
    examples: dict[Procedure, tuple[str, ...]]
    encounters: Encounters
    intrigues: Intrigues


def _guise(content: Content, story: Adventure, approach: Approach) -> Guise:
    name = Teller(content, story, None).foe_name(approach)
    return Guise(name=re.sub(r"^(The|An?) ", lambda m: m[0].lower(), name), weapon=approach.weapon)


def _for_a_party(
    content: Content, story: Adventure, scene: PlotScene, approach: Approach
) -> EncounterSituation:
    """A foe written for one hero gets as many allies as the party calls for."""
    allies = approach.allies or content.solo.hirelings
    company = Guise(name=allies.name, plural=allies.plural, weapon=allies.weapon)
    return EncounterSituation(
        name=scene.name,
        terrains=(story.terrain,),
        foe=content.foes[approach.fight].name,
        guise=_guise(content, story, approach),
        number=(1, 1),
        extras=Extras(foe=allies.foe, guise=company, most=_MOST_FOES, sees=""),
        distance=_YARDS_APART,
        way_out=WayOut(text="", skill="", difficulty=""),
        **dict.fromkeys(("sees", "wants", "ground", "twist", "loot"), ""),
    )


def make_oneshot(
    content: Content,
    seed: str,
    options: Options,
    members: tuple[Character, ...],
    story: Adventure,
    mapper: Mapper = in_turn,
    advance: Callable[[int], None] = lambda fights: None,
) -> Oneshot:
    """With no members, the fights are measured against typical parties."""
    excluded = frozenset(options.exclude)
    approaches = [(scene, approach) for scene in story.scenes for approach in scene.approaches]
    orders = [
        Order(
            content,
            seed,
            _for_a_party(content, story, scene, approach),
            _DANGERS.get(scene.kind, _FINAL_DANGERS),
            members,
            scale=not members,
            settle=True,
        )
        for scene, approach in approaches
        if approach.fight
    ]
    measured = mapper(make_encounter, orders)
    table, _ = encounter_table(
        content,
        seed,
        members,
        terrains=(story.terrain,),
        count=SHORT_TABLE,
        excluded=excluded,
        scale=False,
        mapper=mapper,
        advance=advance,
    )
    fights = {row.title: row for row in measured if row}
    advance(len(orders))
    intrigues = intrigue_table(content, seed, members, count=SHORT_TABLE, excluded=excluded)
    return Oneshot.model_validate(
        {
            "seed": seed,
            "characters": members,
            "options": options,
            "kind": "oneshot",
            "adventure": story,
            "fights": fights,
            "chases": {
                scene.name: contested_chase(
                    content,
                    seed,
                    members,
                    scene.name,
                    story.terrain,
                    FoeGroup(foe=approach.chase, guise=_guise(content, story, approach)),
                    approach.pursuing,
                )
                for scene, approach in approaches
                if approach.chase
            },
            "examples": worked_examples(content, seed, options, SHEETS),
            "encounters": table.model_copy(update={"characters": ()}),
            "intrigues": intrigues.model_copy(update={"characters": ()}),
        }
    )
