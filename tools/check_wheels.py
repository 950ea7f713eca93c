"""Check that zhprint installs without a compiler on Windows and on both kinds of Mac.

    .venv/bin/python tools/check_wheels.py [REQUIREMENT...]

Every dependency, direct or not, must be pinned in constraints.txt and have a wheel at that version.
Name a requirement to try it before adding it. Nothing is installed.
"""

import os
import re
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon": "aarch64-apple-darwin",
}
PYTHONS = ("3.11", "3.15")
OLDEST_MACOS = "13.0"


def pins(text: str) -> set[str]:
    return set(re.findall(r"^[\w.-]+==[^\s;]+", text.lower().replace("_", "-"), re.MULTILINE))


def fault(requirements: list[str], system: str, python: str) -> str:
    """Empty if there is none. Unlike pip, uv reads each marker as the other system would."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "-c", "constraints.txt"]
    command += ["--only-binary", ":all:", "--no-annotate", "--no-python-downloads"]
    command += ["--python-platform", SYSTEMS[system], "--python-version", python]
    done = subprocess.run(
        command,
        input="\n".join(requirements),
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode != 0:
        return done.stderr.strip() or f"uv exited with {done.returncode}"
    if not pins(done.stdout):
        return "uv listed no packages"
    loose = pins(done.stdout) - pins((ROOT / "constraints.txt").read_text(encoding="utf-8"))
    return f"not pinned in constraints.txt: {', '.join(sorted(loose))}" if loose else ""


def main() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + sys.argv[1:]
    targets = list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor() as pool:
        faults = list(pool.map(lambda target: fault(requirements, *target), targets))
    for (system, python), found in zip(targets, faults, strict=True):
        print(f"{system}, Python {python}: {found or 'every wheel is there'}")
    return 1 if any(faults) else 0


if __name__ == "__main__":
    sys.exit(main())
