#!/usr/bin/env python3
"""Set zhprint up in this folder, then run it. Needs only Python 3.11 or later.

    python3 start.py party     any zhprint command, with its options
    python3 start.py test      the tests; further arguments go to pytest

Python packages go into .venv, here. On Debian or Ubuntu as root, Pango is installed too.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEBIAN_LIBRARIES = ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"]


def works(*command, **options):
    return subprocess.run([str(part) for part in command], **options).returncode == 0


def apt_install(packages):
    """Install Debian packages if we may. Whether that worked."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print("Installing " + ", ".join(packages), file=sys.stderr)
    options = {
        "stdout": subprocess.DEVNULL,
        "env": dict(os.environ, DEBIAN_FRONTEND="noninteractive"),
    }
    works("apt-get", "update", "-qq", **options)
    return works("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages, **options)


def install_libraries():
    """Elsewhere, zhprint itself gives the line to run when it finds Pango missing."""
    if not shutil.which("dpkg-query"):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", *DEBIAN_LIBRARIES]
    states = subprocess.run(query, capture_output=True, text=True).stdout.split()
    if states.count("installed") < len(DEBIAN_LIBRARIES) and not apt_install(DEBIAN_LIBRARIES):
        line = "sudo apt-get install " + " ".join(DEBIAN_LIBRARIES)
        print("For PDFs, run this once: " + line, file=sys.stderr)


def make_environment():
    if PYTHON.exists() and works(PYTHON, "-c", "import pip", capture_output=True):
        return
    create = (sys.executable, "-m", "venv", "--clear", VENV)
    # Debian ships Python without its venv module's installer.
    if not (
        works(*create, capture_output=True) or (apt_install(["python3-venv"]) and works(*create))
    ):
        sys.exit(
            f"Could not make {VENV}. Check that this folder can be written to. "
            "On Debian or Ubuntu, run: sudo apt-get install python3-venv"
        )


def install_packages(for_tests):
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    state = hashlib.sha256(b"".join(inputs) + os.fsencode(ROOT)).hexdigest()[:16]
    stamps = [VENV / f"ready-{state}-tests", VENV / f"ready-{state}"][: 1 if for_tests else 2]
    if PYTHON.exists() and any(stamp.exists() for stamp in stamps):
        return
    print("Setting up. This takes a minute, once.", file=sys.stderr)
    make_environment()
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not works(*pip, "-c", "constraints.txt", "-e", ".[dev]" if for_tests else ".", cwd=ROOT):
        sys.exit("Could not install the Python packages. Check the connection and try again.")
    stamps[-1].touch()


def main():
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what meets an old Python
        sys.exit("zhprint needs Python 3.11 or later: https://www.python.org/downloads/")
    arguments = sys.argv[1:] or ["--help"]
    testing = arguments[0] == "test"
    install_libraries()
    install_packages(testing)
    command = ["pytest", "-q", "-n", "auto", *arguments[1:]] if testing else ["zhprint", *arguments]
    try:
        return subprocess.call([str(PYTHON), "-m", *command], cwd=ROOT if testing else None)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
