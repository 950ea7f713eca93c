"""Pre-rolled encounters, intrigues and chases."""

from pathlib import Path
from typing import cast

from zhprint.core.catalog import match_name, name_key
from zhprint.core.rows import USUAL_ROWS
from zhprint.core.tags import Tag
from zhprint.core.workers import workers
from zhprint.operations.saves import members
from zhprint.operations.session import Session, operation
from zhprint.zweihander.content.play import TERRAINS, Terrain
from zhprint.zweihander.tables.chases import Chases, chase_table
from zhprint.zweihander.tables.encounters import Encounters, encounter_table
from zhprint.zweihander.tables.intrigues import Intrigues, intrigue_table


def _terrain(typed: str | None) -> Terrain | None:
    return None if typed is None else cast(Terrain, match_name("terrain", typed, TERRAINS))


@operation
def encounters(
    session: Session,
    seed: str,
    *,
    party: Path | None = None,
    terrain: str | None = None,
    danger: str | None = None,
    foe: str | None = None,
    count: int | None = None,
    exclude: tuple[Tag, ...] = (),
) -> Encounters:
    """Fights, each measured against the party, or else against typical ones."""
    content, characters, where = session.zweihander, members(session, party), _terrain(terrain)
    if danger is not None:
        danger = match_name("danger", danger, content.rules.danger_bands)
    if foe is not None:
        by_plural = {name_key(one.plural): one.name for one in content.foes}
        foe = by_plural.get(name_key(foe)) or content.foes[foe].name
    with (
        session.progress("Playing fights", count or USUAL_ROWS, slow=True) as advance,
        workers(session.workers) as mapper,
    ):
        table, shortfall = encounter_table(
            content,
            seed,
            characters,
            terrain=where,
            danger=danger,
            foe=foe,
            count=count,
            excluded=frozenset(exclude),
            mapper=mapper,
            advance=advance,
        )
    if shortfall:
        session.warn(shortfall)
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
    return intrigue_table(
        session.zweihander, seed, members(session, party), count=count, excluded=frozenset(exclude)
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
    characters, where = members(session, party), _terrain(terrain)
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
