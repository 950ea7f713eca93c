"""A pack's new professions joining their archetypes' tables."""

from contextlib import suppress
from typing import Any

from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError
from zhprint.packs.layering import with_more_rows


def with_new_professions(archetypes: dict[str, Any], professions: dict[str, Any]) -> dict[str, Any]:
    """Each profession that names an archetype gets a row on its table."""
    joining: dict[str, list[str]] = {}
    for name, body in professions.items():
        if isinstance(body, dict) and isinstance(body.get("archetype"), str):
            joining.setdefault(name_key(body["archetype"]), []).append(name)
    completed = dict(archetypes)
    for name, body in archetypes.items():
        # Validation will say what is wrong with a table that is too broken to add to.
        with suppress(UserError, LookupError, TypeError, AttributeError, ZeroDivisionError):
            rolled = {name_key(row) for row in body["professions"]["rows"].values()}
            if more := [new for new in joining[name_key(name)] if name_key(new) not in rolled]:
                completed[name] = body | {"professions": with_more_rows(body["professions"], more)}
    return completed
