"""Which entries may be printed together, so that an open book gives nothing away."""

from collections.abc import Collection, Hashable, Mapping
from typing import TypeVar

from zhprint.core.dice import Dice
from zhprint.gamebook.graph import explore, shuffled_numbers

K = TypeVar("K", bound=Hashable)


def sections(
    exits: Mapping[K, Collection[K]], start: K, revelations: Collection[K], endings: Collection[K]
) -> list[list[K]]:
    """Each must begin a new spread. The first has no secret in it, and the last is the endings.
    No revelation is in a section with an entry that can be read before it."""
    secrets = {*revelations, *endings}
    unsealed = explore(start, lambda key: (k for k in exits[key] if k not in secrets))
    ahead = {key: explore(key, exits.__getitem__) for key in exits if key not in unsealed}
    sealed: list[list[K]] = []

    def may_join(key: K, section: list[K]) -> bool:
        spoils = any(other in revelations and other in ahead[key] for other in section)
        spoilt = key in revelations and any(key in ahead[other] for other in section)
        return not spoils and not spoilt

    waiting = [key for key in ahead if key not in endings]
    for key in sorted(waiting, key=lambda key: (key not in revelations, -len(ahead[key]))):
        if section := next((one for one in sealed if may_join(key, one)), None):
            section.append(key)
        else:
            sealed.append([key])
    found = [[key for key in exits if key in unsealed], *sealed, [k for k in exits if k in endings]]
    return [section for section in found if section]


def numbers_by_section(
    exits: Mapping[K, Collection[K]], parts: list[list[K]], start: K, dice: Dice
) -> dict[K, int]:
    """The start is 1, and each section's entries are shuffled among themselves."""
    first = {key: [k for k in exits[key] if k in parts[0]] for key in parts[0]}
    numbers = shuffled_numbers(first, start, dice)
    for part in parts[1:]:
        numbers |= {key: n for n, key in enumerate(dice.shuffled(part), len(numbers) + 1)}
    return numbers
