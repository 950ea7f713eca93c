"""Seeded dice. Each stream has an address, so one roll never disturbs another."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from zhprint.core.errors import UserError, quoted

T = TypeVar("T")

MOST_DICE = 100
MOST_FACES = 1000
_FORMULA = re.compile(r"([0-9]{0,30})d([0-9]{1,30})(?:([+-])([0-9]{1,4}))?")


@dataclass(frozen=True, slots=True)
class Formula:
    """Dice as players write them, such as 3d10+25."""

    count: int
    faces: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Formula":
        match = _FORMULA.fullmatch(text.replace(" ", "").replace("−", "-").lower())
        if not match or not int(match[1] or 1) or not int(match[2]):
            raise UserError(f"{quoted(text)} is not a dice formula, such as 2d10+2.")
        if int(match[1] or 1) > MOST_DICE or int(match[2]) > MOST_FACES:
            raise UserError(
                f"{quoted(text)} is past the limit of {MOST_DICE} dice with {MOST_FACES:,} faces."
            )
        return cls(int(match[1] or 1), int(match[2]), int(match[3] + match[4]) if match[3] else 0)

    def __str__(self) -> str:
        return f"{self.count}d{self.faces}" + (f"{self.plus:+}" if self.plus else "")


class Dice:
    """The stream of rolls that belongs to a seed and a path, such as `pc / 2 / dooming / 0`.

    Everything is built on `Random.random`, the one sequence that Python promises to keep.
    """

    def __init__(self, seed: str, *path: str | int) -> None:
        self.seed = seed
        self.path = path

    def at(self, *path: str | int) -> "Dice":
        """A child stream. It depends on its address alone, never on what the parent rolled."""
        return Dice(self.seed, *self.path, *path)

    @cached_property
    def _stream(self) -> Random:
        address = json.dumps([self.seed, *self.path]).encode()
        return Random(int.from_bytes(hashlib.sha256(address).digest()))

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return self._stream.random()

    def die(self, faces: int) -> int:
        return int(self._stream.random() * faces) + 1

    def faces(self, formula: Formula) -> list[int]:
        return [self.die(formula.faces) for _ in range(formula.count)]

    def roll(self, formula: Formula) -> int:
        return sum(self.faces(formula)) + formula.plus

    def pick(self, options: Sequence[T]) -> T:
        return options[self.die(len(options)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())


class ScriptedDice(Dice):
    """Dice that show the given faces in order: for tests, or for dice rolled at a real table."""

    def __init__(self, *faces: int) -> None:
        super().__init__("scripted")
        self.left = list(faces)

    def at(self, *path: str | int) -> "Dice":
        return self

    def die(self, faces: int) -> int:
        if not self.left:
            raise UserError(f"The scripted dice ran out when a d{faces} was needed.")
        if not 1 <= self.left[0] <= faces:
            raise UserError(f"A d{faces} cannot show {self.left[0]}.")
        return self.left.pop(0)
