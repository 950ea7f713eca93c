"""`map town`, `region`, `site` and `ground`."""

from typing import Annotated

import typer

from zhprint.cli.commands import App
from zhprint.cli.options import Printing, with_options
from zhprint.cli.results import publish

app = App(help="A keyed map, with a players' copy.\n\nExample: zhprint map town --water river")

Places = Annotated[int | None, typer.Option(help="How many are keyed, 4 to 12.")]


@app.command()
@with_options
def town(
    printing: Printing,
    size: Annotated[str | None, typer.Option(help="hamlet, village, town or city.")] = None,
    walled: Annotated[
        bool | None, typer.Option("--walled/--unwalled", help="With a wall, or not.")
    ] = None,
    water: Annotated[str | None, typer.Option(help="river, coast, lake or none.")] = None,
    places: Places = None,
) -> None:
    """Draw a town, with its streets, its notable places and its trouble.

    Example: zhprint map town --size city --water coast
    """
    from zhprint.operations import maps

    output = printing.output()
    save = maps.town(
        printing.session, printing.chosen_seed, size=size, walled=walled, water=water, places=places
    )
    publish(printing, save, output, "map-town")


@app.command()
@with_options
def region(
    printing: Printing,
    land: Annotated[
        list[str] | None,
        typer.Option(
            help="fields, forest, pines, hills, mountains, marsh, moor, coast or lake. Repeatable."
        ),
    ] = None,
    places: Places = None,
) -> None:
    """Draw a region, with its roads, their lengths and what is met on each.

    Example: zhprint map region --land mountains,pines,lake
    """
    from zhprint.operations import maps

    output = printing.output()
    save = maps.region(printing.session, printing.chosen_seed, land=land or (), places=places)
    publish(printing, save, output, "map-region")


@app.command()
@with_options
def site(
    printing: Printing,
    kind: Annotated[str | None, typer.Option(help="building, cave or crypt.")] = None,
    rooms: Places = None,
) -> None:
    """Draw a building, a cave or a crypt, with loops, locks and a secret room.

    Example: zhprint map site --kind crypt --rooms 10
    """
    from zhprint.operations import maps

    output = printing.output()
    save = maps.site(printing.session, printing.chosen_seed, kind=kind, rooms=rooms)
    publish(printing, save, output, "map-site")


@app.command()
@with_options
def ground(
    printing: Printing,
    terrain: Annotated[
        str | None,
        typer.Option(help="field, forest, road, marsh, shore, street, yard, hall or cave."),
    ] = None,
    features: Annotated[int | None, typer.Option(help="How many are keyed, 4 to 9.")] = None,
) -> None:
    """Draw the ground of a fight, and print it at true size too, with tokens.

    Example: zhprint map ground --terrain street
    """
    from zhprint.operations import maps

    output = printing.output()
    save = maps.ground(printing.session, printing.chosen_seed, terrain=terrain, features=features)
    publish(printing, save, output, "map-ground")
