"""Reading text, YAML and JSON files as people really save them."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import charset_normalizer
import yaml

from zhprint.core.errors import UserError, quoted
from zhprint.files import cache

MOST_MEGABYTES = 100
"""Room for a save of 10,000 characters, with plenty to spare."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_ANY_MESS = 10.0
"""Names and seeds can look like noise to the library, and are text all the same."""
_ACCENTED_WORD = re.compile(r"\w*[^\x00-\x7f]\w*")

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


def decode(
    path: Path,
    data: bytes,
    encoding: str | None = None,
    note: Callable[[str], None] = lambda text: None,
) -> str:
    """As Unicode or Windows-1252, since guessing among more garbles short files. `note` is told
    when it was not Unicode."""
    if data.startswith((b"%PDF", b"<!DOCTYPE")):
        raise UserError(f"{path} is a printed document. The save is the .json file beside it.")
    if encoding:
        try:
            return data.decode(encoding)
        except LookupError:
            raise UserError(f"Unknown encoding {quoted(encoding)}. Try cp1250 or utf-8.") from None
        except UnicodeError:
            raise UserError(f"{path} is not in the encoding {quoted(encoding)}.") from None
    # Any bytes can pass for UTF-16, but real text in it has a zero byte at every line's end.
    likely = [name for name in _ENCODINGS if b"\0" in data or not name.startswith("utf_16_")]
    found = charset_normalizer.from_bytes(data, cp_isolation=likely, threshold=_ANY_MESS).best()
    if found is None or "\0" in str(found):
        raise UserError(f"{path} is not a text file.")
    text = str(found)
    if found.encoding == "cp1252" and (word := _ACCENTED_WORD.search(text)):
        note(f"{path} is not Unicode. It was read as Windows-1252, which gives {quoted(word[0])}.")
    return text


def read_yaml(path: Path) -> Any:
    """For the project's own files. `located_yaml` reads those that users bring."""
    source = path.read_bytes()
    key = cache.key_of(b"YAML as JSON", source)
    if kept := cache.recall(key):
        return json.loads(kept)
    try:
        # JSON is read thirty times as fast, and holds whatever the base loader gives.
        as_json = json.dumps(yaml.load(source.decode(), YamlLoader))
    except (yaml.YAMLError, RecursionError) as error:
        raise UserError(f"{path} is not valid YAML: {error}") from None
    cache.keep(key, as_json.encode())
    return json.loads(as_json)


def read_json(path: Path, note: Callable[[str], None] = lambda text: None) -> Any:
    def no_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in keys if keys.count(key) > 1)
            raise UserError(f"{path} gives {quoted(twice)} twice in one place. Remove one.")
        return found

    text = decode(path, read_bytes(path), note=note)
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
