"""The project's own rules for running a plot."""

from typing import Annotated

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.zweihander.content.adventures.parts import Harm
from zhprint.zweihander.content.play import Consequence

Percent = Annotated[int, Field(ge=1, le=99)]


class AdventureRules(Model):
    harms: dict[Harm, Consequence]
    help_bonus: int
    turn_penalty: int
    harried_penalty: int
    foes_held: Annotated[int, Field(ge=1, le=10)]
    job_sizes: dict[str, Annotated[int, Field(ge=1, le=20)]]
    set_piece_odds: Percent
    finale_odds: Percent
    most_downed: Percent
    hazard_setback: Annotated[int, Field(ge=0, le=20)]
    spares: Annotated[int, Field(ge=0, le=6)]
    party_strength: Annotated[int, Field(ge=1, le=9)]
