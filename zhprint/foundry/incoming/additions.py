"""What an import adds to the game, gathered as a pack's files. It changes none that are there."""

import json
from collections.abc import Iterable
from itertools import count
from typing import Any

import yaml

from zhprint.core.catalog import name_key
from zhprint.core.text import sentence
from zhprint.files.reading import YamlLoader
from zhprint.foundry.incoming.names import find
from zhprint.foundry.incoming.records import Document
from zhprint.foundry.text import without_slots
from zhprint.zweihander.content.effects import Effect
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability

Body = dict[str, Any]

NO_TEXT = "See its page in your book."


def _yaml(data: object) -> str:
    # A copy, so that nothing is written as an alias.
    plain = json.loads(json.dumps(data))
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, default_flow_style=None)


def _as_read(body: Body) -> Body:
    read: Body = yaml.load(json.dumps(body, ensure_ascii=False), YamlLoader)
    return read


def effect_data(effect: Effect) -> Body:
    rest = effect.model_dump(mode="json", exclude_defaults=True, exclude={"kind", "target"})
    return {effect.kind: effect.target} | rest


class Additions:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.files: dict[str, dict[str, Body]] = {}
        self._known: dict[str, dict[str, tuple[str, Body]]] = {}

    def _entries(self, file: str) -> dict[str, tuple[str, Body]]:
        if file not in self._known:
            merged = self.content.merged(file)
            self._known[file] = {
                name_key(word): (shown, merged.get(word, {}))
                for word, shown in (self.content.names(file) or {}).items()
            }
        return self._known[file]

    def is_built_in(self, file: str, name: str) -> bool:
        """And untouched, by any pack or by this import."""
        taken = (*self.content.typed(file), *self.files.get(file, ()))
        key = name_key(name)
        return key in self._entries(file) and key not in map(name_key, taken)

    def put(self, file: str, name: str, body: Body) -> str:
        self.files.setdefault(file, {})[name] = body
        self._entries(file)[name_key(name)] = name, _as_read(body)
        return name

    def add(self, file: str, name: str, body: Body) -> str:
        """Gives the name that it has here: another, if a different entry has its own."""
        name, read = without_slots(name), _as_read(body)
        # A file with a key of that spelling would be taken for a roll table.
        name = sentence(name) if name == "rows" else name
        for number in count(1):
            tried = name if number == 1 else f"{name} ({number})"
            shown, there = self._entries(file).get(name_key(tried), ("", {}))
            if not shown:
                return self.put(file, tried, body)
            if read.items() <= there.items():
                break
        return str(shown)

    def ability(self, file: str, name: str, text: str, effects: Iterable[Body] = ()) -> str:
        body = {"text": without_slots(text) or NO_TEXT, "effects": [*effects], "source": "pack"}
        return self.add(file, name, body)

    def ours(self, name: str) -> Ability | None:
        """The ability of that name, of whatever kind."""
        content = self.content
        catalogs = (
            content.talents,
            content.professional_traits,
            content.special_traits,
            content.ancestral_traits,
            content.professional_drawbacks,
            content.drawbacks,
        )
        return next((found for one in catalogs if (found := find(one, name))), None)

    def carried(self, file: str, name: str, item: Document | None) -> str:
        """An ability that this file lacks. If another has it, its rule and effects come too."""
        if (known := self.ours(name)) and not known.picks:
            effects = [*map(effect_data, known.effects)]
            return self.add(
                file, known.name, {"text": known.text, "effects": effects, "source": "pack"}
            )
        return self.ability(file, name, item.rule if item else "")

    def texts(self, stem: str) -> dict[str, str]:
        """By their paths in the pack."""
        return {
            f"{self.content.game}/{file}/{stem}.yaml": _yaml(entries)
            for file, entries in self.files.items()
        }
