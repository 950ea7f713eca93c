#!/usr/bin/env python3
"""Set zhprint up in this folder, then run it. Needs only Python 3.11 or later.

    python3 start.py           zhprint in your browser, as double-clicking this file does
    python3 start.py party     any zhprint command, with its options
    python3 start.py test      the tests; further arguments go to pytest

Python packages go into .venv, here. Before the first PDF, `doctor --fix` fetches Pango if need be.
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
# zhprint itself is not installed: a .pth file that names a folder with an accent stops Python.
WITH_ZHPRINT = dict(os.environ, PYTHONPATH=str(ROOT))
# -P keeps the current folder's files from being imported.
ZHPRINT = (PYTHON, "-P", "-m", "zhprint")
PIP_INSTALL = ("install", "--quiet", "--disable-pip-version-check")
WITHOUT_PDFS = ("doctor", "list", "odds", "pack", "web", "export", "--version")


def run(*command, **options):
    return subprocess.run([str(part) for part in command], **options)


def works(*command, **options):
    return run(*command, **options).returncode == 0


def apt_install(package):
    """Install a Debian package if we may. Whether that worked."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print("Installing " + package, file=sys.stderr)
    options = {
        "stdout": subprocess.DEVNULL,
        "env": dict(os.environ, DEBIAN_FRONTEND="noninteractive"),
    }
    works("apt-get", "update", "-qq", **options)
    return works("apt-get", "install", "-y", "-qq", "--no-install-recommends", package, **options)


def make_environment():
    if PYTHON.exists() and works(PYTHON, "-c", "import pip", capture_output=True):
        return
    create = (sys.executable, "-m", "venv", "--clear", VENV)
    made = run(*create, capture_output=True, text=True, errors="replace")
    if made.returncode == 0:
        return
    # Debian ships Python without venv's copy of pip. The system's pip can stand in.
    borrow_pip = (sys.executable, "-m", "pip", "--python", PYTHON, *PIP_INSTALL, "pip")
    if works(*create, "--without-pip", capture_output=True) and (
        works(*borrow_pip, capture_output=True) or (apt_install("python3-venv") and works(*create))
    ):
        return
    sys.exit(f"Could not make {VENV}. Python said:\n{(made.stdout + made.stderr).strip()}")


def requirements(for_tests):
    import tomllib  # Not at the top, where an old Python would stop before it was told why.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["dependencies"] + (project["optional-dependencies"]["dev"] if for_tests else [])


def install_packages(for_tests):
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    state = hashlib.sha256(b"".join(inputs) + os.fsencode(ROOT)).hexdigest()[:16]
    stamps = [VENV / f"ready-{state}-tests", VENV / f"ready-{state}"][: 1 if for_tests else 2]
    if PYTHON.exists() and any(stamp.exists() for stamp in stamps):
        return
    print("Setting up. This takes a minute, once.", file=sys.stderr)
    make_environment()
    pip = (PYTHON, "-m", "pip", *PIP_INSTALL, "-c", "constraints.txt", *requirements(for_tests))
    done = run(*pip, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        said = (done.stdout + done.stderr).strip()
        sys.exit(f"Could not install the Python packages. pip said:\n{said}")
    stamps[-1].touch()


def may_make_a_pdf(arguments):
    if arguments[0] in WITHOUT_PDFS or "--help" in arguments or "-h" in arguments:
        return False
    line = " ".join(arguments).lower()
    return "--format" not in line or "pdf" in line


def find_pango():
    """If this fails it has said why, and the command can still write its HTML."""
    stamp = VENV / "ready-pango"
    fix = (*ZHPRINT, "doctor", "--fix")
    if not stamp.exists() and works(*fix, env=WITH_ZHPRINT, stdout=subprocess.DEVNULL):
        stamp.touch()


def main():
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what meets an old Python
        sys.exit("zhprint needs Python 3.11 or later: https://www.python.org/downloads/")
    arguments = sys.argv[1:] or ["web", "--out", str(ROOT / "output")]
    testing = arguments[0] == "test"
    install_packages(testing)
    if may_make_a_pdf(arguments):
        find_pango()
    if testing:
        pytest = (PYTHON, "-m", "pytest", "-q", "-n", "auto")
        return run(*pytest, *arguments[1:], cwd=ROOT, env=WITH_ZHPRINT).returncode
    return run(*ZHPRINT, *arguments, env=WITH_ZHPRINT).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
