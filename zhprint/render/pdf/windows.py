"""Paths for Fontconfig on Windows, which reads them in the code page and matches them as UTF-8."""

import ctypes
import os
import sys
import tempfile
from pathlib import Path

_LONGEST_PATH = 32768


def short_name(path: Path) -> Path:
    """The same place by its 8.3 name, which is plain ASCII, if its drive keeps such names."""
    if sys.platform == "win32" and not str(path).isascii():
        name = ctypes.create_unicode_buffer(_LONGEST_PATH)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), name, _LONGEST_PATH):
            return Path(name.value)
    return path


def folder_for_fonts(prefix: str) -> str:
    """A new temporary folder whose path is plain ASCII."""
    usual = short_name(Path(tempfile.gettempdir()))
    # Every user may make folders in ProgramData.
    parent = usual if str(usual).isascii() else os.environ.get("PROGRAMDATA", usual)
    return tempfile.mkdtemp(prefix=prefix, dir=parent)
