"""An unscripted journal."""

from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.maps.saves import KeyedMap
from zhprint.zweihander.adventure.journal import BlankJournal
from zhprint.zweihander.adventure.oracle import oracle_names
from zhprint.zweihander.adventure.solo.free_play import free_play
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content

_ROLLS = {100: 120, 10: 72, 6: 72}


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
