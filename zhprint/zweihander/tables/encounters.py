"""An encounter as it is saved, and fitting one to a party."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from zhprint.core.catalog import name_key
from zhprint.core.dice import Dice
from zhprint.core.rows import Row
from zhprint.core.schema import Model
from zhprint.core.text import fill, in_words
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
from zhprint.zweihander.simulation.danger import Danger, Search, danger_at, ladder, rescaled
from zhprint.zweihander.simulation.fights import Company, Tally
from zhprint.zweihander.simulation.foes import (
    FoeGroup,
    Lineup,
    foe_stats,
    group_text,
    merged,
    muster,
)
from zhprint.zweihander.simulation.matches import Match, Measure, measure, play_out
from zhprint.zweihander.simulation.odds import Odds
from zhprint.zweihander.tables.grounds import Ground

Foes = Annotated[tuple[FoeGroup, ...], Field(min_length=1)]


class Variant(Model):
    """The same fight with one foe more or fewer."""

    foes: Foes
    odds: Odds


class Encounter(Row):
    terrain: Terrain
    danger: Danger
    odds: Odds
    foes: Foes
    one_more: tuple[FoeGroup, ...] = ()
    one_fewer: tuple[FoeGroup, ...] = ()
    """The foes for one player more, and for one fewer."""
    variants: tuple[Variant, ...] = ()
    distance: int
    surprise: Side | None
    initiative: tuple[tuple[str, int], ...]
    sees: str = ""
    wants: str = ""
    ground: str = ""
    way_out: WayOut = WayOut(text="", skill="", difficulty="")
    twist: str = ""
    loot: str = ""


class Encounters(PartySave):
    die: int
    rows: Annotated[tuple[Encounter, ...], Field(min_length=1)]
    map: Ground | None = None
    """The ground of a fight that was asked for by name."""


@dataclass(frozen=True)
class Order:
    """One row to be made. It holds only what another process needs to make it."""

    content: Content
    seed: str
    situation: EncounterSituation
    dangers: tuple[str, ...]
    characters: tuple[Character, ...]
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


def initiative(match: Match, lineup: Lineup, dice: Dice) -> tuple[tuple[str, int], ...]:
    """Without a party, only the foes'."""
    content, (party, *_) = match.content, match.sample.companies
    present = [Actor(one, Chooser()) for one in party if match.characters]
    rungs = roll_initiative(Scene(dice, content=content), present + muster(content, lineup))
    return tuple((actor.name, total) for actor, total in rungs)


def _fitted(match: Match, order: Order, dice: Dice) -> Measure[tuple[str, Lineup, Tally] | None]:
    search = Search(match, order.situation, dice)
    for danger in order.dangers:
        if found := (yield from search.meeting(danger)):
            return danger, *found
    if not order.settle:
        return None
    lineup = ladder(order.situation, "Worn")[0]
    tally = yield from measure(match, lineup, dice)
    return danger_at(order.content.rules, tally.down), lineup, tally


def _sees(content: Content, situation: EncounterSituation, lineup: Lineup) -> str:
    if not situation.extras or len(lineup) == 1:
        return situation.sees
    extras, foe = lineup[1], lineup[1].entry(content)
    told = group_text(content, extras, graded=False)
    if len(merged(lineup)) == 1 and not extras.guise:
        more = f"{in_words(extras.count)} more {foe.plural}"
        told = f"another {foe.name}" if extras.count == 1 else more
    return f"{situation.sees} {fill(situation.extras.sees, extras=told)}"


def measure_encounter(order: Order) -> Measure[Encounter | None]:
    content, situation = order.content, order.situation
    dice = Dice(order.seed, "encounter", name_key(situation.id))
    match = Match(content, order.characters, situation.distance)
    party = match.sample.companies[0]
    match = replace(match, surprise=_surprise(content, situation, party, dice.at("surprise")))
    found = yield from _fitted(match, order, dice.at("odds"))
    if found is None:
        return None
    danger, lineup, tally = found
    scaled = {
        key: merged(rescaled(match.sample, situation, lineup, step))
        for key, step in (("one_more", 1), ("one_fewer", -1))
        if order.scale and len(party) + step
    }
    return Encounter.model_validate(
        situation.model_dump(include={"distance", "wants", "ground", "way_out", "twist", "loot"})
        | scaled
        | {
            "title": situation.name,
            "terrain": situation.terrains[0],
            "danger": danger,
            "odds": match.odds(lineup, tally),
            "foes": merged(lineup),
            "surprise": match.surprise,
            "initiative": initiative(match, lineup, dice.at("initiative")),
            "sees": _sees(content, situation, lineup),
        }
    )


def make_encounter(order: Order) -> Encounter | None:
    """The row at the first of the order's dangers that its situation can meet."""
    return play_out([measure_encounter(order)])[0]


def way_out_chance(row: Encounter, profile: Profile) -> Chance:
    """Their Total Chance of ending it without a fight."""
    content = profile.content
    chance = chance_or_stand_in(profile, content.skills[row.way_out.skill].name)
    return rolled_at(chance, content.rules.difficulty(row.way_out.difficulty))
