"""Encounter tables."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.catalog import name_key
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.rows import Row, die_for, rows_wanted
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.core.text import fill
from zhprint.core.workers import Mapper, in_turn
from zhprint.zweihander.character.chances import Chance, chance_or_stand_in
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import PartySave
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.foes import EncounterSituation, WayOut
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.checks import opposed_test
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.fight import Side, roll_initiative
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.simulation.danger import (
    Lineup,
    choose_lineup,
    danger_span,
    ladder,
    rescaled,
)
from zhprint.zweihander.simulation.fights import Company, Setting, Tally, companies, tier_of
from zhprint.zweihander.simulation.foes import FoeGroup, foe_stats, group_text, muster

TRIALS = 500
"""Enough for the printed chances to be within 5 points, 39 times in 40."""
_SLACK = 0.05
# A mixed table's rows, in the order that they are added.
_MIX = "fair easy hard deadly fair easy hard fair easy hard deadly fair".split()

Share = Annotated[float, Field(ge=0, le=1)]


class Odds(Model):
    win: Share
    anyone_down: Share
    injuries: Annotated[float, Field(ge=0, le=100)]
    trials: int = TRIALS


class Encounter(Row):
    terrain: Terrain
    danger: Literal["easy", "fair", "hard", "deadly"]
    odds: Odds
    foes: Annotated[tuple[FoeGroup, ...], Field(min_length=1)]
    one_more: tuple[FoeGroup, ...] = ()
    one_fewer: tuple[FoeGroup, ...] = ()
    distance: int
    surprise: Side | None
    initiative: tuple[tuple[str, int], ...]
    sees: str
    wants: str
    ground: str
    way_out: WayOut
    twist: str
    loot: str


class Encounters(PartySave):
    die: int
    rows: Annotated[tuple[Encounter, ...], Field(min_length=1)]


@dataclass(frozen=True)
class Order:
    """One row to be made. It holds only what another process needs to make it."""

    content: Content
    seed: str
    situation: EncounterSituation
    dangers: tuple[str, ...]
    characters: tuple[Character, ...]
    terrain: Terrain | None = None
    scale: bool = True
    """Work out what one player more or fewer would need."""
    settle: bool = False
    """If no band can be met, make do with the fewest and weakest, and print their real odds."""


def _surprise(
    content: Content, situation: EncounterSituation, party: Company, dice: Dice
) -> Side | None:
    """The lurkers' Stealth against the sharpest eyes on the other side. A party hides as well as
    its clumsiest member."""
    if situation.lurking == "neither":
        return None
    foe = Actor(foe_stats(content, situation.foe), Chooser(), npc=True)
    members = [Actor(one, Chooser()) for one in party]
    if situation.lurking == "foes":
        hider, watcher = foe, max(members, key=lambda one: one.chance("Awareness").worth)
    else:
        hider, watcher = min(members, key=lambda one: one.chance("Stealth").worth), foe
    winner = opposed_test(Scene(dice, content=content), hider, "Stealth", watcher, "Awareness")
    return situation.lurking if winner is hider else None


def _measured(setting: Setting, order: Order, dice: Dice) -> tuple[str, Lineup, Tally] | None:
    rules = setting.content.rules
    for danger in order.dangers:
        if lineup := choose_lineup(setting, order.situation, danger, dice.at("choosing", danger)):
            tally = setting.play(lineup, dice.at("odds", danger), TRIALS)
            low, high = danger_span(rules, danger)
            if low - _SLACK <= tally.down <= high + _SLACK:
                return danger, lineup, tally
    if not order.settle:
        return None
    lineup = ladder(order.situation, "Worn")[0]
    tally = setting.play(lineup, dice.at("odds"), TRIALS)
    *bands, worst = rules.danger_bands
    return next((b for b in bands if tally.down <= danger_span(rules, b)[1]), worst), lineup, tally


def make_encounter(order: Order) -> Encounter | None:
    """The row at the first of the order's dangers that its situation can meet."""
    content, situation = order.content, order.situation
    dice = Dice(order.seed, "encounter", name_key(situation.id))
    parties = companies(content, order.characters)
    surprise = _surprise(content, situation, parties[0], dice.at("surprise"))
    setting = Setting(content, parties, situation.distance, surprise)
    found = _measured(setting, order, dice)
    if found is None:
        return None
    danger, lineup, tally = found
    scaled = {
        key: rescaled(
            replace(setting, companies=companies(content, order.characters, step)),
            situation,
            lineup,
            tally.down,
            step,
            dice.at(key),
        )
        for key, step in (("one_more", 1), ("one_fewer", -1))
        if order.scale and len(parties[0]) + step
    }
    present = [Actor(one, Chooser()) for one in parties[0] if order.characters]
    rungs = roll_initiative(
        Scene(dice.at("initiative"), content=content), present + muster(content, lineup)
    )
    sees = situation.sees
    if situation.extras and len(lineup) > 1:
        sees += " " + fill(situation.extras.sees, extras=group_text(content, lineup[1], False))
    return Encounter.model_validate(
        situation.model_dump(include={"distance", "wants", "ground", "way_out", "twist", "loot"})
        | scaled
        | {
            "title": situation.name,
            "terrain": order.terrain or situation.terrains[0],
            "danger": danger,
            "odds": Odds(
                win=tally.wins / TRIALS,
                anyone_down=tally.down,
                injuries=tally.injuries / TRIALS,
            ),
            "foes": lineup,
            "surprise": surprise,
            "initiative": [(actor.name, total) for actor, total in rungs],
            "sees": sees,
        }
    )


