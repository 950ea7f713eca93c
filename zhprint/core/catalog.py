"""Things looked up by name, however the name is typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from zhprint.core.errors import unknown


class HasName(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=HasName)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Letters and digits only, so that "Beggar's Bowl" and `beggars-bowl` are one name."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("æ", "ae"))
    return re.sub(r"[\W_]+", "", re.sub(r"\band\b", "", plain.replace("_", " ")))


def id_from(key: str) -> str:
    """The id that an entry's key stands for, such as `beggars_bowl`."""
    plain = unicodedata.normalize("NFKD", key.casefold().replace("æ", "ae"))
    return "_".join(filter(None, (re.sub(r"\W", "", word) for word in re.split(r"[\s_-]", plain))))


def match_name(kind: str, typed: str, names: Iterable[str]) -> str:
    """The one of `names` that the user meant, or an error that suggests the nearest."""
    by_key = {name_key(name): name for name in names}
    if name_key(typed) not in by_key:
        raise unknown(kind, typed, by_key.values())
    return by_key[name_key(typed)]


class Catalog(Generic[T]):
    """Entries of one kind, in file order. Each is found by its name or by its id."""

    def __init__(self, kind: str, entries: Iterable[T]) -> None:
        self.kind = kind
        self._listed = list({name_key(entry.name): entry for entry in entries}.values())
        self._entries = {name_key(entry.id): entry for entry in self._listed}
        self._entries |= {name_key(entry.name): entry for entry in self._listed}

    def __getitem__(self, name: str) -> T:
        try:
            return self._entries[name_key(name)]
        except KeyError:
            raise unknown(self.kind, name, self.names) from None

    def get(self, name: str) -> T | None:
        return self._entries.get(name_key(name))

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._entries

    def __iter__(self) -> Iterator[T]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self]
