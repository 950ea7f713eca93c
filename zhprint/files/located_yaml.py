"""YAML that a person typed: every value knows its line, and nothing can be absurdly large."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from zhprint.core.errors import Fault, Faults, quoted
from zhprint.core.located import Located
from zhprint.files.reading import YamlLoader

MOST_VALUES = 100_000
"""In one file, counting an alias as all that it stands for."""
DEEPEST = 30
_NUMBER_SIGN = re.compile(r" #[0-9][^#]*")


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file, self.repeats, self._values = file, list[Fault](), 0
        self._events: Iterator[Any] = yaml.parse(text, YamlLoader)
        self._lines = text.splitlines()
        self._anchors: dict[str, tuple[Any, int]] = {}

    def _refuse(self, event: Any, message: str) -> Faults:
        return Faults([Fault(self.file, event.start_mark.line + 1, "", message)])

    def _cut_off(self, event: Any) -> str:
        """YAML takes the end of `Game Night #3` for a comment, which nobody means."""
        if event.style or not event.value or event.end_mark.line >= len(self._lines):
            return ""
        rest, start = self._lines[event.end_mark.line], event.end_mark.column
        numbered = _NUMBER_SIGN.match(rest, start)
        return numbered[0].rstrip() if numbered else ""

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _mapping(self, path: tuple[str, ...]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for event in self._until(yaml.MappingEndEvent):
            if not isinstance(key := self._value(event, path), Located):
                raise self._refuse(event, "Text that starts with { or [ needs quotation marks.")
            if key in found:
                message = f"{quoted(key)} is given twice: here, and on line {lines[key]}."
                self.repeats.append(key.fault(message, " > ".join((*path, key))))
            lines[key] = key.line
            found[key] = self._value(next(self._events), (*path, key))
        merged = found.pop("<<") if isinstance(found.get("<<"), dict) else {}
        return {key: value for key, value in merged.items() if key not in found} | found

    def _value(self, event: Any, path: tuple[str, ...]) -> Any:
        before = self._values
        value: Any
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse(
                    event, f"*{event.anchor} is inside itself, or stands for nothing."
                )
            value, size = self._anchors[event.anchor]
            self._values += size
        elif len(path) > DEEPEST:
            raise self._refuse(
                event, f"This is nested more than {DEEPEST} deep, which is the limit."
            )
        elif isinstance(event, yaml.ScalarEvent):
            value = Located(event.value + self._cut_off(event), self.file, line)
            # Long text counts for more, so that aliases cannot multiply it either.
            self._values += len(event.value) // 100
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(path)
        else:
            items = enumerate(self._until(yaml.SequenceEndEvent), 1)
            value = [self._value(item, (*path, str(place))) for place, item in items]
        self._values += 1
        if self._values > MOST_VALUES:
            raise self._refuse(
                event, f"The file holds more than {MOST_VALUES:,} values, which is the limit."
            )
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before
        return value

    def read(self) -> Any:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                if value := self._value(next(self._events), ()):
                    documents.append(value)
                if len(documents) > 1:
                    raise self._refuse(event, "A line of --- starts a second document. Remove it.")
        return documents[0] if documents else {}


def read_located(text: str, file: str) -> tuple[Any, list[Fault]]:
    """The data, and each key that is repeated. Of those, the later value is kept."""
    try:
        # Text that was pasted from a web page has no-break spaces, even in its indenting.
        reader = _Reader(text.rstrip("\x1a").replace("\xa0", " "), file)
        return reader.read(), reader.repeats
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 0
        tabbed = "\t" in "".join(text.splitlines()[line - 1 : line])
        hint = (
            "Indent with spaces, not tabs."
            if tabbed
            else "Look here and at the line before. Each key needs a space after its colon, and "
            "text needs quotation marks if it holds a colon or starts with { or [."
        )
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        raise Faults(
            [Fault(file, line, "", f"This is not valid YAML: {problem}. {hint}")]
        ) from None
