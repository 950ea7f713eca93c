"""Spells."""

from typing import Annotated, Literal

from zhprint.core.references import refers_to
from zhprint.core.schema import Named
from zhprint.zweihander.content.play import Consequence
from zhprint.zweihander.content.references import (
    RuleText,
    SkillName,
)


class Tradition(Named):
    """An Arcana, or the Prayers of one god."""

    kind: Literal["arcane", "divine"]
    title: str
    text: str
    commandments: tuple[str, ...] = ()


class Spell(Named):
    tradition: Annotated[str, refers_to("tradition", "traditions")] = ""
    """Empty for a Generalist spell."""
    principle: Annotated[str, refers_to("principle", "rules.principles")] = "Petty"
    favoured_by: Literal["arcane", "divine", ""] = ""
    """Whom a Generalist spell suits. Any caster may still learn it."""
    concentration: bool = False
    distance: str
    duration: str
    reagent: str
    expended: bool = False
    harmful: bool = False
    text: RuleText
    critical_success: RuleText
    critical_failure: RuleText
    resist: SkillName = ""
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
