"""The user's own copy of Pango, fetched from conda-forge for a machine that has none."""

import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path

from zhprint.core.errors import MachineError

CHANNEL = "conda-forge"
_PROGRAM = Path(__file__).with_name("fetch_pango.py")


def folder() -> Path:
    return user_data_path("zhprint", appauthor=False) / "pango"


def _stamp() -> Path:
    """Written last, so that a fetch cut short counts for nothing."""
    return folder() / "fetched.txt"


def is_fetched() -> bool:
    return _stamp().is_file()


def disown() -> None:
    _stamp().unlink(missing_ok=True)


def libraries() -> Path:
    return folder() / ("Library/bin" if sys.platform == "win32" else "lib")


def _install(downloads: Path) -> str:
    """Returns the list of what was installed."""
    command = [sys.executable, "-P", str(_PROGRAM), CHANNEL, str(folder()), str(downloads)]
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise ChildProcessError(done.stdout.strip() or f"it stopped with code {done.returncode}")
    return done.stdout


def fetch() -> None:
    """Replace whatever is there. What an interrupted fetch downloaded is used again."""
    downloads = folder().with_name("downloads")
    try:
        disown()
        # The packages are told their place as they are unpacked, so they cannot be moved in whole.
        if folder().exists():
            shutil.rmtree(folder())
        downloads.mkdir(parents=True, exist_ok=True)
        _stamp().write_text(_install(downloads), encoding="utf-8")
    except OSError as error:
        raise MachineError(f"Pango could not be fetched: {error}") from None
    shutil.rmtree(downloads, ignore_errors=True)
