"""The two decks: drawing from them, what a card says, and their save."""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.core.text import listed, signed
from zhprint.files.saves import Save
from zhprint.horror.shapes import SPECIAL, Card, Effect, Rules

Pile = Annotated[tuple[Card, ...], Field(max_length=500)]


class Cards(Save):
    kind: Literal["horror cards"] = "horror cards"
    signs: Pile
    injuries: Pile


class Deck:
    """Cards in the order that they lie. When it runs out, it is dealt again."""

    def __init__(self, cards: Sequence[Card]) -> None:
        if not cards:
            raise UserError("A deck has no cards left once the excluded ones are taken out.")
        self.cards, self._drawn = tuple(cards), 0

    def draw(self, dice: Dice, held: Collection[Card]) -> Card:
        self._drawn += 1
        return self.cards[(self._drawn - 1) % len(self.cards)]


class CardTable(Deck):
    """A roll table that stands in for a deck. For a card already held, take the next."""

    def draw(self, dice: Dice, held: Collection[Card]) -> Card:
        place = dice.die(len(self.cards)) - 1
        onward = (*self.cards[place:], *self.cards[:place])
        return next((card for card in onward if card not in held), onward[0])


def suitable(cards: Iterable[Card], excluded: frozenset[Tag]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.suits(excluded))


def _effect_text(rules: Rules, effect: Effect) -> str:
    where = f" {rules.circumstances.get(effect.when, effect.when)}" if effect.when else ""
    if effect.loss:
        return f"Shocks{where} cost {effect.loss} more Sanity."
    stats = listed("your special stat" if stat == SPECIAL else stat for stat in effect.checks)
    return f"{signed(effect.modifier)} to {stats or 'every check'}{where}."


def effects_text(rules: Rules, card: Card) -> list[str]:
    """Written from the effects themselves, so that a card cannot disagree with the engine."""
    return [_effect_text(rules, effect) for effect in card.effects]
