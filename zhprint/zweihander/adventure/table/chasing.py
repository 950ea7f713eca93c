"""A plot's chase, with the other side's dice rolled so that the result is in doubt."""

from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.zweihander.content.adventures.parts import Find
from zhprint.zweihander.content.adventures.scenes import Chase as ChaseScene
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Complication, Terrain
from zhprint.zweihander.engine.chase import ON_FOOT, Runner, roll_legs
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.simulation.fights import Company
from zhprint.zweihander.simulation.foes import FoeGroup, muster
from zhprint.zweihander.tables.chases import Chase, chase_odds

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


def fitted_chase(
    content: Content,
    chase: ChaseScene,
    terrain: Terrain,
    foes: FoeGroup,
    parties: Sequence[Company],
    dice: Dice,
    trials: int,
) -> Chase:
    """It lasts a round for each hazard. The plot tells it, so the row's own prose is empty."""
    rounds = len(chase.hazards)
    starts = {max(_OUT_OF_REACH, yards) for yards in content.rules.head_starts.values()}
    kindest_first = sorted(starts, reverse=chase.party == "quarry")

    def row_of(draw: int, head_start: int) -> Chase:
        scene = Scene(dice.at("legs", draw), content=content)
        return Chase(
            title=chase.name,
            terrain=terrain,
            scale="yards",
            party=chase.party,
            foes=foes,
            foe_mount=ON_FOOT,
            party_mount=ON_FOOT,
            head_start=head_start,
            escape_condition=rounds,
            legs=tuple(roll_legs(scene, Runner(foe), rounds) for foe in muster(content, (foes,))),
            hazards=tuple(_hazard(content, find) for find in chase.hazards),
            sees="",
            if_caught="",
            if_away="",
        )

    def measured(row: Chase, stream: str, times: int) -> Chase:
        odds = chase_odds(content, row, parties, dice.at(stream), times)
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
