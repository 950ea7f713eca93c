"""Laying a pack's data over what is already there."""

import math
from itertools import accumulate
from typing import Any

from zhprint.core.catalog import name_key
from zhprint.core.errors import Fault, Faults, UserError, unknown
from zhprint.core.located import Located
from zhprint.core.schema import parse_range
from zhprint.core.table_dice import read_die, ways

MORE = "more "
_WORDING = {"text", "summary", "use"}


def _named(row: Any) -> str:
    name = row.get("name") if isinstance(row, dict) else row
    return name_key(name) if isinstance(name, str) else ""


def _retyped_rows(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A row that is named as one of the old ones keeps what it does not mention."""
    known = {_named(row): row for row in old.values() if isinstance(row, dict) and _named(row)}
    rows = dict(new)
    for rolls, row in new.items():
        if before := known.get(_named(row)):
            rows[rolls] = (
                laid_over(before, row | {"name": before["name"]})
                if isinstance(row, dict)
                else before
            )
    return rows


def with_more_rows(table: dict[str, Any], more: list[Any]) -> dict[str, Any]:
    """Each new row gets an average share of the die, and the old ones shrink in proportion."""
    ranges = sorted(
        ((*parse_range(rolls), row) for rolls, row in table["rows"].items()), key=lambda r: r[0]
    )
    widths: list[float] = [high - low + 1 for low, high, _ in ranges]
    faces = ranges[-1][1]
    if isinstance(thrown := read_die(table.get("die", 100)), str):
        # A bell curve has no room for more, so the rows keep their odds on a d100.
        widths = [sum(ways(thrown)[n] for n in range(a, b + 1)) or 1 for a, b, _ in ranges]
        faces = 100
    widths += [sum(widths) / len(widths)] * len(more)
    die = max(faces, len(widths))
    # Every row keeps one face, and the spare faces are shared out.
    shares = [max(0, width * die / sum(widths) - 1) for width in widths]
    scale = (die - len(widths)) / (sum(shares) or 1)
    highs = [n + math.floor(total * scale + 0.5) for n, total in enumerate(accumulate(shares), 1)]
    rows = zip([0, *highs], highs, [*(row for _, _, row in ranges), *more], strict=False)
    return table | {
        "die": die,
        "source": "pack",
        "rows": {f"{a + 1}-{b}": row for a, b, row in rows},
    }


def _added_to(merged: dict[str, Any], typed: Located, key: str, more: Any) -> dict[str, Any]:
    more = more if isinstance(more, list) else [more]
    if key == "rows" and isinstance(merged.get("rows"), dict) and merged["rows"]:
        try:
            return with_more_rows(merged, more)
        except UserError:
            return merged  # validation will say which range is wrong
    if not isinstance(before := merged.get(key, []), list):
        lists = [name for name, value in merged.items() if isinstance(value, list)]
        raise Faults([Fault(typed.file, typed.line, typed, str(unknown("list", key, lists)))])
    return merged | {key: before + more}


def laid_over(base: Any, layer: Any) -> Any:
    """Keys merge. A list or a table's rows are replaced, unless the key starts with `more`."""
    if not isinstance(layer, dict):
        return layer
    merged = dict(base) if isinstance(base, dict) else {}
    if "rows" in merged and layer and all(key[:1].isdigit() for key in layer):
        layer = {"rows": layer}
    keys = {name_key(key): key for key in merged}
    for typed, value in layer.items():
        if isinstance(typed, Located) and typed.startswith(MORE) and not isinstance(value, dict):
            listed = typed.removeprefix(MORE)
            merged = _added_to(merged, typed, keys.get(name_key(listed), listed), value)
            continue
        key = keys.get(name_key(typed), typed)
        if key == "rows" and isinstance(merged.get(key), dict) and isinstance(value, dict):
            merged |= {
                key: _retyped_rows(merged[key], value),
                "source": layer.get("source", "pack"),
            }
        else:
            merged[key] = laid_over(merged.get(key), value)
    # A rule of the project's own is the pack's once the pack has reworded it.
    if merged.get("source") == "own" and "source" not in layer and _WORDING & layer.keys():
        merged["source"] = "pack"
    # The keys that were typed stand in for the old, so that a fault can be traced to their lines.
    lines = {name_key(key): key for key in layer if isinstance(key, Located)}
    return {
        Located(key, at.file, at.line) if (at := lines.get(name_key(key))) else key: value
        for key, value in merged.items()
    }
