"""A folder of YAML files, each validated against its model."""

from collections import Counter
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from zhprint.core.catalog import Catalog, name_key
from zhprint.core.errors import UserError
from zhprint.core.reading import read_yaml
from zhprint.core.schema import Entry, faults

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def read(self, name: str, shape: type[T]) -> T:
        path = self.root / f"{name}.yaml"
        return _validated(shape, read_yaml(path), path)

    def catalog(self, name: str, kind: str, model: type[E]) -> Catalog[E]:
        """Entries keyed by name, from `name.yaml` or from every file in the folder `name`."""
        folder = self.root / name
        paths = sorted(folder.glob("*.yaml")) if folder.is_dir() else [folder.with_suffix(".yaml")]
        entries: list[E] = []
        for path in paths:
            data = read_yaml(path)
            if not isinstance(data, dict) or not all(isinstance(v, dict) for v in data.values()):
                raise UserError(f"{path} should hold entries, each under its name.")
            named = {key: {"name": key, **body} for key, body in data.items()}
            entries += _validated(dict[str, model], named, path).values()  # type: ignore[valid-type]
        keys = Counter(name_key(entry.name) for entry in entries)
        if twice := [entry.name for entry in entries if keys[name_key(entry.name)] > 1]:
            raise UserError(f'{folder}: there are two entries named "{twice[0]}".')
        return Catalog(kind, entries)


def _validated(shape: type[T], data: Any, path: Path) -> T:
    try:
        return TypeAdapter(shape).validate_python(data)
    except ValidationError as error:
        raise faults(error, str(path)) from None
