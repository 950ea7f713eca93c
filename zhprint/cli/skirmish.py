"""`skirmish table`, `cheatsheet`, `tracker` and `map`."""

import re
from typing import Annotated

import typer

from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check
from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, quoted, require_between

app = typer.Typer(
    no_args_is_help=True,
    help="Skirmishes and Engagements.\n\nExample: zhprint skirmish table --players 4",
)

Players = Annotated[int, typer.Option(help="How many characters, up to 12.")]

_CELLS_AS_TYPED = {"1inch": "1in", '1"': "1in", "25.4mm": "1in", "20mm": "2cm"}
_GRIDS_AS_TYPED = {"squares": "square", "hexes": "hex", "hexagon": "hex"}


@app.command()
@with_options
def table(
    printing: Printing,
    players: Players = 4,
    count: Annotated[int | None, typer.Option(help="How many scenes. Default: 12.")] = None,
    challenge: Annotated[
        int | None, typer.Option(help="For each character, 1 to 5. Default: each scene's own.")
    ] = None,
    genre: Annotated[
        list[str] | None, typer.Option(help="See `zhprint list genres`. Repeatable. Default: all.")
    ] = None,
) -> None:
    """Pre-roll a table of Skirmishes, each ready to read aloud and run.

    Example: zhprint skirmish table --players 5 --genre pulp
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.skirmish.library import active_content
    from zhprint.skirmish.saves import roll_table

    check(printing)
    genres = [word for item in genre or () for word in item.split(",")]
    seed, excluded = printing.chosen_seed, frozenset(printing.excluded)
    save = roll_table(active_content(), seed, players, count, challenge, genres, excluded)
    publish_save(printing, "skirmish-table", save)


@app.command()
@with_options
def cheatsheet(printing: Printing) -> None:
    """Print the Skirmish on one page, and when to run an Engagement instead.

    Example: zhprint skirmish cheatsheet --paper letter
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.skirmish.library import active_content
    from zhprint.skirmish.saves import cheat_sheet

    check(printing)
    save = cheat_sheet(active_content(), printing.chosen_seed, frozenset(printing.excluded))
    publish_save(printing, "skirmish-cheatsheet", save)


@app.command()
@with_options
def tracker(printing: Printing, players: Players = 4) -> None:
    """Print a Challenge tracker, an Engagement's turn order, and a mat of range bands.

    Example: zhprint skirmish tracker --players 5
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.skirmish.engine import MOST_CHARACTERS
    from zhprint.skirmish.saves import Tracker

    check(printing)
    require_between("--players", players, 1, MOST_CHARACTERS)
    publish_save(printing, "skirmish-tracker", Tracker(seed=printing.chosen_seed, players=players))


@app.command("map")
@with_options
def battle_map(
    printing: Printing,
    grid: Annotated[str, typer.Option(help="square or hex.")] = "square",
    cell: Annotated[str, typer.Option(help="1in or 2cm.")] = "1in",
    sheets: Annotated[str, typer.Option(help="Across by down, up to 6x6.")] = "2x2",
) -> None:
    """Print a battle map at true size, with tokens and area templates to cut out.

    Example: zhprint skirmish map --grid hex --cell 2cm --sheets 3x2
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.skirmish.library import active_content
    from zhprint.skirmish.saves import MOST_SHEETS, BattleMap

    if not (size := re.fullmatch(r"\s*([0-9]{1,6})\s*[x×]\s*([0-9]{1,6})\s*", sheets.lower())):
        raise UserError(f"--sheets is across by down, such as 3x2, not {quoted(sheets)}.")
    across, down = (
        require_between("Each side of --sheets", int(n), 1, MOST_SHEETS) for n in size.groups()
    )
    cells, typed = active_content().rules.cells, cell.lower().replace(" ", "")
    cell = match_name("cell", _CELLS_AS_TYPED.get(typed, typed), cells)
    grid = match_name("grid", _GRIDS_AS_TYPED.get(grid.lower(), grid), ("square", "hex"))
    check(printing)
    save = {"grid": grid, "cell": cell, "millimetres": cells[cell], "across": across, "down": down}
    publish_save(
        printing, "skirmish-map", BattleMap.model_validate(save | {"seed": printing.chosen_seed})
    )
