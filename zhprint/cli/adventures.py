"""`oneshot` and `journal`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli.options import Booklet, Level, PartyOption, Printing, with_options
from zhprint.cli.results import publish
from zhprint.core.errors import UserError

PlotOption = Annotated[str | None, typer.Option(help="See `zhprint list plots`. Default: any.")]


@dataclass(frozen=True)
class Solo(Level):
    character: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="A save of one character. Default: a new one."),
    ] = None
    plot: PlotOption = None


@with_options
def journal(
    solo: Solo,
    printing: Printing,
    played: Annotated[
        bool, typer.Option("--played", help="Let the engine play it, and print the diary.")
    ] = False,
    blank: Annotated[
        bool, typer.Option("--blank", help="No story: oracles, dice, encounters and log pages.")
    ] = False,
    booklet: Booklet = False,
) -> None:
    """Print a solo adventure: a gamebook that needs only dice and a pencil.

    Example: zhprint journal --booklet --seed gallows
    """
    from zhprint.operations import adventures

    if blank and (played or solo.plot):
        raise UserError("--blank has no story, so it cannot go with --played or --plot.")
    session, seed, output = printing.session, printing.chosen_seed, printing.output(booklet)
    if blank:
        empty = adventures.blank_journal(
            session, seed, printing.creation, character=solo.character, level=solo.pins
        )
        publish(printing, empty, output, "journal")
        return
    book = adventures.journal(
        session,
        seed,
        printing.creation,
        character=solo.character,
        level=solo.pins,
        plot=solo.plot,
        played=played,
    )
    hero = book.hero
    printing.say(f"{book.adventure.title}, for {hero.name}, {hero.ancestry} {hero.profession}")
    publish(printing, book, output)


@with_options
def oneshot(
    level: Level,
    printing: Printing,
    players: Annotated[int | None, typer.Option(help="How many, up to 12. Default: 5.")] = None,
    party: PartyOption = None,
    plot: PlotOption = None,
) -> None:
    """Print everything for one evening: an adventure, its characters and every aid.

    Example: zhprint oneshot --players 4 --paper letter --open
    """
    from zhprint.operations import adventures

    session, seed, output = printing.session, printing.chosen_seed, printing.output()
    kit = adventures.oneshot(
        session, seed, printing.creation, players=players, party=party, plot=plot, level=level.pins
    )
    printing.say(kit.adventure.title)
    publish(printing, kit, output)
