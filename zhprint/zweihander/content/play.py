"""The entries and tables that the five procedures of play use."""

from typing import Literal

from zhprint.core.schema import DiceFormula, Entry


class Action(Entry):
    group: Literal["move", "attack", "stunt", "special", "reaction"]
    ap: int
    cost: str = ""
    """Printed in place of `ap`, where the cost is not one number."""
    text: str
    basic: bool = False
    """Worth a line on a character sheet."""
    amount: int = 0
    most: int = 0
    guard: int = 0
    dice: DiceFormula | None = None
    skills: tuple[str, ...] = ()
    resist: str = ""
    inflicts: str = ""
