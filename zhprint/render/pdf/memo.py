"""Answers that a process remembers from one chunk to the next."""

from collections.abc import Hashable
from typing import TypeVar

T = TypeVar("T")


class Memo(dict[Hashable, T]):
    """It starts afresh when it is full, since what matters comes back within a sheet or two."""

    def __init__(self, most: int) -> None:
        self._most = most

    def keep(self, key: Hashable, answer: T) -> T:
        if len(self) >= self._most:
            self.clear()
        self[key] = answer
        return answer
