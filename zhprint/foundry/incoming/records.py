"""Foundry's files, read alike in the layouts of its system's versions 4 and 5."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, quoted
from zhprint.files.reading import read_bytes, read_json
from zhprint.foundry.text import one_line, plain_text
from zhprint.zweihander.character.model import LONGEST_TEXT

MOST_MEGABYTES = 5
MOST_ITEMS = 1500
MOST_ACTORS = 500
ACTORS = ("character", "npc", "creature")
_LONGEST_NAME = 120
_LONGEST_MARKUP = 50_000
_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:\.0*)?(?: ?[%A-Za-z][A-Za-z ]*)?")


def whole(value: object) -> int | None:
    """Foundry's older forms saved numbers as they were typed, such as "2 AP"."""
    found = _WHOLE.fullmatch(str(value).strip().replace("−", "-"))
    return int(found[1]) if found else None


class Record:
    """Some of an actor's data. Of several dotted paths, the first that holds anything counts."""

    def __init__(self, data: object, remarks: list[str], label: str = "") -> None:
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}
        self.remarks, self.label = remarks, label

    def say(self, text: str) -> None:
        self.remarks.append(f"{self.label}: {text}" if self.label else text)

    def raw(self, *paths: str) -> Any:
        for path in paths:
            found: Any = self.data
            for key in path.split("."):
                found = found.get(key) if isinstance(found, dict) else None
            if found not in (None, "", {}, []):
                return found
        return None

    def value(self, *paths: str) -> Any:
        """Without its wrapping, of a `value` or of languages. English comes first."""
        for path in paths:
            found = self.raw(path)
            if isinstance(found, dict):
                keys = ("value", "@en", *(key for key in found if key.startswith("@")))
                found = next((found[k] for k in keys if found.get(k) not in (None, "")), None)
            if found is not None and not isinstance(found, dict):
                return found
        return None

    def cut(self, what: str, text: str, longest: int) -> str:
        if len(text) > longest:
            self.say(f"{what} was cut short, at {longest:,} characters.")
        return text[:longest].strip()

    def text(self, *paths: str, longest: int = LONGEST_TEXT) -> str:
        found = self.value(*paths)
        text = "" if found is None else self.cut(quoted(paths[0]), str(found), longest)
        return one_line(text)

    def prose(self, *paths: str) -> str:
        markup = self.cut(quoted(paths[0]), str(self.value(*paths) or ""), _LONGEST_MARKUP)
        return self.cut(quoted(paths[0]), plain_text(markup), LONGEST_TEXT)

    def within(self, what: str, number: int, low: int, high: int) -> int:
        kept = max(low, min(high, number))
        if kept != number:
            self.say(f"{what} is {number:,}, and was taken as {kept:,}, which is the limit.")
        return kept

    def number(self, *paths: str, default: int = 0, low: int = 0, high: int = 99) -> int:
        found = self.value(*paths)
        if found is None:
            return default
        if (number := whole(found)) is None:
            self.say(f"{quoted(paths[0])} is {quoted(found)}, and was taken as {default}.")
            return default
        return self.within(quoted(paths[0]), number, low, high)

    def is_set(self, *paths: str, default: bool = False) -> bool:
        found = self.value(*paths)
        return default if found is None else str(found).lower() not in ("false", "0")

    def part(self, *paths: str) -> "Record":
        return Record(self.raw(*paths), self.remarks, self.label)

    def each(self, *paths: str) -> list["Record"]:
        """A list's entries. One that is a bare word is its name."""
        found = self.value(*paths) or []
        if isinstance(found, str):
            found = [word for word in found.split(",") if word.strip()]
        if not isinstance(found, list) or len(found) > MOST_ITEMS:
            raise UserError(f"{quoted(paths[0])} should be a list, of at most {MOST_ITEMS:,}.")
        entries = (one if isinstance(one, dict) else {"name": one} for one in found if one)
        return [Record(one, self.remarks, self.label) for one in entries]

    @property
    def name(self) -> str:
        return self.text("name", "value", longest=_LONGEST_NAME)


class Document(Record):
    """An actor or an item. Paths start within its `system`, and `top` has the rest."""

    def __init__(self, top: Record, labelled: bool = True) -> None:
        self.top, self.kind = top, top.text("type")
        self._name = top.name if name_key(top.name) else f"Unnamed {top.name}".strip()
        super().__init__(top.raw("system", "data"), top.remarks, self._name if labelled else "")

    @property
    def name(self) -> str:
        return self._name

    @property
    def rule(self) -> str:
        effect = self.prose("rules.effect", "effect")
        return effect or self.prose("description", "flavor.description")


class Actor(Document):
    def __init__(self, data: dict[str, Any], path: Path) -> None:
        super().__init__(Record(data, []), labelled=False)
        self.path = path
        self.items = [Document(one) for one in self.top.each("items")]
        self.settings = Record(
            self.raw("settings") or self.top.raw("flags.zweihander.actorConfig"), self.remarks
        )

    def of(self, *kinds: str) -> list[Document]:
        return [item for item in self.items if item.kind in kinds]


def _check_system(path: Path, top: Record) -> None:
    system = top.text(
        "_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system"
    )
    if system and system != "zweihander":
        raise UserError(f"{path} is from the game system {quoted(system)}, not from Zweihänder.")
    if "kind" in top.data and "format" in top.data:
        raise UserError(f"{path} is a zhprint save already. Print it with `zhprint render`.")
    if "name" not in top.data or not {"type", "results", "pages"} & top.data.keys():
        raise UserError(
            f"{path} is not one of Foundry's actors. In Foundry, right-click the actor in the "
            "Actors tab, and choose Export Data."
        )
    stats = top.raw("system.stats.primaryAttributes", "data.stats.primaryAttributes")
    if top.text("type") in ACTORS and not isinstance(stats, dict):
        raise UserError(
            f"{path} has none of Zweihänder's attributes. "
            "It is from another game system, or damaged."
        )


def read_documents(path: Path) -> Iterator[Record]:
    """A file holds one, or a list of them."""
    read_bytes(path, MOST_MEGABYTES)
    data = read_json(path)
    for one in data if isinstance(data, list) and data else [data]:
        top = Record(one, [])
        _check_system(path, top)
        yield top
