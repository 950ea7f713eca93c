"""JSON Schemas for a pack's files, as people type them and not as they end up once merged."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter

from zhprint.core.schema import Model, Source
from zhprint.files.writing import atomically, make_folder
from zhprint.homebrew.check import GAMES
from zhprint.packs.folder import About
from zhprint.packs.layering import MORE
from zhprint.zweihander.content.adventures.book import Book, Telling
from zhprint.zweihander.content.adventures.plot import Facts, Plot
from zhprint.zweihander.content.effects import TARGETS

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
# An editor reads `no` and `010` as YAML does, where zhprint keeps them as text.
_TEXT = {"type": ["string", "number", "boolean"]}
_MAY_BE_JUST_TEXT = (
    "Line",
    "Detail",
    "Dooming",
    "Item",
    "Purchase",
    "Age",
    "Upbringing",
    "SocialClass",
)
_TOLD_BY_TRUTH: dict[str, tuple[type[Model], ...]] = {
    "zweihander/adventures": (Plot, Facts),
    "zweihander/books": (Book, Telling),
}
_CHECKED_ONLY_BY_US = ("zweihander/campaign",)


def _outline(models: tuple[type[Model], ...]) -> dict[str, Any]:
    """Only an entry's keys, since any value in it may depend on the truth or be shortened."""
    names = [
        name for model in models for name, one in model.model_fields.items() if not one.exclude
    ]
    keys: dict[str, Any] = {name: {} for name in names} | {MORE + name: {} for name in names}
    entry = {"type": "object", "properties": keys, "additionalProperties": False}
    return {"type": "object", "additionalProperties": entry}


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
        if name in _TOLD_BY_TRUTH:
            schema = _outline(_TOLD_BY_TRUTH[name])
        else:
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
