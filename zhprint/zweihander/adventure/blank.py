"""An unscripted journal."""

from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.core.workers import Mapper, in_turn
from zhprint.zweihander.adventure.journal import BlankJournal
from zhprint.zweihander.adventure.oracle import oracle_names
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.tables.encounters import encounter_table

_ROLLS = {100: 120, 10: 72, 6: 72}
_ENCOUNTERS = 6


def blank_journal(
    content: Content, seed: str, hero: Character, excluded: frozenset[Tag], mapper: Mapper = in_turn
) -> BlankJournal:
    dice = Dice(seed, "blank journal")
    rolls = {die: tuple(dice.die(die) for _ in range(count)) for die, count in _ROLLS.items()}
    table, _ = encounter_table(
        content, seed, (hero,), count=_ENCOUNTERS, excluded=excluded, mapper=mapper
    )
    table = table.model_copy(update={"characters": ()})
    return BlankJournal(
        kind="blank journal",
        seed=seed,
        characters=(hero,),
        dice=rolls,
        encounters=table,
        oracle_names=oracle_names(content, seed),
    )
