"""What a hero's Dooming spoke of, for the {omen} slot of a story."""

import re

from zhprint.core.text import sentence
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content


def omen_of(content: Content, hero: Character | None) -> str:
    doomings = (row for table in content.doomings.values() for row in table.each())
    omens = (row.omen for row in doomings if hero and row.text == hero.dooming and row.omen)
    return next(omens, "a day like this one")


def with_omen(text: str, omen: str) -> str:
    """With a capital where it opens a sentence."""
    opened = re.sub(r"(^|[.!?] )\{omen\}", lambda match: match[1] + sentence(omen), text)
    return opened.replace("{omen}", omen)
