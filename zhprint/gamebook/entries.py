"""What every gamebook's entries have, whatever its rules."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.gamebook.graph import shuffled_numbers

Word = Annotated[str, Field(pattern=r"^[A-Z]{3,9}$")]
"""Something to tick, so that a deed can come back."""

Draft = dict[str, Any]
"""An entry or a way whose links are still names, not numbers."""

_LINKS = ("to", "fails_to")


class Link(Model):
    """A way on from an entry."""

    text: str = ""
    diary: str = ""
    to: int
    fails_to: int | None = None
    needs: str = ""
    unless: str = ""

    def is_open(self, words: Collection[str]) -> bool:
        return (not self.needs or self.needs in words) and self.unless not in words


class Echo(Model):
    """Read only by whoever ticked the word."""

    word: str
    text: str
    diary: str


class Entry(Model):
    number: int
    kind: str
    place: str
    text: str
    diary: str
    prompt: str = ""
    echoes: tuple[Echo, ...] = ()
    ways: tuple[Link, ...] = ()
    exits: tuple[int, ...] = ()
    ending: bool = False


class Visit(Model):
    """What happened at one entry."""

    number: int
    echoes: tuple[str, ...] = ()
    way: int | None = None
    dice: tuple[str, ...] = ()
    state: str = ""


def linked(draft: Draft) -> list[str]:
    """Where its ways lead."""
    return [way[link] for way in draft["ways"] for link in _LINKS if way.get(link)]


def numbered(
    drafts: Mapping[str, Draft], exits: Mapping[str, Sequence[str]], start: str, dice: Dice
) -> Iterator[Draft]:
    """The drafts in the order of their shuffled numbers, with their links made numbers too."""
    return with_numbers(drafts, exits, shuffled_numbers(exits, start, dice))


def with_numbers(
    drafts: Mapping[str, Draft], exits: Mapping[str, Sequence[str]], numbers: Mapping[str, int]
) -> Iterator[Draft]:
    for key in sorted(numbers, key=numbers.__getitem__):
        ways = [
            way | {link: numbers[way[link]] for link in _LINKS if way.get(link)}
            for way in drafts[key]["ways"]
        ]
        onward = [numbers[other] for other in dict.fromkeys(exits[key])]
        yield drafts[key] | {"number": numbers[key], "ways": ways, "exits": onward}
