"""`horror party`, `cards`, `cheatsheet` and `journal`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Booklet, Printing, with_options
from zhprint.cli.publish import check, check_booklet
from zhprint.core.errors import UserError, require_between

if TYPE_CHECKING:
    from zhprint.horror.investigators import Investigator

app = typer.Typer(
    no_args_is_help=True, help="The d20 horror game.\n\nExample: zhprint horror party --size 4"
)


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
    from zhprint.cli.kinds import publish_save
    from zhprint.horror.investigators import roll_party
    from zhprint.horror.library import active_content

    check(printing)
    excluded = frozenset(printing.excluded)
    save = roll_party(
        active_content(), printing.chosen_seed, size, excluded, special or (), gathering
    )
    for one in () if printing.quiet else save.characters:
        console.say(f"{one.name}, {one.occupation} ({one.special.name})")
    publish_save(printing, "horror-party", save)


@app.command()
@with_options
def cards(printing: Printing) -> None:
    """Print the Signs of Insanity and the injuries, at poker size. Flip on the long edge.

    Example: zhprint horror cards --paper letter
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.horror.cards import Cards, suitable
    from zhprint.horror.library import active_content

    check(printing)
    content, excluded = active_content(), frozenset(printing.excluded)
    signs, injuries = (suitable(deck, excluded) for deck in (content.signs, content.injuries))
    save = Cards(seed=printing.chosen_seed, signs=signs, injuries=injuries)
    publish_save(printing, "horror-cards", save)


@app.command()
@with_options
def cheatsheet(printing: Printing) -> None:
    """Print the whole game on one page, with its odds and an example.

    Example: zhprint horror cheatsheet --ink-saver
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.horror.example import cheat_sheet
    from zhprint.horror.library import active_content

    check(printing)
    save = cheat_sheet(active_content(), printing.chosen_seed, frozenset(printing.excluded))
    publish_save(printing, "horror-cheatsheet", save)


def _saved_investigator(path: Path, who: int | None) -> "Investigator":
    from zhprint.cli.kinds import open_save
    from zhprint.core.saves import read_save
    from zhprint.horror.investigators import Party
    from zhprint.horror.journal import Journal

    data = read_save(path)
    save = open_save(data, path) if data["kind"].startswith("horror") else None
    if not isinstance(save, Party | Journal):
        raise UserError(f"{path} holds no investigators. Make some with `zhprint horror party`.")
    if isinstance(save, Journal) and save.outcome and not save.outcome.survived:
        raise UserError(f"{path}: {save.characters[0].name} did not come back from that night.")
    if who is None and len(save.characters) > 1:
        raise UserError(f"{path} holds {len(save.characters)} investigators. Add --who 1, or 2...")
    return save.characters[
        require_between("--who", 1 if who is None else who, 1, len(save.characters)) - 1
    ]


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
    from zhprint.cli.kinds import publish_save
    from zhprint.horror import playing
    from zhprint.horror.investigators import roll_party
    from zhprint.horror.journal import make_journal
    from zhprint.horror.library import active_content

    check(printing)
    check_booklet(printing, booklet)
    if who is not None and not character:
        raise UserError("--who chooses from a save, so it needs --character.")
    content, seed, excluded = active_content(), printing.chosen_seed, frozenset(printing.excluded)
    if character:
        hero = _saved_investigator(character, who)
    else:
        (hero,) = roll_party(content, seed, 1, excluded).characters
    book = make_journal(content, seed, hero, excluded, plot)
    if played:
        book = playing.played(content.rules, book)
    if not printing.quiet:
        console.say(f"{book.title}, for {hero.name}, {hero.occupation}")
    publish_save(printing, "horror-journal", book, booklet=booklet)
