"""Loading WeasyPrint with the right Pango, and saying what to do when there is none."""

import contextlib
import ctypes
import io
import os
import platform
import sys
import threading
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from types import ModuleType

from zhprint.core.errors import MachineError
from zhprint.render.pdf import own_pango, windows

_BY_HAND = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "Darwin": 'brew install pango; export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "Windows": (
        "install MSYS2 from msys2.org, and in its UCRT64 shell run "
        "pacman -S mingw-w64-ucrt-x86_64-pango"
    ),
}
_LOADING = threading.Lock()


class NoPango(MachineError):
    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why

    def __str__(self) -> str:
        return (
            f"PDFs need the Pango library, and it could not be loaded ({self.why}).\n"
            f"To fetch it, with no need of an administrator: zhprint doctor --fix\n{other_ways()}"
        )


def _by_hand() -> str:
    names = [platform.system()]
    with contextlib.suppress(OSError):
        linux = platform.freedesktop_os_release()
        names += [linux["ID"], *linux.get("ID_LIKE", "").split()]
    known = (_BY_HAND[name] for name in names if name in _BY_HAND)
    return next(known, "ask this system's package manager for pango")


def other_ways() -> str:
    return (
        f"To install it yourself: {_by_hand()}\n"
        "As a last resort, add --format html,json and print the HTML from Chrome or Edge."
    )


@contextlib.contextmanager
def _libraries_at(located: Callable[[str], str]) -> Iterator[None]:
    """WeasyPrint asks cffi for each library under several bare names, until one does not raise."""
    from cffi import FFI

    usual = FFI.dlopen
    FFI.dlopen = lambda ffi, name, flags=0: usual(ffi, located(name), flags)
    try:
        yield
    finally:
        FFI.dlopen = usual


def _in_folder(folder: Path, name: str) -> str:
    """No search path can do this: Linux and macOS read theirs only as a process starts, and on
    Windows another program's GLib, under a name that is tried sooner, would be mixed with ours."""
    for path in (folder / name, folder / f"{name}.dll"):
        if path.is_file():
            return str(path)
    raise OSError(f"cannot load library {name!r} from {folder}")


def _loadable(name: str) -> str:
    """On Linux, cffi would run three programs in search of each name that it cannot load."""
    ctypes.CDLL(name)
    return name


def _own_libraries() -> contextlib.AbstractContextManager[None]:
    folder = windows.short_name(own_pango.libraries())
    if sys.platform == "win32":
        # Elsewhere, the libraries themselves know where to find each other and their settings.
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(folder)
        os.environ["FONTCONFIG_PATH"] = str(folder.parent / "etc" / "fonts")
    return _libraries_at(partial(_in_folder, folder))


def _libraries() -> contextlib.AbstractContextManager[None]:
    if own_pango.is_fetched():
        return _own_libraries()
    return _libraries_at(_loadable) if sys.platform == "linux" else contextlib.nullcontext()


@cache
def load_weasyprint() -> ModuleType:
    """With the user's own Pango if one was fetched, and otherwise the system's."""
    libraries = _libraries()
    try:
        # Without Pango it prints a banner of its own, which would bury ours.
        with _LOADING, libraries, contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except (OSError, ImportError) as error:
        raise NoPango(str(error).partition(": ")[0].strip()) from None
    if sys.platform == "win32":
        weasyprint.text.fonts.mkdtemp = windows.folder_for_fonts
    return sys.modules[weasyprint.__name__]
