"""A character part-way through creation, with the dice and pins that will finish them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from zhprint.core.dice import Dice
from zhprint.core.schema import Table, Tagged
from zhprint.core.tags import Tag
from zhprint.zweihander.character.model import Advance, Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import Profile, abilities_of, primary_bonuses
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Ability, Profession

T = TypeVar("T")
Pins = dict[str, Any]

FIRST_CAREERS = "first careers"
"""A pin for a veteran: the professions that lead on to the career that was asked for."""
SEASONED = "seasoned"
"""A pin for a veteran, who is not rolled young."""


@dataclass
class Draft:
    content: Content
    dice: Dice
    options: Options
    pins: Pins = field(default_factory=dict)
    attempts: dict[str, int] = field(default_factory=dict)
    others: Sequence[Character] = ()
    """Party members to differ from."""
    reserved: Sequence[Pins] = ()
    """What is pinned for members who have not joined yet."""
    values: dict[str, Any] = field(default_factory=dict)
    rolls: dict[str, list[str]] = field(default_factory=dict)
    """The dice behind each field, as they are shown to the user."""

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def stream(self, name: str) -> Dice:
        return self.dice.at(name, self.attempts.get(name, 0))

    def roll(
        self, name: str, table: Table[T], *wishes: Callable[[T], bool], dice: Dice | None = None
    ) -> T:
        """Roll until a row meets the wishes. The later ones are given up if no row can."""
        dice = dice or self.stream(name)
        refused = []
        roll = table.throw(dice)
        if not all(wish(table.row(roll)) for wish in wishes):
            allowed = narrowed(list(table.each()), wishes)
            while table.row(roll) not in allowed:
                refused.append(str(roll))
                roll = table.throw(dice)
        again = f" (after {', '.join(refused)})" if refused else ""
        self.note(name, f"{table.die_name}: {roll}{again}")
        return table.row(roll)

    def pick(self, name: str, options: Sequence[T], *wishes: Callable[[T], bool]) -> T:
        dice = self.stream(name)
        allowed = narrowed(options, wishes)
        while options[(roll := dice.die(len(options))) - 1] not in allowed:
            pass
        self.note(name, f"d{len(options)}: {roll}")
        return options[roll - 1]

    def note(self, name: str, dice: str) -> None:
        self.rolls.setdefault(name, []).append(dice)

    def taken(self, name: str) -> list[Any]:
        """What the rest of the party has, or has pinned, for a field."""
        pinned = [pins[name] for pins in self.reserved if name in pins]
        return [getattr(other, name) for other in self.others] + pinned

    @property
    def excluded(self) -> frozenset[Tag]:
        return frozenset(self.options.exclude)

    def suits(self, entry: Tagged) -> bool:
        return entry.suits(self.excluded)

    @property
    def profession(self) -> Profession:
        return self.content.professions[self["profession"]]

    @property
    def traits(self) -> list[Ability]:
        names = (self["ancestral_trait"], self["bloodline_trait"])
        return [self.content.ancestral_traits[name] for name in names if name]

    @property
    def attributes(self) -> dict[Attribute, int]:
        return {name: self["swaps"].get(name, self[name]) for name in ATTRIBUTES}

    def profile(self, advances: Sequence[Advance] = ()) -> Profile:
        """The character so far, with these advances and no gear."""
        traits = (self["ancestral_trait"], self["bloodline_trait"])
        attributes = self.attributes
        return Profile(
            content=self.content,
            name="",
            attributes=attributes,
            bonuses=primary_bonuses(self.content, attributes, self["ancestry"], advances),
            ranks={advance.name: 1 for advance in advances if advance.kind == "skill"},
            abilities=abilities_of(
                self.content, [self["profession"]], traits, advances, self["drawback"]
            ),
        )


def narrowed(options: Sequence[T], wishes: Iterable[Callable[[T], bool]]) -> Sequence[T]:
    """The options that meet each wish in turn, skipping any wish that would leave none."""
    for wish in wishes:
        options = [option for option in options if wish(option)] or options
    return options
