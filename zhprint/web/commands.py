"""The command that does what a page did."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from zhprint.operations.output import Output
from zhprint.web.desk import desk


def as_typed(name: str) -> str:
    """A file in the output folder, from where zhprint was started."""
    return str(desk().folder_as_typed / name)


def command_line(words: Sequence[str], output: Output, out: str = "") -> str:
    style, folder = output.style, Path(as_typed(out))
    flags = {
        "--ink-saver": style.ink_saver,
        "--large-print": style.large_print,
        "--accessible": output.accessible,
        "--booklet": output.booklet,
        "--true-size": output.true_size,
    }
    line = ["zhprint", *words, *(flag for flag, on in flags.items() if on)]
    line += ["--paper", style.paper] if style.paper != Output().style.paper else []
    line += [word for pack in desk().notebook.preferences.packs for word in ("--pack", str(pack))]
    line += ["--out", str(folder)] if folder != Output().folder else []
    return subprocess.list2cmdline(line) if sys.platform == "win32" else shlex.join(line)
