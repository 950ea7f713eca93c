"""The two kinds of failure that a user is told about in words, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

_FEW_ENOUGH_TO_LIST = 12
MOST_FAULTS_SHOWN = 200


class UserError(ValueError):
    """Bad input. The message names the cause and, where it can, the fix."""


class Contradiction(UserError):
    """Pins that cannot all be met. It is raised with just the reason."""

    def __str__(self) -> str:
        return f"Those pins contradict each other: {self.args[0]}."


class MachineError(RuntimeError):
    """The input was fine, but this machine cannot do the job."""


class Fault(NamedTuple):
    """One mistake in a file."""

    file: str
    line: int
    field: str
    message: str

    def __str__(self) -> str:
        where = f"{self.file}, line {self.line}" if self.line else self.file
        return ": ".join(filter(None, (where, self.field, self.message)))


class Faults(UserError):
    """Every mistake that was found, in the order that they would be mended."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        count = [f"There are {len(self.faults):,} faults."] if len(self.faults) > 1 else []
        return "\n  ".join([*count, *map(str, self.faults[:MOST_FAULTS_SHOWN])])


def quoted(text: object, longest: int = 60) -> str:
    """A user's value, short enough for a one-line message."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= longest else f'"{shown[:longest]}..."'


def unknown(kind: str, name: object, known: Iterable[str]) -> UserError:
    """The error for a name that does not exist, with the nearest one that does."""
    by_folded = {option.casefold(): option for option in known}
    typed = str(name).casefold()[:100]
    few = len(by_folded) <= _FEW_ENOUGH_TO_LIST
    message = f"Unknown {kind} {quoted(name)}."
    partial = [option for option in by_folded if len(typed) > 2 and typed in option]
    if close := get_close_matches(typed, by_folded, n=1, cutoff=0.7) or partial:
        message += f' Did you mean "{by_folded[close[0]]}"?'
    elif by_folded and not few:
        message += f' The nearest is "{by_folded[get_close_matches(typed, by_folded, 1, 0)[0]]}".'
    if few:
        message += f" The choices are: {', '.join(by_folded.values())}."
    return UserError(message)


def require_between(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise UserError(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
    return value
