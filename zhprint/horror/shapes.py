"""The shapes of the game's rules, cards and people. Its plots are in `plots`."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError
from zhprint.core.references import refers_to
from zhprint.core.schema import Constants, DiceFormula, Line, Model, Named

Shared = Literal["Sanity", "Fighting", "Willpower", "Constitution", "Dexterity"]
SHARED: tuple[Shared, ...] = get_args(Shared)
SPECIAL = "special"
"""On a card, whichever special stat its holder has."""

Stat = Annotated[int, Field(ge=1, le=40)]
Loss = Annotated[int, Field(ge=0, le=40)]
Circumstance = Annotated[str, refers_to("circumstance", "rules.circumstances")]
SpecialName = Annotated[str, refers_to("special stat", "specials")]


def _stat(name: str, info: ValidationInfo) -> str:
    if not info.context or not name or (specials := info.context.names("specials")) is None:
        return name
    return match_name("stat", name, (*SHARED, SPECIAL, *specials))


StatName = Annotated[str, AfterValidator(_stat)]


class Rules(Constants):
    die: Annotated[int, Field(ge=2, le=100)]
    marks: Annotated[tuple[Stat, ...], Field(max_length=8)]
    terror_loss: Loss
    terror_round_loss: Loss
    hold_loss: Loss
    hold_loss_resisted: Loss
    effort_cost: Loss
    stress: tuple[Loss, Loss]
    horror: tuple[Loss, Loss]
    majors_to_go_out: Annotated[int, Field(ge=1, le=6)]
    sanity: DiceFormula
    stats: tuple[Stat, Stat, Stat, Stat]
    special: DiceFormula
    longest_combat: Annotated[int, Field(ge=1, le=200)]
    kit_bonus: int
    modifiers: dict[str, int]
    circumstances: dict[str, str]


class Effect(Model):
    """A modifier to some checks (all, if none is named), or more Sanity lost to each shock."""

    checks: tuple[StatName, ...] = ()
    modifier: int = 0
    loss: Loss = 0
    when: Circumstance = ""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.modifier) == bool(self.loss) or (self.loss and self.checks):
            raise UserError("Give a modifier, with any checks that it is for, or else a loss.")
        return self


class Card(Named):
    """The limits are what fits on one."""

    name: Annotated[str, Field(min_length=1, max_length=28)]
    text: Annotated[str, Field(max_length=150)]
    play: Annotated[str, Field(max_length=90)]
    """Something for its holder to say or do."""
    effects: Annotated[tuple[Effect, ...], Field(min_length=1, max_length=2)]
    severity: Literal["", "minor", "major"] = ""


class Injury(Card):
    severity: Literal["minor", "major"]


class Special(Named):
    text: str


class Occupation(Named):
    special: SpecialName
    best: Shared
    """Gets the highest of the four dealt stats."""
    sex: Literal["", "Male", "Female"] = ""
    text: str
    carries: tuple[str, ...]


class Gathering(Named):
    """Where a party meets."""

    text: str
    reasons: Annotated[tuple[Line, ...], Field(min_length=8)]


class Creature(Named):
    fighting: Stat
    constitution: Stat
    stops_after: Annotated[int, Field(ge=0, le=6)] = 0
    """Injuries of any kind. With 0 it draws cards and goes out as a person does."""
    text: str = ""
