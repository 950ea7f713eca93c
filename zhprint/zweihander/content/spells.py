"""Spells."""

from typing import Literal

from zhprint.core.schema import Entry
from zhprint.zweihander.content.play import Consequence


class Spell(Entry):
    principle: str = "Petty"
    concentration: bool = False
    distance: str
    duration: str
    reagent: str
    expended: bool = False
    harmful: bool = False
    text: str
    critical_success: str
    critical_failure: str
    resist: str = ""
    """The skill that shrugs it off, unless it is cast critically."""
    on_success: tuple[Consequence, ...] = ()
    on_critical: tuple[Consequence, ...] = ()
    """As well as `on_success`."""
    on_backfire: tuple[Consequence, ...] = ()

    @property
    def reach(self) -> Literal["self", "touch", "sight"]:
        if self.distance.startswith("self"):
            return "self"
        return "touch" if self.distance.startswith("touch") else "sight"
