"""`pack new`, `pack check` and `pack schemas`."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.commands import App
from zhprint.core.text import listed

app = App(
    help="Homebrew: your own content and rules.\n\nExample: zhprint pack new my-world",
)


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a small working pack, with comments, to change as you like.

    Example: zhprint pack new my-world
    """
    from zhprint.operations.packs import new_pack

    for path in new_pack(folder):
        console.say(str(path))
    console.say(f'Try it: zhprint character --profession Mudlark --pack "{folder}"')


@app.command()
def check(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The pack's folder.")],
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A pack that it is laid over. Repeatable."),
    ] = None,
) -> None:
    """Find every fault in a pack, and then try it out.

    Example: zhprint pack check my-world
    """
    from zhprint.operations.packs import check_pack

    checked = check_pack(folder, pack or ())
    for note in checked.notes:
        console.say(f"Note: {note}")
    read = listed(checked.pack.texts) or "pack.yaml"
    console.say(f"{checked.pack.name} has no faults. Read: {read}.")


@app.command()
def schemas(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write them.")],
) -> None:
    """Write a JSON Schema for each of a pack's files, for your editor.

    Example: zhprint pack schemas my-world/.schemas
    """
    from zhprint.operations.packs import write_schemas

    console.say(f"{len(write_schemas(folder))} schemas are in {folder}.")
