"""A party's cards. What is on them is worked out afresh from the characters."""

from typing import Annotated

from pydantic import Field

from zhprint.core.tags import Tag
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, PartySave


class Deck(PartySave):
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_IN_A_PARTY)]
    every_injury: bool = False
    """Also a card for each Injury of the tables, to hand out in play."""
    exclude: tuple[Tag, ...] = ()
