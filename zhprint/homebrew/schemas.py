"""JSON Schemas for a pack's files, as people type them and not as they end up once merged."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter

from zhprint.core.schema import Source
from zhprint.files.writing import atomically, make_folder
from zhprint.homebrew.check import GAMES
from zhprint.packs.folder import About
from zhprint.packs.layering import MORE
from zhprint.zweihander.content.effects import TARGETS

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
# An editor reads `no` and `010` as YAML does, where zhprint keeps them as text.
_TEXT = {"type": ["string", "number", "boolean"]}
_MAY_BE_JUST_TEXT = ("Line", "Dooming", "Item", "Purchase", "Age", "Upbringing", "SocialClass")
# Any value in these may depend on the truth, or be shortened, which no schema can follow.
_CHECKED_ONLY_BY_US = ("zweihander/adventures", "zweihander/books", "zweihander/campaign")


def _as_typed(node: Any) -> Any:
    if isinstance(node, list):
        return [*map(_as_typed, node)]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "string" and "enum" not in node:
        return {key: value for key, value in node.items() if key != "title"} | _TEXT
    if node.get("type") == "boolean":
        return {"enum": [True, False, "yes", "no"]}
    title = node.get("title")
    # A pack may give any part of an entry that is already there, so nothing is required.
    dropped = [key for key in ("title", "required") if isinstance(node.get(key), str | list)]
    node = {key: _as_typed(value) for key, value in node.items() if key not in dropped}
    if not isinstance(title, str) or not (keys := node.get("properties")):
        return node
    if "target" in keys:
        del keys["kind"], keys["target"]
        keys |= {kind: {"enum": targets} for kind, targets in TARGETS.items()}
    if "rows" in keys:
        keys[f"{MORE}rows"] = {"type": "array", "items": keys["rows"]["additionalProperties"]}
    for key in [key for key in keys if "items" in keys[key] and not key.startswith(MORE)]:
        keys[MORE + key] = {"type": "array", "items": keys[key]["items"]}
    if keys.pop("sources", None):
        keys |= {source: {"$ref": "#"} for source in get_args(Source)}
    return {"anyOf": [_TEXT, node]} if title in _MAY_BE_JUST_TEXT else node


def schemas() -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with its file's name."""
    shapes = {f"{g.game}/{name}": f.shape for g in GAMES for name, f in g.files().items()}
    for name, shape in {"pack": About, **shapes}.items():
        if name in _CHECKED_ONLY_BY_US:
            continue
        schema = _as_typed(TypeAdapter(shape).json_schema())
        yield f"{name}.json", {"$schema": _DIALECT, "title": f"zhprint: {name}.yaml"} | schema


def write_schemas(folder: Path) -> list[Path]:
    paths = []
    for name, schema in schemas():
        make_folder((folder / name).parent)
        with atomically(folder / name) as draft:
            draft.write_text(json.dumps(schema, ensure_ascii=False) + "\n", encoding="utf-8")
        paths.append(folder / name)
    return paths
