"""Loading WeasyPrint, and saying what to install when its system libraries are missing."""

import contextlib
import io
import sys
from types import ModuleType

from zhprint.core.errors import MachineError

FIXES = {
    "Debian, Ubuntu": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "Fedora": "sudo dnf install pango",
    "Arch": "sudo pacman -S pango",
    "Alpine": "sudo apk add pango harfbuzz-subset",
    "macOS": (
        "brew install pango\n"
        "then, if it is still not found: export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"
    ),
    "Windows": (
        "install MSYS2 from msys2.org, and in its UCRT64 shell run:\n"
        "pacman -S mingw-w64-ucrt-x86_64-pango\n"
        "then set WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\ucrt64\\bin"
    ),
}


def fixes() -> str:
    def entry(system: str, fix: str) -> str:
        label = system if system in ("macOS", "Windows") else f"Linux ({system})"
        return f"  {label}:\n" + "\n".join(f"    {line}" for line in fix.splitlines())

    return "\n".join(entry(system, fix) for system, fix in FIXES.items())


def load_weasyprint() -> ModuleType:
    try:
        # Without Pango it prints a banner of its own, which would bury ours.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except (OSError, ImportError) as error:
        raise MachineError(
            "PDFs need the Pango library, and it could not be loaded "
            f"({str(error).split(':')[0].strip()}). To install it:\n{fixes()}\n"
            "HTML and JSON work without it: add --format html,json, and print from a browser."
        ) from None
    return sys.modules[weasyprint.__name__]
