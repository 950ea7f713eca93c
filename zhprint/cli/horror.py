"""`horror party`, `cards`, `cheatsheet` and `journal`."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli.commands import App
from zhprint.cli.options import Booklet, Printing, with_options
from zhprint.cli.results import publish

app = App(help="The d20 horror game.\n\nExample: zhprint horror party --size 4")


@app.command()
@with_options
def party(
    printing: Printing,
    size: Annotated[int, typer.Option(help="How many investigators, up to 8.")] = 4,
    special: Annotated[
        list[str] | None, typer.Option(metavar="STAT", help="Someone has this one. Repeatable.")
    ] = None,
    gathering: Annotated[
        str | None, typer.Option(help="See `zhprint list gatherings`. Default: any.")
    ] = None,
) -> None:
    """Roll investigators, each with a reason to be there, and a roster for the GM.

    Example: zhprint horror party --size 3 --special Faith
    """
    from zhprint.operations import horror

    output = printing.output()
    save = horror.party(
        printing.session,
        printing.chosen_seed,
        size,
        specials=special or (),
        gathering=gathering,
        exclude=printing.excluded,
    )
    for one in save.characters:
        printing.say(f"{one.name}, {one.occupation} ({one.special.name})")
    publish(printing, save, output)


@app.command()
@with_options
def cards(printing: Printing) -> None:
    """Print the Signs of Insanity and the injuries, at poker size. Flip on the long edge.

    Example: zhprint horror cards --paper letter
    """
    from zhprint.operations import horror

    output = printing.output()
    save = horror.cards(printing.session, printing.chosen_seed, printing.excluded)
    publish(printing, save, output)


@app.command()
@with_options
def cheatsheet(printing: Printing) -> None:
    """Print the whole game on one page, with its odds and an example.

    Example: zhprint horror cheatsheet --ink-saver
    """
    from zhprint.operations import horror

    output = printing.output()
    save = horror.cheat_sheet(printing.session, printing.chosen_seed, printing.excluded)
    publish(printing, save, output)


@app.command()
@with_options
def journal(
    printing: Printing,
    played: Annotated[
        bool, typer.Option("--played", help="Let the engine play it, and print the diary.")
    ] = False,
    plot: Annotated[
        str | None, typer.Option(help="See `zhprint list horror-plots`. Default: any.")
    ] = None,
    character: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="A horror party's save. Default: someone new."),
    ] = None,
    who: Annotated[int | None, typer.Option(help="Which of that party, by number.")] = None,
    booklet: Booklet = False,
) -> None:
    """Print one night alone: a gamebook that needs only a d20 and a pencil.

    Example: zhprint horror journal --booklet
    """
    from zhprint.operations import horror

    output = printing.output(booklet)
    save = horror.journal(
        printing.session,
        printing.chosen_seed,
        character=character,
        who=who,
        plot=plot,
        played=played,
        exclude=printing.excluded,
    )
    (hero,) = save.characters
    printing.say(f"{save.title}, for {hero.name}, {hero.occupation}")
    publish(printing, save, output)
