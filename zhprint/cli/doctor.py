"""`doctor`: whether this machine can make PDFs, and the fix if not."""

import platform
from typing import Annotated

import typer

from zhprint import __version__
from zhprint.cli import console
from zhprint.cli.options import Homebrew, with_options


@with_options
def doctor(
    homebrew: Homebrew,
    fix: Annotated[
        bool, typer.Option("--fix", help="If Pango is missing, fetch it into your own folder.")
    ] = False,
) -> None:
    """Check that this machine can make PDFs, and fix it if not.

    Example: zhprint doctor --fix
    """
    from zhprint.operations import doctor as operations

    console.say(f"zhprint {__version__}, Python {platform.python_version()}, {platform.system()}")
    if fix:
        operations.fix(homebrew.session)
    for verdict, text in operations.examine(homebrew.session):
        console.say(f"{verdict:<9}{text}")