def _varied(situations: Sequence[EncounterSituation], dice: Dice) -> list[EncounterSituation]:
    """Shuffled, with each foe's second situation after every foe's first."""
    shuffled = dice.shuffled(situations)
    repeats = [
        [other.foe for other in shuffled[:n]].count(one.foe) for n, one in enumerate(shuffled)
    ]
    return [shuffled[n] for n in sorted(range(len(shuffled)), key=repeats.__getitem__)]


def _great_foes_first(
    situations: Sequence[EncounterSituation], slots: Sequence[str]
) -> list[EncounterSituation]:
    """Those written for veterans take the worst rows, up to a third of the table."""
    worst = [n for n, slot in enumerate(slots) if slot in ("hard", "deadly")]
    great = [one for one in situations if one.tier > 1]
    placed = dict(zip(worst[: math.ceil(len(slots) / 3)], great, strict=False))
    ordered = [one for one in situations if one not in placed.values()]
    for place, one in placed.items():
        ordered.insert(place, one)
    return ordered


def encounter_table(
    content: Content,
    seed: str,
    characters: tuple[Character, ...] = (),
    *,
    terrain: Terrain | None = None,
    danger: str | None = None,
    foe: str | None = None,
    count: int | None = None,
    excluded: frozenset[Tag] = frozenset(),
    scale: bool = True,
    mapper: Mapper = in_turn,
    advance: Callable[[int], None] = lambda rows: None,
) -> tuple[Encounters, str]:
    """The table, easiest row first, and a warning if it has fewer rows than the filters offered."""
    bands = list(content.rules.danger_bands)
    tier = tier_of(companies(content, characters)[0]) if characters else 1
    fitting = [
        one
        for one in content.encounters
        if one.suits(excluded)
        and (terrain is None or terrain in one.terrains)
        and (one.foe == foe if foe else one.tier <= tier)
    ]
    wanted = rows_wanted(count, fitting, "encounter")
    unused = _varied(fitting, Dice(seed, "encounters"))
    slots = [danger or _MIX[n % len(_MIX)] for n in range(wanted)]
    unused = _great_foes_first(unused, slots)
    rows: list[Encounter] = []
    while slots and unused:
        orders: list[Order] = []
        for slot in slots[: len(unused)]:
            # Once there are no situations to spare, a mixed table takes any band that one can meet.
            nearest = sorted(bands, key=lambda band: abs(bands.index(band) - bands.index(slot)))
            picky = danger or len(unused) + len(orders) >= 2 * len(slots)
            orders.append(
                Order(
                    content,
                    seed,
                    unused.pop(0),
                    (slot,) if picky else tuple(nearest),
                    characters,
                    terrain,
                    scale,
                )
            )
        slots = slots[len(orders) :]
        for order, row in zip(orders, mapper(make_encounter, orders), strict=True):
            if row:
                rows.append(row)
                advance(1)
            else:
                slots.append(order.dangers[0])
    shortfall = (
        f"Only {len(rows) or 'none'} of the {len(fitting)} situations that fit can be made "
        f"{danger or 'easy, fair, hard or deadly'} for this party, with any number of their foes."
    ).replace("Only none", "None")
    if not rows or (slots and count):
        raise UserError(f"{shortfall} Loosen a filter, or change --danger or --count.")
    rows.sort(key=lambda row: (bands.index(row.danger), row.odds.anyone_down))
    die, rolls = die_for(len(rows))
    numbered = tuple(
        row.model_copy(update={"roll": roll}) for row, roll in zip(rows, rolls, strict=True)
    )
    table = Encounters(kind="encounters", seed=seed, characters=characters, die=die, rows=numbered)
    return table, f"{shortfall} The table is that much shorter." if slots else ""


def way_out_chance(row: Encounter, profile: Profile) -> Chance:
    """Their Total Chance of ending it without a fight."""
    content = profile.content
    chance = chance_or_stand_in(profile, content.skills[row.way_out.skill].name)
    return rolled_at(chance, content.rules.difficulty(row.way_out.difficulty))
