"""A plot's chase, with the other side's dice rolled so that the result is in doubt."""

from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.zweihander.content.adventures.parts import Find
from zhprint.zweihander.content.adventures.scenes import Chase as ChaseScene
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Complication, Terrain
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import ON_FOOT, Runner, chase, roll_legs
from zhprint.zweihander.engine.checks import skill_test
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.fights import Company
from zhprint.zweihander.simulation.foes import FoeGroup, muster
from zhprint.zweihander.tables.chases import Chase, ChaseOdds, chase_odds, riders

_TRIES = 24
_OUT_OF_REACH = 2
"""The least Head Start, in yards, since every plot tells of a quarry that is already moving."""
_TRIALS_TO_CHOOSE = 40
_WANTED = 0.55
_NEAR_ENOUGH = 0.15


def _hazard(content: Content, find: Find) -> Complication:
    rules = content.adventure_rules
    return Complication(
        text="",
        skill=find.test,
        difficulty=find.difficulty,
        setback=rules.hazard_setback,
        consequences=(rules.harms[find.harm],) if find.harm in rules.harms else (),
    )


def success_chance(row: Chase) -> float:
    """That the whole party gets away, or that it catches anyone."""
    return row.odds.escape if row.party == "quarry" else 1 - row.odds.escape


def _driver(scene: Scene, row: Chase, party: Sequence[Actor], start: int) -> Runner:
    """With their dice rolled, less what each hazard cost. The best of those aboard tests it."""
    (driver,) = riders(scene.content, party, row.party_mount)
    legs = list(roll_legs(scene, Runner(driver, mount=row.party_mount), row.escape_condition))
    for after, hazard in zip(range(1, len(legs)), row.hazards, strict=False):
        best = max(party, key=lambda one: one.chance(hazard.skill).worth)
        if not skill_test(scene, best, hazard.skill, hazard.difficulty).succeeded:
            legs[after] = legs[after]._replace(face=legs[after].face - hazard.setback)
    return Runner(Actor(driver.stats, Sensible()), start, row.party_mount, legs)


def _odds_aboard(
    content: Content, row: Chase, parties: Sequence[Company], dice: Dice, trials: int
) -> ChaseOdds:
    """Of a party that shares one vehicle, and so one total."""
    fleeing, everyone, anyone = row.party == "quarry", 0, 0
    our_start, their_start = (row.head_start, 0) if fleeing else (0, row.head_start)
    for trial in range(trials):
        scene = Scene(dice.at(trial), content=content)
        party = [Actor(one, Sensible()) for one in parties[trial % len(parties)]]
        ours = [_driver(scene, row, party, our_start)]
        theirs = [
            Runner(foe, their_start, row.foe_mount, legs)
            for foe, legs in zip(muster(content, (row.foes,)), row.legs, strict=True)
        ]
        quarry, pursuers = (ours, theirs) if fleeing else (theirs, ours)
        result = chase(scene, quarry, pursuers, row.escape_condition)
        if not result.caught:
            everyone += 1
        if result.escaped:
            anyone += 1
    return ChaseOdds(escape=everyone / trials, anyone_escapes=anyone / trials, trials=trials)


def fitted_chase(
    content: Content,
    written: ChaseScene,
    terrain: Terrain,
    foes: FoeGroup,
    parties: Sequence[Company],
    dice: Dice,
    trials: int,
) -> Chase:
    """It lasts a round for each hazard. The plot tells it, so the row's own prose is empty."""
    rounds, mount = len(written.hazards), written.mount or ON_FOOT
    odds_of = _odds_aboard if content.rules.mounts[mount].shared else chase_odds
    starts = {max(_OUT_OF_REACH, yards) for yards in content.rules.head_starts.values()}
    kindest_first = sorted(starts, reverse=written.party == "quarry")

    def row_of(draw: int, head_start: int) -> Chase:
        scene = Scene(dice.at("legs", draw), content=content)
        return Chase(
            title=written.name,
            terrain=terrain,
            scale="yards",
            party=written.party,
            foes=foes,
            foe_mount=ON_FOOT,
            party_mount=mount,
            head_start=head_start,
            escape_condition=rounds,
            legs=tuple(roll_legs(scene, Runner(foe), rounds) for foe in muster(content, (foes,))),
            hazards=tuple(_hazard(content, find) for find in written.hazards),
            sees="",
            if_caught="",
            if_away="",
        )

    def measured(row: Chase, stream: str, times: int) -> Chase:
        odds = odds_of(content, row, parties, dice.at(stream), times)
        return row.model_copy(update={"odds": odds})

    def miss(row: Chase) -> float:
        return abs(success_chance(row) - _WANTED)

    tried: list[Chase] = []
    while len(tried) < _TRIES and all(miss(row) > _NEAR_ENOUGH for row in tried):
        draw = len(tried)
        for head_start in kindest_first:
            row = measured(row_of(draw, head_start), "choosing", min(trials, _TRIALS_TO_CHOOSE))
            tried.append(row)
            if success_chance(row) <= _WANTED + _NEAR_ENOUGH:
                break
    return measured(min(tried, key=miss), "odds", trials)
