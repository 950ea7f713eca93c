"""`cheatsheet` and `tracker`."""

from typing import Annotated

import typer

from zhprint.cli.options import PartyOption, Printing, with_options
from zhprint.cli.results import publish


@with_options
def cheatsheet(
    printing: Printing,
    procedures: Annotated[
        list[str] | None,
        typer.Argument(
            help="Any of tests, combat, magick, chase, intrigue, creation, advancement. "
            "Default: all."
        ),
    ] = None,
    tables: Annotated[
        bool, typer.Option("--tables", help="Add the long tables, to roll by hand.")
    ] = False,
    screen: Annotated[
        bool, typer.Option("--screen", help="Four landscape panels for a GM's screen.")
    ] = False,
    players: Annotated[bool, typer.Option("--players", help="A one-page player aid.")] = False,
    party: PartyOption = None,
) -> None:
    """Print the rules, a procedure to a page.

    Example: zhprint cheatsheet combat magick --tables
    """
    from zhprint.operations import aids

    output = printing.output()
    save = aids.cheat_sheets(
        printing.session,
        printing.chosen_seed,
        procedures or (),
        tables=tables,
        screen=screen,
        players=players,
        party=party,
        exclude=printing.excluded,
    )
    publish(printing, save, output)


@with_options
def tracker(
    printing: Printing,
    scenes: Annotated[list[str] | None, typer.Argument(help="combat, chase or intrigue.")] = None,
    party: PartyOption = None,
) -> None:
    """Print a sheet to run a scene on: blank, or filled in from a party.

    Example: zhprint tracker combat --party output/party-gallows.json
    """
    from zhprint.operations import aids

    output = printing.output()
    save = aids.trackers(printing.session, printing.chosen_seed, scenes or (), party)
    publish(printing, save, output)
