"""Chase tables, with the other side's dice already rolled."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.catalog import name_key
from zhprint.core.dice import Dice
from zhprint.core.rows import Row, die_for, rows_wanted
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import PartySave
from zhprint.zweihander.content.foes import ChaseSituation
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Complication, Terrain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import Leg, Runner, chase, roll_legs
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.fights import Company, companies
from zhprint.zweihander.simulation.foes import FoeGroup, muster
from zhprint.zweihander.simulation.odds import Share

TRIALS = 500
"""Enough for the printed chances to be within 5 points, 39 times in 40."""
_TRIALS_TO_CHOOSE = 80
_IN_DOUBT = 0.3


class ChaseOdds(Model):
    escape: Share
    """That all of the quarry get away."""
    anyone_escapes: Share
    each: tuple[Share, ...] = ()
    """That each character does, when a named party is the quarry."""
    trials: int = TRIALS


class Chase(Row):
    terrain: Terrain
    scale: Literal["yards", "miles", "leagues"]
    party: Literal["quarry", "pursuers"]
    foes: FoeGroup
    foe_mount: str
    party_mount: str
    head_start: int
    escape_condition: Annotated[int, Field(ge=1, le=12)]
    legs: tuple[tuple[Leg, ...], ...]
    """For each foe, each round's dice."""
    hazards: tuple[Complication, ...] = ()
    """One for each round, in place of the terrain's complications."""
    odds: ChaseOdds = ChaseOdds(escape=0, anyone_escapes=0, trials=0)
    sees: str
    if_caught: str
    if_away: str


class Chases(PartySave):
    die: int
    rows: Annotated[tuple[Chase, ...], Field(min_length=1)]


def riders(content: Content, party: Sequence[Actor], mount: str) -> Sequence[Actor]:
    """Who rolls: everyone, or the best hand at a vehicle that they share."""
    ride = content.rules.mounts[mount]
    if not ride.shared:
        return party
    if not party:
        return []
    return [max(party, key=lambda one: one.chance(ride.skill).worth * (5 + one.stats.pace(0)))]


def success_chances(row: Chase) -> tuple[float, float]:
    """The party's chance of doing all that it set out to, and of doing any of it."""
    odds = row.odds
    if row.party == "quarry":
        return odds.escape, odds.anyone_escapes
    return 1 - odds.anyone_escapes, 1 - odds.escape


def chase_odds(
    content: Content, row: Chase, parties: Sequence[Company], dice: Dice, trials: int
) -> ChaseOdds:
    """Against the dice that are printed, since those are what the party will face."""
    everyone = anyone = 0
    each, fleeing = [0] * len(parties[0]), row.party == "quarry"
    our_start, their_start = (row.head_start, 0) if fleeing else (0, row.head_start)
    for trial in range(trials):
        members = parties[trial % len(parties)]
        aboard = riders(content, [Actor(one, Sensible()) for one in members], row.party_mount)
        party = [Runner(actor, our_start, row.party_mount) for actor in aboard]
        foes = [
            Runner(foe, their_start, row.foe_mount, legs)
            for foe, legs in zip(muster(content, (row.foes,)), row.legs, strict=True)
        ]
        quarry, pursuers = (party, foes) if fleeing else (foes, party)
        scene = Scene(dice.at(trial), content=content)
        terrain = None if row.hazards else row.terrain
        result = chase(
            scene, quarry, pursuers, row.escape_condition, terrain=terrain, hazards=row.hazards
        )
        if not result.caught:
            everyone += 1
        if result.escaped:
            anyone += 1
        each = [
            count + 1 if runner.running else count
            for count, runner in zip(each, party, strict=False)
        ]
    return ChaseOdds(
        escape=everyone / trials,
        anyone_escapes=anyone / trials,
        each=tuple(count / trials for count in each if fleeing and len(parties) == 1),
        trials=trials,
    )


def _contested(content: Content, row: Chase, parties: Sequence[Company], dice: Dice) -> Chase:
    """The row with its own Head Start, or the nearest one that leaves the result in doubt."""
    misses = []
    for start in sorted(content.rules.head_starts.values(), key=lambda n: abs(n - row.head_start)):
        other = row.model_copy(update={"head_start": start})
        misses.append(
            (abs(chase_odds(content, other, parties, dice, _TRIALS_TO_CHOOSE).escape - 0.5), other)
        )
        if misses[-1][0] <= _IN_DOUBT:
            break
    return min(misses, key=lambda miss: miss[0])[1]


def _row(
    content: Content,
    situation: ChaseSituation,
    parties: Sequence[Company],
    dice: Dice,
    hazards: tuple[Complication, ...] = (),
) -> Chase:
    band = FoeGroup(foe=situation.foe, count=situation.number, guise=situation.guise)
    rounds = len(hazards) or content.rules.escape_conditions[situation.length]
    scene = Scene(dice.at("legs"), content=content)
    row = Chase(
        title=situation.name,
        foes=band,
        head_start=content.rules.head_starts[situation.head_start],
        escape_condition=rounds,
        hazards=hazards,
        legs=tuple(
            roll_legs(scene, Runner(foe, mount=situation.foe_mount), rounds)
            for foe in muster(content, (band,))
        ),
        **situation.model_dump(
            exclude={"name", "tags", "foe", "guise", "number", "head_start", "length"}
        ),
    )
    row = _contested(content, row, parties, dice.at("choosing"))
    return row.model_copy(
        update={"odds": chase_odds(content, row, parties, dice.at("odds"), TRIALS)}
    )


def contested_chase(
    content: Content,
    seed: str,
    characters: Sequence[Character],
    title: str,
    terrain: Terrain,
    foe: FoeGroup,
    pursuing: bool,
    hazards: tuple[Complication, ...] = (),
) -> Chase:
    """A short chase on foot, for a scene that tells its own story."""
    rules = content.rules
    situation = ChaseSituation(
        name=title,
        terrain=terrain,
        scale="yards",
        party="pursuers" if pursuing else "quarry",
        foe=foe.foe,
        guise=foe.guise,
        number=foe.count,
        head_start=list(rules.head_starts)[1],
        length=next(iter(rules.escape_conditions)),
        sees="",
        if_caught="",
        if_away="",
    )
    dice = Dice(seed, "chase", name_key(title))
    return _row(content, situation, companies(content, characters), dice, hazards)


def chase_table(
    content: Content,
    seed: str,
    characters: tuple[Character, ...] = (),
    *,
    terrain: Terrain | None = None,
    count: int | None = None,
    excluded: frozenset[Tag] = frozenset(),
    advance: Callable[[int], None] = lambda rows: None,
) -> Chases:
    fitting = [
        one for one in content.chases if one.suits(excluded) and terrain in (None, one.terrain)
    ]
    die, rolls = die_for(rows_wanted(count, fitting, "chase"))
    parties, rows = companies(content, characters), []
    for situation, roll in zip(Dice(seed, "chases").shuffled(fitting), rolls, strict=False):
        row = _row(content, situation, parties, Dice(seed, "chase", name_key(situation.id)))
        rows.append(row.model_copy(update={"roll": roll}))
        advance(1)
    return Chases(kind="chases", seed=seed, characters=characters, die=die, rows=tuple(rows))
