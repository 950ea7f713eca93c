"""What every save has in common: `kind`, `format` and `seed`, as UTF-8 JSON."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError, field_validator

from zhprint.core.errors import UserError, quoted
from zhprint.core.schema import Model
from zhprint.core.seeds import check_seed
from zhprint.core.validation import faults
from zhprint.files.reading import read_json


class Save(Model):
    kind: str
    format: int = 1
    seed: str

    @field_validator("seed", mode="before")
    @classmethod
    def _usable_seed(cls, seed: object) -> object:
        return check_seed(str(seed)) if isinstance(seed, str | int) else seed


S = TypeVar("S", bound=Save)


def read_save(path: Path, note: Callable[[str], None] = lambda text: None) -> dict[str, Any]:
    """A save's data, with its `kind` in small letters and its `format` a number."""
    data = read_json(path, note)
    if not isinstance(data, dict) or not isinstance(data.get("kind"), str) or "format" not in data:
        raise UserError(f'{path} is not a zhprint save: it needs "kind" and "format" at the top.')
    version = str(data["format"]).removesuffix(".0")
    if not version.isdecimal() or len(version) > 9 or int(version) < 1:
        raise UserError(
            f'{path}: "format" should be a whole number from 1, not {quoted(data["format"])}.'
        )
    return data | {"kind": data["kind"].strip().lower(), "format": int(version)}


def validate_save(model: type[S], data: dict[str, Any], path: Path) -> S:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise faults(error, str(path)) from None


def save_bytes(data: dict[str, Any]) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
