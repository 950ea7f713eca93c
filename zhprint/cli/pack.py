"""`pack new`, `pack check` and `pack schemas`."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.core.errors import Faults
from zhprint.core.text import listed

app = typer.Typer(
    no_args_is_help=True,
    help="Homebrew: your own content and rules.\n\nExample: zhprint pack new my-world",
)


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a small working pack, with comments, to change as you like.

    Example: zhprint pack new my-world
    """
    from zhprint.homebrew.starter import write_starter

    for path in write_starter(folder.expanduser()):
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
    from zhprint.core.packs.folder import read_pack
    from zhprint.homebrew.check import file_faults
    from zhprint.homebrew.trial import trial_faults
    from zhprint.zweihander.content.homebrew import unused
    from zhprint.zweihander.content.library import Content

    packs = [read_pack(one) for one in (*(pack or ()), folder)]
    if found := file_faults(packs) or trial_faults(packs):
        raise Faults(found)
    for note in unused(Content(packs=packs)):
        console.say(f"Note: {note}")
    console.say(f"{packs[-1].name} has no faults. Read: {listed(packs[-1].texts) or 'pack.yaml'}.")


@app.command()
def schemas(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write them.")],
) -> None:
    """Write a JSON Schema for each of a pack's files, for your editor.

    Example: zhprint pack schemas my-world/.schemas
    """
    from zhprint.homebrew.schemas import write_schemas

    console.say(f"{len(write_schemas(folder.expanduser()))} schemas are in {folder}.")
