"""Numbering a book's entries, and checking that nobody can get stuck in it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import TypeVar

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError

K = TypeVar("K", bound=Hashable)
E = TypeVar("E", bound=Hashable)

_SHUFFLES = 40
_MOST_STATES = 200_000


def shuffled_numbers(links: Mapping[K, Collection[K]], start: K, dice: Dice) -> dict[K, int]:
    """The start is 1. The rest are shuffled so that few entries lie beside one they lead to."""
    rest = [key for key in links if key != start]
    tries = [
        {key: n for n, key in enumerate([start, *dice.shuffled(rest)], 1)} for _ in range(_SHUFFLES)
    ]
    return min(
        tries, key=lambda n: sum(abs(n[a] - n[b]) in (1, 2) for a in links for b in links[a])
    )


def explore(start: K, onward: Callable[[K], Iterable[K]]) -> dict[K, set[K]]:
    """Every state that can be reached, with the states that it leads to."""
    found: dict[K, set[K]] = {}
    waiting = [start]
    while waiting:
        if (state := waiting.pop()) not in found:
            found[state] = set(onward(state))
            waiting += found[state]
            if len(found) > _MOST_STATES:
                raise UserError("Too many words open and shut its ways for it to be checked.")
    return found


def trapped(states: Mapping[K, Collection[K]], is_ending: Callable[[K], bool]) -> set[K]:
    """The states from which no ending can be reached."""
    sources: dict[K, list[K]] = {state: [] for state in states}
    for state, onward in states.items():
        for other in onward:
            sources[other].append(state)
    free: set[K] = set()
    waiting = [state for state in states if is_ending(state)]
    while waiting:
        if (state := waiting.pop()) not in free:
            free.add(state)
            waiting += sources[state]
    return set(states) - free


def check_playable(
    start: K, onward: Callable[[K], Iterable[K]], at: Callable[[K], E], endings: Mapping[E, bool]
) -> None:
    """`at` gives a state's entry, and `endings` says of every entry whether it is one."""
    states = explore(start, onward)
    if stuck := {at(s) for s in trapped(states, lambda state: endings[at(state)])}:
        first = next(entry for entry in endings if entry in stuck)
        raise UserError(f"No ending can be reached from entry {first}.")
    read = {at(state) for state in states}
    if unread := [entry for entry in endings if entry not in read]:
        raise UserError(f"No path reaches entry {unread[0]}.")
