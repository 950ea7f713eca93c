"""`doctor`: whether this machine can make PDFs, and the fix if not."""

import platform

from zhprint import __version__
from zhprint.cli import console
from zhprint.cli.options import Homebrew, with_options


@with_options
def doctor(homebrew: Homebrew) -> None:
    """Check that this machine can make PDFs, and say how to fix it if not.

    Example: zhprint doctor
    """
    from zhprint.operations.doctor import examine

    console.say(f"zhprint {__version__}, Python {platform.python_version()}, {platform.system()}")
    for verdict, text in examine(homebrew.session):
        console.say(f"{verdict:<9}{text}")
