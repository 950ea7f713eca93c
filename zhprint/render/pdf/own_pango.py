"""The user's own copy of Pango, fetched from conda-forge for a machine that has none."""

import shutil
import sys
from pathlib import Path

from platformdirs import user_data_path

from zhprint.core.errors import MachineError

CHANNEL = "conda-forge"
PACKAGES = ("pango", "harfbuzz", "fontconfig", "libglib")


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


async def _install(downloads: Path) -> list[str]:
    import rattler

    records = await rattler.solve(
        [CHANNEL],
        PACKAGES,
        gateway=rattler.Gateway(downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
        channel_relations="disabled",
    )
    await rattler.install(
        records, folder(), cache_dir=downloads / "packages", show_progress=sys.stderr.isatty()
    )
    return sorted(f"{record.name.normalized} {record.version}" for record in records)


def fetch() -> None:
    """Replace whatever is there. What an interrupted fetch downloaded is used again."""
    import asyncio

    downloads = folder().with_name("downloads")
    try:
        disown()
        # The packages are told their place as they are unpacked, so they cannot be moved in whole.
        if folder().exists():
            shutil.rmtree(folder())
        downloads.mkdir(parents=True, exist_ok=True)
        installed = asyncio.run(_install(downloads))
        _stamp().write_text("\n".join(installed) + "\n", encoding="utf-8")
    except Exception as error:  # Rattler's errors have no base class of their own.
        raise MachineError(f"Pango could not be fetched: {str(error).strip()}") from None
    shutil.rmtree(downloads, ignore_errors=True)
