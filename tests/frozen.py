"""The files in `released/`, which released versions wrote."""

import json
from pathlib import Path

RELEASED = Path(__file__).parent / "released"
SAVES = {path.stem: path for path in sorted((RELEASED / "saves").glob("*.json"))}


def frozen(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


def lost(old, new, path=""):
    """Where the old data has something that the new lacks or has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [at for key in old for at in lost(old[key], new.get(key), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [at for n, item in enumerate(old) for at in lost(item, new[n], f"{path}/{n}")]
    return [] if old == new else [path]
