"""`oneshot`, `journal` and `chronicle`."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli.options import Booklet, Level, PartyOption, Printing, TrueSize, with_options
from zhprint.cli.results import publish
from zhprint.core.errors import UserError

if TYPE_CHECKING:
    from zhprint.operations.books import HeroWish
    from zhprint.operations.plots import PlotWish

PlotOption = Annotated[str | None, typer.Option(help="See `zhprint list plots`. Default: any.")]


@dataclass(frozen=True)
class Plots:
    plot: PlotOption = None
    shape: Annotated[
        str | None, typer.Option(help="mystery, journey, delve, heist or siege. Default: any.")
    ] = None
    after: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="The last adventure's .json file, to go on from it."),
    ] = None
    ending: Annotated[
        str | None,
        typer.Option(
            help="With --after: a one-shot's ending by number, or what a book's last page asks for."
        ),
    ] = None

    @property
    def wish(self) -> "PlotWish":
        from zhprint.operations.plots import PlotWish

        return PlotWish(self.plot, self.shape, self.after, self.ending)


@dataclass(frozen=True)
class Solo(Level):
    character: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="A save that holds the hero. Default: a new one."),
    ] = None
    who: Annotated[
        str | None, typer.Option(metavar="N", help="If it holds a party: which, by number or name.")
    ] = None

    @property
    def wish(self) -> "HeroWish":
        from zhprint.operations.books import HeroWish

        return HeroWish(self.character, tuple(self.pins), self.who)


@with_options
def journal(
    solo: Solo,
    plots: Plots,
    printing: Printing,
    played: Annotated[
        bool, typer.Option("--played", help="Let the engine play it, and print the diary.")
    ] = False,
    blank: Annotated[
        bool, typer.Option("--blank", help="No story: a hook, a map and oracles, for your own.")
    ] = False,
    booklet: Booklet = False,
) -> None:
    """Print a solo adventure: a gamebook that needs only dice and a pencil.

    Example: zhprint journal --booklet --seed gallows
    """
    from zhprint.operations import books

    if blank and (played or plots != Plots()):
        raise UserError(
            "--blank has no story, so it cannot go with --played, --plot, --shape or --after."
        )
    session, seed, output = printing.session, printing.chosen_seed, printing.output(booklet)
    if blank:
        empty = books.blank_journal(session, seed, printing.creation, solo.wish)
        publish(printing, empty, output, "journal")
        return
    book = books.journal(session, seed, printing.creation, solo.wish, plots.wish, played)
    hero = book.hero
    printing.say(f"{book.adventure.title}, for {hero.name}, {hero.ancestry} {hero.profession}")
    publish(printing, book, output)


@with_options
def oneshot(
    level: Level,
    plots: Plots,
    printing: Printing,
    players: Annotated[int | None, typer.Option(help="How many, up to 12. Default: 5.")] = None,
    party: PartyOption = None,
    true_size: TrueSize = False,
) -> None:
    """Print everything for one evening: an adventure, its characters and every aid.

    Example: zhprint oneshot --players 4 --paper letter --open
    """
    from zhprint.operations import kits

    session, seed = printing.session, printing.chosen_seed
    output = printing.output(true_size=true_size)
    kit = kits.oneshot(
        session,
        seed,
        printing.creation,
        players=players,
        party=party,
        level=level.pins,
        wish=plots.wish,
    )
    printing.say(kit.adventure.title)
    publish(printing, kit, output)


@with_options
def chronicle(
    printing: Printing,
    save: Annotated[Path, typer.Argument(help="The .json file of a campaign's latest book.")],
    ending: Annotated[
        str | None, typer.Option(help="For a book played on paper: what its last page says.")
    ] = None,
    booklet: Booklet = False,
) -> None:
    """Bind the diaries of a solo campaign into one book.

    Example: zhprint chronicle output/play-gallows.json --booklet
    """
    from zhprint.operations import books

    output = printing.output(booklet)
    if printing.seed is not None:
        printing.warn("A chronicle rolls nothing, so it keeps its campaign's seed.")
    publish(printing, books.chronicle(printing.session, save, ending), output)
