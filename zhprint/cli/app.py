"""The `zhprint` command."""

import io
import os
import sys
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

app = App(
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command()(web.web)
app.command()(adventures.oneshot)
app.command()(adventures.chronicle)
app.command()(characters.party)
app.command()(characters.character)
app.command()(advance.advance)
app.command()(reprint.render)
app.command()(adventures.journal)
app.command()(play.play)
app.command()(aids.cheatsheet)
app.command()(aids.tracker)
app.command()(fights.fight)
app.command()(tables.encounters)
app.command()(tables.intrigues)
app.command()(tables.chases)
app.command()(workbench.npc)
app.command()(workbench.bestiary)
app.command()(workbench.cards)
app.command()(workbench.market)
app.command()(batch.batch)
app.command()(foundry.export)
app.command("import")(foundry.import_files)
app.add_typer(maps.app, name="map")
app.add_typer(horror.app, name="horror")
app.add_typer(skirmish.app, name="skirmish")
app.add_typer(pack.app, name="pack")
app.add_typer(odds.app, name="odds")
app.command("list")(listing.list_things)
app.command()(doctor.doctor)


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"zhprint {__version__}")
        raise typer.Exit


@app.callback()
def zhprint(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Ready-to-play characters, adventures and game aids, as PDF and HTML.

    Example: zhprint oneshot --open
    """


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
    try:
        # On Windows, Typer would expand * and %OS% in a seed or a name.
        app(prog_name="zhprint", windows_expand_args=False)
    except (UserError, MachineError) as error:
        console.tell(f"Error: {error}")
        if "The nearest is" in str(error) and isinstance(error, Faults):
            console.tell("`zhprint list` shows the names that can be used.")
        sys.exit(2 if isinstance(error, UserError) else 1)
