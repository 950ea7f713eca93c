"""The character that a player asks for."""

import re
from collections.abc import Sequence
from itertools import islice, product

from zhprint.convention.model import Event
from zhprint.convention.roster.entries import Entry
from zhprint.convention.roster.words import is_any, is_no
from zhprint.core.dice import Dice
from zhprint.core.errors import Contradiction, UserError
from zhprint.zweihander.advancement.veterans import check_wishes
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.pins import read_pins

_FIELDS = ("ancestry", "archetype", "profession")
_MOST_CHOICES = 50

Wishes = dict[str, str]


def _is_wish(text: str) -> bool:
    return not is_any(text) and not is_no(text)


def has_wishes(entry: Entry) -> bool:
    return any(_is_wish(entry[field]) for field in (*_FIELDS, "character_name"))


class WishReader:
    def __init__(self, content: Content, event: Event, mistakes: list[str]) -> None:
        self.content, self.mistakes = content, mistakes
        self.options, self.level = Options(exclude=event.exclude), event.level
        self._checked: dict[tuple[str, ...], list[Wishes]] = {}

    def _name(self, field: str, text: str) -> str:
        if field != "profession":
            return str(read_pins(self.content, [(field, text)])[field])
        name = self.content.all_professions[text].name
        if name in self.content.experts and not self.level:
            raise UserError(f"{name} is an expert profession, so the event file needs a tier.")
        return name

    def _names(self, field: str, text: str) -> list[str]:
        """A form's tick boxes give several, of which any will do."""
        try:
            return [self._name(field, text)]
        except UserError:
            pieces = [piece.strip() for piece in re.split(r"[,;/]| or ", text)]
            if len(pieces) == 1:
                raise
        return sorted({self._name(field, piece) for piece in pieces if _is_wish(piece)})

    def _possible(self, choices: Sequence[Wishes], field: str, text: str) -> list[Wishes]:
        possible, errors = [], []
        for wishes, name in islice(product(choices, self._names(field, text)), _MOST_CHOICES):
            try:
                check_wishes(
                    self.content, self.options, [*wishes.items(), (field, name), *self.level]
                )
                possible.append(wishes | {field: name})
            except UserError as error:
                errors.append(error)
        if errors and not possible:
            raise errors[0]
        return possible or list(choices)

    def _choices(self, entry: Entry) -> list[Wishes]:
        asked = tuple(entry[field] for field in _FIELDS)
        if asked in self._checked:
            return self._checked[asked]
        choices: list[Wishes] = [{}]
        before = len(self.mistakes)
        for field in _FIELDS:
            try:
                if _is_wish(entry[field]):
                    choices = self._possible(choices, field, entry[field])
            except Contradiction as error:
                why = f"Their wishes contradict each other: {error.args[0]}."
                self.mistakes.append(entry.mistake(field, why))
            except UserError as error:
                self.mistakes.append(entry.mistake(field, error))
        if len(self.mistakes) == before:
            self._checked[asked] = choices
        return choices

    def read(self, entry: Entry) -> Wishes:
        choices, name = self._choices(entry), entry["character_name"]
        # By the player's name alone, so that the choice is the same on every run.
        wishes = Dice("either", entry["player"].casefold()).pick(choices)
        return wishes | ({"name": name} if _is_wish(name) else {})
