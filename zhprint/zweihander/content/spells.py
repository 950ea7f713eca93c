"""Spells."""

from zhprint.core.schema import Entry


class Spell(Entry):
    principle: str = "Petty"
    distance: str
    duration: str
    reagent: str
    expended: bool = False
    harmful: bool = False
    text: str
    critical_success: str
    critical_failure: str
