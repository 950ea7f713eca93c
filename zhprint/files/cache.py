"""What was slow to make, kept between runs in the user's cache folder.

An entry is one file, named by a digest of all that went into it. It is written whole and starts
with its own checksum, so processes may share the folder, and any file may be damaged or deleted.
A folder that cannot be written to only makes zhprint slower.
"""

import hashlib
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

MOST_BYTES = 100_000_000
_OURS = re.compile(r"[0-9a-f]{32}\.(kept|draft)")
"""The user may name a folder that holds other things."""
_TRIMS_TO_A_FILLING = 20
"""Trimming looks at every entry, so it leaves this part of the room free for the next ones."""

_room: dict[Path, float] = {}
"""How many more bytes this process may keep in a folder before it trims again."""


def folder() -> Path:
    return Path(os.environ.get("ZHPRINT_CACHE") or user_cache_path("zhprint", appauthor=False))


def key_of(*sources: bytes) -> str:
    digests = b"".join(hashlib.sha256(source).digest() for source in sources)
    return hashlib.sha256(digests).hexdigest()[:32]


def _checksum(key: str, content: bytes) -> bytes:
    return key_of(key.encode(), content).encode()


def recall(key: str) -> bytes | None:
    path = folder() / f"{key}.kept"
    try:
        checksum, _, content = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    return content if checksum == _checksum(key, content) else None


def keep(key: str, content: bytes) -> None:
    draft = folder() / f"{secrets.token_hex(16)}.draft"
    with suppress(OSError):
        # Pages have people's names on them.
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.write_bytes(_checksum(key, content) + b"\n" + content)
        draft.replace(folder() / f"{key}.kept")
    _room[folder()] = _room.get(folder(), 0) - len(content)
    if _room[folder()] < 0:
        _room[folder()] = MOST_BYTES / _TRIMS_TO_A_FILLING
        _trim(MOST_BYTES - _room[folder()])


def _trim(most: float) -> None:
    """Drop what has gone longest unused, until the rest fits."""
    entries = []
    with suppress(OSError), os.scandir(folder()) as files:
        for file in files:
            with suppress(OSError):
                if _OURS.fullmatch(file.name):
                    entries.append((file.stat().st_mtime_ns, file.stat().st_size, file.path))
    total = sum(size for _, size, _ in entries)
    for _, size, path in sorted(entries):
        if total <= most:
            break
        with suppress(OSError):
            Path(path).unlink()
        total -= size
