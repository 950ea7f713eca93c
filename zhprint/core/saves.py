"""What every save has in common: `kind`, `format` and `seed`, as UTF-8 JSON."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError, field_validator

from zhprint.core.errors import UserError, quoted
from zhprint.core.faults import faults
from zhprint.core.packs import active
from zhprint.core.reading import read_json
from zhprint.core.schema import Model
from zhprint.core.seeds import check_seed

FORMAT = 1


class Save(Model):
    kind: str
    format: int = FORMAT
    seed: str

    @field_validator("seed", mode="before")
    @classmethod
    def _usable_seed(cls, seed: object) -> object:
        return check_seed(str(seed)) if isinstance(seed, str | int) else seed


S = TypeVar("S", bound=Save)


def read_save(path: Path) -> dict[str, Any]:
    """A save's data, once its header shows that this version can read it."""
    data = read_json(path)
    if not isinstance(data, dict) or not isinstance(data.get("kind"), str) or "format" not in data:
        raise UserError(f'{path} is not a zhprint save: it needs "kind" and "format" at the top.')
    version = str(data["format"]).removesuffix(".0")
    if not version.isdecimal() or int(version) < 1:
        raise UserError(f'{path}: "format" should be {FORMAT}, not {quoted(data["format"])}.')
    if int(version) > FORMAT:
        raise UserError(
            f"{path} was saved by a newer zhprint (format {version}; this one reads up to "
            f"{FORMAT}). Upgrade zhprint to open it."
        )
    active.compare(data.pop("packs", []), path)
    return data


def validate_save(model: type[S], data: dict[str, Any], path: Path) -> S:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise faults(error, str(path)) from None


def save_bytes(data: dict[str, Any]) -> bytes:
    if packs := active.record():
        data = {key: data[key] for key in Save.model_fields} | {"packs": packs} | data
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
