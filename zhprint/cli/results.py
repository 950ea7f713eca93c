"""Printing a save, and telling the user what was written."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from zhprint.cli.options import Printing
from zhprint.operations.output import Output, Published

if TYPE_CHECKING:
    from zhprint.files.saves import Save


def _opened(path: Path) -> bool:
    if sys.platform == "win32":
        # Typer would run `start`, which is not a program.
        try:
            os.startfile(path)
        except OSError:
            return False
        return True
    return typer.launch(str(path)) == 0


def show(printing: Printing, published: Published) -> None:
    for line in (*published.report, f"Seed: {published.seed}", *published.paths):
        printing.say(str(line))
    if printing.open and published.paths and not _opened(published.paths[0].resolve()):
        printing.warn(f"Could not open {published.paths[0]}. Open it yourself.")
    if published.no_pdf:
        raise published.no_pdf


def publish(printing: Printing, save: "Save", output: Output, name: str = "") -> None:
    from zhprint.operations import printing as operations

    show(printing, operations.publish(printing.session, save, output, name))
