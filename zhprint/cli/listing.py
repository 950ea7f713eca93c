"""`list`: what can be chosen."""

from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Homebrew, with_options


@with_options
def list_things(
    homebrew: Homebrew,
    thing: Annotated[
        str | None, typer.Argument(help="Such as professions, talents, spells, fields or tags.")
    ] = None,
) -> None:
    """Show what can be chosen.

    Example: zhprint list professions
    """
    from zhprint.operations import listing

    if thing is None:
        console.say(f"You can list: {', '.join(listing.things_to_list(homebrew.session))}.")
    else:
        console.table("", *listing.list_of(homebrew.session, thing))
