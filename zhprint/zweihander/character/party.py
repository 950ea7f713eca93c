"""A save of characters: a party with its ties, or a run of unrelated sheets."""

from collections.abc import Collection, Iterator
from typing import Annotated

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.core.tags import Tag, tags_in_order
from zhprint.core.text import fill, short_name
from zhprint.files.saves import Save
from zhprint.zweihander.character.model import Character, Text

MOST_IN_A_PARTY = 12
MOST_CHARACTERS = 10_000


class Options(Model):
    """The GM's choices for a whole run. A save keeps them, so that re-rolls obey them too."""

    nonhuman: bool = False
    mercy: bool = True
    shopping: bool = True
    exclude: tuple[Tag, ...] = ()

    def also_excluding(self, tags: Collection[Tag]) -> "Options":
        return self.model_copy(update={"exclude": tags_in_order(self.exclude, tags)})


class PartySave(Save):
    """A save that carries the party it was made for, so that it prints without another file."""

    characters: Annotated[tuple[Character, ...], Field(max_length=MOST_IN_A_PARTY)] = ()


class Bond(Model):
    """A tie between two members, who are named by `id` so that renaming one changes both sheets."""

    title: Text
    between: tuple[int, int]
    first: Text
    second: Text
    summary: Text


class Party(Save):
    """`kind` is "party" for a group that plays together, and "character" for loose sheets."""

    options: Options = Options()
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_CHARACTERS)]
    ties: tuple[Bond, ...] = ()

    def _pairs(self) -> Iterator[tuple[Bond, Character, Character]]:
        """Ties whose two ends are both still in the party."""
        members = {member.id: member for member in self.characters} if self.ties else {}
        for tie in self.ties:
            if all(end in members for end in tie.between):
                yield tie, members[tie.between[0]], members[tie.between[1]]

    def ties_of(self, member: Character) -> list[str]:
        """As that member's own sheet tells them."""
        return [
            fill(text, other=short_name(other.name))
            for tie, first, second in self._pairs()
            for text, own, other in ((tie.first, first, second), (tie.second, second, first))
            if own.id == member.id
        ]

    def tie_summaries(self) -> list[str]:
        return [
            fill(tie.summary, first=short_name(first.name), second=short_name(second.name))
            for tie, first, second in self._pairs()
        ]


class EveningSave(PartySave):
    """A one-shot, which keeps its party's options and ties as well."""

    options: Options = Options()
    ties: tuple[Bond, ...] = ()

    @property
    def party(self) -> Party:
        return Party(
            kind="party",
            seed=self.seed,
            options=self.options,
            characters=self.characters,
            ties=self.ties,
        )


class BlankSheets(Save):
    count: Annotated[int, Field(ge=1, le=MOST_CHARACTERS)] = 1
