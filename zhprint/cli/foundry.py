"""`export` and `import`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Homebrew, Printing, with_options
from zhprint.cli.results import show
from zhprint.core.text import listed


@with_options
def export(
    homebrew: Homebrew,
    save: Annotated[Path, typer.Argument(help="A .json file that zhprint wrote.")],
    to: Annotated[
        str, typer.Option(metavar="PROGRAM", help="Only foundry, for Foundry VTT.")
    ] = "foundry",
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path(
        "output/foundry"
    ),
    force: Annotated[bool, typer.Option("--force", help="Replace files of the same name.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Print errors only.")] = False,
) -> None:
    """Write a save's characters, NPCs, foes and tables as files for Foundry VTT.

    Example: zhprint export output/party-gallows.json --to foundry
    """
    from zhprint.operations.foundry import export_save

    exported = export_save(homebrew.session, save, out.expanduser(), to=to, force=force)
    if not quiet:
        console.say(
            "In Foundry, create an actor or roll table of the type that a file's name starts with. "
            "Right-click it, and choose Import Data."
        )
        console.say("\n".join(str(one.path) for one in exported))


@dataclass(frozen=True)
class _Importing(Printing):
    # The folder may become a pack, which the usual one should not.
    out: Annotated[
        Path,
        typer.Option(
            "--out", metavar="DIR", help="The folder to write to.", rich_help_panel="Printing"
        ),
    ] = Path("imported")


@with_options
def import_files(
    printing: _Importing,
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="What Foundry's Export Data wrote, or a folder of such."
        ),
    ],
) -> None:
    """Turn Foundry VTT's characters into sheets, and its creatures and NPCs into a pack.

    Example: zhprint import fvtt-Actor-greta.json --out my-table
    """
    from zhprint.operations.foundry import import_actors

    seed = printing.typed_seed or "imported"
    paths = [path.expanduser() for path in files]
    imported = import_actors(printing.session, paths, printing.output(), seed=seed)
    for name, remarks in imported.remarks:
        printing.say("\n  ".join((f"{name}:", *remarks)))
    if imported.party:
        printing.say(f"Characters: {listed(one.name for one in imported.party.characters)}.")
    if imported.foes:
        printing.say(f"Foes: {listed(imported.foes)}.")
    if imported.pack:
        printing.say(f'To use them in other commands, add --pack "{imported.pack}"')
    for path in imported.pack_files:
        printing.say(str(path))
    if imported.published:
        show(printing, imported.published)
