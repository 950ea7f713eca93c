"""What lies beyond a first profession: experts, the turns of a life, and things to study."""

from typing import Annotated

from pydantic import Field

from zhprint.core.references import refers_to
from zhprint.core.schema import Line, Model, Named
from zhprint.zweihander.content.people import Profession
from zhprint.zweihander.content.references import AncestryName, SkillName

ProfessionName = Annotated[str, refers_to("profession", "professions", "experts")]


class Requirements(Model):
    """All of them apply."""

    ranks: dict[SkillName, Annotated[int, Field(ge=1, le=20)]] = Field(default_factory=dict)
    special_trait: Annotated[str, refers_to("special trait", "abilities/special_traits")] = ""
    fate_points: Annotated[int, Field(ge=0, le=20)] = 0
    """Paid on entry."""


class Expert(Profession):
    requires: Requirements = Requirements()


class Career(Named):
    """How a profession sits in a longer life. A veteran's story is one career's `left`, and then
    the next one's `became`."""

    leads_to: tuple[ProfessionName, ...] = ()
    left: tuple[Line, ...] = ()
    became: tuple[Line, ...] = ()


class Language(Named):
    text: str
    native_to: tuple[AncestryName, ...] = ()
    """Everyone of these ancestries speaks it from birth."""
    skills: tuple[SkillName, ...] = ()
    """Those trained in these are likeliest to learn it."""
