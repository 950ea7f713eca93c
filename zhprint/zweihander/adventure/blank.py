"""An unscripted journal."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.maps.saves import KeyedMap
from zhprint.zweihander.adventure.oracle import oracle_names
from zhprint.zweihander.adventure.solo.free_play import FreePlay, free_play
from zhprint.zweihander.character.model import Character, Texts
from zhprint.zweihander.character.party import PartySave
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.tables.encounters import Encounters

_ROLLS = {100: 120, 10: 72, 6: 72}


class BlankJournal(PartySave):
    """Pages for an adventure of the player's own."""

    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=1)]
    dice: dict[int, tuple[int, ...]]
    """Rolls made beforehand, by die."""
    free: FreePlay | None = None
    encounters: Encounters | None = None
    """In place of `free`, in a journal that was saved under format 1."""
    oracle_names: Texts = ()

    @model_validator(mode="after")
    def _has_foes(self) -> Self:
        if not (self.free or self.encounters):
            raise UserError('A blank journal needs "free", or else "encounters".')
        return self


def blank_journal(
    content: Content, seed: str, hero: Character, excluded: frozenset[Tag], region: KeyedMap
) -> BlankJournal:
    dice, names = Dice(seed, "blank journal"), oracle_names(content, seed)
    return BlankJournal(
        kind="blank journal",
        seed=seed,
        characters=(hero,),
        dice={die: tuple(dice.die(die) for _ in range(count)) for die, count in _ROLLS.items()},
        free=free_play(content, seed, hero, excluded, region, names),
        oracle_names=names,
    )
