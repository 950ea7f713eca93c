"""Careless edits to a save's data."""

import copy
from collections import defaultdict

GONE = "(deleted)"
ABSURD = 987_654_321_987


def places(data, path=()):
    inside = enumerate(data) if isinstance(data, list) else data.items()
    for key, value in inside:
        yield (*path, key), value
        if isinstance(value, dict | list) and key != "derived":
            yield from places(value, (*path, key))


def replacements(value):
    """Mostly of the same type, since those get past a model's types."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [-3, 0, 999, ABSURD]
    if isinstance(value, float):
        return [-3, 999, float("nan")]
    if isinstance(value, str):
        return ["", "Nonesuch {0}"]
    if isinstance(value, list):
        return [[], value[:1], value[1:], value + value[:1]]
    return [{}] if isinstance(value, dict) else [7, "Nonesuch"]


def edits(data, random):
    """Every way to spoil each sort of place, at one place of that sort, in a random order."""
    sorts = defaultdict(list)
    for path, value in places(data):
        sorts[tuple(0 if isinstance(step, int) else step for step in path)].append((path, value))
    found = []
    for alike in sorts.values():
        path, value = random.choice([one for one in alike if one[1]] or alike)
        mistyped = random.choice([None, "text", 7, [7], {"key": 7}])
        found += [(path, new) for new in (*replacements(value), GONE, mistyped) if new != value]
    random.shuffle(found)
    return found


def edited(data, path, new):
    """A copy, which shares whatever is not on the path."""
    data, (key, *rest) = copy.copy(data), path
    if rest:
        data[key] = edited(data[key], rest, new)
    elif new == GONE:
        del data[key]
    else:
        data[key] = new
    return data
