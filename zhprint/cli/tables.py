"""`encounters`, `intrigues` and `chases`."""

from typing import Annotated

import typer

from zhprint.cli.options import PartyOption, Printing, with_options
from zhprint.cli.results import publish

CountOption = Annotated[
    int | None, typer.Option(help="How many rows. Default: 12, or as many as the filters allow.")
]
_TERRAINS = "road, town, forest, marsh, river, mountain or underground."
TerrainOption = Annotated[str | None, typer.Option(help=_TERRAINS)]


@with_options
def encounters(
    printing: Printing,
    party: PartyOption = None,
    terrain: Annotated[list[str] | None, typer.Option(help=f"{_TERRAINS} Repeatable.")] = None,
    danger: Annotated[
        str | None, typer.Option(help="easy, fair, hard or deadly. Default: a mix.")
    ] = None,
    foe: Annotated[
        list[str] | None, typer.Option(help="See `zhprint list foes`. Repeatable.")
    ] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="FOE", help="Leave this foe out. Repeatable.")
    ] = None,
    count: CountOption = None,
) -> None:
    """Pre-roll a table of fights, each measured by playing it against the party.

    Example: zhprint encounters --party output/party-gallows.json --terrain marsh --danger fair
    """
    from zhprint.operations import tables

    output = printing.output()
    save = tables.encounters(
        printing.session,
        printing.chosen_seed,
        party=party,
        terrain=terrain,
        danger=danger,
        foe=foe,
        without=without or (),
        count=count,
        exclude=printing.excluded,
    )
    publish(printing, save, output)


@with_options
def intrigues(printing: Printing, party: PartyOption = None, count: CountOption = None) -> None:
    """Pre-roll a table of people to talk round, and the ties between them.

    Example: zhprint intrigues --party output/party-gallows.json --count 6
    """
    from zhprint.operations import tables

    output = printing.output()
    save = tables.intrigues(
        printing.session, printing.chosen_seed, party=party, count=count, exclude=printing.excluded
    )
    publish(printing, save, output)


@with_options
def chases(
    printing: Printing,
    party: PartyOption = None,
    terrain: TerrainOption = None,
    count: CountOption = None,
) -> None:
    """Pre-roll a table of chases, with the other side's dice and the chance of escape.

    Example: zhprint chases --terrain town
    """
    from zhprint.operations import tables

    output = printing.output()
    save = tables.chases(
        printing.session,
        printing.chosen_seed,
        party=party,
        terrain=terrain,
        count=count,
        exclude=printing.excluded,
    )
    publish(printing, save, output)
