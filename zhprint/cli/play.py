"""`play`: a journal at the terminal, saved after every answer."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.adventures import Plots, Solo
from zhprint.cli.options import Printing, with_options
from zhprint.cli.results import publish


@with_options
def play(
    solo: Solo,
    plots: Plots,
    printing: Printing,
    save: Annotated[
        Path | None,
        typer.Argument(help="A game to resume, or a journal or character to start with."),
    ] = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Type in what you roll at your own table.")
    ] = False,
) -> None:
    """Play a solo adventure here, and print your diary at the end.

    Example: zhprint play --seed gallows
    """
    from zhprint.cli import terminal
    from zhprint.operations import playing

    session, options, output = printing.session, printing.creation, printing.output()
    game = playing.open_game(
        session, printing.chosen_seed, options, output, save, solo.wish, plots.wish
    )
    journal = game.journal
    if printing.typed_seed not in (None, journal.seed):
        printing.warn("A book that has been made keeps its own seed.")
    if journal.outcome is None:
        talk = terminal.Terminal()
        talk.begin(journal)
        try:
            journal = playing.play_out(session, game, talk, options, real_dice)
        except (terminal.Stopped, KeyboardInterrupt) as stop:
            console.say(f'\nSaved. To go on: zhprint play "{game.path}"')
            raise typer.Exit(0 if isinstance(stop, terminal.Stopped) else 130) from None
        talk.show("\n" + "\n".join(journal.outcome.afterwards if journal.outcome else ()))
        talk.show(f'For the next book: zhprint play --after "{game.path}"')
    publish(printing, journal, output)
