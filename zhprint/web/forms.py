"""A form's fields: reading what was typed, and saying where a mistake lies."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from flask import request

from zhprint.core.errors import UserError, quoted
from zhprint.core.seeds import check_seed
from zhprint.core.tags import TAGS, Tag, parse_tags, tags_in_order
from zhprint.operations.session import Session
from zhprint.operations.shelf import Shelved
from zhprint.web.notebook import Typed
from zhprint.web.wording import without_commands
from zhprint.zweihander.character.party import Options

WHOLE_FORM = ""


@dataclass(frozen=True)
class Field:
    name: str
    """The command's option too, with - for _."""
    label: str
    kind: Literal["text", "number", "flag", "choice", "several", "save"] = "text"
    choices: Sequence[str] | Callable[[Session], Sequence[str]] = ()
    unset: str = "Any"
    """What leaving it empty means. With nothing here, it must be given."""
    default: str = ""
    hint: str = ""
    takes: Callable[[Shelved], bool] = lambda save: True
    written: Literal["option", "argument", "pin"] = "option"
    """How the command has it: `--name value`, `value`, or `--set name=value`."""
    folded: bool = False
    """Shown only among the further choices."""

    @property
    def option(self) -> str:
        return "--" + self.name.replace("_", "-")

    def words(self, values: Sequence[str]) -> list[str]:
        if self.kind == "flag":
            return [self.option] if values else []
        if self.written == "argument":
            return list(values)
        if self.written == "pin":
            return [word for value in values for word in ("--set", f"{self.name}={value}")]
        return [word for value in values for word in (self.option, value)]


SEED = Field(
    "seed", "Seed", unset="A new one", hint="The same seed gives the same result.", folded=True
)
EXCLUDE = Field("exclude", "Leave out", "several", TAGS, folded=True)


class Mistake(UserError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def sent() -> Typed:
    """This request's form, or its address's, less whatever was left empty."""
    given = request.form if request.method == "POST" else request.args
    typed = {name: [one.strip() for one in given.getlist(name) if one.strip()] for name in given}
    return {name: values for name, values in typed.items() if values}


def whole_number(field: str, typed: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits := typed.replace(",", "")):
        raise Mistake(field, f"This needs a whole number, not {quoted(typed)}.")
    return int(digits)


def checked(fields: Sequence[Field], typed: Typed) -> Typed:
    """Only these fields, each with as many values as it takes."""
    kept = {}
    for field in fields:
        values = typed.get(field.name, [])
        values = values if field.kind == "several" else values[-1:]
        if not values and not field.unset:
            raise Mistake(field.name, "This is needed.")
        if values and field.kind == "number":
            values = [str(whole_number(field.name, values[0]))]
        if values:
            kept[field.name] = values
    return kept


@dataclass(frozen=True)
class Asked:
    """A checked form, as operations take it."""

    typed: Typed
    folder: Path

    def several(self, name: str) -> list[str]:
        return self.typed.get(name, [])

    def text(self, name: str) -> str | None:
        return next(iter(self.several(name)), None)

    def flag(self, name: str) -> bool:
        return name in self.typed

    def number(self, name: str) -> int | None:
        return int(self.typed[name][0]) if name in self.typed else None

    def save(self, name: str) -> Path | None:
        return self.folder / self.typed[name][0] if name in self.typed else None

    def needed_text(self, name: str) -> str:
        return self.typed[name][0]

    def needed_number(self, name: str) -> int:
        return int(self.typed[name][0])

    def needed_save(self, name: str) -> Path:
        return self.folder / self.typed[name][0]

    def pins(self, *names: str) -> list[tuple[str, str]]:
        return [(name, value) for name in names for value in self.several(name)]

    @property
    def seed(self) -> str:
        return check_seed(self.needed_text("seed"))

    @property
    def exclude(self) -> tuple[Tag, ...]:
        return tags_in_order(parse_tags(self.several("exclude")))

    @property
    def options(self) -> Options:
        mercy, shopping = (not self.flag(name) for name in ("no_mercy", "no_shopping"))
        return Options(exclude=self.exclude, mercy=mercy, shopping=shopping)


def plainly(message: str, folder: Path, fields: Sequence[Field] = ()) -> str:
    """An operation's words, with labels in place of options, and files by their names."""
    message = without_commands(message)
    for field in fields:
        message = re.sub(rf"{field.option}(?![\w-])", f"“{field.label}”", message)
    return message.replace(f"{folder}{os.sep}", "")


def blame(message: str, fields: Sequence[Field], typed: Mapping[str, Sequence[str]]) -> str:
    """The field that a message names first, by its option, its value or its name."""
    given = [field for field in fields if field.name in typed]
    signs: Sequence[Callable[[Field], Sequence[str]]] = (
        lambda field: [field.option + " ", field.option + ".", field.option + ","],
        lambda field: [v for v in typed[field.name] if field.kind != "flag" and len(v) > 2],
        lambda field: [field.label, field.name.replace("_", " ")],
    )
    for sign, among in zip(signs, (fields, given, given), strict=True):
        found = [
            (message.lower().index(word.lower()), field.name)
            for field in among
            for word in sign(field)
            if word.lower() in message.lower()
        ]
        if found:
            return min(found)[1]
    return WHOLE_FORM


def explained(
    error: str | UserError, fields: Sequence[Field], typed: Typed, folder: Path
) -> dict[str, str]:
    """The message, under the name of the field that it belongs beside."""
    field = error.field if isinstance(error, Mistake) else blame(str(error), fields, typed)
    return {field: plainly(str(error), folder, fields)}
