"""Drawing lines for one document, so that none comes twice while another is left."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.schema import Tagged
from zhprint.core.tags import Tag

T = TypeVar("T", bound=Tagged)


class Hat:
    def __init__(self, excluded: frozenset[Tag]) -> None:
        self.excluded = excluded
        self._drawn: Counter[int] = Counter()

    def suitable(self, lines: Iterable[T]) -> list[T]:
        return [line for line in lines if line.suits(self.excluded)]

    def draw(self, what: str, dice: Dice, *pools: Iterable[T]) -> T:
        """One of those least drawn, from the first pool that has such a one."""
        fitting = [self.suitable(pool) for pool in pools]
        if not any(fitting):
            raise UserError(f"There is no {what} that fits, with this content left out.")
        least = min(self._drawn[id(line)] for pool in fitting for line in pool)
        fresh = ([line for line in pool if self._drawn[id(line)] == least] for pool in fitting)
        line = dice.pick(next(pool for pool in fresh if pool))
        self._drawn[id(line)] += 1
        return line
