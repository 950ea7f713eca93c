"""A program, run by `own_pango`, which installs Pango and prints the packages or the error.

It has a process to itself because Rattler's threads can crash Python as it shuts down.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path

import rattler

PACKAGES = ("pango", "harfbuzz", "fontconfig", "libglib")


async def install(channel: str, folder: Path, downloads: Path) -> str:
    records = await rattler.solve(
        [channel],
        PACKAGES,
        gateway=rattler.Gateway(downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
        channel_relations="disabled",
    )
    await rattler.install(
        records, folder, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty()
    )
    return "\n".join(sorted(f"{one.name.normalized} {one.version}" for one in records))


def main(channel: str, folder: str, downloads: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        said, status = asyncio.run(install(channel, Path(folder), Path(downloads))), 0
    except Exception as error:  # Rattler's errors have no base class of their own.
        said, status = str(error), 1
    sys.stdout.buffer.write(said.encode(errors="replace"))
    sys.stdout.flush()
    os._exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
