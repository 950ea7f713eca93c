"""Pre-rolled encounters, intrigues and chases."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import cast

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError
from zhprint.core.rows import USUAL_ROWS
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.core.workers import prepare_workers, workers
from zhprint.operations.saved_characters import members_and_exclusions
from zhprint.operations.session import Session, operation
from zhprint.zweihander.content.play import TERRAINS, Terrain
from zhprint.zweihander.simulation.matches import Match, get_ready
from zhprint.zweihander.simulation.spoken import foe_called
from zhprint.zweihander.tables.chases import Chases, chase_table
from zhprint.zweihander.tables.encounter_table import encounter_table
from zhprint.zweihander.tables.encounters import Encounters
from zhprint.zweihander.tables.intrigues import Intrigues, intrigue_table


def _terrain(typed: str) -> Terrain:
    return cast(Terrain, match_name("terrain", typed, TERRAINS))


def _several(typed: str | Sequence[str] | None) -> list[str]:
    """Given once, or many times, or with commas between."""
    texts = [typed] if isinstance(typed, str) else typed or ()
    return [word for text in texts for word in text.split(",")]


@operation
def encounters(
    session: Session,
    seed: str,
    *,
    party: Path | None = None,
    terrain: str | Sequence[str] | None = None,
    danger: str | None = None,
    foe: str | Sequence[str] | None = None,
    without: Sequence[str] = (),
    count: int | None = None,
    exclude: tuple[Tag, ...] = (),
) -> Encounters:
    """Fights, each measured against the party, or else against typical ones."""
    content = session.zweihander
    characters, exclude = members_and_exclusions(session, party, exclude)
    prepare_workers(partial(get_ready, Match(content, characters)))
    terrains = [_terrain(one) for one in _several(terrain)]
    if danger is not None:
        danger = match_name("danger", danger, content.rules.danger_bands)
    foes, unwanted = (
        [foe_called(content, one).name for one in _several(typed)] for typed in (foe, without)
    )
    if both := [name for name in foes if name in unwanted]:
        raise UserError(f"{both[0]} is asked for with --foe, and left out with --without.")
    with (
        session.progress("Playing fights", count or USUAL_ROWS, slow=True) as advance,
        workers(session.workers) as mapper,
    ):
        table, shortfall = encounter_table(
            content,
            seed,
            characters,
            terrains=terrains,
            danger=danger,
            foes=foes,
            without=unwanted,
            count=count,
            excluded=frozenset(exclude),
            mapper=mapper,
            advance=advance,
        )
    if shortfall:
        session.warn(shortfall)
    led = {row.foes[0].foe for row in table.rows}
    if missing := [name for name in dict.fromkeys(foes) if name not in led]:
        session.warn(
            f"No row is led by {listed(missing, 'or')}. `zhprint fight` sets any foe on a party."
        )
    return table


@operation
def intrigues(
    session: Session,
    seed: str,
    *,
    party: Path | None = None,
    count: int | None = None,
    exclude: tuple[Tag, ...] = (),
) -> Intrigues:
    characters, exclude = members_and_exclusions(session, party, exclude)
    return intrigue_table(
        session.zweihander, seed, characters, count=count, excluded=frozenset(exclude)
    )


@operation
def chases(
    session: Session,
    seed: str,
    *,
    party: Path | None = None,
    terrain: str | None = None,
    count: int | None = None,
    exclude: tuple[Tag, ...] = (),
) -> Chases:
    characters, exclude = members_and_exclusions(session, party, exclude)
    where = None if terrain is None else _terrain(terrain)
    with session.progress("Running chases", count or USUAL_ROWS, slow=True) as advance:
        return chase_table(
            session.zweihander,
            seed,
            characters,
            terrain=where,
            count=count,
            excluded=frozenset(exclude),
            advance=advance,
        )
