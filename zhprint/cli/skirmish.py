"""`skirmish table`, `cheatsheet`, `tracker` and `map`."""

from typing import Annotated

import typer

from zhprint.cli.commands import App
from zhprint.cli.options import Printing, with_options
from zhprint.cli.results import publish

app = App(
    help="Skirmishes and Engagements.\n\nExample: zhprint skirmish table --players 4",
)

Players = Annotated[int, typer.Option(help="How many characters, up to 12.")]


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
    from zhprint.operations import skirmish

    output = printing.output()
    save = skirmish.table(
        printing.session,
        printing.chosen_seed,
        players,
        count=count,
        challenge=challenge,
        genres=genre or (),
        exclude=printing.excluded,
    )
    publish(printing, save, output)


@app.command()
@with_options
def cheatsheet(printing: Printing) -> None:
    """Print the Skirmish on one page, and when to run an Engagement instead.

    Example: zhprint skirmish cheatsheet --paper letter
    """
    from zhprint.operations import skirmish

    output = printing.output()
    save = skirmish.cheat_sheet(printing.session, printing.chosen_seed, printing.excluded)
    publish(printing, save, output)


@app.command()
@with_options
def tracker(printing: Printing, players: Players = 4) -> None:
    """Print a Challenge tracker, an Engagement's turn order, and a mat of range bands.

    Example: zhprint skirmish tracker --players 5
    """
    from zhprint.operations import skirmish

    output = printing.output()
    save = skirmish.tracker(printing.session, printing.chosen_seed, players)
    publish(printing, save, output)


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
    from zhprint.operations import skirmish

    across, down = skirmish.read_sheets(sheets)
    output = printing.output()
    save = skirmish.battle_map(printing.session, printing.chosen_seed, grid, cell, across, down)
    publish(printing, save, output)
