"""The `zhprint` command."""

import io
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from zhprint import __version__
from zhprint.cli import (
    advance,
    adventures,
    aids,
    batch,
    characters,
    console,
    doctor,
    fights,
    foundry,
    horror,
    listing,
    maps,
    odds,
    pack,
    play,
    reprint,
    skirmish,
    tables,
    web,
    workbench,
)
from zhprint.cli.commands import App
from zhprint.core.errors import Faults, MachineError, UserError
from zhprint.core.workers import collect_seldom

_BY_USER: dict[str, dict[str, Callable[..., None] | App]] = {
    "To begin": {"web": web.web},
    "For the GM": {
        "oneshot": adventures.oneshot,
        "fight": fights.fight,
        "encounters": tables.encounters,
        "intrigues": tables.intrigues,
        "chases": tables.chases,
        "npc": workbench.npc,
        "bestiary": workbench.bestiary,
        "market": workbench.market,
        "cheatsheet": aids.cheatsheet,
        "tracker": aids.tracker,
        "map": maps.app,
        "odds": odds.app,
    },
    "For the solo player": {
        "journal": adventures.journal,
        "play": play.play,
        "chronicle": adventures.chronicle,
    },
    "For the organiser": {"batch": batch.batch},
    "For anyone's characters": {
        "party": characters.party,
        "character": characters.character,
        "advance": advance.advance,
        "cards": workbench.cards,
        "export": foundry.export,
        "import": foundry.import_files,
    },
    "Other games": {"horror": horror.app, "skirmish": skirmish.app},
    "Now and then": {
        "render": reprint.render,
        "list": listing.list_things,
        "doctor": doctor.doctor,
        "pack": pack.app,
    },
}


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"zhprint {__version__}")
        raise typer.Exit


def zhprint(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Ready-to-play characters, adventures and game aids, as PDF and HTML.

    Example: zhprint oneshot --open
    """


def _app_of(only: str | None = None) -> App:
    made = App(
        callback=zhprint,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    for panel, commands in _BY_USER.items():
        for name, command in commands.items():
            if only not in (None, name):
                continue
            if isinstance(command, App):
                made.add_typer(command, name=name, rich_help_panel=panel)
            else:
                made.command(name, rich_help_panel=panel)(command)
    return made


app = _app_of()


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Such a locale can hold neither a name nor a path with an accent. Python's UTF-8 mode can.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    collect_seldom()
    # Shapely loads NumPy, which would start a thread on each core for sums that maps never need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a name must not stop the run.
            stream.reconfigure(errors="replace")
    # Typer prepares every command that it has, which takes longer than some of them do.
    named = [name for panel in _BY_USER.values() for name in panel if [name] == sys.argv[1:2]]
    try:
        # On Windows, Typer would expand * and %OS% in a seed or a name.
        _app_of(*named)(prog_name="zhprint", windows_expand_args=False)
    except (UserError, MachineError) as error:
        console.tell(f"Error: {error}")
        if "The nearest is" in str(error) and isinstance(error, Faults):
            console.tell("`zhprint list` shows the names that can be used.")
        sys.exit(2 if isinstance(error, UserError) else 1)
