"""What several pages show: a form's choices, a section's rail, and a save with its printing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flask import url_for

from zhprint.operations.output import Output
from zhprint.operations.shelf import Shelved, shelf, shelved, version_of
from zhprint.web.commands import as_typed, command_line
from zhprint.web.desk import desk, session
from zhprint.web.forms import Field
from zhprint.web.jobs import Job
from zhprint.web.notebook import Record, Typed
from zhprint.web.titles import kind_of, title_of
from zhprint.web.tools import TOOLS

_MOST_RECENT = 6
_FOLDED = ("journal", "play", "blank journal", "chronicle", "horror journal", "bestiary")


def choices_of(field: Field) -> list[tuple[str, str]]:
    """Each value, and how it is shown."""
    if field.kind == "save":
        shown = {save.name: _told_apart(save) for save in shelf(desk().folder) if field.takes(save)}
        alike = Counter(shown.values())
        return [(name, f"{name}: {one}" if alike[one] > 1 else one) for name, one in shown.items()]
    values = field.choices(session()) if callable(field.choices) else field.choices
    return [(value, value[:1].upper() + value[1:]) for value in values]


def _told_apart(save: Shelved) -> str:
    title = title_of(save)
    return f"{title} ({save.people})" if save.people not in title else f"{title} ({save.seed})"


def form(fields: Sequence[Field], typed: Typed, errors: dict[str, str]) -> dict[str, Any]:
    choices = {field.name: choices_of(field) for field in fields}
    # A list that lacks what was asked for would show its first choice, and say nothing.
    gone = {
        field.name: f"{name} is no longer on the shelf, or cannot be used here."
        for field in fields
        for name in typed.get(field.name, ())
        if field.kind == "save" and name not in dict(choices[field.name])
    }
    return {"fields": fields, "choices": choices, "typed": typed, "errors": gone | errors}


def untouched(fields: Sequence[Field]) -> Typed:
    typed = {field.name: [field.default] for field in fields if field.default}
    return typed | {"exclude": list(desk().notebook.preferences.exclude)}


def rail(section: str, current: str) -> dict[str, Any]:
    links = [
        (tool.key, tool.title, url_for("making.choose", key=tool.key))
        for tool in TOOLS.values()
        if tool.section == section
    ]
    if section == "gm":
        links[0] = ("fight", TOOLS["fight"].title, url_for("fights.build"))
        links.append(("foundry", "Foundry VTT", url_for("foundry.exchange")))
    saves = (s for s in shelf(desk().folder) if not s.fault and kind_of(s).section == section)
    return {
        "section": section,
        "links": links,
        "current": current,
        "recent": [*saves][:_MOST_RECENT],
    }


def output_for(save: Shelved) -> Output:
    return desk().notebook.preferences.output(
        desk().folder, folds=save.kind in _FOLDED, has_grounds=save.kind == "oneshot"
    )


def look_of(name: str) -> str:
    """Differs whenever a save's pages would."""
    packs = [pack.digest for pack in session().packs]
    output = output_for(shelved(desk().folder, desk().file(name)))
    return f"{version_of(desk().file(name))}-{abs(hash((output, *packs))):x}"


def making_words(key: str, typed: Typed) -> list[str]:
    words = TOOLS[key].command.split()
    for field in TOOLS[key].fields:
        values = typed.get(field.name, [])
        words += field.words([*map(as_typed, values)] if field.kind == "save" else values)
    return words


@dataclass(frozen=True)
class Result:
    save: Shelved
    version: str
    look: str
    record: Record
    command: str
    printing: Job | None
    folds: bool


def result(name: str) -> Result:
    path, record = desk().file(name), desk().notebook.record(name)
    save, version, look = shelved(desk().folder, path), version_of(path), look_of(name)
    words = ["play" if save.kind == "play" else "render", as_typed(name)]
    if record.tool in TOOLS and record.version == version:
        words = making_words(record.tool, record.typed)
    command = command_line(words, output_for(save))
    printing = desk().jobs.latest(f"print {name} {look}")
    return Result(save, version, look, record, command, printing, save.kind in _FOLDED)
