"""Short wordings of a character's facts, shared by pages and the terminal."""

from zhprint.zweihander.character.model import Advance
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content


def height_text(inches: int) -> str:
    feet, rest = divmod(inches, 12)
    return f"{feet} ft {rest} in" if rest else f"{feet} ft"


def item_text(content: Content, item: Item) -> str:
    trapping = content.trappings.get(item.name)
    if item.quantity == 1:
        return item.name
    if trapping and trapping.plural:
        return f"{item.quantity} {trapping.plural}"
    return f"{item.name} ×{item.quantity}"


def advance_text(advance: Advance) -> str:
    return f"{advance.name} Bonus" if advance.kind == "bonus" else advance.name
