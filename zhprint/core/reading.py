"""Reading text, YAML and JSON files as people really save them."""

import codecs
import json
from pathlib import Path
from typing import Any

import yaml

from zhprint.core.errors import UserError, quoted

MOST_MEGABYTES = 100
"""Room for a save of 10,000 characters, with plenty to spare."""

# The base loader leaves every value a string, so `no` and `010` stay names until a model
# asks for a number.
YamlLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_bytes(path: Path, most_megabytes: int = MOST_MEGABYTES) -> bytes:
    limit = most_megabytes * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise UserError(f"There is no file at {path}.") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise UserError(f"{path} is too large: the limit is {most_megabytes} MB.")
    return data


def read_text(path: Path) -> str:
    return decode(path, read_bytes(path))


def decode(path: Path, data: bytes) -> str:
    if data.startswith((b"%PDF", b"<!DOCTYPE")):
        raise UserError(f"{path} is a printed document. The save is the .json file beside it.")
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            continue
    raise UserError(f"{path} is not a text file.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8-sig", "cp1252")


def read_yaml(path: Path) -> Any:
    """For the project's own files. `typed_yaml` reads those that users bring."""
    try:
        return yaml.load(read_text(path), YamlLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UserError(f"{path} is not valid YAML: {error}") from None


def read_json(path: Path) -> Any:
    def no_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in keys if keys.count(key) > 1)
            raise UserError(f"{path} gives {quoted(twice)} twice in one place. Remove one.")
        return found

    text = read_text(path)
    if not text.strip():
        raise UserError(f"{path} is empty.")
    try:
        return json.loads(text, object_pairs_hook=no_repeated_keys)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. "
            "Look there for a missing or extra comma, or a curly quotation mark."
        ) from None
    except UserError:
        raise
    except (RecursionError, ValueError):
        raise UserError(f"{path} is nested too deeply or holds an absurd number.") from None
