"""What play changes, and the check that everything else is made of."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.events import Emit, Event
from zhprint.core.text import fill, sentence
from zhprint.horror.cards import Deck
from zhprint.horror.investigators import Investigator
from zhprint.horror.library import Content
from zhprint.horror.shapes import SHARED, SPECIAL, Card, Creature, Effect, Rules

When = Collection[str]


@dataclass(eq=False)
class Person:
    """An investigator or a creature, in play."""

    name: str
    stats: dict[str, int]
    """Sanity here is what is left of it."""
    stops_after: int = 0
    signs: list[Card] = field(default_factory=list)
    injuries: list[Card] = field(default_factory=list)
    wounds: int = 0
    marks_passed: set[int] = field(default_factory=set)
    terrified: bool = False
    running: bool = False
    resolute: bool = False
    """An Effort of Will has worked, and its roll is still to come."""
    out: bool = False
    fate: str = ""

    @classmethod
    def of(cls, who: Investigator | Creature) -> Self:
        if isinstance(who, Creature):
            stats = {"Fighting": who.fighting, "Constitution": who.constitution}
            return cls(who.name, stats, who.stops_after)
        return cls(
            who.name, {**dict[str, int](who.stats.items()), who.special.name: who.special.value}
        )

    @property
    def sanity(self) -> int:
        return self.stats["Sanity"]

    @property
    def mad(self) -> bool:
        return self.stats.get("Sanity") == 0

    def effects(self, when: When) -> Iterator[Effect]:
        for card in (*self.signs, *self.injuries):
            yield from (e for e in card.effects if not e.when or e.when in when)

    def card_modifier(self, stat: str, when: When = ()) -> int:
        names = {stat} if stat in SHARED else {stat, SPECIAL}
        return sum(e.modifier for e in self.effects(when) if not e.checks or names & {*e.checks})

    def number(self, stat: str, modifier: int = 0, when: When = ()) -> int:
        """What they must roll at or under."""
        if stat not in self.stats:
            raise UserError(f"{self.name} has no {stat}.")
        return (
            self.stats[stat] + modifier + (0 if self.resolute else self.card_modifier(stat, when))
        )


@dataclass
class Night:
    """The rules, dice and decks of one game."""

    rules: Rules
    dice: Dice
    signs: Deck
    injuries: Deck
    emit: Emit | None = None

    def tell(self, kind: str, who: Person, **facts: Any) -> None:
        if self.emit:
            self.emit(Event(kind, who.name, facts=facts))


def check(night: Night, who: Person, stat: str, modifier: int = 0, when: When = ()) -> bool:
    number, roll = who.number(stat, modifier, when), night.dice.die(night.rules.die)
    who.resolute = False
    night.tell("passes" if roll <= number else "fails", who, stat=stat, number=number, roll=roll)
    return roll <= number


def narrate(content: Content, event: Event) -> str:
    return sentence(fill(content.narration[event.kind], actor=event.actor, **event.facts))
