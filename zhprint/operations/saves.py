"""The one way to open a save, and the one way to write it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, cast

from jinja2 import UndefinedError

from zhprint.core.catalog import id_from
from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.text import listed
from zhprint.files.saves import Save, read_save, save_bytes, validate_save
from zhprint.homebrew.check import BROKEN_RULES
from zhprint.operations.kinds import KINDS, kind_in, kind_of
from zhprint.operations.output import Output
from zhprint.operations.save_checks import places_of, save_faults, shown, table_warning
from zhprint.operations.session import Session, operation
from zhprint.packs.library import Library

_MOST_FAULTS = 10
_MOST_PLACES = 3
_USERS_TEXT = {"seed", "player", "gm", "notes", "note"}


def _new_names(content: Library, ids: object, path: Path) -> dict[str, str]:
    """For each name in a save's `ids`, what that entry is called now."""
    if not isinstance(ids, dict) or not all(isinstance(names, dict) for names in ids.values()):
        raise UserError(f'{path}: "ids" should give, for each file, an id for each name.')
    changes: dict[str, str] = {}
    for file in ids.keys() & content.files().keys():
        by_id = {id_from(key): name for key, name in (content.names(file) or {}).items()}
        changes |= {old: by_id.get(str(stable), old) for old, stable in ids[file].items()}
    return {old: new for old, new in changes.items() if old != new}


def _renamed(data: Any, names: dict[str, str]) -> Any:
    if isinstance(data, dict):
        is_a_person = "attributes" in data or "stats" in data
        kept = {*_USERS_TEXT, "name"} if is_a_person else _USERS_TEXT
        return {k: value if k in kept else _renamed(value, names) for k, value in data.items()}
    if isinstance(data, list):
        return [_renamed(item, names) for item in data]
    return names.get(data, data) if isinstance(data, str) else data


@contextmanager
def blaming_edits(name: str, data: Callable[[], Any]) -> Iterator[None]:
    """The last resort, for values that are each allowed but do not fit together."""
    try:
        yield
    except UserError:
        raise
    except (*BROKEN_RULES, AttributeError, UndefinedError) as error:
        why = f"It has parts that do not fit together ({type(error).__name__}: {error})."
        if isinstance(error, KeyError) and error.args:
            missed = error.args[0]
            places = [*map(shown, islice(places_of(missed, data()), _MOST_PLACES))]
            look = f" Look at {listed(places, 'or')}." if places else ""
            why = f"It needs something called {quoted(missed)}, and there is none.{look}"
        raise UserError(f"{name}: {why} If it was edited, undo the last change.") from None


@operation
def open_save(session: Session, path: Path) -> Save:
    """Any save of any released format, as the model of its kind."""
    # A printed page can give only the name of its save.
    usual = Output().folder / path.name
    if not os.path.exists(path) and os.path.exists(usual):  # noqa: PTH110 - these never raise
        raise UserError(f"There is no file at {path}. Did you mean {usual}?")
    data = read_save(path, session.note)
    if data["kind"] not in KINDS:
        raise UserError(f"{path}: {unknown('kind of save', data['kind'], KINDS)}")
    kind = kind_in(data)
    if data["format"] > kind.format:
        raise UserError(
            f"{path} was saved by a newer zhprint (format {data['format']}; this one reads up to "
            f"{kind.format}). Upgrade zhprint to open it."
        )
    session.compare_packs(data.pop("packs", []), path)
    content = kind.game.with_packs(session.packs)
    if names := _new_names(content, data.pop("ids", {}), path):
        data = _renamed(data, names)
    with blaming_edits(str(path), lambda: data):
        for migrate in kind.migrations[data["format"] - 1 :]:
            data = migrate(content, data)
        save = validate_save(kind.model, data | {"format": kind.format}, path)
        if faults := list(islice(save_faults(save), _MOST_FAULTS)):
            raise UserError(f"{path}: " + "\n  ".join(faults))
        if warning := table_warning(save):
            session.warn(f"{path}: {warning}")
        return cast(Save, kind.exact(content, save, path))


def encoded(session: Session, save: Save) -> bytes:
    """A save's file."""
    kind = kind_of(save)
    content = kind.game.with_packs(session.packs)
    data = kind.data(content, save) | {"format": kind.format}
    header = {key: data[key] for key in Save.model_fields}
    if packs := session.pack_record():
        header["packs"] = packs
    if ids := content.renamed():
        header["ids"] = ids
    return save_bytes(header | data)
