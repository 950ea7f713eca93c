"""Skirmishes and Engagements."""

import re
from collections.abc import Sequence

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, quoted, require_between
from zhprint.core.tags import Tag
from zhprint.operations.session import Session, operation
from zhprint.skirmish import saves
from zhprint.skirmish.engine import MOST_CHARACTERS
from zhprint.skirmish.saves import MOST_SHEETS, BattleMap, CheatSheet, SkirmishTable, Tracker

_CELLS_AS_TYPED = {"1inch": "1in", '1"': "1in", "25.4mm": "1in", "20mm": "2cm"}
_GRIDS_AS_TYPED = {"squares": "square", "hexes": "hex", "hexagon": "hex"}


@operation
def table(
    session: Session,
    seed: str,
    players: int,
    *,
    count: int | None = None,
    challenge: int | None = None,
    genres: Sequence[str] = (),
    exclude: tuple[Tag, ...] = (),
) -> SkirmishTable:
    named = [word for item in genres for word in item.split(",")]
    excluded = frozenset(exclude)
    return saves.roll_table(session.skirmish, seed, players, count, challenge, named, excluded)


@operation
def cheat_sheet(session: Session, seed: str, exclude: tuple[Tag, ...] = ()) -> CheatSheet:
    return saves.cheat_sheet(session.skirmish, seed, frozenset(exclude))


@operation
def tracker(session: Session, seed: str, players: int) -> Tracker:
    return Tracker(seed=seed, players=require_between("--players", players, 1, MOST_CHARACTERS))


def read_sheets(typed: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"\s*([0-9]{1,6})\s*[x×]\s*([0-9]{1,6})\s*", typed.lower())):
        raise UserError(f"--sheets is across by down, such as 3x2, not {quoted(typed)}.")
    return int(size[1]), int(size[2])


@operation
def battle_map(
    session: Session, seed: str, grid: str, cell: str, across: int, down: int
) -> BattleMap:
    """An empty grid at true size, on `across` by `down` sheets."""
    for side in (across, down):
        require_between("Each side of --sheets", side, 1, MOST_SHEETS)
    cells, typed = session.skirmish.rules.cells, cell.lower().replace(" ", "")
    cell = match_name("cell", _CELLS_AS_TYPED.get(typed, typed), cells)
    grid = match_name("grid", _GRIDS_AS_TYPED.get(grid.lower(), grid), ("square", "hex"))
    save = {"grid": grid, "cell": cell, "millimetres": cells[cell], "across": across, "down": down}
    return BattleMap.model_validate(save | {"seed": seed})
